"""Loading settings that were admitted once, whatever today's bounds on them are."""

from contextlib import suppress
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, TypeAdapter, ValidationError


def without_bounds(kind: Any, value: Any) -> Any:
    """The value as its type, with no bound and no validator. Raises ValueError if it isn't one."""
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
