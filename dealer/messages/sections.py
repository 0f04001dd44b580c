"""The sections of a joined message: their order, what later ones outdate, and the subject."""

from collections.abc import Callable, Container, Iterator, Sequence
from typing import NamedTuple

from dealer.engine import shared_facts
from dealer.engine.facts import EVERYONE, Fact, Prompt, Receipt, Standing
from dealer.engine.player_view import topic_of
from dealer.engine.shared_facts import AsItStands, Deadline, NoDeadline
from dealer.engine.step import Step
from dealer.ledger.entries import Finished, Resolved

_CLOCK_CHANGES = (shared_facts.DeadlineMoved, shared_facts.DeadlineSooner)
_ONCE_IN_A_POST = (Prompt, Deadline, shared_facts.Fingerprint, shared_facts.Replacement)
_PROMISES = (
    shared_facts.OrderKept,
    shared_facts.Replaces,
    shared_facts.TermsNoted,
    shared_facts.Lapses,
)
_ENDS_OF_TERMS = (shared_facts.TransferMade, shared_facts.TransferFailed, shared_facts.TermsLapsed)


class Section(NamedTuple):
    """What one step tells one reader."""

    step: Step
    facts: list[Fact]
    is_receipt: bool

    @property
    def is_urgent(self) -> bool:
        """Whether its reader has to act on it."""
        return any(fact.is_urgent for fact in self.facts)


def for_one_post(sections: Sequence[Section]) -> list[Section]:
    """Return public sections with only the last prompt, deadline and fingerprint.

    News that a deadline has moved keeps its time, since it would say nothing without it.
    """
    moved_to = {
        id(fact)
        for each in sections
        if _has(each, _CLOCK_CHANGES)
        for fact in each.facts
        if isinstance(fact, Deadline)
    }
    return _without_outdated(
        sections,
        lambda fact: next((k for k in _ONCE_IN_A_POST if isinstance(fact, k)), None),
        kept=moved_to,
    )


def for_one_pm(sections: Sequence[Section]) -> list[Section]:
    """Return a player's sections with only their latest standings, and the urgent ones first.

    Then comes the news in order of time, and last the receipts. A substitute's catch-up retells
    all that came before it.
    """

    def topic(fact: Fact) -> type[Fact] | None:
        return type(fact) if isinstance(fact, shared_facts.Replacement) else topic_of(fact)

    welcomes = (place for place, each in enumerate(sections) if _has(each, shared_facts.CatchUp))
    current = _without_outdated(sections[max(welcomes, default=0) :], topic)
    current = [_without_a_bare_caption(each) for each in current]
    told = (each for each in _late_once(_promises_once(current)) if not _is_only_a_code(each))
    return sorted(told, key=lambda each: (not each.is_urgent, each.is_receipt))


def _without_a_bare_caption(section: Section) -> Section:
    """Drop a line such as "For round 3", if the standing that it headed has been dropped."""
    is_bare = not any(isinstance(fact, Standing) for fact in _flattened(section.facts))
    return section._replace(facts=[f for f in section.facts if not (is_bare and f.is_a_caption)])


def _promises_once(sections: Sequence[Section]) -> list[Section]:
    """Drop the promise to play an order or to pay terms, if a later section says what became of it.

    The host's reading of its words moves there too.
    """
    kept = list(sections)
    for place, promise in enumerate(sections):
        later = range(place + 1, len(sections))
        if outcome := next((at for at in later if _follows_up(sections[at], promise)), None):
            facts = kept[place].facts
            reading = [fact for fact in facts if isinstance(fact, shared_facts.Interpreted)]
            rest = [fact for fact in facts if not (fact in reading or isinstance(fact, _PROMISES))]
            kept[place] = promise._replace(facts=rest)
            kept[outcome] = kept[outcome]._replace(facts=[*kept[outcome].facts, *reading])
    return kept


def _follows_up(section: Section, promise: Section) -> bool:
    """Return whether a section tells what became of an earlier one's order or terms."""
    if _has(promise, shared_facts.OrderKept):
        return getattr(section.step.entry, "settles", None) == promise.step.entry.seq
    return any(
        isinstance(outcome, _ENDS_OF_TERMS) and _as_set(outcome.payments) == _as_set(terms.payments)
        for terms in promise.facts
        if isinstance(terms, shared_facts.TermsNoted)
        for outcome in section.facts
    )


def _as_set(payments: Sequence[Fact]) -> set[str]:
    return set(map(repr, payments))


def _is_only_a_code(section: Section) -> bool:
    return all(isinstance(fact, shared_facts.ReceiptCode) for fact in section.facts)


def with_last_standings(facts: Sequence[Fact]) -> list[Fact]:
    """Return one step's facts with only the last on each topic, such as a hand that was redealt."""
    last = {topic_of(fact): fact for fact in facts}
    return [fact for fact in facts if topic_of(fact) is None or last[topic_of(fact)] is fact]


def _late_once(sections: Sequence[Section]) -> Iterator[Section]:
    """Yield the sections, but say only once that a message was late for a round."""
    told = {each.step.round for each in sections if _has(each, shared_facts.OutOfTime)}
    for each in sections:
        is_told = each.step.round in told
        facts = [f for f in each.facts if not (is_told and isinstance(f, shared_facts.CameLate))]
        yield each._replace(facts=facts)


def without_advice(section: Section) -> Section:
    """Return a section with none of the game's own receipts, which advise on a move still open."""
    facts = [
        fact
        for fact in section.facts
        if shared_facts.is_shared(fact) or not isinstance(fact, Receipt)
    ]
    return section._replace(facts=facts)


def without_prompts(section: Section) -> Section:
    """Return a section that asks for no move, for a game that has since ended."""
    asking = (Prompt, Deadline)
    return section._replace(
        facts=_swapped(section.facts, lambda f: None if isinstance(f, asking) else f)
    )


def catch_up_as_of_now(catch_up: Sequence[Fact], later: Sequence[Step]) -> list[Fact]:
    """Return a catch-up without its pending move, or the standings that later posts replace."""
    posted = {topic_of(fact) for step in later for fact in step.told(EVERYONE)} - {None}
    facts = [fact for fact in catch_up if not isinstance(fact, shared_facts.LeftPending)]
    return _swapped(facts, lambda fact: None if topic_of(fact) in posted else fact)


def with_deadline(facts: Sequence[Fact], deadline: Fact | None) -> list[Fact]:
    """Return the facts with another deadline in place of their own, or with none."""
    return _swapped(facts, lambda fact: deadline if type(fact) in (Deadline, NoDeadline) else fact)


def subject_of(sections: Sequence[Section], rounds: Sequence[int | None]) -> str:
    """Return what a PM is about, such as "your round 2 result", and nothing that it says.

    `rounds` has the round that each section is about, if any.
    """
    about = list(zip(sections, rounds, strict=True))
    news = [(each, number) for each, number in about if each.is_urgent or not each.is_receipt]
    results = [each for each in news if isinstance(each[0].step.entry, Resolved | Finished)]
    urgent = [each for each in news if each[0].is_urgent]
    subjects = (_subject_line(*each) for each in [*urgent, *results[::-1], *(news or about)])
    if subject := next(filter(None, subjects), None):
        result = _subject_line(*results[-1]) if results else subject
        return subject if result == subject else f"{subject}, and {result}"
    what = "news for you" if news else "your receipt"
    return f"{what} in round {rounds[-1]}" if rounds[-1] else what


def _subject_line(section: Section, number: int | None) -> str | None:
    if named := next((fact.subject_line for fact in section.facts if fact.subject_line), None):
        return named
    if not section.step.round:
        return "your opening position"
    if isinstance(section.step.entry, Resolved | Finished):
        return f"your round {number} result" if number else "your result"
    return None


def _has(section: Section, kinds: type[Fact] | tuple[type[Fact], ...]) -> bool:
    return any(isinstance(fact, kinds) for fact in section.facts)


def _without_outdated(
    sections: Sequence[Section],
    topic: Callable[[Fact], type[Fact] | None],
    kept: Container[int] = (),
) -> list[Section]:
    """Drop each fact whose topic comes up again in a later section, unless its id is `kept`."""
    later: set[type[Fact] | None] = set()

    def if_current(fact: Fact) -> Fact | None:
        return None if topic(fact) in later and id(fact) not in kept else fact

    current = []
    for section in reversed(sections):
        current.append(section._replace(facts=_swapped(section.facts, if_current)))
        later.update(filter(None, map(topic, _flattened(section.facts))))
    return current[::-1]


def _swapped(facts: Sequence[Fact], swap: Callable[[Fact], Fact | None]) -> list[Fact]:
    """Return the facts with each swapped or dropped, those under "As things stand" too."""
    swapped: list[Fact | None] = []
    for fact in facts:
        if isinstance(fact, AsItStands):
            own = tuple(_swapped(fact.facts, swap))
            swapped.append(AsItStands(own) if own else None)
        else:
            swapped.append(swap(fact))
    return [fact for fact in swapped if fact is not None]


def _flattened(facts: Sequence[Fact]) -> Iterator[Fact]:
    for fact in facts:
        yield from fact.facts if isinstance(fact, AsItStands) else [fact]
