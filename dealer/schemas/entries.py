"""Ledger entries. They hold what came in and what admission made of it, never state."""

import json
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from decimal import Decimal
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, TypeVar, dataclass_transform

from pydantic import AwareDatetime, ConfigDict, Field, TypeAdapter

FORMAT = 2
SEASON = "season"  # The game of a season's ledger.

Time = AwareDatetime
Json = dict[str, Any]
Sums = dict[str, dict[str, Decimal]]
T = TypeVar("T")


@dataclass_transform(kw_only_default=True)
def _shape(kind: type[T]) -> type[T]:
    # Slots and no generated extras: a long ledger holds very many, and start-up builds every kind.
    return dataclass(kw_only=True, slots=True, repr=False, eq=False)(kind)


@_shape
class Seal:
    """How an entry typed in an editor was admitted, fixed by the next that the program wrote."""

    __pydantic_config__: ClassVar = ConfigDict(extra="forbid")
    seq: int
    at: Time
    hash: str
    admitted: Json | None = None  # The whole entry. Format 1 has only the two fields below.
    move: Json | None = None
    result: str | None = None


@_shape
class Change:
    """One part of an adjustment. A difference stays one, so that it outlives a correction."""

    __pydantic_config__: ClassVar = ConfigDict(extra="forbid")
    holding: str
    by: Decimal | None = None
    to: Decimal | None = None


@_shape
class Payment:
    """One side of a transfer, between two seats."""

    __pydantic_config__: ClassVar = ConfigDict(extra="forbid")
    giver: str
    taker: str
    holding: str
    amount: Decimal


def same_payments(these: Iterable[Payment], those: Iterable[Payment]) -> bool:
    return sorted(map(astuple, these)) == sorted(map(astuple, those))


@_shape
class Entry:
    """What every entry has."""

    __pydantic_config__: ClassVar = ConfigDict(extra="forbid")
    seq: int = 0
    at: Time
    logged: Time | None = None  # None for an entry typed in an editor.
    event: str = ""
    round: int | None = None
    pin: str | None = None
    result: str | None = None  # The pin of format 1.
    formerly: tuple[str, ...] = ()  # Its hash in each ledger that it was recovered from.
    salt: str | None = None  # It has private fields, which are hashed under this.
    withheld: str | None = None  # Their digest, in a copy that leaves them out.
    seals: tuple[Seal, ...] = ()
    hash: str = ""

    @property
    def is_format_1(self) -> bool:
        """A ledger begun in format 1 goes on in today's, so each entry shows its own."""
        return self.round is None


@_shape
class Opened(Entry):
    """The game began, with everything that it will ever depend on."""

    event: Literal["opened"] = "opened"
    format: int
    game: str
    rules: int
    source: str | None = None
    file: str | None = None  # A game file, whole.
    players: list[str]
    bots: dict[str, str] | None = None
    aliases: dict[str, str] | None = None
    season: str | None = None  # The hash of its season's opening.
    borrowed: Sums | None = None  # By account, then by seat.
    stand_in: Sums | None = None  # What is played with in its place, where it is withheld.
    settings: Json
    secret: Annotated[str, Field(pattern="^[0-9a-f]{64}$")]

    @property
    def is_season(self) -> bool:
        """A host's own game may have that name too, and then has a `source` or a `file`."""
        return self.game == SEASON and self.source is None and self.file is None


@_shape
class Seated(Entry):
    """An entry about one seat. `player` is who held it then."""

    player: str
    seat: str | None = None


@_shape
class FromPlayer(Seated):
    """A player's message, in their own words. `at` is when they sent it."""

    text: str
    anyway: bool = False
    untimely: bool = False
    source: str | None = None


@_shape
class Submitted(FromPlayer):
    """A player sent a move."""

    event: Literal["submitted"] = "submitted"
    meaning: str | None = None  # The dealer's plain words for it, which are read in its place.
    move: Json | None = None
    strategy: str | None = None
    settles: int | None = None


@_shape
class Withdrawn(FromPlayer):
    """A player took back their pending move."""

    event: Literal["withdrawn"] = "withdrawn"
    text: str = ""
    settles: int | None = None


@_shape
class Proposed(FromPlayer):
    """A player sent terms for a transfer. With no payments, they cancelled theirs."""

    event: Literal["proposed"] = "proposed"
    payments: tuple[Payment, ...] = ()
    fails: str | None = None  # The terms match, but this is why the other side can't pay.
    settles: int | None = None


@_shape
class Transferred(FromPlayer):
    """Both sides paid. It has a `text` if a player's message completed it."""

    event: Literal["transferred"] = "transferred"
    text: str = ""
    payments: tuple[Payment, ...]
    reason: str = ""
    settles: int | None = None


@_shape
class Contracted(Entry):
    """The dealer confirmed a contract."""

    event: Literal["contracted"] = "contracted"
    code: str = ""
    signers: tuple[str, ...] = ()
    text: str = ""


@_shape
class Discharged(Entry):
    """A contract ended."""

    event: Literal["discharged"] = "discharged"
    code: str = ""
    how: str = ""


@_shape
class Held(FromPlayer):
    """A message that could not be taken, kept for the dealer to settle."""

    event: Literal["held"] = "held"
    why: str
    suggestion: Json | None = None
    chat: bool = False


@_shape
class Asked(Seated):
    """The dealer asked what a held message meant."""

    event: Literal["asked"] = "asked"
    entry: int
    text: str
    why: str
    meaning: str | None = None


@_shape
class Dismissed(Entry):
    """These held messages were no moves."""

    event: Literal["dismissed"] = "dismissed"
    held: tuple[int, ...]


@_shape
class Removed(Seated):
    """A player quit or was disqualified, and nobody took the seat."""

    event: Literal["removed"] = "removed"
    reason: str


@_shape
class Paused(Entry):
    """The clock stopped."""

    event: Literal["paused"] = "paused"
    reason: str = ""


@_shape
class Resumed(Entry):
    """The clock started again, with the time that was left."""

    event: Literal["resumed"] = "resumed"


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
class Adjusted(Seated):
    """The dealer changed a player's holdings."""

    event: Literal["adjusted"] = "adjusted"
    change: str
    changes: tuple[Change, ...] = ()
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
class Substituted(Seated):
    """A seat passed to someone new."""

    event: Literal["substituted"] = "substituted"
    by: str


@_shape
class Aliased(Seated):
    """A player is also known by another name."""

    event: Literal["aliased"] = "aliased"
    alias: str


@_shape
class Noted(Entry):
    """A ruling or a piece of evidence: for the dealer, for everyone, or `to` one player."""

    event: Literal["noted"] = "noted"
    text: str = ""
    public: bool = False
    to: str | None = None
    seat: str | None = None


@_shape
class Reworded(Entry):
    """The host's own templates replace those in use."""

    event: Literal["reworded"] = "reworded"
    wording: dict[str, str]


@_shape
class Revised(Entry):
    """An edited game file holds from now on."""

    event: Literal["revised"] = "revised"
    file: str
    reason: str = ""


@_shape
class Joined(Entry):
    """A player came late to a season."""

    event: Literal["joined"] = "joined"
    player: str


@_shape
class Eliminated(Seated):
    """A player went out of a season."""

    event: Literal["eliminated"] = "eliminated"
    reason: str = ""


@_shape
class Revived(Seated):
    """A player came back into a season."""

    event: Literal["revived"] = "revived"
    reason: str = ""


@_shape
class Lent(Entry):
    """A season lent to a match, whose first hash is `opening`."""

    event: Literal["lent"] = "lent"
    match: str
    title: str
    opening: str
    amounts: Sums  # By seat, then by account.
    frozen: tuple[str, ...] = ()  # The accounts that its players can't transfer meanwhile.
    replaces: str | None = None  # The opening of a match that was never written.


@_shape
class Settled(Entry):
    """A season took in a match, as it stood at the hash `last`."""

    event: Literal["settled"] = "settled"
    match: str
    title: str
    opening: str
    last: str
    gains: Sums  # By seat, then by account. It includes what an earlier settlement posted.
    winners: tuple[str, ...] = ()
    at_risk: tuple[str, ...] = ()


@_shape
class Sent(Entry):
    """One paste of the message that `entry` gave for `to` (everyone, if absent) went out."""

    event: Literal["sent"] = "sent"
    entry: int
    to: str | None = None
    seat: str | None = None
    part: int = 1
    parts: int = 1
    message: str | None = None
    digest: str | None = None


@_shape
class Lost(Entry):
    """The place of an entry that recovery could not read, or could not play without another."""

    event: Literal["lost"] = "lost"
    player: str | None = None
    text: str = ""
    waiting: Json | None = None  # The entry itself, if it is whole.


@_shape
class Merged(Entry):
    """What a co-host's copy held that is not played here, kept so that its codes are found."""

    event: Literal["merged"] = "merged"
    copy: str
    same: dict[str, int] | None = None  # Hashes in the copy, and the entry here that each means.
    was: str | None = None  # The kind of the one entry that this stands for, if it does.
    player: str | None = None
    text: str = ""
    source: str | None = None


@_shape
class Revision(Entry):
    """An entry after which earlier ones count differently. Its pin covers the whole game so far."""

    reason: str
    also_void: tuple[int, ...] = ()
    tells: tuple[str, ...] = ()  # The seats that get a PM, so that counting those needs no replay.


@_shape
class Accepted(Revision):
    """The dealer accepted today's results, where they differ from those that were pinned."""

    event: Literal["accepted"] = "accepted"


@_shape
class Correction(Revision):
    """What an amendment and a voiding share."""

    entry: int


@_shape
class Amended(Correction):
    """An earlier move should have been logged with this text, and perhaps this sender or time."""

    event: Literal["amended"] = "amended"
    text: str
    meaning: str | None = None
    move: Json | None = None
    player: str | None = None
    seat: str | None = None
    sent: Time | None = None
    anyway: bool = False
    untimely: bool = False
    also_restore: tuple[int, ...] = ()
    source: str | None = None


@_shape
class Inserted(Correction):
    """A move was overlooked. It is played just before `entry`."""

    event: Literal["inserted"] = "inserted"
    player: str
    seat: str | None = None
    text: str
    meaning: str | None = None
    move: Json | None = None
    sent: Time
    anyway: bool = False
    untimely: bool = False
    settles: int | None = None


@_shape
class Voided(Correction):
    """An earlier entry should not have been logged."""

    event: Literal["voided"] = "voided"
    undo: bool = False


_KINDS = (
    *(Opened, Submitted, Resolved, Finished, Adjusted, Extended, Substituted),
    *(Aliased, Noted, Reworded, Sent, Amended, Voided, Accepted, Lost, Merged),
    *(Withdrawn, Held, Asked, Dismissed, Removed, Paused, Resumed, Inserted, Revised),
    *(Proposed, Transferred, Contracted, Discharged),
    *(Joined, Eliminated, Revived, Lent, Settled),
)
EVENTS: dict[str, type[Entry]] = {kind.__name__.lower(): kind for kind in _KINDS}
TIMES = ("at", "logged", "deadline", "sent")

# What can't be logged once the game is over.
PLAY = (
    *(Submitted, Resolved, Finished, Adjusted, Extended),
    *(Withdrawn, Removed, Paused, Resumed, Revised, Proposed, Transferred),
    *(Joined, Eliminated, Revived, Lent),
)

# What only a season takes.
BOOKINGS = (Joined, Eliminated, Revived, Lent, Settled)

# What a copy for the players leaves out of an entry that has a `salt`.
PRIVATE_FIELDS = {
    "opened": ("borrowed",),
    "noted": ("text",),
    "contracted": ("code", "signers", "text"),
    "discharged": ("code", "how"),
    "sent": ("to", "seat", "part", "parts", "message", "digest"),
}

# What is kept for the record, and never played.
ONLY_RECORDED = (Sent, Lost, Held, Dismissed, Merged)

# The fields that the program fills in, whatever a new entry says.
WORKED_OUT = frozenset(
    {"seq", "logged", "round", "pin", "result", "formerly", "seals", "hash", "seat", "move"}
    | {"untimely", "changes", "tells", "also_restore", "source", "message", "digest"}
    | {"salt", "withheld"}
)


def is_private(entry: Entry) -> bool:
    """Whether it stays secret even once the game is over."""
    if isinstance(entry, Noted):
        return not entry.public and entry.to is None
    return isinstance(entry, Contracted | Discharged)


def in_key_order(data: T) -> T:
    """With keys sorted at every level. Key order is layout, so a game always gets the same one."""
    ordered: T = json.loads(json.dumps(data, sort_keys=True))
    return ordered


@cache
def validator(event: str) -> TypeAdapter[Entry]:
    """Built on first use, since most ledgers hold few kinds of entry."""
    return TypeAdapter(EVENTS[event])


def entry_from(content: Json) -> Entry:
    """The entry that is stored within another."""
    return validator(content["event"]).validate_python(content)
