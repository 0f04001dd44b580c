"""Merge a co-host's copy into the ledger."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from dealer.api.agreed_transfers import paying_new_agreements
from dealer.api.changed_history import (
    check_against_the_matches,
    check_correction,
    check_merged_substitutions,
    warn_of_lapsed_terms,
)
from dealer.api.session import Location, Session, When
from dealer.errors import Refusal
from dealer.ledger.entries import Correction
from dealer.ledger.file import ledger_path
from dealer.messages.compose import Message
from dealer.messages.document import Block, Table, paragraph
from dealer.parsing.text import Upload
from dealer.store.ledger_store import LedgerStore
from dealer.store.loading import LoadedLedger
from dealer.store.strategy_seats import play_bots

if TYPE_CHECKING:
    from dealer.repair.merge.money import Answers


@dataclass(frozen=True)
class Merge:
    """What a merge did, or would."""

    parted: int  # The last entry that the two have in common.
    entries: list[dict[str, Any]]  # The log's rows for the copy's new ones, with `fate` and `here`.
    written: int
    messages: list[Message]  # Those of the new entries that nobody has sent.

    @property
    def added(self) -> int:
        """How many of the copy's entries are new here."""
        return sum(row["fate"] == "added" for row in self.entries)


def merge(
    session: Session,
    copy: Location | Upload,
    *,
    same: Collection[int] = (),
    separate: Collection[int] = (),
    at: When = None,
) -> Merge:
    """Append what a copy of this ledger adds: all of it or, if they conflict, none.

    `same` and `separate` list the copy's entries that a refusal has called alike.
    """
    from dealer.repair.merge import read_copy
    from dealer.repair.merge.conflicts import Conflict
    from dealer.repair.merge.money import Answers

    answers = Answers(same, separate)
    with session.store.lock:
        theirs = read_copy(session.store, copy if isinstance(copy, Upload) else ledger_path(copy))
        try:
            return _merge(session, theirs, answers, at, without_void=False)
        except Conflict:
            if not theirs.history.voided:
                raise
        # The co-host may have settled the conflict by striking their side of it out.
        return _merge(session, theirs, answers, at, without_void=True)


def merge_page(session: Session, merge: Merge) -> list[Block]:
    """Return a table, for the dealer alone, of what became of each of the copy's entries."""
    from dealer.reports.log import log_page

    if not merge.entries:
        return [paragraph("The copy adds nothing.")]
    rows = [{**row, "mark": f"{row['fate']}: entry {row['here']}"} for row in merge.entries]
    with session.reading() as history:
        (table,) = log_page(rows, history.replay.clock.zone)
    assert isinstance(table, Table)
    heading = paragraph(f"The two parted after entry {merge.parted}. The copy goes on:")
    return [heading, Table(("In copy", *table.head[1:-1], "Here"), table.rows)]


def _merge(
    session: Session, theirs: LoadedLedger, answers: "Answers", at: When, *, without_void: bool
) -> Merge:
    from dealer.messages import outbox
    from dealer.repair.merge.merger import Merger
    from dealer.reports.log import Log
    from dealer.seasons.substitutions import bring_matches_into_line

    with session.transaction() as history, session.sharing_substitutions():
        before = len(history.entries)
        when = session.time(at)
        merger = Merger(session.store, theirs, answers, without_void=without_void)
        with paying_new_agreements(session.store):  # Now, so that the result has their messages.
            merger.merge(when)
        if merger.fates:
            _check_what_came_in(session.store, before)
            play_bots(session.store, when)
        if history.opening.is_season and history.replay.handovers and not session.dry_run:
            notes = bring_matches_into_line(session.store, when)
            session.store.afterwards(lambda: session.store.warnings.extend(notes))
        log = Log(theirs.entries, theirs.history, history.replay.clock.zone)
        rows = [
            {**log.row(theirs.history.entry(seq)), "fate": fate.name, "here": fate.here}
            for seq, fate in merger.fates.items()
        ]
        new = (due for due in outbox.unsent(history) if due.entry.seq > before)
        messages = [
            each for due in new for each in outbox.messages_of(history, session.format, due)
        ]
        return Merge(merger.parted, rows, len(history.entries) - before, messages)


def _check_what_came_in(store: LedgerStore, last_own: int) -> None:
    """Refuse what the host could not have logged here. The co-host lacked what forbids it."""
    history = store.history
    before = history.until(last_own).replay
    try:
        for entry in history.revisions:
            if entry.seq > last_own and isinstance(entry, Correction):
                check_correction(store, before, entry, anyway=False)
        if history.opening.is_season:
            check_against_the_matches(store, before)
        check_merged_substitutions(store, before)
    except Refusal as refusal:
        cause = f"Nothing was merged, since the copy does what is refused here. {refusal.cause}"
        raise Refusal(f"{cause} To have it all the same, log it here first.") from None
    warn_of_lapsed_terms(store, before)
