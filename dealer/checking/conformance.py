"""The conformance suite behind `dealer check`: what every game must do, tried on random games."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from fractions import Fraction
from pathlib import Path
from random import Random
from typing import Any

from dealer import limits
from dealer.catalogue.game_files import FileListing
from dealer.catalogue.game_settings import Setup
from dealer.catalogue.listing import Listing, example_players
from dealer.catalogue.rulebook import sections
from dealer.catalogue.search import Catalogue
from dealer.checking.file_rehearsal import RehearsalAtEachSize
from dealer.checking.leaks import Flow, Route, hunt_leaks, with_warning_routes
from dealer.checking.playthrough import START, CheckFailed, Playthrough, snapshot
from dealer.engine.admission.enter import enter
from dealer.engine.admission.move_reader import read_move
from dealer.engine.facts import Notice
from dealer.engine.history import History
from dealer.engine.offers import offer_as_json
from dealer.engine.old_formats import format_1
from dealer.engine.replay import Replay
from dealer.errors import DealerError, Mistake, Refusal, describe_bug
from dealer.gamefiles import disclosures
from dealer.gamefiles.playtest import would_stop
from dealer.gamefiles.rulebook import unworded
from dealer.ledger.entries import Entry, Resolved, Submitted
from dealer.ledger.fields import Json
from dealer.messages.compose import Composer
from dealer.messages.custom_wording import template_problem
from dealer.messages.document import Block, Table, bullets, heading, paragraph
from dealer.messages.formats import FORMATS
from dealer.messages.pastes import length
from dealer.parsing.text import read_text
from dealer.remedies import ACCEPT_REVEALS, Remedy
from dealer.safe_files import replace_whole
from dealer.store.ledger_store import LedgerStore

CHECKS = (
    "every random game ends, with the game's own invariants holding",
    "every rule that is cited has a heading in the rulebook",
    "a refusal changes nothing",
    "every move reads back from its own text",
    "every move that is offered is accepted",
    "every notice renders in every format, within its limit",
    "a replay from the file equals the live game, in another process too",
    "a secret move reaches other players only as intended",
)
_CLOSE_LOOK_EVERY = 25
_VARIATIONS = 30  # The secret moves that the leak hunt varies in each game.
_REVEALS_HEADER = (
    "# What a secret move, or chance, is meant to change for the others. "
    "The check fails on anything else."
)
_PRINT_DIGEST = (
    "import sys, dealer.checking.conformance as c; print(c.replay_digest(*sys.argv[1:]))"
)
_MOST_MOVES = 400
_MOST_AMOUNTS = 3
FILE_CHECKS = (
    "every key, step and formula can be read, and every name is known",
    "no message, limit, refusal or column shows more than its readers may know",
    "the game can be set up",
    "no random moves make a formula fail",
    "every ask can be answered",
)
_NO_ENDING = "No game was played to its end, since that takes too long. Try one with demo."


@dataclass
class Verdict:
    """The result of `dealer check`. The game passes if there are no `failures`."""

    listing: Listing
    checks: tuple[str, ...] = CHECKS
    declared: list[Block] = field(default_factory=list)  # What a game file says that it reveals.
    unworded: list[Mistake] = field(default_factory=list)  # Its lines that the rulebook lacks.
    games: int = 0
    entries: int = 0
    failures: list[str] = field(default_factory=list)
    remedies: list[Remedy] = field(default_factory=list)
    flows: dict[Route, Flow] = field(default_factory=dict)

    def as_json(self) -> dict[str, Any]:
        """Return the reply of `dealer check --json`."""
        flows = [
            {**route._asdict(), "rule": flow.rule, "example": flow.example}
            for route, flow in sorted(self.flows.items())
        ]
        return {
            "game": self.listing.game.name,
            "games": self.games,
            "entries": self.entries,
            "checks": self.checks,
            "reveals": flows,
            "unworded": [{"line": each.place.line, "why": each.problem} for each in self.unworded],
            "unjudged": [],  # Every flow is judged, but scripts may rely on the field.
        }

    def as_document(self) -> list[Block]:
        """Return the report: what was played, the checks that passed, and what is revealed."""
        played = f"{self.listing.game.title}: {self.games} random games, {self.entries:,} entries."
        blocks: list[Block] = [paragraph(played)]
        if not self.failures:
            blocks.append(paragraph(*(f"ok  {check}" for check in self.checks)))
        blocks += self.declared
        if self.unworded:
            lines = (f"Line {each.place.line}: {each.problem}" for each in self.unworded)
            blocks += [heading("Before you post the rulebook"), bullets(*lines)]
        if self.flows:
            flows = sorted(self.flows.items())
            rows = tuple((*route, flow.rule, flow.example) for route, flow in flows)
            blocks.append(heading("What a secret move, or chance, changes for the others"))
            blocks.append(Table(("What changes", "For", "Through the rule", "For example"), rows))
        return blocks


def run_suite(
    catalogue: Catalogue,
    game: str,
    games: int,
    seed: str,
    *,
    accept: bool = False,
    progress: Callable[[int], None] = lambda done: None,
) -> Verdict:
    """Play random games through every check, and return the verdict.

    The slower checks and the leak hunt look at one game in 25. With `accept`, the flows that were
    found are added to the game's reveals.txt, and do not fail.
    """
    listing = catalogue.chosen(game)
    verdict = Verdict(listing)
    if listing.text is not None:
        return _check_game_file(verdict, games, seed)
    rng = Random(seed)
    sizes = listing.game.players[:7]
    presets = [None, *listing.presets()]
    setups = {
        (size, preset): Setup(preset).settings(listing, example_players(size))
        for size in sizes
        for preset in presets
    }
    for number in range(games):
        size = rng.choice(sizes)
        settings = setups[size, presets[number % len(presets)]]
        deal = (listing, example_players(size), settings, f"{seed}:{number}")
        closely = number % _CLOSE_LOOK_EVERY == 0
        try:
            history = Playthrough(*deal, careful=closely).play()
            check_citations(listing, history)
            if closely:
                check_reading(history)
                check_rendering(history)
                check_offers(Playthrough(*deal))
                check_replay(catalogue, listing, history, other_processes=number == 0)
                hunt_leaks(history, rng, _VARIATIONS, verdict.flows)
        except Exception as error:
            reason = error if isinstance(error, CheckFailed | DealerError) else describe_bug(error)
            verdict.failures.append(f"In random game {number + 1}, with {size} players: {reason}")
            return verdict
        verdict.games += 1
        verdict.entries += len(history.entries)
        progress(verdict.games)
    _judge_flows(verdict, accept=accept)
    return verdict


def _check_game_file(verdict: Verdict, games: int, seed: str) -> Verdict:
    """Check a YAML game by playing it at random. Its secrecy was checked when it was read."""
    assert isinstance(verdict.listing, FileListing)
    plan = verdict.listing.plan
    rehearsal = RehearsalAtEachSize(verdict.listing)
    if stop := rehearsal.first_stop(games, seed):
        verdict.failures.append(would_stop(stop))
    verdict.games = rehearsal.games
    verdict.entries = rehearsal.entries
    verdict.failures += [] if stop else map(str, rehearsal.unanswerable())
    verdict.declared = [heading(disclosures.REVEALED), bullets(*disclosures.for_the_host(plan))]
    notes = [f"Line {each.place.line}: {each.problem}" for each in rehearsal.never_met()]
    verdict.checks = FILE_CHECKS[:-1] if notes else FILE_CHECKS
    notes += [] if rehearsal.has_seen_an_ending else [_NO_ENDING]
    if notes and not stop:
        verdict.declared[:0] = [heading("Not tried"), bullets(*notes)]
    verdict.unworded = unworded(plan)
    return verdict


def _judge_flows(verdict: Verdict, *, accept: bool) -> None:
    """Fail each flow that reveals.txt does not list or, with `accept`, add it to the list.

    If the game has no such file, only a flow that is suspect in itself fails.
    """
    verdict.flows = with_warning_routes(verdict.flows)
    file = verdict.listing.companion("reveals.txt")
    has_list = file.is_file()
    text = read_text(file, limits.YAML_BYTES) if has_list else ""
    lines = [line.strip() for line in text.splitlines()]
    intended = [line for line in lines if line and not line.startswith("#")]
    new = {
        route: flow
        for route, flow in sorted(verdict.flows.items())
        if not any(fnmatchcase(str(route), line) for line in intended)
    }
    if accept:
        listed = "".join(f"{line}\n" for line in [*(lines or [_REVEALS_HEADER]), *new])
        replace_whole(file, listed)
        return
    for route, flow in new.items():
        if has_list or flow.suspicion:
            worst = next((why for _, why, _ in flow.warning_signs()), None)
            why = flow.suspicion or worst or f"depends on {flow.source}"
            leak = f'LEAK? {route}, through the rule "{flow.rule}", {why}. {flow.example}'
            verdict.failures.append(leak)
            verdict.remedies = [ACCEPT_REVEALS.about(file=file)]


def check_citations(listing: Listing, history: History) -> None:
    """Fail if a fact cites a rule that the rulebook lacks, or can't be worded."""
    cited = {(type(fact), rule) for _, fact, rule in _notices(history)}
    headings = sections(listing, history.replay.settings)
    for kind, rule in cited:
        if rule not in headings:
            rulebook = listing.companion("rulebook.md")
            raise CheckFailed(
                f'{kind.__name__} cites "{rule}", but {rulebook} has no such heading.'
            )
        if not kind.says:
            raise CheckFailed(f'{kind.__name__} can\'t be worded: it has no "says" line.')
        if problem := template_problem(kind.says, kind.field_names()):
            raise CheckFailed(f"{kind.__name__} can't be worded: {problem}")


def check_reading(history: History) -> None:
    """Fail if a move's text does not read back as the same move."""
    replay = Replay(history.rules, history.opening)
    for step in history.replay.steps[1:]:
        if isinstance(step.entry, Submitted) and step.seat:
            try:
                read: object = read_move(replay, step.seat, step.entry.text)
            except Refusal as refusal:
                read = f"a refusal: {refusal}"
            if read != step.move:
                cause = f'{step.move!r} is written "{step.move}", which reads back as {read!r}.'
                raise CheckFailed(f"{cause} Fix __str__ or read.")
        replay.apply(step.entry)


def check_rendering(history: History) -> None:
    """Fail if a message is too long for one of the paste formats."""
    for name, writer in FORMATS.items():
        for message in Composer(history.replay, name).messages(history.replay.steps):
            if length(message.text) > (writer.limit or sys.maxsize):
                raise CheckFailed(f"a message from entry {message.entry} is too long for {name}.")


def check_replay(
    catalogue: Catalogue, listing: Listing, history: History, *, other_processes: bool
) -> None:
    """Write the game to a ledger file, and fail if its replay differs from the live game."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.yaml")
        store = LedgerStore(path, catalogue)
        with store.creating(listing, copy(history.opening)):
            for entry in history.entries[1:]:
                store.add(copy(entry))
        again = LedgerStore(path, catalogue).history
        is_same_game = snapshot(again.replay.game) == snapshot(history.replay.game)
        if again.mismatches or not is_same_game or _notices(again) != _notices(history):
            raise CheckFailed(
                "a replay from the file differs from the live game. "
                "Draw only on self.chance, and use no clock."
            )
        if other_processes:
            _check_in_other_processes([str(path), *map(str, catalogue.paths)])


def _check_in_other_processes(paths: list[str]) -> None:
    """Fail if a process with another hash seed replays the ledger differently.

    Sets of names come out in another order in each process.
    """
    for hash_seed in ("1", "2"):
        done = subprocess.run(
            [sys.executable, "-c", _PRINT_DIGEST, *paths],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            capture_output=True,
            check=False,
        )
        if done.stdout.decode(errors="replace").split()[-1:] != [replay_digest(*paths)]:
            said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            cause = "another process replays the game differently. Does a rule loop over a set?"
            raise CheckFailed(f"{cause} {said}".strip())


def replay_digest(ledger: str, *games: str) -> str:
    """Return a digest of all that a replay tells, in order, and of whether its pins hold."""
    history = LedgerStore(Path(ledger), Catalogue(games)).history
    return format_1.digest([format_1.result_of(_notices(history)), history.mismatches])


def _notices(history: History) -> list[Notice]:
    return [notice for step in history.replay.steps for notice in step.notices]


def check_offers(play: Playthrough) -> None:
    """Play a game from its offers alone.

    Fail if an awaited player has no offer, or an answer within an offer's bounds is refused.
    """
    history = play.history
    game = history.replay.game
    rng = Random(play.seed)
    makes_offers = False
    for _ in range(_MOST_MOVES):
        if game.over:
            return
        offers = {seat: game.offers_to(seat) for seat in game.seats}
        makes_offers = makes_offers or any(offers.values())
        movers = [seat for seat in game.to_move() if offers[seat]]
        if makes_offers and not game.simultaneous and movers != game.to_move():
            raise CheckFailed(f"in round {game.round}, a player is awaited but is offered nothing.")
        if rng.random() < 0.1:
            movers = [seat for seat in game.seats if offers[seat]]
        entry: Entry = Resolved(at=START, force=True)
        move: Json = {}
        if movers:
            seat = rng.choice(movers)
            # Games list their main moves first, and ways to give up last.
            weights = [0.2**place for place in range(len(offers[seat]))]
            (offer,) = rng.choices(offers[seat], weights)
            move = random_move_from(offer_as_json(offer), rng)
            entry = Submitted(at=START, player=str(seat), text="", move=move)
        try:
            enter(history, entry)
        except Refusal as refusal:
            raise CheckFailed(f"the move {move} was offered, but is refused: {refusal}") from None


def random_move_from(offer: Json, rng: Random) -> Json:
    """Return the move that an offer makes, with a random answer to each of its asks."""
    return {**offer["move"], **_answers(offer["asks"], rng)}


def _answers(asks: list[Json], rng: Random) -> Json:
    return {ask["field"]: _answer(ask, rng) for ask in asks}


def _answer(ask: Json, rng: Random) -> Any:
    values = [choice["value"] for choice in ask.get("choices", ())]
    if ask["kind"] == "choice":
        return rng.choice(values)
    if ask["kind"] == "text":
        return f"answer {rng.randrange(100)}"[: ask.get("most")]
    if ask["kind"] == "amounts":
        some = rng.sample(values, rng.randint(0, min(len(values), _MOST_AMOUNTS)))
        return {str(value): _number(ask, rng) for value in some}
    number = _number(ask, rng)
    if ask["kind"] == "number":
        return number
    if ask["kind"] == "rows":
        return [_answers(ask["each"], rng) for _ in range(number)]
    picked = rng.sample(values, number)
    while "total" in ask and sum(picked) > ask["total"]:
        picked.remove(max(picked))
    return picked if len(picked) >= ask["least"] else sorted(values)[: ask["least"]]


def _number(ask: Json, rng: Random) -> Any:
    """Return a random number that the ask allows, most often at one of its bounds.

    It is counted in exact steps, since three floats of 0.1 don't make 0.3.
    """
    least = _exact(ask["least"])
    step = _exact(ask.get("step", 1))
    last = (_exact(ask["most"]) - least) // step
    number = least + step * rng.choice([0, 0, rng.randrange(last + 1), last])
    return int(number) if number.denominator == 1 else float(number)


def _exact(number: float) -> Fraction:
    return Fraction(str(number)) if isinstance(number, float) else Fraction(number)
