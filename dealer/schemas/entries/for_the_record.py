"""What is kept about sending, recovery and merging, and is never played."""

from typing import Literal

from dealer.schemas.entries.common import Entry, Json, shape


@shape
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


@shape
class Lost(Entry):
    """The place of an entry that recovery could not read, or could not play without another."""

    event: Literal["lost"] = "lost"
    player: str | None = None
    text: str = ""
    waiting: Json | None = None  # The entry itself, if it is whole.


@shape
class Merged(Entry):
    """What a co-host's copy held that is not played here, kept so that its codes are found."""

    event: Literal["merged"] = "merged"
    copy: str
    same: dict[str, int] | None = None  # Hashes in the copy, and the entry here that each means.
    was: str | None = None  # The kind of the one entry that this stands for, if it does.
    player: str | None = None
    text: str = ""
    source: str | None = None
