"""Whether moves for a round that is closed here would have made any difference to it."""

from collections.abc import Sequence
from dataclasses import replace

from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.errors import Refusal
from dealer.repair.merge.moments import same_result
from dealer.schemas.entries import Entry


def change_nothing(history: History, occasion: int, moves: Sequence[Entry]) -> bool:
    """Play the game again with these just before that round closed, and compare every result."""
    real = history.replay
    closing = real.steps_of_occasion(occasion)[-1]
    trial = Replay(history.rules, history.opening)
    try:
        for step in real.steps[1:]:
            if step is closing:
                for seq, move in enumerate(moves, len(history.entries) + 1):
                    trial.apply(replace(move, seq=seq))
            if not same_result(trial.apply(step.entry), step):
                return False
    except Refusal:
        return False
    return True
