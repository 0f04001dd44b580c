"""The result of an import: a row for each message with what became of it, and any warnings."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from typing import Any, Literal

from dealer import remedies
from dealer.engine import review_queue
from dealer.engine.history import History
from dealer.engine.step import Step
from dealer.english import plural
from dealer.errors import Refusal, excerpt
from dealer.inbox.raw_messages import Inbox, RawMessage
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
    "kept as a question",
    "answered by the bot",
]
NEEDS_REVIEW: Verdict = "needs your eye"
_PLURALS: dict[str | None, str] = {
    NEEDS_REVIEW: "need your eye",
    "kept as a question": "kept as questions",
    "not a player": "not from players",
}
EARLIER_ROUND: Verdict = "from an earlier round"

Place = tuple[int, int]  # A file's number in an import, and a message's number in that file.

_A_REMARK = r"\b(?:[^\W\d][\w'’]*\s+){3}[^\W\d]"  # Four words in a row, with no sum among them.
_ODD_ZONE = timezone(timedelta(minutes=7))  # No place has it, so a time that names a zone shifts.


@dataclass
class ImportRow:
    """One message of an import: its time, its seat, and what became of it."""

    raw: RawMessage
    at: datetime | None
    seat: Seat | None = None
    leavers_seat: Seat | None = None  # Its sender held this then, and has since left.
    verdict: Verdict | None = None
    detail: str = ""
    seq: int | None = None
    first_sent: datetime | None = None  # Of an edited message.
    source: str | None = None
    inbox: str = ""  # The format of its file.
    places: frozenset[Place] = frozenset()  # Where each file of the import has it.
    ledger: str = ""  # The name of the ledger that it went to.
    player: str | None = None  # Who holds its seat now.
    matches: tuple[str, ...] = ()  # If it is held in a season, those that it may be for.
    asks: bool = False  # It has a question that waits for a reply.
    is_read: bool = False  # This import has logged it as a move, an order or terms.
    is_undated: bool = False
    zone: tzinfo = UTC  # The zone in which it was read.
    wall_clocks: tuple[datetime, ...] = ()  # Its time as written, if that shows no zone.
    repeat: int = 1  # 2 for the second row of a file that is just like another.
    is_proved: bool = False  # It came from its seat's own Discord account.
    is_impostor: bool = False  # It has a player's name, but came from another account.
    paste: LoggedMessage | None = None  # The same message, logged earlier with no time.
    is_unplaced: bool = False  # Its time is in doubt, so no other message is known to be later.
    held: bool = False
    suggestion: dict[str, Any] | None = None

    @property
    def files(self) -> set[int]:
        """The numbers of the files that have it."""
        return {file for file, _ in self.places}

    @property
    def has_a_remark(self) -> bool:
        """Whether it is logged, so that `review` won't show it, but may have a complaint in it."""
        return self.is_read and not self.asks and bool(re.search(_A_REMARK, self.raw.text))

    def judge(self, verdict: Verdict, detail: str = "") -> None:
        """Set what becomes of the row, with a sentence for the host."""
        self.verdict = verdict
        self.detail = detail

    def hold_as_unplaced(self, detail: str) -> None:
        """Have the row held until the host has seen it, whatever its sender has sent since."""
        self.judge(NEEDS_REVIEW, detail)
        self.is_unplaced = True


@dataclass
class Imported:
    """The outcome of an import, with its rows in order of time."""

    rows: list[ImportRow]
    warnings: list[str]
    zone: tzinfo
    steps: list[Step] = field(default_factory=list)

    def as_json(self) -> list[dict[str, Any]]:
        """Return a record for each row, for output as JSON."""
        return [
            {
                "at": row.at and stamp(row.at),
                "sender": row.raw.sender,
                "player": row.player,
                "text": row.raw.text,
                "outcome": row.verdict,
                "detail": row.detail,
                "ledger": row.ledger,
                "seq": row.seq,
                "question": row.asks,
                "remark": row.has_a_remark,
                "held": row.held,
                "suggestion": row.suggestion if row.held else None,
            }
            for row in self.rows
        ]

    def counts(self) -> Counter[str | None]:
        """Count the rows that have each verdict."""
        return Counter(row.verdict for row in self.rows)

    def totals(self) -> str:
        """Return the counts in words, such as "3 logged, 1 late"."""
        counts = self.counts().items()
        return ", ".join(
            f"{count} {plural(count, str(one), _PLURALS.get(one, one))}" for one, count in counts
        )

    def times(self) -> list[str]:
        """Return each row's time in the game's zone, or "?" where it has none."""
        return [show_time(row.at, self.zone) if row.at else "?" for row in self.rows]


def rows_of(inbox: Inbox, times: TimeReader) -> list[ImportRow]:
    """Return a row for each message of an inbox, with its time read, oldest first."""
    order = times.order or date_order(raw.when for raw in inbox.messages)
    rows = [_row(raw, replace(times, order=order)) for raw in inbox.messages]
    for row in rows:
        row.inbox = inbox.format
    # In a newest-first file, messages with equal times are newest first too.
    known = [row.at for row in rows if row.at]
    newest_first = inbox.is_newest_first if len(set(known)) < 2 else known[0] > known[-1]
    if known:
        for row in rows:
            if not row.raw.when:  # Among dated messages, no time is a fault in the file.
                row.raw = row.raw._replace(when="?")
                row.detail = "It shows no time."
    return rows[::-1] if newest_first else rows


def _row(raw: RawMessage, times: TimeReader) -> ImportRow:
    raw = raw._replace(sender=storable(raw.sender), text=storable(raw.text))
    row = ImportRow(raw, None, source=raw.source or None, zone=times.zone)
    try:
        row.first_sent = times.read(raw.first_when) if raw.first_when else None
        row.at = times.read(raw.when) if raw.when else None
    except AmbiguousDate:
        raise
    except Refusal as refusal:
        row.detail = refusal.remark
    if row.at:
        row.wall_clocks = _wall_clocks(raw.when, row.at, times)
    return row


def _wall_clocks(when: str, at: datetime, times: TimeReader) -> tuple[datetime, ...]:
    """Return the date and time that a row shows, then the same with day and month swapped.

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


def warnings_about(history: History, rows: list[ImportRow]) -> Iterator[str]:
    """Yield warnings where the ledger, after an import, may not be as the host expects."""
    yield from _earlier_moves_that_stand(history, rows)
    yield from _pastes_that_outrank(history, rows)
    yield from _times_that_stay(history, rows)
    yield from _moves_voided_with_others(history, rows)


def _moves_voided_with_others(history: History, rows: list[ImportRow]) -> Iterator[str]:
    """Warn of each awaited player whose move was voided only because an earlier entry was."""
    replay = history.replay
    for row in rows if history.voided and not replay.game.over else ():
        by = history.voided.get(row.seq or 0)
        entry = history.entry(row.seq) if by and row.seq else None
        is_for_now = isinstance(entry, Submitted) and entry.round == replay.game.round
        is_awaited = is_for_now and row.seat in replay.game.waiting_for()
        if by and is_awaited and getattr(history.entry(by), "entry", None) != row.seq:
            yield (
                f"CHECK {row.player}: their move in entry {row.seq} was voided along with an "
                "earlier entry, and they have no other. If it should count, submit it again."
            )


def _earlier_moves_that_stand(history: History, rows: list[ImportRow]) -> Iterator[str]:
    """Warn of each player whose latest message is held, so that an earlier move still counts."""
    replay = history.replay
    imported = {row.seq for row in rows if row.verdict == NEEDS_REVIEW}
    held = (each for each in review_queue.waiting_in_this_round(history) if each.seq in imported)
    moves = (each for each in held if not each.chat and each.transfer != "surely")
    for seat, last in {each.seat: each for each in moves}.items():
        pending = replay.pending_step(Seat(seat or ""))
        if pending and isinstance(old := pending.entry, Submitted) and old.at <= last.at:
            cause = (
                f'CHECK {last.player}: their latest message, "{excerpt(last.text)}", is held, so '
                f'an earlier one still counts: "{excerpt(old.text)}", '
                f"sent {show_time(old.counts_from, replay.clock.zone)}."
            )
            yield remedies.Remark(cause, remedies.SETTLE_LATEST)


def _pastes_that_outrank(history: History, rows: list[ImportRow]) -> Iterator[str]:
    """Warn of each row that lost to a message with the same words, and a time given by hand."""
    replaced = history.superseded()
    outranked = [row for row in rows if row.verdict == "logged" and row.seq in replaced]
    logged = logged_messages(history.entries, history.voided) if outranked else {}
    for row in outranked:
        paste = logged.get(replaced[row.seq or 0])
        if paste and not paste.sources and words_of(row.raw.text) in paste.wordings:
            yield (
                f"CHECK {paste.first.player}: entry {paste.seq} has the words of entry {row.seq} "
                "and a later time, given by hand. If they are one message, void the later."
            )


def _times_that_stay(history: History, rows: list[ImportRow]) -> Iterator[str]:
    """Warn that logged entries keep their times, even when imported again in another zone."""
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
