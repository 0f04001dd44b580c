"""Deadlines: when a round or turn opens and closes. Times come from entries, not a real clock."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, tzinfo
from itertools import count

from dealer import remedies
from dealer.engine.contest import AnyContest
from dealer.engine.facts import EVERYONE, Prompt, Receipt
from dealer.engine.shared_facts import Deadline, NoDeadline
from dealer.engine.step import Step
from dealer.errors import Early, Late, Refusal
from dealer.ledger.entries import Withdrawn
from dealer.parsing.names import Seat
from dealer.parsing.times import show_time

_LEAST_SHARE = 0.75  # Of a round's usual length, when deadlines fall at a fixed hour.
_MOST_AHEAD = timedelta(minutes=10)


def is_in_the_future(at: datetime, present: datetime) -> bool:
    """Return whether a time is further ahead than two clocks could differ by."""
    return at > present + _MOST_AHEAD


def refuse_if_in_the_future(at: datetime, present: datetime, zone: tzinfo) -> None:
    """Refuse a time in the future. A move dated ahead would outrank every real one until then."""
    if is_in_the_future(at, present):
        cause = f"{show_time(at, zone)} is in the future: it is now {show_time(present, zone)}."
        raise Refusal(f"{cause} Check the date and the time zone.", remedies.GIVE_TIME)


@dataclass
class Clock:
    """The times at which the present round, occasion and turn opened, and the deadline.

    With a `fixed_hour`, such as "20:00" in `zone`, every deadline falls at that hour.
    """

    zone: tzinfo
    fixed_hour: str | None = None
    round_opened: datetime | None = None  # None in round one, which takes any earlier move.
    occasion_opened: datetime | None = None  # In a game of turns, the present lot.
    turn_opened: datetime | None = None
    deadline: datetime | None = None
    paused_at: datetime | None = None
    time_left: timedelta | None = None  # While paused.

    def restart(self, at: datetime, hours: float | None) -> None:
        """Set the deadline for a round or turn that opens `at`. With no `hours`, there is none."""
        self.deadline = None if hours is None else self._deadline_after(at, hours)
        if self.paused_at:
            self.pause(at)

    def _deadline_after(self, opened: datetime, hours: float) -> datetime:
        if self.fixed_hour is None:
            return opened + timedelta(seconds=round(hours * 3600))
        earliest = opened + timedelta(hours=hours * _LEAST_SHARE)
        first_day = earliest.astimezone(self.zone).date()
        hour = time.fromisoformat(self.fixed_hour)
        days = (first_day + timedelta(days=number) for number in count())
        times = (datetime.combine(day, hour, self.zone).astimezone(UTC) for day in days)
        return next(each for each in times if each >= earliest)

    def pause(self, at: datetime) -> None:
        """Stop the clock, and keep the time that was left."""
        self.paused_at = at
        self.time_left = self.deadline - at if self.deadline else None
        self.deadline = None

    def resume(self, at: datetime) -> None:
        """Start the clock again, with the time that was left."""
        self.paused_at = None
        self.deadline = at + self.time_left if self.time_left else None

    def has_passed(self, at: datetime) -> bool:
        """Return whether the deadline has come by this time."""
        return self.deadline is not None and at >= self.deadline

    def objection(self, at: datetime) -> Refusal | None:
        """Return why a move sent at this time does not count in this round, or None if it does."""
        early = self._early(at, "before this round opened on", self.round_opened)
        return self.lateness(at, self.deadline) or early

    def lateness(self, at: datetime, deadline: datetime | None) -> Late | None:
        """Return the objection to a move that was sent after some deadline, or None."""
        if deadline is None or at <= deadline:
            return None
        cause = self._sent(at, "after the deadline of", deadline)
        return Late(cause, deadline, remedies.GIVE_TIME, remedies.ACCEPT_ANYWAY)

    def objection_to_new(self, at: datetime) -> Refusal | None:
        """Return the `objection` to a new move, which must also be meant for the present lot.

        Old ledgers hold some moves that weren't.
        """
        return self.objection(at) or self._early(at, "before play moved on", self.occasion_opened)

    def _early(self, at: datetime, which: str, opened: datetime | None) -> Early | None:
        if opened is None or at >= opened:
            return None
        return Early(self._sent(at, which, opened), remedies.GIVE_TIME, remedies.INSERT)

    def _sent(self, at: datetime, which: str, limit: datetime) -> str:
        return f"This was sent {show_time(at, self.zone)}, {which} {show_time(limit, self.zone)}."


class DeadlineScheduler:
    """The part of a replay that restarts the clock each round or turn, and tells the deadline."""

    def __init__(self, game: AnyContest, clock: Clock) -> None:
        self._game = game
        self._clock = clock
        self.awaited: list[Seat] = []  # As of the last update.
        self._prompt: Prompt | None = None

    def update(self, step: Step) -> None:
        """Restart the clock if this step began a round or a turn."""
        game = self._game
        clock = self._clock
        if game.over:
            clock.deadline = None
            return
        awaited_before = self.awaited
        self.awaited = game.waiting_for()
        if not game.simultaneous and not self._is_new_turn(step, awaited_before):
            return
        if step.round:
            clock.turn_opened = step.entry.at
            if game.simultaneous or game.round != step.round:
                clock.round_opened = step.entry.at
        clock.restart(step.entry.at, game.deadline_hours() if game.is_timed() else None)
        if clock.deadline:
            self._tell(Deadline(clock.deadline))
        elif clock.paused_at and clock.time_left:
            game.announce(NoDeadline(), "Deadlines")

    def _tell(self, deadline: Deadline) -> None:
        """Put the deadline in the post, and in each PM that an awaited player gets anyway."""
        game = self._game
        told = {audience for audience, fact, _ in game.notices if not isinstance(fact, Receipt)}
        game.announce(deadline, "Deadlines")
        for seat in self.awaited:
            if seat in told:
                game.tell(seat, deadline, "Deadlines")

    def _is_new_turn(self, step: Step, awaited_before: list[Seat]) -> bool:
        """Return whether play now asks something new. One of several sealed bids starts no turn."""
        game = self._game
        asked_before = self._prompt
        for audience, fact, _ in game.notices:
            if audience is EVERYONE and isinstance(fact, Prompt):
                self._prompt = fact
        is_one_of_several = bool(self.awaited) and set(self.awaited) < set(awaited_before)
        if (is_one_of_several and game.phase == step.phase) or isinstance(step.entry, Withdrawn):
            return False
        return (
            self._prompt != asked_before
            or self.awaited != awaited_before
            or game.occasion() != step.occasion
        )
