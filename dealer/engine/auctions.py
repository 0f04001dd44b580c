"""Sealed auctions, as pure functions whose results explain themselves."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeVar, get_args

from dealer.engine.chance import Chance
from dealer.engine.facts import Fact
from dealer.intake.names import Seat

L = TypeVar("L", bound=str)

Wins = Literal["highest", "lowest", "highest unique", "lowest unique"]
Pays = Literal["own bid", "second price", "everyone"]
_WINS = get_args(Wins)
_PAYS = get_args(Pays)
# A sequence of seats is the order of precedence; a Chance draws lots.
Ties = Literal["earliest", "cancel"] | Sequence[Seat] | Chance


class BidRow(NamedTuple):
    bidder: Seat
    bid: int
    outcome: str
    pays: int


class Sale(Fact):
    """The result of a sealed auction. `record` it, and `explain` shows the working."""

    says = "Bids for {lot}. Winner: {winners|nobody}.\n\n{bids}\n\nTie: {tie}.\nPrice: {pricing}."
    lot: str
    winners: tuple[Seat, ...]
    payments: dict[Seat, int]
    bids: tuple[BidRow, ...]
    tie: str
    pricing: str

    @property
    def winner(self) -> Seat | None:
        return self.winners[0] if self.winners else None

    @property
    def price(self) -> int:
        """What the first winner pays."""
        return self.payments[self.winners[0]] if self.winners else 0


def sealed_auction(
    bids: Mapping[Seat, int],
    *,
    lot: str = "the lot",
    wins: Wins = "highest",
    place: int = 1,
    top: int = 1,
    pays: Pays = "own bid",
    reserve: int | None = None,
    ties: Ties = "earliest",
) -> Sale:
    """Settle one lot. `bids` is in the order sent.

    The `top` best bids win, counting from `place`: `place=2` is the second best. Under "second
    price" winners pay the next bid down the ranking; if there is none they pay `reserve`, or their
    own bid if there is no reserve. Bids below `reserve` can't win. With `ties="cancel"`, bids level
    with a losing one lose.
    """
    if wins not in _WINS or pays not in _PAYS or min(place, top) < 1:
        raise ValueError(f"no such auction: wins={wins!r}, pays={pays!r}, place={place}, top={top}")
    outcomes: dict[Seat, str] = {}
    if reserve is not None:
        outcomes |= {seat: "too low" for seat, bid in bids.items() if bid < reserve}
    if "unique" in wins:
        counts = Counter(bids.values())
        outcomes |= {seat: "not unique" for seat, bid in bids.items() if counts[bid] > 1}
    queue = precedence(list(bids), ties, lot)
    ranked = [seat for seat in queue if seat not in outcomes]
    ranked.sort(key=bids.__getitem__, reverse=wins.startswith("highest"))

    above = ranked[: place - 1]
    winners = ranked[place - 1 : place - 1 + top]
    below = ranked[place - 1 + top :]
    losing_bids = {bids[seat] for seat in above + below}
    level = [seat for seat in winners if bids[seat] in losing_bids]
    if ties == "cancel":
        cancelled = {bids[seat] for seat in level}
        outcomes |= {seat: "tied" for seat in ranked if bids[seat] in cancelled}
        winners = [seat for seat in winners if seat not in level]
    outcomes |= dict.fromkeys(winners, "won")

    next_bid = bids[below[0]] if below else None
    payments, pricing = _payments(bids, winners, pays, next_bid, reserve)
    order = dict.fromkeys([*ranked, *bids])
    rows = [
        BidRow(seat, bids[seat], outcomes.get(seat, "lost"), payments.get(seat, 0))
        for seat in order
    ]
    tie = tie_break(ties) if level else ""
    return Sale(lot, tuple(winners), payments, tuple(rows), tie, pricing)


def sealed_auctions(
    bids: Mapping[Seat, Mapping[L, int]],
    lots: Sequence[L],
    *,
    wins: Wins = "highest",
    place: int = 1,
    top: int = 1,
    pays: Pays = "own bid",
    reserve: int | None = None,
    ties: Ties = "earliest",
) -> dict[L, Sale]:
    """Settle several lots at once, each on its own. `bids` gives each player's bid for each lot."""
    by_lot: dict[L, dict[Seat, int]] = {lot: {} for lot in lots}
    for seat, offers in bids.items():
        for lot, bid in offers.items():
            by_lot[lot][seat] = bid
    sales = {}
    for lot, made in by_lot.items():
        sales[lot] = sealed_auction(
            made, lot=lot, wins=wins, place=place, top=top, pays=pays, reserve=reserve, ties=ties
        )
    return sales


def precedence(
    sent: list[L], ties: Literal["earliest", "cancel"] | Sequence[L] | Chance, label: str
) -> list[L]:
    """Who goes first among equals."""
    if isinstance(ties, Chance):
        return ties.shuffled(sorted(sent), f"tie:{label}")
    if isinstance(ties, str) and ties not in ("earliest", "cancel"):
        raise ValueError(
            f'ties is "earliest", "cancel", a list giving the order, or a Chance; not {ties!r}'
        )
    return sent if isinstance(ties, str) else sorted(sent, key=list(ties).index)


def tie_break(ties: object) -> str:
    if isinstance(ties, str):
        return "those level cancel out" if ties == "cancel" else "the one sent first goes ahead"
    return "drawn by lot" if isinstance(ties, Chance) else "settled by the set order"


def _payments(
    bids: Mapping[Seat, int],
    winners: list[Seat],
    pays: Pays,
    next_bid: int | None,
    reserve: int | None,
) -> tuple[dict[Seat, int], str]:
    if pays == "everyone":
        return dict(bids), "every bidder pays their own bid"
    if not winners:
        return {}, ""
    if pays == "second price" and next_bid is not None:
        return dict.fromkeys(winners, next_bid), f"the best losing bid, {next_bid}"
    if pays == "second price" and reserve is not None:
        return dict.fromkeys(winners, reserve), f"with no other bid, the reserve of {reserve}"
    alone = "with no other bid, " if pays == "second price" else ""
    return {seat: bids[seat] for seat in winners}, f"{alone}the winner's own bid"
