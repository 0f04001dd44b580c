"""What a reader may know, worked out from notices alone."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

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
from dealer.engine.table_facts import ClockRestarted, Deadline, GameOver, NoDeadline
from dealer.intake.names import Seat

_TOPICS: dict[type[Fact], type[Fact]] = {NoDeadline: Deadline}


class Standings:
    """The latest standing facts for each audience."""

    def __init__(self, notices: Iterable[Notice] = ()) -> None:
        self._latest: dict[Audience, dict[type[Fact], Fact]] = {}
        self.see(notices)

    def see(self, notices: Iterable[Notice]) -> None:
        for audience, fact, _ in notices:
            if isinstance(fact, Prompt) and fact.ends_other_prompts:
                for latest in self._latest.values():
                    latest.pop(Prompt, None)
            if isinstance(fact, Standing):
                latest = self._latest.setdefault(audience, {})
                topic = Prompt if isinstance(fact, Prompt) else _TOPICS.get(type(fact), type(fact))
                latest.pop(topic, None)
                latest[topic] = fact
            elif isinstance(fact, ClockRestarted):
                self._latest[EVERYONE].pop(Deadline, None)
            elif isinstance(fact, GameOver):
                for latest in self._latest.values():
                    latest.pop(Prompt, None)
                    latest.pop(Deadline, None)

    def audiences(self) -> list[Audience]:
        """The public and each seat, if anything stands for them."""
        return [each for each, latest in self._latest.items() if latest and each is not DEALER]

    def told(self, audience: Audience) -> list[Fact]:
        """What stands for exactly this audience. A PM's deadline lapses with the public one."""
        current = self._latest.get(EVERYONE, {}).get(Deadline)
        facts = self._latest.get(audience, {}).values()
        return [fact for fact in facts if not isinstance(fact, Deadline) or fact == current]

    def known(self, reader: Audience) -> list[Fact]:
        """Public facts, then the reader's own, with the deadline once and last."""
        facts = self.told(EVERYONE) + ([] if reader is EVERYONE else self.told(reader))
        deadline = [fact for fact in self.told(EVERYONE) if isinstance(fact, Deadline)]
        return [fact for fact in facts if not isinstance(fact, Deadline)] + deadline

    def fields(self, audience: Audience) -> dict[str, Any]:
        """The fields of the facts told to exactly this audience."""
        fields: dict[str, Any] = {}
        for fact in self.told(audience):
            if isinstance(fact, Standing) and not isinstance(fact, Deadline):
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
    """Watches the notices go by and builds each strategy's view. It never sees the game."""

    def __init__(self, seats: Sequence[Seat], settings: Any) -> None:
        self._seats = tuple(seats)
        self._standings = Standings()

    def see(self, notices: Iterable[Notice]) -> None:
        self._standings.see(notices)

    def view(self, seat: Seat) -> Any:
        own = self._standings.fields(seat)
        table = self._standings.fields(EVERYONE)
        return View(seat, self._seats, MappingProxyType(own), MappingProxyType(table))
