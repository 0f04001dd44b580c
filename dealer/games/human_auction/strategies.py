"""Human Auction's built-in strategy. Its docstring is shown to users."""

from random import Random

from dealer.games.human_auction.moves import AnyMove, Bid, BidList, Order
from dealer.kit import View


def collector(view: View, rng: Random) -> AnyMove:
    """Bids on missing Certificates first, spreads its cash over the game, and buys all it can."""
    own = view.own
    if "unit_price" in view.table:
        return Order(view.table["limit"] if "most" in own else 0)
    others = [seat for seat in view.seats if seat != view.me]
    rng.shuffle(others)
    others.sort(key=own["certificates"].__contains__)
    rounds_left = view.table["rounds"] - view.table["round"] + 1
    budget = max(0, own["cash"]) // rounds_left
    return BidList(tuple([Bid(seat, rng.randint(budget // 2, budget)) for seat in others]))
