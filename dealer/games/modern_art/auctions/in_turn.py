"""Auctions that go once round the table: once around, fixed price, and a lone double.

In each, a player may answer early and in secret.
"""

from abc import abstractmethod
from typing import NoReturn

from dealer.games.modern_art import facts as say
from dealer.games.modern_art.auctions.base import Auction, ForcedMove, Outcome
from dealer.games.modern_art.hands import cards_of, is_pair, offer_plays, partners
from dealer.games.modern_art.moves import BUY, PASS, AnyMove, Bid, Maximum, Play
from dealer.kit import Offer, Prompt, Refusal, Seat, Turns, clockwise

_RULE = "Answering early"


class InTurn(Auction):
    """An auction in which each player has one turn.

    Early answers are kept here, and so are void once the lot leaves the block.
    """

    def start(self) -> None:
        self.answers: dict[Seat, AnyMove] = {}

    # What each kind defines

    @abstractmethod
    def offers_on_turn(self, seat: Seat) -> list[Offer]:
        """Return what the seat may do on its turn."""

    @abstractmethod
    def admit_on_turn(self, seat: Seat, move: AnyMove) -> None:
        """Refuse a move that the seat may not make on its turn."""

    @abstractmethod
    def offers_before_turn(self, seat: Seat) -> list[Offer]:
        """Return the early answers that the seat may give."""

    @abstractmethod
    def admit_answer(self, seat: Seat, answer: AnyMove) -> None:
        """Refuse an early answer that the seat may not give."""

    def receipt_for(self, answer: AnyMove) -> say.EarlyAnswer:
        """Return the receipt that says what an early answer will do."""
        return say.WillPass(self.lot)

    def move_from(self, seat: Seat, answer: AnyMove) -> AnyMove | None:
        """Return the move that an answer comes to on turn, or None if that is not legal."""
        return PASS

    # What is allowed

    def offers_to(self, seat: Seat) -> list[Offer]:
        if seat == self.turns.current:
            return self.offers_on_turn(seat)
        return self.offers_before_turn(seat) if seat in self.turns.waiting else []

    def admit(self, seat: Seat, move: AnyMove) -> None:
        if seat not in self.turns.waiting:
            raise Refusal(
                f"It is {self.turns.current}'s turn, and you have had yours. Wait for the next lot."
            )
        if seat == self.turns.current and not isinstance(move, Maximum):
            self.admit_on_turn(seat, move)
        else:
            self.admit_answer(seat, move)

    def keeps_secret(self, seat: Seat, move: AnyMove) -> bool:
        # A limit is secret even on turn, since the turn may have come while it was in the post.
        if isinstance(move, Maximum):
            return True
        return seat != self.turns.current and (isinstance(move, Bid) or move in (PASS, BUY))

    def _refuse_answer(self, seat: Seat, answer: AnyMove, legal: str) -> NoReturn:
        """Refuse an early answer, and name the `legal` ones."""
        if seat == self.turns.current:
            self.admit_on_turn(seat, answer)
        raise Refusal(
            f"It is {self.turns.current}'s turn, not {seat}'s. "
            f"Wait for yours, or answer early in private with {legal}."
        )

    # What happens

    def receive(self, seat: Seat, move: AnyMove) -> None:
        if self.keeps_secret(seat, move):
            self._keep_answer(seat, move)
        elif not self._is_outdated(seat):
            self.take(seat, move)

    def _keep_answer(self, seat: Seat, answer: AnyMove) -> None:
        if not self.room.is_latest(seat, self.sent):
            return
        self.answers[seat] = answer
        if seat != self.turns.current:
            self.room.tell(seat, self.receipt_for(answer), _RULE)

    def play_early_answers(self) -> None:
        while self.outcome is None and self.turns.current in self.answers:
            seat = self.turns.current
            answer = self.answers.pop(seat)
            move = self.move_from(seat, answer)
            if move is None:
                self.room.tell(seat, say.AnswerLapsed(self.lot), _RULE)
            else:
                self.take(seat, move)
                self.room.record(say.AnswerPlayed(seat, answer), _RULE)

    def drop(self, seat: Seat) -> None:
        super().drop(seat)
        self.answers.pop(seat, None)

    def pending_move(self, seat: Seat) -> AnyMove | None:
        return self.answers.get(seat)

    def withdraw(self, seat: Seat) -> None:
        super().withdraw(seat)
        del self.answers[seat]


class OnceAround(InTurn):
    """An auction from the seller's left, with the seller last. Each bids higher or passes."""

    rule = "Once around"

    @property
    def leader(self) -> Seat | None:
        """The highest bidder so far."""
        return next(reversed(self.turns.bids), None)

    @property
    def lead(self) -> int:
        """The highest bid so far, or 0."""
        return max(self.turns.bids.values(), default=0)

    @property
    def _falls_to_the_seller(self) -> bool:
        """Whether it is the seller's turn, with no bid and no free lot. Anyone can tell this."""
        return self.room.seller_must_bid and self.turns.current == self.seller and not self.leader

    @property
    def _may_pass(self) -> bool:
        """Whether the player on turn may pass. It depends on cash, so it is not for the prompt."""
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


class FixedPrice(InTurn):
    """A sale at the seller's price. From the left, each player buys or passes."""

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


class LoneDouble(InTurn):
    """A double played alone, going round the table for a partner.

    It takes only passes. Adding a card is a play, with which the game starts a new auction.
    """

    rule = "Doubles"

    def start(self) -> None:
        super().start()
        self.double = self.cards[0]
        self.turns = self.turns.without(self.seller)

    # On turn

    def offers_on_turn(self, seat: Seat) -> list[Offer]:
        hand = self.room.hands[seat]
        plays = [Play((letter,)) for letter in partners(hand, self.double)]
        return [*offer_plays(hand, plays), Offer.of(PASS)]

    def admit_on_turn(self, seat: Seat, move: AnyMove) -> None:
        artist = self.double.artist
        if isinstance(move, Play):
            cards = cards_of(self.room.hands[seat], move)
            if len(cards) > 1 or not is_pair(self.double, cards[0]):
                raise Refusal(f'Add one card by {artist} that is not a double, or "pass".')
        elif move != PASS:
            self._refuse(move, f'Add a card by {artist} with "play", or "pass".')

    def forced_move(self) -> ForcedMove | None:
        seat = self.turns.current
        return None if partners(self.room.hands[seat], self.double) else ForcedMove(seat, PASS)

    # Answering early

    def offers_before_turn(self, seat: Seat) -> list[Offer]:
        return [Offer.of(PASS)]

    def admit_answer(self, seat: Seat, answer: AnyMove) -> None:
        if answer != PASS:
            self._refuse_answer(seat, answer, '"pass"')

    # What happens

    def take(self, seat: Seat, move: AnyMove) -> None:
        self.turns = self.turns.after(seat, None)
        self._announce(say.Passes(seat))
        self._fall_to_seller_if_unwanted()

    def drop(self, seat: Seat) -> None:
        super().drop(seat)
        self._fall_to_seller_if_unwanted()

    def _fall_to_seller_if_unwanted(self) -> None:
        if self.turns.done:
            self.outcome = Outcome(self.seller, 0)

    def prompt(self) -> Prompt:
        return say.DoubleOffered(self.turns.current, self.double.artist)
