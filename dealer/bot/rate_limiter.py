"""Limit how many messages the bot reads from one sender, so that nobody can flood a ledger."""

from dataclasses import dataclass
from datetime import datetime

_MOST_SENDERS = 10_000


@dataclass
class _Allowance:
    """How many messages one sender has left in a turn, as of the time `at`."""

    turn: object
    left: float
    at: datetime
    is_warned: bool = False


class RateLimiter:
    """A token bucket for each sender: `at_once` in a turn, and one more every `seconds_each`."""

    def __init__(self, at_once: int, seconds_each: int) -> None:
        self._at_once = at_once
        self._seconds_each = seconds_each
        self._allowances: dict[object, _Allowance] = {}

    def allows(self, sender: object, at: datetime, turn: object = None) -> bool:
        """Count a message, and return whether it is within the limit. A new turn starts afresh."""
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
        """Return True once for each time that a sender runs out."""
        own = self._allowances[sender]
        was_warned = own.is_warned
        own.is_warned = True
        return not was_warned
