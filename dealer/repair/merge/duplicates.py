"""Duplicates: entries that both hosts logged separately, and that must count only once."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime

from dealer.engine.history import History, source_of
from dealer.engine.transfer_terms import Terms
from dealer.errors import Refusal
from dealer.ledger import entries
from dealer.ledger.codec import content_of
from dealer.ledger.entries import Entry
from dealer.ledger.fields import Json
from dealer.ledger.identity import (
    ROUGH_TIME,
    Likeness,
    LoggedMessage,
    compare_acts,
    compare_messages,
    has_own_id,
    is_one_unless_timed_apart,
    logged_messages,
    words_of,
)
from dealer.repair.merge.like_actions import LikeActions
from dealer.repair.merge.money import Answers, MoneyPairs
from dealer.repair.merge.positions import PlayedStep, versions_after
from dealer.store.ledger_store import LedgerStore

MOVES = (entries.Submitted, entries.Withdrawn, entries.Inserted)

# Two hosts who log the same thing still differ in these.
_INCIDENTAL = (
    *("seq", "at", "logged", "round", "pin", "result", "formerly", "origins", "seals", "salt"),
    *("private", "source", "account", "inbox", "undated", "anyway", "untimely", "settles"),
    *("force", "uncounted", "tells", "retracts", "corrects", "message", "digest", "why"),
    *("suggestion", "transfer", "unplaced", "how", "match", "last", "counts", "untold"),
    *("reviewed", "part_of", "question", "lapses", "late", "reading", "matches", "sooner"),
)
_IN_THE_HOSTS_WORDS = (
    *(entries.Finished, entries.Paused, entries.Removed, entries.Revision),
    *(entries.Eliminated, entries.Revived),
)
# These can happen again and again. To take two for one only spares a message, so nobody is asked.
_RECURRING = (
    *(entries.Noted, entries.Paused, entries.Resumed, entries.Configured),
    *(entries.Eliminated, entries.Revived),
)
# To do one of these a second time would change nothing, so like ones are one at any times.
_DONE_ONCE = (
    *(entries.Revision, entries.Finished, entries.Removed, entries.Substituted, entries.Aliased),
    *(entries.Extended, entries.Reworded, entries.Revised, entries.Asked, entries.Dismissed),
    entries.Declined,
    *(entries.Contracted, entries.Discharged, entries.Sent, entries.Lost),
    *(entries.Joined, entries.Lent, entries.Settled, entries.AccountOpened),
)


class Duplicates:
    """The pairing of the copy's entries with their duplicates here.

    `only_here` has the entries that this ledger added since the two parted, and that are not yet
    paired. Each can be claimed once, so two like entries in the copy never both match one here.
    `numbers` has the number here of each entry that both ledgers are known to hold.
    """

    def __init__(
        self,
        store: LedgerStore,
        theirs: History,
        parted: int,
        numbers: Mapping[int, int],
        answers: Answers,
    ) -> None:
        self._ours = ours = store.history
        self._theirs = theirs
        self.own_versions = versions_after(ours, parted)
        self.their_versions = versions_after(theirs, parted)
        self._numbers = numbers
        self._since_parting = ours.entries[parted:]
        self.only_here = {entry.seq: entry for entry in self._since_parting}
        for seq in numbers.values():
            self.only_here.pop(seq, None)
        self.money = MoneyPairs(store, theirs, dict(numbers), answers)
        self.actions = LikeActions(answers, ours.replay.clock.zone)
        self._own_messages = logged_messages(ours.entries, ours.voided)
        self._their_messages = logged_messages(theirs.entries, theirs.voided)

    def claim(self, entry: Entry) -> int | None:
        """Return the number here of an entry's duplicate, which is then paired, or else None.

        `entry` has its own number in the copy, and refers to entries by their numbers here.
        """
        if isinstance(entry, entries.Adjusted) or getattr(entry, "payments", None):
            duplicate = self.money.duplicates.get(entry.seq) or self._same_offer(entry)
            self.only_here.pop(duplicate or 0, None)
            return duplicate
        same = [own for own in self.only_here.values() if _is_same_message(own, entry)]
        fits = [own for own in same if self._is_duplicate(own, entry)] or [
            own for own in self.only_here.values() if self._is_duplicate(own, entry)
        ]
        if not fits:
            return (
                self._already_acted_on(entry)
                or self._corrected_alike(entry)
                or self._typed_in_again(entry)
            )
        return self.only_here.pop(fits[0].seq).seq

    def unknown_to(self, entry: Entry) -> list[Entry]:
        """Return the entries that count here, and that the copy had nothing of before this one."""
        pairs = {**self._numbers, **self.money.duplicates}
        left_out = {*self._ours.voided, *(here for seq, here in pairs.items() if seq <= entry.seq)}
        return [own for own in self._since_parting if own.seq not in left_out]

    def is_undated(self, seq: int) -> bool:
        """Return whether one of the copy's messages was pasted with no time, and still has none."""
        return seq in self._their_messages and self._their_messages[seq].is_undated

    def true_time_of(self, seq: int, own: LoggedMessage) -> LoggedMessage | None:
        """Return the copy's message if it has the time that the same message here lacks."""
        theirs = self._their_messages.get(seq)
        if (
            theirs
            and own.is_undated
            and not theirs.is_undated
            and not own.wordings.isdisjoint(theirs.wordings)
            and own.seq not in self._ours.voided
        ):
            return theirs if theirs.at <= own.latest_time and theirs.at != own.at else None
        return None

    def has_message_of(self, outcome: Terms) -> bool:
        """Return whether the message that completed a transfer in the copy is here too, unpaid."""
        sides = (side for agreement in self._ours.replay.terms.unpaid for side in agreement)
        return any(
            self._are_one_message(side.entry, outcome)
            for side in sides
            if side.seat == outcome.seat and side.is_for(outcome.payments)
            if side.entry.seq in self._own_messages and outcome.seq in self._their_messages
        )

    def _same_offer(self, entry: Entry) -> int | None:
        """Return the entry here that took the same message as an offer in the copy.

        It may be an offer that waits here too, or the message that completed a transfer here.
        """
        taken = self._ours.sources.get(source_of(entry) or "")
        is_terms = taken and getattr(self._ours.entry(taken), "payments", None)
        return taken if is_terms and isinstance(entry, entries.Proposed) else None

    def _compare(self, own: Entry, entry: Entry) -> Likeness:
        return compare_messages(self._own_messages[own.seq], self._their_messages[entry.seq])

    def _are_one_message(self, own: Entry, entry: Entry) -> bool:
        messages = self._own_messages[own.seq], self._their_messages[entry.seq]
        return is_one_unless_timed_apart(*messages)

    def _are_separate_messages(self, own: Entry, entry: Entry) -> bool:
        """Return whether two like moves are separate messages, and not one logged twice.

        In a simultaneous game they are separate if each has its own time, and the later then
        replaces the other.
        """
        messages = self._own_messages[own.seq], self._their_messages[entry.seq]
        are_dated = not any(message.is_undated for message in messages)
        if not self._ours.replay.game.simultaneous:
            # A turn is taken once, but a purchase may be made twice at one point of play.
            are_apart = are_dated and abs(messages[0].at - messages[1].at) > ROUGH_TIME
            return are_apart or all(has_own_id(message.sources) for message in messages)
        ours, theirs = messages
        if ours.is_undated and not theirs.is_undated and ours.wordings.isdisjoint(theirs.wordings):
            return True  # Adding it loses nothing, and it keeps its own time.
        # A message can't have been pasted before it was sent.
        paste, other = sorted(messages, key=lambda message: not message.is_undated)
        came_after = not other.is_undated and other.at > paste.latest_time + ROUGH_TIME
        return are_dated or came_after or compare_messages(*messages) is Likeness.DIFFERENT

    def _is_duplicate(self, own: Entry, entry: Entry) -> bool:
        """Return whether an entry here and one in the copy record the same event."""
        is_void = own.seq in self._ours.voided
        if isinstance(entry, MOVES):
            if not isinstance(own, MOVES) or not self._is_same_move(own, entry):
                return False
            # A message that was struck out here must not come back through the copy.
            if _is_same_message(own, entry) or self._compare(own, entry) is Likeness.SAME:
                return True
            is_sent_twice = self._are_separate_messages(own, entry)
            theirs = self.their_versions[entry.seq][-1].step
            if (
                is_sent_twice
                and theirs.is_side_action
                and self._compare(own, entry) is Likeness.ALIKE
            ):
                if entry.seq in self._theirs.voided:
                    return not is_void  # The host is then asked whether ours is void too.
                return self.actions.are_one(self.own_versions[own.seq][-1].step, theirs)
            if is_sent_twice and not is_void:
                self._refuse_if_a_zone_decides(own, entry)
            return not (is_void or is_sent_twice or self._restores_earlier_move(entry))
        if own.event != entry.event:
            return False
        if is_void and (own.at != entry.at or isinstance(entry, entries.Resolved)):
            return False
        if isinstance(entry, entries.Resolved):
            return (
                self.own_versions[own.seq][-1].position
                == self.their_versions[entry.seq][0].position
            )
        return (
            _comparable_content(own) == _comparable_content(entry)
            and self._is_same_round(own, entry)
            and self._is_close_in_time(own, entry)
        )

    def _refuse_if_a_zone_decides(self, own: Entry, entry: Entry) -> None:
        """Refuse a move that may be one of ours in another zone, if that changes which counts."""
        ours = self._own_messages[own.seq]
        theirs = self._their_messages[entry.seq]
        is_imported = ours.account is not None and theirs.account is not None
        if not is_imported or self._compare(own, entry) is not Likeness.ALIKE:
            return
        played = self.their_versions[entry.seq][-1].step
        first, last = sorted([ours.at, theirs.at])
        for history in (self._ours, self._theirs):
            for step in history.replay.steps:
                is_rival = isinstance(step.entry, MOVES) and step.move != played.move
                if is_rival and step.seat == played.seat and first < step.entry.at < last:
                    raise Refusal(
                        f"It may be entry {own.seq} here, read in another time zone, and its time "
                        "decides which of their moves counts."
                    )

    def _is_close_in_time(self, own: Entry, entry: Entry) -> bool:
        """Return whether two entries that say the same are close enough in time to be one."""
        if isinstance(entry, entries.Held):
            return self._compare(own, entry) is not Likeness.DIFFERENT
        # A player may send any of these again. The only terms that get here are cancellations.
        if isinstance(entry, entries.Proposed | entries.Queued | entries.Signed):
            return self._are_one_message(own, entry)
        if isinstance(own, entries.Contracted) and own.code in self._ours.replay.discharges:
            return compare_acts(own, entry) is not Likeness.DIFFERENT
        if isinstance(entry, _RECURRING):
            is_alike = compare_acts(own, entry) is not Likeness.DIFFERENT
            return is_alike and not self._was_reversed(own, by=entry.at)
        # Any other kind is one only by its identity, so that a new kind is never dropped.
        return isinstance(entry, _DONE_ONCE) or compare_acts(own, entry) is Likeness.SAME

    def _was_reversed(self, own: Entry, by: datetime) -> bool:
        """Return whether a later entry here had undone this one by some time."""
        later = (step.entry for step in self._ours.replay.steps if step.entry.seq > own.seq)
        return any(each.at < by and _reverses(each, own) for each in later)

    def _is_same_round(self, own: Entry, entry: Entry) -> bool:
        """Return whether two entries came in one round, where their kind makes that matter."""
        is_timeless = isinstance(
            entry, entries.Revision | entries.Sent | entries.Contracted | entries.Discharged
        )
        if (
            is_timeless
            or isinstance(entry, entries.Queued | entries.Signed)
            or _is_same_message(own, entry)
        ):
            return True
        logged = self._theirs.entry(entry.seq)
        return self._ours.bare_step(own).round == self._theirs.bare_step(logged).round

    def _is_same_move(self, own: Entry, entry: Entry) -> bool:
        """Return whether some version of each is one seat's same move at one point of play."""
        ours = [_move_of(played) for played in self.own_versions.get(own.seq, ())]
        return any(_move_of(played) in ours for played in self.their_versions.get(entry.seq, ()))

    def _restores_earlier_move(self, entry: Entry) -> bool:
        """Return whether a secret move goes back to an earlier one, and so is no duplicate of it.

        Say Ada bid 5 and then 7 here, and the copy has a later bid of 5. Taking that for her first
        bid would leave 7 standing. If the copy's has no time, nobody can tell, and it is refused.
        """
        played = self.their_versions[entry.seq][-1]
        step = played.step
        if not step.private or step.seat is None:
            return False

        def moves_in(history: History) -> list[entries.FromPlayer]:
            replay = history.replay
            is_reached = played.occasion <= replay.occasion_number
            steps = replay.steps_of_occasion(played.occasion) if is_reached else []
            own = (each.entry for each in steps if each.seat == step.seat)
            return [each for each in own if isinstance(each, entries.Submitted | entries.Withdrawn)]

        sent = step.counts_from
        theirs = moves_in(self._theirs)
        to_come = [each for each in theirs if each.seq > entry.seq]
        rivals = [*moves_in(self._ours), *to_come]
        if not rivals or any(each.counts_from > sent for each in (*rivals, *theirs)):
            return False
        latest = max(reversed(rivals), key=lambda each: each.counts_from)
        is_changed = getattr(latest, "move", None) != getattr(step.entry, "move", None)
        is_only_here = latest.seq in self.only_here and latest not in to_come
        if is_changed and is_only_here and self._their_messages[entry.seq].is_undated:
            raise Refusal(
                f"It has no time, and may be the move that entry {latest.seq} here has replaced. "
                "If they really sent it again, amend it there with its time."
            )
        return is_changed

    def _already_acted_on(self, entry: Entry) -> int | None:
        """Return the entry here that took a message which is still held in the copy, if any."""
        if isinstance(entry, entries.Held):
            if entry.source in self._ours.sources:
                return self._ours.sources[entry.source]
            for own in self._ours.entries:
                is_message = isinstance(own, entries.FromPlayer) and own.text == entry.text
                if is_message and own.at == entry.at and getattr(own, "seat", None) == entry.seat:
                    return own.seq
        return None

    def _typed_in_again(self, entry: Entry) -> int | None:
        """Return a lost entry here, if it is this move and the host has since filled it in."""
        is_lost = any(gap.seq == entry.seq for gap in self._ours.gaps)
        step = self._ours.replay.step_of.get(entry.seq) if is_lost else None
        if step and isinstance(entry, entries.Submitted) and step.seat == entry.seat:
            return entry.seq if getattr(step.entry, "move", None) == entry.move else None
        return None

    def _corrected_alike(self, entry: Entry) -> int | None:
        """Return an entry's number here if the copy's correction asks for what is already so."""
        voided = self._ours.voided
        if isinstance(entry, entries.Voided) and voided.keys() >= {entry.entry, *entry.also_void}:
            return voided[entry.entry]
        if isinstance(entry, entries.Dated):
            own = logged_messages(self._ours.entries, voided).get(entry.entry)
            return entry.entry if own is None or not own.is_undated else None
        if isinstance(entry, entries.Amended) and not entry.also_void:
            step = self._ours.replay.step_of.get(entry.entry)
            if step and getattr(step.entry, "move", None) == entry.move:
                is_same_time = entry.sent in (None, step.entry.at)
                return entry.entry if is_same_time and entry.seat in (None, step.seat) else None
        return None


def _reverses(later: Entry, earlier: Entry) -> bool:
    """Return whether one entry takes back what another did, as a revival does an elimination."""
    if isinstance(later, entries.Configured) and isinstance(earlier, entries.Configured):
        return any(later.all_settings.get(k, v) != v for k, v in earlier.all_settings.items())
    kinds = {type(later), type(earlier)}
    if kinds == {entries.Eliminated, entries.Revived}:
        one, other = (
            {getattr(e, "seat", None), *getattr(e, "others", ())} for e in (later, earlier)
        )
        return not one.isdisjoint(other)
    return kinds == {entries.Paused, entries.Resumed}


def _move_of(played: PlayedStep) -> tuple[object, ...]:
    return played.position, played.step.seat, getattr(played.step.entry, "move", None)


def _is_same_message(own: Entry, entry: Entry) -> bool:
    """Return whether two entries have the same message id or the same time of sending."""
    if source_of(own) and source_of(own) == source_of(entry):
        return True
    return _time_sent(own) == _time_sent(entry)


def _time_sent(entry: Entry) -> datetime:
    return getattr(entry, "ordered", None) or getattr(entry, "sent", None) or entry.at


def _comparable_content(entry: Entry) -> Json:
    """Return an entry's content without the fields in which two hosts would differ anyway."""
    if isinstance(entry, entries.Contracted):  # Each host's program gave it a code of its own.
        return {"signers": sorted(entry.signers), "text": words_of(entry.text)}
    ignored = [*_INCIDENTAL, "seat"] if not isinstance(entry, entries.Amended) else [*_INCIDENTAL]
    if isinstance(entry, _IN_THE_HOSTS_WORDS):
        ignored += ["reason", "undo", "text", "meaning"]
    if isinstance(entry, entries.Proposed):
        ignored.append("text")
    if isinstance(entry, entries.Held):
        ignored.append("for_round")
    content = content_of(replace(entry, seals=()))
    return {key: value for key, value in content.items() if key not in ignored}
