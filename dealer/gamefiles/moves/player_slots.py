"""Slots: the fields of an ask, each with the limits, options and unit that one player has."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from dealer.gamefiles.formulas.evaluate import Calculator, Unworkable
from dealer.gamefiles.formulas.list_functions import unique
from dealer.gamefiles.formulas.sheet import Key, Sheet
from dealer.gamefiles.formulas.terms import EACH_PLAYER, PLAYERS, Formula, Term
from dealer.gamefiles.formulas.values import Column, Exact, Problem, Value, filled, is_blank, number
from dealer.gamefiles.limits import FORMULA_COST, LINES, WORD_LETTERS
from dealer.gamefiles.plan import Bounds, Field, Plan, WorkOut
from dealer.kit import Seat

_KEEP_THE_UNIT = ("()", "+", "-", "negative", "MIN", "MAX", "SUM", "INT", "ROUND", "ROUNDDOWN")
_LEAST_CHANGE_OF_UNIT = 1000  # `bank / 2` is still in millions, but `bank * 1000` is not.


class Limits(NamedTuple):
    """The least and the most that a number may be."""

    least: Exact
    most: Exact


_NONE = Limits(0, 0)


@dataclass(slots=True)
class Slot:
    """One field of an ask, with the options, limits and default that one player has.

    Of the kinds, `amounts` shares numbers out over `options`, and `picks` is a ranked list of them.
    """

    name: str
    kind: Literal["number", "amounts", "choice", "picks", "text", "word", "lines"]
    options: tuple[Value, ...] = ()  # Numbers, text or seats.
    all_options: tuple[Value, ...] = ()  # With those that may not be chosen now.
    limits: Limits = _NONE  # On a number, or on how many picks, lines or letters there are.
    limits_by_option: Mapping[Value, Limits] = field(default_factory=dict)
    step: Exact = 1
    table: str | None = None
    is_on_a_board: bool = False  # Its table is a grid or a map.
    default: Any = None
    if_silent: Any = None
    unit: int = 1  # 1,000,000 for a number that is bounded by an account counted in millions.
    has_own_limit: bool = False  # Whether the most is the player's own, as in `0 to coins`.
    stock: tuple[Value, ...] = ()  # A hand's cards with their copies, each of which may be picked.
    synonyms: Mapping[str, Value] = field(default_factory=dict)
    parts: tuple["Slot", ...] = ()  # Of each line.
    is_optional: bool = False  # Whether it is needed depends on the other fields.
    is_ruled_out: bool = False  # Its `if` is false for this player, whatever else they send.
    may_be_blank: bool = False  # It has a default, though that may be nothing.
    is_once: bool = False
    other_names: tuple[str, ...] = ()

    @property
    def leaves(self) -> tuple["Slot", ...]:
        """The slots whose values are typed: its parts, or else itself."""
        return self.parts or (self,)

    @property
    def names_players(self) -> bool:
        """Whether its options are players."""
        return any(isinstance(option, Seat) for option in self.all_options)

    def steps_within(self, limits: Limits) -> range:
        """Return the legal numbers, counted in steps: 1 to 2 in steps of 0.5 gives 2, 3 and 4."""
        if self.step == 1 and type(limits.least) is int is type(limits.most):
            return range(limits.least, limits.most + 1)
        first = math.ceil(Fraction(limits.least) / self.step)
        return range(first, math.floor(Fraction(limits.most) / self.step) + 1)


class SlotMaker:
    """A maker of one player's slots, which works out the formulas of each field.

    `common` keeps the options that are the same for every player, so each is found once.
    """

    def __init__(
        self, calculator: Calculator, sheet: Sheet, seat: Seat, common: dict[str, tuple[Value, ...]]
    ) -> None:
        self._common = common
        self._calculator = calculator
        self._sheet = sheet
        self._seat = seat
        self._own: Key = (seat, None)

    def slot(self, field: Field) -> Slot:
        """Return a field as it stands for this player."""
        slot = self._bare_slot(field)
        slot.synonyms = field.synonyms
        slot.is_on_a_board = slot.table in self._sheet.boards
        slot.is_optional = field.needed is not None
        if field.needed and not field.depends_on_the_move:
            slot.is_optional = slot.is_ruled_out = not self._cells(field.needed, [self._own])[0]
        slot.may_be_blank = field.default is not None
        slot.other_names = field.other_names
        slot.is_once = field.is_once
        slot.if_silent = self._given(field, field.silence)
        if field.source:
            slot.stock = tuple(filled(*self._cells(field.source, [self._own])))
        return slot

    def _bare_slot(self, field: Field) -> Slot:
        name = field.name
        if field.kind in ("word", "lines"):
            assert field.pick is not None
            (count,) = self._limits(field.pick, [self._own])
            most = LINES if field.parts else WORD_LETTERS
            return Slot(
                name,
                "lines" if field.parts else "word",
                limits=Limits(count.least, min(count.most, most)),
                default=self._given(field, field.default),
                parts=tuple(map(self.slot, field.parts)),
            )
        options = self._common[name] if name in self._common else self._options(field)
        if _has_common_options(field):
            self._common[name] = options
        self._calculator.charge(FORMULA_COST + len(options) // 4)
        named = field.definition.names if field.source else None
        table = field.table or (None if named == PLAYERS else named)
        every = self._sheet.tables.get(table) if table else field.options or options
        every = self._sheet.seats if every is None or field.definition.names == PLAYERS else every
        is_own = field.bounds is not None and PLAYERS in field.bounds.most.axes
        if field.bounds and field.table:
            keys: list[Key] = [(self._seat, row) for row in options]
            limits = dict(zip(options, self._limits(field.bounds, keys), strict=True))
            defaults = self._cells(field.default, keys) if field.default else []
            default = {
                row: each
                for row, each in zip(options, defaults, strict=False)
                if not is_blank(each)
            }
            return Slot(
                name,
                "amounts",
                options,
                every,
                limits_by_option=limits,
                step=field.step,
                table=field.table,
                default=default or None,
                has_own_limit=is_own,
            )
        default = self._given(field, field.default)
        if field.bounds:
            (own,) = self._limits(field.bounds, [self._own])
            return Slot(
                name, "number", limits=own, step=field.step, default=default, has_own_limit=is_own
            )
        if field.pick:
            (own,) = self._limits(field.pick, [self._own])
            held = filled(*self._cells(field.source, [self._own])) if field.source else options
            own = Limits(min(own.least, len(held)), own.most)
            return Slot(name, "picks", options, every, own, table=table, default=default)
        kind: Literal["text", "choice"] = "text" if field.kind == "text" else "choice"
        return Slot(name, kind, options, every, table=table, default=default)

    def _options(self, field: Field) -> tuple[Value, ...]:
        sheet = self._sheet
        if field.source:
            return unique(*self._cells(field.source, [self._own])).values
        if field.eligible and field.eligible.term.down == PLAYERS:
            (column,) = self._cells(field.eligible, [self._own])
            tests = (
                zip(column.rows, column.values, strict=False) if isinstance(column, Column) else ()
            )
            living = set(sheet.living)
            return tuple(seat for seat, test in tests if test and seat in living)
        if field.eligible:
            results = self._cells(field.eligible, sheet.keys(EACH_PLAYER))
            return tuple(seat for seat, test in zip(sheet.living, results, strict=True) if test)
        rows = tuple(sheet.rows(field.table)) if field.table else field.options
        if field.where is None:
            return rows
        results = self._cells(field.where, [(self._seat, row) for row in rows])
        return tuple(row for row, test in zip(rows, results, strict=True) if test)

    def _given(self, field: Field, formula: Formula | None) -> Any:
        """Return the value that a default gives a field."""
        if formula is None:
            return None
        values = tuple(filled(*self._cells(formula, [self._own])))
        if names := [part.name for part in field.parts]:
            lines = zip(*[iter(values)] * len(names), strict=True)
            return tuple(dict(zip(names, line, strict=True)) for line in lines) or None
        return values or None if field.definition.is_list else next(iter(values), None)

    def _limits(self, bounds: Bounds, keys: list[Key]) -> list[Limits]:
        return list(
            map(Limits, self._numbers(bounds.least, keys), self._numbers(bounds.most, keys))
        )

    def _numbers(self, formula: Formula, keys: list[Key]) -> list[Exact]:
        if type(formula.term.value) is int:
            return [formula.term.value] * len(keys)
        try:
            return [+number(each) for each in self._cells(formula, keys)]
        except Problem as problem:
            raise Unworkable(formula.written.marked(None, f"this limit {problem}.")) from None

    def _cells(self, formula: Formula, keys: list[Key]) -> list[Value]:
        return list(self._calculator.cells(formula, self._sheet, keys, formula.axes).values())


def usable(slots: Sequence[Slot]) -> list[Slot]:
    """Return the slots that a player may fill, or all of them if there are none."""
    return [slot for slot in slots if not slot.is_ruled_out] or list(slots)


def _has_common_options(field: Field) -> bool:
    """Return whether every player has the same options for a field.

    A `player` test without `players.` is about the candidate alone.
    """
    is_about_chooser = field.eligible and field.eligible.term.down == PLAYERS
    test = field.eligible if is_about_chooser else field.where or field.source
    return test is None or PLAYERS not in test.axes


def unit_of(field: Field, plan: Plan, units: Mapping[str, int]) -> int:
    """Return the unit in which a number field is typed, such as a million, or else 1.

    In `0 to bank`, that is the unit of `bank`. A limit is traced back to the account that it reads.
    """
    values: dict[str, list[Term]] = {}
    for step in plan.steps:
        for definition, formula, *_ in step.assignments if isinstance(step, WorkOut) else ():
            values.setdefault(definition.name, []).append(formula.term)
    found = set()
    waiting = [limit.term for limit in field.bounds or ()]
    while waiting:
        term = waiting.pop()
        if term.kind == "cell" and term.word in units:
            found.add(units[term.word])
        waiting += values.pop(term.word, []) if term.kind == "cell" else _parts_in_its_unit(term)
    return found.pop() if len(found) == 1 else 1


def _parts_in_its_unit(term: Term) -> list[Term]:
    """Return the parts of a term that are counted in the same unit as the term itself."""
    if term.kind in ("over", "at"):
        return term.parts[-1:]
    if term.kind != "call":
        return []
    if term.word == "IF":
        return term.parts[1:]
    if term.word in ("*", "/"):
        first, second = term.parts
        if _is_small_factor(second):
            return [first]
        return [second] if term.word == "*" and _is_small_factor(first) else []
    return term.parts if term.word in _KEEP_THE_UNIT else []


def _is_small_factor(term: Term) -> bool:
    size = term.value if term.kind == "literal" else None
    if not isinstance(size, int | Fraction):
        return False
    return Fraction(1, _LEAST_CHANGE_OF_UNIT) < size < _LEAST_CHANGE_OF_UNIT
