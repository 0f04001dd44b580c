"""The small document model that every format is written from. All its strings are plain text."""

from datetime import datetime
from typing import Literal, NamedTuple


class Span(NamedTuple):
    text: str
    style: Literal["", "bold", "code"] = ""
    moment: datetime | None = None  # Set when the text shows a time.


Line = tuple[Span, ...]


class Text(NamedTuple):
    kind: Literal["heading", "paragraph", "bullets"]
    lines: tuple[Line, ...]


class Table(NamedTuple):
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    arrows: bool = False  # Each row is a source, a target and a label, and a page may draw it so.


Block = Text | Table


def paragraph(*lines: str) -> Text:
    return Text("paragraph", tuple((Span(line),) for line in lines))


def heading(text: str) -> Text:
    return Text("heading", ((Span(text),),))
