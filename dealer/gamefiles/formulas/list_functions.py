"""The functions that make and change lists, such as hands of cards and histories."""

from collections import Counter
from collections.abc import Callable

from dealer.gamefiles import limits
from dealer.gamefiles.formulas.values import Column, Problem, Value, comparison_key, filled, number

TOO_LONG = f"makes a list beyond the limit of {limits.ROWS:,} values"


def list_of(*values: Value) -> Column:
    """Return one list of all the values and lists given, without blanks."""
    items = filled(*values)
    if len(items) > limits.ROWS:
        raise Problem(TOO_LONG)
    return Column(items)


def without(values: Value, *unwanted: Value) -> Column:
    """Return a list less one copy of each unwanted value, so a hand keeps its other Duke."""
    left = Counter(map(comparison_key, filled(*unwanted)))
    kept = []
    for value in filled(values):
        key = comparison_key(value)
        left[key] -= 1
        if left[key] < 0:
            kept.append(value)
    return Column(kept)


def unique(values: Value) -> Column:
    """Return a list with only the first of any equal values."""
    first: dict[Value, Value] = {}
    for value in filled(values):
        first.setdefault(comparison_key(value), value)
    return Column(first.values())


def take(values: Value, count: Value) -> Column:
    """Return the first values of a list, or the last if the count is negative."""
    many = int(number(count))
    return Column(filled(values)[many:] if many < 0 else filled(values)[:many])


def drop(values: Value, count: Value) -> Column:
    """Return a list without what `take` gives."""
    many = int(number(count))
    return Column(filled(values)[:many] if many < 0 else filled(values)[many:])


def reverse(values: Value) -> Column:
    """Return a list backwards."""
    return Column(reversed(filled(values)))


def sequence(count: Value, first: Value = 1) -> Column:
    """Return so many whole numbers in a row."""
    many = int(number(count))
    if many > limits.ROWS:
        raise Problem(TOO_LONG)
    start = int(number(first))
    return Column(range(start, start + many))


def shuffle(values: Value, shuffled: Callable[[list[Value]], list[Value]]) -> Column:
    """Return a list in the order that the game's chance gives it."""
    return Column(shuffled(filled(values)))


def roll(count: Value, sides: Value, below: Callable[[int], int]) -> Column:
    """Return so many dice, each drawn from the game's chance."""
    if int(number(sides)) < 1:
        raise Problem("rolls a die with no sides")
    return Column([1 + below(int(number(sides))) for _ in sequence(count).values])
