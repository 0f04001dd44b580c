"""The same commands without LEDGER: a console for live play, or JSON lines for a chat bot."""

import json
import re
import sys
from collections.abc import Iterator
from difflib import get_close_matches

from dealer import limits
from dealer.cli import options
from dealer.cli.console import Console
from dealer.cli.main import COMMANDS, command_named, run
from dealer.errors import DealerError, Misuse, Refusal, excerpt, suggest
from dealer.front.dealer import Dealer
from dealer.intake.text import decode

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
    dealer.book.file.version()
    console.always_json, console.live = console.json, not console.json
    if console.json:
        for line in _piped_lines():
            _run_line(console, ledger, line)
        return
    console.note(_HELP)
    if sys.stdin.isatty() and sys.stdout.isatty():
        from dealer.cli.prompt import typed_lines

        lines = typed_lines(dealer)
    else:
        lines = _piped_lines()
    for line in lines:
        if line.lower() in ("quit", "exit"):
            break
        _run_line(console, ledger, line)


def _run_line(console: Console, ledger: str, line: str) -> None:
    try:
        name, *rest = (
            _from_json(line) if console.always_json else from_typing(line, console.open(ledger))
        )
    except DealerError as error:
        console.json = console.always_json
        console.fail(error)
        return
    takes_ledger = name in COMMANDS and any(
        own.name == "ledger" and own.required for own in command_named(name).params
    )
    about_this_game = name == "rules" and (not rest or rest[0].startswith("--"))
    run([name, *[ledger] * (takes_ledger or about_this_game), *rest], console)


def _piped_lines() -> Iterator[str]:
    while line := sys.stdin.buffer.readline(_LONGEST_LINE):
        rest = line
        while len(rest) == _LONGEST_LINE and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(_LONGEST_LINE)
        if text := decode(line).strip():
            yield text


def _from_json(line: str) -> list[str]:
    try:
        arguments = json.loads(line)
    except (ValueError, RecursionError):
        arguments = None
    if (
        not arguments
        or not isinstance(arguments, list)
        or not all(type(each) in (str, int) for each in arguments)
    ):
        raise Misuse(
            f'Each line must be a JSON array of strings, like ["status"], not: {excerpt(line)}'
        )
    return list(map(str, arguments))


def from_typing(line: str, dealer: Dealer) -> list[str]:
    """A typed line as a command. A player's name comes first, then a command, then a bare move."""
    replay, words = dealer.book.history.replay, line.split()
    command = words[0].lower()
    for length in range(min(len(words) - 1, 6), 0, -1):
        name = " ".join(words[:length]).rstrip(":,")
        if replay.roster.senders.exactly(name) and not (
            command in COMMANDS and words[1].startswith("--")
        ):
            is_word = name.lower() in (*COMMANDS, *replay.game.vocabulary())
            if is_word and not words[length - 1].endswith(":"):
                raise Refusal(
                    f'"{name}" is a player and also a command or move. Start with the name and a colon.'
                )
            return ["submit", "--", name, " ".join(words[length:])]
    is_players_request = command == "finish" and words[1:2] == ["game"]
    if (command in COMMANDS or command == "help") and not is_players_request:
        return [
            command,
            *(
                word[1:-1] if word[0] == word[-1] in "\"'" and word[1:] else word
                for word in _words(line)[1:]
            ),
        ]
    if replay.game.phase == "lobby" and "join" in words[1:]:
        return [
            "submit",
            "--",
            " ".join(words[: words.index("join")]),
            " ".join(words[words.index("join") :]),
        ]
    waiting = [] if replay.game.over else replay.game.waiting_for()
    hint = suggest(words[0], [*replay.roster.senders.spellings, *COMMANDS])
    hint = f" {hint}" if hint.startswith("Did") else ""
    mistyped = (
        command not in replay.game.vocabulary()
        and len(command) > 4
        and get_close_matches(command, COMMANDS, 1, 0.8)
    )
    if len(waiting) != 1 or mistyped or replay.roster.senders.exactly(line):
        raise Refusal(
            f'"{excerpt(line)}" is not a command. For a move, type the player\'s name and then the move.{hint}'
        )
    return ["submit", "--", replay.roster.name(waiting[0]), line]


def _words(line: str) -> list[str]:
    """Split as a shell would, except that backslashes and apostrophes are ordinary, as hosts expect."""
    return re.findall(r""""[^"]*"|'[^']*'(?!\w)|\S+""", line)
