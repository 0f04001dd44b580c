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

_RULE = "Corrections"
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
        known = [notice for step in group for notice in step.notices if notice.reaches(seat)]
        if news := _news(known, current):
            yield facts.Recap(number, news)
    yield facts.AsItStands(tuple(current))


def differences(old: Sequence[Step], new: Sequence[Step]) -> Iterator[Difference]:
    """Every message that is not the same in two replays."""
    before = {step.entry.seq: step for step in old}
    after = {step.entry.seq: step for step in new}
    for seq in sorted(before.keys() | after.keys()):
        was = _messages(before.get(seq))
        now = _messages(after.get(seq))
        for audience in {**was, **now}:
            said = was.get(audience, [])
            right = now.get(audience, [])
            if said != right:
                yield Difference(audience, after.get(seq) or before[seq], said, right)


def _messages(step: Step | None) -> dict[Audience, list[Fact]]:
    return {
        audience: [fact for fact in told if not isinstance(fact, _RETELLINGS)]
        for audience, told in (step.by_audience() if step else {}).items()
    }


def correction_notices(old: Sequence[Step], new: Sequence[Step]) -> list[Notice]:
    """A public notice, and a private one for just those whose own facts changed."""
    changed: dict[Audience, list[Difference]] = {EVERYONE: []}
    for difference in differences(old, new):
        changed.setdefault(difference.audience, []).append(difference)
    now = standings(new)
    return [
        Notice(audience, fact, _RULE)
        for audience, its in changed.items()
        for fact in _correction_for(audience, its, now.told(audience))
    ]


def _correction_for(
    audience: Audience, changed: list[Difference], current: list[Fact]
) -> Iterator[Fact]:
    """The old facts are not repeated: they may have been someone else's secret."""
    is_public = audience is EVERYONE
    yield facts.PublicCorrection(not changed) if is_public else facts.PrivateCorrection()
    for number, group in groupby(changed, key=lambda difference: difference.step.round):
        restated: list[Notice] = []
        for _, step, _, after in group:
            restated += [Notice(audience, fact, _RULE) for fact in after]
            if not after:
                yield facts.Withdrawn(number, step.entry.at)
        if news := _news(restated, current):
            yield facts.Corrected(number, news)
    touched = (fact for each in changed for fact in each.before + each.after)
    if current and any(isinstance(fact, Standing) for fact in touched):
        yield facts.AsItStands(tuple(current))


def acceptance_notices(steps: Sequence[Step]) -> list[Notice]:
    """What was first told can't be replayed any more, so everyone hears where they stand."""
    now = standings(steps)
    notices = [Notice(EVERYONE, facts.ResultsAccepted(), _RULE)]
    for audience in now.audiences():
        if isinstance(audience, Seat):
            notices.append(Notice(audience, facts.ResultsAccepted(), _RULE))
        notices.append(Notice(audience, facts.AsItStands(tuple(now.told(audience))), _RULE))
    return notices


def still_true(correction: Step, steps: Sequence[Step]) -> Step:
    """An earlier correction, without what a later one took back: that may be another's secret."""
    notices = []
    for audience, (opening, *rest) in correction.by_audience().items():
        true = [fact for step in steps for fact in step.told(audience)]
        kept = [fact for fact in rest if all(each in true for each in _restated_in(fact))]
        if kept or not rest:
            notices += [Notice(audience, fact, _RULE) for fact in (opening, *kept)]
    return replace(correction, notices=notices)


def _restated_in(fact: Fact) -> tuple[Fact, ...]:
    return fact.facts if isinstance(fact, facts.Corrected | facts.AsItStands) else ()


def for_exactly(revision: Step, audiences: Sequence[Audience]) -> Step:
    """A revision's step with one message for each of those that its entry says were told."""
    told = revision.by_audience()
    notices = [
        Notice(audience, fact, _RULE)
        for audience in audiences
        for fact in told.get(audience, [facts.Overtaken()])
    ]
    return replace(revision, notices=notices)


def _news(notices: Sequence[Notice], current: Sequence[Fact]) -> tuple[Fact, ...]:
    """What is worth retelling of a round. Of standing facts, only its last public ones now past."""
    last_public = Standings(notices).told(EVERYONE)
    past = {id(fact) for fact in last_public if not isinstance(fact, Prompt | facts.Deadline)}
    past -= set(map(id, current))
    return tuple(
        fact
        for _, fact, _ in notices
        if id(fact) in past or not isinstance(fact, (Standing, *_RETELLINGS))
    )
