"""Arguments and flags that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

Ledger = Annotated[
    str, Argument(metavar="LEDGER", help="A path, or a bare name for ledgers/NAME.yaml.")
]
Player = Annotated[str, Argument(metavar="PLAYER", help="A player's name or alias.")]
GameName = Annotated[str, Argument(metavar="GAME", help="A game's name, or the path of your own.")]

At = Annotated[
    str | None, Option("--at", metavar="TIME", help="When it happened. By default, now.")
]
Anyway = Annotated[
    bool, Option("--anyway", help="Accept it though it was sent too late or too early.")
]
Dates = Annotated[
    Literal["dmy", "mdy"] | None, Option("--dates", help="How to read a date like 03/04/2026.")
]
DryRun = Annotated[bool, Option("--dry-run", help="Show what would happen, and log nothing.")]
Format = Annotated[
    str | None,
    Option("--format", help="plain, bbcode, xenforo or discord. By default, the game's."),
]
Reason = Annotated[str, Option("--reason", help="Why, for the record.")]
Round = Annotated[int | None, Option("--round", metavar="N", help="Which round.")]
As = Annotated[str | None, Option("--as", metavar="PLAYER", help="Only what this player may know.")]

Preset = Annotated[
    str | None, Option("--preset", help="A named set of settings. `dealer games` lists them.")
]
SettingsFile = Annotated[
    Path | None, Option("--settings", metavar="FILE", help="A YAML file of settings.")
]
Sets = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="Change a setting. VALUE is YAML.")
]
