"""The commands that hand messages out: `send`, `messages` and `remind`."""

import re
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

from dealer.api.dealer import Dealer
from dealer.api.text import printable
from dealer.api.types import Message
from dealer.cli import clipboard, options
from dealer.cli.console import Console, label, large, rule
from dealer.cli.options import flag
from dealer.cli.remedies import quoted
from dealer.cli.streams import write_out
from dealer.errors import Misuse, Refusal
from dealer.safe_files import check_output_name, replace_whole, with_retries

OfRound = Annotated[int | None, flag("--round", "A round's results; 0 is the opening.", "N")]
OfEntry = Annotated[int | None, flag("--entry", "What this entry gave, as first announced.", "N")]
Original = Annotated[bool, flag("--original", "As first announced, before any correction.")]
Receipts = Annotated[bool, flag("--receipts", "Include receipts that results have overtaken.")]
Done = Annotated[
    str | None, flag("--done", "Record the first N last listed, or all, as sent.", "N|all")
]
SentIds = Annotated[list[str] | None, flag("--sent", "Record exactly this message as sent.", "ID")]
Answer = Literal["sent", "skip", "stop"]

_ANSWERS: dict[str, Answer] = {
    **dict.fromkeys(["", "y", "yes", "sent"], "sent"),
    **dict.fromkeys(["s", "skip"], "skip"),
    **dict.fromkeys(["q", "quit", "stop"], "stop"),
}


@options.takes("format")
def messages(
    console: Console,
    ledger: options.Ledger,
    to: Annotated[str | None, flag("--to", "Only this player's PMs.", "PLAYER")] = None,
    public: Annotated[bool, flag("--public", "Only public posts.")] = False,
    round_number: OfRound = None,
    entry: OfEntry = None,
    everything: Annotated[bool, flag("--all", "Everything so far, receipts too.")] = False,
    original: Original = False,
    out: Annotated[Path | None, flag("--out", "Write each paste to a file there.", "DIR")] = None,
) -> None:
    """Print texts to paste; by default, the latest results.

    Example: dealer messages mygame --round 2 --to Ada --format bbcode
    """
    if entry is not None:
        options.refuse_with("--entry", round=round_number)
    found = console.open(ledger).messages(
        to=to,
        public=public,
        round=round_number,
        entry=entry,
        everything=everything,
        original=original,
    )
    if out is None:
        nothing = "There is no such message. --all shows every one."
        console.deliver(found, last_word="" if found else nothing)
        return
    check_output_name(out)
    out.mkdir(mode=0o700, parents=True, exist_ok=True)
    files = [str(out / _file_name(number, message)) for number, message in enumerate(found, 1)]
    for file, message in zip(files, found, strict=True):
        replace_whole(Path(file), f"{message.text}\n", private=True)
    listed = [message.as_json() for message in found]
    console.reply({"messages": listed, "files": files}, "\n".join(files))


def _file_name(number: int, message: Message) -> str:
    reader = "public" if message.to is None else "pm-" + re.sub(r"[^\w-]", "_", message.to)
    encoding = sys.getfilesystemencoding()
    storable = reader.encode(encoding, "ignore").decode(encoding)
    return f"{message.entry:04}-{number:02}-{storable}.txt"


@options.takes("dry_run", "format")
def send(
    console: Console,
    ledger: options.Ledger,
    to: Annotated[str | None, flag("--to", "Only what waits for this player.", "PLAYER")] = None,
    receipts: Receipts = False,
    done: Done = None,
    sent_ids: SentIds = None,
    webhook: Annotated[bool, flag("--webhook", "Post the public ones to Discord.")] = False,
    no_clipboard: Annotated[bool, flag("--no-clipboard", "Only print each message.")] = False,
    at: options.At = None,
) -> None:
    """Step through unsent messages on the clipboard, recording each as sent.

    It goes on to a season's matches, or to a match's season.
    With --json nothing is asked: it lists what is unsent, and --sent records one by its id.

    Example: dealer send mygame
    """
    if (done is not None) + bool(sent_ids) + webhook > 1:
        raise Misuse("Give only one of --done, --sent and --webhook.")
    if done is None and not sent_ids:
        options.refuse_with("messages that are sent now", at=at)
    if webhook or sent_ids:
        options.refuse_with("--webhook" if webhook else "--sent", to=to)
    if webhook and console.format not in (None, "discord"):
        options.refuse_with("--webhook", format=console.format)
    dealer = console.open(ledger)
    last_listing = LastListing(dealer.path)
    is_by_hand = not (console.json or webhook or sent_ids or done)
    waiting = dealer.unsent(stale_receipts=receipts, joined=True, linked=is_by_hand, to=to)
    sent = 0
    if webhook:
        from dealer.bot.webhook import post_unsent

        sent = post_unsent(dealer, dry_run=console.dry_run)
    elif sent_ids or done is not None:
        chosen = sent_ids or _first(done or "", waiting, last_listing.ids())
        sent = dealer.mark_sent(chosen, at=at)
    elif console.dry_run and not console.json:
        console.show_messages(waiting)
    elif not console.json:
        sent = paste_each(dealer, waiting, use_clipboard=not no_clipboard)
        if to is None and not dealer.unsent_to():
            sent += _paste_linked(dealer, receipts=receipts, use_clipboard=not no_clipboard)
    left = dealer.unsent(stale_receipts=receipts, joined=True, to=to) if sent else waiting
    if not console.dry_run:
        last_listing.save([message.id for message in left] if console.json else [])
    summary = f"{sent} recorded as sent, and {len(left)} still unsent."
    if console.dry_run:
        summary = f"Dry run: nothing was logged. {sent} would be recorded as sent."
    listed = list(map(_as_json, left))
    elsewhere = dealer.unsent_elsewhere()
    data = {"sent": sent, "dry_run": console.dry_run, "messages": listed, "elsewhere": elsewhere}
    lines = [summary if waiting or sent or elsewhere else "Nothing is waiting to be sent."]
    lines += [
        f"{count} more wait in {name}: dealer send {quoted(name)}"
        for name, count in elsewhere.items()
    ]
    console.reply(data, "\n".join(lines))


def _as_json(message: Message) -> dict[str, Any]:
    for_a_pm = {"subject": message.subject, "link": message.link} if message.to else {}
    return {**message.as_json(), "id": message.id, **for_a_pm}


def _paste_linked(dealer: Dealer, *, receipts: bool, use_clipboard: bool) -> int:
    """Go on to the linked ledgers' messages, for as long as the host sends them all."""
    sent = 0
    for name in dealer.unsent_elsewhere():
        with dealer.beside(name) as other:
            write_out(f"\nThese are from {name}.")
            waiting = other.unsent(stale_receipts=receipts, joined=True, linked=True)
            sent += paste_each(other, waiting, use_clipboard=use_clipboard)
            if other.unsent_to():
                break
    return sent


def _first(count: str, waiting: list[Message], last_listed: list[str]) -> list[Message | str]:
    """Return the messages that `--done N` means: the first N of those that were last listed.

    A message that has arrived since must not take the place of one that was in the listing.
    """
    if count == "all":
        return list(waiting)
    for listing in (last_listed, waiting):
        if re.fullmatch("[0-9]{1,9}", count) and int(count) <= len(listing):
            return list(listing[: int(count)])
    raise Misuse(f'--done takes "all", or a number up to the {len(waiting)} that are unsent.')


@options.takes("dates", "format")
def remind(console: Console, ledger: options.Ledger, at: options.At = None) -> None:
    """Write a nudge for each player whose move is missing.

    Example: dealer remind mygame
    """
    found = console.open(ledger).remind(at=at)
    console.deliver(found, last_word="" if found else "Nobody is holding things up.")


def paste_each(dealer: Dealer, waiting: list[Message], *, use_clipboard: bool) -> int:
    """Put each message on the clipboard in turn, and return how many were sent."""
    sent = 0
    skipped: set[str | None] = set()  # A reader's later pastes would come out of order.
    copied = False
    try:
        for number, message in enumerate(waiting, 1):
            # A co-host may have sent it meanwhile, or a correction changed it.
            if message.to in skipped or not dealer.is_unsent(message):
                continue
            if copied:
                clipboard.copy("")
            copied = use_clipboard and clipboard.copy(message.text)
            _show(message, f"{number} of {len(waiting)}", copied=copied)
            answer = _ask(message)
            if answer == "stop":
                break
            if answer == "skip":
                skipped.add(message.to)
            else:
                sent += dealer.mark_sent([message])
    finally:
        if copied:
            clipboard.copy("")  # Never leave someone's secrets there for the next paste.
    return sent


def _show(message: Message, place: str, *, copied: bool) -> None:
    write_out(f"\n{large(message.to or 'PUBLIC')}\n")
    if message.to:
        write_out(f"Subject: {printable(message.subject)}")
    rule(message, label(message))
    write_out(printable(message.text))
    where = "on the clipboard" if copied else "NOT on the clipboard; copy it"
    rule(message, f"{place}: {where}")


def _ask(message: Message) -> Answer:
    where = "in the thread" if message.to is None else f"to {message.to}"
    keys = f"{'o = open the PM form, ' * bool(message.link)}Enter = sent, s = skip, q = stop"
    while True:
        write_out(f"Paste it {where}. {keys}: ", end_line=False)
        line = sys.stdin.readline() if sys.stdin else ""
        if not line:
            write_out("")
            return "stop"
        typed = line.strip().lower()
        if answer := _ANSWERS.get(typed):
            return answer
        if message.link and typed in ("o", "open") and not webbrowser.open(message.link):
            write_out(f"No browser opened. The address is {message.link}")


class LastListing:
    """The ids that `send --json` last listed, kept in a file beside the ledger.

    It is only a hint. Without it, `--done N` counts from what is unsent now.
    """

    def __init__(self, ledger: Path) -> None:
        self._file = ledger.with_name(f".{ledger.name}.listed")

    def ids(self) -> list[str]:
        """Return the ids, or none if the file can't be read."""
        with suppress(OSError, ValueError):
            return with_retries(self._file.read_bytes).decode("ascii").split()
        return []

    def save(self, ids: list[str]) -> None:
        """Store the ids. With none, remove the file."""
        with suppress(OSError, Refusal):
            if not ids:
                with_retries(self._file.unlink)
            elif ids != self.ids():
                replace_whole(self._file, "\n".join(ids), private=True)
