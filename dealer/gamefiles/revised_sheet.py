"""The sheet after a revision. Each edit to a column, a table or a value is played or refused."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from dealer.gamefiles import language_1
from dealer.gamefiles import plan as steps
from dealer.gamefiles.columns import started
from dealer.gamefiles.formulas.display import shown
from dealer.gamefiles.formulas.resolve_names import BUILT_IN
from dealer.gamefiles.formulas.sheet import Cells
from dealer.gamefiles.formulas.terms import Definition, Formula, Seen, table_in
from dealer.gamefiles.formulas.values import Value
from dealer.gamefiles.interpreter import Run
from dealer.gamefiles.plan import (
    FINISH,
    ROUND,
    SETUP,
    Holding,
    Plan,
    Step,
    filled_by,
    formulas_in,
    names_read_by,
)
from dealer.gamefiles.progress import Progress
from dealer.kit import Refusal

_NO_LASTING_EFFECT = (steps.Say, steps.WorkOut, steps.Ask)
_INSTEAD = "To change things from now on, adjust a player's holding, or add a set step to the round"


class _Passed(NamedTuple):
    """A step that play has gone by: in the setup, or in the latest round."""

    section: str
    step: Step


class SheetRevision:
    """The work of bringing a sheet into line with an edited file.

    It changes the sheet of `run`, which is at the same ask of the new plan.
    """

    def __init__(
        self, old: Plan, was_at: Progress, new: Plan, run: Run, borrowed: Collection[str]
    ) -> None:
        self.unchanged_this_round: list[str] = []  # Edited values that have had their effect.
        self._old = old
        self._new = new
        self._run = run
        self._at = run.at
        self._borrowed = borrowed
        self._in_play = was_at.changed_columns | set(borrowed)
        self._old_passed = _passed(old, was_at)
        self._passed = _passed(new, run.at)
        self._edited: set[str] = set()  # The names and tables whose cells the revision changes.

    def apply(self) -> None:
        """Revise the run's sheet, or refuse an edit that can't be played."""
        sheet = self._at.sheet
        self._check_dropped_columns()
        for table in self._new.tables.keys() & self._old.tables.keys():
            self._check_rows(table)
        kept = {name: cells for name, cells in sheet.cells.items() if self._is_same_value(name)}
        for holding in self._new.holdings:
            kept[holding.definition.name] = self._cells_to_keep(holding)
        sheet = replace(sheet, tables=self._new.tables, boards=self._new.boards, cells=kept)
        self._at.sheet = started(self._new, sheet, self._run.calculator)
        self._at.changed_columns &= {each.name for each in self._new.columns}
        self._update_values(kept.keys())
        self._check_setup()

    # Columns and tables

    def _check_dropped_columns(self) -> None:
        before = {column.name: column for column in self._old.columns}
        after = {column.name: column for column in self._new.columns}
        added = [column for name, column in after.items() if name not in before]
        for name in (name for name in before if name in self._in_play):
            if name in after and after[name].axes != before[name].axes:
                raise Refusal(
                    f"The column {name} holds results of play, and the edited file gives it other "
                    "rows. Put it back as it was, and give the new column another name."
                )
            alike = [column.name for column in added if column.axes == before[name].axes]
            if name not in after and alike:
                raise Refusal(
                    f"The edited file drops the column {name} and adds {alike[0]}, so what {name} "
                    f"holds would be lost. Keep the name {name}. To replace it on purpose, add the "
                    "new column in one revision and drop the old one in the next."
                )

    def _check_rows(self, table: str) -> None:
        before = self._rows(self._old, table)
        after = self._rows(self._new, table)
        if before == after:
            return
        self._edited.add(table)
        added = set(after) - set(before)
        dropped = [row for row in before if row not in after]
        columns = (each.name for each in self._new.columns if table in each.axes)
        in_play = [name for name in columns if name in self._in_play]
        if added and dropped and in_play:
            raise Refusal(
                f"The edited file drops the row {shown(dropped[0])} of {table} and adds another, "
                f"so its {in_play[0]} would be lost. Keep its name. To replace it on purpose, add "
                "the new row in one revision and drop the old one in the next."
            )
        filled = (each for step in _setup_effects(self._passed) for each in filled_by(step))
        for column in (each for each in filled if added and table in each.axes):
            raise Refusal(
                f"The setup has filled in {column.name} already, so a new row of {table} would "
                "have none. Take the new rows out."
            )

    def _rows(self, plan: Plan, table: str) -> Sequence[Value]:
        return plan.tables[table] or self._at.sheet.seats

    def _cells_to_keep(self, holding: Holding) -> Cells:
        """Return a column's cells that survive the edit. The rest start as in a new game."""
        column = holding.definition
        was = self._old.holding(column.name)
        if was is None or was.definition.axes != column.axes:
            self._edited.add(column.name)
            return {}
        cells = self._at.sheet.cells.get(column.name, {})
        if column.name in self._borrowed:
            return cells
        table = table_in(column.axes)
        rows = set(self._rows(self._new, table)) if table else {None}
        has_new_start = _text(holding.start) != _text(was.start) or bool(
            holding.start and self._edited & names_read_by([holding])
        )
        restarted = {
            row
            for _, row in cells
            if row in rows
            and (
                holding.given.get(row) != was.given.get(row)
                or (has_new_start and holding.given.get(row) is None)
            )
        }
        if restarted and column.name in self._in_play:
            raise Refusal(
                f"Play has changed {column.name} since the game began, so it can't start again "
                f"from other values. Put its start back as it was. {_INSTEAD}."
            )
        if column.name not in self._in_play and not self._old.language.plays_every_edit:
            restarted |= language_1.rows_unlike_their_start(holding, cells)
        if restarted:
            self._edited.add(column.name)
        remaining = rows - restarted
        return {key: value for key, value in cells.items() if key[1] in remaining}

    # Moves and values

    def _is_same_value(self, name: str) -> bool:
        """Return whether a move or value keeps its cells.

        One that is now shown to more people starts afresh, or it would give a secret away.
        """
        if name in BUILT_IN or name.startswith("#"):
            return True
        before = self._old.names.get(name)
        after = self._new.names.get(name)
        if before is None or after is None or after.kind == "column":
            return False
        is_alike = (before.kind, before.axes, before.down) == (after.kind, after.axes, after.down)
        return is_alike and after.seen >= before.seen

    def _update_values(self, kept: Collection[str]) -> None:
        """Work out afresh each edited value above the present ask that a later step reads."""
        old_recipes = _recipes(self._old_passed)
        recipes = _recipes(self._passed)
        needed = self._still_needed()
        results: set[str] = set()  # Moves and luck, and what follows from them.
        for position, (section, step) in enumerate(self._passed):
            for definition, formulas in _values_of(step):
                name = definition.name
                is_luck = any(formula.is_random for formula in formulas)
                if definition.kind == "move" or is_luck or results & names_read_by(formulas):
                    results.add(name)
                recipe = recipes[section, name]
                old_recipe = old_recipes.get((section, name))
                is_edited = recipe != old_recipe or self._reads_an_edit(formulas)
                is_missing = name not in kept or not old_recipe
                is_missing |= is_edited and definition.kind == "move"
                if (section, name) not in needed or not (is_edited or is_missing):
                    continue
                has_counted = is_luck
                if section != SETUP:
                    has_counted = name in results or self._has_had_effect(name, position)
                may_redo = len(recipe) == 1 and (is_missing or not has_counted)
                if may_redo and self._can_work_out(definition, formulas, position):
                    self._work_out(step, name)
                elif is_missing or section == SETUP:
                    raise _too_late_for(name, section)
                elif definition.seen is not Seen.SECRET and name not in self.unchanged_this_round:
                    self.unchanged_this_round.append(name)

    def _still_needed(self) -> set[tuple[str, str]]:
        """Return the names that play has yet to read, with the section that gave each value."""
        at = self._at
        sections = self._new.sections
        own = sections[at.section or ""]
        loops = (place for place, step in enumerate(own) if steps.encloses(step, place, at.index))
        ahead = names_read_by([*own[next(loops, at.index) :], *sections[FINISH]])
        always = names_read_by([*sections[ROUND], *_setup_effects(self._passed)])
        needed = set()
        for section, step in reversed(self._passed):
            for definition, formulas in reversed(list(_values_of(step))):
                if definition.name in ahead or (section == SETUP and definition.name in always):
                    needed.add((section, definition.name))
                    ahead |= names_read_by(formulas)
        return needed

    def _has_had_effect(self, name: str, position: int) -> bool:
        later = (step for _, step in self._passed[position + 1 :])
        effects = (step for step in later if not isinstance(step, steps.Say | steps.WorkOut))
        return name in names_read_by(effects)

    def _can_work_out(self, value: Definition, formulas: Sequence[Formula], position: int) -> bool:
        """Return whether a value would come out now as it would have at its own step."""
        section, step = self._passed[position]
        if not isinstance(step, steps.WorkOut):
            return False
        later = [each for _, each in self._passed[position + 1 :]]
        is_from_setup = section == SETUP and self._at.section != SETUP
        if is_from_setup:
            later += self._old.sections[ROUND]
        filled = (each for other in later for each in filled_by(other))
        since = {
            each.name for each in filled if each.kind != "column" or each.name in self._in_play
        }
        if is_from_setup and self._at.round > 1:
            since.add("round")
        if any(isinstance(each, steps.Ask) for each in later):
            since.add("sent")
        if any(isinstance(each, steps.Until) for each in later):
            since.add("#pass")
        sheet = self._at.sheet
        may_have_left = is_from_setup or any(isinstance(each, steps.Eliminate) for each in later)
        if may_have_left and sheet.living != sheet.seats:
            since |= {
                read.definition.name for each in formulas for read in each.reads if read.of_others
            }
            since.add("out")
        return since.isdisjoint({value.name, *names_read_by(formulas)})

    def _work_out(self, step: Step, name: str) -> None:
        assert isinstance(step, steps.WorkOut)
        (assignment,) = (each for each in step.assignments if each.definition.name == name)
        self._run.work_out(step, assignment)
        self._edited.add(name)

    def _reads_an_edit(self, formulas: Iterable[Formula]) -> bool:
        terms = (term for formula in formulas for term in formula.term.walk())
        named = (term for term in terms if term.kind != "call")
        return any(term.word in self._edited or term.axes & self._edited for term in named)

    # The setup

    def _check_setup(self) -> None:
        """Refuse an edit to what the setup has already dealt or set."""
        before = _setup_effects(self._old_passed)
        after = _setup_effects(self._passed)
        if list(map(_effect, before)) != list(map(_effect, after)):
            raise Refusal(
                "The setup has been played, so a change to what it deals or sets would have no "
                f"effect. Put it back as it was. {_INSTEAD}."
            )
        for step in after:
            read = (each for each in formulas_in(step) if self._edited & names_read_by([each]))
            for formula in read:
                problem = "the setup has been played with the old values of what this reads."
                raise formula.written.mistake(None, f"{problem} Put them back. {_INSTEAD}.")


def _passed(plan: Plan, at: Progress) -> list[_Passed]:
    passed: list[_Passed] = []
    for section in (SETUP, ROUND, FINISH):
        own = plan.sections[section]
        if section == at.section:
            return passed + [_Passed(section, step) for step in own[: at.index]]
        passed += [_Passed(section, step) for step in own]
    return passed


def _setup_effects(passed: Iterable[_Passed]) -> list[Step]:
    """Return the passed steps of the setup that have a lasting effect."""
    setup = (step for section, step in passed if section == SETUP)
    return [step for step in setup if not isinstance(step, _NO_LASTING_EFFECT)]


def _effect(step: Step) -> object:
    """Return what a step does, for comparison, whatever its `rule` says and wherever it stands."""
    decks = step.decks if isinstance(step, steps.Deal) else ()
    return (
        type(step),
        [each.name for each in filled_by(step)],
        list(map(_text, formulas_in(step))),
        [(deck.cards, deck.axis) for deck in decks],
    )


def _values_of(step: Step) -> Iterator[tuple[Definition, list[Formula]]]:
    """Yield each move or value that a step defines, with the formulas that it depends on."""
    if isinstance(step, steps.Ask):
        yield from ((each, []) for each in filled_by(step))
    elif isinstance(step, steps.WorkOut):
        for definition, formula, *_ in step.assignments:
            yield definition, [formula, *filter(None, [step.condition])]


def _recipes(passed: Iterable[_Passed]) -> dict[tuple[str, str], list[object]]:
    """Return how each name was given its values, by section: a field's kind, or formulas."""
    recipes: dict[tuple[str, str], list[object]] = {}
    for section, step in passed:
        kinds = (
            {leaf.name: leaf.kind for each in step.fields for leaf in each.leaves}
            if isinstance(step, steps.Ask)
            else {}
        )
        for definition, formulas in _values_of(step):
            recipe = kinds.get(definition.name) or list(map(_text, formulas))
            recipes.setdefault((section, definition.name), []).append(recipe)
    return recipes


def _text(formula: Formula | None) -> str | None:
    return formula.text if formula else None


def _too_late_for(name: str, section: str) -> Refusal:
    if section == SETUP:
        return Refusal(
            f"The setup has been played, and {name} can't be worked out now as it would have been "
            "then. Put it back as it was, or work it out in the round."
        )
    return Refusal(
        f"A later step reads {name}, but play is past the step that gives it a value, and it can't "
        "be worked out now. Move that step below the present ask, or bring the file in at the "
        "first ask of a round."
    )
