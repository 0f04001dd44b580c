"""Making an entry of a player's message: a move, a withdrawal, or one to hold."""

from contextlib import suppress

from dealer import remedies
from dealer.engine.admission import sender
from dealer.engine.bargaining import as_bargain, check_bargain
from dealer.engine.reading import asks_to_withdraw, read_move, suggestion_of
from dealer.engine.replay import Replay
from dealer.errors import Chat, ForTheSeason, Late, Refusal
from dealer.inbox.transfers import is_about_a_transfer
from dealer.intake.names import Seat
from dealer.schemas.entries import FromPlayer, Held, Proposed, Submitted, Transferred, Withdrawn


def as_meant(replay: Replay, move: Submitted) -> FromPlayer:
    """Words such as "cancel my bid" are no move, in any game. Nor are terms for a transfer."""
    if move.move is not None:
        return move
    seat = sender(replay, move.player)
    if bargain := as_bargain(replay, seat, move):
        return bargain
    game = replay.game
    if not asks_to_withdraw(move.meaning or move.text):
        _refuse_if_for_the_season(replay, seat, move)
        return move
    if not game.over and game.takes_any_text() and game.pending_move(seat) is None:
        return move  # With nothing to take back, the words can only be the move.
    return Withdrawn(**move.as_sent())


def _refuse_if_for_the_season(replay: Replay, seat: Seat, move: Submitted) -> None:
    """The dealer's own words for a message are taken as a move, if they can be read as one."""
    if replay.opening.season is None or replay.game.over:
        return
    verdict = is_about_a_transfer(replay, seat, move.meaning or move.text)
    if verdict == "surely":
        cause = "That is a transfer, not a move, and this match can't make it."
        raise ForTheSeason(cause, remedies.LOG_IN_SEASON, remedies.KEEP)
    if verdict and not move.meaning:
        cause = "That may be a transfer, which is no move in this match."
        raise ForTheSeason(cause, remedies.LOG_IN_SEASON, remedies.GIVE_MEANING, remedies.KEEP)


def to_hold(replay: Replay, message: Submitted, why: str) -> Held:
    """With its likely meaning, if its words have one whatever else is wrong with it."""
    as_sent = {name: value for name, value in message.as_sent().items() if hasattr(Held, name)}
    held = Held(**as_sent, why=why)
    held.untimely = isinstance(replay.clock.objection(held.at), Late)
    if replay.game.over:
        return held
    seat = sender(replay, held.player)
    held.transfer = is_about_a_transfer(replay, seat, held.text)
    # In another turn than its own, a move may mean something else.
    is_out_of_turn = replay.occasion_at(held.at) != replay.occasion_number
    if (held.transfer and replay.opening.season) or (
        is_out_of_turn and not replay.game.simultaneous
    ):
        return held
    try:
        move = read_move(replay, seat, held.text)
    except Refusal as refusal:
        held.suggestion = None if held.transfer == "surely" else refusal.suggestion
        held.chat = isinstance(refusal, Chat) and not held.transfer
    else:
        with suppress(Refusal):
            held.suggestion = suggestion_of(replay, seat, move)
    return held


def reason_for_the_sender(replay: Replay, held: Held) -> str:
    """Why a held message does not count, as far as its sender's own words and time explain it.

    The reason that it was held with is for the dealer, and may name accounts or other entries.
    """
    if untimely := replay.clock.objection_to_new(held.at):
        return untimely.cause
    message = Submitted(at=held.at, player=replay.roster.name(Seat(held.seat)), text=held.text)
    try:
        seat = sender(replay, message.player)
        entry = as_meant(replay, message)
        if isinstance(entry, Proposed | Transferred):
            check_bargain(replay, seat, Proposed(**entry.as_sent(), payments=entry.payments))
        elif isinstance(entry, Submitted) and not replay.game.over:
            replay.game.admit_move(seat, read_move(replay, seat, held.text))
    except Refusal as refusal:
        return refusal.cause
    return ""
