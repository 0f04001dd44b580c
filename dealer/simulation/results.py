"""Running a tournament to its end, and what it shows."""

import csv
import io
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from typing import Any

from dealer.engine.tallies import ranks
from dealer.messages.charts import Chart
from dealer.messages.document import Block, Table, paragraph
from dealer.simulation.match import Line
from dealer.simulation.totals import Totals
from dealer.simulation.tournament import Referee, Tournament
from dealer.simulation.workers import Fouled, play_all


@dataclass(frozen=True)
class Results:
    tournament: Tournament
    labels: list[str]
    low_wins: bool
    totals: Totals
    first_script: list[Line]

    def rows(self) -> list[dict[str, Any]]:
        """One for each seat, best first. The disqualified come last, with no rank."""
        seats, out = self.tournament.seats, self.tournament.disqualified
        figures = {seat: self.totals.summary(index) for index, seat in enumerate(seats)}
        sign = -1 if self.low_wins else 1
        places = ranks(
            {s: (f["win_rate"], sign * f["mean_score"]) for s, f in figures.items() if s not in out}
        )
        return [
            {
                "rank": places.get(seat),
                "seat": seats.index(seat) + 1,
                "player": str(seat),
                "strategy": self.labels[seats.index(seat)],
                **(dict.fromkeys(figures[seat], 0.0) if seat in out else figures[seat]),
                "disqualified": out.get(seat),
            }
            for seat in [*places, *out]
        ]

    def as_json(self) -> dict[str, Any]:
        tournament = self.tournament
        summary = {"game": tournament.game, "games": self.totals.games, "seed": tournament.seed}
        return {**summary, "moves": self.totals.moves, "results": self.rows()}

    def as_csv(self) -> str:
        rows, text = self.rows(), io.StringIO()
        writer = csv.DictWriter(text, rows[0], lineterminator="\n")
        writer.writeheader()
        writer.writerows({key: _as_text(value) for key, value in row.items()} for row in rows)
        return text.getvalue().rstrip("\n")

    def as_document(self) -> list[Block]:
        head = (
            "Rank",
            "Seat",
            "Strategy",
            "Wins",
            "95% interval",
            "Mean score",
            "95% interval",
            "Survival",
        )
        cells = tuple(
            (
                *(str(row["rank"]), str(row["seat"]), row["strategy"], f"{row['win_rate']:.1%}"),
                f"{row['win_rate_low']:.1%} to {row['win_rate_high']:.1%}",
                f"{row['mean_score']:.1f}",
                f"{row['mean_score_low']:.1f} to {row['mean_score_high']:.1f}",
                f"{row['survival']:.1%}",
            )
            for row in self.rows()
            if row["rank"]
        )
        played = f"{self.totals.games:,} games, {self.totals.moves:,} moves, seed {self.tournament.seed}."
        out = [
            f"Disqualified: seat {r['seat']}, {r['strategy']}, {r['disqualified']}"
            for r in self.rows()
            if not r["rank"]
        ]
        return [
            paragraph(f"{played} A shared win counts as a fraction."),
            *[Table(head, cells)] * bool(cells),
            *map(paragraph, out),
        ]

    def as_chart(self) -> Chart:
        series = {
            f"{index + 1} {label}": self.totals.timeline(index)
            for index, label in enumerate(self.labels)
        }
        return Chart(f"Mean score over {self.totals.games:,} games", series)


def run(
    tournament: Tournament, workers: int | None, timeout: float, progress: Callable[[int], None]
) -> Results:
    """After a foul the tournament starts again without that strategy, so every game has the same field."""
    with redirect_stdout(sys.stderr):
        referee = Referee(tournament)
    cores = (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    while isinstance(
        outcome := play_all(tournament, min(workers or cores, tournament.games), timeout, progress),
        Fouled,
    ):
        reason = f"in game {outcome.game + 1} {outcome.foul.reason}"
        tournament = replace(
            tournament, disqualified={**tournament.disqualified, outcome.foul.seat: reason}
        )
    labels = [entrant.label for entrant in referee.entrants]
    return Results(tournament, labels, referee.listing.game.low_wins, *outcome)


def _as_text(value: object) -> object:
    """A spreadsheet would run a cell that starts like a formula."""
    return (
        f"'{value}"
        if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r"))
        else value
    )
