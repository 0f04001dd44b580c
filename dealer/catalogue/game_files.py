"""A game file as the catalogue lists it, from a folder or from a ledger's own copy."""

import unicodedata
from copy import copy
from pathlib import Path

from dealer import limits
from dealer.catalogue.listing import Listing, name_of
from dealer.data import MATCHES
from dealer.engine.game import AnyGame
from dealer.gamefiles import rulebook
from dealer.gamefiles.game import FileGame, game_of
from dealer.gamefiles.parsing.whole import read_plan
from dealer.gamefiles.secrecy import check_secrecy
from dealer.intake.text import read_text, without_fence
from dealer.messages.document import Block
from dealer.schemas.settings import Settings


class FileListing(Listing):
    def __init__(self, name: str, text: str, file: Path | None = None) -> None:
        self.plan = read_plan(text, str(file or f"{name}.yaml"))
        super().__init__(game_of(name, self.plan))
        self.is_ours = True
        self.text = text
        self.file = file or Path(f"{name}.yaml")
        self.folder = MATCHES  # No file beside a host's own is part of the game.

    @classmethod
    def load(cls, file: Path) -> "FileListing":
        listing = cls(name_of(file), text_of(file), file)
        check_secrecy(listing.plan)
        return listing

    def as_played(self, game: AnyGame) -> Listing:
        assert isinstance(game, FileGame)
        revised = copy(self)
        revised.plan = game.plan
        return revised

    def own_sections(self, settings: Settings) -> dict[str, list[Block]]:
        return rulebook.sections(self.plan, getattr(settings, "rounds", None))


def text_of(file: Path) -> str:
    return as_kept(read_text(file, limits.YAML_BYTES))


def as_kept(text: str) -> str:
    """As a ledger will give it back. Every line keeps its number."""
    text = without_fence(text.replace("\N{NO-BREAK SPACE}", " "))
    return unicodedata.normalize("NFC", text).rstrip()
