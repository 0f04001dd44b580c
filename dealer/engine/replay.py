"""Replay: what followed from what was logged.

It uses each entry's stored values. It reads no text, matches no name and judges nothing, so it
gives the same for ever. Whether an entry may be logged is for `admission` to say.
"""

from collections.abc import Callable, Mapping
from datetime import datetime
from decimal import Decimal
from itertools import takewhile
from typing import Any

from dealer.engine import format_1
from dealer.engine import table_facts as facts
from dealer.engine.clock import Clock
from dealer.engine.facts import EVERYONE, Blamed, Notice, with_seats
from dealer.engine.game import Number
from dealer.engine.pins import pin_of, results_in
from dealer.engine.recaps import catch_up
from dealer.engine.roster import Roster
from dealer.engine.rules import Rules
from dealer.engine.step import Step
from dealer.engine.timekeeper import Timekeeper
from dealer.errors import Refusal, excerpt
from dealer.intake.names import Seat
from dealer.intake.times import show_span
from dealer.intake.zones import read_zone
from dealer.schemas import entries

_ALWAYS_PINNED = (
    entries.Opened,
    entries.Resolved,
    entries.Finished,
    entries.Adjusted,
    entries.Removed,
)
_LONGEST_QUOTE = 500
_MOST_DEFAULT_MOVES = 10_000


class Replay:
    """A game as a straight run of entries. Corrections are History's business."""

    def __init__(self, rules: Rules, opening: entries.Opened) -> None:
        self.rules = rules
        self.opening = opening
        self.settings = rules.stored_settings(opening)
        self.game = rules.begin(opening.players, self.settings, opening.secret, opening.rules)
        self.roster = Roster(self.game.seats)
        self.clock = Clock(read_zone(self.settings.timezone), self.settings.deadline_at)
        self.wording = self.settings.wording
        self.steps: list[Step] = []
        self.step_of: dict[int, Step] = {}
        self.removed: set[Seat] = set()
        self._handovers: list[Step] = []
        self._closings: list[int] = []  # The place in `steps` of each that closed an occasion.
        self._timekeeper = Timekeeper(self.game, self.clock)
        welcome = facts.Welcome(self.game.title, self.game.credit, tuple(self.game.seats))
        self.game.notices.insert(0, Notice(EVERYONE, welcome, "The dealer"))
        self._conclude(Step(opening, 0, "opening", [], {}))

    def apply(self, entry: entries.Entry, *, admitted: bool = True) -> Step:
        """Play one entry. If a game refuses it even so, everything stays as it was."""
        game = self.game
        step = Step(entry, game.round, game.phase, [], self.roster.holders)
        step.occasion = game.occasion()
        if step.phase == "over" and isinstance(entry, entries.PLAY):
            raise Refusal("The game is over by then.")
        if isinstance(entry, entries.Seated):
            step.seat = self.seat_of(entry)
        game.already_admitted = admitted
        try:
            _HANDLERS[type(entry)](self, entry, step)
            if self.removed:
                self._play_past_the_removed()
        except Refusal:
            game.notices.clear()
            raise
        finally:
            game.already_admitted = False
        return self._conclude(step)

    def seat_of(self, entry: entries.Seated) -> Seat:
        """The seat of an admitted entry. Only a newcomer's move may have one not at the table."""
        spellings = self.roster.senders.spellings
        may_be_new = isinstance(entry, entries.FromPlayer) and self.game.takes_newcomers()
        if entry.seat is not None:
            if not may_be_new and entry.seat not in self.roster.mentions.spellings:
                raise Refusal(f"{entry.player} has no seat at that point.")
            return Seat(entry.seat)
        if may_be_new:
            return format_1.exactly(entry.player, spellings) or Seat(entry.player)
        return format_1.find(entry.player, spellings)

    def holders_at(self, seq: int) -> Mapping[Seat, str]:
        """Who held each seat that had changed hands by the time of an entry."""
        earlier = (step for step in reversed(self._handovers) if step.entry.seq <= seq)
        return next((step.holders for step in earlier), {})

    @property
    def occasion(self) -> int:
        """The number of the present round, phase or lot, counting from 0."""
        return len(self._closings)

    def occasion_at(self, at: datetime) -> int:
        """The occasion that a message sent at this time was meant for."""
        for number in range(self.occasion, 0, -1):
            if self.steps[self._closings[number - 1]].entry.at <= at:
                return number
        return 0

    def steps_of_occasion(self, number: int) -> list[Step]:
        """With the step that closed it, if one has."""
        first = self._closings[number - 1] + 1 if number else 1
        last = self._closings[number] if number < self.occasion else len(self.steps)
        return self.steps[first : last + 1]

    def pending_step(self, seat: Seat) -> Step | None:
        """The step of the seat's secret move that has yet to take effect."""
        pending = self.game.pending_move(seat)
        if pending is None:
            return None
        own = [step for step in self.steps_of_occasion(self.occasion) if step.seat == seat]
        own = [step for step in own if step.private and step.move is not None]
        likeliest = [step for step in own if step.move == pending] or own
        return max(reversed(likeliest), key=lambda step: step.entry.at, default=None)

    def values_after(self, entry: entries.Adjusted) -> dict[str, Number]:
        """The new value of each holding that an adjustment changes."""
        before = self.game.adjustable(self.seat_of(entry))
        values: dict[str, Number] = {}
        for change in entry.changes or format_1.changes_in(entry.change, before):
            if change.holding not in before:
                raise Refusal(f"There is no {change.holding} to adjust at that point.")
            present = values.get(change.holding, before[change.holding])
            after = Decimal(present) + (change.by or 0) if change.to is None else change.to
            stays_whole = isinstance(before[change.holding], int) and after == int(after)
            values[change.holding] = int(after) if stays_whole else after
        return values

    def _submit(self, entry: entries.Submitted, step: Step) -> None:
        game = self.game
        seat = step.seat
        assert seat is not None and entry.move is not None
        step.move = self.rules.load_move(entry.move)
        step.private = game.keeps_secret(seat, step.move)
        if step.private or entry.meaning:
            receipt = facts.Received(step.move, entry.at, self._was_untimely(entry))
            game.notices.append(Notice(seat, receipt, "Receipts"))
        if entry.meaning:
            game.tell(seat, facts.Interpreted(excerpt(entry.text, _LONGEST_QUOTE)), "Receipts")
        seats_may_change = game.takes_newcomers()
        game.now = entry.at.timestamp(), entry.seq
        game.play(seat, step.move)
        if seats_may_change:
            self.roster.follow(game.seats)

    def _was_untimely(self, entry: entries.Submitted) -> bool:
        if entry.anyway and entry.is_format_1:
            return self.clock.objection(entry.at) is not None
        return entry.untimely

    def _withdraw(self, entry: entries.Withdrawn, step: Step) -> None:
        game = self.game
        assert step.seat is not None
        taken_back = self.pending_step(step.seat)
        if taken_back is None or taken_back.move is None:
            raise Refusal(f"{entry.player} has no pending move at that point.")
        step.private = True
        game.tell(step.seat, facts.TakenBack(taken_back.move), "Receipts")
        game.record(facts.Superseded(taken_back.entry.seq, entry.seq), "Receipts")
        game.now = entry.at.timestamp(), entry.seq
        game.on_withdrawal(step.seat)

    def _ask(self, entry: entries.Asked, step: Step) -> None:
        assert step.seat is not None
        question = facts.Unclear(excerpt(entry.text, _LONGEST_QUOTE), entry.why, entry.meaning)
        self.game.tell(step.seat, question, "Receipts")

    def _resolve(self, entry: entries.Resolved, step: Step) -> None:
        game = self.game
        step.awaited = game.waiting_for()
        game.now = entry.at.timestamp(), entry.seq
        game.resolve()
        for index, notice in enumerate(game.notices):
            if notice.fact.blames:
                fact = with_seats(notice.fact, lambda seat: self._to_blame(seat, step))
                game.notices[index] = notice._replace(fact=fact)

    def _to_blame(self, seat: Seat, resolve: Step) -> Blamed:
        """Whoever held a silent seat for the first half of the round."""
        opened = self.clock.round_opened or self.opening.at
        closed = min(resolve.entry.at, self.clock.deadline or resolve.entry.at)
        for handover in self._handovers:
            entry = handover.entry
            is_this_round = (handover.round, handover.phase) == (resolve.round, resolve.phase)
            came_late = is_this_round and entry.at - opened >= closed - entry.at
            if handover.seat == seat and came_late and not self._has_moved_since(handover):
                return Blamed.on(seat, self.holders_at(entry.seq - 1).get(seat, seat))
        return Blamed.on(seat, self.roster.name(seat))

    def _has_moved_since(self, handover: Step) -> bool:
        later = takewhile(lambda step: step is not handover, reversed(self.steps))
        return any(step.seat == handover.seat and step.move is not None for step in later)

    def _remove(self, entry: entries.Removed, step: Step) -> None:
        game = self.game
        assert step.seat is not None
        game.announce(facts.PlayerRemoved(step.seat), "The dealer")
        game.now = entry.at.timestamp(), entry.seq
        game.on_removal(step.seat)
        self.roster.follow(game.seats)
        if step.seat in game.seats:
            self.removed.add(step.seat)

    def _play_past_the_removed(self) -> None:
        """A game of turns that knows nothing of removals makes its default move for them."""
        game = self.game
        for _ in range(_MOST_DEFAULT_MOVES):
            awaited = [] if game.over or game.simultaneous else game.waiting_for()
            if not awaited or not self.removed.issuperset(awaited):
                return
            game.resolve()

    def _pause(self, entry: entries.Paused, step: Step) -> None:
        self.clock.pause(entry.at)
        left = show_span(self.clock.time_left) if self.clock.time_left else ""
        self.game.announce(facts.ClockStopped(entry.reason, left), "Deadlines")
        self.game.announce(facts.NoDeadline(), "Deadlines")

    def _resume(self, entry: entries.Resumed, step: Step) -> None:
        self.clock.resume(entry.at)
        self.game.announce(facts.ClockRestarted(step.round), "Deadlines")
        if self.clock.deadline:
            self.game.announce(facts.Deadline(self.clock.deadline), "Deadlines")

    def _finish(self, entry: entries.Finished, step: Step) -> None:
        self.game.announce(facts.CalledOff(entry.reason), "The dealer")
        self.game.finish()

    def _adjust(self, entry: entries.Adjusted, step: Step) -> None:
        game = self.game
        seat = step.seat
        assert seat is not None
        before = game.adjustable(seat)
        values = self.values_after(entry)
        if mistaken := self.step_of.get(entry.stands or 0):
            game.announce(facts.ResultStands(mistaken.round or 1), "Corrections")
        changes = tuple(f"{name} from {before[name]} to {value}" for name, value in values.items())
        ruling = facts.Adjustment(seat, changes, entry.reason)
        game.tell(EVERYONE if entry.public else seat, ruling, "The dealer")
        game.adjust(seat, values)

    def _extend(self, entry: entries.Extended, step: Step) -> None:
        self.clock.deadline = entry.deadline
        self.game.announce(facts.DeadlineMoved(step.round, entry.reason), "Deadlines")
        self.game.announce(facts.Deadline(entry.deadline), "Deadlines")

    def _substitute(self, entry: entries.Substituted, step: Step) -> None:
        seat = step.seat
        assert seat is not None
        leaver = self.roster.name(seat)
        self.game.announce(facts.Substitution(leaver, entry.by), "The dealer")
        self.roster.hand_over(seat, entry.by)
        step.holders = self.roster.holders
        self._handovers.append(step)
        for fact in catch_up(self.steps, seat):
            self.game.notices.append(Notice(seat, fact, "The dealer"))
        if not self.game.over and (pending := self.game.pending_move(seat)) is not None:
            left = facts.LeftPending(leaver, pending, self.game.may_withdraw(seat))
            self.game.tell(seat, left, "The dealer")

    def _alias(self, entry: entries.Aliased, step: Step) -> None:
        assert step.seat is not None
        self.roster.add(step.seat, entry.alias)

    def _note(self, entry: entries.Noted, step: Step) -> None:
        tell = self.game.announce if entry.public else self.game.record
        tell(facts.Note(entry.text), "The dealer")

    def _reword(self, entry: entries.Reworded, step: Step) -> None:
        self.wording = entry.wording

    # After every entry

    def _conclude(self, step: Step) -> Step:
        game = self.game
        moved_on = game.round != step.round or game.phase != step.phase
        if moved_on or not game.simultaneous or isinstance(step.entry, entries.Resolved):
            self._timekeeper.after(step)
            if step.round and self._closes_occasion(step):
                self._closings.append(len(self.steps))
                self.clock.occasion_opened = step.entry.at
        if moved_on and step.phase != "over" and (game.round != step.round or game.over):
            self._close_round()
        step.notices = game.notices
        game.notices = []
        results = results_in(step.notices)
        step.has_results = bool(results)
        if results or moved_on or isinstance(step.entry, _ALWAYS_PINNED):
            step.pin = pin_of(game, results)
        self.steps.append(step)
        self.step_of[step.entry.seq] = step
        return step

    def _closes_occasion(self, step: Step) -> bool:
        game = self.game
        is_sealed_resolve = game.simultaneous and isinstance(step.entry, entries.Resolved)
        has_just_ended = game.over and step.phase != "over"
        return is_sealed_resolve or has_just_ended or game.occasion() != step.occasion

    def _close_round(self) -> None:
        game = self.game
        rows = tuple({"player": seat, **game.player_status(seat)} for seat in game.seats)
        game.record(facts.Balances(rows), "The dealer")
        if game.over:
            game.announce(facts.GameOver(tuple(game.winners), not game.winners), "The dealer")


_HANDLERS: dict[type[entries.Entry], Callable[[Replay, Any, Step], None]] = {
    entries.Submitted: Replay._submit,
    entries.Withdrawn: Replay._withdraw,
    entries.Asked: Replay._ask,
    entries.Removed: Replay._remove,
    entries.Paused: Replay._pause,
    entries.Resumed: Replay._resume,
    entries.Resolved: Replay._resolve,
    entries.Finished: Replay._finish,
    entries.Adjusted: Replay._adjust,
    entries.Extended: Replay._extend,
    entries.Substituted: Replay._substitute,
    entries.Aliased: Replay._alias,
    entries.Noted: Replay._note,
    entries.Reworded: Replay._reword,
}
