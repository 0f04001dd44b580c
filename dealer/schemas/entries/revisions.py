"""Entries after which earlier ones count differently."""

from typing import Literal

from dealer.schemas.entries.common import Entry, Json, Time, shape


@shape
class Revision(Entry):
    """An entry after which earlier ones count differently. Its pin covers the whole game so far."""

    reason: str
    also_void: tuple[int, ...] = ()
    tells: tuple[str, ...] = ()  # The seats that get a PM, so that counting those needs no replay.


@shape
class Accepted(Revision):
    """The dealer accepted today's results, where they differ from those that were pinned."""

    event: Literal["accepted"] = "accepted"


@shape
class Correction(Revision):
    """What an amendment and a voiding share."""

    entry: int


@shape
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


@shape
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


@shape
class Voided(Correction):
    """An earlier entry should not have been logged."""

    event: Literal["voided"] = "voided"
    undo: bool = False
