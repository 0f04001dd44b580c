"""The state of a game of Rat King: what guests hold, the items to be sold, and the open lot."""

from collections import Counter
from collections.abc import Iterable, Set
from copy import copy
from dataclasses import dataclass, field
from operator import mul
from typing import NamedTuple, Self

from dealer.games.rat_king import facts as say
from dealer.games.rat_king.items import Do, Effect, Gift, Item
from dealer.games.rat_king.settings import RatKingSettings
from dealer.kit import Chance, Seat, Turns, clockwise


@dataclass(eq=False)
class HeldItem:
    """An item in someone's hands. A quiet one stays when spent, since nobody else knows it is."""

    item: Item
    owner: Seat
    uses: int
    chosen: Seat | None = None
    hidden: bool = False  # The dealer gave it in private, so the others don't know of it.
    gone: bool = False  # The dealer took it in private, so the others think that it is still here.

    def works_in_sight_of(self, seat: Seat) -> bool:
        """Return whether the seat knows of what this item does."""
        return seat == self.owner or not (self.item.quiet or self.hidden)


@dataclass
class LastingEffect:
    """An effect that is in force on a seat."""

    effect: Effect
    source: HeldItem
    seat: Seat
    lots: int | None  # How many more it lasts; None is for good.


class PendingItem(NamedTuple):
    """An item that play waits on: for its owner's choice, or the dealer if it has `manual` text."""

    held: HeldItem
    manual: str = ""


@dataclass
class Guest:
    """One player's bills, gifts and other counted holdings."""

    bills: Counter[int]
    peeks: int
    garnets: int
    bid: tuple[int, ...] = ()  # On the table until the lot is settled, where no item can touch it.
    gifts: Counter[Gift] = field(default_factory=Counter)
    tokens: int = 0
    extra: int = 0  # Dollars that the dealer added to the total by hand.

    def owned(self, bill: int) -> int:
        """Return how many of a bill the guest has, in hand or bid."""
        return self.bills[bill] + self.bid.count(bill)

    @property
    def in_bills(self) -> int:
        """The worth of the guest's bills, in hand or bid."""
        return sum(map(mul, self.bills, self.bills.values())) + sum(self.bid)

    def take_back_bid(self) -> None:
        """Return the bid on the table to the hand."""
        self.add_bills(self.bid)
        self.bid = ()

    def add_bills(self, bills: Iterable[int]) -> None:
        """Put bills into the hand."""
        for bill in bills:
            self.bills[bill] += 1

    def put_down(self, bid: tuple[int, ...]) -> None:
        """Move bills from the hand to the table, as the guest's bid."""
        for bill in bid:
            self.bills[bill] -= 1
        self.bid = bid

    def remove_bills(self, count: int, *, largest: bool) -> list[int]:
        """Take up to `count` of the largest or smallest bills from the hand, and return them."""
        taken = sorted(self.bills.elements(), reverse=largest)[:count]
        self.bills.subtract(taken)
        return taken


class RatKingState:
    """The guests, the items that they hold, and the effects in force on them."""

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
        self.held: list[
            HeldItem
        ] = []  # In the order gained, which is the order in which they react.
        self.lasting: list[LastingEffect] = []
        self.supposed: list[
            LastingEffect
        ] = []  # The effects of gone items, which only seem to last.
        self.pending: list[PendingItem] = []
        self.dollars_gone = 0  # Paid to the Rat King or lost, less what items and the dealer gave.

    @property
    def present(self) -> list[Seat]:
        """The guests who have not been removed, in seat order."""
        return [seat for seat in self.guests if seat not in self.out]

    # Items

    def items_of(self, seat: Seat) -> list[HeldItem]:
        """Return the seat's items, without those that are spent."""
        return [held for held in self.held if held.owner == seat and held.uses]

    def item_names(self, seat: Seat) -> list[str]:
        """Return the names of the seat's unspent items."""
        return [held.item.name for held in self.items_of(seat)]

    def targets(self, effect: Effect, owner: Seat, chosen: Seat | None) -> list[Seat]:
        """Return the seats that an effect's `who` means."""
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

    def effects_on(self, seat: Seat, do: Do) -> list[LastingEffect]:
        """Return the effects of one kind on a seat. Behind a shield, only its own items count."""
        found = []
        for each in self.lasting:  # Asked at every turn, and a comprehension takes twice as long.
            if each.seat == seat and each.effect.do == do:
                found.append(each)
        if found and do != "shield" and self.effects_on(seat, "shield"):
            return [each for each in found if each.source.owner == seat]
        return found

    def shields_against(self, held: HeldItem, seat: Seat) -> list[LastingEffect]:
        """Return the shields that keep this item from the seat. None stops the seat's own item."""
        return [] if seat == held.owner else self.effects_on(seat, "shield")

    def total_change(self, seat: Seat, do: Do, gift: Gift | None = None) -> int:
        """Return the sum by which effects of one kind change the seat's cap, count or worth."""
        change = 0
        for each in self.effects_on(seat, do):
            if each.effect.gift == gift:
                change += each.effect.by
        return change

    def as_known_to(self, seat: Seat) -> Self:
        """Return a copy, only for reading, with the lasting effects that the seat believes in."""
        known = copy(self)
        known.lasting = [each for each in self.lasting if each.source.works_in_sight_of(seat)]
        known.lasting += [each for each in self.supposed if each.source.owner != seat]
        return known

    def end_effects_of(self, held: HeldItem) -> None:
        """End every lasting effect of this item."""
        self.lasting = [each for each in self.lasting if each.source is not held]

    def forget(self, gone: HeldItem) -> None:
        """Stop keeping up the appearance of an item that was taken in private."""
        self.held.remove(gone)
        self.supposed = [each for each in self.supposed if each.source is not gone]

    def drop_effects_of_guest(self, removed: Seat) -> None:
        """End the effects of a removed guest's items. Those on a neighbour find the next one."""
        self.lasting = [each for each in self.lasting if each.source.owner != removed]
        for each in (*self.lasting, *self.supposed):
            is_standing = each.source.item.kind == "passive" and each.effect.when == "now"
            if each.seat == removed and is_standing and each.effect.who in ("left", "right"):
                each.seat = next(iter(self.targets(each.effect, each.source.owner, None)), removed)

    def count_off_a_lot(self) -> None:
        """Shorten each timed effect by one lot, and end those that run out."""
        for each in (*self.lasting, *self.supposed):
            if each.lots is not None:
                each.lots -= 1
        self.lasting = [each for each in self.lasting if each.lots != 0]
        self.supposed = [each for each in self.supposed if each.lots != 0]

    # Money

    def cap(self, seat: Seat) -> int:
        """Return the most that the seat may bid, which is never below $1."""
        return max(1, self.settings.cap + self.total_change(seat, "change_cap"))

    def in_gifts(self, seat: Seat) -> int:
        """Return what the seat's Pops and Cheeses count for."""
        gifts = self.guests[seat].gifts
        worth = 0
        for gift, count in gifts.items():
            worth += count * self._worth_of(gift, seat)
        return worth

    def _worth_of(self, gift: Gift, seat: Seat) -> int:
        usual = self.settings.pop if gift == "pop" else self.settings.cheese
        return max(0, usual + self.total_change(seat, "revalue_gift", gift))

    def total(self, seat: Seat) -> int:
        """Return the seat's bills and gifts, plus whatever the dealer added by hand."""
        guest = self.guests[seat]
        return guest.in_bills + self.in_gifts(seat) + guest.extra

    def check_invariants(self) -> None:
        """Assert that dollars are conserved, and that no count is negative."""
        settings = self.settings
        dealt = (settings.ones + 2 * settings.twos + 5 * settings.fives) * len(self.guests)
        in_bills = sum(guest.in_bills for guest in self.guests.values())
        assert in_bills + self.dollars_gone == dealt, "dollars are not conserved"
        for guest in self.guests.values():
            counts = [*guest.bills.values(), *guest.gifts.values(), guest.peeks, guest.garnets]
            assert min(counts) >= 0, "a count is negative"


class Programme:
    """The items in their order of sale, and how many have been announced and settled."""

    def __init__(self, settings: RatKingSettings, chance: Chance) -> None:
        self._settings = settings
        self.items = _drawn_items(settings, chance)
        self.announced = 0  # How many of the items everyone has heard of.
        self.settled = 0

    @property
    def announced_items(self) -> list[Item]:
        """The items that everyone has heard of."""
        return self.items[: self.announced]

    @property
    def rounds_announced(self) -> int:
        """The number of rounds whose items have been announced."""
        return self.announced // self._settings.lots

    @property
    def lots_left(self) -> int:
        """The number of lots still to be settled, counting any that is being bid on."""
        return len(self.items) - self.settled

    @property
    def break_is_next(self) -> bool:
        """Whether a break, or the pre-game, comes before the first round not yet announced."""
        return self.rounds_announced % self._settings.break_every == 0

    def index(self, round: int, lot: int) -> int:
        """Return a lot's place in `items`. Rounds and lots count from 1."""
        return (round - 1) * self._settings.lots + lot - 1

    def announce_round(self) -> tuple[say.Lot, ...]:
        """Mark the next round's items as announced, and return their descriptions."""
        first = self.announced
        self.announced += self._settings.lots
        return tuple(self._describe(index) for index in range(first, self.announced))

    def unannounced(self) -> range:
        """Return the places of the items that have not been announced."""
        return range(self.announced, len(self.items))

    def staying_hidden(self) -> range:
        """Return the places of the unannounced items, less those of a round about to open."""
        about_to_open = self.settled == self.announced and not self.break_is_next
        return self.unannounced()[self._settings.lots :] if about_to_open else self.unannounced()

    def glimpse(self, index: int) -> say.Peeked:
        """Return the fact that shows one future item."""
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


class Claim(NamedTuple):
    """An item's say on who opens a lot, or on its fate. Of several, the last holds."""

    do: Do
    seat: Seat
    source: HeldItem

    @property
    def ends_bidding(self) -> bool:
        """Whether it takes or destroys the lot, so that bids no longer matter."""
        return self.do in ("take_lot", "destroy_lot")

    def agrees_with(self, other: "Claim") -> bool:
        """Return whether two claims come to the same thing, so that neither overrides the other."""
        return self.do == other.do and (self.do == "destroy_lot" or self.seat == other.seat)


class Block:
    """The lot on the block, or the one to come: whose turn it is, and what items have decided."""

    def __init__(self, order: list[Seat], out: Set[Seat]) -> None:
        self._order = order
        self._out = out
        self._last_winner = order[0]  # Until a lot is won, the first in turn order.
        self._past_openers: list[Claim] = []  # They open again for as long as nothing is won.
        self.is_open = False
        self.opened_by = order[0]
        self.turns = Turns([])
        self.fates: list[Claim] = []
        self.openers: list[Claim] = []
        self.later_openers: list[Claim] = []  # For the lot after the open one.

    @property
    def fate(self) -> Claim | None:
        """The claim that decides what becomes of the lot, if an item has made one."""
        return self.fates[-1] if self.fates else None

    @property
    def rightful_opener(self) -> Seat:
        """The guest who should bid first: the one that an item named, or else the last winner."""
        claims = self.openers or self._past_openers
        return claims[-1].seat if claims else self._last_winner

    @property
    def is_seized(self) -> bool:
        """Whether an item has ended the bidding."""
        return bool(self.fates) and self.fates[-1].ends_bidding

    @property
    def is_under_way(self) -> bool:
        """Whether anyone has bid or passed."""
        return bool(self.turns.taken)

    @property
    def is_finished(self) -> bool:
        """Whether the lot is ready to be settled."""
        return self.turns.done or self.is_seized

    @property
    def passers(self) -> list[Seat]:
        """The guests who have passed on this lot."""
        return [seat for seat, bid in self.turns.taken if bid is None]

    def as_known_to(self, seat: Seat) -> Self:
        """Return a copy, only for reading, with the claims on its fate that the seat knows of."""
        known = copy(self)
        known.fates = [claim for claim in self.fates if claim.source.works_in_sight_of(seat)]
        return known

    def open(self) -> None:
        """Start the turns, from the rightful opener."""
        self.is_open = True
        self.opened_by = self.rightful_opener
        self._past_openers += self.openers[-1:]
        in_turn = clockwise(self._order, self.opened_by)
        self.turns = Turns([seat for seat in in_turn if seat not in self._out])

    def clear(self, winner: Seat | None) -> None:
        """Close the lot, and make ready for the next."""
        self.is_open = False
        if winner:
            self._last_winner = winner
            self._past_openers = []
        self.turns = Turns([])
        self.fates = []
        self.openers = self.later_openers
        self.later_openers = []

    def withdraw_claims_of(self, held: HeldItem) -> None:
        """Forget every claim that this item made."""
        for claims in (self.fates, self.openers, self.later_openers, self._past_openers):
            claims[:] = [claim for claim in claims if claim.source is not held]

    def drop(self, removed: Seat) -> None:
        """Take a removed guest out of the turns, and drop the claims of their items.

        A claim that they open is kept, and passes to the next in turn order.
        """
        self.turns = self.turns.without(removed)
        self.fates = [claim for claim in self.fates if claim.seat != removed]
        for claims in (self.fates, self.openers, self.later_openers, self._past_openers):
            claims[:] = [claim for claim in claims if claim.source.owner != removed]
