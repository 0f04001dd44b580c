"""Where a command's results go: results to standard output, notes and errors to standard error."""

import io
import json
import os
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from dealer import limits
from dealer.errors import Damaged, DealerError, Misuse, Refusal
from dealer.intake.text import decode, printable

if TYPE_CHECKING:
    from dealer.front.dealer import Dealer, Outcome
    from dealer.intake.times import DateOrder
    from dealer.messages.compose import Message
    from dealer.messages.document import Block

_WIDTH = 72


def prepare_streams() -> None:
    """Files and pipes get UTF-8 whatever the locale, and a console that lacks a character shows a stand-in."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            keep = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if keep else "utf-8", errors="replace")


class Console:
    def __init__(self) -> None:
        self.json = False
        self.always_json = False
        self.live = (
            False  # In the shell: standard input is the commands, and messages are set out briefly.
        )
        self.games: list[Path] = []
        self._dealers: dict[str, Dealer] = {}

    def open(
        self, ledger: str, format_name: str | None = None, dates: "DateOrder | None" = None
    ) -> "Dealer":
        from dealer.front.dealer import Dealer

        dealer = self._dealers.get(ledger) or self.keep(ledger, Dealer(ledger, games=self.games))
        dealer.format, dealer.dates = format_name, dates
        return dealer

    def keep(self, ledger: str, dealer: "Dealer") -> "Dealer":
        self._dealers[ledger] = dealer
        return dealer

    def reply(
        self, data: Mapping[str, Any], text: "str | Iterable[Block]" = "", *, last_word: str = ""
    ) -> None:
        warnings = self._warnings()
        if self.json:
            self._print_json({"ok": True, **data, **({"warnings": warnings} if warnings else {})})
        elif text:
            self.show(text)
        for warning in warnings:
            self.note(f"Warning: {warning}", "yellow")
        if last_word and not self.json:
            self.note(last_word)

    def deliver(
        self,
        messages: "Sequence[Message]",
        data: Mapping[str, Any] | None = None,
        last_word: str = "",
    ) -> None:
        if not self.json:
            self.show_messages(messages)
        self.reply(
            {**(data or {}), "messages": [message.as_json() for message in messages]},
            last_word=last_word,
        )

    def logged(self, outcome: "Outcome", *, dry_run: bool = False, advice: str = "") -> None:
        data = {
            "seq": outcome.seq,
            "dry_run": dry_run,
            **({"move": outcome.move} if outcome.move else {}),
        }
        done = (
            ""
            if self.live and outcome.messages
            else f"Logged as entry {outcome.seq}. {advice}".strip()
        )
        last_word = "Dry run: nothing was logged, so send none of this." if dry_run else done
        self.deliver(
            outcome.messages,
            {**data, **({"changes": outcome.changes} if outcome.changes else {})},
            last_word,
        )

    def show(self, text: "str | Iterable[Block]") -> None:
        if not isinstance(text, str):
            from dealer.messages.formats import Plain

            text = Plain().write(text)
        typer.echo(printable(text), file=sys.stdout)

    def show_help(self, text: str) -> None:
        self.reply({"help": text}, text)

    def show_messages(self, messages: "Sequence[Message]") -> None:
        """Public posts are ruled in green with =, and PMs in red with #."""
        if self.live:
            self._show_live(messages)
            return
        for message in messages:
            self.rule(message, label(message))
            self.show(message.text)
            self.rule(
                message,
                "end of the public post"
                if message.to is None
                else f"end of the PM to {message.to}",
            )
            self.show("")

    def rule(self, message: "Message", words: str) -> None:
        mark, colour = ("=", "green") if message.to is None else ("#", "red")
        typer.secho(
            f"{mark * 4} {words} ".ljust(_WIDTH, mark), fg=colour, bold=True, file=sys.stdout
        )

    def _show_live(self, messages: "Sequence[Message]") -> None:
        """Private lines first and dim; then, next to the prompt, what to read aloud."""
        for message in sorted(messages, key=lambda message: message.to is None):
            if message.to is None:
                self.rule(message, "READ ALOUD")
                for line in _brief(message.text):
                    is_code = bool(re.search(r"[0-9a-f]{4}(-?[0-9a-f]{4}){3}$", line))
                    typer.secho(line, bold=not is_code, dim=is_code, file=sys.stdout)
            else:
                self.rule(message, label(message))
                typer.secho(
                    "\n".join(f"#  {line}" for line in _brief(message.text)),
                    dim=True,
                    file=sys.stdout,
                )

    def note(self, text: str, colour: str | None = None) -> None:
        sys.stdout.flush()
        typer.secho(printable(text), fg=colour, file=sys.stderr)

    def fail(self, error: DealerError) -> int:
        for warning in self._warnings():
            self.note(f"Warning: {warning}", "yellow")
        if self.json:
            where = {"seq": error.entry} if isinstance(error, Damaged) and error.entry else {}
            self._print_json(
                {"ok": False, "error": str(error), "status": error.exit_status, **where}
            )
        else:
            self.note(str(error), "red")
        return error.exit_status

    def read_input(self) -> str:
        if self.live or self.always_json or sys.stdin is None:
            raise Misuse(
                "Give the text as an argument: standard input is not free to read it from."
            )
        if sys.stdin.isatty():
            self.note(
                f"Paste the message, then press {'Ctrl-Z and Enter' if os.name == 'nt' else 'Ctrl-D'} on a new line."
            )
        return decode(sys.stdin.buffer.read(limits.MESSAGE_CHARACTERS * 8))

    def _warnings(self) -> list[str]:
        return [warning for dealer in self._dealers.values() for warning in dealer.warnings()]

    def _print_json(self, data: Mapping[str, Any]) -> None:
        print(json.dumps(data), flush=True)


def _brief(text: str) -> list[str]:
    """Without blank lines or underlining."""
    return [line for line in printable(text).split("\n") if line.strip("-")]


def label(message: "Message") -> str:
    part = f", part {message.part} of {message.parts}" if message.parts > 1 else ""
    return (
        f"PUBLIC POST for everyone{part}"
        if message.to is None
        else f"PRIVATE to {message.to} only{part}"
    )


def quoted(argument: object) -> str:
    """As it would be typed in any shell, for the commands that we suggest."""
    text = str(argument)
    return (
        text
        if text.replace("-", "").replace("/", "").replace(".", "").replace("_", "").isalnum()
        else f'"{text}"'
    )


def refuse_to_overwrite_ledger(path: Path) -> None:
    if path.suffix.lower() in (".yaml", ".yml") or (
        path.is_file() and b"\nhash: " in path.read_bytes()
    ):
        raise Refusal(
            f"{path} looks like a ledger, and writing there would destroy it. Pick another name."
        )
