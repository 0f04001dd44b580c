"""Work a formula out on a sheet. Each term becomes a function of the player and the row."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from dealer.gamefiles import limits
from dealer.gamefiles.formulas.display import joined, pieces_of
from dealer.gamefiles.formulas.functions import FUNCTIONS, side_by_side
from dealer.gamefiles.formulas.sheet import Key, Sheet
from dealer.gamefiles.formulas.terms import PLAYERS, Axes, Formula, Term, table_in
from dealer.gamefiles.formulas.values import (
    NOT_SINGLE,
    UNPLACED,
    Column,
    Fault,
    Problem,
    Value,
    comparison_key,
    filled,
    is_blank,
    weight_of,
)
from dealer.gamefiles.languages import LANGUAGE_1, Language
from dealer.kit import Chance, Refusal, Seat
from dealer.time_limit import check_time

Cell = Callable[[Seat | None, Value], Value]

_RANDOM_STEPS = 10**12
_LONGEST_LIST_SHOWN = 12
_SORTS = ("LARGE", "SMALL", "SORT", "PLACE", "PAIR", "ALONE")
# Operands, by function and place.
_SEARCHED = {("COUNTIF", 0), ("SUMIF", 0), ("MATCH", 1), ("XLOOKUP", 1)}
_READ_BY_PLACE = {("INDEX", 0), ("XLOOKUP", 2)}


class Unworkable(Refusal):
    """A refusal because a formula met values that it can't work with. Its cause holds secrets."""

    kind = "unworkable"


class Calculator:
    """An evaluator that counts its work, so that no file can keep a command busy for long."""

    def __init__(self, chance: Chance | None, language: Language) -> None:
        self.chance = chance
        self.language = language
        self.spent = 0

    @property
    def is_exhausted(self) -> bool:
        """Whether it has gone past the limit on work."""
        return self.spent > self.language.most_cells

    def for_part(self) -> "Calculator":
        """Return the calculator for an ask or the starts. Language 1 gave each a fresh one."""
        return self if self.language.counts_all_work else Calculator(self.chance, self.language)

    def cells(
        self, formula: Formula, sheet: Sheet, keys: Sequence[Key], axes: Axes
    ) -> dict[Key, Value]:
        """Return a formula's value for each key. If it fails for a player who is out, use blank."""
        self.charge(
            limits.FORMULA_COST + limits.TERM_COST * formula.size + limits.RESULT_COST * len(keys)
        )
        cell = _Compiler(self, sheet, formula.label).cell(formula.term, axes)
        cells = {}
        for key in keys:
            try:
                self.spend(formula.size)
                cells[key] = self._storable(cell(*key))
            except Problem as problem:
                if self.is_exhausted or not sheet.get("out", (key[0], None)):
                    raise _unworkable(formula, sheet, key, problem) from None
                cells[key] = None
        return cells

    def value(self, formula: Formula, sheet: Sheet, key: Key) -> Value:
        """Return a formula's value for one key."""
        return self.cells(formula, sheet, [key], formula.axes)[key]

    def spend(self, cells: int) -> None:
        """Count work inside a formula, whose place the refusal will mark."""
        check_time()
        self.spent += cells
        if self.spent > self.language.most_cells:
            raise Problem(self._past_the_limit)

    def spend_more(self, cells: int) -> None:
        """Count, as `spend` does, work that language 1 did not count."""
        if self.language.counts_all_work:
            self.spend(cells)

    def charge(self, cells: int) -> None:
        """Count work outside any formula, such as dealing or writing, before it is done."""
        try:
            self.spend_more(cells)
        except Problem as problem:
            raise Unworkable(f"This game {problem}.") from None

    @property
    def _past_the_limit(self) -> str:
        limit = f"the limit of {self.language.most_cells:,} cells of work between two asks"
        return f"goes past {limit}. Use fewer rows, repeats, messages or players"

    def _storable(self, value: Value) -> Value:
        """Return the value with nested lists flattened, or a repeat could grow them for ever."""
        if not isinstance(value, NOT_SINGLE):
            return value
        self.spend_more(weight_of([value]))
        cells = list(filled(value))
        if len(cells) > limits.ROWS:
            raise Problem(f"makes a list beyond the limit of {limits.ROWS:,} values")
        assert isinstance(value, Column)
        return Column(cells) if any(isinstance(each, Column) for each in value.values) else value


def value_filler(
    formula: Formula, sheet: Sheet, may_show: Callable[[Term], bool] = lambda term: True
) -> Callable[[Key], Iterator[str]]:
    """Return a function that gives the formula's text for a row, with values in place of names."""
    # These names were all read once within the limits, and language 1 has the widest.
    compiler = _Compiler(Calculator(None, LANGUAGE_1), sheet, "")
    terms = sorted(filter(may_show, formula.references), key=lambda term: term.span)
    cells = [_remembered(compiler.cell(term, term.axes), term.axes) for term in terms]

    def filled_in(key: Key) -> Iterator[str]:
        position = 0
        for term, cell in zip(terms, cells, strict=True):
            lacks_player = PLAYERS in term.axes and key[0] is None
            lacks_row = table_in(term.axes) and key[1] is None
            if lacks_player or lacks_row:
                continue
            try:
                value = cell(*key)
            except Problem:
                continue
            yield formula.text[position : term.span[0]]
            yield from as_operand(value)
            position = term.span[1]
        yield formula.text[position:]

    return filled_in


def as_operand(value: Value) -> list[str]:
    """Return the pieces of a value as it stands in a working: "blank", "3" or "[1, 2]"."""
    if not isinstance(value, Column):
        return list(pieces_of(value)) or ["blank"]
    some = map(as_operand, value.values[:_LONGEST_LIST_SHOWN])
    more = [", ..."] if len(value.values) > _LONGEST_LIST_SHOWN else []
    return ["[", *joined(some, ", "), *more, "]"]


def _unworkable(formula: Formula, sheet: Sheet, key: Key, problem: Problem) -> Unworkable:
    whose = "".join(f"for {each}, " for each in key if each is not None)
    cause = f"in round {sheet.get('round')}, {whose}this {problem}."
    values = "".join(value_filler(formula, sheet)(key))
    return Unworkable(formula.written.marked(problem.span, cause)._replace(values=values))


class _Compiler:
    """A compiler from terms to functions. It has one method for each kind of term."""

    def __init__(self, calculator: Calculator, sheet: Sheet, label: str) -> None:
        self._calculator = calculator
        self._sheet = sheet
        self._label = label

    def cell(self, term: Term, asked_for: Axes) -> Cell:
        """Compile a term. What is the same for many rows, such as a total, is worked out once."""
        cell: Cell = getattr(self, f"_{term.kind}")(term)
        return _remembered(cell, term.axes) if term.parts and term.axes != asked_for else cell

    def _literal(self, term: Term) -> Cell:
        value = term.value
        return lambda seat, row: value

    def _row(self, term: Term) -> Cell:
        return lambda seat, row: row

    def _cell(self, term: Term) -> Cell:
        get = self._sheet.cells.get(term.word, {}).get
        by_player = PLAYERS in term.axes
        by_row = table_in(term.axes) is not None
        return lambda seat, row: get((seat if by_player else None, row if by_row else None))

    def _random(self, term: Term) -> Cell:
        """Compile RANDOM(). A draw depends on its place alone, so no secret can shift it."""
        chance = self._calculator.chance
        assert chance is not None
        moment = f"{self._sheet.get('round')}:{self._sheet.get('#passes')}"
        key = _key_by(term.axes)

        def draw(seat: Seat | None, row: Value) -> Fraction:
            self._calculator.spend_more(limits.DRAW_COST)
            whose = ":".join("" if each is None else str(each) for each in key(seat, row))
            label = f"{moment}:{self._label}:{term.span[0]}:{whose}"
            return Fraction(chance.afresh().below(_RANDOM_STEPS, label), _RANDOM_STEPS)

        return draw

    def _over(self, term: Term) -> Cell:
        part = self.cell(term.parts[0], term.axes | {term.word})
        rows = self._sheet.seats if term.with_out else self._sheet.rows(term.word)
        calculator = self._calculator
        size = term.parts[0].size if calculator.language.counts_all_work else 1

        def column(seat: Seat | None, row: Value) -> Column:
            calculator.spend(len(rows) * size)
            if term.word == PLAYERS:
                return Column([part(each, row) for each in rows], rows)
            return Column([part(seat, each) for each in rows], rows)

        return column

    def _at(self, term: Term) -> Cell:
        owner = self.cell(term.parts[0], term.axes)
        part = self.cell(term.parts[1], term.axes)
        rows = self._sheet.tables.get(term.word) or self._sheet.seats
        self._calculator.charge(len(rows))
        known = {comparison_key(each): each for each in rows}

        def cell_of(name: Value, seat: Seat | None, row: Value) -> Value:
            if isinstance(name, Column):
                self._calculator.spend(len(name.values))
                self._calculator.spend_more(name.weight)
                return Column(
                    (cell_of(each, seat, row) for each in name.values), name.rows or name.values
                )
            if is_blank(name):
                return None
            found = known.get(comparison_key(name))
            if found is None:
                problem = Problem(f'looks for "{name}" among the {term.word}, and it is not there')
                problem.span = term.span
                raise problem
            return part(found, row) if term.word == PLAYERS else part(seat, found)

        return lambda seat, row: cell_of(owner(seat, row), seat, row)

    def _own(self, term: Term) -> Cell:
        ranking = self.cell(term.parts[0], term.axes)
        absent = UNPLACED if term.parts[0].word == "PLACE" else None
        if term.word == PLAYERS:
            return lambda seat, row: ranking(seat, row).get(seat, absent)
        return lambda seat, row: ranking(seat, row).get(row, absent)

    def _call(self, term: Term) -> Cell:
        function = FUNCTIONS[term.word]
        parts = [self.cell(part, term.axes) for part in term.parts]
        down = [at for at, part in enumerate(term.parts) if part.down and at in function.down]
        if term.word == "IF":
            return self._choice(parts, down)
        is_total = any(part.down for part in term.parts) and not function.down
        counts_all_work = self._calculator.language.counts_all_work
        own_cost = _cost_of(term)

        def call(seat: Seat | None, row: Value) -> Value:
            values = [part(seat, row) for part in parts]
            try:
                if counts_all_work and (own_cost or weight_of(values)):
                    self._calculator.spend(_cost_of_call(term.word, own_cost, values, down))
                if down:
                    return self._down(function.run, values, down, term)
                if is_total and not counts_all_work:
                    self._calculator.spend(sum(len(_values_in(each)) for each in values))
                return function.run(*values)
            except Problem as problem:
                problem.span = problem.span or term.span
                raise

        return call

    def _choice(self, parts: list[Cell], down: list[int]) -> Cell:
        """Compile IF, so that only a branch that is taken is worked out."""
        test, then, *rest = parts
        otherwise = rest[0] if rest else lambda seat, row: None
        if 0 not in down:
            return lambda seat, row: (then if test(seat, row) else otherwise)(seat, row)

        def choice(seat: Seat | None, row: Value) -> Value:
            values = [test(seat, row), _attempt(then, seat, row), _attempt(otherwise, seat, row)]
            return self._down(FUNCTIONS["IF"].run, values, down, None)

        return choice

    def _down(
        self, run: Callable[..., Value], values: list[Value], down: list[int], term: Term | None
    ) -> Value:
        """Apply a function row by row to those of its operands that are whole columns."""
        columns = {at: values[at] for at in down if isinstance(values[at], Column)}
        if not columns:
            return run(*values)
        side_by_side(*columns.values())
        first = next(iter(columns.values()))
        self._calculator.spend(len(first.values))
        arguments = [
            columns[at].values if at in columns else [value] * len(first.values)
            for at, value in enumerate(values)
        ]
        try:
            return Column(map(run, *arguments), first.rows)
        except Problem:
            rows = zip(*arguments, strict=True)
            return Column((_attempt(run, *each, term=term) for each in rows), first.rows)


def _attempt(run: Callable[..., Value], *values: Value, term: Term | None = None) -> Value:
    """Return a function's result, or a `Fault` that raises its problem when it is used."""
    try:
        return run(*values)
    except Problem as problem:
        problem.span = problem.span or (term.span if term else None)
        return Fault(problem)


def _cost_of(call: Term) -> int:
    """Return the cells that a slow function costs, beyond the one that every term does."""
    if call.word.startswith("ROUND") and len(call.parts) > 1:
        return limits.ROUNDING_COST
    return limits.DIVISION_COST if call.word == "/" else 0


def _cost_of_call(word: str, own_cost: int, values: list[Value], down: list[int]) -> int:
    """Return a call's cost, with what lists, long texts and fractions among its operands add."""
    columns = {at: values[at] for at in down if isinstance(values[at], Column)}
    whole = (
        value
        for at, value in enumerate(values)
        if at not in columns and not _is_read_in_place(word, at, value)
    )
    each_time = weight_of(whole) * (limits.SORT_COST if word in _SORTS else 1)
    each_time += own_cost + len(values) // 3
    times = max((len(column.values) for column in columns.values()), default=0)
    # `_down` counts the first cell of each row.
    return weight_of(columns.values()) - times + max(times, 1) * each_time


def _is_read_in_place(word: str, at: int, value: Value) -> bool:
    """Return whether a function can use this operand without going through all of it."""
    if not isinstance(value, Column):
        return False
    return (word, at) in _READ_BY_PLACE or ((word, at) in _SEARCHED and value.is_indexed)


def _values_in(value: Value) -> Sequence[Value]:
    return value.values if isinstance(value, Column) else ()


def _key_by(axes: Axes) -> Callable[[Seat | None, Value], Key]:
    by_player = PLAYERS in axes
    by_row = table_in(axes) is not None
    return lambda seat, row: (seat if by_player else None, row if by_row else None)


def _remembered(cell: Cell, axes: Axes) -> Cell:
    known: dict[Key, Value] = {}
    key_of = _key_by(axes)

    def remembered(seat: Seat | None, row: Value) -> Value:
        key = key_of(seat, row)
        if key not in known:
            known[key] = cell(seat, row)
        return known[key]

    return remembered
