"""Building blocks for games: sealed auctions, vote counts, rankings and bidding in turn."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from dealer.engine.chance import Chance
from dealer.engine.facts import Fact
from dealer.errors import Refusal
from dealer.parsing.names import Seat

L = TypeVar("L", bound=str)

Wins = Literal["highest", "lowest", "highest unique", "lowest unique"]
Pays = Literal["own bid", "second price", "everyone"]
_WINS = get_args(Wins)
_PAYS = get_args(Pays)
# A sequence of seats is the order of precedence; a Chance draws lots.
Ties = Literal["earliest", "cancel"] | Sequence[Seat] | Chance


# Sealed auctions


class BidRow(NamedTuple):
    """One bid in a `Sale`, with what came of it."""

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
        """The first winner, or None if nobody won."""
        return self.winners[0] if self.winners else None

    @property
    def price(self) -> int:
        """The sum that the first winner pays."""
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
    """Return seats or choices, given in the order sent, in the order that breaks their ties."""
    if isinstance(ties, Chance):
        return ties.shuffled(sorted(sent), f"tie:{label}")
    if isinstance(ties, str) and ties not in ("earliest", "cancel"):
        raise ValueError(
            f'ties is "earliest", "cancel", a list giving the order, or a Chance; not {ties!r}'
        )
    return sent if isinstance(ties, str) else sorted(sent, key=list(ties).index)


def tie_break(ties: object) -> str:
    """Return how a tie was settled, in words."""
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
    """Return what each seat pays, and how that price was set, in words."""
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


# Votes


class VoteRow(NamedTuple):
    """One choice in a `Tally`, with who voted for it."""

    choice: str
    votes: int
    voters: tuple[Seat, ...]


class Tally(Fact):
    """The result of a vote. `record` it, and `explain` shows the working."""

    says = "The {wins} wins: {winner|nothing}.\n\n{rows}\n\nTie between {tied}: {tie}."
    wins: str
    winner: str | None
    tied: tuple[str, ...]
    rows: tuple[VoteRow, ...]
    tie: str

    @property
    def counts(self) -> dict[str, int]:
        """The number of votes for each choice."""
        return {row.choice: row.votes for row in self.rows}

    @property
    def backers(self) -> tuple[Seat, ...]:
        """The seats that voted for the winner."""
        return next((row.voters for row in self.rows if row.choice == self.winner), ())


def tally(
    votes: Mapping[Seat, str],
    options: Sequence[str] = (),
    *,
    wins: Literal["plurality", "minority"] = "plurality",
    ties: Literal["earliest", "cancel"] | Sequence[str] | Chance = "cancel",
) -> Tally:
    """Count `votes`, given in the order sent.

    Only a choice that got a vote can win, and a minority needs another choice to be smaller than.
    List `options` to see those with no votes too. A sequence for `ties` is the order of precedence.
    """
    if wins not in ("plurality", "minority"):
        raise ValueError(f'wins is "plurality" or "minority", not {wins!r}')
    voters: dict[str, list[Seat]] = {}
    for seat, choice in votes.items():
        voters.setdefault(choice, []).append(seat)
    extreme = max if wins == "plurality" else min
    best = extreme(map(len, voters.values()), default=0)
    level = [choice for choice in voters if len(voters[choice]) == best]
    tied = tuple(level) if len(level) > 1 else ()
    cancelled = tied and ties == "cancel"
    no_minority = wins == "minority" and len(voters) == 1
    undecided = not level or cancelled or no_minority
    winner = None if undecided else precedence(level, ties, "tally")[0]
    backing = {choice: voters.get(choice, []) for choice in [*options, *voters]}
    rows = tuple(VoteRow(choice, len(seats), tuple(seats)) for choice, seats in backing.items())
    return Tally(wins, winner, tied, rows, tie_break(ties) if tied else "")


# Rankings and turns


def ranks(scores: Mapping[Seat, Any], *, low_wins: bool = False) -> dict[Seat, int]:
    """Return the seats from best to worst, with their ranks. Tied players share one: 1, 2, 2, 4."""
    order = sorted(scores, key=scores.__getitem__, reverse=not low_wins)
    first_with: dict[Any, int] = {}
    for place, seat in enumerate(order, 1):
        first_with.setdefault(scores[seat], place)
    return {seat: first_with[scores[seat]] for seat in order}


def clockwise(seats: Sequence[Seat], first: Seat, *, skip: int = 0) -> list[Seat]:
    """Return the seats round the table from `first`.

    With `skip=1` they start on its left, and it comes last.
    """
    start = (seats.index(first) + skip) % len(seats)
    return [*seats[start:], *seats[:start]]


@dataclass(frozen=True)
class Turns:
    """One round of bidding in turn, begun with `Turns(seats)`.

    Each turn gives a new value. Settle `bids` with `sealed_auction`.
    """

    waiting: Sequence[Seat]
    taken: tuple[tuple[Seat, int | None], ...] = ()

    @property
    def done(self) -> bool:
        """Whether everyone has had their turn."""
        return not self.waiting

    @property
    def current(self) -> Seat:
        """The seat whose turn it is."""
        return self.waiting[0]

    @property
    def bids(self) -> dict[Seat, int]:
        """The bids so far, in order, without the passes."""
        return {seat: bid for seat, bid in self.taken if bid is not None}

    def check(self, seat: Seat) -> None:
        """Refuse a seat whose turn it is not."""
        if seat != self.waiting[0]:
            raise Refusal(f"It is {self.current}'s turn, not {seat}'s. Wait for your turn.")

    def after(self, seat: Seat, bid: int | None) -> "Turns":
        """Return the turns after the seat's bid, or None for a pass. Refuse anyone out of turn."""
        self.check(seat)
        return Turns(self.waiting[1:], (*self.taken, (seat, bid)))

    def without(self, seat: Seat) -> "Turns":
        """Return the turns as if the seat had never been at the table."""
        taken = tuple(turn for turn in self.taken if turn[0] != seat)
        return Turns([other for other in self.waiting if other != seat], taken)
