"""The command that takes in a co-host's copy."""

from typing import Annotated

from dealer.cli import options
from dealer.cli.console import Console
from dealer.cli.options import argument, flag
from dealer.cli.quoting import quoted

Same = Annotated[
    list[int] | None, flag("--same", "The copy's entry N is one that is here too.", "N")
]
Separate = Annotated[list[int] | None, flag("--separate", "It only looks like one here.", "N")]


def merge(
    console: Console,
    ledger: options.Ledger,
    copy: Annotated[str, argument("COPY", "The sync tool's copy. It is only read.")],
    same: Same = None,
    separate: Separate = None,
    at: options.At = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
) -> None:
    """Take in what a co-host's conflicted copy of the ledger adds.

    Example: dealer merge mygame "ledgers/mygame (conflicted copy).yaml" --dry-run
    """
    dealer = console.open(ledger, dates=dates)
    merged = dealer.merge(copy, same=same or (), separate=separate or (), at=at, dry_run=dry_run)
    last_word = "Nothing was logged."
    if dry_run:
        last_word = "Dry run: nothing was logged."
    elif merged.written:
        last_word = "Merged. The copy's codes are found here, so it can be deleted."
        if merged.messages:
            last_word += f" There are messages to send: dealer send {quoted(ledger)}"
    data = {
        "parted": merged.parted,
        "added": merged.added,
        "written": merged.written,
        "entries": merged.entries,
        "dry_run": dry_run,
        "messages": [message.as_json() for message in merged.messages],
    }
    console.reply(data, dealer.merge_page(merged), last_word=last_word)
