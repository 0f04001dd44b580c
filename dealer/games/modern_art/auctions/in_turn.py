"""Auctions that go once round the table, where a player may answer early and in secret."""

from abc import abstractmethod
from typing import NoReturn

from dealer.games.modern_art import facts as say
from dealer.games.modern_art.auctions.base import Auction
from dealer.games.modern_art.moves import BUY, PASS, AnyMove, Bid, Maximum
from dealer.kit import Offer, Refusal, Seat

_RULE = "Answering early"


class InTurn(Auction):
    """Early answers are kept here, and so are void once the lot leaves the block."""

    def start(self) -> None:
        self.answers: dict[Seat, AnyMove] = {}

    # What each kind defines

    @abstractmethod
    def offers_on_turn(self, seat: Seat) -> list[Offer]: ...

    @abstractmethod
    def admit_on_turn(self, seat: Seat, move: AnyMove) -> None: ...

    @abstractmethod
    def offers_before_turn(self, seat: Seat) -> list[Offer]: ...

    @abstractmethod
    def admit_answer(self, seat: Seat, answer: AnyMove) -> None: ...

    def receipt_for(self, answer: AnyMove) -> say.EarlyAnswer:
        return say.WillPass(self.lot)

    def move_from(self, seat: Seat, answer: AnyMove) -> AnyMove | None:
        """What an answer comes to, now that it is the seat's turn. None if that is not legal."""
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
        """`legal` lists the early answers."""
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
