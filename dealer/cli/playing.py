"""Commands that move a game on."""

from typing import Annotated

from typer import Argument, Option

from dealer.cli import clipboard, options
from dealer.cli.advice import next_step
from dealer.cli.console import Console, quoted
from dealer.errors import Misuse


def submit(
    console: Console,
    ledger: options.Ledger,
    player: options.Player,
    text: Annotated[
        str | None,
        Argument(metavar="TEXT", help="As the player typed it. By default, standard input."),
    ] = None,
    at: options.At = None,
    anyway: options.Anyway = False,
    paste: Annotated[bool, Option("--paste", help="Take the text from the clipboard.")] = False,
    strategy: Annotated[
        str | None, Option("--strategy", help="Let a strategy move: a name, or FILE.py:NAME.")
    ] = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
    format_name: options.Format = None,
) -> None:
    """Log what a player sent, and print their receipt.

    Example: dealer submit mygame Ada "Boris 12m, Cleo 3m" --at "2026-03-01 19:04"
    """
    if (text is not None) + paste + (strategy is not None) > 1:
        raise Misuse("Give only one of TEXT, --paste and --strategy.")
    dealer = console.open(ledger, format_name, dates)
    if strategy is not None:
        outcome = dealer.submit_for(player, strategy, at=at, anyway=anyway, dry_run=dry_run)
    else:
        text = text if text is not None else clipboard.paste() if paste else console.read_input()
        outcome = dealer.submit(player, text, at=at, anyway=anyway, dry_run=dry_run)
    quiet = dry_run or console.json or console.live
    console.logged(
        outcome,
        dry_run=dry_run,
        advice="" if quiet else next_step(dealer.book.history.replay, ledger),
    )


def resolve(
    console: Console,
    ledger: options.Ledger,
    force: Annotated[bool, Option("--force", help="Go ahead without whoever is missing.")] = False,
    at: options.At = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
    format_name: options.Format = None,
) -> None:
    """Close the round, or end a break, and print what to send.

    Example: dealer resolve mygame
    """
    outcome = console.open(ledger, format_name, dates).resolve(force=force, at=at, dry_run=dry_run)
    console.logged(
        outcome,
        dry_run=dry_run,
        advice=f"`dealer send {quoted(ledger)}` copies each message in turn.",
    )


def finish(
    console: Console,
    ledger: options.Ledger,
    reason: Annotated[str, Option("--reason", help="Why. This is posted.")] = "",
    at: options.At = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
) -> None:
    """End the game early, on its standings.

    Example: dealer finish mygame --reason "Nothing has changed for a week."
    """
    console.logged(
        console.open(ledger, dates=dates).finish(reason, at=at, dry_run=dry_run), dry_run=dry_run
    )
