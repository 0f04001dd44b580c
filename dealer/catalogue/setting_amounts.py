"""Reads the amounts in a new game's settings, such as `cash: 150m`, before they are validated.

This is not left to a validator, because stored settings pass through those too, and a stored
number must keep its meaning.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BaseModel

from dealer.errors import Refusal, excerpt
from dealer.intake.yaml_text import Route
from dealer.parsing.amounts import NotANumber, parse_amount

_NUMBERS = (int, float, Decimal)
_LENGTH_OF_TIME = re.compile(r"(?:^|_)(?:days|hours|minutes|seconds)$")  # Here 10m is no million.


class BadAmount(Refusal):
    """An amount that was refused, and the `route` to it."""

    def __init__(self, cause: str, route: Route) -> None:
        path = ".".join(str(step + 1 if isinstance(step, int) else step) for step in route)
        super().__init__(f"{excerpt(path)}: {cause}")
        self.route = route


def with_amounts_read(
    kind: Any, value: Any, route: Route, unit_at: Callable[[Route], int | None]
) -> Any:
    """Return `value` with each amount as a number in its unit, wherever `kind` wants a number.

    `unit_at` gives None where the unit is unknown. Whatever does not fit is left for validation.
    """

    def part(its_kind: Any, step: str | int) -> Any:
        return with_amounts_read(its_kind, value[step], (*route, step), unit_at)

    origin = get_origin(kind)
    parts = get_args(kind)
    if origin is Annotated:
        return with_amounts_read(parts[0], value, route, unit_at)
    if origin in (Union, UnionType):
        kinds = [each for each in parts if each is not NoneType]
        is_one_kind = len(kinds) == 1 or all(each in _NUMBERS for each in kinds)
        return with_amounts_read(kinds[0], value, route, unit_at) if is_one_kind else value
    if kind in _NUMBERS and not _LENGTH_OF_TIME.search(str(route[-1])):
        return _number(value, route, unit_at(route), is_whole=kind is int)
    if isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, BaseModel):
        kinds_by_name = {name: field.annotation for name, field in kind.model_fields.items()}
        return {name: part(kinds_by_name.get(name), name) for name in value}
    if isinstance(value, dict) and origin in (dict, Mapping) and parts:
        return {key: part(parts[1], key) for key in value}
    is_uniform = len(parts) == 1 or parts[1:] == (...,)
    if isinstance(value, list | tuple) and origin in (list, tuple, Sequence) and is_uniform:
        return [part(parts[0], index) for index in range(len(value))]
    return value


def _number(value: Any, route: Route, unit: int | None, *, is_whole: bool) -> Any:
    is_text = isinstance(value, str)
    if not is_text and (type(value) not in _NUMBERS or unit in (None, 1)):
        return value
    if is_text and isinstance(route[-1], int) and re.fullmatch(r"0\d\d", value):
        raise BadAmount("a comma ends a number in a list. Write 30,000 as 30000 or 30k.", route)
    try:
        amount = parse_amount(str(value), unit or 1)
        if unit is None and amount.scale > 1:
            raise Refusal("the game does not say what this is counted in. Write it in digits.")
        number = amount.counted_in(unit or 1)
    except NotANumber as refusal:
        if not is_text:
            return value
        raise BadAmount(refusal.cause, route) from None
    except Refusal as refusal:
        raise BadAmount(refusal.cause, route) from None
    if is_whole and number != int(number) and unit not in (None, 1):
        raise BadAmount(f'"{excerpt(str(value))}" is not a whole number of {unit:,}s.', route)
    return int(number) if number == int(number) else number
