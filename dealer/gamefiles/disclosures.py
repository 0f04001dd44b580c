"""What a game file reveals on purpose: by name for its host, and in plain words for its players."""

from collections.abc import Iterator

from dealer.english import list_of
from dealer.gamefiles.formulas.display import label_of
from dealer.gamefiles.formulas.terms import PLAYERS, Definition, Formula, Seen, Term, table_in
from dealer.gamefiles.plan import Ask, Change, Draw, Plan, WorkOut

REVEALED = "What is revealed"

_TOLD = {
    Seen.PUBLIC: "What is posted",
    Seen.TEAM: "What your team is told",
    Seen.PRIVATE: "What you are told in private",
}
_LEARNERS = {Seen.PUBLIC: "Everyone", Seen.TEAM: "Your team", Seen.PRIVATE: "You alone"}


def for_the_host(plan: Plan) -> list[str]:
    """Return a sentence for each value that someone may learn, and what hidden thing it is from."""
    steps = (step for step in plan.steps if isinstance(step, WorkOut) and step.seen < Seen.SECRET)
    values = (_value(each.definition, each.formula) for step in steps for each in step.assignments)
    return list(dict.fromkeys([*_moves_and_draws(plan), *values]))


def _value(value: Definition, formula: Formula) -> str:
    hidden = (read.definition.name for read in formula.reads if not read.is_known_to(value.seen))
    sources = list_of(dict.fromkeys(hidden))
    whose = {Seen.PUBLIC: "each player's "}.get(value.seen, "your ") * (PLAYERS in value.axes)
    rows = f" for each row of {table}" if (table := table_in(value.axes)) else ""
    from_hidden = f", which is worked out from hidden values: {sources}" if sources else ""
    named = " It shows whose each is." * bool(sources and _keeps_names(formula.term))
    return f"{_LEARNERS[value.seen]} may learn {whose}{value.name}{rows}{from_hidden}.{named}"


def _keeps_names(term: Term) -> bool:
    """Return whether a term gives a list of the players' values, which knows whose each is."""
    return _keeps_names(term.parts[0]) if term.word == "FILTER" else term.down == PLAYERS


def for_the_players(plan: Plan) -> list[str]:
    """Return, for each audience, which hidden moves and holdings it may learn something of."""
    known = plan.shown_names
    behind: dict[str, dict[str, None]] = {}  # The moves and columns that each value is from.
    learnt: dict[Seen, dict[str, None]] = {}
    # Twice, since a working column may carry something into the next round or the next turn.
    for step in [each for each in plan.steps if isinstance(each, WorkOut | Change)] * 2:
        for value, formula, *_ in step.assignments:
            if isinstance(step, Change) and value.name in known:
                continue
            own = behind.setdefault(value.name, {})
            for read in formula.reads:
                name = read.definition.name
                sources = behind.get(name, {name: None} if name in known else {})
                if not read.is_known_to(Seen.PUBLIC):
                    own |= dict(sources)
                if not read.is_known_to(value.seen):
                    learnt.setdefault(value.seen, {}).update(sources)
    lines = [
        f"{_TOLD[seen]} can give away something about: {list_of(map(label_of, names))}."
        for seen, names in sorted(learnt.items())
        if names
    ]
    return list(dict.fromkeys([*_moves_and_draws(plan), *lines]))


def _moves_and_draws(plan: Plan) -> Iterator[str]:
    asks = (step for steps in plan.sections.values() for step in steps if isinstance(step, Ask))
    fields = [(label_of(field.name), ask.is_open) for ask in asks for field in ask.fields]
    opened = list(dict.fromkeys(f'"{name}"' for name, is_open in fields if is_open))
    if not all(is_open for _, is_open in fields):
        yield from [f"What you send for {list_of(opened)} is posted at once."] * bool(opened)
        others = "Any other move" if opened else "Every move"
        yield f"{others} is known only to its sender, and the order of sending only to the dealer."
    elif fields:
        yield "Every move is posted as it is made."
    for action in plan.actions.values():
        readers = "Everyone is" if action.is_public else "Only those who take part are"
        hidden = list_of(map(label_of, sorted(action.hidden)))
        but = f", but not of the {hidden}" if hidden else ""
        yield f'{readers} told of each "{action.name}"{but}.'
    for step in (each for each in plan.steps if isinstance(each, Draw)):
        if step.target.seen < step.source.seen and step.target.name in plan.shown_names:
            pile = label_of(step.target.name)
            yield f"{_LEARNERS[step.target.seen]} will see what is drawn to {pile}."
