"""The items of the match in the order of sale, and how far the sale has come."""

from dealer.games.rat_king import facts as say
from dealer.games.rat_king.items import Item
from dealer.games.rat_king.settings import RatKingSettings
from dealer.kit import Chance


class Programme:
    def __init__(self, settings: RatKingSettings, chance: Chance) -> None:
        self._settings = settings
        self.items = _drawn_items(settings, chance)
        self.announced = 0  # How many of the items everyone has heard of.
        self.settled = 0

    @property
    def announced_items(self) -> list[Item]:
        return self.items[: self.announced]

    @property
    def rounds_announced(self) -> int:
        return self.announced // self._settings.lots

    @property
    def lots_left(self) -> int:
        """The lot being bid on, if there is one, and all that follow it."""
        return len(self.items) - self.settled

    @property
    def break_is_next(self) -> bool:
        """Whether a break, or the pre-game, comes before the first round not yet announced."""
        return self.rounds_announced % self._settings.break_every == 0

    def index(self, round: int, lot: int) -> int:
        return (round - 1) * self._settings.lots + lot - 1

    def announce_round(self) -> tuple[say.Lot, ...]:
        first = self.announced
        self.announced += self._settings.lots
        return tuple(self._describe(index) for index in range(first, self.announced))

    def unannounced(self) -> range:
        return range(self.announced, len(self.items))

    def staying_hidden(self) -> range:
        """The unannounced items, less those of a round that is about to open."""
        about_to_open = self.settled == self.announced and not self.break_is_next
        return self.unannounced()[self._settings.lots :] if about_to_open else self.unannounced()

    def glimpse(self, index: int) -> say.Peeked:
        return say.Peeked(index // self._settings.lots + 1, (self._describe(index),))

    def _describe(self, index: int) -> say.Lot:
        item = self.items[index]
        lot = index % self._settings.lots + 1
        return say.Lot(lot, item.name, item.kind, item.text, plain=not item.text)


def _drawn_items(settings: RatKingSettings, chance: Chance) -> list[Item]:
    items = list(settings.items.items)
    if settings.items.order == "shuffled":
        items = chance.shuffled(items, "items")
    items = items[: settings.rounds * settings.lots]
    if settings.abilities:
        return items
    return [Item(name=item.name, kind="plain") for item in items]
