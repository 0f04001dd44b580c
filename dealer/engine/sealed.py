"""Games in which everyone moves at once, in secret."""

from abc import abstractmethod

from dealer.engine.game import Game, M, S, Stamp
from dealer.engine.table_facts import RoundOpen
from dealer.intake.names import Seat


class SealedGame(Game[S, M]):
    """Collects one move from each living player, the last sent counting, until the dealer resolves."""

    simultaneous = True

    @abstractmethod
    def settle(self, moves: dict[Seat, M]) -> None:
        """Work out the round. `moves` is in the order sent, and lacks anyone who stayed silent."""

    def check(self, seat: Seat, move: M) -> None:
        """Refuse a move that is not allowed."""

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
        self.check(seat, move)
        if seat not in self.sent or self.is_latest(seat, self.sent):
            self.moves[seat], self.sent[seat] = move, self.now

    def resolve(self) -> None:
        moves, out = self.moves, self.out
        self.settle(
            {
                seat: moves[seat]
                for seat in sorted(moves, key=self.sent.__getitem__)
                if seat not in out
            }
        )
        self.moves, self.sent = {}, {}
        if not self.over:
            self.next_round()

    def waiting_for(self) -> list[Seat]:
        moves, out = self.moves, self.out
        return [seat for seat in self.seats if seat not in moves and seat not in out]
