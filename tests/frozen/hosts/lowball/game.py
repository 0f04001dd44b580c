"""A game to start from. Change anything, then run `dealer check` on this folder."""

from random import Random

from dealer.kit import (
    Fact,
    Hours,
    Move,
    Positive,
    Refusal,
    SealedGame,
    Seat,
    Settings,
    Standing,
    read_amount,
    sealed_auction,
)


class Options(Settings):
    """A dealer changes these with --set. The rulebook shows them as {rounds} and so on."""

    rounds: Positive = 5
    coins: Positive = 20
    deadline_hours: Hours | None = 24


class Bid(Move):
    amount: int


# Facts are all that players are ever told. `says` is the wording, and can use only the fields below it.


class Result(Standing):
    says = "# Round {round} is over\nThe point goes to **{winner|nobody}**.\n\n{points}"
    round: int
    winner: Seat | None
    points: dict[Seat, int]


class Paid(Fact):
    says = "You won, and paid {price:coin}."
    price: int


class Purse(Standing):
    says = "You have {coins:coin}."
    coins: int


class LowballGame(SealedGame[Options, Bid]):
    """The lowest bid that nobody else made wins a point."""

    name = "lowball"
    title = "Lowball"
    credit = ""  # Who designed it.
    players = range(3, 13)
    example = "bid 3"
    holdings = ("points", "coins")  # These get status, adjust and charts. The first is the score.

    def start(self) -> None:
        self.points = dict.fromkeys(self.seats, 0)
        self.coins = dict.fromkeys(self.seats, self.settings.coins)
        self.tell_purses()

    def read(self, seat: Seat, text: str) -> Bid:
        return Bid(read_amount(text, passing=0))

    def check(self, seat: Seat, move: Bid) -> None:
        if move.amount > self.coins[seat]:
            raise Refusal(f"You have {self.coins[seat]} coins. Bid that or less, or pass.")

    def settle(self, moves: dict[Seat, Bid]) -> None:
        sale = sealed_auction({seat: move.amount for seat, move in moves.items()}, wins="lowest unique", reserve=1)
        self.record(sale, "Winning a point")  # For the dealer alone. Each rule is a heading in rulebook.md.
        if sale.winner:
            self.points[sale.winner] += 1
            self.coins[sale.winner] -= sale.price
            self.tell(sale.winner, Paid(sale.price), "Winning a point")
        self.announce(Result(self.round, sale.winner, self.points), "Winning a point")
        self.tell_purses()
        if self.round == self.settings.rounds:
            self.end(self.leaders())

    def tell_purses(self) -> None:
        for seat in self.seats:
            self.tell(seat, Purse(self.coins[seat]), "Bidding")

    def sample(self, seat: Seat, rng: Random) -> Bid:
        """A random move, for `demo`, `simulate` and `check`. It need not be legal."""
        return Bid(rng.randint(0, 8))
