"""The base classes of ledger entries, and the annotations that give each field's privacy.

`dealer.ledger.privacy` applies them. A field that declares nothing is treated as private, and a
test fails for it.
"""

from collections.abc import Iterable
from dataclasses import MISSING, astuple, dataclass, fields
from datetime import timedelta
from decimal import Decimal
from enum import Enum
from typing import Annotated, Any, ClassVar, Literal, TypeVar, dataclass_transform

from pydantic import AwareDatetime, ConfigDict, Field

T = TypeVar("T")
FORMAT = 3
SEASON = "season"  # The game of a season's ledger.

Time = AwareDatetime
Json = dict[str, Any]
Sums = dict[str, dict[str, Decimal]]


class Privacy(Enum):
    PUBLIC = "public"  # Anyone may see it once the match is over.
    POSTED = "posted"  # The dealer's words, which anyone may see only if they were posted.
    PRIVATE = "private"  # It never leaves the host's own ledger.


Public = Annotated[T, Privacy.PUBLIC]
Posted = Annotated[T, Privacy.POSTED]
Private = Annotated[T, Privacy.PRIVATE]


@dataclass_transform(kw_only_default=True)
def shape(kind: type[T]) -> type[T]:
    # Slots and nothing generated: a long ledger holds very many, and start-up builds every kind.
    made = dataclass(kw_only=True, slots=True, init=False, repr=False, eq=False)(kind)
    made.__init__ = _fill_in  # type: ignore[method-assign]
    return made


def _fill_in(self: Any, **given: object) -> None:
    for field in fields(self):
        value = given.pop(field.name, field.default)
        if value is MISSING:
            raise TypeError(f"{type(self).__name__} needs {field.name}.")
        setattr(self, field.name, value)
    if given:
        raise TypeError(f"{type(self).__name__} has no {', '.join(given)}.")


@shape
class Seal:
    """How an entry typed in an editor was admitted, fixed by the next that the program wrote."""

    __pydantic_config__: ClassVar = ConfigDict(extra="forbid")
    seq: int
    at: Time
    hash: str
    admitted: Json | None = None  # The whole entry. Format 1 has only the two fields below.
    move: Json | None = None
    result: str | None = None


@shape
class Change:
    """One part of an adjustment. A difference stays one, so that it outlives a correction."""

    __pydantic_config__: ClassVar = ConfigDict(extra="forbid")
    holding: str
    by: Decimal | None = None
    to: Decimal | None = None


@shape
class Payment:
    """One side of a transfer, between two seats."""

    __pydantic_config__: ClassVar = ConfigDict(extra="forbid")
    giver: str
    taker: str
    holding: str
    amount: Decimal


def same_payments(these: Iterable[Payment], those: Iterable[Payment]) -> bool:
    return sorted(map(astuple, these)) == sorted(map(astuple, those))


@shape
class Entry:
    """What every entry has."""

    __pydantic_config__: ClassVar = ConfigDict(extra="forbid")
    seq: Public[int] = 0
    at: Public[Time]
    logged: Public[Time | None] = None  # None for an entry typed in an editor.
    event: Public[str] = ""
    round: Public[int | None] = None
    pin: Public[str | None] = None
    result: Public[str | None] = None  # The pin of format 1.
    formerly: Public[tuple[str, ...]] = ()  # Its hash in each ledger that it was carried from.
    origins: Public[tuple[str, ...]] = ()  # The hashes that it had before it was damaged.
    private: Private[tuple[str, ...] | None] = None  # The fields that are hashed under the salt.
    salt: Private[str | None] = None
    withheld: Public[str | None] = None  # In the players' copy, the digest of those fields.
    unproven: Public[bool] = False  # In the players' copy, its hash covers something left out.
    seals: Private[tuple[Seal, ...]] = ()
    hash: Public[str] = ""

    @property
    def is_format_1(self) -> bool:
        """A ledger begun in format 1 goes on in today's, so each entry shows its own."""
        return self.round is None

    @property
    def is_private(self) -> bool:
        """Whether all that it says stays private, even the fields that others may show."""
        return False

    @property
    def is_posted(self) -> bool:
        """Whether its `Posted` fields went into a public post."""
        return True

    @property
    def is_redacted(self) -> bool:
        """Whether it comes from a players' copy, and so lacks its private fields."""
        return self.withheld is not None or self.unproven

    @property
    def identities(self) -> tuple[str, ...]:
        """Every hash by which another ledger may know this entry."""
        return self.hash, *self.formerly, *self.origins


@shape
class Opened(Entry):
    """The game began, with everything that it will ever depend on."""

    event: Public[Literal["opened"]] = "opened"
    format: Public[int]
    game: Public[str]
    rules: Public[int]
    source: Public[str | None] = None
    file: Public[str | None] = None  # A game file, whole.
    players: Public[list[str]]
    bots: Public[dict[str, str] | None] = None
    aliases: Private[dict[str, str] | None] = None
    season: Public[str | None] = None  # The hash of its season's opening.
    season_file: Private[str | None] = None  # Where to look first for that season.
    members: Private[dict[str, str] | None] = None  # Each seat's seat in the season.
    accounts: Private[tuple[str, ...]] = ()  # The names of the season's accounts.
    borrowed: Private[Sums | None] = None  # By account, then by seat.
    units: Public[dict[str, int] | None] = None  # What the season counts each of those in.
    stand_in: Public[Sums | None] = None  # What the players' copy plays with instead.
    played_until: Public[int | None] = None  # The first entry that the copy can't replay.
    settings: Public[Json]
    private_settings: Private[Json | None] = None
    secret: Public[Annotated[str, Field(pattern="^[0-9a-f]{64}$")]]

    @property
    def is_season(self) -> bool:
        """A host's own game may have that name too, and then has a `source` or a `file`."""
        return self.game == SEASON and self.source is None and self.file is None

    @property
    def is_backdated(self) -> bool:
        """Whether the host said when the game began."""
        return self.logged is not None and self.logged - self.at > timedelta(minutes=1)

    @property
    def all_settings(self) -> Json:
        return self.settings | (self.private_settings or {})


@shape
class Seated(Entry):
    """An entry about one seat. `player` is who held it then."""

    player: Public[str]
    seat: Public[str | None] = None


@shape
class FromPlayer(Seated):
    """A player's message, in their own words. `at` is when they sent it."""

    text: Private[str]
    anyway: Public[bool] = False
    untimely: Public[bool] = False
    source: Private[str | None] = None  # The message's id.
    account: Private[str | None] = None  # The sender's Discord id; "" if the inbox had none.
    undated: Private[bool] = False  # Nobody said when it was sent, so `at` is only a stand-in.


@shape
class Taken(FromPlayer):
    """A player's message that is acted on, at once or after it was held."""

    settles: Private[int | None] = None  # The `held` entry that it came from.
    reviewed: Private[Time | None] = None  # When the dealer settled that, if they said.

    def as_sent(self) -> Json:
        """The fields that say how it came in, for an entry of another kind to take over."""
        own = {field.name for field in fields(Taken)} - {field.name for field in fields(Seated)}
        return {name: getattr(self, name) for name in ("at", "player", *own)}
