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
from dealer.catalogue.python_games import built_in
from dealer.catalogue.search import Catalogue
from dealer.errors import Place, Refusal, concerning, excerpt, suggest
from dealer.ledger.fields import Json
from dealer.parsing.amounts import Column, is_like_a_number, read_number
from dealer.parsing.headings import is_a_forms_time, plain_heading
from dealer.parsing.tables import Row, is_error, is_rounded, skipped_lines
from dealer.parsing.text import Upload, fold
from dealer.parsing.times import looks_like_day, looks_like_time
from dealer.parsing.workbooks import refuse_unused_choices
from dealer.parsing.zones import choose_zone
from dealer.seasons.roster_tables import (
    ASKS_FOR_AN_ALIAS,
    RosterTable,
    account_name,
    as_text,
    counts_the_rows,
    find_table,
    holds_emails,
)
from dealer.seasons.settings import Account, checked_account_name

_ROW_NUMBER = re.compile(r"(?:#|n[or°º]|s\.? ?no|row|index|rank|place|seat|platz|rang)\.?")
_PERSONAL = re.compile(
    r"\b(?:age|alter|edad|idade|zip|postcode|utc|gmt|years?|experience|rating|score|whatsapp)\b"
    r"|phone|telefon|zone|total points"
)
_TIME_ZONE = re.compile(r"\b(?:time ?zones?|zeitzone|fuseau|zona horaria|fuso)\b|^(?:tz|zone)$")
_NO_ANSWER = re.compile(r"\W*|n/?a|no(?:ne|n)?|nein|nao|same")
_ALIAS = re.compile(
    r"alias(?:es)?|aka|discord.*|(?:user ?)?ids?|user ?names?|handles?|nick ?names?"
    r"|(?:be)?nutzername|spitzname|pseudo|apodo|apelido"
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
    """The players of a new season, with their aliases, time zones and opening balances."""

    players: list[str] = field(default_factory=list)
    aliases: dict[str, str] = field(default_factory=dict)
    zones: dict[str, str] = field(default_factory=dict)
    balances: dict[str, dict[str, str]] = field(default_factory=dict)  # In each account's unit.
    accounts: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def read_roster(
    source: Path | Upload,
    encoding: str | None = None,
    sheet: str | None = None,
    accounts: Iterable[str] = (),
) -> Roster:
    """Read a table with a row for each player, from a text file or from a workbook's `sheet`.

    A column of numbers is an account, unless its heading says that they are something else. If
    there are no headings, `accounts` names the columns of numbers.
    """
    with concerning("roster"):
        file = Upload.of(source, limits.ROSTER_BYTES) if isinstance(source, Path) else source
        if len(file.data) > limits.ROSTER_BYTES:
            limit = f"a roster's limit of {limits.ROSTER_BYTES:,} bytes"
            raise Refusal(f"{file.name} is larger than {limit}. Is it the right file?")
        refuse_unused_choices([file], sheet, encoding)
        return _roster_in(find_table(file, encoding, sheet, list(map(account_name, accounts))))


def _roster_in(table: RosterTable) -> Roster:
    roster = Roster(warnings=table.warnings)
    if table.is_form:
        _skip_earlier_answers(table)
    _skip_notes(table)
    if table.is_form:  # Whoever signs up as Max or Count is a player.
        table.skip([row for row in table.rows if not table.name(row) and _is_summary(table, row)])
    elif not table.is_export:
        _skip_summaries(table)
    for row in table.rows:
        if any(row.cells[len(table.headings) :]):
            raise table.refusal(row, "this row has more cells than there are headings.")
        if not table.name(row) or is_error(table.name(row)):
            problem = "this row has no player's name. Add it, or delete the row."
            raise table.refusal(row, problem)
        roster.players.append(table.name(row))
    _take_columns(roster, table)
    skipped = map(as_text, sorted(table.skipped, key=lambda row: row.line))
    for warning in skipped_lines(skipped, "These rows were not taken as a player"):
        roster.warnings.append(f"{warning} If one is a player, let them join the season.")
    return roster


# Rows that are not players


def _skip_earlier_answers(table: RosterTable) -> None:
    """Keep the last answer of anyone who signed up twice. Refuse two people with one name."""
    telling = [
        at
        for at in range(len(table.headings))
        if _holds_aliases(table, at) or holds_emails(table.cells(at))
    ]
    latest: dict[str, Row] = {}
    replaced: dict[int, Row] = {}
    for row in filter(table.name, table.rows):
        if earlier := latest.get(fold(table.name(row))):
            if any(fold(earlier.cell(at)) != fold(row.cell(at)) for at in telling):
                problem = f"line {earlier.line} has this name too. Change one, or delete a row."
                raise table.refusal(row, problem)
            replaced[earlier.line] = earlier
        latest[fold(table.name(row))] = row
    table.rows = [row for row in table.rows if row.line not in replaced]
    cause = "These sign-ups were left out, since a later one has the same name"
    table.warnings += skipped_lines(map(as_text, replaced.values()), cause)


def _skip_notes(table: RosterTable) -> None:
    """Set aside repeated headings, and the notes under a gap at the foot of the table."""
    headed = list(enumerate(table.headings))
    table.skip(
        [
            row
            for row in table.rows
            if all(account_name(row.cell(at)) == name for at, name in headed)
        ]
    )
    gap = max((at for at, row in enumerate(table.rows) if row.follows_blank), default=0)
    is_lone = [row.count_filled() == 1 for row in table.rows]
    if gap and all(is_lone[gap:]) and not any(is_lone[:gap]):
        table.skip(table.rows[gap:])


def _skip_summaries(table: RosterTable) -> None:
    """Set aside the rows of totals and statistics."""
    summaries = [row for row in table.rows if _is_summary(table, row)]
    extremes = [row for row in table.rows if _label(table, row) in _EXTREMES]
    players = [row for row in table.rows if row not in summaries and row not in extremes]
    table.skip(
        [row for row in extremes if _is_an_extreme(table, row, players, summaries, extremes)]
    )
    table.skip(summaries)


def _label(table: RosterTable, row: Row) -> str:
    """Return a row's name, without what a label may add: "Total gold (4 players):" is "total"."""
    label = re.sub(r"\(.*\)|[:*=]|\.$", " ", (table.name(row) or row.cell(0)).casefold())
    idle = {*table.headings, "all", "of", "per", "players", "value", "balance"}
    return " ".join(word for word in label.split() if word not in idle)


def _is_summary(table: RosterTable, row: Row) -> bool:
    return bool(re.fullmatch(f"{_SUMS}|{_STATISTICS}", _label(table, row)))


def _is_an_extreme(
    table: RosterTable, row: Row, players: list[Row], summaries: list[Row], extremes: list[Row]
) -> bool:
    """Tell a row for the maximum from a player called Max, by where it is and what it holds."""
    name = table.name(row).casefold()
    if name.endswith(":") or set(name.split()) & set(table.headings):  # As in "Max gold".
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
    if not _holds(table, row, _EXTREMES[_label(table, row)], players):
        return False
    totals = [each for each in summaries if re.fullmatch(_SUMS, _label(table, each))]
    if any(_holds(table, total, sum, players) for total in totals):
        return True
    if any(_holds(table, total, sum, [*players, row]) for total in totals):
        return False
    if all(_holds(table, row, extreme, players) for extreme in (max, min)):
        return False  # Everyone starts with the same.
    fitting = [
        each for each in extremes if _holds(table, each, _EXTREMES[_label(table, each)], players)
    ]
    if row.follows_blank or len(fitting) > 1 or len(totals) < len(summaries):
        return True
    problem = (
        "this row may be a player or a summary of the rows above. "
        "Move it up if it is a player, and delete it if not."
    )
    raise table.refusal(row, problem)


def _holds(
    table: RosterTable, row: Row, summarise: Callable[[list[Decimal]], object], others: list[Row]
) -> bool:
    """Return whether the row has numbers, and each is what `summarise` gives for its column."""
    agreements = []
    for at, heading in enumerate(table.headings):
        with suppress(Refusal, ValueError):
            column = Column((), _units().get(heading, 1))
            numbers = [column.read(other.cell(at)) for other in others if other.cell(at)]
            agreements.append(column.read(row.cell(at)) == summarise(numbers))
    return bool(agreements) and all(agreements)


# Columns


def _take_columns(roster: Roster, table: RosterTable) -> None:
    """Take each column as aliases or as an account, or name it in a warning."""
    left_out = []
    for at, heading in enumerate(table.headings):
        cells = table.cells(at)
        if at == table.name_column or not (heading or cells) or _HISTORY.fullmatch(heading):
            continue
        if _holds_aliases(table, at):
            _take_aliases(roster, table, at)
        elif _TIME_ZONE.search(plain_heading(heading)):
            _take_zones(roster, table, at)
        elif _holds_balances(table, at):
            _take_account(roster, table, at)
        elif cells:
            left_out.append(excerpt(heading, 40) or f"column {at + 1}")
    if left_out:
        cause = "These columns hold no balances or aliases, so were left out"
        roster.warnings.append(f"{cause}: {', '.join(left_out)}.")


def _numbers_the_rows(table: RosterTable, at: int) -> bool:
    name = plain_heading(table.headings[at])
    if name == "id":  # A form's ids have gaps where answers were deleted.
        return (table.is_form and at == 0) or counts_the_rows(table.cells(at))
    if name in ("", "number", "num"):
        return at < table.name_column and counts_the_rows(table.cells(at))
    return bool(_ROW_NUMBER.fullmatch(name))


def _holds_aliases(table: RosterTable, at: int) -> bool:
    name = plain_heading(table.headings[at])
    if _numbers_the_rows(table, at) or (table.is_form and holds_emails(table.cells(at))):
        return False
    is_asked = table.is_form and ASKS_FOR_AN_ALIAS.search(name)
    return bool(is_asked or _ALIAS.fullmatch(table.headings[at]))


def _holds_balances(table: RosterTable, at: int) -> bool:
    heading = table.headings[at]
    cells = table.cells(at)
    is_dated = is_a_forms_time(plain_heading(heading)) or (cells and all(map(_is_a_date, cells)))
    if is_dated or _numbers_the_rows(table, at):
        return False
    if not table.is_form:
        return not cells or any(is_like_a_number(cell) or is_error(cell) for cell in cells)
    # A host may add a column of balances, but most of a form's numbers are only answers.
    is_answer = not re.fullmatch(r"[^\W\d]\w*(?: \w+)?", heading) or _PERSONAL.search(fold(heading))
    return not is_answer and 2 * sum(map(is_like_a_number, cells)) > len(cells)


def _is_a_date(cell: str) -> bool:
    return not re.fullmatch(r"[\d.,]+", cell) and (looks_like_time(cell) or looks_like_day(cell))


def _take_aliases(roster: Roster, table: RosterTable, at: int) -> None:
    for row in table.rows:
        player = table.name(row)
        cell = row.cell(at)
        if table.is_form and _NO_ANSWER.fullmatch(fold(cell)):
            continue
        if is_rounded(cell):
            remedy = "Format the column as text, and paste the ids again."
            raise table.refusal(row, f"the spreadsheet has rounded this id. {remedy}")
        whole = re.sub(r"^(\d+)\.0$", r"\1", cell)  # An id that was saved as a number.
        for alias in filter(None, map(str.strip, re.split("[,;]", whole))):
            if fold(alias) != fold(player) and roster.aliases.setdefault(alias, player) != player:
                problem = f'"{excerpt(alias)}" is {roster.aliases[alias]}\'s too. Keep it for one.'
                raise table.refusal(row, problem)


def _take_zones(roster: Roster, table: RosterTable, at: int) -> None:
    """Take each zone that is sure. Anyone else is told times in the game's zone, which is named."""
    unsure = []
    for row in table.rows:
        if not _NO_ANSWER.fullmatch(fold(cell := row.cell(at))):
            try:
                choose_zone(cell)
                roster.zones[table.name(row)] = cell
            except Refusal:
                unsure.append(f"{table.name(row)} ({excerpt(cell, 40)})")
    if unsure:
        cause = f"I can't be sure of these time zones, so left them out: {', '.join(unsure)}."
        roster.warnings.append(f"{cause} Add each with its alias, by a name like Europe/London.")


def _take_account(roster: Roster, table: RosterTable, at: int) -> None:
    account = table.headings[at]
    if account in roster.accounts or not account:
        problem = "has a column with no heading, or two with one. Name each once."
        raise Refusal(f"{table.file} {problem}")
    roster.accounts.append(account)
    rows = [row for row in table.rows if row.cell(at)]
    is_as_exported = all(re.fullmatch(r"-?\d{1,5}(\.\d+)?", row.cell(at)) for row in rows)
    column = Column(
        (row.cell(at) for row in rows),
        1 if table.is_export and is_as_exported else _units().get(account, 1),
        decimal_comma=table.delimiter == ";",
    )
    for row in rows:
        try:
            balance = column.read(row.cell(at))
        except Refusal as refusal:
            place = Place(table.file, row.line, f"{table.name(row)}: {row.cell(at)}")
            raise Refusal(place.says(f"{account}: {refusal.cause}")) from None
        roster.balances.setdefault(table.name(row), {})[account] = f"{balance:f}"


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
