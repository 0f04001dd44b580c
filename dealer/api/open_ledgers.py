"""Keep several ledgers open together, so that one which reads another finds it replayed."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from dealer.api.dealer import Dealer
from dealer.api.session import Location
from dealer.store.ledger_store import LedgerStore


class OpenLedgers:
    """The source of dealers that share their open ledgers. Use them all from one thread.

    `games` are the paths of a host's own games.
    """

    def __init__(self, games: Iterable[Location] = ()) -> None:
        self.games = list(games)
        self._stores: dict[Path, LedgerStore] = {}

    def dealer(self, ledger: Location) -> Dealer:
        """Return a dealer of a ledger, which is not read until something is asked of it."""
        dealer = Dealer(ledger, games=self.games)
        store = self._stores.setdefault(dealer.path.resolve(), dealer.session.store)
        store.kept_beside = self._stores
        dealer.session = replace(dealer.session, store=store)
        return dealer.keep_open()

    def close(self, ledger: Path) -> None:
        """Forget a ledger, so that a file of that name is next read as if for the first time."""
        self._stores.pop(ledger.resolve(), None)
