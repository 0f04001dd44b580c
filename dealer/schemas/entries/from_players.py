"""What players send, and what becomes of a message that was not taken."""

import marshal
from typing import Literal

from dealer.schemas.entries.common import Entry, FromPlayer, Json, Payment, Seated, shape


@shape
class Submitted(FromPlayer):
    """A player sent a move."""

    event: Literal["submitted"] = "submitted"
    meaning: str | None = None  # The dealer's plain words for it, which are read in its place.
    move: Json | None = None
    strategy: str | None = None
    settles: int | None = None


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
class Withdrawn(FromPlayer):
    """A player took back their pending move."""

    event: Literal["withdrawn"] = "withdrawn"
    text: str = ""
    settles: int | None = None


@shape
class Proposed(FromPlayer):
    """A player sent terms for a transfer. With no payments, they cancelled theirs."""

    event: Literal["proposed"] = "proposed"
    payments: tuple[Payment, ...] = ()
    fails: str | None = None  # The terms match, but this is why the other side can't pay.
    settles: int | None = None


@shape
class Transferred(FromPlayer):
    """Both sides paid. It has a `text` if a player's message completed it."""

    event: Literal["transferred"] = "transferred"
    text: str = ""
    payments: tuple[Payment, ...]
    reason: str = ""
    settles: int | None = None


@shape
class Contracted(Entry):
    """The dealer confirmed a contract."""

    event: Literal["contracted"] = "contracted"
    code: str = ""
    signers: tuple[str, ...] = ()
    text: str = ""


@shape
class Discharged(Entry):
    """A contract ended."""

    event: Literal["discharged"] = "discharged"
    code: str = ""
    how: str = ""


@shape
class Held(FromPlayer):
    """A message that could not be taken, kept for the dealer to settle."""

    event: Literal["held"] = "held"
    why: str
    suggestion: Json | None = None
    chat: bool = False


@shape
class Asked(Seated):
    """The dealer asked what a held message meant."""

    event: Literal["asked"] = "asked"
    entry: int
    text: str
    why: str
    meaning: str | None = None


@shape
class Dismissed(Entry):
    """These held messages were no moves."""

    event: Literal["dismissed"] = "dismissed"
    held: tuple[int, ...]
