"""The ledger file on disk: lock it, append to it with fsync, and notice when it has changed."""

import os
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from dealer import limits, remedies
from dealer.errors import Refusal, suggest
from dealer.ledger.yaml_documents import Span
from dealer.parsing.text import read_bytes
from dealer.safe_files import check_portable_name, may_be_in_use, with_retries

Version = tuple[int, ...]

_ON_WINDOWS = os.name == "nt"
_ENDING_BYTES = 80  # Enough for the last hash, which stands for every entry before it.
_LOCK_SECONDS = 60
_BINARY = getattr(os, "O_BINARY", 0)
_CLOSE_IT = "Close any program that has it open, and check its permissions"


def version_of(path: Path) -> Version:
    """Return a value that changes whenever anyone writes to the file."""
    if not _ON_WINDOWS:
        return _from_status(path.stat())
    # There st_ctime may be when the file was made, st_ino may be 0, and st_mtime may be coarse.
    with with_retries(lambda: path.open("rb", buffering=0)) as file:
        found = os.fstat(file.fileno())
        file.seek(max(0, found.st_size - _ENDING_BYTES))
        ending = file.read(_ENDING_BYTES)
    return found.st_size, hash(ending), found.st_mtime_ns, found.st_ino


def version_after(path: Path, written: bytes, before_closing: os.stat_result) -> Version:
    """Return the version that our own write left. If in doubt, return one that no file has."""
    if not _ON_WINDOWS:
        return _from_status(before_closing)
    # There st_mtime is not settled until the file is closed, and by then another may have written.
    with suppress(OSError):
        version = version_of(path)
        if version[:2] == (before_closing.st_size, hash(written[-_ENDING_BYTES:])):
            return version
    return ()


def _from_status(found: os.stat_result) -> Version:
    return found.st_size, found.st_mtime_ns, found.st_ctime_ns, found.st_ino


def ledger_path(name: str | os.PathLike[str]) -> Path:
    """Return the path that a ledger's name means. A bare name means `ledgers/NAME.yaml`."""
    text = os.fspath(name)
    path = Path(name)
    is_bare = isinstance(name, str) and path.name == text and path.suffix not in (".yaml", ".yml")
    is_other_file = path.suffix and path.is_file()
    return Path("ledgers", f"{text}.yaml") if is_bare and not is_other_file else path


class LedgerFile:
    """The file of one ledger, as bytes. Any failure to read or write it is a Refusal."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.torn_path = path.parent / f"{path.name}.torn"
        self.version_after_write: Version = ()

    def version(self) -> Version:
        """Return a value that changes with every write, or refuse if there is no such file."""
        try:
            return version_of(self.path)
        except OSError as error:
            if may_be_in_use(error):
                raise Refusal(f"Can't read {self.path}: {error.strerror}. {_CLOSE_IT}.") from None
            cause = f"There is no ledger {self.path}."
            if others := sorted(other.stem for other in self.path.parent.glob("*.yaml")):
                raise Refusal(f"{cause} {suggest(self.path.stem, others)}") from None
            raise Refusal(cause, remedies.OPEN_GAME) from None

    def read(self) -> bytes:
        """Return the whole file, or refuse if it is over the limit."""
        return read_bytes(self.path, limits.LEDGER_BYTES)

    def check_new(self) -> None:
        """Refuse a path that exists already, or that would not work on every system."""
        check_portable_name(self.path)
        if self.path.exists():
            raise self._exists()

    def _exists(self) -> Refusal:
        return Refusal(f"{self.path} already exists, and is never overwritten. Pick another name.")

    def create(self, data: bytes) -> None:
        """Write a new file that only its owner can read. Never overwrites."""
        with self._explained():
            self.check_new()
            new_folders = [folder for folder in self.path.parents if not folder.exists()]
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                descriptor = _open(self.path, os.O_CREAT | os.O_EXCL)
            except FileExistsError:
                raise self._exists() from None
            try:
                status = _write_and_close(descriptor, data)
            except OSError:
                with_retries(self.path.unlink)
                raise
        self.version_after_write = version_after(self.path, data, status)
        for made in (self.path, *new_folders):
            _sync_name(made)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold the lock that keeps other dealer commands from writing, or refuse after a minute."""
        from filelock import FileLock, Timeout

        self.version()
        real = self.path.resolve()
        lock = FileLock(real.with_name(f".{real.name}.lock"))
        with self._explained():
            if not real.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP):
                raise PermissionError(0, "it is read-only")
            try:
                lock.acquire(timeout=_LOCK_SECONDS, poll_interval=0.005)
            except Timeout:
                raise Refusal(
                    f"Another dealer command is still writing {self.path}. Try again."
                ) from None
        try:
            yield
        finally:
            lock.release()

    def append(self, data: bytes, torn: Sequence[Span] = ()) -> None:
        """Add whole entries and make them durable, first moving any torn bytes to the side file."""
        with self._explained():
            if torn:
                self._set_aside(torn)
            with with_retries(lambda: self.path.open("rb")) as file:
                file.seek(-1, os.SEEK_END)
                ends_line = file.read(1) == b"\n"
            data = data if ends_line else b"\n" + data
            status = _write(self.path, os.O_APPEND, data)
        self.version_after_write = version_after(self.path, data, status)

    def _set_aside(self, torn: Sequence[Span]) -> None:
        """Move torn bytes to the side file, and keep whatever was typed after them."""
        data = self.read()
        _write(
            self.torn_path, os.O_CREAT | os.O_APPEND, b"".join(data[a:b] for a, b in torn) + b"\n"
        )
        _sync_name(self.torn_path)
        ends = [start for start, _ in torn[1:]] + [len(data)]
        typed_after = b"".join(data[start:end] for (_, start), end in zip(torn, ends, strict=True))
        if not typed_after:
            with_retries(lambda: os.truncate(self.path, torn[0][0]))
            return
        # A crash half-way through moving the typed entries up must not lose them.
        whole = self.path.with_name(f".{self.path.name}.new")
        try:
            _write(whole, os.O_CREAT | os.O_TRUNC, data[: torn[0][0]] + typed_after)
            with_retries(lambda: whole.replace(self.path.resolve()))
            _sync_name(self.path.resolve())
        finally:
            with suppress(OSError):
                whole.unlink()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Turn an OSError into a Refusal that says what to do."""
        try:
            yield
        except OSError as error:
            cause = f"Can't write {self.path}: {error.strerror}. Nothing was logged."
            raise Refusal(f"{cause} {_remedy_for(error)}, then try again.") from None


def _remedy_for(error: OSError) -> str:
    if may_be_in_use(error):
        return _CLOSE_IT
    if isinstance(error, PermissionError):
        return "Allow writing to it"
    return "Check the disk and free some space"


def _sync_name(path: Path) -> None:
    """Sync the folder that lists `path`, so that a new name survives a power cut."""
    with suppress(OSError):  # Windows can't open a folder.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _write(path: Path, flags: int, data: bytes) -> os.stat_result:
    return _write_and_close(_open(path, flags), data)


def _open(path: Path, flags: int) -> int:
    return with_retries(lambda: os.open(path, os.O_WRONLY | _BINARY | flags, 0o600))


def _write_and_close(descriptor: int, data: bytes) -> os.stat_result:
    """Write all of `data` and fsync, or leave the file as it was."""
    size = os.fstat(descriptor).st_size
    try:
        rest = memoryview(data)
        while rest:
            rest = rest[os.write(descriptor, rest) :]
        os.fsync(descriptor)
        return os.fstat(descriptor)
    except OSError:
        with suppress(OSError):
            with_retries(lambda: os.ftruncate(descriptor, size))
        raise
    finally:
        os.close(descriptor)
