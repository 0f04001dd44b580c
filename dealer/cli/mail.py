"""Commands that take messages in and hand them out."""

import re
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from dealer.cli import clipboard, options
from dealer.cli.advice import next_step
from dealer.cli.console import Console, label
from dealer.cli.lettering import large
from dealer.errors import Misuse, excerpt
from dealer.front.dealer import Dealer
from dealer.intake.times import show_time
from dealer.messages.compose import Message
from dealer.messages.document import Block, Table, heading, paragraph


def import_(
    console: Console,
    ledger: options.Ledger,
    files: Annotated[
        list[Path] | None,
        Argument(metavar="FILE...", help="Exports, spreadsheets or copied posts."),
    ] = None,
    paste: Annotated[bool, Option("--paste", help="Take copied posts from the clipboard.")] = False,
    dry_run: options.DryRun = False,
    dates: options.Dates = None,
    timezone: Annotated[
        str | None,
        Option("--timezone", help="The zone of times that show none. By default, the game's."),
    ] = None,
    today: Annotated[
        str | None,
        Option(
            "--today",
            metavar="DATE",
            help='What "Today" means. By default, when the file was saved.',
        ),
    ] = None,
    columns: Annotated[
        str,
        Option(
            "--columns", metavar="TIME,PLAYER,MESSAGE", help="Headings or numbers, if I can't tell."
        ),
    ] = "",
) -> None:
    """Log a whole inbox, and show what became of each message.

    Example: dealer import mygame inbox.csv
    """
    if not files and not paste:
        raise Misuse("Name a file to import, or add --paste.")
    # Windows leaves wildcards to the program.
    paths = [
        path
        for file in files or ()
        for path in ([] if file.exists() else sorted(file.parent.glob(file.name))) or [file]
    ]
    dealer = console.open(ledger, dates=dates)
    named, pasted = columns.split(",") if columns else [], clipboard.paste() if paste else None
    imported, messages = dealer.import_files(
        paths, pasted=pasted, columns=named, timezone=timezone, copied=today, dry_run=dry_run
    )
    replay = dealer.book.history.replay
    rows = imported.as_json(replay.roster)
    cells = tuple(
        (
            show_time(row.at, replay.clock.zone) if row.at else "?",
            *(
                excerpt(data["player"] or data["sender"], 24),
                excerpt(data["text"], 36),
                data["outcome"],
                excerpt(row.detail, 44),
            ),
        )
        for row, data in zip(imported.rows, rows, strict=True)
    )
    doubts = [
        f'{r["sender"]}, "{excerpt(r["text"], 200)}": {r["detail"]}'
        for r in rows
        if r["outcome"] == "needs your eye"
    ]
    counts = Counter(row["outcome"] for row in rows)
    page: list[Block] = [Table(("Sent", "From", "Text", "Outcome", ""), cells)] if cells else []
    page += (
        [
            heading("Not logged. Ask the player, or log what they meant with `dealer submit --at`"),
            paragraph(*doubts),
        ]
        if doubts
        else []
    )
    page.append(
        paragraph(
            ", ".join(f"{count} {outcome}" for outcome, count in counts.items()) or "No messages."
        )
    )
    dealer.book.warnings += imported.warnings
    data = {
        "rows": rows,
        "counts": counts,
        "dry_run": dry_run,
        "messages": [message.as_json() for message in messages],
    }
    console.reply(
        data,
        page,
        last_word="Dry run: nothing was logged." if dry_run else next_step(replay, ledger),
    )


def messages(
    console: Console,
    ledger: options.Ledger,
    to: Annotated[
        str | None, Option("--to", metavar="PLAYER", help="Only this player's PMs.")
    ] = None,
    public: Annotated[bool, Option("--public", help="Only public posts.")] = False,
    round_number: Annotated[
        int | None, Option("--round", metavar="N", help="A round's results; 0 is the opening.")
    ] = None,
    entry: Annotated[
        int | None, Option("--entry", metavar="N", help="What this entry gave, as first announced.")
    ] = None,
    everything: Annotated[bool, Option("--all", help="Everything so far, receipts too.")] = False,
    original: Annotated[
        bool, Option("--original", help="As first announced, before any correction.")
    ] = False,
    format_name: options.Format = None,
    out: Annotated[
        Path | None, Option("--out", metavar="DIR", help="Write each paste to a file there.")
    ] = None,
) -> None:
    """Print texts to paste; by default, the latest results.

    Example: dealer messages mygame --round 2 --to Ada --format bbcode
    """
    found = console.open(ledger, format_name).messages(
        to=to,
        public=public,
        round=round_number,
        entry=entry,
        everything=everything,
        original=original,
    )
    if out is None:
        console.deliver(
            found, last_word="" if found else "There is no such message. --all shows every one."
        )
        return
    out.mkdir(mode=0o700, parents=True, exist_ok=True)
    files = [out / _file_name(number, message) for number, message in enumerate(found, 1)]
    for file, message in zip(files, found, strict=True):
        file.touch(mode=0o600)
        file.write_text(f"{message.text}\n", encoding="utf-8")
    data = {"messages": [message.as_json() for message in found], "files": list(map(str, files))}
    console.reply(data, "\n".join(map(str, files)))


def _file_name(number: int, message: Message) -> str:
    reader = "public" if message.to is None else "pm-" + re.sub(r"[^\w-]", "_", message.to)
    encoding = sys.getfilesystemencoding()
    return (
        f"{message.entry:04}-{number:02}-{reader.encode(encoding, 'ignore').decode(encoding)}.txt"
    )


def send(
    console: Console,
    ledger: options.Ledger,
    format_name: options.Format = None,
    receipts: Annotated[
        bool, Option("--receipts", help="Include receipts that later results have overtaken.")
    ] = False,
    done: Annotated[
        str | None,
        Option("--done", metavar="N|all", help="Record the first N, or all, as sent already."),
    ] = None,
    no_clipboard: Annotated[
        bool, Option("--no-clipboard", help="Only print each message.")
    ] = False,
) -> None:
    """Step through unsent messages on the clipboard, recording each as sent.

    With --json nothing is asked: it lists what is unsent, and --done records it.

    Example: dealer send mygame
    """
    dealer = console.open(ledger, format_name)
    waiting = dealer.unsent(stale_receipts=receipts)
    if (
        done is not None
        and done != "all"
        and not (re.fullmatch("[0-9]{1,9}", done) and int(done) <= len(waiting))
    ):
        raise Misuse(f'--done takes "all", or a number up to the {len(waiting)} that are unsent.')
    if done is not None or console.json:
        sent = waiting[: None if done == "all" else int(done or 0)]
        if sent:
            dealer.mark_sent(sent)
    else:
        sent = _step_through(
            console, dealer, waiting, receipts=receipts, use_clipboard=not no_clipboard
        )
    left = dealer.unsent(stale_receipts=receipts)
    summary = (
        f"{len(sent)} recorded as sent, and {len(left)} still unsent."
        if waiting
        else "Nothing is waiting to be sent."
    )
    console.reply({"sent": len(sent), "messages": [message.as_json() for message in left]}, summary)


def _step_through(
    console: Console, dealer: Dealer, waiting: list[Message], *, receipts: bool, use_clipboard: bool
) -> list[Message]:
    sent: list[Message] = []
    skipped: set[tuple[int, str | None]] = set()
    copied = False
    try:
        for number, message in enumerate(waiting, 1):
            # A co-host may have sent it meanwhile, or a correction changed it.
            if (message.entry, message.to) in skipped or not dealer.is_unsent(
                message, stale_receipts=receipts
            ):
                continue
            if copied:
                clipboard.copy("")
            copied = use_clipboard and clipboard.copy(message.text)
            console.show(f"\n{large(message.to or 'PUBLIC')}\n")
            console.rule(message, label(message))
            console.show(message.text)
            console.rule(
                message,
                f"{number} of {len(waiting)}: {'on the clipboard' if copied else 'NOT on the clipboard; copy it'}",
            )
            answer = _ask(
                f"Paste it {'in the thread' if message.to is None else 'to ' + message.to}."
            )
            if answer == "q":
                break
            if answer == "s":
                skipped.add((message.entry, message.to))
            else:
                dealer.mark_sent([message])
                sent.append(message)
    finally:
        if copied:
            clipboard.copy("")  # Never leave someone's secrets there for the next paste.
    return sent


def _ask(instruction: str) -> str:
    while True:
        print(f"{instruction} Enter = sent, s = skip, q = stop: ", end="", flush=True)
        line = sys.stdin.readline() if sys.stdin else ""
        if not line:
            print()
            return "q"
        if (answer := line.strip().lower()) in (
            "",
            "y",
            "yes",
            "sent",
            "s",
            "skip",
            "q",
            "quit",
            "stop",
        ):
            return {"skip": "s", "quit": "q", "stop": "q"}.get(answer, answer)


def remind(
    console: Console,
    ledger: options.Ledger,
    at: options.At = None,
    dates: options.Dates = None,
    format_name: options.Format = None,
) -> None:
    """Write a nudge for each player whose move is missing.

    Example: dealer remind mygame
    """
    found = console.open(ledger, format_name, dates).remind(at=at)
    console.deliver(found, last_word="" if found else "Nobody is holding things up.")
