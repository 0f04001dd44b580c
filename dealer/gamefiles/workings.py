"""Each formula with its values filled in, for `explain`. It is worded only when someone asks."""

from collections.abc import Callable, Iterator
from itertools import islice

from dealer.engine.facts import DEALER, Audience, Folded
from dealer.gamefiles.facts import Outcome, Reckoning
from dealer.gamefiles.formulas.display import Phrase, joined, pieces_of
from dealer.gamefiles.formulas.evaluate import as_operand, filler
from dealer.gamefiles.formulas.sheet import Cells, Key, Sheet
from dealer.gamefiles.formulas.terms import Formula, Seen, Term, reads_in
from dealer.kit import Fact, Seat

_MOST_ROWS = 120


class Calculation:
    """Opaque to whatever copies or renames a fact, since a sheet is large."""

    __slots__ = ("exposed", "formula", "outsiders", "results", "sheet")

    def __init__(
        self,
        formula: Formula,
        sheet: Sheet,
        results: Cells,
        outsiders: frozenset[Seat],
        exposed: frozenset[str],
    ) -> None:
        self.exposed = exposed  # Names that no player is shown, since they hold a lent balance.
        self.outsiders = outsiders  # Removed from a team, so shown only what is public.
        self.formula = formula
        self.sheet = sheet
        self.results = results

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Calculation) and self.results == other.results

    def __hash__(self) -> int:
        return hash(self.formula.text)

    def __repr__(self) -> str:
        return self.formula.text


class Working(Folded):
    says = "{name}"
    name: str
    rule: str
    seen: Seen
    calculation: Calculation
    is_named: bool = True  # False for the test of an `end` or `until`, which is no value.

    def unfolded(self, reader: Audience, about: Seat | None = None) -> list[Fact]:
        """A player gets their own row, with only what they may know filled in.

        Where a `rule` stands for the formula in the rulebook, they get only the result.
        """
        hides_formula = reader is not DEALER and bool(self.rule)
        if hides_formula and not self.is_named:
            return []
        clearance = self._clearance_of(reader)
        exposed = frozenset() if reader is DEALER else self.calculation.exposed
        if reader is not DEALER:
            if self.seen > clearance or self.name in exposed or not isinstance(reader, Seat):
                return []
            about = reader
        results = self.calculation.results
        keys = [key for key in results if about is None or key[0] in (None, about)]
        if len(keys) > _MOST_ROWS:
            keys.sort(key=lambda key: not results[key])
        if not keys:
            return []
        more = max(0, len(keys) - _MOST_ROWS) or None
        formula = self.calculation.formula
        if hides_formula:
            lines = ([*_whose((None, key[1])), *as_operand(results[key])] for key in keys)
            return [Outcome(self.rule, self.name, _some_of(lines, "; "), more)]
        filled_in = filler(formula, self.calculation.sheet, _shown_to(clearance, exposed))
        lines = (
            [*_whose(key), *filled_in(key), " gives ", *as_operand(results[key])] for key in keys
        )
        return [Reckoning(self.rule, self.name, formula.text, _some_of(lines, "\n"), more)]

    def _clearance_of(self, reader: Audience) -> Seen:
        if reader is DEALER:
            return Seen.SECRET
        return Seen.PUBLIC if reader in self.calculation.outsiders else Seen.PRIVATE


def _some_of(lines: Iterator[list[str]], joint: str) -> Phrase:
    return Phrase(tuple(joined(islice(lines, _MOST_ROWS), joint)))


def _whose(key: Key) -> list[str]:
    names = [list(pieces_of(each)) for each in key if each is not None]
    return [*joined(names, ", "), ": "] if names else []


def _shown_to(clearance: Seen, exposed: frozenset[str]) -> Callable[[Term], bool]:
    def may_show(term: Term) -> bool:
        return all(
            read.is_known_to(clearance) and read.definition.name not in exposed
            for read in reads_in(term)
        )

    return may_show
