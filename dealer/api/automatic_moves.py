"""Make the moves that nobody has to type: orders in advance, a co-host's, and strategies'."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from dealer.engine.admission.advance_orders import time_to_play_late
from dealer.engine.admission.corrections import BreaksLaterEntries, as_insertion
from dealer.engine.admission.move_reader import read_move
from dealer.engine.admission.transfers import reason_to_store
from dealer.engine.effective_entries import first_changed
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.engine.waiting_orders import (
    has_moved,
    is_overdue,
    overlooked_orders,
    settled_for_good,
    waiting_orders,
)
from dealer.errors import Paused, Refusal, Repeated
from dealer.inbox.repeated_actions import refuse_if_action_was_played
from dealer.ledger.entries import (
    Amended,
    Correction,
    Declined,
    Entry,
    Merged,
    Queued,
    Submitted,
    Voided,
    Withdrawn,
)
from dealer.parsing.names import Seat
from dealer.parsing.times import now
from dealer.reader.later_rounds import without_heading, without_next_round
from dealer.store.ledger_store import LedgerStore
from dealer.store.strategy_seats import play_bots

_RETRIED = "A correction has made that order legal."


def play_on(store: LedgerStore, at: datetime) -> list[Step]:
    """Play each order that is due and each strategy that is awaited, until neither is left."""
    steps = [*play_orders(store), *play_bots(store, at)]
    while steps and (orders := list(play_orders(store))):
        steps += [*orders, *play_bots(store, at)]
    return steps


def play_orders(store: LedgerStore) -> Iterator[Step]:
    """Play or decline each order in advance whose time has come, in the order sent."""
    tried: set[int] = set()
    while order := next((each for each in _due(store) if each.seq not in tried), None):
        tried.add(order.seq)
        if step := _play_or_decline(store, order):
            yield step


def play_revived_orders(store: LedgerStore) -> Iterator[Step]:
    """Play, in its own closed round, each order that a correction has brought back."""
    for order in overlooked_orders(store.history):
        if step := _play_or_decline(store, order):
            yield step


def play_merged_moves(store: LedgerStore, correction: Correction) -> Iterator[Step]:
    """Play each move that a merge left out as harmless, once a correction reaches its round."""
    history = store.history
    first = first_changed(history.entries, correction)
    for record in _left_out_moves(history) if first else ():
        replay = history.replay
        occasion = replay.occasion_at(record.at)
        move = Submitted(
            at=record.at,
            player=replay.roster.name(replay.roster.mentions.find(str(record.player))),
            text=str(record.reading),
            anyway=True,
            settles=record.seq,
        )
        try:
            if occasion == replay.occasion_number:
                yield store.add(move)
            elif replay.steps_of_occasion(occasion)[-1].entry.seq >= (first or 0):
                yield store.add(as_insertion(replay, move, "It may matter now.", correction.at))
        except Refusal as refusal:
            cause = f"The move in entry {record.seq} may matter now, and can't be played."
            raise Refusal(f"{cause} {refusal.cause} To go without it, void that entry.") from None


def _left_out_moves(history: History) -> list[Merged]:
    """Return the records of the co-host's moves that still stand, and have not been played."""
    standing = [each for each in history.entries if each.seq not in history.voided]
    records = [each for each in standing if isinstance(each, Merged)]
    done = settled_for_good(history) if records else set()
    withdrawn = {each.player: each.seq for each in records if each.was == Withdrawn.event}
    return [
        each
        for each in records
        if each.reading and each.seq not in done and withdrawn.get(each.player, 0) < each.seq
    ]


def is_a_merged_move(history: History, entry: Entry) -> bool:
    """Return whether `play_merged_moves` logged an entry, and not a person."""
    settles = getattr(entry, "settles", None)
    return bool(settles and isinstance(history.entry(settles), Merged))


def retry_declined_orders(store: LedgerStore, correction: Correction) -> Iterator[Step]:
    """Void the refusal of each order that a correction has made legal, so that it waits again."""
    history = store.history
    first = first_changed(history.entries, correction)
    for step in list(history.replay.steps) if first else ():
        order = history.replay.order_behind(step.entry)
        is_in_question = isinstance(step.entry, Declined) and step.entry.seq >= (first or 0)
        if order and is_in_question and _would_be_played(history, order, step.entry.seq):
            yield store.add(Voided(at=correction.at, entry=step.entry.seq, reason=_RETRIED))


def is_a_retry(entry: Entry) -> bool:
    """Return whether `retry_declined_orders` logged an entry, and not a person."""
    return isinstance(entry, Voided) and entry.reason == _RETRIED


def _would_be_played(history: History, order: Queued, declined: int) -> bool:
    """Return whether an order is legal where it was declined, and its sender sent no other move."""
    seat = Seat(order.seat)
    if has_moved(history, seat, order.for_round):
        return False
    then = history.replay.before(declined)
    if then.game.round < order.for_round:
        return not _is_past_the_end(then, order)
    try:
        move = read_move(then, seat, order.reading or order.meaning or order.text)
        then.match.admit_move(seat, move)
        then.match.play(seat, move)
    except Refusal:
        return False
    return then.game.round == order.for_round


def _play_or_decline(store: LedgerStore, order: Queued) -> Step | None:
    """Log an order's move, or else why it can't be played. Return None if it has to wait."""
    replay = store.history.replay
    opened = (replay.clock.turn_opened, replay.clock.occasion_opened)
    at = max([order.at, *filter(None, opened)])
    plain = _as_amended(store.history, order) or order.reading or order.meaning
    plain = plain or without_next_round(without_heading(order.text))
    move = Submitted(
        at=at,
        ordered=order.at,
        player=order.player,
        text=order.text,
        meaning=None if plain == order.text else plain,
        settles=order.seq,
    )
    try:
        if _is_past_the_end(replay, order):
            raise Refusal(f"Round {replay.match.fixed_round_limit()} is now the last.")
        _refuse_if_taken_by_hand(store.history, order)
        if not (replay.game.over or is_overdue(replay, Seat(order.seat), order.for_round)):
            return store.add(move)
        if not replay.game.simultaneous:
            raise Refusal("Your first turn of that round has gone by.")
        late = replace(move, at=time_to_play_late(replay, Seat(order.seat), order))
        return store.add(as_insertion(replay, late, "An order in advance counts again.", now()))
    except Paused:
        return None
    except Refusal as refusal:
        is_for_others = isinstance(refusal, BreaksLaterEntries)  # It quotes their entries.
        why = "Play has gone on without it." if is_for_others else reason_to_store(refusal)
        store.warnings.append(
            f"{order.player}'s order for round {order.for_round} can't be played. "
            "The PM that tells them so waits to be sent."
        )
        return store.add(Declined(at=at, player=order.player, settles=order.seq, why=why))


def _refuse_if_taken_by_hand(history: History, order: Queued) -> None:
    """Refuse an order that a correction has brought back, if the host has played it meanwhile."""
    try:
        refuse_if_action_was_played(history, order)
    except Repeated:  # Its words are for the host, and these are for the player.
        raise Refusal("That action has been taken for you already.") from None


def _as_amended(history: History, order: Queued) -> str | None:
    """Return what the dealer amended an order to, when it was played before a round reopened."""
    amendments = (
        each
        for each in reversed(history.revisions)
        if isinstance(each, Amended) and each.seq not in history.voided
        if getattr(history.entry(each.entry), "settles", None) == order.seq
    )
    return next((each.meaning or each.text for each in amendments), None)


def _due(store: LedgerStore) -> Iterator[Queued]:
    replay = store.history.replay
    for order in waiting_orders(store.history):
        seat = Seat(order.seat)
        is_now = order.for_round == replay.game.round and _is_asked(replay, seat)
        if is_now or is_overdue(replay, seat, order.for_round) or _is_past_the_end(replay, order):
            yield order


def _is_past_the_end(replay: Replay, order: Queued) -> bool:
    """Return whether the game has been shortened, so that an order's round will never come."""
    last = replay.match.fixed_round_limit()
    return bool(last and order.for_round > max(last, replay.game.round))


def _is_asked(replay: Replay, seat: Seat) -> bool:
    """Return whether a seat is to move, or has a sealed move with which an order competes."""
    game = replay.game
    may_replace = game.simultaneous and game.pending_move(seat) is not None
    return not game.dealer_answers() and (seat in game.waiting_for() or may_replace)
