"""Play a game file with random moves, to find a formula that would stop a real game."""

from copy import copy, deepcopy
from hashlib import sha256
from random import Random

from dealer.gamefiles.formulas.evaluate import Calculator, Unworkable
from dealer.gamefiles.game import FileGame
from dealer.kit import Chance, Refusal
from dealer.time_limit import check_time

GAMES = 20

_ENTRY_COST = 150  # In cells, besides its formulas.
_ENDLESS_ROUNDS = 25
_SILENCE = 0.06  # How often an ask is resolved before the next move comes.


class Rehearsal:
    """A series of random games, which stops once it has done `most_work`.

    Work is counted in cells, so that a big match is tried as quickly as a small one.
    """

    def __init__(self, most_work: int) -> None:
        self.games = 0
        self.entries = 0
        self.work = 0
        self._most_work = most_work

    @property
    def is_over(self) -> bool:
        """Whether the allowance of work is used up."""
        return self.work >= self._most_work

    def play_on(self, begun: FileGame, seed: str) -> None:
        """Play a copy of a game to its end, or raise Unworkable."""
        game = copy(begun)
        game.notices = []  # They may be many, and nothing here reads them.
        game = deepcopy(game)
        game.chance = Chance(sha256(seed.encode()).hexdigest())
        calculators: list[Calculator] = []
        game.meter = calculators.append
        rng = Random(seed)
        self.work += begun.opening_work
        while not game.over and not self.is_over:
            check_time()
            self.entries += _take_a_turn(
                game, rng, is_last=game.round > begun.round + _ENDLESS_ROUNDS
            )
            self.work += _ENTRY_COST + len(game.seats) + sum(each.spent for each in calculators)
            calculators.clear()
            game.notices.clear()
        self.games += game.over


def would_stop(stop: Refusal) -> str:
    """Return the message for a formula that failed in a rehearsal."""
    remedy = "Mend the formula so that it works whatever is sent, and when nothing is."
    return f"With some moves, play would stop. {stop.cause}\n{remedy}"


def _take_a_turn(game: FileGame, rng: Random, *, is_last: bool) -> bool:
    """Make one random move or resolve, and return whether a ledger would have logged it."""
    awaited = game.waiting_for()
    if is_last and game.is_endless():
        game.finish()
    elif not awaited or rng.random() < _SILENCE:
        game.resolve()
    else:
        seat = rng.choice(awaited)
        move = game.sample(seat, rng)
        try:
            game.check_move(seat, move)
        except Unworkable:
            raise
        except Refusal:
            return False
        game.now = game.now[0], game.now[1] + 1
        game.play(seat, move)
    return True
