"""Bid lists and orders for points."""

from collections.abc import Collection

from dealer.kit import Move, Refusal, Seat

# Both are far above real use. A bid that is merely above the bidder's cash is capped instead.
MOST_MONEY = 10**9
MOST_NAMES = 1000


class Bid(Move):
    target: Seat
    amount: int

    def __str__(self) -> str:
        return f"{self.target} {self.amount}m"


class BidList(Move):
    bids: tuple[Bid, ...]

    def __str__(self) -> str:
        return ", ".join(map(str, self.bids))


class Order(Move):
    buy: int

    def __str__(self) -> str:
        return f"buy {self.buy}m" if self.buy else "pass"


AnyMove = BidList | Order


def refuse_if_malformed(move: AnyMove, seats: Collection[Seat]) -> None:
    """Refuse what is no move at any point of this game."""
    if isinstance(move, Order):
        _refuse_unless_money(move.buy)
        return
    if not move.bids:
        raise Refusal(
            "There is no passing: sending no list makes you inactive. "
            'You may bid nothing, as in "Name 0m".'
        )
    if len(move.bids) > MOST_NAMES:
        raise Refusal(f"The list has over {MOST_NAMES:,} names. List each player once.")
    for bid in move.bids:
        if bid.target not in seats:
            raise Refusal("The list names someone who is not in this game.")
        _refuse_unless_money(bid.amount)


def _refuse_unless_money(amount: int) -> None:
    if amount < 0:
        raise Refusal("An amount can't be below 0.")
    if amount > MOST_MONEY:
        raise Refusal("That is far more than any game holds. Send a smaller number.")
