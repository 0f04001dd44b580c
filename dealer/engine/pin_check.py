"""The replay that opens a ledger: one pass over the entries that count, checking their pins."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from dealer.engine.effective_entries import entries_to_play, first_touched
from dealer.engine.old_formats import format_1
from dealer.engine.pins import parts_that_differ, pin_of_all
from dealer.engine.replay import Replay
from dealer.engine.rules import Rules
from dealer.engine.step import Step
from dealer.errors import Refusal
from dealer.ledger.entries import Entry, Opened, Revised, Revision, Submitted

_DIFFERS = "has a pinned result that differs from today's replay"


class Mismatch(NamedTuple):
    """An entry that does not give today what it gave when it was logged."""

    entry: int
    how: str
    refused: bool = False

    def __str__(self) -> str:
        return f"entry {self.entry} {self.how}"


class CheckedReplay:
    """A ledger's `replay`, and the `mismatches` between its results and the stored pins.

    A correction makes the pins behind it obsolete, and its own pin stands in for them all. `start`
    has played the first entries already, and their pins are not checked again.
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
        self._format_1 = format_1.PinCheck(rules.format_1_facts)
        self._has_skipped = False

        self._check_step(self.replay.steps[0])
        for entry in islice(entries_to_play(entries, revisions), len(self.replay.steps) - 1, None):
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
            self._format_1.gather(step)
        if _is_unpinned(entry) or (self._revision and entry.seq >= self._first_touched):
            return
        if entry.is_format_1:
            self._note_verdict(entry, self._format_1.check_step(step))
        elif step.pin != entry.pin:
            self._note_mismatch(entry, step.pin)

    def _check_revision(self, revision: Revision) -> None:
        self._revision = None
        if _is_unpinned(revision):
            return
        if revision.is_format_1:
            self._note_verdict(revision, self._format_1.check_revision(revision))
        elif (today := pin_of_all(self.replay.steps)) != revision.pin:
            self._note_mismatch(revision, today)

    def _note_mismatch(self, entry: Entry, today: str | None) -> None:
        parts = "; ".join(parts_that_differ(entry.pin, today))
        how = f"{_DIFFERS} (round {entry.round or 1}: {parts})"
        self.mismatches.append(Mismatch(entry.seq, how))

    def _note_verdict(self, entry: Entry, verdict: format_1.Verdict) -> None:
        if verdict is format_1.Verdict.DIFFERS:
            self.mismatches.append(Mismatch(entry.seq, _DIFFERS))
        elif verdict is format_1.Verdict.UNCHECKED:
            self.unchecked.append(entry.seq)


def _is_withheld(entry: Entry) -> bool:
    """Return whether the players' copy left out this move or game file, as it never counted."""
    if isinstance(entry, Submitted):
        return entry.move is None
    return isinstance(entry, Revised) and entry.is_redacted and not entry.file


def _is_unpinned(entry: Entry) -> bool:
    """Return whether the players' copy left out a pin that would give away a private balance."""
    return entry.unproven and entry.pin is None and entry.result is None
