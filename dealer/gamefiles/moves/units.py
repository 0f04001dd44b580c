"""What a field's number is counted in, where a season's account bounds it."""

from collections.abc import Mapping
from fractions import Fraction

from dealer.gamefiles.formulas.terms import Term
from dealer.gamefiles.plan import Field, Plan, WorkOut

_KEEP_THE_UNIT = ("()", "+", "-", "negative", "MIN", "MAX", "SUM", "INT", "ROUND", "ROUNDDOWN")
_LEAST_CHANGE_OF_UNIT = 1000  # `bank / 2` is still in millions, but `bank * 1000` is not.


def unit_of(field: Field, plan: Plan, units: Mapping[str, int]) -> int:
    """Return the unit of the account that the field's limits are a sum of, or else 1."""
    values: dict[str, list[Term]] = {}
    for step in plan.steps:
        for definition, formula, _ in step.assignments if isinstance(step, WorkOut) else ():
            values.setdefault(definition.name, []).append(formula.term)
    found = set()
    waiting = [limit.term for limit in field.bounds or ()]
    while waiting:
        term = waiting.pop()
        if term.kind == "cell" and term.word in units:
            found.add(units[term.word])
        waiting += values.pop(term.word, []) if term.kind == "cell" else _parts_in_its_unit(term)
    return found.pop() if len(found) == 1 else 1


def _parts_in_its_unit(term: Term) -> list[Term]:
    """Return the parts of a term that are counted in the same unit as the term itself."""
    if term.kind in ("over", "at"):
        return term.parts[-1:]
    if term.kind != "call":
        return []
    if term.word == "IF":
        return term.parts[1:]
    if term.word in ("*", "/"):
        first, second = term.parts
        if _is_small_factor(second):
            return [first]
        return [second] if term.word == "*" and _is_small_factor(first) else []
    return term.parts if term.word in _KEEP_THE_UNIT else []


def _is_small_factor(term: Term) -> bool:
    size = term.value if term.kind == "literal" else None
    if not isinstance(size, int | Fraction):
        return False
    return Fraction(1, _LEAST_CHANGE_OF_UNIT) < size < _LEAST_CHANGE_OF_UNIT
