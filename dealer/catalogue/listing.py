"""A game as the catalogue lists it: its rules, and the folder of files that go with them."""

import hashlib
import inspect
import re
import unicodedata
from functools import cache
from pathlib import Path

from dealer.engine.contest import AnyContest, Contest
from dealer.engine.facts import Fact
from dealer.engine.rules import Rules
from dealer.engine.settings import Settings
from dealer.errors import Refusal
from dealer.messages.custom_wording import fact_kinds
from dealer.messages.document import Block
from dealer.resources import GAMES, PACKAGE

_EXAMPLE_NAMES = "Ada Boris Cleo Dmitri Esme Farid Greta Hiro Ines Jonas Kira Luca"


class Listing:
    """One game in the catalogue. It is `local` if it comes from a host's own Python file."""

    def __init__(self, game: type[AnyContest], *, local: bool = False) -> None:
        for attribute in ("name", "title"):
            if not isinstance(getattr(game, attribute, None), str):
                raise Refusal(f'The game class {game.__name__} needs a line {attribute} = "...".')
        if not re.fullmatch(r"[a-z0-9][a-z0-9-]*", game.name):
            raise Refusal(
                f"\"{game.name}\" can't be a game's name. Use small letters, digits and hyphens."
            )
        self.game = game
        self.rules = Rules(game, cache(self._format_1_facts))
        self.local = local
        self.text: str | None = None  # A game file's.
        module = inspect.getmodule(game)
        assert module is not None and module.__file__ is not None
        self.file = Path(module.__file__).resolve()
        self._package = module.__package__ or module.__name__
        self.is_copyable = self.file.is_relative_to(PACKAGE)
        self.built_in = self.file.is_relative_to(PACKAGE / "games")
        self.folder = GAMES / game.name if self.built_in else self.file.parent

    @property
    def summary(self) -> str:
        """The first line of the game's docstring."""
        return (self.game.__doc__ or "").strip().split("\n")[0]

    @property
    def has_a_deadline(self) -> bool:
        """Whether the game has a deadline that a setting can change, but not take away."""
        return False

    @property
    def usual_players(self) -> int:
        """The allowed number of players that is nearest to the game's usual one."""
        return min(self.game.players, key=lambda count: abs(count - self.game.usual_players))

    @property
    def source(self) -> str | None:
        """A digest of a local game's file, to notice when it has been edited."""
        if not self.local:
            return None
        return hashlib.sha256(self.file.read_bytes().replace(b"\r", b"")).hexdigest()[:16]

    def _format_1_facts(self) -> set[str] | None:
        file = self.folder / "format-1-facts.txt"
        return set(file.read_text(encoding="utf-8").splitlines()) if file.is_file() else None

    def companion(self, name: str) -> Path:
        """Return a file of the game's, such as `rulebook.md`, from its folder.

        A file named for the game's module comes first: `duel.md` beside `duel.py`.
        """
        beside = self.file.with_suffix(Path(name).suffix)
        return beside if beside.is_file() else self.folder / name

    def as_played(self, game: AnyContest) -> "Listing":
        """Return the listing with the rules that a game has now, if they can change in play."""
        return self

    def check_playable(self, game: AnyContest) -> None:
        """Refuse a game that has just been opened or revised, if some moves would stop it."""

    def own_sections(self, settings: Settings) -> dict[str, list[Block]]:
        """Return the sections of a rulebook that is generated, and so has no file."""
        return {}

    @property
    def has_transfers(self) -> bool:
        """Whether its players may be able to pay one another."""
        return self.game.tradable is not Contest.tradable

    def presets(self) -> dict[str, Path]:
        """Return each preset's file, by name."""
        return {path.stem: path for path in sorted(self.folder.glob("presets/*.yaml"))}

    def fact_kinds(self) -> dict[str, type[Fact]]:
        """Return the facts that the game can tell, by name, which a host may reword."""
        return fact_kinds(self._package)


def is_game_file(path: Path) -> bool:
    """Return whether a path has the suffix of a YAML game file."""
    return path.suffix.lower() in (".yaml", ".yml")


def name_of(file: Path) -> str:
    """Return a game file's name as a game: "night-market" for `Night Market.yaml`."""
    plain = unicodedata.normalize("NFKD", file.stem).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", plain.lower())) or "match"


def example_players(count: int) -> list[str]:
    """Return names for a made-up table of this size."""
    names = _EXAMPLE_NAMES.split()
    guests = [f"Guest{number}" for number in range(len(names) + 1, count + 1)]
    return [*names, *guests][:count]
