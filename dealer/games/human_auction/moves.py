"""Bid lists and orders for points, and reading them."""

from collections.abc import Collection

from dealer.games.human_auction.settings import HumanAuctionSettings
from dealer.kit import PASSES, Move, Names, Refusal, Seat, Token, gist, read_list

MILLION = 1_000_000
# Both are far above real use. A bid that is merely above the bidder's cash is capped instead.
MOST_MONEY = 10**9
MOST_NAMES = 1000

_POINTS = {"point", "points", "pt", "pts"}
_MOST = {"max", "maximum"}
_NOTHING = PASSES | {"none"}
_BUYING = {"buy", "buying", "purchase", "worth"}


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


# Reading


def read_bid_list(text: str, names: Names[Seat], sender: Seat) -> BidList:
    if text.strip(" .!\n").lower() in PASSES:
        return BidList(())
    listed = read_list(text, names, sender)
    return BidList(
        tuple(Bid(target, _millions(amount) if amount else 0) for target, amount in listed)
    )


def read_order(text: str, settings: HumanAuctionSettings) -> Order:
    tokens = gist(text, _POINTS | _MOST | _NOTHING | _BUYING)
    amounts = [token for token in tokens if token.kind != "word"]
    words = {token.value for token in tokens if token.kind == "word"} - _BUYING
    how_much = words - _POINTS
    if how_much and not amounts:
        if how_much <= _MOST:
            return Order(settings.buying_limit)
        if how_much <= _NOTHING:
            return Order(0)
    if not how_much and [token.kind for token in amounts] == ["amount"]:
        return _order_of(amounts[0], settings, in_points=bool(words))
    raise Refusal(
        "It is the buying period. "
        'Send an order like "buy 300m", "buy 2.7 points", "buy max" or "pass".'
    )


def _order_of(token: Token, settings: HumanAuctionSettings, *, in_points: bool) -> Order:
    amount = token.value
    if amount.bare and in_points:
        return Order(int(amount.value // settings.unit_points) * settings.unit_price)
    if amount.bare and 0 < amount.value < 1000:
        typed = token.typed
        raise Refusal(
            f'"{typed}" could be money or points. Send "buy {typed}m" or "buy {typed} points".'
        )
    return Order(_millions(token))


def _millions(token: Token) -> int:
    amount = token.value
    if amount.scale > 1 or amount.value >= 1000 or not amount.value:
        return int(amount.value // MILLION)
    if amount.money or amount.spelt:
        raise Refusal(
            f'"{token.typed}" may or may not mean millions. Write it like {amount.value}m.'
        )
    return int(amount.value)
