"""Give a page the forms for all that waits for the host: held messages, questions and contracts.

They are drawn by `templates/waiting.html`. A form's `which` is an entry's number, followed by `@`
and a ledger's name if the entry is in another ledger of the season.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from dealer.api.dealer import Dealer
from dealer.api.types import Outcome
from dealer.web.folder import OpenLedger
from dealer.web.forms import Form, FormError
from dealer.web.outcomes import Done, logged
from dealer.web.page import Page

Act = Callable[[Dealer, int, Form], Outcome]


def add_review_forms(page: Page[OpenLedger]) -> None:
    """Have a page act on the forms of `waiting.html`."""
    settle = partial(_on_an_entry, _settle, "The held message is taken.")
    page.does("settle", field="meaning")(settle)
    kept = "The part that is not late is taken. The late move does not count."
    page.does("keep-in-time")(partial(_on_an_entry, _settle, kept))
    for name, button in (("settle-late", "Take it, and correct"), ("settle-into", "Take it")):
        page.does(name, field="meaning", preview=("If it is taken", button))(settle)
    for name in ("reply", "reply-to-held"):  # One message may have both forms.
        page.does(name, field="reply", refusals_are_harmless=True)(
            partial(_on_an_entry, _reply, "The answer is on the Send page.")
        )
    page.does("dismiss-chat", refusals_are_harmless=True)(_dismiss_chat)
    for name, (act, says) in _BUTTONS.items():
        page.does(name, refusals_are_harmless=True)(partial(_on_an_entry, act, says))


_BUTTONS: dict[str, tuple[Act, str]] = {
    "ask": (lambda dealer, seq, _: dealer.ask(seq), "A PM for the player is on the Send page."),
    "dismiss": (
        lambda dealer, seq, _: dealer.dismiss([seq]),
        "It is dismissed, and its words stay in the log.",
    ),
    "dismiss-question": (
        lambda dealer, seq, _: dealer.dismiss_question(seq),
        "The question is dismissed, and its words stay in the log.",
    ),
    "confirm-contract": (
        lambda dealer, seq, _: dealer.confirm_contract(seq),
        "The contract is in force. Its PMs are on the Send page.",
    ),
    "decline-contract": (
        lambda dealer, seq, _: dealer.decline_contract(seq),
        "The contract is refused. Its PMs are on the Send page.",
    ),
}


def _on_an_entry(act: Act, says: str, ledger: OpenLedger, form: Form) -> Done:
    """Act on the entry that a form names, in the ledger that has it."""
    number, _, name = form.text("which").partition("@")
    if not (number.isascii() and number.isdigit() and len(number) < 10):
        raise FormError("That names no entry.")
    with ledger.dealer.beside(name or ledger.dealer.path.stem) as there:
        outcome = act(there, int(number), form)
    elsewhere = outcome.ledger or (there.path if name else None)
    return logged(ledger.dealer, replace(outcome, ledger=elsewhere), says)


def _settle(dealer: Dealer, seq: int, form: Form) -> Outcome:
    into = form.optional("into")
    if not into:  # Once its match is known, it may need no meaning.
        form.required("meaning", "Say what it means, as the player should have typed it.")
    return dealer.settle(
        seq,
        form.optional("meaning"),
        sent=form.time("at", dealer),
        anyway=form.flag("anyway"),
        void_later=form.flag("void_later"),
        round=form.number("round") if form.text("round") else None,
        into=into,
    )


def _reply(dealer: Dealer, seq: int, form: Form) -> Outcome:
    text = form.required("reply", "Write your answer.")
    return dealer.reply(seq, text, public=form.flag("public"))


def _dismiss_chat(ledger: OpenLedger, form: Form) -> Done:
    return logged(ledger.dealer, ledger.dealer.dismiss_chat(), "The chat is dismissed.")
