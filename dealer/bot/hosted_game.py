"""One ledger that the bot deals, and the bot's own bookmarks in it."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, ParamSpec, TypeVar

from dealer.api.dealer import Dealer
from dealer.api.types import Seating
from dealer.safe_files import with_retries

P = ParamSpec("P")
T = TypeVar("T")


class HostedGame:
    """A ledger with its channel, its latest seating and the bot's bookmarks.

    The bookmarks only save work and repetition. The ledger alone says what has happened.
    """

    def __init__(self, dealer: Dealer, channel: int | None = None) -> None:
        self.dealer = dealer.using(format="discord")
        self.name = dealer.path.stem
        self.seating = self.dealer.seating()
        self.changed = asyncio.Event()  # Set it to have new messages sent at once.
        self.bookmark_file = dealer.path.with_name(f".{dealer.path.name}.discord")
        self._channel = channel
        self._bookmarks = self._read_bookmarks()

    @property
    def channel(self) -> int | None:
        """The id of the public channel, from the command line or else from the game's settings."""
        return self._channel or self.seating.channel

    async def in_thread(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a function off the event loop. A write may wait for the disk or another process."""
        return await asyncio.to_thread(work, *args, **kwargs)

    async def refresh_seating(self) -> Seating:
        """Read `seating` from the ledger again, and return it."""
        self.seating = await self.in_thread(self.dealer.seating)
        return self.seating

    def bookmark(self, name: str) -> Any:
        """Return a bookmark's value, or None if it was never set."""
        return self._bookmarks.get(name)

    def set_bookmark(self, name: str, value: object) -> None:
        """Set a bookmark, and save them all beside the ledger if that is possible."""
        self._bookmarks[name] = value
        # Not synced to disk: a bookmark that a power cut loses only means reading more again.
        beside = self.bookmark_file.with_name(f"{self.bookmark_file.name}.new")
        with suppress(OSError):
            beside.write_text(json.dumps(self._bookmarks), encoding="ascii")
            with_retries(lambda: beside.replace(self.bookmark_file))

    def _read_bookmarks(self) -> dict[str, Any]:
        """Return the saved bookmarks, or fresh ones if they are unreadable or another ledger's."""
        fresh = {"ledger": self.seating.key}
        try:
            bookmarks = json.loads(with_retries(self.bookmark_file.read_bytes))
        except (OSError, ValueError):
            return fresh
        is_own = isinstance(bookmarks, dict) and bookmarks.get("ledger") == fresh["ledger"]
        return bookmarks if is_own else fresh
