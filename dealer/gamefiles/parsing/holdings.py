"""Reading `columns` and `tables`."""

import csv
import re
from collections.abc import Iterator, Mapping

from dealer.errors import Refusal, excerpt, suggest
from dealer.gamefiles.formulas.terms import EACH_PLAYER, PLAYERS, Axes, Definition, Formula, Seen
from dealer.gamefiles.formulas.values import Value
from dealer.gamefiles.parsing.glossary import Glossary
from dealer.gamefiles.parsing.page import Item
from dealer.gamefiles.plan import Holding

_COLUMN = "cash: {start: 100, seen: private}"
_SUGGESTION_COST = 10  # For each name that a refusal compares with an unknown one.
_AUDIENCES = {str(seen): seen for seen in Seen}

Pasted = dict[str, dict[Value, Value]]


class HoldingsReader:
    def __init__(self, glossary: Glossary) -> None:
        self._glossary = glossary
        self.tables: dict[str, tuple[Value, ...] | None] = {}
        self.holdings: list[Holding] = []
        self.items: dict[str, Item] = {}

    def read(self, columns: Item | None, tables: Item | None) -> None:
        example = "lots: {rows: 1 to 10}"
        listed = tables.entries(example).values() if tables else []
        for table in listed:
            with self._glossary.apart(table):
                self._read_table(table, table.keyed(("rows", "columns"), "rows: 1 to 10"))
        for column in columns.entries(_COLUMN).values() if columns else []:
            with self._glossary.apart(column):
                self._read_column(column, EACH_PLAYER, {})

    def _read_table(self, table: Item, keys: Mapping[str, Item]) -> None:
        name = table.name()
        if name in (PLAYERS, "row", *self.tables) or self._glossary.scope.get(name):
            raise table.mistake(f"{name} has a meaning already. Pick another name.")
        if "rows" not in keys:
            raise table.mistake(f"{name} needs rows, like rows: 1 to 10")
        rows, pasted = _rows(keys["rows"])
        self.tables[name] = rows
        self._glossary.scope.tables[name] = rows is None
        declared = keys["columns"].entries(_COLUMN).values() if "columns" in keys else []
        for place, heading in enumerate(pasted):
            table.reading.spend(len(declared))
            if heading in map(Item.name, declared):
                continue
            if place:
                remedy = f"Add it to the table's columns, like {heading}: {{seen: public}}"
                raise keys["rows"].mistake(f'who may see "{excerpt(heading)}"? {remedy}')
            self._name_rows(name, heading, pasted[heading])
        for column in declared:
            with self._glossary.apart(column):
                self._read_column(column, frozenset([name]), pasted.get(column.name(), {}))

    def _name_rows(self, table: str, heading: str, names: Mapping[Value, Value]) -> None:
        """The first heading is another word for `row`, unless a later name takes it."""
        scope = self._glossary.scope
        is_free = heading not in (*scope.later, *scope.names, *scope.tables, "row", "player")
        if heading.isidentifier() and is_free:
            definition = Definition(heading, "column", Seen.PUBLIC, frozenset([table]), names=table)
            scope.names[heading] = definition
            self.holdings.append(Holding(definition, given=names))

    def _read_column(self, column: Item, axes: Axes, given: Mapping[Value, Value]) -> None:
        name = column.name()
        keys = column.keyed(("start", "seen", "each player"), _COLUMN)
        seen = _audience(column, keys.get("seen"))
        is_owned = seen in (Seen.TEAM, Seen.PRIVATE)
        if is_owned or ("each player" in keys and keys["each player"].flag()):
            axes |= EACH_PLAYER
        start = self._start(keys["start"], axes) if "start" in keys else None
        is_number = bool(start and (start.references or _is_number(start.term.value)))
        definition = Definition(name, "column", seen, axes, is_number=is_number)
        if name in self._glossary.scope.names and name in self.items:
            raise column.mistake(f"another column is called {name} too. Give each its own name.")
        self._glossary.define(column, definition)
        self.holdings.append(Holding(definition, start, given))
        self.items[name] = column

    def _start(self, item: Item, axes: Axes) -> Formula:
        """A formula; or else plain words, which are text."""
        try:
            return self._glossary.cell(item, axes, "this column")
        except Refusal:
            item.reading.spend(_SUGGESTION_COST * len(self._glossary.scope.names))
            if not re.fullmatch(r"[^\W\d][\w ']*|0\d+", item.text()):
                raise
            return self._glossary.constant(item, item.text(), item.text())


def _is_number(value: Value) -> bool:
    return value is not None and not isinstance(value, str | bool)


def _audience(column: Item, item: Item | None) -> Seen:
    if item is None:
        choices = "public, team, private (its owner) or secret (the dealer)"
        raise column.mistake(f"who may see {column.key}? Add seen: with one of {choices}.")
    word = item.text().lower()
    if word not in _AUDIENCES:
        raise item.mistake(f'"{excerpt(word)}" is not an audience. {suggest(word, _AUDIENCES)}')
    return _AUDIENCES[word]


def _rows(item: Item) -> tuple[tuple[Value, ...] | None, Pasted]:
    if (values := item.values()) is not None:
        return item.distinct(values), {}
    if item.text().lower() == PLAYERS:
        return None, {}
    if "\n" not in item.text():
        choices = "a range like 1 to 10, a list like [North, South], players"
        raise item.mistake(f"rows are {choices}, or CSV pasted on the lines under rows: |")
    return _pasted(item)


def _pasted(item: Item) -> tuple[tuple[Value, ...], Pasted]:
    """The first line has the headings, and the first column names the rows."""
    head, *lines = _lines(item)
    item.check_rows(len(lines))
    headings = item.distinct(tuple(re.sub(r"\W+", "_", each.strip().lower()) for each in head))
    pasted: Pasted = {heading: {} for heading in headings}
    for line in lines:
        if len(line) > len(headings) or not line[0].strip():
            shape = f"a name first, and {len(headings)} cells at most"
            raise item.mistake(f'the row "{excerpt(",".join(line))}" should have {shape}.')
        for heading, cell in zip(headings, line, strict=False):
            pasted[heading][item.value(line[0])] = item.value(cell)
    return item.distinct(tuple(item.value(line[0]) for line in lines)), pasted


def _lines(item: Item) -> Iterator[list[str]]:
    lines = item.text().split("\n")
    delimiter = max(",\t;", key=lines[0].count)
    try:
        table = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise item.mistake(f"this CSV can't be read ({error}). Paste it again.") from None
    table = [line for line in table if any(map(str.strip, line))]
    if len(table) < 2:
        raise item.mistake("pasted CSV needs a line of headings, then a line for each row.")
    return iter(table)
