"""A game's settings as they are given on the command line."""

from collections.abc import Iterable
from pathlib import Path

from dealer.errors import Misuse, excerpt
from dealer.front.workshop import Setup, read_value


def setup_from(preset: str | None, file: Path | None, assignments: Iterable[str] | None) -> Setup:
    values = {}
    for assignment in assignments or ():
        key, equals, text = assignment.partition("=")
        if not equals:
            raise Misuse(f'--set takes KEY=VALUE, such as rounds=5, not "{excerpt(assignment)}".')
        values[key.strip().replace("-", "_")] = read_value(text, f"--set {excerpt(key)}")
    return Setup(preset, file, values)


def listed(names: str) -> list[str]:
    return [name.strip() for name in names.split(",") if name.strip()]
