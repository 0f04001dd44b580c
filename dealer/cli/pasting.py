"""Putting each unsent message on the clipboard in turn."""

import sys
from typing import Literal

from dealer.cli import clipboard
from dealer.cli.lettering import large
from dealer.cli.showing import label, rule
from dealer.cli.streams import write_out
from dealer.front.dealer import Dealer
from dealer.front.text import printable
from dealer.front.types import Message

Answer = Literal["sent", "skip", "stop"]

_ANSWERS: dict[str, Answer] = {
    **dict.fromkeys(["", "y", "yes", "sent"], "sent"),
    **dict.fromkeys(["s", "skip"], "skip"),
    **dict.fromkeys(["q", "quit", "stop"], "stop"),
}


def paste_each(
    dealer: Dealer, waiting: list[Message], *, receipts: bool, use_clipboard: bool
) -> int:
    """Returns how many were recorded as sent."""
    sent = 0
    skipped: set[tuple[int, str | None]] = set()
    copied = False
    try:
        for number, message in enumerate(waiting, 1):
            whole = (message.entry, message.to)
            # A co-host may have sent it meanwhile, or a correction changed it.
            if whole in skipped or not dealer.is_unsent(message, stale_receipts=receipts):
                continue
            if copied:
                clipboard.copy("")
            copied = use_clipboard and clipboard.copy(message.text)
            _show(message, f"{number} of {len(waiting)}", copied=copied)
            answer = _ask(message)
            if answer == "stop":
                break
            if answer == "skip":
                skipped.add(whole)
            else:
                sent += dealer.mark_sent([message])
    finally:
        if copied:
            clipboard.copy("")  # Never leave someone's secrets there for the next paste.
    return sent


def _show(message: Message, place: str, *, copied: bool) -> None:
    write_out(f"\n{large(message.to or 'PUBLIC')}\n")
    rule(message, label(message))
    write_out(printable(message.text))
    where = "on the clipboard" if copied else "NOT on the clipboard; copy it"
    rule(message, f"{place}: {where}")


def _ask(message: Message) -> Answer:
    where = "in the thread" if message.to is None else f"to {message.to}"
    while True:
        write_out(f"Paste it {where}. Enter = sent, s = skip, q = stop: ", end_line=False)
        line = sys.stdin.readline() if sys.stdin else ""
        if not line:
            write_out("")
            return "stop"
        if answer := _ANSWERS.get(line.strip().lower()):
            return answer
