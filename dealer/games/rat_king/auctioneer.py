"""The game's voice, and who may hear what about items."""

from collections.abc import Callable
from dataclasses import dataclass

from dealer.games.rat_king import facts as say
from dealer.games.rat_king.settings import Version
from dealer.games.rat_king.state import Held, Lasting
from dealer.kit import Fact, Seat


@dataclass
class Auctioneer:
    announce: Callable[[Fact, str], None]
    tell: Callable[[Seat, Fact, str], None]
    record: Callable[[Fact, str], None]
    version: Version

    def report(self, fact: Fact, *about: Held) -> None:
        """Tell those who know of all these items at work. Only its owner knows of a quiet one.

        An item that the dealer gave in private is known from the first public report of it.
        """
        keepers = {held.owner for held in about if held.item.quiet}
        if not keepers:
            self.announce(fact, "Items")
            for held in about:
                held.hidden = False
        elif len(keepers) == 1:
            self.tell(keepers.pop(), fact, "Items")
        else:
            self.record(fact, "Items")

    def explain(self, fact: Fact, *about: Held) -> None:
        """Report why an effect did less than its text says."""
        if self.version.explains:
            self.report(fact, *about)

    def explain_to(self, seat: Seat, fact: Fact) -> None:
        if self.version.explains:
            self.tell(seat, fact, "Items")

    def report_shielded(self, held: Held, shields: list[Lasting]) -> None:
        shield = best_known(shields, held.owner)
        about = [held, shield.source] if self.version.thorough_shields else [held]
        self.report(say.Shielded(shield.seat, held.item.name), *about)

    def explain_override(self, loser: Held, winner: Held) -> None:
        fact = say.Overridden(loser.owner, loser.item.name, winner.owner, winner.item.name)
        self.explain(fact, loser, winner)


def best_known(causes: list[Lasting], seat: Seat) -> Lasting:
    """Of effects that do the same, the one to name: a public one, or else the seat's own."""
    public = [each for each in causes if not each.source.item.quiet]
    own = [each for each in causes if each.source.owner == seat]
    return (public or own or causes)[0]
