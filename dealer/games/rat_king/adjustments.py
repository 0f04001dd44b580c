"""What the dealer can change by hand, which is how a manual item is applied."""

from collections.abc import Mapping
from dataclasses import dataclass

from dealer.games.rat_king.abilities import Abilities
from dealer.games.rat_king.items import Do, Effect, Gift, Item
from dealer.games.rat_king.state import HeldItem, LastingEffect, Programme, RatKingState
from dealer.kit import Number, Refusal, Seat

_BILLS = {"ones": 1, "twos": 2, "fives": 5}
_GIFTS: dict[str, Gift] = {"pops": "pop", "cheeses": "cheese"}
_LASTING: dict[str, Do] = {"cap": "change_cap", "worth": "change_worth"}
_MAY_BE_NEGATIVE = ("extra", "worth")
_MOST = 1000


@dataclass
class Adjustments:
    """The dealer's changes to a guest's bills, gifts, items, cap and other holdings."""

    state: RatKingState
    programme: Programme
    abilities: Abilities

    def current_values(self, seat: Seat) -> dict[str, int]:
        """Return every holding that can be adjusted, with the seat's value of it."""
        guest = self.state.guests[seat]
        owned = self.state.item_names(seat)
        return {
            **{name: guest.bills[bill] for name, bill in _BILLS.items()},
            **{name: guest.gifts[gift] for name, gift in _GIFTS.items()},
            "peeks": guest.peeks,
            "garnets": guest.garnets,
            "tokens": guest.tokens,
            "extra": guest.extra,
            "cap": self.state.settings.cap + self.state.total_change(seat, "change_cap"),
            "worth": self.state.total_change(seat, "change_worth"),
            **{name: owned.count(name) for name in self._items()},
        }

    def admit(self, seat: Seat, values: Mapping[str, Number]) -> None:
        """Refuse an unknown holding, a value out of range, or an item for a removed guest."""
        present = self.current_values(seat)
        for name, value in values.items():
            if name not in present:
                raise Refusal(f"There is no such holding. Choose from: {', '.join(present)}.")
            if name in self._items() and seat in self.state.out:
                raise Refusal(f"{seat} has been removed from the game, and can hold no item.")
            least = -_MOST if name in _MAY_BE_NEGATIVE else 0
            if not least <= value <= _MOST or value != int(value):
                raise Refusal(
                    f"{name} is {present[name]} and can't become {value}. "
                    f"Keep it a whole number from {least} to {_MOST}."
                )

    def items_among(self, values: Mapping[str, Number]) -> dict[str, Number]:
        """Return those of the new values that are counts of items."""
        return {name: value for name, value in values.items() if name in self._items()}

    def apply(self, seat: Seat, values: Mapping[str, Number], *, public: bool) -> None:
        """Set the seat's holdings to the new values."""
        guest = self.state.guests[seat]
        before = self.current_values(seat)
        items = self._items()
        for name, value in values.items():
            change = int(value) - before[name]
            if name in items:
                self._change_items(seat, items[name], change, public=public)
                self._update_what_is_known(seat, items[name], public=public)
            elif name in _BILLS:
                guest.bills[_BILLS[name]] += change
                self.state.dollars_gone -= change * _BILLS[name]
            elif name in _GIFTS:
                guest.gifts[_GIFTS[name]] += change
            elif name in _LASTING:
                self._change_for_good(seat, _LASTING[name], change)
            else:
                setattr(guest, name, int(value))

    def _items(self) -> dict[str, Item]:
        announced = self.programme.announced_items
        return {item.name: item for item in announced if item.kind in ("passive", "usable")}

    def _change_items(self, seat: Seat, item: Item, change: int, *, public: bool) -> None:
        if change >= 0:
            for _ in range(change):
                self.abilities.receive(seat, item, hidden=not public)
            return
        owned = [held for held in self.state.items_of(seat) if held.item is item]
        for held in owned[:-change]:
            if public:
                self.abilities.confiscate(held)
            else:
                self.abilities.confiscate_in_private(held)

    def _update_what_is_known(self, seat: Seat, item: Item, *, public: bool) -> None:
        """Bring what the others believe about the seat's copies of an item up to date.

        A public adjustment posts the true count. In private, a gain and a loss cancel out.
        """
        copies = [held for held in self.state.held if held.owner == seat and held.item is item]
        hidden = [held for held in copies if held.hidden]
        gone = [held for held in copies if held.gone]
        count = len(copies) if public else min(len(hidden), len(gone))
        for held in hidden[:count]:
            held.hidden = False
        for held in gone[:count]:
            self.state.forget(held)

    def _change_for_good(self, seat: Seat, do: Do, change: int) -> None:
        # It counts as the seat's own item, so that no shield stops it.
        ruling = HeldItem(Item(name="The dealer", kind="plain"), seat, uses=0)
        effect = Effect.model_construct(do=do, by=change)  # The dealer has wider bounds.
        self.state.lasting.append(LastingEffect(effect, ruling, seat, lots=None))
