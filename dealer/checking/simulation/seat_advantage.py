"""Seat advantage: how much more or less often each seat wins, whichever strategy sits in it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from dealer.checking.simulation.statistics import Totals, simultaneous_interval
from dealer.checking.simulation.tournament import Tournament
from dealer.checking.simulation.workers import Fouled, PlayedGames
from dealer.errors import Refusal
from dealer.messages.document import Block, Table, paragraph

_HEAD = ("Seat", "Wins", "Advantage", "95% interval", "Verdict")
_COMPARISONS = ("fair_share", "advantage", "advantage_low", "advantage_high", "verdict")


@dataclass(frozen=True)
class SeatStudy:
    """Each seat's win rate, to compare with its fair share, or why it was not measured."""

    win_rates: tuple[Fraction, ...] = ()
    games: int = 0  # What the intervals rest on: as many for each seating.
    extra_games: int = 0
    not_measured: str | None = None
    strategies: tuple[str | None, ...] = ()  # Each seat's, if they did not move round.

    @property
    def is_mixed(self) -> bool:
        """Whether the seats kept different strategies, so that only like ones compare."""
        return len(set(self.strategies)) > 1

    def rows(self) -> list[dict[str, Any]]:
        """Return each seat's win rate, with any advantage, interval and verdict."""
        return [self._row(index) for index in range(len(self.win_rates))]

    def _fair_share(self, index: int) -> float | None:
        """Return the mean win rate of the seats that play alike, or None if no other does."""
        alike = [
            rate
            for other, rate in enumerate(self.win_rates)
            if not self.is_mixed or self.strategies[other] == self.strategies[index]
        ]
        return float(sum(alike) / len(alike)) if len(alike) > 1 else None

    def _row(self, index: int) -> dict[str, Any]:
        rate = float(self.win_rates[index])
        fair = self._fair_share(index)
        row = {"seat": index + 1, "win_rate": round(rate, 4), **dict.fromkeys(_COMPARISONS)}
        if fair is None:
            return row
        low, high = simultaneous_interval(rate, self.games, len(self.win_rates))
        return row | {
            "fair_share": round(fair, 4),
            "advantage": round(rate - fair, 4),
            "advantage_low": round(low - fair, 4),
            "advantage_high": round(high - fair, 4),
            "verdict": "favoured" if low > fair else "handicapped" if high < fair else None,
        }

    def as_json(self) -> dict[str, Any]:
        """Return the `seat_advantage` part of the JSON reply."""
        return {
            "games": self.games,
            "extra_games": self.extra_games,
            "seats": self.rows(),
            "not_measured": self.not_measured,
        }

    def as_document(self) -> list[Block]:
        """Return the table of advantages, or a line that says why there is none."""
        if self.not_measured:
            return [paragraph(f"The seats' advantage was not measured: {self.not_measured}")]
        beside = "the seats with the same strategy" if self.is_mixed else "all the seats"
        lines = [f"Each seat's advantage over the mean of {beside}."]
        if self.extra_games:
            lines.append(
                f"The strategies moved round the table in {self.extra_games:,} more games."
            )
        return [paragraph(*lines), Table(_HEAD, tuple(map(_cells, self.rows())))]


def study_as_seated(tournament: Tournament, totals: Totals) -> SeatStudy:
    """Return the study that the tournament's own games give, with no more played."""
    rates = tuple(totals.wins(index) / totals.games for index in range(len(tournament.seats)))
    return SeatStudy(rates, totals.games, strategies=tuple(tournament.table))


def study_every_seating(
    tournament: Tournament, totals: Totals, play: Callable[[Tournament], PlayedGames | Fouled]
) -> SeatStudy:
    """Play the other seatings, and return a study that weighs each alike.

    `totals` are those of the seating as given.
    """
    seatings = tournament.seatings
    each = tournament.games // seatings
    if not each:
        return SeatStudy(
            not_measured=f"it takes {seatings:,} games to seat these strategies fairly."
        )
    wins = [totals.wins(index) * each / totals.games for index in range(len(tournament.seats))]
    extra_games = each * (seatings - 1)
    if extra_games:
        moved = replace(tournament, games=extra_games, rotates_seats=True, timeline=False)
        # The tournament's own results stand, whatever goes wrong here.
        try:
            outcome = play(moved)
        except Refusal as refusal:
            return SeatStudy(not_measured=refusal.cause)
        if isinstance(outcome, Fouled):
            return SeatStudy(not_measured=_foul_in_words(moved, outcome))
        wins = [own + outcome.totals.wins(index) for index, own in enumerate(wins)]
    games = each * seatings
    return SeatStudy(tuple(own / games for own in wins), games, extra_games)


def _foul_in_words(tournament: Tournament, fouled: Fouled) -> str:
    index = tournament.seats.index(fouled.foul.seat)
    strategy = tournament.strategies[tournament.seating_of(fouled.game)[index]]
    return f"in seat {index + 1}, {strategy.strip()} {fouled.foul.reason}"


def _cells(row: dict[str, Any]) -> tuple[str, ...]:
    if row["advantage"] is None:
        return str(row["seat"]), f"{row['win_rate']:.1%}", "", "", "no other seat plays alike"
    return (
        str(row["seat"]),
        f"{row['win_rate']:.1%}",
        f"{row['advantage']:+.1%}",
        f"{row['advantage_low']:+.1%} to {row['advantage_high']:+.1%}",
        row["verdict"] or "within the margin",
    )
