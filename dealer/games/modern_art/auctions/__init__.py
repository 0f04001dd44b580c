"""The kinds of auction. Each takes moves until it has an outcome, and knows its default move."""

from dealer.games.modern_art.auctions.base import Auction, ForcedMove, Saleroom
from dealer.games.modern_art.auctions.fixed_price import FixedPrice
from dealer.games.modern_art.auctions.lone_double import LoneDouble
from dealer.games.modern_art.auctions.once_around import OnceAround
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
    if kind == "O" and rules_version == 1:
        return OpenInVersion1
    return _BY_KIND[kind]
