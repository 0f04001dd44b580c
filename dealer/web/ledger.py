"""A ledger that the desk keeps open."""

from contextlib import AbstractContextManager, suppress
from pathlib import Path
from threading import RLock
from typing import Protocol

from dealer.errors import DealerError
from dealer.front.dealer import Dealer


class Surroundings(Protocol):
    def ledgers(self) -> list["OpenLedger"]: ...

    def game_files(self) -> dict[str, Path]: ...


class OpenLedger:
    def __init__(self, name: str, dealer: Dealer, folder: Surroundings) -> None:
        self.name = name
        self.folder = folder
        self.dealer = dealer.lasting()
        self.lock = RLock()  # One request at a time, so that each gets its own warnings.
        self._version: object = None
        self._unsent: list[str | None] | None = None
        self._standing: list[str] = []

    def tip(self) -> str:
        return self.dealer.tip()

    def alone(self) -> AbstractContextManager[None]:
        return self.dealer.alone()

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
            self.tip()  # This reads the file, if it has changed.
        self._standing = list(dict.fromkeys([*self._standing, *self.warnings()]))
        return self._standing

    def _notice_any_change(self) -> None:
        version = self.dealer.version()
        if version != self._version:
            self._version = version
            self._unsent = None
            self._standing = []
