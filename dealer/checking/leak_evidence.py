"""Compare what two games told a player, and sort each difference by the route that it took."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from dealer.engine.facts import DEALER, Audience, fields_of
from dealer.engine.game import AnyGame
from dealer.engine.shared_facts import Prompted, is_shared
from dealer.engine.step import Step
from dealer.errors import excerpt
from dealer.parsing.names import Seat

_MOSTLY = 0.9
_ENOUGH = 5


class Route(NamedTuple):
    """A way that a secret reaches others: a fact's field, its being told at all, or a refusal."""

    what: str
    to: str

    def __str__(self) -> str:
        return f"{self.what} to {self.to}"


@dataclass
class Flow:
    rule: str
    example: str
    source: str = "a secret move"
    suspicion: str | None = None
    early: str | None = None  # An example of its being told before the round was resolved.
    seen: int = 0
    repeats: int = 0  # Times that it held a value from the secret move itself.
    # Times that it was some seat's gold, say, and examples where that was not the reader's own.
    mirrors: Counter[str] = field(default_factory=Counter)
    borrowed: dict[tuple[str, str], list[str]] = field(default_factory=dict)

    def aggravations(self) -> Iterator[tuple[str, str, str]]:
        """What makes it more than a bare dependence: its words in a route, why, and an example."""
        if self.early:
            yield "early", "changes before the round is resolved", self.early
        if self.seen >= _ENOUGH and self.repeats >= _MOSTLY * self.seen:
            yield "word for word", "repeats a secret move", self.example
        for (name, whose), examples in self.borrowed.items():
            if len(examples) > 1 and self.mirrors[name] >= _MOSTLY * self.seen:
                yield f"showing {whose} {name}", "is not the reader's own", examples[0]


def with_aggravations(flows: dict[Route, Flow]) -> dict[Route, Flow]:
    """Each aggravation is a route of its own, so that accepting the bare one doesn't cover it."""
    found = dict(flows)
    for route, flow in flows.items():
        for words, why, example in flow.aggravations():
            finer = Route(route.what, f"{route.to}, {words}")
            found[finer] = Flow(flow.rule, example, flow.source, suspicion=why)
    return found


class Telling(NamedTuple):
    rule: str
    values: list[Any]
    beside_sender: list[Any]  # Those of the values that are in a row which names the sender.

    def __str__(self) -> str:
        return excerpt(", ".join(map(str, self.values)), 24) or "nothing"


class Change(NamedTuple):
    audience: Audience
    what: str  # A fact's name, or the dotted path to one of its fields.
    was: Telling
    now: Telling


Possessions = dict[tuple[str, Seat], list[Any]]

_UNTOLD = Telling("", [], [])
_DEEPEST = 8  # A game's state may refer back to itself.


def changes(
    one: Step, two: Step, sender: Seat | None, knowing: Collection[Audience]
) -> Iterator[Change]:
    """What is told differently. A fact that comes or goes stands for all of its fields."""
    first = _told(one, sender, knowing)
    second = _told(two, sender, knowing)
    pairs = {key: (first.get(key, _UNTOLD), second.get(key, _UNTOLD)) for key in first | second}
    changed = {key: (was, now) for key, (was, now) in pairs.items() if was.values != now.values}
    for (audience, what), (was, now) in changed.items():
        fact, is_field, _ = what.partition(".")
        if not (is_field and (audience, fact) in changed):
            yield Change(audience, what, was, now)


def _told(
    step: Step, sender: Seat | None, knowing: Collection[Audience]
) -> dict[tuple[Audience, str], Telling]:
    told: dict[tuple[Audience, str], Telling] = {}
    for audience, notified, rule in step.notices:
        fact = notified.facts[0] if isinstance(notified, Prompted) else notified
        # The facts that all games share follow from the round and phase, which are public.
        if audience is DEALER or audience in knowing or is_shared(fact):
            continue
        name = type(fact).__name__
        for what, value, is_beside in [(name, "told", False), *_leaves(fact, name, sender)]:
            telling = told.setdefault((audience, what), Telling(rule, [], []))
            telling.values.append(value)
            if is_beside:
                telling.beside_sender.append(value)
    return told


def possessions(game: AnyGame) -> Possessions:
    """What each seat has: its holdings, and its part of any attribute that is kept by seat."""
    found: Possessions = {}
    for name, attribute in vars(game).items():
        if isinstance(attribute, dict) and name != "sent":
            for seat in filter(attribute.__contains__, game.seats):
                found[name, seat] = values_in(attribute[seat])
    for seat in game.seats:
        for name, value in game.adjustable(seat).items():
            found[name, seat] = [value]
    return found


def values_in(value: Any) -> list[Any]:
    return [leaf for _, leaf, _ in _leaves(value, "", None)]


def _leaves(
    value: Any, path: str, sender: Seat | None, is_beside: bool = False, depth: int = 0
) -> Iterator[tuple[str, Any, bool]]:
    if depth > _DEEPEST:
        return
    if (fields := fields_of(value)) is not None:
        is_row = sender is not None and any(_names(item, sender) for item in fields.values())
        for key, item in fields.items():
            if type(key) is str and key.isidentifier() and key.islower():
                yield from _leaves(
                    item,
                    f"{path}.{key}",
                    sender,
                    is_beside or (is_row and not _is_table(item)),
                    depth + 1,
                )
            else:  # The key is data, such as a player, rather than the name of a field.
                yield path, key, sender is not None and _names(item, sender)
                yield from _leaves(item, path, sender, key == sender, depth + 1)
    elif isinstance(value, list | tuple | set | frozenset):
        is_pair = isinstance(value, tuple) and len(value) == 2 and value[0] == sender
        for item in sorted(value, key=_in_order) if isinstance(value, set | frozenset) else value:
            yield from _leaves(item, path, sender, is_beside or is_pair, depth + 1)
    else:
        yield path, value, is_beside


def _in_order(item: Any) -> tuple[float, str]:
    return (item, "") if isinstance(item, int) else (0, str(item))


def _is_table(value: Any) -> bool:
    return isinstance(value, dict | list | tuple)


def _names(value: Any, seat: Seat) -> bool:
    return seat in value if isinstance(value, list | tuple) else bool(value == seat)
