"""`History`, a ledger's entries together with their replay."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property

from dealer import remedies
from dealer.engine.correction_notices import CorrectionNotices
from dealer.engine.effective_entries import entries_to_play, first_touched, struck_by, voided_by
from dealer.engine.facts import EVERYONE, Audience, Notice, audience_named
from dealer.engine.old_formats import corrections as old_corrections
from dealer.engine.old_formats import format_1
from dealer.engine.pin_check import CheckedReplay, Mismatch
from dealer.engine.recaps import acceptance_notices, out_of_date_notices
from dealer.engine.replay import Replay
from dealer.engine.rules import Rules
from dealer.engine.shared_facts import AsItStands
from dealer.engine.step import Step
from dealer.errors import Refusal
from dealer.ledger.entries import (
    Accepted,
    Entry,
    Held,
    Lost,
    Opened,
    Revision,
    Sent,
    Settled,
    Voided,
)
from dealer.ledger.identity import is_an_edits_id, unedited_ids
from dealer.parsing.names import Seat


class History:
    """Every entry of a ledger, and the game as it stands once the corrections are in.

    Making one replays the ledger once and checks its pins. The game as it stood before a correction
    is replayed only when something asks for it.
    """

    def __init__(
        self, rules: Rules, entries: Sequence[Entry], *, start: Replay | None = None
    ) -> None:
        assert isinstance(entries[0], Opened)
        self.rules = rules
        self.opening = entries[0]
        self.entries = list(entries)
        self.revisions = [entry for entry in entries if isinstance(entry, Revision)]
        self.held = [
            entry for entry in entries if isinstance(entry, Held) and not entry.is_redacted
        ]
        # The places of lost entries, and the records of messages that went out of date.
        self.gaps = [entry for entry in entries if isinstance(entry, Lost)]
        self.stale = [entry for entry in entries if isinstance(entry, Sent) and entry.stale]
        self.voided = voided_by(self.revisions)
        checked = CheckedReplay(rules, entries, self.revisions, start=start)
        self.replay = checked.replay
        self.mismatches = checked.mismatches
        self.unchecked = checked.unchecked
        self._revision_steps: dict[int, Step] = {}
        self._earlier: dict[int, History] = {}

    @classmethod
    def begun(cls, rules: Rules, opening: Opened) -> "History":
        """Return the history of a new game, with its opening entry pinned."""
        opening.seq = 1
        opening.round = 0
        history = cls(rules, [opening])
        opening.pin = history.replay.steps[0].pin
        history.mismatches.clear()
        return history

    def fork(self) -> "History":
        """Return a copy that can grow by itself."""
        fork = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | dict):
                setattr(fork, name, value.copy())
        fork.replay = self.replay.fork()
        return fork

    # Growing, once an entry is admitted

    def append(self, entry: Entry) -> None:
        """Add an entry that has been admitted, and played if its kind is played."""
        self.entries.append(entry)
        if isinstance(entry, Held):
            self.held.append(entry)
        elif isinstance(entry, Lost):
            self.gaps.append(entry)
        elif isinstance(entry, Sent) and entry.stale:
            self.stale.append(entry)
        elif isinstance(entry, Settled) and entry.untold:
            self._revision_steps.clear()  # They may show balances from the settlement it replaces.
        if source := source_of(entry):
            self.sources[source] = entry.seq
            self.has_edits |= is_an_edits_id(source)
            if "_versions" in vars(self):
                _note_version(self._versions, source, entry.seq)

    def revise(self, revision: Revision, replay: Replay, notices: list[Notice]) -> Step:
        """Add a revision, switch to the corrected replay, and return the revision's step."""
        self.append(revision)
        self.revisions.append(revision)
        self.voided = voided_by(self.revisions)
        self.replay = replay
        self.mismatches = []
        self._revision_steps[revision.seq] = replace(self.bare_step(revision), notices=notices)
        return self._revision_steps[revision.seq]

    # As things stand

    def entry(self, seq: int) -> Entry:
        """Return the entry with this number, or refuse."""
        if not 1 <= seq <= len(self.entries):
            cause = f"There is no entry {seq}: the ledger has {len(self.entries)}."
            raise Refusal(cause, remedies.SEE_LOG)
        return self.entries[seq - 1]

    @cached_property
    def sources(self) -> dict[str, int]:
        """The entry that took each message, by its id. Void ones count, so none comes back."""
        return {source: entry.seq for entry in self.entries if (source := source_of(entry))}

    @cached_property
    def has_edits(self) -> bool:
        """Whether any message was taken in an edited version."""
        return any(map(is_an_edits_id, self.sources))

    def versions_of(self, source: str) -> tuple[int, ...]:
        """Return the entries that took the message with this id, before or after any edit."""
        return self._versions.get(_unedited(source), ())

    @cached_property
    def _versions(self) -> dict[str, tuple[int, ...]]:
        versions: dict[str, tuple[int, ...]] = {}
        for source, seq in self.sources.items():
            _note_version(versions, source, seq)
        return versions

    def bot_seats(self) -> dict[Seat, str]:
        """Return the strategy of each seat that has one. A substitute takes the seat back."""
        bots = self.opening.bots or {}
        taken = self.replay.roster.holders
        return {Seat(name): strategy for name, strategy in bots.items() if name not in taken}

    def superseded(self) -> dict[int, int]:
        """Return each move that a later one replaced, with the entry that replaced it."""
        return {entry: by for step in self.replay.steps for entry, by in step.superseded()}

    def entries_with_messages(self) -> list[Entry]:
        """Return the entries that may have messages now, in order.

        They are those that count, the revisions, and each record of an out-of-date message that
        no right one is due to replace.
        """
        found = {seq: step.entry for seq, step in self.replay.step_of.items()}
        found |= {revision.seq: revision for revision in self.revisions}
        for record in {(each.entry, each.seat): each for each in self.stale}.values():
            about = found.get(record.entry)
            if about is None or self.audience_sent_to(record) not in self.audiences_of(about):
                found[record.seq] = record
        return [found[seq] for seq in sorted(found)]

    def has_current_step(self, entry: Entry) -> bool:
        """Return whether `current_step` has an answer for this entry."""
        return (
            entry in self.stale or isinstance(entry, Revision) or entry.seq in self.replay.step_of
        )

    def current_step(self, entry: Entry) -> Step:
        """Return the step of one of the `entries_with_messages`, now that corrections are in."""
        if isinstance(entry, Sent):
            steps = [step for step in self.replay.steps if step.entry.seq < entry.seq]
            notices = out_of_date_notices(steps, self.audience_sent_to(entry))
            return replace(self.bare_step(entry), notices=notices)
        if not isinstance(entry, Revision):
            return self.replay.step_of[entry.seq]
        if entry is self.revisions[-1]:
            return self.original_step(entry.seq)
        notices = CorrectionNotices(self, entry, self.replay).notices(
            self.audiences_of(entry), with_changes=entry.corrects is None
        )
        if any(entry.seq in struck_by(each) for each in self.revisions):
            # While it was void, later messages went out, which these standings would contradict.
            notices = [each for each in notices if not isinstance(each.fact, AsItStands)]
        return replace(self.bare_step(entry), notices=notices)

    def audiences_of(self, entry: Entry) -> Sequence[Audience]:
        """Return who gets a message from one of the entries in `entries_with_messages`."""
        if isinstance(entry, Sent):
            return [self.audience_sent_to(entry)]
        if not isinstance(entry, Revision):
            return self.replay.step_of[entry.seq].audiences()
        is_latest = entry is self.revisions[-1]
        if entry.is_format_1:
            return self._audiences_of_format_1(entry, None if is_latest else self.replay.steps)
        return addressed_by(entry, is_latest=is_latest, is_void=entry.seq in self.voided)

    def check_round(self, number: int) -> None:
        """Refuse the number of a round that the game has not reached."""
        reached = self.replay.game.round
        if not 1 <= number <= reached:
            raise Refusal(f"There is no round {number}: the game has reached round {reached}.")

    def in_round(self, number: int) -> Replay:
        """Return the game, as corrected, at the last moment when it was in this round."""
        self.check_round(number)
        if number == self.replay.game.round:
            return self.replay
        earlier = Replay(self.rules, self.opening)
        for step in [step for step in self.replay.steps if 1 <= step.round <= number][:-1]:
            earlier.apply(step.entry)
        return earlier

    # As things were

    def bare_step(self, entry: Entry) -> Step:
        """Return a step with an entry's round, seat and move as they were when it was logged.

        It is made from what the entry stores, so it has no notices and needs no replay. An entry of
        format 1 stores too little, and gets its whole step.
        """
        if entry.is_format_1:
            return self.original_step(entry.seq)
        return self._without_notices(entry, entry.round or 0, self.replay)

    def original_step(self, seq: int) -> Step:
        """Return an entry's step as it was when it was logged, before any later correction."""
        entry = self.entry(seq)
        if isinstance(entry, Revision):
            if seq not in self._revision_steps:
                self._revision_steps[seq] = self._revision_step(entry)
            return self._revision_steps[seq]
        then = self._before_next_revision(seq).replay
        return then.step_of.get(seq) or self._without_notices(entry, _round_at(then, seq), then)

    def until(self, seq: int) -> "History":
        """Return the history as it was just after an entry."""
        if self.entry(seq) is self.entries[-1]:
            return self
        if seq not in self._earlier:
            # Two are enough to walk through a ledger, and more would fill the memory.
            self._earlier = dict(list(self._earlier.items())[-1:])
            entries = self.entries[:seq]
            revisions = [revision for revision in self.revisions if revision.seq <= seq]
            start = self.replay.start_from_bookmark(list(entries_to_play(entries, revisions)))
            self._earlier[seq] = History(self.rules, entries, start=start)
        return self._earlier[seq]

    def earlier_mismatches(self) -> Iterator[Mismatch]:
        """Yield the mismatches of each history that a correction replaced, latest first.

        The search stops at the last `accepted` entry.
        """
        for revision in reversed(self.revisions):
            if isinstance(revision, Accepted):
                return
            before = self.entries[: revision.seq - 1]
            yield from History(self.rules, before).mismatches

    def _before_next_revision(self, seq: int) -> "History":
        """Return a history in which no later revision has changed this entry's step."""
        later = [revision for revision in self.revisions if revision.seq > seq]
        is_untouched = not later or seq < (first_touched(self.revisions) or 0)
        return self if is_untouched else self.until(later[0].seq - 1)

    def _revision_step(self, revision: Revision) -> Step:
        """Work out a revision's step and notices as they were when it was logged."""
        seq = revision.seq
        then = self._before_next_revision(seq).replay
        after = [step for step in then.steps if step.entry.seq <= seq]
        step = self._without_notices(revision, _round_at(then, seq), then)
        if isinstance(revision, Accepted):
            step.notices = acceptance_notices(after)
            return step
        is_old = revision.is_format_1
        audiences = self._audiences_of_format_1(revision) if is_old else addressed_by(revision)
        self._revision_steps[seq] = step  # Its notices may ask for its own outline.
        step.notices = CorrectionNotices(self, revision, then).notices(audiences, with_changes=True)
        return step

    def _audiences_of_format_1(
        self, revision: Revision, now: list[Step] | None = None
    ) -> list[Audience]:
        before = self.until(revision.seq - 1).replay.steps
        then = self._before_next_revision(revision.seq).replay.steps
        after = [step for step in then if step.entry.seq <= revision.seq]
        return old_corrections.format_1_audiences(before, after, now)

    def _without_notices(self, entry: Entry, round_number: int, replay: Replay) -> Step:
        step = Step(entry, round_number, "", [], replay.holders_at(entry.seq))
        if isinstance(entry, Voided):
            target = self.bare_step(self.entry(entry.entry))
            return replace(step, seat=target.seat, move=target.move)
        if entry.is_format_1:
            format_1.fill_in_seat(step, replay.step_of, self._seats_of_format_1)
            return step
        if (seat := getattr(entry, "seat", None)) is not None:
            step.seat = Seat(seat)
            holder = getattr(entry, "by", None) or getattr(entry, "player", None)
            step.holders = {**step.holders, step.seat: holder} if holder else step.holders
        if (move := getattr(entry, "move", None)) is not None:
            step.move = self.rules.load_move(move)
        return step

    # Records of sending

    def audience_sent_to(self, entry: Sent) -> Audience:
        """Return the audience of the message that a `sent` entry records."""
        return self.seat_sent_to(entry) or EVERYONE

    def seat_sent_to(self, entry: Sent) -> Seat | None:
        """Return the seat whose PM a `sent` entry records, or None for a public post."""
        if entry.is_format_1:
            return self._seats_of_format_1.get(entry.seq)
        return None if entry.seat is None else Seat(entry.seat)

    @cached_property
    def _seats_of_format_1(self) -> dict[int, Seat]:
        return format_1.seats_sent_to(self.opening.players, self.entries)


def addressed_by(
    revision: Revision, *, is_latest: bool = True, is_void: bool = False
) -> list[Audience]:
    """Return who gets a message from a revision of format 2 or later, in the order of sending."""
    if revision.corrects is None:
        names = old_corrections.format_2_names(revision)
    else:
        names = set() if is_void else {*revision.tells, *([""] if revision.retracts else [])}
        names.update(revision.corrects if is_latest else ())
    return [audience_named(name) for name in sorted(names, key=str.casefold)]


def _round_at(replay: Replay, seq: int) -> int:
    """Return the round that the game was in just after an entry."""
    last = replay.steps[-1].entry.seq
    following = (replay.step_of.get(later) for later in range(seq + 1, last + 1))
    return next((step.round for step in following if step), replay.game.round)


def source_of(entry: Entry) -> str | None:
    """Return the id of the message that an entry took, if it has one."""
    if isinstance(entry, Lost):
        return (entry.waiting or {}).get("source")
    return None if isinstance(entry, Opened) else getattr(entry, "source", None)


def _unedited(source: str) -> str:
    return min(unedited_ids([source]), default=source)


def _note_version(versions: dict[str, tuple[int, ...]], source: str, seq: int) -> None:
    versions[_unedited(source)] = (*versions.get(_unedited(source), ()), seq)
