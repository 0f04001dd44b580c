"""For the demonstrations: the command that would have logged an entry, and what it printed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from dealer.cli.console import Console
from dealer.cli.quoting import quoted
from dealer.front.dealer import Dealer
from dealer.front.types import Message

_FIRST_LINES = 12
_LAST_LINES = 5


@dataclass(frozen=True)
class Retelling:
    console: Console
    full: bool

    def show(self, command: str, messages: Sequence[Message] = (), *, pms: int = 0) -> None:
        """Unless it is `full`, with only so many of the PMs, and each message cut short."""
        if self.console.json:
            return
        private = [message for message in messages if message.to is not None]
        unshown = [] if self.full else private[pms:]
        shown = [message for message in messages if message not in unshown]
        self.console.show(f"$ dealer {command}")
        self.console.show_messages(shown if self.full else list(map(_cut_short, shown)))
        if len(unshown) > 1:
            self.console.show(f"... and {len(unshown)} {'more PMs' if pms else 'PMs'} ...\n")

    def skip(self, count: int, ledger: str) -> None:
        if count and not self.console.json:
            self.console.show(f"... {count} more entries, which `dealer log {ledger}` lists ...\n")


def _cut_short(message: Message) -> Message:
    lines = [line for line in message.text.split("\n") if line.strip("-")]
    if len(lines) > _FIRST_LINES + _LAST_LINES + 1:
        lines[_FIRST_LINES:-_LAST_LINES] = ["..."]
    return replace(message, text="\n".join(lines))


def as_typed(dealer: Dealer, row: dict[str, Any], ledger: str) -> str:
    if row["event"] == "opened":
        status = dealer.status(entry=1)
        return f'new {ledger} --game {status["game"]} --players "{",".join(status["players"])}"'
    if row["event"] == "submitted":
        return f"submit {ledger} {quoted(row['player'])} {quoted(row['text'])}"
    if row["event"] == "resolved":
        return f"resolve {ledger} --force" if row["text"] else f"resolve {ledger}"
    return f"finish {ledger}"
