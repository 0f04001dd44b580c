"""Keep two versions of one edited message from both counting.

An edit of a move simply replaces the move. But "give Boris 2" edited to "give Cleo 2" replaces
nothing, and Ada would pay them both. So would an edit of terms that have been paid, or of an
action that has been played.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import TYPE_CHECKING

from dealer.engine.admission.message_kinds import is_an_action
from dealer.engine.facts import renamed
from dealer.engine.history import History
from dealer.engine.signatures import drafts
from dealer.engine.step import Step
from dealer.engine.transfer_terms import Terms, payments_in_words
from dealer.engine.waiting_orders import waiting_orders
from dealer.errors import Refusal
from dealer.ledger.entries import (
    Entry,
    FromPlayer,
    Queued,
    Signed,
    Submitted,
    Taken,
    Transferred,
    same_payments,
)
from dealer.ledger.identity import (
    ROUGH_TIME,
    LoggedMessage,
    has_own_id,
    is_an_edits_id,
    logged_messages,
    unedited_ids,
)
from dealer.parsing.names import Seat
from dealer.parsing.times import time_in_discord_id
from dealer.store.ledger_store import LedgerStore

if TYPE_CHECKING:
    from dealer.seasons.links import SeasonLedgers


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
    if not (unedited_ids([source or ""]) or history.has_edits):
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


def version_in_another_ledger(
    ledgers: "SeasonLedgers",
    own: LedgerStore,
    member: Seat,
    source: str | None,
    sent: datetime,
    first_sent: datetime | None = None,
) -> tuple[LedgerStore, int] | None:
    """Return a ledger of the season, and its entry that counts and may be another version."""
    for store in (each for each in ledgers.stores if each is not own):
        history = store.history
        if not (is_an_edits_id(source or "") or history.has_edits):
            continue
        seat = ledgers.seat_in(store, member)
        logged = logged_messages(history.entries, history.voided)
        for entry in (step.entry for step in history.replay.steps if seat and step.seat == seat):
            is_taken = isinstance(entry, Taken)
            if is_taken and _may_be_a_version(
                logged.get(entry.seq), source or "", sent, first_sent
            ):
                return store, entry.seq
    return None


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
            step.is_side_action
            or not replay.game.simultaneous
            or replay.occasion_of(step) < replay.occasion_number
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
    """Yield the seat's deals, actions, orders and pending move that would stand by a new entry."""
    replay = history.replay
    for step in replay.steps:
        terms = step.entry
        if isinstance(terms, Terms) and step.seat == seat and terms.payments:
            has_failed = getattr(terms, "fails", None) is not None
            if not (has_failed or replay.terms.is_overtaken(seat, terms)):
                yield terms
        elif step.is_side_action and step.seat == seat:
            yield step.entry
    for draft in drafts(replay, entry.at):
        yield from (each for each in draft.signatures if each.seat == seat)
    for order in waiting_orders(history):
        if order.seat == seat and order.for_round != getattr(entry, "for_round", replay.game.round):
            yield order
    pending = replay.pending_step(seat) if seat in replay.game.seats else None
    if pending and (
        isinstance(entry, Terms | Queued | Signed)
        or (isinstance(entry, Submitted) and is_an_action(replay, seat, entry))
    ):
        yield pending.entry


def _may_be_a_version(
    message: LoggedMessage | None, source: str, sent: datetime, first_sent: datetime | None
) -> bool:
    """Return whether two messages share an id, or one has none and may be the other unedited."""
    if message is None or source in message.sources:
        return False
    if not has_own_id([source] if source else ()):
        first = _first_sent(message.sources)
        return first is not None and abs(sent - first) < ROUGH_TIME
    first_sent = first_sent or _first_sent([source])
    if has_own_id(message.sources) or first_sent is None:
        return bool(unedited_ids(message.sources) & unedited_ids([source]))
    if message.is_undated:
        return first_sent <= message.at <= sent
    return abs(message.at - first_sent) < ROUGH_TIME


def _first_sent(sources: Iterable[str]) -> datetime | None:
    """Return when a message was sent before its edit, or None if no source is an edit's id."""
    edits = (re.fullmatch(r"discord:([0-9]{1,20}):.+", each) for each in sources)
    return next((time_in_discord_id(found[1]) for found in edits if found), None)
