"""Opening a ledger: one pass over the entries that count, held to their pins as it goes."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from dealer.engine.effective_entries import counting, first_touched
from dealer.engine.old_formats import format_1
from dealer.engine.pins import parts_that_differ, pin_of_all
from dealer.engine.replay import Replay
from dealer.engine.rules import Rules
from dealer.engine.step import Step
from dealer.errors import Refusal
from dealer.ledger.entries import Entry, Opened, Revised, Revision, Submitted


class Mismatch(NamedTuple):
    """An entry that does not give today what it gave when it was logged."""

    entry: int
    how: str
    refused: bool = False

    def __str__(self) -> str:
        return f"entry {self.entry} {self.how}"


class OnePass:
    """A correction makes the pins behind it obsolete. Its own pin then stands in for them all.

    `start` has played the first entries already, and their pins are not checked again.
    """

    def __init__(
        self,
        rules: Rules,
        entries: Sequence[Entry],
        revisions: Sequence[Revision],
        *,
        start: Replay | None = None,
    ) -> None:
        assert isinstance(entries[0], Opened)
        self.replay = start or Replay(rules, entries[0])
        self.mismatches: list[Mismatch] = []
        self.unchecked: list[int] = []  # Entries of format 1 whose facts have been renamed.
        self._revision = revisions[-1] if revisions else None  # Until its pin has been checked.
        self._first_touched = first_touched(revisions) or 0
        self._format_1_results: list[str] = []
        self._is_told_as_released = True
        self._has_skipped = False

        self._check_step(self.replay.steps[0])
        for entry in islice(counting(entries, revisions), len(self.replay.steps) - 1, None):
            if self._revision and entry.seq > self._revision.seq:
                self._check_revision(self._revision)
            self._play(entry)
        if self._revision:
            self._check_revision(self._revision)

    def _play(self, entry: Entry) -> None:
        if _is_withheld(entry):
            self._has_skipped = True
            return
        try:
            step = self.replay.apply(entry)
        except Refusal as refusal:
            if self._has_skipped and entry.pin is None and entry.result is None:
                return  # Such as the withdrawal of a move that is withheld.
            how = f"was accepted then, but is refused now ({refusal.cause})"
            self.mismatches.append(Mismatch(entry.seq, how, refused=True))
        else:
            self._check_step(step)

    def _check_step(self, step: Step) -> None:
        entry = step.entry
        if self._revision and self._revision.is_format_1:
            self._gather_format_1(step)
        if _is_unpinned(entry) or (self._revision and entry.seq >= self._first_touched):
            pass
        elif entry.is_format_1:
            self._check_format_1(step)
        elif step.pin != entry.pin:
            self._differs(entry, step.pin)

    def _check_revision(self, revision: Revision) -> None:
        self._revision = None
        if _is_unpinned(revision):
            return
        if not revision.is_format_1:
            if (today := pin_of_all(self.replay.steps)) != revision.pin:
                self._differs(revision, today)
        elif format_1.digest(self._format_1_results) != revision.result:
            self._differs_in_format_1(revision, comparable=self._is_told_as_released)

    def _differs(self, entry: Entry, today: str | None) -> None:
        parts = "; ".join(parts_that_differ(entry.pin, today))
        how = f"has a pinned result that differs from today's replay (round {entry.round or 1}"
        self.mismatches.append(Mismatch(entry.seq, f"{how}: {parts})"))

    # Format 1

    def _check_format_1(self, step: Step) -> None:
        today = format_1.result_of(step.notices) if step.has_results else None
        if today != step.entry.result:
            comparable = step.entry.result is None or self._has_released_facts(step)
            self._differs_in_format_1(step.entry, comparable=comparable)

    def _gather_format_1(self, step: Step) -> None:
        if result := format_1.result_of(step.notices):
            self._format_1_results.append(result)
            self._is_told_as_released &= self._has_released_facts(step)

    def _has_released_facts(self, step: Step) -> bool:
        return format_1.is_told_as_released(step.notices, self.replay.rules.format_1_facts())

    def _differs_in_format_1(self, entry: Entry, *, comparable: bool) -> None:
        if comparable:
            how = "has a pinned result that differs from today's replay"
            self.mismatches.append(Mismatch(entry.seq, how))
        else:
            self.unchecked.append(entry.seq)


def _is_withheld(entry: Entry) -> bool:
    """Whether the players' copy left out this move or game file, because it never counted."""
    if isinstance(entry, Submitted):
        return entry.move is None
    return isinstance(entry, Revised) and entry.is_redacted and not entry.file


def _is_unpinned(entry: Entry) -> bool:
    """The players' copy leaves out a pin that would give away a private balance."""
    return entry.unproven and entry.pin is None and entry.result is None
