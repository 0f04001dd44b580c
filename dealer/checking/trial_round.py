"""Play a trial round of a game file for the editor, with made-up moves. Nothing is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby
from random import Random
from typing import NamedTuple

from dealer.catalogue.game_files import FileListing
from dealer.catalogue.game_settings import Setup
from dealer.catalogue.listing import example_players
from dealer.checking.playthrough import START
from dealer.engine.admission.enter import enter
from dealer.engine.game import AnyGame
from dealer.engine.history import History
from dealer.engine.rules import Rules
from dealer.engine.shared_facts import Deadline
from dealer.engine.step import Step
from dealer.errors import Refusal
from dealer.gamefiles.formulas.evaluate import Unworkable
from dealer.gamefiles.game import FileGame
from dealer.gamefiles.plan import FINISH, ROUND, SETUP, Plan
from dealer.gamefiles.tracing import (
    Period,
    SheetSnapshot,
    TracedRun,
    holdings_in,
    traced,
    values_in,
)
from dealer.ledger.entries import Resolved, Submitted
from dealer.messages.compose import Composer, is_receipt
from dealer.messages.document import Block
from dealer.parsing.names import Seat
from dealer.store.opening import opening_entry
from dealer.time_limit import check_time

_MOST_SAMPLES = 30
_MOST_ASKS = 100


class TrialMove(NamedTuple):
    """One player's move in a trial, whether the host typed it or it was made up."""

    key: str  # Its round, its ask and its player.
    player: str
    typed: str
    reading: str  # Empty for silence.
    refusal: str  # Why a made-up move stands in for what was typed.


class Told(NamedTuple):
    """A message to one player or, if `to` is None, to everyone."""

    to: str | None
    blocks: list[Block]


@dataclass
class Turn:
    """The opening, or one ask's moves, and all that follows until the next ask."""

    period: Period | None = None  # That of the ask.
    asks_for: str = ""
    moves: list[TrialMove] = field(default_factory=list)
    snapshots: list[SheetSnapshot] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)


class Trial:
    """A game of a game file, played through entries as a real one is, with its workings traced.

    `typed` has the host's moves by their keys. Another `draw` gives other luck.
    """

    def __init__(
        self, listing: FileListing, players: int, typed: Mapping[str, str], draw: int
    ) -> None:
        self.turns: list[Turn] = []
        self.failure: Refusal | None = None
        self._listing = listing
        self._players = example_players(players)
        self._typed = typed
        self._draw = draw
        self._runs: list[TracedRun] = []

    def play_through(self, last_round: int) -> None:
        """Play to the end of this round. A refusal that stops play is kept in `failure`."""
        try:
            self._open()
            while not self._game.over and self._game.round <= last_round:
                self._play_ask()
        except Refusal as refusal:
            self.failure = refusal
            self._keep_snapshots()

    def told(self, turn: Turn) -> list[Told]:
        """Return a turn's messages, one for each audience.

        Receipts are left out, since they only repeat a move, and so are deadlines, as no clock
        runs.
        """
        messages: dict[str | None, list[Block]] = {}
        for step in turn.steps:
            composer = Composer(self._history.replay)
            for audience, facts in step.by_audience().items():
                check_time()
                news = [fact for fact in facts if not isinstance(fact, Deadline)]
                if not is_receipt(news):
                    to = str(audience) if isinstance(audience, Seat) else None
                    messages.setdefault(to, []).extend(composer.blocks(news, step))
        return [Told(to, blocks) for to, blocks in messages.items()]

    @property
    def _game(self) -> AnyGame:
        return self._history.replay.match

    def _open(self) -> None:
        listing = self._listing
        assert issubclass(listing.game, FileGame)
        self.turns.append(Turn())
        settings = Setup().settings(listing, self._players)
        opening = opening_entry(listing, self._players, settings, START, f"trial {self._draw}")
        self._history = History.begun(Rules(traced(listing.game, self._runs)), opening)
        self.turns[-1].steps += self._history.replay.steps
        self._keep_snapshots()

    def _play_ask(self) -> None:
        """Make a move for everyone who is awaited, and close the ask."""
        game = self._game
        period = self.turns[-1].snapshots[-1].period
        number = 1 + sum(
            bool(turn.period and turn.period.round == game.round)
            for turn in self.turns[-_MOST_ASKS:]
        )
        if number > _MOST_ASKS:
            raise Refusal(f"A trial stops after {_MOST_ASKS} asks in one round.")
        turn = Turn(period, game.phase.partition(",")[0])
        self.turns.append(turn)
        occasion = game.occasion()
        for seat in game.waiting_for():
            turn.moves.append(self._move(seat, f"{period.round}-{number}-{seat}"))
            if game.over or game.occasion() != occasion:
                break  # An action may close an ask, as the last move of an open one does.
        else:
            turn.steps.append(enter(self._history, Resolved(at=START, force=True)))
        self._keep_snapshots()

    def _keep_snapshots(self) -> None:
        if self._runs:
            self.turns[-1].snapshots = self._runs[-1].snapshots
            self._runs.clear()

    def _move(self, seat: Seat, key: str) -> TrialMove:
        """Submit what the host typed, or a made-up move if that is blank or refused."""
        typed = self._typed.get(key, "")
        refusal = ""
        if typed.strip():
            answer = self._submit(Submitted(at=START, player=str(seat), text=typed.strip()))
            if not isinstance(answer, Refusal):
                return TrialMove(key, str(seat), typed, answer, "")
            refusal = answer.cause
        return TrialMove(key, str(seat), typed, self._made_up(seat, key), refusal)

    def _made_up(self, seat: Seat, key: str) -> str:
        """Submit a random legal move, and return its reading, or "" if none was found.

        Each has its own luck, so that to type one move leaves the others as they were.
        """
        rng = Random(f"{self._draw}:{key}")
        for _ in range(_MOST_SAMPLES):
            move = self._game.sample(seat, rng)
            data = self._history.rules.dump_move(move)
            answer = self._submit(Submitted(at=START, player=str(seat), text=str(move), move=data))
            if not isinstance(answer, Refusal):
                return answer
        return ""

    def _submit(self, entry: Submitted) -> str | Refusal:
        """Enter a move, and return how it is read, or why it is refused."""
        check_time()
        try:
            step = enter(self._history, entry)
        except Unworkable:
            raise
        except Refusal as refusal:
            return refusal
        self.turns[-1].steps.append(step)
        return str(step.move)


@dataclass
class Scene:
    """One ask if there is any, the values that follow from it, and the messages after them."""

    asks_for: str = ""
    moves: list[TrialMove] = field(default_factory=list)
    values: list[Block] = field(default_factory=list)
    told: list[Told] = field(default_factory=list)


@dataclass
class Chapter:
    """The setup, a round or the finish: its scenes, and the holdings before and after."""

    title: str
    is_setup: bool
    before: list[Block]
    after: list[Block] = field(default_factory=list)
    scenes: list[Scene] = field(default_factory=list)


@dataclass
class TrialRound:
    """One round as the editor shows it.

    The setup comes with the first, the finish with the last.
    """

    number: int
    is_last: bool
    chapters: list[Chapter]

    @property
    def moves(self) -> list[TrialMove]:
        """All the moves of the round, in order."""
        scenes = (scene for chapter in self.chapters for scene in chapter.scenes)
        return [move for scene in scenes for move in scene.moves]


def trial_round(trial: Trial, plan: Plan, wanted: int) -> TrialRound:
    """Return the round that is wanted, or the last that play reached if it stopped sooner."""
    rounds = (each.period.round for turn in trial.turns for each in turn.snapshots)
    reached = max(rounds, default=1)
    number = min(wanted, reached)
    chapters: dict[Period, Chapter] = {}
    for turn in trial.turns:
        _add_turn(chapters, turn, trial, plan, number)
    if trial.failure and chapters and number == reached:
        [*chapters.values()][-1].after = []  # Play did not get to its end.
    shown = [each for each in chapters.values() if each.scenes]
    return TrialRound(number, number == reached, shown)


def _add_turn(
    chapters: dict[Period, Chapter], turn: Turn, trial: Trial, plan: Plan, number: int
) -> None:
    """Add whatever a turn did in round `number` to the chapters."""
    scene = None
    if turn.period in chapters:
        scene = Scene(turn.asks_for, turn.moves)
        chapters[turn.period].scenes.append(scene)
    for period, group in groupby(turn.snapshots, lambda snapshot: snapshot.period):
        if period.round != number:
            continue
        snapshots = list(group)
        if period not in chapters:
            before = holdings_in(plan, snapshots[0].sheet)
            chapters[period] = Chapter(_title(period), period.section == SETUP, before)
        chapters[period].after = holdings_in(plan, snapshots[-1].sheet)
        values = values_in(snapshots)
        if scene and period == turn.period:
            scene.values = values
        elif values or period.section == FINISH:
            scene = Scene(values=values)
            chapters[period].scenes.append(scene)
    if scene is None and turn.period is None and chapters:
        scene = Scene()
        [*chapters.values()][-1].scenes.append(scene)
    # All that one turn tells goes out at once, though it may run on into the next round.
    if scene and (turn.period.round if turn.period else 1) == number:
        scene.told = trial.told(turn)


def _title(period: Period) -> str:
    return f"Round {period.round}" if period.section == ROUND else period.section
