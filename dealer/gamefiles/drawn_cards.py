"""The cards that were drawn from hidden piles, so that a correction can't hand on a known one."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dealer.gamefiles.formulas.sheet import Key
from dealer.gamefiles.formulas.terms import Seen
from dealer.gamefiles.formulas.values import Value
from dealer.kit import Seat


class Card(NamedTuple):
    """One card of a pile. Its place tells it from others with the same face."""

    pile: str
    key: Key
    from_the_bottom: int
    face: Value


class Drawn(NamedTuple):
    """A card, and the place that it was drawn to."""

    card: Card
    seen: Seen
    holder: Seat | None

    @property
    def reader(self) -> Seat | None:
        """The player whose message shows the card, or None if a post does."""
        return None if self.seen is Seen.PUBLIC else self.holder

    def is_seen_by(self, seat: Seat | None) -> bool:
        """Return whether a player is surely shown the card. None stands for everyone."""
        return self.seen is Seen.PUBLIC or (self.seen is not Seen.SECRET and self.holder == seat)


def taken_back(before: Iterable[Drawn], after: Iterable[Drawn]) -> Iterator[tuple[Drawn, bool]]:
    """Yield each draw that was shown and is undone, and whether its card is hidden elsewhere."""
    old = Counter(before)
    new = Counter(after)
    places = {each.card: each for each in new - old}
    for drawn in (each for each in old - new if each.seen is not Seen.SECRET):
        now = places.get(drawn.card)
        if now is None or not now.is_seen_by(drawn.reader):
            yield drawn, now is not None
