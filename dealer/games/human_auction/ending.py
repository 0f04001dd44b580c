"""The end of the game: buying points after the last round, and the final standings."""

from collections.abc import Mapping, Sequence
from typing import Any

from dealer.games.human_auction import facts as say
from dealer.games.human_auction import news
from dealer.games.human_auction.moves import Order
from dealer.games.human_auction.state import Player, Table
from dealer.kit import Ask, Offer, Seat, ranks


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


class Standings:
    """The remaining players by points and then cash, of whom the top `cut` win."""

    def __init__(self, players: Mapping[Seat, Player], living: Sequence[Seat], cut: int) -> None:
        self.players = players
        self.cut = cut
        self.points = {seat: players[seat].points for seat in living}
        self.points_and_cash = {seat: (players[seat].points, players[seat].cash) for seat in living}

    def winners(self) -> list[Seat]:
        deadlocked = self._level_across_the_cut(self.points_and_cash)
        places = ranks(self.points_and_cash)
        return [seat for seat in places if places[seat] <= self.cut and seat not in deadlocked]

    def results(self) -> say.FinalResults:
        """Ranked on points alone: cash stays private except where it decides who wins."""
        removed = tuple(seat for seat in self.players if seat not in self.points)
        rows = [self._placing(seat, rank) for seat, rank in ranks(self.points).items()]
        rows += [self._placing(seat, None) for seat in removed]
        return say.FinalResults(
            players=tuple(rows),
            removed=removed,
            level=self._level_across_the_cut(self.points),
            deadlocked=self._level_across_the_cut(self.points_and_cash),
        )

    def _placing(self, seat: Seat, rank: int | None) -> say.Placing:
        return say.Placing(rank, seat, self.players[seat].points, self.players[seat].bought)

    def _level_across_the_cut(self, scores: Mapping[Seat, Any]) -> tuple[Seat, ...]:
        best = sorted(scores.values(), reverse=True)
        if len(best) <= self.cut or best[self.cut - 1] != best[self.cut]:
            return ()
        return tuple(seat for seat, score in scores.items() if score == best[self.cut])
