"""What a Numfield strategy sees, gathered from the public results."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from dealer.games.numfield.facts import Shares, YourPoints
from dealer.games.numfield.settings import NumfieldSettings
from dealer.kit import Notice, Observer, Seat

_new = tuple.__new__


class Round(NamedTuple):
    """A finished round. Each tuple has one number a seat; a pass is a bet of 0."""

    bets: tuple[int, ...]
    paid: tuple[int, ...]
    points: tuple[int, ...]


class View(NamedTuple):
    """All that a strategy knows when it bets."""

    me: int  # My place in `points` and in each Round.
    most: int  # The highest bet I may make.
    round: int
    points: tuple[int, ...]
    carry: int
    last: Round | None
    history: Sequence[Round]
    settings: NumfieldSettings


class _History(Sequence[Round]):
    """A read-only window on the rounds so far, so that nothing is copied as they grow."""

    def __init__(self, rounds: list[Round]) -> None:
        self.__rounds = rounds

    def __getitem__(self, index: Any) -> Any:
        return self.__rounds[index]

    def __len__(self) -> int:
        return len(self.__rounds)


class NumfieldObserver(Observer):
    """The builder of each seat's `View`, from the notices alone."""

    def __init__(self, seats: Sequence[Seat], settings: NumfieldSettings) -> None:
        self._index = {seat: index for index, seat in enumerate(seats)}
        self._limit = settings.limit - 1
        self._rounds: list[Round] = []
        # A copy, so that not even a determined strategy can reach the game's own settings.
        self._fixed = (_History(self._rounds), settings.model_copy(deep=True))
        # As each seat knows its own, which a private adjustment may change.
        self._points = (settings.start,) * len(seats)
        # The fields of a View from `round` on, which are the same for every seat.
        self._shared: tuple[Any, ...] = (1, self._points, 0, None, *self._fixed)

    def see(self, notices: Iterable[Notice]) -> None:
        for audience, fact, _ in notices:
            if isinstance(fact, Shares):
                _, bets, _, paid, _, points = zip(*fact.players, strict=True)
                last = _new(Round, (bets, paid, points))
                self._rounds.append(last)
                self._shared = (fact.round + 1, points, fact.carry, last, *self._fixed)
                self._points = points
            elif isinstance(fact, YourPoints) and isinstance(audience, Seat):
                me = self._index[audience]
                self._points = (*self._points[:me], fact.points, *self._points[me + 1 :])

    def view(self, seat: Seat) -> View:
        me = self._index[seat]
        points = self._points[me]
        # Skips the named tuple's own constructor, which costs a tenth of a simulated move.
        return _new(View, (me, points if points < self._limit else self._limit) + self._shared)  # noqa: RUF005
