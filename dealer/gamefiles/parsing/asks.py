"""Reading an `ask` and its fields."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from dealer.errors import excerpt, suggest
from dealer.gamefiles.formulas.display import shown
from dealer.gamefiles.formulas.terms import EACH_PLAYER, PLAYERS, Definition, Formula, Seen
from dealer.gamefiles.formulas.values import Column, likeness
from dealer.gamefiles.parsing.glossary import Glossary, check_fits
from dealer.gamefiles.parsing.page import Item
from dealer.gamefiles.plan import Ask, Field, Requirement, Step

_FIELD = "bid: {number: 0 to cash}"
_GOES_WITH = {
    "number": ("each", "where", "step", "default"),
    "choice": ("where", "pick", "default"),
    "player": ("pick", "default"),
    "text": ("default",),
}
_KEYS = (*_GOES_WITH, "each", "where", "pick", "step", "default")

Keys = Mapping[str, Item]


def read_ask(glossary: Glossary, keys: Keys, step: Step) -> Ask:
    if "for" not in keys:
        raise keys["ask"].mistake(f"say what is asked for, with a line like for: {{{_FIELD}}}")
    is_open = "open" in keys and keys["open"].flag()
    is_judged = "who" in keys and keys["who"].text().lower() == "dealer"
    who = []
    if "who" in keys and not is_judged:
        who.append(glossary.cell(keys["who"], EACH_PLAYER, "who is asked"))
    if step.condition and PLAYERS in step.condition.axes:
        check_fits(step.condition, EACH_PLAYER, "who is asked")
        who.append(step.condition)
        step = replace(step, condition=None)
    scope = glossary.scope
    with_out = scope.language.asks_players_who_are_out and any(
        test.mentions("out") or scope.reads_the_out(test.term) for test in who
    )
    question = glossary.template(keys["ask"])
    items = list(keys["for"].entries(_FIELD).values())
    seen = Seen.PUBLIC if is_open else Seen.PRIVATE
    fields = tuple(_FieldReader(glossary, item, seen).field() for item in items)
    for item, field in zip(items, fields, strict=True):
        if field.kind == "text" and len(fields) > 1:
            raise item.mistake("text takes the whole message, so give it an ask of its own.")
        glossary.define(item, field.definition)
        if with_out:
            scope.with_out.add(field.name)
        else:
            scope.with_out.discard(field.name)
        if field.options and not (field.default and field.default.references):
            silence = [field.default.term.value] if field.default else []
            scope.options.setdefault(field.name, set()).update(field.options, silence)
    required = keys["require"].entries("bid <= cash: Too much.") if "require" in keys else {}
    requirements = tuple(_requirement(glossary, item) for item in required.values())
    common = (step.locate, step.rule, step.condition)
    return Ask(*common, question, fields, tuple(who), requirements, is_open, is_judged, with_out)


def _requirement(glossary: Glossary, item: Item) -> Requirement:
    """One about a table's rows must hold for each of them."""
    test = glossary.formula(item, EACH_PLAYER, item.key, "test")
    check_fits(test, test.axes, "a requirement")
    return Requirement(test, glossary.template(item))


class _FieldReader:
    def __init__(self, glossary: Glossary, item: Item, seen: Seen) -> None:
        self._glossary = glossary
        self._item = item
        self._keys = item.keyed(_KEYS, _FIELD)
        self._move = Definition(item.name(), "move", seen, EACH_PLAYER)

    def field(self) -> Field:
        keys = self._keys
        kinds = [kind for kind in _GOES_WITH if kind in keys]
        if len(kinds) != 1:
            raise self._item.mistake(
                f"give it one of number, choice, player and text, like {_FIELD}"
            )
        (kind,) = kinds
        for key in keys.keys() - {kind, *_GOES_WITH[kind]}:
            others = " or ".join(other for other, own in _GOES_WITH.items() if key in own)
            raise keys[key].mistake(f"{key} goes with {others}, not with {kind}.")
        field: Field = getattr(self, f"_{kind}")(keys[kind])
        pick = None
        if "pick" in keys:
            pick = self._glossary.bounds(keys["pick"], EACH_PLAYER, "pick: 0 to 2")
            field = replace(field, definition=replace(field.definition, is_picks=True))
        return replace(field, where=self._where(field), pick=pick, default=self._default(field))

    def _number(self, item: Item) -> Field:
        table = self._table(self._keys["each"]) if "each" in self._keys else None
        axes = EACH_PLAYER | ({table} if table else set())
        bounds = self._glossary.bounds(item, axes, "number: 0 to cash")
        step = self._keys["step"].value() if "step" in self._keys else 1
        if not isinstance(step, int | Fraction) or step <= 0:
            raise self._keys["step"].mistake("step is a number above 0, like 0.5 or 1m.")
        definition = replace(self._move, axes=axes, is_number=True)
        return Field(definition, "number", bounds, step, table=table)

    def _choice(self, item: Item) -> Field:
        if (options := item.values()) is not None:
            return Field(self._move, "choice", options=item.distinct(options))
        table = self._table(item)
        definition = replace(self._move, names=self._glossary.scope.axis(table))
        return Field(definition, "choice", table=table)

    def _player(self, item: Item) -> Field:
        """`x` is the candidate's. Beside `players.x`, which then is, `x` is the chooser's."""
        eligible = self._glossary.formula(item, EACH_PLAYER)
        if eligible.term.down != PLAYERS or eligible.axes - EACH_PLAYER:
            check_fits(eligible, EACH_PLAYER, "who may be named")
        return Field(replace(self._move, names=PLAYERS), "player", eligible=eligible)

    def _text(self, item: Item) -> Field:
        return Field(self._move, "text")

    def _table(self, item: Item) -> str:
        name = item.text().lower()
        tables = self._glossary.scope.tables
        if name == PLAYERS:
            table = "tables: {targets: {rows: players}}"
            raise item.mistake(f"this needs a table. Add {table}, and write targets here.")
        if name not in tables:
            self._glossary.scope.check_unspoiled(name)
            hint = suggest(name, tables) if tables else "Add it under tables."
            listed = " A list of options goes in [ ]." * (item.key == "choice")
            raise item.mistake(f'there is no table "{excerpt(name)}". {hint}{listed}')
        return name

    def _where(self, field: Field) -> Formula | None:
        if "where" not in self._keys:
            return None
        if field.table is None:
            raise self._keys["where"].mistake(
                "where picks rows of a table. Name one, like each: lots"
            )
        return self._glossary.cell(self._keys["where"], EACH_PLAYER | {field.table}, "where")

    def _default(self, field: Field) -> Formula | None:
        item = self._keys.get("default")
        if item is None or item.written == []:
            return None
        if isinstance(item.written, list):
            return self._glossary.constant(item, Column(item.values() or ()), "a list")
        for option in field.options:
            if likeness(option) == likeness(item.value()):
                return self._glossary.constant(item, option, item.text())
        is_word = item.text().isidentifier() and not self._glossary.scope.get(item.text().lower())
        if field.options and is_word:
            hint = suggest(item.text(), map(shown, field.options))
            raise item.mistake(f"this default is not one of the choices. {hint}")
        if field.kind == "text":
            return self._glossary.constant(item, item.text() or None, item.text())
        return self._glossary.cell(item, field.definition.axes, "the default")
