"""Which option an item means."""

from typing import Any

from dealer.gamefiles.moves.slots import Slot
from dealer.gamefiles.moves.typed.exact import spelling
from dealer.gamefiles.moves.typed.items import NAME, ROW, Item
from dealer.gamefiles.moves.typed.lexicon import ANY_ROW, Lexicon, is_number
from dealer.kit import Seat
from dealer.parsing.text import fold

_SCALES = (10**3, 10**6, 10**9)


class Misfit(Exception):
    """These items are no value for this field."""


class Chooser:
    """`is_meant` says that the items can be for no other field."""

    def __init__(self, slot: Slot, lexicon: Lexicon, *, is_meant: bool) -> None:
        self.slot = slot
        self.doubts: list[str] = []
        self.has_numbers = any(each is slot for each in lexicon.numbered)
        self._words = lexicon.options[slot.name]
        self._is_meant = is_meant

    def option(self, item: Item) -> Any:
        return self._named(item) if item.letter == NAME else self._numbered(item)

    def _named(self, item: Item) -> Any:
        if isinstance(item.value, Seat) and self.slot.names_players:
            return item.value
        if item.value in self._words:
            return self._words[item.value]
        for word, option in self._words.items():
            if fold(word) == fold(item.typed):
                return option
        raise Misfit

    def _numbered(self, item: Item) -> Any:
        is_of_another = item.letter == ROW and item.table not in (ANY_ROW, self.slot.table)
        if is_of_another or not self.has_numbers:
            raise Misfit
        numbers = list(filter(is_number, self.slot.all_options))
        if item.value in numbers:
            return item.value
        scaled = [item.value * scale for scale in _SCALES if item.value * scale in numbers]
        if item.is_bare and len(scaled) == 1:
            self.doubts.append(f"{item.typed} is no choice. Did you mean {spelling(scaled[0])}?")
            return scaled[0]
        if self._is_meant or item.letter == ROW:
            return item.value  # Checking refuses it, and lists the options.
        raise Misfit
