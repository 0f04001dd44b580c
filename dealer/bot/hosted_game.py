"""One ledger that the bot deals, and the bot's own bookmarks in it."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, ParamSpec, TypeVar

from dealer.api.dealer import Dealer
from dealer.api.types import Seating
from dealer.safe_files import patiently

P = ParamSpec("P")
T = TypeVar("T")


class Table:
    """The bookmarks only save work and repetition. The ledger alone says what has happened."""

    def __init__(self, dealer: Dealer, channel: int | None = None) -> None:
        self.dealer = dealer.using(format="discord")
        self.name = dealer.path.stem
        self.seating = self.dealer.seating()
        self.changed = asyncio.Event()
        self.file = dealer.path.with_name(f".{dealer.path.name}.discord")
        self._channel = channel
        self._marks = self._read_marks()

    @property
    def channel(self) -> int | None:
        return self._channel or self.seating.channel

    async def do(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Off the event loop, since a write may wait for the disk or for another process."""
        return await asyncio.to_thread(work, *args, **kwargs)

    async def look(self) -> Seating:
        self.seating = await self.do(self.dealer.seating)
        return self.seating

    def mark(self, name: str) -> Any:
        return self._marks.get(name)

    def set_mark(self, name: str, value: object) -> None:
        self._marks[name] = value
        # Not synced to disk: a bookmark that a power cut loses only means reading more again.
        beside = self.file.with_name(f"{self.file.name}.new")
        with suppress(OSError):
            beside.write_text(json.dumps(self._marks), encoding="ascii")
            patiently(lambda: beside.replace(self.file))

    def _read_marks(self) -> dict[str, Any]:
        fresh = {"ledger": self.seating.key}
        try:
            marks = json.loads(patiently(self.file.read_bytes))
        except (OSError, ValueError):
            return fresh
        return (
            marks if isinstance(marks, dict) and marks.get("ledger") == fresh["ledger"] else fresh
        )
