"""Read a game file's `anytime`: the actions that players may take whenever they like."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from dealer.errors import Refusal, excerpt
from dealer.gamefiles.formulas.display import shown
from dealer.gamefiles.formulas.terms import ONCE, PLAYERS, Definition, Seen
from dealer.gamefiles.parsing.asks import FIELD_KEYS, Keys, read_fields, read_requirements
from dealer.gamefiles.parsing.context import ParseContext
from dealer.gamefiles.parsing.nodes import YamlNode
from dealer.gamefiles.parsing.steps import StepsReader
from dealer.gamefiles.plan import ACTION_WORDS, ACTOR, Action, Ask, Field, Template

_KEYS = (
    *("action", "also", "seen", "who", "for", "require"),
    *("accepted by", "reply", "reply require", "do", "rule"),
)
_NAME = re.compile(r"[^\W\d_]+(?: [^\W\d_]+){0,2}")


def read_actions(node: YamlNode, context: ParseContext, steps: StepsReader) -> dict[str, Action]:
    """Return the actions by name. They may read the game's names, and it may not read theirs."""
    scope = context.scope
    taken = {word.casefold() for word in _words_of_asks(context)} | {*ACTION_WORDS, "pass", "done"}
    actions = {}
    for item in node.items("- action: peek"):
        with context.recovering(item), _own_names(context):
            keys = item.keyed(_KEYS, "- action: peek")
            for key in {"action", "seen", "do"} - keys.keys():
                example = "action: peek, seen: private (or public), and its steps under do:"
                raise item.mistake(f"this action has no {key}. Each needs lines like {example}")
            action = _read_action(keys, context, steps)
            for word in (action.name, *action.synonyms):
                if word in taken or not _NAME.fullmatch(word) or word in scope.tables:
                    raise keys["action"].mistake(
                        f'"{excerpt(word)}" can\'t name this action. It needs up to three plain '
                        "words, which no other action, field or choice has."
                    )
                taken.add(word)
            actions[action.name] = action
    return actions


def _words_of_asks(context: ParseContext) -> Iterator[str]:
    for name, definition in context.scope.names.items():
        if definition.kind == "move":
            yield from (name, *map(shown, context.scope.options.get(name, ())))


@contextmanager
def _own_names(context: ParseContext) -> Iterator[None]:
    """Forget the names that the block defines, so that nothing else can tell that it was run."""
    names = context.scope.names
    options = context.scope.options
    context.outer_names = frozenset(names)
    try:
        yield
    finally:
        for name in names.keys() - context.outer_names:
            del names[name]
            options.pop(name, None)
        context.outer_names = frozenset()


def _read_action(keys: Keys, context: ParseContext, steps: StepsReader) -> Action:
    audience = keys["seen"].text().lower()
    if audience not in ("public", "private"):
        raise keys["seen"].mistake("an action is public, or private to those who take part.")
    is_public = audience == "public"
    seen = Seen.PUBLIC if is_public else Seen.SECRET
    who = (context.whom(keys["who"], "who may act"),) if "who" in keys else ()
    context.define(keys["action"], Definition(ACTOR, "move", seen, ONCE, names=PLAYERS))
    rule = keys["rule"].message() if "rule" in keys else ""

    def ask(fields_key: str, require_key: str) -> Ask:
        fields = read_fields(context, keys.get(fields_key), seen, is_action=True)
        for field in (each for each in fields if each.name in ACTION_WORDS):
            raise keys[fields_key].mistake(
                f"{field.name} has a meaning already. Pick another name."
            )
        requirements = read_requirements(context, keys.get(require_key))
        tests = who if fields_key == "for" else ()
        common = (keys["action"].locate, rule, None, Template(()))
        with_out = any(test.mentions("out") for test in tests)
        return Ask(*common, fields, tests, requirements, is_public, False, with_out)

    offer = ask("for", "require")
    reply = ask("reply", "reply require")
    hidden = frozenset(_hidden_fields(keys))
    accepter = _accepter(keys, offer.fields, hidden)
    body = steps.steps(keys["do"])
    for step in (each for each in body if isinstance(each, Ask)):
        remedy = "Give the action a field under for:, or under reply:"
        raise Refusal(step.locate().mistake(f"an action can't stop to ask. {remedy}"))
    also = keys.get("also")
    synonyms = tuple(shown(w).lower() for w in also.values() or [also.text()]) if also else ()
    name = " ".join(keys["action"].text().lower().split())
    return Action(name, synonyms, is_public, offer, accepter, reply, hidden, body)


def _hidden_fields(keys: Keys) -> Iterator[str]:
    for node in (keys[key] for key in ("for", "reply") if key in keys):
        for field in node.entries("").values():
            flag = field.keyed(FIELD_KEYS, "").get("hidden")
            if flag and flag.flag():
                yield field.name()


def _accepter(keys: Keys, fields: tuple[Field, ...], hidden: frozenset[str]) -> str | None:
    node = keys.get("accepted by")
    if node is None:
        for key in keys.keys() & {"reply", "reply require"}:
            raise keys[key].mistake("say who replies, with a line like accepted by: rival")
        return None
    name = node.text().lower()
    field = next((each for each in fields if each.name == name and name not in hidden), None)
    if field is None or field.kind != "player" or field.pick or field.needed:
        example = "rival: {player: others}"
        raise node.mistake(f"name a field of this action that is one player, like {example}")
    return name
