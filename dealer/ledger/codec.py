"""How the program spells an entry: one key a line with a JSON value, which is also plain YAML."""

import re
import unicodedata
from dataclasses import fields
from datetime import datetime
from decimal import Decimal
from typing import Any

from pydantic_core import from_json

from dealer.ledger.chain import canonical
from dealer.ledger.entries import Change, Entry, Json, Payment, Seal
from dealer.parsing.times import stamp

HEADER = b"# A dealer ledger. It holds every secret of the game: show it to nobody until the end.\n"

# JSON allows these raw, but YAML forbids them or takes them for line breaks.
_NOT_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_NOT_ASCII = "[\x7f-\uffff]"  # So wide a range takes milliseconds to compile, and is seldom used.
_LAST = ("pin", "result", "formerly", "origins", "private", "salt", "seals")


def content_of(entry: Entry | Seal | Change | Payment) -> Json:
    """The entry's fields in the order written, leaving out defaults and the entry's own hash."""
    content = {}
    for field in sorted(fields(entry), key=lambda field: field.name in _LAST):
        value = getattr(entry, field.name)
        if value != field.default or field.name == "event":
            content[field.name] = _plain(value)
    if isinstance(entry, Entry):
        content.pop("hash", None)
    return content


def _plain(value: Any) -> Any:
    if isinstance(value, datetime):
        return stamp(value)
    if isinstance(value, Decimal):
        return str(value)
    if isinstance(value, Seal | Change | Payment):
        return content_of(value)
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return list(map(_plain, value)) if isinstance(value, tuple) else value


def spell(content: Json, digest: str) -> bytes:
    lines = "".join(f"{key}: {canonical(value)}\n" for key, value in content.items())
    # A file that is all in composed Unicode can be put back if an editor decomposes it.
    awkward = _NOT_YAML if unicodedata.is_normalized("NFC", lines) else _NOT_ASCII
    escaped = re.sub(awkward, lambda found: f"\\u{ord(found[0]):04x}", lines)
    return f'---\n{escaped}hash: "{digest}"\n'.encode()


def read_spelt(document: bytes) -> Json | None:
    """The content of a document in the program's own spelling; None for any other."""
    marker, *lines = document.rstrip().split(b"\n")
    if b"\n#" in document:
        lines = [line for line in lines if line.strip() and not line.startswith(b"#")]
    if marker.rstrip() != b"---" or not lines or not lines[-1].startswith(b'hash: "'):
        return None
    try:
        members = b',"'.join([line.replace(b": ", b'":', 1) for line in lines])
        content: Json = from_json(b'{"' + members + b"}", allow_inf_nan=False)
    except ValueError:
        return None
    return content if len(content) == len(lines) and type(content.get("seq")) is int else None
