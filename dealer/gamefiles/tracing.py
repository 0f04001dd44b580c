"""A game that keeps the sheet after every step, so that a trial can show each value."""

from collections.abc import Sequence
from typing import NamedTuple

from dealer.gamefiles import plan as steps
from dealer.gamefiles.formulas.evaluating import Calculator
from dealer.gamefiles.formulas.sheet import Sheet
from dealer.gamefiles.formulas.terms import Definition
from dealer.gamefiles.game import FileGame
from dealer.gamefiles.plan import Plan, Step, filled_by
from dealer.gamefiles.running import Progress, Run
from dealer.intake.time_limit import check_time


class Stretch(NamedTuple):
    """The setup, one round, or the finish."""

    round: int
    section: str


class Footprint(NamedTuple):
    stretch: Stretch
    sheet: Sheet
    filled: Sequence[Definition]  # What has just been given its values.


class TracedRun(Run):
    def __init__(self, plan: Plan, progress: Progress, calculator: Calculator) -> None:
        super().__init__(plan, progress, calculator, plan.rounds)
        self.footprints: list[Footprint] = []

    def until_asked(self) -> steps.Ask | None:
        at = self.at
        # A run that does not start at the top of a section has just taken an ask's moves in.
        answered = (
            self._plan.sections[at.section][at.index - 1] if at.section and at.index else None
        )
        self._leave_footprint(filled_by(answered))
        return super().until_asked()

    def go_to(self, section: str | None) -> None:
        super().go_to(section)
        self._leave_footprint([])

    def _take(self, step: Step) -> None:
        check_time()
        super()._take(step)
        self._leave_footprint([] if isinstance(step, steps.Ask) else filled_by(step))

    def _leave_footprint(self, filled: Sequence[Definition]) -> None:
        at = self.at
        if at.section:
            self.footprints.append(Footprint(Stretch(at.round, at.section), at.sheet, filled))


def traced(game: type[FileGame], runs: list[TracedRun]) -> type[FileGame]:
    """The same game, which adds each of its runs to `runs`, even one that then fails."""

    def run_from(self: FileGame, at: Progress, plan: Plan | None = None) -> Run:
        runs.append(TracedRun(plan or self.plan, at, self._calculator(plan)))
        return runs[-1]

    return type(game.__name__, (game,), {"_run_from": run_from})
