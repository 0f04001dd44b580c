"""Deciding from a file's text alone that it can't leak by accident.

Only the four audience steps may read everything. All else may read only what its readers know.
Every formula and text of every step is found by walking it, and one that this module has not
classified is refused. So a new key on a step can't go unchecked.
"""

from collections.abc import Iterator
from typing import NamedTuple

from dealer.errors import Mistake, Refusal
from dealer.gamefiles import plan as steps
from dealer.gamefiles.formulas.terms import PLAYERS, Definition, Formula, Read, Seen, reads_in
from dealer.gamefiles.plan import Ask, Field, Holding, Plan, Step, parts_of
from dealer.time_limit import check_time

_READERS = {Seen.PUBLIC: "Everyone", Seen.TEAM: "Each team", Seen.PRIVATE: "Each player"}
_MOST_LEAKS_SHOWN = 5

# The keys that hold fixed words, which no value of the game can change.
_FIXED_WORDS: dict[type, set[str]] = {
    Step: {"rule"},
    Ask: {"question"},  # Its gaps are formulas, and are classified as such.
    steps.Requirement: {"refusal"},
    steps.Say: {"message", "axes"},
    Field: {"kind", "options", "table"},
    steps.Deck: {"label", "cards", "axis"},
    Holding: {"given"},
    Definition: {"name", "kind", "axes", "down", "names"},
}


class Unclassified(Exception):
    """A bug: a step has a formula that `_uses` leaves out, or text that `_FIXED_WORDS` does."""


class Use(NamedTuple):
    """A formula whose result reaches `reader`."""

    formula: Formula | None
    reader: Seen
    through: str
    of_others: bool = False


def check_secrecy(plan: Plan) -> None:
    named = (leak._replace(problem=f"this is a leak. {leak.problem}") for leak in leaks_in(plan))
    if leaks := list(dict.fromkeys(map(str, named))):
        raise Refusal("\n".join(leaks[:_MOST_LEAKS_SHOWN]))


def leaks_in(plan: Plan) -> Iterator[Mistake]:
    uses: list[Use] = []
    for holding in plan.holdings:
        column = holding.definition
        own = [Use(holding.start, column.seen, f"the start of {_column(column)}")]
        uses += _covering(holding, own)
    for step in plan.steps:
        uses += _covering(step, list(_uses(step)))
    for use in uses:
        check_time()
        if use.formula:
            reads = reads_in(use.formula.term, of_others=use.of_others)
            if read := next((each for each in reads if not each.is_known_to(use.reader)), None):
                yield use.formula.written.marked(read.span, _explained(use, read))


def _covering(owner: Step | Holding, uses: list[Use]) -> list[Use]:
    """The same uses, once it is sure that they leave out nothing that the owner holds."""
    check_time()
    classified = {id(use.formula) for use in uses}
    for kind, key, value in parts_of(owner):
        if isinstance(value, Formula):
            is_classified = id(value) in classified
        else:
            is_classified = any(key in _FIXED_WORDS.get(each, ()) for each in kind.__mro__)
        if not is_classified:
            raise Unclassified(f"Nobody has said who may see {kind.__name__}.{key}.")
    return uses


def _uses(step: Step) -> Iterator[Use]:
    # Whether a step happens shows to whoever it reaches.
    reader = Seen.PUBLIC
    match step:
        case steps.Ask():
            yield from _uses_in_ask(step)
        case steps.WorkOut():
            reader = step.seen
            # These are the way to reveal a thing on purpose, so they may read what the dealer may.
            yield from (Use(each.formula, Seen.SECRET, "this step") for each in step.assignments)
        case steps.Change():
            reader = min(each.definition.seen for each in step.assignments)
            for column, formula, _ in step.assignments:
                yield Use(formula, column.seen, f"this set of {_column(column)}")
        case steps.Deal():
            reader = min(deck.definition.seen for deck in step.decks)
            reader = reader if reader is Seen.SECRET else Seen.PUBLIC
            for deck in step.decks:
                through = f"this deal into {_column(deck.definition)}"
                yield Use(deck.formula, deck.definition.seen, through, of_others=True)
        case steps.Say():
            reader = Seen.PUBLIC if step.is_public else Seen.PRIVATE
            through = "this post" if step.is_public else "this tell"
            yield from (Use(formula, reader, through) for formula in step.message.formulas)
        case steps.Eliminate():
            yield Use(step.test, reader, "who goes out at this step")
        case steps.End():
            yield Use(step.test, reader, "whether the game ends at this step")
        case steps.Win():
            yield Use(step.test, reader, "who wins at this step")
        case steps.Until():
            yield Use(step.test, reader, "the until of this repeat")
            yield Use(step.most, reader, "the at most of this repeat")
    yield Use(step.condition, reader, "the if of this step")


def _uses_in_ask(ask: Ask) -> Iterator[Use]:
    # In an open ask, everyone sees who moves, and what the silent are given.
    watcher = Seen.PUBLIC if ask.is_open else Seen.PRIVATE
    for formula in ask.question.formulas:
        yield Use(formula, Seen.PRIVATE, "the words of this ask")
    for formula in ask.who:
        yield Use(formula, watcher, "who is asked at this step")
    for field in ask.fields:
        yield from _uses_in_field(field, watcher)
    for test, refusal in ask.requirements:
        for formula in (test, *refusal.formulas):
            yield Use(formula, Seen.PRIVATE, "the refusal of this require")


def _uses_in_field(field: Field, watcher: Seen) -> Iterator[Use]:
    name = field.name
    for limit in (*(field.bounds or ()), *(field.pick or ())):
        yield Use(limit, Seen.PRIVATE, f"the limits that this ask puts on {name}")
    shows_rows = field.default is not None and field.kind == "number"
    yield Use(field.where, watcher if shows_rows else Seen.PRIVATE, "the where of this ask")
    yield Use(field.default, watcher, f"the default that this ask gives {name}")
    if field.eligible:
        is_about_candidates = field.eligible.term.down != PLAYERS
        yield Use(field.eligible, Seen.PRIVATE, "whom this ask lets them name", is_about_candidates)


def _column(column: Definition) -> str:
    return f"the {column.seen} column {column.name}"


def _explained(use: Use, read: Read) -> str:
    known = read.definition
    what = f"{known.name}, which is secret,"
    if known.seen is not Seen.SECRET:
        whose = "other players'" if read.of_others else "each player's"
        keeper = "its team" if known.seen is Seen.TEAM else "that player"
        what = f"{whose} {known.name}, which is private to {keeper},"
    leak = f"{_READERS[use.reader]} would learn about {what} through {use.through}."
    remedy = f"To reveal that on purpose, work it out in a {use.reader}: step first, and use that."
    return f"{leak} {remedy}"
