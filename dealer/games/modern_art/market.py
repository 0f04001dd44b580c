"""The artists' ranks and values."""

from collections import Counter
from collections.abc import Sequence
from typing import Any


class Market:
    def __init__(self, artists: Sequence[str], awards: Sequence[int]) -> None:
        self.artists = artists
        self.awards = awards
        self.played: Counter[str] = Counter()
        self.rounds: list[dict[str, int]] = []  # Each finished round's awards.

    def value(self, artist: str) -> int:
        return sum(awarded.get(artist, 0) for awarded in self.rounds)

    def values(self) -> dict[str, int]:
        return {artist: self.value(artist) for artist in self.artists}

    def pays(self, artist: str) -> int:
        """What a painting fetches after the round just closed."""
        return self.value(artist) if artist in self.rounds[-1] else 0

    def close_round(self) -> tuple[dict[str, Any], ...]:
        """Make the awards, and return the ranking."""
        ranked = [artist for artist in self.artists if self.played[artist]]
        ranked.sort(key=lambda artist: -self.played[artist])  # Ties stay in table order.
        self.rounds.append(dict(zip(ranked, self.awards, strict=False)))
        ranking = tuple(map(self._ranking_row, ranked))
        self.played = Counter()
        return ranking

    def _ranking_row(self, artist: str) -> dict[str, Any]:
        return {
            "artist": artist,
            "cards": self.played[artist],
            "adds": self.rounds[-1].get(artist, 0),
            "pays": self.pays(artist),
        }

    def board(self) -> tuple[dict[str, Any], ...]:
        return tuple(map(self._board_row, self.artists))

    def _board_row(self, artist: str) -> dict[str, Any]:
        rounds = enumerate(self.rounds, 1)
        awards = {f"R{number}": awarded.get(artist) for number, awarded in rounds}
        return {"artist": artist, **awards, "total": self.value(artist)}
