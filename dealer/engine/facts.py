"""What the rules say happened, to whom, and by which rule."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from datetime import datetime
from decimal import Decimal
from enum import Enum
from typing import Any, ClassVar, NamedTuple, dataclass_transform

from pydantic import ConfigDict

from dealer.intake.names import Seat
from dealer.intake.times import stamp


@dataclass_transform()
class Record:
    """Subclasses are dataclasses without the decorator."""

    def __init_subclass__(cls) -> None:
        def first_call(self: Record, *args: Any, **kwargs: Any) -> None:
            cls.field_names()
            cls.__init__(self, *args, **kwargs)

        # Put off until first use: a game defines dozens of these, and a command needs few.
        setattr(cls, "__init__", first_call)  # noqa: B010

    @classmethod
    def field_names(cls) -> list[str]:
        for kind in reversed(cls.__mro__):
            if (
                issubclass(kind, Record)
                and kind is not Record
                and "__dataclass_fields__" not in vars(kind)
            ):
                del kind.__init__
                kind.__doc__ = kind.__doc__ or kind.__name__
                dataclass(eq=False, repr=False)(kind)
        return [field.name for field in fields(cls)]  # type: ignore[arg-type]

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{k}={v!r}' for k, v in vars(self).items())})"


class Move(Record):
    """What a player's text was read as. `str(move)` is how a player would type it."""

    __pydantic_config__: ClassVar = ConfigDict(extra="forbid")

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.field_names()  # At once, since pydantic reads a move's fields before any is made.

    def __str__(self) -> str:
        return " ".join(map(str, vars(self).values()))


class Fact(Record):
    """Something that happened. `says` is its wording: a template that can reach only the fields."""

    says: ClassVar[str] = ""


class Receipt(Fact):
    """Acknowledges a move. It is not a result, so it is not pinned."""


class Standing(Fact):
    """Holds until the next fact of its class for the same reader. `status --as` shows the latest."""


class Prompt(Standing):
    """What to do next. Any Prompt replaces the one before it, and the end of the game drops it."""


class Arrow(NamedTuple):
    """A row that the report draws as an arrow from one player to another."""

    source: Seat
    target: Seat
    label: str


class Group(Enum):
    EVERYONE = "everyone"
    DEALER = "dealer"


EVERYONE, DEALER = Group.EVERYONE, Group.DEALER
Audience = Seat | Group


class Notice(NamedTuple):
    audience: Audience
    fact: Fact
    rule: str

    def reaches(self, reader: Audience) -> bool:
        return reader is DEALER or self.audience is EVERYONE or self.audience == reader


def plain(value: Any) -> Any:
    """A fact, move or status as JSON data."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Decimal):
        return float(value)
    if isinstance(value, datetime):
        return stamp(value)
    if (parts := fields_of(value)) is not None:
        return {str(key): plain(item) for key, item in parts.items()}
    if isinstance(value, set | frozenset):
        return [plain(item) for item in sorted(value)]
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def fields_of(value: Any) -> Mapping[Any, Any] | None:
    """The named parts of a record, row or mapping."""
    if isinstance(value, Mapping):
        return value
    if isinstance(value, tuple):
        return value._asdict() if hasattr(value, "_asdict") else None
    is_model = hasattr(value, "__dataclass_fields__") or hasattr(value, "model_fields_set")
    return vars(value) if is_model else None


def renamed(value: Any, holders: Mapping[Seat, str]) -> Any:
    """A copy in which each seat that changed hands has its holder's name."""
    if not holders:
        return value
    if isinstance(value, Seat):
        return Seat(holders.get(value, value))
    if isinstance(value, Record):
        return type(value)(**renamed(vars(value), holders))
    if isinstance(value, dict):
        return {renamed(key, holders): renamed(item, holders) for key, item in value.items()}
    if isinstance(value, list | tuple | set):
        items = [renamed(item, holders) for item in value]
        return value._make(items) if hasattr(value, "_make") else type(value)(items)
    return value
