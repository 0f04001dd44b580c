"""Taking in a co-host's copy of the ledger."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from dealer.bookkeeping.bots import play_bots
from dealer.engine.replay import Replay
from dealer.front.door import Door, Location, When
from dealer.ledger.file import ledger_path
from dealer.messages.compose import Message
from dealer.messages.document import Block, Table, paragraph
from dealer.schemas.entries import same_payments

if TYPE_CHECKING:
    from dealer.bookkeeping.loading import Loaded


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
    def merge(self, copy: Location, *, at: When = None, dry_run: bool = False) -> Merge:
        """Append what a copy of this ledger adds: all of it or, if they conflict, none."""
        from dealer.bookkeeping.merging import read_copy
        from dealer.bookkeeping.merging.conflicts import Conflict

        with self._book.lock:
            theirs = read_copy(self._book, ledger_path(copy))
            try:
                return self._merge(theirs, at, dry_run=dry_run, without_void=False)
            except Conflict:
                if not theirs.history.voided:
                    raise
            # The co-host may have settled the conflict by striking their side of it out.
            return self._merge(theirs, at, dry_run=dry_run, without_void=True)

    def merge_page(self, merge: Merge) -> list[Block]:
        """For the dealer alone."""
        from dealer.audit.log import log_page

        if not merge.entries:
            return [paragraph("The copy adds nothing.")]
        rows = [{**row, "mark": f"{row['fate']}: entry {row['here']}"} for row in merge.entries]
        with self._reading() as history:
            (table,) = log_page(rows, history.replay.clock.zone)
        assert isinstance(table, Table)
        heading = paragraph(f"The two parted after entry {merge.parted}. The copy goes on:")
        return [heading, Table(("In copy", *table.head[1:-1], "Here"), table.rows)]

    def _merge(self, theirs: "Loaded", at: When, *, dry_run: bool, without_void: bool) -> Merge:
        from dealer.audit.log import Log
        from dealer.bookkeeping.merging.merger import Merger
        from dealer.bookkeeping.outbox import unsent_messages

        with self._book.writing(dry_run=dry_run) as history:
            before = len(history.entries)
            when = self._time(at)
            merger = Merger(self._book, theirs, without_void=without_void)
            merger.merge(when)
            if merger.fates:
                play_bots(self._book, when)
                self._warn_of_matching_terms(history.replay)
            log = Log(theirs.entries, theirs.history, history.replay.clock.zone)
            rows = [
                {**log.row(theirs.history.entry(seq)), "fate": fate.name, "here": fate.here}
                for seq, fate in merger.fates.items()
            ]
            unsent = unsent_messages(history, self.format, stale_receipts=False)
            messages = [message for message in unsent if message.entry > before]
            return Merge(merger.parted, rows, len(history.entries) - before, messages)

    def _warn_of_matching_terms(self, replay: Replay) -> None:
        """Each host may have logged one side, so that neither saw the two agree."""
        for (one, other), terms in replay.terms.items():
            if one < other and same_payments(terms, replay.terms.get((other, one), ())):
                names = " and ".join(map(replay.roster.name, (one, other)))
                self._book.warnings.append(
                    f"The terms of {names} match, but nothing is paid yet. "
                    "Log the message of either again."
                )
