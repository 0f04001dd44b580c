"""Fill in the gaps of a host's message."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from dealer.engine.facts import HostsWords, Phrase, Picture
from dealer.gamefiles import limits
from dealer.gamefiles.formulas.display import listing, pieces_of
from dealer.gamefiles.formulas.evaluate import Calculator, Unworkable
from dealer.gamefiles.formulas.sheet import Key, Sheet
from dealer.gamefiles.formulas.terms import PLAYERS, Axes, Formula, table_in
from dealer.gamefiles.formulas.values import Column, Value, weight_of
from dealer.gamefiles.pictures import picture_of
from dealer.gamefiles.plan import Template
from dealer.kit import Seat


def fill_template(
    message: Template,
    calculator: Calculator,
    sheet: Sheet,
    keys: Sequence[Key],
    axes: Axes,
    listed: Sequence[Seat] = (),
) -> dict[Key, Phrase]:
    """Return the message for each key of `axes`.

    A gap that differs by another axis lists its cells, as in "Ada: 3, Boris: 4". Such a list is of
    the `listed` players, or by default those still in.
    """
    words = (len(part if isinstance(part, str) else part.if_blank) for part in message.parts)
    calculator.charge(len(keys) * (limits.MESSAGE_COST + len(message.parts) + sum(words)))
    pieces: dict[Key, list[str | Picture]] = {key: [] for key in keys}
    for part in message.parts:
        if isinstance(part, str):
            for key in keys:
                pieces[key].append(HostsWords(part))
            continue
        formula, if_blank, board = part
        if board:
            for key in keys:
                pieces[key].append(_drawn(formula, board, calculator, sheet, key))
            continue
        calculator.charge(len(keys) * sheet.size(formula.axes - axes) * limits.SHOWN_COST)
        spread = {key: _spread(formula, sheet, key, axes, listed or sheet.living) for key in keys}
        every = [each for own in spread.values() for each in own]
        cells = calculator.cells(formula, sheet, every, axes | formula.axes)
        for key, own in spread.items():
            for each in own:
                calculator.charge(cost_of_showing(cells[each], *set(each) - set(key)))
            shown = [(each, list(pieces_of(cells[each]))) for each in own]
            pieces[key] += list(_listed(shown, formula.axes - axes)) or [if_blank]
    return {key: Phrase(tuple(own)) for key, own in pieces.items()}


def _drawn(formula: Formula, board: str, calculator: Calculator, sheet: Sheet, key: Key) -> Picture:
    """Return a board's picture for the message with this key."""
    places = sheet.rows(board)
    if formula.term.down == board:
        whole = calculator.cells(formula, sheet, [key], formula.axes, is_flat=False)[key]
        values = list(whole.values) if isinstance(whole, Column) else [whole] * len(places)
    else:
        keys = [(key[0], place) for place in places]
        values = list(calculator.cells(formula, sheet, keys, formula.axes).values())
    if len(values) != len(places):
        raise Unworkable(formula.written.marked(None, "this has no one value for each cell."))
    calculator.charge(limits.SHOWN_COST * len(places) + cost_of_showing(*values))
    return picture_of(sheet.boards[board], dict(zip(places, values, strict=True)))


def cost_of_showing(*values: Value) -> int:
    """Return how much of a step's budget of work it takes to put these values into words."""
    cost = 0
    for value in values:
        if isinstance(value, Column):
            cost += limits.SHOWN_COST * len(value.values) + cost_of_showing(
                *value.values, *value.rows
            )
        elif isinstance(value, str):
            cost += len(value)
        elif isinstance(value, Fraction):
            cost += weight_of([value])
    return cost


def _spread(
    formula: Formula, sheet: Sheet, key: Key, axes: Axes, listed: Sequence[Seat]
) -> list[Key]:
    """Return the keys of the cells that one gap shows in the message for `key`."""
    seat, row = key
    free = sheet.keys(formula.axes - axes, listed)
    return [
        (seat if each is None else each, row if other is None else other) for each, other in free
    ]


def _listed(cells: list[tuple[Key, list[str]]], free: Axes) -> Iterator[str]:
    if not free:
        return iter(cells[0][1])
    joint = "; " if any(", " in pieces for _, pieces in cells) else ", "
    if PLAYERS not in free:
        return listing(((row, pieces) for (_, row), pieces in cells), joint)
    if not table_in(free):
        return listing(((seat, pieces) for (seat, _), pieces in cells), joint)
    by_player = groupby(cells, key=lambda cell: cell[0][0])
    rows = ((seat, list(_listed(list(own), free - {PLAYERS}))) for seat, own in by_player)
    return listing(((seat, ["(", *own, ")"]) for seat, own in rows if own), "; ")
