"""Refuse terms for a transfer that would undo a payment, or whose effect is not sure."""

from collections.abc import Iterator
from dataclasses import replace

from dealer import remedies
from dealer.engine.admission.action_order import (
    actions_since,
    entry_that_must_follow,
    move_with_another_sum,
)
from dealer.engine.admission.transfers import could_be_paid
from dealer.engine.changed_holdings import holdings_changed_by
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.transfer_terms import Terms, TermsBook, parties_to
from dealer.errors import InDoubt, Refusal
from dealer.inbox.cancellations import held_against, is_held_elsewhere, is_replaced_in_a_match
from dealer.ledger.entries import Entry, Transferred
from dealer.ledger.identity import logged_messages
from dealer.parsing.names import Seat
from dealer.store.ledger_store import LedgerStore


def refuse_if_in_doubt(store: LedgerStore, seat: Seat, terms: Terms) -> None:
    """Refuse a player's new terms unless it is sure what they come to."""
    history = store.history
    refuse_if_out_of_place(history, seat, terms)
    agreement = history.replay.terms.agreement_made_by(seat, terms)
    if agreement is None or terms.anyway or not terms.text:
        return
    # The bot shows these to the sender, so they say nothing of the other side.
    cause = "These terms must wait until an earlier held message has been reviewed"
    if held_against(history, agreement):
        raise InDoubt(f"{cause}.", remedies.REVIEW, remedies.KEEP)
    if is_held_elsewhere(store, agreement):
        where = "a match of this season" if history.opening.is_season else "the season"
        raise InDoubt(f"{cause} in {where}.", remedies.KEEP)
    if is_replaced_in_a_match(store, agreement):
        cause = "These terms may have been replaced by later ones between the same two players."
        raise InDoubt(cause, remedies.ACCEPT_ANYWAY, remedies.KEEP)


def refuse_if_out_of_place(history: History, seat: Seat, terms: Terms) -> None:
    """Refuse overlooked terms that would have stopped a payment, or whose place in time matters."""
    if not terms.text:
        return
    for undone in history.replay.terms.payments_undone_by(seat, terms):
        if undone is not terms and isinstance(undone, Transferred):
            raise Refusal(
                f"It was sent before the transfer in entry {undone.seq}, and would have stopped "
                "it. Void that entry, log this, and then log that message again."
            )
    if not terms.anyway and (paste := _paste_that_may_be_earlier(history, seat, terms)):
        cause = (
            f"Entry {paste.seq} has no time, and it matters whether that was sent before this. "
            "Log that message again with its time, and then this."
        )
        raise InDoubt(cause, remedies.KEEP)
    if not isinstance(terms, Transferred) or terms.anyway or terms.settles:
        return
    if later := _entry_that_it_depends_on(history.replay, terms):
        cause = (
            f"That was agreed before entry {later.seq}, and the order may matter. To play the two "
            "as they were sent, void that entry, do this, and then log it again."
        )
        raise InDoubt(cause, remedies.ACCEPT_ANYWAY, remedies.KEEP)


def _entry_that_it_depends_on(replay: Replay, transfer: Transferred) -> Entry | None:
    """Return a later entry that an overlooked transfer would have changed, or could not precede."""
    givers = {(each.giver, each.holding) for each in transfer.payments}
    since = (step.entry for step in replay.steps if step.entry.at > transfer.at)
    change = next((each for each in since if givers & holdings_changed_by(each).keys()), None)
    if change and not could_be_paid(replay.before(change.seq), transfer):
        return change
    has_actions = any(step.is_side_action for step in actions_since(replay, transfer.at))
    action = entry_that_must_follow(replay, transfer) if has_actions else None
    return action or move_with_another_sum(replay, transfer)


def _paste_that_may_be_earlier(history: History, seat: Seat, terms: Terms) -> Terms | None:
    """Return a message with no time, if these terms would come to something else after it.

    A paste counts from when it was logged, but it may have been sent at any time before that.
    """
    book = history.replay.terms
    for paste in _later_pastes(history, seat, terms):
        at_own_time = book.after(seat, terms)
        if _result(at_own_time) != _result(book.after(seat, replace(terms, at=paste.at))):
            return paste
    return None


def _later_pastes(history: History, seat: Seat, terms: Terms) -> Iterator[Terms]:
    """Yield the terms with no time of their own that were logged after these were sent."""
    played = (step.entry for step in history.replay.steps)
    later = [each for each in played if isinstance(each, Terms) and each.at > terms.at]
    logged = logged_messages(history.entries, history.voided) if later else {}
    for each in later:
        is_involved = seat in parties_to(each.payments) or not each.payments
        if is_involved and each.seq in logged and logged[each.seq].is_undated:
            yield each


def _result(book: TermsBook) -> object:
    """Return what a book comes to, without regard to which messages led there."""
    waiting = {pair: sorted(map(str, terms.payments)) for pair, terms in book.waiting.items()}
    return waiting, len(book.unpaid), len(book.unfounded)
