"""The checks that every game passes without a test of its own."""

import os
import subprocess
import sys
import tempfile
from copy import copy
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path
from random import Random
from typing import Any

from dealer import limits
from dealer.bookkeeping.book import Book
from dealer.catalogue.finding import Catalogue
from dealer.catalogue.listing import Listing
from dealer.catalogue.rulebook import sections
from dealer.catalogue.setup import Setup
from dealer.conformance.leaks import Flow, Route, hunt
from dealer.conformance.offers import check_offers
from dealer.conformance.playthrough import Broken, Playthrough
from dealer.conformance.snapshot import snapshot
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.errors import DealerError, Refusal, describe_bug
from dealer.intake.text import read_text
from dealer.messages.compose import Composer
from dealer.messages.document import Block, Table, heading, paragraph
from dealer.messages.formats import FORMATS
from dealer.messages.pastes import length
from dealer.messages.rewording import template_problem
from dealer.schemas.entries import Submitted
from dealer.simulation.match import example_players

CHECKS = (
    "every random game ends, with the game's own invariants holding",
    "every rule that is cited has a heading in the rulebook",
    "a refusal changes nothing",
    "every move reads back from its own text",
    "every notice renders in every format, within its limit",
    "a replay from the file equals the live game, in another process too",
    "a secret move reaches other players only as intended",
)
_CLOSE_LOOK_EVERY = 25
_VARIATIONS = 30
_REVEALS_HEADER = "# What one player's secret move is meant to change for the others. `dealer check` fails on anything else.\n"


@dataclass
class Verdict:
    listing: Listing
    games: int = 0
    entries: int = 0
    failures: list[str] = field(default_factory=list)
    flows: dict[Route, Flow] = field(default_factory=dict)

    def as_json(self) -> dict[str, Any]:
        flows = [
            {**route._asdict(), "rule": flow.rule, "example": flow.example}
            for route, flow in sorted(self.flows.items())
        ]
        return {
            "game": self.listing.game.name,
            "games": self.games,
            "entries": self.entries,
            "checks": CHECKS,
            "reveals": flows,
        }

    def as_document(self) -> list[Block]:
        played = paragraph(
            f"{self.listing.game.title}: {self.games} random games, {self.entries:,} entries."
        )
        passed = [] if self.failures else [paragraph(*(f"ok  {check}" for check in CHECKS))]
        rows = tuple(
            (*route, flow.rule, flow.example) for route, flow in sorted(self.flows.items())
        )
        table = Table(("What changes", "For", "Through the rule", "For example"), rows)
        reveals: list[Block] = (
            [heading("What a secret move changes for the others"), table] if rows else []
        )
        return [played, *passed, *reveals]


def run_suite(
    catalogue: Catalogue, game: str, games: int, seed: str, *, accept: bool = False
) -> Verdict:
    listing = catalogue.chosen(game)
    verdict, rng = Verdict(listing), Random(seed)
    sizes, presets = listing.game.players[:7], [None, *listing.presets()]
    setups = {
        (size, preset): Setup(preset).settings(listing, example_players(size))
        for size in sizes
        for preset in presets
    }
    for number in range(games):
        size, preset, closely = (
            rng.choice(sizes),
            presets[number % len(presets)],
            number % _CLOSE_LOOK_EVERY == 0,
        )
        try:
            play = Playthrough(
                listing,
                example_players(size),
                setups[size, preset],
                f"{seed}:{number}",
                careful=closely,
            )
            history = play.play()
            _check_citations(listing, history)
            if closely:
                _check_reading(history)
                _check_rendering(history)
                check_offers(
                    Playthrough(listing, example_players(size), setups[size, preset], play.seed)
                )
                _check_file(catalogue, listing, history, elsewhere=number == 0)
                hunt(history, rng, _VARIATIONS, verdict.flows)
        except Exception as error:
            reason = error if isinstance(error, Broken | DealerError) else describe_bug(error)
            verdict.failures.append(f"In random game {number + 1}, with {size} players: {reason}")
            return verdict
        verdict.games += 1
        verdict.entries += len(history.announced)
    verdict.failures += _leaks(listing, verdict.flows, accept=accept)
    return verdict


def _check_citations(listing: Listing, history: History) -> None:
    cited = {
        (type(notice.fact), notice.rule) for step in history.announced for notice in step.notices
    }
    headings = sections(listing, history.replay.settings)
    for kind, rule in cited:
        if rule not in headings:
            raise Broken(
                f'{kind.__name__} cites "{rule}", but {listing.companion("rulebook.md")} has no such heading.'
            )
        if (
            problem := template_problem(kind.says, kind.field_names())
            if kind.says
            else 'it has no "says" line.'
        ):
            raise Broken(f"{kind.__name__} can't be worded: {problem}")


def _check_reading(history: History) -> None:
    replay = Replay(history.rules, history.opening)
    for step in history.announced[1:]:
        if isinstance(step.entry, Submitted) and step.seat:
            try:
                read: object = replay.read(step.seat, step.entry.text)
            except Refusal as refusal:
                read = f"a refusal: {refusal}"
            if read != step.move:
                raise Broken(
                    f'{step.move!r} is written "{step.move}", which reads back as {read!r}. Fix __str__ or read.'
                )
        replay.apply(step.entry)


def _check_rendering(history: History) -> None:
    for name, writer in FORMATS.items():
        for message in Composer(history.replay, name).messages(history.announced):
            if length(message.text) > (writer.limit or sys.maxsize):
                raise Broken(f"a message from entry {message.entry} is too long for {name}.")


def _check_file(
    catalogue: Catalogue, listing: Listing, history: History, *, elsewhere: bool
) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.yaml")
        book = Book(path, catalogue)
        with book.creating(listing, copy(history.opening)):
            for entry in history.entries[1:]:
                book.add(copy(entry))
        again = Book(path, catalogue).history
        same_notices = [step.notices for step in again.announced] == [
            step.notices for step in history.announced
        ]
        if not same_notices or snapshot(again.replay.game) != snapshot(history.replay.game):
            raise Broken(
                "a replay from the file differs from the live game. Draw only on self.chance, and use no clock."
            )
        # Sets of names come out in another order in each process.
        for hash_seed in ("1", "2") if elsewhere else ():
            command = [
                sys.executable,
                "-m",
                "dealer",
                "verify",
                str(path),
                *(f"--game-path={own}" for own in catalogue.paths),
            ]
            done = subprocess.run(
                command,
                env={**os.environ, "PYTHONHASHSEED": hash_seed},
                capture_output=True,
                check=False,
            )
            if done.returncode:
                said = done.stderr.decode(errors="replace").partition("\n")[0]
                raise Broken(
                    f"another process replays the game differently. Does a rule loop over a set? ({said})"
                )


def _leaks(listing: Listing, flows: dict[Route, Flow], *, accept: bool) -> list[str]:
    """With no list of what is intended, only a flow that is early or repeats the secret outright fails."""
    file = listing.companion("reveals.txt")
    lines = read_text(file, limits.YAML_BYTES).splitlines() if file.is_file() else None
    intended = [line.strip() for line in lines or () if line.strip() and not line.startswith("#")]
    new = {
        route: flow
        for route, flow in sorted(flows.items())
        if not any(fnmatchcase(str(route), line) for line in intended)
    }
    if accept:
        file.write_text(
            _REVEALS_HEADER + "".join(f"{line}\n" for line in [*intended, *new]), encoding="utf-8"
        )
        return []
    leaks = [
        f'LEAK? {route}, through the rule "{flow.rule}", {flow.suspicion or "depends on a secret move"}. {flow.example}'
        for route, flow in new.items()
        if lines is not None or flow.suspicion
    ]
    return leaks and [
        *leaks,
        f"If all of that is meant to be told, run the check with --accept to record it in {file}.",
    ]
