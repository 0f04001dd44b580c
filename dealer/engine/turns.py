"""Bidding in turn."""

from collections.abc import Sequence
from dataclasses import dataclass

from dealer.errors import Refusal
from dealer.intake.names import Seat


def clockwise(seats: Sequence[Seat], first: Seat, *, skip: int = 0) -> list[Seat]:
    """The seats round the table from `first`.

    With `skip=1` they start on its left, and it comes last.
    """
    start = (seats.index(first) + skip) % len(seats)
    return [*seats[start:], *seats[:start]]


@dataclass(frozen=True)
class Turns:
    """Once round the table: `Turns(seats)`.

    Each turn gives a new value. Settle `bids` with `sealed_auction`.
    """

    waiting: Sequence[Seat]
    taken: tuple[tuple[Seat, int | None], ...] = ()

    @property
    def done(self) -> bool:
        return not self.waiting

    @property
    def current(self) -> Seat:
        return self.waiting[0]

    @property
    def bids(self) -> dict[Seat, int]:
        """The bids so far, in order, without the passes."""
        return {seat: bid for seat, bid in self.taken if bid is not None}

    def check(self, seat: Seat) -> None:
        if seat != self.waiting[0]:
            raise Refusal(f"It is {self.current}'s turn, not {seat}'s. Wait for your turn.")

    def after(self, seat: Seat, bid: int | None) -> "Turns":
        """Take the seat's turn with a bid, or None for a pass. Refuses anyone out of turn."""
        self.check(seat)
        return Turns(self.waiting[1:], (*self.taken, (seat, bid)))

    def without(self, seat: Seat) -> "Turns":
        """As if the seat had never been at the table."""
        taken = tuple(turn for turn in self.taken if turn[0] != seat)
        return Turns([other for other in self.waiting if other != seat], taken)
