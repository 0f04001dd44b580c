"""Read an `ask` or a `wait`, with the fields of its move."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from dealer.english import list_of
from dealer.errors import excerpt, suggest
from dealer.gamefiles import limits
from dealer.gamefiles.formulas.display import shown
from dealer.gamefiles.formulas.terms import EACH_PLAYER, ONCE, PLAYERS, Definition, Formula, Seen
from dealer.gamefiles.formulas.values import Column, Value, comparison_key
from dealer.gamefiles.parsing.context import ParseContext, check_fits, check_is_one_cell
from dealer.gamefiles.parsing.nodes import YamlNode
from dealer.gamefiles.plan import Ask, Bounds, Field, Requirement, Step

Keys = Mapping[str, YamlNode]

EXAMPLE_FIELD = "bid: {number: 0 to cash}"
_KEYS_BY_FIELD_KIND = {
    "number": ("each", "where", "step", "default"),
    "choice": ("where", "pick", "also", "default"),
    "player": ("pick", "default"),
    "text": ("default",),
    "word": ("default",),
    "lines": ("of",),
}
_COMMON_KEYS = ("if", "if silent", "rule", "once", "hidden", "called")
_NOT_IN_A_LINE = {"lines", "text", "word", "pick", "each", "if", "if silent", "hidden"}
FIELD_KEYS = (
    *_KEYS_BY_FIELD_KIND,
    *("each", "where", "pick", "step", "default", "also", "of", *_COMMON_KEYS),
)


def read_ask(context: ParseContext, keys: Keys, step: Step) -> Ask:
    """Read an `ask` or a `wait`, and define the names of its fields."""
    if "ask" in keys and "for" not in keys:
        raise keys["ask"].mistake(
            f"say what is asked for, with a line like for: {{{EXAMPLE_FIELD}}}"
        )
    is_open = "open" in keys and keys["open"].flag()
    is_judged = "who" in keys and keys["who"].text().lower() == "dealer"
    who = []
    if "who" in keys and not is_judged:
        who.append(context.whom(keys["who"], "who is asked"))
    if step.condition and PLAYERS in step.condition.axes:
        check_fits(step.condition, EACH_PLAYER, "who is asked")
        who.append(step.condition)
        step = replace(step, condition=None)
    scope = context.scope
    with_out = scope.language.asks_players_who_are_out and any(
        test.mentions("out") or scope.reads_eliminated(test.term) for test in who
    )
    question = context.template(keys.get("ask") or keys["wait"])
    fields = read_fields(context, keys.get("for"), Seen.PUBLIC if is_open else Seen.PRIVATE)
    names = {leaf.name for field in fields for leaf in field.leaves}
    scope.with_out = scope.with_out | names if with_out else scope.with_out - names
    requirements = read_requirements(context, keys.get("require"))
    common = (step.locate, step.rule, step.condition)
    ask = Ask(*common, question, fields, tuple(who), requirements, is_open, is_judged, with_out)
    until = context.formula(keys["until"]) if "until" in keys else None
    if until:
        check_is_one_cell(until, "until")
    name = " ".join(keys["name"].message().replace(",", " ").split()) if "name" in keys else ""
    return replace(ask, until=until, name=name)


def read_fields(
    context: ParseContext, node: YamlNode | None, seen: Seen, *, is_action: bool = False
) -> tuple[Field, ...]:
    """Read the fields of a move, and define their names. An action's have one cell each."""
    items = list(node.entries(EXAMPLE_FIELD).values()) if node else []
    readers = [_FieldReader(context, each, seen, is_action=is_action) for each in items]
    fields = [reader.field() for reader in readers]
    options = context.scope.options
    for item, field in zip(items, fields, strict=True):
        if field.is_once:
            raise item.mistake("once goes on a part of a line, under of:.")
        for leaf in field.leaves:
            context.define(item, leaf.definition)
            defaults = list(filter(None, [leaf.default, leaf.silence]))
            if leaf.options and not any(each.references for each in defaults):
                unsent = (each.term.value for each in defaults)
                options.setdefault(leaf.name, set()).update(leaf.options, unsent)
    # A field's `if` reads the others, so it comes once they are all defined.
    names = {leaf.name for field in fields for leaf in field.leaves}
    return tuple(
        each.with_its_if(field, names) for each, field in zip(readers, fields, strict=True)
    )


def read_requirements(context: ParseContext, node: YamlNode | None) -> tuple[Requirement, ...]:
    """Read the lines of a `require`. A test about a table's rows must hold for each of them."""
    requirements = []
    for line in node.entries("bid <= cash: Too much.").values() if node else ():
        test = context.formula(line, EACH_PLAYER, line.key, "test")
        check_fits(test, test.axes, "a requirement")
        requirements.append(Requirement(test, context.template(line)))
    return tuple(requirements)


class _FieldReader:
    """A reader of one field under an ask's `for`, or of one part of a line under `of`."""

    def __init__(
        self, context: ParseContext, node: YamlNode, seen: Seen, *, is_action: bool
    ) -> None:
        self._context = context
        self._item = node
        self._keys = node.keyed(FIELD_KEYS, EXAMPLE_FIELD)
        self._is_action = is_action
        if "hidden" in self._keys and not is_action:
            raise self._keys["hidden"].mistake(
                "only an action's field is hidden. An ask is open or not."
            )
        is_hidden = "hidden" in self._keys and self._keys["hidden"].flag()
        axes = ONCE if is_action else EACH_PLAYER
        self._move = Definition(node.name(), "move", Seen.SECRET if is_hidden else seen, axes)

    def field(self) -> Field:
        keys = self._keys
        kinds = [kind for kind in _KEYS_BY_FIELD_KIND if kind in keys]
        if len(kinds) != 1:
            raise self._item.mistake(
                f"give it one of {list_of(_KEYS_BY_FIELD_KIND)}, like {EXAMPLE_FIELD}"
            )
        (kind,) = kinds
        for key in keys.keys() - {kind, *_KEYS_BY_FIELD_KIND[kind], *_COMMON_KEYS}:
            others = list_of(
                (each for each, own in _KEYS_BY_FIELD_KIND.items() if key in own), "or"
            )
            raise keys[key].mistake(f"{key} goes with {others}, not with {kind}.")
        field: Field = getattr(self, f"_{kind}")(keys[kind])
        if "pick" in keys:
            pick = self._context.bounds(keys["pick"], EACH_PLAYER, "pick: 0 to 2")
            field = replace(field, definition=replace(field.definition, is_list=True), pick=pick)
        return replace(
            field,
            where=self._where(field),
            default=self._default(field, keys.get("default")),
            silence=self._silence(field),
            synonyms=self._synonyms(field),
            other_names=tuple(map(shown, keys["called"].values() or [keys["called"].text()]))
            if "called" in keys
            else (),
            is_once="once" in keys and keys["once"].flag(),
            rule=keys["rule"].message() if "rule" in keys else "",
        )

    def with_its_if(self, field: Field, names: set[str]) -> Field:
        """Return a field with its `if`. `names` are those of all the move's fields."""
        node = self._keys.get("if")
        needed = self._context.cell(node, EACH_PLAYER, "its if") if node else None
        is_about_the_move = bool(needed and any(map(needed.mentions, names)))
        return replace(field, needed=needed, depends_on_the_move=is_about_the_move)

    def _number(self, node: YamlNode) -> Field:
        table = self._table(self._keys["each"]) if "each" in self._keys else None
        rows = frozenset([table] if table else [])
        bounds = self._context.bounds(node, EACH_PLAYER | rows, "number: 0 to cash")
        step = self._keys["step"].value() if "step" in self._keys else 1
        if not isinstance(step, int | Fraction) or step <= 0:
            raise self._keys["step"].mistake("step is a number above 0, like 0.5 or 1m.")
        definition = replace(self._move, axes=self._move.axes | rows, is_number=True)
        return Field(definition, "number", bounds, step, table=table)

    def _choice(self, node: YamlNode) -> Field:
        scope = self._context.scope
        if (options := node.values()) is not None:
            return Field(self._move, "choice", options=node.distinct(options))
        if scope.get(node.text().lower()) or not node.text().replace(" ", "_").isidentifier():
            source = self._context.cell(node, EACH_PLAYER, "the choices")
            return Field(replace(self._move, names=source.term.names), "choice", source=source)
        table = self._table(node)
        return Field(replace(self._move, names=scope.axis(table)), "choice", table=table)

    def _player(self, node: YamlNode) -> Field:
        """Read a `player` field, whose formula says who may be named.

        In it, `x` is the candidate's. If it also has `players.x`, that is the candidate's, and `x`
        is the chooser's.
        """
        is_others = node.text().lower() == "others" and not self._context.scope.get("others")
        eligible = self._context.formula(
            node, EACH_PLAYER, "players.me <> me" if is_others else None
        )
        if eligible.term.down != PLAYERS or eligible.axes - EACH_PLAYER:
            check_fits(eligible, EACH_PLAYER, "who may be named")
        return Field(replace(self._move, names=PLAYERS), "player", eligible=eligible)

    def _text(self, node: YamlNode) -> Field:
        return Field(self._move, "text")

    def _word(self, node: YamlNode) -> Field:
        if node.text().lower() not in ("true", "yes"):
            return Field(self._move, "word", pick=self._context.bounds(node, EACH_PLAYER, ""))
        ends = (self._context.constant(node, n, str(n)) for n in (1, limits.WORD_LETTERS))
        return Field(self._move, "word", pick=Bounds(*ends))

    def _lines(self, node: YamlNode) -> Field:
        """Read a list of orders, and add the table in which each line is a row."""
        context = self._context
        name = self._move.name
        if "of" not in self._keys:
            example = "of: {target: {player: TRUE}, sum: {number: 1 to 9}}"
            raise node.mistake(f"say what each line holds, like {example}")
        if name not in context.scope.lists_of_orders and (
            name in (PLAYERS, *context.tables) or context.scope.get(name)
        ):
            raise self._item.mistake(f"{name} has a meaning already. Pick another name.")
        count = context.bounds(node, EACH_PLAYER, "lines: 1 to 5")
        most = count.most.term.value if count.most.term.kind == "literal" else limits.LINES
        if not isinstance(most, int) or not 1 <= most <= limits.LINES:
            raise node.mistake(f"a list has from 1 to the limit of {limits.LINES} lines.")
        parts = tuple(map(self._part_of_a_line, self._keys["of"].entries(EXAMPLE_FIELD).values()))
        if len(parts) > limits.PARTS:
            raise self._keys["of"].mistake(f"a line has at most the limit of {limits.PARTS} parts.")
        context.tables[name] = tuple(range(1, max(most, len(context.tables.get(name) or ())) + 1))
        context.scope.tables[name] = False
        context.scope.lists_of_orders.add(name)
        return Field(self._move, "lines", pick=count, parts=parts)

    def _part_of_a_line(self, node: YamlNode) -> Field:
        reader = _FieldReader(self._context, node, self._move.seen, is_action=self._is_action)
        for key in reader._keys.keys() & _NOT_IN_A_LINE:
            raise node.mistake(f"a line holds single numbers, choices and players, with no {key}.")
        part = reader.field()
        axes = part.definition.axes | {self._move.name}
        return replace(part, definition=replace(part.definition, axes=axes))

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

    def _synonyms(self, field: Field) -> dict[str, Value]:
        """Read `also`, which has other words for some of the options."""
        node = self._keys.get("also")
        listed = field.options or self._context.tables.get(field.table or "") or ()
        options = {comparison_key(each): each for each in listed}
        synonyms: dict[str, Value] = {}
        for key, words in node.entries("fold: [give up, drop]").items() if node else ():
            value = words.value(key)
            option = options.get(comparison_key(value), None if listed else value)
            if option is None:
                hint = suggest(key, map(shown, listed))
                raise words.mistake(f"this is not one of the choices. {hint}")
            for word in map(shown, words.values() or [words.value()]):
                if word.casefold() in (*options, *map(str.casefold, synonyms)):
                    raise words.mistake(f'"{excerpt(word)}" means something already.')
                synonyms[word] = option
        return synonyms

    def _silence(self, field: Field) -> Formula | None:
        node = self._keys.get("if silent")
        if node and (self._is_action or (field.bounds and field.table)):
            raise node.mistake("if silent is for a single field of an ask. Use default here.")
        if node is None or not field.parts:
            return self._default(field, node)
        example = f"[[{', '.join(part.name for part in field.parts)}], ...]"
        lines = [each.values() or () for each in node.items(example)]
        if any(len(line) != len(field.parts) for line in lines):
            raise node.mistake(f"give each line as a list of its parts, like {example}.")
        pairs = (pair for line in lines for pair in zip(field.parts, line, strict=True))
        return self._context.listed(node, [self._option_of(*pair, node) for pair in pairs])

    def _option_of(self, part: Field, value: Value, node: YamlNode) -> Value:
        """Return the option of a line's part that a value in the file stands for."""
        if part.kind == "number" and isinstance(value, int | Fraction):
            return value
        for option in part.options or self._context.tables.get(part.table or "") or ():
            if comparison_key(option) == comparison_key(value):
                return option
        raise node.mistake(f'"{excerpt(shown(value))}" is not one of the choices for {part.name}.')

    def _is_a_formula(self, default: str) -> bool:
        """Return whether the default of a text or a word starts with a function, or is quoted."""
        starts_as_one = re.match(r'[A-Z]{2,}\(|".*"$', default)
        return bool(starts_as_one) and self._context.scope.language.works_out_text_defaults

    def _default(self, field: Field, node: YamlNode | None) -> Formula | None:
        if node is None or node.written == []:
            return None
        if isinstance(node.written, list):
            return self._context.constant(node, Column(node.values() or ()), "a list")
        for option in field.options:
            if comparison_key(option) == comparison_key(node.value()):
                return self._context.constant(node, option, node.text())
        is_word = node.text().isidentifier() and not self._context.scope.get(node.text().lower())
        if is_word and node.text().lower() in ("none", "nobody") and field.kind != "text":
            return self._context.constant(node, None, node.text())
        if field.options and is_word:
            hint = suggest(node.text(), map(shown, field.options))
            raise node.mistake(f"this default is not one of the choices. {hint}")
        if field.kind in ("text", "word") and not self._is_a_formula(node.text()):
            return self._context.constant(node, node.text() or None, node.text())
        return self._context.cell(node, EACH_PLAYER | field.definition.axes, "the default")
