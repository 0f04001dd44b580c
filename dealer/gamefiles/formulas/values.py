"""The values of cells: a number, true or false, text, a player, a blank, or a list of those."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, NoReturn, Self

from dealer.gamefiles import limits
from dealer.kit import Seat

Value = Any
Exact = int | Fraction

NUMBER = r"(?:\d+(?:\.\d+)?|\.\d+)(?:bn|k|m|%)?"
_SCALES: dict[str, Exact] = {"": 1, "k": 10**3, "m": 10**6, "bn": 10**9, "%": Fraction(1, 100)}
LARGEST = 10**limits.NUMBER_DIGITS
_FINEST = 10**limits.DENOMINATOR_DIGITS
_HOPELESS = _FINEST**4
_TOO_FINE = "makes a fraction beyond the limit of what is kept exactly. Use ROUND"


class Problem(Exception):
    """The reason why a formula can't be worked out, in words that follow "this"."""

    span: tuple[int, int] | None = None


class Fault:
    """A problem in one cell of a column. It is raised only if that cell is used."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    def __eq__(self, other: object) -> NoReturn:
        raise self.problem

    def __hash__(self) -> NoReturn:
        raise self.problem

    def __bool__(self) -> NoReturn:
        raise self.problem


class _Unplaced:
    """The place of a blank. It is blank too, but comes after every place: `PLACE(x) <= 4` fails."""

    __slots__ = ()

    def __bool__(self) -> bool:
        return False


UNPLACED = _Unplaced()


class JoinedText(str):
    """Text that keeps the pieces it was joined from, so that a substitute's name can be shown."""

    pieces: tuple[str, ...]

    @classmethod
    def of(cls, pieces: Sequence[str]) -> Self:
        """Return the pieces as one text."""
        text = cls("".join(pieces))
        text.pieces = tuple(pieces)
        return text


class Column:
    """A list of values. `rows` says whose each is, unless that has been dropped."""

    __slots__ = ("_places", "_weight", "rows", "values")

    def __init__(self, values: Iterable[Value], rows: Sequence[Value] = ()) -> None:
        self.values = tuple(values)
        self.rows = rows
        self._places: dict[Value, list[int]] | None = None
        self._weight: int | None = None

    @property
    def weight(self) -> int:
        """The cells of work in going through it once, with any lists inside it."""
        if self._weight is None:
            is_plain = WEIGHTLESS.issuperset(map(type, self.values))
            self._weight = len(self.values) + (0 if is_plain else weight_of(self.values))
        return self._weight

    @property
    def is_indexed(self) -> bool:
        """Whether `places_of` has built its index, and so no longer goes through the list."""
        return self._places is not None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Column) and self.values == other.values

    def __hash__(self) -> int:
        return hash(self.values)

    def __bool__(self) -> bool:
        return any(self.values)

    def places_of(self, wanted: Value) -> list[int]:
        """Return the positions where a value stands, alone or in a list of its own."""
        if self._places is None:
            places: dict[Value, list[int]] = {}
            for place, value in enumerate(self.values):
                if type(value) in NOT_SINGLE:
                    for each in filled(value):
                        places.setdefault(comparison_key(each), []).append(place)
                elif value is not None and value is not UNPLACED:
                    places.setdefault(comparison_key(value), []).append(place)
            self._places = places
        return self._places.get(comparison_key(wanted), [])


# Tested for every cell, and `Column | Fault` would be built afresh each time.
NOT_SINGLE = (Column, Fault)
WEIGHTLESS = frozenset([int, bool, Seat, type(None), _Unplaced])
_MAY_BE_LARGE = frozenset([Column, Fraction, str, JoinedText])
_SINGLE = frozenset([int, bool, Fraction, str, Seat])
_NUMBERS = frozenset([int, bool, Fraction])
_CHARACTERS_A_CELL = 50


def weight_of(values: Iterable[Value]) -> int:
    """Return the extra cells of work in using values: none for a whole number or a short text."""
    weight = 0
    for value in values:
        kind = type(value)
        if kind not in _MAY_BE_LARGE:
            continue
        if kind is Column:
            weight += value.weight
        elif kind is Fraction:
            weight += limits.FRACTION_COST + value.denominator.bit_length() // 8
        else:
            weight += len(value) // _CHARACTERS_A_CELL
    return weight


def is_number(value: Value) -> bool:
    """Return whether a value is a number. TRUE and FALSE are not."""
    return isinstance(value, int | Fraction) and not isinstance(value, bool)


def is_blank(value: Value) -> bool:
    """Return whether a value is blank, or is a list of nothing but blanks."""
    if type(value) is Column:
        return all(map(is_blank, value.values))
    if type(value) is Fault:
        raise value.problem
    return value is None or value is UNPLACED


def filled(*values: Value) -> list[Value]:
    """Return every value in these, from nested lists too, without the blanks."""
    found: list[Value] = []
    for value in values:
        if type(value) is Column:
            is_flat = _SINGLE.issuperset(map(type, value.values))
            found += value.values if is_flat else filled(*value.values)
        elif type(value) is Fault:
            raise value.problem
        elif value is not None and value is not UNPLACED:
            found.append(value)
    return found


def comparison_key(value: Value) -> Value:
    """Return the key by which values are compared, which ignores the case of text."""
    return value.casefold() if isinstance(value, str) else value


def number(value: Value) -> Exact:
    """Return a value as a number, with a blank as 0, or raise Problem."""
    if type(value) in _NUMBERS:
        return value  # type: ignore[no-any-return]
    if is_blank(value):
        return 0
    if isinstance(value, Column):
        raise Problem("has a list where one number is needed. Use SUM, MAX or COUNT on it")
    raise Problem(f'has the text "{value}" where a number is needed')


def bounded(value: Exact) -> Exact:
    """Return a number if it is within the limits. A whole one becomes an `int`, for speed."""
    if abs(value) >= LARGEST:
        raise Problem(f"makes a number beyond the limit of {limits.NUMBER_DIGITS} digits")
    if value.denominator == 1:
        return int(value)
    if value.denominator > _FINEST:
        raise Problem(_TOO_FINE)
    return value


def total(numbers: Iterable[Exact]) -> Exact:
    """Return the sum. Unlike denominators multiply, so give up early if they grow too large."""
    so_far: Exact = 0
    for each in numbers:
        so_far += each
        if type(so_far) is not int and so_far.denominator > _HOPELESS:
            raise Problem(_TOO_FINE)
    return so_far


def written_number(text: str) -> Exact | None:
    """Return text such as `5m`, `-0.5` or `1,000` as a number, or else None, as for `007`."""
    text = text.strip().lower()
    if re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+", text):
        text = text.replace(",", "")
    if not re.fullmatch(rf"-?(?!0\d){NUMBER}", text, re.ASCII):
        return None
    digits = text.rstrip("bnkm%")
    return bounded(Fraction(digits) * _SCALES[text[len(digits) :]])
