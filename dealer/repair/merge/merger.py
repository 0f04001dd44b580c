"""Go through the entries of a co-host's copy in order, and decide what becomes of each."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import takewhile
from pathlib import Path
from typing import Any, Literal, NamedTuple

from dealer import remedies
from dealer.engine import review_queue
from dealer.engine.admission.enter import enter_as_stored
from dealer.engine.admission.lost_entries import gap_for
from dealer.engine.facts import renamed
from dealer.engine.history import History, source_of
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.errors import Refusal
from dealer.inbox.edited_messages import refuse_if_both_versions_count
from dealer.inbox.repeated_actions import refuse_if_action_was_played
from dealer.inbox.repeated_messages import Repeats
from dealer.inbox.repeated_payments import refuse_if_paid_elsewhere
from dealer.inbox.terms_in_doubt import refuse_if_out_of_place
from dealer.ledger import entries
from dealer.ledger.entries import Entry, Merged, Sent
from dealer.ledger.identity import places_of
from dealer.messages.compose import is_receipt
from dealer.parsing.names import Seat
from dealer.parsing.times import show_time
from dealer.repair.carry_over import copy_to_readmit, references_in
from dealer.repair.merge import conflicts
from dealer.repair.merge.conflicts import Conflict
from dealer.repair.merge.duplicates import MOVES, Duplicates
from dealer.repair.merge.money import Answers
from dealer.repair.merge.positions import PlayedStep, current_position, same_result
from dealer.repair.merge.restored_duplicates import refuse_if_restored_beside_its_twin
from dealer.repair.merge.voided_duplicates import VoidedDuplicates
from dealer.seasons.settlements import check_what_followed
from dealer.store.ledger_store import LedgerStore
from dealer.store.loading import LoadedLedger
from dealer.store.sync_copies import is_summary, numbers_here

_TIED_TO_ONE_POSITION = (entries.Submitted, entries.Withdrawn, entries.Resolved)


class Fate(NamedTuple):
    """What became of one of the copy's entries, and the number of the entry here for it."""

    name: Literal["added", "same", "not played"]
    here: int


class Merger:
    """One merge of a copy into a ledger. Use it inside a transaction.

    With `without_void`, entries that the copy has voided are recorded but not played.
    """

    def __init__(
        self, store: LedgerStore, copy: LoadedLedger, answers: Answers, *, without_void: bool
    ) -> None:
        self._store = store
        self._ours = store.history
        self._theirs = copy.history
        self._name = Path(copy.file).name
        self._without_void = without_void
        self._answers = answers
        # The number here of each entry of the copy. It grows as the merge goes on.
        self._numbers = numbers_here(copy.entries, self._ours.entries)
        in_common = takewhile(lambda e: self._numbers.get(e.seq) == e.seq, copy.entries)
        self.parted = len(list(in_common))  # The last entry before the two ledgers differ.
        self.fates: dict[int, Fate] = {}  # By the entry's number in the copy.
        self._duplicates = Duplicates(store, self._theirs, self.parted, self._numbers, answers)
        self._too_late: list[PlayedStep] = []
        self._voids = VoidedDuplicates(self._ours, self._theirs, answers)

    def merge(self, at: datetime) -> None:
        """Take in each entry of the copy that this ledger lacks, or raise a `Conflict`."""
        before = list(self._ours.replay.steps)
        for entry in self._theirs.entries:
            is_here = entry.seq in self._numbers and not self._lost_its_entry(entry)
            if is_here or is_summary(entry):
                continue
            try:
                fate = self._take(entry)
            except Refusal as refusal:
                self._duplicates.actions.ask()  # The answer may do away with the conflict.
                raise conflicts.as_conflict(refusal, entry, self.parted) from None
            self.fates[entry.seq] = fate
            self._numbers[entry.seq] = fate.here
        self._duplicates.actions.ask()
        self._voids.ask()
        refuse_if_restored_beside_its_twin(
            self._ours.replay, before, self._theirs.replay, self._numbers, self.parted
        )
        if self.fates:
            self._date_pastes()
        self._record_codes(at)

    def _lost_its_entry(self, record: Entry) -> bool:
        """Return whether a message was sent about a lost entry that is back under a new number.

        It has to be recorded again, or a correction would pass over those who have read it.
        """
        fate = self.fates.get(record.entry) if isinstance(record, entries.Sent) else None
        return bool(fate and fate.name == "added" and not self._ours.entry(fate.here).in_place_of)

    def _date_pastes(self) -> None:
        """Give each message that has no time here its true one from the copy.

        It was pasted here, or is a paste that a recovery had lost, while its dating was kept.
        """
        repeats = Repeats(self._ours)
        for seq, fate in self.fates.items():
            paste = repeats.by_entry.get(fate.here)
            if theirs := paste and self._duplicates.true_time_of(seq, paste):
                source = next(iter(theirs.sources - self._ours.sources.keys()), None)
                with suppress(Refusal):  # At that time it would not count, so it keeps its own.
                    self._store.add(repeats.dating(paste, theirs.at, source, theirs.account))
                    repeats = Repeats(self._ours)

    def _record_codes(self, at: datetime) -> None:
        """Log a `merged` entry with the copy's hashes, so that the codes it gave out are found."""
        known = places_of(self._ours.entries)
        unknown = {
            digest: seq
            for digest, seq in places_of(self._theirs.entries).items()
            if digest not in known
        }
        has_codes = any(not isinstance(self._theirs.entry(s), Merged) for s in unknown.values())
        if self.fates or has_codes:
            own = len(self._ours.entries) + 1
            same = {digest: self._numbers.get(seq, own) for digest, seq in unknown.items()}
            self._store.add(Merged(at=at, copy=self._name, same=same or None))

    def _take(self, original: Entry) -> Fate:
        """Decide what becomes of one of the copy's entries, and log whatever that needs."""
        entry = self._renumbered(original)
        if self._has_no_effect(original, entry) or self._voids.spares_ours(entry):
            return self._keep_unplayed(original)
        duplicate = self._duplicates.claim(entry) or self._settled_alike(entry)
        if isinstance(original, entries.Sent) and not (
            duplicate and self._sent_alike(duplicate, original)
        ):
            return self._take_sent(original)
        if duplicate:
            fate = Fate("same", duplicate)
            self._keep_its_source(original)
        elif self._comes_too_late(original):
            return self._keep_for_a_correction(original)
        else:
            fate = Fate("added", self._add(entry))
        versions = self._duplicates.their_versions.get(original.seq, [])
        if versions and versions[0].closes and entry.is_play:
            conflicts.check_closed_alike(self._ours, self._duplicates, versions)
        return fate

    def _renumbered(self, original: Entry) -> Entry:
        """Return a copy to admit here, with this ledger's entry numbers and contract codes."""
        changes: dict[str, Any] = {}
        for name, value in references_in(original).items():
            if isinstance(value, tuple):
                changes[name] = tuple(self._numbers[seq] for seq in value if seq in self._numbers)
            elif value in self._numbers:
                changes[name] = self._numbers[value]
            else:
                raise Conflict(f"It is about entry {value}, which has no place here.")
        if isinstance(original, entries.Discharged):
            changes["code"] = self._code_here(original.code)
        return replace(copy_to_readmit(original, sound=True), **changes)

    def _code_here(self, code: str) -> str:
        """Return the code here of a contract in the copy. If both hosts logged it, they differ."""
        for theirs in self._theirs.entries:
            if (
                isinstance(theirs, entries.Contracted)
                and theirs.code == code
                and theirs.seq in self._numbers
            ):
                return str(getattr(self._ours.entry(self._numbers[theirs.seq]), "code", code))
        return code

    def _settled_alike(self, entry: Entry) -> int | None:
        """Return our last settlement of an entry's match, if the copy's last has the same outcome.

        The copy's earlier settlements of that match then add nothing.
        """
        if not isinstance(entry, entries.Settled):
            return None
        ours, theirs = (
            conflicts.last_settlement(each, entry.opening) for each in (self._ours, self._theirs)
        )
        return ours.seq if ours and theirs and ours.outcome == theirs.outcome else None

    # Entries that are not played

    def _has_no_effect(self, original: Entry, entry: Entry) -> bool:
        """Return whether an entry has no effect to bring here, and so is only recorded."""
        if isinstance(entry, entries.Accepted | Merged):
            return True  # This ledger replays as it is pinned, or it could not be written to.
        voiding = self._theirs.voided.get(original.seq)
        # If this ledger has the void but not its entry, a recovery has lost that.
        if voiding and (self._without_void or voiding in self._numbers):
            return True
        if original.seq in self._duplicates.money.paid_elsewhere:
            return True
        if isinstance(entry, entries.Aliased):  # A leaver's name must not speak for the newcomer.
            there = self._theirs.bare_step(original)  # Format 1 stores only the name as typed.
            assert there.seat is not None
            return there.player != self._ours.replay.roster.name(there.seat)
        if isinstance(entry, entries.Voided):
            return all(map(self._is_unplayed, (entry.entry, *entry.also_void)))
        return False

    def _is_unplayed(self, seq: int) -> bool:
        return isinstance(self._ours.entry(seq), Merged)

    def _keep_unplayed(self, original: Entry, reading: str | None = None) -> Fate:
        """Log a `merged` entry in an entry's place. It plays nothing, but keeps codes valid."""
        source = source_of(original)
        record = Merged(
            at=original.at,
            logged=original.logged,
            formerly=copy_to_readmit(original, sound=True).formerly,
            copy=self._name,
            was=getattr(original, "was", original.event),
            player=getattr(original, "player", None),
            text=getattr(original, "text", ""),
            source=None if source in self._ours.sources else source,
            reading=reading,
        )
        return Fate("not played", self._store.add(record).entry.seq)

    def _keep_its_source(self, original: Entry) -> None:
        """Record the id of a message that the host says is one of ours, for a later import."""
        source = source_of(original)
        if original.seq in self._answers.same and source and source not in self._ours.sources:
            self._store.add(
                Merged(at=original.at, copy=self._name, was=original.event, source=source)
            )

    def _keep_for_a_correction(self, original: Entry) -> Fate:
        """Record a move that changes no result here, and keep any question that came with it."""
        step = self._theirs.replay.step_of.get(original.seq)
        move = step and step.move and renamed(step.move, step.holders)
        fate = self._keep_unplayed(original, str(move) if move else None)
        for asked in review_queue.questions(self._theirs):
            if asked.seq == original.seq:
                why = "It is a question, and waits for a reply."
                question = entries.Held(at=asked.at, player=asked.player, text=asked.text, why=why)
                self._store.add(replace(question, seat=asked.seat, question=True, chat=True))
        return fate

    def _comes_too_late(self, entry: Entry) -> bool:
        """Return whether an entry's time has passed here, and leaving it out does no harm.

        If leaving it out would do harm, raise a `Conflict`. A bid for round 2 never slides into
        round 3: it is dropped if round 2 would have had the same result with it.
        """
        if entry.seq not in self._duplicates.their_versions or isinstance(entry, entries.Inserted):
            return False
        if entry.in_place_of or gap_for(self._ours, self._renumbered(entry)):
            return False
        played = self._duplicates.their_versions[entry.seq][0]
        replay = self._ours.replay
        is_closed = played.occasion < replay.occasion_number
        if isinstance(entry, entries.Extended):
            return is_closed or (
                not entry.sooner and entry.deadline <= (replay.clock.deadline or entry.at)
            )
        changes = entry.changes if isinstance(entry, entries.Adjusted) else ()
        if is_closed and any(change.to is not None for change in changes):
            raise Conflict("It sets a holding that play here has since moved on from.")
        if not isinstance(entry, _TIED_TO_ONE_POSITION) or played.position == current_position(
            replay
        ):
            return False
        which = f"round {played.step.round}"
        if not is_closed or isinstance(entry, entries.Resolved):
            raise Conflict(f"It belongs to a point in {which} that play here is not at.")
        closed_by = replay.steps_of_occasion(played.occasion)[-1].entry
        closing = closed_by.seq
        if closed_by.at < entry.at and not getattr(entry, "undated", True) and not replay.game.over:
            raise Conflict(
                f"The copy took it for {which}, but it was sent after entry {closing} here had "
                "closed that. Void it there, and log it here with its time."
            )
        is_sealed = played.step.private and not played.step.is_side_action
        if is_sealed and self._changes_nothing(played):
            self._too_late.append(played)
            return True
        cause = (
            f"It was sent {show_time(entry.at, replay.clock.zone)} for {which}, "
            f"which entry {closing} here resolved without it."
        )
        if isinstance(entry, entries.Submitted):
            raise Conflict(cause, remedies.INSERT, remedies.AGREE)
        raise Conflict(cause, remedies.CORRECT_HERE)

    def _changes_nothing(self, late: PlayedStep) -> bool:
        """Return whether a late secret move would have left every result as it is.

        It is tried together with the other late moves of its round, and with the player's later
        moves in the copy, which may replace it.
        """
        moves = [each.step.entry for each in self._too_late if each.occasion == late.occasion]
        moves.append(late.step.entry)
        for seq, versions in self._duplicates.their_versions.items():
            played = versions[-1]
            is_theirs = played.step.seat == late.step.seat and played.position == late.position
            is_to_come = seq > late.step.entry.seq and seq not in self._theirs.voided
            if is_theirs and is_to_come and isinstance(played.step.entry, MOVES):
                moves.append(played.step.entry)
        return results_stay_with(self._ours, late, moves)

    # Entries that are added

    def _sent_alike(self, own: int, theirs: Sent) -> bool:
        """Return whether both hosts sent one version of a message, with no correction between."""
        record = self._ours.entry(own)
        assert isinstance(record, Sent)
        audience = self._theirs.audience_sent_to(theirs)
        one = _as_sent(self._ours, record).told(audience)
        other = _as_sent(self._theirs, theirs).told(audience)
        return one == other or is_receipt([*one, *other])

    def _take_sent(self, original: entries.Sent) -> Fate:
        """Take in the record of a message that the co-host sent.

        If this ledger would send the same, the message counts as sent. If not, it is recorded as
        stale, so that its reader is put right, unless it was only a receipt or does no harm.
        """
        here = self._numbers[original.entry]
        is_same = not original.stale and says_the_same(self._ours, self._theirs, original, here)
        # A result that the co-host sent and then voided is false, and its reader must be told.
        is_false = original.entry in self._theirs.voided or original.entry in self._voids.spared
        is_harmless = self._is_unplayed(here) and not is_false
        if not is_same and (is_harmless or is_only_a_receipt(self._theirs, original)):
            return self._keep_unplayed(original)
        seat = self._theirs.seat_sent_to(original)
        record = replace(copy_to_readmit(original, sound=True), entry=here, seat=seat and str(seat))
        if not is_same:  # Its reader holds something else than this ledger says, and must be told.
            return Fate("not played", self._store.add(replace(record, stale=True)).entry.seq)
        for part in (*earlier_parts(record), record):
            self._store.add(part)
        return Fate("added", record.seq)

    def _add(self, entry: Entry) -> int:
        """Add an entry that is new here, and return its number."""
        before = self._ours.replay
        if isinstance(entry, entries.Transferred) and self._duplicates.has_message_of(entry):
            entry = replace(entry, text="", agreed=True)
        self._check_fits(entry)
        entry = self._with_source_settled(entry)
        if isinstance(entry, entries.FromPlayer):
            # It was in time for the clock that its host was keeping.
            entry.anyway |= before.clock.objection_to_new(entry.at) is not None
        elif isinstance(entry, entries.Seated) and entry.seat in before.game.seats:
            entry.player = before.roster.name(Seat(entry.seat))
        if isinstance(entry, entries.Resolved) and before.game.waiting_for():
            entry.force |= not before.clock.has_passed(entry.at)
        if isinstance(entry, entries.Resolved | entries.Finished):
            entry.uncounted = review_queue.with_seats_passed_over(self._ours, entry.uncounted)
        self._store.add(entry, enter_as_stored)
        if isinstance(entry, entries.Revision):
            conflicts.check_results_stand(before, self._ours.replay, self._duplicates)
        return entry.seq

    def _check_fits(self, entry: Entry) -> None:
        """Raise a `Conflict` if a new entry can't stand with those that only this ledger has."""
        if entry.in_place_of:
            raise Conflict("It was put back there after a recovery. Log it here with its time.")
        if any(gap.seq == entry.seq and gap.seq in self._ours.voided for gap in self._ours.gaps):
            raise Conflict(f"It may be entry {entry.seq} here, which was voided and then lost.")
        if gap_for(self._ours, entry):
            return  # It is checked in its own place, and so is all that follows it.
        conflicts.check_in_order(self._duplicates, entry)
        conflicts.check_not_for_a_leaver(self._duplicates, entry)
        conflicts.check_same_holders(self._ours, self._theirs, entry)
        conflicts.check_contract_not_decided_here(self._duplicates, entry)
        conflicts.check_not_dealt_with_here(self._ours, self._duplicates, entry)
        conflicts.check_not_in_another_ledger(self._store, entry)
        if isinstance(entry, entries.Resolved):
            conflicts.check_no_order_is_skipped(self._ours, self._duplicates)
        if isinstance(entry, entries.Taken) and entry.seat:
            refuse_if_both_versions_count(self._ours, Seat(entry.seat), entry, entry.source)
            conflicts.check_no_version_in_another_ledger(self._store, entry)
        if isinstance(entry, entries.Proposed | entries.Transferred):
            self._check_terms(entry)
        elif isinstance(entry, entries.Substituted | entries.Removed | entries.Eliminated):
            conflicts.check_leaver_stopped(self._duplicates, entry)
        elif isinstance(entry, entries.Adjusted):
            conflicts.check_everyone_is_the_same(self._duplicates, self._theirs, entry)
            conflicts.check_not_put_right_here(self._ours, self._duplicates, entry)
        elif isinstance(entry, _TIED_TO_ONE_POSITION):
            played = self._duplicates.their_versions[entry.seq][0]
            conflicts.check_stays_secret(self._ours, played)
            conflicts.check_no_rival(self._ours, self._duplicates, played)
            conflicts.check_order_is_known(self._ours, self._duplicates, played)
        elif isinstance(entry, entries.Queued):
            conflicts.check_order_is_in_time(self._ours, entry)
            refuse_if_action_was_played(self._ours, replace(entry, seq=0))
        elif isinstance(entry, entries.Configured):
            conflicts.check_not_set_since(self._duplicates, entry)
        elif isinstance(entry, entries.Revised | entries.Reworded):
            conflicts.check_not_replaced_here(self._duplicates, entry)
            if isinstance(entry, entries.Revised):
                conflicts.check_no_action_since(self._ours, self._duplicates, entry)
        elif isinstance(entry, entries.Amended):
            conflicts.check_not_amended_here(self._ours, self._duplicates, entry)
        elif isinstance(entry, entries.Contracted) and entry.code in self._ours.replay.contracts:
            raise Conflict(f"Another contract here has the code {entry.code}.")
        elif isinstance(entry, entries.Settled):
            conflicts.check_not_settled_here(self._ours, self._duplicates, entry)
            check_what_followed(self._store, entry)
        elif isinstance(entry, entries.Lost) and entry.waiting:
            raise Conflict("It waits there for an entry that was lost.")

    def _check_terms(self, entry: entries.Proposed | entries.Transferred) -> None:
        """Refuse terms, or a transfer, that what only this host has logged would have stopped."""
        conflicts.check_terms_stood(self._ours, self._theirs, entry)
        refuse_if_paid_elsewhere(self._store, entry)
        refuse_if_out_of_place(self._ours, self._ours.replay.seat_of(entry), entry)

    def _with_source_settled(self, entry: Entry) -> Entry:
        """Return an entry without its message id, if an entry here has taken that message.

        A message is taken once. If it is only held here, the co-host's entry settles it. If it was
        played here as something else, that is a conflict.
        """
        taken = self._ours.sources.get(source_of(entry) or "")
        if taken is None:
            return entry
        own = self._ours.entry(taken)
        changes: dict[str, Any] = {"source": None}
        if isinstance(own, entries.Held) and hasattr(entry, "settles"):
            changes["settles"] = taken
        elif (
            taken not in self._ours.voided
            and not isinstance(entry, entries.Dated)
            and not (isinstance(own, entries.Proposed) and isinstance(entry, entries.Transferred))
        ):
            raise Conflict(f"Entry {taken} here took the same message, and read it differently.")
        return replace(entry, **changes)


def says_the_same(ours: History, theirs: History, record: Sent, here: int) -> bool:
    """Return whether what the co-host sent is what this ledger would send now.

    Facts are compared, since the text ends in a code that differs from one file to the other.
    """
    if not ours.has_current_step(ours.entry(here)):
        return False
    audience = theirs.audience_sent_to(record)
    told = _as_sent(theirs, record)
    sent = told.told(audience)
    step = ours.current_step(ours.entry(here))
    due = step.told(audience)
    # The receipts of one move that two hosts logged differ only in its time.
    return bool(due) and (due == sent or (is_receipt([*due, *sent]) and step.move == told.move))


def is_only_a_receipt(theirs: History, record: Sent) -> bool:
    """Return whether a message that the co-host sent held nothing but receipts."""
    return is_receipt(_as_sent(theirs, record).told(theirs.audience_sent_to(record)))


def _as_sent(history: History, record: Sent) -> Step:
    """Return the step of a sent message, as it stood when it was sent."""
    entry = history.entry(record.entry)
    is_corrected = any(entry.seq < each.seq < record.seq for each in history.revisions)
    if is_corrected or isinstance(entry, Sent):
        then = history.until(record.seq)
        if then.has_current_step(entry):
            return then.current_step(then.entry(entry.seq))
    return history.original_step(entry.seq)


def earlier_parts(record: Sent) -> list[Sent]:
    """Return records for the parts before this one, which a record of format 1 also stands for."""
    parts = range(1, record.part) if record.is_format_1 else ()
    return [replace(record, part=part, formerly=()) for part in parts]


def results_stay_with(history: History, late: PlayedStep, moves: Sequence[Entry]) -> bool:
    """Return whether every result stays the same with these moves added as a late one's phase ends.

    That may be before its occasion closes: a lot is sold, and closes only with the next card.
    """
    real = history.replay
    steps = real.steps_of_occasion(late.occasion)
    closing = next((each for each in steps[::-1] if each.phase == late.step.phase), steps[-1])
    trial = Replay(history.rules, history.opening)
    try:
        for step in real.steps[1:]:
            if step is closing:
                for seq, move in enumerate(moves, len(history.entries) + 1):
                    trial.apply(replace(move, seq=seq))
            if not same_result(trial.apply(step.entry), step):
                return False
    except Refusal:
        return False
    # A pin leaves out a season's private balances, which the match still hands back.
    return all(
        trial.game.adjustable(seat) == real.game.adjustable(seat) for seat in real.game.seats
    )
