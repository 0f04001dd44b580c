"""Loading: from a ledger's bytes to its entries and, if its game is at hand, their replay."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from dealer import remedies
from dealer.catalogue.listing import Listing
from dealer.catalogue.search import Catalogue
from dealer.engine.admission.enter import enter
from dealer.engine.clock import refuse_if_in_the_future
from dealer.engine.history import History
from dealer.engine.pin_check import Mismatch
from dealer.engine.replay import Replay
from dealer.errors import Damaged, Refusal
from dealer.ledger.chain import Chain
from dealer.ledger.entries import Entry, Opened, Revision
from dealer.ledger.reader import Contents, LedgerReader, TypedEntry
from dealer.ledger.yaml_documents import Span, Stream
from dealer.parsing.times import now

# Seasons are built on this package, so their rules are handed in from above.
FindSeason = Callable[[], Listing]

# In a typed entry, a remedy is one more line.
_TYPED_REMEDIES = {
    remedies.GIVE_TIME.name: 'If that is not when it was sent, correct its "at" line.',
    remedies.FORCE.name: 'To go ahead without them, add a line "force: true".',
    remedies.ACCEPT_ANYWAY.name: 'To accept it all the same, add a line "anyway: true".',
}


@dataclass
class LoadedLedger:
    """A ledger in memory: always its entries, and its `game` unless there was a `failure`."""

    file: str
    entries: list[Entry]
    unsealed: list[Entry] = field(default_factory=list)
    torn: list[Span] = field(default_factory=list)
    game: tuple[Listing, History] | None = None
    failure: Exception | None = None

    def __post_init__(self) -> None:
        assert isinstance(self.entries[0], Opened)
        self.opening = self.entries[0]
        self.chain = Chain(self.opening.secret)
        self.is_players_copy = any(entry.is_redacted for entry in self.entries)

    @property
    def listing(self) -> Listing:
        """The rules that it is played by now. This raises the `failure`, if there was one."""
        listing, history = self._game()
        return listing.as_played(history.replay.game)

    @property
    def history(self) -> History:
        """Its entries with their replay. This raises the `failure`, if there was one."""
        return self._game()[1]

    def _game(self) -> tuple[Listing, History]:
        if self.game is None:
            assert self.failure is not None
            raise self.failure
        return self.game

    def attach(self, listing: Listing, history: History) -> None:
        """Set the rules and the history, and share that history's list of entries."""
        self.game = listing, history
        self.entries = history.entries

    def fork(self) -> "LoadedLedger":
        """Return a copy that can grow by itself."""
        listing, history = self._game()
        fork = replace(self, unsealed=self.unsealed.copy())
        fork.attach(listing, history.fork())
        return fork

    def replayed(self) -> "LoadedLedger":
        """Return a `fork` made by replaying, since a host's own game may not survive copying."""
        listing, history = self._game()
        again = replace(self, unsealed=self.unsealed.copy())
        again.attach(listing, History(history.rules, history.entries))
        return again

    def refuse_if_players_copy(self) -> None:
        """Refuse a published copy, which lacks the private fields."""
        if self.is_players_copy:
            raise Refusal(
                f"{self.file} is the players' copy, which lacks all that is private. "
                "Use the dealer's own ledger."
            )

    def last_sealed(self) -> Entry:
        """Return the last entry that the program wrote, ignoring any typed after it."""
        return self.entries[-1 - len(self.unsealed)]

    def refuse_if_results_differ(self) -> None:
        """Raise Damaged if today's replay differs from a pin."""
        if mismatches := self.history.mismatches:
            raise self.disagreement(mismatches[0])

    def disagreement(self, mismatch: Mismatch) -> Damaged:
        """Return the error for a mismatch, with its likely cause and its remedy."""
        cause = "Use the release of dealer, and of the game, that wrote it."
        if self.listing.source != self.opening.source:
            cause = f"{self.listing.file} has changed since the game began. Put it back as it was."
        accept = remedies.ACCEPT_RESULTS.about(ledger=self.file)
        return Damaged(f"{self.file}: {mismatch}. {cause}", mismatch.entry, accept)


def load(
    stream: Stream, find_rules: Callable[[Opened], Listing], *, bookmarked: bool = False
) -> LoadedLedger:
    """Read and replay a ledger. Raise Damaged for a broken chain, or a refused typed entry."""
    with _no_garbage_collection():
        contents = _read(stream)
        unsealed = [typed.entry for typed in contents.unsealed]
        loaded = LoadedLedger(stream.file, contents.entries + unsealed, unsealed, contents.torn)
        try:
            listing = find_rules(loaded.opening)
            start = Replay(
                listing.rules, loaded.opening, bookmarked=bookmarked and listing.is_copyable
            )
            history = History(listing.rules, contents.entries, start=start)
        except Exception as failure:  # Even a bug in a game leaves the record readable.
            loaded.failure = failure
            return loaded
        loaded.attach(listing, history)
        for typed in contents.unsealed:
            _admit_typed(loaded, typed)
        return loaded


def _read(stream: Stream) -> Contents:
    try:
        return LedgerReader(stream).read()
    except Damaged as damage:
        cause = f"{damage.cause}\nPut that right in your editor, or restore a copy of the file."
        raise Damaged(cause, damage.entry, remedies.RECOVER.about(ledger=stream.file)) from None


def _admit_typed(loaded: LoadedLedger, typed: TypedEntry) -> None:
    """Admit an unsealed typed entry, or raise Damaged with the line to correct."""
    entry, document = typed
    try:
        if isinstance(entry, Revision) and loaded.history.mismatches:
            raise Refusal(loaded.disagreement(loaded.history.mismatches[0]).cause)
        if loaded.opening.format > 2:  # An older ledger may hold one that was let in at the time.
            refuse_if_in_the_future(entry.at, now(), loaded.history.replay.clock.zone)
        enter(loaded.history, entry)
    except Refusal as refusal:
        advice = [_TYPED_REMEDIES.get(remedy.name, str(remedy)) for remedy in refusal.remedies]
        problem = " ".join([f"entry {entry.seq} is refused.", refusal.cause, *advice])
        place = document.place(["text" if "text" in document.written else "event"])
        cause = f"{place.says(problem)}\nCorrect or delete that entry in your editor."
        raise Damaged(cause, entry.seq) from None


def listing_for(opening: Opened, catalogue: Catalogue, season: FindSeason | None) -> Listing:
    """Return the rules that a ledger is played by, or refuse if its version of them is not here."""
    if opening.is_season:
        if season is None:
            raise Refusal("That is a season's ledger. Name one of its matches.")
        listing = season()
    elif opening.file is None:
        listing = catalogue.named(opening.game)
    else:
        from dealer.catalogue.game_files import FileListing

        listing = FileListing(opening.game, opening.file, rules=opening.rules)
    game = listing.game
    if opening.rules not in (game.version, *game.older_versions):
        is_newer = opening.rules > game.version
        remedy = "Upgrade it" if is_newer else "Use the version that the game began with"
        raise Refusal(
            f"This ledger was played under rules version {opening.rules} of {game.title}, "
            f"and the one here has rules version {game.version}. {remedy}."
        )
    return listing


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Pause the collector. Loading makes only objects that last, which it would keep rescanning."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
