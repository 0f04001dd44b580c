"""The reader that turns a ledger's bytes into entries, and checks the chain as it goes.

An entry that a host typed in an editor has no hash. It is unsealed until the program writes the
next entry, whose `seals` fix what it said.
"""

import codecs
import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple, NoReturn

from pydantic import ValidationError

from dealer import remedies
from dealer.errors import Damaged, Refusal
from dealer.ledger import old_formats
from dealer.ledger.chain import Chain, is_secret, without_hash
from dealer.ledger.codec import decode_entry, entry_from
from dealer.ledger.entries import EVENTS, FORMAT, Entry, Opened, Seal
from dealer.ledger.fields import Json
from dealer.ledger.hand_written_entries import new_typed_entry, time_reader, typed_content
from dealer.ledger.yaml_documents import Span, Stream, by_schema, is_empty, is_torn, recomposed
from dealer.parsing.validation import first_problem
from dealer.parsing.yaml_text import Yaml
from dealer.safe_files import looks_like_a_ledger

_DECOMPOSED = (
    "no longer matches its hash. It holds decomposed Unicode, so an editor or a sync tool may "
    "have respelt its accents"
)


class TypedEntry(NamedTuple):
    """An entry typed in an editor and not yet sealed."""

    entry: Entry
    document: Yaml


@dataclass
class Contents:
    """Everything that was read from a ledger."""

    entries: list[Entry] = field(default_factory=list)  # Those that have been admitted.
    unsealed: list[TypedEntry] = field(default_factory=list)  # They come after all of those.
    torn: list[Span] = field(default_factory=list)  # Bytes that a crash left, which don't count.


class _TypedDocument(NamedTuple):
    """A typed document. It is understood only once it is known whether a seal follows."""

    span: Span
    document: Yaml
    content: Json


class _NewerFormat(Refusal):
    """The refusal of a ledger that a later release wrote."""


def open_stream(data: bytes, file: str) -> Stream:
    """Return a ledger's bytes, ready to be read. Refuse what is plainly no ledger."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise Refusal(f"{file} is saved as UTF-16. Open it in your editor and save it as UTF-8.")
    if not looks_like_a_ledger(data):
        raise Refusal(f"{file} is not a dealer ledger.", remedies.OPEN_GAME)
    # Old Mac line ends; swapping one byte for another keeps every offset.
    return Stream(re.sub(rb"\r(?!\n|\Z)", b"\n", data) if b"\r" in data else data, file)


class LedgerReader:
    """One reading of a ledger. After Damaged, `contents` has the entries before the damage."""

    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self.contents = Contents()
        self._entries = self.contents.entries
        self._awaiting_seal: list[_TypedDocument] = []
        self._chain = Chain("")
        self._counted = (0, 1)  # An offset and its line, so that lines are counted only once.

    def read(self) -> Contents:
        """Read every entry, or raise Damaged at the first that is wrong. Call this only once."""
        self.stream.refuse_conflict()
        spans, scrap = self.stream.spans()
        try:
            for span in spans:
                self._read_document(span)
            self._take_unsealed()
        except _NewerFormat:
            raise
        except Refusal as mistake:
            raise Damaged(f"Entry {self._seq} can't be read. {mistake}", self._seq) from None
        if not self._entries:
            cause = f"{self.stream.file} ends before its first entry does. Open the game again."
            raise Damaged(cause, 1)
        if scrap:
            self.contents.torn.append(scrap)
        return self.contents

    @property
    def _seq(self) -> int:
        """The number of the entry being read."""
        return len(self._entries) + len(self._awaiting_seal) + len(self.contents.unsealed) + 1

    def _read_document(self, span: Span) -> None:
        """Take one document: an entry as the program wrote it, a torn one, or any other YAML."""
        document = self.stream.data[span[0] : span[1]]
        if content := self._decode_intact(document) or self._decode_intact(recomposed(document)):
            self._take_sealed(content, span, is_hash_checked=True)
        elif is_torn(document):
            self.contents.torn.append(span)
        elif not is_empty(document):
            self._read_as_yaml(span)

    def _decode_intact(self, document: bytes) -> Json | None:
        """Return a document's content if it is in the program's layout and next in the chain."""
        content = None if self._awaiting_seal else decode_entry(document)
        return content if content and self._hash_of(content) == content["hash"] else None

    def _read_as_yaml(self, span: Span) -> None:
        """Take a document that an editor has reformatted, or keep a typed one for its seal."""
        document = self.stream.yaml(span, self._line(span))
        content = by_schema(document)
        if "hash" in content:
            if self._is_decomposed(span) and not self._fits_its_hash(content):
                content = by_schema(self.stream.yaml(span, self._line(span), composed=True))
            self._take_typed_before(content)
            self._take_sealed(content, span)
        elif self._entries:
            self._awaiting_seal.append(_TypedDocument(span, document, typed_content(content)))
        else:
            start = "a ledger starts with its opening entry and a hash"
            self._damaged(span, f"was inserted or edited: {start}")

    def _fits_its_hash(self, content: Json) -> bool:
        """Return whether content matches its hash, following any typed entries that it seals."""
        seals = seals_in(content)
        return self._hash_of(content, seals[-1].hash if seals else None) == str(content["hash"])

    def _hash_of(self, content: Json, previous: str | None = None) -> str:
        """Return the hash that content should have as the next entry. The opening sets the key."""
        entries = self._entries
        if not entries:
            _refuse_newer(content, self.stream.file)
            secret = str(content.get("secret"))
            self._chain = Chain(secret if is_secret(secret) else "")
        if content.get("unproven") is True:  # Nothing can check it, and `verify` says so.
            return str(content.get("hash"))
        covered = without_hash(content)
        return self._chain.link(previous or (entries[-1].hash if entries else ""), covered)

    def _take_sealed(self, content: Json, span: Span, *, is_hash_checked: bool = False) -> None:
        """Add an entry that has a hash, or raise Damaged if it does not belong here."""
        if self.contents.torn:
            self._damaged(
                self.contents.torn[0], "was edited: its hash line is missing or cut short"
            )
        seq = self._seq
        if content.get("seq") != seq:
            self._diagnose(content, span)
        if not is_hash_checked and self._hash_of(content) != content["hash"]:
            self._diagnose(content, span)
        event = str(content.get("event"))
        if event not in EVENTS:
            cause = f'{self.stream.file} has a "{event}" entry, which a newer dealer wrote.'
            raise _NewerFormat(f"{cause} Upgrade.")
        if (event == "opened") != (seq == 1):
            self._damaged(span, "is out of place: a ledger opens once, at its start")
        try:
            self._entries.append(entry_from(content))
        except ValidationError as error:
            problem = first_problem(error, (), "field").sentence
            self._damaged(span, f"is not a valid entry: {problem[:-1]}")

    # Typed entries

    def _take_typed_before(self, sealing: Json) -> None:
        """Add the typed entries before a sealed one. Each must be just as its seal saw it."""
        documents = self._awaiting_seal
        self._awaiting_seal = []
        seals = seals_in(sealing)
        surplus = len(documents) - len(seals)
        is_inserted = surplus > 0 and sealing.get("seq") != self._seq + len(documents)
        for index, typed in enumerate(documents):
            seal = seals[index] if index < len(seals) else None
            if seal and (typed_then := self._as_sealed(typed, seal)):
                self._entries.append(self._admitted(typed_then, seal))
            elif is_inserted:
                self._damaged_typed(typed, "was inserted. New entries go at the very end")
            else:
                self._damaged_typed(typed, "was removed" if surplus < 0 else "was edited or moved")

    def _as_sealed(self, typed: _TypedDocument, seal: Seal) -> _TypedDocument | None:
        """Return a typed document in the spelling that matches its seal, or None if none does."""
        if self._hash_of(typed.content) == seal.hash:
            return typed
        document = self.stream.yaml(typed.span, typed.document.place().line, composed=True)
        content = typed_content(by_schema(document))
        return (
            _TypedDocument(typed.span, document, content)
            if self._hash_of(content) == seal.hash
            else None
        )

    def _admitted(self, typed: _TypedDocument, seal: Seal) -> Entry:
        """Return a typed entry as it was admitted, which its seal records."""
        if seal.admitted is None:
            entry = old_formats.sealed_entry(typed.content, typed.document, seal, self._opening)
        else:
            try:
                entry = entry_from(seal.admitted)
            except (KeyError, TypeError, ValidationError):
                self._damaged_typed(typed, "has a seal that was edited")
        return replace(entry, seq=self._seq, hash=seal.hash)

    def _take_unsealed(self) -> None:
        """Read the typed entries at the end of the file, which no seal follows yet."""
        documents = self._awaiting_seal
        self._awaiting_seal = []
        for _, document, content in documents:
            unsealed = self.contents.unsealed
            previous = unsealed[-1].entry if unsealed else self._entries[-1]
            entry = new_typed_entry(content, document, time_reader(self._opening), previous.at)
            entry.seq = self._seq
            entry.hash = self._chain.link(previous.hash, content)
            unsealed.append(TypedEntry(entry, document))

    @property
    def _opening(self) -> Opened:
        assert isinstance(self._entries[0], Opened)
        return self._entries[0]

    # Saying what is wrong

    def _diagnose(self, content: Json, span: Span) -> NoReturn:
        """Raise Damaged, saying whether an entry was edited, inserted, removed or reordered."""
        seq = content.get("seq")
        data = self.stream.data
        wanted = re.compile(rb"""(?m)^["']?seq["']?: *["']?%d\b""" % self._seq)
        comes_later = wanted.search(data, span[1])
        renumbered = {**content, "seq": self._seq}
        if not isinstance(seq, int) or self._hash_of(renumbered) == content["hash"]:
            self._damaged(span, "was edited")
        if seq > self._seq:
            fate = "reordered" if comes_later else "removed"
            self._damaged(span, f"was {fate}: entry {seq} is in its place")
        if seq < self._seq or comes_later:
            self._damaged(span, "was inserted (one that you type must have no seq or hash line)")
        if self._is_decomposed(span):
            self._damaged(span, _DECOMPOSED)
        self._damaged(span, "was edited: it no longer matches its hash")

    def _is_decomposed(self, span: Span) -> bool:
        document = self.stream.data[span[0] : span[1]]
        return recomposed(document) != document

    def _damaged(self, span: Span, what: str) -> NoReturn:
        place = self.stream.place(self.stream.data.find(b"\n", *span) + 1 or span[0])
        raise Damaged(place.says(f"entry {self._seq} {what}."), self._seq)

    def _damaged_typed(self, typed: _TypedDocument, what: str) -> NoReturn:
        if what.startswith("was edited") and self._is_decomposed(typed.span):
            what = _DECOMPOSED
        raise Damaged(typed.document.place().says(f"entry {self._seq} {what}."), self._seq)

    def _line(self, span: Span) -> int:
        """Return the line on which a document starts. Documents must be asked for in order."""
        offset, line = self._counted
        self._counted = span[0], line + self.stream.data.count(b"\n", offset, span[0])
        return self._counted[1]


def seals_in(content: Json) -> list[Seal]:
    """Return the seals in an entry's content, which is checked against the chain afterwards."""
    try:
        holder = {"event": "resolved", "at": "2000-01-01T00:00:00Z", "seals": content.get("seals")}
        return list(entry_from(holder).seals)
    except ValidationError:
        return []


def _refuse_newer(opening: Json, file: str) -> None:
    version = opening.get("format")
    if isinstance(version, int) and version > FORMAT:
        known = f"this dealer reads up to format {FORMAT}"
        raise _NewerFormat(f"{file} is in ledger format {version}; {known}. Upgrade.")
