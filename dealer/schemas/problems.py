"""Turning pydantic's errors into one plain sentence."""

from collections.abc import Iterable
from typing import NamedTuple

from pydantic import ValidationError

from dealer.errors import excerpt, suggest

_UNKNOWN = ("extra_forbidden", "unexpected_keyword_argument")


class Problem(NamedTuple):
    route: tuple[str | int, ...]
    sentence: str


def first_problem(error: ValidationError, known: Iterable[str], what: str) -> Problem:
    """`known` are the top-level names allowed, and `what` is the word for one."""
    # A misspelt name is also a missing one; the misspelling is the more useful to hear about.
    detail = min(error.errors(), key=lambda found: found["type"] not in _UNKNOWN)
    route = detail["loc"]
    path = ".".join(str(step + 1 if isinstance(step, int) else step) for step in route)
    if detail["type"] in _UNKNOWN:
        if len(route) > 1:
            sentence = f"{excerpt(path)}: that field does not belong here. Check its spelling."
            return Problem(route, sentence)
        return Problem(route, f'there is no {what} "{excerpt(path)}". {suggest(path, known)}')
    if detail["type"] == "missing":
        return Problem(route, f"{path} is missing. Add it.")
    reason = _reason(detail["msg"])
    if detail["type"] == "value_error" or isinstance(detail["input"], dict | list):
        return Problem(route, f"{path}: {reason}" if path else reason)
    return Problem(route, f'{path} can\'t be "{excerpt(str(detail["input"]))}": {reason}')


def _reason(message: str) -> str:
    reason = message.removeprefix("Value error, ").replace("Input should", "it should").rstrip(".")
    return reason if reason.endswith("?") else f"{reason}."
