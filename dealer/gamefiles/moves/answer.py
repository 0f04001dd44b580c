"""A move in a game file: its values, their stored form, and the check against their limits."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

from dealer.engine.facts import plain
from dealer.english import list_of
from dealer.errors import excerpt
from dealer.gamefiles import limits
from dealer.gamefiles.formulas.display import as_data, joined, options_in_words, pieces_of, shown
from dealer.gamefiles.formulas.values import (
    Column,
    Problem,
    Value,
    bounded,
    comparison_key,
    written_number,
)
from dealer.gamefiles.moves.player_slots import Limits, Slot
from dealer.gamefiles.plan import Field
from dealer.kit import Move, Refusal, Seat


class Answer(Move):
    """A player's value for each field of an ask.

    Each is a number, an option, a seat, a tuple of picks, amounts by row, or None.
    """

    values: dict[str, Any]

    def __str__(self) -> str:
        if all(value in (None, (), [], {}) for value in self.values.values()):
            return "pass"
        return "; ".join(f"{name}: {''.join(self.pieces_for(name))}" for name in self.values)

    def pieces_for(self, field: str) -> list[str]:
        """Return a field's value as a receipt shows it, which is also how it can be typed."""
        return _typed(self.values[field])

    def json_fields(self) -> Mapping[str, Any]:
        return {name: _json(value) for name, value in self.values.items()}

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from pydantic_core import core_schema

        as_json = core_schema.plain_serializer_function_ser_schema(cls.json_fields)
        fields = core_schema.dict_schema(core_schema.str_schema())
        return core_schema.no_info_after_validator_function(cls, fields, serialization=as_json)


def _typed(value: Any) -> list[str]:
    if isinstance(value, Mapping):
        amounts = ([*_typed(each), " on ", *_typed(row)] for row, each in value.items())
        return list(joined(amounts, ", ")) or ["none"]
    if isinstance(value, list | tuple):
        return list(joined(map(_typed, value), ", ")) or ["none"]
    if isinstance(value, Fraction):
        return [f"{as_data(value).normalize():f}"]
    return ["none"] if value is None else list(pieces_of(value))


def _json(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(_json(row)): _json(each) for row, each in value.items()}
    return list(map(_json, value)) if isinstance(value, list | tuple) else plain(as_data(value))


def restored(value: Any, field: Field, options: tuple[Value, ...] | None) -> Any:
    """Return a field's value from its JSON, or the JSON itself if it fits nothing.

    `options` is None for a field that names players.
    """
    if field.kind == "text":
        return value
    if field.kind == "number":
        if not isinstance(value, Mapping):
            return _exact(value)
        return {_option(row, options): _exact(each) for row, each in value.items()}
    if isinstance(value, list | tuple):
        return tuple(_option(each, options) for each in value)
    return _option(value, options)


def _option(value: Any, options: tuple[Value, ...] | None) -> Any:
    if options is None:
        return Seat(value) if isinstance(value, str) else value
    spellings = (comparison_key(value), _exact(value))
    return next((option for option in options if comparison_key(option) in spellings), value)


def _exact(value: Any) -> Any:
    """Return a stored number as an exact one, and anything else as it is."""
    if not isinstance(value, float | Decimal | str) or len(str(value)) > limits.NUMBER_DIGITS:
        return value
    try:
        number = written_number(value) if isinstance(value, str) else bounded(Fraction(str(value)))
    except (Problem, ValueError):
        return value
    return value if number is None else number


def as_cell(value: Any) -> Value:
    """Return a field's value as the sheet holds it. Picks become a column."""
    return (Column(value) if value else None) if isinstance(value, tuple) else value


def check_answer(answer: Answer, slots: Sequence[Slot]) -> None:
    """Refuse a move with an unknown field, or with a value that its slot does not allow."""
    names = [slot.name for slot in slots]
    for name in answer.values:
        if name not in names:
            raise Refusal(f'"{excerpt(name)}" is not asked for now. Send {list_of(names)}.')
    for slot in slots:
        value = answer.values.get(slot.name)
        if value not in (None, (), {}) and not _is_default(value, slot):
            _check(value, slot)


def with_defaults(values: Mapping[str, Any], slots: Sequence[Slot]) -> Answer:
    """Return a move in which each field that was left out has what a silent player would get."""
    whole = {}
    for slot in slots:
        value = values.get(slot.name)
        if slot.kind == "amounts":
            value = {**(slot.default or {}), **(value or {})}
        whole[slot.name] = slot.default if value is None else value
        if slot.kind == "picks":
            whole[slot.name] = whole[slot.name] or ()
    return Answer(whole)


def wanted(slot: Slot) -> Iterator[str]:
    """Yield words that say what may be sent for a slot, such as "a whole number from 0 to 9"."""
    options = options_in_words(slot.options)
    match slot.kind:
        case "number":
            yield _number_in_words(slot, slot.limits)
        case "amounts":
            ranges = set(slot.limits_by_option.values())
            amount = _number_in_words(slot, *ranges) if len(ranges) == 1 else "an amount"
            yield from [amount, " on any of ", *options]
        case "choice":
            yield from ["one of ", *options]
        case "picks":
            least, most = map(shown, slot.limits)
            count = least if least == most else f"{least} to {most}"
            yield from [f"{count} of ", *options, ", first choice first"]
        case "text":
            yield "your own words"


def _number_in_words(slot: Slot, limits: Limits) -> str:
    span = f"from {shown(limits.least)} to {shown(limits.most)}"
    return (
        f"a whole number {span}" if slot.step == 1 else f"a multiple of {shown(slot.step)} {span}"
    )


def _is_default(value: Any, slot: Slot) -> bool:
    return type(value) is type(slot.default) and bool(value == slot.default)


def _check(value: Any, slot: Slot) -> None:
    if slot.kind == "number":
        _check_number(value, slot, slot.limits)
    elif slot.kind == "choice":
        _check_option(value, slot)
    elif slot.kind == "amounts" and isinstance(value, Mapping):
        for row, amount in value.items():
            _check_option(row, slot)
            if amount != (slot.default or {}).get(row):
                _check_number(amount, slot, slot.limits_by_option[row], f" on {shown(row)}")
    elif slot.kind == "picks" and isinstance(value, tuple):
        _check_picks(value, slot)
    elif slot.kind != "text" or not isinstance(value, str):
        raise _refusal(value, slot)
    elif len(value) > limits.TEXT_CHARACTERS:
        raise Refusal(f"That is over {limits.TEXT_CHARACTERS:,} characters. Send less.")


def _check_number(value: Any, slot: Slot, limits: Limits, where: str = "") -> None:
    is_number = isinstance(value, int | Fraction) and not isinstance(value, bool)
    if not is_number or value % slot.step or not limits.least <= value <= limits.most:
        remedy = f"Send {_number_in_words(slot, limits)}."
        raise Refusal(f"{slot.name}{where} can't be {_said(value)}. {remedy}")


def _check_option(value: Any, slot: Slot) -> None:
    if isinstance(value, bool) or value not in slot.options:
        raise _refusal(value, slot)


def _check_picks(picks: tuple[Any, ...], slot: Slot) -> None:
    for place, pick in enumerate(picks):
        _check_option(pick, slot)
        if pick in picks[:place]:
            raise Refusal(f"{_said(pick)} is in {slot.name} twice. Name each once.")
    if not slot.limits.least <= len(picks) <= slot.limits.most:
        raise Refusal(f"That is {len(picks)} for {slot.name}. Send {''.join(wanted(slot))}.")


def _refusal(value: Any, slot: Slot) -> Refusal:
    return Refusal(f"{slot.name} can't be {_said(value)}. Send {''.join(wanted(slot))}.")


def _said(value: Any) -> str:
    return excerpt(shown(value))
