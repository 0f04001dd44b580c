"""Reading a player's text in the light of the game so far. Only admission does this."""

from contextlib import suppress
from typing import Any

from dealer import limits
from dealer.engine.facts import Move, renamed
from dealer.engine.replay import Replay
from dealer.errors import Paused, Refusal, Unsure
from dealer.intake.names import Seat


def read_move(replay: Replay, seat: Seat, text: str) -> Move:
    """The one meaning of a text. A refusal has a `suggestion` if there is one likely meaning."""
    if len(text) > limits.MESSAGE_CHARACTERS:
        limit = f"{limits.MESSAGE_CHARACTERS:,} characters"
        raise Refusal(f"The message is over {limit}. Send just the move.")
    replay.game.names = replay.roster.mentions
    try:
        move: Move = replay.game.read(seat, text)
    except Unsure as unsure:
        with suppress(Refusal):
            unsure.suggestion = suggestion_of(replay, seat, replay.game.read(seat, unsure.plain))
        raise
    return move


def suggestion_of(replay: Replay, seat: Seat, move: Move) -> dict[str, Any]:
    """Refuses a move that would be refused, since to confirm that would be no use."""
    with suppress(Paused):
        replay.game.admit_move(seat, move)
    shown = renamed(move, replay.roster.holders)
    return {"text": str(shown), "move": replay.rules.dump_move(shown)}


def asks_to_withdraw(text: str) -> bool:
    """Whether a text does nothing but take back its sender's move."""
    return text.strip(" .!").lower() == "cancel my bid"
