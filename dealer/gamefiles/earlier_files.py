"""Refusing a revision that would reveal what an earlier file left in the sheet.

`secrecy` and `balances` each read one file. A cell outlasts the formula that filled it, so a file
that is safe by itself can still show a secret.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from dealer.gamefiles import balances
from dealer.gamefiles.formulas.terms import Definition, Read, Seen, reads_in
from dealer.gamefiles.plan import Change, Deal, Plan
from dealer.gamefiles.running import Progress
from dealer.kit import Refusal


class EarlierFile(NamedTuple):
    """A file that was in play, as it stood when it was replaced."""

    plan: Plan
    filled: frozenset[str]  # The names with cells that the next file takes over.

    @classmethod
    def left_at(cls, plan: Plan, at: Progress) -> "EarlierFile":
        # A column that play has not changed holds only what its start says.
        values = (name for name, each in plan.names.items() if each.kind != "column")
        return cls(plan, at.changed_columns | {name for name in values if at.sheet.cells.get(name)})


def check_wider_columns(files: Sequence[EarlierFile], new: Plan) -> None:
    """Refuse to show a column to people who may not know what it was worked out from."""
    old = files[-1].plan
    wider = {
        column.name: column
        for column in new.columns
        if (was := old.holding(column.name)) and column.seen < was.definition.seen
    }
    for name, column in wider.items():
        for read in _reads_into(column, files):
            source = read.definition
            shown_too = wider.get(source.name) if source.kind == "column" else None
            if not read._replace(definition=shown_too or source).is_known_to(column.seen):
                raise Refusal(
                    f"The column {name} still holds what was worked out from {source.name}, so "
                    f"seen: {column.seen} would give that away. Keep {name} as "
                    f"seen: {old.names[name].seen}, and add a {column.seen} column with a new name."
                )


def _reads_into(column: Definition, files: Sequence[EarlierFile]) -> Iterator[Read]:
    """Yield what each formula read that may have filled the column's present cells."""
    for plan, filled in reversed(files):
        holding = plan.holding(column.name)
        if holding is None or holding.definition.axes != column.axes or column.name not in filled:
            return
        yield from holding.start.reads if holding.start else ()
        for step in plan.steps:
            for target, formula, _ in step.assignments if isinstance(step, Change) else ():
                if target.name == column.name:
                    yield from formula.reads
            for deck in step.decks if isinstance(step, Deal) else ():
                if deck.formula and deck.definition.name == column.name:
                    yield from reads_in(deck.formula.term, of_others=True)


def check_balances_left(files: Sequence[EarlierFile], new: Plan, borrowed: Collection[str]) -> None:
    """Refuse to reveal a name in which an earlier file left a season's private balance."""
    following = [*(each.plan for each in files[1:]), new]
    for account in borrowed:
        if balances.why_public(new, account):
            continue  # `check_carry` has judged what the file shows by itself.
        left: balances.Holders = {}
        for (plan, filled), after in zip(files, following, strict=True):
            left = {
                name: of_others
                for name, of_others in balances.holders_of(plan, account, left).items()
                if name in filled and _stays_hidden(name, plan, after)
            }
        if why := balances.why_public(new, account, left):
            names = " and ".join(sorted(left.keys() - {account}))
            raise Refusal(
                f"The edited file would show balances that the season lent, which an earlier file "
                f"left in {names}. {why}"
            )


def _stays_hidden(name: str, old: Plan, new: Plan) -> bool:
    before = old.names.get(name)
    after = new.names.get(name)
    return bool(before and after and after.seen >= before.seen >= Seen.PRIVATE)
