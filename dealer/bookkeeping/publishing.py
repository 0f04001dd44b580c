"""The copy of a finished ledger that is handed to its players."""

from collections.abc import Iterator

from dealer import remedies
from dealer.audit.discretion import balances_brought, discreet
from dealer.bookkeeping.book import Book
from dealer.engine.history import History
from dealer.errors import Refusal
from dealer.ledger.chain import veiled
from dealer.ledger.documents import Span, Stream, by_schema, is_empty, is_torn
from dealer.ledger.reader import open_stream
from dealer.ledger.spelling import content_of, read_spelt, spell
from dealer.schemas.entries import Json, is_private

_HEADER = b"# A dealer ledger, as published. Its private parts are withheld, and still hashed.\n"


def players_copy(book: Book, *, anyway: bool) -> bytes:
    """Every hash stays as it was, so every code that was given out is still found."""
    history = book.history
    if history.opening.is_season:
        raise Refusal("A season's ledger is made of private accounts.", remedies.EXPORT_SEASON)
    if not history.replay.game.over:
        raise Refusal("The game is not over, and its ledger holds every secret. Finish it first.")
    shown = discreet(history)
    exposed = list(_exposed(history, shown))
    if exposed and not anyway:
        cause = f"A copy that can be checked would have to show {' and '.join(exposed)}."
        raise Refusal(cause, remedies.PUBLISH_ANYWAY)
    stream = open_stream(book.file.read(), str(book.file.path))
    documents = [_document(stream, span, shown or history) for span in stream.spans()[0]]
    return _HEADER + b"".join(documents)


def _exposed(history: History, shown: History | None) -> Iterator[str]:
    opening = history.opening
    accounts = " and ".join(balances_brought(history))
    if shown is None:
        yield f"each player's {accounts}, since the result depends on it"
    elif accounts and opening.borrowed is None:
        yield f"each player's {accounts}, which was given as a setting and not by a season"
    bare = [e.seq for e in history.entries if is_private(e) and not (e.salt or e.withheld)]
    if bare:
        numbers = ", ".join(map(str, bare))
        yield f"your notes in entries {numbers}, which were typed in or come from an older release"


def _document(stream: Stream, span: Span, shown: History) -> bytes:
    document = stream.data[span[0] : span[1]]
    if is_empty(document) or is_torn(document):
        return b""
    content = read_spelt(document) or by_schema(stream.yaml(span, 1))
    if "hash" not in content:  # Typed in an editor, and hashed as it was typed.
        return document if document.endswith(b"\n") else document + b"\n"
    digest = content.pop("hash")
    public: Json = dict(veiled(content))
    if content["event"] == "opened" and "borrowed" in content:
        stored = content_of(shown.opening)
        public["stand_in"] = stored.get("stand_in", stored["borrowed"])
    elif "stand_in" in content:
        public["stand_in"] = content["stand_in"]
    return spell(public, digest)
