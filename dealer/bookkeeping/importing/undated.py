"""Messages that show no time, as in a sheet with no such column or `Name: text` lines."""

import hashlib
from collections.abc import Iterator
from datetime import datetime

from dealer import remedies
from dealer.bookkeeping.importing.rows import Row
from dealer.engine.replay import Replay
from dealer.intake.times import now, show_time
from dealer.ledger.identity import UNDATED_ROW
from dealer.remedies import Remark


def date_rows(rows: list[Row], replay: Replay, given: datetime | None) -> Iterator[str]:
    """Give one file's undated rows a time, and an id made of each with all that come before it."""
    undated = [row for row in rows if not row.letter.when]
    if not undated:
        return
    at = given or min(now(), replay.clock.deadline or now())
    so_far = hashlib.sha256()
    for row in undated:
        so_far.update(repr((row.letter.sender, row.letter.text.split())).encode())
        row.at = at
        row.source = f"{UNDATED_ROW}{so_far.hexdigest()[:16]}"
        row.is_undated = True
    cause = (
        f"{len(undated)} of the messages show no time. They count in the order given, as sent "
        f"{show_time(at, replay.clock.zone)}."
    )
    yield Remark(cause) if given else Remark(cause, remedies.GIVE_INBOX_TIME)
