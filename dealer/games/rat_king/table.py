"""What the guests hold, and the lasting effects on them."""

from collections import Counter
from dataclasses import dataclass, field

from dealer.games.rat_king.items import Effect, Gift, Item
from dealer.games.rat_king.settings import RatKingSettings
from dealer.kit import Seat


@dataclass(eq=False)
class Held:
    """An item in someone's hands. A quiet one stays here when spent, since nobody else knows that it is."""

    item: Item
    owner: Seat
    uses: int
    chosen: Seat | None = None


@dataclass
class Lasting:
    effect: Effect
    source: Held
    owner: Seat
    seat: Seat
    lots: int | None  # How many more it lasts; None is for good.


@dataclass
class Guest:
    bills: Counter[int]
    peeks: int
    garnets: int
    bid: tuple[int, ...] = ()  # On the table until the lot is settled, where no item can touch it.
    gifts: Counter[Gift] = field(default_factory=Counter)
    tokens: int = 0
    extra: int = 0  # Dollars that the dealer added to the total by hand.

    @property
    def all_bills(self) -> Counter[int]:
        return self.bills + Counter(self.bid)

    @property
    def in_bills(self) -> int:
        return sum(self.bills.elements()) + sum(self.bid)

    def remove_bills(self, count: int, *, largest: bool) -> list[int]:
        taken = sorted(self.bills.elements(), reverse=largest)[:count]
        self.bills.subtract(taken)
        return taken


class Table:
    def __init__(self, seats: list[Seat], settings: RatKingSettings) -> None:
        self.settings = settings
        bills = {1: settings.ones, 2: settings.twos, 5: settings.fives}
        self.guests = {
            seat: Guest(Counter(bills), settings.peeks, settings.garnets.get(seat, 0))
            for seat in seats
        }
        self.held: list[Held] = []  # In the order gained, which is the order in which they trigger.
        self.lasting: list[Lasting] = []
        self.dollars_gone = 0  # Paid to the Rat King or lost, less what items and the dealer gave.

    def items_of(self, seat: Seat) -> list[Held]:
        return [held for held in self.held if held.owner == seat]

    def on(self, seat: Seat, do: str) -> list[Lasting]:
        """The effects of one kind on a seat. Behind a shield, only those from its own items count."""
        found = [
            lasting for lasting in self.lasting if lasting.seat == seat and lasting.effect.do == do
        ]
        shielded = found and do != "shield" and self.on(seat, "shield")
        return [lasting for lasting in found if lasting.owner == seat] if shielded else found

    def change(self, seat: Seat, do: str, gift: Gift | None = None) -> int:
        return sum(
            lasting.effect.by for lasting in self.on(seat, do) if lasting.effect.gift == gift
        )

    def cap(self, seat: Seat) -> int:
        return max(1, self.settings.cap + self.change(seat, "change_cap"))

    def in_gifts(self, seat: Seat) -> int:
        worth = {"pop": self.settings.pop, "cheese": self.settings.cheese}
        gifts = self.guests[seat].gifts.items()
        return sum(
            count * max(0, worth[gift] + self.change(seat, "revalue_gift", gift))
            for gift, count in gifts
        )

    def total(self, seat: Seat) -> int:
        return self.guests[seat].in_bills + self.in_gifts(seat) + self.guests[seat].extra

    def remove(self, held: Held) -> None:
        """Take an item out of play. A passive one's effects go with it."""
        self.held.remove(held)
        if held.item.kind == "passive":
            self.lasting = [lasting for lasting in self.lasting if lasting.source is not held]

    def lot_passed(self) -> None:
        for lasting in self.lasting:
            lasting.lots = lasting.lots and lasting.lots - 1
        self.lasting = [lasting for lasting in self.lasting if lasting.lots != 0]
