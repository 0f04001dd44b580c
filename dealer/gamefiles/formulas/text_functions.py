"""The functions on text. Like comparisons, their searches ignore capitals."""

import re
from collections.abc import Iterable
from fractions import Fraction

from dealer.gamefiles import limits
from dealer.gamefiles.formulas.display import joined, shown
from dealer.gamefiles.formulas.list_functions import list_of
from dealer.gamefiles.formulas.values import (
    Column,
    JoinedText,
    Problem,
    Value,
    filled,
    is_number,
    number,
    written_number,
)
from dealer.kit import Seat

_TOO_LONG = f"makes a text beyond the limit of {limits.TEXT_CHARACTERS:,} characters"


def text_of(value: Value) -> str:
    """Return a value as the text that these functions work on. A number has no commas."""
    if isinstance(value, str):
        return value
    if type(value) is int:
        return str(value)
    return shown(value).replace(",", "") if type(value) is Fraction else shown(value)


def _text(pieces: Iterable[str]) -> str | None:
    """Return pieces as one text, or blank if it is empty."""
    kept: list[str] = []
    length = 0
    for piece in pieces:
        kept += piece.pieces if isinstance(piece, JoinedText) else [piece] if piece else []
        length += len(piece)
        if length > limits.TEXT_CHARACTERS:
            raise Problem(_TOO_LONG)
    return JoinedText.of(kept) if any(isinstance(p, Seat) for p in kept) else "".join(kept) or None


def join(left: Value, right: Value) -> str | None:
    """Return two values as one text."""
    return _text([text_of(left), text_of(right)])


def text_join(joint: Value, *values: Value) -> str | None:
    """Return values with a text between them. Blanks are skipped, whatever Excel's TRUE says."""
    items = filled(*(values[1:] if isinstance(values[0], bool) and values[1:] else values))
    return _text(joined(([text_of(each)] for each in items), text_of(joint)))


def length(value: Value) -> int:
    """Return how many characters a text has."""
    return len(text_of(value))


def mid(value: Value, start: Value, count: Value = 1) -> str | None:
    """Return some characters of a text, from a place that counts from 1."""
    first = int(number(start)) - 1
    return None if first < 0 else text_of(value)[first:][: max(0, int(number(count)))] or None


def left(value: Value, count: Value = 1) -> str | None:
    """Return the first characters of a text."""
    return mid(value, 1, count)


def right(value: Value, count: Value = 1) -> str | None:
    """Return the last characters of a text."""
    return mid(value, max(1, length(value) - int(number(count)) + 1), count)


def upper(value: Value) -> str | None:
    """Return a text in capitals."""
    return _text([text_of(value).upper()])


def find(wanted: Value, value: Value) -> int | None:
    """Return where one text first stands in another, or blank."""
    found = re.search(re.escape(text_of(wanted)), text_of(value), re.IGNORECASE)
    return found.start() + 1 if found and found[0] else None


def substitute(value: Value, old: Value, new: Value) -> str | None:
    """Return a text with every copy of one part replaced by another."""
    pattern = re.escape(text_of(old)) or "(?!)"
    parts = re.split(pattern, text_of(value), flags=re.IGNORECASE)
    return _text(joined(([part] for part in parts), text_of(new)))


def repeat(value: Value, times: Value) -> str | None:
    """Return a text so many times over."""
    return _text([text_of(value)] * min(int(number(times)), limits.TEXT_CHARACTERS + 1))


def as_number(value: Value) -> Value:
    """Return the number that a text spells, or blank."""
    if is_number(value):
        return value
    text = text_of(value).strip()
    return written_number(re.sub(r"^(-?)0+(?=\d)", r"\1", text)[: 2 * limits.NUMBER_DIGITS])


def letters(value: Value) -> Column:
    """Return a text's characters as a list, without spaces. A digit becomes a number."""
    characters = "".join(text_of(value).split())
    return list_of(*(int(each) if each in "0123456789" else each for each in characters))


def split(value: Value, joint: Value = " ") -> Column:
    """Return the parts of a text as a list. A part that spells a number becomes one."""
    parts = (part.strip() for part in text_of(value).split(text_of(joint) or None))
    numbers = ((part, written_number(part[: 2 * limits.NUMBER_DIGITS])) for part in parts if part)
    return list_of(*(part if each is None else each for part, each in numbers))
