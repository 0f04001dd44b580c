"""The interface between a game's rules and everything else."""

from abc import ABC, abstractmethod
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from dealer.engine.chance import Chance
from dealer.engine.facts import DEALER, EVERYONE, Audience, Fact, Move, Notice
from dealer.engine.knowledge import Observer
from dealer.engine.offers import Offer
from dealer.engine.settings import Settings
from dealer.engine.shared_facts import Outdated, Replaces, Superseded
from dealer.errors import Refusal
from dealer.ledger.entries import Entry
from dealer.parsing.names import Names, Seat

S = TypeVar("S", bound=Settings)
M = TypeVar("M", bound=Move)

Number = int | Decimal
Score = Number | tuple[Number, ...]  # In a tuple, the later numbers break ties.
Stamp = tuple[float, int]  # When a move was sent, then its entry: earlier sorts first.

_MUTABLE = {list, set, dict, Counter, defaultdict, OrderedDict}
_CONTAINERS = (dict, list, set)
_new = tuple.__new__  # Twice as quick as a named tuple's own constructor.


class Game(ABC, Generic[S, M]):
    """A game in progress: `class Duel(Game[DuelSettings, Bid])`. Its attributes are its state.

    Rules use no clock, file or `random` module. They raise Refusal before changing anything, and
    they write no prose: they `announce`, `tell` and `record` facts.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    credit: ClassVar[str] = ""
    version: ClassVar[int] = 1
    older_versions: ClassVar[tuple[int, ...]] = ()
    players: ClassVar[Sequence[int]] = range(2, 101)
    usual_players: ClassVar[int] = 5
    example: ClassVar[str] = ""
    holdings: ClassVar[tuple[str, ...]] = ()  # Attributes from seat to number, the score first.
    stake: ClassVar[str | None] = None  # The holding that a disqualified strategy forfeits.
    holding_units: ClassVar[Mapping[str, int]] = {}  # 1000 for a holding counted in thousands.
    borrows: ClassVar[tuple[str, ...]] = ()  # The holdings that it takes from a season's accounts.
    freezes_accounts: ClassVar[bool] = False  # Its players can't transfer those while it runs.
    finish_plays_pending: ClassVar[bool] = False  # `finish` counts the moves that are pending.
    has_rounds: ClassVar[bool] = True
    low_wins: ClassVar[bool] = False
    has_lobby: ClassVar[bool] = False
    simultaneous: ClassVar[bool] = False
    observer: ClassVar[type[Observer]] = Observer
    strategies: ClassVar[Mapping[str, Callable[..., Any]]] = {}

    def __init__(
        self, seats: Sequence[Seat], settings: S, chance: Chance, rules_version: int
    ) -> None:
        self.seats = list(seats)
        self.settings = settings
        self.chance = chance
        self.rules_version = rules_version
        self.names = Names(self.seats)
        self.round = 1
        self.phase = "playing"
        self.out: set[Seat] = set()
        self.teams: dict[Seat, object] = {}  # Each seat's side, in a game that has sides.
        self.brought: Mapping[str, Mapping[Seat, int]] = {}  # From a season, for `start` to use.
        self.brought_units: Mapping[str, int] = {}  # What the season counts each of those in.
        self.winners: list[Seat] = []
        self.now: Stamp = (0, 0)
        self.notices: list[Notice] = []
        self.already_admitted = False  # True while a logged entry is being replayed.
        self.only_results = False  # True in a simulation, where nobody reads the workings.

    # What every game defines.

    @abstractmethod
    def start(self) -> None:
        """Set up the state, and tell each player what they begin with."""

    @abstractmethod
    def read(self, seat: Seat, text: str) -> M:
        """The move that a player's text means, or a Refusal."""

    @abstractmethod
    def play(self, seat: Seat, move: M) -> None:
        """Make the move, or refuse it with what would be legal."""

    @abstractmethod
    def resolve(self) -> None:
        """The dealer moves play on: make the default move for whoever is holding it up."""

    @abstractmethod
    def waiting_for(self) -> list[Seat]:
        """Who is awaited, in seat order."""

    @abstractmethod
    def sample(self, seat: Seat, rng: Random) -> M:
        """A random move that the seat might try now. It need not be legal."""

    # What a game may change.

    def begin(self) -> None:
        self.start()

    def admit_move(self, seat: Seat, move: M) -> None:
        """Refuse a move that is not allowed, whether it was typed or built from a form.

        This changes nothing and tells nothing. It runs once, before the move is logged, and never
        on replay, so it may grow stricter without a new `version`.
        """

    def admit_adjustment(self, seat: Seat, values: Mapping[str, Number]) -> None:
        """Refuse new values that `adjust` should not be given. Like `admit_move`, it runs once."""

    def admit_private_adjustment(self, seat: Seat, values: Mapping[str, Number]) -> None:
        """Check an adjustment of which only the seat will be told. By default, like any other."""
        self.admit_adjustment(seat, values)

    def admit_payment(self, seat: Seat, taker: Seat, holding: str, amount: Number) -> None:
        """Refuse a transfer that the seat can't make. Only that player is told why."""
        self.refuse_if_out(seat)
        if taker in self.out:
            raise Refusal(f"{taker} is out of the game, and can't be paid.")
        held = self.adjustable(seat).get(holding, 0)
        if amount > held:
            raise Refusal(f"{seat} has only {held} {holding}.")
        if isinstance(held, int) and amount != int(amount):
            raise Refusal(f"{holding} is a whole number. Transfer a whole number of it.")

    def admit_revision(self, text: str, file: str, rules: int | None = None) -> None:
        """Refuse an edited game file that `revise` should not be given."""
        raise Refusal(f"{self.title} is not played from a game file, so no file can change it.")

    def revise(self, text: str, reason: str, rules: int | None = None) -> None:
        """Play by an edited game file from now on, in version `rules` of the language."""
        raise Refusal(f"{self.title} is not played from a game file.")

    def restored(self, move: M) -> M:
        """A move just loaded from its JSON, if that alone can't say what its fields mean."""
        return move

    def dealer_answers(self) -> bool:
        """True while the moves are the dealer's judgements, which no player may send."""
        return False

    def takes_any_text(self) -> bool:
        """True while a move is free text, so that "round 3" or "same again" in it means nothing."""
        return False

    def names_winners(self) -> bool:
        """False if the result is left to the dealer, so that the last post gives none."""
        return True

    def offers_to(self, seat: Seat) -> list[Offer]:
        """What the seat may do now, from its own knowledge alone. Without offers, players type."""
        return []

    def takes_newcomers(self) -> bool:
        """True while someone with no seat may move, and `play` may add to `seats` or remove."""
        return self.has_lobby and self.phase == "lobby"

    def pinned_holdings(self, seat: Seat) -> Sequence[object]:
        """The numbers and names that the ledger pins after each result. Fixed for a `version`."""
        status = self.player_status(seat)
        values = [status.get(holding) for holding in self.holdings or status]
        return [value for value in values if isinstance(value, int | Decimal)]

    def finish(self) -> None:
        """End early on the standings."""
        self.end(self.leaders())

    def finish_with(self, winners: Sequence[Seat]) -> None:
        """End early with these winners, whatever the standings: a forfeit, or a ruling."""
        self.finish()
        self.end(winners)

    def score(self, seat: Seat) -> Score:
        return next(iter(self.adjustable(seat).values()), 0)

    def status(self) -> dict[str, Any]:
        """The game's own fields of the dealer's status."""
        return {}

    def player_status(self, seat: Seat) -> dict[str, Any]:
        return self.adjustable(seat)

    def headline(self) -> str:
        """Where play is, in a few public words, for the shell's prompt."""
        return f"round {self.round}"

    def occasion(self) -> object:
        """What a move sent now is meant for, so that none slides to another. Add any lot."""
        return self.round

    def vocabulary(self) -> list[str]:
        """Public words for the shell to complete with Tab."""
        return []

    def deadline_hours(self) -> float | None:
        return self.settings.deadline_hours

    def hides_who_is_asked(self) -> bool:
        """True if even the time that a phase takes must not show who had a move to make."""
        return False

    def is_timed(self) -> bool:
        """Whether a deadline runs now."""
        return bool(self.waiting_for()) or self.hides_who_is_asked()

    def to_move(self) -> list[Seat]:
        """Whose move would help play along, if that is more than who is awaited."""
        return self.waiting_for()

    def is_public(self, move: M) -> bool:
        """True if the post about this move makes a receipt needless. Asked before it is played."""
        return False

    def keeps_secret(self, seat: Seat, move: M) -> bool:
        """The opposite of `is_public`. Override this instead if it matters who moves."""
        return not self.is_public(move)

    def pending_move(self, seat: Seat) -> M | None:
        """A secret move that the seat has made, and that has yet to take effect."""
        return None

    def takes_moves_from(self, seat: Seat) -> bool:
        """False for a player who is out, unless the game asks them even so, as for a jury."""
        return seat not in self.out

    def may_withdraw(self, seat: Seat) -> bool:
        """Whether its pending move may be taken back. Like `admit_move`, this is asked once."""
        return False

    def on_withdrawal(self, seat: Seat) -> None:
        """Forget the seat's pending move."""

    def on_removal(self, seat: Seat) -> None:
        """The player has quit or is disqualified. If play still waits for them, it is resolved."""
        self.out.add(seat)

    def is_endless(self) -> bool:
        """True if, with these settings, only `finish` is sure to end the game."""
        return False

    def adjustable(self, seat: Seat) -> dict[str, Number]:
        """What an adjustment can change, with the present values."""
        return {holding: getattr(self, holding)[seat] for holding in self.holdings}

    def adjust(self, seat: Seat, values: Mapping[str, Number]) -> None:
        for holding, value in values.items():
            getattr(self, holding)[seat] = value

    def adjust_in_private(self, seat: Seat, values: Mapping[str, Number]) -> None:
        """Make an adjustment of which only the seat is told.

        Override this if other players' offers or refusals depend on the holding.
        """
        self.adjust(seat, values)

    def unit_of(self, holding: str) -> int:
        return self.holding_units.get(holding) or self.brought_units.get(holding, 1)

    def knows_unit_of(self, holding: str) -> bool:
        """False for a season's account whose unit the match's opening did not record."""
        return holding not in self.brought or holding in {*self.holding_units, *self.brought_units}

    def is_hidden(self, holding: str) -> bool:
        """True if not even its owner may know it, so that an adjustment gives no figures."""
        return False

    def tradable(self) -> Sequence[str]:
        """The holdings that players may transfer to each other."""
        return ()

    def carried(self) -> Sequence[str]:
        """What it `borrows`, where that depends on its settings."""
        return self.borrows

    def why_public(self, holding: str) -> str | None:
        """Why other players could learn a carried holding's value, and what to change. Or None."""
        return None

    def paid_back(self, seat: Seat) -> Mapping[str, Number]:
        """What a season gets at the end: what is left of each thing borrowed, and any prizes."""
        held = self.adjustable(seat)
        return {name: held[name] for name in self.carried() if name in held}

    def facing_elimination(self) -> list[Seat]:
        """Those whom the result puts at risk in a season."""
        return [seat for seat in self.seats if seat in self.out]

    def admit_booking(self, entry: Entry) -> None:
        """Only a season takes the entries that change a roster, lend or settle."""
        raise Refusal(f"This is a match of {self.title}, and that needs a season.")

    def book(self, entry: Entry) -> None:
        raise Refusal(f"{self.title} is not a season.")

    def interpret(self, seat: Seat, answer: object) -> M:
        """The move that a strategy's answer means. It has yet to pass `admit_move`."""
        # A game with no `admit_move` of its own may leave checks to its reader.
        if isinstance(answer, Move) and type(self).admit_move is not Game.admit_move:
            return answer  # type: ignore[return-value]
        return self.read(seat, str(answer))

    def check_invariants(self) -> None:
        """Assert what must always hold. The conformance suite calls this after every entry."""

    # What the rules call.

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def living(self) -> list[Seat]:
        return [seat for seat in self.seats if seat not in self.out]

    def announce(self, fact: Fact, rule: str) -> None:
        """Tell everyone."""
        self.tell(EVERYONE, fact, rule)

    def record(self, fact: Fact, rule: str) -> None:
        """Tell only the dealer, for `explain` and the report."""
        self.tell(DEALER, fact, rule)

    def tell(self, seat: Audience, fact: Fact, rule: str) -> None:
        """Tell one player."""
        fields = fact.__dict__
        for name in fields:
            if type(fields[name]) in _MUTABLE:
                # It may be part of the state, which changes after the telling.
                fields[name] = _copied(fields[name])
        self.notices.append(_new(Notice, (seat, fact, rule)))

    def teammates(self, seat: Seat) -> list[Seat]:
        """The others on its side in `teams`."""
        if seat not in self.teams:
            return []
        side = self.teams[seat]
        return [other for other, own in self.teams.items() if own == side and other != seat]

    def tell_team(self, seat: Seat, fact: Fact, rule: str) -> None:
        """Tell a player and their teammates."""
        for member in (seat, *self.teammates(seat)):
            self.tell(member, fact, rule)

    def leaders(self) -> list[Seat]:
        """The living players with the best score."""
        scores = {seat: score_parts(self, seat) for seat in self.living}
        best = (min if self.low_wins else max)(scores.values(), default=())
        return [seat for seat, score in scores.items() if score == best]

    def end(self, winners: Iterable[Seat]) -> None:
        chosen = set(winners)
        self.winners = [seat for seat in self.seats if seat in chosen]
        self.phase = "over"

    def refuse_if_out(self, seat: Seat) -> None:
        if not self.takes_moves_from(seat):
            raise Refusal(f"{seat} is out of the game, and can't move.")

    def is_latest(self, seat: Seat, sent: dict[Seat, Stamp]) -> bool:
        """For moves that may be replaced: note when this one was sent, and say if it now counts."""
        before = sent.get(seat)
        if before is not None:
            earlier, later = sorted([before, self.now])
            self.record(Superseded(earlier[1], later[1]), "Receipts")
            self.tell(seat, Replaces() if later is self.now else Outdated(), "Receipts")
            if later is not self.now:
                return False
        sent[seat] = self.now
        return True


AnyGame = Game[Any, Any]


def score_parts(game: AnyGame, seat: Seat) -> tuple[Number, ...]:
    """The score, and then whatever breaks its ties."""
    score = game.score(seat)
    return score if isinstance(score, tuple) else (score,)


def _copied(value: Any) -> Any:
    if isinstance(value, dict):
        return {
            key: _copied(item) if isinstance(item, _CONTAINERS) else item
            for key, item in value.items()
        }
    return type(value)(map(_copied, value)) if isinstance(value, _CONTAINERS) else value
