"""Where in the game an entry was played and what came of it, in terms that two copies share."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import fields
from typing import NamedTuple

from dealer.engine.facts import Briefing
from dealer.engine.history import History
from dealer.engine.pins import results_in
from dealer.engine.replay import Replay
from dealer.engine.step import Step


class Played(NamedTuple):
    step: Step
    occasion: int  # How many rounds or lots had closed before it.
    closes: bool

    @property
    def moment(self) -> tuple[int, object]:
        return self.occasion, self.step.occasion


def present(replay: Replay) -> tuple[int, object]:
    return replay.occasion_number, replay.game.occasion()


def played_in(replay: Replay) -> Iterator[Played]:
    for occasion in range(replay.occasion_number + 1):
        steps = replay.steps_of_occasion(occasion)
        for step in steps:
            yield Played(step, occasion, occasion < replay.occasion_number and step is steps[-1])


def versions_after(history: History, parted: int) -> dict[int, list[Played]]:
    """Each way in which each later entry has been played, from the first to the present one."""
    ends = [revision.seq - 1 for revision in history.revisions if revision.seq > parted + 1]
    versions: dict[int, list[Played]] = {}
    for end in (*ends, len(history.entries)):
        for played in played_in(history.until(end).replay):
            if played.step.entry.seq > parted:
                versions.setdefault(played.step.entry.seq, []).append(played)
    return versions


def same_result(one: Step, other: Step) -> bool:
    """A pin leaves out what was revealed, and players who were told different things would know."""
    return one.pin == other.pin and _results(one) == _results(other)


def _results(step: Step) -> Counter[str]:
    """In a match dealt by hand, what the dealer was given to judge is the only result."""
    results = Counter(repr(notice[:2]) for notice in results_in(step.notices))
    for _, fact, _ in step.notices:
        if isinstance(fact, Briefing):
            results.update(_rows_of(fact))
    return results


def _rows_of(briefing: Briefing) -> Iterator[str]:
    """One by one, since they are listed in whatever order the host logged them."""
    for field in fields(briefing):
        value = getattr(briefing, field.name)
        for row in value if isinstance(value, tuple) else [value]:
            yield repr((field.name, row))
