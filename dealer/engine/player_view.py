"""What a reader knows at present, worked out from notices alone."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple

from dealer.engine.facts import (
    DEALER,
    EVERYONE,
    Audience,
    Fact,
    Notice,
    Prompt,
    Standing,
    fields_of,
)
from dealer.engine.shared_facts import ClockRestarted, Deadline, GameOver, NoDeadline
from dealer.parsing.names import Seat


@lru_cache(maxsize=1024)
def _topic_of(kind: type) -> type[Fact] | None:
    """Return the topic on which a kind of fact replaces the last, or None if it replaces none."""
    if kind is NoDeadline:
        return Deadline
    for topic in (Prompt, ClockRestarted, GameOver):
        if issubclass(kind, topic):
            return topic
    return kind if issubclass(kind, Standing) else None


def topic_of(fact: Fact) -> type[Fact] | None:
    """Return the topic on which a standing fact replaces the last. Any other fact has none."""
    kind: type = type(fact)
    return _topic_of(kind) if isinstance(fact, Standing) else None


class StandingFacts:
    """The latest standing fact on each topic, for each audience."""

    def __init__(self, notices: Iterable[Notice] = ()) -> None:
        self._latest: dict[Audience, dict[type[Fact], Standing]] = {}
        self.see(notices)

    def see(self, notices: Iterable[Notice]) -> None:
        """Take in more notices, in the order in which they were told."""
        for audience, fact, _ in notices:
            kind: type = type(fact)
            topic = _topic_of(kind)
            if topic is None:
                continue
            if topic is ClockRestarted:
                self._latest[EVERYONE].pop(Deadline, None)
            elif topic is GameOver:
                self._drop(Prompt)
                self._drop(Deadline)
            elif isinstance(fact, Standing):
                if isinstance(fact, Prompt) and fact.ends_other_prompts:
                    self._drop(Prompt)
                latest = self._latest.setdefault(audience, {})
                latest.pop(topic, None)
                latest[topic] = fact

    def _drop(self, topic: type[Fact]) -> None:
        for latest in self._latest.values():
            latest.pop(topic, None)

    def audiences(self) -> list[Audience]:
        """Return the public and each seat, if anything stands for them."""
        return [each for each, latest in self._latest.items() if latest and each is not DEALER]

    def told(self, audience: Audience) -> list[Fact]:
        """Return what stands for exactly this audience. A PM's deadline lapses with the post's."""
        current = self._latest.get(EVERYONE, {}).get(Deadline)
        facts = list(self._latest.get(audience, {}).values())
        facts = [
            fact
            for place, fact in enumerate(facts, 1)
            if not any(isinstance(fact, later.outdates) for later in facts[place:])
        ]
        return [fact for fact in facts if not isinstance(fact, Deadline) or fact == current]

    def known(self, reader: Audience) -> list[Fact]:
        """Return the public facts, then the reader's own, with the deadline once and last."""
        facts = self.told(EVERYONE) + ([] if reader is EVERYONE else self.told(reader))
        deadline = [fact for fact in self.told(EVERYONE) if isinstance(fact, Deadline)]
        return [fact for fact in facts if not isinstance(fact, Deadline)] + deadline

    def fields(self, audience: Audience) -> dict[str, Any]:
        """Return the fields of the facts told to exactly this audience, as for a status."""
        fields: dict[str, Any] = {}
        for fact in self._latest.get(audience, {}).values():
            if not isinstance(fact, Deadline):
                fields |= fact.as_status()
        return fields


def by_player(fields: Mapping[str, Any]) -> dict[Seat, dict[str, Any]]:
    """Regroup the `players` rows, and every mapping keyed by seat, under each player."""
    players: dict[Seat, dict[str, Any]] = {}
    for name, value in fields.items():
        if isinstance(value, dict) and all(isinstance(key, Seat) for key in value):
            for seat, item in value.items():
                players.setdefault(seat, {})[name] = item
        elif name == "players":
            for row in map(dict, filter(None, map(fields_of, value))):
                players.setdefault(row.pop("player"), {}).update(row)
    return players


class View(NamedTuple):
    """What a strategy sees: the fields of the latest standing facts, as in its own status."""

    me: Seat
    seats: tuple[Seat, ...]
    own: Mapping[str, Any]
    table: Mapping[str, Any]


class Observer:
    """The builder of each strategy's view. It sees the notices go by, and never the game."""

    # True if it has no use for receipts or the dealer's records, so that a game may leave them out.
    needs_only_results: ClassVar[bool] = True

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.needs_only_results = vars(cls).get("needs_only_results", False)

    def __init__(self, seats: Sequence[Seat], settings: Any) -> None:
        self._seats = tuple(seats)
        self._standing = StandingFacts()

    def see(self, notices: Iterable[Notice]) -> None:
        """Take in more notices, in the order in which they were told."""
        self._standing.see(notices)

    def view(self, seat: Seat) -> Any:
        """Return what the strategy in a seat is given."""
        own = self._standing.fields(seat)
        table = self._standing.fields(EVERYONE)
        return View(seat, self._seats, MappingProxyType(own), MappingProxyType(table))
