"""What the dealer does to a game in play."""

from typing import Literal

from dealer.schemas.entries.common import Change, Entry, Seated, Time, shape


@shape
class Removed(Seated):
    """A player quit or was disqualified, and nobody took the seat."""

    event: Literal["removed"] = "removed"
    reason: str


@shape
class Paused(Entry):
    """The clock stopped."""

    event: Literal["paused"] = "paused"
    reason: str = ""


@shape
class Resumed(Entry):
    """The clock started again, with the time that was left."""

    event: Literal["resumed"] = "resumed"


@shape
class Resolved(Entry):
    """The dealer closed the round, or moved play on."""

    event: Literal["resolved"] = "resolved"
    force: bool = False


@shape
class Finished(Entry):
    """The dealer ended the game on its standings."""

    event: Literal["finished"] = "finished"
    reason: str = ""
    unplayed: bool = False  # It was still in its lobby, so nobody wins.


@shape
class Adjusted(Seated):
    """The dealer changed a player's holdings."""

    event: Literal["adjusted"] = "adjusted"
    change: str
    changes: tuple[Change, ...] = ()
    reason: str
    public: bool = False
    stands: int | None = None


@shape
class Extended(Entry):
    """The deadline moved."""

    event: Literal["extended"] = "extended"
    deadline: Time
    reason: str = ""


@shape
class Substituted(Seated):
    """A seat passed to someone new."""

    event: Literal["substituted"] = "substituted"
    by: str


@shape
class Aliased(Seated):
    """A player is also known by another name."""

    event: Literal["aliased"] = "aliased"
    alias: str


@shape
class Noted(Entry):
    """A ruling or a piece of evidence: for the dealer, for everyone, or `to` one player."""

    event: Literal["noted"] = "noted"
    text: str = ""
    public: bool = False
    to: str | None = None
    seat: str | None = None


@shape
class Reworded(Entry):
    """The host's own templates replace those in use."""

    event: Literal["reworded"] = "reworded"
    wording: dict[str, str]


@shape
class Revised(Entry):
    """An edited game file holds from now on."""

    event: Literal["revised"] = "revised"
    file: str
    reason: str = ""
    rules: int | None = None  # The version of the language. None keeps the game's own.
