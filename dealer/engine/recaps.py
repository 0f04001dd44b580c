"""Telling someone the past: a substitute's catch-up, and what a correction changed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from dealer.engine import table_facts as facts
from dealer.engine.facts import EVERYONE, Audience, Fact, Notice, Prompt, Standing
from dealer.engine.knowledge import Standings
from dealer.engine.step import Step
from dealer.intake.names import Seat

_RETELLINGS = (facts.CatchUp, facts.Recap, facts.AsItStands)


class Difference(NamedTuple):
    """One message that a correction changes. Either side may be empty."""

    audience: Audience
    step: Step
    before: list[Fact]
    after: list[Fact]


def standings(steps: Sequence[Step]) -> Standings:
    return Standings(notice for step in steps for notice in step.notices)


def catch_up(steps: Sequence[Step], seat: Seat) -> Iterator[Fact]:
    yield facts.CatchUp()
    current = standings(steps).known(seat)
    for number, group in groupby(steps, key=lambda step: step.round or 1):
        if news := _news(
            [notice for step in group for notice in step.notices if notice.reaches(seat)], current
        ):
            yield facts.Recap(number, news)
    yield facts.AsItStands(tuple(current))


def differences(old: Sequence[Step], new: Sequence[Step]) -> list[Difference]:
    """Every message that is not the same in two replays."""
    before, after = ({step.entry.seq: step for step in steps} for steps in (old, new))
    found = []
    for seq in sorted(before.keys() | after.keys()):
        was, now = (side[seq].by_audience() if seq in side else {} for side in (before, after))
        for audience in {**was, **now}:
            said, right = (
                [f for f in told.get(audience, []) if not isinstance(f, _RETELLINGS)]
                for told in (was, now)
            )
            if said != right:
                found.append(Difference(audience, after.get(seq) or before[seq], said, right))
    return found


def correction_notices(old: Sequence[Step], new: Sequence[Step]) -> list[Notice]:
    """A public notice, and a private one for just those whose own facts changed. Old facts are not repeated."""
    changed: dict[Audience, list[Difference]] = {EVERYONE: []}
    for difference in differences(old, new):
        changed.setdefault(difference.audience, []).append(difference)
    now = standings(new)
    notices = []
    for audience, its in changed.items():
        told: list[Fact] = [
            facts.PublicCorrection(not its) if audience is EVERYONE else facts.PrivateCorrection()
        ]
        current = now.told(audience)
        for number, group in groupby(its, key=lambda difference: difference.step.round):
            restated: list[Notice] = []
            for _, step, _, after in group:
                restated += [Notice(audience, fact, "") for fact in after]
                told += [] if after else [facts.Withdrawn(number, step.entry.at)]
            if news := _news(restated, current):
                told.append(facts.Corrected(number, news))
        if current and any(
            isinstance(fact, Standing) for each in its for fact in each.before + each.after
        ):
            told.append(facts.AsItStands(tuple(current)))
        notices += [Notice(audience, fact, "Corrections") for fact in told]
    return notices


def still_true(correction: Step, steps: Sequence[Step]) -> Step:
    """An earlier correction without whatever a later one took back: that may be someone else's secret."""
    notices = []
    for audience, (opening, *rest) in correction.by_audience().items():
        true = [fact for step in steps for fact in step.told(audience)]
        kept = [
            f
            for f in rest
            if not isinstance(f, facts.Corrected | facts.AsItStands)
            or all(map(true.__contains__, f.facts))
        ]
        if kept or not rest:
            notices += [Notice(audience, fact, "Corrections") for fact in (opening, *kept)]
    return replace(correction, notices=notices)


def _news(notices: Sequence[Notice], current: Sequence[Fact]) -> tuple[Fact, ...]:
    """What is worth retelling of one round. Of standing facts, only the round's last public ones that are now past."""
    last_public = Standings(notices).told(EVERYONE)
    past = {
        id(fact) for fact in last_public if not isinstance(fact, Prompt | facts.Deadline)
    } - set(map(id, current))
    return tuple(
        f for _, f, _ in notices if id(f) in past or not isinstance(f, (Standing, *_RETELLINGS))
    )
