"""What only a season takes."""

from typing import Literal

from dealer.schemas.entries.common import Entry, Seated, Sums, shape


@shape
class Joined(Entry):
    """A player came late to a season."""

    event: Literal["joined"] = "joined"
    player: str


@shape
class Eliminated(Seated):
    """A player went out of a season."""

    event: Literal["eliminated"] = "eliminated"
    reason: str = ""


@shape
class Revived(Seated):
    """A player came back into a season."""

    event: Literal["revived"] = "revived"
    reason: str = ""


@shape
class Lent(Entry):
    """A season lent to a match, whose first hash is `opening`."""

    event: Literal["lent"] = "lent"
    match: str
    title: str
    opening: str
    amounts: Sums  # By seat, then by account.
    frozen: tuple[str, ...] = ()  # The accounts that its players can't transfer meanwhile.
    replaces: str | None = None  # The opening of a match that was never written.


@shape
class Settled(Entry):
    """A season took in a match, as it stood at the hash `last`."""

    event: Literal["settled"] = "settled"
    match: str
    title: str
    opening: str
    last: str
    gains: Sums  # By seat, then by account. It includes what an earlier settlement posted.
    winners: tuple[str, ...] = ()
    at_risk: tuple[str, ...] = ()
