"""Opening a season, from typed names and accounts or from a spreadsheet."""

import re
from datetime import UTC, datetime
from typing import NamedTuple

from flask import url_for

from dealer import limits
from dealer.errors import Refusal
from dealer.front.seasons import checked_account
from dealer.front.types import Upload
from dealer.front.workshop import Setup
from dealer.web.folder import Folder
from dealer.web.forms import Form
from dealer.web.outcomes import Done
from dealer.web.page import Shown, folder_page

page = folder_page("new-season", "/new-season")

_ACCOUNT_ROWS = range(1, 9)
_SETTINGS = ("format", "timezone")
# Typed accounts are checked row by row, so any other fault in these is the spreadsheet's.
_FIELD_OF = {"accounts": "roster", "balances": "roster"}
_WHICH_SETTING = r"^In the settings, [^:]*: (?=\")"  # It is shown beside its field instead.


class _Account(NamedTuple):
    start: str
    is_public: bool
    may_owe: bool


@page.shows
def show(folder: Folder, asked: Form) -> Shown:
    return {"rows": _ACCOUNT_ROWS, "pasted": _uploaded_text(asked) or asked.typed("pasted")}


def _uploaded_text(form: Form) -> str:
    """A browser forgets a chosen file when the form is refused, so its rows come back as text."""
    files = [file for file in form.files("roster") if len(file.data) <= limits.YAML_BYTES]
    try:
        return files[0].text() if files else ""
    except Refusal:
        return ""


@page.does("open-season", field="players")
def open_season(folder: Folder, form: Form) -> Done:
    name = form.required("name", "Give the season a name, such as spring.")
    dealer = folder.new_ledger(name)
    roster = _roster(form)
    if roster is None:
        form.required("players", "List the players, or give a spreadsheet of them.")
    accounts = _accounts(form)
    try:
        dealer.open_season(
            form.names("players"),
            {account: each.start for account, each in accounts.items()},
            public=[account for account, each in accounts.items() if each.is_public],
            debt=[account for account, each in accounts.items() if each.may_owe],
            roster=roster,
            setup=Setup(values={key: form.text(key) for key in _SETTINGS if form.text(key)}),
        )
    except Refusal as refusal:
        refusal.reworded(re.sub(_WHICH_SETTING, "", refusal.cause))
        raise refusal.concerning(_FIELD_OF.get(refusal.field or "", refusal.field)) from None
    says = f"{name} is open. Its opening messages are on the Send page."
    return Done(says, go_to=url_for("season", name=name), warnings=dealer.warnings())


def _roster(form: Form) -> Upload | None:
    if files := form.files("roster"):
        return files[0]
    if form.text("pasted"):
        return Upload("The pasted sheet", form.typed("pasted").encode(), datetime.now(UTC), "utf-8")
    return None


def _accounts(form: Form) -> dict[str, _Account]:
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
            raise Refusal(f"There is an account called {name} already.").concerning(f"name-{row}")
        accounts[name] = _Account(start, form.flag(f"public-{row}"), form.flag(f"debt-{row}"))
    return accounts
