"""Formulas whose names are resolved: what each reads, and for which rows it is worked out."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from typing import Literal, NamedTuple

from dealer.gamefiles.formulas.syntax import FormulaText, Span
from dealer.gamefiles.formulas.values import Value

PLAYERS = "players"
LIST = "a list"

# What a value differs by: the players, one table, both or neither.
Axes = frozenset[str]
ONCE: Axes = frozenset()
EACH_PLAYER: Axes = frozenset([PLAYERS])


@lru_cache(maxsize=256)
def table_in(axes: Axes) -> str | None:
    """Return the table among these axes, if there is one."""
    return next(iter(axes - EACH_PLAYER), None)


class Seen(IntEnum):
    """The audience that may know a value. Each lies within the one before it."""

    PUBLIC = 0
    TEAM = 1
    PRIVATE = 2
    SECRET = 3

    def __str__(self) -> str:
        return self.name.lower()


@dataclass(frozen=True)
class Definition:
    """A name that formulas can read: its kind, who may see it, and which rows it has."""

    name: str
    kind: Literal["column", "move", "value", "built-in"]
    seen: Seen
    axes: Axes
    down: str | None = None  # The players or the table, if each cell holds a whole column.
    names: str | None = None  # The players or the table, if each cell names one of them.
    is_number: bool = False
    is_picks: bool = False


@dataclass
class Term:
    """One step in working a formula out.

    `over` works out its part for every row of an axis, as `players.bid` does. `at` works out its
    second part for the row that its first names, as `rival.bid` does. `own` takes this row's
    entry from a ranking.
    """

    kind: Literal["literal", "cell", "row", "random", "call", "over", "at", "own"]
    span: Span
    word: str = ""  # A name, a function or an axis.
    parts: list["Term"] = field(default_factory=list)
    value: Value = None
    axes: Axes = ONCE
    down: str | None = None
    names: str | None = None
    with_out: bool = False  # An `over` that takes in the players who are out, too.

    @property
    def size(self) -> int:
        """The number of terms in it, counting itself."""
        return 1 + sum(part.size for part in self.parts)

    def walk(self) -> Iterator["Term"]:
        """Yield this term and every term inside it."""
        yield self
        for part in self.parts:
            yield from part.walk()


class Read(NamedTuple):
    """One place where a formula reads a name."""

    definition: Definition
    span: Span
    of_others: bool  # It reads the cells of other players than the row's own.

    def is_known_to(self, reader: Seen) -> bool:
        """Return whether this audience may know the cells that are read."""
        seen = self.definition.seen
        if seen is Seen.PUBLIC or reader is Seen.SECRET:
            return True
        return seen <= reader and not self.of_others


def reads_in(term: Term, *, of_others: bool = False) -> Iterator[Read]:
    """Yield each read of a name in a term."""
    if term.kind == "cell":
        yield Read(term.value, term.span, of_others)
    for part in term.parts:
        yield from reads_in(part, of_others=of_others or moves_to_other_players(term, part))


def moves_to_other_players(term: Term, part: Term) -> bool:
    """Return whether the term works this part out for other players than the row's own."""
    moves_row = term.kind in ("over", "at") and term.word == PLAYERS and part is term.parts[-1]
    is_me = term.kind == "at" and (term.parts[0].kind, term.parts[0].word) == ("cell", "me")
    return moves_row and not is_me


@dataclass(frozen=True)
class Formula:
    """A formula that is ready to be worked out."""

    written: FormulaText
    term: Term
    references: tuple[Term, ...]  # The names as they were written, for filling their values in.
    label: str  # Tells its random draws from any other formula's.
    size: int = field(init=False)  # How many terms it has, which is what each cell costs.

    def __post_init__(self) -> None:
        object.__setattr__(self, "size", self.term.size)

    def __deepcopy__(self, memo: object) -> "Formula":
        return self

    @property
    def text(self) -> str:
        """The formula as the host wrote it."""
        return self.written.text

    @property
    def axes(self) -> Axes:
        """The axes by which its value differs."""
        return self.term.axes

    @property
    def reads(self) -> list[Read]:
        """Each read of a name in it."""
        return list(reads_in(self.term))

    @property
    def is_public(self) -> bool:
        """Whether it reads only what everyone knows."""
        return all(read.is_known_to(Seen.PUBLIC) for read in self.reads)

    @property
    def is_random(self) -> bool:
        """Whether it calls RANDOM()."""
        return any(term.kind == "random" for term in self.term.walk())

    def mentions(self, name: str) -> bool:
        """Return whether it reads this row's own cell of that name."""
        return any(read.definition.name == name and not read.of_others for read in self.reads)
