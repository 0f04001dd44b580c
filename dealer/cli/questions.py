"""Ask the host a question at the terminal, to be answered with one key or one line."""

import sys
from collections.abc import Mapping

import typer

from dealer.cli.streams import is_terminal, write_error


def can_ask() -> bool:
    """Return whether a person is at a terminal. Nobody else is stopped with a question."""
    return is_terminal(sys.stdin) and is_terminal(sys.stdout)


def choose(keys: Mapping[str, str]) -> str:
    """Ask for one of the keys, and return it. Where input has ended, return the last."""
    write_error(", ".join(f"{key} = {words}" for key, words in keys.items()) + ": ", end_line=False)
    while (key := _next_key()) is not None and key not in keys:
        continue
    write_error(key or "")
    return key or list(keys)[-1]


def _next_key() -> str | None:
    if is_terminal(sys.stdin):
        try:
            return typer.getchar().lower()
        except EOFError:
            return None
    line = sys.stdin.readline() if sys.stdin else ""
    if not line:
        return None
    return line.strip().lower()[:1] if len(line.split()) == 1 else ""  # A sentence is no key.


def ask_line(question: str) -> str:
    """Ask a question, and return the line that is typed."""
    write_error(f"{question} ", end_line=False)
    return sys.stdin.readline().strip() if sys.stdin else ""
