"""Hunting for leaks: change one secret move, and see what the others are then told differently."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from dealer.engine.admission import admit_again
from dealer.engine.facts import DEALER, EVERYONE, Move, fields_of
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.engine.table_facts import is_shared
from dealer.errors import Refusal, excerpt
from dealer.schemas.entries import Submitted

_HORIZON = 60


class _Telling(NamedTuple):
    rule: str
    values: list[Any]


# Keyed by the audience, and by a fact's name or the dotted path to one of its fields.
_Told = dict[tuple[Any, str], _Telling]
_UNTOLD = _Telling("", [])


class Route(NamedTuple):
    """A way that a secret move reaches others: a fact's field, or its being told at all."""

    what: str
    to: str

    def __str__(self) -> str:
        return f"{self.what} to {self.to}"


@dataclass
class Flow:
    rule: str
    example: str
    early: bool = False  # Told before the round was resolved.
    seen: int = 0
    repeats: int = 0  # Times that it held a value from the secret move itself.

    @property
    def suspicion(self) -> str | None:
        if self.early:
            return "changes before the round is resolved"
        if self.seen >= 5 and self.repeats >= 0.9 * self.seen:
            return "repeats a secret move"
        return None


def hunt(history: History, rng: Random, trials: int, flows: dict[Route, Flow]) -> None:
    steps = history.replay.steps
    secret = [i for i, step in enumerate(steps) if step.private]
    for index in rng.sample(secret, min(trials, len(secret))):
        twin = Replay(history.rules, history.opening)
        for step in steps[1:index]:
            twin.apply(step.entry)
        if varied := _vary(twin, steps[index], rng):
            _follow(twin, steps[index : index + _HORIZON], varied, flows)


def _vary(twin: Replay, step: Step, rng: Random) -> Step | None:
    """Make another secret move of the same kind in its place."""
    entry = copy(step.entry)
    assert isinstance(entry, Submitted) and step.seat
    for _ in range(50):
        move: Move = twin.game.sample(step.seat, rng)
        if (
            type(move) is type(step.move)
            and move != step.move
            and twin.game.keeps_secret(step.seat, move)
        ):
            entry.text = str(move)
            entry.move = twin.rules.dump_move(move)
            try:
                return admit_again(twin, entry)
            except Refusal:
                continue
    return None


def _follow(twin: Replay, steps: list[Step], varied: Step, flows: dict[Route, Flow]) -> None:
    """Stop at the first difference: whatever differs after it may only follow from it."""
    first = steps[0]
    assert first.move and varied.move
    for step in steps:
        try:
            other = varied if step is first else admit_again(twin, step.entry)
        except Refusal:
            return
        changes = list(_changes(_told(step, first), _told(other, first)))
        for route, was, now in changes:
            sent = " / ".join(f'"{excerpt(str(move), 30)}"' for move in (first.move, varied.move))
            example = f"{first.seat} sent {sent}: {_shown(was)} / {_shown(now)}"
            flow = flows.setdefault(route, Flow(was.rule or now.rule, example))
            flow.seen += 1
            if "." in route.what and _repeats(was, now, first.move, varied.move):
                flow.repeats += 1
            flow.early |= twin.game.simultaneous and isinstance(step.entry, Submitted)
        if changes:
            return


def _changes(one: _Told, two: _Told) -> Iterator[tuple[Route, _Telling, _Telling]]:
    """What is told differently. A fact that comes or goes stands for all of its fields."""
    pairs = {key: (one.get(key, _UNTOLD), two.get(key, _UNTOLD)) for key in one | two}
    changed = {key: (was, now) for key, (was, now) in pairs.items() if was.values != now.values}
    for (audience, what), (was, now) in changed.items():
        fact, is_field, _ = what.partition(".")
        if not (is_field and (audience, fact) in changed):
            yield Route(what, "everyone" if audience is EVERYONE else "another player"), was, now


def _shown(telling: _Telling) -> str:
    return excerpt(", ".join(map(str, telling.values)), 24) or "nothing"


def _told(step: Step, secret: Step) -> _Told:
    """For each audience but the sender: the rule and the values at each fact and field."""
    told: _Told = {}
    for audience, fact, rule in step.notices:
        # The facts that all games share follow from the round and phase, which are public.
        if audience is not DEALER and audience != secret.seat and not is_shared(fact):
            name = type(fact).__name__
            for what, value in [(name, "told"), *_leaves(fact, name)]:
                told.setdefault((audience, what), _Telling(rule, [])).values.append(value)
    return told


def _leaves(value: Any, path: str) -> Iterator[tuple[str, Any]]:
    if (fields := fields_of(value)) is not None:
        for key, item in fields.items():
            if type(key) is str and key.isidentifier() and key.islower():
                yield from _leaves(item, f"{path}.{key}")
            else:  # The key is data, such as a player, rather than the name of a field.
                yield path, key
                yield from _leaves(item, path)
    elif isinstance(value, list | tuple | set | frozenset):
        for item in sorted(value) if isinstance(value, set | frozenset) else value:
            yield from _leaves(item, path)
    else:
        yield path, value


def _repeats(was: _Telling, now: _Telling, move: Move, varied: Move) -> bool:
    return _holds(was.values, move, varied) and _holds(now.values, varied, move)


def _holds(values: list[Any], move: Move, other: Move) -> bool:
    """Whether these values include something that sets this move apart from the other."""
    own = {str(value) for _, value in _leaves(move, "")}
    theirs = {str(value) for _, value in _leaves(other, "")}
    return not (own - theirs).isdisjoint(map(str, values))
