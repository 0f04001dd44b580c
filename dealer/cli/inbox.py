"""The `import` command, which takes a whole inbox in."""

from pathlib import Path
from typing import Annotated, Any

from dealer.api.text import Block, Table, heading, paragraph
from dealer.cli import clipboard, options
from dealer.cli.console import Console
from dealer.cli.options import argument, flag
from dealer.cli.remedies import next_step
from dealer.errors import Misuse, excerpt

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

_LONGEST_QUOTE = 1000


@options.takes("dry_run", "dates")
def import_(
    console: Console,
    ledger: options.Ledger,
    files: Files = None,
    paste: Annotated[bool, flag("--paste", "Take copied posts from the clipboard.")] = False,
    at: Annotated[str | None, flag("--at", "The time of messages that show none.", "TIME")] = None,
    timezone: Zone = None,
    today: Today = None,
    columns: Columns = "",
    encoding: options.Encoding = None,
    sheet: options.Sheet = None,
) -> None:
    """Log a whole inbox, and show what became of each message.

    Given a season, it sends each message to the season or to its sender's running match.

    Example: dealer import mygame inbox.csv
    """
    if not files and not paste:
        raise Misuse("Name a file to import, or add --paste.")
    if encoding and not files:
        raise Misuse("--encoding is for a file, and the clipboard needs none. Leave it out.")
    dealer = console.open(ledger)
    imported, messages = dealer.import_files(
        [path for file in files or () for path in _expanded(file)],
        pasted=clipboard.paste() if paste else None,
        columns=columns.split(",") if columns else [],
        timezone=timezone,
        encoding=encoding,
        sheet=sheet,
        copied=today,
        at=at,
    )
    rows = [{**row, "detail": console.worded(row["detail"])} for row in imported.as_json()]
    listed = [message.as_json() for message in messages]
    data = {
        "rows": rows,
        "counts": imported.counts(),
        "dry_run": console.dry_run,
        "messages": listed,
    }
    last_word = "Dry run: nothing was logged." if console.dry_run else next_step(dealer, ledger)
    page = _page(rows, imported.times(), imported.totals(), dealer.path.stem)
    console.reply(data, page, last_word=last_word)


def _expanded(file: Path) -> list[Path]:
    """Return the files that a wildcard matches, since Windows leaves that to the program."""
    return [file] if file.exists() else sorted(file.parent.glob(file.name)) or [file]


def _page(rows: list[dict[str, Any]], times: list[str], totals: str, own: str) -> list[Block]:
    """Return an import's table. If any row went to another ledger than `own`, each says where."""
    page: list[Block] = []
    is_shared_out = any(row["ledger"] != own for row in rows)
    if rows:
        head = ("Sent", "From", "Text", *["In"] * is_shared_out, "Outcome", "")
        cells = (
            _cells(row, time, with_ledger=is_shared_out)
            for row, time in zip(rows, times, strict=True)
        )
        page.append(Table(head, tuple(cells)))
    if held := [row for row in rows if row["held"]]:
        lines = (_held_line(row, with_ledger=is_shared_out) for row in held)
        page += [heading("Held for review"), paragraph(*lines)]
    if chatty := [row for row in rows if row["remark"]]:
        lines = (f'{row["player"]}, "{excerpt(row["text"], _LONGEST_QUOTE)}"' for row in chatty)
        page += [heading("Logged, with more to read"), paragraph(*lines)]
    if outsiders := [row for row in rows if row["outcome"] == "not a player"]:
        lines = (f'{row["sender"]}, "{excerpt(row["text"], 200)}"' for row in outsiders)
        page += [heading("Not from players, and kept nowhere"), paragraph(*lines)]
    asking = sum(row["question"] for row in rows)
    questions = f". Questions to answer: {asking}." if asking else ""
    return [*page, paragraph(f"{totals}{questions}" or "No messages.")]


def _cells(row: dict[str, Any], time: str, *, with_ledger: bool) -> tuple[str, ...]:
    sender = excerpt(row["player"] or row["sender"], 24)
    where = [row["ledger"] if row["seq"] else ""] * with_ledger
    return (
        time,
        sender,
        excerpt(row["text"], 36),
        *where,
        row["outcome"],
        excerpt(row["detail"], 44),
    )


def _held_line(row: dict[str, Any], *, with_ledger: bool) -> str:
    entry = f"{row['ledger']} {row['seq']}" if with_ledger else row["seq"]
    line = (
        f'{entry}. {row["player"] or row["sender"]}, "{excerpt(row["text"], 200)}": {row["detail"]}'
    )
    return f"{line} Suggested: {row['suggestion']['text']}" if row["suggestion"] else line
