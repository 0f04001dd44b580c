"""Read a game file's steps.

A loop is laid out flat: a `Repeat`, the steps of its body, and an `Until`.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from dealer.english import list_of
from dealer.errors import excerpt, suggest
from dealer.gamefiles import language_1, limits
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
from dealer.gamefiles.parsing.asks import Keys, read_ask
from dealer.gamefiles.parsing.context import ParseContext, check_fits, check_is_one_cell
from dealer.gamefiles.parsing.nodes import YamlNode
from dealer.gamefiles.plan import (
    Ask,
    Assignment,
    AtRisk,
    Block,
    Change,
    Deal,
    Deck,
    Draw,
    Each,
    Eliminate,
    End,
    Repeat,
    Say,
    Step,
    Until,
    Win,
    WorkOut,
)

# Each kind of step, with the keys that it takes besides `if` and `rule`.
_KEYS_BY_STEP = {
    "ask": ("for", "who", "require", "open", "name"),
    "wait": ("until", "name"),
    **dict.fromkeys(["secret", "private", "team", "public", "set", "deal"], ()),
    "draw": ("from", "to"),
    "post": (),
    "tell": ("to",),
    "repeat": ("until", "at most"),
    "each": ("in", "by", "do", "until"),
    **dict.fromkeys(["do", "out", "end", "win", "at risk"], ()),
}
_KEYS = (*_KEYS_BY_STEP, *(key for own in _KEYS_BY_STEP.values() for key in own), "if", "rule")
_STEPS_FOR_PLAYERS = {"out": Eliminate, "win": Win, "at risk": AtRisk}
_USUAL_REPEATS = 100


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
        keys = node.keyed(_KEYS, "- post: Welcome!")
        kind = _kind_of(node, keys)
        main = keys[kind]
        condition = self._condition(keys, kind)
        step = Step(main.locate, keys["rule"].message() if "rule" in keys else "", condition)
        common = (step.locate, step.rule, step.condition)
        match kind:
            case "ask" | "wait":
                yield read_ask(self._context, keys, step)
            case "repeat":
                yield from self._repeat(keys, step)
            case "each":
                yield from self._each(keys, step)
            case "do":
                body = self.steps(main)
                yield from (Block(*common, len(body), _watchers_of(body)), *body)
            case "draw":
                yield self._draw(keys, step)
            case "set":
                if changes := tuple(self._changes(main, condition)):
                    yield Change(*common, changes)
            case "deal":
                yield Deal(*common, tuple(map(self._deck, main.entries("side: [A, B]").values())))
            case "post" | "tell":
                yield self._say(main, step, is_public=kind == "post")
            case "end":
                yield End(*common, self._test(main, "end"))
            case "out" | "win" | "at risk":
                test = self._context.whom(main, kind)
                if condition:
                    check_fits(condition, EACH_PLAYER, kind)
                yield _STEPS_FOR_PLAYERS[kind](*common, test)
            case _:
                seen = Seen[kind.upper()]
                yield WorkOut(*common, seen, tuple(self._values(main, seen, condition)))

    def _condition(self, keys: Keys, kind: str) -> Formula | None:
        """Read a step's `if`. `to: rival` and `to: rival.hand` each add `me = rival` to it."""
        rows = self._rows_changed(keys) if kind == "set" else ONCE
        condition = self._test(keys["if"], "if", rows) if "if" in keys else None
        node = keys.get("to")
        if node is None:
            return condition
        if kind == "draw":
            names = self._owners_in_a_draw(keys)
        elif isinstance(node.written, list):
            names = [each.text() for each in node.items("[actor, rival]")]
        else:
            names = node.text().split(",") if "(" not in node.text() else [node.text()]
        if not names:
            return condition
        named = f"OR({', '.join(f'me = {name.strip()}' for name in names)})"
        both = f"AND({named}, {condition.text})" if condition else named
        whole = self._context.formula(keys.get("if", node), ONCE, both)
        if any(PLAYERS in self._context.formula(node, ONCE, name).axes for name in names):
            raise node.mistake("this names someone else for each player. Use if, with a test.")
        check_is_one_cell(whole, "to")
        return whole

    def _owners_in_a_draw(self, keys: Keys) -> list[str]:
        """Return the `mover` of `from: mover.hand` or `to: mover.hand`. There is one at most."""
        owners: dict[str, str] = {}
        for node in (keys[key] for key in ("from", "to") if key in keys):
            owner = node.text().rpartition(".")[0]
            if self._is_an_owner(owner):
                if self._column(node, node.text()).axes != EACH_PLAYER:
                    raise node.mistake(f"only a player's own pile can follow {owner}. Use an if.")
                owners[owner.strip().lower()] = owner
            if len(owners) > 1:
                remedy = "Draw to a secret list under shared, and then from that."
                raise node.mistake(f"one draw can't go from one player to another. {remedy}")
        return list(owners.values())

    def _is_an_owner(self, text: str) -> bool:
        """Return whether the words before a column's name pick one cell, and name no table."""
        scope = self._context.scope
        is_a_table = text.strip().lower() in ("", "me", "shared", PLAYERS, *scope.tables)
        return scope.language.follows_names and not is_a_table

    def _rows_changed(self, keys: Keys) -> Axes:
        """Return the table that `row` means in the `if` of a `set`: that of its first column."""
        if "if" not in keys or not re.search(r"(?i)(?<![\w.])row\b(?!\()", keys["if"].text()):
            return ONCE
        written = keys["set"].written
        first = next(iter(written), "") if isinstance(written, dict) else ""
        column = self._context.scope.get(first.lower())
        return column.axes - EACH_PLAYER if column else ONCE

    def _test(self, node: YamlNode, what: str, axes: Axes = ONCE) -> Formula:
        test = self._context.formula(node, axes)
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
        is_list = term.is_list and scope.language.works_down_lists
        definition = Definition(name, "value", seen, axes, term.down, term.names, is_list=is_list)
        return Assignment(definition, formula, self._context.define(node, definition))

    def _changes(self, main: YamlNode, condition: Formula | None) -> Iterator[Assignment]:
        for node in main.entries("cash: cash - bid").values():
            with self._context.recovering(node):
                yield self._change(node, condition)

    def _change(self, node: YamlNode, condition: Formula | None) -> Assignment:
        column = self._column(node, node.key)
        owner = node.key.rpartition(".")[0]
        if self._is_an_owner(owner):
            assignment = self._change_of_named_cell(node, column, owner, condition)
        else:
            self._check_prefix(node, owner.strip().lower(), column)
            formula = self._context.cell(node, column.axes, column.name)
            if condition:
                check_fits(condition, column.axes, column.name)
            assignment = Assignment(column, formula, is_new=False)
        if _makes_a_list(assignment.formula) and not column.is_list:
            raise node.mistake(f"this gives a list. To let {column.name} hold one, start it at [].")
        return assignment

    def _check_prefix(self, node: YamlNode, prefix: str, column: Definition) -> None:
        """Refuse the likes of `board.cash`, where the word before the dot would be ignored."""
        scope = self._context.scope
        table = table_in(column.axes)
        is_own = PLAYERS in column.axes and not (table and scope.axis(table) == PLAYERS)
        fitting = {"", *column.axes, "me" * is_own, "shared" * (not column.axes)}
        if prefix not in fitting and scope.language.follows_names:
            remedy = f"Write {column.name} alone, with an if for the rows that are meant."
            raise node.mistake(f"{prefix} does not pick a cell of {column.name}. {remedy}")

    def _change_of_named_cell(
        self, node: YamlNode, column: Definition, text: str, condition: Formula | None
    ) -> Assignment:
        """Read a line such as `target.cash: target.cash - 1`."""
        owner = self._context.formula(node, ONCE, text, "owner")
        check_is_one_cell(owner, f"the {column.name} that is set")
        axis = table_in(column.axes) or PLAYERS
        if not column.axes or owner.term.names not in (None, self._context.scope.axis(axis)):
            example = f"{column.name}: IF(test, new, {column.name})"
            raise node.mistake(f"{text} does not pick a cell of {column.name}. Write {example}.")
        writers = Assignment(column, owner, False, owner).writers(condition)
        if len((writers | column.axes) - EACH_PLAYER - {axis}) > (axis == PLAYERS):
            remedy = f'Go through one with each, and set "{node.key}" inside it.'
            raise node.mistake(f"this mixes the rows of two tables. {remedy}")
        formula = self._context.cell(node, writers | column.axes, column.name)
        for term in formula.references if axis in writers else ():
            if term.path == column.name:
                own = f"{'me' if axis == PLAYERS else 'row'}.{column.name}"
                problem = f"whose {column.name} is this? Write {node.key}, or {own}."
                raise formula.written.mistake(term.span, problem)
        return Assignment(column, formula, False, owner)

    def _column(self, node: YamlNode, text: str) -> Definition:
        names = self._context.scope.names
        name = text.lower().rpartition(".")[2]
        if name not in names or names[name].kind != "column":
            self._context.scope.check_not_unreadable(name)
            columns = [each.name for each in names.values() if each.kind == "column"]
            remedy = f"{suggest(name, columns)} To keep a new value, add it under columns."
            raise node.mistake(f'there is no column "{excerpt(name)}". {remedy}')
        return names[name]

    def _draw(self, keys: Keys, step: Step) -> Draw:
        node = keys["draw"]
        if not keys.keys() >= {"from", "to"}:
            raise node.mistake("say where the cards go, with lines like from: deck and to: hand.")
        source, target = (self._column(keys[key], keys[key].text()) for key in ("from", "to"))
        if not source.is_list or source is target or table_in(source.axes):
            example = "deck: {cards: 1 to 10, seen: secret}"
            raise keys["from"].mistake(f"draw from another pile of cards, like {example}.")
        axes = source.axes | target.axes
        text = re.sub(r"(?i)^up to\b", "", node.text())
        count = self._context.cell(node, axes, "this draw", text)
        if not target.is_list and (count.term.value != 1 or text != node.text()):
            raise node.mistake(f"{target.name} holds one card. To make it a hand, start it at [].")
        if step.condition:
            check_fits(step.condition, axes, "this draw")
        cell = self._context.formula(keys["to"], ONCE, target.name)
        is_top_up = text != node.text()
        return Draw(step.locate, step.rule, step.condition, count, is_top_up, source, target, cell)

    def _deck(self, node: YamlNode) -> Deck:
        column = self._column(node, node.key)
        if self._is_an_owner(node.key.rpartition(".")[0]):
            remedy = f"For one, use set: with {node.key}: INDEX(SHUFFLE(LIST(...)), 1)."
            raise node.mistake(f"a deal fills every cell of {column.name}. {remedy}")
        label = "/".join(map(str, node.route))
        if cards := node.cards():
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
        for formula in (p.formula for p in message.parts if not isinstance(p, str) and not p.board):
            if table_in(axes) and len((axes | formula.axes) - EACH_PLAYER) > 1:
                check_fits(formula, axes | EACH_PLAYER, "this message")
        formulas = filter(None, [*message.formulas, step.condition])
        scope = self._context.scope
        with_out = any(scope.reads_eliminated(each.term) for each in formulas)
        if step.condition and scope.language.asks_players_who_are_out:
            with_out |= step.condition.mentions("out")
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
        watchers = _watchers_of(body)
        yield Repeat(step.locate, step.rule, step.condition, len(body) + 1, watchers)
        yield from body
        yield Until(step.locate, step.rule, None, len(body), test, most, watchers)

    def _each(self, keys: Keys, step: Step) -> Iterator[Step]:
        node = keys["each"]
        if "do" not in keys:
            raise node.mistake("put the steps that are taken for each under do:")
        each = self._items_of(keys)
        names = self._context.scope.names
        earlier = names.get(each.item.name)
        if earlier != replace(each.item, seen=Seen.SECRET):
            self._context.define(node, each.item)
        body = self.steps(keys["do"])
        test = self._test(keys["until"], "until") if "until" in keys else None
        # A loop that stops early is often about its last move.
        for ask in (inner for inner in body if isinstance(inner, Ask) and test is None):
            if any(who.mentions(each.item.name) for who in ask.who):
                moves = (field.name for field in ask.fields)
                self._context.scope.asked_in_turn |= dict.fromkeys(moves, each.item.name)
        watchers = _watchers_of(body)
        if watchers is Seen.SECRET:  # Afterwards, its name would show where a secret stopped it.
            if earlier and earlier.seen is not Seen.SECRET:
                raise node.mistake(
                    f"{earlier.name} is public above, and this each is secret. Pick another name."
                )
            names[each.item.name] = replace(each.item, seen=Seen.SECRET)
        yield Repeat(step.locate, step.rule, step.condition, len(body) + 1, watchers, each)
        yield from body
        common = (step.locate, step.rule, None, len(body), test, None, watchers)
        yield Until(*common, each.item, each.with_out)

    def _items_of(self, keys: Keys) -> Each:
        """Read what an `each` goes through, and in which order."""
        context = self._context
        node = keys.get("in")
        values = (node.values() if node else None) or ()
        axis = None if values else node.text().lower() if node else PLAYERS
        formula = None
        if node and axis and axis not in (PLAYERS, *context.tables):
            formula = context.formula(node)
            axis = None
            if formula.axes:
                remedy = "Go through the players first, and then through a list like mover.hand."
                raise node.mistake(f"this is another list for each player or row. {remedy}")
        names = formula.term.names if formula else axis and context.scope.axis(axis)
        by = keys.get("by")
        if by and not names:
            raise by.mistake("by puts players or rows in order. For another list, use SORT.")
        by_keys = (by.items("[speed]") if isinstance(by.written, list) else [by]) if by else []
        order = tuple(context.cell(key, frozenset([names or ""]), "the order") for key in by_keys)
        is_public = all(each.is_public for each in filter(None, [formula, *order]))
        seen = Seen.PUBLIC if is_public else Seen.SECRET
        item = Definition(keys["each"].name(keys["each"].text()), "value", seen, ONCE, None, names)
        return Each(item, values, axis, formula, order)


def _watchers_of(body: Sequence[Step]) -> Seen:
    """Return who can tell that some steps were run: only the dealer, or else anyone."""
    seen = (step.watchers if isinstance(step, Until) else step.audience for step in body)
    return Seen.SECRET if body and min(seen) is Seen.SECRET else Seen.PUBLIC


def _makes_a_list(formula: Formula) -> bool:
    """Return whether a formula gives a list by a function of lists, or by listing it."""
    return formula.term.is_list and formula.term.kind in ("literal", "call")


def _kind_of(node: YamlNode, keys: Keys) -> str:
    """Return the key that says what kind of step this is. Refuse keys of any other kind."""
    kinds = [key for key in keys if key in _KEYS_BY_STEP and not (key == "do" and "each" in keys)]
    if not kinds:
        remedy = "If these lines belong to the step above, take the dash away."
        raise node.mistake(f"this step has none of {', '.join(_KEYS_BY_STEP)}. {remedy}")
    kind, *others = kinds
    for other in others:
        raise keys[other].mistake(f"{kind} and {other} are two steps. Start {other} with a dash.")
    for key in keys:
        if key not in (kind, "if", "rule", *_KEYS_BY_STEP[kind]):
            owners = list_of((each for each, own in _KEYS_BY_STEP.items() if key in own), "or")
            raise keys[key].mistake(f"{key} goes with {owners}, not with {kind}.")
    return kind
