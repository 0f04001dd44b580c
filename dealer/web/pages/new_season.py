"""The New season page, which takes typed names and accounts or a spreadsheet."""

from datetime import UTC, datetime
from typing import NamedTuple

from flask import url_for

from dealer import limits, remedies
from dealer.api.player_lists import PlayerList, read_players
from dealer.api.seasons import checked_account
from dealer.api.types import Upload
from dealer.api.workshop import Setup
from dealer.errors import Refusal
from dealer.web.folder import Folder
from dealer.web.forms import Form, FormError
from dealer.web.outcomes import Done, opened
from dealer.web.page import TemplateValues, folder_page

page = folder_page("new-season", "/new-season")

_ACCOUNT_ROWS = range(1, 9)
_SETTINGS = ("title", "format", "timezone", "pm_link")
# Typed accounts are checked row by row, so any other fault in these is the spreadsheet's.
_OF_THE_SHEET = ("accounts", "balances", "roster")


class _Account(NamedTuple):
    start: str
    is_public: bool
    may_owe: bool


@page.shows
def show(folder: Folder, form: Form) -> TemplateValues:
    """Return the numbers of the account rows, and the text of any uploaded sheet."""
    return {"rows": _ACCOUNT_ROWS, "uploaded": _uploaded_text(form)}


def _uploaded_text(form: Form) -> str:
    """Return a chosen file's rows, which come back to be mended if the file is refused."""
    files = [file for file in form.files("roster") if len(file.data) <= limits.ROSTER_BYTES]
    try:
        return files[0].text() if files and not files[0].is_workbook else ""
    except Refusal:
        return ""


def _needs_preview(form: Form) -> bool:
    return bool(_roster(form)) or read_players(form.text("players")).is_doubtful


@page.does(
    "open-season",
    field="players",
    preview=("If the season is opened", "Open it with these players"),
    preview_if=_needs_preview,
)
def open_season(folder: Folder, form: Form) -> Done:
    """Open the season in a new ledger."""
    name = form.required("name", "Give the season a name, such as spring.")
    dealer = folder.new_ledger(name)
    listed = read_players(form.text("players"))
    roster = _roster(form)
    if roster is None:
        form.required("players", "List the players, or give a spreadsheet of them.")
    elif listed.sheet:
        raise FormError("This is a sheet, and there is another below. Give only one of them.")
    roster = roster or listed.sheet
    sheet = form.optional("sheet")
    if sheet and not (roster and roster.is_workbook):
        raise FormError("Only a workbook has sheets. Choose one, or clear this.").concerning(
            "sheet"
        )
    accounts = _accounts(form)
    try:
        outcome = dealer.using(dry_run=form.dry_run).open_season(
            listed.names,
            {account: each.start for account, each in accounts.items()},
            public=[account for account, each in accounts.items() if each.is_public],
            debt=[account for account, each in accounts.items() if each.may_owe],
            roster=roster,
            sheet=sheet,
            setup=Setup(values={key: form.text(key) for key in _SETTINGS if form.text(key)}),
        )
    except Refusal as refusal:
        refusal.reworded(refusal.beside_field or refusal.cause)
        if remedies.NAME_SHEET in refusal.remedies:  # The file is not at fault, so it is kept.
            refusal.concerning("sheet")
        elif refusal.field in _OF_THE_SHEET:
            refusal.concerning("players" if listed.sheet else "roster")
        raise
    says = f"{name} is open. Its opening messages are on the Send page."
    players = [*PlayerList([], roster).everyone(sheet, accounts), *listed.names]
    return opened(dealer, outcome, players, says, url_for("season", name=name))


def _roster(form: Form) -> Upload | None:
    """Return the spreadsheet that was uploaded or pasted, if any."""
    if files := form.files("roster"):
        return files[0]
    if form.text("pasted"):
        return Upload("The pasted sheet", form.typed("pasted").encode(), datetime.now(UTC), "utf-8")
    return None


def _accounts(form: Form) -> dict[str, _Account]:
    """Return the typed accounts by name. A refusal points to the row at fault."""
    accounts: dict[str, _Account] = {}
    for row in _ACCOUNT_ROWS:
        if not any(form.text(f"{field}-{row}") for field in ("name", "start", "public", "debt")):
            continue
        typed = form.required(f"name-{row}", "Name this account, or clear its row.")
        start = form.text(f"start-{row}") or "0"
        try:
            name = checked_account(typed, start)
        except Refusal as refusal:
            raise refusal.concerning(f"{refusal.field}-{row}") from None
        if name in accounts:
            raise FormError(f"There is an account called {name} already.").concerning(f"name-{row}")
        accounts[name] = _Account(start, form.flag(f"public-{row}"), form.flag(f"debt-{row}"))
    return accounts
