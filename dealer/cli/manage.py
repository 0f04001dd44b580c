"""Commands for the rest of a dealer's day."""

from pathlib import Path
from typing import Annotated

from dealer.cli import options
from dealer.cli.console import Console
from dealer.cli.options import argument, flag
from dealer.errors import Misuse

Until = Annotated[str | None, argument("LENGTH|TIME", "How much longer, like 24h, or until when.")]
UntilFlag = Annotated[str | None, flag("--by --to", "The same, as a flag.", "LENGTH|TIME")]
Change = Annotated[list[str], argument("CHANGE...", "Such as: points +1, cash -5, or cash =100.")]
Stands = Annotated[
    int | None, flag("--stands", "Post that entry SEQ was wrong but its result stands.", "SEQ")
]
Use = Annotated[Path | None, flag("--use", "Word this ledger's messages from the file.", "FILE")]


def extend(
    console: Console,
    ledger: options.Ledger,
    until: Until = None,
    flagged: UntilFlag = None,
    reason: options.PostedReason = "",
    at: options.At = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
) -> None:
    """Move the deadline, and write the announcement.

    Example: dealer extend mygame 24h --reason "The forum was down."
    """
    if (until is None) == (flagged is None):
        raise Misuse('Say how much longer, like 24h, or until when, like "2026-03-04 18:00".')
    dealer = console.open(ledger, dates=dates)
    outcome = dealer.extend(until or flagged or "", reason, at=at, dry_run=dry_run)
    console.logged(outcome, dry_run=dry_run)


def pause(
    console: Console,
    ledger: options.Ledger,
    reason: options.PostedReason = "",
    at: options.At = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
) -> None:
    """Stop the clock. Moves are still taken.

    Example: dealer pause mygame --reason "I am away until Monday."
    """
    outcome = console.open(ledger, dates=dates).pause(reason, at=at, dry_run=dry_run)
    console.logged(outcome, dry_run=dry_run)


def revise(
    console: Console,
    ledger: options.Ledger,
    file: Annotated[Path, argument("FILE", "The game file, as you have edited it.")],
    reason: options.PostedReason = "",
    at: options.At = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
) -> None:
    """Play by an edited game file from now on, and announce what has changed.

    Example: dealer revise cup my-match.yaml --reason "A round with no bids now pays nothing."
    """
    outcome = console.open(ledger, dates=dates).revise(file, reason, at=at, dry_run=dry_run)
    console.logged(outcome, dry_run=dry_run)


def resume(
    console: Console,
    ledger: options.Ledger,
    at: options.At = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
) -> None:
    """Start the clock again, with the time that was left.

    Example: dealer resume mygame
    """
    outcome = console.open(ledger, dates=dates).resume(at=at, dry_run=dry_run)
    console.logged(outcome, dry_run=dry_run)


def remove(
    console: Console,
    ledger: options.Ledger,
    player: options.Player,
    reason: options.Reason,
    at: options.At = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
) -> None:
    """Take out someone who has quit or is disqualified, when nobody takes the seat.

    Example: dealer remove mygame Boris --reason "He asked to leave."
    """
    outcome = console.open(ledger, dates=dates).remove(player, reason, at=at, dry_run=dry_run)
    console.logged(outcome, dry_run=dry_run)


def substitute(
    console: Console,
    ledger: options.Ledger,
    player: options.Player,
    newcomer: Annotated[str, argument("NEWCOMER", "Who takes the seat.")],
    at: options.At = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
) -> None:
    """Hand a seat to someone new, and write their catch-up PM.

    Example: dealer substitute mygame Boris Zed
    """
    dealer = console.open(ledger, dates=dates)
    console.logged(dealer.substitute(player, newcomer, at=at, dry_run=dry_run), dry_run=dry_run)


def alias(
    console: Console,
    ledger: options.Ledger,
    player: options.Player,
    other_name: Annotated[str, argument("ALIAS", "A nickname, a Discord handle or a Discord id.")],
    at: options.At = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
) -> None:
    """Give a player another name to be known by.

    Example: dealer alias mygame Ada ada_1815
    """
    dealer = console.open(ledger, dates=dates)
    console.logged(dealer.alias(player, other_name, at=at, dry_run=dry_run), dry_run=dry_run)


def note(
    console: Console,
    ledger: options.Ledger,
    text: Annotated[str | None, argument("TEXT", "By default, standard input.")] = None,
    public: Annotated[bool, flag("--public", "Write it as a post for everyone.")] = False,
    to: Annotated[str | None, flag("--to", "Write it as a PM to one player.", "PLAYER")] = None,
    at: options.At = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
) -> None:
    """Record a ruling or a piece of evidence, for you alone unless --public or --to.

    Example: dealer note mygame "Boris says his PM bounced; screenshot saved."
    """
    text = console.read_input() if text is None else text
    dealer = console.open(ledger, dates=dates)
    outcome = dealer.note(text, public=public, to=to, at=at, dry_run=dry_run)
    console.logged(outcome, dry_run=dry_run)


def adjust(
    console: Console,
    ledger: options.Ledger,
    player: options.Player,
    change: Change,
    reason: Annotated[str, flag("--reason", "Why. The player is told.")],
    public: Annotated[bool, flag("--public", "Tell everyone, not just the player.")] = False,
    stands: Stands = None,
    at: options.At = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
) -> None:
    """Change a player's holdings: a fine, a prize, a ruling or a manual item.

    Example: dealer adjust mygame Ada points -1 --reason "Posted a PM in the thread."
    """
    outcome = console.open(ledger, dates=dates).adjust(
        player, " ".join(change), reason, public=public, stands=stands, at=at, dry_run=dry_run
    )
    console.logged(outcome, dry_run=dry_run)


def wording(
    console: Console,
    ledger: Annotated[str, argument("GAME|LEDGER", "A game, or a ledger.")],
    use: Use = None,
    at: options.At = None,
    dry_run: options.DryRun = False,
) -> None:
    """Print every message's template, or replace some with your own.

    Example: dealer wording mygame --use pirate.yaml
    """
    from dealer.cli.setup import handbook_of

    if use is not None:
        console.logged(console.open(ledger).reword(use, at=at, dry_run=dry_run), dry_run=dry_run)
        return
    options.refuse_with("a list of templates", at=at)
    handbook = handbook_of(console, ledger)
    console.reply({"wording": handbook.templates()}, handbook.templates_as_yaml())
