"""Which column of a sheet holds what."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from dealer import remedies
from dealer.errors import Refusal, excerpt, suggest
from dealer.intake.inbox import headings
from dealer.intake.inbox.cells import Row, cell_at
from dealer.intake.inbox.joining import Line, in_clear_order, paired
from dealer.intake.inbox.letter import IsPlayer
from dealer.intake.times import looks_like_day, looks_like_time

SAMPLE = 200  # Rows enough to judge a sheet by.
_CLOCK = re.compile(r"(?i)[\d:.]{4,12}\s?([ap]\.?\s?m\.?)?$")


class Layout(NamedTuple):
    time: tuple[int, ...]  # Empty, one, or two when the date and the time of day are apart.
    player: int
    message: list[Line]
    aside: frozenset[int]  # Known to be no part of a move.
    round: int | None = None

    def columns_read(self) -> set[int]:
        read = {*self.time, self.player, *(column for line in self.message for column in line)}
        return read if self.round is None else read | {self.round}


def named_layout(wanted: Sequence[str], header: Row, width: int) -> Layout:
    """The dealer's own choice of time, player and message. An empty time means there is none."""
    if len(wanted) < 3:
        raise Refusal("three columns are needed.", remedies.NAME_COLUMNS)
    names = [headings.plain(cell_at(header, column)) for column in range(width)]

    def find(name: str) -> int:
        if name and headings.plain(name) in names:
            return names.index(headings.plain(name))
        if re.fullmatch("[1-9][0-9]?", name) and int(name) <= width:
            return int(name) - 1
        raise Refusal(f'there is no column "{excerpt(name)}". {suggest(name, header)}')

    time, player, *message = map(str.strip, wanted)
    lines = paired(list(map(find, message)), names)
    return Layout((find(time),) if time else (), find(player), lines, frozenset(range(width)))


def find_layout(header: Row, body: list[Row], is_player: IsPlayer) -> Layout:
    """Each column is known by what is in it; a heading settles it where several would do."""
    columns = _Columns(header, body[:SAMPLE])
    ids = columns.headed(headings.ID, columns.all)
    time = _time(columns, _without(columns.filled, ids))
    player = _player(columns, _without(columns.filled, [*ids, *time]), is_player)
    rest = _without(columns.all, [*time, player])
    aside = [*columns.headed(headings.ASIDE, rest), *filter(columns.numbers_the_rows, rest)]
    rounds = columns.called(headings.ROUND, rest)
    attachments = columns.headed(headings.ATTACHMENT, rest)
    message = _message(columns, _without(rest, [*aside, *rounds, *attachments]))
    return Layout(time, player, message, frozenset(aside), rounds[0] if rounds else None)


class _Columns:
    def __init__(self, header: Row, sample: list[Row]) -> None:
        self.all = range(len(header) or max(map(len, sample)))
        self.has_header = bool(header)
        self.names = [headings.plain(cell_at(header, column)) for column in self.all]
        self.cells = [
            [cell for row in sample if (cell := cell_at(row, column))] for column in self.all
        ]
        self.filled = [column for column in self.all if self.cells[column] or not sample]

    def headed(self, pattern: re.Pattern[str], among: Sequence[int]) -> list[int]:
        return [column for column in among if pattern.search(self.names[column])]

    def called(self, pattern: re.Pattern[str], among: Sequence[int]) -> list[int]:
        return [column for column in among if pattern.fullmatch(self.names[column])]

    def count(self, test: Callable[[str], object], column: int) -> int:
        return sum(bool(test(cell)) for cell in self.cells[column])

    def mostly(self, test: Callable[[str], object], among: Sequence[int]) -> list[int]:
        return [each for each in among if 2 * self.count(test, each) > len(self.cells[each])]

    def numbers_the_rows(self, column: int) -> bool:
        """A first column with no heading, as programs write it."""
        is_blank = column == 0 and self.has_header and not self.names[0]
        return is_blank and all(map(str.isdecimal, self.cells[0]))

    def only(self, among: Sequence[int], plainest: re.Pattern[str], role: str) -> int:
        for found in (among, self.called(plainest, among)):
            if len(found) == 1:
                return found[0]
        raise Refusal(f"I can't tell which column holds the {role}.", remedies.NAME_COLUMNS)


def _without(columns: Sequence[int], taken: Sequence[int]) -> list[int]:
    return [column for column in columns if column not in taken]


def _time(columns: _Columns, among: list[int]) -> tuple[int, ...]:
    headed = columns.headed(headings.TIME, among)
    amounts = _without(columns.headed(headings.AMOUNT, among), headed)  # Some look like times.
    times = columns.mostly(looks_like_time, _without(among, amounts)) or headed
    if not times:
        return ()
    clocks = columns.mostly(_CLOCK.match, times)
    days = columns.mostly(looks_like_day, among)
    if len(days) == len(clocks) == 1 and days != clocks:
        return days[0], clocks[0]
    likely = columns.headed(headings.TIME, times) or times
    return (columns.only(likely, headings.PLAINEST_TIME, "time"),)


def _player(columns: _Columns, among: list[int], is_player: IsPlayer) -> int:
    among = _without(among, columns.headed(headings.CHOICE, among))  # It names someone else.
    counts = {column: columns.count(is_player, column) for column in among}
    with_players = [column for column in among if counts[column]]
    likely = (
        columns.headed(headings.PLAYER, with_players)
        or columns.headed(headings.PLAYER, among)
        or [column for column in with_players if counts[column] == max(counts.values())]
    )
    return columns.only(likely, headings.PLAINEST_PLAYER, "player")


def _message(columns: _Columns, among: list[int]) -> list[Line]:
    headed = columns.headed(headings.MESSAGE, among)
    if len(headed) > 1 and (lines := in_clear_order(headed, columns.names)):
        return lines
    likely = headed or [column for column in among if column in columns.filled]
    return [(columns.only(likely, headings.PLAINEST_MESSAGE, "message"),)]
