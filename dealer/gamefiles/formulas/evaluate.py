"""Work a formula out on a sheet, within a limit on work, and show its working."""

from collections.abc import Callable, Iterator, Sequence

from dealer.gamefiles import limits
from dealer.gamefiles.formulas.compiler import Cell, Compiler, Frame
from dealer.gamefiles.formulas.display import joined, pieces_of
from dealer.gamefiles.formulas.list_functions import list_of
from dealer.gamefiles.formulas.sheet import Key, Sheet
from dealer.gamefiles.formulas.terms import PLAYERS, Axes, Formula, Term, table_in
from dealer.gamefiles.formulas.values import NOT_SINGLE, Column, Problem, Value, weight_of
from dealer.gamefiles.languages import LANGUAGE_1, Language
from dealer.kit import Chance, Refusal
from dealer.time_limit import check_time

_LONGEST_LIST_SHOWN = 12
_CELLS_BETWEEN_CHECKS = 2_000  # Of the time. It is too slow to read for each cell.


class Unworkable(Refusal):
    """A refusal because a formula met values that it can't work with. Its cause holds secrets."""

    kind = "unworkable"


class Calculator:
    """An evaluator that counts its work, so that no file can keep a command busy for long."""

    def __init__(self, chance: Chance | None, language: Language) -> None:
        self.chance = chance
        self.language = language
        self.spent = 0
        self._next_check = 0

    @property
    def is_exhausted(self) -> bool:
        """Whether it has gone past the limit on work."""
        return self.spent > self.language.most_cells

    def for_part(self) -> "Calculator":
        """Return the calculator for an ask or the starts. Language 1 gave each a fresh one."""
        return self if self.language.counts_all_work else Calculator(self.chance, self.language)

    def cells(
        self,
        formula: Formula,
        sheet: Sheet,
        keys: Sequence[Key],
        axes: Axes,
        *,
        is_flat: bool = True,
    ) -> dict[Key, Value]:
        """Return a formula's value for each key. If it fails for a player who is out, use blank.

        With `is_flat`, lists inside a list are run together, as a cell has to hold them.
        """
        self.charge(
            limits.FORMULA_COST + limits.TERM_COST * formula.size + limits.RESULT_COST * len(keys)
        )
        cell = formula.compiled.by_axes.get(axes) or self._compile(formula, axes)
        frame = Frame(sheet, self)
        cells = {}
        key = keys[0] if keys else (None, None)
        try:
            self.spend(formula.size * len(keys))
        except Problem as problem:
            raise _unworkable(formula, sheet, key, problem) from None
        for key in keys:
            try:
                value = cell(frame, key[0], key[1])
                cells[key] = (
                    self._storable(value) if type(value) in NOT_SINGLE and is_flat else value
                )
            except Problem as problem:
                if self.is_exhausted or not sheet.get("out", (key[0], None)):
                    raise _unworkable(formula, sheet, key, problem) from None
                cells[key] = None
        return cells

    def _compile(self, formula: Formula, axes: Axes) -> Cell:
        cell = Compiler(formula.term, self.language, formula.label).cell(formula.term, axes)
        formula.compiled.by_axes[axes] = cell
        return cell

    def value(self, formula: Formula, sheet: Sheet, key: Key) -> Value:
        """Return a formula's value for one key."""
        return self.cells(formula, sheet, [key], formula.axes)[key]

    def spend(self, cells: int) -> None:
        """Count work inside a formula, whose place the refusal will mark."""
        self.spent += cells
        if self.spent >= self._next_check:
            self._check_limits()

    def _check_limits(self) -> None:
        check_time()
        if self.is_exhausted:
            raise Problem(self._past_the_limit)
        self._next_check = min(self.spent + _CELLS_BETWEEN_CHECKS, self.language.most_cells + 1)

    def spend_more(self, cells: int) -> None:
        """Count, as `spend` does, work that language 1 did not count."""
        if self.language.counts_all_work:
            self.spend(cells)

    def charge(self, cells: int) -> None:
        """Count work outside any formula, such as dealing or writing, before it is done."""
        if not self.language.counts_all_work:
            return
        self.spent += cells
        if self.spent >= self._next_check:
            try:
                self._check_limits()
            except Problem as problem:
                raise Unworkable(f"This game {problem}.") from None

    @property
    def _past_the_limit(self) -> str:
        limit = f"the limit of {self.language.most_cells:,} cells of work between two asks"
        return f"goes past {limit}. Use fewer rows, repeats, messages or players"

    def _storable(self, value: Value) -> Value:
        """Return the value with nested lists flattened, or a repeat could grow them for ever."""
        self.spend_more(weight_of([value]))
        flat = list_of(value)
        return flat if any(type(each) is Column for each in value.values) else value


def value_filler(formula: Formula, sheet: Sheet) -> Callable[[Key], Iterator[str]]:
    """Return a function that gives the formula's text for a row, with values in place of names."""
    # These names were all read once within the limits, and language 1 has the widest.
    frame = Frame(sheet, Calculator(None, LANGUAGE_1))
    shown = (term for term in formula.references if not term.is_random)
    terms = sorted(shown, key=lambda term: term.span)
    compiler = Compiler(Term("call", (0, 0), parts=terms), LANGUAGE_1, "")
    cells = [compiler.cell(term, None) for term in terms]

    def filled_in(key: Key) -> Iterator[str]:
        position = 0
        for term, cell in zip(terms, cells, strict=True):
            lacks_player = PLAYERS in term.axes and key[0] is None
            lacks_row = table_in(term.axes) and key[1] is None
            if lacks_player or lacks_row:
                continue
            try:
                value = cell(frame, *key)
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
