"""Replay: what followed from what was logged.

It uses each entry's stored values. It reads no text, matches no name and judges nothing, so it
gives the same for ever. Whether an entry may be logged is for `admission` to say.
"""

from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any

from dealer.engine import format_1
from dealer.engine import table_facts as facts
from dealer.engine.clock import Clock
from dealer.engine.facts import EVERYONE, Notice, Prompt, Receipt
from dealer.engine.game import Number
from dealer.engine.pins import pin_of, results_in
from dealer.engine.recaps import catch_up
from dealer.engine.roster import Roster
from dealer.engine.rules import Rules
from dealer.engine.step import Step
from dealer.errors import Refusal
from dealer.intake.names import Seat
from dealer.intake.zones import read_zone
from dealer.schemas import entries

_ALWAYS_PINNED = (entries.Opened, entries.Resolved, entries.Finished, entries.Adjusted)


class Replay:
    """A game as a straight run of entries. Corrections are History's business."""

    def __init__(self, rules: Rules, opening: entries.Opened) -> None:
        self.rules = rules
        self.opening = opening
        self.settings = rules.stored_settings(opening)
        self.game = rules.begin(opening.players, self.settings, opening.secret, opening.rules)
        self.roster = Roster(self.game.seats)
        self.clock = Clock(read_zone(self.settings.timezone))
        self.wording = self.settings.wording
        self.steps: list[Step] = []
        self.step_of: dict[int, Step] = {}
        self._handovers: list[Step] = []
        self._awaited: list[Seat] = []
        self._prompt: Prompt | None = None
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
        except Refusal:
            game.notices.clear()
            raise
        finally:
            game.already_admitted = False
        return self._conclude(step)

    def seat_of(self, entry: entries.Seated) -> Seat:
        """The seat of an admitted entry. Only a newcomer's move may have one not at the table."""
        spellings = self.roster.senders.spellings
        may_be_new = isinstance(entry, entries.Submitted) and self.game.takes_newcomers()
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
        if step.private:
            receipt = facts.Received(step.move, entry.at, self._was_untimely(entry))
            game.notices.append(Notice(seat, receipt, "Receipts"))
        seats_may_change = game.takes_newcomers()
        game.now = entry.at.timestamp(), entry.seq
        game.play(seat, step.move)
        if seats_may_change:
            self.roster.follow(game.seats)

    def _was_untimely(self, entry: entries.Submitted) -> bool:
        if entry.anyway and entry.is_format_1:
            return self.clock.objection(entry.at) is not None
        return entry.untimely

    def _resolve(self, entry: entries.Resolved, step: Step) -> None:
        self.game.now = entry.at.timestamp(), entry.seq
        self.game.resolve()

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
        self.game.announce(facts.Substitution(self.roster.name(seat), entry.by), "The dealer")
        self.roster.hand_over(seat, entry.by)
        step.holders = self.roster.holders
        self._handovers.append(step)
        for fact in catch_up(self.steps, seat):
            self.game.notices.append(Notice(seat, fact, "The dealer"))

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
            self._keep_time(step)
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

    def _close_round(self) -> None:
        game = self.game
        rows = tuple({"player": seat, **game.player_status(seat)} for seat in game.seats)
        game.record(facts.Balances(rows), "The dealer")
        if game.over:
            game.announce(facts.GameOver(tuple(game.winners), not game.winners), "The dealer")

    def _keep_time(self, step: Step) -> None:
        game = self.game
        clock = self.clock
        if game.over:
            clock.deadline = None
            return
        awaited_before = self._awaited
        self._awaited = game.waiting_for()
        if not game.simultaneous and not self._is_new_turn(step, awaited_before):
            return
        if step.round:
            clock.turn_opened = step.entry.at
            if game.simultaneous or game.round != step.round:
                clock.round_opened = step.entry.at
        clock.restart(step.entry.at, game.deadline_hours() if self._awaited else None)
        if clock.deadline:
            self._tell_deadline(facts.Deadline(clock.deadline))

    def _tell_deadline(self, deadline: facts.Deadline) -> None:
        """In the post, and in each PM that an awaited player gets anyway."""
        game = self.game
        told = {audience for audience, fact, _ in game.notices if not isinstance(fact, Receipt)}
        game.announce(deadline, "Deadlines")
        for seat in self._awaited:
            if seat in told:
                game.tell(seat, deadline, "Deadlines")

    def _is_new_turn(self, step: Step, awaited_before: list[Seat]) -> bool:
        """A turn starts when play asks something new, but not with each of several sealed bids."""
        game = self.game
        asked_before = self._prompt
        for audience, fact, _ in game.notices:
            if audience is EVERYONE and isinstance(fact, Prompt):
                self._prompt = fact
        fewer_awaited = bool(self._awaited) and set(self._awaited) < set(awaited_before)
        if fewer_awaited and game.phase == step.phase:
            return False
        return (
            self._prompt != asked_before
            or self._awaited != awaited_before
            or game.occasion() != step.occasion
        )


_HANDLERS: dict[type[entries.Entry], Callable[[Replay, Any, Step], None]] = {
    entries.Submitted: Replay._submit,
    entries.Resolved: Replay._resolve,
    entries.Finished: Replay._finish,
    entries.Adjusted: Replay._adjust,
    entries.Extended: Replay._extend,
    entries.Substituted: Replay._substitute,
    entries.Aliased: Replay._alias,
    entries.Noted: Replay._note,
    entries.Reworded: Replay._reword,
}
