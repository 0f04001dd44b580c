"""Retell a season as if a wrong settlement had never been logged, for those who were not sent it.

Say that Boris has 100 and is settled at -31 by mistake, and then wins a prize of 1. The prize's PM
says that he has 70. If the match is settled again before either is sent, the first PM is dropped
and the second says 101. Only notices change: the accounts and the pins are as they were played.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Protocol

from dealer.engine.facts import Audience, Notice, audience_named
from dealer.engine.step import Step
from dealer.errors import Refusal
from dealer.ledger.entries import Entry, Settled


class Replayer(Protocol):
    """A new replay of the same season, which leaves every settlement's notices alone."""

    def apply(self, entry: Entry) -> Step: ...


def retold(
    steps: Sequence[Step], settlement: Settled, new_replay: Callable[[], Replayer]
) -> dict[int, Step]:
    """Return each of the steps before a settlement whose notices it changes, by its place."""
    entries = [step.entry for step in steps[1:]]
    unsent = _unsent_to([*entries, settlement])
    first = next(
        (place for place, step in enumerate(steps) if step.entry.seq in unsent), len(steps)
    )

    @cache
    def without(skipped: frozenset[int]) -> dict[int, Step]:
        return _replayed(new_replay(), entries, skipped, unsent)

    def notices_for(reader: Audience, step: Step) -> list[Notice]:
        skipped = frozenset(seq for seq, readers in unsent.items() if reader in readers)
        if step.entry.seq in skipped:
            return []
        again = without(skipped).get(step.entry.seq, step)
        return [notice for notice in again.notices if notice.audience == reader]

    changed = {}
    for place, step in enumerate(steps[first:], first):
        readers = dict.fromkeys(notice.audience for notice in step.notices)
        notices = [notice for reader in readers for notice in notices_for(reader, step)]
        changed[place] = replace(step, notices=notices)
    return changed


def _unsent_to(entries: Iterable[Entry]) -> dict[int, set[Audience]]:
    """Return who was never sent each settlement that a later one has replaced."""
    unsent: dict[int, set[Audience]] = {}
    latest: dict[str, int] = {}
    for entry in entries:
        if isinstance(entry, Settled):
            if entry.untold and entry.opening in latest:
                readers = {audience_named(name) for name in entry.untold}
                unsent[latest[entry.opening]] = set(readers)
            latest[entry.opening] = entry.seq
    return unsent


def _replayed(
    replay: Replayer,
    entries: Iterable[Entry],
    skipped: Collection[int],
    unsent: dict[int, set[Audience]],
) -> dict[int, Step]:
    """Play the entries that are not skipped, and return their steps."""
    steps = {}
    for entry in entries:
        # An entry may need an account that only a skipped settlement opened.
        with suppress(Refusal):
            if entry.seq not in skipped:
                step = steps[entry.seq] = replay.apply(entry)
                # A substitute's catch-up is built from these notices.
                readers = unsent.get(entry.seq, ())
                step.notices = [each for each in step.notices if each.audience not in readers]
    return steps
