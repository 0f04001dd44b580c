"""Telling that a ledger has changed, without reading all of it."""

import os
from contextlib import suppress
from pathlib import Path

from dealer.held_files import patiently

Version = tuple[int, ...]

_ON_WINDOWS = os.name == "nt"
_ENDING_BYTES = 80  # Enough for the last hash, which stands for every entry before it.


def version_of(path: Path) -> Version:
    if not _ON_WINDOWS:
        return _from_status(path.stat())
    # There st_ctime may be when the file was made, st_ino may be 0, and st_mtime may be coarse.
    with patiently(lambda: path.open("rb", buffering=0)) as file:
        found = os.fstat(file.fileno())
        file.seek(max(0, found.st_size - _ENDING_BYTES))
        ending = file.read(_ENDING_BYTES)
    return found.st_size, hash(ending), found.st_mtime_ns, found.st_ino


def version_after(path: Path, written: bytes, before_closing: os.stat_result) -> Version:
    """The version that our own write left. If in doubt, one that no file has."""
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
