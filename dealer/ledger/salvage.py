"""Reading whatever can still be read from a damaged ledger, trusting none of it."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from pydantic import ValidationError

from dealer.errors import Refusal
from dealer.intake.times import TimeReader
from dealer.ledger.chain import Chain
from dealer.ledger.documents import Span, Stream, by_schema, is_empty, is_torn
from dealer.ledger.spelling import read_spelt
from dealer.ledger.typed_entries import time_reader, typed_content, typed_entry
from dealer.schemas.entries import EVENTS, Entry, Json, Opened, validator

_CONFLICT = re.compile(
    rb"(?ms)^<{7}[^\n]*\n(.*?)(?:^\|{7}[^\n]*\n.*?)?^={7}\r?\n(.*?)^>{7}[^\n]*(?:\n|\Z)"
)
_STRAY_MARKER = re.compile(rb"(?m)^(?:<{7}|={7}|>{7})(?: [^\n]*)?\r?$")


class Scrap(NamedTuple):
    """An entry, or why a document holds none. `sound` is false if its hash shows that it was changed."""

    entry: Entry | None
    sound: bool = False
    problem: str = ""


def salvage(stream: Stream) -> list[Scrap]:
    """Every distinct document. Where a sync tool mixed two copies, first one copy's and then the other's."""
    copies = dict.fromkeys(
        _STRAY_MARKER.sub(b"", _CONFLICT.sub(side, stream.data)) for side in (rb"\1", rb"\2")
    )
    scraps: dict[object, Scrap] = {}
    for data in copies:
        for key, scrap in _scraps(Stream(data, stream.file)):
            scraps.setdefault(key, scrap)
    return list(scraps.values())


def _scraps(stream: Stream) -> Iterator[tuple[object, Scrap]]:
    chain, times, previous = Chain(""), TimeReader(), datetime.fromtimestamp(0, UTC)
    hashes, seq = {0: ""}, 0
    for span in stream.spans()[0]:
        document = stream.data[span[0] : span[1]]
        if is_empty(document):
            continue
        try:
            entry, content = _read(stream, span, times, previous)
        except Refusal as refusal:
            yield document.strip(), Scrap(None, problem=str(refusal))
            continue
        if isinstance(entry, Opened):
            chain, times = Chain(entry.secret), time_reader(entry)
        seq = entry.seq = entry.seq or seq + 1
        previous, digest = entry.at, content.pop("hash", None)
        computed = chain.link(hashes.get(seq - 1, ""), content)
        hashes[seq] = digest or computed
        yield (
            (seq, digest, document.strip() if computed != digest else None),
            Scrap(entry, computed == digest or seq - 1 not in hashes),
        )


def _read(stream: Stream, span: Span, times: TimeReader, previous: datetime) -> tuple[Entry, Json]:
    document = stream.data[span[0] : span[1]]
    content = read_spelt(document)
    if content is None:
        place = stream.place(span[0])
        if is_torn(document):
            raise Refusal(f"{place.file}, line {place.line}: this entry was cut short.")
        parsed = stream.yaml(span, place.line)
        content = by_schema(parsed)
        if "hash" not in content:
            return typed_entry(typed_content(content), parsed, times, previous), typed_content(
                content
            )
    try:
        if str(content.get("event")) in EVENTS:
            return validator(content["event"]).validate_python(content), content
    except ValidationError:
        pass
    raise Refusal(f"{stream.file}, line {stream.place(span[0]).line}: this is not a valid entry.")
