"""The arguments and flags that several commands share."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from dealer.api.workshop import Setup, read_value
from dealer.errors import Misuse, excerpt


def argument(metavar: str, help: str) -> Any:
    return Argument(metavar=metavar, help=help)


def flag(name: str, help: str, metavar: str | None = None, **bounds: Any) -> Any:
    """`name` may be several spellings, with spaces between."""
    return Option(*name.split(), metavar=metavar, help=help, **bounds)


def refuse_with(doing: str, **flags: object) -> None:
    """Refuse any of these flags that was given, as what the command is `doing` ignores it."""
    for name, value in flags.items():
        if value not in (None, False, "", []) or type(value) is int:
            raise Misuse(
                f"--{name.replace('_', '-')} does nothing with {doing}. Leave one of them out."
            )


Ledger = Annotated[str, argument("LEDGER", "A path, or a bare name for ledgers/NAME.yaml.")]
Player = Annotated[str, argument("PLAYER", "A player's name or alias.")]
GameName = Annotated[str, argument("GAME", "A game's name, or the path of your own.")]

At = Annotated[str | None, flag("--at", "When it happened. By default, now.", "TIME")]
Anyway = Annotated[bool, flag("--anyway", "Accept it though it was sent too late or too early.")]
Dates = Annotated[Literal["dmy", "mdy"] | None, flag("--dates", "How to read 03/04/2026.")]
DryRun = Annotated[bool, flag("--dry-run", "Show what would happen, and log nothing.")]
Format = Annotated[
    str | None, flag("--format", "plain, bbcode, xenforo or discord. By default, the game's.")
]
Reason = Annotated[str, flag("--reason", "Why, for the record.")]
PostedReason = Annotated[str, flag("--reason", "Why. This is posted.")]
Round = Annotated[int | None, flag("--round", "Which round.", "N")]
As = Annotated[str | None, flag("--as", "Only what this player may know.", "PLAYER")]

Preset = Annotated[str | None, flag("--preset", "A set of settings that `dealer games` lists.")]
SettingsFile = Annotated[Path | None, flag("--settings", "A YAML file of settings.", "FILE")]
Sets = Annotated[list[str] | None, flag("--set", "Change a setting. VALUE is YAML.", "KEY=VALUE")]

Meaning = Annotated[
    str | None, flag("--meaning", "What the message means, in plain words.", "TEXT")
]
VoidLater = Annotated[bool, flag("--void-later", "Also void later entries that become illegal.")]
Encoding = Annotated[
    str | None, flag("--encoding", "The file's encoding, such as cp1251, if I can't tell.", "NAME")
]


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
