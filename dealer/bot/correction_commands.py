"""The slash commands that start with `/correct`. Each shows what it would change, and asks."""

from typing import Annotated

from dealer.api import own_game_files
from dealer.api.dealer import Dealer
from dealer.api.types import Outcome, Upload
from dealer.bot.call import Call
from dealer.bot.host_commands import Anyway, Entry
from dealer.bot.previews import after_a_preview
from dealer.bot.slash_commands import (
    AnyGame,
    Option,
    Player,
    Running,
    SlashCommand,
    player_names,
    slash,
)

COMMANDS: list[SlashCommand] = []

Reason = Annotated[str, Option("Why, for whoever reads the ledger later.")]
Meaning = Annotated[str | None, Option("What it means, in plain words.")]
VoidLater = Annotated[bool, Option("Also void later entries that no longer fit.")]


@slash("correct undo", COMMANDS)
async def undo(call: Call, game: AnyGame, anyway: Anyway = False) -> None:
    """Take back the last entry that a person made."""
    await after_a_preview(call, game, lambda dealer: dealer.undo(anyway=anyway), "Undo that?")


@slash("correct void", COMMANDS)
async def void(
    call: Call,
    game: AnyGame,
    entry: Entry,
    reason: Reason,
    void_later: VoidLater = False,
    anyway: Anyway = False,
) -> None:
    """Strike out an entry, and replay what follows."""

    def write(dealer: Dealer) -> Outcome:
        return dealer.void(entry, reason, void_later=void_later, anyway=anyway)

    await after_a_preview(call, game, write, f"Void entry {entry}?")


@slash("correct amend", COMMANDS)
async def amend(
    call: Call,
    game: AnyGame,
    entry: Entry,
    reason: Reason,
    text: Annotated[str | None, Option("What was really sent.")] = None,
    meaning: Meaning = None,
    player: Annotated[str | None, Option("Who really sent it.", player_names)] = None,
    sent: Annotated[str | None, Option("When it was really sent, in the game's zone.")] = None,
    void_later: VoidLater = False,
    anyway: Anyway = False,
) -> None:
    """Correct a move, and replay what follows."""

    def write(dealer: Dealer) -> Outcome:
        return dealer.amend(
            entry,
            text,
            reason,
            meaning=meaning,
            player=player,
            sent=sent,
            void_later=void_later,
            anyway=anyway,
        )

    await after_a_preview(call, game, write, f"Amend entry {entry}?")


@slash("correct insert", COMMANDS)
async def insert(
    call: Call,
    game: AnyGame,
    player: Player,
    text: Annotated[str, Option("Their move.")],
    sent: Annotated[str, Option("When, in the game's zone, such as 2026-03-04 18:00.")],
    reason: Reason,
    meaning: Meaning = None,
    void_later: VoidLater = False,
    anyway: Anyway = False,
) -> None:
    """Log a move that was overlooked, in the round in which it was sent."""

    def write(dealer: Dealer) -> Outcome:
        return dealer.insert(
            player, text, sent, reason, meaning=meaning, void_later=void_later, anyway=anyway
        )

    await after_a_preview(call, game, write, f"Insert that for {player}?")


@slash("correct revise", COMMANDS)
async def revise(
    call: Call,
    game: Running,
    file: Annotated[Upload, Option("The edited game file.")],
    reason: Annotated[str, Option("Why. This is posted.")] = "",
) -> None:
    """Play by an edited game file from now on."""
    text = own_game_files.uploaded(file)
    await after_a_preview(
        call, game, lambda dealer: dealer.revise_to(text, file.name, reason), "Change the rules?"
    )
