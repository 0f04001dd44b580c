"""Feeding entries, one after another, through a game's rules."""

from collections.abc import Callable
from typing import Any

from pydantic import ValidationError

from dealer import limits
from dealer.engine import table_facts as facts
from dealer.engine.adjustments import read_changes
from dealer.engine.clock import Clock
from dealer.engine.facts import EVERYONE, Move, Notice, Prompt, Receipt
from dealer.engine.recaps import catch_up
from dealer.engine.roster import Roster
from dealer.engine.rules import Rules
from dealer.engine.step import Step, pin
from dealer.errors import Refusal
from dealer.intake.names import Seat
from dealer.intake.times import show_time
from dealer.intake.zones import read_zone
from dealer.schemas import entries
from dealer.schemas.problems import first_problem


class Replay:
    """A game as a straight run of entries. Corrections are History's business."""

    def __init__(self, rules: Rules, opening: entries.Opened) -> None:
        self.rules, self.opening = rules, opening
        try:
            self.settings = rules.load_settings(opening.settings, opening.players)
        except ValidationError as error:
            problem = first_problem(error, rules.settings_model.model_fields, "setting").sentence
            raise Refusal(
                f"The ledger's settings don't fit {rules.game.title} as it is now: {problem}"
            ) from None
        self.game = rules.begin(opening.players, self.settings, opening.secret, opening.rules)
        self.roster = Roster(self.game.seats)
        self.clock = Clock(read_zone(self.settings.timezone))
        self.wording = self.settings.wording
        self.steps: list[Step] = []
        self._awaited: list[Seat] = []
        self._prompt: Prompt | None = None
        welcome = facts.Welcome(self.game.title, self.game.credit, tuple(self.game.seats))
        self.game.notices.insert(0, Notice(EVERYONE, welcome, "The dealer"))
        self._conclude(Step(opening, 0, "opening", [], {}))

    def apply(self, entry: entries.Entry) -> Step:
        """Play one entry. A refusal leaves everything as it was."""
        game = self.game
        step = Step(
            entry, game.round, game.phase, [], self.roster.holders, occasion=game.occasion()
        )
        if step.phase == "over" and isinstance(entry, _PLAY):
            raise Refusal(
                "The game is over. `dealer status` shows the result, and `dealer undo` reopens it."
            )
        try:
            _HANDLERS[type(entry)](self, entry, step)
        except Refusal as refusal:
            game.notices.clear()
            if moved := [
                f"{old}'s seat is now {new}'s."
                for old, new in step.holders.items()
                if old in str(refusal)
            ]:
                refusal.args = (f"{refusal} ({' '.join(moved)})",)
            raise
        return self._conclude(step)

    def sender(self, name: str) -> Seat:
        """The seat that a name means. In a lobby, a stranger may be about to take one."""
        if (
            self.game.has_lobby
            and self.game.phase == "lobby"
            and not self.roster.senders.exactly(name)
        ):
            self.roster.check_free(name)
            return Seat(name)
        return self.roster.find(name)

    def read(self, seat: Seat, text: str) -> Move:
        if len(text) > limits.MESSAGE_CHARACTERS:
            raise Refusal(
                f"The message is over {limits.MESSAGE_CHARACTERS:,} characters. Log just the move."
            )
        self.game.names = self.roster.mentions
        move: Move = self.game.read(seat, text)
        return move

    def check_ready(self, entry: entries.Resolved) -> None:
        if entry.force or self.game.over or self.clock.has_passed(entry.at):
            return
        if missing := self.game.waiting_for():
            names = ", ".join(map(self.roster.name, missing))
            until = (
                self.clock.deadline
                and f", who may send until {show_time(self.clock.deadline, self.clock.zone)}"
            )
            force = "--force" if entry.logged else 'a line "force: true"'
            raise Refusal(
                f"Still waiting for {names}{until or ''}. To go ahead without them, add {force}."
            )

    def _submit(self, entry: entries.Submitted, step: Step) -> None:
        game = self.game
        seat = step.seat = self.sender(entry.player)
        objection = self.clock.objection(entry.at)
        if objection and not entry.anyway:
            raise objection
        if entry.move is None:
            # Play the move as it will be stored, so that this run and every later replay agree.
            entry.move = self.rules.dump_move(self.read(seat, entry.text))
        move = step.move = self.rules.load_move(entry.move)
        game.admit_move(seat, move)
        step.private = not game.is_public(move)
        if step.private:
            game.notices.append(
                Notice(seat, facts.Received(move, entry.at, objection is not None), "Receipts")
            )
        game.now = entry.at.timestamp(), entry.seq
        game.play(seat, move)
        if step.phase == "lobby" and seat in game.seats:
            self.roster.add(seat, self.roster.name(seat))
        elif step.phase == "lobby":
            self.roster.remove(seat)

    def _resolve(self, entry: entries.Resolved, step: Step) -> None:
        self.game.now = entry.at.timestamp(), entry.seq
        self.game.resolve()

    def _finish(self, entry: entries.Finished, step: Step) -> None:
        self.game.announce(facts.CalledOff(entry.reason), "The dealer")
        self.game.finish()

    def _adjust(self, entry: entries.Adjusted, step: Step) -> None:
        game = self.game
        seat = step.seat = self.roster.find(entry.player)
        before = game.adjustable(seat)
        values = read_changes(entry.change, before)
        if entry.stands is not None:
            rounds = [earlier.round for earlier in self.steps if earlier.entry.seq == entry.stands]
            if not rounds:
                raise Refusal(
                    f"There is no entry {entry.stands} whose result could stand. See `dealer log`."
                )
            game.announce(facts.ResultStands(rounds[0] or 1), "Corrections")
        changes = tuple(
            f"{holding} from {before[holding]} to {value}" for holding, value in values.items()
        )
        game.tell(
            EVERYONE if entry.public else seat,
            facts.Adjustment(seat, changes, entry.reason),
            "The dealer",
        )
        game.admit_adjustment(seat, values)
        game.adjust(seat, values)

    def _extend(self, entry: entries.Extended, step: Step) -> None:
        least = self.clock.deadline or entry.at
        if entry.deadline <= least:
            raise Refusal(
                f"The new deadline must be later than {show_time(least, self.clock.zone)}."
            )
        self.clock.deadline = entry.deadline
        self.game.announce(facts.DeadlineMoved(step.round, entry.reason), "Deadlines")
        self.game.announce(facts.Deadline(entry.deadline), "Deadlines")

    def _substitute(self, entry: entries.Substituted, step: Step) -> None:
        seat = step.seat = self.roster.find(entry.player)
        leaver = self.roster.name(seat)
        if leaver == entry.by:
            raise Refusal(f"{leaver} already holds that seat. Name the newcomer.")
        self.roster.hand_over(seat, entry.by)
        step.holders = self.roster.holders
        self.game.announce(facts.Substitution(leaver, entry.by), "The dealer")
        self.game.notices += [
            Notice(seat, fact, "The dealer") for fact in catch_up(self.steps, seat)
        ]

    def _alias(self, entry: entries.Aliased, step: Step) -> None:
        step.seat = self.roster.find(entry.player)
        self.roster.add(step.seat, entry.alias)

    def _note(self, entry: entries.Noted, step: Step) -> None:
        (self.game.announce if entry.public else self.game.record)(
            facts.Note(entry.text), "The dealer"
        )

    def _reword(self, entry: entries.Reworded, step: Step) -> None:
        self.wording = entry.wording

    def _conclude(self, step: Step) -> Step:
        game = self.game
        moved_on = (
            game.round != step.round
            or game.phase != step.phase
            or isinstance(step.entry, entries.Resolved)
        )
        if moved_on or not game.simultaneous:
            self._keep_time(step)
        if moved_on and step.phase != "over" and (game.round != step.round or game.over):
            rows = tuple({"player": seat, **game.player_status(seat)} for seat in game.seats)
            game.record(facts.Balances(rows), "The dealer")
            if game.over:
                game.announce(facts.GameOver(tuple(game.winners), not game.winners), "The dealer")
        step.notices, game.notices = game.notices, []
        step.result = pin(step.notices)
        self.steps.append(step)
        return step

    def _keep_time(self, step: Step) -> None:
        game, clock, at = self.game, self.clock, step.entry.at
        if game.over:
            clock.deadline = None
            return
        before, self._awaited = self._awaited, game.waiting_for()
        if not game.simultaneous and not self._is_new_turn(step, before):
            return
        if step.round:
            clock.turn_opened = at
            if game.simultaneous or game.round != step.round:
                clock.round_opened = at
        clock.restart(at, game.deadline_hours() if self._awaited else None)
        if clock.deadline:
            told = {
                notice.audience for notice in game.notices if not isinstance(notice.fact, Receipt)
            }
            game.announce(facts.Deadline(clock.deadline), "Deadlines")
            for seat in filter(told.__contains__, self._awaited):
                game.tell(seat, facts.Deadline(clock.deadline), "Deadlines")

    def _is_new_turn(self, step: Step, before: list[Seat]) -> bool:
        """A turn starts when play asks something new, but not with each of several sealed bids."""
        game, asked = self.game, self._prompt
        for audience, fact, _ in game.notices:
            if audience is EVERYONE and isinstance(fact, Prompt):
                self._prompt = fact
        one_of_several = (
            bool(self._awaited) and set(self._awaited) < set(before) and game.phase == step.phase
        )
        changed = (
            self._prompt != asked or self._awaited != before or game.occasion() != step.occasion
        )
        return changed and not one_of_several


_PLAY = (entries.Submitted, entries.Resolved, entries.Finished, entries.Adjusted, entries.Extended)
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
