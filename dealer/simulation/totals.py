"""A tournament's running sums. They are exact, so the order of adding them makes no difference."""

from collections import Counter
from fractions import Fraction
from math import sqrt
from typing import Any

from dealer.engine.game import score_parts
from dealer.simulation.intervals import Z, wilson
from dealer.simulation.match import Match
from dealer.simulation.ties import endings_of


class Totals:
    def __init__(self, seats: int) -> None:
        self.games = 0
        self.moves = 0
        # A key that is a number holds the change of score in that round.
        self.sums: list[dict[str | int, Any]] = [Counter() for _ in range(seats)]
        self.rounds = 0
        self.endings: Counter[str] = Counter()

    def count(self, match: Match) -> None:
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
        self.games += other.games
        self.moves += other.moves
        self.rounds = max(self.rounds, other.rounds)
        self.endings += other.endings
        for mine, theirs in zip(self.sums, other.sums, strict=True):
            for key, value in theirs.items():
                mine[key] += value

    def wins(self, index: int) -> Fraction:
        return Fraction(self.sums[index]["wins"])

    def summary(self, index: int) -> dict[str, float]:
        """Wilson's interval for the win rate, and the normal one for the mean score."""
        sums = self.sums[index]
        games = self.games
        rate = float(sums["wins"] / games)
        mean = sums["score"] / games
        low, high = wilson(rate, games)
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
        """The mean score at the start and after each round."""
        points = []
        total = 0
        for number in range(self.rounds):
            total += self.sums[index][number]
            points.append((number, float(total) / self.games))
        return points
