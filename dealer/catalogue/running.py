"""Running a game's Python, and listing the games that it defines."""

import hashlib
import importlib.util
import inspect
import pkgutil
import sys
from pathlib import Path
from threading import RLock
from types import ModuleType

from dealer import games
from dealer.catalogue.listing import Listing
from dealer.engine.game import Game
from dealer.errors import Refusal, describe_bug

_LOADING = RLock()  # So that no thread meets a file that has half run.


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


def games_in(module: ModuleType, *, local: bool = False) -> list[Listing]:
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


def local_games(file: Path) -> list[Listing]:
    """The games in a host's own file."""
    listings = games_in(load_file(file), local=True)
    for listing in listings:
        if listing.game.name in built_in():
            cause = f'{listing.file} is called "{listing.game.name}", like a built-in game.'
            raise Refusal(f"{cause} Give it its own name.")
    return listings
