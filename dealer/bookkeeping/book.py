"""A ledger file and its replay, kept in step. A write is: lock, read, check, append, fsync."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from dealer.bookkeeping.loading import Loaded, load
from dealer.catalogue.finding import Catalogue
from dealer.catalogue.listing import Listing
from dealer.engine.history import History
from dealer.engine.step import Step
from dealer.errors import Refusal
from dealer.intake.times import now
from dealer.ledger.chain import Chain
from dealer.ledger.file import LedgerFile
from dealer.ledger.reader import Contents, open_stream
from dealer.ledger.spelling import HEADER, content_of, spell
from dealer.schemas.entries import Amended, Entry, Opened, Seal, Submitted


class Book:
    def __init__(self, path: Path, catalogue: Catalogue) -> None:
        self.file, self.catalogue = LedgerFile(path), catalogue
        self.warnings: list[str] = []
        self._loaded: Loaded | None = None
        self._version: tuple[int, ...] = ()
        self._unwritten: list[bytes] | None = None  # A list only while writing.
        self._dry_run = False

    @property
    def loaded(self) -> Loaded:
        """Read again only if someone else has written, so that a move in the shell costs the same at any length."""
        if self._loaded is None or (
            self._unwritten is None and self.file.version() != self._version
        ):
            self._loaded, self._version = None, self.file.version()
            self._loaded = self.load()
        return self._loaded

    def load(self, *, only_check: bool = False) -> Loaded:
        self.file.version()
        loaded = load(
            open_stream(self.file.read(), str(self.file.path)),
            self.catalogue,
            only_check=only_check,
        )
        if loaded.contents.torn:
            self.warnings.append(
                f"{self.file.path} has an entry that was cut short, as by a crash. It does not count, "
                "so log it again if it was yours. If you typed it, delete its seq and logged lines."
            )
        if loaded.listing.local and loaded.listing.source != loaded.history.opening.source:
            self.warnings.append(
                f"{loaded.listing.file} has changed since the game began. Results so far are the same."
            )
        return loaded

    @property
    def history(self) -> History:
        return self.loaded.history

    @contextmanager
    def creating(self, listing: Listing, opening: Opened) -> Iterator[History]:
        """Entries added inside are written with the opening one, or nothing is."""
        history = History(listing.rules, opening)
        self._loaded = Loaded(Contents(), listing, history, Chain(opening.secret))
        opening.seq, opening.logged = 1, opening.logged or now()
        with self._transaction(dry_run=False) as unwritten:
            self._seal(history.announced[0], "")
            yield history
            self.file.create(HEADER + b"".join(unwritten))

    @contextmanager
    def writing(self, *, dry_run: bool = False) -> Iterator[History]:
        """Entries added inside are written together at the end, or none is."""
        if self._unwritten is not None:
            yield self.history
            return
        with nullcontext() if dry_run else self.file.locked():
            loaded = self.loaded
            with self._transaction(dry_run=dry_run) as unwritten:
                yield loaded.history
                if unwritten and not dry_run:
                    self.file.append(b"".join(unwritten), loaded.contents.torn)
                    if loaded.contents.torn:
                        self.warnings.append(
                            f"The bytes of the entry that was cut short are now in {self.file.torn_path}."
                        )
                        loaded.contents.torn = []

    def add(self, entry: Entry) -> Step:
        history = self.history
        previous = history.announced[-1].entry
        entry.seq, entry.logged = previous.seq + 1, entry.logged or now()
        step = history.add(entry)
        self._seal(step, previous.hash)
        return step

    def _seal(self, step: Step, previous: str) -> None:
        assert self._unwritten is not None, "entries are added inside writing()"
        loaded, entry = self.loaded, step.entry
        entry.result = step.result
        entry.seals = tuple(_seal_of(loaded.history.step(seq)) for seq in loaded.contents.unsealed)
        loaded.contents.unsealed.clear()
        content = content_of(entry)
        # A dry run gets no hash, so that its messages carry no code that the ledger will never have.
        entry.hash = "" if self._dry_run else loaded.chain.link(previous, content)
        self._unwritten.append(spell(content, entry.hash))

    @contextmanager
    def _transaction(self, *, dry_run: bool) -> Iterator[list[bytes]]:
        loaded, unwritten = self._loaded, list[bytes]()
        self._unwritten, self._dry_run = unwritten, dry_run
        in_step = False
        try:
            yield unwritten
            in_step = not (dry_run and unwritten)
            if unwritten and not dry_run:
                self._version = self.file.version()
        except Refusal:
            # Built-in rules are proven to refuse cleanly. Anyone else's are read afresh, to be safe.
            in_step = not unwritten and loaded is not None and loaded.listing.built_in
            raise
        finally:
            self._unwritten = None
            if not in_step:
                self._loaded = None


def _seal_of(step: Step) -> Seal:
    entry = step.entry
    move = entry.move if isinstance(entry, Submitted | Amended) else None
    return Seal(seq=entry.seq, at=entry.at, hash=entry.hash, move=move, result=step.result)
