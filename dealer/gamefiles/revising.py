"""Carrying a game in play over to an edited file."""

from collections.abc import Iterator
from dataclasses import replace

from dealer.gamefiles import facts
from dealer.gamefiles.formulas.naming import BUILT_IN
from dealer.gamefiles.holdings import started
from dealer.gamefiles.plan import Ask, Plan, Repeat, Step
from dealer.gamefiles.rulebook import sentences
from dealer.gamefiles.running import Progress
from dealer.kit import Chance, Refusal


def carried_over(at: Progress, old: Plan, new: Plan, chance: Chance) -> Progress:
    """Play stays at the same ask. A name keeps its values if it is still for the same rows."""
    sheet = at.sheet
    kept = {
        name: cells
        for name, cells in sheet.cells.items()
        if name in BUILT_IN or name.startswith("#") or _has_same_rows(name, old, new)
    }
    sheet = started(new, replace(sheet, tables=new.tables, cells=kept), chance)
    index = _same_ask(at, old, new)
    depth = sum(_encloses(step, place, index) for place, step in enumerate(_steps(at, new)))
    return replace(at, sheet=sheet, index=index, passes=(*at.passes, *[1] * depth)[:depth])


def _steps(at: Progress, plan: Plan) -> tuple[Step, ...]:
    return plan.sections[at.section or ""]


def _has_same_rows(name: str, old: Plan, new: Plan) -> bool:
    return name in old.names and name in new.names and old.names[name].axes == new.names[name].axes


def _same_ask(at: Progress, old: Plan, new: Plan) -> int:
    """The one for the same fields, or failing that the one in the same place among the asks."""
    before = _asks(_steps(at, old))
    after = _asks(_steps(at, new))
    fields = before[at.index]
    for alike in (lambda names: names == fields, lambda names: True):
        count = sum(1 for index, names in before.items() if index < at.index and alike(names))
        if candidates := [index for index, names in after.items() if alike(names)][count:]:
            return candidates[0]
    asked = " and ".join(fields)
    raise Refusal(f"Play is at the ask for {asked}, and the edited file has lost it. Put it back.")


def _asks(steps: tuple[Step, ...]) -> dict[int, list[str]]:
    asks = ((index, step) for index, step in enumerate(steps) if isinstance(step, Ask))
    return {index: [field.name for field in ask.fields] for index, ask in asks}


def _encloses(step: Step, place: int, index: int) -> bool:
    return isinstance(step, Repeat) and place < index <= place + step.length


def check_moves_still_fit(old: Ask, new: Ask, old_plan: Plan, new_plan: Plan) -> None:
    def shape(ask: Ask, plan: Plan) -> Iterator[object]:
        yield ask.is_open, ask.is_judged
        for field in ask.fields:
            rows = plan.tables[field.table] if field.table else field.options
            yield field.name, field.kind, field.table, bool(field.pick), rows

    if list(shape(old, old_plan)) != list(shape(new, new_plan)):
        remedy = "Withdraw those moves first, or bring the file in once they are resolved."
        raise Refusal(f"Moves are in, and the edited file asks for something else. {remedy}")


def announcement(old: Plan, new: Plan, reason: str) -> facts.RulesChanged:
    """Only what the rulebook would say, so a secret formula stays secret."""
    before = sentences(old)
    after = sentences(new)
    dropped = tuple(facts.RuleLine("Was", line) for line in before if line not in after)
    added = tuple(facts.RuleLine("Now", line) for line in after if line not in before)
    return facts.RulesChanged(reason, dropped, added)
