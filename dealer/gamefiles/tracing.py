"""Record a game file's sheet after every step, and lay its values out as tables."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from dealer.gamefiles import plan as steps
from dealer.gamefiles.formulas.display import shown
from dealer.gamefiles.formulas.evaluate import Calculator
from dealer.gamefiles.formulas.resolve_names import BUILT_IN
from dealer.gamefiles.formulas.sheet import Key, Sheet
from dealer.gamefiles.formulas.terms import PLAYERS, Axes, Definition, table_in
from dealer.gamefiles.game import FileGame
from dealer.gamefiles.interpreter import Run
from dealer.gamefiles.plan import Plan, Step, filled_by
from dealer.gamefiles.progress import Progress
from dealer.messages.document import Block, Table, paragraph
from dealer.time_limit import check_time

_MOST_ROWS = 1_000
_MOST_PASSES = 50


class Period(NamedTuple):
    """A period of play: the setup, one round, or the finish."""

    round: int
    section: str


class SheetSnapshot(NamedTuple):
    """A snapshot of the sheet after one step."""

    period: Period
    sheet: Sheet
    filled: Sequence[Definition]  # What has just been given its values.


class TracedRun(Run):
    """A run that takes a snapshot of the sheet after every step."""

    def __init__(self, plan: Plan, progress: Progress, calculator: Calculator) -> None:
        super().__init__(plan, progress, calculator, plan.rounds)
        self.snapshots: list[SheetSnapshot] = []

    def until_asked(self) -> steps.Ask | None:
        at = self.at
        # A run that does not start at the top of a section has just taken an ask's moves in.
        answered = self.plan.sections[at.section][at.index - 1] if at.section and at.index else None
        self._take_snapshot(filled_by(answered))
        return super().until_asked()

    def go_to(self, section: str | None) -> None:
        super().go_to(section)
        self._take_snapshot([])

    def _take(self, step: Step) -> None:
        check_time()
        super()._take(step)
        self._take_snapshot([] if isinstance(step, steps.Ask) else filled_by(step))

    def _take_snapshot(self, filled: Sequence[Definition]) -> None:
        at = self.at
        if at.section:
            self.snapshots.append(SheetSnapshot(Period(at.round, at.section), at.sheet, filled))


def traced(game: type[FileGame], runs: list[TracedRun]) -> type[FileGame]:
    """Return a subclass of the game that adds each of its runs to `runs`, even one that fails."""

    def run_from(self: FileGame, at: Progress, plan: Plan | None = None) -> Run:
        runs.append(TracedRun(plan or self.plan, at, self._calculator(plan)))
        return runs[-1]

    return type(game.__name__, (game,), {"_run_from": run_from})


class _Named(NamedTuple):
    """A name, and the sheet that has its values."""

    definition: Definition
    sheet: Sheet

    @property
    def heading(self) -> str:
        name = self.definition.name
        kind = " move" if self.definition.kind == "move" else ""
        return f"{name} ({self.definition.seen}{kind})"

    def cell(self, key: Key) -> str:
        return shown(self.sheet.get(self.definition.name, key))


def holdings_in(plan: Plan, sheet: Sheet) -> list[Block]:
    """Return tables of every column on a sheet."""
    columns = [holding.definition for holding in plan.holdings if not holding.names_rows]
    if sheet.living != sheet.seats:
        columns.append(BUILT_IN["out"])
    return list(_tables([_Named(column, sheet) for column in columns]))


def values_in(snapshots: Iterable[SheetSnapshot]) -> list[Block]:
    """Return tables of the values, in the order that they were worked out.

    A name that comes again, as in a repeat, starts new tables.
    """
    passes: list[dict[str, _Named]] = [{}]
    for snapshot in snapshots:
        if any(each.name in passes[-1] for each in snapshot.filled):
            passes.append({})
        passes[-1] |= {each.name: _Named(each, snapshot.sheet) for each in snapshot.filled}
    blocks: list[Block] = []
    for number, named in enumerate(passes[:_MOST_PASSES]):
        blocks += [paragraph("Then:")] if number else []
        blocks += _tables(list(named.values()))
    if len(passes) > _MOST_PASSES:
        blocks.append(paragraph(f"And so on, {len(passes) - _MOST_PASSES:,} more times."))
    return blocks


def _tables(named: Sequence[_Named]) -> Iterator[Block]:
    """Yield one table for each set of axes."""
    by_axes: dict[Axes, list[_Named]] = {}
    for each in named:
        by_axes.setdefault(each.definition.axes, []).append(each)
    for axes, own in by_axes.items():
        # A table of players loses a row when one goes out, so the first sheet has the most.
        sheet = own[0].sheet
        every = sheet.keys(axes, sheet.seats)
        # By player and by row, most cells are usually blank, and would bury the rest.
        keys = [key for key in every if len(axes) < 2 or _has_a_value(key, own)]
        labels = [*(["Player"] if PLAYERS in axes else []), *filter(None, [table_in(axes)])]
        head = (*labels, *(each.heading for each in own))
        yield Table(head, tuple(_row(key, own) for key in keys[:_MOST_ROWS]))
        if len(keys) > _MOST_ROWS:
            yield paragraph(f"And {len(keys) - _MOST_ROWS:,} more rows. Try fewer players.")
        if len(keys) < len(every):
            yield paragraph("Rows that are all blank are left out.")


def _has_a_value(key: Key, named: Sequence[_Named]) -> bool:
    check_time()
    return any(each.cell(key) for each in named)


def _row(key: Key, named: Sequence[_Named]) -> tuple[str, ...]:
    check_time()
    labels = (shown(part) for part in key if part is not None)
    return (*labels, *(each.cell(key) for each in named))
