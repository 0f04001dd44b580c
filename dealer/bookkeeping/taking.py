"""Making an entry of a player's message: a move, a withdrawal, or one to hold."""

from contextlib import suppress
from datetime import datetime

from dealer.engine.admission import sender
from dealer.engine.bargaining import as_bargain
from dealer.engine.reading import asks_to_withdraw, read_move, suggestion_of
from dealer.engine.replay import Replay
from dealer.errors import Chat, Late, Refusal
from dealer.schemas.entries import FromPlayer, Held, Submitted, Withdrawn


def as_meant(replay: Replay, move: Submitted) -> FromPlayer:
    """Words such as "cancel my bid" are no move, in any game. Nor are terms for a transfer."""
    if move.move is None and (bargain := as_bargain(replay, sender(replay, move.player), move)):
        return bargain
    if move.move is not None or not asks_to_withdraw(move.meaning or move.text):
        return move
    game = replay.game
    is_free_text = not game.over and game.takes_any_text()
    if is_free_text and game.pending_move(sender(replay, move.player)) is None:
        return move  # With nothing to take back, the words can only be the move.
    return Withdrawn(
        at=move.at,
        player=move.player,
        text=move.text,
        anyway=move.anyway,
        source=move.source,
        settles=move.settles,
    )


def to_hold(
    replay: Replay, player: str, text: str, at: datetime, why: str, source: str | None
) -> Held:
    """With its likely meaning, if its words have one whatever else is wrong with it."""
    held = Held(at=at, player=player, text=text, why=why, source=source)
    held.untimely = isinstance(replay.clock.objection(at), Late)
    # In another turn than its own, a move may mean something else.
    if replay.game.over or not (
        replay.game.simultaneous or replay.occasion_at(at) == replay.occasion_number
    ):
        return held
    seat = sender(replay, player)
    try:
        move = read_move(replay, seat, text)
    except Refusal as refusal:
        held.suggestion = refusal.suggestion
        held.chat = isinstance(refusal, Chat)
    else:
        with suppress(Refusal):
            held.suggestion = suggestion_of(replay, seat, move)
    return held
