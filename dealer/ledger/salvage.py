"""Salvage: read whatever can still be read from a damaged ledger, and trust none of it."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime

from pydantic import ValidationError

from dealer.errors import Refusal
from dealer.ledger.chain import Chain, is_secret, without_hash
from dealer.ledger.codec import decode_entry, encode_entry, entry_from
from dealer.ledger.entries import EVENTS, Entry, Opened, Seal
from dealer.ledger.fields import Json
from dealer.ledger.hand_written_entries import new_typed_entry, time_reader, typed_content
from dealer.ledger.reader import seals_in
from dealer.ledger.yaml_documents import Span, Stream, by_schema, is_empty, is_torn, recomposed
from dealer.parsing.times import TimeReader
from dealer.parsing.yaml_text import Yaml

_CONFLICT = re.compile(
    rb"(?ms)^<{7}[^\n]*\n(.*?)(?:^\|{7}[^\n]*\n.*?)?^={7}\r?\n(.*?)^>{7}[^\n]*(?:\n|\Z)"
)
_STRAY_MARKER = re.compile(rb"(?m)^(?:<{7}|={7}|>{7})(?: [^\n]*)?\r?$")
_LOST_MARKER = re.compile(rb'(?m)^(hash: "[0-9a-f]{64}"\r?\n)(?:(?!---\s).{0,8}\n)?(?=seq: )')
_LONGEST_GAP = 1000


@dataclass
class SalvagedEntry:
    """What could be read in one entry's place, and how far it can be trusted."""

    seq: int
    document: bytes = b""
    entry: Entry | None = None
    legible: Json = field(default_factory=dict)  # The lines that can be read, if not all can.
    sound: bool = False  # Nothing shows that it was changed.
    proven: bool = False  # Its hash shows that it wasn't.
    mended: bool = False  # It was broken, but its hash proves what it said.
    problem: str = "it is missing"
    hashes: tuple[str, ...] = ()  # What its hash may have been: as stated, and as it works out.


def conflict_sides(stream: Stream) -> list[Stream]:
    """Return the two copies that a sync tool mixed between conflict markers, or else the one."""
    sides = dict.fromkeys(_CONFLICT.sub(side, stream.data) for side in (rb"\1", rb"\2"))
    return [Stream(data, stream.file) for data in sides]


def salvage(stream: Stream) -> list[SalvagedEntry]:
    """Return a scrap for every place in a ledger, in order."""
    data = _LOST_MARKER.sub(rb"\1---\n", _STRAY_MARKER.sub(b"", stream.data))
    scraps: dict[tuple[int, bytes], SalvagedEntry] = {}
    for scrap in _Salvager(Stream(data, stream.file)).scraps():
        scraps.setdefault((scrap.seq, b" ".join(scrap.document.split())), scrap)
    return list(_with_gaps(sorted(scraps.values(), key=lambda scrap: (scrap.seq, not scrap.sound))))


def _with_gaps(scraps: list[SalvagedEntry]) -> Iterator[SalvagedEntry]:
    previous = 0
    for scrap in scraps:
        yield from map(SalvagedEntry, range(previous + 1, scrap.seq)[:_LONGEST_GAP])
        yield scrap
        previous = scrap.seq


class _Salvager:
    """One pass through a damaged ledger, which follows the chain wherever it still holds."""

    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self._chain = Chain("")
        self._times = TimeReader()
        self._seq = 0
        self._at = datetime.fromtimestamp(0, UTC)
        self._round = 1
        self._hashes: dict[int, list[str]] = {0: [""]}  # What each entry's may have been.
        self._proven = {0}
        self._unsealed: list[tuple[SalvagedEntry, Json]] = []

    def scraps(self) -> list[SalvagedEntry]:
        """Return what can be read of each document, in the order of the file."""
        spans = self._stream.spans()[0]
        scraps = []
        for span in spans:
            document = self._stream.data[span[0] : span[1]]
            never_counted = span is spans[-1] and is_torn(document)
            if not is_empty(document) and not never_counted:
                scraps.append(self._scrap(document, span))
                self._move_past(scraps[-1])
        return scraps

    def _move_past(self, scrap: SalvagedEntry) -> None:
        self._seq = scrap.seq
        if entry := scrap.entry:
            entry.seq = scrap.seq
            self._at = entry.at
            self._round = (scrap.sound and entry.round) or self._round
        if isinstance(entry, Opened):
            with suppress(Refusal):
                self._times = time_reader(entry)

    def _scrap(self, document: bytes, span: Span) -> SalvagedEntry:
        legible = _line_by_line(recomposed(document))
        scrap = SalvagedEntry(
            self._seq + 1, document, legible=legible, problem="it is not a valid entry"
        )
        content = decode_entry(recomposed(document))
        if content is None:
            try:
                parsed = self._stream.yaml(span, self._stream.place(span[0]).line)
                content = by_schema(parsed)
                if "hash" not in content and not is_torn(document):
                    return self._typed(scrap, typed_content(content), parsed)
            except Refusal:
                scrap.problem = f"line {self._stream.place(span[0]).line + 1} on can't be read"
        self._check_against_seals(seals_in(content or legible))
        self._prove(scrap, content)
        return scrap

    def _typed(self, scrap: SalvagedEntry, content: Json, document: Yaml) -> SalvagedEntry:
        scrap.entry = new_typed_entry(content, document, self._times, self._at)
        scrap.sound = True
        scrap.proven = True
        self._hashes[scrap.seq] = self._links(scrap.seq, content)
        self._unsealed.append((scrap, content))
        return scrap

    def _check_against_seals(self, seals: list[Seal]) -> None:
        """Check the latest typed entries against their seals, and mend those that were edited.

        A seal knows the number of a typed entry, and from format 2 all that it said.
        """
        for seal in seals:
            self._hashes[seal.seq] = [seal.hash]
            self._proven.add(seal.seq)
        for (scrap, content), seal in zip(self._unsealed[::-1], seals[::-1], strict=False):
            assert scrap.entry is not None
            is_unchanged = seal.hash in self._links(seal.seq, content)
            is_edited = not is_unchanged and seal.seq - 1 in self._proven
            if seal.admitted:
                with suppress(KeyError, TypeError, ValidationError):
                    scrap.entry = entry_from(seal.admitted)
                    scrap.mended = is_edited
            scrap.sound = scrap.mended or not is_edited
            scrap.seq = scrap.entry.seq = seal.seq
            scrap.entry.hash = seal.hash
        self._unsealed.clear()

    def _prove(self, scrap: SalvagedEntry, content: Json | None) -> None:
        """Take the reading that fits the entry's hash; failing that, the likelier one."""
        readings = [reading for reading in (content, scrap.legible) if reading]
        proof = next(filter(self._fits_its_hash, self._with_guesses(readings, scrap.seq)), None)
        readings = [proof] if proof else readings
        for reading in readings:
            if scrap.entry is None and str(reading.get("event")) in EVENTS:
                with suppress(ValidationError):
                    scrap.entry = entry_from(reading)
        best = readings[0] if readings else {}
        stated = best.get("seq")
        if isinstance(stated, int) and (proof or 0 <= stated - scrap.seq < _LONGEST_GAP):
            scrap.seq = stated
        if proof:
            self._proven.add(scrap.seq)
            scrap.proven = True
            scrap.mended = proof is not content
            scrap.document = (
                encode_entry(without_hash(proof), proof["hash"]) if scrap.mended else scrap.document
            )
        # Just after damage, the hash that this entry's was made from may be gone.
        scrap.sound = scrap.proven or (content is not None and scrap.seq - 1 not in self._proven)
        self._hashes[scrap.seq] = [str(best.get("hash")), *self._links(scrap.seq, best)[:1]]
        scrap.hashes = tuple(filter(is_secret, dict.fromkeys(self._hashes[scrap.seq])))

    def _with_guesses(self, readings: list[Json], seq: int) -> Iterator[Json]:
        """Yield each reading, and then each with the number or round that its place suggests."""
        yield from readings
        for reading in readings:
            yield {**reading, "seq": seq}
            yield {**reading, "round": self._round}
            yield {**reading, "round": self._round + 1}

    def _fits_its_hash(self, content: Json) -> bool:
        secret = str(content.get("secret"))
        if content.get("event") == "opened" and is_secret(secret):
            self._chain = Chain(secret)
        seq = content.get("seq")
        return isinstance(seq, int) and content.get("hash") in self._links(seq, content)

    def _links(self, seq: int, content: Json) -> list[str]:
        """Return the hashes that content could have, one for each possible hash before it."""
        before = self._hashes.get(seq - 1, [])
        return [self._chain.link(previous, without_hash(content)) for previous in before]


def _line_by_line(document: bytes) -> Json:
    """Read each `key: value` line by itself. A value whose quoting is broken is taken for text."""
    content: Json = {}
    for key, value in re.findall(r"(?m)^\s*(\w+) ?: *(.*?)\s*$", document.decode(errors="replace")):
        content[key] = bare = value.strip("\"'“”")
        for spelling in (f'"{bare}"', value):
            with suppress(ValueError, RecursionError):
                content[key] = json.loads(spelling)
    return content
