"""Commands that repair mistakes. Each only ever adds an entry."""

from typing import Annotated

from typer import Argument, Option

from dealer.audit.log import describe
from dealer.audit.what_if import comparison_page
from dealer.cli import options
from dealer.cli.console import Console, quoted
from dealer.errors import excerpt
from dealer.front.dealer import Dealer, Outcome
from dealer.ledger.file import ledger_path

Seq = Annotated[int, Argument(metavar="SEQ", help="The entry's number in `dealer log`.")]
VoidLater = Annotated[
    bool, Option("--void-later", help="Also void any later entries that this makes illegal.")
]


def amend(
    console: Console,
    ledger: options.Ledger,
    seq: Seq,
    reason: options.Reason,
    text: Annotated[
        str | None, Argument(metavar="TEXT", help="What the player really sent.")
    ] = None,
    player: Annotated[str | None, Option("--player", help="Who really sent it.")] = None,
    at: Annotated[
        str | None, Option("--at", metavar="TIME", help="When it was really sent.")
    ] = None,
    anyway: options.Anyway = False,
    void_later: VoidLater = False,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
) -> None:
    """Put right a move that was logged wrong, and replay everything after it.

    Example: dealer amend mygame 7 "Boris 21m" --reason "I typed 12 for 21." --dry-run
    """
    dealer = console.open(ledger, dates=dates)
    _show(
        console,
        dealer,
        dealer.amend(
            seq,
            text,
            reason,
            player=player,
            sent=at,
            anyway=anyway,
            void_later=void_later,
            dry_run=dry_run,
        ),
        dry_run,
    )


def void(
    console: Console,
    ledger: options.Ledger,
    seq: Seq,
    reason: options.Reason,
    void_later: VoidLater = False,
    dry_run: options.DryRun = False,
) -> None:
    """Strike out an entry, and replay everything after it.

    Example: dealer void mygame 7 --reason "That PM was for another game."
    """
    dealer = console.open(ledger)
    _show(
        console, dealer, dealer.void(seq, reason, void_later=void_later, dry_run=dry_run), dry_run
    )


def undo(
    console: Console,
    ledger: options.Ledger,
    reason: options.Reason = "Undone.",
    dry_run: options.DryRun = False,
) -> None:
    """Void the last entry. Again goes one further back.

    Example: dealer undo mygame
    """
    dealer = console.open(ledger)
    _show(console, dealer, dealer.undo(reason, dry_run=dry_run), dry_run)


def _show(console: Console, dealer: Dealer, outcome: Outcome, dry_run: bool) -> None:
    if not console.json:
        history, also = dealer.book.history, outcome.changes["also_void"]
        step = history.step(outcome.changes["entry"])
        was = " ".join(
            filter(None, [step.entry.event, step.player, excerpt(describe(history, step))])
        )
        console.show(
            f"Entry {step.entry.seq} was: {was}"
            + (f"\nAlso void: {', '.join(map(str, also))}" if also else "")
            + "\n"
        )
        console.show(comparison_page(outcome.changes, history.replay))
        console.show("")
    console.logged(outcome, dry_run=dry_run)


def recover(
    console: Console,
    ledger: options.Ledger,
    out: Annotated[
        str | None, Option("--out", metavar="LEDGER", help="By default, NAME-recovered beside it.")
    ] = None,
) -> None:
    """Save what can be saved of a damaged ledger into a new one.

    Example: dealer recover mygame
    """
    dealer = console.open(ledger)
    path = ledger_path(out) if out else dealer.path.with_name(f"{dealer.path.stem}-recovered.yaml")
    findings = dealer.recover(path)
    advice = (
        f"Wrote {path}. Carry on with it, starting at `dealer status {quoted(path)}`. Keep the damaged file, and tell "
        "the players that codes from after the damage will not be found in the new one."
    )
    console.reply({"ledger": str(path), "findings": findings}, "\n".join([*findings, advice]))
