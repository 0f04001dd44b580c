"""A tournament's running totals, its ties, and confidence intervals for its rates."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import combinations
from math import sqrt
from statistics import NormalDist
from typing import Any

from dealer.checking.simulation.match import Match
from dealer.engine.contest import score_parts
from dealer.engine.game import AnyGame
from dealer.messages.document import Block, Table

_ENDINGS = {
    "tie_for_first": "A tie for first",
    "shared_win": "More than one winner",
    "no_winner": "No winner",
}
Z = 1.96  # 95% confidence


class Totals:
    """Exact sums over the games played, so that any split between workers adds up the same."""

    def __init__(self, seats: int) -> None:
        self.games = 0
        self.moves = 0
        # A key that is a number holds the change of score in that round.
        self.sums: list[dict[str | int, Any]] = [Counter() for _ in range(seats)]
        self.rounds = 0
        self.endings: Counter[str] = Counter()

    def count(self, match: Match) -> None:
        """Add a finished match."""
        game = match.game
        self.games += 1
        self.moves += match.moves
        self.rounds = max(self.rounds, len(match.scores or ()))
        self.endings.update(endings_of(game))
        for index, (seat, sums) in enumerate(zip(game.seats, self.sums, strict=True)):
            score = Fraction(score_parts(game, seat)[0])
            sums["wins"] += Fraction(1, len(game.winners)) if seat in game.winners else 0
            sums["score"] += score
            sums["squares"] += score * score
            sums["alive"] += seat not in game.out
            # Changes rather than scores, so that a finished game counts on at its last score.
            before: Any = 0
            for number, scores in enumerate(match.scores or ()):
                sums[number] += scores[index] - before
                before = scores[index]

    def add(self, other: "Totals") -> None:
        """Add another worker's totals."""
        self.games += other.games
        self.moves += other.moves
        self.rounds = max(self.rounds, other.rounds)
        self.endings += other.endings
        for mine, theirs in zip(self.sums, other.sums, strict=True):
            for key, value in theirs.items():
                mine[key] += value

    def wins(self, index: int) -> Fraction:
        """Return a seat's wins. A win shared by three counts as a third."""
        return Fraction(self.sums[index]["wins"])

    def summary(self, index: int) -> dict[str, float]:
        """Return a seat's win rate, mean score and survival.

        The win rate has Wilson's interval, and the mean score has the normal one.
        """
        sums = self.sums[index]
        games = self.games
        rate = float(sums["wins"] / games)
        mean = sums["score"] / games
        low, high = wilson_interval(rate, games)
        error = Z * sqrt((sums["squares"] - games * mean**2) / max(1, games - 1) / games)
        figures = {
            "win_rate": rate,
            "win_rate_low": low,
            "win_rate_high": high,
            "mean_score": mean,
            "mean_score_low": mean - error,
            "mean_score_high": mean + error,
            "survival": sums["alive"] / games,
        }
        return {name: round(float(value), 4) for name, value in figures.items()}

    def timeline(self, index: int) -> list[tuple[int, float]]:
        """Return a seat's mean score at the start and after each round."""
        points = []
        total = 0
        for number in range(self.rounds):
            total += self.sums[index][number]
            points.append((number, float(total) / self.games))
        return points


def endings_of(game: AnyGame) -> Iterator[str]:
    """Yield the keys of `_ENDINGS` that describe how a game ended.

    Some games have several winners by design, so a shared win need not be a tie.
    """
    if not game.winners:
        yield "no_winner"
    if len(game.winners) > 1:
        yield "shared_win"
        if _rivals_are_level(game):
            yield "tie_for_first"


def _rivals_are_level(game: AnyGame) -> bool:
    """Return whether winners who are not teammates share the best score."""
    scores = {seat: score_parts(game, seat) for seat in game.winners}
    best = (min if game.low_wins else max)(scores.values())
    first = [seat for seat in scores if scores[seat] == best]
    return any(other not in game.teammates(one) for one, other in combinations(first, 2))


def ties_as_json(counts: Mapping[str, int], games: int) -> dict[str, dict[str, float]]:
    """Return the count, rate and interval of each kind of ending."""
    return {ending: _figures(counts.get(ending, 0), games) for ending in _ENDINGS}


def ties_as_table(counts: Mapping[str, int], games: int) -> Block:
    """Return the same figures as `ties_as_json`, as a table."""
    rows = tuple(
        (_ENDINGS[ending], f"{each['rate']:.1%}", f"{each['low']:.1%} to {each['high']:.1%}")
        for ending, each in ties_as_json(counts, games).items()
    )
    return Table(("Ending", "Games", "95% interval"), rows)


def _figures(count: int, games: int) -> dict[str, float]:
    rate = count / games
    low, high = wilson_interval(rate, games)
    return {"games": count, "rate": round(rate, 4), "low": round(low, 4), "high": round(high, 4)}


def wilson_interval(rate: float, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a rate seen over this many games."""
    centre = (rate + Z**2 / (2 * games)) / (1 + Z**2 / games)
    reach = Z * sqrt(rate * (1 - rate) / games + Z**2 / (4 * games**2)) / (1 + Z**2 / games)
    return max(0, centre - reach), min(1, centre + reach)


def simultaneous_interval(rate: float, games: int, rates: int) -> tuple[float, float]:
    """Return an interval for one of several `rates`, so that all hold together 19 times in 20.

    It is Agresti and Coull's, since Wilson's is too narrow for the rare wins of a large table.
    """
    z = NormalDist().inv_cdf(1 - 0.025 / rates)
    padded = games + z**2
    centre = (rate * games + z**2 / 2) / padded
    reach = z * sqrt(centre * (1 - centre) / padded)
    return max(0, centre - reach), min(1, centre + reach)
