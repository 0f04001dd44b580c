"""A game file's rulebook, in words that can be posted as they are.

It has no formula, no working name, no secret and no message before its time. A step is told by the
host's own `rule`. Without one it is put into words if it is simple, and otherwise it is `unworded`.
"""

import re
from collections.abc import Callable, Iterator, Sequence

from dealer.engine.rules import counts_in_words
from dealer.english import list_of, plural
from dealer.errors import Mistake, Place
from dealer.gamefiles import disclosures
from dealer.gamefiles import plan as steps
from dealer.gamefiles.formulas.display import label_of, options_in_words, shown
from dealer.gamefiles.formulas.terms import PLAYERS, Definition, Formula, Seen, table_in
from dealer.gamefiles.formulas.values import Value
from dealer.gamefiles.formulas_in_english import in_words
from dealer.gamefiles.pictures import picture_of
from dealer.gamefiles.plan import ANYTIME, HOLDINGS, Action, Ask, Field, Holding, Plan, Step
from dealer.messages.document import Block, Table, Text, paragraph
from dealer.messages.markup import marked_up
from dealer.messages.templates import picture_block, title

_BEFORE_A_TEST = r"(?:if|when|unless|where) \{\}"
_SEEN_BY = {
    Seen.PUBLIC: "Everyone sees it.",
    Seen.TEAM: "Only your team sees it.",
    Seen.PRIVATE: "Only you see yours.",
    Seen.SECRET: "Only the dealer sees it.",
}
_OUTCOMES: dict[type[Step], str] = {
    steps.Eliminate: "Any such player is out.",
    steps.Win: "Any such player wins.",
    steps.AtRisk: "Any such player faces elimination.",
    steps.End: "If that happens, the game ends.",
}
_CELL_NAMES = "A cell is named by its column's letter and its row's number"
_MOST_CARDS_LISTED = 20
_MOST_ALTERNATIVES = 6


def sections(plan: Plan, rounds: int | None = None) -> dict[str, list[Block]]:
    """Return the rulebook's text under each heading. `rounds` overrides the file's own."""
    found: dict[str, list[Block]] = {}
    for heading, lines in _Writer(plan).lines(rounds or plan.rounds).items():
        spans = tuple(tuple(marked_up([line])) for line in lines)
        found[heading] = [Text("paragraph" if heading == plan.title else "bullets", spans)]
    found[HOLDINGS] += [*_given_tables(plan), *_starting_boards(plan)]
    return found


def sentences(plan: Plan) -> list[str]:
    """Return every sentence of the rulebook, so that two versions can be compared."""
    return [line for lines in _Writer(plan).lines(plan.rounds).values() for line in lines]


def untold_formulas(plan: Plan) -> set[str]:
    """Return the formulas for which the rulebook has neither its own words nor the host's."""
    writer = _Writer(plan)
    writer.lines(plan.rounds)
    return writer.untold


def unworded(plan: Plan) -> list[Mistake]:
    """Return each line of the file that the rulebook can't explain without the host's words."""
    writer = _Writer(plan)
    writer.lines(plan.rounds)
    return list(writer.unworded.values())


class _Writer:
    """A writer of one rulebook, which notes in `unworded` where it had no words."""

    def __init__(self, plan: Plan) -> None:
        self.unworded: dict[int, Mistake] = {}  # By line.
        self.untold: set[str] = set()
        self._plan = plan

    def lines(self, rounds: int | None) -> dict[str, list[str]]:
        plan = self._plan
        length = f"{rounds} {plural(rounds, 'round')}" if rounds else "as many rounds as it takes"
        size = f"For {counts_in_words(plan.players)} players, over {length}."
        lines = {
            plan.title: [*filter(None, [plan.summary]), size],
            HOLDINGS: list(self._holdings()) or ["Nothing is kept from round to round."],
            **{
                heading: list(self._steps(own)) or ["Nothing more happens."]
                for heading, own in plan.sections.items()
                if own
            },
            **({ANYTIME: list(self._actions())} if plan.actions else {}),
            disclosures.REVEALED: disclosures.for_the_players(plan),
        }
        return {key: [" ".join(line.split()) for line in own] for key, own in lines.items()}

    def _words(self, formula: Formula, *, is_a_test: bool = False) -> str | None:
        is_secret = any(read.definition.seen is Seen.SECRET for read in formula.reads)
        return None if is_secret else in_words(formula, self._plan.shown_names, is_a_test=is_a_test)

    def _note(self, locate: Callable[[], Place], what: str) -> None:
        place = locate()
        problem = f"the rulebook has no words for {what}. Add a line such as rule: with a sentence."
        self.unworded.setdefault(place.line, place.mistake(problem))

    def _clause(self, formula: Formula, shape: str, what: str, step: Step | None) -> str:
        """Return a formula's words in a sentence, or else note that `step` lacks them."""
        words = self._words(formula, is_a_test=bool(re.search(_BEFORE_A_TEST, shape)))
        if words is None and step:
            self._note(step.locate, what)
            self.untold.add(formula.text)
        return shape.format(words) if words else ""

    # Holdings

    def _holdings(self) -> Iterator[str]:
        plan = self._plan
        for name in (each for each in plan.tables if each not in plan.lists_of_orders):
            if name in plan.shown_names:
                yield f"The {label_of(name)}: {_rows_of(name, plan)}."
        for holding in (each for each in plan.holdings if each.is_shown and not each.names_rows):
            if holding.rule or not _is_tabled(holding, plan):
                yield self._holding(holding)
        if plan.teams:
            yield f"Players with the same {label_of(plan.teams)} are a team."
        if plan.trades:
            yield f"You may give {_labels(plan.trades)} to another player, through the dealer."
        if plan.carry:
            yield f"In a season, you bring in your {_labels(plan.carry)} and keep what is left."

    def _holding(self, holding: Holding) -> str:
        column = holding.definition
        table = table_in(column.axes)
        part = "place on the" if table in self._plan.boards else "of the"
        whose = f", for each {part} {label_of(table)}" if table else ""
        start = ""
        if holding.rule:
            start = holding.rule
        elif holding.cards and column.seen is Seen.SECRET:
            start = f"It starts as {len(holding.cards)} cards, shuffled."
            assert holding.start is not None
            self._note(holding.start.written.locate, f"what is in {column.name}, which is secret")
        elif holding.cards:
            start = f"It starts as {_cards(holding.cards)}, shuffled."
        elif holding.start and column.seen is not Seen.SECRET:
            words = self._words(holding.start)
            start = f"It starts at {words}." if words and words != "nothing" else ""
            if words is None:
                self._note(holding.start.written.locate, f"how {column.name} starts")
        return f"{title(column.name)}{whose}. {start} {_SEEN_BY[column.seen]}"

    # Steps

    def _steps(self, own: Sequence[Step], *, are_told: bool = False) -> Iterator[str]:
        """Yield the sentences of some steps. A block's `rule` stands for those of its steps."""
        told_until = len(own) if are_told else -1
        for index, step in enumerate(own):
            is_told = index <= told_until
            if isinstance(step, Ask):
                yield self._ask(step, is_told=is_told)
            elif isinstance(step, steps.Until):
                yield from self._end_of_loop(step, is_told=is_told)
            elif step.rule:
                yield step.rule
            elif index and _follows_from(own[index - 1], step):
                yield from [] if is_told else [_OUTCOMES[type(step)]]
            elif not is_told and (said := " ".join(filter(None, self._generated(step)))):
                test = step.condition
                only_if = self._clause(test, "Only if {}: ", "its if", step) if test else ""
                yield (only_if or "At times: " * bool(test)) + said
            if isinstance(step, steps.Block) and step.rule and not is_told:
                told_until = index + step.length

    def _end_of_loop(self, step: steps.Until, *, is_told: bool) -> Iterator[str]:
        if is_told or step.watchers is Seen.SECRET:
            return
        until = (
            self._clause(step.test, " It stops when {}.", "its until", step) if step.test else ""
        )
        is_stated = step.most and (step.test is None or step.most.label)
        most = (
            self._clause(step.most, " It runs {} times at most.", "its at most", step)
            if step.most and is_stated
            else ""
        )
        yield f"The repeated part ends here.{until}{most}"

    def _generated(self, step: Step) -> Iterator[str]:
        """Yield what a step does, unless it only works things out or writes a message."""
        match step:
            case steps.Change():
                yield from (self._change(each, step) for each in step.assignments)
            case steps.Deal():
                yield from map(self._deck, step.decks)
            case steps.Draw() if step.target.name in self._plan.shown_names:
                yield self._draw(step)
            case steps.Eliminate():
                yield self._outcome(step, step.test, "You are out if {}.", "who goes out")
            case steps.End():
                yield self._outcome(step, step.test, "The game ends if {}.", "when the game ends")
            case steps.Win():
                yield self._outcome(step, step.test, "You win if {}.", "who wins")
            case steps.AtRisk():
                yield self._outcome(
                    step, step.test, "You face elimination if {}.", "who is at risk"
                )
            case steps.Repeat() if step.watchers is not Seen.SECRET:
                yield self._loop(step)
            case steps.Block() if step.watchers is not Seen.SECRET and step.condition:
                self._note(step.locate, "when these steps are taken")

    def _draw(self, step: steps.Draw) -> str:
        count = self._clause(step.count, "{}", "this draw", step) or "some"
        is_shown = step.source.name in self._plan.shown_names
        source = f" from {self._whose(step.source)}" if is_shown else ""
        target = self._whose(step.target)
        if not step.target.is_list:
            return f"{title(target)} is drawn{source}."
        if step.is_top_up:
            return f"{title(target)} is filled up to {count}{source}."
        return f"{title(target)} gets {count}{source}."

    def _outcome(self, step: Step, test: Formula, shape: str, what: str) -> str:
        return self._clause(test, shape, what, step) or f"The dealer works out {what}."

    def _loop(self, step: steps.Repeat) -> str:
        each = step.each
        if each is None:
            return "The following is repeated."
        if each.order or each.formula:
            self._note(step.locate, "the order of this each")
        items = "player" if each.item.names == PLAYERS else "one"
        return f"The following is done for each {items} in turn."

    def _change(self, assignment: steps.Assignment, step: Step) -> str:
        column = assignment.definition
        if column.seen is Seen.SECRET or column.name not in self._plan.shown_names:
            return ""
        subject = title(self._whose(column))
        words = None if assignment.owner else self._words(assignment.formula)
        if words is None:
            self._note(step.locate, f"how {column.name} changes")
            self.untold.add(assignment.formula.text)
        return f"{subject} becomes {words}." if words else f"{title(column.name)} may change."

    def _whose(self, column: Definition) -> str:
        table = table_in(column.axes)
        owner = "your" if PLAYERS in column.axes else "the"
        return f"{owner} {label_of(column.name)}" + f" of each of the {table}" * bool(table)

    def _deck(self, deck: steps.Deck) -> str:
        if deck.definition.name not in self._plan.shown_names:
            return ""
        source = _listed(deck.cards) if deck.cards else deck.axis and f"the {deck.axis}"
        is_shown = source and deck.definition.seen is not Seen.SECRET
        among = f", from {source}" if is_shown else ""
        return f"{title(deck.definition.name)} is dealt at random{among}."

    # Moves

    def _ask(self, ask: Ask, *, is_told: bool) -> str:
        """Return an ask's paragraph. Its `rule` stands for all but its fields."""
        lacking = None if ask.rule or is_told else ask
        said = [ask.rule]
        for test in (*filter(None, [ask.condition]), *ask.who) if lacking else ():
            said.append(self._clause(test, "This is only if {}.", "who is asked, or when", ask))
        if lacking and not (
            ask.asks_in_secret or ask.condition or ask.is_judged or ask.question.formulas
        ):
            said.append(f'You are asked: "{"".join(map(str, ask.question.parts))}"')
        if ask.fields:
            lead = "In the open, send" if ask.is_open else "In secret, send"
            if is_told and not ask.rule and (ask.who or ask.condition):
                lead = f"When you are asked, send {'openly' if ask.is_open else 'in secret'}"
            lead = "For each player, the dealer judges" if ask.is_judged else lead
            said.append(f"{lead} {self._fields(ask, lacking)}.")
        else:
            at_most = " at most" if ask.until else ""
            said.append(
                f'This lasts{at_most} until the deadline, or until everyone has sent "done".'
            )
        if ask.until and lacking:
            said.append(self._clause(ask.until, "It ends at once if {}.", "its until", ask))
        return " ".join([*said, *self._requirements(ask, lacking)])

    def _requirements(self, ask: Ask, lacking: Step | None) -> Iterator[str]:
        for test, _ in ask.requirements if lacking else ():
            yield self._clause(test, "It is refused unless {}.", "what it requires", ask)

    def _fields(self, ask: Ask, lacking: Step | None) -> str:
        return list_of(self._field(each, ask, lacking) for each in ask.fields)

    def _field(self, field: Field, ask: Ask, lacking: Step | None) -> str:
        """Return a field's name, with what may be sent for it. Its `rule` stands for that."""
        said = [field.rule.rstrip(".") or self._kind_of(field, ask, lacking)]
        lacking = None if field.rule else lacking
        if field.needed and not field.rule:
            needed = self._clause(field.needed, "only if {}", f"when {field.name} is sent", lacking)
            said.append(needed or "only if your move needs it")
        if default := field.silence or field.default:
            lapse = "by default" if ask.is_judged or not ask.question.parts else "silence counts as"
            shape = "" if field.parts else f"{lapse} {{}}"
            if self._words(default) == "nothing" and not ask.is_judged:
                shape = "you may leave it out"
            said.append(self._clause(default, shape, f"the default of {field.name}", lacking))
        return f'"{label_of(field.name)}" ({"; ".join(filter(None, said))})'

    def _kind_of(self, field: Field, ask: Ask, lacking: Step | None) -> str:
        if field.kind == "text":
            return "your own words"
        count = self._range(field.pick, field, lacking) if field.pick else ""
        if field.kind == "word":
            is_any = field.pick and not field.pick.least.label
            return "one word" + f" of {count} letters" * bool(count and not is_any)
        if field.parts:
            parts = list_of(self._kind_of(part, ask, lacking) for part in field.parts)
            return f"{count or 'a list of'} lines, each with {parts}"
        if field.options and not field.pick and len(field.options) <= _MOST_ALTERNATIVES:
            return list_of(map(shown, field.options), "or")
        among = self._options(field, lacking)
        if field.bounds:
            span = self._range(field.bounds, field, lacking)
            step = f", in steps of {shown(field.step)}" * (field.step != 1)
            spread = f", on any of {among}" if field.table else ""
            return f"a number{f' from {span}' * bool(span)}{step}{spread}"
        link = "from" if field.source else "of"
        return f"{count or 'some' if field.pick else 'one'} {link} {among}"

    def _range(self, bounds: steps.Bounds, field: Field, lacking: Step | None) -> str:
        ends = [self._clause(end, "{}", f"the limits of {field.name}", lacking) for end in bounds]
        return " to ".join(dict.fromkeys(ends)) if all(ends) else ""

    def _options(self, field: Field, lacking: Step | None) -> str:
        what = f"the choices for {field.name}"
        if field.source:
            return self._clause(field.source, "{}", what, lacking) or "those that the rules allow"
        if field.eligible and field.eligible.text.replace(" ", "") == "players.me<>me":
            return "the other players"
        if not (field.eligible or field.table):
            return _listed(field.options)
        place = "places on the " * (field.table in self._plan.boards)
        among = f"the {place}{label_of(field.table or PLAYERS)}"
        test = field.eligible or field.where
        if test is None or not test.references:
            return among
        where = self._clause(test, " where {}", what, lacking)
        return (
            among + (where.replace("your", "their") if field.eligible else where)
            if where
            else f"{among} that the rules allow"
        )

    def _actions(self) -> Iterator[str]:
        when = "While play waits" if self._plan.has_a_wait else "During any round"
        yield f"{when}, you may send any of these. They count in the order that they are sent."
        for action in self._plan.actions.values():
            yield " ".join(self._action(action))

    def _action(self, action: Action) -> Iterator[str]:
        offer = action.offer
        lacking = None if offer.rule else offer
        fields = f", with {self._fields(offer, lacking)}" * bool(offer.fields)
        yield f'**{title(action.name)}.** Send "{action.name}"{fields}.'
        for test in offer.who if lacking else ():
            yield self._clause(test, "This is only if {}.", "who may act", offer)
        yield from self._requirements(offer, lacking)
        if action.accepter:
            reply = f", with {self._fields(action.reply, lacking)}" * bool(action.reply.fields)
            yield f'It counts once that player sends "accept" and your name{reply}.'
            yield 'Until then, either of you may send "decline" and the other\'s name.'
        yield offer.rule
        yield from self._steps(action.steps, are_told=bool(offer.rule))


def _follows_from(before: Step, step: Step) -> bool:
    """Return whether a step such as `out: last` only acts on a value that has just been told."""
    test: Formula | None = getattr(step, "test", None)
    if type(step) not in _OUTCOMES or step.condition or not (test and before.rule):
        return False
    values = before.assignments if isinstance(before, steps.WorkOut) else ()
    return test.text.lower() in (each.definition.name for each in values)


def _rows_of(table: str, plan: Plan) -> str:
    rows = plan.tables[table]
    board = plan.boards.get(table)
    if rows is None:
        return "one for each player"
    if board is None:
        return _listed(rows)
    if not board.points:
        links = (
            f"{shown(place)} is next to {_labels(near)}"
            for place, near in board.sides.items()
            if near
        )
        return "; ".join(links)
    kind = (
        "squares"
        if board.shape == "grid"
        else "hexes, each row half a cell to the right of the last"
    )
    return f"{len(rows)} {kind}, from {rows[0]} at the top left to {rows[-1]}. {_CELL_NAMES}"


def _is_tabled(holding: Holding, plan: Plan) -> bool:
    """Return whether the rulebook prints a column's cells in a table."""
    board = plan.boards.get(table_in(holding.definition.axes) or "")
    is_public = holding.definition.seen is Seen.PUBLIC and holding.is_shown
    return (
        bool(holding.given) and is_public and not (holding.names_rows or (board and board.points))
    )


def _given_tables(plan: Plan) -> Iterator[Table]:
    """Yield the public columns of each table that was pasted as CSV."""
    for table, rows in plan.tables.items():
        own = (each for each in plan.holdings if table in each.definition.axes)
        if (given := [each for each in own if _is_tabled(each, plan)]) and rows:
            head = (title(table), *(title(holding.definition.name) for holding in given))
            cells = [(row, *(holding.given.get(row) for holding in given)) for row in rows]
            yield Table(head, tuple(tuple(map(shown, row)) for row in cells))


def _starting_boards(plan: Plan) -> Iterator[Block]:
    """Yield each public column that the file draws on a grid or on hexes."""
    for holding in (each for each in plan.holdings if each.given and each.is_shown):
        column = holding.definition
        board = plan.boards.get(table_in(column.axes) or "")
        if board and board.points and column.seen is Seen.PUBLIC:
            yield paragraph(f"{title(column.name)}, at the start:")
            yield picture_block(picture_of(board, holding.given))


def _cards(cards: Sequence[Value]) -> str:
    kinds = list(dict.fromkeys(cards))
    counts = {cards.count(each) for each in kinds}
    if len(counts) == 1 or len(kinds) > _MOST_CARDS_LISTED:
        each = f"{max(counts)} of each of " * (len(counts) == 1 and counts != {1})
        return f"{len(cards)} cards: {each}{_listed(kinds)}"
    return (
        f"{len(cards)} cards: {list_of(f'{cards.count(each)} of {shown(each)}' for each in kinds)}"
    )


def _labels(names: Sequence[Value]) -> str:
    return list_of(label_of(shown(name)) for name in names)


def _listed(values: Sequence[Value]) -> str:
    return "".join(options_in_words(values))
