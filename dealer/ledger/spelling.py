"""How the program spells an entry: one key a line with a JSON value, which is also plain YAML."""

import re
import unicodedata
from dataclasses import fields
from datetime import datetime
from decimal import Decimal
from typing import Any

from pydantic_core import from_json

from dealer.intake.times import stamp
from dealer.ledger.chain import canonical
from dealer.schemas.entries import EVENTS, Change, Entry, Json, Payment, Seal

HEADER = b"# A dealer ledger. It holds every secret of the game: show it to nobody until the end.\n"

# JSON allows these raw, but YAML forbids them or takes them for line breaks.
_NOT_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_NOT_ASCII = "[\x7f-\uffff]"  # So wide a range takes milliseconds to compile, and is seldom used.
_EVENT_LINES = {f'event: "{event}"'.encode(): event for event in EVENTS if event != "opened"}
# Most of a long ledger is moves with just these fields.
_PLAIN_MOVE = re.compile(
    rb'---\nseq: (.*)\nat: (.*)\nlogged: (.*)\nevent: "submitted"\nround: (.*)\n'
    rb'player: (.*)\nseat: (.*)\ntext: (.*)\nmove: (.*)\nhash: "(.{64})"\n'
)
_PLAIN_MOVE_CANONICAL = (
    b'{"at": %b, "event": "submitted", "logged": %b, "move": %b, "player": %b, "round": %b, '
    b'"seat": %b, "seq": %b, "text": %b}'
)
_LAST = ("pin", "result", "formerly", "seals")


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


def untouched(document: bytes) -> tuple[str, bytes, str] | None:
    """If a document is just as it was written: its event, its canonical content and its hash.

    Our lines, sorted, are already the canonical form. Only a matching hash shows that this was so.
    """
    if plain_move := _PLAIN_MOVE.fullmatch(document):
        seq, at, logged, number, player, seat, text, move, digest = plain_move.groups()
        content = _PLAIN_MOVE_CANONICAL % (at, logged, move, player, number, seat, seq, text)
        return "submitted", content, digest.decode("latin-1")
    lines = document.splitlines()
    if len(lines) < 6 or (event := _EVENT_LINES.get(lines[4])) is None:
        return None
    if lines[0] != b"---" or lines[-1][:7] + lines[-1][71:] != b'hash: ""':
        return None
    members = sorted([line.replace(b": ", b'": ', 1) for line in lines[1:-1]])
    return event, b'{"%b}' % b', "'.join(members), lines[-1][7:-1].decode("latin-1")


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
