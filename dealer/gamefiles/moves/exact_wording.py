"""Read a move as a receipt shows it, letter for letter, whatever its options are called."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

from dealer.gamefiles.formulas.values import bounded
from dealer.gamefiles.moves.answer import NOTHING, Answer
from dealer.gamefiles.moves.player_slots import Slot
from dealer.kit import Names, Seat
from dealer.parsing.text import fold

_PASSES = ("pass", "skip", "nothing", "none", "abstain", "no move")

_MOST_WORDS = 6  # In one option of a line.
_NUMBER = r"-?\d[\d,]{0,38}(?:\.\d{1,60})?(?:k|m|bn)?"
_SCALES = {"": 1, "k": 10**3, "m": 10**6, "bn": 10**9}


class _Inexact(Exception):
    """The text is not as a move is shown, and is left to the tolerant reader."""


def spelling(value: Any) -> str:
    """Return one value as a receipt shows it."""
    return str(Answer({"": value})).removeprefix(": ")


def exact_text(values: Mapping[str, Any], slots: Sequence[Slot]) -> str:
    """Return words that are sure to be read as these values."""
    whole = {slot.name: values.get(slot.name) for slot in slots}
    if all(value is None for value in whole.values()):
        return next(iter(_ways_to_pass(slots)), "pass")
    return str(Answer(whole))


def read_exactly(text: str, slots: Sequence[Slot], players: Names[Seat]) -> dict[str, Any] | None:
    """Return the values of a text that is just as a receipt would show it, or else None."""
    # As an answer in the player's own words, "nothing" may be just that.
    ways = ["pass"] if slots[0].kind in ("text", "word") else _ways_to_pass(slots)
    if text.lower() in ways:
        return {}
    try:
        if text.startswith(f"{slots[0].name}: "):
            return _fields(text, slots, players)
        if [slot.kind for slot in slots] == ["choice"]:
            return {slots[0].name: _Field(slots[0], players).option(text)}
        if [slot.kind for slot in slots] == ["picks"]:
            return {slots[0].name: _letters(text, slots[0])}
    except _Inexact:
        pass
    return None


def _letters(text: str, slot: Slot) -> tuple[Any, ...]:
    """Read picks that are single letters or digits, with nothing else: "a i k", "3-2-4", "CPK"."""
    options = {spelling(each).upper(): each for each in slot.all_options}
    is_a_list = re.fullmatch(r"(?i)\w(?:(?:,? |,| and )\w)*|\w(?:[-.]\w){2,}", text)
    is_run_together = re.fullmatch(r"[A-Z\d]+", text) and len(text) == slot.limits.least
    if is_run_together and any(len(each) > 1 for each in options):
        raise _Inexact
    letters = re.findall(r"\w", text.replace(" and ", " ").upper())
    if text in options or not (is_a_list or is_run_together) or set(letters) - options.keys():
        raise _Inexact
    return tuple(options[letter] for letter in letters)


def _ways_to_pass(slots: Sequence[Slot]) -> list[str]:
    """Return the words for a pass that are not the name of an option."""
    taken = {
        fold(each)
        for slot in slots
        for each in (*slot.all_options, *slot.synonyms)
        if isinstance(each, str)
    }
    return [word for word in _PASSES if word not in taken]


def _fields(text: str, slots: Sequence[Slot], players: Names[Seat]) -> dict[str, Any]:
    values = {}
    rest = text.removeprefix(f"{slots[0].name}: ")
    for slot, following in zip(slots, [*slots[1:], None], strict=True):
        own = rest
        if following:
            own, label, rest = rest.partition(f"; {following.name}: ")
            if not label:
                raise _Inexact
        values[slot.name] = own if slot.kind == "text" else _Field(slot, players).value(own)
        if slot.kind == "text" and slots[1:] and own == "none":
            values[slot.name] = None
    return values


class _Field:
    """A reader of one field's value, which raises _Inexact at any departure from a receipt."""

    def __init__(self, slot: Slot, players: Names[Seat]) -> None:
        self._slot = slot
        self._players = players
        self._options = {spelling(option): option for option in slot.all_options}
        self._most_commas = max((label.count(", ") for label in self._options), default=0)

    def value(self, text: str) -> Any:
        slot = self._slot
        if text == "none" and (text not in self._options or slot.kind == "amounts"):
            return None
        if slot.default not in NOTHING and text == spelling(slot.default):
            return slot.default
        match slot.kind:
            case "number":
                return self._number(text)
            case "choice":
                return self.option(text)
            case "picks":
                return tuple(self._list(text, self.option))
            case "word" if re.fullmatch(r"[\w'’-]+", text):
                return text
            case "word":
                raise _Inexact
            case "lines":
                return tuple(self._line(line.split(" "), slot.parts) for line in text.split(", "))
        pairs = self._list(text, self._pair)
        if len(dict(pairs)) < len(pairs):
            raise _Inexact
        return dict(pairs)

    def option(self, text: str) -> Any:
        if self._slot.names_players and text in self._players.spellings:
            return self._players.spellings[text]
        if text not in self._options:
            raise _Inexact
        return self._options[text]

    def _line(self, words: list[str], parts: Sequence[Slot]) -> dict[str, Any]:
        """Read one line of a list of orders. An option may be several words."""
        first, *others = parts
        for length in range(1, min(len(words), _MOST_WORDS) + 1) if others else [len(words)]:
            with suppress(_Inexact):
                value = _Field(first, self._players).value(" ".join(words[:length]))
                return {first.name: value} | (self._line(words[length:], others) if others else {})
        raise _Inexact

    def _pair(self, text: str) -> tuple[Any, Any]:
        amount, _, row = text.partition(" on ")
        return self.option(row), self._number(amount)

    def _number(self, text: str) -> Any:
        if not re.fullmatch(_NUMBER, text, re.ASCII):
            raise _Inexact
        digits = text.rstrip("kmbn")
        number = Fraction(digits.replace(",", "")) * _SCALES[text[len(digits) :]]
        if abs(number) >= 10**29 or (digits != text and self._slot.unit > 1):
            raise _Inexact
        # A third is shown rounded, so the nearest step is tried first.
        for each in (round(number / self._slot.step) * self._slot.step, number):
            if spelling(bounded(each)) == text:
                return bounded(each)
        raise _Inexact

    def _list(self, text: str, read: Callable[[str], Any]) -> list[Any]:
        """Read a list. An option may have commas of its own, so the longest that fits is taken."""
        parts = text.split(", ")
        found = []
        while parts:
            for length in range(self._most_commas + 1, 0, -1):
                try:
                    found.append(read(", ".join(parts[:length])))
                except _Inexact:
                    continue
                del parts[:length]
                break
            else:
                raise _Inexact
        return found
