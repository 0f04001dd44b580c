"""Find a game by its name or path. A ledger gives only the name; the host says where to look."""

import importlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import ModuleType

from dealer import remedies
from dealer.catalogue.game_folders import configured_paths
from dealer.catalogue.listing import Listing, is_game_file, name_of
from dealer.catalogue.python_games import Source, built_in, games_in, load_file, local_games, skim
from dealer.errors import Refusal, describe_bug, excerpt, suggest
from dealer.resources import GAMES, MATCHES
from dealer.time_limit import TooSlow, within

ENTRY_POINTS = "dealer.games"
_SECONDS_A_FILE = 5  # So that one huge game file does not hold up the list of games.


class Catalogue:
    """A search for games. `problems` collects what went wrong with those that don't load.

    It looks at built-in games, then the given paths, the configured ones, installed games, the
    examples and the ready matches.
    """

    def __init__(self, paths: Iterable[str | os.PathLike[str]] = ()) -> None:
        self.paths = [Path(path) for path in paths]
        self.problems: list[str] = []

    def named(self, name: str) -> Listing:
        """Return the game with this name, or refuse with a suggestion."""
        if name in built_in():
            return games_in(importlib.import_module(built_in()[name]))[0]
        own = game_files([*self.paths, *configured_paths()])
        if name in own:
            return load_game_file(own[name])
        sources = self._sources()
        known = [*built_in(), *own, *(each for source in sources for each in source.names)]
        examples = sources_in(GAMES / "examples")
        for listing in self._candidates(name, sources, examples):
            if listing.game.name == name:
                return listing
            known.append(listing.game.name)
        ready = game_files([MATCHES])
        if name in ready:
            return load_game_file(ready[name])
        known += [*(each for source in examples for each in source.names), *ready]
        cause = f'There is no game "{excerpt(name)}" here. {suggest(name, dict.fromkeys(known))}'
        raise Refusal("\n".join([cause, *self.problems]), remedies.LOCATE_GAME)

    def chosen(self, name_or_path: str) -> Listing:
        """Return the game that the dealer named on the command line, where a path is allowed."""
        path = Path(name_or_path)
        looks_like_path = path.suffix == ".py" or is_game_file(path) or path.name != name_or_path
        if name_or_path in built_in() or not (looks_like_path or (path / "game.py").is_file()):
            return self.named("-".join(name_or_path.lower().replace("_", " ").split()))
        sources = sources_in(path)
        several = Refusal(f"{path} holds several games.", remedies.PICK_GAME.about(path=path))
        if sum(bool(source.names) for source in sources) > 1:
            raise several
        found = [listing for source in sources for listing in local_games(source.file)]
        found = found or list(map(load_game_file, game_files([path]).values()))
        if not found:
            raise no_game_in(path)
        if len(found) > 1:
            raise several
        self.paths.insert(0, path)
        return found[0]

    def everything(self) -> list[Listing]:
        """Return every game that loads. Of two with one name, the first is kept."""
        listings = [self.named(name) for name in built_in()]
        others = [
            *self._those_that_load(self._sources()),
            *self._installed(),
            *_examples(sources_in(GAMES / "examples")),
        ]
        for listing in others:
            if all(listing.game.name != other.game.name for other in listings):
                listings.append(listing)
        for name, file in game_files([*self.paths, *configured_paths(), MATCHES]).items():
            try:
                if all(name != other.game.name for other in listings):
                    with within(_SECONDS_A_FILE):
                        listings.append(load_game_file(file))
            except Refusal as refusal:
                self.problems.append(str(refusal))
            except TooSlow as error:
                self.problems.append(f"{file}: {error}")
        return listings

    def _candidates(
        self, name: str, sources: list[Source], examples: list[Source]
    ) -> Iterator[Listing]:
        """Yield the Python games that may have this name. A file with other names is not run."""
        for source in sources:
            if name in source.names:
                yield from local_games(source.file)
        yield from self._those_that_load(source for source in sources if source.has_more)
        yield from self._installed(first=name)
        yield from _examples(source for source in examples if name in source.names)

    def _sources(self) -> list[Source]:
        self.problems = []
        sources = [source for path in self.paths for source in sources_in(path)]
        for path in configured_paths():
            try:
                sources += sources_in(path)
            except Refusal as refusal:
                self.problems.append(str(refusal))
        return sources

    def _those_that_load(self, sources: Iterable[Source]) -> Iterator[Listing]:
        """Yield these files' games, and note a broken one so that it does not stop the rest."""
        for source in sources:
            try:
                yield from local_games(source.file)
            except Refusal as refusal:
                self.problems.append(str(refusal))

    def _installed(self, first: str = "") -> Iterator[Listing]:
        from importlib.metadata import entry_points

        for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda each: each.name != first):
            try:
                loaded = point.load()
                yield from (
                    games_in(loaded) if isinstance(loaded, ModuleType) else [Listing(loaded)]
                )
            except Exception as error:
                self.problems.append(
                    f"The installed game {point.name} can't be loaded: {describe_bug(error)}"
                )


def _examples(sources: Iterable[Source]) -> Iterator[Listing]:
    for source in sources:
        yield from games_in(load_file(source.file))


def sources_in(path: Path) -> list[Source]:
    """Return the Python files at a path that may define games. None of them is run."""
    if not path.exists():
        raise Refusal(f"There is no file or folder {path} to load a game from.")
    if is_game_file(path):
        return []
    own = [file for file in (path, path / "game.py") if file.is_file()]
    files = own or sorted([*path.glob("*/game.py"), *path.glob("*.py")])
    skimmed = (skim(file, is_meant=file == path or file.name == "game.py") for file in files)
    sources = [source for source in skimmed if source]
    if not sources and not game_files([path]):
        raise no_game_in(path)
    return sources


def no_game_in(path: Path) -> Refusal:
    """Return the refusal for a path that holds no game."""
    return Refusal(f"{path} defines no game.", remedies.SCAFFOLD)


def check_holds_a_game(path: Path) -> None:
    """Refuse a path unless one game in it loads, whatever is wrong with those beside it."""
    refusals = []
    for source in sources_in(path):
        try:
            if local_games(source.file):
                return
        except Refusal as refusal:
            refusals.append(refusal)
    if is_game_file(path):
        load_game_file(path)
    elif not game_files([path]):
        raise refusals[0] if refusals else no_game_in(path)


def game_files(paths: list[Path]) -> dict[str, Path]:
    """Return the game files at these paths by name, unread. The first with a name is kept."""
    files = [
        file for path in paths for file in (sorted(path.iterdir()) if path.is_dir() else [path])
    ]
    found: dict[str, Path] = {}
    for file in filter(is_game_file, files):
        if not (file.parent / "game.py").is_file() or file in paths:
            found.setdefault(name_of(file), file)
    return found


def load_game_file(file: Path) -> Listing:
    """Read and check a game file. The language's modules are imported only now."""
    from dealer.catalogue.game_files import FileListing

    return FileListing.load(file)
