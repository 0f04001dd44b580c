"""Checking a game file. Loading it has decided its secrecy; random games only add warnings."""

from collections.abc import Iterator

from dealer.catalogue.listing import Listing
from dealer.catalogue.setup import Setup
from dealer.conformance.playthrough import Broken, Playthrough
from dealer.errors import Refusal
from dealer.intake.time_limit import check_time
from dealer.simulation.match import example_players

FILE_CHECKS = (
    "every key, step and formula can be read, and every name is known",
    "no message, limit, refusal or column shows more than its readers may know",
    "the game can be set up",
)
_MOST_GAMES = 20
_MOST_ENTRIES = 3_000  # In all, so that a big match is checked as quickly as a small one.
_MOST_PLAYERS = 12


class Rehearsal:
    def __init__(self, listing: Listing) -> None:
        self._listing = listing
        self.games = 0
        self.entries = 0

    def troubles(self, games: int, seed: str) -> Iterator[str]:
        if stop := self.first_stop(games, seed):
            yield f"With some moves, play would stop. {stop.cause}"

    def first_stop(self, games: int, seed: str) -> Refusal | None:
        """The first formula that random moves make fail. A failure at the opening is raised."""
        listing = self._listing
        counts = listing.game.players
        sizes = [count for count in counts if count <= _MOST_PLAYERS] or [counts[0]]
        for number in range(min(games, _MOST_GAMES)):
            players = example_players(sizes[number % len(sizes)])
            play = Playthrough(
                listing, players, Setup().settings(listing, players), f"{seed}:{number}"
            )
            try:
                for _ in play.steps():
                    check_time()
                    self.entries += 1
                    if self.entries >= _MOST_ENTRIES:
                        return None
            except Broken as broken:
                return broken.refusal or Refusal(broken)
            self.games += 1
        return None
