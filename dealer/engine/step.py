"""`Step`, the record of what one entry did when it was played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from dealer.engine.facts import DEALER, EVERYONE, Audience, Fact, Move, Notice, Receipt
from dealer.engine.shared_facts import Superseded
from dealer.ledger.entries import (
    Adjusted,
    Contracted,
    Entry,
    FromPlayer,
    Noted,
    Proposed,
    Transferred,
)
from dealer.parsing.names import Seat


@dataclass(slots=True)
class Step:
    """One entry as it was played: whose it was, its move, the notices that it gave and its pin."""

    entry: Entry
    round: int  # The round and phase in which the entry came.
    phase: str
    notices: list[Notice]
    holders: Mapping[Seat, str]
    seat: Seat | None = None
    move: Move | None = None
    pin: str | None = None
    has_results: bool = False  # The game's own rules told a player more than a receipt.
    occasion: object = None
    deadline: datetime | None = None  # That of the round or turn in which the entry came.
    awaited: Sequence[Seat] = ()  # Whom a resolve went ahead without.
    was_awaited: bool = False  # Play was waiting for this entry's seat.
    private: bool = False  # A move that got a receipt.
    is_side_action: bool = False  # A move that took effect at once, beside any sealed one.
    is_free_text: bool = False  # A move that is the player's own words.
    is_from_leaver: bool = False  # It was sent before its seat last changed hands.

    @property
    def player(self) -> str | None:
        """The player whose entry it was, by the name that they had then."""
        return None if self.seat is None else self.name(self.seat)

    @property
    def counts_from(self) -> datetime:
        """The entry's time or, if it plays an order in advance, the time at which that was sent."""
        return self.entry.counts_from if isinstance(self.entry, FromPlayer) else self.entry.at

    @property
    def parties(self) -> list[Seat]:
        """The seats that a deal, an adjustment or a note is for. For other entries, none."""
        match self.entry:
            case Contracted(signers=seats):
                return list(map(Seat, seats))
            case Proposed(payments=payments) | Transferred(payments=payments):
                return [Seat(seat) for each in payments for seat in (each.giver, each.taker)]
            case Adjusted() | Noted() if self.seat:
                return [self.seat, *map(Seat, getattr(self.entry, "others", ()))]
        return []

    def name(self, seat: Seat) -> str:
        """Return who held a seat at this step."""
        return self.holders.get(seat, str(seat))

    def told(self, audience: Audience) -> list[Fact]:
        """Return the facts addressed to exactly this audience."""
        return [notice.fact for notice in self.notices if notice.audience == audience]

    def by_audience(self) -> dict[Audience, list[Fact]]:
        """Return the facts of each message: the post, then PMs by name. The dealer gets none."""
        facts: dict[Audience, list[Fact]] = {}
        for audience, fact, _ in self.notices:
            if not fact.is_quiet:
                facts.setdefault(audience, []).append(fact)
        facts.pop(DEALER, None)
        return {audience: facts[audience] for audience in sorted(facts, key=sending_order)}

    def audiences(self) -> list[Audience]:
        """Return who gets a message from this step, in the order of sending."""
        told = {audience for audience, fact, _ in self.notices if not fact.is_quiet}
        told.discard(DEALER)
        return sorted(told, key=sending_order) if len(told) > 1 else list(told)

    def is_only_receipt(self) -> bool:
        """Return whether this was a private move whose sender was told nothing but a receipt."""
        own = (fact for audience, fact, _ in self.notices if audience == self.seat)
        return self.private and all(isinstance(fact, Receipt) for fact in own)

    def superseded(self) -> list[tuple[int, int]]:
        """Return each entry that stopped counting here, with the entry that replaced it."""
        return [
            (fact.entry, fact.by) for _, fact, _ in self.notices if isinstance(fact, Superseded)
        ]


def sending_order(audience: Audience) -> str:
    """Return a sort key that puts the public post first, and then PMs by name."""
    return "" if audience is EVERYONE else str(audience).casefold()
