"""What one entry did."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from dealer.engine.facts import DEALER, EVERYONE, Audience, Fact, Move, Notice, Receipt
from dealer.engine.shared_facts import Superseded
from dealer.ledger.entries import Entry
from dealer.parsing.names import Seat


class Gist(NamedTuple):
    """As much of a step's notices as it takes to count messages and to mark the log."""

    audiences: tuple[Audience, ...]  # Who gets a message, in the order of sending.
    is_only_receipt: bool  # It was private, and its sender was told no more than a receipt.
    superseded: tuple[tuple[int, int], ...]  # An entry that stops counting, and the later one.


@dataclass(slots=True)
class Step:
    """An old step may lack its `notices` and `move`. Reading either gets both from `recall`."""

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
    awaited: Sequence[Seat] = ()  # Whom a resolve went ahead without.
    private: bool = False  # A move that got a receipt.
    is_free_text: bool = False  # A move that is the player's own words.
    recall: "Callable[[int], Step] | None" = field(default=None, compare=False, repr=False)
    kept_gist: Gist | None = field(default=None, init=False, compare=False, repr=False)

    if not TYPE_CHECKING:  # Or mypy would let any attribute by.

        def __getattr__(self, name):
            if name not in ("notices", "move") or self.recall is None:
                raise AttributeError(f"'Step' object has no attribute '{name}'")
            whole = self.recall(self.entry.seq)
            self.notices = whole.notices
            self.move = whole.move
            return getattr(whole, name)

    def gist(self) -> Gist:
        """It is worked out once, so ask only a finished step."""
        if self.kept_gist is None:
            self.kept_gist = _gist_of(self)
        return self.kept_gist

    @property
    def player(self) -> str | None:
        """Whose entry it was, by the name they had then."""
        return None if self.seat is None else self.name(self.seat)

    def name(self, seat: Seat) -> str:
        return self.holders.get(seat, str(seat))

    def told(self, audience: Audience) -> list[Fact]:
        """The facts addressed to exactly this audience."""
        return [notice.fact for notice in self.notices if notice.audience == audience]

    def by_audience(self) -> dict[Audience, list[Fact]]:
        """The facts for each message: the public one, then PMs by name, and none for the dealer."""
        facts: dict[Audience, list[Fact]] = {}
        for audience, fact, _ in self.notices:
            if not fact.is_quiet:
                facts.setdefault(audience, []).append(fact)
        facts.pop(DEALER, None)
        return {audience: facts[audience] for audience in sorted(facts, key=_sending_order)}


def _gist_of(step: Step) -> Gist:
    # A private move has a receipt, even if it was played for its results alone.
    sender = step.seat if step.private else None
    audiences: dict[Audience, None] = {} if sender is None else {sender: None}
    is_only_receipt = sender is not None
    superseded = []
    for audience, fact, _ in step.notices:
        if isinstance(fact, Superseded):
            superseded.append((fact.entry, fact.by))
        if audience is not DEALER and not fact.is_quiet:
            audiences[audience] = None
        if is_only_receipt and audience == sender:
            is_only_receipt = isinstance(fact, Receipt)
    return Gist(tuple(sorted(audiences, key=_sending_order)), is_only_receipt, tuple(superseded))


def _sending_order(audience: Audience) -> str:
    return "" if audience is EVERYONE else str(audience).casefold()
