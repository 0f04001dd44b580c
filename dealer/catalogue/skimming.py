"""Telling from a Python file's text which games it defines, without running it."""

import ast
import re
import warnings
from pathlib import Path
from typing import NamedTuple


class Source(NamedTuple):
    """A file that may define games. `has_more` if it may have names that only running it gives."""

    file: Path
    names: tuple[str, ...]
    has_more: bool


def skim(file: Path, *, is_meant: bool) -> Source | None:
    """None for a file with no sign of a game, unless its name or the dealer says it `is_meant`."""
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
    may_extend = is_meant or any(map(_may_import_a_game, nodes))
    classes = [node for node in nodes if isinstance(node, ast.ClassDef) and node.bases]
    games = [each for each in classes if _looks_like_a_game(each, may_extend=may_extend)]
    if not games and not is_meant:
        return None
    names = [_literal(_assigned(game, "name")) for game in games]
    return Source(file, tuple(filter(None, names)), has_more=not names or None in names)


def _skim_broken(file: Path, text: str, *, is_meant: bool) -> Source | None:
    """So that whoever asks for this game is told of its mistake."""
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
