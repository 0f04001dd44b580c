"""What a path holds: a file, a folder with a game.py, or a folder of those."""

from pathlib import Path

from dealer import remedies
from dealer.catalogue.listing import Listing, is_game_file, name_of
from dealer.catalogue.running import local_games
from dealer.catalogue.skimming import Source, skim
from dealer.errors import Refusal


def sources_in(path: Path) -> list[Source]:
    """The Python files that may define games. None of them is run."""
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
    return Refusal(f"{path} defines no game.", remedies.SCAFFOLD)


def check_holds_a_game(path: Path) -> None:
    """One game that loads is enough, whatever is wrong with those beside it."""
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
    """By name, and none of them read yet. Of two with one name, the first is kept."""
    files = [
        file for path in paths for file in (sorted(path.iterdir()) if path.is_dir() else [path])
    ]
    found: dict[str, Path] = {}
    for file in filter(is_game_file, files):
        if not (file.parent / "game.py").is_file() or file in paths:
            found.setdefault(name_of(file), file)
    return found


def load_game_file(file: Path) -> Listing:
    from dealer.catalogue.game_files import FileListing

    return FileListing.load(file)
