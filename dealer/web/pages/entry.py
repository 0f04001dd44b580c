"""The page of one entry: what it said, what was sent about it, and its corrections."""

from typing import Any

from dealer.web.folder import OpenLedger
from dealer.web.forms import Form, FormError
from dealer.web.outcomes import Done, logged
from dealer.web.page import TemplateValues, game_page

page = game_page("entry")


@page.shows
def show(ledger: OpenLedger, form: Form) -> TemplateValues:
    """Return the entry's row of the log, and its messages."""
    dealer = ledger.dealer
    row = _row(ledger, form)
    return {
        "row": row,
        "messages": dealer.messages(entry=row["seq"]),
        "format": dealer.paste_format(),
        "names": dealer.players(),
    }


@page.does("amend", field="text", preview=("If it is amended", "Amend it"))
def amend(ledger: OpenLedger, form: Form) -> Done:
    """Change the entry's text, its meaning, its sender or its time."""
    seq = form.required_number("seq")
    outcome = ledger.dealer.amend(
        seq,
        form.optional("text"),
        form.text("reason"),
        meaning=form.optional("meaning"),
        player=form.optional("player"),
        sent=form.time("at", ledger.dealer),
        anyway=form.flag("anyway"),
        void_later=form.flag("void_later"),
    )
    return logged(ledger.dealer, outcome, f"Entry {seq} is amended.")


@page.does("void", preview=("If it is voided", "Void it"))
def void(ledger: OpenLedger, form: Form) -> Done:
    """Void the entry, so that it no longer counts."""
    seq = form.required_number("seq")
    outcome = ledger.dealer.void(
        seq, form.text("reason"), void_later=form.flag("void_later"), anyway=form.flag("anyway")
    )
    return logged(ledger.dealer, outcome, f"Entry {seq} is void.")


def _row(ledger: OpenLedger, form: Form) -> dict[str, Any]:
    seq = form.required_number("seq")
    for row in ledger.dealer.search_log(kind="", before=seq + 1, most=1):
        if row["seq"] == seq:
            return row
    raise FormError(f"There is no entry {seq}.")
