"""Read and save a host's own game files, for the desk's editor. No refusal here shows a path."""

import hashlib
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dealer import limits
from dealer.catalogue import scaffold
from dealer.catalogue.listing import name_of
from dealer.catalogue.python_games import built_in
from dealer.catalogue.search import sources_in
from dealer.errors import Refusal
from dealer.parsing.text import Upload, read_text
from dealer.resources import GAMES
from dealer.safe_files import looks_like_a_ledger, replace_whole, with_retries

__all__ = [
    "Saved",
    "check_name",
    "check_size",
    "create",
    "is_shadowed",
    "name_of",
    "read",
    "ready_matches",
    "save",
    "starting_text",
    "title_in",
    "uploaded",
]

starting_text = scaffold.starting_text

_CANT_WRITE = (
    "The file can't be written. Check the disk, and close it if another program has it open."
)


class Saved(NamedTuple):
    """The text of a game file as it is on disk."""

    text: str

    @property
    def version(self) -> str:
        """A digest of the text, to detect that someone else has saved the file."""
        return hashlib.sha256(self.text.encode(errors="replace")).hexdigest()[:16]


def read(file: Path) -> Saved:
    """Return a game file's text."""
    try:
        text = read_text(file, limits.YAML_BYTES)
    except Refusal as refusal:
        raise refusal.reworded(refusal.cause.replace(str(file), file.name)) from None
    _check_is_no_ledger(text)
    return Saved(text)


def save(file: Path, text: str, version: str) -> Saved:
    """Overwrite a game file, unless it has changed since the `version` that was edited."""
    _check_storable(text)
    present = read(file)
    if present.text == text:
        return present
    if present.version != version:
        raise Refusal(
            "The file was changed elsewhere after it was opened here, so nothing was saved. "
            "Your text is still here. Save it under a new name, or reload to see the other."
        )
    try:
        replace_whole(file, text)
    except Refusal:
        raise Refusal(_CANT_WRITE) from None
    return Saved(text)


def create(file: Path, text: str) -> None:
    """Write a new game file. An existing one is never overwritten."""
    _check_storable(text)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(exist_ok=False)  # This claims the name, or fails.
    except FileExistsError:
        raise Refusal(f"{file.name} can't be made: something of that name is in the way.") from None
    except OSError:
        raise Refusal(_CANT_WRITE) from None
    try:
        replace_whole(file, text)
    except Refusal:
        with suppress(OSError):
            with_retries(file.unlink)
        raise Refusal(_CANT_WRITE) from None


def uploaded(upload: Upload) -> str:
    """Return the text of an uploaded game file, or refuse a file of another kind."""
    is_cut_short = upload.name.endswith("...")
    if not is_cut_short and not upload.name.lower().endswith((".yaml", ".yml", ".txt")):
        raise Refusal("A game file is YAML text, with a name that ends in .yaml.")
    text = upload.text()
    _check_storable(text)
    return text


def check_size(text: str) -> None:
    """Refuse a text that would be too long for a game file, even with Windows line ends."""
    if len(text.encode(errors="replace")) + text.count("\n") > limits.YAML_BYTES:
        raise Refusal(f"This is over the limit of {limits.YAML_BYTES:,} bytes for a game file.")


def _check_storable(text: str) -> None:
    check_size(text)
    if "\0" in text:
        raise Refusal("This is not plain text, so it can't be a game file.")
    _check_is_no_ledger(text)


def _check_is_no_ledger(text: str) -> None:
    if looks_like_a_ledger(text.encode(errors="replace")):
        raise Refusal("This is the ledger of a game that was played, and not a game file.")


# Names


def check_name(file: Path, others: Iterable[Path]) -> None:
    """Refuse a new file whose name a game has already. Night Market is night-market."""
    if name_of(file) in (*_our_games(), *scaffold.ready_matches()):
        raise Refusal(f'dealer has a game called "{file.stem}" already. Pick another name.')
    scaffold.check_name(file.stem)
    if name_of(file) in map(name_of, others):
        raise Refusal(f'You have a game file called "{file.stem}" already. Pick another name.')


def is_shadowed(file: Path, files: Iterable[Path]) -> bool:
    """Return whether a file's name would open another game. `files` are in search order."""
    first = next((other for other in files if name_of(other) == name_of(file)), file)
    return first != file or name_of(file) in _our_games()


def _our_games() -> list[str]:
    examples = sources_in(GAMES / "examples")
    return [*built_in(), *(name for source in examples for name in source.names)]


def ready_matches() -> dict[str, str]:
    """Return the title of each ready match, by its name."""
    return {name: title_in(read(file).text) for name, file in scaffold.ready_matches().items()}


def title_in(text: str) -> str:
    """Return a game file's title without parsing the file, which may be full of mistakes."""
    found = re.search("(?m)^title:(.{1,100})", text)
    return found[1].strip(" \"'") if found else ""
