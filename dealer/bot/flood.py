"""A limit on each sender's messages, counted by Discord's clock."""

from dataclasses import dataclass
from datetime import datetime

AT_ONCE = 20
SECONDS_EACH = 60
_MOST_SENDERS = 10_000


@dataclass
class _Allowance:
    turn: str
    left: float
    at: datetime
    is_warned: bool = False


class Flood:
    """Each may send `at_once` in a turn, and one more for each `seconds_each` that pass."""

    def __init__(self, at_once: int = AT_ONCE, seconds_each: int = SECONDS_EACH) -> None:
        self._at_once = at_once
        self._seconds_each = seconds_each
        self._allowances: dict[object, _Allowance] = {}

    def allows(self, sender: object, at: datetime, turn: str = "") -> bool:
        own = self._allowances.get(sender)
        if own is None or own.turn != turn:
            if len(self._allowances) >= _MOST_SENDERS:
                self._allowances.clear()
            own = self._allowances[sender] = _Allowance(turn, self._at_once, at)
        earned = max(0, (at - own.at).total_seconds()) / self._seconds_each
        own.left = min(self._at_once, own.left + earned)
        own.at = max(own.at, at)
        if own.left < 1:
            return False
        own.left -= 1
        own.is_warned = False
        return True

    def needs_warning(self, sender: object) -> bool:
        """Once, each time that they run out."""
        own = self._allowances[sender]
        was_warned = own.is_warned
        own.is_warned = True
        return not was_warned
