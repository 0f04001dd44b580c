"""Refusing an oversized inbox before its messages are read."""

from dealer import limits
from dealer.errors import Refusal

_ADVICE = "Export only the latest rounds, or split it."


def check_count(messages: int) -> None:
    if messages > limits.INBOX_ROWS:
        raise Refusal(f"this has more than the limit of {limits.INBOX_ROWS:,} messages. {_ADVICE}")


def check_lines(text: str) -> None:
    if text.count("\n") >= limits.INBOX_LINES:
        raise Refusal(
            f"this is over the limit of {limits.INBOX_ROWS:,} messages "
            f"in {limits.INBOX_LINES:,} lines. {_ADVICE}"
        )
