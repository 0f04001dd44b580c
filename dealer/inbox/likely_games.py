"""Whether a player's message may be meant for a game that is running, or has only just ended."""

from contextlib import suppress
from datetime import datetime, timedelta

from dealer.engine.admission.move_reader import likely_move, may_be_a_faulty_turn, objection_to
from dealer.engine.admission.transfers import payments_in
from dealer.engine.facts import EVERYONE
from dealer.engine.replay import Replay
from dealer.engine.shared_facts import Deadline
from dealer.errors import Refusal
from dealer.ledger.entries import Entry
from dealer.parsing.names import Seat
from dealer.reader.common_requests import is_withdrawal
from dealer.reader.contracts import is_about_a_contract
from dealer.reader.transfers import cancels_an_offer

_TO_NOTICE_AN_END = timedelta(hours=1)


def could_take(replay: Replay, seat: Seat, text: str) -> bool:
    """Return whether a running game could make a move or a deal of a text, legal or not."""
    if is_withdrawal(text):
        has_terms = any(sender == seat for sender, _ in replay.terms.waiting)
        return replay.pending_step(seat) is not None or (has_terms and cancels_an_offer(text))
    if may_be_a_faulty_turn(replay, seat, text):
        return True
    if is_about_a_contract(text) or is_understood(replay, seat, text):
        return True
    return not replay.opening.is_season and likely_move(replay, seat, text) is not None


def is_understood(replay: Replay, seat: Seat, text: str) -> bool:
    """Return whether a text is plainly a move, a withdrawal or terms, legal or not."""
    with suppress(Refusal):
        if is_withdrawal(text) or payments_in(replay, seat, text) is not None:
            return True
    return not replay.opening.is_season and objection_to(replay, seat, text) is None


def ending_of(replay: Replay) -> Entry | None:
    """Return the entry that ended a game, if it is over."""
    results = (step.entry for step in reversed(replay.steps[1:]) if step.has_results)
    return next(results, None) if replay.game.over else None


def may_have_missed_the_end(replay: Replay, seat: Seat, text: str, at: datetime) -> bool:
    """Return whether a message may be meant for a game, by someone who missed that it is over.

    They are given an hour to notice. If a sealed round was cut short, that starts at its deadline.
    """
    end = ending_of(replay)
    if end is None:
        return False
    told = (fact for step in reversed(replay.steps) for fact in step.told(EVERYONE))
    deadlines = (fact.at for fact in told if isinstance(fact, Deadline))
    due = next(deadlines, end.at) if replay.game.simultaneous else end.at
    is_soon = at <= max(end.at, due) + _TO_NOTICE_AN_END
    if not is_soon:
        return False
    then = replay.before(end.seq)
    return is_understood(then, seat, text) or may_be_a_faulty_turn(then, seat, text)


def has_moved_on(replay: Replay, seat: Seat, ended: datetime) -> bool:
    """Return whether a player has been busy with this game since another ended, so knows of that.

    They have if they have moved here, or have since been given a turn.
    """
    opened = replay.clock.turn_opened
    is_on_turn = not replay.game.simultaneous and seat in replay.game.waiting_for()
    moves = (step.entry for step in replay.steps if step.seat == seat and step.move is not None)
    return bool(is_on_turn and opened and opened > ended) or any(e.at > ended for e in moves)
