"""Each formula with its values filled in, for `explain`. It is worded only when someone asks."""

from collections.abc import Iterator

from dealer.engine.facts import DEALER, Audience, Folded
from dealer.gamefiles.facts import Reckoning
from dealer.gamefiles.formulas.evaluating import as_operand, filled_in
from dealer.gamefiles.formulas.sheet import Cells, Key, Sheet
from dealer.gamefiles.formulas.showing import Phrase, joined, pieces_of
from dealer.gamefiles.formulas.terms import Formula, Seen, Term, reads_in
from dealer.kit import Fact, Seat

_MOST_ROWS = 120


class Calculation:
    """Opaque to whatever copies or renames a fact, since a sheet is large."""

    __slots__ = ("formula", "results", "sheet")

    def __init__(self, formula: Formula, sheet: Sheet, results: Cells) -> None:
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

    def unfolded(self, reader: Audience, about: Seat | None = None) -> list[Fact]:
        """A player gets their own row, with only what they may know filled in."""
        if reader is not DEALER:
            if self.seen is Seen.SECRET or not isinstance(reader, Seat):
                return []
            about = reader
        results = self.calculation.results
        keys = [key for key in results if about is None or key[0] in (None, about)]
        if len(keys) > _MOST_ROWS:
            keys.sort(key=lambda key: not results[key])
        lines = (list(self._line(key, reader)) for key in keys[:_MOST_ROWS])
        rows = Phrase(tuple(joined(lines, "\n")))
        more = max(0, len(keys) - _MOST_ROWS) or None
        formula = self.calculation.formula.text
        return [Reckoning(self.rule, self.name, formula, rows, more)] if keys else []

    def _line(self, key: Key, reader: Audience) -> Iterator[str]:
        def may_show(term: Term) -> bool:
            return reader is DEALER or all(
                read.is_known_to(Seen.PRIVATE) for read in reads_in(term)
            )

        calculation = self.calculation
        whose = [list(pieces_of(each)) for each in key if each is not None]
        yield from joined(whose, ", ")
        yield ": " if whose else ""
        yield from filled_in(calculation.formula, calculation.sheet, key, may_show)
        yield " gives "
        yield from as_operand(calculation.results[key])
