"""Refuse a merge after which a payment or an action would count twice, though neither host had so.

Say both ledgers have a voided transfer. One host brings it back, and the other logs it afresh. The
old entry is in both, so the pairing of new entries never looks at it.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import astuple
from itertools import combinations

from dealer import remedies
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.ledger.entries import Adjusted, Transferred
from dealer.ledger.identity import WINDOW
from dealer.repair.merge.conflicts import Conflict


def refuse_if_restored_beside_its_twin(
    merged: Replay, ours: Sequence[Step], theirs: Replay, numbers: Mapping[int, int], parted: int
) -> None:
    """Compare a merged game with each host's. `numbers` has the number here of the copy's entries.

    `parted` is the last entry from before the two ledgers differ.
    """
    as_we_had = {step.entry.seq: _effect_of(step) for step in ours}
    as_they_had = {numbers.get(step.entry.seq): _effect_of(step) for step in theirs.steps}
    by_effect: dict[Hashable, list[Step]] = {}
    for step in merged.steps:
        if effect := _effect_of(step):
            by_effect.setdefault(effect, []).append(step)
    for effect, steps in by_effect.items():
        for one, other in combinations(steps, 2):
            old, new = sorted([one.entry.seq, other.entry.seq])
            were_together = any(
                had.get(old) == had.get(new) == effect for had in (as_we_had, as_they_had)
            )
            is_close = abs(one.entry.at - other.entry.at) < WINDOW
            is_corrected = as_we_had.get(old) != as_they_had.get(old)
            if old <= parted and is_corrected and is_close and not were_together:
                raise Conflict(
                    f"Nothing was merged. One of you has corrected entry {old}, and the other has "
                    "logged the same thing afresh, so it would count twice.",
                    remedies.AGREE,
                )


def _effect_of(step: Step) -> Hashable:
    """Return what a step pays or does, or None unless a second one like it would count as well."""
    entry = step.entry
    if isinstance(entry, Transferred):
        return frozenset(map(astuple, entry.payments))
    if isinstance(entry, Adjusted):
        return frozenset([step.seat, *entry.others]), frozenset(map(astuple, entry.changes))
    return (step.seat, str(step.move), step.occasion) if step.is_side_action else None
