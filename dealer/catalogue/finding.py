"""Finding a game by name. A ledger supplies only the name: where to look is up to the dealer."""

import hashlib
import importlib
import importlib.util
import inspect
import os
import pkgutil
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from threading import RLock
from types import ModuleType

from dealer import games, remedies
from dealer.catalogue.config import configured_paths
from dealer.catalogue.listing import Listing, is_game_file, name_of
from dealer.data import GAMES, MATCHES
from dealer.engine.game import Game
from dealer.errors import Refusal, describe_bug, excerpt, suggest

ENTRY_POINTS = "dealer.games"

_LOADING = RLock()  # So that no thread meets a file that has half run.


class Catalogue:
    """Built-in games, then the given paths, the configured ones, installed ones and examples."""

    def __init__(self, paths: Iterable[str | os.PathLike[str]] = ()) -> None:
        self.paths = [Path(path) for path in paths]
        self.problems: list[str] = []

    def named(self, name: str) -> Listing:
        if name in built_in():
            return _listings(importlib.import_module(built_in()[name]))[0]
        known = list(built_in())
        own = _game_files([*self.paths, *configured_paths()])
        if name in own:
            return _load_game_file(own[name])
        known += own
        for listing in self._others():
            if listing.game.name == name:
                return listing
            known.append(listing.game.name)
        ready = _game_files([MATCHES])
        if name in ready:
            return _load_game_file(ready[name])
        known += ready
        cause = f'There is no game "{excerpt(name)}" here. {suggest(name, known)}'
        raise Refusal("\n".join([cause, *self.problems]), remedies.LOCATE_GAME)

    def chosen(self, name_or_path: str) -> Listing:
        """The game that the dealer named on the command line, where a path is allowed too."""
        path = Path(name_or_path)
        looks_like_path = path.suffix == ".py" or is_game_file(path) or path.name != name_or_path
        if name_or_path in built_in() or not (looks_like_path or (path / "game.py").is_file()):
            return self.named("-".join(name_or_path.lower().replace("_", " ").split()))
        found = local_games(path)
        found = found or list(map(_load_game_file, _game_files([path]).values()))
        if len(found) > 1:
            raise Refusal(f"{path} holds several games.", remedies.PICK_GAME.about(path=path))
        self.paths.insert(0, path)
        return found[0]

    def everything(self) -> list[Listing]:
        listings = [self.named(name) for name in built_in()]
        for listing in self._others():
            if all(listing.game.name != other.game.name for other in listings):
                listings.append(listing)
        for name, file in _game_files([*self.paths, *configured_paths(), MATCHES]).items():
            try:
                if all(name != other.game.name for other in listings):
                    listings.append(_load_game_file(file))
            except Refusal as refusal:
                self.problems.append(str(refusal))
        return listings

    def _others(self) -> Iterator[Listing]:
        from importlib.metadata import entry_points

        self.problems = []
        for path in self.paths:
            yield from local_games(path)
        # One broken game must not take the others with it.
        for path in configured_paths():
            try:
                yield from local_games(path)
            except Refusal as refusal:
                self.problems.append(str(refusal))
        for point in entry_points(group=ENTRY_POINTS):
            try:
                loaded = point.load()
                yield from (
                    _listings(loaded) if isinstance(loaded, ModuleType) else [Listing(loaded)]
                )
            except Exception as error:
                self.problems.append(
                    f"The installed game {point.name} can't be loaded: {describe_bug(error)}"
                )
        for file in sorted(GAMES.glob("examples/*/game.py")):
            yield from _listings(load_file(file))


def local_games(path: Path) -> list[Listing]:
    """The games in a file, in a folder with a game.py, or in a folder of those."""
    if not path.exists():
        raise Refusal(f"There is no file or folder {path} to load a game from.")
    own = [file for file in (path, path / "game.py") if file.is_file()]
    files = own or sorted([*path.glob("*/game.py"), *path.glob("*.py")])
    if is_game_file(path):
        listings = [_load_game_file(path)]
    else:
        listings = [each for file in files for each in _listings(load_file(file), local=True)]
    if not listings and not _game_files([path]):
        raise Refusal(f"{path} defines no game.", remedies.SCAFFOLD)
    for listing in listings:
        if listing.game.name in built_in():
            cause = f'{listing.file} is called "{listing.game.name}", like a built-in game.'
            raise Refusal(f"{cause} Give it its own name.")
    return listings


def _game_files(paths: list[Path]) -> dict[str, Path]:
    """By name, and none of them read yet. Of two with one name, the first is kept."""
    files = [
        file for path in paths for file in (sorted(path.iterdir()) if path.is_dir() else [path])
    ]
    found: dict[str, Path] = {}
    for file in filter(is_game_file, files):
        if not (file.parent / "game.py").is_file() or file in paths:
            found.setdefault(name_of(file), file)
    return found


def _load_game_file(file: Path) -> Listing:
    from dealer.catalogue.game_files import FileListing

    return FileListing.load(file)


def load_file(file: Path) -> ModuleType:
    """Run a Python file that the dealer named. It may import neighbours with `from . import`."""
    file = file.resolve()
    try:
        source = file.read_bytes()
    except OSError as error:
        raise Refusal(f"Can't read {file}: {error.strerror}. Check the name.") from None
    name = f"dealer_local_{hashlib.sha256(bytes(file) + source).hexdigest()[:12]}"
    with _LOADING:
        return sys.modules.get(name) or _run(file, source, name)


def _run(file: Path, source: bytes, name: str) -> ModuleType:
    folders = [str(file.parent)]
    spec = importlib.util.spec_from_file_location(name, file, submodule_search_locations=folders)
    if spec is None:
        raise Refusal(f"{file} is not a Python file. Name one that ends in .py.")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        # From the source, not a cached copy: an edit within the same second would go unnoticed.
        exec(compile(source, file, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        del sys.modules[name]
        raise Refusal(f"{file.name} can't be loaded. {describe_bug(error)}") from None
    return module


def built_in() -> dict[str, str]:
    folders = (module.name for module in pkgutil.iter_modules(games.__path__))
    return {folder.replace("_", "-"): f"{games.__name__}.{folder}.game" for folder in folders}


def _listings(module: ModuleType, *, local: bool = False) -> list[Listing]:
    own = [
        kind
        for kind in vars(module).values()
        if inspect.isclass(kind)
        and issubclass(kind, Game)
        and kind.__module__.startswith(module.__name__)
    ]
    named = [kind for kind in own if "name" in vars(kind)] or own
    for kind in filter(inspect.isabstract, named):
        missing = ", ".join(sorted(kind.__abstractmethods__))
        raise Refusal(f"{module.__file__}: {kind.__name__} still needs {missing}.")
    return [Listing(kind, local=local) for kind in named]
