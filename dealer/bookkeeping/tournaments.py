"""Setting up tournaments and demonstration games."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import chain, count

from dealer.bookkeeping.book import Book
from dealer.bookkeeping.scripts import write_first_game
from dealer.catalogue.finding import Catalogue
from dealer.catalogue.setup import Setup
from dealer.engine.rules import counts_in_words
from dealer.errors import Refusal
from dealer.intake.times import now
from dealer.ledger.file import ledger_path
from dealer.simulation.match import Foul, example_players
from dealer.simulation.results import Results
from dealer.simulation.strategies import strategies_of
from dealer.simulation.tournament import Referee, Tournament

_DEMO_ROUNDS = 6
_DEMO_PACE = 420


def arrange(
    catalogue: Catalogue,
    game: str,
    strategies: Sequence[str],
    setup: Setup,
    *,
    games: int,
    seed: str,
    most_rounds: int,
    timeline: bool = False,
) -> Tournament:
    """With no strategies given, the game's own take turns to fill its usual table."""
    listing = catalogue.chosen(game)
    if not strategies:
        own = list(strategies_of(listing.game))
        strategies = [own[seat % len(own)] for seat in range(listing.usual_players)]
    if len(strategies) not in listing.game.players:
        cause = f"{listing.game.title} takes {counts_in_words(listing.game.players)} players."
        raise Refusal(f"{cause} List one strategy for each seat.")
    settings = setup.settings(listing, example_players(len(strategies)))
    return Tournament(
        listing.game.name,
        tuple(catalogue.paths),
        settings,
        tuple(strategies),
        games,
        seed,
        most_rounds,
        timeline,
    )


def demo(catalogue: Catalogue, game: str, setup: Setup, ledger: str | None, seed: str) -> Book:
    """Play one game into a new ledger."""
    tournament = arrange(catalogue, game, (), setup, games=1, seed=seed, most_rounds=_DEMO_ROUNDS)
    referee = Referee(tournament)
    try:
        referee.play(0)
    except Foul as foul:
        raise Refusal(f"The strategy in {foul.seat}'s seat {foul.reason}") from None
    suffixes = chain([""], (f"-{number}" for number in count(2)))
    names = (ledger_path(f"demo-{tournament.game}{suffix}") for suffix in suffixes)
    path = ledger_path(ledger) if ledger else next(name for name in names if not name.exists())
    results = Results(
        tournament,
        [entrant.label for entrant in referee.entrants],
        False,
        referee.totals,
        referee.first_script,
    )
    start = now().replace(second=0) - timedelta(seconds=_DEMO_PACE * len(referee.first_script))
    return write_first_game(results, path, start, _DEMO_PACE)
