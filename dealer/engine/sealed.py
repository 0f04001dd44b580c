"""Games in which everyone moves at once, in secret."""

from abc import abstractmethod

from dealer.engine.game import Game, M, S, Stamp
from dealer.engine.table_facts import RoundOpen
from dealer.errors import Refusal
from dealer.intake.names import Seat


class SealedGame(Game[S, M]):
    """Collects a move from each living player until the dealer resolves. The last sent counts."""

    simultaneous = True

    @abstractmethod
    def settle(self, moves: dict[Seat, M]) -> None:
        """Work out the round. `moves` is in the order sent, and lacks anyone who stayed silent."""

    def check(self, seat: Seat, move: M) -> None:
        """Refuse a move that is not allowed, or `tell` its sender something about it."""

    def asked(self) -> list[Seat]:
        """Who has a move to make in this round or phase."""
        return self.living

    def refuse_unless_asked(self, seat: Seat) -> None:
        self.refuse_if_out(seat)
        if seat not in self.asked():
            raise Refusal(f"Nothing is asked of {seat} now.")

    def next_round(self) -> None:
        self.round += 1
        self.prompt()

    def prompt(self) -> None:
        """Say what to send next."""
        self.announce(RoundOpen(self.round, self.example), "Deadlines")

    def occasion(self) -> object:
        return self.round, self.phase

    def begin(self) -> None:
        self.moves: dict[Seat, M] = {}
        self.sent: dict[Seat, Stamp] = {}
        self.start()
        self.prompt()

    def play(self, seat: Seat, move: M) -> None:
        if seat in self.out:
            self.refuse_if_out(seat)
        try:
            self.check(seat, move)
        except Refusal:
            # A check that has grown stricter must not throw out a move that it once let in.
            if not self.already_admitted:
                raise
        if seat not in self.sent or self.is_latest(seat, self.sent):
            self.moves[seat] = move
            self.sent[seat] = self.now

    def pending_move(self, seat: Seat) -> M | None:
        return self.moves.get(seat)

    def may_withdraw(self, seat: Seat) -> bool:
        return True

    def on_withdrawal(self, seat: Seat) -> None:
        del self.moves[seat]
        # A move that was sent before this, but is logged later, is then outdated.
        self.sent[seat] = self.now

    def on_removal(self, seat: Seat) -> None:
        super().on_removal(seat)
        self.moves.pop(seat, None)

    def resolve(self) -> None:
        moves = self.moves
        in_order_sent = sorted(moves, key=self.sent.__getitem__)
        self.settle({seat: moves[seat] for seat in in_order_sent if seat not in self.out})
        self.moves = {}
        self.sent = {}
        if not self.over:
            self.next_round()

    def waiting_for(self) -> list[Seat]:
        return [seat for seat in self.asked() if seat not in self.moves]
