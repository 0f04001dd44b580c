"""A game file as the catalogue lists it, from a folder or from a ledger's own copy."""

import unicodedata
from copy import copy
from pathlib import Path

from dealer import limits
from dealer.catalogue.listing import Listing, name_of
from dealer.engine.contest import AnyContest
from dealer.engine.settings import Settings
from dealer.gamefiles import rulebook
from dealer.gamefiles.formulas.evaluate import Unworkable
from dealer.gamefiles.game import FileGame, game_of
from dealer.gamefiles.languages import LANGUAGES, LATEST
from dealer.gamefiles.parsing.game_file import read_plan
from dealer.gamefiles.playtest import GAMES, Rehearsal, would_stop
from dealer.gamefiles.secrecy import check_secrecy
from dealer.messages.document import Block
from dealer.parsing.text import read_text, without_fence
from dealer.resources import MATCHES

_WORK_BEFORE_PLAY = 300_000  # In cells. `check` does more, since nobody is waiting to deal.


class FileListing(Listing):
    """A game file's listing. `rules` is the version of the language that it is read in."""

    def __init__(
        self, name: str, text: str, file: Path | None = None, rules: int = LATEST.number
    ) -> None:
        self.plan = read_plan(text, str(file or f"{name}.yaml"), LANGUAGES.get(rules, LATEST))
        super().__init__(game_of(name, self.plan))
        self.is_copyable = True
        self.text = text
        self.file = file or Path(f"{name}.yaml")
        self.folder = MATCHES  # No file beside a host's own is part of the game.

    @classmethod
    def load(cls, file: Path) -> "FileListing":
        """Read a game file from disk, and refuse it if it leaks."""
        listing = cls(name_of(file), text_of(file), file)
        check_secrecy(listing.plan)
        return listing

    @property
    def has_a_deadline(self) -> bool:
        return self.plan.deadline_hours is not None

    def as_played(self, game: AnyContest) -> Listing:
        assert isinstance(game, FileGame)
        revised = copy(self)
        revised.plan = game.plan
        return revised

    def check_playable(self, game: AnyContest) -> None:
        assert isinstance(game, FileGame)
        rehearsal = Rehearsal(_WORK_BEFORE_PLAY)
        try:
            for number in range(GAMES):
                if not rehearsal.is_over:
                    rehearsal.play_on(game, f"rehearsal:{number}")
        except Unworkable as stop:
            raise Unworkable(would_stop(stop)) from None

    @property
    def has_transfers(self) -> bool:
        return bool(self.plan.trades)

    def own_sections(self, settings: Settings) -> dict[str, list[Block]]:
        return rulebook.sections(self.plan, getattr(settings, "rounds", None))


def text_of(file: Path) -> str:
    """Return a game file's text, as a ledger would store it."""
    return normalized_text(read_text(file, limits.YAML_BYTES))


def normalized_text(text: str) -> str:
    """Return a game file's text as a ledger will give it back. Every line keeps its number."""
    text = without_fence(text.replace("\N{NO-BREAK SPACE}", " "))
    return unicodedata.normalize("NFC", text).rstrip()
