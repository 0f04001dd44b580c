"""A file's contents, whether they were read from the disk or handed over by a browser."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from dealer import limits, remedies
from dealer.intake.text import read_bytes, unix_lines
from dealer.parsing.encoding import decode


class Upload(NamedTuple):
    name: str
    data: bytes
    saved: datetime
    encoding: str | None = None  # If it is known, as it is for text typed into a page.

    @classmethod
    def of(cls, path: Path, limit: int = limits.INBOX_BYTES) -> "Upload":
        data = read_bytes(path, limit)
        return cls(str(path), data, datetime.fromtimestamp(path.stat().st_mtime, UTC))

    def text(self) -> str:
        return unix_lines(decode(self.data, self.name, self.encoding))

    def text_in(self, encoding: str | None) -> str:
        """Like `text`, for a command at which the host may name the encoding."""
        encoding = encoding or self.encoding
        return unix_lines(decode(self.data, self.name, encoding, remedies.GIVE_ENCODING))
