"""Telling players how things stand, whenever that has changed."""

from dataclasses import dataclass, field

from dealer.games.rat_king import facts as say
from dealer.games.rat_king.auctioneer import Auctioneer
from dealer.games.rat_king.moves import BILLS
from dealer.games.rat_king.table import Table
from dealer.kit import Prompt, Seat


@dataclass
class News:
    table: Table
    auctioneer: Auctioneer
    last_gifts: say.Gifts | None = None
    last_prompt: Prompt | None = None
    last_wallets: dict[Seat, say.Wallet] = field(default_factory=dict)

    def tell_gifts(self) -> None:
        rows = tuple(
            say.GiftRow(seat, guest.gifts["pop"], guest.gifts["cheese"], self.table.in_gifts(seat))
            for seat, guest in self.table.guests.items()
            if seat not in self.table.out
        )
        gifts = say.Gifts({row.player: row.in_gifts for row in rows if row.in_gifts}, rows)
        if gifts != self.last_gifts:
            self.last_gifts = gifts
            self.auctioneer.announce(gifts, "Gifts")

    def tell_prompt(self, prompt: Prompt) -> None:
        if prompt != self.last_prompt:
            self.last_prompt = prompt
            rule = "Bidding" if isinstance(prompt, say.YourTurn) else "Rounds and breaks"
            self.auctioneer.announce(prompt, rule)

    def tell_wallets(self) -> None:
        for seat in self.table.guests:
            wallet = self.wallet(seat)
            if wallet != self.last_wallets.get(seat):
                self.last_wallets[seat] = wallet
                self.auctioneer.tell(seat, wallet, "Bills")

    def wallet(self, seat: Seat) -> say.Wallet:
        guest = self.table.guests[seat]
        bills = say.Bills(*map(guest.owned, BILLS))
        cap = self.table.cap(seat)
        return say.Wallet(
            bills={"1": bills.ones, "2": bills.twos, "5": bills.fives},
            held=bills if any(bills) else None,
            in_bills=guest.in_bills,
            peeks=guest.peeks,
            garnets=guest.garnets,
            cap=None if cap == self.table.settings.cap else cap,
            items=tuple(self.table.item_names(seat)),
            extra=guest.extra,
        )
