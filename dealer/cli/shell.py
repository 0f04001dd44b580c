"""The `shell` command: a console for live play, or JSON lines for a program."""

import json
import re
import sys
from collections.abc import Iterator
from difflib import get_close_matches

import typer

from dealer import limits
from dealer.api.dealer import Dealer
from dealer.api.live_input import Spoken, bare_move, named_move, newcomers_move
from dealer.api.overview import Situation
from dealer.api.text import decode
from dealer.cli import options
from dealer.cli.app import command_named, command_names
from dealer.cli.console import Console
from dealer.cli.main import run
from dealer.cli.streams import is_terminal
from dealer.errors import DealerError, Misuse, Refusal, excerpt, suggest

_HELP = """Type a name and a move, like `Ada pass`; or just the move, when one player is awaited.
Any command works without its LEDGER: status, resolve, undo, log, adjust... `help` lists them.
F2 or `pm` copies the latest PM, such as a Peek's answer.
Tab completes, Up recalls, and `quit` or Ctrl-D leaves. Each line is saved before it is answered."""
_LONGEST_LINE = limits.MESSAGE_CHARACTERS * 16
_COMMANDS = sorted({name.split()[0] for name in command_names()})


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
        from dealer.cli.shell_line_editor import typed_lines

        lines = typed_lines(dealer)
    for line in lines:
        if console.live and line.lower() in ("quit", "exit"):
            break
        status = _run_line(console, ledger, line)
        if console.output_failed:  # To go on would be to log moves that nobody hears of.
            raise typer.Exit(status)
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
    parameters = command.params if (command := command_named(name)) else ()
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


def as_command(line: str, dealer: Dealer) -> list[str]:
    """Return the command that a line typed at the live console means.

    A player's name is tried first, then a command, then a newcomer's name, then a bare move.
    """
    if line.lower().startswith("dealer ") and line.split()[1].lower() in _COMMANDS:
        raise Refusal("In the shell, leave out `dealer` and the ledger's name.")
    if line.lower() == "pm":
        return ["send", f"--to={_reader_of_the_latest_pm(dealer)}"]
    words = line.split()
    first = words[0].lower()
    try:
        now = dealer.situation()
    except Refusal:
        if first in _COMMANDS:  # The record can be read even when the game can't.
            return [first, *_arguments(line)]
        raise
    has_flags = first in _COMMANDS and "".join(words[1:2]).startswith("--")
    if not has_flags and (spoken := named_move(line, now, _COMMANDS)):
        return _submit(spoken)
    is_players_request = first == "finish" and words[1:2] == ["game"]
    if (first in _COMMANDS or first == "help") and not is_players_request:
        return [first, *_arguments(line)]
    if spoken := newcomers_move(line, now, dealer):
        return _submit(spoken)
    if not _is_mistyped(first, now) and (spoken := bare_move(line, now)):
        return _submit(spoken)
    hint = suggest(words[0], [*now.names.spellings, *_COMMANDS])
    remedy = "For a move, type the player's name and then the move."
    remedy = f"{remedy} {hint}" if hint.startswith("Did") else remedy
    raise Refusal(f'"{excerpt(line)}" is not a command. {remedy}')


def _reader_of_the_latest_pm(dealer: Dealer) -> str:
    reader = next(filter(None, reversed(dealer.unsent_to())), None)
    if reader is None:
        raise Refusal("No PM is waiting to be sent.")
    return reader


def _submit(spoken: Spoken) -> list[str]:
    return ["submit", "--", *spoken]


def _is_mistyped(word: str, now: Situation) -> bool:
    if word in now.vocabulary or len(word) <= 4:
        return False
    return bool(get_close_matches(word, _COMMANDS, 1, 0.8))


def _arguments(line: str) -> list[str]:
    """Split as a shell would, but backslashes and apostrophes are ordinary, as hosts expect."""
    words = re.findall(r""""[^"]*"|'[^']*'(?!\w)|\S+""", line)[1:]
    return [word[1:-1] if word[1:] and word[0] == word[-1] in "\"'" else word for word in words]
