"""Ledger entries. They hold what came in, never state."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, TypeVar, dataclass_transform

from pydantic import AwareDatetime, ConfigDict, Field, TypeAdapter

FORMAT = 1

Time = AwareDatetime
Json = dict[str, Any]
T = TypeVar("T")


@dataclass_transform(kw_only_default=True)
def _shape(kind: type[T]) -> type[T]:
    # Slots and no generated extras: a long ledger holds very many of these, and start-up builds them all.
    return dataclass(kw_only=True, slots=True, repr=False, eq=False)(kind)


@_shape
class Seal:
    """How an entry typed in an editor was understood, fixed by the next entry that the program wrote."""

    __pydantic_config__: ClassVar = ConfigDict(extra="forbid")
    seq: int
    at: Time
    hash: str
    move: Json | None = None
    result: str | None = None


@_shape
class Entry:
    """What every entry has."""

    __pydantic_config__: ClassVar = ConfigDict(extra="forbid")
    seq: int = 0
    at: Time
    logged: Time | None = None  # None for an entry typed in an editor.
    event: str = ""
    result: str | None = None
    seals: tuple[Seal, ...] = ()
    hash: str = ""


@_shape
class Opened(Entry):
    """The game began, with everything that it will ever depend on."""

    event: Literal["opened"] = "opened"
    format: int
    game: str
    rules: int
    source: str | None = None
    players: list[str]
    bots: dict[str, str] | None = None
    settings: Json
    secret: Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


@_shape
class Submitted(Entry):
    """A player sent a move."""

    event: Literal["submitted"] = "submitted"
    player: str
    text: str
    move: Json | None = None
    anyway: bool = False
    strategy: str | None = None


@_shape
class Resolved(Entry):
    """The dealer closed the round, or moved play on."""

    event: Literal["resolved"] = "resolved"
    force: bool = False


@_shape
class Finished(Entry):
    """The dealer ended the game on its standings."""

    event: Literal["finished"] = "finished"
    reason: str = ""


@_shape
class Adjusted(Entry):
    """The dealer changed a player's holdings."""

    event: Literal["adjusted"] = "adjusted"
    player: str
    change: str
    reason: str
    public: bool = False
    stands: int | None = None


@_shape
class Extended(Entry):
    """The deadline moved."""

    event: Literal["extended"] = "extended"
    deadline: Time
    reason: str = ""


@_shape
class Substituted(Entry):
    """A seat passed to someone new."""

    event: Literal["substituted"] = "substituted"
    player: str
    by: str


@_shape
class Aliased(Entry):
    """A player is also known by another name."""

    event: Literal["aliased"] = "aliased"
    player: str
    alias: str


@_shape
class Noted(Entry):
    """A ruling or a piece of evidence."""

    event: Literal["noted"] = "noted"
    text: str
    public: bool = False


@_shape
class Reworded(Entry):
    """The host's own templates replace those in use."""

    event: Literal["reworded"] = "reworded"
    wording: dict[str, str]


@_shape
class Sent(Entry):
    """One paste of the message that `entry` gave for `to` (everyone, if absent) went out."""

    event: Literal["sent"] = "sent"
    entry: int
    to: str | None = None
    part: int = 1
    parts: int = 1


@_shape
class Correction(Entry):
    """What an amendment and a voiding share."""

    entry: int
    reason: str
    also_void: tuple[int, ...] = ()


@_shape
class Amended(Correction):
    """An earlier move should have been logged with this text, and perhaps this sender or time."""

    event: Literal["amended"] = "amended"
    text: str
    move: Json | None = None
    player: str | None = None
    sent: Time | None = None
    anyway: bool = False


@_shape
class Voided(Correction):
    """An earlier entry should not have been logged."""

    event: Literal["voided"] = "voided"
    undo: bool = False


EVENTS: dict[str, type[Entry]] = {
    kind.__name__.lower(): kind
    for kind in (
        *(Opened, Submitted, Resolved, Finished, Adjusted, Extended, Substituted),
        *(Aliased, Noted, Reworded, Sent, Amended, Voided),
    )
}
TIMES = ("at", "logged", "deadline", "sent")


def in_key_order(data: T) -> T:
    """With keys sorted at every level. Key order is layout, so a game must always be given the same one."""
    ordered: T = json.loads(json.dumps(data, sort_keys=True))
    return ordered


@cache
def validator(event: str) -> TypeAdapter[Entry]:
    """Built on first use, since most ledgers hold few kinds of entry."""
    return TypeAdapter(EVENTS[event])
