"""CSV and TSV: any spreadsheet, DiscordChatExporter's and phpBB's."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from dealer import limits, remedies
from dealer.errors import Refusal, excerpt, suggest
from dealer.intake.inbox.exports import phpbb_letter
from dealer.intake.inbox.letter import Inbox, Letter
from dealer.intake.text import fold
from dealer.intake.times import looks_like_time

Row = list[str]

_HEADINGS = {
    "time": r"time|date|when|sent|received|submitted|created|\bat\b|zeit|datum|fecha|hora|heure",
    "player": r"player|name|sender|from|author|user|who|handle|nick|bidder|spieler|jugador|joueur",
    "message": r"message|text|content|body|bid|bet|move|list|submission|answer|response|vote|order"
    r"|target|choice|\bpm\b|\bmsg\b",
}
# These win where several headings fit. "Bid" does not, since "Backup bid" beside it would be lost.
_PLAINEST = {
    "time": "timestamp|time|date|sent",
    "player": "player|sender|from|author",
    "message": "message|text|content|body",
}
_SAMPLE = 200
_ISO_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d")
_CLOCK = re.compile(r"(?i)[\d:.]{4,12} ?([ap]\.?m\.?)?$")


class Layout(NamedTuple):
    time: tuple[int, ...]  # Two columns when the date and the time of day are apart.
    player: int
    message: tuple[int, ...]  # A form may ask for a move in several boxes.


def read_sheet(text: str, is_player: Callable[[str], bool], columns: Sequence[str]) -> Inbox | None:
    """None if the text is no table."""
    text = re.sub(r'\A"?sep=."?\n', "", text)
    delimiter = max("\t;,|", key=lambda mark: _score(_rows(text[:200_000], mark, strict=False)))
    if not _score(_rows(text[:200_000], delimiter, strict=False)):
        return None
    rows = _rows(text, delimiter, strict=True)
    if _is_phpbb(rows):
        return Inbox("phpBB CSV", _phpbb_letters(rows))
    rows = [[cell.strip() for cell in row] for row in rows if any(map(str.strip, row))]
    header_at = _find_header(rows, is_player)
    header = [] if header_at is None else rows[header_at]
    body = [row for row in rows[0 if header_at is None else header_at + 1 :] if row != header]
    names = list(map(_words, header))
    layout = _named_layout(columns, header) if columns else _find_layout(names, body, is_player)
    discord = "author id" in names and "content" in names
    if header:
        width = max(index + 1 for index, cell in enumerate(header) if cell)
    else:
        width = max(*layout.time, layout.player, *layout.message) + 1
    letters = [
        _letter(row, layout, width, names.index("author id") if discord else None)
        for row in body
        if sum(map(bool, row)) > 1 or header
    ]
    warnings = [
        "A Discord CSV has no edit times, so an edited message looks older than it is. "
        "JSON has them."
    ]
    return Inbox("Discord CSV", letters, warnings) if discord else Inbox("spreadsheet", letters)


def _find_header(rows: list[Row], is_player: Callable[[str], bool]) -> int | None:
    first = next((index for index, row in enumerate(rows) if _is_record(row)), len(rows))
    for index in reversed(range(min(first, 50))):
        if _is_header(rows[index]):
            return index
    above = rows[first - 1] if first else []
    if sum(map(bool, above)) >= 3 and not any(map(is_player, above)):
        return first - 1
    return None


def _rows(text: str, delimiter: str, *, strict: bool) -> list[Row]:
    csv.field_size_limit(limits.INBOX_BYTES)
    tabs = delimiter == "\t"
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=not tabs, strict=strict
    )
    rows: list[Row] = []
    try:
        rows.extend(reader)
    except csv.Error as error:
        if "expected after" in str(error):  # Stray space after a closing quote loses nothing.
            lenient = _rows(text, delimiter, strict=False)
            if not any("\n" in cell and '"' in cell for row in lenient for cell in row):
                return lenient
        if strict:
            raise Refusal(
                f"a quotation mark is left open in row {len(rows) + 1}. Close it, or export again."
            ) from None
    return rows


def _is_record(row: Row) -> bool:
    return sum(map(bool, row)) >= 3 and any(map(looks_like_time, row[:30]))


def _is_header(row: Row) -> bool:
    names = list(map(_words, row[:30]))
    matched = [
        role
        for role, pattern in _HEADINGS.items()
        if any(re.search(pattern, name) for name in names)
    ]
    return sum(map(bool, row)) >= 3 and len(matched) >= 2


def _score(rows: list[Row]) -> int:
    """How much like an inbox the text looks when cut this way."""
    headed = any(_is_header(row) and max(map(len, row)) < 200 for row in rows[:20])
    records = sum(map(_is_record, rows[:_SAMPLE]))
    alone = len([row for row in rows if row]) == 1
    if records or (headed and (alone or len(rows[0]) == len(rows[-1]))):
        return records + headed
    return 0


def _words(heading: str) -> str:
    return fold(re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", heading))


def _cell(row: Row, index: int) -> str:
    return row[index] if index < len(row) else ""


def _letter(row: Row, layout: Layout, width: int, account: int | None) -> Letter:
    spilt = ""
    if any(row[width:]):
        spilt = "The row has more cells than the table, so the message may be cut at a comma."
    when = " ".join(_cell(row, index) for index in layout.time)
    identity = "" if account is None else _cell(row, account)
    text = "\n".join(filter(None, (_cell(row, index) for index in layout.message)))
    return Letter(_cell(row, layout.player), when, text, identity, doubt=spilt)


def _named_layout(columns: Sequence[str], header: Row) -> Layout:
    names = list(map(_words, header))
    found = []
    for column in map(str.strip, columns):
        if _words(column) not in names and not re.fullmatch("[1-9][0-9]?", column):
            raise Refusal(f'there is no column "{excerpt(column)}". {suggest(column, header)}')
        found.append(names.index(_words(column)) if _words(column) in names else int(column) - 1)
    if len(found) < 3:
        raise Refusal("three columns are needed.", remedies.NAME_COLUMNS)
    return Layout((found[0],), found[1], tuple(found[2:]))


def _find_layout(names: list[str], body: list[Row], is_player: Callable[[str], bool]) -> Layout:
    """Each column is known by what is in it; a heading settles it where several would do."""
    sample = body[:_SAMPLE]
    columns = range(len(names) or max(map(len, sample)))
    cells = [[cell for row in sample if (cell := _cell(row, column))] for column in columns]

    def mostly(test: Callable[[str], object], column: int) -> bool:
        return 2 * sum(bool(test(cell)) for cell in cells[column]) > len(cells[column])

    def headed(role: str, among: Sequence[int]) -> list[int]:
        return [column for column in among if names and re.search(_HEADINGS[role], names[column])]

    def one(role: str, among: Sequence[int]) -> int:
        narrowed = headed(role, among) or among
        exact = [
            column for column in narrowed if names and re.fullmatch(_PLAINEST[role], names[column])
        ]
        if len(narrowed) != 1 and len(exact) != 1:
            raise Refusal(f"I can't tell which column holds the {role}.", remedies.NAME_COLUMNS)
        return narrowed[0] if len(narrowed) == 1 else exact[0]

    ids = [column for column in columns if names and re.search(r"\bid\b", names[column])]
    rest = [column for column in columns if column not in ids and (cells[column] or not sample)]
    times = [column for column in rest if mostly(looks_like_time, column)] or headed("time", rest)
    clocks = [column for column in times if mostly(_CLOCK.match, column)]
    days = [column for column in rest if mostly(_looks_like_day, column)]
    apart = len(days) == len(clocks) == 1 and days != clocks
    time = (days[0], clocks[0]) if apart else (one("time", times),)
    rest = [column for column in rest if column not in time]
    with_players = [column for column in rest if any(map(is_player, cells[column]))]
    players = headed("player", with_players) or headed("player", rest)
    player = one("player", players or _most_named(with_players, cells, is_player))
    others = [column for column in columns if column not in (*time, player, *ids)]
    messages = headed("message", others) or [column for column in others if column in rest]
    return Layout(time, player, (one("message", messages),))


def _looks_like_day(cell: str) -> bool:
    return ":" not in cell and looks_like_time(f"{cell} 1:00")


def _most_named(
    columns: list[int], cells: list[list[str]], is_player: Callable[[str], bool]
) -> list[int]:
    counts = {column: sum(map(is_player, cells[column])) for column in columns}
    return [column for column in columns if counts[column] == max(counts.values())]


def _starts_pm(row: Row) -> bool:
    return len(row) >= 5 and bool(_ISO_TIME.match(row[2]))


def _is_phpbb(rows: list[Row]) -> bool:
    return _starts_pm(next(row for row in rows if any(row)))


def _phpbb_letters(rows: list[Row]) -> list[Letter]:
    """Subject, sender, date, to, message, bcc. The Excel form may not quote a message's lines."""
    records: list[Row] = []
    for row in rows:
        if _starts_pm(row):
            records.append(list(row))
        elif records and len(records[-1]) == 5:
            records[-1][4:] = [f"{records[-1][4]}\n{_cell(row, 0)}", *row[1:]]
        elif any(row):
            records.append([_cell(row, index) for index in range(6)])
    doubt = "The row has more cells than an export has, so the message may be cut."
    return [phpbb_letter(row[1], row[2], row[4], doubt if any(row[6:]) else "") for row in records]
