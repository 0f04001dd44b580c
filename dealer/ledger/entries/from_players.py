"""What players send, and what becomes of a message that was not taken."""

import marshal
from typing import Literal

from dealer.ledger.entries.base import (
    Entry,
    FromPlayer,
    Json,
    Payment,
    Private,
    Public,
    Seated,
    Taken,
    shape,
)


@shape
class Submitted(Taken):
    """A player sent a move."""

    event: Public[Literal["submitted"]] = "submitted"
    meaning: Private[str | None] = (
        None  # The dealer's plain words for it, which are read in its place.
    )
    move: Public[Json | None] = None
    strategy: Private[str | None] = None


def pack_move(entry: Submitted) -> None:
    """Keep its move as bytes, in a tenth of the memory. Each reading then gives a new copy."""
    _set_move(entry, marshal.dumps(_get_move(entry)))


def _unpacked_move(entry: Submitted) -> Json | None:
    move: Json | bytes | None = _get_move(entry)
    return marshal.loads(move) if isinstance(move, bytes) else move


_get_move = vars(Submitted)["move"].__get__
_set_move = vars(Submitted)["move"].__set__
Submitted.move = property(_unpacked_move, _set_move)  # type: ignore[assignment]


@shape
class Withdrawn(Taken):
    """A player took back their pending move."""

    event: Public[Literal["withdrawn"]] = "withdrawn"
    text: Private[str] = ""


@shape
class Proposed(Taken):
    """A player sent terms for a transfer. With no payments, they cancelled theirs."""

    event: Public[Literal["proposed"]] = "proposed"
    payments: Private[tuple[Payment, ...]] = ()
    fails: Private[str | None] = None  # The terms match, but this is why the other side can't pay.

    @property
    def is_private(self) -> bool:
        return True


@shape
class Transferred(Taken):
    """Both sides paid. It has a `text` if a player's message completed it."""

    event: Public[Literal["transferred"]] = "transferred"
    text: Private[str] = ""
    payments: Public[tuple[Payment, ...]]
    reason: Private[str] = ""


@shape
class Contracted(Entry):
    """The dealer confirmed a contract."""

    event: Public[Literal["contracted"]] = "contracted"
    code: Private[str] = ""
    signers: Private[tuple[str, ...]] = ()
    text: Private[str] = ""

    @property
    def is_private(self) -> bool:
        return True


@shape
class Discharged(Entry):
    """A contract ended."""

    event: Public[Literal["discharged"]] = "discharged"
    code: Private[str] = ""
    how: Private[str] = ""

    @property
    def is_private(self) -> bool:
        return True


@shape
class Held(FromPlayer):
    """A message that could not be taken, kept for the dealer to settle."""

    event: Public[Literal["held"]] = "held"
    why: Private[str]
    suggestion: Private[Json | None] = None
    chat: Private[bool] = False
    transfer: Private[Literal["surely", "perhaps"] | None] = None  # Whether it is about a transfer.

    @property
    def is_private(self) -> bool:
        return True


@shape
class Asked(Seated):
    """The dealer asked what a held message meant."""

    event: Public[Literal["asked"]] = "asked"
    entry: Private[int]
    text: Private[str]
    why: Private[str]
    meaning: Private[str | None] = None

    @property
    def is_private(self) -> bool:
        return True


@shape
class Dismissed(Entry):
    """These held messages were no moves."""

    event: Public[Literal["dismissed"]] = "dismissed"
    held: Private[tuple[int, ...]]

    @property
    def is_private(self) -> bool:
        return True
