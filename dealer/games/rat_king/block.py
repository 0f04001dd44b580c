"""The lot on the block, or the one to come: whose turn it is, and what items have decided."""

from collections.abc import Set
from copy import copy
from typing import NamedTuple, Self

from dealer.games.rat_king.items import Do
from dealer.games.rat_king.state import Held
from dealer.kit import Seat, Turns, clockwise


class Claim(NamedTuple):
    """An item's say on who opens a lot, or on its fate. Of several, the last holds."""

    do: Do
    seat: Seat
    source: Held

    @property
    def ends_bidding(self) -> bool:
        return self.do in ("take_lot", "destroy_lot")

    def agrees_with(self, other: "Claim") -> bool:
        return self.do == other.do and (self.do == "destroy_lot" or self.seat == other.seat)


class Block:
    def __init__(self, order: list[Seat], out: Set[Seat]) -> None:
        self._order = order
        self._out = out
        self._last_winner = order[0]  # Until a lot is won, the first in turn order.
        self._past_openers: list[Claim] = []  # They open again for as long as nothing is won.
        self.is_open = False
        self.opened_by = order[0]
        self.turns = Turns([])
        self.fates: list[Claim] = []
        self.openers: list[Claim] = []
        self.later_openers: list[Claim] = []  # For the lot after the open one.

    @property
    def fate(self) -> Claim | None:
        return self.fates[-1] if self.fates else None

    @property
    def rightful_opener(self) -> Seat:
        claims = self.openers or self._past_openers
        return claims[-1].seat if claims else self._last_winner

    @property
    def is_seized(self) -> bool:
        return bool(self.fates) and self.fates[-1].ends_bidding

    @property
    def is_under_way(self) -> bool:
        return bool(self.turns.taken)

    @property
    def is_finished(self) -> bool:
        return self.turns.done or self.is_seized

    @property
    def passers(self) -> list[Seat]:
        return [seat for seat, bid in self.turns.taken if bid is None]

    def as_known_to(self, seat: Seat) -> Self:
        """The block with only the claims on its fate that the seat knows of. Only for reading."""
        known = copy(self)
        known.fates = [claim for claim in self.fates if claim.source.works_in_sight_of(seat)]
        return known

    def open(self) -> None:
        self.is_open = True
        self.opened_by = self.rightful_opener
        self._past_openers += self.openers[-1:]
        in_turn = clockwise(self._order, self.opened_by)
        self.turns = Turns([seat for seat in in_turn if seat not in self._out])

    def clear(self, winner: Seat | None) -> None:
        self.is_open = False
        if winner:
            self._last_winner = winner
            self._past_openers = []
        self.turns = Turns([])
        self.fates = []
        self.openers = self.later_openers
        self.later_openers = []

    def withdraw_claims_of(self, held: Held) -> None:
        for claims in (self.fates, self.openers, self.later_openers, self._past_openers):
            claims[:] = [claim for claim in claims if claim.source is not held]

    def drop(self, removed: Seat) -> None:
        """A claim that they open is kept, and passes to the next in turn order."""
        self.turns = self.turns.without(removed)
        self.fates = [claim for claim in self.fates if claim.seat != removed]
        for claims in (self.fates, self.openers, self.later_openers, self._past_openers):
            claims[:] = [claim for claim in claims if claim.source.owner != removed]
