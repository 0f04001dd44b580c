"""Reading a ledger's entries while checking its chain."""

import codecs
import re
from dataclasses import dataclass, field
from typing import NoReturn

from pydantic import ValidationError

from dealer.errors import Damaged, Refusal
from dealer.intake.yaml_text import Yaml
from dealer.ledger.chain import Chain
from dealer.ledger.documents import Span, Stream, by_schema, is_empty, is_torn
from dealer.ledger.spelling import read_spelt, untouched
from dealer.ledger.typed_entries import time_reader, typed_content, typed_entry
from dealer.schemas.entries import (
    EVENTS,
    FORMAT,
    Amended,
    Entry,
    Json,
    Opened,
    Seal,
    Submitted,
    validator,
)
from dealer.schemas.problems import first_problem


@dataclass
class Contents:
    entries: list[Entry] = field(default_factory=list)
    unsealed: dict[int, Yaml] = field(default_factory=dict)  # Typed entries at the end, by seq.
    torn: list[Span] = field(default_factory=list)


def open_stream(data: bytes, file: str) -> Stream:
    """Refuses what is plainly no ledger."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise Refusal(f"{file} is saved as UTF-16. Open it in your editor and save it as UTF-8.")
    if not re.search(
        rb"""event["']?\s*:\s*["']?opened|\n["']?hash["']?:|\A# A dealer ledger""", data
    ):
        raise Refusal(
            f"{file} is not a dealer ledger. Check the name, or open a game with `dealer new`."
        )
    # Old Mac line ends; swapping one byte for another keeps every offset.
    return Stream(re.sub(rb"\r(?!\n|\Z)", b"\n", data) if b"\r" in data else data, file)


class LedgerReader:
    """Call `read` once. If that raises Damaged, `contents` holds the entries before the damage."""

    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self.contents = Contents()
        self._chain = Chain("")
        self._counted = (0, 1)  # An offset and its line, so that lines are counted only once.

    def read(self) -> Contents:
        self.stream.refuse_conflict()
        spans, scrap = self.stream.spans()
        data = self.stream.data
        for span in spans:
            document = data[span[0] : span[1]]
            if not self._take_if_untouched(document):
                self._read_slowly(document, span)
        if not self.contents.entries:
            raise Damaged(
                f"{self.stream.file} ends before its first entry does. Open the game again.", 1
            )
        self.contents.torn += [scrap] if scrap else []
        return self.contents

    @property
    def _seq(self) -> int:
        return len(self.contents.entries) + 1

    def _take_if_untouched(self, document: bytes) -> bool:
        """The usual case, kept short: the next link of the chain, with nothing to seal."""
        contents, parts = self.contents, untouched(document)
        entries = contents.entries
        if parts is None or not entries or contents.unsealed or contents.torn:
            return False
        event, content, digest = parts
        if self._chain.link_canonical(entries[-1].hash, content) != digest:
            return False
        try:
            entry = validator(event).validator.validate_json(content)
        except ValidationError:
            return False
        if entry.seq != len(entries) + 1:
            return False
        entry.hash = digest
        entries.append(entry)
        return True

    def _read_slowly(self, document: bytes, span: Span) -> None:
        try:
            # The opening entry is always read here, and loading a YAML parser for it would slow every start.
            content = read_spelt(document)
            if content and self._hash_of(content) == content["hash"]:
                self._take_sealed(content, span)
            elif is_torn(document):
                self.contents.torn.append(span)
            elif not is_empty(document):
                parsed = self.stream.yaml(span, self._line(span))
                content = by_schema(parsed)
                if "hash" in content:
                    self._take_sealed(content, span)
                else:
                    self._take_typed(typed_content(content), parsed, span)
        except _Newer:
            raise
        except Refusal as mistake:
            raise Damaged(f"Entry {self._seq} can't be read. {mistake}", self._seq) from None

    def _hash_of(self, content: Json) -> str:
        entries = self.contents.entries
        if not entries:
            _refuse_newer(content, self.stream.file)
            secret = str(content.get("secret"))
            self._chain = Chain(secret if re.fullmatch("[0-9a-f]{64}", secret) else "")
        covered = {key: value for key, value in content.items() if key != "hash"}
        return self._chain.link(entries[-1].hash if entries else "", covered)

    def _take_sealed(self, content: Json, span: Span) -> None:
        if self.contents.torn:
            self._damaged(
                self.contents.torn[0], "was edited: its hash line is missing or cut short"
            )
        self._check_seals(content)
        if content.get("seq") != self._seq or self._hash_of(content) != content["hash"]:
            self._diagnose(content, span)
        event = str(content.get("event"))
        if event not in EVENTS:
            raise _Newer(
                f'{self.stream.file} has a "{event}" entry, which a newer dealer wrote. Upgrade.'
            )
        if (event == "opened") != (self._seq == 1):
            self._damaged(span, "is out of place: a ledger opens once, at its start")
        try:
            entry = validator(event).validate_python(content)
        except ValidationError as error:
            self._damaged(
                span, f"is not a valid entry: {first_problem(error, (), 'field').sentence[:-1]}"
            )
        for seal in entry.seals:
            self._apply(seal)
        self.contents.unsealed.clear()
        self.contents.entries.append(entry)

    def _take_typed(self, content: Json, document: Yaml, span: Span) -> None:
        entries = self.contents.entries
        if not entries:
            self._damaged(
                span, "was inserted or edited: a ledger starts with its opening entry and a hash"
            )
        assert isinstance(entries[0], Opened)
        entry = typed_entry(content, document, time_reader(entries[0]), entries[-1].at)
        entry.seq, entry.hash = self._seq, self._hash_of(content)
        self.contents.unsealed[entry.seq] = document
        entries.append(entry)

    def _check_seals(self, content: Json) -> None:
        """Every typed entry before a sealed one must be just as that one saw it."""
        seals = content.get("seals")
        expected = (
            [s.get("hash") for s in seals if isinstance(s, dict)] if isinstance(seals, list) else []
        )
        for index, (seq, document) in enumerate(self.contents.unsealed.items()):
            if self.contents.entries[seq - 1].hash not in expected[index : index + 1]:
                surplus = len(self.contents.unsealed) - len(expected)
                inserted = surplus > 0 and content.get("seq") != self._seq
                what = (
                    "was inserted"
                    if inserted
                    else "was removed"
                    if surplus < 0
                    else "was edited or moved"
                )
                advice = " New entries go at the very end." if inserted else ""
                del self.contents.entries[seq - 1 :]
                raise Damaged(document.place().says(f"entry {seq} {what}.{advice}"), seq)

    def _apply(self, seal: Seal) -> None:
        if seal.seq in self.contents.unsealed:
            entry = self.contents.entries[seal.seq - 1]
            entry.at, entry.result = seal.at, seal.result
            if isinstance(entry, Submitted | Amended):
                entry.move = seal.move

    def _diagnose(self, content: Json, span: Span) -> NoReturn:
        seq, data = content.get("seq"), self.stream.data
        comes_later = re.compile(rb"""(?m)^["']?seq["']?: *["']?%d\b""" % self._seq).search(
            data, span[1]
        )
        if (
            not isinstance(seq, int)
            or self._hash_of({**content, "seq": self._seq}) == content["hash"]
        ):
            self._damaged(span, "was edited")
        if seq > self._seq:
            self._damaged(
                span,
                f"was {'reordered' if comes_later else 'removed'}: entry {seq} is in its place",
            )
        if seq < self._seq or comes_later:
            self._damaged(
                span, "was inserted (an entry that you type must have no seq or hash line)"
            )
        self._damaged(span, "was edited: it no longer matches its hash")

    def _damaged(self, span: Span, what: str) -> NoReturn:
        place = self.stream.place(self.stream.data.find(b"\n", *span) + 1 or span[0])
        raise Damaged(place.says(f"entry {self._seq} {what}."), self._seq)

    def _line(self, span: Span) -> int:
        offset, line = self._counted
        self._counted = span[0], line + self.stream.data.count(b"\n", offset, span[0])
        return self._counted[1]


class _Newer(Refusal):
    """Written by a later release."""


def _refuse_newer(opening: Json, file: str) -> None:
    version = opening.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise _Newer(
            f"{file} is in ledger format {version}; this dealer reads up to format {FORMAT}. Upgrade."
        )
