"""Recognising a message that is in another file too, or already in the ledger."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from dealer import remedies
from dealer.bookkeeping.book import Book
from dealer.bookkeeping.importing.rows import EYE, Row
from dealer.intake.names import Seat
from dealer.remedies import Remark
from dealer.schemas.entries import Submitted


def merged_by_time(files: Iterable[list[Row]]) -> list[Row]:
    """All the rows by time, counting once those that overlapping files share."""
    merged: dict[tuple[Any, ...], Row] = {}
    for rows in files:
        seen: Counter[tuple[Any, ...]] = Counter()
        for row in rows:
            key = (row.seat or row.letter.sender, row.verdict, row.at, _spaced(row.letter.text))
            seen[key] += 1
            merged.setdefault((*key, seen[key]), row)
    timed = sorted(
        (row for row in merged.values() if row.at), key=lambda row: row.at or datetime.min
    )
    return timed + [row for row in merged.values() if not row.at]


def find_logged(book: Book, rows: list[Row]) -> None:
    """Voided and amended entries count too, so that importing again never brings one back."""
    logged: dict[tuple[Seat | None, str], list[Submitted]] = {}
    for entry in book.history.entries:
        if isinstance(entry, Submitted):
            seat = book.history.outline(entry).seat
            logged.setdefault((seat, _spaced(entry.text)), []).append(entry)
    mentions = book.history.replay.roster.mentions
    times = sorted(entry.at for entries in logged.values() for entry in entries)

    def same_as_shown(at: datetime, entry: Submitted) -> bool:
        """A page shows whole minutes or seconds where an export has milliseconds."""
        earlier, later = sorted([at, entry.at])
        shown_to = (
            timedelta() if earlier.microsecond else timedelta(seconds=1 if earlier.second else 60)
        )
        # If finer times were logged in between, the entry's own was exact.
        return later - earlier < shown_to and bisect_left(times, at) <= bisect_right(
            times, entry.at
        )

    for same_time in (lambda at, entry: at == entry.at, same_as_shown):
        for row in rows:
            seat = row.seat or mentions.exactly(row.letter.sender)
            twins = logged.get((seat, _spaced(row.letter.text)), []) if row.seq is None else []
            if twin := next(
                (entry for entry in twins if row.at and same_time(row.at, entry)), None
            ):
                twins.remove(twin)
                row.seq = twin.seq
                row.judge("already in the ledger", f"entry {twin.seq}")
    for row in rows:
        twins = logged.get((row.seat, _spaced(row.letter.text)), [])
        undated = row.verdict is None and not re.search(r"\d{4}|\d/\d", row.letter.when)
        if undated and any(row.at and not (row.at - twin.at) % timedelta(days=1) for twin in twins):
            cause = "The same words are logged at the same time on another day."
            row.judge(EYE, Remark(cause, remedies.GIVE_DAY))


def _spaced(text: str) -> str:
    return " ".join(text.split())
