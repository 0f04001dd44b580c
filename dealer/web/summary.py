"""A ledger in a few words, for the list of games and the head of each of its pages."""

from dataclasses import dataclass

from dealer.api.types import Situation
from dealer.errors import WentBack
from dealer.web.folder import OpenLedger

_MOST_NAMED = 4


@dataclass(frozen=True)
class Glance:
    name: str
    now: Situation | None = None  # None if the game can't be played.
    waits_for: str = ""
    unsent: int = 0
    went_back: bool = False

    @property
    def first_page(self) -> str:
        if self.now is None:
            return "log"
        if self.now.is_season:
            return "season"
        return "round" if self.now.simultaneous else "live"


def glance_at(ledger: OpenLedger) -> Glance:
    """One broken game must not take the list with it."""
    with ledger.lock:
        try:
            now = ledger.dealer.situation()
            return Glance(ledger.name, now, _waits_for(ledger, now), len(ledger.unsent_to()))
        except Exception as error:
            return Glance(ledger.name, went_back=isinstance(error, WentBack))


def _waits_for(ledger: OpenLedger, now: Situation) -> str:
    if now.read_only:
        return "Its results no longer replay as they were posted."
    if now.over:
        return f"Won by {_listed(now.winners)}." if now.winners else "It is over."
    if now.is_season:
        running = ledger.dealer.unsettled_matches()
        return f"Waiting for the result of {_listed(running)}." if running else "Ready for a match."
    if now.takes_newcomers:
        return "Waiting for players to join."
    if not now.to_move:
        return "Every move is in." if now.simultaneous else "Waiting for you to go on."
    return f"Waiting for {_listed(now.to_move)}."


def _listed(names: list[str]) -> str:
    if len(names) > _MOST_NAMED:
        names = [*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
