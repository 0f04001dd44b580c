"""Say which holdings an entry changes, for the checks that keep those changes in order."""

from dealer.errors import Refusal
from dealer.ledger import entries
from dealer.ledger.entries import Entry


def holdings_changed_by(entry: Entry) -> dict[tuple[str | None, str], bool]:
    """Return each seat and holding that an entry changes, and whether it sets that outright."""
    if isinstance(entry, entries.Adjusted):
        # The order matters for a percentage as it does for an outright sum.
        seats = (entry.seat, *entry.others)
        return {(seat, each.holding): each.by is None for seat in seats for each in entry.changes}
    if isinstance(entry, entries.Transferred):
        return {
            (s, each.holding): False for each in entry.payments for s in (each.giver, each.taker)
        }
    if isinstance(entry, entries.Settled):
        return {(s, name): False for s, own in entry.gains.items() for name in own if own[name]}
    return {}


def is_a_percentage(entry: Entry) -> bool:
    """Return whether an entry changes a holding by a share of it."""
    return any(change.percent is not None for change in getattr(entry, "changes", ()))


def out_of_order(later: Entry, holding: str) -> Refusal:
    """Return the refusal of a change that has to be played before an entry that is logged."""
    return Refusal(
        f"Entry {later.seq} has changed their {holding} since, and the order of the two matters. "
        "Void that entry, do this, and then log it again."
    )
