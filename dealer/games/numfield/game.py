"""The rules of Numfield."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from operator import add, sub
from random import Random
from typing import Any

from dealer.games.numfield import facts as say
from dealer.games.numfield.settings import NumfieldSettings
from dealer.games.numfield.shares import count_parts, pay
from dealer.games.numfield.strategies import STRATEGIES
from dealer.games.numfield.view import Lookout
from dealer.kit import Move, Number, Refusal, SealedGame, Seat, ranks, read_amount


class Bet(Move):
    bet: int

    def __str__(self) -> str:
        return f"bet {self.bet}" if self.bet else "pass"


# A tournament makes these by the million, so bets are reused and rows skip their constructor.
_bet_of = lru_cache(maxsize=1024)(Bet)
_share_of: Callable[[Iterable[Any]], say.Share] = partial(tuple.__new__, say.Share)


class Numfield(SealedGame[NumfieldSettings, Bet]):
    """Bet in secret; the more bettors you match or beat, the larger your share of the pot."""

    name = "numfield"
    title = "Numfield"
    credit = "From Spiele von Doris und Frank."
    players = range(2, 10_001)
    holdings = ("points",)
    stake = "points"
    observer = Lookout
    strategies = STRATEGIES

    def start(self) -> None:
        settings = self.settings
        self.phase = "betting"
        self.points = dict.fromkeys(self.seats, settings.start)
        self.limit = settings.limit
        self.carry = 0
        self.quiet_rounds = 0
        self.minted = 0  # Bonuses and adjustments: all the points that came from outside.
        self.announce(say.StartingPoints(settings.start, self.points), "Setting up")
        self.announce(say.Terms(settings.bonus, settings.aggressive, settings.rounds), "Setting up")

    def prompt(self) -> None:
        self.announce(say.BettingOpen(self.round, self.limit - 1), "Betting")

    def read(self, seat: Seat, text: str) -> Bet:
        return Bet(read_amount(text, passing=0))

    def interpret(self, seat: Seat, answer: object) -> Bet:
        return _bet_of(answer) if type(answer) is int else self.read(seat, str(answer))

    def check(self, seat: Seat, move: Bet) -> None:
        if not 0 <= move.bet < self.limit or move.bet > self.points[seat]:
            most = min(self.limit - 1, self.points[seat])
            why = f"a bet must be below {self.limit}, and you have {self.points[seat]}"
            raise Refusal(f"You can't bet {move.bet}: {why}. Bet from 1 to {most}, or pass.")

    def settle(self, moves: dict[Seat, Bet]) -> None:
        seats, settings, carried_in = self.seats, self.settings, self.carry
        bets = [moves[seat].bet if seat in moves else 0 for seat in seats]
        staked = sum(bets)
        pot = staked + settings.bonus + carried_in
        parts = count_parts(bets, count_self=settings.count_self)
        paid = pay(pot, parts)
        nets = list(map(sub, paid, bets))
        points = list(map(add, self.points.values(), nets))
        self.points = dict(zip(seats, points, strict=True))
        self.carry = pot - sum(paid)
        self.minted += settings.bonus
        self.quiet_rounds = 0 if any(nets) else self.quiet_rounds + 1
        extinct = tuple([seat for seat in moves if self.points[seat] <= 0])
        self.out.update(extinct)

        rows = tuple(map(_share_of, zip(seats, bets, parts, paid, nets, points, strict=True)))
        shares = say.Shares(
            self.round,
            pot,
            staked,
            settings.bonus,
            carried_in,
            sum(parts),
            rows,
            self.carry,
            extinct,
        )
        self.announce(shares, "Sharing the pot")
        stalled = self.quiet_rounds >= settings.stall_rounds
        if stalled:
            self.announce(say.Stalled(self.quiet_rounds), "The end")
        if stalled or self.round == settings.rounds or len(seats) - len(self.out) < 2:
            self.finish()

    def finish(self) -> None:
        rows = tuple(
            say.Placing(rank, seat, self.points[seat]) for seat, rank in ranks(self.points).items()
        )
        self.announce(say.FinalResults(rows), "The end")
        self.end(row.player for row in rows if row.rank == 1)

    def is_endless(self) -> bool:
        return self.settings.rounds is None

    def score(self, seat: Seat) -> int:
        return self.points[seat]

    def status(self) -> dict[str, Any]:
        return {"carry": self.carry}

    def player_status(self, seat: Seat) -> dict[str, Any]:
        return {"points": self.points[seat], "alive": seat not in self.out}

    def adjust(self, seat: Seat, values: Mapping[str, Number]) -> None:
        points = int(values["points"])
        if seat in self.moves and 0 < points < self.moves[seat].bet:
            raise Refusal(f"{seat} has bet more than that this round. Adjust once it is resolved.")
        self.minted += points - self.points[seat]
        self.points[seat] = points
        (self.out.add if points <= 0 else self.out.discard)(seat)
        self.tell(seat, say.YourPoints(points <= 0, points), "Extinction")

    def sample(self, seat: Seat, rng: Random) -> Bet:
        return Bet(rng.choice([0, 1, 2, 5, rng.randint(0, self.limit), self.points[seat]]))

    def check_invariants(self) -> None:
        total = self.settings.start * len(self.seats) + self.minted
        assert sum(self.points.values()) + self.carry == total, "points are not conserved"
