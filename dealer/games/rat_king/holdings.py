"""What `dealer adjust` can change, which is how a manual item is applied."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from dealer.games.rat_king.items import Effect, Item
from dealer.games.rat_king.table import Held, Lasting
from dealer.kit import Refusal, Seat

if TYPE_CHECKING:
    from dealer.games.rat_king.game import RatKing

_BILLS = {"ones": 1, "twos": 2, "fives": 5}
_LASTING = {"cap": "change_cap", "worth": "change_worth"}
_MAY_BE_NEGATIVE = ("extra", "worth")
_MOST = 1000


def holdings_of(game: "RatKing", seat: Seat) -> dict[str, int]:
    table, guest = game.table, game.table.guests[seat]
    owned = [held.item.name for held in table.items_of(seat) if held.uses]
    return {
        **{name: guest.bills[value] for name, value in _BILLS.items()},
        "pops": guest.gifts["pop"],
        "cheeses": guest.gifts["cheese"],
        "peeks": guest.peeks,
        "garnets": guest.garnets,
        "tokens": guest.tokens,
        "extra": guest.extra,
        "cap": game.settings.cap + table.change(seat, "change_cap"),
        "worth": table.change(seat, "change_worth"),
        **{name: owned.count(name) for name in _items(game)},
    }


def set_holdings(game: "RatKing", seat: Seat, values: Mapping[str, int]) -> None:
    table, guest, before = game.table, game.table.guests[seat], holdings_of(game, seat)
    for name, value in values.items():
        if abs(value) > _MOST or (value < 0 and name not in _MAY_BE_NEGATIVE):
            raise Refusal(
                f"{name} is {before[name]} and can't become {value}. Keep it from 0 to {_MOST}."
            )
    for name, value in values.items():
        change = value - before[name]
        if name in _items(game):
            _give_item(game, seat, _items(game)[name], change)
        elif name in _BILLS:
            guest.bills[_BILLS[name]] += change
            table.dollars_gone -= change * _BILLS[name]
        elif name in ("pops", "cheeses"):
            guest.gifts["pop" if name == "pops" else "cheese"] += change
        elif name in _LASTING:
            ruling = Held(Item(name="The dealer", kind="plain"), seat, 0)
            table.lasting.append(
                Lasting(
                    Effect.model_construct(do=_LASTING[name], by=change), ruling, seat, seat, None
                )
            )
        else:
            setattr(guest, name, value)


def _items(game: "RatKing") -> dict[str, Item]:
    return {
        item.name: item
        for item in game.items[: game.announced]
        if item.kind in ("passive", "usable")
    }


def _give_item(game: "RatKing", seat: Seat, item: Item, change: int) -> None:
    for _ in range(change):
        game.abilities.receive(seat, item)
    for held in [held for held in game.table.items_of(seat) if held.item is item and held.uses][
        : max(0, -change)
    ]:
        game.table.remove(held)
        game.abilities.pending = [each for each in game.abilities.pending if each.held is not held]
