"""The leak hunt: change one secret move or draw, and see what others are told differently.

A played game is replayed as a twin that differs in that one way. Each difference in what another
player is told is a `Flow`, filed under its `Route`. The conformance suite compares the routes with
the game's reveals.txt.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from copy import copy
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from dealer.engine.admission.checks import admit_again
from dealer.engine.chance import Chance
from dealer.engine.facts import DEALER, EVERYONE, Audience, Move, fields_of
from dealer.engine.game import AnyGame
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.rules import Rules
from dealer.engine.sealed import SealedGame
from dealer.engine.shared_facts import Prompted, is_shared
from dealer.engine.step import Step
from dealer.errors import Refusal, excerpt
from dealer.ledger.entries import Submitted
from dealer.parsing.names import Seat

_MOSTLY = 0.9  # The share of a flow's sightings that must show a warning sign.
_ENOUGH = 5  # The sightings needed before a flow is said to repeat a move.
_HORIZON = 60  # The steps for which a twin is followed.
_DRAWS = 8  # The draws varied in each game.
_PROBES = 12  # The moves tried after each variation, to compare refusals.
_DEEPEST = 8  # A game's state may refer back to itself.
_TAKEN = "taken"

Draw = tuple[str, int]  # A stream's label, and the place in it.
Possessions = dict[tuple[str, Seat], list[Any]]  # By a holding's name and its owner.


class Route(NamedTuple):
    """A way that a secret reaches others: a fact's field, its being told at all, or a refusal."""

    what: str
    to: str

    def __str__(self) -> str:
        return f"{self.what} to {self.to}"


@dataclass
class Flow:
    """The evidence that a secret reaches others by one route."""

    rule: str
    example: str
    source: str = "a secret move"
    suspicion: str | None = None
    early: str | None = None  # An example of its being told before the round was resolved.
    seen: int = 0
    repeats: int = 0  # Times that it held a value from the secret move itself.
    # Times that it was some seat's gold, say, and examples where that was not the reader's own.
    matched_holdings: Counter[str] = field(default_factory=Counter)
    misdirected: dict[tuple[str, str], list[str]] = field(default_factory=dict)

    def warning_signs(self) -> Iterator[tuple[str, str, str]]:
        """Yield each way in which it is worse than a bare dependence on a secret.

        Each is its words in a route, such as "early", then the reason, and an example.
        """
        if self.early:
            yield "early", "changes before the round is resolved", self.early
        if self.seen >= _ENOUGH and self.repeats >= _MOSTLY * self.seen:
            yield "word for word", "repeats a secret move", self.example
        for (name, whose), examples in self.misdirected.items():
            if len(examples) > 1 and self.matched_holdings[name] >= _MOSTLY * self.seen:
                yield f"showing {whose} {name}", "is not the reader's own", examples[0]


def hunt_leaks(history: History, rng: Random, trials: int, flows: dict[Route, Flow]) -> None:
    """Vary up to `trials` secret moves of a game, and some draws, and add the finds to `flows`."""
    secret = [index for index, step in enumerate(history.replay.steps) if step.private]
    chosen = rng.sample(secret, min(trials, len(secret)))
    hunter = _Hunter(history, chosen, flows)
    for index in chosen:
        hunter.vary_move(index, rng)
    # The draws have their own generator, so that they don't change which moves a seed varies.
    draws = list(hunter.draws)
    for draw in Random(history.opening.secret).sample(draws, min(_DRAWS, len(draws))):
        hunter.vary_draw(draw)


def with_warning_routes(flows: dict[Route, Flow]) -> dict[Route, Flow]:
    """Return the flows, with a further route for each warning sign.

    Accepting the bare route then does not cover the worse one.
    """
    found = dict(flows)
    for route, flow in flows.items():
        for words, why, example in flow.warning_signs():
            finer = Route(route.what, f"{route.to}, {words}")
            found[finer] = Flow(flow.rule, example, flow.source, suspicion=why)
    return found


class Told(NamedTuple):
    """The values that one audience was told in one field of a fact, during one step."""

    rule: str
    values: list[Any]
    beside_sender: list[Any]  # Those of the values that are in a row which names the sender.

    def __str__(self) -> str:
        return excerpt(", ".join(map(str, self.values)), 24) or "nothing"


class Change(NamedTuple):
    """A field, or a whole fact, that an audience is told differently in the twin."""

    audience: Audience
    what: str  # A fact's name, or the dotted path to one of its fields.
    was: Told
    now: Told


_UNTOLD = Told("", [], [])


# Comparing what two games tell


def changes(
    one: Step, two: Step, sender: Seat | None, knowing: Collection[Audience]
) -> Iterator[Change]:
    """Yield what two steps tell differently.

    A fact that comes or goes stands for all its fields.
    """
    first = _told(one, sender, knowing)
    second = _told(two, sender, knowing)
    pairs = {key: (first.get(key, _UNTOLD), second.get(key, _UNTOLD)) for key in first | second}
    changed = {key: (was, now) for key, (was, now) in pairs.items() if was.values != now.values}
    for (audience, what), (was, now) in changed.items():
        fact, is_field, _ = what.partition(".")
        if not (is_field and (audience, fact) in changed):
            yield Change(audience, what, was, now)


def _told(
    step: Step, sender: Seat | None, knowing: Collection[Audience]
) -> dict[tuple[Audience, str], Told]:
    """Return what a step tells, by audience and field, leaving out the dealer and the `knowing`."""
    told: dict[tuple[Audience, str], Told] = {}
    for audience, notified, rule in step.notices:
        fact = notified.facts[0] if isinstance(notified, Prompted) else notified
        # The facts that all games share follow from the round and phase, which are public.
        if audience is DEALER or audience in knowing or is_shared(fact):
            continue
        name = type(fact).__name__
        for what, value, is_beside in [(name, "told", False), *_leaves(fact, name, sender)]:
            telling = told.setdefault((audience, what), Told(rule, [], []))
            telling.values.append(value)
            if is_beside:
                telling.beside_sender.append(value)
    return told


def possessions(game: AnyGame) -> Possessions:
    """Return what each seat has: its holdings, and its part of any attribute kept by seat."""
    found: Possessions = {}
    for name, attribute in vars(game).items():
        if isinstance(attribute, dict) and name != "sent":
            for seat in filter(attribute.__contains__, game.seats):
                found[name, seat] = values_in(attribute[seat])
    for seat in game.seats:
        for name, value in game.adjustable(seat).items():
            found[name, seat] = [value]
    return found


def values_in(value: Any) -> list[Any]:
    """Return the plain values inside a fact, a move or a container."""
    return [leaf for _, leaf, _ in _leaves(value, "", None)]


def _leaves(
    value: Any, path: str, sender: Seat | None, is_beside: bool = False, depth: int = 0
) -> Iterator[tuple[str, Any, bool]]:
    """Yield each plain value with its dotted path, and whether its row names the sender."""
    if depth > _DEEPEST:
        return
    if (fields := fields_of(value)) is not None:
        is_row = sender is not None and any(_mentions(item, sender) for item in fields.values())
        for key, item in fields.items():
            if type(key) is str and key.isidentifier() and key.islower():
                yield from _leaves(
                    item,
                    f"{path}.{key}",
                    sender,
                    is_beside or (is_row and not _is_container(item)),
                    depth + 1,
                )
            else:  # The key is data, such as a player, rather than the name of a field.
                yield path, key, sender is not None and _mentions(item, sender)
                yield from _leaves(item, path, sender, key == sender, depth + 1)
    elif isinstance(value, list | tuple | set | frozenset):
        is_pair = isinstance(value, tuple) and len(value) == 2 and value[0] == sender
        for item in sorted(value, key=_sort_key) if isinstance(value, set | frozenset) else value:
            yield from _leaves(item, path, sender, is_beside or is_pair, depth + 1)
    else:
        yield path, value, is_beside


def _sort_key(item: Any) -> tuple[float, str]:
    return (item, "") if isinstance(item, int) else (0, str(item))


def _is_container(value: Any) -> bool:
    return isinstance(value, dict | list | tuple)


def _mentions(value: Any, seat: Seat) -> bool:
    return seat in value if isinstance(value, list | tuple) else bool(value == seat)


# Playing the twins


class NudgedRules(Rules):
    """A game's rules, with one `target` draw of chance moved on to its next outcome.

    `draws` fills with each draw that had more than one outcome, in order.
    """

    def __init__(self, rules: Rules, target: Draw | None = None) -> None:
        vars(self).update(vars(rules))
        self.target = target
        self.draws: dict[Draw, None] = {}

    def chance_from(self, secret: str) -> Chance:
        return _NudgedChance(secret, self)


class _NudgedChance(Chance):
    """A source of chance that notes each draw, and changes the targeted one."""

    def __init__(self, secret: str, rules: NudgedRules) -> None:
        super().__init__(secret)
        self._rules = rules

    def afresh(self) -> Chance:
        return _NudgedChance(self._key.hex(), self._rules)

    def below(self, bound: int, label: str) -> int:
        draw = (label, self._drawn.get(label, 0))
        value = super().below(bound, label)
        if bound > 1:
            self._rules.draws[draw] = None
        return (value + 1) % bound if draw == self._rules.target else value


class _Probe(NamedTuple):
    """A move that a player might try, with the game's answer: a refusal's words, or "taken"."""

    seat: Seat
    move: Move
    answer: str


class _Variation(NamedTuple):
    """The one way in which a twin differs. A draw has no sender and no moves."""

    words: str
    sender: Seat | None = None
    moves: tuple[Move, Move] | None = None


class _Hunter:
    """The comparison of one played game with its twins."""

    def __init__(self, history: History, chosen: list[int], flows: dict[Route, Flow]) -> None:
        """Play the game as it was, noting what its twins will be compared with."""
        self._history = history
        self._steps = history.replay.steps
        self._flows = flows
        self._had: list[Possessions] = []
        self._probes: dict[int, list[_Probe]] = {}
        self.draws: dict[Draw, int] = {}  # With the step that made each.
        rules = NudgedRules(history.rules)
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
        """Follow a twin in which the secret move at this step is another of its kind."""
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
        """Follow a twin in which this draw comes out differently."""
        index = self.draws[draw]
        try:
            twin = Replay(NudgedRules(self._history.rules, draw), self._history.opening)
            for step in self._steps[1 : index + 1]:
                twin.apply(step.entry)
        except Refusal:
            return
        self._follow(twin, index, _Variation(f'Another draw of "{excerpt(draw[0], 30)}"'))

    def _follow(self, twin: Replay, first: int, varied: _Variation) -> None:
        """Replay the later entries on the twin, and note what is told or refused differently.

        Someone who has met a difference is no longer watched, since the rest may follow from it.
        """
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
        """Return the flow on this route, adding it if it is new."""
        if varied.sender:
            return self._flows.setdefault(Route(what, to), Flow(rule, example))
        route = Route(what, f"{'a player' if to == 'another player' else to}, from chance")
        return self._flows.setdefault(route, Flow(rule, example, "chance"))

    def _note(self, game: AnyGame, index: int, varied: _Variation, change: Change) -> None:
        """Count a change towards its flow, and note if it is early, verbatim or misdirected."""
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
            flow.matched_holdings.update({name for name, _ in same})
            if all(owner != audience for _, owner in same):
                for name, owner in dict(same).items():
                    whose = (
                        "a teammate's" if owner in game.teammates(audience) else "someone else's"
                    )
                    told = f"{example}, told to {audience}, is {owner}'s"
                    flow.misdirected.setdefault((name, whose), []).append(told)

    def _note_refusal(self, game: AnyGame, varied: _Variation, probe: _Probe, answer: str) -> None:
        """Add a flow if the twin answers a move differently from the real game."""
        if answer == probe.answer:
            return
        answers = " / ".join(excerpt(each, 50) for each in (probe.answer, answer))
        example = f'{varied.words}, then {probe.seat} "{excerpt(str(probe.move), 30)}": {answers}'
        what = f"Refusal of {type(probe.move).__name__}"
        flow = self._flow(what, "another player", "Receipts", example, varied)
        if varied.sender and game.simultaneous and game.pending_move(varied.sender):
            flow.suspicion = "depends on a move that is still sealed"


def _probes(game: AnyGame, rng: Random) -> list[_Probe]:
    """Return random moves that players might try now, with the answer to each."""
    if game.over or not game.living:
        return []
    seats = rng.choices(game.living, k=_PROBES)
    tried = [(seat, game.sample(seat, rng)) for seat in seats]
    return [_Probe(seat, move, _answer(game, seat, move)) for seat, move in tried]


def _answer(game: AnyGame, seat: Seat, move: Move) -> str:
    """Return why the game would refuse a move, or "taken". The move is not played."""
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
    """Play another secret move of the same kind in the step's place. Return None if none fits."""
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
    """Return whether what is told repeats the secret move, in both games.

    A choice that is not set beside its sender's name is a tally's heading, or its winner.
    """
    was = change.was
    now = change.now
    return _shows_move(was.values, now.values, was.beside_sender, move, varied) and _shows_move(
        now.values, was.values, now.beside_sender, varied, move
    )


def _shows_move(
    values: list[Any], twins: list[Any], beside_sender: list[Any], move: Move, other: Move
) -> bool:
    """Return whether what sets these values apart includes what sets this move apart."""
    gained = Counter(map(str, values)) - Counter(map(str, twins))
    theirs = set(map(str, values_in(other)))
    return any(
        str(value) in gained and (not isinstance(value, str) or value in beside_sender)
        for value in values_in(move)
        if str(value) not in theirs
    )
