"""Fixed price: the seller names it, and from the left each player buys or passes."""

from dealer.games.modern_art import facts as say
from dealer.games.modern_art.auctions.base import Auction, Outcome
from dealer.games.modern_art.moves import BUY, PASS, AnyMove, Bid
from dealer.kit import Offer, Prompt, Refusal, Seat, Turns, clockwise


class FixedPrice(Auction):
    rule = "Fixed price"

    def start(self) -> None:
        self.turns = Turns(clockwise(self.bidders, self.seller))

    @property
    def price(self) -> int | None:
        """The seller's bid, once it is made."""
        return self.turns.bids.get(self.seller)

    def offers_to(self, seat: Seat) -> list[Offer]:
        if seat != self.turns.current:
            return []
        if self.price is None:
            return self._offer_amount(seat, "bid", 0)
        if self.price > self.room.cash[seat]:
            return [Offer.of(PASS)]
        return [Offer.of(BUY), Offer.of(PASS)]

    def admit(self, seat: Seat, move: AnyMove) -> None:
        self.turns.check(seat)
        if self.price is None:
            self._admit_price(move)
        elif move != PASS:
            self._admit_purchase(seat, move, self.price)

    def _admit_price(self, move: AnyMove) -> None:
        if not isinstance(move, Bid):
            cash = self.room.cash[self.seller]
            self._refuse(move, f'Set its price with "bid", from 0 to {cash}.')
        self._admit_amount(self.seller, move.bid, 0)

    def _admit_purchase(self, seat: Seat, move: AnyMove, price: int) -> None:
        if move not in (BUY, Bid(price)):
            self._refuse(move, f'The price is fixed at {price}. Send "buy" or "pass".')
        cash = self.room.cash[seat]
        if price > cash:
            raise Refusal(f"The price is {price} and you have {cash}. You can only pass.")

    def take(self, seat: Seat, move: AnyMove) -> None:
        if seat == self.seller and isinstance(move, Bid):
            self.turns = self.turns.after(seat, move.bid)
        elif move == PASS:
            self.turns = self.turns.after(seat, None)
            self._announce(say.Passes(seat))
            self._fall_to_seller_if_unsold()
        else:
            self._sell_to(seat)

    def force(self) -> None:
        self.take(self.turns.current, Bid(0) if self.price is None else PASS)

    def drop(self, seat: Seat) -> None:
        super().drop(seat)
        self._fall_to_seller_if_unsold()

    def _fall_to_seller_if_unsold(self) -> None:
        if self.turns.done:
            self._sell_to(self.seller)

    def _sell_to(self, buyer: Seat) -> None:
        self.outcome = Outcome(buyer, self.promised(self.seller))

    def prompt(self) -> Prompt:
        if self.price is None:
            return say.NameYourPrice(self.lot, self.seller)
        return say.BuyOrPass(self.lot, self.price, self.turns.current)
