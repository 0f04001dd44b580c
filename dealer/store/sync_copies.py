"""Copies of a ledger that a sync tool leaves beside it, and the entries that they share."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from dealer import remedies
from dealer.errors import DealerError
from dealer.ledger.entries import Correction, Entry, Lost, Merged
from dealer.ledger.file import LedgerFile
from dealer.ledger.identity import places_of
from dealer.ledger.reader import LedgerReader, open_stream
from dealer.remedies import Remark
from dealer.store.loading import LoadedLedger

# What each sync tool puts between the name and its ending.
_MARKS = (
    r" ?\(.*conflict.*\)",  # Dropbox, Nextcloud
    r"[._ ](sync-)?conflict.*",  # Syncthing, ownCloud
    r"-(?!recovered$).+",  # OneDrive: the computer's name
    r" ?\(\d+\)| \d+",  # Google Drive, Windows, iCloud
    r"( -)? copy.*",
)
_LAST_HASH = re.compile(rb'\nhash: "([0-9a-f]{64})"\s*\Z')


def numbers_here(theirs: Sequence[Entry], ours: Sequence[Entry]) -> dict[int, int]:
    """Map a copy's entry numbers to ours, for each entry that either side knows to be in both.

    A merge in the copy may have found one of ours covered by an entry of theirs that does more, as
    terms are by the transfer that they made. That does not mean that we have their entry.
    """
    places = places_of(ours)
    numbers = {}
    for digest, seq in places_of(theirs).items():
        if here := places.get(digest):
            entry = theirs[seq - 1]
            is_alike = entry.event == ours[here - 1].event or isinstance(entry, Merged)
            if (is_alike or digest in entry.identities) and not _is_missing(entry, ours[here - 1]):
                numbers[seq] = here
    return numbers


def _is_missing(theirs: Entry, ours: Entry) -> bool:
    """Return whether recovery refused a correction here, and has kept only its place."""
    return isinstance(theirs, Correction) and isinstance(ours, Lost) and not ours.was_correction


def is_summary(entry: Entry) -> bool:
    """Return whether an entry only records that a merge was made.

    Such an entry is never merged itself, or two hosts would pass it to and fro.
    """
    return isinstance(entry, Merged) and entry.was is None


class SyncCopies:
    """The files beside one ledger that are named like copies of it. Each is warned of once."""

    def __init__(self, ledger: Path) -> None:
        self._ledger = ledger
        self._warned_of: set[Path] = set()

    def stop_warning_of(self, copy: Path) -> None:
        """Give no more warnings about a copy."""
        self._warned_of.add(copy.resolve())

    def warnings(self, loaded: LoadedLedger) -> Iterator[str]:
        """Yield a warning for each copy that has entries which this ledger lacks."""
        for copy in self._named_like_copies():
            # A stray file must never stop a command.
            with suppress(OSError, DealerError):
                if copy.resolve() not in self._warned_of and _has_more(copy, loaded):
                    self.stop_warning_of(copy)
                    cause = f"{copy} is a copy of this ledger, with entries that this one lacks."
                    yield Remark(cause, remedies.MERGE.about(ledger=self._ledger, copy=copy))

    def _named_like_copies(self) -> list[Path]:
        ledger = self._ledger
        try:
            names = [file.name for file in ledger.parent.iterdir()]
        except OSError:
            return []
        marks = {
            name: name.removesuffix(ledger.suffix).removeprefix(ledger.stem)
            for name in names
            if name != ledger.name and name.startswith(ledger.stem) and name.endswith(ledger.suffix)
        }
        return [
            ledger.with_name(name)
            for name, mark in sorted(marks.items())
            if re.fullmatch("|".join(_MARKS), mark, re.IGNORECASE)
        ]


def _has_more(copy: Path, loaded: LoadedLedger) -> bool:
    """Return whether a file is a copy of this ledger with entries that it lacks.

    Nothing is replayed. Another game, or a copy that is merged, is not even parsed.
    """
    data = LedgerFile(copy).read() if copy.is_file() else b""
    if loaded.opening.secret.encode() not in data:
        return False
    places = places_of(loaded.entries)
    last = _LAST_HASH.search(data[-200:])
    if last and last[1].decode() in places:
        return False
    contents = LedgerReader(open_stream(data, str(copy))).read()
    theirs = [*contents.entries, *(typed.entry for typed in contents.unsealed)]
    if any(entry.is_redacted for entry in theirs):
        return False
    known = numbers_here(theirs, loaded.entries)
    return 1 in known and any(entry.seq not in known and not is_summary(entry) for entry in theirs)
