"""The ids that `send --json` last listed, so that `--done N` means the first N of those."""

from contextlib import suppress
from pathlib import Path

from dealer.errors import Refusal
from dealer.held_files import patiently
from dealer.output_files import replace_whole


class LastListing:
    """Only a hint, kept beside the lock file. Without it, N counts from what is unsent now."""

    def __init__(self, ledger: Path) -> None:
        self._file = ledger.with_name(f".{ledger.name}.listed")

    def ids(self) -> list[str]:
        with suppress(OSError, ValueError):
            return patiently(self._file.read_bytes).decode("ascii").split()
        return []

    def save(self, ids: list[str]) -> None:
        with suppress(OSError, Refusal):
            if not ids:
                patiently(self._file.unlink)
            elif ids != self.ids():
                replace_whole(self._file, "\n".join(ids), private=True)
