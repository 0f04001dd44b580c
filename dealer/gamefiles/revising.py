"""Carrying a game in play over to an edited file."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from dealer.gamefiles import facts
from dealer.gamefiles.balances import why_public
from dealer.gamefiles.formulas.evaluating import Calculator
from dealer.gamefiles.formulas.naming import BUILT_IN
from dealer.gamefiles.formulas.sheet import Sheet
from dealer.gamefiles.holdings import started
from dealer.gamefiles.plan import Ask, Plan, Step, encloses
from dealer.gamefiles.rulebook import sentences
from dealer.gamefiles.running import Progress, Run
from dealer.kit import Refusal


def at_same_ask(at: Progress, old: Plan, new: Plan) -> Progress:
    index = _same_ask(at, old, new)
    depth = sum(encloses(step, place, index) for place, step in enumerate(_steps(at, new)))
    return replace(at, index=index, passes=(*at.passes, *[1] * depth)[:depth])


def sheet_by_name(sheet: Sheet, old: Plan, new: Plan, calculator: Calculator) -> Sheet:
    """How language 1 revised a sheet: a name kept its values if it was still for the same rows."""
    kept = {
        name: cells
        for name, cells in sheet.cells.items()
        if name in BUILT_IN or name.startswith("#") or _has_same_rows(name, old, new)
    }
    return started(new, replace(sheet, tables=new.tables, cells=kept), calculator)


def check_carry(old: Plan, new: Plan, borrowed: Collection[str]) -> None:
    """What a season lent must go back to it, and stay as private as it was."""
    for name in borrowed:
        if name not in new.carry:
            raise Refusal(
                f"This match borrowed {name} from its season, and must pay it back. "
                f"Keep the column {name}, and keep it under carry."
            )
        is_wider = new.names[name].seen < old.names[name].seen if name in old.names else False
        if (why := why_public(new, name)) and (is_wider or not why_public(old, name)):
            raise Refusal(f"The edited file would show balances that the season lent. {why}")
    for name in new.carry:
        if name not in old.carry and name not in borrowed:
            raise Refusal(
                f"A match borrows only when it is opened, so {name} can't be carried now. "
                "Put carry back as it was."
            )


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


def check_still_asked(old: Ask, new: Ask, run: Run) -> None:
    test = new.condition
    is_edited = test and (old.condition is None or old.condition.text != test.text)
    if is_edited and not run.holds(test):
        raise Refusal(
            f"Play is at the ask for {old.phase}, and the edited file's if would skip it. "
            "Let the if hold for now, or bring the file in once this ask is resolved."
        )


def check_moves_still_fit(old: Ask, new: Ask) -> None:
    def shape(ask: Ask) -> Iterator[object]:
        yield ask.is_open, ask.is_judged
        for field in ask.fields:
            yield field.name, field.kind, field.table, bool(field.pick)

    if list(shape(old)) != list(shape(new)):
        remedy = "Withdraw those moves first, or bring the file in once they are resolved."
        raise Refusal(f"Moves are in, and the edited file asks for something else. {remedy}")


def announcement(old: Plan, new: Plan, reason: str, unchanged: Iterable[str]) -> facts.RulesChanged:
    """Only what the rulebook would say, so a secret formula stays secret."""
    before = sentences(old)
    after = sentences(new)
    in_both = set(before) & set(after)
    dropped = tuple(facts.RuleLine("Was", line) for line in before if line not in in_both)
    added = tuple(facts.RuleLine("Now", line) for line in after if line not in in_both)
    added += tuple(
        facts.RuleLine("For this round", f"{name} stays as it was worked out.")
        for name in unchanged
    )
    return facts.RulesChanged(reason, dropped, added)
