"""When the round opened and when it closes. Times come from entries, never a real clock."""

from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo

from dealer import remedies
from dealer.errors import Early, Late, Refusal
from dealer.intake.times import show_time


@dataclass
class Clock:
    zone: tzinfo
    round_opened: datetime | None = None  # None in round one, which takes any earlier move.
    turn_opened: datetime | None = None
    deadline: datetime | None = None

    def restart(self, at: datetime, hours: float | None) -> None:
        self.deadline = None if hours is None else at + timedelta(seconds=round(hours * 3600))

    def has_passed(self, at: datetime) -> bool:
        return self.deadline is not None and at >= self.deadline

    def objection(self, at: datetime) -> Refusal | None:
        """Why a move sent at this time does not count, if it doesn't."""
        if self.deadline and at > self.deadline:
            return self._too(Late, at, "after the deadline of", self.deadline)
        if self.round_opened and at < self.round_opened:
            return self._too(Early, at, "before this round opened on", self.round_opened)
        return None

    def _too(self, kind: type[Refusal], at: datetime, which: str, limit: datetime) -> Refusal:
        cause = f"This was sent {show_time(at, self.zone)}, {which} {show_time(limit, self.zone)}."
        return kind(cause, remedies.GIVE_TIME, remedies.ACCEPT_ANYWAY)
