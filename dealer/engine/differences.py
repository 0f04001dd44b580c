"""Comparing the messages of two replays."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dealer.engine.facts import Audience, Fact
from dealer.engine.recaps import RETELLINGS
from dealer.engine.step import Step


class Difference(NamedTuple):
    """One message that a correction changes. Either side may be empty."""

    audience: Audience
    step: Step
    before: list[Fact]
    after: list[Fact]


def differences(old: Sequence[Step], new: Sequence[Step]) -> Iterator[Difference]:
    """Every message that is not the same in two replays."""
    before = {step.entry.seq: step for step in old}
    after = {step.entry.seq: step for step in new}
    for seq in sorted(before.keys() | after.keys()):
        if before.get(seq) is after.get(seq):
            continue
        was = news_by_audience(before.get(seq))
        now = news_by_audience(after.get(seq))
        for audience in {**was, **now}:
            said = was.get(audience, [])
            right = now.get(audience, [])
            if said != right:
                yield Difference(audience, after.get(seq) or before[seq], said, right)


def news_by_audience(step: Step | None) -> dict[Audience, list[Fact]]:
    """The facts of each of a step's messages, without those that only retell earlier ones."""
    return {
        audience: [fact for fact in told if not isinstance(fact, RETELLINGS)]
        for audience, told in (step.by_audience() if step else {}).items()
    }
