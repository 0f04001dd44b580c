"""A new season's roster and accounts, from a host's words or spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path

from pydantic import ValidationError

from dealer import limits
from dealer.catalogue.finding import Catalogue, built_in
from dealer.errors import Place, Refusal, concerning, excerpt, suggest
from dealer.intake.amounts import AMOUNT, amount_of
from dealer.intake.text import fold, read_text
from dealer.intake.upload import Upload
from dealer.schemas.entries import Json
from dealer.seasons.settings import Account, checked_account_name

_NAME = re.compile(r"(?:player|name|contestant)s?(?: ?names?)?")
_ALIAS = re.compile(
    r"alias(?:es)?|aka|discord.*|(?:user ?)?ids?|user ?names?|handles?|nick ?names?"
)
_TOTAL = re.compile(r"(?:grand )?totals?:?|sum:?")
_ROUNDED = re.compile(r"[-+−]?\d(?:[.,]\d+)?e[-+]?\d+", re.IGNORECASE)
# What an exported season has besides its accounts.
_HISTORY = re.compile(r"out|.+ \(from .*\)")


@dataclass
class Roster:
    players: list[str] = field(default_factory=list)
    aliases: dict[str, str] = field(default_factory=dict)
    balances: dict[str, dict[str, str]] = field(default_factory=dict)  # Each as it was written.
    accounts: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    total: str = ""  # The name of a last row that was left out.


def account_settings(
    starts: Mapping[str, object], roster: Roster, public: Iterable[str], debt: Iterable[str]
) -> Json:
    """An account that a built-in game counts in millions is counted so here, and may owe."""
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
    balances = {
        player: {name: _sum(text, units.get(name, 1), player) for name, text in own.items()}
        for player, own in roster.balances.items()
    }
    return {"accounts": accounts, "balances": balances}


def check_account(name: str, start: str) -> None:
    """A refusal concerns `name` or `start`."""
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
    return _sum(text, units.get(name, 1), f"The start of {name}")


def account_name(text: str) -> str:
    return " ".join(text.lower().split())


def _units() -> dict[str, int]:
    games = (Catalogue().named(name).game for name in built_in())
    return {
        name: game.holding_units[name]
        for game in games
        for name in game.borrows
        if name in game.holding_units
    }


def _sum(text: str, unit: int, whose: str) -> str:
    amount = _amount(text, unit)
    if amount is None:
        raise Refusal(f'{whose}: "{excerpt(text)}" is not a number. Write it like 3, -2 or 5m.')
    return f"{amount.normalize():f}"


def _amount(text: str, unit: int = 1) -> Decimal | None:
    found = AMOUNT.fullmatch(fold(re.sub("^[-+−] ?", "", text.strip())))
    if found is None:
        return None
    size = amount_of(found).counted_in(unit)
    return -size if text.strip().startswith(("-", "−")) else size


def read_roster(sheet: Path | Upload) -> Roster:
    """A row a player. Each column of numbers is an account, unless it is headed as an id."""
    with concerning("roster"):
        if isinstance(sheet, Path):
            return _roster_in(read_text(sheet, limits.YAML_BYTES), str(sheet))
        if len(sheet.data) > limits.YAML_BYTES:
            raise Refusal(f"{sheet.name} is too large for a roster. Is it the right file?")
        return _roster_in(sheet.text(), sheet.name)


def _roster_in(text: str, file: str) -> Roster:
    (_, head), *rows = _table(text, file)
    headings = [account_name(each) for each in head]
    names = next((at for at, each in enumerate(headings) if _NAME.fullmatch(each)), 0)
    roster = Roster()
    last = "".join(rows[-1][1][names : names + 1])
    is_export = "out" in headings  # Which has no total, but may have a player called that.
    if _TOTAL.fullmatch(last.lower()) and not is_export:
        roster.total = last
        rows.pop()
    for line, row in rows:
        place = Place(file, line, ",".join(row))
        if any(row[len(headings) :]):
            raise Refusal(place.says("this row has more cells than there are headings."))
        row += [""] * (len(headings) - len(row))
        if not row[names]:
            raise Refusal(place.says("this row has no player's name. Add it, or delete the row."))
        roster.players.append(row[names])
    for at, heading in enumerate(headings):
        cells = [(line, row[names], row[at]) for line, row in rows if row[at]]
        if at != names and (heading or cells) and not _HISTORY.fullmatch(heading):
            _take_column(roster, heading, cells, file)
    return roster


def _take_column(
    roster: Roster, heading: str, cells: list[tuple[int, str, str]], file: str
) -> None:
    if _ALIAS.fullmatch(heading):
        for line, player, cell in cells:
            if re.fullmatch(r"\d[.,]\d+e\+?\d+", cell, re.IGNORECASE):
                remedy = "Format the column as text, and paste the ids again."
                problem = f"the spreadsheet has rounded this id. {remedy}"
                raise Refusal(Place(file, line, cell).says(problem))
            whole = re.sub(r"^(\d+)\.0$", r"\1", cell)  # An id that was saved as a number.
            aliases = filter(None, map(str.strip, re.split("[,;]", whole)))
            roster.aliases |= {alias: player for alias in aliases if fold(alias) != fold(player)}
    elif cells and not any(_is_like_a_number(cell) for _, _, cell in cells):
        roster.ignored.append(heading)
    elif heading in roster.accounts or not heading:
        raise Refusal(f"{file} has a column with no heading, or two with one. Name each once.")
    else:
        roster.accounts.append(heading)
        for line, player, cell in cells:
            place = Place(file, line, f"{player}: {cell}")
            roster.balances.setdefault(player, {})[heading] = _balance(cell, heading, place)


def _is_like_a_number(cell: str) -> bool:
    try:
        return bool(_ROUNDED.fullmatch(cell)) or _amount(_plain_number(cell)) is not None
    except Refusal:  # It could be either of two.
        return True


def _balance(cell: str, account: str, place: Place) -> str:
    if _ROUNDED.fullmatch(cell):
        remedy = "Format the column as plain numbers, and save it again."
        raise Refusal(place.says(f"the spreadsheet may have rounded this number. {remedy}"))
    number = _plain_number(cell)
    try:
        amount = _amount(number)
    except Refusal as refusal:
        raise Refusal(place.says(refusal.cause)) from None
    if amount is None:
        raise Refusal(place.says(f"{account} should be a number, like 3, -2 or 5m."))
    return number


def _plain_number(cell: str) -> str:
    """Without an accountant's brackets or trailing minus, or a decimal comma."""
    signed = re.sub(r"^\((.+)\)$|^(.*\d)-$", r"-\1\2", cell)
    return re.sub(r"^([-+−]?\d+),(\d{1,2})$", r"\1.\2", signed)


def _table(text: str, file: str) -> list[tuple[int, list[str]]]:
    text = re.sub(r"\Asep=.\n", "\n", text)
    text = re.sub(r"(?m)^```\w*$", "", text)  # As it is pasted from a chat.
    # Names and numbers hold commas too, so the commonest mark may not be the one.
    for delimiter in sorted(",;\t", key=text.count, reverse=True):
        rows = _rows(text, delimiter, file)
        headed = next((at for at, (_, row) in enumerate(rows) if any(map(_is_heading, row))), None)
        if headed is not None and len(rows) > headed + 1:
            return rows[headed:]
    shape = 'a heading "Player", then a row for each, saved as CSV'
    raise Refusal(f"{file} is not a roster. It needs {shape}.")


def _rows(text: str, delimiter: str, file: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [_as_typed(cell) for cell in row]) for row in reader]
    except csv.Error as error:
        raise Refusal(f"{file} can't be read ({error}). Save the sheet as CSV.") from None
    return [(line, row) for line, row in rows if any(row)]


def _is_heading(cell: str) -> bool:
    return bool(_NAME.fullmatch(account_name(cell)))


def _as_typed(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking it for a formula."""
    return re.sub(r"^'(?='*[-=+@－＝＋＠\d])", "", cell.strip())
