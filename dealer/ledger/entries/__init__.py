"""Ledger entries. They hold what came in and what admission made of it, never state."""

import json
from dataclasses import MISSING, fields
from functools import cache
from typing import TypeVar, get_args

from pydantic import TypeAdapter

from dealer.ledger.entries.base import (
    FORMAT,
    SEASON,
    Change,
    Entry,
    FromPlayer,
    Json,
    Opened,
    Payment,
    Seal,
    Seated,
    Sums,
    Taken,
    Time,
    same_payments,
)
from dealer.ledger.entries.corrections import (
    Accepted,
    Amended,
    Correction,
    Dated,
    Inserted,
    Revision,
    Voided,
)
from dealer.ledger.entries.from_dealer import (
    Adjusted,
    Aliased,
    Extended,
    Finished,
    Noted,
    Paused,
    Removed,
    Resolved,
    Resumed,
    Revised,
    Reworded,
    Substituted,
)
from dealer.ledger.entries.from_players import (
    Asked,
    Contracted,
    Discharged,
    Dismissed,
    Held,
    Proposed,
    Submitted,
    Transferred,
    Withdrawn,
    pack_move,
)
from dealer.ledger.entries.records import Lost, Merged, Sent
from dealer.ledger.entries.seasons import Eliminated, Joined, Lent, Revived, Settled

__all__ = [
    "BOOKINGS", "EVENTS", "FORMAT", "ONLY_RECORDED", "PLAY", "REFERENCES", "SEASON", "TIMES",
    "WORKED_OUT", "Accepted", "Adjusted", "Aliased", "Amended", "Asked", "Change", "Contracted",
    "Correction", "Dated", "Discharged", "Dismissed", "Eliminated", "Entry", "Extended",
    "Finished", "FromPlayer", "Held", "Inserted", "Joined", "Json", "Lent", "Lost", "Merged",
    "Noted", "Opened", "Paused", "Payment", "Proposed", "Removed", "Resolved", "Resumed",
    "Revised", "Revision", "Revived", "Reworded", "Seal", "Seated", "Sent", "Settled",
    "Submitted", "Substituted", "Sums", "Taken", "Time", "Transferred", "Voided", "Withdrawn",
    "entry_from", "in_key_order", "pack_move", "same_payments", "validator",
]  # fmt: skip

T = TypeVar("T")

_KINDS = (
    *(Opened, Submitted, Resolved, Finished, Adjusted, Extended, Substituted),
    *(Aliased, Noted, Reworded, Sent, Amended, Voided, Accepted, Lost, Merged),
    *(Withdrawn, Held, Asked, Dismissed, Removed, Paused, Resumed, Inserted, Dated, Revised),
    *(Proposed, Transferred, Contracted, Discharged),
    *(Joined, Eliminated, Revived, Lent, Settled),
)
EVENTS: dict[str, type[Entry]] = {kind.__name__.lower(): kind for kind in _KINDS}
TIMES = ("at", "logged", "deadline", "sent", "reviewed")

# The fields, in any kind of entry, that hold the numbers of other entries.
REFERENCES = ("entry", "settles", "stands", "held", "also_void", "also_restore")

# What can't be logged once the game is over.
PLAY = (
    *(Submitted, Resolved, Finished, Adjusted, Extended),
    *(Withdrawn, Removed, Paused, Resumed, Revised, Proposed, Transferred),
    *(Joined, Eliminated, Revived, Lent),
)

# What only a season takes.
BOOKINGS = (Joined, Eliminated, Revived, Lent, Settled)

# What is kept for the record, and never played.
ONLY_RECORDED = (Sent, Lost, Held, Dismissed, Merged)

# The fields that the program fills in, whatever a new entry says.
WORKED_OUT = frozenset(
    {"seq", "logged", "round", "pin", "result", "formerly", "seals", "hash", "seat", "move"}
    | {"untimely", "changes", "tells", "also_restore", "source", "message", "digest"}
    | {"salt", "private", "withheld", "unproven", "origins", "retracts", "corrects", "stale"}
    | {"account", "undated", "reviewed", "uncounted", "ends_game"}
)


def in_key_order(data: T) -> T:
    """With keys sorted at every level. Key order is layout, so a game always gets the same one."""
    ordered: T = json.loads(json.dumps(data, sort_keys=True))
    return ordered


@cache
def validator(event: str) -> TypeAdapter[Entry]:
    """Built on first use, since most ledgers hold few kinds of entry."""
    return TypeAdapter(EVENTS[event])


def entry_from(content: Json) -> Entry:
    """Build an entry from its stored content. What a players' copy leaves out becomes blank."""
    event = content["event"]
    if "withheld" in content or "unproven" in content:
        content = _blanks(event) | content
    return validator(event).validate_python(content)


@cache
def _blanks(event: str) -> Json:
    """An empty value for each required field that may have been left out."""
    empty = {str: "", int: 0, tuple[int, ...]: ()}
    required = (field for field in fields(EVENTS[event]) if field.default is MISSING)
    types = {field.name: get_args(field.type)[0] for field in required}
    return {name: empty[kind] for name, kind in types.items() if kind in empty}
