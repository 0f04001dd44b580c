"""Hunt for leaks: change one secret move or draw, and see what others are told differently."""

from collections import Counter
from copy import copy
from random import Random
from typing import Any, NamedTuple

from dealer.checking.leak_evidence import (
    Change,
    Flow,
    Possessions,
    Route,
    changes,
    possessions,
    values_in,
)
from dealer.engine.admission.checks import admit_again
from dealer.engine.chance import Chance
from dealer.engine.facts import EVERYONE, Audience, Move
from dealer.engine.game import AnyGame
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.rules import Rules
from dealer.engine.sealed import SealedGame
from dealer.engine.settings import Settings
from dealer.engine.step import Step
from dealer.errors import Refusal, excerpt
from dealer.ledger.entries import Submitted
from dealer.ledger.fields import Sums
from dealer.parsing.names import Seat

Draw = tuple[str, int]  # A stream's label, and the place in it.
_HORIZON = 60
_DRAWS = 8
_PROBES = 12
_TAKEN = "taken"


class Nudged(Rules):
    """`draws` fills with each draw that had more than one outcome, in order."""

    def __init__(self, rules: Rules, target: Draw | None = None) -> None:
        vars(self).update(vars(rules))
        self.target = target
        self.draws: dict[Draw, None] = {}

    def begin(
        self,
        players: list[str],
        settings: Settings,
        secret: str,
        version: int | None = None,
        brought: Sums | None = None,
    ) -> AnyGame:
        seats = list(map(Seat, players))
        game = self.match_class(
            seats, settings, _Chance(secret, self), version or self.game.version
        )
        game.begin()
        return game


class _Chance(Chance):
    def __init__(self, secret: str, rules: Nudged) -> None:
        super().__init__(secret)
        self._rules = rules

    def afresh(self) -> Chance:
        return _Chance(self._key.hex(), self._rules)

    def below(self, bound: int, label: str) -> int:
        draw = (label, self._drawn.get(label, 0))
        value = super().below(bound, label)
        if bound > 1:
            self._rules.draws[draw] = None
        return (value + 1) % bound if draw == self._rules.target else value


class _Probe(NamedTuple):
    seat: Seat
    move: Move
    answer: str


class _Variation(NamedTuple):
    """The one way in which a twin differs. A draw has no sender and no moves."""

    words: str
    sender: Seat | None = None
    moves: tuple[Move, Move] | None = None


def hunt(history: History, rng: Random, trials: int, flows: dict[Route, Flow]) -> None:
    secret = [index for index, step in enumerate(history.replay.steps) if step.private]
    chosen = rng.sample(secret, min(trials, len(secret)))
    hunter = _Hunter(history, chosen, flows)
    for index in chosen:
        hunter.vary_move(index, rng)
    # With its own generator, so that a seed varies the same moves as when a list was accepted.
    draws = list(hunter.draws)
    for draw in Random(history.opening.secret).sample(draws, min(_DRAWS, len(draws))):
        hunter.vary_draw(draw)


class _Hunter:
    def __init__(self, history: History, chosen: list[int], flows: dict[Route, Flow]) -> None:
        """Play the game as it was, noting what its twins will be compared with."""
        self._history = history
        self._steps = history.replay.steps
        self._flows = flows
        self._had: list[Possessions] = []
        self._probes: dict[int, list[_Probe]] = {}
        self.draws: dict[Draw, int] = {}  # With the step that made each.
        rules = Nudged(history.rules)
        replay = Replay(rules, history.opening)
        for index, step in enumerate(self._steps):
            if index:
                replay.apply(step.entry)
            self._had.append(possessions(replay.match))
            drawn = [draw for draw in rules.draws if draw not in self.draws]
            self.draws |= dict.fromkeys(drawn, index)
            if drawn or index in chosen:
                self._probes[index] = _probes(replay.match, Random(index))

    def vary_move(self, index: int, rng: Random) -> None:
        step = self._steps[index]
        twin = Replay(self._history.rules, self._history.opening)
        for earlier in self._steps[1:index]:
            twin.apply(earlier.entry)
        if varied := _vary(twin, step, rng):
            assert step.move and varied.move
            moves = (step.move, varied.move)
            sent = " / ".join(f'"{excerpt(str(move), 30)}"' for move in moves)
            self._follow(twin, index, _Variation(f"{step.seat} sent {sent}", step.seat, moves))

    def vary_draw(self, draw: Draw) -> None:
        index = self.draws[draw]
        try:
            twin = Replay(Nudged(self._history.rules, draw), self._history.opening)
            for step in self._steps[1 : index + 1]:
                twin.apply(step.entry)
        except Refusal:
            return
        self._follow(twin, index, _Variation(f'Another draw of "{excerpt(draw[0], 30)}"'))

    def _follow(self, twin: Replay, first: int, varied: _Variation) -> None:
        """What differs for someone who has met a difference may only follow from that one."""
        knowing: set[Audience] = {varied.sender} if varied.sender else set()
        for index, step in enumerate(self._steps[first : first + _HORIZON], first):
            try:
                other = twin.steps[-1] if index == first else admit_again(twin, step.entry)
            except Refusal as refusal:
                if step.seat and step.move and step.seat not in knowing:
                    probe = _Probe(step.seat, step.move, _TAKEN)
                    self._note_refusal(twin.match, varied, probe, refusal.cause)
                return
            found = list(changes(step, other, varied.sender, knowing))
            for change in found:
                self._note(twin.match, index, varied, change)
            knowing |= {change.audience for change in found}
            # A draw is meant to reach whoever it was dealt to, so the others are followed further.
            if EVERYONE in knowing or (found and varied.sender):
                return
            for probe in self._probes[first] if index == first else ():
                if probe.seat not in knowing:
                    answer = _answer(twin.match, probe.seat, probe.move)
                    self._note_refusal(twin.match, varied, probe, answer)

    def _flow(self, what: str, to: str, rule: str, example: str, varied: _Variation) -> Flow:
        if varied.sender:
            return self._flows.setdefault(Route(what, to), Flow(rule, example))
        route = Route(what, f"{'a player' if to == 'another player' else to}, from chance")
        return self._flows.setdefault(route, Flow(rule, example, "chance"))

    def _note(self, game: AnyGame, index: int, varied: _Variation, change: Change) -> None:
        audience, what, was, now = change
        example = f"{varied.words}: {was} / {now}"
        to = "everyone" if audience is EVERYONE else "another player"
        flow = self._flow(what, to, was.rule or now.rule, example, varied)
        flow.seen += 1
        if varied.moves:
            flow.repeats += "." in what and _repeats(change, *varied.moves)
            if game.simultaneous and isinstance(self._steps[index].entry, Submitted):
                flow.early = flow.early or example
        if "." in what and isinstance(audience, Seat):
            has = possessions(game)
            had = self._had[index]
            same = [key for key in had if had[key] == was.values and has.get(key) == now.values]
            flow.mirrors.update({name for name, _ in same})
            if all(owner != audience for _, owner in same):
                for name, owner in dict(same).items():
                    whose = (
                        "a teammate's" if owner in game.teammates(audience) else "someone else's"
                    )
                    told = f"{example}, told to {audience}, is {owner}'s"
                    flow.borrowed.setdefault((name, whose), []).append(told)

    def _note_refusal(self, game: AnyGame, varied: _Variation, probe: _Probe, answer: str) -> None:
        if answer == probe.answer:
            return
        answers = " / ".join(excerpt(each, 50) for each in (probe.answer, answer))
        example = f'{varied.words}, then {probe.seat} "{excerpt(str(probe.move), 30)}": {answers}'
        what = f"Refusal of {type(probe.move).__name__}"
        flow = self._flow(what, "another player", "Receipts", example, varied)
        if varied.sender and game.simultaneous and game.pending_move(varied.sender):
            flow.suspicion = "depends on a move that is still sealed"


def _probes(game: AnyGame, rng: Random) -> list[_Probe]:
    """Moves that players might try now, with the answer to each."""
    if game.over or not game.living:
        return []
    seats = rng.choices(game.living, k=_PROBES)
    tried = [(seat, game.sample(seat, rng)) for seat in seats]
    return [_Probe(seat, move, _answer(game, seat, move)) for seat, move in tried]


def _answer(game: AnyGame, seat: Seat, move: Move) -> str:
    if game.over:
        return "the game is over"
    try:
        game.admit_move(seat, move)
        if isinstance(game, SealedGame) and not game.is_side_action(move):
            game.check(seat, move)
    except Refusal as refusal:
        return refusal.cause
    finally:
        game.notices.clear()
    return _TAKEN


def _vary(twin: Replay, step: Step, rng: Random) -> Step | None:
    """Make another secret move of the same kind in its place."""
    entry = copy(step.entry)
    assert isinstance(entry, Submitted) and step.seat
    for _ in range(50):
        move: Move = twin.match.sample(step.seat, rng)
        if (
            type(move) is type(step.move)
            and move != step.move
            and twin.match.keeps_secret(step.seat, move)
        ):
            entry.text = str(move)
            entry.move = twin.rules.dump_move(move)
            try:
                return admit_again(twin, entry)
            except Refusal:
                continue
    return None


def _repeats(change: Change, move: Move, varied: Move) -> bool:
    """A choice that is not set beside its sender's name is a tally's heading, or its winner."""
    was = change.was
    now = change.now
    return _holds(was.values, now.values, was.beside_sender, move, varied) and _holds(
        now.values, was.values, now.beside_sender, varied, move
    )


def _holds(
    values: list[Any], twins: list[Any], beside_sender: list[Any], move: Move, other: Move
) -> bool:
    """Whether what sets these values apart includes what sets this move apart from the other."""
    gained = Counter(map(str, values)) - Counter(map(str, twins))
    theirs = set(map(str, values_in(other)))
    return any(
        str(value) in gained and (not isinstance(value, str) or value in beside_sender)
        for value in values_in(move)
        if str(value) not in theirs
    )
