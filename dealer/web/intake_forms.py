"""Give a page the forms that take messages in: one pasted message, or a whole inbox.

They are drawn by `templates/intake.html`.
"""

from typing import Any

from dealer.api.text import Table
from dealer.api.types import DateOrder
from dealer.english import list_of
from dealer.errors import excerpt
from dealer.web import move_forms
from dealer.web.covered_secrets import is_as_typed
from dealer.web.folder import OpenLedger
from dealer.web.forms import Form, FormError
from dealer.web.outcomes import Done
from dealer.web.page import Page, TemplateValues
from dealer.web.remedies import worded

_ORDERS: dict[str, DateOrder] = {"dmy": "dmy", "mdy": "mdy"}


def add_intake_forms(page: Page[OpenLedger]) -> None:
    """Have a page act on the forms of `intake.html`."""
    page.peeks(reading)
    page.does("submit", field="text")(submit)
    # An import writes each ledger of a season by itself, in an order that matters.
    page.does("import", field="files", in_transaction=False, refusals_are_harmless=True)(
        import_inbox
    )


def reading(ledger: OpenLedger, form: Form) -> TemplateValues:
    """Return how the message would be read, and its receipts, as it is typed."""
    if not form.text("text"):
        return {}
    player = form.required("player", "Choose who sent it, and you will see how it is read.")
    outcome = move_forms.submit(ledger, player, form.text("text"), form)
    receipts = [message for message in outcome.messages if message.receipt]
    return {
        "reading": outcome.reading,
        "receipts": receipts,
        "is_as_typed": is_as_typed(outcome.move, form),
    }


def submit(ledger: OpenLedger, form: Form) -> Done:
    """Log one player's message."""
    player = form.required("player", "Choose who sent it.")
    text = form.required("text", "Paste the message.")
    return move_forms.taken(ledger, move_forms.submit(ledger, player, text, form))


def import_inbox(ledger: OpenLedger, form: Form) -> Done:
    """Import exported files or pasted posts, and list what became of each message."""
    if not form.files("files") and not form.text("pasted"):
        raise FormError("Choose a file, or paste the copied posts.")
    dealer = ledger.dealer.using(dates=_ORDERS.get(form.text("dates")))
    imported, _ = dealer.import_files(
        form.files("files"),
        pasted=form.optional("pasted"),
        columns=form.names("columns"),
        sheet=form.optional("sheet"),
        timezone=form.optional("timezone"),
        copied=form.optional("copied"),
        at=form.time("at", dealer),
    )
    # Each export repeats the last, and those rows would push what needs the host off the screen.
    rows = zip(imported.as_json(), imported.times(), strict=True)
    cells = tuple(_cells(*each) for each in rows if each[0]["outcome"] != "already in the ledger")
    table = Table(("Sent", "From", "Text", "Outcome", "Why", "In"), cells)
    found = f"Messages found: {imported.totals() or 'none'}."
    if chatty := dict.fromkeys(row.player for row in imported.rows if row.has_a_remark):
        found += f" There is more to read in the messages of {list_of(chatty)}."
    if imported.counts()["not a player"]:
        found += " No ledger keeps a message that is not from a player, so answer any now."
    return Done(found, [table] if cells else [])


def _cells(row: dict[str, Any], time: str) -> tuple[str, ...]:
    sender = row["player"] or row["sender"]
    where = row["ledger"] if row["seq"] else ""
    return time, sender, excerpt(row["text"], 1000), row["outcome"], worded(row["detail"]), where
