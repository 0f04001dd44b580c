"""Bid lists and orders for points, and reading them."""

from dealer.games.human_auction.settings import HumanAuctionSettings
from dealer.kit import PASSES, Move, Names, Refusal, Seat, Token, gist, read_list

MILLION = 1_000_000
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


def read_bid_list(text: str, names: Names[Seat], sender: Seat) -> BidList:
    if text.strip(" .!\n").lower() in PASSES:
        raise Refusal(
            'There is no passing: sending no list makes you inactive. You may bid nothing, as in "Name 0m".'
        )
    listed = read_list(text, names, sender)
    return BidList(
        tuple(Bid(target, _millions(amount) if amount else 0) for target, amount in listed)
    )


def read_order(text: str, settings: HumanAuctionSettings) -> Order:
    tokens = gist(text, _POINTS | _MOST | _NOTHING | _BUYING)
    amounts = [token for token in tokens if token.kind != "word"]
    words = {token.value for token in tokens if token.kind == "word"} - _BUYING
    if (
        not amounts
        and words - _POINTS
        and (words - _POINTS <= _MOST or words - _POINTS <= _NOTHING)
    ):
        return Order(settings.buying_limit if words & _MOST else 0)
    if [token.kind for token in amounts] == ["amount"] and words <= _POINTS:
        amount = amounts[0].value
        if words and amount.bare:
            return Order(int(amount.value // settings.unit_points) * settings.unit_price)
        if amount.bare and 0 < amount.value < 1000:
            typed = amounts[0].typed
            raise Refusal(
                f'"{typed}" could be money or points. Send "buy {typed}m" or "buy {typed} points".'
            )
        return Order(_millions(amounts[0]))
    raise Refusal(
        'It is the buying period. Send an order like "buy 300m", "buy 2.7 points", "buy max" or "pass".'
    )


def _millions(token: Token) -> int:
    amount = token.value
    if amount.scale > 1 or amount.value >= 1000 or not amount.value:
        return int(amount.value // MILLION)
    if amount.money or amount.spelt:
        raise Refusal(
            f'"{token.typed}" may or may not mean millions. Write it like {amount.value}m.'
        )
    return int(amount.value)
