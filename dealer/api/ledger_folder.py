"""The files in a folder of ledgers, which the desk and the bot both work from."""

import os
import re
from pathlib import Path

from dealer.api.workshop import is_ledger
from dealer.errors import Refusal
from dealer.safe_files import check_portable_name

__all__ = [
    "files_in",
    "game_files_in",
    "has_name",
    "is_a_folder",
    "is_ledger",
    "new_file",
    "new_ledger",
]

_NEW_NAME = r"\w[\w -]{0,59}(?<! )"


def is_a_folder(name: str | Path) -> bool:
    """Return whether a name means a folder. A ledger of the same name comes first."""
    return Path(name).is_dir() and not is_ledger(str(name))


def files_in(folder: Path, beneath: str = "") -> list[Path]:
    """Return the visible YAML files in a folder or one `beneath` it, but no link that leads out."""
    files = [*(folder / beneath).glob("*.yaml"), *(folder / beneath).glob("*.yml")]
    visible = (file for file in files if not file.name.startswith("."))
    return sorted(file for file in visible if file.is_file() and _is_inside(file, folder))


def game_files_in(folder: Path) -> list[Path]:
    """Return the host's own game files, each by itself: to name their folder would run Python."""
    return files_in(folder, "games")


def has_name(folder: Path, name: str) -> bool:
    """Return whether a ledger's name is taken, whatever its case, as on Windows."""
    files = folder.iterdir() if folder.is_dir() else ()
    return f"{name}.yaml".casefold() in (file.name.casefold() for file in files)


def new_file(folder: Path, name: str, beneath: str = "") -> Path:
    """Return the path for a new file. Refuse a name that is unfit for one."""
    file = folder / beneath / f"{name}.yaml"
    if re.fullmatch(_NEW_NAME, name):
        check_portable_name(file)
        if _is_inside(file, folder):
            return file
    cause = "A name is up to 60 letters, digits, spaces and hyphens, such as spring-cup."
    raise Refusal(cause).concerning("name")


def new_ledger(folder: Path, name: str) -> Path:
    """Return the path for a new ledger. Refuse a name that is unfit, or taken."""
    file = new_file(folder, name)
    if has_name(folder, name):
        cause = f'There is a game called "{name}" already. Pick another name.'
        raise Refusal(cause).concerning("name")
    return file


def _is_inside(file: Path, root: Path) -> bool:
    """Return whether a file is under `root` once links are followed."""
    return Path(os.path.realpath(file)).is_relative_to(os.path.realpath(root))
