"""A file's contents, whether they were read from the disk or handed over by a browser."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from dealer import limits
from dealer.intake.text import decode, read_bytes, unix_lines


class Upload(NamedTuple):
    name: str
    data: bytes
    saved: datetime

    @classmethod
    def of(cls, path: Path) -> "Upload":
        data = read_bytes(path, limits.INBOX_BYTES)
        return cls(str(path), data, datetime.fromtimestamp(path.stat().st_mtime, UTC))

    def text(self) -> str:
        return unix_lines(decode(self.data))
