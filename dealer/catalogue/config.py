"""The dealer's own list of places where games are kept."""

import os
from pathlib import Path

from dealer import limits
from dealer.parsing.text import read_text
from dealer.safe_files import replace_whole


def config_folder() -> Path:
    home = os.environ.get("XDG_CONFIG_HOME") or os.environ.get("APPDATA") or Path.home() / ".config"
    return Path(home, "dealer")


def config_file() -> Path:
    return config_folder() / "games.txt"


def configured_paths() -> list[Path]:
    from_environment = os.environ.get("DEALER_GAMES", "").split(os.pathsep)
    return [Path(path) for path in [*from_environment, *_listed()] if path]


def covers(file: Path) -> bool:
    return any(file.is_relative_to(path.resolve()) for path in configured_paths())


def remember(path: Path) -> None:
    _save([*_all_but(path), str(path.resolve())])


def forget(path: Path) -> None:
    _save(_all_but(path))


def _all_but(path: Path) -> list[str]:
    """Compared as paths, since Windows minds neither case nor the kind of slash."""
    return [other for other in _listed() if Path(other) != path.resolve()]


def _listed() -> list[str]:
    file = config_file()
    return (
        [line.strip() for line in read_text(file, limits.YAML_BYTES).splitlines()]
        if file.is_file()
        else []
    )


def _save(paths: list[str]) -> None:
    replace_whole(config_file(), "".join(f"{path}\n" for path in paths if path))
