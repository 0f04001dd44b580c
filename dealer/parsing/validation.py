"""Helpers for pydantic: word its errors plainly, and load stored values without today's bounds."""

import re
from collections.abc import Iterable
from contextlib import suppress
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel, TypeAdapter, ValidationError

from dealer.errors import excerpt, suggest

_UNKNOWN = ("extra_forbidden", "unexpected_keyword_argument")
_MOST_KEYS = 60  # A host on Discord has no other list of settings.
_A_LIST = "a list, like [1, 2]"
_NAMED_VALUES = 'lines like "name: value"'
# By the first word of the error's type, for the errors whose own message is about Python's types.
_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "decimal": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string": "text",
    **dict.fromkeys(["list", "tuple", "set", "frozen"], _A_LIST),
    **dict.fromkeys(["dict", "model", "mapping", "dataclass"], _NAMED_VALUES),
}
_WRONG_TYPE = ("_type", "_parsing", "_parsing_size", "_from_float", "_number")
_PLAINER = {
    "greater than or equal to": "at least",
    "less than or equal to": "at most",
    " after validation": "",
}


class Problem(NamedTuple):
    """A validation error in plain words, with the keys and indexes that lead to the value."""

    route: tuple[str | int, ...]
    sentence: str


def first_problem(error: ValidationError, known: Iterable[str], what: str) -> Problem:
    """Return the most useful of pydantic's errors, in plain words.

    `known` are the top-level names allowed, and `what` is the word for one.
    """
    # A misspelt name is also a missing one; the misspelling is the more useful to hear about.
    detail = min(error.errors(), key=lambda found: found["type"] not in _UNKNOWN)
    route = detail["loc"]
    path = ".".join(str(step + 1 if isinstance(step, int) else step) for step in route)
    if detail["type"] in _UNKNOWN:
        if len(route) > 1:
            sentence = f"{excerpt(path)}: that field does not belong here. Check its spelling."
            return Problem(route, sentence)
        return Problem(
            route, f'there is no {what} "{excerpt(path)}". {suggest(path, known, most=_MOST_KEYS)}'
        )
    if detail["type"] == "missing":
        return Problem(route, f"{path} is missing. Add it.")
    reason = _reason(detail["type"], detail["msg"])
    if detail["input"] is None and detail["type"] != "value_error":
        return Problem(route, f"{path} can't be empty: {reason}")
    if detail["type"] == "value_error" or isinstance(detail["input"], dict | list):
        return Problem(route, f"{path}: {reason}" if path else reason)
    return Problem(route, f'{path} can\'t be "{excerpt(str(detail["input"]))}": {reason}')


def _reason(kind: str, message: str) -> str:
    expected = _EXPECTED.get(kind.partition("_")[0])
    if expected and kind.endswith(_WRONG_TYPE):
        return f"it should be {expected}."
    if kind == "string_pattern_mismatch":
        return "it has a character that is not allowed, or is the wrong length."
    reason = message.removeprefix("Value error, ").rstrip(".")
    if kind != "value_error":
        reason = re.sub(r"^\w+ should", "it should", reason)
        for theirs, ours in _PLAINER.items():
            reason = reason.replace(theirs, ours)
    return reason if reason.endswith("?") else f"{reason}."


def without_bounds(kind: Any, value: Any) -> Any:
    """Convert a value to a type, with no bound or validator. Raise ValueError if it can't be."""
    origin = get_origin(kind)
    parts = get_args(kind)
    if origin is Annotated:
        return without_bounds(parts[0], value)
    if origin is Literal or value is None:
        return value
    if origin in (Union, UnionType):
        return _first_that_fits(parts, value)
    if isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, BaseModel):
        return _model(kind, value)
    if isinstance(value, dict) and origin is dict:
        keys, items = parts
        return {without_bounds(keys, k): without_bounds(items, v) for k, v in value.items()}
    if isinstance(value, list) and (origin in (list, set, frozenset) or parts[1:] == (...,)):
        return origin(without_bounds(parts[0], item) for item in value)
    return TypeAdapter(kind).validate_python(value)


def _first_that_fits(kinds: tuple[Any, ...], value: Any) -> Any:
    for kind in kinds[:-1]:
        with suppress(ValidationError):
            return without_bounds(kind, value)
    return without_bounds(kinds[-1], value)


def _model(kind: type[BaseModel], stored: dict[str, Any]) -> BaseModel:
    values = {}
    for name, field in kind.model_fields.items():
        if name in stored:
            values[name] = without_bounds(field.annotation, stored[name])
        elif field.is_required():
            raise ValueError(f"{name} is missing")
    return kind.model_construct(**values)
