"""Sharing a message's items out among the fields. It is read only if there is one way to."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from dealer.errors import excerpt
from dealer.gamefiles.moves.checking import wanted
from dealer.gamefiles.moves.slots import Slot
from dealer.gamefiles.moves.typed.allocations import Repeated
from dealer.gamefiles.moves.typed.items import COLON, LABEL, MARKS, NONE, PASS, Item, said, shape_of
from dealer.gamefiles.moves.typed.lexicon import Lexicon
from dealer.gamefiles.moves.typed.options import Chooser, Misfit
from dealer.gamefiles.moves.typed.values import value_of
from dealer.kit import PASSES, Refusal
from dealer.parsing.text import fold

_MOST_ITEMS_TRIED = 200_000
_DECLINING = PASSES | {"no", "none", "nothing", "nobody"}


class _Reading(NamedTuple):
    values: dict[str, Any]
    doubts: list[str]


def share_out(items: list[Item], lexicon: Lexicon, doubts: list[str]) -> dict[str, Any]:
    slots = lexicon.slots
    if set(shape_of(items)) - set(MARKS) in ({PASS}, {NONE}, {PASS, NONE}):
        return _passing(items, lexicon, doubts)
    search = _Search(items, lexicon)
    readings = search.readings(0, slots)
    first = next(readings, None)
    if first is None:
        cause = f'I can\'t make one move of "{excerpt(said(items))}".'
        raise search.refusal or Refusal(f"{cause} {_remedy(slots)}")
    if any(other.values != first.values for other in readings):
        cause = f'In "{excerpt(said(items))}", I can\'t tell which part is for which field.'
        if len(first.values) < len(slots):
            raise Refusal(f"{cause} {_remedy(slots)}")
        doubts.append(cause)
    doubts += first.doubts
    return first.values


def refuse_if_incomplete(values: Mapping[str, Any], slots: Sequence[Slot]) -> None:
    for slot in slots:
        can_be_given = slot.kind == "number" or slot.options
        if slot.name not in values and slot.default is None and can_be_given:
            raise Refusal(
                f'There is nothing for {slot.name}. Send the move again with "{slot.name}:" and '
                f'{"".join(wanted(slot))}, or with "{slot.name}: none".'
            )


def _remedy(slots: Sequence[Slot]) -> str:
    if len(slots) == 1:
        return f"Send {''.join(wanted(slots[0]))}."
    each = "; ".join(f"{slot.name}: {''.join(wanted(slot))}" for slot in slots)
    return f"Send each with its name, as {each}."


def _passing(items: list[Item], lexicon: Lexicon, doubts: list[str]) -> dict[str, Any]:
    """Where `fold` is an option, "I'm out" is likely to mean it."""
    for slot in (slot for slot in lexicon.slots if slot.kind == "choice"):
        for word, option in lexicon.options[slot.name].items():
            if fold(word) in _DECLINING:
                doubts.append(f'"{excerpt(said(items))}" may mean {word}, or no move at all.')
                return {slot.name: option}
    return {}


class _Search:
    """Cuts the items into stretches, one for each field, trying the fields in their order."""

    def __init__(self, items: list[Item], lexicon: Lexicon) -> None:
        self.refusal: Refusal | None = None
        self._items = items
        self._lexicon = lexicon
        self._tried = 0
        starts = [at for at, item in enumerate(items) if item.letter not in MARKS]
        self._ends = [*starts[1:], len(items)]

    def readings(self, start: int, slots: Sequence[Slot]) -> Iterator[_Reading]:
        if start == len(self._items):
            yield _Reading({}, [])
            return
        for slot in slots:
            others = [other for other in slots if other is not slot]
            for end in (end for end in (self._ends if others else self._ends[-1:]) if end > start):
                stretch = self._items[start:end]
                if any(item.letter == LABEL and item.value != slot.name for item in stretch):
                    break
                if own := self._reading(stretch, slot):
                    own.doubts.extend(self._run_on(start, stretch, slot))
                    for rest in self.readings(end, others):
                        yield _Reading(own.values | rest.values, own.doubts + rest.doubts)

    def _run_on(self, start: int, stretch: list[Item], slot: Slot) -> Iterator[str]:
        """In "claim: 1 2", the 2 was hardly meant for another field."""
        before = self._items[:start]
        is_alike = bool(before) and before[-1].letter == stretch[0].letter
        if is_alike and LABEL in shape_of(before) and LABEL not in shape_of(stretch):
            yield f'I can\'t tell whether "{excerpt(said(stretch))}" is for {slot.name}.'

    def _reading(self, items: list[Item], slot: Slot) -> _Reading | None:
        self._tried += len(items)
        if self._tried > _MOST_ITEMS_TRIED:
            raise Refusal(f"That is too much to sort out. {_remedy(self._lexicon.slots)}")
        shape = shape_of(items)
        if not _are_labels_in_place(shape, slot):
            return None
        is_meant = LABEL in shape or len(self._lexicon.slots) == 1
        chooser = Chooser(slot, self._lexicon, is_meant=is_meant)
        try:
            value = value_of([item for item in items if item.letter != LABEL], chooser)
        except Misfit:
            return None
        except Repeated as refusal:
            self.refusal = refusal
            return None
        return _Reading({slot.name: value}, chooser.doubts)


def _are_labels_in_place(shape: str, slot: Slot) -> bool:
    """A label heads its value, or follows it as in "5 gold" and "Ada as target"."""
    shape = shape.lstrip(MARKS)
    if re.search(f"(^|,){LABEL}(,|$)", shape) or shape.rstrip(",").endswith(LABEL + COLON):
        return False
    return slot.kind == "amounts" or not re.search(f"[^{LABEL}{MARKS}].*{LABEL}{COLON}", shape)
