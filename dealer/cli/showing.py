"""Setting out messages so that a PM can't be taken for a public post."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from dealer.cli.streams import write_out
from dealer.front.text import printable

if TYPE_CHECKING:
    from dealer.front.types import Message

_WIDTH = 72
_ENDS_IN_CODE = re.compile(r"[0-9a-f]{4}(-?[0-9a-f]{4}){3}$")


def show_in_full(messages: "Sequence[Message]") -> None:
    for message in messages:
        rule(message, label(message))
        write_out(printable(message.text))
        whose = "the public post" if message.to is None else f"the PM to {message.to}"
        rule(message, f"end of {whose}")
        write_out("")


def show_live(messages: "Sequence[Message]") -> None:
    """Private lines first and dim; then, next to the prompt, what to read aloud."""
    for message in sorted(messages, key=lambda message: message.to is None):
        if message.to is None:
            rule(message, "READ ALOUD")
            for line in _brief(message.text):
                is_code = bool(_ENDS_IN_CODE.search(line))
                write_out(line, bold=not is_code, dim=is_code)
        else:
            rule(message, label(message))
            write_out("\n".join(f"#  {line}" for line in _brief(message.text)), dim=True)


def rule(message: "Message", words: str) -> None:
    """Public posts are ruled in green with =, and PMs in red with #."""
    mark = "=" if message.to is None else "#"
    colour = "green" if message.to is None else "red"
    write_out(f"{mark * 4} {words} ".ljust(_WIDTH, mark), fg=colour, bold=True)


def label(message: "Message") -> str:
    whose = "PUBLIC POST for everyone" if message.to is None else f"PRIVATE to {message.to} only"
    return f"{whose}, part {message.part} of {message.parts}" if message.parts > 1 else whose


def _brief(text: str) -> list[str]:
    """Without blank lines or underlining."""
    return [line for line in printable(text).split("\n") if line.strip("-")]
