"""The operators and functions of formulas. Their results are part of the language's version."""

import math
import operator
import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from dealer.gamefiles import limits
from dealer.gamefiles.formulas import list_functions, text_functions
from dealer.gamefiles.formulas.boards import Board
from dealer.gamefiles.formulas.values import (
    UNPLACED,
    WEIGHTLESS,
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
from dealer.kit import Seat

_ANY = 255
_PLAIN = frozenset([int, bool, str, Seat])
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_CRITERION = re.compile(r"(<>|<=|>=|<|>|=)? *(.*)", re.DOTALL)


class Function(NamedTuple):
    """An operator or a function, which takes from `least` to `most` arguments.

    `down` lists the arguments that it works down, cell by cell, when given a whole column. It
    `gives` one value, a list that is worked down in turn, items that are kept together as a hand
    is, or a ranking from which each row takes its own entry.
    """

    run: Callable[..., Value]
    least: int
    most: int
    example: str
    down: Sequence[int] = ()
    gives: Literal["value", "list", "items", "ranking"] = "value"
    is_about_a_board: bool = False  # `run` takes the board first.


# Operators


def _arithmetic(apply: Callable[[Exact, Exact], Exact]) -> Callable[[Value, Value], Exact]:
    return lambda left, right: bounded(apply(number(left), number(right)))


def _divide(left: Exact, right: Exact) -> Exact:
    if not right:
        raise Problem("divides by zero")
    return Fraction(left, right) if left % right else left // right


def _remainder(left: Exact, right: Exact) -> Exact:
    if not right:
        raise Problem("divides by zero")
    return left % right


def _power(base: Exact, exponent: Exact) -> Exact:
    if exponent != int(exponent):
        raise Problem("has a power that is not a whole number")
    size = max(abs(base.numerator), base.denominator)
    if (size - 1).bit_length() * abs(int(exponent)) > 4 * limits.DENOMINATOR_DIGITS:
        raise Problem(f"makes a number beyond the limit of {limits.NUMBER_DIGITS} digits")
    return Fraction(base) ** int(exponent) if exponent >= 0 else _divide(1, _power(base, -exponent))


def _negative(value: Value) -> Value:
    """Negate a number. A blank stays blank, so `-sent` puts a silent player last."""
    return None if is_blank(value) else -number(value)


def equal(left: Value, right: Value) -> bool:
    """Compare two values. A blank equals nothing, and a list equals each thing in it."""
    if type(left) is type(right) and type(left) in _PLAIN:
        return bool(left == right or comparison_key(left) == comparison_key(right))
    if left is None and type(right) in WEIGHTLESS:
        return False
    if isinstance(right, Column):
        return any(equal(left, each) for each in filled(right))
    if isinstance(left, Column):
        return bool(left.places_of(right))
    return bool(comparison_key(left) == comparison_key(right)) and not is_blank(left)


def _meets(value: Value, criterion: Value, *limit: Value) -> bool:
    """Match a criterion as a spreadsheet's COUNTIF does: "" finds a blank, and ">5" finds 6.

    The number may be given apart from its sign, as the `limit`.
    """
    if criterion is None:
        return is_blank(value)
    if not isinstance(criterion, str) or not (found := _CRITERION.fullmatch(criterion)):
        return equal(value, criterion)
    sign, wanted = found.groups()
    if sign in _ORDERS:
        given = limit[0] if limit else wanted
        read = written_number(given) if isinstance(given, str) else None
        bound = number(given if read is None else read)
        return any(not isinstance(v, str) and _ORDERS[sign](v, bound) for v in filled(value))
    is_equal = equal(value, wanted) or equal(value, written_number(wanted))
    return (is_equal if wanted else is_blank(value)) != (sign == "<>")


def _first_true(*parts: Value) -> Value:
    """Return the result after the first test that holds, or else any odd last part."""
    for test, result in zip(parts[::2], parts[1::2], strict=False):
        if test:
            return result
    return parts[-1] if len(parts) % 2 else None


def _switch(value: Value, *parts: Value) -> Value:
    tests = list(parts)
    tests[0:-1:2] = [equal(value, case) for case in parts[0:-1:2]]
    return _first_true(*tests)


def _whole_between(least: Value, most: Value, draw: Fraction) -> Exact:
    first = math.ceil(number(least))
    return bounded(first + math.floor(draw * max(0, math.floor(number(most)) - first + 1)))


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
        size: Exact = -exact if exact < 0 else exact
        if places:
            scale = Fraction(10) ** places
            size = whole(size * scale) / scale
        else:
            size = whole(size)
        return bounded(-size if exact < 0 else size)

    return rounded


# Totals


def _numbers(*values: Value) -> list[Exact]:
    return [each if type(each) is int else +number(each) for each in filled(*values)]


def _sum(*values: Value) -> Exact:
    return bounded(total(_numbers(*values)))


def _average(*values: Value) -> Exact | None:
    numbers = _numbers(*values)
    return bounded(Fraction(total(numbers), len(numbers))) if numbers else None


def _median(*values: Value) -> Exact | None:
    numbers = sorted(_numbers(*values))
    return _average(*numbers[(len(numbers) - 1) // 2 : len(numbers) // 2 + 1])


def _product(*values: Value) -> Exact:
    so_far: Exact = 1
    for each in _numbers(*values):
        so_far = bounded(so_far * each)
    return so_far


def _nth(values: Sequence[Value], place: Value) -> Value:
    index = int(number(place))
    return values[index - 1] if 1 <= index <= len(values) else None


# Looking things up


def _column(value: Value) -> Column:
    return value if isinstance(value, Column) else Column([value])


def side_by_side(*columns: Column) -> None:
    """Raise Problem unless the columns have the same length."""
    if len({len(column.values) for column in columns}) > 1:
        remedy = "To count what two lists have in common, write SUM(COUNTIF(one, other))"
        raise Problem(f"puts lists of different lengths side by side. {remedy}")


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
    if not keys and (words := filled(values)) and all(isinstance(each, str) for each in words):
        return Column(sorted(words, key=comparison_key))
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


def _next_player(player: Value, are_out: Column) -> Value:
    """Return the first player after this one who is still in, going round the table."""
    seats = list(are_out.rows)
    start = seats.index(player) + 1 if player in seats else 0
    order = [*range(start, len(seats)), *range(start)]
    return next((seats[place] for place in order if not are_out.values[place]), None)


def _both_ways(these: Sequence[Value], those: Sequence[Value]) -> dict[Value, Value]:
    pairs = dict(zip(these, those, strict=False))
    partners = pairs | {that: this for this, that in pairs.items()}
    return {row: partner for row, partner in partners.items() if row is not None}


def _each(run: Callable[..., Value], least: int, most: int, example: str = "") -> Function:
    """Return a function that works down any whole column among its arguments."""
    return Function(run, least, most, example, down=range(most))


def _items(run: Callable[..., Value], least: int, most: int, example: str) -> Function:
    """Return a function that makes a list from whole lists."""
    return Function(run, least, most, example, gives="items")


def _on_board(function: Function) -> Function:
    return function._replace(is_about_a_board=True)


FUNCTIONS = {
    "+": _each(_arithmetic(operator.add), 2, 2),
    "-": _each(_arithmetic(operator.sub), 2, 2),
    "*": _each(_arithmetic(operator.mul), 2, 2),
    "/": _each(_arithmetic(_divide), 2, 2),
    "^": _each(_arithmetic(_power), 2, 2),
    "&": _each(text_functions.join, 2, 2),
    "negative": _each(_negative, 1, 1),
    "=": _each(equal, 2, 2),
    "<>": _each(lambda left, right: not equal(left, right), 2, 2),
    **{sign: _each(_ordering(order), 2, 2) for sign, order in _ORDERS.items()},
    "meets": _each(_meets, 2, 3),
    "IF": _each(_first_true, 2, 3, "IF(won, 10, 0)"),
    "IFS": _each(_first_true, 2, _ANY, "IFS(place = 1, 10, place = 2, 5, 0)"),
    "SWITCH": _each(_switch, 3, _ANY, 'SWITCH(card, "King", 10, "Queen", 5, 0)'),
    "AND": _each(lambda *tests: all(tests), 1, _ANY, "AND(won, bid > 0)"),
    "OR": _each(lambda *tests: any(tests), 1, _ANY, "OR(won, bid = 0)"),
    "NOT": _each(operator.not_, 1, 1, "NOT(won)"),
    "ISBLANK": _each(is_blank, 1, 1, "ISBLANK(bid)"),
    "ISNUMBER": _each(lambda value: type(value) in (int, Fraction), 1, 1, "ISNUMBER(tile)"),
    "MOD": _each(_arithmetic(_remainder), 2, 2, "MOD(round, 2)"),
    "ABS": _each(lambda value: abs(number(value)), 1, 1, "ABS(guess - goal)"),
    "ROUND": _each(_rounding(lambda size: (2 * size + 1) // 2), 1, 2, "ROUND(cash / 3, 0)"),
    "ROUNDDOWN": _each(_rounding(math.floor), 1, 2, "ROUNDDOWN(cash / 3)"),
    "ROUNDUP": _each(_rounding(math.ceil), 1, 2, "ROUNDUP(cash / 3)"),
    "INT": _each(lambda value: math.floor(number(value)), 1, 1, "INT(cash / 3)"),
    "RANDBETWEEN": _each(_whole_between, 2, 2, "RANDBETWEEN(1, 6)"),
    "every": Function(lambda tests: all(_column(tests).values), 1, 1, ""),
    "some": Function(bool, 1, 1, ""),
    "SUM": Function(_sum, 1, _ANY, "SUM(players.bid)"),
    "AVERAGE": Function(_average, 1, _ANY, "AVERAGE(players.bid)"),
    "MEDIAN": Function(_median, 1, _ANY, "MEDIAN(players.bid)"),
    "PRODUCT": Function(_product, 1, _ANY, "PRODUCT(dice)"),
    "COUNT": Function(lambda *values: len(filled(*values)), 1, _ANY, "COUNT(players.bid)"),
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
    "FILTER": Function(_filter, 2, _ANY, "FILTER(players.bid, players.bid > 0)", gives="list"),
    "SORT": Function(_sort, 1, _ANY, "SORT(players.points)", gives="list"),
    "WHO": Function(_who, 1, 1, "WHO(players.won)"),
    "WHICH": Function(_who, 1, 1, "WHICH(lots.owner = me)"),
    "PLACE": Function(_place, 1, _ANY, "PLACE(bid, -sent)", gives="ranking"),
    "ALONE": Function(_alone, 1, 1, "ALONE(bid)", gives="ranking"),
    "PAIR": Function(_pair_in_order, 0, _ANY, "PAIR(points, RANDOM())", gives="ranking"),
    "round robin": Function(_round_robin, 1, 1, "", gives="ranking"),
    "NEXT": Function(_next_player, 1, 1, "NEXT(mover)"),
    "ROLL": _items(list_functions.roll, 2, 2, "ROLL(5, 6)"),
    "LIST": _items(list_functions.list_of, 0, _ANY, "LIST(hand, card)"),
    "WITHOUT": _items(list_functions.without, 2, _ANY, "WITHOUT(hand, card)"),
    "UNIQUE": _items(list_functions.unique, 1, 1, "UNIQUE(hand)"),
    "TAKE": _items(list_functions.take, 2, 2, "TAKE(bids, -1)"),
    "DROP": _items(list_functions.drop, 2, 2, "DROP(queue, 1)"),
    "REVERSE": _items(list_functions.reverse, 1, 1, "REVERSE(queue)"),
    "SEQUENCE": _items(list_functions.sequence, 1, 2, "SEQUENCE(5)"),
    "SHUFFLE": _items(list_functions.shuffle, 1, 1, "SHUFFLE(deck)"),
    "LEN": _each(text_functions.length, 1, 1, "LEN(word)"),
    "MID": _each(text_functions.mid, 2, 3, "MID(word, 2, 1)"),
    "LEFT": _each(text_functions.left, 1, 2, "LEFT(word, 1)"),
    "RIGHT": _each(text_functions.right, 1, 2, "RIGHT(word, 1)"),
    "UPPER": _each(text_functions.upper, 1, 1, "UPPER(word)"),
    "FIND": _each(text_functions.find, 2, 2, 'FIND("e", word)'),
    "SUBSTITUTE": _each(text_functions.substitute, 3, 3, 'SUBSTITUTE(word, "e", "_")'),
    "REPT": _each(text_functions.repeat, 2, 2, 'REPT("*", points)'),
    "VALUE": _each(text_functions.as_number, 1, 1, "VALUE(LEFT(code, 2))"),
    "TEXTJOIN": Function(text_functions.text_join, 2, _ANY, 'TEXTJOIN(", ", hand)'),
    "LETTERS": _items(text_functions.letters, 1, 1, "LETTERS(word)"),
    "SPLIT": _items(text_functions.split, 1, 2, 'SPLIT(answer, ",")'),
    "NEXTTO": _on_board(Function(Board.next_to, 1, 2, "NEXTTO(spot)", [0, 1], "items")),
    "AROUND": _on_board(Function(Board.surrounding, 1, 2, "AROUND(spot)", [0, 1], "items")),
    "DISTANCE": _on_board(Function(Board.distance, 2, 3, "DISTANCE(spot, goal)", [0, 1])),
    "ROW": _on_board(_each(Board.row_of, 1, 1, "ROW(spot)")),
    "COLUMN": _on_board(_each(Board.column_of, 1, 1, "COLUMN(spot)")),
    "ADDRESS": _on_board(_each(Board.address, 2, 2, "ADDRESS(3, 2)")),
    "OFFSET": _on_board(_each(Board.offset, 3, 3, "OFFSET(spot, 1, 0)")),
    "RAY": _on_board(Function(Board.ray, 3, 3, "RAY(spot, 1, 0)", range(3), "items")),
    "PATH": _on_board(Function(Board.path, 2, 2, "PATH(spot, goal)", [0, 1], "items")),
    "LINE": _on_board(Function(Board.lines, 1, 1, "LINE(mark)", gives="ranking")),
    "GROUP": _on_board(Function(Board.groups, 1, 1, "GROUP(mark)", gives="ranking")),
}
