"""Positions: where in a game an entry was played and what came of it, as two copies compare it.

Entry numbers differ between copies, so a position counts closed occasions instead.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import fields
from typing import NamedTuple

from dealer.engine.facts import Briefing
from dealer.engine.history import History
from dealer.engine.pins import results_in
from dealer.engine.replay import Replay
from dealer.engine.step import Step


class PlayedStep(NamedTuple):
    """A step with its position. `closes` is True if it was the step that closed its occasion."""

    step: Step
    occasion: int  # How many rounds or lots had closed before it.
    closes: bool

    @property
    def position(self) -> tuple[int, object]:
        """The point of play: the occasion's number, and what the game calls that occasion."""
        return self.occasion, self.step.occasion


def current_position(replay: Replay) -> tuple[int, object]:
    """Return the point of play that a game has reached, in the form of `PlayedStep.position`."""
    return replay.occasion_number, replay.game.occasion()


def played_in(replay: Replay) -> Iterator[PlayedStep]:
    """Yield every step of a replay with its position."""
    for occasion in range(replay.occasion_number + 1):
        steps = replay.steps_of_occasion(occasion)
        for step in steps:
            yield PlayedStep(
                step, occasion, occasion < replay.occasion_number and step is steps[-1]
            )


def versions_after(history: History, parted: int) -> dict[int, list[PlayedStep]]:
    """Return each way in which each entry after `parted` has been played, oldest first.

    An entry has a version for each correction since, and one for the present if it still counts.
    """
    ends = [revision.seq - 1 for revision in history.revisions if revision.seq > parted + 1]
    versions: dict[int, list[PlayedStep]] = {}
    for end in (*ends, len(history.entries)):
        for played in played_in(history.until(end).replay):
            if played.step.entry.seq > parted:
                versions.setdefault(played.step.entry.seq, []).append(played)
    return versions


def same_result(one: Step, other: Step) -> bool:
    """Return whether two steps have the same pin, and told the same results.

    The pin is not enough: it leaves out what was revealed, and players who were told different
    things would know.
    """
    return one.pin == other.pin and _results(one) == _results(other)


def _results(step: Step) -> Counter[str]:
    """Return a step's results, in no order.

    Briefings count too: in a match dealt by hand, what the dealer was given to judge is the only
    result.
    """
    results = Counter(repr(notice[:2]) for notice in results_in(step.notices))
    for _, fact, _ in step.notices:
        if isinstance(fact, Briefing):
            results.update(_rows_of(fact))
    return results


def _rows_of(briefing: Briefing) -> Iterator[str]:
    """Yield a briefing's rows one by one, since each host may have logged them in another order."""
    for field in fields(briefing):
        value = getattr(briefing, field.name)
        for row in value if isinstance(value, tuple) else [value]:
            yield repr((field.name, row))
