"""What one entry did."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from dealer.engine.facts import (
    DEALER,
    EVERYONE,
    Audience,
    Fact,
    Move,
    Notice,
    Receipt,
    Record,
    fields_of,
    plain,
)
from dealer.engine.table_facts import is_shared
from dealer.intake.names import Seat
from dealer.schemas.entries import Entry


@dataclass(slots=True)
class Step:
    entry: Entry
    round: int  # The round and phase in which the entry came.
    phase: str
    notices: list[Notice]
    holders: Mapping[Seat, str]
    seat: Seat | None = None
    move: Move | None = None
    result: str | None = None
    occasion: object = None
    private: bool = False  # A move that got a receipt.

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
        """The facts for each message: the public one first, then PMs by name, and none for the dealer."""
        facts: dict[Audience, list[Fact]] = {}
        for audience, fact, _ in self.notices:
            facts.setdefault(audience, []).append(fact)
        facts.pop(DEALER, None)
        return dict(
            sorted(
                facts.items(),
                key=lambda item: "" if item[0] is EVERYONE else str(item[0]).casefold(),
            )
        )


def pin(notices: Iterable[Notice]) -> str | None:
    """A digest of the results that the game's own rules told to players; None if there are none."""
    results = [
        (None if audience is EVERYONE else audience, type(fact).__name__, vars(fact))
        for audience, fact, _ in notices
        if not isinstance(fact, Receipt) and audience is not DEALER and not is_shared(fact)
    ]
    return digest(results) if results else None


def digest(value: object) -> str:
    return hashlib.sha256(_encode(value).encode()).hexdigest()[:32]


def _pinnable(value: object) -> Any:
    if isinstance(value, Decimal):
        return f"{value.normalize():f}"
    if isinstance(value, Record):
        return vars(value)
    if isinstance(value, set | frozenset):
        return sorted(value)
    if (fields := fields_of(value)) is not None:
        return dict(fields)
    if (data := plain(value)) is value:
        raise TypeError(
            f"a fact holds a {type(value).__name__}; use text, numbers, lists, rows or mappings"
        )
    return data


_encode = json.JSONEncoder(
    sort_keys=True,
    separators=(",", ":"),
    ensure_ascii=False,
    check_circular=False,
    default=_pinnable,
).encode
