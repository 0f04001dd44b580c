"""The entry point: run one command, and turn any failure into a message and an exit status."""

import gc
import os
import re
import sys
from functools import cache
from typing import Any

import typer

from dealer import remedies
from dealer.cli import progress
from dealer.cli.app import app, before_double_dash
from dealer.cli.console import Console
from dealer.cli.streams import OutputFailed, is_terminal, prepare_streams
from dealer.errors import DealerError, Misuse, describe_bug

_INTERRUPTED = 130
_LONG_RUNNING = {"shell", "web", "discord", "send", "simulate", "check"}


class Unreported(DealerError):
    """An error that came after the write, so that to repeat the command would log it twice."""

    kind = "logged-but-unreported"
    exit_status = 4

    def __init__(self, error: DealerError, ledger: str, entries: range) -> None:
        which = f"Entry {entries[0]} was"
        if len(entries) > 1:
            which = f"Entries {entries[0]} to {entries[-1]} were"
        cause = f"{error.cause} {which} logged all the same, so don't repeat the command."
        super().__init__(cause, remedies.SEE_MESSAGES.about(ledger=ledger, entry=entries[0]))
        self.entry = entries[0]


def main() -> None:
    """Run the command line, and exit."""
    prepare_streams()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # To look for them reads every package.
    console = Console()
    # Most commands are over in a blink, and collecting garbage would be a tenth of that.
    if _LONG_RUNNING.isdisjoint(sys.argv):
        gc.disable()
    status = run(list(map(_repaired, sys.argv[1:])), console)
    gc.freeze()
    sys.exit(status)


def run(arguments: list[str], console: Console) -> int:
    """Run a command and return its exit status. Nothing escapes as a traceback."""
    console.json = console.always_json or "--json" in before_double_dash(arguments)
    console.begin_command()
    if arguments[:1] in (["--help"], ["-h"]):
        arguments = ["help", *arguments[1:]]
    try:
        with progress.showing(is_wanted=is_terminal(sys.stderr)):
            status = _command().main(arguments, "dealer", standalone_mode=False, obj=console)
    except (KeyboardInterrupt, typer.Abort):
        status = _INTERRUPTED
    except Exception as failure:
        console.output_failed |= isinstance(failure, OutputFailed)
        error = _explained(failure)
        if written := console.written():
            return console.fail(Unreported(error, *written))
        is_harmless = isinstance(error, OutputFailed) and error.reader_left  # As with `| head`.
        return 0 if is_harmless else console.fail(error)
    if status == _INTERRUPTED:
        console.fail(DealerError("Interrupted. Nothing that was acknowledged has been lost."))
    return int(status or 0)


@cache
def _command() -> Any:
    return typer.main.get_command(app)


def _explained(failure: Exception) -> DealerError:
    """Return any failure as an error that a host can act on."""
    if isinstance(failure, DealerError):
        return failure
    if isinstance(failure, typer.TyperException):
        reason = getattr(failure, "format_message", failure.__str__)()
        command = getattr(getattr(failure, "ctx", None), "command_path", "dealer")
        if "extra argument" in reason:
            reason = f'{reason.rstrip(".")}. Put "quotes" round anything with a space in it'
        return Misuse(f"{reason.rstrip('.')}. See `{command} --help`.")
    if isinstance(failure, OSError):
        file = failure.filename or "a file"
        return DealerError(f"Can't use {file}: {failure.strerror}. Check the name.")
    if os.environ.get("DEALER_DEBUG"):
        raise failure
    remedy = "The ledger is safe. Set DEALER_DEBUG=1 for the whole traceback."
    return DealerError(f"There is a bug at {describe_bug(failure)}\n{remedy}")


def _repaired(argument: str) -> str:
    """Return an argument as text. In an ASCII locale, a name like Zoë arrives as raw bytes."""
    if re.search("[\udc80-\udcff]", argument) and not os.path.lexists(argument):
        return os.fsencode(argument).decode(errors="replace")
    return argument
