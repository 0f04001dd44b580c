"""Taking in a co-host's copy of the ledger."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from dealer.api.session import Door, Location, When
from dealer.ledger.file import ledger_path
from dealer.messages.compose import Message
from dealer.messages.document import Block, Table, paragraph
from dealer.store.bots import play_bots

if TYPE_CHECKING:
    from dealer.repair.merge.money import Answers
    from dealer.store.loading import Loaded


@dataclass(frozen=True)
class Merge:
    """What a merge did, or would."""

    parted: int  # The last entry that the two have in common.
    entries: list[dict[str, Any]]  # The log's rows for the copy's new ones, with `fate` and `here`.
    written: int
    messages: list[Message]  # Those of the new entries that nobody has sent.

    @property
    def added(self) -> int:
        return sum(row["fate"] == "added" for row in self.entries)


class Merging(Door):
    def merge(
        self,
        copy: Location,
        *,
        same: Collection[int] = (),
        separate: Collection[int] = (),
        at: When = None,
        dry_run: bool = False,
    ) -> Merge:
        """Append what a copy of this ledger adds: all of it or, if they conflict, none.

        `same` and `separate` list the copy's entries that a refusal has called alike.
        """
        from dealer.repair.merge import read_copy
        from dealer.repair.merge.conflicts import Conflict
        from dealer.repair.merge.money import Answers

        answers = Answers(same, separate)
        with self._book.lock:
            theirs = read_copy(self._book, ledger_path(copy))
            try:
                return self._merge(theirs, answers, at, dry_run=dry_run, without_void=False)
            except Conflict:
                if not theirs.history.voided:
                    raise
            # The co-host may have settled the conflict by striking their side of it out.
            return self._merge(theirs, answers, at, dry_run=dry_run, without_void=True)

    def merge_page(self, merge: Merge) -> list[Block]:
        """For the dealer alone."""
        from dealer.reports.log import log_page

        if not merge.entries:
            return [paragraph("The copy adds nothing.")]
        rows = [{**row, "mark": f"{row['fate']}: entry {row['here']}"} for row in merge.entries]
        with self._reading() as history:
            (table,) = log_page(rows, history.replay.clock.zone)
        assert isinstance(table, Table)
        heading = paragraph(f"The two parted after entry {merge.parted}. The copy goes on:")
        return [heading, Table(("In copy", *table.head[1:-1], "Here"), table.rows)]

    def _merge(
        self, theirs: "Loaded", answers: "Answers", at: When, *, dry_run: bool, without_void: bool
    ) -> Merge:
        from dealer.messages.outbox import unsent_messages
        from dealer.repair.merge.merger import Merger
        from dealer.reports.log import Log

        with self._writing_seats(dry_run=dry_run) as history:
            before = len(history.entries)
            when = self._time(at)
            merger = Merger(self._book, theirs, answers, without_void=without_void)
            merger.merge(when)
            if merger.fates:
                play_bots(self._book, when)
            log = Log(theirs.entries, theirs.history, history.replay.clock.zone)
            rows = [
                {**log.row(theirs.history.entry(seq)), "fate": fate.name, "here": fate.here}
                for seq, fate in merger.fates.items()
            ]
            unsent = unsent_messages(history, self.format, stale_receipts=False)
            messages = [message for message in unsent if message.entry > before]
            return Merge(merger.parted, rows, len(history.entries) - before, messages)
