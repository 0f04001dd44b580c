"""Play whole random games of a game file, for `dealer check` and the editor."""

from dealer.catalogue.game_settings import Setup
from dealer.catalogue.listing import Listing, example_players
from dealer.engine.chance import secret_from
from dealer.errors import Refusal
from dealer.gamefiles.formulas.evaluate import Unworkable
from dealer.gamefiles.game import FileGame
from dealer.gamefiles.playtest import GAMES, Rehearsal

_MOST_WORK = 1_500_000  # In cells.
_MOST_PLAYERS = 12


class RehearsalAtEachSize(Rehearsal):
    """A run of whole random games of a game file, at each number of players in turn."""

    def __init__(self, listing: Listing) -> None:
        super().__init__(_MOST_WORK)
        self._listing = listing

    def first_stop(self, games: int, seed: str) -> Refusal | None:
        """Return the first formula that random moves make fail, or None.

        A failure at the opening is raised.
        """
        listing = self._listing
        counts = listing.game.players
        sizes = [count for count in counts if count <= _MOST_PLAYERS] or [counts[0]]
        for number in range(min(games, GAMES)):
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
