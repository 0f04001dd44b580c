"""The layout of a spreadsheet: which columns hold the time, the sender and the message."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from dealer import remedies
from dealer.errors import Refusal, excerpt, suggest
from dealer.inbox.raw_messages import IsPlayer
from dealer.parsing.tables import Row
from dealer.parsing.text import fold
from dealer.parsing.times import looks_like_day, looks_like_time

Line = tuple[int, ...]  # The columns of one line of a move: one, or a choice and its amount.
SAMPLE_ROWS = 200  # Rows enough to judge a sheet by.
_CLOCK = re.compile(r"(?i)[\d:.]{4,12}\s?([ap]\.?\s?m\.?)?$")

# What the heading of each kind of column may say, after `plain_heading`.
_TIME = re.compile(
    r"\b(?:time|date|when|sent|received|submitted|created|at\b|datum|fecha|hora|heure)|zeit"
)
_PLAYER = re.compile(
    r"player|name|sender|from|author|user|who|handle|nick|bidder|spieler|jugador|joueur"
)
_MESSAGE = re.compile(
    r"message|text|content|body|bid(?!der)|bet|move|list|submission|answer|response|vote|order"
    r"|target|choice|\b(?:pm|msg|pick|action|amount|price|offer|how much)\b"
)
_CHOICE = re.compile(r"target|choice|\b(?:pick|action|move|bid (?:on|for))\b")
_AMOUNT = re.compile(r"\b(?:amount|price|offer|how much|bid(?! on| for)|bet)\b")
ACTION_HEADING = re.compile("action|move")  # Such as "pass", which needs no amount.
_ROUND = re.compile("round(?: number| no\\.?)?")
ATTACHMENT_HEADING = re.compile(r"attachment|upload|screenshot|^files?$")
_ID = re.compile(r"\b(?:author|user|message)?id\b")
ACCOUNT_HEADING = re.compile("author ?id")
_ASIDE = re.compile(
    rf"{_ID.pattern}|\be ?mail\b|^(?:reactions?|subject|to|cc|bcc|recipients?|channel)$"
    r"|^(?:#|no\.?|row|nick ?name|user ?name|display name)$"
)

# These win where several headings fit. "Bid" does not, since "Backup bid" may stand beside it.
_PLAINEST_TIME = re.compile("timestamp|time|date|sent")
_PLAINEST_PLAYER = re.compile("player|sender|from|author|your name")
_PLAINEST_MESSAGE = re.compile("message|text|content|body")

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_RANKS = {word: rank for rank, word in enumerate(_ORDINALS.split(), 1)} | {"backup": 2}


class Layout(NamedTuple):
    """The columns that hold each part of a message, counting from 0."""

    time: tuple[int, ...]  # Empty, one, or two when the date and the time of day are apart.
    player: int
    message: list[Line]
    aside: frozenset[int]  # Known to be no part of a move.
    round: int | None = None

    def columns_read(self) -> set[int]:
        """Return every column that goes into a message."""
        read = {*self.time, self.player, *(column for line in self.message for column in line)}
        return read if self.round is None else read | {self.round}


def find_layout(header: Row, body: list[Row], is_player: IsPlayer) -> Layout:
    """Work out the layout from what the columns hold, or refuse if it is unclear.

    A heading settles it where several columns would do.
    """
    columns = _Columns(header, body[:SAMPLE_ROWS])
    ids = columns.headed(_ID, columns.all)
    time = _time(columns, _without(columns.filled, ids))
    player = _player(columns, _without(columns.filled, [*ids, *time]), is_player)
    rest = _without(columns.all, [*time, player])
    aside = [*columns.headed(_ASIDE, rest), *filter(columns.numbers_the_rows, rest)]
    rounds = columns.called(_ROUND, rest)
    attachments = columns.headed(ATTACHMENT_HEADING, rest)
    message = _message(columns, _without(rest, [*aside, *rounds, *attachments]))
    return Layout(time, player, message, frozenset(aside), rounds[0] if rounds else None)


def named_layout(wanted: Sequence[str], header: Row, width: int) -> Layout:
    """Return the layout that the host chose, as headings or as numbers from 1.

    `wanted` is the time, the player, and one or more columns of the message. An empty time means
    that there is none.
    """
    if len(wanted) < 3:
        raise Refusal("three columns are needed.", remedies.NAME_COLUMNS)
    names = [plain_heading(header.cell(column)) for column in range(width)]

    def find(name: str) -> int:
        if name and plain_heading(name) in names:
            return names.index(plain_heading(name))
        if re.fullmatch("[1-9][0-9]?", name) and int(name) <= width:
            return int(name) - 1
        raise Refusal(f'there is no column "{excerpt(name)}". {suggest(name, header.cells)}')

    time, player, *message = map(str.strip, wanted)
    lines = _paired(list(map(find, message)), names)
    return Layout((find(time),) if time else (), find(player), lines, frozenset(range(width)))


def is_header(row: Row, least_width: int = 3) -> bool:
    """Return whether a row has headings for at least two of time, player and message."""
    if row.count_filled() < least_width:
        return False
    names = list(map(plain_heading, row.cells[:30]))
    matches = [set(filter(role.search, names)) for role in (_TIME, _PLAYER, _MESSAGE)]
    return sum(map(bool, matches)) >= 2 and len(set().union(*matches)) >= 2


def plain_heading(heading: str) -> str:
    """Return a heading as lower-case words: "AuthorID" and "author_id" give "author id"."""
    return fold(re.sub(r"(?<=[a-z])(?=[A-Z0-9])|[_-]", " ", heading[:300]))


# Choosing the columns


class _Columns:
    """The headings and first cells of a sheet's columns, with ways to pick among them."""

    def __init__(self, header: Row, sample: list[Row]) -> None:
        self.all = range(len(header.cells) or max(len(row.cells) for row in sample))
        self.has_header = bool(header.cells)
        self.names = [plain_heading(header.cell(column)) for column in self.all]
        self.cells = [[cell for row in sample if (cell := row.cell(column))] for column in self.all]
        self.filled = [column for column in self.all if self.cells[column] or not sample]

    def headed(self, pattern: re.Pattern[str], among: Sequence[int]) -> list[int]:
        """Return the columns whose heading contains the pattern."""
        return [column for column in among if pattern.search(self.names[column])]

    def called(self, pattern: re.Pattern[str], among: Sequence[int]) -> list[int]:
        """Return the columns whose whole heading is the pattern."""
        return [column for column in among if pattern.fullmatch(self.names[column])]

    def count(self, test: Callable[[str], object], column: int) -> int:
        """Count the filled cells of a column that pass the test."""
        return sum(bool(test(cell)) for cell in self.cells[column])

    def mostly(self, test: Callable[[str], object], among: Sequence[int]) -> list[int]:
        """Return the columns in which more than half of the filled cells pass the test."""
        return [each for each in among if 2 * self.count(test, each) > len(self.cells[each])]

    def numbers_the_rows(self, column: int) -> bool:
        """Return whether this is a first column of numbers with no heading, as programs write."""
        is_blank = column == 0 and self.has_header and not self.names[0]
        return is_blank and all(map(str.isdecimal, self.cells[0]))

    def only(self, among: Sequence[int], plainest: re.Pattern[str], role: str) -> int:
        """Return the one candidate, or the one with the plainest heading. Otherwise refuse."""
        for found in (among, self.called(plainest, among)):
            if len(found) == 1:
                return found[0]
        raise Refusal(f"I can't tell which column holds the {role}.", remedies.NAME_COLUMNS)


def _without(columns: Sequence[int], taken: Sequence[int]) -> list[int]:
    return [column for column in columns if column not in taken]


def _time(columns: _Columns, among: list[int]) -> tuple[int, ...]:
    headed = columns.headed(_TIME, among)
    amounts = _without(columns.headed(_AMOUNT, among), headed)  # Some look like times.
    times = columns.mostly(looks_like_time, _without(among, amounts)) or headed
    if not times:
        return ()
    clocks = columns.mostly(_CLOCK.match, times)
    days = columns.mostly(looks_like_day, among)
    if len(days) == len(clocks) == 1 and days != clocks:
        return days[0], clocks[0]
    likely = columns.headed(_TIME, times) or times
    return (columns.only(likely, _PLAINEST_TIME, "time"),)


def _player(columns: _Columns, among: list[int], is_player: IsPlayer) -> int:
    among = _without(among, columns.headed(_CHOICE, among))  # It names someone else.
    counts = {column: columns.count(is_player, column) for column in among}
    with_players = [column for column in among if counts[column]]
    likely = (
        columns.headed(_PLAYER, with_players)
        or columns.headed(_PLAYER, among)
        or [column for column in with_players if counts[column] == max(counts.values())]
    )
    return columns.only(likely, _PLAINEST_PLAYER, "player")


def _message(columns: _Columns, among: list[int]) -> list[Line]:
    headed = columns.headed(_MESSAGE, among)
    if len(headed) > 1 and (lines := _in_clear_order(headed, columns.names)):
        return lines
    likely = headed or [column for column in among if column in columns.filled]
    return [(columns.only(likely, _PLAINEST_MESSAGE, "message"),)]


# A move that is spread over several columns


def _paired(columns: Sequence[int], names: list[str]) -> list[Line]:
    """Group columns into a move's lines, in order, with each amount beside the choice before it."""
    lines: list[Line] = []
    for column in columns:
        follows_choice = lines and len(lines[-1]) == 1 and _is_choice(names[lines[-1][0]])
        if follows_choice and _is_amount(names[column]):
            lines[-1] += (column,)
        else:
            lines.append((column,))
    return lines


def _in_clear_order(columns: Sequence[int], names: list[str]) -> list[Line] | None:
    """Return a move's lines, or None unless the headings give their pairs and their order."""
    # A column for each round is not one move, and no reader would see a heading's unit.
    if any(re.search(r"\b(?:round|turn|day|lot|thousands?|k)\b", names[each]) for each in columns):
        return None
    if all(_rank(names[column]) for column in columns):
        columns = sorted(columns, key=lambda each: (_rank(names[each]), _is_amount(names[each])))
    lines = _paired(columns, names)
    shapes = {tuple(_is_amount(names[column]) for column in line) for line in lines}
    ranks = [{_rank(names[column]) for column in line} - {None} for line in lines]
    if len(shapes) > 1 or any(len(of_line) > 1 for of_line in ranks):
        return None
    order = [of_line.pop() if of_line else 1 for of_line in ranks]
    is_ranked = order == list(range(1, len(lines) + 1))
    is_repeated_pair = len(lines[0]) == 2 and len({names[line[0]] for line in lines}) == 1
    return lines if is_ranked or is_repeated_pair else None


def _is_amount(name: str) -> bool:
    return bool(_AMOUNT.search(name))


def _is_choice(name: str) -> bool:
    return bool(_CHOICE.search(name)) and not _is_amount(name)


def _rank(name: str) -> int | None:
    """Return the rank in a heading: 2 for "second choice", "2nd choice", "choice 2" or "backup"."""
    for word in re.findall(r"\w+", name):
        if word in _RANKS:
            return _RANKS[word]
    found = re.search(r"\b(\d\d?)(?:st|nd|rd|th)\b|(?<![\d,])\b(\d\d?)$", name)
    return int(found[1] or found[2]) if found else None
