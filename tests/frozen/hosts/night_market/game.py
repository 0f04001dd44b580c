"""A host's game of turns, with a lobby. It leans on as much of `dealer.kit` as it can."""

from collections.abc import Mapping
from decimal import Decimal
from random import Random
from typing import Any, ClassVar, Literal, NamedTuple

from dealer import kit
from dealer.kit import Fact, Move, Number, Prompt, Refusal, Seat, Standing

VERBS = ("join", "leave", "start")


class Ware(kit.Model):
    name: str
    fame: kit.Positive


class Options(kit.Settings):
    rounds: kit.Positive | None = 3
    coins: kit.Count = 20
    savings: kit.PerPlayer
    wares: tuple[Ware, ...]
    deadline_hours: kit.Hours | None = 12


class Say(Move):
    word: Literal["join", "leave", "start"]


class Bid(Move):
    bid: int

    def __str__(self) -> str:
        return f"bid {self.bid}" if self.bid else "pass"


class Tip(Move):
    tip: Seat

    def __str__(self) -> str:
        return f"tip {self.tip}"


AnyMove = Say | Bid | Tip


class Gathering(Prompt):
    says = "Send `join` for a stall. Here so far: {traders|nobody}."
    traders: tuple[Seat, ...]


class YourTurn(Prompt):
    says = "Round {round}, for the {ware}: **{player}**, your bid."
    round: int
    ware: str
    player: Seat


class Offered(Fact):
    says = "{player} offers {bid:coin}."
    player: Seat
    bid: int


class Retired(Fact):
    says = "{player} packs up."
    player: Seat


class Noted(kit.Receipt):
    says = "Your tip is safe with me."


class Tips(Fact):
    says = "The tips were:\n\n{tips}"
    tips: tuple[kit.Arrow, ...]


class Row(NamedTuple):
    player: Seat
    rank: int
    fame: Decimal


class Board(Standing):
    says = "{players}"
    players: tuple[Row, ...]


class Purse(Standing):
    says = "You have {coins:coin}."
    coins: int


class Watcher(kit.Observer):
    """Gives a strategy the usual view, and the best offer on this ware."""

    def __init__(self, seats, settings) -> None:
        super().__init__(seats, settings)
        self.best = 0

    def see(self, notices) -> None:
        notices = list(notices)
        super().see(notices)
        for notice in notices:
            if isinstance(notice.fact, Offered):
                self.best = max(self.best, notice.fact.bid)
            elif isinstance(notice.fact, Tips):
                self.best = 0

    def view(self, seat: Seat) -> tuple[kit.View, int]:
        return super().view(seat), self.best


def haggler(seen: tuple[kit.View, int], rng: Random) -> int:
    """Offer one more than the best so far."""
    view, best = seen
    assert view.me in view.seats
    assert view.table["player"] == view.me
    return min(best + 1, view.own["coins"])


class NightMarket(kit.Game[Options, AnyMove]):
    """Bid in turn for wares, and tip the buyer in secret."""

    name = "night-market"
    title = "Night Market"
    credit = "A host's own game."
    version = 2
    older_versions = (1,)
    players = range(2, 6)
    usual_players = 3
    example = "bid 3"
    holdings = ("fame", "coins")
    stake = "coins"
    low_wins = False
    has_lobby = True
    observer = Watcher
    strategies: ClassVar = {"haggler": haggler}

    def start(self) -> None:
        self.fame: dict[Seat, Decimal] = {}
        self.coins: dict[Seat, int] = {}
        self.tips: dict[Seat, Seat] = {}
        self.tipped: dict[Seat, kit.Stamp] = {}
        self.turns = kit.Turns([])
        self.ware: Ware | None = None
        self.phase = "lobby"
        for seat in self.seats:
            self.give_stall(seat)
        if self.seats:
            self.open_market()
        self.ask()

    def read(self, seat: Seat, text: str) -> AnyMove:
        words = kit.own_words(text).lower().split()
        if "tip" in words:
            return Tip(kit.read_name(text, self.names, ignore={"tip"}))
        if set(words) & set(VERBS):
            return Say(kit.read_choice(text, VERBS))
        return Bid(kit.read_amount(text, passing=0, ignore={"offer"}))

    def play(self, seat: Seat, move: AnyMove) -> None:
        self.refuse_if_out(seat)
        if self.phase == "lobby":
            self.gather(seat, move)
        elif isinstance(move, Tip):
            self.take_tip(seat, move)
            return
        elif isinstance(move, Bid):
            self.take_bid(seat, move)
        elif move == Say("leave"):
            self.retire(seat)
        else:
            raise Refusal("The market is open. Bid, tip or leave.")
        self.ask()

    def resolve(self) -> None:
        if self.phase == "lobby":
            self.open_market()
        else:
            self.take_bid(self.turns.current, Bid(0))
        self.ask()

    def waiting_for(self) -> list[Seat]:
        return list(self.turns.waiting[:1])

    def sample(self, seat: Seat, rng: Random) -> AnyMove:
        if rng.random() < 0.3:
            return Tip(rng.choice(self.seats))
        return Bid(rng.randint(0, 8))

    # The rules

    def gather(self, seat: Seat, move: AnyMove) -> None:
        if isinstance(move, Bid | Tip):
            raise kit.Paused("The market has not opened. Wait for `start`.")
        if (move.word == "join") == (seat in self.seats):
            raise Refusal("Join once, and then send `start` or `leave`.")
        if move.word == "start":
            self.open_market()
        elif move.word == "leave":
            self.seats.remove(seat)
            del self.fame[seat]
            del self.coins[seat]
        elif len(self.seats) == self.players[-1]:
            raise Refusal("Every stall is taken.")
        else:
            self.seats.append(seat)
            self.give_stall(seat)

    def give_stall(self, seat: Seat) -> None:
        self.fame[seat] = Decimal(0)
        self.coins[seat] = self.settings.coins + self.settings.savings.get(seat, 0)

    def open_market(self) -> None:
        if len(self.seats) not in self.players:
            raise Refusal("Wait for another trader.")
        self.phase = "bidding"
        self.order = self.chance.shuffled(self.seats, "order")
        self.show_holdings()
        self.put_up()

    def put_up(self) -> None:
        self.ware = self.chance.pick(self.settings.wares, "wares")
        traders = [seat for seat in self.order if seat not in self.out]
        first = traders[self.chance.below(len(traders), "first")]
        self.turns = kit.Turns(kit.clockwise(traders, first, skip=1))

    def take_tip(self, seat: Seat, move: Tip) -> None:
        self.tell(seat, Noted(), "Tips")
        if self.is_latest(seat, self.tipped):
            self.tips[seat] = move.tip

    def take_bid(self, seat: Seat, move: Bid) -> None:
        self.turns.check(seat)
        if move.bid > self.coins[seat]:
            raise Refusal(f"You have {self.coins[seat]} coins. Bid that or less.")
        self.turns = self.turns.after(seat, move.bid or None)
        self.announce(Offered(seat, move.bid), "Bidding")
        if self.turns.done:
            self.sell()

    def retire(self, seat: Seat) -> None:
        self.out.add(seat)
        self.turns = self.turns.without(seat)
        self.announce(Retired(seat), "The end")
        if len(self.living) < 2:
            self.finish()
        elif self.turns.done:
            self.sell()

    def sell(self) -> None:
        pays = "second price" if self.rules_version > 1 else "own bid"
        sale = kit.sealed_auction(self.turns.bids, lot=self.ware.name, pays=pays, ties=self.chance)
        self.announce(sale, "Bidding")
        if sale.winner:
            self.coins[sale.winner] -= min(sale.price, self.coins[sale.winner])
            self.fame[sale.winner] += self.ware.fame
        self.pay_tips(sale.winner)
        self.show_holdings()
        if self.round == self.settings.rounds:
            self.finish()
        else:
            self.round += 1
            self.put_up()

    def pay_tips(self, buyer: Seat | None) -> None:
        arrows = tuple(kit.Arrow(seat, tip, "tips") for seat, tip in self.tips.items())
        self.announce(Tips(arrows), "Tips")
        self.announce(kit.tally(self.tips, self.seats, ties="earliest"), "Tips")
        for seat, tip in self.tips.items():
            if tip == buyer:
                self.fame[seat] += Decimal("0.5")
        self.tips = {}
        self.tipped = {}

    def show_holdings(self) -> None:
        rows = (Row(seat, rank, self.fame[seat]) for seat, rank in kit.ranks(self.fame).items())
        self.announce(Board(tuple(rows)), "The end")
        for seat in self.living:
            self.tell(seat, Purse(self.coins[seat]), "Bidding")

    def ask(self) -> None:
        if self.phase == "lobby":
            self.announce(Gathering(tuple(self.seats)), "Joining")
        elif not self.over:
            self.announce(YourTurn(self.round, self.ware.name, self.turns.current), "Bidding")

    # Overrides

    def finish(self) -> None:
        self.turns = kit.Turns([])
        self.record(Board(()), "The end")
        self.end(self.leaders())

    def score(self, seat: Seat) -> Number:
        return self.fame[seat] + Decimal(self.coins[seat]) / 100

    def status(self) -> dict[str, Any]:
        return {"ware": self.ware and self.ware.name, "bids": self.turns.bids}

    def player_status(self, seat: Seat) -> dict[str, Any]:
        return {**super().player_status(seat), "tip": self.tips.get(seat)}

    def headline(self) -> str:
        return f"the {self.ware.name}" if self.ware else "gathering"

    def occasion(self) -> object:
        return self.round, self.phase

    def vocabulary(self) -> list[str]:
        return [*VERBS, "bid", "tip", *sorted(kit.PASSES)]

    def deadline_hours(self) -> float | None:
        hours = super().deadline_hours()
        return hours * 2 if hours and self.round == 1 else hours

    def to_move(self) -> list[Seat]:
        return [seat for seat in self.waiting_for() if seat in self.living]

    def is_public(self, move: AnyMove) -> bool:
        return not isinstance(move, Tip)

    def is_endless(self) -> bool:
        return self.settings.rounds is None

    def adjustable(self, seat: Seat) -> dict[str, Number]:
        return {"fame": self.fame[seat], "coins": self.coins[seat]}

    def adjust(self, seat: Seat, values: Mapping[str, Number]) -> None:
        if values.get("coins", 0) < 0:
            raise Refusal("Nobody may owe coins.")
        super().adjust(seat, values)
        self.tell(seat, Purse(self.coins[seat]), "Bidding")

    def interpret(self, seat: Seat, answer: object) -> AnyMove:
        return Bid(answer) if isinstance(answer, int) else super().interpret(seat, answer)

    def check_invariants(self) -> None:
        assert list(self.coins) == self.seats, "a stall has no purse"
        assert min(self.coins.values(), default=0) >= 0, "someone is in debt"
