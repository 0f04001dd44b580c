"""The YAML documents of a ledger: where each is, whether it is torn, and what it holds."""

import codecs
import re
import unicodedata
from dataclasses import fields
from functools import cache
from typing import Any, NamedTuple, get_origin

from dealer.errors import Damaged, Place, Refusal
from dealer.ledger.codec import in_key_order
from dealer.ledger.entries import EVENTS
from dealer.ledger.fields import Json, Time, parts_of
from dealer.parsing.times import TimeReader, stamp
from dealer.parsing.yaml_text import Yaml, typed

Span = tuple[int, int]

_MARKER = re.compile(rb"\n---(?=\s|\Z)")
_NO_CONTENT = re.compile(rb"(?m)^(?:---|\.\.\.|%.*)?[ \t]*(?:#.*)?\r?$")
_CUT_MARKER = re.compile(rb"(?:(?<=\n)(?:-{1,3}|---\r?\n))?\0*\Z")
_WHOLE_HASH = re.compile(rb"""(?m)^["']?hash["']? *:\s*(?!"[0-9a-f]{0,64}\s*\Z)\S""")
_CUT_EARLY = re.compile(rb"---\s+s(e(q(:( \d*(\s+a[^\n]*(\s+l[oged]*)?)?)?)?)?)?\s*")
_CONFLICT = re.compile(rb"\n(?:<{7}|>{7}|={7})(?: |\r?\n|\Z)")


class Stream(NamedTuple):
    """A ledger's bytes and the name to call it by."""

    data: bytes
    file: str

    def spans(self) -> tuple[list[Span], Span | None]:
        """Return where each document is, and where any bytes are that a crash left after them."""
        data = self.data
        # A crash can stop inside the --- itself, and some file systems fill the rest with zeros.
        scrap = _CUT_MARKER.search(data, max(0, len(data.rstrip(b"\0")) - 5))
        end = scrap.start() if scrap else len(data)
        starts = [len(codecs.BOM_UTF8) if data.startswith(codecs.BOM_UTF8) else 0]
        starts += [marker.start() + 1 for marker in _MARKER.finditer(data, 0, end)]
        spans = list(zip(starts, [*starts[1:], end], strict=True))
        return spans, (end, len(data)) if end < len(data) else None

    def place(self, offset: int) -> Place:
        """Return the line at a byte offset, for an error message."""
        start = self.data.rfind(b"\n", 0, offset) + 1
        line = self.data[start : start + 500].split(b"\n")[0].decode(errors="replace")
        return Place(self.file, self.data.count(b"\n", 0, offset) + 1, line)

    def refuse_conflict(self) -> None:
        """Raise Damaged if a sync tool has left conflict markers in the file."""
        if marker := _CONFLICT.search(b"\n" + self.data):
            problem = "a sync tool left conflict markers, so two copies of the game are mixed here."
            raise Damaged(self.place(marker.start()).says(problem))

    def yaml(self, span: Span, line: int, *, composed: bool = False) -> Yaml:
        """Parse one document, which starts at `line`. With `composed`, join its accents first."""
        try:
            text = self.data[span[0] : span[1]].decode()
        except UnicodeDecodeError as error:
            problem = "this line is not UTF-8. Open the ledger in your editor and save it as UTF-8."
            raise Refusal(self.place(span[0] + error.start).says(problem)) from None
        if composed:
            text = unicodedata.normalize("NFC", text)
        # A directive belongs to the next document, and says nothing that we use.
        text = re.sub(r"(?m)^%(?:YAML|TAG) .*", "", text.replace("\r\n", "\n"))
        return Yaml(text.removesuffix("\n") + "\n", self.file, line)


def recomposed(document: bytes) -> bytes:
    """Return a document as it was before an editor saved each accent apart from its letter."""
    text = document.decode(errors="surrogateescape")
    return unicodedata.normalize("NFC", text).encode(errors="surrogateescape")


def is_empty(document: bytes) -> bool:
    """Return whether a document has only markers, directives, comments and blank lines."""
    return not _NO_CONTENT.sub(b"", document).strip()


def is_torn(document: bytes) -> bool:
    """Return whether a document is an entry that the program began and never finished.

    The program starts every entry with seq, at and logged, and ends it with the hash.
    """
    if _CUT_EARLY.fullmatch(document):
        return True
    ours = re.match(rb"---\s+seq: \d+\s+at: [^\n]*\nlogged:", document)
    return bool(ours) and not _WHOLE_HASH.search(document)


def by_schema(document: Yaml) -> Json:
    """Return a document's content, each scalar read as its field needs: `player: 007` is text."""
    if not isinstance(document.written, dict):
        raise Refusal(document.place().says('an entry is made of lines like "event: submitted".'))
    content: Json = {}
    for key, written in document.written.items():
        kind = _field_types().get(key)
        if kind is Any:
            content[key] = in_key_order(typed(written))
        elif kind is int and isinstance(written, str) and re.fullmatch("[0-9]{1,12}", written):
            content[key] = int(written)
        elif kind is bool and isinstance(written, str) and written.lower() in ("true", "false"):
            content[key] = written.lower() == "true"
        elif kind is Time and "hash" in document.written:
            content[key] = _restamped(written)
        else:
            content[key] = _as_text(written)
    return content


@cache
def _field_types() -> dict[str, object]:
    """Return how each field is read from YAML: as `int`, `bool`, `Time`, or `Any` data.

    A field that is not listed holds only text. No two kinds of entry differ about a name.
    """
    types: dict[str, object] = {}
    for kind in EVENTS.values():
        for field in fields(kind):
            parts = list(parts_of(field.type))
            if any(get_origin(part) in (tuple, list, dict) for part in parts):
                if int in parts or Any in parts:
                    types[field.name] = Any
            elif plain := next((part for part in parts if part in (int, bool, Time)), None):
                types[field.name] = plain
    return types


def _as_text(written: object) -> object:
    if isinstance(written, dict):
        return {key: _as_text(value) for key, value in written.items()}
    return [_as_text(item) for item in written] if isinstance(written, list) else str(written)


def _restamped(written: object) -> object:
    """Return a time as the program writes it. A YAML tool may respell one without changing it."""
    try:
        return stamp(TimeReader().read(str(written)))
    except Refusal:
        return written
