"""The folder that the desk serves, and the ledgers that it keeps open."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from threading import Lock, RLock
from typing import Protocol

from dealer.api.dealer import Dealer
from dealer.api.text import take_encoding_warnings
from dealer.api.workshop import Workshop, is_ledger
from dealer.errors import DealerError, Refusal, excerpt
from dealer.safe_files import check_portable

_NEW_NAME = r"\w[\w -]{0,59}(?<! )"


class Surroundings(Protocol):
    def ledgers(self) -> list["OpenLedger"]: ...

    def game_files(self) -> dict[str, Path]: ...


class OpenLedger:
    def __init__(self, name: str, dealer: Dealer, folder: Surroundings) -> None:
        self.name = name
        self.folder = folder
        self.dealer = dealer.keep_open()
        self.lock = RLock()  # One request at a time, so that each gets its own warnings.
        self._version: object = None
        self._unsent: list[str | None] | None = None
        self._standing: list[str] = []

    def revision_token(self) -> str:
        return self.dealer.revision_token()

    def transaction(self) -> AbstractContextManager[None]:
        return self.dealer.transaction()

    @contextmanager
    def previewing(self) -> Iterator[None]:
        """Make whatever `dealer` logs a dry run. Use it only while holding `lock`."""
        real = self.dealer
        self.dealer = real.using(dry_run=True)
        try:
            yield
        finally:
            self.dealer = real

    def unsent_to(self) -> list[str | None]:
        """Every page shows how many, and a long game is slow to count."""
        self._notice_any_change()
        if self._unsent is None:
            self._unsent = self.dealer.unsent_to()
        return self._unsent

    def warnings(self) -> list[str]:
        return self.dealer.warnings()

    def standing_warnings(self) -> list[str]:
        """Those about the file come up once, when it is read, but hold until it changes."""
        with suppress(DealerError):  # The page itself says what is wrong.
            self._notice_any_change()
            self.revision_token()  # This reads the file, if it has changed.
        self._standing = list(dict.fromkeys([*self._standing, *self.warnings()]))
        return self._standing

    def _notice_any_change(self) -> None:
        version = self.dealer.version()
        if version != self._version:
            self._version = version
            self._unsent = None
            self._standing = []


class Folder:
    def __init__(self, path: Path, games: Iterable[Path] = ()) -> None:
        if path.exists() and not path.is_dir():
            raise Refusal(f"{path} is a file. Name the folder that holds your ledgers.")
        self.path = path
        self.lock = RLock()  # For a request that is about no one ledger.
        self._games = list(games)
        self._open: dict[Path, OpenLedger] = {}
        self._opening = Lock()

    def workshop(self) -> Workshop:
        return Workshop(self._places())

    # Ledgers

    def ledgers(self) -> list[OpenLedger]:
        files = _files_in(self.path, self.path)
        with self._opening:
            for file in files:
                with suppress(OSError):
                    if file not in self._open and is_ledger(str(file)):
                        name = file.stem if file.suffix == ".yaml" else file.name
                        dealer = Dealer(file, games=self._games)
                        self._open[file] = OpenLedger(name, dealer, self)
            return [self._open[file] for file in files if file in self._open]

    def ledger(self, name: str) -> OpenLedger:
        """One that has gone is still known, in case a sync tool puts an older copy back."""
        present = self.ledgers()
        with self._opening:
            gone = [each for file, each in self._open.items() if not os.path.lexists(file)]
        for ledger in [*present, *gone]:
            if ledger.name == name:
                return ledger
        raise Refusal(f'There is no game "{excerpt(name)}" in this folder.')

    def new_ledger(self, name: str) -> Dealer:
        file = self._new_file(self.path, name)
        if self.has_name(name):
            cause = f'There is a game called "{name}" already. Pick another name.'
            raise Refusal(cause).concerning("name")
        with self._opening:
            self._open.pop(file, None)
        return Dealer(file, games=self._places())

    def has_name(self, name: str) -> bool:
        """Whatever the case, as on Windows."""
        files = self.path.iterdir() if self.path.is_dir() else ()
        return f"{name}.yaml".casefold() in (file.name.casefold() for file in files)

    def forget(self, name: str) -> None:
        """So that it is read as if for the first time."""
        file = self.ledger(name).dealer.path
        with self._opening:
            self._open.pop(file, None)

    # Game files

    def game_files(self) -> dict[str, Path]:
        return {file.stem: file for file in _files_in(self.path / "games", self.path)}

    def new_game_file(self, name: str) -> Path:
        return self._new_file(self.path / "games", name)

    # As the subject of a page

    def pulse(self) -> str:
        """Differs once any file has changed."""
        stamps = []
        for file in [*_files_in(self.path, self.path), *self.game_files().values()]:
            with suppress(OSError):
                found = file.stat()
                stamps.append((file.name, found.st_size, found.st_mtime_ns))
        return hashlib.sha256(ascii(stamps).encode()).hexdigest()[:16]

    def revision_token(self) -> str:
        return ""

    def transaction(self) -> AbstractContextManager[None]:
        return nullcontext()

    def previewing(self) -> AbstractContextManager[None]:
        return nullcontext()

    def warnings(self) -> list[str]:
        return take_encoding_warnings()

    def standing_warnings(self) -> list[str]:
        return []

    def _places(self) -> list[Path]:
        """Each game file by itself, since to name their folder would run any Python in it."""
        return [*self.game_files().values(), *self._games]

    def _new_file(self, within: Path, name: str) -> Path:
        file = within / f"{name}.yaml"
        if re.fullmatch(_NEW_NAME, name):
            check_portable(file)
            if _is_inside(file, self.path):
                return file
        cause = "A name is up to 60 letters, digits, spaces and hyphens, such as spring-cup."
        raise Refusal(cause).concerning("name")


def _files_in(folder: Path, root: Path) -> list[Path]:
    files = [*folder.glob("*.yaml"), *folder.glob("*.yml")]
    visible = (file for file in files if not file.name.startswith("."))
    return sorted(file for file in visible if file.is_file() and _is_inside(file, root))


def _is_inside(file: Path, root: Path) -> bool:
    """A link may lead anywhere."""
    return Path(os.path.realpath(file)).is_relative_to(os.path.realpath(root))
