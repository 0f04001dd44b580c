"""Turn a cell's value into words for players, or into plain data."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal, localcontext
from fractions import Fraction

from dealer.gamefiles.formulas.values import Column, JoinedText, Value, filled, is_blank
from dealer.kit import Money

_MOST_OPTIONS_SHOWN = 30


class Rounded(Decimal):
    """A fraction as a decimal, which is shown to a few places."""

    def __str__(self) -> str:
        if abs(self) >= 1 and self.normalize().as_tuple().exponent < -4:  # type: ignore[operator]
            return f"{self:,.2f}"
        return f"{self.normalize():,f}" if abs(self) >= 1 else f"{float(self):.4g}"

    def __format__(self, spec: str, /) -> str:  # type: ignore[override]
        return super().__format__(spec) if spec else str(self)


def as_data(value: Value) -> Value:
    """Return a value as facts and JSON hold it: None, a tuple, a number or text."""
    if type(value) is int:
        return Money(value)
    if is_blank(value):
        return None
    if isinstance(value, Column):
        return tuple(map(as_data, filled(value)))
    if type(value) is Fraction:
        with localcontext(prec=40):
            return Rounded(Decimal(value.numerator) / value.denominator)
    return value


def pieces_of(value: Value) -> Iterator[str]:
    """Yield a value's words in pieces. A blank yields nothing."""
    if isinstance(value, Column) and value.rows:
        cells = zip(value.rows, value.values, strict=True)
        yield from listing((row, list(pieces_of(each))) for row, each in cells)
    elif isinstance(value, Column):
        yield from joined((list(pieces_of(each)) for each in filled(value)), ", ")
    elif isinstance(value, JoinedText):
        yield from value.pieces
    elif isinstance(value, bool):
        yield "yes" if value else "no"
    elif not is_blank(value):
        yield value if isinstance(value, str) else str(as_data(value))


def listing(rows: Iterable[tuple[Value, list[str]]], joint: str = ", ") -> Iterator[str]:
    """Return the pieces of "Ada: 3, Boris: 4", without the rows that are blank."""
    return joined(([*pieces_of(row), ": ", *pieces] for row, pieces in rows if pieces), joint)


def joined(items: Iterable[list[str]], joint: str) -> Iterator[str]:
    """Yield the pieces of each item, with `joint` between the items."""
    for place, pieces in enumerate(items):
        yield from [joint, *pieces] if place else pieces


def label_of(name: str) -> str:
    """Return the name of a column or a field as players read it."""
    return name.replace("_", " ")


def shown(value: Value) -> str:
    """Return a value as text."""
    return "".join(pieces_of(value))


def options_in_words(options: Sequence[Value]) -> list[str]:
    """Return the pieces of a list of options: "1 to 10", or the first thirty of them."""
    is_run = all(type(each) is int for each in options) and len(options) > 5
    if is_run and list(options) == list(range(options[0], options[0] + len(options))):
        return [f"{options[0]} to {options[-1]}"]
    some = (list(pieces_of(each)) for each in options[:_MOST_OPTIONS_SHOWN])
    more = [", ..."] if len(options) > _MOST_OPTIONS_SHOWN else []
    return [*joined(some, ", "), *more] or ["(there are none)"]
