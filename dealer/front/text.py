"""What a front end needs to take text in and to show it. This loads quickly, and no game."""

from collections.abc import Iterable

from dealer.intake.text import decode, fold, printable
from dealer.intake.times import show_span
from dealer.messages.document import Block, Table, heading, paragraph

__all__ = [
    "Block",
    "Table",
    "as_pastes",
    "as_typewritten",
    "decode",
    "fold",
    "heading",
    "is_numeric",
    "paragraph",
    "plain_text",
    "printable",
    "show_span",
]


def plain_text(blocks: Iterable[Block]) -> str:
    from dealer.messages.formats import Plain

    return Plain().write(blocks)


def as_pastes(blocks: list[Block], format_name: str) -> list[str]:
    from dealer.messages.formats import format_named
    from dealer.messages.pastes import pastes

    return pastes(blocks, format_named(format_name))


def as_typewritten(table: Table, format_name: str) -> str | None:
    """A table as a site will show it in a code block, or None if the site draws tables."""
    from dealer.messages.formats import format_named

    return format_named(format_name).as_typewritten(table)


def is_numeric(table: Table, column: int) -> bool:
    from dealer.messages import formats

    return formats.is_numeric(table, column)
