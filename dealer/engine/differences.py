"""What a correction changed, and how each player is told of it."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby
from typing import Any, NamedTuple

from dealer.engine import table_facts as facts
from dealer.engine.facts import EVERYONE, Audience, Fact, Notice, Prompt, Standing
from dealer.engine.knowledge import Standings, by_player
from dealer.engine.recaps import RETELLINGS, news_in, standings
from dealer.engine.step import Step
from dealer.intake.names import Seat
from dealer.schemas.entries import Revision

_RULE = "Corrections"


class Difference(NamedTuple):
    """One message that a correction changes. Either side may be empty."""

    audience: Audience
    step: Step
    before: list[Fact]
    after: list[Fact]


class Heard(NamedTuple):
    """The messages that had been recorded as sent, and the revisions that there had been."""

    sent: set[tuple[int, Audience]]
    revisions: Sequence[Revision]

    def all_of(self, seat: Seat, changed: Sequence[Difference]) -> bool:
        said = [(each.step.entry.seq, each.audience) for each in changed if each.before]
        said += [(revision.seq, EVERYONE) for revision in self.revisions]
        said += [(revision.seq, seat) for revision in self.revisions if seat in revision.tells]
        return self.sent.issuperset(said)


def differences(old: Sequence[Step], new: Sequence[Step]) -> Iterator[Difference]:
    """Every message that is not the same in two replays."""
    before = {step.entry.seq: step for step in old}
    after = {step.entry.seq: step for step in new}
    for seq in sorted(before.keys() | after.keys()):
        if before.get(seq) is after.get(seq):
            continue
        was = _messages(before.get(seq))
        now = _messages(after.get(seq))
        for audience in {**was, **now}:
            said = was.get(audience, [])
            right = now.get(audience, [])
            if said != right:
                yield Difference(audience, after.get(seq) or before[seq], said, right)


def _messages(step: Step | None) -> dict[Audience, list[Fact]]:
    return {
        audience: [fact for fact in told if not isinstance(fact, RETELLINGS)]
        for audience, told in (step.by_audience() if step else {}).items()
    }


def correction_notices(
    old: Sequence[Step], new: Sequence[Step], heard: Heard | None
) -> list[Notice]:
    """A public notice, and a private one for just those whose own facts changed."""
    changed: dict[Audience, list[Difference]] = {EVERYONE: []}
    for difference in differences(old, new):
        changed.setdefault(difference.audience, []).append(difference)
    then = standings(old)
    now = standings(new)
    notices = []
    for audience, its in changed.items():
        told: list[Fact] = [facts.PublicCorrection(not its)]
        if isinstance(audience, Seat):
            told = [facts.PrivateCorrection()]
            if heard:
                knew = heard.all_of(audience, its + changed[EVERYONE])
                told += _changes(_holdings(then, audience), _holdings(now, audience), knew=knew)
        told += _restated(its, now.told(audience))
        notices += [Notice(audience, fact, _RULE) for fact in told]
    return notices


def _holdings(known: Standings, seat: Seat) -> dict[str, Any]:
    """The numbers and lists of names that a seat has been told about itself."""
    own = by_player(known.fields(EVERYONE)).get(seat, {})
    for fact in known.told(seat):
        if not isinstance(fact, Prompt):
            own |= vars(fact)
    return {name: value for name, value in own.items() if _is_simple(value)}


def _is_simple(value: object) -> bool:
    if type(value) in (list, tuple):
        assert isinstance(value, list | tuple)
        return all(isinstance(item, str) for item in value)
    return type(value) in (int, Decimal)


def _changes(then: dict[str, Any], now: dict[str, Any], *, knew: bool) -> Iterator[Fact]:
    """An old value that was never sent stays unsaid: it may follow from someone's secret bid."""
    for name, after in now.items():
        if name in then and then[name] != after:
            what = name.replace("_", " ")
            yield facts.ChangedFrom(what, after, then[name]) if knew else facts.Changed(what, after)


def _restated(changed: list[Difference], current: list[Fact]) -> Iterator[Fact]:
    """The old facts are not repeated: they may have been someone else's secret."""
    in_rounds = sorted(changed, key=lambda difference: difference.step.round)
    for number, group in groupby(in_rounds, key=lambda difference: difference.step.round):
        restated: list[Notice] = []
        for audience, step, before, after in group:
            restated += [Notice(audience, fact, _RULE) for fact in after]
            if not after:
                was_move = any(isinstance(fact, facts.Received) for fact in before)
                yield (facts.MoveStruck if was_move else facts.Withdrawn)(number, step.entry.at)
        if news := news_in(restated, current):
            yield facts.Corrected(number, news)
    touched = (fact for each in changed for fact in each.before + each.after)
    if current and any(isinstance(fact, Standing) for fact in touched):
        yield facts.AsItStands(tuple(current))
