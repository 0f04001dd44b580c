"""`Game`, the interface between a game's rules and everything else."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from dealer.engine.contest import AnyContest, Contest, Number, S, Stamp, score_parts
from dealer.engine.facts import Fact, Move, RevealRow
from dealer.engine.player_view import Observer
from dealer.engine.shared_facts import Outdated, Replaces, Superseded
from dealer.errors import Refusal
from dealer.parsing.names import Seat

M = TypeVar("M", bound=Move)

SAMPLES = 200  # How many random moves are tried in search of a legal one.


class Game(Contest[S], Generic[S, M]):
    """A game in progress: `class Duel(Game[DuelSettings, Bid])`.

    It adds moves, rounds and a place in a season to `Contest`, which has the seats and holdings.
    """

    example: ClassVar[str] = ""  # A move as a player would type it.
    stake: ClassVar[str | None] = None  # The holding that a disqualified strategy forfeits.
    freezes_accounts: ClassVar[bool] = False  # Its players can't transfer what it borrows.
    observer: ClassVar[type[Observer]] = Observer
    strategies: ClassVar[Mapping[str, Callable[..., Any]]] = {}
    has_rounds = True

    # What every game defines, besides `start`

    @abstractmethod
    def read(self, seat: Seat, text: str) -> M:
        """Return the move that a player's text means, or raise Refusal."""

    @abstractmethod
    def play(self, seat: Seat, move: M) -> None:
        """Make the move, or refuse it with what would be legal."""

    @abstractmethod
    def resolve(self) -> None:
        """Move play on for the dealer: make the default move for whoever is holding it up."""

    @abstractmethod
    def waiting_for(self) -> list[Seat]:
        """Return who is awaited, in seat order."""

    @abstractmethod
    def sample(self, seat: Seat, rng: Random) -> M:
        """Return a random move that the seat might try now. It need not be legal."""

    def offer_accepted_by(self, seat: Seat, move: M) -> Seat | None:
        """Return the player whose offer a side action accepts, if it does."""
        return None

    def waiting_offers(self) -> set[str]:
        """Return each offer that waits to be accepted, with its hidden terms, for comparing."""
        return set()

    def play_at_random(self, seat: Seat, rng: Random) -> M | None:
        """Play and return the first of some samples that is legal, if any is."""
        for _ in range(SAMPLES):
            move = self.sample(seat, rng)
            try:
                self.admit_move(seat, move)
                self.play(seat, move)
            except Refusal:
                self.notices.clear()
            else:
                return move
        return None

    # Moves

    def admit_move(self, seat: Seat, move: M) -> None:
        """Refuse a move that is not allowed, whether it was typed or built from a form.

        This changes nothing and tells nothing. It runs once, before the move is logged, and never
        on replay, so it may grow stricter without a new `version`.
        """

    def restored(self, move: M) -> M:
        """Complete a move just loaded from its JSON, if that alone can't say what it means."""
        return move

    def interpret(self, seat: Seat, answer: object) -> M:
        """Return the move that a strategy's answer means. It has yet to pass `admit_move`."""
        # A game with no `admit_move` of its own may leave checks to its reader.
        if isinstance(answer, Move) and type(self).admit_move is not Game.admit_move:
            return answer  # type: ignore[return-value]
        return self.read(seat, str(answer))

    def is_public(self, move: M) -> bool:
        """Return True if the post about this move, which is yet to be played, is its receipt."""
        return False

    def keeps_secret(self, seat: Seat, move: M) -> bool:
        """Return the opposite of `is_public`. Override this instead if it matters who moves."""
        return not self.is_public(move)

    def is_side_action(self, move: M) -> bool:
        """Return True for a move that takes effect at once, and leaves a sealed move as it is."""
        return False

    def pending_move(self, seat: Seat) -> M | None:
        """Return a secret move that the seat has made, and that has yet to take effect."""
        return None

    def may_withdraw(self, seat: Seat) -> bool:
        """Return whether the seat's pending move may be taken back. This is not asked on replay."""
        return False

    def on_withdrawal(self, seat: Seat) -> None:
        """Forget the seat's pending move."""

    def is_latest(self, seat: Seat, sent: dict[Seat, Stamp]) -> bool:
        """Note when a move that may be replaced was sent, and return whether it now counts."""
        before = sent.get(seat)
        if before is not None:
            earlier, later = sorted([before, self.now])
            self.record(Superseded(earlier[1], later[1]), "Receipts")
            self.tell(seat, Replaces() if later is self.now else Outdated(), "Receipts")
            if later is not self.now:
                return False
        sent[seat] = self.now
        return True

    # The course of the game

    def leaders(self) -> list[Seat]:
        """Return the living players with the best score."""
        scores = {seat: score_parts(self, seat) for seat in self.living}
        best = (min if self.low_wins else max)(scores.values(), default=())
        return [seat for seat, score in scores.items() if score == best]

    def finish(self) -> None:
        """End early on the standings."""
        self.end(self.leaders())

    def fixed_round_limit(self) -> int | None:
        """Return the last round that can be played, if that is fixed."""
        rounds = getattr(self.settings, "rounds", None)
        return rounds if isinstance(rounds, int) else None

    def is_endless(self) -> bool:
        """Return True if, with these settings, only `finish` is sure to end the game."""
        return False

    def check_invariants(self) -> None:
        """Assert what must always hold. The conformance suite calls this after every entry."""

    def add_to_reveal(self, *, title: str = "", **cells: object) -> None:
        """Add a row to this round's table in the reveal, with a column for each keyword.

        A game that never calls this gets tables of its moves and holdings. A `title` starts a
        table of its own, in place of "Round 3".
        """
        if not self.only_results:
            self.record(RevealRow(self.round, title or f"Round {self.round}", cells), "The dealer")

    # Teams

    def teammates(self, seat: Seat) -> list[Seat]:
        """Return the others on the seat's side in `teams`."""
        if seat not in self.teams:
            return []
        side = self.teams[seat]
        return [other for other, own in self.teams.items() if own == side and other != seat]

    def tell_team(self, seat: Seat, fact: Fact, rule: str) -> None:
        """Tell a player and their teammates."""
        for member in (seat, *self.teammates(seat)):
            self.tell(member, fact, rule)

    # As a match in a season

    def why_public(self, holding: str) -> str | None:
        """Return why other players could learn a carried holding's value, and what to change."""
        return None

    def paid_back(self, seat: Seat) -> Mapping[str, Number]:
        """Return what a season gets at the end: what is left of each loan, and any prizes."""
        held = self.adjustable(seat)
        return {name: held[name] for name in self.carried() if name in held}

    def facing_elimination(self) -> list[Seat]:
        """Return who is at risk in a season: any who are out, or a duel's loser."""
        if len(self.seats) == 2 and len(self.winners) == 1:
            return [seat for seat in self.seats if seat not in self.winners]
        return [seat for seat in self.seats if seat in self.out]


AnyGame = Game[Any, Any]


def as_game(contest: AnyContest) -> AnyGame:
    """Return the contest as a game, for whatever concerns a move. A season refuses."""
    if not isinstance(contest, Game):
        example = next(iter(contest.tradable()), "points")
        raise Refusal(f'A season takes only transfers, such as "give NAME 2 {example}".')
    return contest
