"""From a ledger's bytes to its replayed history, checking the chain and every pinned result."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from dealer.engine.history import History
from dealer.errors import Damaged, Refusal
from dealer.ledger.chain import Chain
from dealer.ledger.documents import Stream
from dealer.ledger.reader import Contents, Reader
from dealer.schemas.entries import Opened
from dealer.shelf.box import Box
from dealer.shelf.finding import Shelf


@dataclass
class Loaded:
    contents: Contents
    box: Box
    history: History
    chain: Chain


def load(stream: Stream, shelf: Shelf, *, only_check: bool = False) -> Loaded:
    """With `only_check`, notices are dropped once checked, which saves most of the memory."""
    reader = Reader(stream)
    with _no_garbage_collection():
        try:
            contents = reader.read()
        except Damaged as damage:
            problems = [str(damage), _remedy(stream)]
            try:
                if reader.contents.entries:
                    replay(reader.contents, stream, shelf)
            except Damaged as earlier:
                problems.append(f"Before that: {earlier}")
            raise Damaged("\n".join(problems), damage.entry) from None
        return replay(contents, stream, shelf, only_check=only_check)


def replay(contents: Contents, stream: Stream, shelf: Shelf, *, only_check: bool = False) -> Loaded:
    opening = contents.entries[0]
    assert isinstance(opening, Opened)
    box = box_for(opening, shelf)
    history = History(box.rules, opening)
    for entry in contents.entries:
        try:
            step = history.announced[0] if entry is opening else history.add(entry)
        except Refusal as refusal:
            if typed := contents.unsealed.get(entry.seq):
                place = typed.place(["text" if "text" in typed.written else "event"])
                problem = place.says(f"entry {entry.seq} is refused. {refusal}")
                raise Damaged(f"{problem}\nCorrect or delete that entry in your editor.", entry.seq) from None
            raise _differs(
                stream, box, opening, entry.seq, f"was accepted then, but is refused now ({refusal})"
            ) from None
        if step.result != entry.result and entry.seq not in contents.unsealed:
            raise _differs(stream, box, opening, entry.seq, "has a pinned result that differs from today's replay")
        if only_check:
            step.notices, step.move = [], None
    return Loaded(contents, box, history, Chain(opening.secret))


def box_for(opening: Opened, shelf: Shelf) -> Box:
    box = shelf.named(opening.game)
    if opening.rules not in (box.game.version, *box.game.older_versions):
        remedy = "Upgrade it" if opening.rules > box.game.version else "Use the version that the game began with"
        raise Refusal(
            f"This ledger was played under rules version {opening.rules} of {box.game.title}, "
            f"and the one here has rules version {box.game.version}. {remedy}."
        )
    return box


def _differs(stream: Stream, box: Box, opening: Opened, seq: int, how: str) -> Damaged:
    changed = (
        f"{box.file} has changed since the game began. Put it back as it was" if box.source != opening.source else None
    )
    cause = changed or "Use the release of dealer, and of the game, that wrote it"
    accept = f'To accept today\'s results in a new ledger instead: dealer recover "{stream.file}"'
    return Damaged(f"{stream.file}: entry {seq} {how}. {cause}.\n{accept}", seq)


def _remedy(stream: Stream) -> str:
    return (
        "Put that right in your editor, or restore a copy of the file. Failing that, this saves all that can be "
        f'saved into a new ledger: dealer recover "{stream.file}"'
    )


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Loading makes only objects that last, and the collector would keep rescanning them."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
