"""What is kept about sending, recovery and merging, and is never played."""

from typing import Literal

from dealer.ledger.entries.base import Entry, Json, Private, Public, shape


@shape
class Sent(Entry):
    """One paste of the message that `entry` gave for `to` (everyone, if absent) went out."""

    event: Public[Literal["sent"]] = "sent"
    entry: Private[int]
    to: Private[str | None] = None
    seat: Private[str | None] = None
    part: Private[int] = 1
    parts: Private[int] = 1
    message: Private[str | None] = None
    digest: Private[str | None] = None
    stale: Private[bool] = False  # What went out is not what the entry says now.

    @property
    def is_private(self) -> bool:
        return True


@shape
class Lost(Entry):
    """The place of an entry that recovery could not read, or could not play without another."""

    event: Public[Literal["lost"]] = "lost"
    player: Private[str | None] = None
    text: Private[str] = ""
    waiting: Private[Json | None] = None  # The entry itself, if it is whole.


@shape
class Merged(Entry):
    """What a co-host's copy held that is not played here, kept so that its codes are found."""

    event: Public[Literal["merged"]] = "merged"
    copy: Private[str]
    same: Public[dict[str, int] | None] = (
        None  # Hashes in the copy, and the entry here that each means.
    )
    was: Private[str | None] = None  # The kind of the one entry that this stands for, if it does.
    player: Private[str | None] = None
    text: Private[str] = ""
    source: Private[str | None] = None
