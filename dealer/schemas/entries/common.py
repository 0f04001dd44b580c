"""What entries are made of, and the one that opens a ledger."""

from collections.abc import Iterable
from dataclasses import MISSING, astuple, dataclass, fields
from decimal import Decimal
from typing import Annotated, Any, ClassVar, Literal, TypeVar, dataclass_transform

from pydantic import AwareDatetime, ConfigDict, Field

FORMAT = 2
SEASON = "season"  # The game of a season's ledger.

Time = AwareDatetime
Json = dict[str, Any]
Sums = dict[str, dict[str, Decimal]]
T = TypeVar("T")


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


@shape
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


@shape
class Seated(Entry):
    """An entry about one seat. `player` is who held it then."""

    player: str
    seat: str | None = None


@shape
class FromPlayer(Seated):
    """A player's message, in their own words. `at` is when they sent it."""

    text: str
    anyway: bool = False
    untimely: bool = False
    source: str | None = None
