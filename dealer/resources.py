"""Paths of the rulebooks, presets and item catalogues that ship with the package."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_INSTALLED = PACKAGE / "_data"
GAMES = (_INSTALLED if _INSTALLED.is_dir() else PACKAGE.parent) / "games"
MATCHES = GAMES / "matches"
