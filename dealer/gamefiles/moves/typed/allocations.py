"""Which amount goes on which row: `Ada x3`, `10 on lot 3`, `3: 10`."""

import re
from collections import Counter
from itertools import groupby
from typing import Any

from dealer.gamefiles.formulas.values import Exact
from dealer.gamefiles.moves.typed.exact import spelling
from dealer.gamefiles.moves.typed.items import (
    AMOUNT,
    COMMA,
    EACH,
    FOR,
    MARKS,
    TIMES,
    Item,
    said,
    shape_of,
)
from dealer.gamefiles.moves.typed.options import Chooser, Misfit
from dealer.kit import Refusal

Pair = tuple[Item, Item]  # A row, and its amount.

# "Ada, Ada, Cleo" counts votes. Where far more may go on a row, the amounts were left out.
_LONGEST_TALLY = 20

_ROW_FIRST = re.compile("([NR][->f:x]*Ax?)+|([>f][NR][->f:x]*A)+|(A[:f]A)+")
_AMOUNT_FIRST = re.compile("(x?A[->f:x]*[NR])+|(A>A)+")
_EITHER_FIRST = re.compile("(A[-x]?A)+")


class Repeated(Refusal):
    """A row has two amounts."""


def allocation(items: list[Item], chooser: Chooser) -> dict[Any, Any]:
    if EACH in shape_of(items):
        return _amounts(_spread(items), chooser)
    pairs: list[Pair] = []
    alone: list[Item] = []
    unordered: list[Pair] = []
    for _, run in groupby(items, lambda item: item.letter == COMMA):
        group = list(run)
        shape = shape_of(group)
        parts = [item for item in group if item.letter not in MARKS]
        twos = list(zip(parts[::2], parts[1::2], strict=False))
        if re.fullmatch("[NR]*", shape.strip(MARKS)):
            alone += parts
        elif _fits(_ROW_FIRST, shape):
            pairs += _checked_for(twos, chooser) if f"A{FOR}A" in shape else twos
        elif _fits(_AMOUNT_FIRST, shape):
            pairs += _swapped(twos)
        elif _fits(_EITHER_FIRST, shape) and chooser.has_numbers:
            unordered += twos
        else:
            raise Misfit
    if re.fullmatch("(AN,?){2,}", shape_of(items)) and _count_up(pairs):
        chooser.doubts.append(f'In "{said(items)}", 1 and 2 may be places in a list.')
    pairs += _ordered(unordered, chooser) if unordered else []
    amounts = _amounts(pairs, chooser)
    # Beside "Ada x3", "Cleo" is one. Beside "3 on Ada", it may share the 3.
    if alone and len(pairs) > shape_of(items).count(TIMES):
        raise Misfit
    counts = Counter(map(chooser.option, alone))
    for row in counts.keys() & amounts.keys():
        raise _repeated(row)
    is_tally = bool(pairs) or len(counts) < len(alone)
    for item in alone:
        if _most_for(item, chooser) > (_LONGEST_TALLY if is_tally else 1):
            chooser.doubts.append(f'"{item.typed}" has no amount.')
    return amounts | counts


def _fits(pattern: re.Pattern[str], shape: str) -> bool:
    return any(pattern.fullmatch(each) for each in (shape, shape.strip(MARKS)))


def _amounts(pairs: list[Pair], chooser: Chooser) -> dict[Any, Any]:
    amounts = {}
    for item, amount in pairs:
        row = chooser.option(item)
        if row in amounts:
            raise _repeated(row)
        amounts[row] = amount.counted_in(chooser.slot.unit)
    return amounts


def _repeated(row: Any) -> Refusal:
    return Repeated(f"{spelling(row)} is given twice. Name each once, with its whole amount.")


def _spread(items: list[Item]) -> list[Pair]:
    parts = [item for item in items if item.letter not in MARKS]
    if not re.fullmatch("Ae[NR]+|A[NR]+e|[NR]+Ae", shape_of(parts)):
        raise Misfit
    (amount,) = (item for item in parts if item.letter == AMOUNT)
    return [(item, amount) for item in parts if item.letter not in (AMOUNT, EACH)]


def _swapped(pairs: list[Pair]) -> list[Pair]:
    return [(second, first) for first, second in pairs]


def _are_rows(pairs: list[Pair], rows: tuple[Any, ...]) -> bool:
    return all(row.value in rows for row, _ in pairs)


def _ordered(pairs: list[Pair], chooser: Chooser) -> list[Pair]:
    """`3 10`. A row that is closed may have been meant, so it still leaves a doubt."""
    slot = chooser.slot
    possible = [each for each in (pairs, _swapped(pairs)) if _are_rows(each, slot.all_options)]
    if len(possible) == 2 and any(row.value != amount.value for row, amount in pairs):
        chooser.doubts.append(f'In "{said(pairs[0])}", either number may be the amount.')
    allowed = [each for each in possible if _are_rows(each, slot.options)]
    return (allowed or possible or [pairs])[0]


def _checked_for(pairs: list[Pair], chooser: Chooser) -> list[Pair]:
    """`3 for 10` is row 3 at a price of 10, but `10 gold for 3` is likely to be too."""
    rows = chooser.slot.options
    is_price_first = any(first.is_price and not second.is_price for first, second in pairs)
    is_only_way = _are_rows(_swapped(pairs), rows) and not _are_rows(pairs, rows)
    if not (is_price_first or is_only_way):
        return pairs
    chooser.doubts.append(f"Either of {pairs[0][0].typed} and {pairs[0][1].typed} may be the row.")
    return _swapped(pairs)


def _count_up(pairs: list[Pair]) -> bool:
    return all(amount.value == place for place, (_, amount) in enumerate(pairs, 1))


def _most_for(item: Item, chooser: Chooser) -> Exact:
    limits = chooser.slot.limits_by_option.get(chooser.option(item))
    return limits.most if limits else 0
