"""Play a game file at random with no ledger, to find a formula that fails."""

from collections.abc import Iterator
from copy import copy, deepcopy
from hashlib import sha256
from random import Random

from dealer.errors import Mistake
from dealer.gamefiles import plan as steps
from dealer.gamefiles.formulas.evaluate import Calculator, Unworkable
from dealer.gamefiles.game import FileGame
from dealer.kit import Chance, Refusal
from dealer.time_limit import check_time

GAMES = 20

_ENTRY_COST = 150  # In cells, besides its formulas.
_ENDLESS_ROUNDS = 25
_SILENCE = 0.06  # How often an ask is resolved before the next move comes.
_TRIES_AT_AN_ASK = 10


class Rehearsal:
    """A series of random games, which stops once it has done `most_work`.

    Work is counted in cells, so that a big match is tried as quickly as a small one.
    """

    def __init__(self, most_work: int) -> None:
        self.games = 0
        self.entries = 0
        self.has_seen_an_ending = False
        self.work = 0
        self._most_work = most_work
        self._tries: dict[int, tuple[steps.Ask, int]] = {}  # By id: an ask, and how often it came.
        self._answered: set[int] = set()
        self._met: set[int] = set()  # The asks at which a move that is no pass was taken.

    def unanswerable(self) -> Iterator[Mistake]:
        """Yield a mistake for each ask that came often, and never had an option for anyone."""
        for key, (ask, tries) in self._tries.items():
            if key not in self._answered and tries >= _TRIES_AT_AN_ASK:
                yield ask.locate().mistake(
                    "nobody can answer this ask: in every game that was tried, it had no choice, "
                    "or no number within its limits. Check its player, where or number."
                )

    def never_met(self) -> Iterator[Mistake]:
        """Yield a note for each ask that refused every random move, so that little was tried."""
        for key, (ask, _) in self._tries.items():
            if ask.requirements and key not in self._met:
                yield ask.locate().mistake(
                    "no random move met this ask's require, so it was tried only with silence. "
                    "Deal a trial game, and send a move that ought to pass."
                )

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
            self._note_the_ask(game)
            self.entries += self._take_a_turn(game, rng, game.round > begun.round + _ENDLESS_ROUNDS)
            self.work += _ENTRY_COST + len(game.seats) + sum(each.spent for each in calculators)
            calculators.clear()
            game.notices.clear()
        self.games += 1
        self.has_seen_an_ending |= game.over

    def _take_a_turn(self, game: FileGame, rng: Random, is_last: bool) -> bool:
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
            self._met |= set() if move.is_a_pass else {id(game.ask)}
            game.now = game.now[0], game.now[1] + 1
            game.play(seat, move)
        return True

    def _note_the_ask(self, game: FileGame) -> None:
        ask = game.ask
        if id(ask) not in self._answered and (awaited := game.waiting_for()):
            self._tries[id(ask)] = ask, self._tries.get(id(ask), (ask, 0))[1] + 1
            if not ask.fields or any(map(game.has_something_to_send, awaited)):
                self._answered.add(id(ask))


def would_stop(stop: Refusal) -> str:
    """Return the message for a formula that failed in a rehearsal."""
    remedy = "Mend the formula so that it works whatever is sent, and when nothing is."
    return f"With some moves, play would stop. {stop.cause}\n{remedy}"
