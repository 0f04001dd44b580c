"""Writing an output file so that a failure leaves the previous one as it was."""

import os
import secrets
import stat
from contextlib import suppress
from pathlib import Path

from dealer.errors import Refusal
from dealer.file_names import check_possible
from dealer.held_files import patiently


def replace_whole(path: Path, content: str | bytes, *, private: bool = False) -> None:
    check_possible(path)
    data = content if isinstance(content, bytes) else _encoded(content)
    try:
        if path.exists() and not path.is_file():  # A device or a pipe can't be replaced.
            path.write_bytes(data)
        else:
            _write_beside_and_swap(path.resolve(), data, 0o600 if private else 0o666)
    except OSError as error:
        remedy = "Check the name and the disk, and close it if another program has it open."
        raise Refusal(f"Can't write {path}: {error.strerror}. {remedy}") from None


def refuse_to_overwrite_ledger(path: Path) -> None:
    has_hashes = path.is_file() and b"\nhash: " in path.read_bytes()
    if has_hashes or path.suffix.lower() in (".yaml", ".yml"):
        cause = f"{path} looks like a ledger, and writing there would destroy it."
        raise Refusal(f"{cause} Pick another name.")


def _encoded(text: str) -> bytes:
    return text.replace(os.linesep, "\n").replace("\n", os.linesep).encode(errors="replace")


def _write_beside_and_swap(path: Path, data: bytes, mode: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    beside = path.with_name(f".{secrets.token_hex(6)}.new")
    try:
        with open(beside, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            beside.chmod(stat.S_IMODE(path.stat().st_mode) & mode)
        patiently(lambda: beside.replace(path))
    except BaseException:
        with suppress(OSError):
            beside.chmod(0o600)  # Windows won't delete a read-only file.
        with suppress(OSError):
            patiently(beside.unlink)
        raise
