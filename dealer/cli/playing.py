"""Commands that move a game on."""

import json
from typing import Annotated, Any

from dealer.cli import clipboard, options
from dealer.cli.advice import next_step
from dealer.cli.console import Console
from dealer.cli.options import argument, flag
from dealer.cli.quoting import quoted
from dealer.errors import Misuse

Text = Annotated[str | None, argument("TEXT", "As it was typed. By default, standard input.")]
Paste = Annotated[bool, flag("--paste", "Take the text from the clipboard.")]
Strategy = Annotated[str | None, flag("--strategy", "Let a strategy move: NAME or FILE.py:NAME.")]
AsData = Annotated[str | None, flag("--move", "The move as data, made from an offer.", "JSON")]
Source = Annotated[str | None, flag("--source", "The message's id. None is taken twice.", "ID")]


def submit(
    console: Console,
    ledger: options.Ledger,
    player: options.Player,
    text: Text = None,
    at: options.At = None,
    anyway: options.Anyway = False,
    paste: Paste = False,
    strategy: Strategy = None,
    move: AsData = None,
    source: Source = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
    format_name: options.Format = None,
) -> None:
    """Log what a player sent, and print their receipt.

    Example: dealer submit mygame Ada "Boris 12m, Cleo 3m" --at "2026-03-01 19:04"
    """
    if sum(given is not None for given in (text, strategy, move)) + paste > 1:
        raise Misuse("Give only one of TEXT, --paste, --move and --strategy.")
    dealer = console.open(ledger, format_name, dates)
    if strategy is not None:
        outcome = dealer.submit_for(player, strategy, at=at, anyway=anyway, dry_run=dry_run)
    else:
        if text is None and move is None:
            text = clipboard.paste() if paste else console.read_input()
        data = None if move is None else _as_data(move)
        outcome = dealer.submit(
            player, text, move=data, source=source, at=at, anyway=anyway, dry_run=dry_run
        )
    is_quiet = dry_run or console.json or console.live
    console.logged(outcome, dry_run=dry_run, advice="" if is_quiet else next_step(dealer, ledger))


def _as_data(move: str) -> dict[str, Any]:
    try:
        data = json.loads(move)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise Misuse('--move takes a JSON object, such as {"bid": 12}.')
    return data


def resolve(
    console: Console,
    ledger: options.Ledger,
    force: Annotated[bool, flag("--force", "Go ahead without whoever is missing.")] = False,
    at: options.At = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
    format_name: options.Format = None,
) -> None:
    """Close the round, or end a break, and print what to send.

    Example: dealer resolve mygame
    """
    outcome = console.open(ledger, format_name, dates).resolve(force=force, at=at, dry_run=dry_run)
    advice = f"`dealer send {quoted(ledger)}` copies each message in turn."
    console.logged(outcome, dry_run=dry_run, advice=advice)


def finish(
    console: Console,
    ledger: options.Ledger,
    reason: options.PostedReason = "",
    at: options.At = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
) -> None:
    """End the game early, on its standings.

    Example: dealer finish mygame --reason "Nothing has changed for a week."
    """
    outcome = console.open(ledger, dates=dates).finish(reason, at=at, dry_run=dry_run)
    console.logged(outcome, dry_run=dry_run)
