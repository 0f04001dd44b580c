"""Find one player's seat in each ledger of a season."""

from collections.abc import Iterator

from dealer.engine.history import History
from dealer.parsing.names import Seat
from dealer.store.ledger_store import LedgerStore


def ledgers_of(store: LedgerStore, seat: Seat) -> Iterator[tuple[History, Seat]]:
    """Yield this ledger and then each linked one, with the player's seat in it."""
    yield store.history, seat
    if store.history.opening.is_season or store.history.opening.season:
        from dealer.seasons.links import linked_ledgers

        for other, seats in linked_ledgers(store):
            if seat in seats:
                yield other.history, seats[seat]
