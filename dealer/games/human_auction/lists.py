"""Which bids on a list count. A bidder is told all of this, so Pools play no part in it."""

from collections.abc import Collection
from typing import NamedTuple

from dealer.games.human_auction import facts as say
from dealer.games.human_auction.moves import BidList
from dealer.kit import Receipt, Seat


class Vetted(NamedTuple):
    legal: dict[Seat, int]  # In the order listed.
    remarks: list[Receipt]  # Why any bid was struck or capped.


def vet(
    move: BidList, *, bidder: Seat, cash: int, last_target: Seat | None, removed: Collection[Seat]
) -> Vetted:
    legal: dict[Seat, int] = {}
    remarks: list[Receipt] = []
    for bid in move.bids:
        if bid.target == bidder:
            remarks.append(say.StruckSelf())
        elif bid.target in removed:
            remarks.append(say.StruckRemoved(bid.target))
        elif bid.target == last_target:
            remarks.append(say.StruckLastTarget(bid.target))
        elif bid.target in legal:
            remarks.append(say.StruckRepeat(bid.target))
        elif bid.amount > cash:
            legal[bid.target] = cash
            remarks.append(say.Capped(bid.target, cash))
        else:
            legal[bid.target] = bid.amount
    return Vetted(legal, remarks)
