"""The parser's state: the names defined so far, against which formulas and messages are read."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from dealer.errors import Mistake, Refusal
from dealer.gamefiles.formulas.display import shown
from dealer.gamefiles.formulas.resolve_names import (
    BUILT_IN,
    FollowOnMistake,
    Scope,
    resolve_formula,
)
from dealer.gamefiles.formulas.syntax import FormulaText
from dealer.gamefiles.formulas.terms import (
    EACH_PLAYER,
    LIST,
    ONCE,
    PLAYERS,
    Axes,
    Definition,
    Formula,
    Term,
    table_in,
)
from dealer.gamefiles.formulas.values import Column, Value, comparison_key
from dealer.gamefiles.parsing.nodes import TooMuchToRead, YamlNode
from dealer.gamefiles.plan import Bounds, Gap, Template
from dealer.time_limit import check_time

_RESERVED = {*BUILT_IN, "row", "true", "false", "player", PLAYERS}
# Without the lookahead, a gap that is never closed takes twice as long for each " in it.
_GAP = re.compile(r'\{(?=[^{}]*\})((?:"[^"{}]*"|[^{}|])*)(?:\|([^{}]*))?\}')
_PICTURE = re.compile(r"\s*GRID\s*\((.*)\)\s*", re.IGNORECASE | re.DOTALL)
_DEFINING = ("secret", "private", "team", "public", "for")


class NeedsMoreRows(Exception):
    """A signal to read the file again, since a value comes again for more rows than at first."""

    def __init__(self, definition: Definition) -> None:
        self.definition = definition


class ParseContext:
    """The state of one pass over a file.

    `widened` has the axes that earlier passes found each value to need. With `keeps_going`,
    mistakes are collected in `mistakes` and are not raised.
    """

    def __init__(self, root: YamlNode, widened: Mapping[str, Axes], *, keeps_going: bool) -> None:
        self.widened = widened
        self.luck: set[str] = set()  # Random values that are drawn once for the whole table.
        self.tables: dict[str, tuple[Value, ...] | None] = {}  # None if the rows are the players.
        self.outer_names: frozenset[str] = frozenset()  # While an action is read, the game's own.
        self.mistakes: list[Mistake] = []
        self._keeps_going = keeps_going
        self.scope = Scope(root.budget.language, later=set(_names_in(root.written)))
        self._words = {comparison_key(word): word for word in _listed_words(root.written)}

    @contextmanager
    def recovering(self, node: YamlNode) -> Iterator[None]:
        """Read one part of the file. With `keeps_going`, note its mistake and leave it out."""
        check_time()
        try:
            yield
        except Refusal as refusal:
            if not self._keeps_going or isinstance(refusal, TooMuchToRead):
                raise
            if not isinstance(refusal, FollowOnMistake):
                self.mistakes.append(refusal.mistake or node.locate().mistake(refusal.cause))
            self.scope.unreadable.update(_keys_in({node.key: node.written}))

    def define(self, node: YamlNode, definition: Definition) -> bool:
        """Add a name to the scope, and return whether it is new.

        A move or a value may be defined again, for the same audience.
        """
        name = definition.name
        if name in _RESERVED or name in self.scope.tables or self._is_taken_outside(name):
            raise node.mistake(f"{name} has a meaning already. Pick another name.")
        self.scope.asked_in_turn.pop(name, None)
        earlier = self.scope.names.setdefault(name, definition)
        if earlier is definition:
            return True
        if earlier.kind == "column":
            remedy = "Change it with set, or pick another name."
            raise node.mistake(f"{name} is a column already. {remedy}")
        loose = {"names": earlier.names, "axes": earlier.axes, "is_list": earlier.is_list}
        is_alike = replace(definition, **loose) == earlier  # type: ignore[arg-type]
        is_alike &= definition.kind == "value" or earlier.is_list == definition.is_list
        if is_alike and definition.kind == "value" and earlier.axes < definition.axes:
            raise NeedsMoreRows(definition)
        if not is_alike or earlier.axes != definition.axes:
            raise node.mistake(
                f"{name} is a {earlier.seen} {earlier.kind} above. Pick another name."
            )
        return False

    def _is_taken_outside(self, name: str) -> bool:
        return name in self.outer_names and self.scope.names[name].kind != "column"

    def formula(
        self, node: YamlNode, axes: Axes = ONCE, text: str | None = None, part: object = ""
    ) -> Formula:
        """Read a formula. If it is only one `part` of the node, give its `text`."""
        check_time()
        if text is None and isinstance(node.written, list):
            return self.listed(node, node.values() or () if node.written else ())
        text = " ".join((node.text() if text is None else text).split()).removeprefix("=").strip()
        node.spend_on_formula(text)
        text = re.sub('("[^"]*")|[–−]', lambda found: found[1] or "-", text)
        is_word = comparison_key(text) in self._words and not self.scope.get(text.lower())
        if not text or (is_word and text.lower() not in ("true", "false", "row")):
            return self.constant(node, self._words.get(comparison_key(text)), text)
        if re.fullmatch(r"-?\d{1,3}(,\d{3})+", text):
            text = text.replace(",", "")
        label = "/".join(map(str, [*node.route, part]))
        return resolve_formula(FormulaText(text, node.locate), self.scope, label, axes)

    def constant(self, node: YamlNode, value: Value, text: str) -> Formula:
        """Return a formula that always gives `value`, and is shown as `text`."""
        return Formula(
            FormulaText(text, node.locate), Term("literal", (0, len(text)), value=value), (), ""
        )

    def listed(self, node: YamlNode, values: Sequence[Value]) -> Formula:
        """Return a formula that always gives this list."""
        formula = self.constant(node, Column(values), f"[{shown(Column(values))}]")
        formula.term.is_list = True
        return formula

    def shuffled(self, node: YamlNode, cards: Sequence[Value], axes: Axes) -> Formula:
        """Return a formula that gives these cards in a random order, for each row of `axes`."""
        listed = self.listed(node, cards)
        span = listed.term.span
        parts = [listed.term, Term("random", span, "SHUFFLE", axes=axes)]
        term = Term("call", span, "SHUFFLE", parts, axes=axes, is_list=True)
        text = f"a shuffle of {shown(listed.term.value)}"
        return Formula(FormulaText(text, node.locate), term, (), "/".join(map(str, node.route)))

    def whom(self, node: YamlNode, what: str) -> Formula:
        """Read a test of each player. A name such as `rival` stands for `me = rival`."""
        test = self.cell(node, EACH_PLAYER, what)
        is_a_name = test.term.names == PLAYERS and PLAYERS not in test.axes
        if is_a_name and self.scope.language.follows_names:
            return self.cell(node, EACH_PLAYER, what, f"OR(me = {test.text})")
        return test

    def cell(
        self, node: YamlNode, axes: Axes, what: str, text: str | None = None, part: str = ""
    ) -> Formula:
        """Read a formula that must give one value for each row of `axes`."""
        formula = self.formula(node, axes, text, part)
        check_fits(formula, axes, what)
        return formula

    def bounds(self, node: YamlNode, axes: Axes, example: str) -> Bounds:
        """Read a range of two formulas, such as `0 to cash`."""
        ends = re.split(r"(?<!\s)\s+to\s+", node.text(), maxsplit=1)
        if len(ends) < 2 and node.key.lower() not in ("pick", "lines", "word"):
            raise node.mistake(f"give the least and the most, like {example}")
        what = "a limit"
        return Bounds(
            self.cell(node, axes, what, ends[0], "least"),
            self.cell(node, axes, what, ends[-1], "most"),
        )

    def template(self, node: YamlNode, axes: Axes = ONCE) -> Template:
        """Read a message, with a formula in each pair of braces."""
        text = node.message()
        if not text or re.search("[{}]", _GAP.sub("", text)):
            raise node.mistake(
                "this needs a message, with each { closed by a }, like: You have {cash}."
            )
        parts: list[str | Gap] = []
        position = 0
        axes = axes if table_in(axes) else axes | self._table_of_row(text)
        for found in _GAP.finditer(text):
            if drawn := _PICTURE.fullmatch(found[1]):
                gap = self._picture(node, axes, drawn[1], found.start())
            else:
                gap = Gap(self.formula(node, axes, found[1], found.start()), found[2] or "")
            parts += [text[position : found.start()], gap]
            position = found.end()
        return Template((*parts, text[position:]))

    def _table_of_row(self, message: str) -> Axes:
        """Return the table that a message's `{row}` is of, as its other gaps show."""
        gaps = [found[1].strip().lower() for found in _GAP.finditer(message)]
        words = re.findall(r"(?<![\w.])\w+", " ".join(gaps)) if "row" in gaps else []
        known = filter(None, map(self.scope.get, words))
        table = next(filter(None, (table_in(each.axes) for each in known)), None)
        return frozenset([table] if table else [])

    def _picture(self, node: YamlNode, axes: Axes, text: str, part: int) -> Gap:
        """Read the inside of `{GRID(...)}`: a column of a board, or a formula for each place."""
        formula = self.formula(node, axes, text, part)
        boards = self.scope.boards
        board = next((b for b in (formula.term.down, table_in(formula.axes)) if b in boards), None)
        if board is None:
            raise node.mistake("GRID draws a column of a board, like {GRID(board.mark)}.")
        if PLAYERS in formula.axes - axes and node.key.lower() == "post":
            raise node.mistake("this picture differs for each player. Send it with tell.")
        return Gap(formula, "", board)


def check_fits(formula: Formula, axes: Axes, what: str) -> None:
    """Refuse a formula unless it gives one value for each row of `axes`. `what` names its use."""
    check_is_one_cell(formula, what)
    for axis in formula.axes - axes:
        terms = (term for term in formula.references if axis in term.axes)
        span = next((term.span for term in terms), None)
        name = formula.text[slice(*span)].rpartition(".")[2] if span else "x"
        rows = "player" if axis == PLAYERS else f"row of {table_in(formula.axes)}"
        remedy = f"Make it one value, as in SUM({axis}.{name}) or MAX({axis}.{name})."
        problem = f"this differs for each {rows}, and {what} does not. {remedy}"
        raise formula.written.mistake(span, problem)


def check_is_one_cell(formula: Formula, what: str) -> None:
    """Refuse a formula that gives a whole column, such as `players.bid`."""
    down = formula.term.down
    if down not in (None, LIST):
        span = next((term.span for term in formula.references if term.down), None)
        remedy = f'Total it with SUM or MAX, or leave out "{down}." to mean this row\'s own.'
        raise formula.written.mistake(
            span, f"this is a whole column, and {what} is one value. {remedy}"
        )


def _names_in(written: Any) -> Iterator[str]:
    """Yield each move and value that the raw YAML defines, at any depth."""
    if isinstance(written, list):
        for each in written:
            yield from _names_in(each)
    elif isinstance(written, dict):
        for key, each in written.items():
            if key in _DEFINING and isinstance(each, dict):
                yield from map(str.lower, each)
            yield from _names_in(each)


def _keys_in(written: Any) -> Iterator[str]:
    """Yield all that a part may have meant to define, with the headings of any pasted table."""
    if isinstance(written, list):
        for each in written:
            yield from _keys_in(each)
    elif isinstance(written, dict):
        for key, each in written.items():
            yield key.lower()
            yield from _keys_in(each)
    elif "\n" in written:
        yield from re.findall(r"\w+", written.partition("\n")[0].lower())


def _listed_words(written: Any) -> Iterator[str]:
    """Yield the words in the file's lists. A formula that is just one of them needs no quotes."""
    for each in written.values() if isinstance(written, dict) else written:
        if isinstance(each, dict | list):
            yield from _listed_words(each)
        elif isinstance(written, list) and re.fullmatch(r"[^\W\d][\w ]*|0\d+", each):
            yield str(each)
