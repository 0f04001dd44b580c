"""Once around: from the seller's left, with the seller last, each bids higher or passes."""

from dealer.games.modern_art import facts as say
from dealer.games.modern_art.auctions.base import ForcedMove, Outcome
from dealer.games.modern_art.auctions.in_turn import InTurn
from dealer.games.modern_art.moves import PASS, AnyMove, Bid, Maximum
from dealer.kit import Offer, Prompt, Refusal, Seat


class OnceAround(InTurn):
    rule = "Once around"

    @property
    def leader(self) -> Seat | None:
        return next(reversed(self.turns.bids), None)

    @property
    def lead(self) -> int:
        return max(self.turns.bids.values(), default=0)

    @property
    def _falls_to_the_seller(self) -> bool:
        """Nobody else has bid, and the seller can't have the lot free. Anyone can tell this."""
        return self.room.seller_must_bid and self.turns.current == self.seller and not self.leader

    @property
    def _may_pass(self) -> bool:
        """This depends on the seller's cash, so it is not for the prompt."""
        return not self._falls_to_the_seller or not self.room.cash[self.seller]

    # On turn

    def offers_on_turn(self, seat: Seat) -> list[Offer]:
        offers = self._offer_amount(seat, "bid", self.lead + 1)
        if self._may_pass:
            offers.append(Offer.of(PASS))
        return offers

    def admit_on_turn(self, seat: Seat, move: AnyMove) -> None:
        if isinstance(move, Bid):
            self._admit_amount(seat, move.bid, self.lead + 1)
        elif move != PASS:
            self._refuse(move, f'Send "bid {self.lead + 1}" or more, or "pass".')
        elif not self._may_pass:
            cash = self.room.cash[seat]
            raise Refusal(f"Nobody has bid, so as the seller you must. Bid from 1 to {cash}.")

    def forced_move(self) -> ForcedMove | None:
        seat = self.turns.current
        cash = self.room.cash[seat]
        if cash <= self.lead:
            return ForcedMove(seat, PASS)
        return ForcedMove(seat, Bid(1)) if cash == 1 and not self._may_pass else None

    # Answering early

    def offers_before_turn(self, seat: Seat) -> list[Offer]:
        return [*self._offer_amount(seat, "max", self.lead + 1), Offer.of(PASS)]

    def admit_answer(self, seat: Seat, answer: AnyMove) -> None:
        if isinstance(answer, Maximum):
            self._admit_amount(seat, answer.max, 1)  # One that the lead has passed comes to a pass.
        elif answer != PASS:
            self._refuse_answer(seat, answer, '"pass", or "max" and the most that you would bid')

    def receipt_for(self, answer: AnyMove) -> say.EarlyAnswer:
        if isinstance(answer, Maximum):
            return say.WillBid(self.lot, answer.max)
        return say.WillPass(self.lot)

    def move_from(self, seat: Seat, answer: AnyMove) -> AnyMove | None:
        if isinstance(answer, Maximum) and self.lead < min(answer.max, self.room.cash[seat]):
            return Bid(self.lead + 1)
        return PASS if self._may_pass else None

    # What happens

    def take(self, seat: Seat, move: AnyMove) -> None:
        if isinstance(move, Bid):
            self.turns = self.turns.after(seat, move.bid)
            self._announce(say.Bids(seat, move.bid))
        else:
            self.turns = self.turns.after(seat, None)
            self._announce(say.Passes(seat))
        if self.turns.done:
            self.outcome = Outcome(self.leader or self.seller, self.lead)

    def force(self) -> None:
        self.take(self.turns.current, PASS if self._may_pass else Bid(1))

    def prompt(self) -> Prompt:
        leader = self.leader
        lead = self.lead
        must_bid = self._falls_to_the_seller
        return say.OnceAroundTurn(
            lot=self.lot,
            player=self.turns.current,
            leader=leader,
            lead=lead,
            no_bid=not leader,
            least=lead + 1,
            may_pass=not must_bid,
            must_bid=must_bid,
        )
