"""Read a game file's `columns` and `tables`."""

import csv
import re
from collections.abc import Iterator, Mapping

from dealer.errors import Refusal, excerpt, suggest
from dealer.gamefiles.formulas.terms import EACH_PLAYER, PLAYERS, Axes, Definition, Formula, Seen
from dealer.gamefiles.formulas.values import Value
from dealer.gamefiles.parsing.context import ParseContext
from dealer.gamefiles.parsing.nodes import YamlNode
from dealer.gamefiles.plan import Holding

_COLUMN = "cash: {start: 100, seen: private}"
_SUGGESTION_COST = 10  # For each name that a refusal compares with an unknown one.
_AUDIENCES = {str(seen): seen for seen in Seen}

Pasted = dict[str, dict[Value, Value]]


class ColumnsReader:
    """A reader that collects the `tables`, the `holdings`, and each column's node in `items`."""

    def __init__(self, context: ParseContext) -> None:
        self._context = context
        self.tables: dict[str, tuple[Value, ...] | None] = {}
        self.holdings: list[Holding] = []
        self.items: dict[str, YamlNode] = {}

    def read(self, columns: YamlNode | None, tables: YamlNode | None) -> None:
        """Read the tables, and then the players' columns."""
        example = "lots: {rows: 1 to 10}"
        listed = tables.entries(example).values() if tables else []
        for table in listed:
            with self._context.recovering(table):
                self._read_table(table, table.keyed(("rows", "columns"), "rows: 1 to 10"))
        for column in columns.entries(_COLUMN).values() if columns else []:
            with self._context.recovering(column):
                self._read_column(column, EACH_PLAYER, {})

    def _read_table(self, table: YamlNode, keys: Mapping[str, YamlNode]) -> None:
        name = table.name()
        if name in (PLAYERS, "row", *self.tables) or self._context.scope.get(name):
            raise table.mistake(f"{name} has a meaning already. Pick another name.")
        if "rows" not in keys:
            raise table.mistake(f"{name} needs rows, like rows: 1 to 10")
        rows, pasted = _rows(keys["rows"])
        self.tables[name] = rows
        self._context.scope.tables[name] = rows is None
        declared = keys["columns"].entries(_COLUMN).values() if "columns" in keys else []
        for place, heading in enumerate(pasted):
            table.budget.spend(len(declared))
            if heading in map(YamlNode.name, declared):
                continue
            if place:
                remedy = f"Add it to the table's columns, like {heading}: {{seen: public}}"
                raise keys["rows"].mistake(f'who may see "{excerpt(heading)}"? {remedy}')
            self._name_rows(name, heading, pasted[heading])
        for column in declared:
            with self._context.recovering(column):
                self._read_column(column, frozenset([name]), pasted.get(column.name(), {}))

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
        keys = column.keyed(("start", "seen", "each player"), _COLUMN)
        seen = _audience(column, keys.get("seen"))
        is_owned = seen in (Seen.TEAM, Seen.PRIVATE)
        if is_owned or ("each player" in keys and keys["each player"].flag()):
            axes |= EACH_PLAYER
        start = self._start(keys["start"], axes) if "start" in keys else None
        is_number = bool(start and (start.references or _is_number(start.term.value)))
        definition = Definition(name, "column", seen, axes, is_number=is_number)
        if name in self._context.scope.names and name in self.items:
            raise column.mistake(f"another column is called {name} too. Give each its own name.")
        self._context.define(column, definition)
        self.holdings.append(Holding(definition, start, given))
        self.items[name] = column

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
    if (values := node.values()) is not None:
        return node.distinct(values), {}
    if node.text().lower() == PLAYERS:
        return None, {}
    if "\n" not in node.text():
        choices = "a range like 1 to 10, a list like [North, South], players"
        raise node.mistake(f"rows are {choices}, or CSV pasted on the lines under rows: |")
    return _pasted(node)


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
