"""Rat King's built-in strategy and its random moves. Users are shown the strategy's docstring."""

from random import Random

from dealer.games.rat_king.abilities import Abilities
from dealer.games.rat_king.moves import BILLS, PASS, AnyMove, Bid, BuyPeeks, Choose, Peek, Use
from dealer.games.rat_king.settings import RatKingSettings
from dealer.kit import Seat, View


def spender(view: View, rng: Random) -> AnyMove:
    """Sits out half the lots, and bids at or just under its cap on the rest."""
    if "tied" in view.table:
        tied = view.table["tied"]
        return Choose(rng.choice([seat for seat in tied if seat != view.me] or tied))
    if "needs_player" in view.table:
        others = [row.player for row in view.table["players"] if row.player != view.me]
        return Choose(rng.choice(others))
    if rng.random() < 0.5:
        return PASS
    cap = view.own["cap"] or view.table["usual_cap"]
    room = cap - rng.choice([0, 0, 1, 2])
    bills: list[int] = []
    for bill in BILLS:
        count = max(0, min(view.own["bills"][str(bill)], room // bill))
        bills += [bill] * count
        room -= bill * count
    return Bid(tuple(bills))


def random_use(seat: Seat, abilities: Abilities, rng: Random) -> Use | None:
    """Return a random use of an item, or None.

    It is seldom during the bidding, so that items last a while.
    """
    ready = abilities.ready_items(seat)
    is_bidding = abilities.block.is_open and not abilities.state.pending
    if not ready or rng.random() > (0.15 if is_bidding else 0.9):
        return None
    held = rng.choice(ready)
    return rng.choice(abilities.ways_to_use(held) or [Use(held.item.name)])


def random_bid_or_peek(settings: RatKingSettings, rng: Random) -> AnyMove:
    """Return a random bid or pass or, now and then, a Peek or a purchase of one."""
    luck = rng.random()
    if luck < 0.02:
        return Peek(rng.randint(1, settings.rounds), rng.randint(1, settings.lots))
    if luck < 0.03:
        return BuyPeeks(1)
    count = rng.choice([0, 0, 1, 2, 3, 4])
    return Bid(tuple(rng.choices(BILLS, k=count)))
