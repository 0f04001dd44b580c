"""Writing a small working game for a host to edit."""

import re
from pathlib import Path

from dealer.catalogue.finding import built_in
from dealer.data import GAMES
from dealer.errors import Refusal


def write_scaffold(folder: Path) -> list[Path]:
    words = re.split("[ _-]+", folder.name.lower())
    name = "-".join(words)
    if not re.fullmatch("[a-z][a-z0-9-]*", name) or name in built_in():
        remedy = "Use letters, digits and hyphens, like night-market."
        raise Refusal(f"\"{folder.name}\" can't be a new game's name. {remedy}")
    if folder.exists():
        raise Refusal(f"{folder} already exists, and is never overwritten. Pick another name.")
    names = {
        "my-game": name,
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
