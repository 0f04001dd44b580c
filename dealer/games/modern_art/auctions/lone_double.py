"""A double played alone, going round the table for a partner."""

from dealer.games.modern_art import facts as say
from dealer.games.modern_art.auctions.base import ForcedMove, Outcome
from dealer.games.modern_art.auctions.in_turn import InTurn
from dealer.games.modern_art.hands import cards_of, is_pair, offer_plays, partners
from dealer.games.modern_art.moves import PASS, AnyMove, Play
from dealer.kit import Offer, Prompt, Refusal, Seat


class LoneDouble(InTurn):
    """This takes only passes. Adding a card is a play, with which the game starts a new auction."""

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
