"""Find the games that a Python file defines, and load them."""

import ast
import hashlib
import importlib.util
import inspect
import pkgutil
import re
import sys
import warnings
from pathlib import Path
from threading import RLock
from types import ModuleType
from typing import NamedTuple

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
    """Return each built-in game's name, with the name of its module. None is imported."""
    folders = (module.name for module in pkgutil.iter_modules(games.__path__))
    return {folder.replace("_", "-"): f"{games.__name__}.{folder}.game" for folder in folders}


def games_in(module: ModuleType, *, local: bool = False) -> list[Listing]:
    """Return the games that a module defines, or refuse one that lacks a required method."""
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
    """Run a host's own file, and return its games. Refuse one with a built-in game's name."""
    listings = games_in(load_file(file), local=True)
    for listing in listings:
        if listing.game.name in built_in():
            cause = f'{listing.file} is called "{listing.game.name}", like a built-in game.'
            raise Refusal(f"{cause} Give it its own name.")
    return listings


class Source(NamedTuple):
    """A file that may define games. `has_more` if it may have names that only running it gives."""

    file: Path
    names: tuple[str, ...]
    has_more: bool


def skim(file: Path, *, is_meant: bool) -> Source | None:
    """Find the names of a Python file's games without running it.

    Return None for a file with no sign of a game, unless its name or the dealer says that it
    `is_meant` as one.
    """
    try:
        text = file.read_bytes()
    except OSError:
        text = b""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return _skim_broken(file, text.decode(errors="replace"), is_meant=is_meant)
    nodes = list(ast.walk(tree))
    # In such a file, a class may be a game through a base class that is defined elsewhere.
    may_extend = is_meant or any(map(_may_import_a_game, nodes))
    classes = [node for node in nodes if isinstance(node, ast.ClassDef) and node.bases]
    games = [each for each in classes if _looks_like_a_game(each, may_extend=may_extend)]
    if not games and not is_meant:
        return None
    names = [_literal(_assigned(game, "name")) for game in games]
    return Source(file, tuple(filter(None, names)), has_more=not names or None in names)


def _skim_broken(file: Path, text: str, *, is_meant: bool) -> Source | None:
    """Skim a file that does not parse, so that whoever asks for its game hears of the mistake."""
    if not is_meant and not re.search(r"(?m)^class \w+\(.*Game\b", text):
        return None
    names = re.findall(r"""(?m)^\s+name *= *["']([a-z0-9-]+)["']""", text)
    return Source(file, tuple(names), has_more=not names)


def _looks_like_a_game(kind: ast.ClassDef, *, may_extend: bool) -> bool:
    bases = [ast.unparse(base).partition("[")[0] for base in kind.bases]
    is_game = any(base.endswith("Game") for base in bases)
    has_name = _assigned(kind, "name") is not None
    has_title = _assigned(kind, "title") is not None
    if may_extend:
        return is_game or has_name
    return has_name and (is_game or has_title)


def _may_import_a_game(node: ast.AST) -> bool:
    if isinstance(node, ast.ImportFrom):
        return node.level > 0 or (node.module or "").partition(".")[0] == "dealer"
    modules = node.names if isinstance(node, ast.Import) else []
    return any(module.name.partition(".")[0] == "dealer" for module in modules)


def _assigned(kind: ast.ClassDef, attribute: str) -> ast.expr | None:
    for line in kind.body:
        if isinstance(line, ast.Assign | ast.AnnAssign):
            targets = line.targets if isinstance(line, ast.Assign) else [line.target]
            if attribute in map(ast.unparse, targets):
                return line.value
    return None


def _literal(value: ast.expr | None) -> str | None:
    return value.value if isinstance(value, ast.Constant) and isinstance(value.value, str) else None
