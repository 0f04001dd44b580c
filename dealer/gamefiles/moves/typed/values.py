"""One field's value, from the items that are for it."""

import re
from typing import Any

from dealer.gamefiles.moves.typed.allocations import allocation
from dealer.gamefiles.moves.typed.items import AMOUNT, MARKS, NONE, PASS, PLACE, Item, shape_of
from dealer.gamefiles.moves.typed.options import Chooser, Misfit


def value_of(items: list[Item], chooser: Chooser) -> Any:
    parts = [item for item in items if item.letter not in MARKS]
    shape = shape_of(parts)
    if shape in (NONE, PASS):
        return None
    match chooser.slot.kind:
        case "number" if shape == AMOUNT or _is_said_twice(items):
            return parts[0].counted_in(chooser.slot.unit)
        case "choice" if re.fullmatch("N+|[AR]", shape):
            options = {chooser.option(item) for item in parts}
            if len(options) == 1:
                return options.pop()
        case "picks" if parts:
            return _picks(items, chooser)
        case "amounts" if parts:
            return allocation(items, chooser)
    raise Misfit


def _is_said_twice(items: list[Item]) -> bool:
    """As in "10 (ten)"."""
    if shape_of(items).strip(MARKS) != AMOUNT * 2:
        return False
    first, second = (item for item in items if item.letter == AMOUNT)
    return first.value == second.value and first.typed.isdigit() and second.typed.isalpha()


def _picks(items: list[Item], chooser: Chooser) -> tuple[Any, ...]:
    # "A to C" and "A-C" may be ranges.
    if re.search("[NAR][->fx:]+[NAR]", shape_of(items)):
        raise Misfit
    parts = [item for item in items if item.letter not in MARKS]
    shape = re.sub("[AR]", "N", shape_of(parts))
    if not re.fullmatch("N+|PN+|(PN)+|(NP)+", shape):
        raise Misfit
    places = [item.value for item in parts if item.letter == PLACE]
    picks = [chooser.option(item) for item in parts if item.letter != PLACE]
    if places == list(range(1, len(places) + 1)):
        return tuple(picks)
    if sorted(places) != list(range(1, len(picks) + 1)):
        raise Misfit
    chooser.doubts.append("The list is out of order. List them from first choice to last.")
    return tuple(picks[places.index(place)] for place in sorted(places))
