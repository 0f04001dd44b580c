"""Recognising a message that is in another file too, or already in the ledger."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from dealer import limits, remedies
from dealer.bookkeeping.importing.rows import EYE, Row
from dealer.engine import queue
from dealer.engine.history import History
from dealer.intake.names import Seat
from dealer.remedies import Remark
from dealer.schemas.entries import FromPlayer, Held, Inserted

_SURELY_THE_SAME_FILE = 3  # Undated rows in a row that match those of an earlier round.


class _Logged(NamedTuple):
    seq: int
    at: datetime


def merged_by_time(files: Iterable[list[Row]]) -> list[Row]:
    """All the rows by time, counting once those that overlapping files share."""
    merged: dict[tuple[Any, ...], Row] = {}
    for rows in files:
        seen: Counter[tuple[Any, ...]] = Counter()
        for row in rows:
            key = (row.seat or row.letter.sender, row.verdict, row.at, _spaced(row.letter.text))
            seen[key] += 1
            merged.setdefault((*key, seen[key]), row)
    timed = [row for row in merged.values() if row.at]
    timed.sort(key=lambda row: row.at or datetime.min)
    return timed + [row for row in merged.values() if not row.at]


def find_logged(history: History, rows: list[Row]) -> None:
    """Give each row that the ledger has its `seq`. One that is still held is left to try again.

    Voided and amended entries count too, so that importing again never brings one back.
    """
    _find_by_source(history, rows)
    _find_by_words(history, [row for row in rows if not row.is_undated])
    still_held = {held.seq: held for held in queue.waiting(history)}
    for row in rows:
        if held := still_held.get(row.seq or 0):
            row.suggestion = held.suggestion
        elif row.seq is not None:
            row.judge("already in the ledger", f"entry {row.seq}")


def _find_by_source(history: History, rows: list[Row]) -> None:
    replay = history.replay
    taken = set()
    for row in rows:
        if row.source in taken:
            row.source = None
        taken.add(row.source)
        row.seq = history.sources.get(row.source or "")
    repeated = [row for row in rows if row.is_undated and row.seq]
    if len(repeated) >= _SURELY_THE_SAME_FILE or not replay.occasion_number:
        return
    closed_by = replay.steps_of_occasion(replay.occasion_number - 1)[-1].entry.seq
    for row in repeated:
        if row.seq and row.seq <= closed_by:
            row.judge(EYE, f"It shows no time, and entry {row.seq} has the same words.")
            row.source = f"{row.source}:{replay.occasion_number}"
            row.seq = history.sources.get(row.source)


def _find_by_words(history: History, rows: list[Row]) -> None:
    logged = _by_seat_and_words(history, {row.seq for row in rows})
    mentions = history.replay.roster.mentions
    times = sorted(twin.at for twins in logged.values() for twin in twins)

    def same_as_shown(at: datetime, twin: datetime) -> bool:
        """A page shows whole minutes or seconds where an export has milliseconds."""
        earlier, later = sorted([at, twin])
        shown_to = timedelta(seconds=0 if earlier.microsecond else 1 if earlier.second else 60)
        # If finer times were logged in between, the entry's own was exact.
        return later - earlier < shown_to and bisect_left(times, at) <= bisect_right(times, twin)

    tests: list[Callable[[datetime, datetime], bool]] = [datetime.__eq__, same_as_shown]
    for is_same_time in tests:
        for row in (row for row in rows if row.seq is None):
            seat = row.seat or mentions.exactly(row.letter.sender)
            twins = logged.get((seat, _spaced(row.letter.text)), [])
            if row.at is None:  # It can only have been held.
                same = [twin for twin in twins if isinstance(history.entry(twin.seq), Held)]
            else:
                same = [twin for twin in twins if is_same_time(row.at, twin.at)]
            if same:
                twins.remove(same[0])
                row.seq = same[0].seq
    for row in rows:
        _doubt_the_day(row, logged.get((row.seat, _spaced(row.letter.text)), []))


def _by_seat_and_words(
    history: History, found: set[int | None]
) -> dict[tuple[Seat | None, str], list[_Logged]]:
    logged: dict[tuple[Seat | None, str], list[_Logged]] = {}
    for entry in history.entries:
        if not isinstance(entry, FromPlayer | Inserted) or entry.seq in found:
            continue
        if not getattr(entry, "settles", None):  # The held entry stands for that message.
            key = (history.outline(entry).seat, _spaced(entry.text))
            at = entry.sent if isinstance(entry, Inserted) else entry.at
            logged.setdefault(key, []).append(_Logged(entry.seq, at))
    return logged


def _doubt_the_day(row: Row, twins: list[_Logged]) -> None:
    """In a copy that is imported again tomorrow, "Today" would be another day."""
    shows_no_date = not re.search(r"\d{4}|\d/\d", row.letter.when)
    if row.at and row.verdict is None and shows_no_date and _has_twin_on_another_day(row, twins):
        cause = "The same words are logged at the same time on another day."
        row.judge(EYE, Remark(cause, remedies.GIVE_DAY))


def _has_twin_on_another_day(row: Row, twins: list[_Logged]) -> bool:
    gaps = (row.at - twin.at for twin in twins if row.at)
    return any(gap and not gap % timedelta(days=1) for gap in gaps)


def _spaced(text: str) -> str:
    return " ".join(text[: limits.MESSAGE_CHARACTERS].split())
