"""Checking a game file. Loading it has decided its secrecy; random games try its formulas."""

from dealer.catalogue.listing import Listing
from dealer.catalogue.setup import Setup
from dealer.errors import Refusal
from dealer.gamefiles import rehearsal
from dealer.gamefiles.formulas.evaluating import Unworkable
from dealer.gamefiles.game import FileGame
from dealer.simulation.match import example_players, secret_from

FILE_CHECKS = (
    "every key, step and formula can be read, and every name is known",
    "no message, limit, refusal or column shows more than its readers may know",
    "the game can be set up",
    "no random moves make a formula fail",
)
_MOST_WORK = 1_500_000  # In cells.
_MOST_PLAYERS = 12


class Rehearsal(rehearsal.Rehearsal):
    """Whole games, at each size of table in turn."""

    def __init__(self, listing: Listing) -> None:
        super().__init__(_MOST_WORK)
        self._listing = listing

    def first_stop(self, games: int, seed: str) -> Refusal | None:
        """The first formula that random moves make fail. A failure at the opening is raised."""
        listing = self._listing
        counts = listing.game.players
        sizes = [count for count in counts if count <= _MOST_PLAYERS] or [counts[0]]
        for number in range(min(games, rehearsal.GAMES)):
            if self.is_over:
                break
            players = example_players(sizes[number % len(sizes)])
            settings = listing.rules.load_settings(Setup().settings(listing, players), players)
            game = listing.rules.begin(players, settings, secret_from(f"{seed}:{number}"))
            assert isinstance(game, FileGame)
            try:
                self.play_on(game, f"{seed}:{number}")
            except Unworkable as stop:
                return stop
        return None
