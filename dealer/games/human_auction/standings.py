"""Who wins, and the final table."""

from collections.abc import Mapping, Sequence
from typing import Any

from dealer.games.human_auction import facts as say
from dealer.games.human_auction.player import Player
from dealer.kit import Seat, ranks


class Standings:
    """The remaining players by points and then cash, of whom the top `cut` win."""

    def __init__(self, players: Mapping[Seat, Player], living: Sequence[Seat], cut: int) -> None:
        self.players = players
        self.cut = cut
        self.points = {seat: players[seat].points for seat in living}
        self.points_and_cash = {seat: (players[seat].points, players[seat].cash) for seat in living}

    def winners(self) -> list[Seat]:
        deadlocked = self._level_across_the_cut(self.points_and_cash)
        places = ranks(self.points_and_cash)
        return [seat for seat in places if places[seat] <= self.cut and seat not in deadlocked]

    def results(self) -> say.FinalResults:
        """Ranked on points alone: cash stays private except where it decides who wins."""
        removed = tuple(seat for seat in self.players if seat not in self.points)
        rows = [self._placing(seat, rank) for seat, rank in ranks(self.points).items()]
        rows += [self._placing(seat, None) for seat in removed]
        return say.FinalResults(
            players=tuple(rows),
            removed=removed,
            level=self._level_across_the_cut(self.points),
            deadlocked=self._level_across_the_cut(self.points_and_cash),
        )

    def _placing(self, seat: Seat, rank: int | None) -> say.Placing:
        return say.Placing(rank, seat, self.players[seat].points, self.players[seat].bought)

    def _level_across_the_cut(self, scores: Mapping[Seat, Any]) -> tuple[Seat, ...]:
        best = sorted(scores.values(), reverse=True)
        if len(best) <= self.cut or best[self.cut - 1] != best[self.cut]:
            return ()
        return tuple(seat for seat, score in scores.items() if score == best[self.cut])
