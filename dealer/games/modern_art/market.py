"""The artists' ranks and values."""

from collections import Counter
from collections.abc import Sequence
from typing import Any


class Market:
    def __init__(self, artists: Sequence[str], awards: Sequence[int]) -> None:
        self.artists, self.awards = artists, awards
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
        """Make the awards, and return the ranking. The sort is stable, so ties stay in table order."""
        ranked = sorted(
            filter(self.played.__getitem__, self.artists), key=lambda artist: -self.played[artist]
        )
        awarded = dict(zip(ranked, self.awards, strict=False))
        self.rounds.append(awarded)
        played, self.played = self.played, Counter()
        return tuple(
            {
                "artist": artist,
                "cards": played[artist],
                "adds": awarded.get(artist, 0),
                "pays": self.pays(artist),
            }
            for artist in ranked
        )

    def board(self) -> tuple[dict[str, Any], ...]:
        return tuple(
            {
                "artist": artist,
                **{
                    f"R{number}": awarded.get(artist)
                    for number, awarded in enumerate(self.rounds, 1)
                },
                "total": self.value(artist),
            }
            for artist in self.artists
        )
