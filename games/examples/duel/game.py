from random import Random

from dealer import kit
from dealer.kit import Ask, Fact, Game, Move, Offer, Positive, Prompt, Seat, Standing, Turns


class Options(kit.Settings):
    rounds: Positive = 9
    budget: Positive = 99


class Bid(Move):
    amount: int


class YourTurn(Prompt):
    says = "Round {round}: **{player}**, PM me your bid."
    round: int
    player: Seat


class Placed(Fact):
    says = "{player} has bid a number with {digits:digit}."
    player: Seat
    digits: int


class Taken(Standing):
    says = "**Round {round} goes to {winner|neither}.** Rounds won so far: {wins}."
    round: int
    winner: Seat | None
    wins: dict[Seat, int]


class Left(Standing):
    says = "You have {points:point} left."
    points: int


class Duel(Game[Options, Bid]):
    """Spread 99 points over nine rounds, knowing only how many digits your rival bid."""

    name = "duel"
    title = "Duel"
    credit = "An example, after Black and White II from The Genius."
    players = range(2, 3)
    holdings = ("wins", "points")

    def start(self) -> None:
        self.wins = dict.fromkeys(self.seats, 0)
        self.points = dict.fromkeys(self.seats, self.settings.budget)
        self.turns = Turns(self.seats)
        for seat in self.seats:
            self.tell(seat, Left(self.points[seat]), "Bidding")
        self.announce(YourTurn(self.round, self.turns.current), "Bidding")

    def read(self, seat: Seat, text: str) -> Bid:
        return Bid(kit.read_amount(text, passing=0))

    def waiting_for(self) -> list[Seat]:
        return [self.turns.current]

    def offers_to(self, seat: Seat) -> list[Offer]:
        bid = Offer("bid", (Ask.number("amount", 0, max(0, self.points[seat])),))
        return [bid] if seat == self.turns.current and not self.over else []

    def admit_move(self, seat: Seat, move: Bid) -> None:
        self.turns.check(seat)
        if not 0 <= move.amount <= max(0, self.points[seat]):
            raise kit.Refusal(f"You have {self.points[seat]} points left. Bid from 0 up to that.")

    def play(self, seat: Seat, move: Bid) -> None:
        self.turns = self.turns.after(seat, move.amount)
        self.points[seat] -= move.amount
        self.announce(Placed(seat, len(str(move.amount))), "Bidding")
        self.tell(seat, Left(self.points[seat]), "Bidding")
        if self.turns.done:
            self.settle()
        if not self.over:
            self.announce(YourTurn(self.round, self.turns.current), "Bidding")

    def settle(self) -> None:
        bids = self.turns.bids
        sale = kit.sealed_auction(bids, lot=f"round {self.round}", pays="everyone", ties="cancel")
        self.record(sale, "Taking a round")
        if sale.winner:
            self.wins[sale.winner] += 1
        self.announce(Taken(self.round, sale.winner, self.wins), "Taking a round")
        self.turns = Turns(kit.clockwise(self.seats, sale.winner or next(iter(bids))))
        if self.round == self.settings.rounds:
            self.end(self.leaders())
        else:
            self.round += 1

    def resolve(self) -> None:
        self.play(self.turns.current, Bid(0))

    def sample(self, seat: Seat, rng: Random) -> Bid:
        return Bid(rng.randint(0, 24))
