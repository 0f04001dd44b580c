"""Reading the lists of steps. A repeat is laid out flat, between its two ends."""

from collections.abc import Iterator, Mapping

from dealer.errors import excerpt, suggest
from dealer.gamefiles import limits
from dealer.gamefiles.formulas.terms import (
    EACH_PLAYER,
    ONCE,
    PLAYERS,
    Axes,
    Definition,
    Formula,
    Seen,
    table_in,
)
from dealer.gamefiles.languages import compares_in_raw_text
from dealer.gamefiles.parsing.asks import read_ask
from dealer.gamefiles.parsing.glossary import Glossary, check_fits, check_is_one_cell
from dealer.gamefiles.parsing.page import Item
from dealer.gamefiles.plan import (
    Assignment,
    Change,
    Deal,
    Deck,
    Eliminate,
    End,
    Repeat,
    Say,
    Step,
    Until,
    Win,
    WorkOut,
)

_KINDS = (
    *("ask", "secret", "private", "team", "public", "set", "deal"),
    *("post", "tell", "out", "repeat", "end", "win"),
)
_GOES_WITH = {
    **dict.fromkeys(["for", "who", "require", "open"], "ask"),
    **dict.fromkeys(["until", "at most"], "repeat"),
}
_USUAL_REPEATS = 100

Keys = Mapping[str, Item]


class StepsReader:
    def __init__(self, glossary: Glossary, text: str) -> None:
        self._glossary = glossary
        self._text = text

    def steps(self, item: Item) -> tuple[Step, ...]:
        example = "- post: Welcome!  (each step on its own line, starting with a dash)"
        steps: list[Step] = []
        for each in item.items(example):
            with self._glossary.apart(each):
                steps += self._steps_of(each)
        return tuple(steps)

    def _steps_of(self, item: Item) -> Iterator[Step]:
        keys = item.keyed((*_KINDS, *_GOES_WITH, "if", "rule"), "- post: Welcome!")
        kind = _kind_of(item, keys)
        main = keys[kind]
        condition = self._test(keys["if"], "if") if "if" in keys else None
        step = Step(main.locate, keys["rule"].message() if "rule" in keys else "", condition)
        common = (step.locate, step.rule, step.condition)
        match kind:
            case "ask":
                yield read_ask(self._glossary, keys, step)
            case "repeat":
                yield from self._repeat(keys, step)
            case "set":
                if changes := tuple(self._changes(main, condition)):
                    yield Change(*common, changes)
            case "deal":
                yield Deal(*common, tuple(map(self._deck, main.entries("side: [A, B]").values())))
            case "post" | "tell":
                yield self._say(main, step, is_public=kind == "post")
            case "end":
                yield End(*common, self._test(main, "end"))
            case "out" | "win":
                test = self._glossary.cell(main, EACH_PLAYER, kind)
                if condition:
                    check_fits(condition, EACH_PLAYER, kind)
                yield (Eliminate if kind == "out" else Win)(*common, test)
            case _:
                seen = Seen[kind.upper()]
                yield WorkOut(*common, seen, tuple(self._values(main, seen, condition)))

    def _test(self, item: Item, what: str) -> Formula:
        test = self._glossary.formula(item)
        check_is_one_cell(test, what)
        return test

    def _values(self, main: Item, seen: Seen, condition: Formula | None) -> Iterator[Assignment]:
        for item in main.entries("won: PLACE(bid) = 1").values():
            with self._glossary.apart(item):
                yield self._value(item, seen, condition)

    def _value(self, item: Item, seen: Seen, condition: Formula | None) -> Assignment:
        name = item.name()
        axes = (condition.axes if condition else ONCE) | self._glossary.widened.get(name, ONCE)
        if seen in (Seen.TEAM, Seen.PRIVATE):
            axes |= EACH_PLAYER
        formula = self._glossary.formula(item, axes)
        scope = self._glossary.scope
        if formula.is_random and not formula.axes:
            if scope.language.finds_luck_in_formulas:
                self._glossary.luck.add(name)
            elif compares_in_raw_text(name, self._text):
                formula = self._glossary.formula(item, EACH_PLAYER)
        if scope.reads_the_out(formula.term):
            scope.with_out.add(name)
        elif condition is None:
            scope.with_out.discard(name)
        axes |= formula.axes
        earlier = scope.names.get(name)
        if earlier and axes <= earlier.axes:
            axes = earlier.axes
        if len(axes - EACH_PLAYER) > 1:
            check_fits(formula, condition.axes if condition else ONCE, "its if")
        term = formula.term
        definition = Definition(name, "value", seen, axes, term.down, term.names)
        return Assignment(definition, formula, self._glossary.define(item, definition))

    def _changes(self, main: Item, condition: Formula | None) -> Iterator[Assignment]:
        for item in main.entries("cash: cash - bid").values():
            with self._glossary.apart(item):
                yield self._change(item, condition)

    def _change(self, item: Item, condition: Formula | None) -> Assignment:
        column = self._column(item)
        formula = self._glossary.cell(item, column.axes, column.name)
        if condition:
            check_fits(condition, column.axes, column.name)
        return Assignment(column, formula, is_new=False)

    def _column(self, item: Item) -> Definition:
        names = self._glossary.scope.names
        name = item.key.lower().rpartition(".")[2]
        if name not in names or names[name].kind != "column":
            self._glossary.scope.check_unspoiled(name)
            columns = [each.name for each in names.values() if each.kind == "column"]
            remedy = f"{suggest(name, columns)} To keep a new value, add it under columns."
            raise item.mistake(f'there is no column "{excerpt(name)}". {remedy}')
        return names[name]

    def _deck(self, item: Item) -> Deck:
        column = self._column(item)
        label = "/".join(map(str, item.route))
        if cards := item.values():
            return Deck(column, label, cards)
        if item.text().lower() in (PLAYERS, *self._glossary.scope.tables):
            return Deck(column, label, axis=item.text().lower())
        formula = self._glossary.formula(item)
        if formula.axes:
            raise item.mistake("deal a list like [A, B], a range like 1 to 10, players or a table.")
        return Deck(column, label, formula=formula)

    def _say(self, item: Item, step: Step, *, is_public: bool) -> Say:
        axes: Axes = ONCE if is_public else EACH_PLAYER
        axes |= step.condition.axes if step.condition else ONCE
        message = self._glossary.template(item, axes)
        for formula in message.formulas:
            if formula.text.lower() in ("me", "row"):
                axes |= formula.axes
        for formula in message.formulas:
            if table_in(axes) and len((axes | formula.axes) - EACH_PLAYER) > 1:
                check_fits(formula, axes | EACH_PLAYER, "this message")
        formulas = filter(None, [*message.formulas, step.condition])
        with_out = any(self._glossary.scope.reads_the_out(each.term) for each in formulas)
        return Say(step.locate, step.rule, step.condition, message, is_public, axes, with_out)

    def _repeat(self, keys: Keys, step: Step) -> Iterator[Step]:
        if "until" not in keys and "at most" not in keys:
            raise keys["repeat"].mistake("say when it stops, with until: or at most: or both.")
        body = self.steps(keys["repeat"])
        test = self._test(keys["until"], "until") if "until" in keys else None
        most = self._glossary.constant(keys["repeat"], _USUAL_REPEATS, str(_USUAL_REPEATS))
        if "at most" in keys:
            most = self._glossary.cell(keys["at most"], ONCE, "at most")
            if not most.references:
                keys["at most"].whole_number(limits.REPEATS)
        yield Repeat(step.locate, step.rule, step.condition, len(body) + 1)
        yield from body
        yield Until(step.locate, step.rule, None, len(body), test, most)


def _kind_of(item: Item, keys: Keys) -> str:
    kinds = [key for key in keys if key in _KINDS]
    if not kinds:
        remedy = "If these lines belong to the step above, take the dash away."
        raise item.mistake(f"this step has none of {', '.join(_KINDS)}. {remedy}")
    kind, *others = kinds
    for other in others:
        raise keys[other].mistake(f"{kind} and {other} are two steps. Start {other} with a dash.")
    for key in keys:
        if _GOES_WITH.get(key, kind) != kind:
            raise keys[key].mistake(f"{key} goes with {_GOES_WITH[key]}, not with {kind}.")
    return kind
