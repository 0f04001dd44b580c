"""A game file once it has been read: its columns, its tables and its steps."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Literal, NamedTuple, Self

from dealer.errors import Place
from dealer.gamefiles.formulas.terms import ONCE, Axes, Definition, Formula, Seen
from dealer.gamefiles.formulas.values import Exact, Value
from dealer.gamefiles.languages import Language

SETUP = "Setting up"
ROUND = "Each round"
FINISH = "At the end"
HOLDINGS = "What you hold"


class Gap(NamedTuple):
    """`{formula|if blank}` in a message."""

    formula: Formula
    if_blank: str


class Template(NamedTuple):
    parts: tuple[str | Gap, ...]

    @property
    def formulas(self) -> list[Formula]:
        return [part.formula for part in self.parts if isinstance(part, Gap)]

    @property
    def axes(self) -> Axes:
        return ONCE.union(*(formula.axes for formula in self.formulas))


class Bounds(NamedTuple):
    least: Formula
    most: Formula


@dataclass(frozen=True)
class Holding:
    """A column: a value that lasts."""

    definition: Definition
    start: Formula | None = None
    given: Mapping[Value, Value] = field(default_factory=dict)  # By row, from pasted CSV.

    @property
    def names_rows(self) -> bool:
        return bool(self.given) and list(self.given) == list(self.given.values())


@dataclass(frozen=True)
class Field:
    """One part of a move. Its options are listed, or are a `table`'s rows, or are players."""

    definition: Definition
    kind: Literal["number", "choice", "player", "text"]
    bounds: Bounds | None = None
    step: Exact = 1
    options: tuple[Value, ...] = ()
    table: str | None = None  # For a number, the table that it is shared out over.
    eligible: Formula | None = None
    where: Formula | None = None
    pick: Bounds | None = None
    default: Formula | None = None

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def formulas(self) -> list[Formula]:
        limits = [*(self.bounds or ()), *(self.pick or ()), self.eligible, self.where, self.default]
        return [formula for formula in limits if formula]


class Requirement(NamedTuple):
    test: Formula
    refusal: Template


class Assignment(NamedTuple):
    definition: Definition
    formula: Formula
    is_new: bool  # Where its step's `if` fails, a new value is blank and any other stays as it was.


class Deck(NamedTuple):
    """What is dealt into a column: the `cards` listed, an axis's rows, or what a formula gives."""

    definition: Definition
    label: str
    cards: tuple[Value, ...] = ()
    axis: str | None = None
    formula: Formula | None = None


@dataclass(frozen=True)
class Step:
    locate: Callable[[], Place]
    rule: str
    condition: Formula | None

    def __deepcopy__(self, memo: object) -> Self:
        return self


@dataclass(frozen=True)
class Ask(Step):
    question: Template
    fields: tuple[Field, ...]
    who: tuple[Formula, ...]
    requirements: tuple[Requirement, ...]
    is_open: bool
    is_judged: bool
    with_out: bool  # Its `who` may pick players who are out.

    @property
    def phase(self) -> str:
        return " and ".join(field.name for field in self.fields)

    @property
    def asks_in_secret(self) -> bool:
        return not all(formula.is_public for formula in self.who)


@dataclass(frozen=True)
class WorkOut(Step):
    seen: Seen
    assignments: tuple[Assignment, ...]


@dataclass(frozen=True)
class Change(Step):
    assignments: tuple[Assignment, ...]


@dataclass(frozen=True)
class Deal(Step):
    decks: tuple[Deck, ...]


@dataclass(frozen=True)
class Say(Step):
    """A post or a tell. It is said once for each row of `axes`."""

    message: Template
    is_public: bool
    axes: Axes
    with_out: bool  # It is about moves that players who are out may have made.


@dataclass(frozen=True)
class Eliminate(Step):
    test: Formula


@dataclass(frozen=True)
class End(Step):
    test: Formula


@dataclass(frozen=True)
class Win(Step):
    test: Formula


@dataclass(frozen=True)
class Repeat(Step):
    """The start of a loop. The `length` steps after it are its body and its `Until`."""

    length: int


@dataclass(frozen=True)
class Until(Step):
    length: int
    test: Formula | None
    most: Formula


class Part(NamedTuple):
    """A formula or a text, and the attribute of `owner` that holds it."""

    owner: type
    key: str
    value: Formula | str


def parts_of(owner: object) -> Iterator[Part]:
    """Every formula and text in a step or a holding, found without knowing what kind it is."""
    keys = [each.name for each in fields(owner)] if is_dataclass(owner) else _keys_of(owner)
    for key in keys:
        yield from _parts_in(getattr(owner, key), type(owner), key)


def _keys_of(owner: object) -> tuple[str, ...]:
    return getattr(owner, "_fields", ())


def _parts_in(value: object, owner: type, key: str) -> Iterator[Part]:
    if isinstance(value, Formula | str):
        yield Part(owner, key, value)
    elif isinstance(value, Template):
        for part in value.parts:
            yield from _parts_in(tuple(part) if isinstance(part, Gap) else part, owner, key)
    elif is_dataclass(value) or _keys_of(value):
        yield from parts_of(value)
    elif isinstance(value, Mapping):
        yield from _parts_in(tuple(value.items()), owner, key)
    elif isinstance(value, tuple | list | set | frozenset):
        for each in value:
            if type(each) is not int:  # A range may hold a thousand.
                yield from _parts_in(each, owner, key)


def formulas_in(owner: object) -> list[Formula]:
    return [part.value for part in parts_of(owner) if isinstance(part.value, Formula)]


def names_read_by(owners: Iterable[object]) -> set[str]:
    """For steps, holdings or formulas."""
    formulas = (each for owner in owners for each in _formulas_of(owner))
    return {read.definition.name for formula in formulas for read in formula.reads}


def _formulas_of(owner: object) -> list[Formula]:
    return [owner] if isinstance(owner, Formula) else formulas_in(owner)


def encloses(step: Step, place: int, index: int) -> bool:
    """Whether the step at `place` is a repeat with the step at `index` inside it."""
    return isinstance(step, Repeat) and place < index <= place + step.length


def filled_by(step: Step | None) -> list[Definition]:
    """The moves, values and columns that a step gives values to."""
    match step:
        case Ask():
            return [field.definition for field in step.fields]
        case WorkOut() | Change():
            return [each.definition for each in step.assignments]
        case Deal():
            return [deck.definition for deck in step.decks]
    return []


@dataclass(frozen=True)
class Plan:
    text: str
    language: Language
    title: str
    credit: str
    summary: str
    players: tuple[int, ...]
    rounds: int | None
    deadline_hours: float | None
    tables: Mapping[str, tuple[Value, ...] | None]  # None if the rows are the players.
    holdings: tuple[Holding, ...]
    teams: str | None
    trades: tuple[str, ...]
    carry: tuple[str, ...]
    sections: Mapping[str, tuple[Step, ...]]
    names: Mapping[str, Definition]

    def __deepcopy__(self, memo: object) -> "Plan":
        return self

    @property
    def steps(self) -> Iterator[Step]:
        for steps in self.sections.values():
            yield from steps

    @property
    def columns(self) -> list[Definition]:
        return [holding.definition for holding in self.holdings]

    def holding(self, name: str) -> Holding | None:
        return next((each for each in self.holdings if each.definition.name == name), None)
