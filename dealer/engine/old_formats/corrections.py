"""Who was told of a correction before format 3, when the rules for that were different."""

from collections.abc import Sequence

from dealer.engine.changed_messages import Difference, differences, has_standing, restated
from dealer.engine.facts import EVERYONE, Audience
from dealer.engine.recaps import standing_facts
from dealer.engine.step import Step, sending_order
from dealer.ledger.entries import Entry, Revision


def format_1_audiences(
    before: Sequence[Step], after: Sequence[Step], now: Sequence[Step] | None = None
) -> list[Audience]:
    """Return whom a correction of format 1 told, since it does not store that.

    With `now`, leave out anyone whose whole message a later correction has taken back.
    """
    changed: dict[Audience, list[Difference]] = {EVERYONE: []}
    for difference in differences(before, after):
        changed.setdefault(difference.audience, []).append(difference)
    current = standing_facts(after)

    def still_holds(audience: Audience, steps: Sequence[Step]) -> bool:
        standing = current.told(audience)
        parts = [getattr(fact, "facts", ()) for fact in restated(changed[audience], standing)]
        if standing and has_standing(changed[audience]):
            parts.append(standing)
        true = [fact for step in steps for fact in step.told(audience)]
        return not parts or any(all(fact in true for fact in part) for part in parts)

    told = (audience for audience in changed if now is None or still_holds(audience, now))
    return sorted(told, key=sending_order)


def was_typed_before_format_3(revision: Revision, logged: Sequence[Entry]) -> bool:
    """Return whether a revision was typed into a ledger that has no entry of format 3.

    An earlier release may have given out its messages, though nothing has sealed it yet.
    """
    return revision.logged is None and all(entry.is_before_format_3 for entry in logged)


def seats_told(before: Sequence[Step], after: Sequence[Step]) -> tuple[str, ...]:
    """Return a correction's `tells` as format 2 had it: every seat with a message that changed."""
    changed = (difference.audience for difference in differences(before, after))
    return tuple(dict.fromkeys(str(each) for each in changed if each is not EVERYONE))


def format_2_names(revision: Revision) -> set[str]:
    """Return who gets a message from a revision with no `corrects`. The public, "", always does."""
    return {"", *revision.tells}
