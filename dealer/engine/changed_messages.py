"""The messages that differ between two replays, and how to restate them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from dealer.engine import shared_facts as facts
from dealer.engine.facts import Audience, Fact, Notice, Prompt, Standing, as_held_by
from dealer.engine.recaps import RETELLINGS, news_in
from dealer.engine.step import Step
from dealer.ledger import entries
from dealer.parsing.names import Seat


class Difference(NamedTuple):
    """One message that a correction changes. Either side may be empty."""

    audience: Audience
    step: Step
    before: list[Fact]
    after: list[Fact]


def differences(old: Sequence[Step], new: Sequence[Step]) -> Iterator[Difference]:
    """Yield every message that is not the same in two replays."""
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
    """Return the facts of each of a step's messages, less those that only retell earlier ones."""
    return {
        audience: [fact for fact in told if not isinstance(fact, RETELLINGS)]
        for audience, told in (step.by_audience() if step else {}).items()
    }


def restated(wrong: list[Difference], current: list[Fact]) -> Iterator[Fact]:
    """Yield the right facts for some wrong messages, round by round.

    The old facts are never repeated, since they may have been someone else's secret.
    """
    in_rounds = sorted(wrong, key=lambda difference: difference.step.round)
    for number, group in groupby(in_rounds, key=lambda difference: difference.step.round):
        notices: list[Notice] = []
        holders: Mapping[Seat, str] = {}
        for audience, step, before, after in group:
            holders = step.holders
            notices += [Notice(audience, fact, "Corrections") for fact in after]
            if not after and not isinstance(step.entry, entries.Substituted):
                was_move = any(isinstance(fact, facts.Received) for fact in before)
                yield (facts.MoveStruck if was_move else facts.Withdrawn)(number, step.entry.at)
        if news := news_in(notices, current):
            yield facts.Corrected(number, as_held_by(holders, news))


def worth_restating(wrong: Sequence[Difference], current: Sequence[Fact]) -> list[Difference]:
    """Return the wrong messages that say more than the `current` standings, without any ending."""

    def events(told: list[Fact]) -> list[Fact]:
        return [fact for fact in told if not isinstance(fact, Standing | facts.GameOver)]

    def is_restated(fact: Fact) -> bool:
        return not (fact.is_a_caption or isinstance(fact, facts.GameOver))

    def is_covered(each: Difference) -> bool:
        posted = (f for f in each.after if isinstance(f, Standing) and not isinstance(f, Prompt))
        is_current = all(fact in current for fact in posted)
        return bool(each.after) and is_current and events(each.before) == events(each.after)

    return [
        each._replace(after=[f for f in each.after if is_restated(f)])
        for each in wrong
        if not is_covered(each)
    ]


def ending_in(wrong: Sequence[Difference]) -> list[Fact]:
    """Return who has won, if the right messages end the game. It goes after the standings."""
    return [fact for each in wrong for fact in each.after if isinstance(fact, facts.GameOver)]


def has_standing(changed: Sequence[Difference]) -> bool:
    """Return whether a standing fact, or the game's end, is in any of these messages."""
    kinds = (Standing, facts.GameOver)
    return any(isinstance(fact, kinds) for each in changed for fact in each.before + each.after)
