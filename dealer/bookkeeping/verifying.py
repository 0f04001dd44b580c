"""What a check of the whole ledger found."""

import re
from typing import Any

from dealer.bookkeeping.loading import Loaded
from dealer.engine.history import History
from dealer.errors import Damaged, Refusal, excerpt
from dealer.intake.times import stamp
from dealer.messages.compose import code_of


def verification(loaded: Loaded, code: str | None) -> dict[str, Any]:
    logged = loaded.history.entries
    found: dict[str, Any] = {
        "entries": len(logged),
        "results": sum(entry.result is not None for entry in logged),
        "unsealed": list(loaded.contents.unsealed),
        "torn": bool(loaded.contents.torn),
        "fingerprint": code_of(logged[-1].hash),
    }
    if code is not None:
        step = loaded.history.step(_entry_with(code, loaded.history))
        found |= {
            "seq": step.entry.seq,
            "event": step.entry.event,
            "player": step.player,
            "at": stamp(step.entry.at),
        }
        found["text"] = getattr(step.entry, "text", None)
    return found


def _entry_with(code: str, history: History) -> int:
    digits = re.sub(r"[\s`*.-]", "", code.rpartition(":")[2]).lower()
    if not re.fullmatch("[0-9a-f]{12,64}", digits):
        raise Refusal(f'"{excerpt(code)}" is not a code. Copy all of it, like 9f2c-11ab-77de-0c41.')
    if digits == history.opening.secret:
        return 1
    for entry in history.entries:
        if entry.hash.startswith(digits):
            return entry.seq
    raise Damaged(
        f"The code {excerpt(code)} is not in this ledger. If it was copied right and is from this game, "
        "the ledger has been cut short or rewritten since the code was given out."
    )
