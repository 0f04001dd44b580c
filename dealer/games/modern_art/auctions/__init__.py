"""The kinds of auction. Each takes moves until it has an outcome, and knows its default move."""

from dealer.games.modern_art.auctions.base import Auction, ForcedMove, Saleroom
from dealer.games.modern_art.auctions.in_turn import FixedPrice, LoneDouble, OnceAround
from dealer.games.modern_art.auctions.open import Open, OpenInVersion1
from dealer.games.modern_art.auctions.sealed import Sealed

__all__ = ["Auction", "ForcedMove", "LoneDouble", "Open", "Saleroom", "Sealed", "auction_for"]

_BY_KIND: dict[str, type[Auction]] = {
    "O": Open,
    "A": OnceAround,
    "S": Sealed,
    "F": FixedPrice,
    "D": LoneDouble,
}


def auction_for(kind: str, rules_version: int) -> type[Auction]:
    """Return the class that runs the auction for a card of this kind."""
    if kind == "O" and rules_version == 1:
        return OpenInVersion1
    return _BY_KIND[kind]
