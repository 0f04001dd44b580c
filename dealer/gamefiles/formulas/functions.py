"""The operators and functions of formulas. Their results are part of the language's version."""

import math
import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from dealer.gamefiles import limits
from dealer.gamefiles.formulas.values import (
    UNPLACED,
    Column,
    Exact,
    Problem,
    Value,
    bounded,
    comparison_key,
    filled,
    is_blank,
    number,
    total,
    written_number,
)

_ANY = 255


class Function(NamedTuple):
    """An operator or a function, which takes from `least` to `most` arguments.

    `down` lists the arguments that it works down, cell by cell, when given a whole column.
    """

    run: Callable[..., Value]
    least: int
    most: int
    example: str
    down: Sequence[int] = ()
    gives: Literal["value", "list", "ranking"] = "value"


# Operators


def _arithmetic(apply: Callable[[Exact, Exact], Exact]) -> Callable[[Value, Value], Exact]:
    return lambda left, right: bounded(apply(number(left), number(right)))


def _divide(left: Exact, right: Exact) -> Exact:
    if not right:
        raise Problem("divides by zero")
    return Fraction(left, right)


def _remainder(left: Exact, right: Exact) -> Exact:
    if not right:
        raise Problem("divides by zero")
    return left % right


def _negative(value: Value) -> Value:
    """Negate a number. A blank stays blank, so `-sent` puts a silent player last."""
    return None if is_blank(value) else -number(value)


def _equal(left: Value, right: Value) -> bool:
    """Compare two values. A blank equals nothing, and a list equals each thing in it."""
    if isinstance(right, Column):
        return any(_equal(left, each) for each in filled(right))
    if isinstance(left, Column):
        return bool(left.places_of(right))
    return bool(comparison_key(left) == comparison_key(right)) and not is_blank(left)


def _meets(value: Value, criterion: str | None) -> bool:
    """Match a criterion as a spreadsheet's COUNTIF does: "" finds a blank, and "5" finds 5 too."""
    if criterion is None:
        return is_blank(value)
    return _equal(value, criterion) or _equal(value, written_number(criterion))


def _ordering(apply: Callable[[Value, Value], bool]) -> Callable[[Value, Value], bool]:
    def rank(value: Value) -> Value:
        return math.inf if value is UNPLACED else number(value)

    return lambda left, right: apply(rank(left), rank(right))


def _rounding(whole: Callable[[Exact], int]) -> Callable[..., Exact]:
    """Return a function that rounds a size with `whole`, then restores the sign, as Excel does."""

    def rounded(value: Value, digits: Value = 0) -> Exact:
        exact = number(value)
        places = int(number(digits))
        if abs(places) > limits.NUMBER_DIGITS:
            raise Problem(f"rounds to more than the limit of {limits.NUMBER_DIGITS} digits")
        scale = Fraction(10) ** places
        size: Exact = -exact if exact < 0 else exact
        size = whole(size * scale) / scale if places else whole(size)
        return bounded(-size if exact < 0 else size)

    return rounded


# Totals


def _numbers(*values: Value) -> list[Exact]:
    return [+number(each) for each in filled(*values)]


def _sum(*values: Value) -> Exact:
    return bounded(total(_numbers(*values)))


def _average(*values: Value) -> Exact | None:
    numbers = _numbers(*values)
    return bounded(Fraction(total(numbers), len(numbers))) if numbers else None


def _nth(values: Sequence[Value], place: Value) -> Value:
    index = int(number(place))
    return values[index - 1] if 1 <= index <= len(values) else None


# Looking things up


def _column(value: Value) -> Column:
    return value if isinstance(value, Column) else Column([value])


def side_by_side(*columns: Column) -> None:
    """Raise Problem unless the columns have the same length."""
    if len({len(column.values) for column in columns}) > 1:
        raise Problem("puts lists of different lengths side by side")


def _matches(keys: Value, wanted: Value, values: Value) -> list[Value]:
    side_by_side(_column(keys), _column(values))
    return [_column(values).values[place] for place in _column(keys).places_of(wanted)]


def _sum_if(keys: Value, wanted: Value, *values: Value) -> Exact:
    return _sum(*_matches(keys, wanted, values[0] if values else keys))


def _look_up(wanted: Value, keys: Value, values: Value, otherwise: Value = None) -> Value:
    side_by_side(_column(keys), _column(values))
    places = _column(keys).places_of(wanted)
    return _column(values).values[places[0]] if places else otherwise


def _match(wanted: Value, values: Value) -> int | None:
    return next((place + 1 for place in _column(values).places_of(wanted)), None)


def _filter(values: Value, tests: Value) -> Column:
    column = _column(values)
    side_by_side(column, _column(tests))
    kept = [place for place, test in enumerate(_column(tests).values) if test]
    rows = [column.rows[place] for place in kept] if column.rows else ()
    return Column((column.values[place] for place in kept), rows)


def _sort(values: Value, *keys: Value) -> Column:
    """Sort from the highest, by the keys if there are any. The result drops whose each value is."""
    if not keys:
        return Column(sorted(_numbers(values), reverse=True))
    columns = list(map(_column, keys))
    side_by_side(_column(values), *columns)
    return Column(_column(values).values[place] for place in _best_first(columns))


def _who(tests: Value) -> Value:
    column = _column(tests)
    if len(column.rows) != len(column.values):
        raise Problem("asks who is meant by a list without names. Test a column such as players.x")
    found = [row for row, test in zip(column.rows, column.values, strict=True) if test]
    return Column(found) if len(found) > 1 else next(iter(found), None)


# Comparing each row with the others


def _standings(keys: Sequence[Column]) -> dict[int, tuple[Value, ...]]:
    """Return the sort key of each row whose first key is filled. A blank tiebreak loses."""
    rows = enumerate(zip(*(key.values for key in keys), strict=True))
    return {
        place: tuple(-math.inf if is_blank(each) else number(each) for each in row)
        for place, row in rows
        if not is_blank(row[0])
    }


def _best_first(keys: Sequence[Column]) -> list[int]:
    standings = _standings(keys)
    return sorted(standings, key=standings.__getitem__, reverse=True)


def _place(*keys: Column) -> dict[Value, Value]:
    standings = _standings(keys)
    places: dict[tuple[Value, ...], int] = {}
    for place, standing in enumerate(sorted(standings.values(), reverse=True), 1):
        places.setdefault(standing, place)
    return {
        row: places[standings[index]] if index in standings else UNPLACED
        for index, row in enumerate(keys[0].rows)
    }


def _alone(column: Column) -> dict[Value, Value]:
    cells = zip(column.rows, column.values, strict=True)
    return {row: value for row, value in cells if len(column.places_of(value)) == 1}


def _pair_in_order(*keys: Column) -> dict[Value, Value]:
    order = [keys[0].rows[place] for place in _best_first(keys)]
    return _both_ways(order[::2], order[1::2])


def _round_robin(rounds: Column) -> dict[Value, Value]:
    """Pair the players for a round: one stays put and the rest rotate. An odd one gets a blank."""
    seats = [*rounds.rows, *[None] * (len(rounds.rows) % 2)]
    if not seats:
        return {}
    first, *others = seats
    turn = (rounds.values[0] - 1) % len(others)
    circle = [*others[turn:], *others[:turn], first]
    half = len(circle) // 2
    return _both_ways(circle[:half], circle[half:][::-1])


def _both_ways(these: Sequence[Value], those: Sequence[Value]) -> dict[Value, Value]:
    pairs = dict(zip(these, those, strict=False))
    partners = pairs | {that: this for this, that in pairs.items()}
    return {row: partner for row, partner in partners.items() if row is not None}


def _each(run: Callable[..., Value], least: int, most: int, example: str = "") -> Function:
    """Return a function that works down any whole column among its arguments."""
    return Function(run, least, most, example, down=range(most))


FUNCTIONS = {
    "+": _each(_arithmetic(operator.add), 2, 2),
    "-": _each(_arithmetic(operator.sub), 2, 2),
    "*": _each(_arithmetic(operator.mul), 2, 2),
    "/": _each(_arithmetic(_divide), 2, 2),
    "negative": _each(_negative, 1, 1),
    "=": _each(_equal, 2, 2),
    "<>": _each(lambda left, right: not _equal(left, right), 2, 2),
    "<": _each(_ordering(operator.lt), 2, 2),
    "<=": _each(_ordering(operator.le), 2, 2),
    ">": _each(_ordering(operator.gt), 2, 2),
    ">=": _each(_ordering(operator.ge), 2, 2),
    "meets": _each(_meets, 2, 2),
    "IF": _each(lambda test, then, other=None: then if test else other, 2, 3, "IF(won, 10, 0)"),
    "AND": _each(lambda *tests: all(tests), 1, _ANY, "AND(won, bid > 0)"),
    "OR": _each(lambda *tests: any(tests), 1, _ANY, "OR(won, bid = 0)"),
    "NOT": _each(operator.not_, 1, 1, "NOT(won)"),
    "ISBLANK": _each(is_blank, 1, 1, "ISBLANK(bid)"),
    "MOD": _each(_arithmetic(_remainder), 2, 2, "MOD(round, 2)"),
    "ABS": _each(lambda value: abs(number(value)), 1, 1, "ABS(guess - goal)"),
    "ROUND": _each(_rounding(lambda size: (2 * size + 1) // 2), 1, 2, "ROUND(cash / 3, 0)"),
    "ROUNDDOWN": _each(_rounding(math.floor), 1, 2, "ROUNDDOWN(cash / 3)"),
    "ROUNDUP": _each(_rounding(math.ceil), 1, 2, "ROUNDUP(cash / 3)"),
    "every": Function(lambda tests: all(_column(tests).values), 1, 1, ""),
    "some": Function(bool, 1, 1, ""),
    "SUM": Function(_sum, 1, _ANY, "SUM(players.bid)"),
    "AVERAGE": Function(_average, 1, _ANY, "AVERAGE(players.bid)"),
    "COUNT": Function(lambda *values: len(list(filled(*values))), 1, _ANY, "COUNT(players.bid)"),
    "MAX": Function(lambda *each: max(_numbers(*each), default=None), 1, _ANY, "MAX(players.bid)"),
    "MIN": Function(lambda *each: min(_numbers(*each), default=None), 1, _ANY, "MIN(players.bid)"),
    "LARGE": Function(
        lambda values, place: _nth(sorted(_numbers(values), reverse=True), place),
        *(2, 2, "LARGE(players.bid, 2)", [1]),
    ),
    "SMALL": Function(
        lambda values, place: _nth(sorted(_numbers(values)), place),
        *(2, 2, "SMALL(players.bid, 2)", [1]),
    ),
    "COUNTIF": Function(
        lambda values, wanted: len(_column(values).places_of(wanted)),
        *(2, 2, "COUNTIF(players.vote, me)", [1]),
    ),
    "INDEX": Function(
        lambda values, place: _nth(_column(values).values, place), 2, 2, "INDEX(picks, 1)", [1]
    ),
    "SUMIF": Function(_sum_if, 2, 3, "SUMIF(lots.owner, me, lots.price)", [1]),
    "XLOOKUP": Function(_look_up, 3, 4, "XLOOKUP(round, lots.day, lots.price)", [0]),
    "MATCH": Function(_match, 2, 2, "MATCH(row, picks)", [0]),
    "FILTER": Function(_filter, 2, 2, "FILTER(players.bid, players.bid > 0)", gives="list"),
    "SORT": Function(_sort, 1, _ANY, "SORT(players.points)", gives="list"),
    "WHO": Function(_who, 1, 1, "WHO(players.won)"),
    "WHICH": Function(_who, 1, 1, "WHICH(lots.owner = me)"),
    "PLACE": Function(_place, 1, _ANY, "PLACE(bid, -sent)", gives="ranking"),
    "ALONE": Function(_alone, 1, 1, "ALONE(bid)", gives="ranking"),
    "PAIR": Function(_pair_in_order, 0, _ANY, "PAIR(points, RANDOM())", gives="ranking"),
    "round robin": Function(_round_robin, 1, 1, "", gives="ranking"),
}
