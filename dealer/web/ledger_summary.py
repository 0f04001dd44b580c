"""A ledger in a few words, for the list of games and the head of each of its pages."""

from dataclasses import dataclass

from dealer.api.types import Situation
from dealer.english import list_of
from dealer.errors import WentBack
from dealer.web.folder import OpenLedger

_MOST_NAMED = 4


@dataclass(frozen=True)
class Summary:
    """A ledger's state in brief: what it waits for, and how many readers are owed a message."""

    name: str
    now: Situation | None = None  # None if the game can't be played.
    waits_for: str = ""
    unsent: int = 0
    went_back: bool = False

    @property
    def first_page(self) -> str:
        """The name of the page that a link to this ledger should open."""
        if self.now is None:
            return "log"
        if self.now.is_season:
            return "season"
        return "round" if self.now.simultaneous else "live"


def summarise(ledger: OpenLedger) -> Summary:
    """Return a ledger's summary. It never raises, so one broken game can't spoil the list."""
    with ledger.lock:
        try:
            now = ledger.dealer.situation()
            return Summary(ledger.name, now, _waits_for(ledger, now), len(set(ledger.unsent_to())))
        except Exception as error:
            return Summary(ledger.name, went_back=isinstance(error, WentBack))


def _waits_for(ledger: OpenLedger, now: Situation) -> str:
    if now.read_only:
        return "Its results no longer replay as they were posted."
    if now.over:
        return f"Won by {_first_few(now.winners)}." if now.winners else "It is over."
    if now.is_season:
        running = ledger.dealer.unsettled_matches()
        return (
            f"Waiting for the result of {_first_few(running)}." if running else "Ready for a match."
        )
    if now.takes_newcomers:
        return "Waiting for players to join."
    if not now.to_move:
        return "Every move is in." if now.simultaneous else "Waiting for you to go on."
    return f"Waiting for {_first_few(now.to_move)}."


def _first_few(names: list[str]) -> str:
    """Return up to four names in full, or else three and how many more."""
    return list_of(names, most=_MOST_NAMED - 1 if len(names) > _MOST_NAMED else None)
