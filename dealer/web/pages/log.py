"""The Log page: the entries, and the corrections that are about no one entry."""

from typing import Any

from dealer.api.verification import verification_in_words
from dealer.errors import DealerError
from dealer.web import move_forms
from dealer.web.folder import OpenLedger
from dealer.web.form_state import Problem
from dealer.web.forms import Form
from dealer.web.ledger_summary import summarise
from dealer.web.outcomes import Done, logged
from dealer.web.page import TemplateValues, game_page

page = game_page("log")

_ROWS = 50


@page.shows
def show(ledger: OpenLedger, form: Form) -> TemplateValues:
    """Return one screen of the entries that match the search."""
    rows: list[dict[str, Any]] = []
    problem = None
    try:
        rows = ledger.dealer.search_log(
            form.text("words"),
            player=form.optional("whose"),
            kind=form.optional("kind"),
            before=form.number("before"),
            most=_ROWS + 1,
        )
    except DealerError as error:
        problem = Problem.of(error, "words")
    summary = summarise(ledger)
    return {
        "summary": summary,
        "rows": rows[:_ROWS],
        "has_more": len(rows) > _ROWS,
        "names": ledger.dealer.players() if summary.now else [],
        "kinds": ledger.dealer.kinds_logged(),
        "problem": problem,
    }


@page.does("insert", field="text", preview=("If it is added", "Add it"))
def insert(ledger: OpenLedger, form: Form) -> Done:
    """Add a message that was overlooked, at the time when it was sent."""
    player = form.required("player", "Choose who sent it.")
    text = form.required("text", "Paste the message.")
    outcome = ledger.dealer.insert(
        player,
        text,
        form.time("at", ledger.dealer) or form.required("at", "Say when it was sent."),
        form.text("reason"),
        meaning=form.optional("meaning"),
        anyway=form.flag("anyway"),
        void_later=form.flag("void_later"),
    )
    return logged(ledger.dealer, outcome, f"{player}'s message is added where it belongs.")


@page.does("undo", preview=("If the last entry is undone", "Undo it"))
def undo(ledger: OpenLedger, form: Form) -> Done:
    """Undo the last entry."""
    return move_forms.undone(ledger, ledger.dealer.undo(anyway=form.flag("anyway")))


# While its results differ, a ledger takes this write and no other.
@page.does(
    "accept", preview=("If today's results are accepted", "Accept them"), in_transaction=False
)
def accept(ledger: OpenLedger, form: Form) -> Done:
    """Accept today's results, where they differ from those that were posted."""
    outcome = ledger.dealer.accept(form.text("reason"))
    return logged(ledger.dealer, outcome, "Today's results are accepted.")


@page.does("verify", in_transaction=False)
def verify(ledger: OpenLedger, form: Form) -> Done:
    """Check the chain and replay every result."""
    return Done(" ".join(verification_in_words(ledger.dealer.verify(), ledger.name)))
