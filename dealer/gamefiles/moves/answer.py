"""A move, which maps each field of an ask to its value."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

from dealer.engine.facts import plain
from dealer.gamefiles import limits
from dealer.gamefiles.formulas.display import as_data, shown
from dealer.gamefiles.formulas.values import (
    Column,
    Problem,
    Value,
    bounded,
    comparison_key,
    written_number,
)
from dealer.gamefiles.plan import Field
from dealer.kit import Move, Seat


class Answer(Move):
    """A player's value for each field of an ask.

    Each is a number, an option, a seat, a tuple of picks, amounts by row, or None.
    """

    values: dict[str, Any]

    def __str__(self) -> str:
        if all(value in (None, (), [], {}) for value in self.values.values()):
            return "pass"
        return "; ".join(f"{name}: {_typed(value)}" for name, value in self.values.items())

    def json_fields(self) -> Mapping[str, Any]:
        return {name: _json(value) for name, value in self.values.items()}

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from pydantic_core import core_schema

        as_json = core_schema.plain_serializer_function_ser_schema(cls.json_fields)
        fields = core_schema.dict_schema(core_schema.str_schema())
        return core_schema.no_info_after_validator_function(cls, fields, serialization=as_json)


def _typed(value: Any) -> str:
    """Return a value as a receipt shows it, which is also how it can be typed."""
    if isinstance(value, Mapping):
        return (
            ", ".join(f"{_typed(each)} on {_typed(row)}" for row, each in value.items()) or "none"
        )
    if isinstance(value, list | tuple):
        return ", ".join(map(_typed, value)) or "none"
    if isinstance(value, Fraction):
        return f"{as_data(value).normalize():f}"
    return "none" if value is None else shown(value)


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
