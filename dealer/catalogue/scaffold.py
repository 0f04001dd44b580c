"""Write a small working game for a host to edit."""

import json
import re
from pathlib import Path

from dealer.catalogue.listing import is_game_file
from dealer.catalogue.python_games import built_in
from dealer.errors import Refusal, excerpt, suggest
from dealer.gamefiles.parsing.game_file import read_plan
from dealer.resources import GAMES, MATCHES
from dealer.safe_files import check_portable_name


def write_scaffold(folder: Path) -> list[Path]:
    """Create a folder with a Python game that is named after it, and return its files."""
    words = _words_of(folder.name)
    check_portable_name(folder)
    if folder.exists():
        raise _taken(folder)
    names = {
        "my-game": "-".join(words),
        "My Game": " ".join(words).title(),
        "MyGame": "".join(map(str.title, words)) + "Game",
    }
    folder.mkdir(parents=True)
    files = [folder / file for file in ("game.py", "rulebook.md", "reveals.txt")]
    for file in files:
        text = (GAMES / "scaffold" / file.name).read_text(encoding="utf-8")
        file.write_text(
            re.sub("|".join(names), lambda found: names[found[0]], text), encoding="utf-8"
        )
    return files


def write_game_file(path: Path, match: str | None) -> Path:
    """Create a game file from a ready match, or else from the template, and return its path."""
    text = starting_text(path.stem if is_game_file(path) else path.name, match)
    file = path if is_game_file(path) else path.with_name(f"{path.name}.yaml")
    check_portable_name(file)
    file.parent.mkdir(parents=True, exist_ok=True)
    try:
        with file.open("x", encoding="utf-8") as stream:
            stream.write(text)
    except FileExistsError:
        raise _taken(file) from None
    return file


def starting_text(name: str, match: str | None) -> str:
    """Return the text of a ready match, or else of the template, under a new title."""
    check_name(name)
    source = GAMES / "scaffold" / "game.yaml" if match is None else _match_called(match)
    title = f"title: {' '.join(_words_of(name)).title()}"
    text = source.read_text(encoding="utf-8")
    if match is not None:  # The copy is the host's own match, which only starts from this one.
        plan = read_plan(text, source.name)
        credit = json.dumps(f"Based on {plan.title}, one of dealer's ready matches.")
        text = re.sub(r"(?m)^credit: .*(?:\n +.*)*", lambda _: f"credit: {credit}", text, count=1)
    return re.sub("(?m)^title: .*", title, text, count=1)


def check_name(name: str) -> None:
    """Refuse a name that a new game file can't have."""
    if "-".join(_words_of(name)) in ready_matches():
        # The copy would hide the ready match wherever its folder is searched.
        raise Refusal(f'"{name}" is the name of a ready match. Pick another name.')


def _words_of(given: str) -> list[str]:
    words = re.split("[ _-]+", given.lower())
    name = "-".join(words)
    if not re.fullmatch("[a-z][a-z0-9-]*", name) or name in built_in():
        remedy = "Use letters, digits and hyphens, like night-market."
        raise Refusal(f"\"{given}\" can't be a new game's name. {remedy}")
    return words


def _taken(path: Path) -> Refusal:
    return Refusal(f"{path} already exists, and is never overwritten. Pick another name.")


def ready_matches() -> dict[str, Path]:
    """Return the game files that come with dealer, by name."""
    return {file.stem: file for file in sorted(MATCHES.glob("*.yaml"))}


def _match_called(given: str) -> Path:
    matches = ready_matches()
    name = "-".join(re.findall("[a-z0-9]+", given.lower().removesuffix(".yaml")))
    if name not in matches:
        raise Refusal(f'There is no ready match "{excerpt(given)}". {suggest(name, matches)}')
    return matches[name]
