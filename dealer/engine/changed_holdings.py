"""Say which holdings an entry changes, and refuse a change that would be played out of order."""

from datetime import datetime
from math import inf

from dealer.engine.history import History
from dealer.errors import Refusal
from dealer.ledger import entries
from dealer.ledger.entries import Entry


def holdings_changed_by(entry: Entry) -> dict[tuple[str | None, str], bool]:
    """Return each seat and holding that an entry changes, and whether its order matters."""
    if isinstance(entry, entries.Adjusted):
        # The order matters for a percentage as it does for an outright sum.
        seats = (entry.seat, *entry.others)
        return {(seat, each.holding): each.by is None for seat in seats for each in entry.changes}
    # Whether matching terms could be paid depends on the order too.
    if isinstance(entry, entries.Transferred) or (
        isinstance(entry, entries.Proposed) and entry.fails
    ):
        return {
            (s, each.holding): False for each in entry.payments for s in (each.giver, each.taker)
        }
    if isinstance(entry, entries.Settled):
        return {(s, name): False for s, own in entry.gains.items() for name in own if own[name]}
    return {}


def out_of_order(later: Entry, holding: str) -> Refusal:
    """Return the refusal of a change that has to be played before an entry that is logged."""
    return Refusal(
        f"Entry {later.seq} has changed their {holding} since, and the order of the two matters. "
        "Void that entry, do this, and then log it again."
    )


def refuse_if_out_of_order(
    history: History, entry: Entry, happened: datetime | None = None
) -> None:
    """Refuse a change that is older than another to the same holding, if their order matters.

    It does if either is a percentage or an `=`. Say Ada was fined 4 on Monday, and given =5 on
    Tuesday. She has 5, and to log the fine now would leave her 1. In a recovered ledger the host
    may be logging again what was lost, so an `=` of the very same time is refused too.
    """
    changed = {} if entry.in_place_of else holdings_changed_by(entry)
    first_gap = history.gaps[0].seq if history.gaps else inf
    since = happened or entry.at
    for later in (step.entry for step in history.replay.steps) if changed else ():
        if later.seq >= (entry.seq or inf) or later.at < since:
            continue
        for (seat, holding), is_set in holdings_changed_by(later).items():
            order_matters = (seat, holding) in changed and (is_set or changed[seat, holding])
            if order_matters and (later.at > entry.at or (is_set and first_gap < later.seq)):
                raise out_of_order(later, holding)
