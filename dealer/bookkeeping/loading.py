"""From a ledger's bytes to its replayed history, checking the chain and every pinned result."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from dealer.catalogue.finding import Catalogue
from dealer.catalogue.listing import Listing
from dealer.engine.history import History
from dealer.errors import Damaged, Refusal
from dealer.ledger.chain import Chain
from dealer.ledger.documents import Stream
from dealer.ledger.reader import Contents, LedgerReader
from dealer.schemas.entries import Opened


@dataclass
class Loaded:
    contents: Contents
    listing: Listing
    history: History
    chain: Chain


def load(stream: Stream, catalogue: Catalogue, *, only_check: bool = False) -> Loaded:
    """With `only_check`, notices are dropped once checked, which saves most of the memory."""
    reader = LedgerReader(stream)
    with _no_garbage_collection():
        try:
            contents = reader.read()
        except Damaged as damage:
            problems = [str(damage), _remedy(stream)]
            try:
                if reader.contents.entries:
                    replay(reader.contents, stream, catalogue)
            except Damaged as earlier:
                problems.append(f"Before that: {earlier}")
            raise Damaged("\n".join(problems), damage.entry) from None
        return replay(contents, stream, catalogue, only_check=only_check)


def replay(
    contents: Contents, stream: Stream, catalogue: Catalogue, *, only_check: bool = False
) -> Loaded:
    opening = contents.entries[0]
    assert isinstance(opening, Opened)
    listing = listing_for(opening, catalogue)
    history = History(listing.rules, opening)
    for entry in contents.entries:
        try:
            step = history.announced[0] if entry is opening else history.add(entry)
        except Refusal as refusal:
            if typed := contents.unsealed.get(entry.seq):
                place = typed.place(["text" if "text" in typed.written else "event"])
                problem = place.says(f"entry {entry.seq} is refused. {refusal}")
                raise Damaged(
                    f"{problem}\nCorrect or delete that entry in your editor.", entry.seq
                ) from None
            raise _differs(
                stream,
                listing,
                opening,
                entry.seq,
                f"was accepted then, but is refused now ({refusal})",
            ) from None
        if step.result != entry.result and entry.seq not in contents.unsealed:
            raise _differs(
                stream,
                listing,
                opening,
                entry.seq,
                "has a pinned result that differs from today's replay",
            )
        if only_check:
            step.notices, step.move = [], None
    return Loaded(contents, listing, history, Chain(opening.secret))


def listing_for(opening: Opened, catalogue: Catalogue) -> Listing:
    listing = catalogue.named(opening.game)
    if opening.rules not in (listing.game.version, *listing.game.older_versions):
        remedy = (
            "Upgrade it"
            if opening.rules > listing.game.version
            else "Use the version that the game began with"
        )
        raise Refusal(
            f"This ledger was played under rules version {opening.rules} of {listing.game.title}, "
            f"and the one here has rules version {listing.game.version}. {remedy}."
        )
    return listing


def _differs(stream: Stream, listing: Listing, opening: Opened, seq: int, how: str) -> Damaged:
    changed = (
        f"{listing.file} has changed since the game began. Put it back as it was"
        if listing.source != opening.source
        else None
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
