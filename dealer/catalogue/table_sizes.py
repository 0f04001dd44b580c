"""How a rulebook gives a setting that depends on the number of players."""

from collections.abc import Mapping
from datetime import UTC
from itertools import groupby
from typing import Any

from dealer.engine.rules import counts_in_words
from dealer.messages.values import words
from dealer.schemas.settings import Settings


class TableSizes:
    """The settings for each number of players that the game may turn out to have."""

    def __init__(self, settings: Mapping[int, Settings]) -> None:
        self._settings = dict(sorted(settings.items()))
        self._any = next(iter(settings.values()))

    def varies(self, name: str) -> bool:
        value = getattr(self._any, name)
        return any(getattr(each, name) != value for each in self._settings.values())

    def shown(self, name: str) -> Any:
        """The one value; or else the rule, if the settings have a `NAME_rule`; or every value."""
        if not self.varies(name):
            return self._rows_that_apply(getattr(self._any, name))
        return getattr(self._any, f"{name}_rule", None) or self._for_each_size(name)

    def _rows_that_apply(self, value: Any) -> Any:
        """Of a table with a row for each number of players, only one applies once that is known."""
        if len(self._settings) > 1 or not isinstance(value, tuple):
            return value
        (size,) = self._settings
        return tuple(row for row in value if getattr(row, "players", None) == size) or value

    def _for_each_size(self, name: str) -> str:
        runs = groupby(self._settings, key=lambda size: getattr(self._settings[size], name))
        values = [(value, _players(list(sizes))) for value, sizes in runs]
        if isinstance(values[0][0], bool):  # It switches a line of the rulebook on.
            return f"With {' or '.join(players for is_on, players in values if is_on)}: "
        each = [f"{words(value, UTC) or 'none'} (with {players})" for value, players in values]
        return words(each, UTC, last_joint=" or ")


def _players(sizes: list[int]) -> str:
    # Of a game that takes very many, only the first sizes and the last are given.
    if len(sizes) > 2 and sizes[-1] - sizes[-2] > sizes[1] - sizes[0] == 1:
        sizes = list(range(sizes[0], sizes[-1] + 1))
    return f"{counts_in_words(sizes)} players"
