"""Recaps of the past: a substitute's catch-up, and what stands after a revision."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from dealer.engine import shared_facts as facts
from dealer.engine.facts import EVERYONE, Audience, Fact, Notice, Prompt, Receipt, Standing
from dealer.engine.player_view import StandingFacts
from dealer.engine.step import Step
from dealer.parsing.names import Seat

_RULE = "Corrections"
RETELLINGS = (facts.CatchUp, facts.Recap, facts.AsItStands)
_REPLACING = (facts.Replaces, facts.Outdated, facts.TakenBack)


def standing_facts(steps: Sequence[Step]) -> StandingFacts:
    """Return the standing facts that hold after these steps."""
    return StandingFacts(notice for step in steps for notice in step.notices)


def catch_up(steps: Sequence[Step], seat: Seat, leaver: str, *, by_round: bool) -> Iterator[Fact]:
    """Yield the facts that tell a substitute all that their seat has been told so far."""
    yield facts.CatchUp(leaver)
    current = standing_facts(steps).known(seat)
    unplayed = unplayed_words(steps)
    retold = (step for step in without_stale_receipts(steps) if step.entry.seq not in unplayed)
    for number, group in groupby(retold, key=lambda step: step.round or 1):
        told = (notice for step in group for notice in in_reading_order(step.notices))
        if news := news_in([notice for notice in told if notice.reaches(seat)], current):
            yield facts.Recap(number if by_round else None, tuple(map(in_brief, news)))
    yield facts.AsItStands(tuple(current))


def without_stale_receipts(steps: Sequence[Step]) -> list[Step]:
    """Return the steps with no receipt for a replaced move, and no advice on an earlier round's."""
    replaced = {old for step in steps for old, _ in step.superseded()}

    def is_stale(fact: Fact, step: Step) -> bool:
        if not isinstance(fact, Receipt) or isinstance(fact, Standing):
            return False
        is_old_advice = not facts.is_shared(fact) and step.round < steps[-1].round
        return is_old_advice or step.entry.seq in replaced or isinstance(fact, _REPLACING)

    return [
        replace(step, notices=[each for each in step.notices if not is_stale(each.fact, step)])
        for step in steps
    ]


def in_reading_order(notices: Iterable[Notice]) -> list[Notice]:
    """Return one step's notices to a reader as one text: their move, the post, then their PM."""
    return sorted(
        notices,
        key=lambda each: (not isinstance(each.fact, facts.Received), each.audience is not EVERYONE),
    )


def in_brief(fact: Fact) -> Fact:
    """Return a fact as a PM retells it, without a second title or a receipt's time."""
    if isinstance(fact, facts.Welcome):
        return facts.Introduction(fact.summary, fact.players)
    return facts.YouSent(fact.move) if isinstance(fact, facts.Received) else fact


def unplayed_words(steps: Sequence[Step]) -> set[int]:
    """Return the moves of free text that were replaced, and the withdrawals that quote one."""
    free = {step.entry.seq for step in steps if step.is_free_text}
    pairs = [pair for step in steps for pair in step.superseded()] if free else []
    return {seq for old, by in pairs if old in free for seq in {old, by} - (free - {old})}


def acceptance_notices(steps: Sequence[Step]) -> list[Notice]:
    """Return the notices of an `accepted` entry, which tell everyone where they now stand.

    They can't say what changed, since what was first told can't be replayed any more.
    """
    now = standing_facts(steps)
    notices = [Notice(EVERYONE, facts.ResultsAccepted(), _RULE)]
    for audience in now.audiences():
        if isinstance(audience, Seat):
            notices.append(Notice(audience, facts.ResultsAccepted(), _RULE))
        notices.append(Notice(audience, facts.AsItStands(tuple(now.told(audience))), _RULE))
    return notices


def out_of_date_notices(steps: Sequence[Step], audience: Audience) -> list[Notice]:
    """Return the notices for someone who was sent a message that had already been corrected."""
    current = tuple(standing_facts(steps).told(audience))
    told = [facts.Overtaken(), *([facts.AsItStands(current)] if current else [])]
    return [Notice(audience, fact, _RULE) for fact in told]


def unstated_holdings(steps: Sequence[Step], step: Step, seat: Seat) -> list[Notice]:
    """Return the notices that say what a seat held after a step, where the step itself does not."""
    earlier = list(takewhile(lambda each: each.entry.seq != step.entry.seq, steps))
    stated = step.told(seat)
    held = _holdings_told([*earlier, step], seat)
    return [Notice(seat, fact, _RULE) for fact in held if fact not in stated]


def later_holdings(steps: Sequence[Step], step: Step, last: int, seat: Seat) -> list[Notice]:
    """Return a notice of what a seat held after entry `last`, if that has changed since a step."""

    def held_after(seq: int) -> list[Fact]:
        return _holdings_told([each for each in steps if each.entry.seq <= seq], seat)

    now = held_after(last) if last > step.entry.seq else []
    is_new = now and now != held_after(step.entry.seq)
    return [Notice(seat, facts.SinceThen(tuple(now)), _RULE)] if is_new else []


def _holdings_told(steps: Sequence[Step], seat: Seat) -> list[Fact]:
    told = standing_facts(steps).told(seat)
    return [fact for fact in told if not isinstance(fact, Prompt | facts.Deadline | Receipt)]


def news_in(notices: Sequence[Notice], current: Sequence[Fact]) -> tuple[Fact, ...]:
    """Return the facts of a round that are worth retelling.

    Of its standing facts, that is only the last public ones, and only if they are not `current`.
    """
    last_public = StandingFacts(notices).told(EVERYONE)
    past = {id(fact) for fact in last_public if not isinstance(fact, Prompt | facts.Deadline)}
    past -= set(map(id, current))
    return tuple(
        fact
        for _, fact, _ in notices
        if id(fact) in past or not isinstance(fact, (Standing, *RETELLINGS, *facts.QUOTING))
    )
