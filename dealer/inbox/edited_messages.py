"""Keep two versions of one edited message from both counting.

An edit of a move simply replaces the move. But "give Boris 2" edited to "give Cleo 2" replaces
nothing, and Ada would pay them both. So would an edit of terms that have been paid.
"""

from collections.abc import Iterator
from datetime import datetime

from dealer.engine.facts import renamed
from dealer.engine.history import History
from dealer.engine.signatures import drafts
from dealer.engine.step import Step
from dealer.engine.transfer_terms import Terms, payments_in_words
from dealer.engine.waiting_orders import waiting_orders
from dealer.errors import Refusal
from dealer.ledger.entries import Entry, FromPlayer, Queued, Signed, Transferred, same_payments
from dealer.ledger.identity import (
    ROUGH_TIME,
    LoggedMessage,
    has_own_id,
    logged_messages,
    unedited_ids,
)
from dealer.parsing.names import Seat


def refuse_if_both_versions_count(
    history: History,
    seat: Seat,
    entry: FromPlayer,
    source: str | None,
    first_sent: datetime | None = None,
) -> None:
    """Refuse a message if another version of it is in the ledger, and would go on counting.

    `source` is its id. If it was edited, `first_sent` is its time before that.
    """
    if not unedited_ids([source or ""]):
        return
    replay = history.replay
    book = replay.terms.after(seat, entry) if isinstance(entry, Terms) else replay.terms
    rivals = list(_rivals(history, seat, entry))
    logged = logged_messages(history.entries, history.voided) if rivals else {}
    for other in rivals:
        if not _may_be_a_version(logged.get(other.seq), source or "", entry.at, first_sent):
            continue
        was_waiting = any(each is other for each in replay.terms.waiting.values())
        if not was_waiting or any(each is other for each in book.waiting.values()):
            raise Refusal(
                f"It and entry {other.seq} may be one message, before and after an edit, and both "
                "would count. If only this should, void that entry first."
            )


def other_version(history: History, source: str | None) -> int | None:
    """Return an entry that counts, and has the message with this id before or after an edit."""
    is_new = source not in history.sources
    return next((step.entry.seq for step in _steps_of(history, source) if is_new), None)


def move_of_another_occasion(history: History, source: str | None, edited: datetime) -> int | None:
    """Return the entry of the move that an edit changes, if that was for another round or lot.

    Where a message counted is surer than when it was first sent, since that is by another clock.
    """
    replay = history.replay
    moves = (step for step in _steps_of(history, source) if step.move)
    others = (step for step in moves if replay.occasion_of(step) != replay.occasion_at(edited))
    return next((step.entry.seq for step in others), None)


def what_still_stands(history: History, source: str, edited: datetime) -> str:
    """Return, for its sender, what a message still does though its edit has not been taken."""
    said = (_still_standing(history, step, edited) for step in _steps_of(history, source))
    return " ".join(dict.fromkeys(filter(None, said)))


def _still_standing(history: History, step: Step, edited: datetime) -> str:
    """Return a sentence on what one version of a message did, unless that has been undone."""
    replay = history.replay
    entry = step.entry
    if step.seat is None:
        return ""
    if step.move:
        is_played = (
            not replay.game.simultaneous or replay.occasion_of(step) < replay.occasion_number
        )
        move = renamed(step.move, replay.roster.holders)
        is_standing = is_played or replay.pending_step(step.seat) is step
        return f"Your move still stands: {move}." if is_standing else ""
    if isinstance(entry, Terms) and entry.payments:
        terms = payments_in_words(entry.payments, replay.roster.name, replay.game.unit_of)
        if any(each is entry for each in replay.terms.waiting.values()):
            return "" if entry.has_lapsed(edited) else f"Your terms still stand: {terms}."
        is_paid = any(
            isinstance(paid := each.entry, Transferred)
            and same_payments(paid.payments, entry.payments)
            for each in replay.steps
            if each.entry.seq >= entry.seq
        )
        return f"The transfer has been paid, and stays paid: {terms}." if is_paid else ""
    if any(order.seq == entry.seq for order in waiting_orders(history)):
        return "Your order in advance still stands, as you first sent it."
    is_signed = any(each is entry for draft in drafts(replay, edited) for each in draft.signatures)
    return "Your contract still stands, as you first sent it." if is_signed else ""


def _steps_of(history: History, source: str | None) -> Iterator[Step]:
    """Yield the steps that have any version of a message, or that settle one."""
    versions = set(history.versions_of(source or ""))
    for step in history.replay.steps if versions else ():
        if versions & {step.entry.seq, getattr(step.entry, "settles", None)}:
            yield step


def _rivals(history: History, seat: Seat, entry: FromPlayer) -> Iterator[Entry]:
    """Yield the seat's deals, orders and pending move, unless the new entry takes their place."""
    replay = history.replay
    for step in replay.steps:
        terms = step.entry
        if isinstance(terms, Terms) and step.seat == seat and terms.payments:
            has_failed = getattr(terms, "fails", None) is not None
            if not (has_failed or replay.terms.is_overtaken(seat, terms)):
                yield terms
    for draft in drafts(replay, entry.at):
        yield from (each for each in draft.signatures if each.seat == seat)
    for order in waiting_orders(history):
        if order.seat == seat and order.for_round != getattr(entry, "for_round", replay.game.round):
            yield order
    is_seated = isinstance(entry, Terms | Queued | Signed) and seat in replay.game.seats
    if is_seated and (pending := replay.pending_step(seat)):
        yield pending.entry


def _may_be_a_version(
    message: LoggedMessage | None, source: str, sent: datetime, first_sent: datetime | None
) -> bool:
    """Return whether a message has the same id, or has none and may be from before the edit."""
    if message is None or source in message.sources:
        return False
    if has_own_id(message.sources) or first_sent is None:
        return bool(unedited_ids(message.sources) & unedited_ids([source]))
    if message.is_undated:
        return first_sent <= message.at <= sent
    return abs(message.at - first_sent) < ROUGH_TIME
