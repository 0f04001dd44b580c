"""Check and try a game file while it is being written, for the desk's editor."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from dealer.api.handbook import Handbook
from dealer.api.own_game_files import check_size
from dealer.catalogue.game_files import FileListing, normalized_text
from dealer.catalogue.game_settings import Setup
from dealer.catalogue.listing import example_players
from dealer.checking.file_rehearsal import RehearsalAtEachSize
from dealer.checking.trial_round import Trial, TrialRound, trial_round
from dealer.errors import DealerError, Mistake, Refusal
from dealer.gamefiles import disclosures
from dealer.gamefiles.parsing.game_file import read_plan_with_mistakes
from dealer.gamefiles.rulebook import unworded
from dealer.gamefiles.secrecy import leaks_in
from dealer.messages.document import Block, bullets
from dealer.time_limit import TooSlow, within

Kind = Literal["mistake", "leak", "failure", "wording"]

_SECONDS = 2
_SECONDS_TO_CHECK = 4
_GAMES_TO_CHECK = 20
_MOST_MARKS = 50
_MOST_PLAYERS = 30
_NAME = "draft"


class Mark(NamedTuple):
    """Something wrong at one place in a draft.

    A "failure" is a formula that can be read, but that can't be worked out in play. A "wording"
    is a line that the rulebook has no words for, which does not keep the draft from being played.
    """

    kind: Kind
    words: str
    line: int | None = None
    columns: tuple[int, int] | None = None
    values: str = ""

    def as_obstacle(self) -> str:
        """Return a sentence that says why the draft can't be played."""
        what = "Play would stop" if self.kind == "failure" else f"The file has a {self.kind}"
        where = f" on line {self.line}" if self.line else ""
        return f"{what}{where}: {self.words} Mend it in the editor."


@dataclass
class Tried:
    """The result of a trial round."""

    players: int
    round: TrialRound | None = None
    marks: list[Mark] = field(default_factory=list)


class Checked(NamedTuple):
    """The result of playing whole games at random."""

    games: int
    entries: int
    marks: list[Mark]
    revealed: list[Block]


class Draft:
    """The text of a game file, with its `marks`.

    A draft that leaks can still be tried, which shows the leak. One with a mistake can't.
    """

    def __init__(self, text: str) -> None:
        self._listing: FileListing | None = None
        try:
            check_size(text)
            with within(_SECONDS):
                marks = self._read(normalized_text(text))
        except (Refusal, TooSlow) as error:
            self._listing = None
            marks = [_mark_for("mistake", error)]
        self.marks = sorted(dict.fromkeys(marks), key=lambda mark: mark.line or 0)[:_MOST_MARKS]

    def _read(self, text: str) -> list[Mark]:
        with suppress(Refusal):
            self._listing = FileListing(_NAME, text)
            return _marks("leak", leaks_in(self._listing.plan))
        plan, mistakes = read_plan_with_mistakes(text, _NAME)
        return _marks("mistake", mistakes) + _marks("leak", leaks_in(plan))

    @property
    def can_be_tried(self) -> bool:
        """Whether the draft has no mistake that keeps it from being played."""
        return self._listing is not None

    @property
    def _game(self) -> FileListing:
        if self._listing is None:
            raise Refusal("Mend the mistakes first.")
        return self._listing

    def unworded(self) -> list[Mark]:
        """Return the lines that need a `rule` before the rulebook is whole."""
        return _marks("wording", unworded(self._listing.plan)) if self._listing else []

    def table_sizes(self) -> list[int]:
        """Return the numbers of players that a trial may have."""
        counts = self._game.plan.players
        return [count for count in counts if count <= _MOST_PLAYERS] or [counts[0]]

    def rules_page(self) -> list[Block]:
        """Return the draft's rulebook."""
        listing = self._game
        players = example_players(listing.usual_players)
        settings = listing.rules.load_settings(Setup().settings(listing, players), players)
        return Handbook(listing, settings, settings.wording).rules_page()

    def trial(self, players: int | None, number: int, typed: Mapping[str, str], draw: int) -> Tried:
        """Play up to round `number` with the `typed` moves, and make up the rest.

        It uses the allowed number of players that is nearest. Another `draw` has other luck and
        moves.
        """
        listing = self._game
        wanted = players or listing.usual_players
        tried = Tried(min(self.table_sizes(), key=lambda size: abs(size - wanted)))
        trial = Trial(listing, tried.players, typed, draw)
        try:
            with within(_SECONDS):
                trial.play_through(number)
                tried.round = trial_round(trial, listing.plan, number)
        except TooSlow:
            words = "This trial takes too long. Try fewer players, rows or repeats, or round 1."
            tried.marks.append(Mark("failure", words))
        if trial.failure:
            tried.marks.append(_mark_for("failure", trial.failure))
        return tried

    def check(self) -> Checked:
        """Play whole games of random moves, as many as a few seconds allow."""
        listing = self._game
        rehearsal = RehearsalAtEachSize(listing)
        stop = None
        try:
            with suppress(TooSlow), within(_SECONDS_TO_CHECK):
                stop = rehearsal.first_stop(_GAMES_TO_CHECK, "check")
        except Refusal as refusal:
            stop = refusal
        marks = [*self.marks, *([_mark_for("failure", stop)] if stop else [])]
        marks += [] if stop else _marks("failure", rehearsal.unanswerable())
        revealed: list[Block] = [bullets(*disclosures.for_the_host(listing.plan))]
        return Checked(rehearsal.games, rehearsal.entries, marks, revealed)


@lru_cache(maxsize=4)  # A preview and its confirmation ask about the same text.
def obstacle_in(text: str) -> str | None:
    """Say why a text can't be played: the first mark of the editor, its trial or its full check."""
    draft = Draft(text)
    marks = draft.marks or draft.trial(None, 1, {}, 0).marks or draft.check().marks
    return marks[0].as_obstacle() if marks else None


def _mark_for(kind: Kind, error: DealerError) -> Mark:
    return _marks(kind, [error.mistake])[0] if error.mistake else Mark(kind, error.cause)


def _marks(kind: Kind, mistakes: Iterable[Mistake]) -> list[Mark]:
    return [
        Mark(kind, each.problem, each.place.line, each.columns, each.values) for each in mistakes
    ]
