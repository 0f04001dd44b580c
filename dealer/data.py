"""Where the rulebooks, presets and catalogues are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_INSTALLED = PACKAGE / "_data"
GAMES = (_INSTALLED if _INSTALLED.is_dir() else PACKAGE.parent) / "games"
MATCHES = GAMES / "matches"
