"""A game file's rulebook. It prints no secret formula, secret value or message before its time."""

from collections.abc import Iterator, Sequence

from dealer.engine.rules import counts_in_words
from dealer.english import list_of, plural
from dealer.gamefiles import plan as steps
from dealer.gamefiles.formulas.display import options_in_words, shown
from dealer.gamefiles.formulas.terms import PLAYERS, Definition, Formula, Seen, table_in
from dealer.gamefiles.formulas.values import Value
from dealer.gamefiles.plan import HOLDINGS, Ask, Field, Gap, Holding, Plan, Step
from dealer.messages.document import Block, Table, Text
from dealer.messages.markup import marked_up

REVEALED = "What is revealed"

_SEEN_BY = {
    Seen.PUBLIC: "Everyone sees it.",
    Seen.TEAM: "Only your team sees it.",
    Seen.PRIVATE: "Only you see yours.",
    Seen.SECRET: "Only the dealer sees it.",
}
_LEARNERS = {Seen.PUBLIC: "Everyone", Seen.TEAM: "Your team", Seen.PRIVATE: "You alone"}


def sections(plan: Plan, rounds: int | None = None) -> dict[str, list[Block]]:
    """Return the rulebook's text under each heading. `rounds` overrides the file's own."""
    found: dict[str, list[Block]] = {}
    for title, lines in _lines(plan, rounds or plan.rounds).items():
        spans = tuple(tuple(marked_up([line])) for line in lines)
        found[title] = [Text("paragraph", spans) if title == plan.title else Text("bullets", spans)]
    found[HOLDINGS] += _given_tables(plan)
    return found


def sentences(plan: Plan) -> list[str]:
    """Return every sentence of the rulebook, so that two versions can be compared."""
    return [line for lines in _lines(plan, plan.rounds).values() for line in lines]


def _lines(plan: Plan, rounds: int | None) -> dict[str, list[str]]:
    length = f"{rounds} {plural(rounds, 'round')}" if rounds else "as many rounds as it takes"
    size = f"For {counts_in_words(plan.players)} players, over {length}."
    lines = {
        plan.title: [*filter(None, [plan.summary]), size],
        HOLDINGS: list(_holdings(plan)) or ["Nothing is kept from round to round."],
        **{
            title: [line for step in own for line in _step(step, plan)] or ["Nothing more happens."]
            for title, own in plan.sections.items()
            if own
        },
        REVEALED: list(dict.fromkeys(_revealed(plan))),
    }
    return {title: [" ".join(line.split()) for line in own] for title, own in lines.items()}


# Holdings


def _holdings(plan: Plan) -> Iterator[str]:
    for name, rows in plan.tables.items():
        yield f"The {name}: {'one for each player' if rows is None else _listed(rows)}."
    yield from (_holding(each) for each in plan.holdings if not each.names_rows)
    if plan.teams:
        yield f"Players with the same {plan.teams} are a team."
    if plan.trades:
        yield f"You may give {list_of(plan.trades)} to another player, through the dealer."
    if plan.carry:
        yield f"In a season, you bring in your {list_of(plan.carry)}, and take out what is left."


def _holding(holding: Holding) -> str:
    column = holding.definition
    table = table_in(column.axes)
    whose = f", for each of the {table}" if table else ""
    start = ""
    if holding.start and column.seen is not Seen.SECRET:
        start = f" It starts at {holding.start.text}."
    return f"{column.name}{whose}.{start} {_SEEN_BY[column.seen]}"


def _given_tables(plan: Plan) -> Iterator[Table]:
    """Yield the public columns of each table that was pasted as CSV."""
    for table, rows in plan.tables.items():
        given = [
            holding
            for holding in plan.holdings
            if holding.given
            and holding.definition.seen is Seen.PUBLIC
            and table in holding.definition.axes
            if not holding.names_rows
        ]
        if given and rows:
            head = (table, *(holding.definition.name for holding in given))
            cells = [(row, *(holding.given.get(row) for holding in given)) for row in rows]
            yield Table(head, tuple(tuple(map(shown, row)) for row in cells))


# Steps


def _step(step: Step, plan: Plan) -> Iterator[str]:
    """Yield a step's sentences. The host's own `rule` stands in for its formulas."""
    if step.rule and isinstance(step, Ask):
        yield f"{step.rule} {_fields(step)}"
    elif step.rule and isinstance(step, steps.Until):
        yield "The repeated part ends here."
    elif step.rule:
        yield step.rule
    else:
        test = step.condition
        is_shown = test and all(read.definition.seen is not Seen.SECRET for read in test.reads)
        filled = steps.filled_by(step)
        if plan.language.hides_secret_conditions and filled:
            is_shown = is_shown and any(each.seen is not Seen.SECRET for each in filled)
        only_if = f"Only if {test.text}: " if test and is_shown else ""
        yield from (f"{only_if}{line}" for line in _generated(step))


def _generated(step: Step) -> Iterator[str]:
    match step:
        case steps.Ask():
            yield " ".join(_ask(step))
        case steps.WorkOut() if step.seen is Seen.SECRET:
            names = [each.definition.name for each in step.assignments]
            yield f"The dealer works out {list_of(names)} in secret."
        case steps.WorkOut():
            yield from (f"{each.name} is {formula.text}." for each, formula, _ in step.assignments)
        case steps.Change():
            for column, formula, _ in step.assignments:
                how = (
                    "changes in secret" if column.seen is Seen.SECRET else f"becomes {formula.text}"
                )
                yield f"{column.name} {how}."
        case steps.Deal():
            yield from map(_deck, step.decks)
        case steps.Eliminate():
            yield f"You are out if {step.test.text}."
        case steps.End():
            yield f"The game ends if {step.test.text}."
        case steps.Win():
            yield f"You win if {step.test.text}."
        case steps.Repeat():
            yield "The following is repeated."
        case steps.Until():
            until = f"when {step.test.text}, or " if step.test else ""
            yield f"The repeated part ends here. It stops {until}after {step.most.text} times."


def _deck(deck: steps.Deck) -> str:
    source = _listed(deck.cards) if deck.cards else deck.axis and f"the {deck.axis}"
    is_shown = source and deck.definition.seen is not Seen.SECRET
    return f"{deck.definition.name} is dealt at random{f', from {source}' if is_shown else ''}."


def _fields(ask: Ask) -> str:
    how = "in the open" if ask.is_open else "in secret"
    lead = "The dealer judges, for each player" if ask.is_judged else f"Send, {how}"
    fields = (_field(field, is_judged=ask.is_judged) for field in ask.fields)
    return f"{lead}: {'; '.join(fields)}."


def _ask(ask: Ask) -> Iterator[str]:
    if ask.who:
        yield f"This is for those with {list_of(test.text for test in ask.who)}."
    yield _fields(ask)
    if not ask.asks_in_secret and not ask.condition and not ask.is_judged:
        parts = ask.question.parts
        words = (f"[{part.formula.text}]" if isinstance(part, Gap) else part for part in parts)
        yield f'You are asked: "{"".join(words)}"'
    if ask.requirements:
        yield f"It is refused unless {list_of(test.text for test, _ in ask.requirements)}."


def _field(field: Field, *, is_judged: bool) -> str:
    among = f"the {field.table}" if field.table else _listed(field.options)
    if field.eligible:
        among = "the players" + _such_that(field.eligible)
    among += _such_that(field.where)
    what = "your own words" if field.kind == "text" else f"one of {among}"
    if field.bounds:
        what = f"a number from {field.bounds.least.text} to {field.bounds.most.text}"
        what += f", in steps of {shown(field.step)}" if field.step != 1 else ""
        what += f", on any of {among}" if field.table else ""
    elif field.pick:
        counts = dict.fromkeys(end.text for end in field.pick)
        what = f"{' to '.join(counts)} of {among}, in order"
    lapse = "by default" if is_judged else "silence counts as"
    silence = f" ({lapse} {field.default.text})" if field.default else ""
    return f"{field.name}, {what}{silence}"


def _such_that(test: Formula | None) -> str:
    return f" where {test.text}" if test and test.references else ""


# Secrecy


def _revealed(plan: Plan) -> Iterator[str]:
    """Yield the sentences of "What is revealed"."""
    opened = [
        field.name
        for step in plan.steps
        if isinstance(step, Ask) and step.is_open
        for field in step.fields
    ]
    others = f"Every move but {list_of(dict.fromkeys(opened))}" if opened else "Every move"
    yield f"{others} is known only to its sender, and the order of sending only to the dealer."
    for step in plan.steps:
        if isinstance(step, steps.WorkOut) and step.seen is not Seen.SECRET:
            for definition, formula, _ in step.assignments:
                yield _reveal(definition, formula)


def _reveal(value: Definition, formula: Formula) -> str:
    hidden = (read.definition.name for read in formula.reads if not read.is_known_to(value.seen))
    sources = list_of(dict.fromkeys(hidden))
    whose = {Seen.PUBLIC: "each player's "}.get(value.seen, "your ") * (PLAYERS in value.axes)
    from_hidden = f", which is worked out from hidden values: {sources}" if sources else ""
    return f"{_LEARNERS[value.seen]} may learn {whose}{value.name}{from_hidden}."


def _listed(values: Sequence[Value]) -> str:
    return "".join(options_in_words(values))
