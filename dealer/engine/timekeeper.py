"""Starting the clock for each round or turn, and telling the deadline."""

from dealer.engine.clock import Clock
from dealer.engine.contest import AnyContest
from dealer.engine.facts import EVERYONE, Prompt, Receipt
from dealer.engine.shared_facts import Deadline, NoDeadline
from dealer.engine.step import Step
from dealer.ledger.entries import Withdrawn
from dealer.parsing.names import Seat


class Timekeeper:
    def __init__(self, game: AnyContest, clock: Clock) -> None:
        self._game = game
        self._clock = clock
        self._awaited: list[Seat] = []
        self._prompt: Prompt | None = None

    def after(self, step: Step) -> None:
        """Call this after each step that may have begun a round or a turn."""
        game = self._game
        clock = self._clock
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
        clock.restart(step.entry.at, game.deadline_hours() if game.is_timed() else None)
        if clock.deadline:
            self._tell(Deadline(clock.deadline))
        elif clock.paused_at and clock.time_left:
            game.announce(NoDeadline(), "Deadlines")

    def _tell(self, deadline: Deadline) -> None:
        """In the post, and in each PM that an awaited player gets anyway."""
        game = self._game
        told = {audience for audience, fact, _ in game.notices if not isinstance(fact, Receipt)}
        game.announce(deadline, "Deadlines")
        for seat in self._awaited:
            if seat in told:
                game.tell(seat, deadline, "Deadlines")

    def _is_new_turn(self, step: Step, awaited_before: list[Seat]) -> bool:
        """A turn starts when play asks something new, but not with each of several sealed bids."""
        game = self._game
        asked_before = self._prompt
        for audience, fact, _ in game.notices:
            if audience is EVERYONE and isinstance(fact, Prompt):
                self._prompt = fact
        is_one_of_several = bool(self._awaited) and set(self._awaited) < set(awaited_before)
        if (is_one_of_several and game.phase == step.phase) or isinstance(step.entry, Withdrawn):
            return False
        return (
            self._prompt != asked_before
            or self._awaited != awaited_before
            or game.occasion() != step.occasion
        )
