"""Read a game file's steps, with the fields of each ask.

A repeat is laid out flat: a `Repeat`, the steps of its body, and an `Until`.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction

from dealer.english import list_of
from dealer.errors import excerpt, suggest
from dealer.gamefiles import language_1, limits
from dealer.gamefiles.formulas.display import shown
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
from dealer.gamefiles.formulas.values import Column, comparison_key
from dealer.gamefiles.parsing.context import ParseContext, check_fits, check_is_one_cell
from dealer.gamefiles.parsing.nodes import YamlNode
from dealer.gamefiles.plan import (
    Ask,
    Assignment,
    Change,
    Deal,
    Deck,
    Eliminate,
    End,
    Field,
    Repeat,
    Requirement,
    Say,
    Step,
    Until,
    Win,
    WorkOut,
)

_STEP_KINDS = (
    *("ask", "secret", "private", "team", "public", "set", "deal"),
    *("post", "tell", "out", "repeat", "end", "win"),
)
_STEP_KIND_BY_KEY = {
    **dict.fromkeys(["for", "who", "require", "open"], "ask"),
    **dict.fromkeys(["until", "at most"], "repeat"),
}
_USUAL_REPEATS = 100

Keys = Mapping[str, YamlNode]
_EXAMPLE_FIELD = "bid: {number: 0 to cash}"
_KEYS_BY_FIELD_KIND = {
    "number": ("each", "where", "step", "default"),
    "choice": ("where", "pick", "default"),
    "player": ("pick", "default"),
    "text": ("default",),
}
_FIELD_KEYS = (*_KEYS_BY_FIELD_KIND, "each", "where", "pick", "step", "default")


class StepsReader:
    """A reader of steps, which defines their names in the context as it goes."""

    def __init__(self, context: ParseContext, text: str) -> None:
        self._context = context
        self._text = text

    def steps(self, node: YamlNode) -> tuple[Step, ...]:
        """Read a list of steps: a section, or the body of a repeat."""
        example = "- post: Welcome!  (each step on its own line, starting with a dash)"
        steps: list[Step] = []
        for each in node.items(example):
            with self._context.recovering(each):
                steps += self._steps_of(each)
        return tuple(steps)

    def _steps_of(self, node: YamlNode) -> Iterator[Step]:
        """Yield the step that a node describes, or for a repeat, all of its steps."""
        keys = node.keyed((*_STEP_KINDS, *_STEP_KIND_BY_KEY, "if", "rule"), "- post: Welcome!")
        kind = _kind_of(node, keys)
        main = keys[kind]
        condition = self._test(keys["if"], "if") if "if" in keys else None
        step = Step(main.locate, keys["rule"].message() if "rule" in keys else "", condition)
        common = (step.locate, step.rule, step.condition)
        match kind:
            case "ask":
                yield _read_ask(self._context, keys, step)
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
                test = self._context.cell(main, EACH_PLAYER, kind)
                if condition:
                    check_fits(condition, EACH_PLAYER, kind)
                yield (Eliminate if kind == "out" else Win)(*common, test)
            case _:
                seen = Seen[kind.upper()]
                yield WorkOut(*common, seen, tuple(self._values(main, seen, condition)))

    def _test(self, node: YamlNode, what: str) -> Formula:
        test = self._context.formula(node)
        check_is_one_cell(test, what)
        return test

    def _values(
        self, main: YamlNode, seen: Seen, condition: Formula | None
    ) -> Iterator[Assignment]:
        for node in main.entries("won: PLACE(bid) = 1").values():
            with self._context.recovering(node):
                yield self._value(node, seen, condition)

    def _value(self, node: YamlNode, seen: Seen, condition: Formula | None) -> Assignment:
        """Read one value of an audience step, and work out which rows it has."""
        name = node.name()
        axes = (condition.axes if condition else ONCE) | self._context.widened.get(name, ONCE)
        if seen in (Seen.TEAM, Seen.PRIVATE):
            axes |= EACH_PLAYER
        formula = self._context.formula(node, axes)
        scope = self._context.scope
        if formula.is_random and not formula.axes:
            if scope.language.finds_luck_in_formulas:
                self._context.luck.add(name)
            elif language_1.compares_in_raw_text(name, self._text):
                formula = self._context.formula(node, EACH_PLAYER)
        if scope.reads_eliminated(formula.term):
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
        return Assignment(definition, formula, self._context.define(node, definition))

    def _changes(self, main: YamlNode, condition: Formula | None) -> Iterator[Assignment]:
        for node in main.entries("cash: cash - bid").values():
            with self._context.recovering(node):
                yield self._change(node, condition)

    def _change(self, node: YamlNode, condition: Formula | None) -> Assignment:
        column = self._column(node)
        formula = self._context.cell(node, column.axes, column.name)
        if condition:
            check_fits(condition, column.axes, column.name)
        return Assignment(column, formula, is_new=False)

    def _column(self, node: YamlNode) -> Definition:
        names = self._context.scope.names
        name = node.key.lower().rpartition(".")[2]
        if name not in names or names[name].kind != "column":
            self._context.scope.check_not_unreadable(name)
            columns = [each.name for each in names.values() if each.kind == "column"]
            remedy = f"{suggest(name, columns)} To keep a new value, add it under columns."
            raise node.mistake(f'there is no column "{excerpt(name)}". {remedy}')
        return names[name]

    def _deck(self, node: YamlNode) -> Deck:
        column = self._column(node)
        label = "/".join(map(str, node.route))
        if cards := node.values():
            return Deck(column, label, cards)
        if node.text().lower() in (PLAYERS, *self._context.scope.tables):
            return Deck(column, label, axis=node.text().lower())
        formula = self._context.formula(node)
        if formula.axes:
            raise node.mistake("deal a list like [A, B], a range like 1 to 10, players or a table.")
        return Deck(column, label, formula=formula)

    def _say(self, node: YamlNode, step: Step, *, is_public: bool) -> Say:
        axes: Axes = ONCE if is_public else EACH_PLAYER
        axes |= step.condition.axes if step.condition else ONCE
        message = self._context.template(node, axes)
        for formula in message.formulas:
            if formula.text.lower() in ("me", "row"):
                axes |= formula.axes
        for formula in message.formulas:
            if table_in(axes) and len((axes | formula.axes) - EACH_PLAYER) > 1:
                check_fits(formula, axes | EACH_PLAYER, "this message")
        formulas = filter(None, [*message.formulas, step.condition])
        with_out = any(self._context.scope.reads_eliminated(each.term) for each in formulas)
        return Say(step.locate, step.rule, step.condition, message, is_public, axes, with_out)

    def _repeat(self, keys: Keys, step: Step) -> Iterator[Step]:
        if "until" not in keys and "at most" not in keys:
            raise keys["repeat"].mistake("say when it stops, with until: or at most: or both.")
        body = self.steps(keys["repeat"])
        test = self._test(keys["until"], "until") if "until" in keys else None
        most = self._context.constant(keys["repeat"], _USUAL_REPEATS, str(_USUAL_REPEATS))
        if "at most" in keys:
            most = self._context.cell(keys["at most"], ONCE, "at most")
            if not most.references:
                keys["at most"].whole_number(limits.REPEATS)
        yield Repeat(step.locate, step.rule, step.condition, len(body) + 1)
        yield from body
        yield Until(step.locate, step.rule, None, len(body), test, most)


def _kind_of(node: YamlNode, keys: Keys) -> str:
    """Return the key that says what kind of step this is. Refuse keys of any other kind."""
    kinds = [key for key in keys if key in _STEP_KINDS]
    if not kinds:
        remedy = "If these lines belong to the step above, take the dash away."
        raise node.mistake(f"this step has none of {', '.join(_STEP_KINDS)}. {remedy}")
    kind, *others = kinds
    for other in others:
        raise keys[other].mistake(f"{kind} and {other} are two steps. Start {other} with a dash.")
    for key in keys:
        if _STEP_KIND_BY_KEY.get(key, kind) != kind:
            raise keys[key].mistake(f"{key} goes with {_STEP_KIND_BY_KEY[key]}, not with {kind}.")
    return kind


def _read_ask(context: ParseContext, keys: Keys, step: Step) -> Ask:
    if "for" not in keys:
        raise keys["ask"].mistake(
            f"say what is asked for, with a line like for: {{{_EXAMPLE_FIELD}}}"
        )
    is_open = "open" in keys and keys["open"].flag()
    is_judged = "who" in keys and keys["who"].text().lower() == "dealer"
    who = []
    if "who" in keys and not is_judged:
        who.append(context.cell(keys["who"], EACH_PLAYER, "who is asked"))
    if step.condition and PLAYERS in step.condition.axes:
        check_fits(step.condition, EACH_PLAYER, "who is asked")
        who.append(step.condition)
        step = replace(step, condition=None)
    scope = context.scope
    with_out = scope.language.asks_players_who_are_out and any(
        test.mentions("out") or scope.reads_eliminated(test.term) for test in who
    )
    question = context.template(keys["ask"])
    items = list(keys["for"].entries(_EXAMPLE_FIELD).values())
    seen = Seen.PUBLIC if is_open else Seen.PRIVATE
    fields = tuple(_FieldReader(context, node, seen).field() for node in items)
    for node, field in zip(items, fields, strict=True):
        if field.kind == "text" and len(fields) > 1:
            raise node.mistake("text takes the whole message, so give it an ask of its own.")
        context.define(node, field.definition)
        if with_out:
            scope.with_out.add(field.name)
        else:
            scope.with_out.discard(field.name)
        if field.options and not (field.default and field.default.references):
            silence = [field.default.term.value] if field.default else []
            scope.options.setdefault(field.name, set()).update(field.options, silence)
    required = keys["require"].entries("bid <= cash: Too much.") if "require" in keys else {}
    requirements = tuple(_requirement(context, node) for node in required.values())
    common = (step.locate, step.rule, step.condition)
    return Ask(*common, question, fields, tuple(who), requirements, is_open, is_judged, with_out)


def _requirement(context: ParseContext, node: YamlNode) -> Requirement:
    """Read one `require`. A test about a table's rows must hold for each of them."""
    test = context.formula(node, EACH_PLAYER, node.key, "test")
    check_fits(test, test.axes, "a requirement")
    return Requirement(test, context.template(node))


class _FieldReader:
    """A reader of one field under an ask's `for`."""

    def __init__(self, context: ParseContext, node: YamlNode, seen: Seen) -> None:
        self._context = context
        self._item = node
        self._keys = node.keyed(_FIELD_KEYS, _EXAMPLE_FIELD)
        self._move = Definition(node.name(), "move", seen, EACH_PLAYER)

    def field(self) -> Field:
        keys = self._keys
        kinds = [kind for kind in _KEYS_BY_FIELD_KIND if kind in keys]
        if len(kinds) != 1:
            raise self._item.mistake(
                f"give it one of number, choice, player and text, like {_EXAMPLE_FIELD}"
            )
        (kind,) = kinds
        for key in keys.keys() - {kind, *_KEYS_BY_FIELD_KIND[kind]}:
            others = list_of(
                (each for each, own in _KEYS_BY_FIELD_KIND.items() if key in own), "or"
            )
            raise keys[key].mistake(f"{key} goes with {others}, not with {kind}.")
        field: Field = getattr(self, f"_{kind}")(keys[kind])
        pick = None
        if "pick" in keys:
            pick = self._context.bounds(keys["pick"], EACH_PLAYER, "pick: 0 to 2")
            field = replace(field, definition=replace(field.definition, is_picks=True))
        return replace(field, where=self._where(field), pick=pick, default=self._default(field))

    def _number(self, node: YamlNode) -> Field:
        table = self._table(self._keys["each"]) if "each" in self._keys else None
        axes = EACH_PLAYER | ({table} if table else set())
        bounds = self._context.bounds(node, axes, "number: 0 to cash")
        step = self._keys["step"].value() if "step" in self._keys else 1
        if not isinstance(step, int | Fraction) or step <= 0:
            raise self._keys["step"].mistake("step is a number above 0, like 0.5 or 1m.")
        definition = replace(self._move, axes=axes, is_number=True)
        return Field(definition, "number", bounds, step, table=table)

    def _choice(self, node: YamlNode) -> Field:
        if (options := node.values()) is not None:
            return Field(self._move, "choice", options=node.distinct(options))
        table = self._table(node)
        definition = replace(self._move, names=self._context.scope.axis(table))
        return Field(definition, "choice", table=table)

    def _player(self, node: YamlNode) -> Field:
        """Read a `player` field, whose formula says who may be named.

        In it, `x` is the candidate's. If it also has `players.x`, that is the candidate's, and `x`
        is the chooser's.
        """
        eligible = self._context.formula(node, EACH_PLAYER)
        if eligible.term.down != PLAYERS or eligible.axes - EACH_PLAYER:
            check_fits(eligible, EACH_PLAYER, "who may be named")
        return Field(replace(self._move, names=PLAYERS), "player", eligible=eligible)

    def _text(self, node: YamlNode) -> Field:
        return Field(self._move, "text")

    def _table(self, node: YamlNode) -> str:
        name = node.text().lower()
        tables = self._context.scope.tables
        if name == PLAYERS:
            table = "tables: {targets: {rows: players}}"
            raise node.mistake(f"this needs a table. Add {table}, and write targets here.")
        if name not in tables:
            self._context.scope.check_not_unreadable(name)
            hint = suggest(name, tables) if tables else "Add it under tables."
            listed = " A list of options goes in [ ]." * (node.key == "choice")
            raise node.mistake(f'there is no table "{excerpt(name)}". {hint}{listed}')
        return name

    def _where(self, field: Field) -> Formula | None:
        if "where" not in self._keys:
            return None
        if field.table is None:
            raise self._keys["where"].mistake(
                "where picks rows of a table. Name one, like each: lots"
            )
        return self._context.cell(self._keys["where"], EACH_PLAYER | {field.table}, "where")

    def _default(self, field: Field) -> Formula | None:
        node = self._keys.get("default")
        if node is None or node.written == []:
            return None
        if isinstance(node.written, list):
            return self._context.constant(node, Column(node.values() or ()), "a list")
        for option in field.options:
            if comparison_key(option) == comparison_key(node.value()):
                return self._context.constant(node, option, node.text())
        is_word = node.text().isidentifier() and not self._context.scope.get(node.text().lower())
        if field.options and is_word:
            hint = suggest(node.text(), map(shown, field.options))
            raise node.mistake(f"this default is not one of the choices. {hint}")
        if field.kind == "text":
            return self._context.constant(node, node.text() or None, node.text())
        return self._context.cell(node, field.definition.axes, "the default")
