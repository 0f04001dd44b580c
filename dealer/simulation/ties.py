"""How often a game fails to find one clear winner."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from dealer.engine.game import AnyGame, score_parts
from dealer.messages.document import Block, Table
from dealer.simulation.intervals import wilson

_ENDINGS = {
    "tie_for_first": "A tie for first",
    "shared_win": "More than one winner",
    "no_winner": "No winner",
}


def endings_of(game: AnyGame) -> Iterator[str]:
    """Some games have several winners by design, so a shared win need not be a tie."""
    if not game.winners:
        yield "no_winner"
    if len(game.winners) > 1:
        yield "shared_win"
        if _rivals_are_level(game):
            yield "tie_for_first"


def _rivals_are_level(game: AnyGame) -> bool:
    scores = {seat: score_parts(game, seat) for seat in game.winners}
    best = (min if game.low_wins else max)(scores.values())
    first = [seat for seat in scores if scores[seat] == best]
    return any(other not in game.teammates(one) for one, other in combinations(first, 2))


def ties_as_json(counts: Mapping[str, int], games: int) -> dict[str, dict[str, float]]:
    return {ending: _figures(counts.get(ending, 0), games) for ending in _ENDINGS}


def ties_as_table(counts: Mapping[str, int], games: int) -> Block:
    rows = tuple(
        (_ENDINGS[ending], f"{each['rate']:.1%}", f"{each['low']:.1%} to {each['high']:.1%}")
        for ending, each in ties_as_json(counts, games).items()
    )
    return Table(("Ending", "Games", "95% interval"), rows)


def _figures(count: int, games: int) -> dict[str, float]:
    rate = count / games
    low, high = wilson(rate, games)
    return {"games": count, "rate": round(rate, 4), "low": round(low, 4), "high": round(high, 4)}
