"""`Contest`, the base that a game and a season share: seats, holdings, notices and an ending."""

from abc import ABC, abstractmethod
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any, ClassVar, Generic, TypeVar

from dealer.engine.chance import Chance
from dealer.engine.facts import DEALER, EVERYONE, Audience, Fact, Move, Notice
from dealer.engine.offers import Offer
from dealer.engine.settings import Settings
from dealer.errors import Refusal, Unaffordable
from dealer.ledger.entries import SeasonEntry
from dealer.parsing.names import Names, Seat

S = TypeVar("S", bound=Settings)

Number = int | Decimal
Score = Number | tuple[Number, ...]  # In a tuple, the later numbers break ties.
Stamp = tuple[float, int]  # When a move was sent, then its entry: earlier sorts first.

_MUTABLE = {list, set, dict, Counter, defaultdict, OrderedDict}
_CONTAINERS = (dict, list, set)


class Contest(ABC, Generic[S]):
    """Whatever a ledger is replayed through. Its attributes are its state.

    `Game` adds moves and rounds to this, and a season adds accounts and matches. Rules use no
    clock, file or `random` module. They raise Refusal before changing anything, and they write no
    prose: they `announce`, `tell` and `record` facts.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    credit: ClassVar[str] = ""
    summary: ClassVar[str] = ""  # A sentence for the opening post, if the rules announce none.
    version: ClassVar[int] = 1
    older_versions: ClassVar[tuple[int, ...]] = ()
    players: ClassVar[Sequence[int]] = range(2, 101)
    usual_players: ClassVar[int] = 5
    holdings: ClassVar[tuple[str, ...]] = ()  # Attributes from seat to number, the score first.
    holding_units: ClassVar[Mapping[str, int]] = {}  # 1000 for a holding counted in thousands.
    borrows: ClassVar[tuple[str, ...]] = ()  # The holdings that it takes from a season's accounts.
    strike_holding: ClassVar[str | None] = None  # It counts missed rounds towards removal.
    changeable_settings: ClassVar[tuple[str, ...]] = ()  # Of its own, those that `set` may change.
    low_wins: ClassVar[bool] = False
    finish_plays_pending: ClassVar[bool] = False  # `finish` counts the moves that are pending.
    has_rounds: ClassVar[bool] = False
    phases_outside_rounds: ClassVar[tuple[str, ...]] = ("lobby",)  # No PM numbers these.
    has_lobby: ClassVar[bool] = False
    simultaneous: ClassVar[bool] = False  # Nobody has to wait for a turn.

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
        self.is_unread = False  # True if all its players move at random, and so read nothing.

    # Beginning and ending

    @abstractmethod
    def start(self) -> None:
        """Set up the state, and tell each player what they begin with."""

    def begin(self) -> None:
        """Call `start`. A base class such as `SealedGame` adds its own setting up here."""
        self.start()

    @abstractmethod
    def finish(self) -> None:
        """End early, because the dealer says so."""

    def finish_with(self, winners: Sequence[Seat]) -> None:
        """End early with these winners, whatever the standings: a forfeit, or a ruling."""
        self.finish()
        self.end(winners)

    def end(self, winners: Iterable[Seat]) -> None:
        """End now, with these winners."""
        chosen = set(winners)
        self.winners = [seat for seat in self.seats if seat in chosen]
        self.phase = "over"

    @property
    def over(self) -> bool:
        """Whether it has ended."""
        return self.phase == "over"

    def names_winners(self) -> bool:
        """Return False if the result is left to the dealer, so that the last post gives none."""
        return True

    # Seats

    @property
    def living(self) -> list[Seat]:
        """The seats that are not out, in seat order."""
        return [seat for seat in self.seats if seat not in self.out]

    @property
    def is_in_lobby(self) -> bool:
        """Whether it is still gathering players, and play has yet to begin."""
        return self.has_lobby and self.phase == "lobby"

    def takes_newcomers(self) -> bool:
        """Return True while someone with no seat may move, and a move may change `seats`."""
        return self.is_in_lobby

    def takes_moves_from(self, seat: Seat) -> bool:
        """Return False for a player who is out, unless they are asked even so, as on a jury."""
        return seat not in self.out

    def refuse_if_out(self, seat: Seat) -> None:
        """Raise Refusal if the seat can no longer move."""
        if not self.takes_moves_from(seat):
            raise Refusal(f"{seat} is out of the game, and can't move.")

    def on_removal(self, seat: Seat) -> None:
        """Put out a player who has quit or is disqualified. Play then goes on without them."""
        self.out.add(seat)

    # What is being asked of the players. By default, nothing is.

    def waiting_for(self) -> list[Seat]:
        """Return who is awaited, in seat order."""
        return []

    def to_move(self) -> list[Seat]:
        """Return whose move would help play along, if that is more than who is awaited."""
        return self.waiting_for()

    def offers_to(self, seat: Seat) -> list[Offer]:
        """Return what the seat may do now, from its own knowledge. Without offers, players type."""
        return []

    def pending_move(self, seat: Seat) -> Move | None:
        """Return a secret move that the seat has made, and that has yet to take effect."""
        return None

    def occasion(self) -> object:
        """Return what a move sent now is meant for, so that none slides into the next.

        This is the round. A game with several lots or phases in a round adds those.
        """
        return self.round

    def dealer_answers(self) -> bool:
        """Return True while the moves are the dealer's judgements, which no player may send."""
        return False

    def takes_any_text(self) -> bool:
        """Return True while a move is free text, so that "same again" in it means nothing."""
        return False

    def hides_who_is_asked(self) -> bool:
        """Return True if even the time that a phase takes must not show who had a move to make."""
        return False

    def public_teams(self) -> dict[str, list[Seat]]:
        """Return the seats of each team by its name, if everyone may know who is on which."""
        return {}

    def is_timed(self) -> bool:
        """Return whether a deadline runs now."""
        return bool(self.waiting_for()) or self.hides_who_is_asked()

    def deadline_hours(self) -> float | None:
        """Return how long the present round or turn lasts, or None for no deadline."""
        return self.settings.deadline_hours

    def vocabulary(self) -> list[str]:
        """Return public words for the shell to complete with Tab."""
        return []

    # Holdings

    def adjustable(self, seat: Seat) -> dict[str, Number]:
        """Return what an adjustment can change, with the present values."""
        return {holding: getattr(self, holding)[seat] for holding in self.holdings}

    def admit_adjustment(self, seat: Seat, values: Mapping[str, Number]) -> None:
        """Refuse new values that `adjust` should not be given. It runs once, and not on replay."""

    def admit_private_adjustment(self, seat: Seat, values: Mapping[str, Number]) -> None:
        """Check an adjustment of which only the seat will be told. By default, like any other."""
        self.admit_adjustment(seat, values)

    def adjust(self, seat: Seat, values: Mapping[str, Number]) -> None:
        """Set some of a seat's holdings to new values."""
        for holding, value in values.items():
            getattr(self, holding)[seat] = value

    def adjust_in_private(self, seat: Seat, values: Mapping[str, Number]) -> None:
        """Make an adjustment of which only the seat is told.

        Override this if other players' offers or refusals depend on the holding.
        """
        self.adjust(seat, values)

    def tradable(self) -> Sequence[str]:
        """Return the holdings that players may transfer to each other."""
        return ()

    def admit_payment(self, seat: Seat, taker: Seat, holding: str, amount: Number) -> None:
        """Refuse a transfer that the seat can't make. Only that player is told why."""
        self.refuse_if_out(seat)
        if taker in self.out:
            raise Refusal(f"{taker} is out of the game, and can't be paid.")
        held = self.adjustable(seat).get(holding, 0)
        if amount > held:
            raise Unaffordable(f"{seat} has only {held} {holding}.")
        if isinstance(held, int) and amount != int(amount):
            raise Refusal(f"{holding} is a whole number. Transfer a whole number of it.")

    def unit_of(self, holding: str) -> int:
        """Return what a holding is counted in, such as 1,000,000 for a bank in millions."""
        return self.holding_units.get(holding) or self.brought_units.get(holding, 1)

    def knows_unit_of(self, holding: str) -> bool:
        """Return False for a season's account whose unit the match's opening did not record."""
        return holding not in self.brought or holding in {*self.holding_units, *self.brought_units}

    def is_hidden(self, holding: str) -> bool:
        """Return True if not even its owner may know it, so that an adjustment gives no figures."""
        return False

    def carried(self) -> Sequence[str]:
        """Return what it `borrows`. Override this if that depends on the settings."""
        return self.borrows

    def score(self, seat: Seat) -> Score:
        """Return what the standings rank the seat by. By default, its first holding."""
        return next(iter(self.adjustable(seat).values()), 0)

    def pinned_holdings(self, seat: Seat) -> Sequence[object]:
        """Return the numbers that the ledger pins after each result. Fixed for a `version`."""
        status = self.player_status(seat)
        values = [status.get(holding) for holding in self.holdings or status]
        return [value for value in values if isinstance(value, int | Decimal)]

    # Changing the rules

    def admit_settings(self, settings: S) -> None:
        """Refuse new values of the `changeable_settings` that play has gone too far for."""
        if (getattr(settings, "rounds", None) or self.round) < self.round:
            raise Refusal(f"This is round {self.round} already, so give at least that many rounds.")

    def admit_revision(self, text: str, file: str, rules: int | None = None) -> None:
        """Refuse an edited game file that `revise` should not be given."""
        raise Refusal(f"{self.title} is not played from a game file, so no file can change it.")

    def revise(self, text: str, reason: str, rules: int | None = None) -> None:
        """Play by an edited game file from now on, in version `rules` of the language."""
        raise Refusal(f"{self.title} is not played from a game file.")

    # The dealer's view

    def status(self) -> dict[str, Any]:
        """Return the fields that these rules add to the dealer's status."""
        return {}

    def player_status(self, seat: Seat) -> dict[str, Any]:
        """Return one player's row in the dealer's status."""
        return self.adjustable(seat)

    def names_an_action(self, text: str, *, or_an_answer: bool = True) -> bool:
        """Return whether a text has a side action's name in it, or a word such as "accept"."""
        return False

    def has_side_actions(self) -> bool:
        """Return True if some moves take effect at once, while sealed ones wait for the resolve."""
        return False

    def is_in_turns(self) -> bool:
        """Return whether a move takes effect at once just now, so that the next one rests on it."""
        return not self.simultaneous

    def headline(self) -> str:
        """Return where play is, in a few public words, for the shell's prompt."""
        return f"round {self.round}"

    # Telling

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
        self.notices.append(Notice(seat, fact, rule))


AnyContest = Contest[Any]


class SeasonRules(Contest[S]):
    """What the engine needs of a season. `dealer.seasons` supplies it from above."""

    simultaneous = True

    @abstractmethod
    def admit_entry(self, entry: SeasonEntry) -> None:
        """Refuse a change of roster or a loan that can't be made now."""

    @abstractmethod
    def play_entry(self, entry: SeasonEntry) -> None:
        """Change the roster, lend to a match, or settle one."""


def score_parts(contest: AnyContest, seat: Seat) -> tuple[Number, ...]:
    """Return a seat's score, and then whatever breaks its ties."""
    score = contest.score(seat)
    return score if isinstance(score, tuple) else (score,)


def strikes_of(contest: AnyContest, seat: Seat) -> int:
    """Return how many missed rounds count towards removing a seat that is still in play."""
    is_at_stake = not contest.over and seat not in contest.out
    return (
        int(contest.adjustable(seat)[contest.strike_holding])
        if contest.strike_holding and is_at_stake
        else 0
    )


def _copied(value: Any) -> Any:
    """Return a copy of nested containers, which shares whatever else they hold."""
    if isinstance(value, dict):
        return {
            key: _copied(item) if isinstance(item, _CONTAINERS) else item
            for key, item in value.items()
        }
    return type(value)(map(_copied, value)) if isinstance(value, _CONTAINERS) else value
