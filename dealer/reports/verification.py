"""Verify a ledger: check its results against its pins, and find a code in it."""

import re
from typing import Any

from dealer.engine.facts import renamed
from dealer.errors import Damaged, Refusal, excerpt
from dealer.ledger.entries import Entry
from dealer.ledger.identity import places_of
from dealer.messages.compose import code_of
from dealer.parsing.times import stamp
from dealer.store.loading import LoadedLedger


def check_results(loaded: LoadedLedger) -> None:
    """Raise `Damaged` if today's replay disagrees with any pin.

    Pins that corrections have made obsolete are checked too.
    """
    history = loaded.history
    mismatches = [*history.mismatches, *history.earlier_mismatches()]
    if mismatches:
        raise loaded.disagreement(min(mismatches))


def summary(loaded: LoadedLedger) -> dict[str, Any]:
    """Return as JSON how much of a ledger was checked, and which entries could not be."""
    return {
        "entries": len(loaded.entries),
        "results": sum(bool(entry.pin or entry.result) for entry in loaded.entries),
        "unchecked": loaded.history.unchecked if loaded.game else [],
        "unsealed": [entry.seq for entry in loaded.unsealed],
        "unproven": [entry.seq for entry in loaded.entries if entry.unproven],
        "played_until": loaded.opening.played_until,
        "torn": bool(loaded.torn),
        "fingerprint": code_of(loaded.entries[-1].hash),
    }


def is_code(text: str) -> bool:
    """Return whether text looks like a code: 12 to 64 hex digits, with any label or markup."""
    return bool(re.fullmatch("[0-9a-f]{12,64}", _digits(text)))


def _digits(code: str) -> str:
    return re.sub(r"[\s`*.-]", "", code.rpartition(":")[2]).lower()


def find_code(loaded: LoadedLedger, code: str) -> dict[str, Any]:
    """Return as JSON the entry that a code was given out for. Raise `Damaged` if there is none.

    The chain alone answers this, so it needs no game.
    """
    digits = _digits(code)
    if not is_code(code):
        example = "9f2c-11ab-77de-0c41"
        raise Refusal(f'"{excerpt(code)}" is not a code. Copy all of it, like {example}.')
    if digits == loaded.opening.secret:
        return _found(loaded, loaded.opening, recovered=False)
    for digest, seq in places_of(loaded.entries, proven=True).items():
        if digest.startswith(digits):
            entry = loaded.entries[seq - 1]
            return _found(loaded, entry, recovered=not entry.hash.startswith(digits))
    raise Damaged(
        f"The code {excerpt(code)} is not in this ledger. If it was copied right and is from this "
        "game, the ledger has been cut short or rewritten since the code was given out."
    )


def _found(loaded: LoadedLedger, entry: Entry, *, recovered: bool) -> dict[str, Any]:
    """Describe the entry that a code led to. `proves_from` is the first entry the code covers."""
    step = loaded.history.bare_step(entry) if loaded.game else None
    player = step and step.player
    text = getattr(entry, "text", None)
    if entry.is_redacted and step and step.move:
        text = str(renamed(step.move, step.holders))
    # A hash covers the one before it, but says nothing of an entry that can't be hashed again.
    first = 1 + max((each.seq for each in loaded.entries[: entry.seq] if each.unproven), default=0)
    return {
        "seq": entry.seq,
        "event": entry.event,
        "player": player or getattr(entry, "player", None) or None,
        "at": stamp(entry.at),
        "text": text,
        "proves_from": first if first <= entry.seq and not recovered else None,
        "recovered": recovered,
    }
