"""Deliveries: the messages recorded as sent to each reader, as those read at the time."""

from collections.abc import Mapping
from typing import Protocol

from dealer.engine.effective_entries import first_changed
from dealer.engine.facts import EVERYONE, Audience, stored_name
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.ledger.entries import Entry, Lost, Revision, Sent, Substituted
from dealer.parsing.names import Seat


class HistoryView(Protocol):
    """The part of a `History` that a correction's notices need."""

    entries: list[Entry]
    revisions: list[Revision]
    voided: dict[int, int]
    replay: Replay

    def until(self, seq: int) -> "HistoryView": ...

    def bare_step(self, entry: Entry) -> Step: ...

    def seat_sent_to(self, entry: Sent) -> Seat | None: ...


class Deliveries:
    """The messages that had gone out when a revision was logged.

    `holders` names the seats that have changed hands. What went to someone else in the same seat
    is not held by its present player, unless their catch-up has retold it.
    """

    def __init__(
        self, history: HistoryView, revision: Revision, holders: Mapping[Seat, str]
    ) -> None:
        self._history = history
        self._revisions = [each for each in history.revisions if each.seq < revision.seq]
        self._revisions.append(revision)
        self._steps_before: dict[int, Mapping[int, Step]] = {}
        self._sent: dict[Audience, dict[int, int]] = {}  # An entry, and the record of its sending.
        for record in history.entries[: revision.seq - 1]:
            if isinstance(record, Sent) and not record.stale and not record.is_redacted:
                self._note(record, holders)

    def _note(self, record: Sent, holders: Mapping[Seat, str]) -> None:
        seat = self._history.seat_sent_to(record)
        if seat is not None and not record.is_format_1 and record.to != holders.get(seat, seat):
            return
        is_catch_up = seat and isinstance(self._history.entries[record.entry - 1], Substituted)
        covered = range(1 if is_catch_up else record.entry, record.entry + 1)
        self._sent.setdefault(seat or EVERYONE, {}).update(dict.fromkeys(covered, record.seq))

    def audiences(self) -> list[Audience]:
        """Return everyone who has been sent anything."""
        return list(self._sent)

    def was_sent(self, seq: int, audience: Audience) -> bool:
        """Return whether an entry's message is recorded as sent to an audience."""
        return seq in self._sent.get(audience, ())

    def with_passing_standings(self) -> list[Audience]:
        """Return who was told how things stood after a revision that they have not heard of.

        An earlier revision's message says that as of when it is sent, so it is out of date even if
        the latest revision makes every other message right again.
        """
        passing = []
        for audience, sent in self._sent.items():
            first_unheard = self._unheard_revisions(audience)[0].seq
            earlier = (each.seq for each in self._revisions if each.seq < first_unheard)
            if any(sent.get(seq, 0) > first_unheard for seq in earlier):
                passing.append(audience)
        return passing

    def held_by(self, audience: Audience, now: Mapping[int, Step]) -> dict[int, Step | None]:
        """Return each entry that the audience has heard of, as they last heard it.

        That is None if they have since been told that it is void. `now` has the present steps.
        """
        unheard = [
            (revision, first_changed(self._history.entries, revision))
            for revision in self._unheard_revisions(audience)
        ]
        held = {}
        for seq, sent in sorted(self._sent.get(audience, {}).items()):
            since = [(revision, first) for revision, first in unheard if revision.seq > sent]
            is_touched = any(first is not None and first <= seq for _, first in since)
            later = (each for each, _ in since if is_touched and not self._was_waiting(seq, each))
            revision = next(later, None)
            held[seq] = (self._before(revision) if revision else now).get(seq)
        return held

    def _was_waiting(self, seq: int, revision: Revision) -> bool:
        """Return whether a recovery had set an entry aside, just before a revision.

        What was sent of it is then what it says once it is played again.
        """
        entry = self._history.entries[seq - 1]
        if not (isinstance(entry, Lost) and entry.waiting):
            return False
        then = self._history.until(revision.seq - 1)
        return seq not in then.replay.step_of and seq not in then.voided

    def _unheard_revisions(self, audience: Audience) -> list[Revision]:
        """Return the latest revisions, back to the last that left this audience up to date."""
        start = len(self._revisions) - 1
        while start:
            earlier = self._revisions[start - 1]
            sent = self._sent.get(audience, {}).get(earlier.seq)
            # Once another revision follows, an earlier one's message no longer says what changed.
            was_heard = sent is not None and sent < self._revisions[start].seq
            if was_heard or stored_name(audience) not in (earlier.corrects or ()):
                break
            start -= 1
        return self._revisions[start:]

    def _before(self, revision: Revision) -> Mapping[int, Step]:
        """Return the steps, by entry, as they were just before a revision."""
        if revision.seq not in self._steps_before:
            self._steps_before[revision.seq] = self._history.until(revision.seq - 1).replay.step_of
        return self._steps_before[revision.seq]
