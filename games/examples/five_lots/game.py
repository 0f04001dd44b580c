from random import Random

from dealer import kit
from dealer.kit import Fact, Move, Names, Positive, Refusal, SealedGame, Seat, Standing

POINTS = {"Amber": 1, "Bronze": 2, "Coral": 3, "Diamond": 4, "Emerald": 5}


class Options(kit.Settings):
    rounds: Positive = 6
    income: Positive = 30
    deadline_hours: kit.Hours | None = 24


class Bids(Move):
    bids: dict[str, int]

    def __str__(self) -> str:
        return ", ".join(f"{lot} {bid}" for lot, bid in self.bids.items()) or "pass"


class Results(Standing):
    says = "# Round {round} results\n\n{sold}\n\nUnsold: {unsold}.\n\n{points}"
    round: int
    sold: list[dict[str, str]]
    unsold: list[str]
    points: dict[Seat, int]


class Bought(Fact):
    says = "- You bought {lot} for {price:coin}."
    lot: str
    price: int


class Balance(Standing):
    says = "You have **{coins:coin}**."
    coins: int


class FiveLots(SealedGame[Options, Bids]):
    """Five second-price auctions a round, with private balances."""

    name = "five-lots"
    title = "Five Lots"
    credit = "An example, built on William Vickrey's second-price auction."
    example = "Amber 4, Diamond 12"
    holdings = ("points", "coins")

    def start(self) -> None:
        self.points = dict.fromkeys(self.seats, 0)
        self.coins = dict.fromkeys(self.seats, 0)
        self.pay(self.settings.income)

    def pay(self, income: int) -> None:
        for seat in self.living:
            self.coins[seat] += income
            self.tell(seat, Balance(self.coins[seat]), "Income")

    def read(self, seat: Seat, text: str) -> Bids:
        return Bids(kit.read_bids(text, Names(list(POINTS), "lot")))

    def admit_move(self, seat: Seat, move: Bids) -> None:
        if any(lot not in POINTS for lot in move.bids):
            raise Refusal(f"There is no such lot. The lots are {', '.join(POINTS)}.")
        if any(bid < 0 for bid in move.bids.values()):
            raise Refusal("A bid can't be below 0.")
        if move.bids and sum(move.bids.values()) > self.coins[seat]:
            raise Refusal(f"Your bids may add up to {self.coins[seat]} at most. Lower them.")

    def settle(self, moves: dict[Seat, Bids]) -> None:
        bids = {seat: move.bids for seat, move in moves.items()}
        sales = kit.sealed_auctions(
            bids, list(POINTS), pays="second price", reserve=1, ties="cancel"
        )
        for lot, sale in sales.items():
            self.record(sale, "Selling the lots")
            if sale.winner:
                self.coins[sale.winner] -= sale.price
                self.points[sale.winner] += POINTS[lot]
                self.tell(sale.winner, Bought(lot, sale.price), "Selling the lots")
        sold = [{"lot": lot, "buyer": sale.winner} for lot, sale in sales.items() if sale.winner]
        unsold = [lot for lot, sale in sales.items() if not sale.winner]
        self.announce(Results(self.round, sold, unsold, self.points), "Selling the lots")
        last = self.round == self.settings.rounds
        self.pay(0 if last else self.settings.income)
        if last:
            self.end(self.leaders())

    def on_removal(self, seat: Seat) -> None:
        super().on_removal(seat)
        if len(self.living) < 2:
            self.finish()

    def sample(self, seat: Seat, rng: Random) -> Bids:
        return Bids({lot: rng.randint(1, 15) for lot in POINTS if rng.random() < 0.6})
