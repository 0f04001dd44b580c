"""The routes by which secrets reach other players, and the evidence gathered on each."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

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
    is_basic: bool = True  # Of the kind that every list of reveals has held.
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
            found[finer] = Flow(flow.rule, example, flow.source, is_basic=False, suspicion=why)
    return found
