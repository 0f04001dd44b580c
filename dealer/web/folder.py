"""The folder that the desk serves, and the ledgers that it keeps open."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from threading import Lock, RLock
from typing import Any

from dealer.api import ledger_folder
from dealer.api.dealer import Dealer
from dealer.api.text import FORMATS, take_encoding_warnings
from dealer.api.types import Message
from dealer.api.workshop import Workshop, is_ledger
from dealer.errors import DealerError, Refusal, excerpt

_MOST_AWAITED = 3


class OpenLedger:
    """A ledger that stays open between requests, with its lock and what is cached about it."""

    def __init__(self, name: str, dealer: Dealer, folder: "Folder") -> None:
        self.name = name
        self.folder = folder
        self.dealer = dealer.keep_open()
        self.lock = RLock()  # One request at a time, so that each gets its own warnings.
        self._version: object = None
        self._unsent: list[str | None] | None = None
        self._awaited: list[Message] | None = None
        self._format: str | None = None
        self._file_warnings: list[str] = []

    def page_token(self) -> str:
        """Return the token by which a form detects that its page is stale."""
        return self.dealer.page_token()

    def transaction(self) -> AbstractContextManager[None]:
        """Return a context whose entries are written together, or not at all."""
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
        """Return the reader of each unsent message, with None for a public post.

        It is cached, since every page shows how many there are, and a long game is slow to count.
        """
        self._notice_any_change()
        if self._unsent is None:
            self._unsent = self.dealer.unsent_to()
        return self._unsent

    def in_format(self, chosen: str | None) -> Dealer:
        """Return the dealer in the paste format that the host has chosen, now or last time."""
        if chosen in FORMATS:
            self._format = chosen
        return self.dealer.using(format=self._format)

    def awaited_pms(self) -> list[Message]:
        """Return the few PMs that players are most waiting for. It is cached like `unsent_to`."""
        self._notice_any_change()
        if self._awaited is None:
            self._awaited, self._unsent = self.dealer.awaited(_MOST_AWAITED)
        return self._awaited

    def warnings(self) -> list[str]:
        """Return the warnings that have come up since this was last called."""
        return self.dealer.warnings()

    def file_warnings(self) -> list[str]:
        """Return the warnings about the file, and keep them until it changes.

        They come up only once, when it is read. Call this before a form is acted on, so that
        `warnings` then gives only the form's own.
        """
        with suppress(DealerError):  # The page itself says what is wrong.
            self._notice_any_change()
            self.page_token()  # This reads the file, if it has changed.
        self._file_warnings = list(dict.fromkeys([*self._file_warnings, *self.warnings()]))
        return self._file_warnings

    def _notice_any_change(self) -> None:
        version = self.dealer.version()
        if version != self._version:
            self._version = version
            self._unsent = None
            self._awaited = None
            self._file_warnings = []


class Folder:
    """The served folder: its ledgers, and the host's own game files in `games/` beneath it."""

    def __init__(self, path: Path, games: Iterable[Path] = ()) -> None:
        if path.exists() and not path.is_dir():
            raise Refusal(f"{path} is a file. Name the folder that holds your ledgers.")
        self.path = path
        self.lock = RLock()  # For a request that is about no one ledger.
        self._games = list(games)
        self._open: dict[Path, OpenLedger] = {}
        self._opening = Lock()
        self._listed_games: dict[str, dict[str, Any]] = {}

    def workshop(self) -> Workshop:
        """Return a workshop that knows the host's own game files."""
        return Workshop(self._game_paths())

    def list_games(self, workshop: Workshop) -> dict[str, dict[str, Any]]:
        """Load every game that can be opened, and return their descriptions by name."""
        self._listed_games = {game["name"]: game for game in workshop.games()}
        return self._listed_games

    def game_as_last_listed(self, name: str) -> dict[str, Any] | None:
        """Return a game's description from the latest `list_games`, without loading any game."""
        return self._listed_games.get(name)

    # Ledgers

    def ledgers(self) -> list[OpenLedger]:
        """Return the ledgers that are in the folder now, and open any that is new."""
        files = ledger_folder.files_in(self.path)
        with self._opening:
            for file in files:
                with suppress(OSError):
                    if file not in self._open and is_ledger(str(file)):
                        name = file.stem if file.suffix == ".yaml" else file.name
                        dealer = Dealer(file, games=self._games)
                        self._open[file] = OpenLedger(name, dealer, self)
            return [self._open[file] for file in files if file in self._open]

    def ledger(self, name: str) -> OpenLedger:
        """Return the ledger of this name, or refuse.

        One that has gone is still known, in case a sync tool puts an older copy back.
        """
        present = self.ledgers()
        with self._opening:
            gone = [each for file, each in self._open.items() if not os.path.lexists(file)]
        for ledger in [*present, *gone]:
            if ledger.name == name:
                return ledger
        raise Refusal(f'There is no game "{excerpt(name)}" in this folder.')

    def new_ledger(self, name: str) -> Dealer:
        """Return a dealer for a ledger that is yet to be opened. Refuse a bad or taken name."""
        file = ledger_folder.new_ledger(self.path, name)
        with self._opening:
            self._open.pop(file, None)
        return Dealer(file, games=self._game_paths())

    def has_name(self, name: str) -> bool:
        """Return whether a ledger's name is taken, whatever its case, as on Windows."""
        return ledger_folder.has_name(self.path, name)

    def forget(self, name: str) -> None:
        """Close a ledger, so that it is next read as if for the first time."""
        file = self.ledger(name).dealer.path
        with self._opening:
            self._open.pop(file, None)

    # Game files

    def game_files(self) -> dict[str, Path]:
        """Return the host's own game files, by their names without the suffix."""
        return {file.stem: file for file in ledger_folder.game_files_in(self.path)}

    def new_game_file(self, name: str) -> Path:
        """Return the path for a new game file. Refuse a name that is unfit for one."""
        return ledger_folder.new_file(self.path, name, "games")

    # As the subject of a page. A folder has the methods of an `OpenLedger` that `Page` calls.

    def pulse(self) -> str:
        """Return a token that changes when any file does. Open pages poll it to keep up to date."""
        stamps = []
        for file in [*ledger_folder.files_in(self.path), *self.game_files().values()]:
            with suppress(OSError):
                found = file.stat()
                stamps.append((file.name, found.st_size, found.st_mtime_ns))
        return hashlib.sha256(ascii(stamps).encode()).hexdigest()[:16]

    def page_token(self) -> str:
        """Return an empty token, since a folder's pages are never stale."""
        return ""

    def transaction(self) -> AbstractContextManager[None]:
        """Return a context that does nothing, since there is no one ledger to lock."""
        return nullcontext()

    def previewing(self) -> AbstractContextManager[None]:
        """Return a context that does nothing. A folder's forms heed `Form.dry_run` themselves."""
        return nullcontext()

    def warnings(self) -> list[str]:
        """Return the warnings about the encodings of files read since this was last called."""
        return take_encoding_warnings()

    def file_warnings(self) -> list[str]:
        """Return no warnings, since a folder has no file of its own."""
        return []

    def _game_paths(self) -> list[Path]:
        """Return where to look for games."""
        return [*self.game_files().values(), *self._games]
