"""Telling players how things stand, whenever that has changed."""

from dataclasses import dataclass, field
from operator import mul

from dealer.games.rat_king import facts as say
from dealer.games.rat_king.auctioneer import Auctioneer
from dealer.games.rat_king.moves import BILLS
from dealer.games.rat_king.state import Table
from dealer.kit import Prompt, Seat

# All that a Wallet is made from. Most are unchanged after a lot, and this is quicker to compare.
Contents = tuple[tuple[int, int, int], int, int, int, list[str], int]


@dataclass
class News:
    table: Table
    auctioneer: Auctioneer
    last_gifts: list[tuple[Seat, int, int, int]] | None = None
    last_prompt: Prompt | None = None
    last_wallets: dict[Seat, Contents] = field(default_factory=dict)

    def tell_gifts(self) -> None:
        rows = [
            (seat, guest.gifts["pop"], guest.gifts["cheese"], self.table.in_gifts(seat))
            for seat, guest in self.table.guests.items()
            if seat not in self.table.out
        ]
        if rows != self.last_gifts:
            self.last_gifts = rows
            in_gifts = {seat: worth for seat, _, _, worth in rows if worth}
            gifts = say.Gifts(in_gifts, tuple(map(say.GiftRow._make, rows)))
            self.auctioneer.announce(gifts, "Gifts")

    def tell_prompt(self, prompt: Prompt) -> None:
        if prompt != self.last_prompt:
            self.last_prompt = prompt
            rule = "Bidding" if isinstance(prompt, say.YourTurn) else "Rounds and breaks"
            self.auctioneer.announce(prompt, rule)

    def tell_wallets(self) -> None:
        for seat in self.table.guests:
            contents = self._contents(seat)
            if contents != self.last_wallets.get(seat):
                self.last_wallets[seat] = contents
                self.auctioneer.tell(seat, self._wallet_with(contents), "Bills")

    def wallet(self, seat: Seat) -> say.Wallet:
        return self._wallet_with(self._contents(seat))

    def _contents(self, seat: Seat) -> Contents:
        guest = self.table.guests[seat]
        return (
            (guest.owned(5), guest.owned(2), guest.owned(1)),
            guest.peeks,
            guest.garnets,
            self.table.cap(seat),
            self.table.item_names(seat),
            guest.extra,
        )

    def _wallet_with(self, contents: Contents) -> say.Wallet:
        counts, peeks, garnets, cap, items, extra = contents
        bills = say.Bills(*counts)
        return say.Wallet(
            bills={"1": bills.ones, "2": bills.twos, "5": bills.fives},
            held=bills if any(bills) else None,
            in_bills=sum(map(mul, BILLS, bills)),
            peeks=peeks,
            garnets=garnets,
            cap=None if cap == self.table.settings.cap else cap,
            items=tuple(items),
            extra=extra,
        )
