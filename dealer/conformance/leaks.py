"""Hunting for leaks: change one secret move, and see what the other players are then told differently."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from dealer.engine.facts import DEALER, EVERYONE, Move, fields_of
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.engine.table_facts import is_shared
from dealer.errors import Refusal, excerpt
from dealer.schemas.entries import Submitted

_HORIZON = 60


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
        return (
            "repeats a secret move" if self.seen >= 5 and self.repeats >= 0.9 * self.seen else None
        )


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
        if type(move) is type(step.move) and move != step.move and not twin.game.is_public(move):
            entry.text, entry.move = str(move), twin.rules.dump_move(move)
            try:
                return twin.apply(entry)
            except Refusal:
                continue
    return None


def _follow(twin: Replay, steps: list[Step], varied: Step, flows: dict[Route, Flow]) -> None:
    """Stop at the first difference: whatever differs after it may only follow from it."""
    first = steps[0]
    assert first.move and varied.move
    for step in steps:
        try:
            other = varied if step is first else twin.apply(step.entry)
        except Refusal:
            return
        one, two = _told(step, first), _told(other, first)
        changed = [
            key
            for key in {**one, **two}
            if one.get(key, ("", None))[1] != two.get(key, ("", None))[1]
        ]
        whole = {(audience, what) for audience, what in changed if "." not in what}
        for audience, what in changed:
            if "." in what and (audience, what.partition(".")[0]) in whole:
                continue
            (rule, was), (other_rule, now) = (
                side.get((audience, what), ("", [])) for side in (one, two)
            )
            shown = " / ".join(
                excerpt(", ".join(map(str, values)), 24) or "nothing" for values in (was, now)
            )
            example = f'{first.seat} sent "{excerpt(str(first.move), 30)}" / "{excerpt(str(varied.move), 30)}": {shown}'
            route = Route(what, "everyone" if audience is EVERYONE else "another player")
            flow = flows.setdefault(route, Flow(rule or other_rule, example))
            flow.seen += 1
            flow.repeats += (
                "." in what
                and _holds(was, first.move, varied.move)
                and _holds(now, varied.move, first.move)
            )
            flow.early |= twin.game.simultaneous and isinstance(step.entry, Submitted)
        if changed:
            return


def _told(step: Step, secret: Step) -> dict[tuple[Any, str], tuple[str, list[Any]]]:
    """For each audience but the sender: the rule and the values at each fact and field."""
    told: dict[tuple[Any, str], tuple[str, list[Any]]] = {}
    for audience, fact, rule in step.notices:
        # The facts that all games share follow from the round and phase, which are public.
        if audience is not DEALER and audience != secret.seat and not is_shared(fact):
            name = type(fact).__name__
            for what, value in [(name, "told"), *_leaves(fact, name)]:
                told.setdefault((audience, what), (rule, []))[1].append(value)
    return told


def _leaves(value: Any, path: str) -> Iterator[tuple[str, Any]]:
    if (fields := fields_of(value)) is not None:
        for key, item in fields.items():
            is_field = type(key) is str and key.isidentifier() and key.islower()
            yield from [] if is_field else [(path, key)]
            yield from _leaves(item, f"{path}.{key}" if is_field else path)
    elif isinstance(value, list | tuple | set | frozenset):
        for item in sorted(value) if isinstance(value, set | frozenset) else value:
            yield from _leaves(item, path)
    else:
        yield path, value


def _holds(values: list[Any], move: Move, other: Move) -> bool:
    """Whether these values include something that sets this move apart from the other."""
    own, theirs = ({str(value) for _, value in _leaves(each, "")} for each in (move, other))
    return not (own - theirs).isdisjoint(map(str, values))
