"""One round of a trial, laid out to be read."""

from dataclasses import dataclass, field
from itertools import groupby

from dealer.conformance.trial import Told, Trial, TrialMove, Turn
from dealer.gamefiles.plan import FINISH, ROUND, SETUP, Plan
from dealer.gamefiles.tabulating import holdings_in, values_in
from dealer.gamefiles.tracing import Stretch
from dealer.messages.document import Block


@dataclass
class Scene:
    """Any ask, the values that follow from it, and the messages that go out after them."""

    asks_for: str = ""
    moves: list[TrialMove] = field(default_factory=list)
    values: list[Block] = field(default_factory=list)
    told: list[Told] = field(default_factory=list)


@dataclass
class Chapter:
    title: str
    is_setup: bool
    before: list[Block]
    after: list[Block] = field(default_factory=list)
    scenes: list[Scene] = field(default_factory=list)


@dataclass
class TrialRound:
    """The setup comes with the first round, and the finish with the last."""

    number: int
    is_last: bool
    chapters: list[Chapter]

    @property
    def moves(self) -> list[TrialMove]:
        scenes = (scene for chapter in self.chapters for scene in chapter.scenes)
        return [move for scene in scenes for move in scene.moves]


def round_of(trial: Trial, plan: Plan, wanted: int) -> TrialRound:
    """The last round that play reached, if it did not get as far as the one wanted."""
    rounds = (each.stretch.round for turn in trial.turns for each in turn.footprints)
    reached = max(rounds, default=1)
    number = min(wanted, reached)
    chapters: dict[Stretch, Chapter] = {}
    for turn in trial.turns:
        _add_turn(chapters, turn, trial, plan, number)
    if trial.failure and chapters and number == reached:
        [*chapters.values()][-1].after = []  # Play did not get to its end.
    shown = [each for each in chapters.values() if each.scenes]
    return TrialRound(number, number == reached, shown)


def _add_turn(
    chapters: dict[Stretch, Chapter], turn: Turn, trial: Trial, plan: Plan, number: int
) -> None:
    scene = None
    if turn.stretch in chapters:
        scene = Scene(turn.asks_for, turn.moves)
        chapters[turn.stretch].scenes.append(scene)
    for stretch, group in groupby(turn.footprints, lambda footprint: footprint.stretch):
        if stretch.round != number:
            continue
        footprints = list(group)
        if stretch not in chapters:
            before = holdings_in(plan, footprints[0].sheet)
            chapters[stretch] = Chapter(_title(stretch), stretch.section == SETUP, before)
        chapters[stretch].after = holdings_in(plan, footprints[-1].sheet)
        values = values_in(footprints)
        if scene and stretch == turn.stretch:
            scene.values = values
        elif values or stretch.section == FINISH:
            scene = Scene(values=values)
            chapters[stretch].scenes.append(scene)
    if scene is None and turn.stretch is None and chapters:
        scene = Scene()
        [*chapters.values()][-1].scenes.append(scene)
    # All that one turn tells goes out at once, though it may run on into the next round.
    if scene and (turn.stretch.round if turn.stretch else 1) == number:
        scene.told = trial.told(turn)


def _title(stretch: Stretch) -> str:
    return f"Round {stretch.round}" if stretch.section == ROUND else stretch.section
