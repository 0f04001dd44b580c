"""Commands for the rest of a dealer's day."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from dealer.catalogue.finding import Catalogue
from dealer.cli import options
from dealer.cli.console import Console
from dealer.cli.starting import is_ledger
from dealer.errors import Misuse
from dealer.messages.rewording import wording_file


def extend(
    console: Console,
    ledger: options.Ledger,
    until: Annotated[
        str | None,
        Argument(metavar="LENGTH|TIME", help="How much longer, like 24h, or the new deadline."),
    ] = None,
    flagged: Annotated[
        str | None, Option("--by", "--to", metavar="LENGTH|TIME", help="The same, as a flag.")
    ] = None,
    reason: Annotated[str, Option("--reason", help="Why. This is posted.")] = "",
    at: options.At = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
) -> None:
    """Move the deadline, and write the announcement.

    Example: dealer extend mygame 24h --reason "The forum was down."
    """
    if (until is None) == (flagged is None):
        raise Misuse(
            'Say how much longer, like 24h, or give the new deadline, like "2026-03-04 18:00".'
        )
    outcome = console.open(ledger, dates=dates).extend(
        until or flagged or "", reason, at=at, dry_run=dry_run
    )
    console.logged(outcome, dry_run=dry_run)


def substitute(
    console: Console,
    ledger: options.Ledger,
    player: options.Player,
    newcomer: Annotated[str, Argument(metavar="NEWCOMER", help="Who takes the seat.")],
    at: options.At = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
) -> None:
    """Hand a seat to someone new, and write their catch-up PM.

    Example: dealer substitute mygame Boris Zed
    """
    console.logged(
        console.open(ledger, dates=dates).substitute(player, newcomer, at=at, dry_run=dry_run),
        dry_run=dry_run,
    )


def alias(
    console: Console,
    ledger: options.Ledger,
    player: options.Player,
    other_name: Annotated[
        str, Argument(metavar="ALIAS", help="A nickname, a Discord handle or a Discord id.")
    ],
    at: options.At = None,
    dates: options.Dates = None,
) -> None:
    """Give a player another name to be known by.

    Example: dealer alias mygame Ada ada_1815
    """
    console.logged(console.open(ledger, dates=dates).alias(player, other_name, at=at))


def note(
    console: Console,
    ledger: options.Ledger,
    text: Annotated[
        str | None, Argument(metavar="TEXT", help="By default, standard input.")
    ] = None,
    public: Annotated[bool, Option("--public", help="Write it as a post for everyone.")] = False,
    at: options.At = None,
    dates: options.Dates = None,
) -> None:
    """Record a ruling or a piece of evidence, privately unless --public.

    Example: dealer note mygame "Boris says his PM bounced; screenshot saved."
    """
    console.logged(
        console.open(ledger, dates=dates).note(
            console.read_input() if text is None else text, public=public, at=at
        )
    )


def adjust(
    console: Console,
    ledger: options.Ledger,
    player: options.Player,
    change: Annotated[
        list[str], Argument(metavar="CHANGE...", help="Such as: points +1, cash -5, or cash =100.")
    ],
    reason: Annotated[str, Option("--reason", help="Why. The player is told.")],
    public: Annotated[bool, Option("--public", help="Tell everyone, not just the player.")] = False,
    stands: Annotated[
        int | None,
        Option(
            "--stands", metavar="SEQ", help="Post that entry SEQ was wrong but its result stands."
        ),
    ] = None,
    at: options.At = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
) -> None:
    """Change a player's holdings: a fine, a prize, a ruling or a manual item.

    Example: dealer adjust mygame Ada points -1 --reason "Posted a PM in the thread."
    """
    dealer = console.open(ledger, dates=dates)
    outcome = dealer.adjust(
        player, " ".join(change), reason, public=public, stands=stands, at=at, dry_run=dry_run
    )
    console.logged(outcome, dry_run=dry_run)


def wording(
    console: Console,
    ledger: Annotated[str, Argument(metavar="GAME|LEDGER", help="A game, or a ledger.")],
    use: Annotated[
        Path | None,
        Option("--use", metavar="FILE", help="Word this ledger's messages from the file."),
    ] = None,
) -> None:
    """Print every message's template, or replace some with your own.

    Example: dealer wording mygame --use pirate.yaml
    """
    if use is not None:
        console.logged(console.open(ledger).reword(use))
        return
    loaded = console.open(ledger).book.loaded if is_ledger(ledger) else None
    kinds = (loaded.listing if loaded else Catalogue(console.games).chosen(ledger)).fact_kinds()
    in_use = loaded.history.replay.wording if loaded else {}
    console.reply(
        {"wording": {name: in_use.get(name, kind.says) for name, kind in kinds.items()}},
        wording_file(kinds, in_use),
    )
