"""What the dealer does to a game in play."""

from typing import Literal

from dealer.ledger.entries.base import Change, Entry, Posted, Private, Public, Seated, Time, shape


@shape
class Removed(Seated):
    """A player quit or was disqualified, and nobody took the seat."""

    event: Public[Literal["removed"]] = "removed"
    reason: Private[str]
    ends_game: Public[bool] = False  # It left one player, who wins.


@shape
class Paused(Entry):
    """The clock stopped."""

    event: Public[Literal["paused"]] = "paused"
    reason: Posted[str] = ""


@shape
class Resumed(Entry):
    """The clock started again, with the time that was left."""

    event: Public[Literal["resumed"]] = "resumed"


@shape
class Resolved(Entry):
    """The dealer closed the round, or moved play on."""

    event: Public[Literal["resolved"]] = "resolved"
    force: Public[bool] = False
    uncounted: Private[tuple[str, ...]] = ()  # The seats whose held messages it went past.


@shape
class Finished(Entry):
    """The dealer ended the game on its standings or with the `winners` named."""

    event: Public[Literal["finished"]] = "finished"
    reason: Posted[str] = ""
    unplayed: Public[bool] = False  # It was still in its lobby, so nobody wins.
    winners: Public[tuple[str, ...]] = ()
    uncounted: Private[tuple[str, ...]] = ()  # The seats whose held messages it went past.


@shape
class Adjusted(Seated):
    """The dealer changed a player's holdings."""

    event: Public[Literal["adjusted"]] = "adjusted"
    change: Private[str]
    changes: Public[tuple[Change, ...]] = ()
    reason: Posted[str]
    public: Public[bool] = False
    stands: Public[int | None] = None

    @property
    def is_posted(self) -> bool:
        return self.public


@shape
class Extended(Entry):
    """The deadline moved."""

    event: Public[Literal["extended"]] = "extended"
    deadline: Public[Time]
    reason: Posted[str] = ""


@shape
class Substituted(Seated):
    """A seat passed to someone new."""

    event: Public[Literal["substituted"]] = "substituted"
    by: Public[str]


@shape
class Aliased(Seated):
    """A player is also known by another name."""

    event: Public[Literal["aliased"]] = "aliased"
    alias: Private[str]

    @property
    def is_private(self) -> bool:
        return True


@shape
class Noted(Entry):
    """A ruling or a piece of evidence: for the dealer, for everyone, or `to` one player."""

    event: Public[Literal["noted"]] = "noted"
    text: Posted[str] = ""
    public: Public[bool] = False
    to: Private[str | None] = None
    seat: Private[str | None] = None

    @property
    def is_private(self) -> bool:
        return not self.public


@shape
class Reworded(Entry):
    """The host's own templates replace those in use."""

    event: Public[Literal["reworded"]] = "reworded"
    wording: Public[dict[str, str]]


@shape
class Revised(Entry):
    """An edited game file holds from now on."""

    event: Public[Literal["revised"]] = "revised"
    file: Public[str]
    reason: Posted[str] = ""
    rules: Public[int | None] = None  # The version of the language. None keeps the game's own.
