"""A new season's roster and accounts, from a host's words or spreadsheet."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache
from pathlib import Path

from pydantic import ValidationError

from dealer import limits
from dealer.catalogue.search import Catalogue, built_in
from dealer.errors import Place, Refusal, concerning, excerpt, suggest
from dealer.ledger.fields import Json
from dealer.parsing.amounts import Column, is_like_a_number, read_number
from dealer.parsing.tables import Row, filled_rows, find_delimiter, read_rows, skipped_lines
from dealer.parsing.text import Upload, fold
from dealer.seasons.settings import Account, checked_account_name

_NAME = re.compile(r"(?:player|name|contestant)s?(?: ?names?)?")
_ALIAS = re.compile(
    r"alias(?:es)?|aka|discord.*|(?:user ?)?ids?|user ?names?|handles?|nick ?names?"
)
_SUMS = (
    "(?:grand |sub[ -]?)?totals?|sums?|summe|gesamt(?:summe)?|insgesamt|totale|totaal|итого|合計"
)
_STATISTICS = (
    "averages?|avg|mean|median|mode|maximum|minimum|highest|lowest|count|range|variance|overall"
    r"|st(?:d|andard)?\.? ?dev(?:iation)?|durchschnitt|mittelwert|moyenne|promedio"
)
_EXTREMES = {"max": max, "min": min}  # These are people's names too.
# What an exported season has besides its accounts.
_HISTORY = re.compile(r"out|.+ \(from .*\)")


@dataclass
class Roster:
    """The players of a new season, with their aliases and opening balances."""

    players: list[str] = field(default_factory=list)
    aliases: dict[str, str] = field(default_factory=dict)
    balances: dict[str, dict[str, str]] = field(default_factory=dict)  # In each account's unit.
    accounts: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass
class _Sheet:
    """A roster's table: its headings, the rows still taken for players, and those set aside."""

    file: str
    delimiter: str
    headings: list[str]
    rows: list[Row]
    skipped: list[Row]

    @property
    def name_column(self) -> int:
        return next(at for at, heading in enumerate(self.headings) if _NAME.fullmatch(heading))

    @property
    def is_export(self) -> bool:
        """Whether `season export` wrote it. It then has no totals, and each sum is in its unit."""
        marks = (
            {row.cell(1) for row in self.rows} if self.headings[:2] == ["player", "out"] else {""}
        )
        return marks <= {"yes", "no"}

    def name(self, row: Row) -> str:
        return row.cell(self.name_column)

    def refusal(self, row: Row, problem: str) -> Refusal:
        """Return a refusal that gives the row's line and quotes it."""
        return Refusal(Place(self.file, row.line, _as_text(row)).says(problem))


def read_roster(source: Path | Upload, encoding: str | None = None) -> Roster:
    """Read a sheet with a row for each player.

    A column of numbers is an account, unless its heading says that they are ids.
    """
    with concerning("roster"):
        file = Upload.of(source, limits.YAML_BYTES) if isinstance(source, Path) else source
        if len(file.data) > limits.YAML_BYTES:
            raise Refusal(f"{file.name} is too large for a roster. Is it the right file?")
        return _roster_in(_sheet_in(file.text_in(encoding), file.name))


def _roster_in(sheet: _Sheet) -> Roster:
    _skip_notes(sheet)
    if not sheet.is_export:
        _skip_summaries(sheet)
    roster = Roster()
    for row in sheet.rows:
        if any(row.cells[len(sheet.headings) :]):
            raise sheet.refusal(row, "this row has more cells than there are headings.")
        if not sheet.name(row):
            problem = "this row has no player's name. Add it, or delete the row."
            raise sheet.refusal(row, problem)
        roster.players.append(sheet.name(row))
    ignored = []
    for at, heading in enumerate(sheet.headings):
        cells = [row.cell(at) for row in sheet.rows if row.cell(at)]
        if at == sheet.name_column or not (heading or cells) or _HISTORY.fullmatch(heading):
            continue
        if _ALIAS.fullmatch(heading):
            _take_aliases(roster, sheet, at)
        elif cells and not any(map(is_like_a_number, cells)):
            ignored.append(heading or f"column {at + 1}")
        else:
            _take_account(roster, sheet, at)
    if ignored:
        left_out = ", ".join(ignored)
        roster.warnings.append(f"These columns hold no numbers, so were left out: {left_out}.")
    skipped = map(_as_text, sorted(sheet.skipped, key=lambda row: row.line))
    for warning in skipped_lines(skipped, "These rows were not taken as a player"):
        roster.warnings.append(f"{warning} If one is a player, let them join the season.")
    return roster


# Rows that are not players


def _skip_notes(sheet: _Sheet) -> None:
    """Set aside repeated headings, and the notes under a gap at the foot of the table."""
    for row in list(sheet.rows):
        if all(account_name(row.cell(at)) == name for at, name in enumerate(sheet.headings)):
            _skip(sheet, row)
    gap = max((at for at, row in enumerate(sheet.rows) if row.follows_blank), default=0)
    is_lone = [row.count_filled() == 1 for row in sheet.rows]
    if gap and all(is_lone[gap:]) and not any(is_lone[:gap]):
        for row in sheet.rows[gap:]:
            _skip(sheet, row)


def _skip_summaries(sheet: _Sheet) -> None:
    """Set aside the rows of totals and statistics."""
    summaries = [row for row in sheet.rows if _is_summary(sheet, row)]
    extremes = [row for row in sheet.rows if _label(sheet, row) in _EXTREMES]
    players = [row for row in sheet.rows if row not in summaries and row not in extremes]
    for row in extremes:
        if _is_an_extreme(sheet, row, players, summaries, extremes):
            _skip(sheet, row)
    for row in summaries:
        _skip(sheet, row)


def _skip(sheet: _Sheet, row: Row) -> None:
    sheet.rows.remove(row)
    sheet.skipped.append(row)


def _label(sheet: _Sheet, row: Row) -> str:
    """Return a row's name, without what a label may add: "Total gold (4 players):" is "total"."""
    label = re.sub(r"\(.*\)|[:*=]|\.$", " ", (sheet.name(row) or row.cell(0)).casefold())
    idle = {*sheet.headings, "all", "of", "per", "players", "value", "balance"}
    return " ".join(word for word in label.split() if word not in idle)


def _is_summary(sheet: _Sheet, row: Row) -> bool:
    return bool(re.fullmatch(f"{_SUMS}|{_STATISTICS}", _label(sheet, row)))


def _is_an_extreme(
    sheet: _Sheet, row: Row, players: list[Row], summaries: list[Row], extremes: list[Row]
) -> bool:
    """Tell a row for the maximum from a player called Max, by where it is and what it holds."""
    name = sheet.name(row).casefold()
    if name.endswith(":") or set(name.split()) & set(sheet.headings):  # As in "Max gold".
        return True
    if not players:
        return False
    last = players[-1].line
    is_at_the_top = any(each.line < players[0].line for each in summaries) and (
        row.line < players[0].line
    )
    if row.line < last and not is_at_the_top:
        return False
    if any(last < summary.line < row.line for summary in summaries):
        return True
    if not _holds(sheet, row, _EXTREMES[_label(sheet, row)], players):
        return False
    totals = [each for each in summaries if re.fullmatch(_SUMS, _label(sheet, each))]
    if any(_holds(sheet, total, sum, players) for total in totals):
        return True
    if any(_holds(sheet, total, sum, [*players, row]) for total in totals):
        return False
    if all(_holds(sheet, row, extreme, players) for extreme in (max, min)):
        return False  # Everyone starts with the same.
    fitting = [
        each for each in extremes if _holds(sheet, each, _EXTREMES[_label(sheet, each)], players)
    ]
    if row.follows_blank or len(fitting) > 1 or len(totals) < len(summaries):
        return True
    problem = (
        "this row may be a player or a summary of the rows above. "
        "Move it up if it is a player, and delete it if not."
    )
    raise sheet.refusal(row, problem)


def _holds(
    sheet: _Sheet, row: Row, summarise: Callable[[list[Decimal]], object], others: list[Row]
) -> bool:
    """Return whether the row has numbers, and each is what `summarise` gives for its column."""
    agreements = []
    for at, heading in enumerate(sheet.headings):
        with suppress(Refusal, ValueError):
            column = Column((), _units().get(heading, 1))
            numbers = [column.read(other.cell(at)) for other in others if other.cell(at)]
            agreements.append(column.read(row.cell(at)) == summarise(numbers))
    return bool(agreements) and all(agreements)


# Columns


def _take_aliases(roster: Roster, sheet: _Sheet, at: int) -> None:
    for row in sheet.rows:
        player = sheet.name(row)
        cell = row.cell(at)
        if re.fullmatch(r"\d[.,]\d+e\+?\d+", cell, re.IGNORECASE):
            remedy = "Format the column as text, and paste the ids again."
            raise sheet.refusal(row, f"the spreadsheet has rounded this id. {remedy}")
        whole = re.sub(r"^(\d+)\.0$", r"\1", cell)  # An id that was saved as a number.
        for alias in filter(None, map(str.strip, re.split("[,;]", whole))):
            if fold(alias) != fold(player) and roster.aliases.setdefault(alias, player) != player:
                problem = f'"{excerpt(alias)}" is {roster.aliases[alias]}\'s too. Keep it for one.'
                raise sheet.refusal(row, problem)


def _take_account(roster: Roster, sheet: _Sheet, at: int) -> None:
    account = sheet.headings[at]
    if account in roster.accounts or not account:
        problem = "has a column with no heading, or two with one. Name each once."
        raise Refusal(f"{sheet.file} {problem}")
    roster.accounts.append(account)
    rows = [row for row in sheet.rows if row.cell(at)]
    is_as_exported = all(re.fullmatch(r"-?\d{1,5}(\.\d+)?", row.cell(at)) for row in rows)
    column = Column(
        (row.cell(at) for row in rows),
        1 if sheet.is_export and is_as_exported else _units().get(account, 1),
        decimal_comma=sheet.delimiter == ";",
    )
    for row in rows:
        try:
            balance = column.read(row.cell(at))
        except Refusal as refusal:
            place = Place(sheet.file, row.line, f"{sheet.name(row)}: {row.cell(at)}")
            raise Refusal(place.says(f"{account}: {refusal.cause}")) from None
        roster.balances.setdefault(sheet.name(row), {})[account] = f"{balance:f}"


# Finding the table


def _sheet_in(text: str, file: str) -> _Sheet:
    commonest_first = sorted(",;\t", key=text.count, reverse=True)
    delimiter = find_delimiter(text, _has_header, commonest_first)
    if delimiter is None:
        shape = 'a heading "Player", then a row for each, saved as CSV'
        raise Refusal(f"{file} is not a roster. It needs {shape}.")
    # An open quotation mark is refused below, and only if it has swallowed a row.
    rows = filled_rows(read_rows(text, delimiter, strict=False))
    for row in rows:
        row.cells = list(map(_as_typed, row.cells))
    at = next(at for at, row in enumerate(rows) if _is_header(row))
    headings = list(map(account_name, rows[at].cells))
    sheet = _Sheet(file, delimiter, headings, rows[at + 1 :], rows[:at])
    for row in sheet.rows:
        _refuse_if_run_on(sheet, row)
    return sheet


def _has_header(rows: list[Row]) -> bool:
    """Return whether there is a row of headings, with a row below it."""
    return any(map(_is_header, filled_rows(rows)[:-1]))


def _is_header(row: Row) -> bool:
    return any(_NAME.fullmatch(account_name(cell)) for cell in row.cells)


def _refuse_if_run_on(sheet: _Sheet, row: Row) -> None:
    """Refuse a row in which an open quotation mark has made one cell of the rows below."""
    later_lines = [line for cell in row.cells for line in cell.split("\n")[1:]]
    if any(line.count(sheet.delimiter) >= len(sheet.headings) - 1 for line in later_lines):
        raise sheet.refusal(row, "a quotation mark seems to be left open here. Close it.")


def _as_text(row: Row) -> str:
    return ",".join(row.cells)


def _as_typed(cell: str) -> str:
    """Remove the apostrophe that keeps a spreadsheet from taking a cell for a formula."""
    return re.sub(r"^'(?='*[-=+@－＝＋＠\d])", "", cell)


# The season's accounts


def account_settings(
    starts: Mapping[str, object], roster: Roster, public: Iterable[str], debt: Iterable[str]
) -> Json:
    """Return a new season's settings for its accounts and opening balances.

    An account that a built-in game counts in millions is counted so here, and may owe.
    """
    written = dict.fromkeys(roster.accounts, "0")
    written |= {account_name(name): str(start) for name, start in starts.items()}
    units = _units()
    accounts: Json = {
        name: {
            "start": _start(name, start, units),
            "unit": units.get(name, 1),
            "debt": "imposed" if name in units else "never",
        }
        for name, start in written.items()
    }
    for names, change in ((public, {"public": True}), (debt, {"debt": "allowed"})):
        for name in map(account_name, names):
            if name not in accounts:
                raise Refusal(f'There is no account "{excerpt(name)}". {suggest(name, accounts)}')
            accounts[name] |= change
    return {"accounts": accounts, "balances": roster.balances}


def check_account(name: str, start: str) -> None:
    """Refuse an account's name or start that can't be used. The refusal's `field` says which."""
    try:
        name = checked_account_name(account_name(name))
    except ValueError as error:
        raise Refusal(f"{error}.").concerning("name") from None
    try:
        Account.model_validate({"start": _start(name, start, _units())})
    except ValidationError:
        raise Refusal(f"The start of {name} is too large.").concerning("start") from None
    except Refusal as refusal:
        raise refusal.concerning("start") from None


def _start(name: str, text: str, units: Mapping[str, int]) -> str:
    try:
        return f"{read_number(text, units.get(name, 1)):f}"
    except Refusal as refusal:
        raise refusal.reworded(f"The start of {name}: {refusal.cause}") from None


def account_name(text: str) -> str:
    """Return a heading or a typed name as an account's name: lower case, with single spaces."""
    return " ".join(text.lower().split())


@cache
def _units() -> dict[str, int]:
    """Return the unit of each holding that a built-in game borrows from a season."""
    games = (Catalogue().named(name).game for name in built_in())
    return {
        name: game.holding_units[name]
        for game in games
        for name in game.borrows
        if name in game.holding_units
    }
