"""Finding the ledger of a season or a match by its identity, whatever its file is called now."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from dealer.errors import DealerError
from dealer.ledger.entries import Entry
from dealer.ledger.file import LedgerFile
from dealer.ledger.identity import places_of
from dealer.ledger.reader import LedgerReader, open_stream


def find_ledger(identity: str, last_seen: Path | None, folder: Path) -> Path | None:
    """Return the ledger that opened with this hash: where it was last seen, or else near there.

    Of several copies, only one that holds all that the others do is certain to be the right one.
    """
    if last_seen and _entries_if(last_seen, identity):
        return last_seen
    found = dict(ledgers_of(identity, {folder, last_seen.parent if last_seen else folder}))
    for path, entries in found.items():
        known = places_of(entries)
        if all(others[-1].hash in known for others in found.values()):
            return path
    return None


def ledgers_of(identity: str, folders: Collection[Path]) -> Iterator[tuple[Path, list[Entry]]]:
    """Yield each sound ledger in these folders that opened with this hash."""
    for path in _files_in(folders):
        if entries := _entries_if(path, identity):
            yield path, entries


def is_anywhere(identity: str, folders: Collection[Path]) -> bool:
    """Whether a ledger in these folders opened with this hash, even if it is damaged now."""
    for path in _files_in(folders):
        with suppress(OSError, DealerError):
            opening = b"\n---".join(LedgerFile(path).read().split(b"\n---", 2)[:2])
            lines = opening.splitlines()
            if any(identity.encode() in line for line in lines if not line.startswith(b"season")):
                return True
    return False


def _files_in(folders: Collection[Path]) -> list[Path]:
    files = {path.resolve(): path for folder in folders for path in folder.glob("*.y*ml")}
    return sorted(files.values())


def _entries_if(path: Path, identity: str) -> list[Entry]:
    """The file's entries if it is that ledger, and not the players' copy of it."""
    with suppress(OSError, DealerError):  # A stray file must never stop a command.
        data = LedgerFile(path).read() if path.is_file() else b""
        if identity.encode() in data:
            entries = LedgerReader(open_stream(data, str(path))).read().entries
            if identity in entries[0].identities and not any(e.is_redacted for e in entries):
                return entries
    return []
