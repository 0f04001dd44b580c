"""Show a game's boards, and lay one out for an ask whose choices are its cells."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from dealer.api.session import Session
from dealer.engine.facts import EVERYONE, Audience
from dealer.messages.board_drawing import short_marks
from dealer.messages.board_text import rows_of
from dealer.messages.document import Block, Cell, Diagram, paragraph
from dealer.reports.boards import last_posted, standing_boards

_CELL_NAME = re.compile(r"([A-Z])([0-9]+)")


class Target(NamedTuple):
    """A cell of a board to pick from."""

    name: str
    mark: str
    label: str  # The mark, short enough for a cell.
    choice: int | None  # Its place among the ask's choices, if it may be picked.


class TargetRow(NamedTuple):
    """A row of a board to pick from."""

    indent: int  # In half cells.
    cells: list[Target]


def public_boards(session: Session) -> list[Block]:
    """Return the boards that everyone can see now, or else the last that was posted."""
    with session.reading() as history:
        replay = history.replay
        if replay.opening.file is None:  # Only game files draw, and the search is a long one.
            return []
        if standing := standing_boards(replay, EVERYONE):
            return standing
        posted = last_posted(replay, replay.steps)
        return [paragraph("As last posted:"), *posted] if posted else []


def boards_seen_by(session: Session, player: str) -> list[Diagram]:
    """Return the grids and hexes that a player can see now, with their own first."""
    with session.reading() as history:
        replay = history.replay
        seat = replay.roster.mentions.get(player)
        audiences: list[Audience] = [seat, EVERYONE] if seat else [EVERYONE]
        blocks = (block for each in audiences for block in standing_boards(replay, each))
        return [block for block in blocks if isinstance(block, Diagram)]


def targets(ask: Mapping[str, Any], seen: Iterable[Diagram]) -> list[TargetRow]:
    """Lay an ask's choices out on the first board that has them all, or else on an empty one."""
    places = {choice["label"]: place for place, choice in enumerate(ask["choices"])}
    fitting = (
        board
        for board in seen
        if board.shape == ask["board"] and places.keys() <= {cell.name for cell in board.cells}
    )
    board = next(fitting, None) or Diagram(ask["board"], _cells_round(places))
    labels = short_marks(board)
    left = min(map(board.across, board.cells))
    return [
        TargetRow(
            int(2 * (board.across(row[0]) - left)),
            [Target(c.name, c.mark, labels.get(c.mark, c.mark), places.get(c.name)) for c in row],
        )
        for row in rows_of(board)
    ]


def _cells_round(names: Iterable[str]) -> tuple[Cell, ...]:
    """Return the empty cells of the smallest block that has all these."""
    found = list(filter(None, map(_CELL_NAME.fullmatch, names)))
    letters = [ord(each[1]) for each in found]
    numbers = [int(each[2]) for each in found]
    return tuple(
        Cell(f"{chr(letter)}{row}", "", row, letter - ord("A") + 1)
        for row in range(min(numbers), max(numbers) + 1)
        for letter in range(min(letters), max(letters) + 1)
    )
