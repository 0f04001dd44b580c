"""Telling someone the past: a substitute's catch-up, and what a correction changed."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from dealer.engine import table_facts as facts
from dealer.engine.facts import EVERYONE, Fact, Notice, Reader, Standing
from dealer.engine.knowledge import Standings
from dealer.engine.step import Step
from dealer.intake.names import Seat

_RETELLINGS = (facts.CatchUp, facts.Recap, facts.AsItStands)


class Difference(NamedTuple):
    """One message that a correction changes. Either side may be empty."""

    audience: Reader
    step: Step
    before: list[Fact]
    after: list[Fact]


def standings(steps: Sequence[Step]) -> Standings:
    return Standings(notice for step in steps for notice in step.notices)


def catch_up(steps: Sequence[Step], seat: Seat) -> Iterator[Fact]:
    yield facts.CatchUp()
    for number, group in groupby(steps, key=lambda step: step.round or 1):
        known = [notice.fact for step in group for notice in step.notices if notice.reaches(seat)]
        if news := _news(known):
            yield facts.Recap(number, news)
    yield facts.AsItStands(tuple(standings(steps).known(seat)))


def differences(old: Sequence[Step], new: Sequence[Step]) -> list[Difference]:
    """Every message that is not the same in two replays."""
    before, after = ({step.entry.seq: step for step in steps} for steps in (old, new))
    found = []
    for seq in sorted(before.keys() | after.keys()):
        was, now = (side[seq].by_audience() if seq in side else {} for side in (before, after))
        for audience in {**was, **now}:
            said, right = ([f for f in told.get(audience, []) if not isinstance(f, _RETELLINGS)] for told in (was, now))
            if said != right:
                found.append(Difference(audience, after.get(seq) or before[seq], said, right))
    return found


def correction_notices(old: Sequence[Step], new: Sequence[Step]) -> list[Notice]:
    """A public notice, and a private one for just those whose own facts changed. Old facts are not repeated."""
    changed: dict[Reader, list[Difference]] = {EVERYONE: []}
    for difference in differences(old, new):
        changed.setdefault(difference.audience, []).append(difference)
    was, now = standings(old), standings(new)
    notices = []
    for audience, its in changed.items():
        told: list[Fact] = [facts.PublicCorrection(not its) if audience is EVERYONE else facts.PrivateCorrection()]
        for _, step, before, after in its:
            if not after:
                told.append(facts.Withdrawn(step.round, step.entry.at))
            elif _news(before) != _news(after) or was.told(audience) == now.told(audience):
                told.append(facts.Corrected(step.round, _news(after) or tuple(after)))
        if was.told(audience) != now.told(audience) and now.told(audience):
            told.append(facts.AsItStands(tuple(now.told(audience))))
        notices += [Notice(audience, fact, "Corrections") for fact in told]
    return notices


def _news(told: Sequence[Fact]) -> tuple[Fact, ...]:
    """Without standing facts, which later ones have overtaken."""
    return tuple(fact for fact in told if not isinstance(fact, (Standing, *_RETELLINGS)))
