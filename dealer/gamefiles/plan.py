"""The plan: a game file once it has been read, with its columns, its tables and its steps.

Each kind of step is a class. The checks on secrecy and on balances find a step's formulas by
walking its fields (see `uses_in`), so a new field is checked without their knowing of it.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, is_dataclass
from functools import cache, cached_property
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar, get_type_hints

from dealer.errors import Place
from dealer.gamefiles.formulas.boards import Board
from dealer.gamefiles.formulas.terms import (
    EACH_PLAYER,
    ONCE,
    PLAYERS,
    Axes,
    Definition,
    Formula,
    Read,
    Seen,
    reads_in,
    table_in,
)
from dealer.gamefiles.formulas.values import Exact, Value
from dealer.gamefiles.languages import Language
from dealer.time_limit import check_time

SETUP = "Setting up"
ROUND = "Each round"
FINISH = "At the end"
ANYTIME = "At any time"
HOLDINGS = "What you hold"

ACTOR = "actor"  # In an action, the name of the player who takes it.
# In a move, the keys for an action's name and for whose offer it accepts or declines.
ACTION_WORDS = ANYTIME_KEY, ACCEPT, DECLINE = "anytime", "accept", "decline"

T = TypeVar("T")
# Marks a field as the file's own words or numbers, which no value of the game can change.
Fixed = Annotated[T, "fixed"]


class Use(NamedTuple):
    """A formula, and who can learn its result."""

    formula: Formula | None
    reader: Seen
    through: str  # How they learn it, in the words of a refusal: "the if of this step".
    fills: Definition | None = None  # The column, value or move that keeps the result.
    only_decides: bool = False  # The result decides what happens, and is not kept or sent.
    of_others: bool = False  # It is worked out from other players' rows than the reader's.
    own: str = ""  # A name such as `actor`, if the reader is the player whom it names.

    @property
    def reads(self) -> list[Read]:
        """The cells that the formula reads, from the reader's point of view."""
        if self.formula is None:
            return []
        return list(reads_in(self.formula.term, of_others=self.of_others, own=self.own))


class Gap(NamedTuple):
    """A gap in a message, written `{formula|if blank}`."""

    formula: Formula
    if_blank: str
    board: str | None = None  # The table that it draws, if it is written `{GRID(formula)}`.


class Template(NamedTuple):
    """A host's message: fixed words, with gaps for formulas."""

    parts: tuple[str | Gap, ...]

    @property
    def formulas(self) -> list[Formula]:
        """The formula in each gap."""
        return [part.formula for part in self.parts if isinstance(part, Gap)]

    @property
    def axes(self) -> Axes:
        """The axes by which any of its gaps differ."""
        return ONCE.union(*(formula.axes for formula in self.formulas))


class Bounds(NamedTuple):
    """The two ends of a range such as `0 to cash`."""

    least: Formula
    most: Formula


@dataclass(frozen=True)
class Holding:
    """A column: a value that lasts from round to round, and how it starts."""

    definition: Definition
    start: Formula | None = None
    given: Fixed[Mapping[Value, Value]] = field(default_factory=dict)  # By row, from pasted CSV.
    is_shown: bool = True  # False for a working column, which no message lists.
    rule: Fixed[str] = ""  # The host's own sentence for the rulebook.
    cards: Fixed[tuple[Value, ...]] = ()  # Those that it starts with, shuffled.

    @property
    def names_rows(self) -> bool:
        """Whether it is the first column of pasted CSV, which only names the table's rows."""
        return bool(self.given) and list(self.given) == list(self.given.values())

    def uses(self) -> Iterator[Use]:
        """Yield the start formula, which the column's audience learns."""
        column = self.definition
        yield Use(self.start, column.seen, f"the start of {_in_words(column)}", column)


@dataclass(frozen=True)
class Field:
    """One part of a move. Its options are listed, or a `table`'s rows, a list's items or players.

    A field of `lines` is a table of its own, in which each of its `parts` is a column.
    """

    definition: Definition
    kind: Fixed[Literal["number", "choice", "player", "text", "word", "lines"]]
    bounds: Bounds | None = None
    step: Exact = 1
    options: Fixed[tuple[Value, ...]] = ()
    table: Fixed[str | None] = None  # For a number, the table that it is shared out over.
    eligible: Formula | None = None
    where: Formula | None = None
    pick: Bounds | None = None  # How many options, lines or letters.
    default: Formula | None = None
    silence: Formula | None = None  # Like a default, but only for a pass or for no move at all.
    source: Formula | None = None  # The list that the options come from.
    synonyms: Fixed[Mapping[str, Value]] = field(default_factory=dict)
    needed: Formula | None = None  # Its `if`.
    depends_on_the_move: bool = False  # Its `if` reads another of the move's fields.
    other_names: Fixed[tuple[str, ...]] = ()
    parts: tuple["Field", ...] = ()
    is_once: bool = False  # No two lines may have the same value in it.
    rule: Fixed[str] = ""

    @cached_property
    def name(self) -> str:
        """The name by which formulas read this part of the move."""
        return self.definition.name

    @property
    def leaves(self) -> tuple["Field", ...]:
        """The fields whose names formulas read: its parts, or else itself."""
        return self.parts or (self,)

    @cached_property
    def formulas(self) -> list[Formula]:
        """Every formula in the field: its limits, its filters and its default."""
        return formulas_in(self)

    def uses(self, watcher: Seen) -> Iterator[Use]:
        """Yield each formula with its reader. `watcher` sees the move that silence stands for."""
        name = self.name
        for limit in (*(self.bounds or ()), *(self.pick or ())):
            yield Use(limit, Seen.PRIVATE, f"the limits that this ask puts on {name}")
        shows_rows = self.default is not None and self.kind == "number"
        yield Use(self.where, watcher if shows_rows else Seen.PRIVATE, "the where of this ask")
        for given in (self.default, self.silence):
            yield Use(given, watcher, f"the default that this ask gives {name}", self.definition)
        yield Use(self.source, Seen.PRIVATE, f"the choices that this ask gives for {name}")
        yield Use(self.needed, Seen.PRIVATE, f"the if of {name}")
        for part in self.parts:
            yield from part.uses(watcher)
        if self.eligible:
            is_about_candidates = self.eligible.term.down != PLAYERS
            through = "whom this ask lets them name"
            yield Use(self.eligible, Seen.PRIVATE, through, of_others=is_about_candidates)


class Requirement(NamedTuple):
    """A test that a move must pass, and the message that refuses it otherwise."""

    test: Formula
    refusal: Template


class Assignment(NamedTuple):
    """A value or a column, and the formula that a step fills it from."""

    definition: Definition
    formula: Formula
    is_new: bool  # Where its step's `if` fails, a new value is blank and any other stays as it was.
    owner: Formula | None = None  # The `rival` of `rival.cash: 0`, which names the cell to fill.

    def writers(self, condition: Formula | None) -> Axes:
        """Return the axes of the rows that each name a cell for it, given its step's `if`."""
        column = self.definition.axes
        own = EACH_PLAYER if len(column) > 1 else ONCE  # A player's own cell in the named row.
        tested = condition.axes - column if condition else ONCE
        return own | tested | (self.owner.axes if self.owner else ONCE)


class Deck(NamedTuple):
    """The cards dealt into a column: those listed, an axis's rows, or what a formula gives."""

    definition: Definition
    label: Fixed[str]  # Tells its shuffle from any other.
    cards: Fixed[tuple[Value, ...]] = ()
    axis: Fixed[str | None] = None
    formula: Formula | None = None


@dataclass(frozen=True)
class Step:
    """One item in a game file's `setup`, `round` or `finish`."""

    locate: Callable[[], Place]
    rule: Fixed[str]  # The host's own sentence for the rulebook, if any.
    condition: Formula | None  # Its `if`.

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @property
    def audience(self) -> Seen:
        """Those who can tell whether the step happened, and so learn its `if`."""
        return Seen.PUBLIC

    def uses(self) -> Iterator[Use]:
        """Yield the step's own formulas, each with who learns its result.

        A formula that is left out is taken to be shown to everyone.
        """
        yield from ()

    def uses_of_condition(self) -> Iterator[Use]:
        """Yield its `if`, for each audience that learns it."""
        yield Use(self.condition, self.audience, "the if of this step", only_decides=True)


@dataclass(frozen=True)
class Ask(Step):
    """An `ask`: play waits here for the players' moves. A `wait` is one with no fields."""

    question: Template
    fields: tuple[Field, ...]
    who: tuple[Formula, ...]  # A player is asked if all of these hold.
    requirements: tuple[Requirement, ...]
    is_open: bool  # Each move is posted as it comes.
    is_judged: bool  # The dealer answers for each player.
    with_out: bool  # Its `who` may pick players who are out.
    until: Formula | None = None  # A wait ends as soon as an action makes this true.
    name: Fixed[str] = ""

    @property
    def phase(self) -> str:
        """The name of the phase, which is that of its fields unless it has its own."""
        # Not `list_of`, since a comma in a game's `phase` sets off the section.
        return self.name or " and ".join(field.name for field in self.fields) or "free play"

    @cached_property
    def is_simple(self) -> bool:
        """Whether each field can be checked by itself."""
        return not (self.requirements or any(each.needed or each.silence for each in self.fields))

    @cached_property
    def has_common_fields(self) -> bool:
        """Whether every player has the same options, limits and defaults."""
        return not any(PLAYERS in each.axes for field in self.fields for each in field.formulas)

    @cached_property
    def defaulted(self) -> list[str]:
        """The names of the fields that have a default, or a part with one."""
        return [each.name for each in self.fields if any(leaf.default for leaf in each.leaves)]

    @cached_property
    def asks_in_secret(self) -> bool:
        """Whether who is asked depends on a hidden value."""
        return not all(formula.is_public for formula in self.who)

    def uses(self) -> Iterator[Use]:
        # In an open ask, everyone sees who moves, and what the silent are given.
        watcher = Seen.PUBLIC if self.is_open else Seen.PRIVATE
        for formula in self.question.formulas:
            yield Use(formula, Seen.PRIVATE, "the words of this ask")
        for formula in self.who:
            yield Use(formula, watcher, "who is asked at this step")
        yield Use(self.until, Seen.PUBLIC, "when this wait ends")
        for each in self.fields:
            yield from each.uses(watcher)
        for test, refusal in self.requirements:
            for formula in (test, *refusal.formulas):
                yield Use(formula, Seen.PRIVATE, "the refusal of this require")


@dataclass(frozen=True)
class WorkOut(Step):
    """A `secret`, `private`, `team` or `public` step: it works out values for that audience."""

    seen: Seen
    assignments: tuple[Assignment, ...]

    @property
    def audience(self) -> Seen:
        return self.seen

    def uses(self) -> Iterator[Use]:
        # This is the way to reveal a thing on purpose, so it may read what the dealer may.
        for each in self.assignments:
            yield Use(each.formula, Seen.SECRET, "this step", each.definition)


@dataclass(frozen=True)
class Change(Step):
    """A `set`: it gives columns new values."""

    assignments: tuple[Assignment, ...]

    @property
    def audience(self) -> Seen:
        return min(each.definition.seen for each in self.assignments)

    def uses(self) -> Iterator[Use]:
        for each in self.assignments:
            use = self._use_of(each)
            yield use
            yield use._replace(formula=each.owner, only_decides=True)

    def uses_of_condition(self) -> Iterator[Use]:
        for use in map(self._use_of, self.assignments):
            through = "the if of this step"
            yield use._replace(
                formula=self.condition, through=through, fills=None, only_decides=True
            )

    def _use_of(self, assignment: Assignment) -> Use:
        column = assignment.definition
        use = Use(assignment.formula, column.seen, f"this set of {_in_words(column)}", column)
        if assignment.owner is None or column.axes != EACH_PLAYER:
            return use
        is_by_others = PLAYERS in assignment.writers(self.condition)
        return use._replace(of_others=is_by_others, own=assignment.owner.term.path)


@dataclass(frozen=True)
class Deal(Step):
    """A `deal`: it shuffles cards into columns."""

    decks: tuple[Deck, ...]

    @property
    def audience(self) -> Seen:
        is_secret = all(deck.definition.seen is Seen.SECRET for deck in self.decks)
        return Seen.SECRET if is_secret else Seen.PUBLIC

    def uses(self) -> Iterator[Use]:
        for deck in self.decks:
            column = deck.definition
            through = f"this deal into {_in_words(column)}"
            yield Use(deck.formula, column.seen, through, column, of_others=True)


@dataclass(frozen=True)
class Draw(Step):
    """A `draw`: it moves cards from the top of one pile to another. Their new owner learns them."""

    count: Formula
    is_top_up: bool  # `count` is how many the target is to end with.
    source: Definition
    target: Definition
    target_cell: Formula  # How many it holds decides how many a top-up takes.

    @property
    def audience(self) -> Seen:
        return min(self.source.seen, self.target.seen)

    def uses(self) -> Iterator[Use]:
        through = f"the size of this draw from {_in_words(self.source)}"
        yield Use(self.count, self.audience, through, only_decides=True)
        watcher = self.source.seen if self.is_top_up else Seen.SECRET
        yield Use(self.target_cell, watcher, through, only_decides=True)


@dataclass(frozen=True)
class Say(Step):
    """A `post` or a `tell`. Its message is sent once for each row of `axes`."""

    message: Template
    is_public: bool
    axes: Fixed[Axes]
    with_out: bool  # It is about moves that players who are out may have made.

    @property
    def audience(self) -> Seen:
        return Seen.PUBLIC if self.is_public else Seen.PRIVATE

    def uses(self) -> Iterator[Use]:
        for formula in self.message.formulas:
            yield Use(formula, self.audience, "this post" if self.is_public else "this tell")


@dataclass(frozen=True)
class Eliminate(Step):
    """An `out`: it puts out each player for whom its test holds."""

    test: Formula

    def uses(self) -> Iterator[Use]:
        yield Use(self.test, Seen.PUBLIC, "who goes out at this step", only_decides=True)


@dataclass(frozen=True)
class End(Step):
    """An `end`: play goes to the finish if its test holds for any row."""

    test: Formula

    def uses(self) -> Iterator[Use]:
        yield Use(self.test, Seen.PUBLIC, "whether the game ends at this step", only_decides=True)


@dataclass(frozen=True)
class Win(Step):
    """A `win`: the players for whom its test holds are the winners."""

    test: Formula

    def uses(self) -> Iterator[Use]:
        yield Use(self.test, Seen.PUBLIC, "who wins at this step", only_decides=True)


@dataclass(frozen=True)
class AtRisk(Step):
    """An `at risk`: it names the players who face elimination from a season."""

    test: Formula

    def uses(self) -> Iterator[Use]:
        yield Use(self.test, Seen.PUBLIC, "who is at risk at this step", only_decides=True)


@dataclass(frozen=True)
class Block(Step):
    """A `do` by itself: its `if` decides whether the `length` steps after it are run."""

    length: int
    watchers: Seen  # Those who can tell that its steps were run.

    @property
    def audience(self) -> Seen:
        return self.watchers


class Each(NamedTuple):
    """What an `each` goes through: listed values, an axis's rows, or the list that a formula gives.

    Whoever can see its steps happen may learn how many items there are. Their order may be hidden
    even so, and the name that stands for each in turn is then secret.
    """

    item: Definition
    values: Fixed[tuple[Value, ...]]
    axis: Fixed[str | None]
    formula: Formula | None
    order: tuple[Formula, ...]

    @property
    def with_out(self) -> bool:
        """Whether its list is made from who is out, so that they are not to be passed over."""
        return "out" in names_read_by(filter(None, [self.formula]))


@dataclass(frozen=True)
class Repeat(Block):
    """The start of a `repeat` or an `each`. The steps of its block end with its `Until`."""

    each: Each | None = None

    def uses(self) -> Iterator[Use]:
        if self.each:
            item = self.each.item
            yield Use(self.each.formula, self.watchers, "the in of this each", item)
            for key in self.each.order:
                yield Use(key, item.seen, "the order of this each", only_decides=True)


@dataclass(frozen=True)
class Until(Step):
    """The end of a loop. Play goes back `length` steps until the test holds, or `most` times.

    An `each` has no `most`, and stops when its `item` has been all that it goes through.
    """

    length: int
    test: Formula | None
    most: Formula | None
    watchers: Seen
    item: Definition | None = None
    with_out: bool = False  # As for its `Each`.

    def uses(self) -> Iterator[Use]:
        yield Use(self.test, self.watchers, "the until of this repeat", only_decides=True)
        yield Use(self.most, self.watchers, "the at most of this repeat", only_decides=True)


@dataclass(frozen=True)
class Action:
    """A move that a player may make at any time, and the steps that it sets off.

    Its fields have one cell each, since one player acts at a time. If it names an `accepter`, it is
    only an offer until that player sends the `reply`.
    """

    name: str
    synonyms: tuple[str, ...]
    is_public: bool  # Everyone is told that it happens, and not only those who take part.
    offer: Ask
    accepter: str | None
    reply: Ask
    hidden: frozenset[str]  # The fields that only their sender knows.
    steps: tuple[Step, ...]

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @property
    def hidden_names(self) -> set[str]:
        """The names by which formulas read the hidden fields."""
        fields = (each for ask in (self.offer, self.reply) for each in ask.fields)
        return {leaf.name for each in fields if each.name in self.hidden for leaf in each.leaves}


def _in_words(column: Definition) -> str:
    return f"the {column.seen} column {column.name}"


@dataclass(frozen=True)
class Plan:
    """A whole game file, read and with every name resolved. It never changes."""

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
    boards: Mapping[str, Board]
    lists_of_orders: frozenset[str]  # The tables that a field of `lines` makes.
    actions: Mapping[str, Action]
    score: tuple[Formula, ...]  # What the report ranks by, if the file says.

    def __deepcopy__(self, memo: object) -> "Plan":
        return self

    @property
    def steps(self) -> Iterator[Step]:
        """Every step, from the setup to the finish, and then those of the actions."""
        for steps in self.sections.values():
            yield from steps
        for action in self.actions.values():
            yield from (action.offer, action.reply, *action.steps)

    @property
    def uses(self) -> Iterator[Use]:
        """Every formula of a column or a step, each with who learns its result."""
        owners: list[Step | Holding] = [*self.holdings, *self.steps]
        for owner in owners:
            check_time()
            yield from uses_in(owner)

    @cached_property
    def shown_names(self) -> frozenset[str]:
        """The columns, fields and tables that players know by name. The rest are working names."""
        columns = [h.definition for h in self.holdings if h.is_shown and not h.names_rows]
        asks = (step for step in self.steps if isinstance(step, Ask))
        fields = [leaf for ask in asks for field in ask.fields for leaf in field.leaves]
        names = {each.name for each in (*columns, *(field.definition for field in fields))}
        tables = {table_in(each.axes) for each in columns} | {each.table for each in fields}
        return frozenset({*names, *filter(None, tables), *self.boards})

    @cached_property
    def sections_with_one_ask(self) -> set[str]:
        """The sections that stop at only one place, and have no loop."""
        own = self.sections.items()
        return {name for name, steps in own if sum(isinstance(s, Ask | Repeat) for s in steps) == 1}

    @cached_property
    def has_hands(self) -> bool:
        """Whether each player has a list of their own, such as cards or dice."""
        return any(each.is_list and each.seen is Seen.PRIVATE for each in self.columns)

    @cached_property
    def has_a_wait(self) -> bool:
        """Whether a round has a `wait`, to which actions are then confined."""
        return any(isinstance(step, Ask) and not step.fields for step in self.sections[ROUND])

    @property
    def columns(self) -> list[Definition]:
        """The definition of each column."""
        return [holding.definition for holding in self.holdings]

    def holding(self, name: str) -> Holding | None:
        """Return the column with this name, if there is one."""
        return next((each for each in self.holdings if each.definition.name == name), None)


# Walking a step's fields


class UnmarkedText(Exception):
    """A bug: a step's field holds a string, and is not marked `Fixed`.

    The string might name a column, which no check could follow. Use a `Formula` for that.
    """


def uses_in(owner: Step | Holding) -> list[Use]:
    """Return every formula in a step or a column, each with who learns its result.

    A formula that the owner's `uses` leaves out is found by walking its fields, and is taken to be
    shown to everyone. So to forget one can refuse a safe file, but can't let a leak through.
    """
    uses = list(owner.uses())
    if isinstance(owner, Step):
        uses += owner.uses_of_condition()
    declared = Counter(id(use.formula) for use in uses)
    for key, formula in _walk(owner):
        declared[id(formula)] -= 1
        if declared[id(formula)] < 0:
            uses.append(Use(formula, Seen.PUBLIC, f"the {key.replace('_', ' ')} of this step"))
    return uses


def formulas_in(owner: object) -> list[Formula]:
    """Return every formula in a step, a field or a holding, by walking its fields."""
    return [formula for _, formula in _walk(owner)]


def _walk(owner: Any) -> Iterator[tuple[str, Formula]]:
    """Yield each formula in a dataclass or a named tuple, with the name of its field."""
    kind: type = type(owner)
    for key in _unfixed_fields(kind):
        yield from _walk_value(getattr(owner, key), kind, key)


def _walk_value(value: object, kind: type, key: str) -> Iterator[tuple[str, Formula]]:
    if isinstance(value, Formula):
        yield key, value
    elif isinstance(value, Template):
        yield from ((key, formula) for formula in value.formulas)
    elif isinstance(value, str):
        raise UnmarkedText(f"{kind.__name__}.{key} holds text, and is not marked Fixed.")
    elif isinstance(value, Definition):
        return
    elif is_dataclass(value) or hasattr(value, "_fields"):
        yield from _walk(value)
    elif isinstance(value, Mapping):
        yield from _walk_value(tuple(value.items()), kind, key)
    elif isinstance(value, tuple | list | set | frozenset):
        for each in value:
            yield from _walk_value(each, kind, key)


@cache
def _unfixed_fields(kind: type) -> list[str]:
    hints = get_type_hints(kind, include_extras=True)
    return [key for key, hint in hints.items() if "fixed" not in getattr(hint, "__metadata__", ())]


def names_read_by(owners: Iterable[object]) -> set[str]:
    """Return the names that these steps, holdings or formulas read."""
    formulas = (each for owner in owners for each in _formulas_of(owner))
    return {read.definition.name for formula in formulas for read in formula.reads}


def _formulas_of(owner: object) -> list[Formula]:
    return [owner] if isinstance(owner, Formula) else formulas_in(owner)


def encloses(step: Step, place: int, index: int) -> bool:
    """Return whether the step at `place` is a repeat with the step at `index` inside it."""
    return isinstance(step, Repeat) and place < index <= place + step.length


def filled_by(step: Step | None) -> list[Definition]:
    """Return the moves, values and columns that a step gives values to."""
    match step:
        case Ask():
            return [leaf.definition for field in step.fields for leaf in field.leaves]
        case Draw():
            return [step.source, step.target]
        case Repeat() if step.each:
            return [step.each.item]
        case WorkOut() | Change():
            return [each.definition for each in step.assignments]
        case Deal():
            return [deck.definition for deck in step.decks]
    return []
