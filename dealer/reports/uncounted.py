"""Finding the free text and game files that never counted, which the players' copy leaves out.

Leaving one out makes its entry unproven, so a move goes only if it is the player's own words.
"""

from collections.abc import Collection, Iterator

from dealer.engine.history import History
from dealer.engine.step import Step
from dealer.schemas.entries import Amended, Finished, Inserted, Lost, Removed, Revised, Submitted


def never_counted(history: History, posted: Collection[int]) -> set[int]:
    """Return the entries whose `move` or `file` is withheld. `posted` have a post that was sent."""
    steps = history.replay.step_of
    lapsed = {*history.superseded(), *_never_played(history)}
    withheld = set()
    for entry in history.entries:
        if isinstance(entry, Revised) and entry.seq in history.voided:
            withheld.add(entry.seq)
        if not isinstance(entry, Submitted | Inserted | Amended | Lost):
            continue
        seq = entry.entry if isinstance(entry, Amended) else entry.seq
        step = steps.get(seq)
        if seq in history.voided:
            step = history.until(history.voided[seq] - 1).replay.step_of.get(seq)
        was_posted = isinstance(entry, Submitted) and seq in posted and not (step and step.private)
        if was_posted:
            continue
        move = (entry.waiting or {}).get("move") if isinstance(entry, Lost) else entry.move
        if step is None or not step.is_free_text or move is None:
            continue
        if seq in lapsed or seq in history.voided or move != getattr(step.entry, "move", None):
            withheld.add(entry.seq)
    return withheld


def _never_played(history: History) -> Iterator[int]:
    """Yield each sealed move of free text that a removal or an early finish left unplayed."""
    pending: list[Step] = []
    for step in history.replay.steps:
        pending = [each for each in pending if each.occasion == step.occasion]
        if isinstance(step.entry, Removed):
            yield from (each.entry.seq for each in pending if each.seat == step.seat)
        elif isinstance(step.entry, Finished) and not history.replay.game.finish_plays_pending:
            yield from (each.entry.seq for each in pending)
        elif step.is_free_text and step.private:
            pending.append(step)
