"""The Publish page: download the players' copy of a finished game."""

from werkzeug import Response

from dealer.errors import Refusal
from dealer.web.folder import OpenLedger
from dealer.web.form_state import Problem
from dealer.web.forms import Form
from dealer.web.page import TemplateValues, download, game_page

page = game_page("publish")


@page.shows
def show(ledger: OpenLedger, form: Form) -> TemplateValues | Response:
    """Return the copy once it is asked for. If it can't replay in full, first offer a choice."""
    shown = {"now": ledger.dealer.situation(), "shortcomings": []}
    wanted = form.text("copy")
    if not wanted:
        return shown
    ledger.file_warnings()  # So that only the copy's own warnings are left.
    try:
        data = ledger.dealer.players_copy(anyway=wanted == "with-balances")
    except Refusal as refusal:
        return {**shown, "problem": Problem.of(refusal)}
    shortcomings = ledger.warnings()
    if shortcomings and wanted not in ("with-balances", "as-it-is"):
        return {**shown, "shortcomings": shortcomings}
    return download(data, f"{ledger.name}-public.yaml")
