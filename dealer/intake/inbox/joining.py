"""Putting together a move that a form asks for in several boxes."""

import re
from collections.abc import Sequence

from dealer.intake.inbox import headings

Line = tuple[int, ...]  # The columns of one line of a move: one, or a choice and its amount.


def paired(columns: Sequence[int], names: list[str]) -> list[Line]:
    """In the order given, with each amount beside the choice before it."""
    lines: list[Line] = []
    for column in columns:
        follows_choice = lines and len(lines[-1]) == 1 and _is_choice(names[lines[-1][0]])
        if follows_choice and _is_amount(names[column]):
            lines[-1] += (column,)
        else:
            lines.append((column,))
    return lines


def in_clear_order(columns: Sequence[int], names: list[str]) -> list[Line] | None:
    """None unless the headings say what goes with what, and which comes first."""
    # A column for each round is not one move, and no reader would see a heading's unit.
    if any(re.search(r"\b(?:round|turn|day|lot|thousands?|k)\b", names[each]) for each in columns):
        return None
    if all(headings.rank(names[column]) for column in columns):
        columns = sorted(
            columns, key=lambda each: (headings.rank(names[each]), _is_amount(names[each]))
        )
    lines = paired(columns, names)
    shapes = {tuple(_is_amount(names[column]) for column in line) for line in lines}
    ranks = [{headings.rank(names[column]) for column in line} - {None} for line in lines]
    if len(shapes) > 1 or any(len(of_line) > 1 for of_line in ranks):
        return None
    order = [of_line.pop() if of_line else 1 for of_line in ranks]
    is_ranked = order == list(range(1, len(lines) + 1))
    is_repeated_pair = len(lines[0]) == 2 and len({names[line[0]] for line in lines}) == 1
    return lines if is_ranked or is_repeated_pair else None


def _is_amount(name: str) -> bool:
    return bool(headings.AMOUNT.search(name))


def _is_choice(name: str) -> bool:
    return bool(headings.CHOICE.search(name)) and not _is_amount(name)
