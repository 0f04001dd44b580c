"""What is checked of one finished random game."""

import os
import subprocess
import sys
import tempfile
from copy import copy
from pathlib import Path

from dealer.bookkeeping.book import Book
from dealer.catalogue.finding import Catalogue
from dealer.catalogue.listing import Listing
from dealer.catalogue.rulebook import sections
from dealer.conformance.playthrough import Broken
from dealer.conformance.snapshot import snapshot
from dealer.engine import format_1
from dealer.engine.facts import Notice
from dealer.engine.history import History
from dealer.engine.reading import read_move
from dealer.engine.replay import Replay
from dealer.errors import Refusal
from dealer.messages.compose import Composer
from dealer.messages.formats import FORMATS
from dealer.messages.pastes import length
from dealer.messages.rewording import template_problem
from dealer.schemas.entries import Submitted

_ELSEWHERE = "import sys, dealer.conformance.checks as c; print(c.told_in(*sys.argv[1:]))"


def check_citations(listing: Listing, history: History) -> None:
    cited = {(type(fact), rule) for _, fact, rule in _notices(history)}
    headings = sections(listing, history.replay.settings)
    for kind, rule in cited:
        if rule not in headings:
            rulebook = listing.companion("rulebook.md")
            raise Broken(f'{kind.__name__} cites "{rule}", but {rulebook} has no such heading.')
        if not kind.says:
            raise Broken(f'{kind.__name__} can\'t be worded: it has no "says" line.')
        if problem := template_problem(kind.says, kind.field_names()):
            raise Broken(f"{kind.__name__} can't be worded: {problem}")


def check_reading(history: History) -> None:
    replay = Replay(history.rules, history.opening)
    for step in history.replay.steps[1:]:
        if isinstance(step.entry, Submitted) and step.seat:
            try:
                read: object = read_move(replay, step.seat, step.entry.text)
            except Refusal as refusal:
                read = f"a refusal: {refusal}"
            if read != step.move:
                cause = f'{step.move!r} is written "{step.move}", which reads back as {read!r}.'
                raise Broken(f"{cause} Fix __str__ or read.")
        replay.apply(step.entry)


def check_rendering(history: History) -> None:
    for name, writer in FORMATS.items():
        for message in Composer(history.replay, name).messages(history.replay.steps):
            if length(message.text) > (writer.limit or sys.maxsize):
                raise Broken(f"a message from entry {message.entry} is too long for {name}.")


def check_file(
    catalogue: Catalogue, listing: Listing, history: History, *, elsewhere: bool
) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.yaml")
        book = Book(path, catalogue)
        with book.creating(listing, copy(history.opening)):
            for entry in history.entries[1:]:
                book.add(copy(entry))
        again = Book(path, catalogue).history
        is_same_game = snapshot(again.replay.game) == snapshot(history.replay.game)
        if again.mismatches or not is_same_game or _notices(again) != _notices(history):
            raise Broken(
                "a replay from the file differs from the live game. "
                "Draw only on self.chance, and use no clock."
            )
        if elsewhere:
            _check_in_other_processes([str(path), *map(str, catalogue.paths)])


def _check_in_other_processes(paths: list[str]) -> None:
    """Sets of names come out in another order in each process."""
    for hash_seed in ("1", "2"):
        done = subprocess.run(
            [sys.executable, "-c", _ELSEWHERE, *paths],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            capture_output=True,
            check=False,
        )
        if done.stdout.decode(errors="replace").split()[-1:] != [told_in(*paths)]:
            said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            cause = "another process replays the game differently. Does a rule loop over a set?"
            raise Broken(f"{cause} {said}".strip())


def told_in(ledger: str, *games: str) -> str:
    """A digest of all that a ledger's replay tells, in order, and of whether its pins hold."""
    history = Book(Path(ledger), Catalogue(games)).history
    return format_1.digest([format_1.result_of(_notices(history)), history.mismatches])


def _notices(history: History) -> list[Notice]:
    return [notice for step in history.replay.steps for notice in step.notices]
