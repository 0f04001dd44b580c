"""Facts and moves, and the notices that say who is told a fact, and by which rule."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass, fields, is_dataclass, replace
from datetime import datetime, timedelta
from decimal import Decimal
from enum import Enum
from threading import RLock
from typing import Any, ClassVar, Literal, NamedTuple, Self, dataclass_transform

from pydantic import ConfigDict

from dealer.parsing.names import Seat
from dealer.parsing.times import stamp

_BUILT: set[type] = set()
_BUILDING = RLock()


@dataclass_transform()
class Record:
    """The base of moves and facts. Each subclass becomes a dataclass without the decorator."""

    _is_built_on_first_use: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if not cls._is_built_on_first_use:
            cls.field_names()

    @classmethod
    def field_names(cls) -> list[str]:
        """Return the names of the fields, first making the class a dataclass if need be."""
        with _BUILDING:
            for kind in reversed(cls.__mro__):
                if issubclass(kind, Record) and kind is not Record and kind not in _BUILT:
                    _build(kind)
        return [field.name for field in fields(cls)]  # type: ignore[arg-type]

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.__dict__ == self.__dict__

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{k}={v!r}' for k, v in vars(self).items())})"


def _build(kind: type[Record]) -> None:
    if "__dataclass_fields__" not in vars(kind):
        kind.__doc__ = kind.__doc__ or kind.__name__  # Or dataclass would work one out, slowly.
        dataclass(eq=False, repr=False)(kind)
    _BUILT.add(kind)


class Move(Record):
    """What a player's text was read as. `str(move)` is how a player would type it."""

    __pydantic_config__: ClassVar = ConfigDict(extra="forbid")

    def __str__(self) -> str:
        return " ".join(map(str, vars(self).values()))

    def json_fields(self) -> Mapping[str, Any]:
        """Return the fields that JSON replies show for this move."""
        return vars(self)


class Fact(Record):
    """Something that happened. `says` is its wording: a template that can reach only the fields."""

    says: ClassVar[str] = ""
    blames: ClassVar[bool] = False  # It names seats that missed a round, so names who held them.
    is_a_caption: ClassVar[bool] = False  # It only heads the standing that follows it.
    is_urgent: ClassVar[bool] = False  # Its reader has to act on it, so it heads a joined PM.
    subject_line: ClassVar[str] = ""  # What a PM with it is about. It may show in a notification.
    _is_built_on_first_use = True  # A game defines dozens of facts, and a command needs few.

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        if cls not in _BUILT:
            cls.field_names()
        return super().__new__(cls)

    @property
    def is_quiet(self) -> bool:
        """Whether it shows only in a status, with no message written for it."""
        return False

    def for_one_who_wrote(self) -> "Fact":
        """Return it for a player whose message did not count, who must not be called silent."""
        return self


class Receipt(Fact):
    """A fact that acknowledges a move. It is not a result, so it is not pinned."""


class Standing(Fact):
    """A fact that holds until the next of its class for the same reader. A status shows it."""

    outdates: ClassVar[tuple[type, ...]] = ()  # Earlier standings that are not retold after it.

    def as_status(self) -> dict[str, Any]:
        """Return the fields that it adds to a status."""
        return self.__dict__


class Prompt(Standing):
    """A fact that says what to do next. Any Prompt replaces the last, and the ending drops it."""

    ends_other_prompts: ClassVar[bool] = False  # Those that were told to anyone else, too.

    @property
    def talk_time(self) -> timedelta | None:
        """How long the players may talk, if it announces a break in which nobody has a move."""
        return None


class Briefing(Fact):
    """A fact that the dealer is shown as soon as it is `record`ed, not only in an explanation."""


class Folded(Fact):
    """The dealer's workings, which only an explanation words, and differently for each reader."""

    def unfolded(self, reader: "Audience", about: Seat | None = None) -> list[Fact]:
        """Return the facts that explain this to a reader, perhaps only those `about` one seat."""
        return []


class RevealRow(Fact):
    """A row of the table that tells a round once the game is over. See `Game.add_to_reveal`."""

    says = "{title}: {cells}"
    round: int
    title: str
    cells: Mapping[str, Any]

    @property
    def is_quiet(self) -> bool:
        return True


class HostsWords(str):
    """Text that the host wrote, whose links and emphasis work. Any other text is shown as it is."""


class Phrase(Record):
    """Text that is kept in pieces, so that a substitute's name can still replace a seat's."""

    pieces: tuple["str | Picture", ...]

    def __str__(self) -> str:
        return "".join(map(str, self.pieces))


class Spot(NamedTuple):
    """One place in a `Picture`. A cell has a row and a column from 1, and a map's place `links`."""

    name: str
    mark: Phrase  # What is there, if anything.
    row: int = 0
    column: int = 0
    links: tuple[str, ...] = ()


TRUE_MARK = "#"  # What a picture has in a cell that is TRUE.


class Picture(Record):
    """A board as one reader may see it. Each row of hexes starts half a cell further right."""

    shape: Literal["grid", "hex", "map"]
    spots: tuple[Spot, ...]

    def __str__(self) -> str:
        return ", ".join(f"{spot.name}: {spot.mark}" for spot in self.spots if spot.mark.pieces)


class Money(int):
    """A whole number that reads as `100m` or `12,500`."""

    def __str__(self) -> str:
        if abs(self) >= 10**6 and self % 10**4 == 0:
            return f"{(Decimal(self) / 10**6).normalize():,f}m"
        return f"{int(self):,}" if abs(self) >= 10**4 else f"{int(self)}"


def grouped(number: int | Decimal) -> str:
    """Return a number with thousands separators from five digits, so that a year has none."""
    is_large = type(number) in (int, Decimal) and not -(10**4) < number < 10**4
    return f"{number:,}" if is_large else str(number)


class Arrow(NamedTuple):
    """A row that the report draws as an arrow from one player to another."""

    source: Seat
    target: Seat
    label: str


class Group(Enum):
    """An audience that is not one seat."""

    EVERYONE = "everyone"
    DEALER = "dealer"


EVERYONE = Group.EVERYONE
DEALER = Group.DEALER
Audience = Seat | Group


class Notice(NamedTuple):
    """A fact, with who is told it and the name of the rule that it follows from."""

    audience: Audience
    fact: Fact
    rule: str

    def reaches(self, reader: Audience) -> bool:
        """Return whether a reader may see it. The dealer sees everything."""
        return reader is DEALER or self.audience is EVERYONE or self.audience == reader


def plain(value: Any) -> Any:
    """Return a fact, move or status as JSON data."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Decimal):
        return float(value)
    if isinstance(value, datetime):
        return stamp(value)
    if isinstance(value, Move):
        return plain(value.json_fields())
    if (parts := fields_of(value)) is not None:
        return {str(key): plain(item) for key, item in parts.items()}
    if isinstance(value, set | frozenset):
        return [plain(item) for item in sorted(value)]
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def fields_of(value: Any) -> Mapping[Any, Any] | None:
    """Return the named parts of a record, row or mapping, or None for anything else."""
    if isinstance(value, Mapping):
        return value
    if isinstance(value, tuple):
        return value._asdict() if hasattr(value, "_asdict") else None
    is_model = hasattr(value, "__dataclass_fields__") or hasattr(value, "model_fields_set")
    return vars(value) if is_model else None


class Blamed(Seat):
    """A seat that is always shown with one holder's name, whoever takes it over later."""

    holder: str

    @classmethod
    def on(cls, seat: Seat, holder: str) -> "Blamed":
        """Return the seat with this holder's name fixed to it."""
        blamed = cls(seat)
        blamed.holder = holder
        return blamed


def renamed(value: Any, holders: Mapping[Seat, str]) -> Any:
    """Return a copy of a value, in which each seat that changed hands has its holder's name."""
    if not holders:
        return value

    def holder(seat: Seat) -> Seat:
        return Seat(seat.holder if isinstance(seat, Blamed) else holders.get(seat, seat))

    return with_seats(value, holder)


def as_held_by(holders: Mapping[Seat, str], told: tuple[Fact, ...]) -> tuple[Fact, ...]:
    """Return facts that are shown with these holders' names, in whichever message they are."""

    def fixed(seat: Seat) -> Seat:
        return seat if isinstance(seat, Blamed) else Blamed.on(seat, holders.get(seat, seat))

    named: tuple[Fact, ...] = with_seats(told, fixed)
    return named


def with_seats(value: Any, swap: Callable[[Seat], Seat]) -> Any:
    """Return a copy of a value, with `swap` applied to every seat in it."""
    if isinstance(value, Seat):
        return swap(value)
    if isinstance(value, Record):
        swapped = copy(value)
        vars(swapped).update(with_seats(vars(value), swap))
        return swapped
    if is_dataclass(value) and not isinstance(value, type):
        own = (field.name for field in fields(value) if field.init)
        return replace(value, **{name: with_seats(getattr(value, name), swap) for name in own})
    if isinstance(value, dict):
        return {with_seats(key, swap): with_seats(item, swap) for key, item in value.items()}
    if isinstance(value, list | tuple | set):
        items = [with_seats(item, swap) for item in value]
        return value._make(items) if hasattr(value, "_make") else type(value)(items)
    return value


def stored_name(audience: Audience) -> str:
    """Return how an entry lists an audience: by its seat, or as "" for the public."""
    return "" if audience is EVERYONE else str(audience)


def audience_named(name: str) -> Audience:
    """Return the audience that has this `stored_name`."""
    return Seat(name) if name else EVERYONE
