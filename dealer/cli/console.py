"""Print a command's results: those go to standard output, and notes to standard error."""

import json
import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dealer import limits
from dealer.api.text import Block, decode, fold, plain_text, printable, take_encoding_warnings
from dealer.cli.remedies import worded
from dealer.cli.streams import OutputFailed, is_terminal, write_error, write_out
from dealer.errors import DealerError, Misuse, Refusal

if TYPE_CHECKING:
    from dealer.api.dealer import Dealer
    from dealer.api.types import DateOrder, Message, Outcome

_WIDTH = 72
# Each letter is five rows of three dots, one octal digit a row.
_SHAPES = {
    "a": "25755", "b": "65656", "c": "34443", "d": "65556", "e": "74647", "f": "74644",
    "g": "34553", "h": "55755", "i": "72227", "j": "11152", "k": "55655", "l": "44447",
    "m": "57755", "n": "65555", "o": "25552", "p": "65644", "q": "25573", "r": "65655",
    "s": "34216", "t": "72222", "u": "55557", "v": "55552", "w": "55775", "x": "55255",
    "y": "55222", "z": "71247", "0": "75557", "1": "26227", "2": "61247", "3": "61216",
    "4": "55711", "5": "74616", "6": "34757", "7": "71222", "8": "75757", "9": "75716",
    " ": "00000", "-": "00700", "_": "00007", ".": "00002",
}  # fmt: skip
_COLUMNS = 78


class Console:
    """One run of the command line: its open ledgers, its shared flags, and how it answers."""

    def __init__(self) -> None:
        self.json = False
        self.always_json = False
        self.live = False  # In the shell, standard input is the commands, and messages are brief.
        self.games: list[Path] = []
        self.ledger = "LEDGER"  # As it was typed, for the commands that we suggest.
        self.dry_run = False
        self.dates: DateOrder | None = None
        self.format: str | None = None
        self.output_failed = False
        self._dealers: dict[str, Dealer] = {}
        self._written_before: dict[str, range] = {}
        self._created: tuple[str, range] | None = None

    def take_flags(
        self,
        own_games: list[Path] | None,
        *,
        dry_run: bool = False,
        dates: "DateOrder | None" = None,
        format: str | None = None,
        **handled_earlier: bool,
    ) -> None:
        """Note the flags that commands share, for the command that is about to run."""
        self.games += [path for path in own_games or () if path not in self.games]
        self.dry_run = dry_run
        self.dates = dates
        self.format = format

    def open(self, ledger: str) -> "Dealer":
        """Return the dealer of a ledger, with the command's --dry-run, --dates and --format."""
        from dealer.api.dealer import Dealer

        self.ledger = ledger
        if ledger not in self._dealers:
            self._dealers[ledger] = Dealer(ledger, games=self.games)
        return self._dealers[ledger].using(
            format=self.format, dates=self.dates, aloud=self.live, dry_run=self.dry_run
        )

    # Knowing whether a command has logged anything

    def begin_command(self) -> None:
        """Start to watch what the next command writes. See `written`."""
        self._created = None
        self._written_before = {name: each.last_written for name, each in self._dealers.items()}

    def created(self, ledger: object, entries: int = 1) -> None:
        """Note that the command has written a ledger that did not come from `open`."""
        self._created = str(ledger), range(1, entries + 1)

    def written(self) -> tuple[str, range] | None:
        """Return the ledger that this command has written to and the entries, or None."""
        for ledger, dealer in self._dealers.items():
            if dealer.last_written and dealer.last_written != self._written_before.get(ledger):
                return ledger, dealer.last_written
        return self._created

    # Answering

    def reply(
        self, data: Mapping[str, Any], text: str | Iterable[Block] = "", *, last_word: str = ""
    ) -> None:
        """Answer with `data` under --json, or else with `text`. Any warnings follow it."""
        warnings = self._warnings()
        if self.json:
            also = {"warnings": warnings} if warnings else {}
            write_out(json.dumps({"ok": True, **data, **also}))
        elif text:
            self.show(text)
        self._warn(warnings)
        if last_word and not self.json:
            self.note(last_word)

    def deliver(
        self,
        messages: "Sequence[Message]",
        data: Mapping[str, Any] | None = None,
        last_word: str = "",
    ) -> None:
        """Answer with messages to send, and any other `data`."""
        if not self.json:
            self.show_messages(messages)
        listed = [message.as_json() for message in messages]
        self.reply({**(data or {}), "messages": listed}, last_word=last_word)

    def logged(
        self, outcome: "Outcome", *, advice: str = "", more: dict[str, Any] | None = None
    ) -> None:
        """Answer a command that has logged something, with its messages."""
        data: dict[str, Any] = {"seq": outcome.seq, "dry_run": self.dry_run, **(more or {})}
        if outcome.move:
            data["move"] = outcome.move
        if outcome.changes:
            data["changes"] = outcome.changes
        if outcome.briefing:
            data["briefing"] = outcome.briefing
            if not self.json:
                self.show(f"FOR THE DEALER ONLY. Do not send this.\n\n{outcome.briefing}\n")
        if outcome.ledger:
            data["ledger"] = outcome.ledger.stem
        last_word = f"Logged as {outcome.entry_in_words}. {advice}".strip()
        if outcome.held:
            data |= {"held": True, **outcome.held}
            last_word = f"Held as {outcome.entry_in_words}. {outcome.held['why']} {advice}".strip()
        if self.dry_run:
            last_word = "Dry run: nothing was logged, so send none of this."
        elif self.live and outcome.messages:
            last_word = ""
        self.deliver(outcome.messages, data, last_word)

    def show(self, text: str | Iterable[Block]) -> None:
        """Print a text or a document to standard output."""
        write_out(printable(text if isinstance(text, str) else plain_text(text)))

    def show_help(self, text: str) -> None:
        """Answer with a page of help."""
        self.reply({"help": text}, text)

    def show_messages(self, messages: "Sequence[Message]") -> None:
        """Print messages, briefly in the live shell and in full elsewhere."""
        (show_live if self.live else show_in_full)(messages)

    def note(self, text: str, colour: str | None = None) -> None:
        """Print a line for the host to standard error."""
        write_error(printable(text), colour)

    def worded(self, remark: str) -> str:
        """Return a warning or refusal, with its remedies as commands and flags."""
        return worded(remark, self.ledger)

    def fail(self, error: DealerError) -> int:
        """Report an error, and return the exit status for it."""
        self._warn(self._warnings())
        if self.json and not self.output_failed:
            with suppress(OutputFailed):
                write_out(json.dumps(self._as_json(error)))
                return error.exit_status
            self.output_failed = True
        self.note(self.worded(error.remark), "red")
        return error.exit_status

    def _as_json(self, error: DealerError) -> dict[str, Any]:
        return {
            "ok": False,
            "error": self.worded(error.remark),
            "status": error.exit_status,
            "kind": error.kind,
            "cause": error.cause,
            "suggestion": error.suggestion,
            "remedies": [remedy.name for remedy in error.remedies],
            **({"seq": error.entry} if error.entry else {}),
            **({"entries": list(error.entries)} if error.entries else {}),
        }

    def _warnings(self) -> list[str]:
        return [*map(self.worded, take_encoding_warnings())] + [
            worded(warning, ledger)
            for ledger, dealer in self._dealers.items()
            for warning in dealer.warnings()
        ]

    def _warn(self, warnings: list[str]) -> None:
        for warning in warnings:
            self.note(f"Warning: {warning}", "yellow")

    # Asking

    def read_input(self) -> str:
        """Return a text from standard input."""
        if self.live or self.always_json or sys.stdin is None:
            raise Misuse("Give the text as an argument, since standard input is not free for it.")
        if is_terminal(sys.stdin):
            keys = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
            self.note(f"Paste the message, then press {keys} on a new line.")
        most = limits.MESSAGE_CHARACTERS * 8
        data = sys.stdin.buffer.read(most)
        if len(data) == most:  # It may have been cut in the middle of a character.
            raise Refusal(f"The text is over {limits.MESSAGE_CHARACTERS:,} characters. Shorten it.")
        return decode(data, "Standard input")


def show_in_full(messages: "Sequence[Message]") -> None:
    """Print each message between two rules that say whom it is for."""
    for message in messages:
        rule(message, label(message))
        write_out(printable(message.text))
        whose = "the public post" if message.to is None else f"the PM to {message.to}"
        rule(message, f"end of {whose}")
        write_out("")


def show_live(messages: "Sequence[Message]") -> None:
    """Print the private lines first and dim, and then what is to be read aloud."""
    for message in sorted(messages, key=lambda message: message.to is None):
        lines = _brief(message.text)
        if message.to is None:
            rule(message, "READ ALOUD")
            write_out("\n".join(lines), bold=True)
        elif message.receipt:
            rule(message, label(message))
            write_out(lines[1], dim=True)  # Under the heading, it says how the move was read.
        else:
            rule(message, f"{label(message)}: F2 or `pm` copies it")
            write_out("\n".join(lines), dim=True)


def rule(message: "Message", words: str) -> None:
    """Print a rule with words in it: green = for a public post, and red # for a PM."""
    mark = "=" if message.to is None else "#"
    colour = "green" if message.to is None else "red"
    write_out(f"{mark * 4} {words} ".ljust(_WIDTH, mark), fg=colour, bold=True)


def label(message: "Message") -> str:
    """Return the words that say whom a message is for."""
    whose = "PUBLIC POST for everyone" if message.to is None else f"PRIVATE to {message.to} only"
    return f"{whose}, part {message.part} of {message.parts}" if message.parts > 1 else whose


def _brief(text: str) -> list[str]:
    """Return a message without its blank lines or underlining."""
    return [line for line in printable(text).split("\n") if line.strip("-")]


def large(name: str) -> str:
    """Return a name in letters five lines high, so that it can't be missed.

    A name with other characters, or too long to fit, is spaced out instead.
    """
    letters = fold(name)
    dot = 2 if len(letters) * 8 <= _COLUMNS else 1
    if not _SHAPES.keys() >= set(letters) or len(letters) * 4 > _COLUMNS:
        return f">>>>  {' '.join(name.upper())}  <<<<"
    rows = (
        (" " * dot).join(_row(_SHAPES[letter][row], dot) for letter in letters) for row in range(5)
    )
    return "\n".join(row.rstrip() for row in rows)


def _row(digit: str, dot: int) -> str:
    return f"{int(digit):03b}".replace("1", "#" * dot).replace("0", " " * dot)
