"""The result of an import: a row for each message with what became of it, and any warnings."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from typing import Any, Literal

from dealer.engine import review_queue
from dealer.engine.history import History
from dealer.engine.step import Step
from dealer.errors import Refusal, excerpt
from dealer.inbox.letters import Inbox, Letter
from dealer.ledger.entries import Submitted
from dealer.ledger.identity import LoggedMessage, is_same_as_shown, logged_messages, words_of
from dealer.parsing.names import Seat
from dealer.parsing.text import storable
from dealer.parsing.times import AmbiguousDate, DateOrder, TimeReader, date_order, show_time, stamp

Verdict = Literal[
    "logged",
    "replaced an earlier one",
    "already in the ledger",
    "late",
    "from an earlier round",
    "not a player",
    "needs your eye",
]
EYE: Verdict = "needs your eye"
EARLIER: Verdict = "from an earlier round"

_ODD_ZONE = timezone(timedelta(minutes=7))  # No place has it, so a time that names a zone shifts.


@dataclass
class Row:
    letter: Letter
    at: datetime | None
    seat: Seat | None = None
    leavers_seat: Seat | None = None  # Its sender held this then, and has since left.
    verdict: Verdict | None = None
    detail: str = ""
    seq: int | None = None
    first_sent: datetime | None = None  # Of an edited message.
    source: str | None = None
    is_undated: bool = False
    zone: tzinfo = UTC  # The zone in which it was read.
    wall_clocks: tuple[datetime, ...] = ()  # Its time as written, if that shows no zone.
    repeat: int = 1  # 2 for the second row of a file that is just like another.
    is_proved: bool = False  # It came from its seat's own Discord account.
    paste: LoggedMessage | None = None  # The same message, logged earlier with no time.
    held: bool = False
    suggestion: dict[str, Any] | None = None

    def judge(self, verdict: Verdict, detail: str = "") -> None:
        self.verdict = verdict
        self.detail = detail


@dataclass
class Imported:
    rows: list[Row]
    warnings: list[str]
    zone: tzinfo
    holders: Mapping[Seat, str]
    steps: list[Step] = field(default_factory=list)

    def as_json(self) -> list[dict[str, Any]]:
        return [
            {
                "at": row.at and stamp(row.at),
                "sender": row.letter.sender,
                "player": row.seat and self.holders.get(row.seat, str(row.seat)),
                "text": row.letter.text,
                "outcome": row.verdict,
                "detail": row.detail,
                "seq": row.seq,
                "held": row.held,
                "suggestion": row.suggestion if row.held else None,
            }
            for row in self.rows
        ]

    def counts(self) -> Counter[str | None]:
        return Counter(row.verdict for row in self.rows)

    def totals(self) -> str:
        return ", ".join(f"{count} {verdict}" for verdict, count in self.counts().items())

    def times(self) -> list[str]:
        return [show_time(row.at, self.zone) if row.at else "?" for row in self.rows]


def rows_of(inbox: Inbox, times: TimeReader) -> list[Row]:
    order = times.order or date_order(letter.when for letter in inbox.letters)
    rows = [_row(letter, replace(times, order=order)) for letter in inbox.letters]
    # In a newest-first file, messages with equal times are newest first too.
    known = [row.at for row in rows if row.at]
    newest_first = inbox.is_newest_first if len(set(known)) < 2 else known[0] > known[-1]
    if known:
        for row in rows:
            if not row.letter.when:  # Among dated messages, no time is a fault in the file.
                row.letter = row.letter._replace(when="?")
                row.detail = "It shows no time."
    return rows[::-1] if newest_first else rows


def _row(letter: Letter, times: TimeReader) -> Row:
    letter = letter._replace(sender=storable(letter.sender), text=storable(letter.text))
    row = Row(letter, None, source=letter.source or None, zone=times.zone)
    try:
        row.first_sent = times.read(letter.first_when) if letter.first_when else None
        row.at = times.read(letter.when) if letter.when else None
    except AmbiguousDate:
        raise
    except Refusal as refusal:
        row.detail = refusal.remark
    if row.at:
        row.wall_clocks = _wall_clocks(letter.when, row.at, times)
    return row


def _wall_clocks(when: str, at: datetime, times: TimeReader) -> tuple[datetime, ...]:
    """The date and time that a row shows, then the same with the day and month the other way.

    There are none if the row names its zone, or says only "Today".
    """

    def read(order: DateOrder | None) -> datetime | None:
        with suppress(Refusal):
            return (
                TimeReader(_ODD_ZONE, order).read(when).astimezone(_ODD_ZONE).replace(tzinfo=None)
            )
        return None

    shown = read(times.order)
    if shown != at.astimezone(times.zone).replace(tzinfo=None):
        return ()
    other = times.order and read("mdy" if times.order == "dmy" else "dmy")
    return tuple(dict.fromkeys(filter(None, [shown, other])))


def cautions_about(history: History, rows: list[Row]) -> Iterator[str]:
    yield from _earlier_moves_that_stand(history, rows)
    yield from _pastes_that_outrank(history, rows)
    yield from _times_that_stay(history, rows)


def _earlier_moves_that_stand(history: History, rows: list[Row]) -> Iterator[str]:
    replay = history.replay
    imported = {row.seq for row in rows if row.verdict == EYE}
    held = (each for each in review_queue.waiting_in_this_round(history) if each.seq in imported)
    moves = (each for each in held if not each.chat and each.transfer != "surely")
    for seat, last in {each.seat: each for each in moves}.items():
        pending = replay.pending_step(Seat(seat or ""))
        if pending and isinstance(old := pending.entry, Submitted) and old.at <= last.at:
            yield (
                f'CHECK {last.player}: their latest message, "{excerpt(last.text)}", is held, so '
                f'an earlier one still counts: "{excerpt(old.text)}", '
                f"sent {show_time(old.at, replay.clock.zone)}."
            )


def _pastes_that_outrank(history: History, rows: list[Row]) -> Iterator[str]:
    """A message with no time counts from when it was logged, which may be long after it came."""
    replaced = history.superseded()
    outranked = [row for row in rows if row.verdict == "logged" and row.seq in replaced]
    logged = logged_messages(history.entries, history.voided) if outranked else {}
    for row in outranked:
        paste = logged.get(replaced[row.seq or 0])
        if paste and paste.is_undated and not row.is_undated:
            yield (
                f'CHECK {paste.first.player}: "{excerpt(row.letter.text)}" does not count, since '
                f"entry {paste.seq} has no time and so counts as later. If it was earlier, void it."
            )
        elif paste and not paste.sources and words_of(row.letter.text) in paste.wordings:
            yield (
                f"CHECK {paste.first.player}: entry {paste.seq} has the words of entry {row.seq} "
                "and a later time, given by hand. If they are one message, void the later."
            )


def _times_that_stay(history: History, rows: list[Row]) -> Iterator[str]:
    """Importing again in another zone changes no time, which a host may not expect."""
    dated = [row for row in rows if row.seq and row.at and not row.is_undated]
    logged = logged_messages(history.entries, history.voided) if dated else {}
    differing = [
        str(row.seq)
        for row in dated
        if (message := logged.get(row.seq or 0)) and row.at and not message.is_undated
        if not is_same_as_shown(row.at, message.at)
    ]
    if differing:
        yield (
            f"These entries keep another time than this import gives them: {', '.join(differing)}. "
            "If the time in the ledger is wrong, amend it, or correct it when you settle it."
        )
