"""Play a seeded random game through entries, as a dealer would, checking each refusal."""

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from random import Random
from typing import Any

from pydantic import BaseModel

from dealer.catalogue.listing import Listing
from dealer.engine.admission.enter import enter
from dealer.engine.contest import AnyContest
from dealer.engine.history import History
from dealer.engine.step import Step
from dealer.errors import Refusal
from dealer.ledger.entries import Entry, Finished, Resolved, Submitted
from dealer.ledger.fields import Json
from dealer.store.opening import opening_entry

START = datetime(2026, 3, 1, 18, tzinfo=UTC)
_MOST_TRIES = 50_000
_FIRST_ACTIONS = 10
_ENDLESS_ROUNDS = 25
_NOT_STATE = {"now", "names", "notices"}


class CheckFailed(Exception):
    """A game's failure of a check."""


class Playthrough:
    """A random game in which players also move out of turn, send nonsense and stay silent.

    `careful` also proves that refusals change nothing.
    """

    def __init__(
        self,
        listing: Listing,
        players: list[str],
        settings: Json,
        seed: str,
        *,
        careful: bool = False,
    ) -> None:
        self.listing = listing
        self.seed = seed
        self._careful = careful
        self._rng = Random(seed)
        opening = opening_entry(listing, players, settings, START, seed)
        self.history = History.begun(listing.rules, opening)

    def steps(self) -> Iterator[Step]:
        """Play to the end, yielding each accepted step once the game's invariants are checked."""
        game = self.history.replay.match
        for _ in range(_MOST_TRIES):
            if game.over:
                return
            if step := self._attempt(self._next_entry()):
                game.check_invariants()
                yield step
        raise CheckFailed(
            f"the game has not ended after {_MOST_TRIES:,} moves. "
            "If only `finish` ends it, define is_endless."
        )

    def _attempt(self, entry: Entry) -> Step | None:
        """Enter an entry and return its step, or None if it is a move that is refused."""
        game = self.history.replay.game
        before = snapshot(game) if self._careful else None
        try:
            return enter(self.history, entry)
        except Refusal as refusal:
            if not isinstance(entry, Submitted):
                cause = f"a forced resolve was refused, so the game can stall: {refusal}"
                raise CheckFailed(cause) from None
            if before is not None and snapshot(game) != before:
                cause = f'refusing "{entry.text}" changed the state.'
                raise CheckFailed(f"{cause} Check first, and change things after.") from None
        return None

    def play(self) -> History:
        """Play to the end, and return the history."""
        for _ in self.steps():
            pass
        return self.history

    def _next_entry(self) -> Entry:
        game = self.history.replay.match
        rng = self._rng
        movers = game.to_move()
        if game.is_endless() and game.round > _ENDLESS_ROUNDS:
            return Finished(at=START)
        hurry = 0.06 if game.simultaneous else 0.02
        if game.has_side_actions():  # One round may be the whole game, so it is given longer.
            hurry = 0.02 * (len(self.history.entries) > _FIRST_ACTIONS)
        if rng.random() < (hurry if movers else 0.8):
            return Resolved(at=START, force=True)
        seat = rng.choice(movers if movers and rng.random() < 0.85 else game.seats)
        move = game.sample(seat, rng)
        return Submitted(
            at=START, player=str(seat), text=str(move), move=self.listing.rules.dump_move(move)
        )


def snapshot(game: AnyContest) -> Any:
    """Return a deep copy of a game's state as plain values, to compare with another."""
    state = {key: value for key, value in vars(game).items() if key not in _NOT_STATE}
    return _copy(state, (id(game),))


def _copy(value: Any, above: tuple[int, ...]) -> Any:
    if value is None or isinstance(value, str | int | BaseModel):
        return value
    if id(value) in above:
        return "a reference back up"
    above = (*above, id(value))
    if isinstance(value, Mapping):
        return [
            (key, _copy(item, above))
            for key, item in value.items()
            if item or not isinstance(value, Counter)
        ]
    if isinstance(value, set):
        return frozenset(value)
    if isinstance(value, list | tuple):
        return [_copy(item, above) for item in value]
    if hasattr(value, "__dict__"):
        return type(value).__name__, _copy(vars(value), above)
    return value
