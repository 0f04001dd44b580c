"""A ledger file and its replay, kept in step. A write is: lock, read, admit, append, fsync."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from threading import RLock

from dealer import remedies
from dealer.catalogue.listing import Listing
from dealer.catalogue.search import Catalogue
from dealer.engine.admission.enter import enter
from dealer.engine.admission.lost_entries import enter_in_gap, gap_for
from dealer.engine.history import History
from dealer.engine.step import Step
from dealer.errors import Refusal, WentBack
from dealer.ledger.codec import HEADER, content_of, encode_entry
from dealer.ledger.entries import Entry, Lost, Opened, Restored, Seal
from dealer.ledger.file import LedgerFile
from dealer.ledger.privacy import add_salt
from dealer.ledger.reader import open_stream
from dealer.parsing.times import now
from dealer.store.loading import FindSeason, LoadedLedger, listing_for, load
from dealer.store.sync_copies import SyncCopies

_TORN = (
    "has an entry that was cut short, as by a crash. It does not count, so log it again if it "
    "was yours. If you typed it, delete its seq and logged lines."
)


class LedgerStore:
    """A ledger's file and its replay. Use it only inside `reading`, `transaction` or `creating`.

    Each of those lets in one thread at a time.
    """

    def __init__(self, path: Path, catalogue: Catalogue, season: FindSeason | None = None) -> None:
        self.file = LedgerFile(path)
        self.catalogue = catalogue
        self._season = season
        self.lock = RLock()
        self.warnings: list[str] = []
        self.stays_open = False  # Set by a long-running program, for which bookmarks pay.
        self.copies = SyncCopies(path)
        self.last_written: range = range(0)  # The entries that the latest write added.
        self.kept_beside: dict[Path, LedgerStore] | None = None  # While writing, or if shared.
        self._loaded: LoadedLedger | None = None
        self._version: tuple[int, ...] = ()
        self._latest_seen: Entry | None = None
        self._typed_seen: Entry | None = None
        self._unwritten: list[bytes] | None = None  # A list only while writing.
        self._dry_run = False
        self._is_creating = False
        self._afterwards: list[Callable[[], None]] = []

    def beside(self, path: Path) -> "LedgerStore":
        """Return the store of another ledger, which finds its rules as this one does.

        During a write there is one store for each file. So an import reads the others only once,
        and whatever comes back to this ledger joins its write and does not wait for its lock.
        """
        with self.lock:  # Another thread's write is not ours to join.
            shared = self.kept_beside
        kept = {} if shared is None else shared
        key = path.resolve()
        if key not in kept:
            kept[key] = LedgerStore(path, self.catalogue, self._season)
            kept[key].kept_beside = shared
        return kept[key]

    def listing_for(self, opening: Opened) -> Listing:
        """Return the rules that a ledger with this opening is played by."""
        return listing_for(opening, self.catalogue, self._season)

    # Reading

    @contextmanager
    def reading(self) -> Iterator[LoadedLedger]:
        """Give the ledger as it is on disk now, and keep other threads out meanwhile."""
        with self.lock:
            yield self.loaded

    @property
    def loaded(self) -> LoadedLedger:
        """The open ledger. It is read again only after someone else has written to the file."""
        is_writing = self._unwritten is not None
        if self._loaded is None or (not is_writing and self.file.version() != self._version):
            self._loaded = None
            self._version = self.file.version()
            loaded = self.load_afresh()
            self.check_not_gone_back(loaded)
            self._loaded = loaded
        return self._loaded

    @property
    def history(self) -> History:
        """The open ledger's entries, with their replay."""
        return self.loaded.history

    def load_afresh(self) -> LoadedLedger:
        """Read and replay the file, adding to `warnings`. The result is not kept."""
        self.file.version()
        stream = open_stream(self.file.read(), str(self.file.path))
        loaded = load(stream, self.listing_for, bookmarked=self.stays_open)
        self.warnings += self.copies.warnings(loaded)
        if loaded.torn:
            self.warnings.append(f"{self.file.path} {_TORN}")
        if loaded.game and not loaded.history.mismatches:
            listing = loaded.listing
            if listing.local and listing.source != loaded.opening.source:
                changed = f"{listing.file} has changed since the game began."
                self.warnings.append(f"{changed} Results so far are the same.")
        return loaded

    def check_not_gone_back(self, loaded: LoadedLedger) -> None:
        """Raise WentBack if an entry that was seen earlier is gone from the file.

        A sync tool may put an older copy, or another game, in the file's place.
        """
        seen = self._latest_seen
        entries = loaded.entries
        if seen and (len(entries) < seen.seq or entries[seen.seq - 1].hash != seen.hash):
            raise WentBack(
                f"{self.file.path} has gone back or been swapped: entry {seen.seq} was in it "
                "earlier, and is not now. Put the newer copy back; a sync tool may have kept it.",
                remedies.START_AFRESH,
            )
        self._latest_seen = loaded.last_sealed()
        typed = self._typed_seen
        if typed and not any(entry.hash == typed.hash for entry in entries[typed.seq - 1 :]):
            changed = (
                f"Entry {typed.seq}, which was typed in an editor, has been changed or removed."
            )
            self.warnings.append(f"{changed} If you didn't do that, the ledger has gone back.")
        self._typed_seen = loaded.unsealed[-1] if loaded.unsealed else None

    # Writing

    @contextmanager
    def creating(
        self, listing: Listing, opening: Opened, *, dry_run: bool = False
    ) -> Iterator[History]:
        """Begin a new ledger. Entries added inside are written with the opening, or nothing is."""
        opening.logged = opening.logged or now()
        loaded = LoadedLedger(str(self.file.path), [opening])
        loaded.attach(listing, History.begun(listing.rules, opening))
        with self._new_file(loaded, HEADER, dry_run=dry_run):
            self._seal(opening, "")
            yield loaded.history

    @contextmanager
    def creating_from(self, start: bytes) -> Iterator[History]:
        """Begin a new ledger as `creating` does, with its first entries copied from another."""
        loaded = load(open_stream(start, str(self.file.path)), self.listing_for)
        with self._new_file(loaded, start, dry_run=False):
            yield loaded.history

    @contextmanager
    def _new_file(self, loaded: LoadedLedger, start: bytes, *, dry_run: bool) -> Iterator[None]:
        with self.lock, self._transaction(loaded, dry_run=dry_run) as unwritten:
            self._is_creating = True
            try:
                yield
            finally:
                self._is_creating = False
            if dry_run:
                self.file.check_new()
            else:
                self.file.create(start + b"".join(unwritten))
                self.last_written = range(1, len(loaded.entries) + 1)

    @contextmanager
    def transaction(self, *, dry_run: bool = False, accepting: bool = False) -> Iterator[History]:
        """Lock the ledger. Entries added inside are written together at the end, or none is.

        A `dry_run` writes nothing. With `accepting`, results may differ from their pins.
        """
        with self.lock:
            if self._unwritten is not None:
                yield from self._nested_transaction(self._unwritten, dry_run=dry_run)
                return
            self._afterwards.clear()  # The write that it waited for was refused.
            with nullcontext() if dry_run else self.file.locked():
                loaded = self.loaded
                loaded.refuse_if_players_copy()
                if not accepting:
                    loaded.refuse_if_results_differ()
                if dry_run and loaded.listing.is_copyable:
                    yield from self._dry_run_on(loaded.fork())
                    return
                with self._transaction(loaded, dry_run=dry_run) as unwritten:
                    yield loaded.history
                    if unwritten and not dry_run:
                        self._append(loaded, unwritten)
            while self._afterwards:
                self._afterwards.pop(0)()

    def afterwards(self, work: Callable[[], None]) -> None:
        """Do something once the write that is under way is on disk and the file is unlocked."""
        self._afterwards.append(work)

    def _nested_transaction(self, unwritten: list[bytes], *, dry_run: bool) -> Iterator[History]:
        """Join a write that is under way. A dry run or a refusal adds nothing to it."""
        loaded = self.loaded
        if dry_run:
            yield from self._dry_run_on(
                loaded.fork() if loaded.listing.is_copyable else loaded.replayed()
            )
            return
        count = len(unwritten)
        unsealed = loaded.unsealed.copy()
        try:
            yield loaded.history
        except Refusal:
            if added := len(unwritten) - count:
                del unwritten[count:]
                loaded.unsealed = unsealed
                loaded.attach(
                    loaded.listing, History(loaded.history.rules, loaded.entries[:-added])
                )
            raise

    def _dry_run_on(self, copy: LoadedLedger) -> Iterator[History]:
        """Run a dry run on a copy, so that the ledger need not be replayed afterwards."""
        before = self._loaded, self._unwritten, self._dry_run
        try:
            with self._transaction(copy, dry_run=True):
                yield self.history
        finally:
            self._loaded, self._unwritten, self._dry_run = before

    def add(self, entry: Entry, admit: Callable[[History, Entry], Step] = enter) -> Step:
        """Admit an entry inside a transaction, queue it to be written, and return its step."""
        history = self.history
        previous = history.entries[-1]
        entry.logged = entry.logged or now()
        entry.private = ()  # This marks it as an entry of today's format while it is played.
        if gap := None if self._is_creating else gap_for(history, entry):
            return self._put_back(entry, gap)
        step = admit(history, entry)
        self._seal(entry, previous.hash)
        return step

    def _put_back(self, entry: Entry, gap: Lost) -> Step:
        """Add an entry in the place of a lost one, with the correction that replays the rest."""
        with self.transaction() as history:
            previous = history.entries[-1]
            enter_in_gap(history, entry, gap)
            self._seal(entry, previous.hash)
            self.add(Restored(at=now(), entry=gap.seq, reason="It was lost."))
        self.warnings.append(f"It is played in the place of entry {gap.seq}, which was lost.")
        return history.replay.step_of[entry.seq]

    def _seal(self, entry: Entry, previous: str) -> None:
        """Give an entry its seals, its salt and its hash, and queue its bytes."""
        assert self._unwritten is not None, "entries are added inside a transaction"
        loaded = self.loaded
        entry.seals = tuple(map(_seal_of, loaded.unsealed))
        loaded.unsealed.clear()
        add_salt(entry)
        content = content_of(entry)
        # A dry run gets no hash, so that its messages carry no code that will never be found.
        entry.hash = "" if self._dry_run else loaded.chain.link(previous, content)
        self._unwritten.append(encode_entry(content, entry.hash))

    def _append(self, loaded: LoadedLedger, unwritten: list[bytes]) -> None:
        self.file.append(b"".join(unwritten), loaded.torn)
        after = len(loaded.entries) + 1
        self.last_written = range(after - len(unwritten), after)
        if loaded.torn:
            moved = f"The bytes of the entry that was cut short are now in {self.file.torn_path}."
            self.warnings.append(moved)
            loaded.torn = []

    @contextmanager
    def _transaction(self, loaded: LoadedLedger, *, dry_run: bool) -> Iterator[list[bytes]]:
        """Give a list for the bytes to write. Afterwards, drop a replay that may be out of step."""
        unwritten: list[bytes] = []
        self._loaded = loaded
        self._unwritten = unwritten
        kept = self.kept_beside
        self.kept_beside = {self.file.path.resolve(): self} if kept is None else kept
        self._dry_run = dry_run
        matches_file = False
        try:
            yield unwritten
            matches_file = not (dry_run and unwritten)
            if unwritten and not dry_run:
                self._latest_seen = loaded.entries[-1]
                self._version = self.file.version_after_write
        except Refusal:
            # Built-in rules are proven to refuse cleanly. Anyone else's are read afresh.
            matches_file = not unwritten and loaded.listing.built_in
            raise
        finally:
            self._unwritten = None
            self.kept_beside = kept
            if not matches_file:
                self._loaded = None


def _seal_of(entry: Entry) -> Seal:
    return Seal(seq=entry.seq, at=entry.at, hash=entry.hash, admitted=content_of(entry))
