"""The games that a season plays: the model's rules for each, and the words of its moves.

Moves are drawn from very few amounts, so that ties and equal words are common.
"""

from collections import Counter
from typing import ClassVar

from tests.season_simulation.model import Match

TOLL_ROAD = """\
title: Toll Road
players: 2 to 8
rounds: 2
carry: [gold]
trades: [gold]
columns:
  gold: {start: 0, seen: private}
  points: {start: 0, seen: public}
tables:
  gates:
    rows: |
      name, price
      North, %(price)s
    columns:
      price: {seen: public}
round:
  - ask: What do you bid for the road?
    for:
      bid: {number: 1 to 9}
  - public:
      won: AND(NOT(ISBLANK(bid)), PLACE(bid, -sent) = 1)
  - set:
      gold: gold - IF(won, bid + SUM(gates.price), %(toll)s)
      points: points + won
  - post: "Road {round} goes to {WHO(players.won)|nobody}."
finish:
  - win: PLACE(points) = 1
"""

ALMS = """\
title: Alms
players: 2 to 8
rounds: 1
carry: [gold]
columns:
  gold: {start: 0, seen: private}
round:
  - repeat:
      - ask: What do you give?
        who: seat = turn
        open: true
        for:
          bid: {number: 1 to 9}
      - set:
          gold: gold - bid
        if: seat = turn
    until: turn >= COUNT(players.seat)
"""

PLATE = """\
title: Plate
players: 2 to 8
rounds: 1
carry: [gold]
shared:
  gifts: {start: [], seen: public}
columns:
  gold: {start: 0, seen: private}
round:
  - wait: Put something on the plate.
anytime:
  - action: bid
    seen: public
    for:
      sum: {number: 1 to 9}
    do:
      - set:
          actor.gold: gold - sum
          gifts: LIST(gifts, sum)
      - end: COUNT(gifts) >= COUNT(players.seat)
"""

HANDSHAKE = """\
title: Handshake
players: 2 to 8
rounds: 1
carry: [gold]
shared:
  deals: {start: 0, seen: secret}
columns:
  gold: {start: 0, seen: private}
round:
  - wait: Make your deals.
anytime:
  - action: bribe
    seen: private
    accepted by: rival
    for:
      rival: {player: others}
      sum: {number: 1 to 9}
    do:
      - set:
          actor.gold: gold - sum
          rival.gold: gold + sum
          deals: deals + 1
      - public: {done: deals >= 2}
      - end: done
"""

CARAVAN = """\
title: Caravan
players: 2 to 8
rounds: 2
carry: [gold]
shared:
  deck: {start: [1, 2, 3, 4, 5, 6, 7, 8], seen: secret}
columns:
  gold: {start: 0, seen: private}
  hand: {start: [], seen: private}
tables:
  desert:
    grid: 2 x 2
    columns:
      camels: {start: 0, seen: public}
round:
  - ask: Where do your camels go?
    for:
      orders: {lines: 1 to 2, of: {cell: {choice: desert}, herd: {number: 1 to 9}}}
  - public: {arrived: "SUMIF(players.orders.cell, row, players.orders.herd)"}
  - set:
      camels: camels + arrived
      gold: gold - SUM(orders.herd)
  - {draw: COUNT(orders.herd), from: deck, to: hand}
finish:
  - set:
      gold: gold + SUM(hand)
"""


class TollRoad(Match):
    """The highest bidder, or the earlier of two, pays the bid and the gate. The rest pay a toll."""

    borrows = trades = ("gold",)
    accounts = ("gold", "points")
    start: ClassVar = {"points": 0}
    settings: ClassVar = {}
    terms: ClassVar = {"price": 1, "toll": 1}
    file = TOLL_ROAD % terms

    def choose(self, rng, seat, number):
        return rng.choice([2, 2, 3])

    def words(self, move, names):
        return f"bid {move}"

    def on_revise(self, event):
        self.terms = event.value

    def play(self, moves):
        winner = max(moves, key=moves.get, default=None)
        self.announced[len(self.opened)] = winner
        for seat in self.living:
            has_won = seat == winner
            cost = moves[seat] + self.terms["price"] if has_won else self.terms["toll"]
            self.holdings[seat]["gold"] -= cost
            self.holdings[seat]["points"] += has_won


class Alms(TollRoad):
    """A game of turns: each player gives some gold away, once."""

    trades = ()
    accounts = ("gold",)
    start: ClassVar = {}
    file = ALMS
    is_sealed = False
    turn = 0

    def waiting_for(self):
        return [] if self.over else [self.living[self.turn]]

    def on_move(self, event):
        self.holdings[event.seat]["gold"] -= event.value
        self.turn += 1
        if self.turn == len(self.living):
            self.end()


class Plate(Alms):
    """A game of actions: anyone gives gold at any time, until there is a gift for each seat."""

    file = PLATE

    def waiting_for(self):
        return [] if self.over else self.living


class Handshake(Plate):
    """A game of private offers, each a taker and a sum. A move with no sum accepts one."""

    file = HANDSHAKE

    def __init__(self, events):
        super().__init__(events)
        self.bribes = {}  # By giver and taker.

    def choose(self, rng, seat, number):
        givers = [giver for giver, taker in self.bribes if taker == seat and giver in self.living]
        if givers and rng.random() < 0.8:
            return rng.choice(givers), None
        return rng.choice([other for other in self.living if other != seat] or [seat]), 2

    def words(self, move, names):
        other, sum_ = move
        return f"bribe {names[other]} {sum_}" if sum_ else f"accept bribe from {names[other]}"

    def on_move(self, event):
        other, sum_ = event.value
        if sum_:
            self.bribes[event.seat, other] = sum_
            return
        paid = self.bribes.pop((other, event.seat))
        self.holdings[other]["gold"] -= paid
        self.holdings[event.seat]["gold"] += paid
        self.turn += 1
        if self.turn == 2:
            self.end()


class Caravan(Match):
    """Each order sends a herd to a cell and draws a card, which is worth its number at the end."""

    borrows = accounts = ("gold",)
    start: ClassVar = {}
    settings: ClassVar = {}
    file = CARAVAN

    def __init__(self, events):
        super().__init__(events)
        self.deck = list(range(1, 9))
        self.hands = Counter()

    def choose(self, rng, seat, number):
        return (("A1", 2), ("B2", 3))[: rng.choice([1, 1, 2])]

    def words(self, move, names):
        return ", ".join(f"{cell} {herd}" for cell, herd in move)

    def play(self, moves):
        for seat in self.living:
            for _, herd in moves.get(seat, ()):
                self.holdings[seat]["gold"] -= herd
                self.hands[seat] += self.deck.pop(0) if self.deck else 0

    def end(self):
        super().end()
        for seat in self.living:
            self.holdings[seat]["gold"] += self.hands[seat]


class Numfield(Match):
    game = "numfield"
    accounts = ("points",)
    start: ClassVar = {"points": 200}
    settings: ClassVar = {"rounds": 2, "deadline_hours": None}
    carry = 0

    def choose(self, rng, seat, number):
        return rng.choice([2, 2, 7])

    def words(self, move, names):
        return f"bet {move}"

    def play(self, bets):
        pot = sum(bets.values()) + 1 + self.carry
        parts = {seat: sum(other <= bet for other in bets.values()) for seat, bet in bets.items()}
        paid = {seat: pot * own // sum(parts.values()) for seat, own in parts.items()}
        self.carry = pot - sum(paid.values())
        for seat, bet in bets.items():
            self.holdings[seat]["points"] += paid[seat] - bet


class HumanAuction(Match):
    """One round of bids, each a Target and an amount, and then the buying period."""

    game = "human-auction"
    sizes = (4,)
    borrows = ("bank",)
    accounts = ("cash", "bank")
    start: ClassVar = {"cash": 150}
    settings: ClassVar = {"rounds": 1, "deadline_hours": None, "buying_hours": None}

    def choose(self, rng, seat, number):
        if number == 2:
            return rng.choice([100, 100, 200])
        targets = [other for other in self.living if other != seat]
        return rng.choice(targets[:2]), rng.choice([2, 2, 25])

    def words(self, move, names):
        return f"buy {move}m" if isinstance(move, int) else f"{names[move[0]]} {move[1]}m"

    def play(self, moves):
        (self.auction if len(self.opened) == 1 else self.sell_points)(moves)

    def auction(self, moves):
        for target in self.living:
            bids = {seat: bid for seat, (aim, bid) in moves.items() if aim == target != seat}
            if bids:
                price = sorted(bids.values())[-2:][0]
                self.holdings[max(bids, key=bids.get)]["cash"] -= price
                self.holdings[target]["cash"] += min(price, 20)

    def sell_points(self, orders):
        for seat, order in orders.items():
            own = self.holdings[seat]
            cost = min(order, max(0, own["cash"]) + own["bank"]) // 100 * 100
            from_bank = min(cost, own["bank"])
            own["bank"] -= from_bank
            own["cash"] -= cost - from_bank

    def end(self):
        super().end()
        for own in self.holdings.values():
            own["cash"] -= 100

    def gains(self):
        """The final cash goes into the bank."""
        return {
            seat: {"bank": own["bank"] + self.holdings[seat]["cash"]}
            for seat, own in super().gains().items()
        }


GAMES = [TollRoad] * 4 + [HumanAuction] * 3 + [Numfield] * 2 + [Alms, Plate, Handshake, Caravan]
