"""`Progress`: the point that a game file's play has reached, with all of its state."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from dealer.gamefiles import plan as steps
from dealer.gamefiles.drawn_cards import Drawn
from dealer.gamefiles.formulas.display import label_of
from dealer.gamefiles.formulas.sheet import Sheet
from dealer.gamefiles.moves.answer import Answer
from dealer.gamefiles.plan import FINISH, ROUND, SETUP, Plan
from dealer.kit import Seat


class Proposal(NamedTuple):
    """An action that has been offered, and waits for its receiver to accept."""

    action: str
    sender: Seat
    receiver: Seat
    move: Answer  # The sender's fields.

    def other_than(self, seat: Seat) -> Seat:
        """Return the other of its two players."""
        return self.receiver if seat == self.sender else self.sender


@dataclass
class Progress:
    """The point that play has reached, and the sheet as it stands there."""

    sheet: Sheet
    round: int = 1
    section: str | None = SETUP  # None once the game is over.
    index: int = 0
    passes: tuple[int, ...] = ()  # One count for each repeat that play is inside.
    asked: tuple[Seat, ...] = ()
    phases: tuple[str, ...] = ()  # The asks so far in this round, or in the setup or the finish.
    is_at_only_ask: bool = False  # Its section asks nothing else, so the phase needs no name.
    present: tuple[Seat, ...] = ()  # Those who were still in when the round began.
    winners: tuple[Seat, ...] = ()
    is_won_early: bool = False  # By a `win` before the finish.
    decided_by: tuple[steps.Win, Sheet] | None = None  # The step that named them, and its sheet.
    removed: frozenset[Seat] = frozenset()  # By the dealer, and not by an `out` step.
    changed_columns: frozenset[str] = frozenset()  # Those that may differ from their start.
    exposed: frozenset[str] = frozenset()  # The names that show a balance that a season lent.
    answers: tuple[Mapping[Seat, Answer], ...] = ()  # To each ask so far in this section.
    proposals: tuple[Proposal, ...] = ()  # They lapse with their round.
    actions_taken: Mapping[Seat, int] = field(default_factory=dict)  # In this round.
    at_risk: tuple[Seat, ...] | None = None  # Those whom an `at risk` step has named.
    drawn: tuple[Drawn, ...] = ()  # From hidden piles, in the whole game.

    def copy(self) -> "Progress":
        """Return a copy whose fields can be given new values."""
        return Progress(**vars(self))

    def still_asked(self, ask: steps.Ask) -> list[Seat]:
        """Return those who were asked, without any who have since left or gone out."""
        if len(self.sheet.living) == len(self.sheet.seats):
            return list(self.asked)
        may_move = set(self.sheet.seats if ask.with_out else self.sheet.living) - self.removed
        return [seat for seat in self.asked if seat in may_move]

    def ask_in(self, plan: Plan) -> steps.Ask:
        """Return the ask that play is waiting at."""
        ask = plan.sections[self.section or ""][self.index]
        assert isinstance(ask, steps.Ask)
        return ask

    def stage(self, rounds: int | None = None) -> str:
        """Return where play is, for the players: "round 2 of 7, phase 2 (call)"."""
        names = {SETUP: "the setup", FINISH: "the finish"}
        when = names.get(self.section or "", f"round {self.round}")
        length = f" of {rounds}" if rounds and self.section == ROUND else ""
        if self.is_at_only_ask:
            return f"{when}{length}"
        phase = f", phase {len(self.phases)}" if len(self.phases) > 1 else ""
        name = label_of(self.phases[-1])
        is_unwieldy = name.count(" and ") > 1
        return f"{when}{length}{phase}" + f" ({name})" * (not is_unwieldy)

    def phase_name(self) -> str:
        """Return a name for the phase that is unique in its round: "asking for bid (2)"."""
        times = self.phases.count(self.phases[-1])
        again = f" ({times})" if times > 1 else ""
        section = "" if self.section == ROUND else f", {(self.section or FINISH).lower()}"
        return f"asking for {self.phases[-1]}{again}{section}"
