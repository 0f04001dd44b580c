"""Fixed price: the seller names it, and from the left each player buys or passes."""

from dealer.games.modern_art import facts as say
from dealer.games.modern_art.auctions.base import ForcedMove, Outcome
from dealer.games.modern_art.auctions.in_turn import InTurn
from dealer.games.modern_art.moves import BUY, PASS, AnyMove, Bid, Maximum
from dealer.kit import Offer, Prompt, Refusal, Seat, Turns, clockwise


class FixedPrice(InTurn):
    rule = "Fixed price"

    def start(self) -> None:
        super().start()
        self.turns = Turns(clockwise(self.bidders, self.seller))

    @property
    def price(self) -> int | None:
        """The seller's bid, once it is made."""
        return self.turns.bids.get(self.seller)

    # On turn

    def offers_on_turn(self, seat: Seat) -> list[Offer]:
        if self.price is None:
            return self._offer_amount(seat, "bid", 0)
        if self.price > self.room.cash[seat]:
            return [Offer.of(PASS)]
        return [Offer.of(BUY), Offer.of(PASS)]

    def admit_on_turn(self, seat: Seat, move: AnyMove) -> None:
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

    def forced_move(self) -> ForcedMove | None:
        seat = self.turns.current
        cash = self.room.cash[seat]
        if self.price is None:
            return None if cash else ForcedMove(seat, Bid(0))
        return ForcedMove(seat, PASS) if self.price > cash else None

    # Answering early

    def offers_before_turn(self, seat: Seat) -> list[Offer]:
        offers = [*self._offer_amount(seat, "max", self.price or 0), Offer.of(PASS)]
        can_afford = self.price is not None and self.price <= self.room.cash[seat]
        return [Offer.of(BUY), *offers] if can_afford and self.room.early_buy else offers

    def admit_answer(self, seat: Seat, answer: AnyMove) -> None:
        price = self.price
        if isinstance(answer, Maximum) and seat != self.seller:
            self._admit_amount(seat, answer.max, 0)  # One below the price comes to a pass.
        elif answer == PASS:
            return
        elif price is None:
            self._refuse_answer(seat, answer, '"pass", or "max" and the most that you would pay')
        elif answer == Bid(price) or (answer == BUY and self.room.early_buy):
            self._admit_purchase(seat, answer, price)
        else:
            self._refuse_answer(seat, answer, f'"pass", or "max {price}" to buy')

    def receipt_for(self, answer: AnyMove) -> say.EarlyAnswer:
        if answer == PASS:
            return say.WillPass(self.lot)
        return say.WillBuy(self.lot, self._limit_of(answer))

    def move_from(self, seat: Seat, answer: AnyMove) -> AnyMove:
        most = min(self._limit_of(answer), self.room.cash[seat])
        return BUY if answer != PASS and self.promised(self.seller) <= most else PASS

    def _limit_of(self, answer: AnyMove) -> int:
        return answer.max if isinstance(answer, Maximum) else self.promised(self.seller)

    # What happens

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
