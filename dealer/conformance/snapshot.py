"""A game's whole state as plain data, for telling whether it has changed."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from dealer.engine.game import AnyGame

_NOT_STATE = {"now", "names", "notices"}


def snapshot(game: AnyGame) -> Any:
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
