"""An import's table: a row for each message, with what became of it."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Literal

from dealer.engine.roster import Roster
from dealer.engine.step import Step
from dealer.errors import Refusal
from dealer.intake.inbox.letter import Inbox, Letter
from dealer.intake.names import Seat
from dealer.intake.text import storable
from dealer.intake.times import AmbiguousDate, TimeReader, date_order, stamp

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


@dataclass
class Row:
    letter: Letter
    at: datetime | None
    seat: Seat | None = None
    verdict: Verdict | None = None
    detail: str = ""
    seq: int | None = None

    def judge(self, verdict: Verdict, detail: object = "") -> None:
        self.verdict, self.detail = verdict, str(detail)


@dataclass
class Imported:
    rows: list[Row]
    warnings: list[str]
    steps: list[Step] = field(default_factory=list)

    def as_json(self, roster: Roster) -> list[dict[str, Any]]:
        return [
            {
                "at": row.at and stamp(row.at),
                "sender": row.letter.sender,
                "player": row.seat and roster.name(row.seat),
                "text": row.letter.text,
                "outcome": row.verdict,
                "detail": row.detail,
                "seq": row.seq,
            }
            for row in self.rows
        ]


def rows_of(inbox: Inbox, times: TimeReader) -> list[Row]:
    times = replace(times, order=times.order or date_order(letter.when for letter in inbox.letters))
    rows = []
    for letter in inbox.letters:
        row = Row(letter._replace(sender=storable(letter.sender), text=storable(letter.text)), None)
        try:
            row.at = times.read(letter.when)
        except AmbiguousDate:
            raise
        except Refusal as refusal:
            row.detail = str(refusal)
        rows.append(row)
    # In a newest-first file, messages with equal times are newest first too.
    known = [row.at for row in rows if row.at]
    newest_first = inbox.kind.startswith("phpBB") if len(set(known)) < 2 else known[0] > known[-1]
    return rows[::-1] if newest_first else rows
