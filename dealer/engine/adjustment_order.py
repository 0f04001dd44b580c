"""Keep changes to a holding in order, where an adjustment such as "cash =5" sets it outright."""

from datetime import datetime

from dealer.engine.history import History
from dealer.errors import Refusal
from dealer.ledger import entries
from dealer.ledger.entries import Entry


def holdings_changed_by(entry: Entry) -> dict[tuple[str | None, str], bool]:
    """Return each seat and holding that an entry changes, and whether it sets that outright."""
    if isinstance(entry, entries.Adjusted):
        return {(entry.seat, each.holding): each.to is not None for each in entry.changes}
    if isinstance(entry, entries.Transferred):
        return {
            (s, each.holding): False for each in entry.payments for s in (each.giver, each.taker)
        }
    if isinstance(entry, entries.Settled):
        return {(s, name): False for s, own in entry.gains.items() for name in own if own[name]}
    return {}


def refuse_if_set_since(history: History, entry: Entry, happened: datetime) -> None:
    """Refuse what may be a lost entry, logged again after its holding has been set outright.

    Say a lost entry took 4 from Ada, and a later one gave her =5. She has 5, and would now have 1.
    """
    if not history.gaps:
        return
    first_gap = history.gaps[0].seq
    changed = holdings_changed_by(entry)
    for later in (step.entry for step in history.replay.steps):
        if first_gap < later.seq < entry.seq and later.at >= happened:
            for (seat, holding), is_set in holdings_changed_by(later).items():
                if is_set and (seat, holding) in changed:
                    raise Refusal(
                        f"Entry {later.seq} has set their {holding} outright since, and may allow "
                        "for this already. Void that entry, do this, and then log it again."
                    )
