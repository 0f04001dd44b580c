"""The same commands without LEDGER: a console for live play, or JSON lines for a chat bot."""

import json
import sys
from collections.abc import Iterator

from dealer import limits
from dealer.cli import options
from dealer.cli.commands import COMMANDS
from dealer.cli.console import Console
from dealer.cli.main import Leave, command_named, run
from dealer.cli.short_lines import as_command
from dealer.cli.streams import is_terminal
from dealer.errors import DealerError, Misuse, excerpt
from dealer.front.text import decode

_HELP = """Type a name and a move, like `Ada pass`; or just the move, when one player is awaited.
Any command works without its LEDGER: status, resolve, undo, log, adjust... `help` lists them.
Tab completes, Up recalls, and `quit` or Ctrl-D leaves. Each line is saved before it is answered."""
_LONGEST_LINE = limits.MESSAGE_CHARACTERS * 16


def shell(console: Console, ledger: options.Ledger) -> None:
    """Work a game live, a short line for each turn.

    With --json, each line of input is a JSON array of arguments, and gets one line of JSON back.

    Example: dealer shell mygame
    """
    if console.live or console.always_json:
        raise Misuse("You are already in the shell.")
    dealer = console.open(ledger)
    dealer.version()  # This refuses a ledger that is not there.
    console.always_json = console.json
    console.live = not console.json
    lines = _piped_lines(console)
    if console.live:
        console.note(_HELP)
    if console.live and is_terminal(sys.stdin) and is_terminal(sys.stdout):
        from dealer.cli.prompt import typed_lines

        lines = typed_lines(dealer)
    for line in lines:
        if console.live and line.lower() in ("quit", "exit"):
            break
        status = _run_line(console, ledger, line)
        if console.output_failed:  # To go on would be to log moves that nobody hears of.
            raise Leave(status)
    console.begin_command()


def _run_line(console: Console, ledger: str, line: str) -> int:
    try:
        typed = _from_json(line) if console.always_json else as_command(line, console.open(ledger))
    except DealerError as error:
        console.json = console.always_json
        return console.fail(error)
    name, *rest = typed
    is_about_this_game = name == "rules" and (not rest or rest[0].startswith("--"))
    if name == "season" and rest:
        rest.insert(1, ledger)
    elif is_about_this_game or _takes_ledger(name):
        rest.insert(0, ledger)
    return run([name, *rest], console)


def _takes_ledger(name: str) -> bool:
    parameters = command_named(name).params if name in COMMANDS else ()
    return any(parameter.name == "ledger" and parameter.required for parameter in parameters)


def _piped_lines(console: Console) -> Iterator[str]:
    while sys.stdin and (line := sys.stdin.buffer.readline(_LONGEST_LINE)):
        rest = line
        while len(rest) == _LONGEST_LINE and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(_LONGEST_LINE)
        try:
            encoding = "UTF-8" if console.always_json else None  # JSON has no other.
            text = decode(line, "A line of standard input", encoding).strip()
        except DealerError as error:
            console.json = console.always_json
            console.fail(error)
            continue
        if text:
            yield text


def _from_json(line: str) -> list[str]:
    try:
        arguments = json.loads(line)
    except (ValueError, RecursionError):
        arguments = None
    is_list = isinstance(arguments, list) and all(type(each) in (str, int) for each in arguments)
    if not arguments or not is_list:
        wanted = 'a JSON array of strings, like ["status"]'
        raise Misuse(f"Each line must be {wanted}, not: {excerpt(line)}")
    return list(map(str, arguments))
