"""Convert between an entry, its content as JSON values, and its bytes in the ledger file.

The program writes one key a line with a JSON value. That is also plain YAML, but it can be read
back with a JSON parser, which is about a hundred times quicker.
"""

import json
import re
import unicodedata
from dataclasses import MISSING, fields, replace
from datetime import datetime
from decimal import Decimal
from functools import cache
from typing import Any, TypeVar, get_args

from pydantic import TypeAdapter
from pydantic_core import from_json

from dealer.ledger.entries import EVENTS, Entry, Lost
from dealer.ledger.fields import EntryNumber, Json, Stored, parts_of
from dealer.parsing.times import stamp

T = TypeVar("T")

HEADER = b"# A dealer ledger. It holds every secret of the game: keep it to yourself for good.\n"

# JSON allows these raw, but YAML forbids them or takes them for line breaks.
_NOT_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_NOT_ASCII = "[\x7f-\uffff]"  # So wide a range takes milliseconds to compile, and is seldom used.
_LAST = ("pin", "result", "formerly", "origins", "private", "salt", "seals")

# The one spelling of a value as JSON, which is both written and hashed.
canonical = json.JSONEncoder(sort_keys=True, ensure_ascii=False, check_circular=False).encode


def entry_from(content: Json) -> Entry:
    """Build an entry from its stored content. What a players' copy leaves out becomes blank."""
    event = content["event"]
    if "withheld" in content or "unproven" in content:
        content = _blanks(event) | content
    entry: Entry = adapter_for(event).validator.validate_python(content)
    return entry


@cache
def adapter_for(event: str) -> TypeAdapter[Entry]:
    """Return pydantic's adapter for one kind of entry. Most ledgers need only a few."""
    return TypeAdapter(EVENTS[event])


@cache
def _blanks(event: str) -> Json:
    """Return an empty value for each required field that may have been left out."""
    empty = {str: "", int: 0, tuple[EntryNumber, ...]: ()}
    required = (field for field in fields(EVENTS[event]) if field.default is MISSING)
    types = {field.name: get_args(field.type)[0] for field in required}
    return {name: empty[kind] for name, kind in types.items() if kind in empty}


@cache
def fields_with(*parts: object) -> frozenset[str]:
    """Return the names of the fields, in any kind of entry, with one of these types or marks."""
    return frozenset(
        field.name
        for kind in EVENTS.values()
        for field in fields(kind)
        if any(part in parts for part in parts_of(field.type))
    )


def in_key_order(data: T) -> T:
    """Return JSON data with its keys sorted at every level, so that their order never matters."""
    ordered: T = json.loads(json.dumps(data, sort_keys=True))
    return ordered


def content_of(entry: Stored) -> Json:
    """Return an entry's fields in the order written, without defaults or its own hash."""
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
    if isinstance(value, Stored):
        return content_of(value)
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return list(map(_plain, value)) if isinstance(value, tuple) else value


def encode_entry(content: Json, digest: str) -> bytes:
    """Return the YAML document for an entry with this content and this hash."""
    lines = "".join(f"{key}: {canonical(value)}\n" for key, value in content.items())
    # A file that is all in composed Unicode can be put back if an editor decomposes it.
    awkward = _NOT_YAML if unicodedata.is_normalized("NFC", lines) else _NOT_ASCII
    escaped = re.sub(awkward, lambda found: f"\\u{ord(found[0]):04x}", lines)
    return f'---\n{escaped}hash: "{digest}"\n'.encode()


def decode_entry(document: bytes) -> Json | None:
    """Return the content of a document as `encode_entry` writes it, or None for any other."""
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


def as_waiting(place: Lost) -> Entry:
    """Return the whole entry that recovery had to keep back in a `lost` entry."""
    assert place.waiting is not None
    return replace(entry_from(place.waiting), seq=place.seq, hash=place.hash)
