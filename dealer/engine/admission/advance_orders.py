"""The admission of an order in advance: which round it is for, and how it reads so far."""

from contextlib import suppress
from datetime import datetime
from itertools import takewhile

from dealer import remedies
from dealer.engine.admission.move_reader import (
    as_suggestion,
    has_a_round_in_it,
    moves_by_round,
    objection_to,
    read_move,
)
from dealer.engine.facts import renamed
from dealer.engine.replay import Replay
from dealer.engine.waiting_orders import first_turn
from dealer.errors import Chat, Refusal, Repeated, Unsure
from dealer.ledger.entries import Queued, Resolved, Submitted
from dealer.parsing.names import Seat
from dealer.reader.common_requests import names_an_open_sum
from dealer.reader.later_rounds import (
    cancels_an_order,
    is_for_several_rounds,
    later_round_in,
    parts_by_round,
)
from dealer.reader.questions import is_only_a_question


def round_ordered_for(replay: Replay, message: Submitted) -> int | None:
    """Return the round that a message says it is for, if that had not opened when it was sent.

    A round that the dealer's meaning names counts before any that the player's words do.
    """
    names = replay.roster.mentions.spellings
    present = replay.round_at(message.at)
    is_in_the_meaning = message.meaning and parts_by_round(message.meaning, present, names)
    text = (is_in_the_meaning and message.meaning) or message.text
    if not replay.game.has_rounds or replay.game.over or is_only_a_question(text):
        return None
    if replay.game.takes_any_text() and is_for_several_rounds(text, present, names):
        return None
    number = later_round_in(text, present, names)
    if not number or replay.game.takes_any_text() or cancels_an_order(text):
        return number
    with suppress(Refusal):
        seat = replay.roster.find(message.player)
        if _may_have_a_move_for(replay, seat, text, present):
            return None
        if has_a_round_in_it(replay, str(read_move(replay, seat, text, in_advance=True))):
            return None
    return number


def _may_have_a_move_for(replay: Replay, seat: Seat, text: str, present: int) -> bool:
    """Return whether a message for a later round may also have a move for the present one."""
    words = parts_by_round(text, present, replay.roster.mentions.spellings).get(present)
    if not words or isinstance(objection_to(replay, seat, words), Chat):
        return False
    is_clear = objection_to(replay, seat, text) is None
    return not is_clear or present in moves_by_round(replay, seat, text, present)


def as_order(message: Submitted, number: int) -> Queued:
    """Return the entry that keeps a message for a later round."""
    cancels = cancels_an_order(message.meaning or message.text)
    return Queued(**message.as_sent(), for_round=number, meaning=message.meaning, cancels=cancels)


def check_round(replay: Replay, order: Queued) -> None:
    """Refuse an order for a round that is over, or that the game will not reach."""
    game = replay.match
    if order.for_round < game.round:
        raise Refusal(f"That is for round {order.for_round}, which is over.", remedies.INSERT)
    if not order.cancels and first_turn(replay, Seat(order.seat), order.for_round):
        cause = f"That is for their first move of round {order.for_round}, and play is past that."
        raise Refusal(cause, remedies.INSERT)
    if (last := game.fixed_round_limit()) and order.for_round > last:
        raise Refusal(f"That is for round {order.for_round}, but round {last} is the last.")
    game.refuse_if_out(Seat(order.seat))
    refuse_if_from_a_leaver(replay, Seat(order.seat), order.at)
    earlier = replay.orders.get((Seat(order.seat), order.for_round))
    if earlier and earlier.undated and earlier.at > order.at and not order.anyway:
        raise Refusal(
            f"Entry {earlier.seq} is an order with no time, and would count in place of this. "
            "Void it if it was not sent later, or else dismiss this."
        )
    if order.cancels and earlier is None:
        raise Refusal(f"{order.player} has no order waiting for round {order.for_round}.")
    if not order.anyway:
        refuse_to_replace_an_action(replay, order)


def refuse_to_replace_an_action(replay: Replay, order: Queued) -> None:
    """Refuse an order in place of one that was played as an action, since both would count."""
    earlier = replay.orders.get((Seat(order.seat), order.for_round))
    for step in replay.steps if earlier and earlier.at <= order.at else ():
        if step.is_side_action and replay.order_behind(step.entry) == earlier:
            raise Repeated(
                f"Their order for round {order.for_round} has been carried out, in entry "
                f"{step.entry.seq}, so another can't replace it.",
                remedies.SENT_AGAIN,
            )


def refuse_if_from_a_leaver(replay: Replay, seat: Seat, sent: datetime) -> None:
    """Refuse an order that was sent before its seat changed hands, and so has lapsed."""
    for step in replay.handovers:
        if step.seat == seat and step.entry.at > sent:
            raise Refusal(
                f"That order lapsed when the seat changed hands, in entry {step.entry.seq}."
            )


def time_to_play_late(replay: Replay, seat: Seat, order: Queued) -> datetime:
    """Return when an overlooked order would have been played, or refuse if it never would."""
    refuse_if_from_a_leaver(replay, seat, order.at)
    latest = replay.orders.get((seat, order.for_round))
    if latest and latest.at > order.at:
        raise Refusal(
            f"Entry {latest.seq} was sent later, and replaces that order or takes it back."
        )
    turn = first_turn(replay, seat, order.for_round)
    if turn is None:
        return [step for step in replay.steps if step.round < order.for_round][-1].entry.at
    if turn.move is not None:
        raise Refusal("Another move has been made in its place.")
    before = takewhile(lambda step: step is not turn, replay.steps)
    opens_a_turn = Resolved if replay.game.simultaneous else (Resolved, Submitted)
    return [step for step in before if isinstance(step.entry, opens_a_turn)][-1].entry.at


def reading_of(replay: Replay, order: Queued) -> str | None:
    """Return an order's move in plain words, or None if it can only be read in its own round.

    Whether the move is legal is not asked yet, since that may change before then.
    """
    seat = Seat(order.seat)
    text = order.meaning or order.text
    is_fixed = not names_an_open_sum(text)  # "All in" is what they will have then.
    try:
        move = read_move(replay, seat, text, in_advance=True)
    except Refusal as refusal:
        if isinstance(refusal, Unsure) and is_fixed:
            with suppress(Refusal):
                refusal.suggestion = as_suggestion(replay, replay.match.read(seat, refusal.plain))
        if isinstance(refusal, Unsure | Chat) or (_asks_the_same(replay) and not order.anyway):
            raise
        return None
    is_known = is_fixed and _asks_the_same(replay)
    return str(renamed(move, replay.roster.holders)) if is_known else None


def _asks_the_same(replay: Replay) -> bool:
    """Return whether play is as it will be when a round opens, so that a text reads the same."""
    game = replay.game
    has_had_a_phase = replay.occasion_number and (
        replay.steps_of_occasion(replay.occasion_number - 1)[-1].round == game.round
    )
    return game.simultaneous and not has_had_a_phase
