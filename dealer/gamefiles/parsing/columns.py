"""Read a game file's `columns`, `shared` and `tables`."""

import csv
import re
from collections.abc import Iterator, Mapping
from itertools import product
from math import prod

from dealer.errors import Refusal, excerpt, suggest
from dealer.gamefiles import limits
from dealer.gamefiles.formulas.display import shown
from dealer.gamefiles.formulas.terms import (
    EACH_PLAYER,
    ONCE,
    PLAYERS,
    Axes,
    Definition,
    Formula,
    Seen,
    table_in,
)
from dealer.gamefiles.formulas.values import Value
from dealer.gamefiles.parsing.boards import SHAPES, read_board, read_picture
from dealer.gamefiles.parsing.context import ParseContext
from dealer.gamefiles.parsing.nodes import YamlNode
from dealer.gamefiles.plan import Holding

_COLUMN = "cash: {start: 100, seen: private}"
_TABLE_KEYS = ("rows", *SHAPES, "columns")
_COLUMN_KEYS = ("start", "cards", "copies", "seen", "each player", "holds", "shown", "rule")
_SUGGESTION_COST = 10  # For each name that a refusal compares with an unknown one.
_AUDIENCES = {str(seen): seen for seen in Seen}

Pasted = dict[str, dict[Value, Value]]


class ColumnsReader:
    """A reader that collects the `holdings`, and each column's node in `items`."""

    def __init__(self, context: ParseContext) -> None:
        self._context = context
        self.holdings: list[Holding] = []
        self.items: dict[str, YamlNode] = {}

    def read(self, keys: Mapping[str, YamlNode]) -> None:
        """Read a file's tables, then what the players share, and then their own columns."""
        tables = keys.get("tables")
        example = "lots: {rows: 1 to 10}"
        listed = tables.entries(example).values() if tables else []
        for table in listed:
            with self._context.recovering(table):
                self._read_table(table, table.keyed(_TABLE_KEYS, "rows: 1 to 10"))
        for key, axes in (("shared", ONCE), ("columns", EACH_PLAYER)):
            for column in keys[key].entries(_COLUMN).values() if key in keys else []:
                with self._context.recovering(column):
                    self._read_column(column, axes, {})

    def _read_table(self, table: YamlNode, keys: Mapping[str, YamlNode]) -> None:
        name = table.name()
        if name in (PLAYERS, "row", *self._context.tables) or self._context.scope.get(name):
            raise table.mistake(f"{name} has a meaning already. Pick another name.")
        if not keys.keys() & {"rows", *SHAPES}:
            raise table.mistake(f"{name} needs rows, like rows: 1 to 10, or a grid: 6 x 6")
        rows, pasted = _rows(keys["rows"]) if "rows" in keys else (None, {})
        if board := read_board(keys, rows):
            self._context.scope.boards[name] = board
            rows = tuple(board.sides)
        self._context.tables[name] = rows
        self._context.scope.tables[name] = rows is None
        declared = keys["columns"].entries(_COLUMN).values() if "columns" in keys else []
        for place, heading in enumerate(pasted):
            table.budget.spend(len(declared))
            if heading in map(YamlNode.name, declared):
                continue
            if isinstance(keys["rows"].written, dict):  # These only take the rows' names apart.
                self._add_fixed(name, heading, pasted[heading], keys["rows"])
                continue
            if place:
                remedy = f"Add it to the table's columns, like {heading}: {{seen: public}}"
                raise keys["rows"].mistake(f'who may see "{excerpt(heading)}"? {remedy}')
            self._name_rows(name, heading, pasted[heading])
        for column in declared:
            with self._context.recovering(column):
                self._read_column(column, frozenset([name]), pasted.get(column.name(), {}))

    def _add_fixed(
        self, table: str, heading: str, cells: Mapping[Value, Value], node: YamlNode
    ) -> None:
        definition = Definition(heading, "column", Seen.PUBLIC, frozenset([table]))
        self._context.define(node, definition)
        self.holdings.append(Holding(definition, given=cells, is_shown=False))

    def _name_rows(self, table: str, heading: str, names: Mapping[Value, Value]) -> None:
        """Define pasted CSV's first heading as a word for `row`, unless another name takes it."""
        scope = self._context.scope
        is_free = heading not in (*scope.later, *scope.names, *scope.tables, "row", "player")
        if heading.isidentifier() and is_free:
            definition = Definition(heading, "column", Seen.PUBLIC, frozenset([table]), names=table)
            scope.names[heading] = definition
            self.holdings.append(Holding(definition, given=names))

    def _read_column(self, column: YamlNode, axes: Axes, given: Mapping[Value, Value]) -> None:
        name = column.name()
        keys = column.keyed(_COLUMN_KEYS, _COLUMN)
        seen = _audience(column, keys.get("seen"))
        is_owned = seen in (Seen.TEAM, Seen.PRIVATE)
        if is_owned or ("each player" in keys and keys["each player"].flag()):
            if not axes:
                raise column.mistake("a shared thing is public or secret. Or put it under columns.")
            axes |= EACH_PLAYER
        if "copies" in keys and "cards" not in keys:
            raise keys["copies"].mistake("copies goes with cards, like cards: 1 to 10.")
        start = None
        cards: tuple[Value, ...] = ()
        board = self._context.scope.boards.get(table_in(axes) or "")
        if "cards" in keys:
            cards = self._cards(keys)
            start = self._context.shuffled(keys["cards"], cards, axes)
        elif "start" in keys and board and "\n" in str(keys["start"].written):
            given = read_picture(keys["start"], board)
        elif "start" in keys:
            start = self._start(keys["start"], axes)
        is_list = bool(start and start.term.is_list)
        is_number = bool(start and (start.references or _is_number(start.term.value)))
        names = self._rows_held(keys)
        is_number &= not (is_list or names)
        definition = Definition(name, "column", seen, axes, None, names, is_number, is_list)
        if name in self._context.scope.names and name in self.items:
            raise column.mistake(f"another column is called {name} too. Give each its own name.")
        self._context.define(column, definition)
        is_shown = "shown" not in keys or keys["shown"].flag()
        rule = keys["rule"].message() if "rule" in keys else ""
        self.holdings.append(Holding(definition, start, given, is_shown, rule, cards))
        self.items[name] = column

    def _rows_held(self, keys: Mapping[str, YamlNode]) -> str | None:
        """Return the table whose rows a column's cells name, or the players, if that is known."""
        scope = self._context.scope
        node = keys.get("holds") or keys.get("cards")
        word = node.text().lower() if node and isinstance(node.written, str) else ""
        if word in (PLAYERS, *scope.tables):
            return scope.axis(word)
        if "holds" in keys:
            raise keys["holds"].mistake("name players, or the table whose rows this column holds.")
        return None

    def _cards(self, keys: Mapping[str, YamlNode]) -> tuple[Value, ...]:
        """Read a deck: a list, a range, a table's rows, or so many of each card."""
        node = keys["cards"]
        if "start" in keys:
            raise node.mistake("cards and start both say how it begins. Keep one.")
        if not (cards := node.cards() or self._context.tables.get(node.text().lower()) or ()):
            examples = "[A, B], 1 to 10, {Duke: 3, Captain: 3}, or the name of a table"
            raise node.mistake(f"cards are like {examples}.")
        cards *= keys["copies"].whole_number(limits.ROWS) if "copies" in keys else 1
        node.check_rows(len(cards))
        return cards

    def _start(self, node: YamlNode, axes: Axes) -> Formula:
        """Read a column's start as a formula, or failing that take plain words as text."""
        try:
            return self._context.cell(node, axes, "this column")
        except Refusal:
            node.budget.spend(_SUGGESTION_COST * len(self._context.scope.names))
            if not re.fullmatch(r"[^\W\d][\w ']*|0\d+", node.text()):
                raise
            return self._context.constant(node, node.text(), node.text())


def _is_number(value: Value) -> bool:
    return value is not None and not isinstance(value, str | bool)


def _audience(column: YamlNode, node: YamlNode | None) -> Seen:
    if node is None:
        choices = "public, team, private (its owner) or secret (the dealer)"
        raise column.mistake(f"who may see {column.key}? Add seen: with one of {choices}.")
    word = node.text().lower()
    if word not in _AUDIENCES:
        raise node.mistake(f'"{excerpt(word)}" is not an audience. {suggest(word, _AUDIENCES)}')
    return _AUDIENCES[word]


def _rows(node: YamlNode) -> tuple[tuple[Value, ...] | None, Pasted]:
    """Return a table's rows (None if they are the players), and any cells pasted with them."""
    if isinstance(node.written, dict):
        return _every_combination(node)
    if (values := node.values()) is not None:
        return node.distinct(values), {}
    if node.text().lower() == PLAYERS:
        return None, {}
    if "\n" not in node.text():
        choices = "a range like 1 to 10, a list like [North, South], players"
        raise node.mistake(f"rows are {choices}, or CSV pasted on the lines under rows: |")
    return _pasted(node)


def _every_combination(node: YamlNode) -> tuple[tuple[Value, ...], Pasted]:
    """Read rows such as `{suit: [Red, Blue], rank: 1 to 9}`, named "Red 1" to "Blue 9"."""
    features: dict[str, tuple[Value, ...]] = {}
    for each in node.entries("rank: 1 to 9").values():
        features[each.name()] = each.distinct(each.values() or ())
        if not features[each.name()]:
            raise each.mistake("this takes a list or a range, like [Red, Blue] or 1 to 9.")
    node.check_rows(prod(map(len, features.values())))
    cells = {" ".join(map(shown, each)): each for each in product(*features.values())}
    pasted: Pasted = {
        name: {row: values[place] for row, values in cells.items()}
        for place, name in enumerate(features)
    }
    return node.distinct(tuple(cells)), pasted


def _pasted(node: YamlNode) -> tuple[tuple[Value, ...], Pasted]:
    """Read pasted CSV. The first line has the headings, and the first column names the rows."""
    head, *lines = _lines(node)
    node.check_rows(len(lines))
    headings = node.distinct(tuple(re.sub(r"\W+", "_", each.strip().lower()) for each in head))
    pasted: Pasted = {heading: {} for heading in headings}
    for line in lines:
        if len(line) > len(headings) or not line[0].strip():
            shape = f"a name first, and {len(headings)} cells at most"
            raise node.mistake(f'the row "{excerpt(",".join(line))}" should have {shape}.')
        for heading, cell in zip(headings, line, strict=False):
            if cell.strip().startswith("=") and node.budget.language.follows_names:
                example = 'SWITCH(unit, "Sage", rival.strength, 0)'
                raise node.mistake(f"a cell here holds no formula. In a step, write {example}.")
            pasted[heading][node.value(line[0])] = node.value(cell)
    return node.distinct(tuple(node.value(line[0]) for line in lines)), pasted


def _lines(node: YamlNode) -> Iterator[list[str]]:
    lines = node.text().split("\n")
    delimiter = max(",\t;", key=lines[0].count)
    try:
        table = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise node.mistake(f"this CSV can't be read ({error}). Paste it again.") from None
    table = [line for line in table if any(map(str.strip, line))]
    if len(table) < 2:
        raise node.mistake("pasted CSV needs a line of headings, then a line for each row.")
    return iter(table)
