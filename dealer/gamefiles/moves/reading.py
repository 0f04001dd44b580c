"""Reading a typed move."""

from collections.abc import Sequence
from typing import Any

from dealer.gamefiles.formulas.showing import shown
from dealer.gamefiles.formulas.values import written_number
from dealer.gamefiles.moves.slots import Slot
from dealer.kit import Names, Refusal, Seat


def read_values(text: str, slots: Sequence[Slot], players: Names[Seat]) -> dict[str, Any]:
    """The value of each field that the text gives. A pass gives none."""
    if text.strip().lower() == "pass":
        return {}
    by_name = {slot.name: slot for slot in slots}
    values = {}
    for part in text.split(";") if len(slots) > 1 else [text]:
        name, _, rest = part.strip().partition(":")
        slot = by_name.get(name, slots[0])
        values[slot.name] = _value((rest if name in by_name else part).strip(), slot, players)
    return values


def _value(text: str, slot: Slot, players: Names[Seat]) -> Any:
    if slot.kind == "text":
        return text
    if text == "none":
        return None
    if slot.kind == "number":
        return _number(text)
    if slot.kind == "choice":
        return _option(text, slot, players)
    if slot.kind == "picks":
        return tuple(_option(each, slot, players) for each in text.split(", "))
    pairs = (each.partition(" on ") for each in text.split(", "))
    return {_option(row, slot, players): _number(amount) for amount, _, row in pairs}


def _number(text: str) -> Any:
    number = written_number(text)
    if number is None:
        raise Refusal("Send a number.")
    return number


def _option(text: str, slot: Slot, players: Names[Seat]) -> Any:
    if slot.names_players:
        return players.find(text)
    labels = {shown(option): option for option in slot.all_options}
    return labels[Names(list(labels), "option").find(text)]
