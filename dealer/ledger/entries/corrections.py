"""Entries after which earlier ones count differently."""

from typing import Literal

from dealer.ledger.entries.base import Entry, Json, Private, Public, Time, shape


@shape
class Revision(Entry):
    """An entry after which earlier ones count differently. Its pin covers the whole game so far.

    It stores who gets a message from it, so that counting unsent messages needs no replay.
    Before format 3 that was everyone in public, and the seats in `tells`.
    """

    reason: Private[str]
    also_void: Public[tuple[int, ...]] = ()
    tells: Private[tuple[str, ...]] = ()  # Who hears of an entry that is voided or inserted.
    retracts: Private[
        tuple[int, ...]
    ] = ()  # The voided entries whose posts were not recorded as sent.
    corrects: Private[tuple[str, ...] | None] = (
        None  # Who was sent what is now wrong; "" is the public.
    )


@shape
class Accepted(Revision):
    """The dealer accepted today's results, where they differ from those that were pinned."""

    event: Public[Literal["accepted"]] = "accepted"


@shape
class Correction(Revision):
    """A revision that is about one earlier `entry`."""

    entry: Public[int]


@shape
class Amended(Correction):
    """An earlier move should have been logged with this text, and perhaps this sender or time."""

    event: Public[Literal["amended"]] = "amended"
    text: Private[str]
    meaning: Private[str | None] = None
    move: Public[Json | None] = None
    player: Public[str | None] = None
    seat: Public[str | None] = None
    sent: Public[Time | None] = None
    anyway: Public[bool] = False
    untimely: Public[bool] = False
    also_restore: Public[tuple[int, ...]] = ()
    source: Private[str | None] = None


@shape
class Inserted(Correction):
    """A move was overlooked. It is played just before `entry`."""

    event: Public[Literal["inserted"]] = "inserted"
    player: Public[str]
    seat: Public[str | None] = None
    text: Private[str]
    meaning: Private[str | None] = None
    move: Public[Json | None] = None
    sent: Public[Time]
    anyway: Public[bool] = False
    untimely: Public[bool] = False
    settles: Private[int | None] = None


@shape
class Voided(Correction):
    """An earlier entry should not have been logged."""

    event: Public[Literal["voided"]] = "voided"
    undo: Public[bool] = False


@shape
class Dated(Correction):
    """A message that was logged with no time has since come with its true one."""

    event: Public[Literal["dated"]] = "dated"
    sent: Public[Time]
    counts: Public[bool] = False  # It is played from that time. A turn keeps the time it had.
    source: Private[str | None] = None
    account: Private[str | None] = None
