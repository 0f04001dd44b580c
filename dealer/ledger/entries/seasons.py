"""What only a season takes."""

from typing import Literal

from dealer.ledger.entries.base import Entry, Posted, Private, Public, Seated, Sums, shape


@shape
class Joined(Entry):
    """A player came late to a season."""

    event: Public[Literal["joined"]] = "joined"
    player: Public[str]


@shape
class Eliminated(Seated):
    """A player went out of a season."""

    event: Public[Literal["eliminated"]] = "eliminated"
    reason: Posted[str] = ""


@shape
class Revived(Seated):
    """A player came back into a season."""

    event: Public[Literal["revived"]] = "revived"
    reason: Posted[str] = ""


@shape
class Lent(Entry):
    """A season lent to a match, whose first hash is `opening`."""

    event: Public[Literal["lent"]] = "lent"
    match: Private[str]
    title: Public[str]
    opening: Public[str]
    amounts: Private[Sums]  # By seat, then by account.
    frozen: Public[tuple[str, ...]] = ()  # The accounts that its players can't transfer meanwhile.
    replaces: Public[str | None] = None  # The opening of a match that was never written.


@shape
class Settled(Entry):
    """A season took in a match, as it stood at the hash `last`."""

    event: Public[Literal["settled"]] = "settled"
    match: Private[str]
    title: Public[str]
    opening: Public[str]
    last: Public[str]
    gains: Private[Sums]  # By seat, then by account. It includes what an earlier settlement posted.
    winners: Public[tuple[str, ...]] = ()
    at_risk: Public[tuple[str, ...]] = ()
    untold: Private[tuple[str, ...]] = ()  # Who was not sent the one before; "" is the public.

    @property
    def outcome(self) -> object:
        """What it settles, apart from when and from which file."""
        return self.gains, self.winners, self.at_risk
