"""The bot's own notes in a file beside the ledgers: how far it has read, and what it has said.

They also hold its timers and open sign-ups. The ledgers alone say what has happened in a game.
"""

import asyncio
import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Any

import filelock

from dealer.errors import Refusal
from dealer.safe_files import with_retries

_MOST_REMEMBERED = 5_000


class Bookmarks:
    """Named values for one bot, whichever of a folder's games it deals."""

    def __init__(self, folder: Path, application: int) -> None:
        self.file = folder / f".discord-{application}.json"
        self._lock = filelock.FileLock(f"{self.file}.lock", timeout=0)
        try:
            self._lock.acquire()
        except filelock.Timeout:
            raise Refusal(
                "This bot is running already. Stop it, and name all its ledgers in one command."
            ) from None
        self._values = _read(self.file) or {"read": _read_by_earlier_releases(folder)}
        self._done = dict.fromkeys(self._values.pop("done", ()))
        self._is_changed = False

    def get(self, kind: str, name: object, default: Any = None) -> Any:
        """Return a bookmark's value."""
        return self.all(kind).get(str(name), default)

    def all(self, kind: str) -> dict[str, Any]:
        """Return every bookmark of one kind, by its name."""
        found: dict[str, Any] = self._values.setdefault(kind, {})
        return found

    def set(self, kind: str, name: object, value: object) -> None:
        """Set a bookmark, or with None remove it. It is saved a moment later."""
        if value is None:
            self.all(kind).pop(str(name), None)
        else:
            self.all(kind)[str(name)] = value
        self._save_soon()

    def is_done(self, occasion: object) -> bool:
        """Return whether `mark_done` has been called for something that happens only once."""
        return digest_of(occasion) in self._done

    def mark_done(self, occasion: object) -> None:
        """Remember that something has happened. Only the latest few thousand are kept."""
        self._done[digest_of(occasion)] = None
        if len(self._done) > _MOST_REMEMBERED:
            del self._done[next(iter(self._done))]
        self._save_soon()

    def save(self) -> None:
        """Write any changes now. They are not synced, since no entry or result rests on them."""
        if self._is_changed and self._lock.is_locked:
            self._is_changed = False
            beside = self.file.with_name(f"{self.file.name}.new")
            with suppress(OSError):
                beside.write_text(json.dumps({**self._values, "done": list(self._done)}), "ascii")
                with_retries(lambda: beside.replace(self.file))

    def close(self) -> None:
        """Save, and let another bot have the file."""
        self.save()
        self._lock.release()

    def _save_soon(self) -> None:
        if not self._is_changed:
            self._is_changed = True
            asyncio.get_running_loop().call_later(0.05, self.save)


def digest_of(occasion: object) -> str:
    """Return a short name for an occasion, which also serves Discord as a message's nonce."""
    return hashlib.sha256(ascii(occasion).encode()).hexdigest()[:24]


def _read(file: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError):
        values = json.loads(with_retries(file.read_bytes))
        return values if isinstance(values, dict) else {}
    return {}


def _read_by_earlier_releases(folder: Path) -> dict[str, int]:
    """Return the last DM that was read from each user, when each ledger had a file of its own."""
    last: dict[str, int] = {}
    for file in folder.glob(".*.discord"):
        for name, message in _read(file).items():
            if (user := name.removeprefix("read:")) != name and isinstance(message, int):
                last[user] = max(message, last.get(user, 0))
    return last
