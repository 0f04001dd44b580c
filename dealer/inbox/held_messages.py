"""Build the `held` entry for a message that can't be logged, and suggest what it means."""

import re
from contextlib import suppress
from dataclasses import fields, replace
from datetime import datetime
from typing import Literal

from dealer.engine.admission.action_order import replay_for_reading
from dealer.engine.admission.advance_orders import (
    as_order,
    check_round,
    reading_of,
    round_ordered_for,
)
from dealer.engine.admission.checks import sender
from dealer.engine.admission.corrections import place_for
from dealer.engine.admission.message_kinds import is_about_a_transfer
from dealer.engine.admission.move_reader import (
    depends_on_play,
    is_sum_in_doubt,
    likely_meaning,
    read_move,
    suggestion_of,
)
from dealer.engine.admission.transfers import admit_transfer, read_transfer, reason_to_store
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.transfer_terms import payments_in_words
from dealer.errors import Chat, Late, NotAskedYet, Refusal
from dealer.inbox.cancellations import may_cancel_an_order, may_cancel_terms
from dealer.inbox.classify import classify_message, is_bound_to_its_round
from dealer.inbox.message_splitter import BETWEEN_PARTS, suggest_parts
from dealer.inbox.waiting_deals import deals_awaiting, is_a_deal_held
from dealer.ledger.entries import Held, Proposed, Queued, Submitted, Transferred
from dealer.ledger.fields import Json
from dealer.parsing.names import Seat
from dealer.parsing.times import show_span, show_to_players
from dealer.parsing.zones import read_zone
from dealer.reader import common_requests, intentions
from dealer.reader.contracts import afterthoughts_in, has_a_contract_further_on, is_about_a_contract
from dealer.reader.questions import (
    is_an_open_question,
    is_only_a_question,
    is_only_pleasantries,
    is_worded_as_a_question,
    sentences_of,
)
from dealer.store.ledger_store import LedgerStore


def as_held_entry(store: LedgerStore, message: Submitted, why: str) -> Held:
    """Return the entry that holds a message for review.

    It carries the likely meaning, if the words have one, whatever else is wrong with the message.
    """
    replay = store.history.replay
    own = {field.name for field in fields(Held)}
    as_sent = {name: value for name, value in message.as_sent().items() if name in own}
    held = Held(**as_sent, why=why)
    held.untimely = replay.missed_deadline(held.at) is not None
    if replay.game.over:
        return replace(held, chat=is_only_a_question(held.text))
    seat = sender(replay, held.player)
    held = _as_an_answer_to_a_deal(store, seat, _as_one_thing(store, seat, held, message))
    is_more = held.transfer or held.for_round or held.unplaced
    if is_more and _takes_back_a_move_too(held.text):  # So it may change this round as well.
        about_a_deal: Literal["perhaps"] | None = "perhaps" if held.transfer else None
        return replace(held, chat=False, transfer=about_a_deal, for_round=None, suggestion=None)
    if held.chat and _may_disown_a_move(replay, seat, held):
        held.chat = False
    if held.chat or _is_out_of_turn(replay, held):
        return held
    if not held.for_round and is_sum_in_doubt(replay, seat, message):
        return replace(held, suggestion=None)
    is_past = replay.occasion_at(held.at) != replay.occasion_number and not held.for_round
    if is_past and depends_on_play(replay, seat, held.text):
        then = _replay_when(store.history, held.at)
        return replace(held, suggestion=likely_meaning(then, seat, held.text))
    parts = suggest_parts(store, seat, held.text, held.at)
    if parts and (BETWEEN_PARTS in parts["text"] or not (held.suggestion or held.for_round)):
        held.suggestion = parts
        held.transfer = "perhaps" if held.transfer and parts["move"] else held.transfer
    return held


def _may_disown_a_move(replay: Replay, seat: Seat, held: Held) -> bool:
    """Return whether a remark is like "that last PM was meant for Cleo", and a move waits."""
    has_moved = seat in replay.game.seats and replay.pending_step(seat) is not None
    return has_moved and not held.question and intentions.disowns_a_message(held.text)


def _takes_back_a_move_too(text: str) -> bool:
    """Return whether one sentence of a text, but not the whole, is like "cancel my bet"."""
    is_withdrawal = common_requests.is_withdrawal
    return any(map(is_withdrawal, sentences_of(text))) and not is_withdrawal(text)


def _as_an_answer_to_a_deal(store: LedgerStore, seat: Seat, held: Held) -> Held:
    """Return a message such as "count me in" as no chat, if a deal may await its sender."""
    is_open = held.chat or (intentions.is_bare_assent(held.text) and not held.suggestion)
    if not is_open or held.is_only_a_question:
        return held
    may_await = intentions.is_bare_assent(held.text) and is_a_deal_held(store, seat, held.at)
    if not (may_await or any(deals_awaiting(store.history, seat, held.at))):
        return held
    if held.chat:
        return replace(held, chat=False, transfer="surely", why="It may be the answer to a deal.")
    return replace(held, transfer=held.transfer or "perhaps")


def _is_out_of_turn(replay: Replay, held: Held) -> bool:
    """Return whether a message is from an earlier turn, where it may mean something else."""
    return not replay.game.simultaneous and replay.occasion_at(held.at) != replay.occasion_number


def _as_one_thing(store: LedgerStore, seat: Seat, held: Held, message: Submitted) -> Held:
    """Return a held message with what it seems to be, and its likely meaning if it is just that."""
    replay = store.history.replay
    if is_about_a_contract(held.text):
        held.transfer = "perhaps" if afterthoughts_in(held.text) else "surely"
        return replace(held, question=False, untimely=False)
    if has_a_contract_further_on(held.text):
        return replace(held, transfer="perhaps")
    held.unplaced = _is_for_a_later_round(replay, held.text)
    held.transfer = is_about_a_transfer(replay, seat, held.text)
    if _names_no_move(replay, held.text):
        held = replace(held, chat=True, transfer=None, unplaced=False)
    names_a_deal = held.transfer
    if not held.transfer and may_cancel_terms(store, seat, held):
        held = replace(held, chat=False, transfer="perhaps")
    if may_cancel_an_order(store.history, seat, held):
        return replace(held, chat=False, unplaced=True)
    if held.chat:
        return held
    if replay.opening.is_season:
        return _with_likely_terms(replay, seat, held, message)
    if not held.transfer and (number := round_ordered_for(replay, message)):
        return _with_likely_order(replay, held, as_order(message, number))
    if _is_out_of_turn(replay, held) or (names_a_deal and replay.opening.season):
        return held
    replay = replay_for_reading(replay, seat, held.text, held.at)
    try:
        move = read_move(replay, seat, held.text)
    except Refusal as refusal:
        held.suggestion = None if held.transfer == "surely" else refusal.suggestion
        is_chat = isinstance(refusal, Chat) or _asks_with_no_move(held.text, refusal)
        held.chat = (is_chat or is_only_pleasantries(held.text)) and not held.transfer
        held.unplaced |= isinstance(refusal, NotAskedYet)
    else:
        with suppress(Refusal):
            held.suggestion = suggestion_of(replay, seat, move)
    return held


def _names_no_move(replay: Replay, text: str) -> bool:
    """Return whether a text is only a question, and has nothing of which a move could be made."""
    game = replay.game
    if game.takes_any_text() or not is_only_a_question(text) or re.search(r"\d", text):
        return False
    return not game.has_rounds or is_an_open_question(text)


def _asks_with_no_move(text: str, refusal: Refusal) -> bool:
    """Return whether a text that was refused is worded as a question, with no number or guess."""
    return is_worded_as_a_question(text) and not (refusal.suggestion or re.search(r"\d", text))


def _with_likely_terms(replay: Replay, seat: Seat, held: Held, message: Submitted) -> Held:
    """Return a message that a season holds, with the terms that it may mean."""
    try:
        if (terms := read_transfer(replay, seat, message)) and terms.payments:
            admit_transfer(replay, seat, Proposed(**terms.as_sent(), payments=terms.payments))
            plain = payments_in_words(terms.payments, replay.roster.name, replay.game.unit_of)
            held.suggestion = {"text": plain, "move": None}
    except Refusal as refusal:
        held.suggestion = refusal.suggestion
        held.chat = isinstance(refusal, Chat) and not held.transfer
    return held


def _with_likely_order(replay: Replay, held: Held, order: Queued) -> Held:
    """Return a held order in advance, with its likely meaning. No deadline has passed for it."""
    order.seat = str(sender(replay, held.player))
    held.untimely = False
    held.for_round = order.for_round
    try:
        check_round(replay, order)
        reading = reading_of(replay, order)
    except Refusal as refusal:
        held.suggestion = refusal.suggestion
    else:
        held.suggestion = likely_meaning(replay, Seat(order.seat), reading) if reading else None
    return held


def suggestion_for(history: History, held: Held) -> Json | None:
    """Return a held message's likely meaning, as things stand now.

    "Change Boris to 8m" builds on its sender's list, which may have changed since it was held.
    """
    seat = Seat(held.seat or held.player)
    has_changed = any(each.seq > held.seq for each in history.revisions) or any(
        step.entry.seq > held.seq and step.seat == seat and step.move is not None
        for step in history.replay.steps
    )
    if held.suggestion is None or not has_changed:
        return held.suggestion
    replay = _replay_when(history, held.at)
    if depends_on_play(replay, seat, held.text):
        return likely_meaning(replay, seat, held.text)
    return held.suggestion


def _replay_when(history: History, sent: datetime) -> Replay:
    """Return the game as it stands for a message that was sent at this time."""
    replay = history.replay
    if replay.occasion_at(sent) == replay.occasion_number:
        return replay
    return replay.before(place_for(replay, sent).entry.seq)


def _is_for_a_later_round(replay: Replay, text: str) -> bool:
    with suppress(Refusal):
        named = common_requests.rounds_named(text, replay.roster.mentions.spellings)
        is_later = bool(named) and min(named) > replay.game.round
        return is_later or common_requests.is_headed_for_another_round(text)
    return False


def reason_for_the_sender(store: LedgerStore, held: Held) -> str:
    """Return why a held message does not count, as far as its own words and time explain it.

    The reason that it was held with is for the dealer, and may name accounts or other entries.
    """
    replay = store.history.replay
    message = Submitted(at=held.at, player=replay.roster.name(Seat(held.seat)), text=held.text)
    untimely = replay.missed_deadline(held.at) or replay.clock.objection_to_new(held.at)
    if untimely and is_bound_to_its_round(replay, message):
        return _for_its_sender(replay, held, untimely)
    try:
        seat = sender(replay, message.player)
        entry = classify_message(store, message, round_ordered_for(replay, message))
        if isinstance(entry, Proposed | Transferred):
            admit_transfer(replay, seat, Proposed(**entry.as_sent(), payments=entry.payments))
        elif isinstance(entry, Submitted) and not replay.game.over:
            then = replay_for_reading(replay, seat, held.text, held.at)
            return _objection_of_the_rules(then, seat, held.text)
    except Refusal as refusal:
        return reason_to_store(refusal)
    return ""


def _objection_of_the_rules(replay: Replay, seat: Seat, text: str) -> str:
    try:
        replay.match.admit_move(seat, read_move(replay, seat, text))
    except Refusal as refusal:
        return replay.roster.with_present_names(reason_to_store(refusal))
    return ""


def _for_its_sender(replay: Replay, held: Held, untimely: Refusal) -> str:
    """Return by how much a message was late, with the deadline as its sender would read it."""
    if not isinstance(untimely, Late):
        return untimely.cause
    own_zone = replay.roster.zones.get(Seat(held.seat))
    zone = read_zone(own_zone) if own_zone else replay.clock.zone
    deadline = show_to_players(untimely.deadline, zone)
    return f"It came {show_span(held.at - untimely.deadline)} after the deadline of {deadline}."
