"""A game to start from. Change anything, then run `dealer check` on this folder."""

from random import Random

from dealer import kit
from dealer.kit import Ask, Fact, Hours, Move, Offer, Positive, Refusal, SealedGame, Seat, Standing


class Options(kit.Settings):
    """A dealer changes these with --set. The rulebook shows them as {rounds} and so on."""

    rounds: Positive = 5
    coins: Positive = 20
    deadline_hours: Hours | None = 24


class Bid(Move):
    amount: int


# Facts are all that players are ever told. `says` is the wording, and can use only their fields.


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


class MyGame(SealedGame[Options, Bid]):
    """The lowest bid that nobody else made wins a point."""

    name = "my-game"
    title = "My Game"
    credit = ""  # Who designed it.
    players = range(3, 13)
    example = "bid 3"
    holdings = ("points", "coins")  # These get status, adjust and charts. The first is the score.

    def start(self) -> None:
        self.points = dict.fromkeys(self.seats, 0)
        self.coins = dict.fromkeys(self.seats, self.settings.coins)
        self.tell_purses()

    def read(self, seat: Seat, text: str) -> Bid:
        return Bid(kit.read_amount(text, passing=0))

    def offers_to(self, seat: Seat) -> list[Offer]:
        """What the seat may do now. Prompts, buttons and forms are made from this."""
        if self.over:
            return []
        bid = Offer("bid", (Ask.number("amount", 1, self.coins[seat]),))
        decline = Offer("pass", move={"amount": 0})
        return [bid, decline] if self.coins[seat] > 0 else [decline]

    def admit_move(self, seat: Seat, move: Bid) -> None:
        """Refuse what is not allowed. A move from a form comes here too, without being read."""
        if move.amount < 0:
            raise Refusal("A bid can't be below 0.")
        if move.amount == 0:
            return  # Anyone may pass, even if a fine has left them in debt.
        if move.amount > self.coins[seat]:
            raise Refusal(f"You have {self.coins[seat]} coins. Bid that or less, or pass.")

    def settle(self, moves: dict[Seat, Bid]) -> None:
        bids = {seat: move.amount for seat, move in moves.items()}
        sale = kit.sealed_auction(bids, wins="lowest unique", reserve=1)
        # This is for the dealer alone. Each rule that is cited is a heading in rulebook.md.
        self.record(sale, "Winning a point")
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
