"""Peeks: a private look at a future item, and the purchase of more."""

from dataclasses import dataclass

from dealer.games.rat_king.moves import Peek
from dealer.games.rat_king.notices import Auctioneer
from dealer.games.rat_king.state import Programme, RatKingState
from dealer.kit import Ask, Offer, Refusal, Seat


@dataclass
class Peeks:
    """The rules for spending and buying Peeks."""

    state: RatKingState
    programme: Programme
    auctioneer: Auctioneer

    def peek(self, seat: Seat, move: Peek) -> str:
        """Spend a Peek, show the item to that guest alone, and return its name."""
        self.state.guests[seat].peeks -= 1
        index = self.programme.index(move.round, move.item)
        glimpse = self.programme.glimpse(index)
        self.auctioneer.tell(seat, glimpse, "Peeks")
        return glimpse.lot[0].name

    def buy(self, seat: Seat, count: int) -> None:
        """Trade garnets for Peeks, one for one."""
        guest = self.state.guests[seat]
        guest.garnets -= count
        guest.peeks += count

    def admit_peek(self, seat: Seat, move: Peek) -> None:
        """Refuse a Peek at no such item, at one already announced, or by a guest with none left."""
        settings = self.state.settings
        guest = self.state.guests[seat]
        if not (1 <= move.round <= settings.rounds and 1 <= move.item <= settings.lots):
            raise Refusal(
                f"There are {settings.rounds} rounds of {settings.lots} items. "
                "Peek at one of those."
            )
        if move.round <= self.programme.rounds_announced:
            raise Refusal(
                f"Round {move.round}'s items have been announced. "
                "Peek at a later round; you lose nothing."
            )
        if not guest.peeks:
            raise Refusal(
                f'You have no Peek left. "buy peek" costs one garnet, and you have {guest.garnets}.'
            )

    def admit_purchase(self, seat: Seat, count: int) -> None:
        """Refuse to sell no Peeks, or more than the guest has garnets for."""
        garnets = self.state.guests[seat].garnets
        if count < 1:
            raise Refusal("Buy at least one Peek.")
        if count > garnets:
            raise Refusal(
                f"You can't buy that many: each Peek costs one garnet, and you have {garnets}."
            )

    def offers_to(self, seat: Seat) -> list[Offer]:
        """Return the offers to Peek and to buy Peeks that the seat can take up."""
        settings = self.state.settings
        guest = self.state.guests[seat]
        offers = []
        if guest.peeks and self.programme.unannounced():
            rounds = Ask.number("round", self.programme.rounds_announced + 1, settings.rounds)
            offers.append(Offer("peek", (rounds, Ask.number("item", 1, settings.lots))))
        if guest.garnets:
            offers.append(Offer("buy peek", (Ask.number("peeks", 1, guest.garnets),)))
        return offers
