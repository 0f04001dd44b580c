"""Numfield's built-in strategies. Each returns a bet, where 0 is a pass.

Their docstrings are shown to users.
"""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import Any

from dealer.games.numfield.shares import count_parts, pay
from dealer.games.numfield.view import Round, View


def _others_last_bets(view: View) -> list[int]:
    """Return the others' bets of last round, in rising order and without the passes."""
    if view.last is None:
        return []
    bets = list(view.last.bets)
    del bets[view.me]
    bets.sort()
    return bets[bets.count(0) :]


def _affordable(bet: int, most: int) -> int:
    return bet if bet < most else most  # Twice as quick as min, a million times over.


def at_random(view: View, rng: Random) -> int:
    """Any legal bet, or a pass."""
    return int(rng.random() * (view.most + 1))


def always_pass(view: View, rng: Random) -> int:
    """Never bets, so never dies and never gains."""
    return 0


class Fixed:
    """fixed:N always bets N, or all it has if that is less."""

    def __init__(self, bet: str = "5") -> None:
        self.bet = int(bet)

    def __call__(self, view: View, rng: Random) -> int:
        return _affordable(self.bet, view.points[view.me])


def follower(view: View, rng: Random) -> int:
    """Bets the median of the others' last bets."""
    bets = _others_last_bets(view)
    return _affordable(bets[len(bets) // 2] if bets else 3, view.most)


def outbidder(view: View, rng: Random) -> int:
    """Bets one more than the highest of the others' last bets."""
    bets = _others_last_bets(view)
    return _affordable(bets[-1] + 1 if bets else 1, view.most)


def cooperator(view: View, rng: Random) -> int:
    """Matches the lowest of the others' last bets, since equal low bets lift one another."""
    bets = _others_last_bets(view)
    return _affordable(bets[0] if bets else 1, view.most)


def copycat(view: View, rng: Random) -> int:
    """Repeats the bet that gained most last round."""
    if view.last is None:
        return 1
    gains = [paid - bet for bet, paid in zip(view.last.bets, view.last.paid, strict=True)]
    return _affordable(view.last.bets[gains.index(max(gains))] or 1, view.most)


def scavenger(view: View, rng: Random) -> int:
    """Passes until the carry is worth having, then bets just enough to share it."""
    return _affordable(2, view.most) if view.carry >= 2 else 0


def best_response(view: View, rng: Random) -> int:
    """Makes the bet that would have gained most over the last three rounds."""
    recent = view.history[-3:]
    if not recent:
        return 1
    # A share only changes on reaching someone's bet or passing it.
    seen = {bet for played in recent for bet in played.bets}
    candidates = {0, 1, *seen, *(bet + 1 for bet in seen)}
    rivals = [_others_bets(played, view.me) for played in recent]
    extra = view.settings.bonus + view.carry
    count_self = view.settings.count_self

    def gain(bet: int) -> int:
        total = 0
        for others in rivals:
            parts = _parts_for(bet, others, count_self)
            total += pay(bet + sum(others) + extra, parts)[0] - bet
        return total

    return max(sorted(bet for bet in candidates if bet <= view.most), key=gain)


def _others_bets(played: Round, me: int) -> tuple[int, ...]:
    return played.bets[:me] + played.bets[me + 1 :]


@lru_cache(maxsize=1024)  # Each round is weighed three times.
def _parts_for(bet: int, others: tuple[int, ...], count_self: bool) -> tuple[int, int]:
    """Return this bet's parts, and everyone else's together."""
    own, *theirs = count_parts((bet, *others), count_self=count_self)
    return own, sum(theirs)


STRATEGIES: dict[str, Callable[..., Any]] = {
    "best-response": best_response,
    "random": at_random,
    "pass": always_pass,
    "fixed": Fixed,
    "follower": follower,
    "outbidder": outbidder,
    "cooperator": cooperator,
    "copycat": copycat,
    "scavenger": scavenger,
}
