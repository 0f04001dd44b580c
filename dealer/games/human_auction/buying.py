"""Buying points, after the last round."""

from collections.abc import Mapping

from dealer.games.human_auction import facts as say
from dealer.games.human_auction import news
from dealer.games.human_auction.moves import Order
from dealer.games.human_auction.table import Table
from dealer.kit import Ask, Offer, Seat


def ask_for_orders(table: Table) -> None:
    settings = table.settings
    terms = say.BuyingOpen(settings.unit_price, settings.unit_points, settings.buying_limit)
    table.announce(terms, "Buying points")
    for seat in table.living:
        news.tell_holdings(table, seat)
        if most := _largest_order(table, seat):
            table.tell(seat, say.SendOrder(most), "Buying points")
        else:
            table.tell(seat, say.CannotBuy(settings.unit_price), "Buying points")


def offer_orders(table: Table, seat: Seat) -> list[Offer]:
    price = table.settings.unit_price
    most = _largest_order(table, seat)
    buy = Offer("buy", (Ask.number("buy", price, most, step=price, unit="m"),))
    decline = Offer.of(Order(0))
    return [buy, decline] if most else [decline]


def remark_on_order(table: Table, seat: Seat, order: Order) -> None:
    units = _units(table, seat, order.buy)
    cost = units * table.settings.unit_price
    taken = say.OrderTaken(units * table.settings.unit_points, cost, cut=cost < order.buy)
    table.tell(seat, taken, "Buying points")


def sell_points(table: Table, orders: Mapping[Seat, Order]) -> None:
    for seat in table.seats:
        if seat in orders:
            _fill(table, seat, orders[seat])


def _fill(table: Table, seat: Seat, order: Order) -> None:
    player = table.player_at[seat]
    units = _units(table, seat, order.buy)
    cost = units * table.settings.unit_price
    from_bank = min(cost, player.bank)
    player.bank -= from_bank
    player.cash -= cost - from_bank
    table.yen_outside += cost
    player.bought = units * table.settings.unit_points
    player.points += player.bought
    if units:
        table.tell(seat, say.Bought(player.bought, cost, from_bank), "Buying points")


def _units(table: Table, seat: Seat, ordered: int) -> int:
    """The whole units that an order comes to, within the limit and the player's means."""
    player = table.player_at[seat]
    spend = min(ordered, table.settings.buying_limit, player.spendable + player.bank)
    return spend // table.settings.unit_price


def _largest_order(table: Table, seat: Seat) -> int:
    return _units(table, seat, table.settings.buying_limit) * table.settings.unit_price
