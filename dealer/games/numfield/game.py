"""The rules of Numfield."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from operator import add, sub
from random import Random
from typing import Any

from dealer.games.numfield import facts as say
from dealer.games.numfield.settings import NumfieldSettings
from dealer.games.numfield.shares import count_parts, pay
from dealer.games.numfield.strategies import STRATEGIES
from dealer.games.numfield.view import NumfieldObserver
from dealer.kit import Ask, Move, Number, Offer, Refusal, SealedGame, Seat, ranks, read_amount


class Bet(Move):
    """A round's bet. A pass is 0."""

    bet: int

    def __str__(self) -> str:
        return f"bet {self.bet}" if self.bet else "pass"


_LONGEST_QUOTED = 10**15  # Python will not print an integer of thousands of digits.

# A tournament makes these by the million, so bets are reused and rows skip their constructor.
_bet_of = lru_cache(maxsize=1024)(Bet)
_share_of: Callable[[Iterable[Any]], say.Share] = partial(tuple.__new__, say.Share)


class Numfield(SealedGame[NumfieldSettings, Bet]):
    """Bet in secret; the more bettors you match or beat, the larger your share of the pot."""

    name = "numfield"
    changeable_settings = ("rounds", "stall_rounds")
    title = "Numfield"
    credit = "From Spiele von Doris und Frank."
    players = range(2, 10_001)
    holdings = ("points",)
    stake = "points"
    observer = NumfieldObserver
    strategies = STRATEGIES

    # The course of play

    def start(self) -> None:
        settings = self.settings
        self.phase = "betting"
        self.points = dict.fromkeys(self.seats, settings.start)
        self.limit = settings.limit
        self.carry = 0
        self.removed: set[Seat] = set()  # The rest of those who are out are extinct.
        self.quiet_rounds = 0
        self.minted = 0  # Bonuses and adjustments: all the points that came from outside.
        self.announce(say.StartingPoints(settings.start, self.points), "Setting up")
        self.announce(say.Terms(settings.bonus, settings.aggressive, settings.rounds), "Setting up")

    def settle(self, moves: dict[Seat, Bet]) -> None:
        bets = [moves[seat].bet if seat in moves else 0 for seat in self.seats]
        parts = count_parts(bets, count_self=self.settings.count_self)
        shares = self.share_pot(bets, parts)
        shares.extinct = self.remove_extinct(moves)
        self.announce(shares, "Sharing the pot")
        for share in () if self.only_results else shares.players:
            self.add_to_reveal(
                player=share.player, bet=share.bet, net=share.net, points=share.points
            )
        self.end_if_due()

    # Betting

    def prompt(self) -> None:
        self.announce(say.BettingOpen(self.round, self.limit - 1), "Betting")

    def offers_to(self, seat: Seat) -> list[Offer]:
        if self.over or seat in self.out or seat not in self.points:
            return []
        return [Offer("bet", (Ask.number("bet", 1, self._highest_bet(seat)),)), Offer.of(Bet(0))]

    def read(self, seat: Seat, text: str) -> Bet:
        most = self._highest_bet(seat)
        return Bet(read_amount(text, passing=0, most=most, balance=self.points[seat]))

    def interpret(self, seat: Seat, answer: object) -> Bet:
        return _bet_of(answer) if type(answer) is int else self.read(seat, str(answer))

    def admit_move(self, seat: Seat, move: Bet) -> None:
        points = self.points[seat]
        # A tournament comes this way for every move, so a legal bet makes no further call.
        if 0 <= move.bet < self.limit and move.bet <= points and seat not in self.out:
            return
        self.refuse_if_out(seat)
        bet = move.bet if abs(move.bet) <= _LONGEST_QUOTED else "that"
        why = f"a bet must be below {self.limit}, and you have {points}"
        if move.bet < 0:
            why = "a bet can't be below 0"
        legal = f"Bet from 1 to {self._highest_bet(seat)}, or pass."
        raise Refusal(f"You can't bet {bet}: {why}. {legal}")

    def _highest_bet(self, seat: Seat) -> int:
        return min(self.limit - 1, self.points[seat])

    # Sharing the pot

    def share_pot(self, bets: list[int], parts: list[int]) -> say.Shares:
        """Pay everyone, carry what is left, and return the results. Each list is in seat order."""
        staked = sum(bets)
        bonus = self.settings.bonus
        carried_in = self.carry
        pot = staked + bonus + carried_in
        paid = pay(pot, parts)
        nets = list(map(sub, paid, bets))
        points = list(map(add, self.points.values(), nets))

        self.points = dict(zip(self.seats, points, strict=True))
        self.carry = pot - sum(paid)
        self.minted += bonus
        self.quiet_rounds = 0 if any(nets) else self.quiet_rounds + 1

        rows = tuple(map(_share_of, zip(self.seats, bets, parts, paid, nets, points, strict=True)))
        return say.Shares(
            self.round, pot, staked, bonus, carried_in, sum(parts), rows, self.carry, extinct=()
        )

    # Extinction

    def remove_extinct(self, bettors: Iterable[Seat]) -> tuple[Seat, ...]:
        """Put out the bettors who have no points left, and return them."""
        extinct = tuple([seat for seat in bettors if self.points[seat] <= 0])
        self.out.update(extinct)
        return extinct

    # Leaving the game

    def on_removal(self, seat: Seat) -> None:
        self.removed.add(seat)
        super().on_removal(seat)
        if len(self.living) < 2:
            self.moves = {}  # No bet has been paid in yet, so there is nothing to give back.
            self.finish()

    # The end

    def end_if_due(self) -> None:
        """Finish if play has stalled, fewer than two players live, or the last round is over."""
        stalled = self.quiet_rounds >= self.settings.stall_rounds
        if stalled:
            self.announce(say.Stalled(self.quiet_rounds), "The end")
        alive = len(self.seats) - len(self.out)
        if stalled or alive < 2 or self.round == self.settings.rounds:
            self.finish()

    def finish(self) -> None:
        points = self.points
        places = ranks({seat: points[seat] for seat in self.seats if seat not in self.removed})
        rows = [say.Placing(rank, seat, points[seat]) for seat, rank in places.items()]
        rows += [say.Placing(None, seat, points[seat]) for seat in sorted(self.removed)]
        self.announce(say.FinalResults(tuple(rows)), "The end")
        self.end(row.player for row in rows if row.rank == 1)

    def is_endless(self) -> bool:
        return self.settings.rounds is None

    # For the dealer

    def score(self, seat: Seat) -> int:
        return self.points[seat]

    def status(self) -> dict[str, Any]:
        return {"carry": self.carry}

    def player_status(self, seat: Seat) -> dict[str, Any]:
        return {
            "points": self.points[seat],
            "alive": seat not in self.out,
            "removed": seat in self.removed,
        }

    def admit_adjustment(self, seat: Seat, values: Mapping[str, Number]) -> None:
        if seat in self.moves and 0 < values["points"] < self.moves[seat].bet:
            raise Refusal(f"{seat} has bet more than that this round. Adjust once it is resolved.")

    def adjust(self, seat: Seat, values: Mapping[str, Number]) -> None:
        points = int(values["points"])
        self.minted += points - self.points[seat]
        self.points[seat] = points
        if points > 0 and seat not in self.removed:
            self.out.discard(seat)
        else:
            self.out.add(seat)
        self.tell(seat, say.YourPoints(points <= 0, points), "Extinction")

    # For the ledger and the conformance suite

    def pinned_holdings(self, seat: Seat) -> Sequence[object]:
        return [self.points[seat]]

    def sample(self, seat: Seat, rng: Random) -> Bet:
        return Bet(rng.choice([0, 1, 2, 5, rng.randint(0, self.limit), self.points[seat]]))

    def check_invariants(self) -> None:
        total = self.settings.start * len(self.seats) + self.minted
        assert sum(self.points.values()) + self.carry == total, "points are not conserved"
