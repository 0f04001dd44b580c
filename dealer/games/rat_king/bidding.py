"""The lot on the block: taking bids in turn, and settling it."""

from collections import Counter
from typing import TYPE_CHECKING

from dealer.games.rat_king import facts as say
from dealer.games.rat_king.abilities import Fate
from dealer.games.rat_king.items import Item
from dealer.kit import Paused, Refusal, Seat, Turns, clockwise, sealed_auction

if TYPE_CHECKING:
    from dealer.games.rat_king.game import RatKing


class Bidding:
    def __init__(self, game: "RatKing") -> None:
        self.game, self.table = game, game.table
        self.turns = Turns([])
        self.opener = game.order[0]
        self.named_opener: Seat | None = None  # By an item, for the next lot.
        self.fate: Fate | None = None

    @property
    def finished(self) -> bool:
        return self.turns.done or (self.fate is not None and self.fate.ends_bidding)

    def open(self) -> None:
        self.opener, self.named_opener = self.named_opener or self.opener, None
        self.turns = Turns(clockwise(self.game.order, self.opener))

    def bid(self, seat: Seat, bills: tuple[int, ...]) -> None:
        game, table = self.game, self.table
        self._check(seat, bills)
        self.turns = self.turns.after(seat, sum(bills) or None)
        if not bills:
            game.announce(say.Passes(seat), "Bidding")
            return
        table.guests[seat].bills.subtract(bills)
        table.guests[seat].bid = bills
        hidden = bool(table.on(seat, "hide_count"))
        count = None if hidden else max(1, len(bills) + table.change(seat, "fake_count"))
        game.announce(say.Bids(seat, count, hidden), "Bidding")
        for watcher in dict.fromkeys(lasting.owner for lasting in table.on(seat, "see_bid")):
            game.tell(watcher, say.BidSeen(seat, say.Bills.of(bills)), "Items")

    def _check(self, seat: Seat, bills: tuple[int, ...]) -> None:
        held, cap, phase = self.table.guests[seat].bills, self.table.cap(seat), self.game.phase
        if phase == "bidding":
            self.turns.check(seat)
        if not Counter(bills) <= held:
            raise Refusal(
                f"You don't hold those bills. You have {say.Bills.of(held.elements()) or 'none'}."
            )
        if sum(bills) > cap:
            raise Refusal(
                f"That is ${sum(bills)}, and you may bid at most ${cap}. Use smaller bills."
            )
        if phase == "break":
            raise Paused("Nobody bids during a break. The dealer resumes play with `resolve`.")
        if phase != "bidding":
            raise Refusal(
                f"Nobody bids now: play is waiting for {', '.join(self.game.waiting_for()) or 'the dealer'}."
            )

    def settle(self, item: Item) -> Seat | None:
        """Settle the lot, in the order that the rulebook gives, and return its winner."""
        game, abilities = self.game, self.game.abilities
        fate, self.fate = self.fate, None
        losers: list[Seat] = []
        if fate and fate.ends_bidding:
            winner = receiver = fate.seat if fate.do == "take_lot" else None
            game.announce(say.Seized(fate.item, item.name, winner), "Items")
        else:
            winner, losers = self._auction(item)
            receiver = fate.seat if fate and winner else winner
            sold = winner and say.Sold(
                item.name, winner, fate and fate.item, receiver, tuple(losers)
            )
            game.announce(sold or say.Discarded(item.name, tuple(losers)), "Winning a lot")
        for guest in self.table.guests.values():
            guest.bills.update(guest.bid)
            guest.bid = ()
        self.table.lot_passed()
        self.opener = winner or self.opener
        abilities.trigger("after_win", [winner] if winner else [])
        abilities.trigger("after_loss", losers)
        abilities.trigger("after_pass", [seat for seat, bid in self.turns.taken if bid is None])
        if receiver:
            abilities.receive(receiver, item)
        abilities.trigger("after_lot", game.seats)
        return winner

    def _auction(self, item: Item) -> tuple[Seat | None, list[Seat]]:
        table = self.table
        worth = {
            seat: bid + table.change(seat, "change_worth") for seat, bid in self.turns.bids.items()
        }
        sale = sealed_auction(worth, lot=item.name, wins="highest unique")
        self.game.record(sale, "Winning a lot")
        for seat, bid in self.turns.bids.items():
            if worth[seat] != bid:
                self.game.record(say.WorthChanged(seat, worth[seat], bid), "Items")
        if sale.winner:
            table.dollars_gone += sum(table.guests[sale.winner].bid)
            table.guests[sale.winner].bid = ()
        losers = [seat for seat in worth if seat != sale.winner]
        for seat in losers:
            table.guests[seat].gifts["pop"] += 1
        return sale.winner, losers
