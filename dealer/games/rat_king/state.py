"""The state of a game of Rat King: what the guests hold, and the items in their order of sale."""

from collections import Counter
from collections.abc import Iterable, Set
from copy import copy
from dataclasses import dataclass, field
from operator import mul
from typing import NamedTuple, Self

from dealer.games.rat_king import facts as say
from dealer.games.rat_king.items import Do, Effect, Gift, Item
from dealer.games.rat_king.settings import RatKingSettings
from dealer.kit import Chance, Seat, clockwise


@dataclass(eq=False)
class Held:
    """An item in someone's hands. A quiet one stays when spent, since nobody else knows it is."""

    item: Item
    owner: Seat
    uses: int
    chosen: Seat | None = None
    hidden: bool = False  # The dealer gave it in private, so the others don't know of it.
    gone: bool = False  # The dealer took it in private, so the others think that it is still here.

    def works_in_sight_of(self, seat: Seat) -> bool:
        """Whether the seat knows of what this item does."""
        return seat == self.owner or not (self.item.quiet or self.hidden)


@dataclass
class Lasting:
    """An effect that is in force on a seat."""

    effect: Effect
    source: Held
    seat: Seat
    lots: int | None  # How many more it lasts; None is for good.


class Pending(NamedTuple):
    """Play waits: for the owner's choice, or for the dealer if there is `manual` text."""

    held: Held
    manual: str = ""


@dataclass
class Guest:
    bills: Counter[int]
    peeks: int
    garnets: int
    bid: tuple[int, ...] = ()  # On the table until the lot is settled, where no item can touch it.
    gifts: Counter[Gift] = field(default_factory=Counter)
    tokens: int = 0
    extra: int = 0  # Dollars that the dealer added to the total by hand.

    def owned(self, bill: int) -> int:
        """How many of a bill the guest has, in hand or bid."""
        return self.bills[bill] + self.bid.count(bill)

    @property
    def in_bills(self) -> int:
        return sum(map(mul, self.bills, self.bills.values())) + sum(self.bid)

    def take_back_bid(self) -> None:
        self.add_bills(self.bid)
        self.bid = ()

    def add_bills(self, bills: Iterable[int]) -> None:
        for bill in bills:
            self.bills[bill] += 1

    def put_down(self, bid: tuple[int, ...]) -> None:
        for bill in bid:
            self.bills[bill] -= 1
        self.bid = bid

    def remove_bills(self, count: int, *, largest: bool) -> list[int]:
        taken = sorted(self.bills.elements(), reverse=largest)[:count]
        self.bills.subtract(taken)
        return taken


class Table:
    def __init__(
        self, seats: list[Seat], order: list[Seat], settings: RatKingSettings, out: Set[Seat]
    ) -> None:
        self.settings = settings
        self.order = order
        self.out = out
        bills = {1: settings.ones, 2: settings.twos, 5: settings.fives}
        self.guests = {
            seat: Guest(Counter(bills), settings.peeks, settings.garnets.get(seat, 0))
            for seat in seats
        }
        self.held: list[Held] = []  # In the order gained, which is the order in which they react.
        self.lasting: list[Lasting] = []
        self.supposed: list[Lasting] = []  # The effects of gone items, which only seem to last.
        self.pending: list[Pending] = []
        self.dollars_gone = 0  # Paid to the Rat King or lost, less what items and the dealer gave.

    @property
    def present(self) -> list[Seat]:
        """The guests who have not been removed, in seat order."""
        return [seat for seat in self.guests if seat not in self.out]

    # Items

    def items_of(self, seat: Seat) -> list[Held]:
        """The seat's items, without those that are spent."""
        return [held for held in self.held if held.owner == seat and held.uses]

    def item_names(self, seat: Seat) -> list[str]:
        return [held.item.name for held in self.items_of(seat)]

    def targets(self, effect: Effect, owner: Seat, chosen: Seat | None) -> list[Seat]:
        """The seats that an effect's `who` means."""
        if effect.who == "self":
            return [owner]
        others = [seat for seat in clockwise(self.order, owner)[1:] if seat not in self.out]
        groups = {
            "chosen": [seat for seat in others if seat == chosen],
            "left": others[:1],
            "right": others[-1:],
            "others": others,
            "everyone": [owner, *others],
        }
        return groups[effect.who]

    # Lasting effects

    def on(self, seat: Seat, do: Do) -> list[Lasting]:
        """The effects of one kind on a seat. Behind a shield, only its own items count."""
        found = []
        for each in self.lasting:  # Asked at every turn, and a comprehension takes twice as long.
            if each.seat == seat and each.effect.do == do:
                found.append(each)
        if found and do != "shield" and self.on(seat, "shield"):
            return [each for each in found if each.source.owner == seat]
        return found

    def shields_against(self, held: Held, seat: Seat) -> list[Lasting]:
        return [] if seat == held.owner else self.on(seat, "shield")

    def change(self, seat: Seat, do: Do, gift: Gift | None = None) -> int:
        change = 0
        for each in self.on(seat, do):
            if each.effect.gift == gift:
                change += each.effect.by
        return change

    def as_known_to(self, seat: Seat) -> Self:
        """The table with the lasting effects that the seat believes in. Only for reading."""
        known = copy(self)
        known.lasting = [each for each in self.lasting if each.source.works_in_sight_of(seat)]
        known.lasting += [each for each in self.supposed if each.source.owner != seat]
        return known

    def end_effects_of(self, held: Held) -> None:
        self.lasting = [each for each in self.lasting if each.source is not held]

    def forget(self, gone: Held) -> None:
        """Stop keeping up the appearance of an item that was taken in private."""
        self.held.remove(gone)
        self.supposed = [each for each in self.supposed if each.source is not gone]

    def close_the_gap(self, removed: Seat) -> None:
        """End the effects of a removed guest's items. Those on a neighbour find the next one."""
        self.lasting = [each for each in self.lasting if each.source.owner != removed]
        for each in (*self.lasting, *self.supposed):
            is_standing = each.source.item.kind == "passive" and each.effect.when == "now"
            if each.seat == removed and is_standing and each.effect.who in ("left", "right"):
                each.seat = next(iter(self.targets(each.effect, each.source.owner, None)), removed)

    def count_off_a_lot(self) -> None:
        for each in (*self.lasting, *self.supposed):
            if each.lots is not None:
                each.lots -= 1
        self.lasting = [each for each in self.lasting if each.lots != 0]
        self.supposed = [each for each in self.supposed if each.lots != 0]

    # Money

    def cap(self, seat: Seat) -> int:
        return max(1, self.settings.cap + self.change(seat, "change_cap"))

    def in_gifts(self, seat: Seat) -> int:
        gifts = self.guests[seat].gifts
        worth = 0
        for gift, count in gifts.items():
            worth += count * self._worth_of(gift, seat)
        return worth

    def _worth_of(self, gift: Gift, seat: Seat) -> int:
        usual = self.settings.pop if gift == "pop" else self.settings.cheese
        return max(0, usual + self.change(seat, "revalue_gift", gift))

    def total(self, seat: Seat) -> int:
        guest = self.guests[seat]
        return guest.in_bills + self.in_gifts(seat) + guest.extra

    def check_invariants(self) -> None:
        settings = self.settings
        dealt = (settings.ones + 2 * settings.twos + 5 * settings.fives) * len(self.guests)
        in_bills = sum(guest.in_bills for guest in self.guests.values())
        assert in_bills + self.dollars_gone == dealt, "dollars are not conserved"
        for guest in self.guests.values():
            counts = [*guest.bills.values(), *guest.gifts.values(), guest.peeks, guest.garnets]
            assert min(counts) >= 0, "a count is negative"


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
