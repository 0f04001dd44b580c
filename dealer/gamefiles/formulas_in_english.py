"""Put a simple formula into plain words for the rulebook, as "your cash minus your bid".

A formula has no words if it is more than that, or reads a name that players are never shown.
"""

from collections.abc import Container

from dealer.english import list_of
from dealer.gamefiles.formulas.display import label_of, shown
from dealer.gamefiles.formulas.terms import PLAYERS, Formula, Term, table_in
from dealer.gamefiles.formulas.values import is_blank

_SUMS = {"+": "plus", "-": "minus"}
_PRODUCTS = {"*": "times", "/": "divided by"}
_TESTS = {
    "=": "",
    "<>": "not",
    "<": "less than",
    ">": "more than",
    "<=": "at most",
    ">=": "at least",
}
_TOTALS = {"SUM": "the total", "MAX": "the highest", "MIN": "the lowest", "AVERAGE": "the average"}
_BUILT_IN = {"round": "the round's number", "seat": "your seat number"}


class _NoWords(Exception):
    """The formula is too much for a short sentence."""


def in_words(formula: Formula, known: Container[str], *, is_a_test: bool = False) -> str | None:
    """Return a formula in words, or None. `known` has the names that players are shown."""
    wording = _Wording(known)
    try:
        return wording.test(formula.term) if is_a_test else wording.of(formula.term)
    except _NoWords:
        return None


class _Wording:
    def __init__(self, known: Container[str]) -> None:
        self._known = known

    def test(self, term: Term) -> str:
        """Word a term that is tested. A name alone, as in `who: running`, is no sentence."""
        if term.kind == "cell":
            raise _NoWords
        return self.of(term)

    def of(self, term: Term) -> str:
        if term.kind == "literal":
            return "nothing" if is_blank(term.value) else shown(term.value)
        if term.kind == "cell" and term.word in _BUILT_IN:
            return _BUILT_IN[term.word]
        if term.kind == "cell":
            return f"{_whose(term)} {self._name(term)}"
        if term.kind == "row":
            return "it"
        if term.kind != "call":
            raise _NoWords
        return self._call(term)

    def _name(self, term: Term) -> str:
        if term.kind != "cell" or term.word not in self._known:
            raise _NoWords
        return label_of(term.word)

    def _call(self, term: Term) -> str:
        word = term.word
        first = term.parts[0] if term.parts else term
        if word == "=" and first.kind == "own" and term.parts[1].value == 1:
            return self._first_place(first.parts[0])
        if word in _TESTS and not any(part.is_list for part in term.parts):
            test = f"{_verb_for(first)} {_TESTS[word]}".strip()
            return f"{self.of(first)} {test} {self.of(term.parts[1])}"
        if signs := next((each for each in (_SUMS, _PRODUCTS) if word in each), None):
            # Words have no brackets, so only one kind of sign is allowed, and only in a row.
            left, right = term.parts
            if right.word in (*_SUMS, *_PRODUCTS) or left.word in {*_SUMS, *_PRODUCTS} - {*signs}:
                raise _NoWords
            return f"{self.of(left)} {signs[word]} {self.of(right)}"
        if word in ("AND", "OR") and not any(part.word in ("AND", "OR") for part in term.parts):
            return list_of(map(self.test, term.parts), word.lower())
        if word == "ISBLANK":
            return f"{self.of(first)} {_verb_for(first)} empty"
        if word == "negative" and first.kind == "literal":
            return f"-{self.of(first)}"
        if word in _TOTALS and len(term.parts) == 1 and first.kind == "over":
            among = "anyone" if first.word == PLAYERS else f"the {label_of(first.word)}"
            among = (
                "everyone" if (word, among) in (("SUM", "anyone"), ("AVERAGE", "anyone")) else among
            )
            return f"{_TOTALS[word]} {self._name(first.parts[0])} of {among}"
        raise _NoWords

    def _first_place(self, ranking: Term) -> str:
        """Word `PLACE(points, -sent) = 1`."""
        if ranking.word != "PLACE" or ranking.parts[0].word != PLAYERS:
            raise _NoWords
        first, *tiebreaks = (self._best(over.parts[0]) for over in ranking.parts)
        ties = (
            f"a tie goes to {', and then to '.join(tiebreaks)}" if tiebreaks else "a tie is shared"
        )
        return f"you have {first} ({ties})"

    def _best(self, key: Term) -> str:
        if key.word != "negative":
            return f"the highest {self._name(key)}"
        return (
            "the earliest move"
            if key.parts[0].word == "sent"
            else f"the lowest {self._name(key.parts[0])}"
        )


def _whose(cell: Term) -> str:
    return "its" if table_in(cell.axes) else "your" if cell.axes else "the"


def _verb_for(subject: Term) -> str:
    """Return "are" for a name such as `points`, and otherwise "is"."""
    name = subject.word if subject.kind == "cell" else ""
    return "are" if name.endswith("s") and not name.endswith(("ss", "us", "is")) else "is"
