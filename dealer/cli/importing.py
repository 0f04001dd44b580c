"""The command that takes a whole inbox in."""

from pathlib import Path
from typing import Annotated, Any

from dealer.cli import clipboard, options
from dealer.cli.advice import next_step
from dealer.cli.console import Console
from dealer.cli.options import argument, flag
from dealer.errors import Misuse, excerpt
from dealer.front.text import Block, Table, heading, paragraph

Files = Annotated[list[Path] | None, argument("FILE...", "Exports, spreadsheets or copied posts.")]
Zone = Annotated[
    str | None, flag("--timezone", "For times that show none. By default, the game's.")
]
Today = Annotated[
    str | None, flag("--today", 'What "Today" means. By default, when the file was saved.', "DATE")
]
Columns = Annotated[
    str, flag("--columns", "Headings or numbers, if I can't tell.", "TIME,PLAYER,MESSAGE")
]


def import_(
    console: Console,
    ledger: options.Ledger,
    files: Files = None,
    paste: Annotated[bool, flag("--paste", "Take copied posts from the clipboard.")] = False,
    at: Annotated[str | None, flag("--at", "The time of messages that show none.", "TIME")] = None,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
    timezone: Zone = None,
    today: Today = None,
    columns: Columns = "",
    encoding: options.Encoding = None,
) -> None:
    """Log a whole inbox, and show what became of each message.

    Example: dealer import mygame inbox.csv
    """
    if not files and not paste:
        raise Misuse("Name a file to import, or add --paste.")
    if encoding and not files:
        raise Misuse("--encoding is for a file, and the clipboard needs none. Leave it out.")
    dealer = console.open(ledger, dates=dates)
    imported, messages = dealer.import_files(
        [path for file in files or () for path in _expanded(file)],
        pasted=clipboard.paste() if paste else None,
        columns=columns.split(",") if columns else [],
        timezone=timezone,
        encoding=encoding,
        copied=today,
        at=at,
        dry_run=dry_run,
    )
    rows = [{**row, "detail": console.worded(row["detail"])} for row in imported.as_json()]
    listed = [message.as_json() for message in messages]
    data = {"rows": rows, "counts": imported.counts(), "dry_run": dry_run, "messages": listed}
    last_word = "Dry run: nothing was logged." if dry_run else next_step(dealer, ledger)
    console.reply(data, _page(rows, imported.times(), imported.totals()), last_word=last_word)


def _expanded(file: Path) -> list[Path]:
    """Windows leaves wildcards to the program."""
    return [file] if file.exists() else sorted(file.parent.glob(file.name)) or [file]


def _page(rows: list[dict[str, Any]], times: list[str], totals: str) -> list[Block]:
    page: list[Block] = []
    if rows:
        page.append(Table(("Sent", "From", "Text", "Outcome", ""), tuple(map(_cells, rows, times))))
    if held := [row for row in rows if row["held"]]:
        page += [heading("Held for review"), paragraph(*map(_held_line, held))]
    return [*page, paragraph(totals or "No messages.")]


def _cells(row: dict[str, Any], time: str) -> tuple[str, ...]:
    sender = excerpt(row["player"] or row["sender"], 24)
    return time, sender, excerpt(row["text"], 36), row["outcome"], excerpt(row["detail"], 44)


def _held_line(row: dict[str, Any]) -> str:
    line = f'{row["seq"]}. {row["player"]}, "{excerpt(row["text"], 200)}": {row["detail"]}'
    return f"{line} Suggested: {row['suggestion']['text']}" if row["suggestion"] else line
