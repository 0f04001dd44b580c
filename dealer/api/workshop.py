"""`Workshop`, for what needs no ledger: finding games, trying them out and making new ones."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dealer.api.dealer import Dealer
from dealer.api.handbook import Handbook
from dealer.api.session import Location
from dealer.catalogue import game_folders
from dealer.catalogue.game_folders import config_folder
from dealer.catalogue.game_settings import Setup, setting_value
from dealer.catalogue.listing import example_players, is_game_file
from dealer.catalogue.python_games import built_in
from dealer.catalogue.search import Catalogue, check_holds_a_game
from dealer.catalogue.strategies import named_strategy, strategies_of
from dealer.engine.rules import counts_in_words
from dealer.engine.settings import Settings
from dealer.errors import Refusal, excerpt
from dealer.ledger.file import LedgerFile, ledger_path
from dealer.messages.charts import check_picture_name
from dealer.messages.document import Block
from dealer.safe_files import looks_like_a_ledger, replace_whole

if TYPE_CHECKING:
    from dealer.checking.conformance import Verdict
    from dealer.checking.simulation.runner import Results

__all__ = ["Setup", "Workshop", "checker_page", "config_folder", "is_ledger", "setting_value"]

_OPENING_BYTES = 400_000


def is_ledger(game_or_ledger: str) -> bool:
    """Return whether a command's GAME|LEDGER argument names a ledger."""
    if game_or_ledger.endswith(".py"):
        return False
    path = Path(game_or_ledger)
    if is_game_file(path) and path.is_file():
        with path.open("rb") as file:
            return looks_like_a_ledger(file.read(_OPENING_BYTES))
    return ledger_path(game_or_ledger).is_file() or game_or_ledger.endswith((".yaml", ".yml"))


def checker_page() -> str:
    """Return the web page that checks a player's codes against any report or players' copy."""
    from dealer.reports import checker

    return checker.page()


class Workshop:
    """The games that can be found, among them a host's own at the paths in `games`."""

    def __init__(self, games: Iterable[Location] = ()) -> None:
        self._catalogue = Catalogue(games)

    def games(self) -> list[dict[str, Any]]:
        """Return a description of each game."""
        return [
            {
                "name": listing.game.name,
                "title": listing.game.title,
                "summary": listing.summary,
                "credit": listing.game.credit,
                "players": [listing.game.players[0], listing.game.players[-1]],
                "players_in_words": counts_in_words(listing.game.players),
                "presets": list(listing.presets()),
                "strategies": list(strategies_of(listing.rules.match_class)),
            }
            for listing in self._catalogue.everything()
        ]

    @property
    def problems(self) -> list[str]:
        """A sentence for each game that should have been found, and was not."""
        return self._catalogue.problems

    def remember(self, path: Path) -> None:
        """Add a file or folder of the host's own games to the places that are searched."""
        check_holds_a_game(path)
        game_folders.remember(path)

    def forget(self, path: Path) -> None:
        """Take a path out of the places that are searched."""
        game_folders.forget(path)

    def handbook(self, game: str, setup: Setup) -> Handbook:
        """Return the rulebook, settings and templates that a new game would have."""
        listing = self._catalogue.chosen(game)

        def settings_for(size: int) -> Settings:
            players = example_players(size)
            return listing.rules.load_settings(setup.settings(listing, players), players)

        usual = settings_for(listing.usual_players)
        by_size = {listing.usual_players: usual}
        sizes = listing.game.players
        for size in {*sizes[:30], sizes[-1]} - set(by_size):  # Some games take thousands.
            with suppress(Refusal):  # These settings may not suit every size.
                by_size[size] = settings_for(size)
        return Handbook(listing, usual, usual.wording, by_size)

    def demo(self, game: str | None, setup: Setup, ledger: str | None, seed: str) -> Dealer:
        """Have strategies play one game into a new ledger."""
        from dealer.checking.simulation.game_to_ledger import write_demo_game

        store = write_demo_game(
            self._catalogue, game or next(iter(built_in())), setup, ledger, seed
        )
        return Dealer(store.file.path, games=self._catalogue.paths)

    def practice(self, ledger: Path) -> Dealer:
        """Open a game in which the dealer logs two players' moves, and strategies make the rest."""
        listing = self._catalogue.named(next(iter(built_in())))
        players = example_players(listing.usual_players)
        bots = dict.fromkeys(players[2:], next(iter(strategies_of(listing.rules.match_class))))
        dealer = Dealer.new(ledger, listing.game.name, players, bots=bots)
        dealer.mark_sent(dealer.unsent())  # So that the first message to send is the result.
        return dealer

    def simulate_briefly(
        self,
        game: str,
        strategies: Sequence[str],
        setup: Setup,
        *,
        games: int,
        seed: str,
        most_rounds: int,
        seconds: float,
    ) -> list[Block]:
        """Simulate for a limited time, and return the report of the games that were played.

        It takes only names, of a game and of its own strategies, so it loads no file of Python.
        """
        from dealer.api.timed_simulation import play_for
        from dealer.checking.simulation.tournament import arrange_tournament

        listing = self._catalogue.named(game)
        for strategy in strategies:
            if ".py" in strategy:
                raise Refusal(f'"{excerpt(strategy)}" is a file. Name one of the strategies here.')
            named_strategy(listing.rules.match_class, strategy)
        tournament = arrange_tournament(
            self._catalogue,
            game,
            strategies,
            setup,
            games=games,
            seed=seed,
            most_rounds=most_rounds,
        )
        return play_for(seconds, tournament)

    def simulate(
        self,
        game: str,
        strategies: Sequence[str],
        setup: Setup,
        *,
        games: int,
        seed: str,
        most_rounds: int,
        workers: int | None,
        timeout: float,
        progress: Callable[[int], None],
        ledger: str | None = None,
        plot: Path | None = None,
        move_round: bool = False,
    ) -> "Results":
        """Have strategies play many games, and return the results.

        `ledger` gets the first game, and `plot` a chart of the scores over time.
        """
        from dealer.checking.simulation.game_to_ledger import write_first_game
        from dealer.checking.simulation.runner import run
        from dealer.checking.simulation.tournament import arrange_tournament

        if plot:
            check_picture_name(plot)
        if ledger:
            LedgerFile(ledger_path(ledger)).check_new()
        tournament = arrange_tournament(
            self._catalogue,
            game,
            strategies,
            setup,
            games=games,
            seed=seed,
            most_rounds=most_rounds,
            timeline=bool(plot),
        )
        results = run(tournament, workers, timeout, progress, move_round=move_round)
        if plot:
            replace_whole(plot, results.as_chart().drawing().as_file(plot))
        if ledger:
            write_first_game(results, ledger_path(ledger))
        return results

    def scaffold(
        self, path: Path, *, as_yaml: bool = False, match: str | None = None
    ) -> list[Path]:
        """Write a small working game for a host to edit, and return its files."""
        from dealer.catalogue.scaffold import write_game_file, write_scaffold

        if as_yaml or match is not None or is_game_file(path):
            return [write_game_file(path, match)]
        return write_scaffold(path)

    def check(
        self,
        game: str,
        games: int,
        seed: str,
        *,
        accept: bool = False,
        progress: Callable[[int], None] = lambda done: None,
    ) -> "Verdict":
        """Run the conformance suite and the leak hunt on a game."""
        from dealer.checking.conformance import run_suite

        return run_suite(self._catalogue, game, games, seed, accept=accept, progress=progress)
