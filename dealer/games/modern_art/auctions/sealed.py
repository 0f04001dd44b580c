"""Sealed auctions: everyone bids in private, and all is shown when the last bid is in."""

from dealer.games.modern_art import facts as say
from dealer.games.modern_art.auctions.base import Auction, ForcedMove, Outcome
from dealer.games.modern_art.moves import PASS, AnyMove, Bid
from dealer.kit import Offer, Prompt, Seat, clockwise, sealed_auction


class Sealed(Auction):
    """An auction of one secret bid each. A tie goes to the seller, and then round from the left."""

    rule = "Sealed auctions"

    def start(self) -> None:
        self.bids: dict[Seat, int] = {}

    def offers_to(self, seat: Seat) -> list[Offer]:
        return [*self._offer_amount(seat, "bid", 0), Offer.of(PASS)]

    def admit(self, seat: Seat, move: AnyMove) -> None:
        if isinstance(move, Bid):
            self._admit_amount(seat, move.bid, 0)
        elif move != PASS:
            self._refuse(move, 'Send "bid" and an amount in private, or "pass".')

    def keeps_secret(self, seat: Seat, move: AnyMove) -> bool:
        return isinstance(move, Bid) or move == PASS

    def forced_move(self) -> ForcedMove | None:
        penniless = [seat for seat in self.waiting_for() if not self.room.cash[seat]]
        return ForcedMove(penniless[0], PASS) if penniless else None

    def receive(self, seat: Seat, move: AnyMove) -> None:
        if self.room.is_latest(seat, self.sent):
            self.take(seat, move)

    def take(self, seat: Seat, move: AnyMove) -> None:
        if seat not in self.bids:
            self._announce(say.HasBid(seat))
        self.bids[seat] = move.bid if isinstance(move, Bid) else 0
        self._unseal_if_complete()

    def force(self) -> None:
        for seat in self.waiting_for():
            self.take(seat, PASS)

    def withdraw(self, seat: Seat) -> None:
        """Forget the seat's bid. Everyone heard that it had bid, so everyone hears this too."""
        super().withdraw(seat)
        del self.bids[seat]
        self._announce(say.BidTakenBack(seat))

    def drop(self, seat: Seat) -> None:
        super().drop(seat)
        self.bids.pop(seat, None)
        self._unseal_if_complete()

    def _unseal_if_complete(self) -> None:
        if self.waiting_for():
            return
        order = clockwise(self.bidders, self.seller)
        sale = sealed_auction(self.bids, ties=order)
        self._announce(say.Unsealed({seat: self.bids[seat] for seat in order}, bool(sale.tie)))
        self.outcome = Outcome(sale.winners[0], sale.price)

    def promised(self, seat: Seat) -> int:
        return self.bids.get(seat, 0)

    def pending_move(self, seat: Seat) -> AnyMove | None:
        if seat not in self.bids:
            return None
        return Bid(self.bids[seat]) if self.bids[seat] else PASS

    def waiting_for(self) -> list[Seat]:
        return [seat for seat in self.bidders if seat not in self.bids]

    def prompt(self) -> Prompt:
        return say.SealedBidding(self.lot, tuple(self.waiting_for()))
