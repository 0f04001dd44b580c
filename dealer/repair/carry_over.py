"""Carry the entries that came after some damage over to a recovered ledger.

Each is admitted again, and keeps its number. One that can't be read or played leaves a `lost` entry
in its place, which an amendment fills. If that entry is whole, and only needs an earlier one that
was lost, it waits inside the `lost` entry and counts again once the gap is filled.

A scrap is what `ledger/salvage.py` could read in one entry's place. It is `sound` if nothing shows
that it was changed, and `proven` if its hash shows that it was not.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import takewhile
from math import inf
from typing import Any, TypeVar

from dealer import remedies
from dealer.engine.admission.corrections import OUTDATED_PIN, gives_its_pin
from dealer.engine.admission.enter import enter, enter_unchecked
from dealer.engine.admission.lost_entries import enter_in_gap
from dealer.engine.changed_holdings import holdings_changed_by
from dealer.engine.effective_entries import entries_to_play, first_touched
from dealer.engine.history import History
from dealer.engine.step import Step
from dealer.errors import Refusal, excerpt
from dealer.ledger import entries
from dealer.ledger.codec import content_of, fields_with
from dealer.ledger.entries import Entry, Lost, Resolved, Submitted
from dealer.ledger.fields import Mark
from dealer.ledger.salvage import SalvagedEntry
from dealer.messages.compose import Composer
from dealer.messages.formats import FORMATS
from dealer.messages.outbox import digest_of, step_to_send
from dealer.parsing.names import Seat
from dealer.remedies import Remark
from dealer.store.ledger_store import LedgerStore

E = TypeVar("E", bound=Entry)

_EVENTS_WITHOUT_MESSAGES = ("sent", "held", "dismissed", "aliased", "merged")


def copy_to_readmit(entry: E, *, sound: bool, hashes: tuple[str, ...] = ()) -> E:
    """Return a copy of an entry without its hash, pin and seals, to admit to another ledger.

    If it is sound, its old hash goes into `formerly`, so the codes that it gave out are still
    found. If not, the `hashes` that it may have had go into `origins`. Those prove nothing, but
    other ledgers still know the entry by them.
    """
    formerly = (*entry.formerly, entry.hash) if sound else ()
    origins = entry.origins if sound else (*entry.origins, *entry.formerly, *hashes)
    return replace(
        entry, result=None, pin=None, formerly=formerly, origins=origins, seals=(), hash=""
    )


def references_in(entry: Entry) -> dict[str, int | tuple[int, ...]]:
    """Return each field in which an entry refers to other entries by number, with its value."""
    names = sorted(fields_with(Mark.ENTRY_NUMBER))
    return {name: value for name in names if (value := getattr(entry, name, None))}


def _doubts_about(scrap: SalvagedEntry) -> Iterator[str]:
    if scrap.sound and not scrap.proven and isinstance(scrap.entry, Submitted):
        said = f'{scrap.entry.player}: "{excerpt(scrap.entry.text)}"'
        yield f"Check: entry {scrap.seq} follows the damage, so nothing proves it ({said})."


def _enter_where_it_was_put(history: History, entry: Entry) -> Step:
    """Read a damaged entry again as things stood at the gap that an earlier recovery left it."""
    gap = history.entry(entry.in_place_of or 0)
    if not isinstance(gap, Lost):
        raise Refusal(f"Entry {gap.seq} is no place for it.")
    enter_in_gap(history, entry, gap)
    return history.bare_step(entry)


class Recovery:
    """The state of one recovery, as it adds a damaged ledger's scraps to the `new` ledger."""

    def __init__(self, new: LedgerStore, scraps: list[SalvagedEntry]) -> None:
        self._new = new
        self._history = new.history
        self._scraps = scraps
        self._numbers = {entry.seq: entry.seq for entry in self._history.entries}  # Old to new.
        self._waiting: list[int] = []
        self._turn_is_lost = False  # In a game of turns, nothing can be played past a gap.
        # From this entry on, a message that was sent may differ from what its entry says now.
        self._doubtful_from: float = inf if scraps[0].sound else 1
        self._first_changed_result: dict[str | None, int] = {}  # By the player it was sent to.
        self._scrap_of = {scrap.seq: scrap for scrap in reversed(scraps)}
        legible = [scrap.entry for scrap in scraps if scrap.entry]
        revisions = [entry for entry in legible if isinstance(entry, entries.Revision)]
        self._as_counted = {entry.seq: entry for entry in entries_to_play(legible, revisions)}
        # The entries whose results a later correction may have changed.
        self._corrected_since = {
            seq for each in revisions for seq in range(first_touched([each]) or each.seq, each.seq)
        }

    def carry_over(self, first: int) -> list[str]:
        """Add the scraps from index `first` on, and return what the dealer should check."""
        findings: list[str] = []
        for index, scrap in enumerate(self._scraps[first:], first):
            if not scrap.sound and scrap.legible.get("event") not in _EVENTS_WITHOUT_MESSAGES:
                self._doubtful_from = min(self._doubtful_from, scrap.seq)
            if scrap.entry is None:
                findings += self._fill_gap(scrap, self._scraps[index + 1 :])
            else:
                findings += self._carry(scrap.entry, sound=scrap.sound)
                findings += _doubts_about(scrap)
            self._numbers.setdefault(scrap.seq, len(self._history.entries))
        if self._waiting:
            more = ", ..." if self._waiting[10:] else ""
            which = ", ".join(map(str, self._waiting[:10])) + more
            findings.append(
                f"Waiting: these entries can't be played without what was lost: {which}. "
                "They count again as soon as it is put back."
            )
        return findings

    # An entry that can be read

    def _carry(self, entry: Entry, *, sound: bool) -> Iterator[str]:
        """Admit one readable entry again, or log a placeholder for it. Yield any findings."""
        if entry.is_play and self._turn_is_lost:
            self._keep_waiting(entry, sound=sound)
            return
        if isinstance(entry, entries.Accepted) or self._corrects_a_waiting_entry(entry):
            self._new.add(self._placeholder_for(entry, sound=sound))
            return
        if sound:
            yield from self._close_rounds_before(entry)
        try:
            self._refuse_to_open_a_secret(entry)
            admit = _enter_where_it_was_put if entry.in_place_of and not sound else enter
            step = self._new.add(self._renumbered(self._to_admit(entry, sound=sound)), admit)
        except Refusal as refusal:
            yield from self._refused(entry, refusal, sound=sound)
            return
        new = step.entry.seq
        if isinstance(entry, Submitted) and entry.seat and sound and step.player != entry.player:
            yield f"Check: {entry.player} sent entry {new} as {step.player}. Substitute them again."
        if not sound:
            read = f", which reads as {step.player}: {step.move}" if step.move else ""
            yield f"Check: entry {entry.seq} does not match its hash. It is kept as {new}{read}."
        elif (entry.logged or entry.round) and entry.is_play and not gives_its_pin(step, entry):
            self._doubtful_from = min(self._doubtful_from, entry.seq)
            cause = f"Check: entry {entry.seq} now gives other results, which wait to be sent."
            yield Remark(cause, remedies.SEE_MESSAGES.about(entry=new))

    def _refuse_to_open_a_secret(self, entry: Entry) -> None:
        """Refuse a game file's move that was announced to nobody, and now would be."""
        history = self._history
        is_played_here = not entry.in_place_of  # One that was put back is played in its gap.
        if not (isinstance(entry, Submitted) and entry.round and is_played_here):
            return
        if history.opening.file and (
            self._may_be_a_private_action(entry) if entry.pin else history.replay.game.is_in_turns()
        ):
            raise Refusal("It was sent in secret, and would now be announced.")

    def _may_be_a_private_action(self, entry: Submitted) -> bool:
        """Return whether an action would be posted now, and may have been private by a lost rule.

        It may if it no longer gives its result, and no post about it is recorded.
        """
        replay = self._history.replay
        records = (each.entry for each in self._scraps if isinstance(each.entry, entries.Sent))
        if not (self._history.gaps and entry.move and replay.game.has_side_actions()) or any(
            each.entry == entry.seq and each.to is None for each in records
        ):
            return False
        move = replay.load_move(entry.move)
        if not replay.match.is_side_action(move):
            return False
        trial = replay.fork().apply(replace(entry))
        return not (trial.private or gives_its_pin(trial, entry))

    def _to_admit(self, original: Entry, *, sound: bool) -> Entry:
        """Return a copy of an entry, changed so that the new ledger will take it.

        A move was in time once, so no deadline refuses it now. A resolve is forced, so that a lost
        move can't keep its round open. A damaged entry's move is read again from its text.
        """
        replay = self._history.replay
        entry = copy_to_readmit(original, sound=sound, hashes=self._hashes_of(original))
        if isinstance(entry, entries.Sent) and self._may_have_changed(entry):
            entry.stale |= self._is_to_send_again(entry)
        if isinstance(entry, entries.Adjusted) and not sound:
            entry.changes = ()
        if isinstance(entry, Submitted | entries.Amended) and not sound:
            entry.move = None  # The text is what a person would have corrected.
        if isinstance(entry, entries.Seated) and sound and entry.seat in replay.game.seats:
            entry.player = replay.roster.name(Seat(entry.seat))
        if isinstance(entry, entries.ForSeveral) and not sound:  # It will be read as if typed.
            holders = {str(seat): replay.roster.name(seat) for seat in replay.game.seats}
            entry.others = tuple(holders.get(each, each) for each in entry.others)
        if isinstance(entry, entries.FromPlayer) and replay.clock.objection_to_new(entry.at):
            entry.anyway = True
        if isinstance(entry, entries.Extended) and replay.clock.deadline:
            entry.sooner |= entry.deadline < replay.clock.deadline  # A resolve's time was guessed.
        if isinstance(entry, Resolved) and replay.game.simultaneous and replay.game.waiting_for():
            entry.force = True
        return entry

    def _hashes_of(self, entry: Entry) -> tuple[str, ...]:
        scrap = self._scrap_of.get(entry.seq)
        return scrap.hashes if scrap else ()

    def _may_have_changed(self, record: entries.Sent) -> bool:
        """Return whether the damage can have changed a message that was sent.

        What was lost may be a correction, so a result from before it counts if it was sent after.
        """
        scrap = self._scrap_of.get(record.entry)
        is_result = scrap and isinstance(scrap.entry, Resolved | Submitted) and scrap.entry.pin
        return (record.seq if is_result else record.entry) >= self._doubtful_from

    def _is_to_send_again(self, record: entries.Sent) -> bool:
        """Return whether a sent message has changed, or follows a changed result to its player.

        Say Ada's round 1 result has changed, and her round 2 result has not. If she were sent only
        round 1 again, the last balance that she read would be an old one.
        """
        if record.entry > self._first_changed_result.get(record.to, inf):
            return True
        if self._still_says(record):
            return False
        scrap = self._scrap_of.get(record.entry)
        if record.to and scrap and scrap.entry and scrap.entry.pin:
            self._first_changed_result[record.to] = record.entry
        return True

    def _still_says(self, record: entries.Sent) -> bool:
        """Return whether a message that was sent is, to the letter, what its entry says now."""
        history = self._history
        now = history.entry(self._numbers.get(record.entry, record.entry))
        scrap = self._scrap_of.get(record.entry)
        if not history.has_current_step(now):
            return True  # It waits for a lost entry, and then says what it did.
        if scrap is None or scrap.entry is None:
            return False
        step = history.current_step(now)
        if record.digest is None:
            return scrap.sound and gives_its_pin(step, scrap.entry)
        # The codes in a message come from its entry's hash at the time.
        steps = [
            replace(version, entry=replace(step.entry, hash=each))
            for version in (step, step_to_send(history, now))
            for each in dict.fromkeys((*scrap.entry.identities, *scrap.hashes))
        ]
        texts = (
            each.text for name in FORMATS for each in Composer(history.replay, name).messages(steps)
        )
        return record.digest in map(digest_of, texts)

    def _close_rounds_before(self, entry: Entry) -> Iterator[str]:
        """Resolve the round if an entry belongs to the next, so that it never lands in this one."""
        game = self._history.replay.game
        is_due = entry.is_play and game.simultaneous and not game.over
        if is_due and entry.round == game.round + 1:
            yield self._resolve_again(entry.at)

    def _refused(self, entry: Entry, refusal: Refusal, *, sound: bool) -> Iterator[str]:
        """Deal with an entry that the new ledger refuses, and yield a finding about it.

        Sound play is kept: a season takes it unchecked if it can, and otherwise it waits for what
        was lost. Anything else is lost.
        """
        self._turn_is_lost |= entry.is_play and self._history.replay.game.is_in_turns()
        is_season = self._history.opening.is_season
        if sound and is_season and entry.is_play:
            # It did happen, and no amendment could bring it back in a ledger that has no moves.
            with suppress(Refusal):
                self._new.add(self._renumbered(self._to_admit(entry, sound=True)), enter_unchecked)
                yield f"Check: entry {entry.seq} is kept, but needs what was lost. {refusal.cause}"
                return
        if sound and entry.is_play:
            self._keep_waiting(entry, sound=sound)
            yield f"Check: entry {entry.seq} ({entry.event}) is refused now. {refusal.cause}"
            return
        place = self._new.add(self._placeholder_for(entry, sound=sound))
        cause = f"Lost: entry {entry.seq} ({entry.event}) is refused now. {refusal.cause}"
        yield self._how_to_repair(cause, place, entry.event)

    def _keep_waiting(self, entry: Entry, *, sound: bool) -> None:
        """Log a placeholder that holds the entry itself, as last corrected, to be played later."""
        place = self._placeholder_for(entry, sound=sound)
        if counted := self._as_counted.get(entry.seq):
            is_outdated = counted.pin and entry.seq in self._corrected_since
            pin = OUTDATED_PIN if is_outdated else counted.pin
            place.waiting = content_of(replace(counted, seals=(), pin=pin))
        self._waiting.append(self._new.add(place).entry.seq)

    def _corrects_a_waiting_entry(self, entry: Entry) -> bool:
        """Return whether this corrects a waiting entry, whose placeholder has the correction."""
        is_correction = isinstance(entry, entries.Correction)
        return is_correction and self._numbers.get(getattr(entry, "entry", 0)) in self._waiting

    def _placeholder_for(self, entry: Entry, *, sound: bool) -> Lost:
        """Return a `lost` entry that keeps an entry's place and hashes, and a move's words."""
        carried = copy_to_readmit(entry, sound=sound, hashes=self._hashes_of(entry))
        place = Lost(at=entry.at, formerly=carried.formerly, origins=carried.origins)
        if isinstance(entry, Submitted):
            place.player = entry.player
            place.text = entry.text
        place.was_correction = self._corrects_a_waiting_entry(entry)
        return place

    def _renumbered(self, entry: Entry) -> Entry:
        """Return an entry that refers to others by their numbers in the new ledger."""
        changes: dict[str, Any] = {}
        for name, old in references_in(entry).items():
            if isinstance(old, tuple):
                changes[name] = tuple(self._numbers.get(seq, seq) for seq in old)
            else:
                changes[name] = self._numbers.get(old, old)
        return replace(entry, **changes)

    # An entry that can't be read

    def _fill_gap(self, scrap: SalvagedEntry, following: list[SalvagedEntry]) -> Iterator[str]:
        """Log something in the place of an unreadable entry, and yield a finding about it.

        A substitution, an undo or a resolve is made again if the entries that follow call for it.
        For instance, if round 2's moves come before the gap and round 3's after it, the lost entry
        was a resolve. Anything else becomes a `lost` entry, for the dealer to fill.
        """
        at = self._time_of(scrap)
        event = scrap.legible.get("event")
        event = event if event in list(entries.EVENTS) else None
        if event in (None, "substituted") and (handover := self._lost_handover(at, following)):
            with suppress(Refusal):
                step = self._new.add(replace(handover, origins=scrap.hashes))
                lost = f"the entry in which {handover.by} took over from {handover.player} was lost"
                yield f"Check: {lost}, and entry {step.entry.seq} does that again."
                return
        if gap := self._history.entries[-1].in_place_of:
            self._new.add(entries.Restored(at=at, entry=gap, reason="It was lost."))
            yield f"Check: the entry that put back entry {gap} was lost, and is made again."
            return
        as_nothing = self._mismatch_score([], following)
        as_resolve = self._mismatch_score([Resolved(at=at, force=True)], following)
        changed_nothing = as_nothing < inf
        # To undo one player's move can give the same result as to lose another's, so only the
        # undoing of a result is guessed. To undo a payment is just like paying it back.
        previous = self._history.replay.steps[-1]
        is_a_result = previous.pin is not None and not holdings_changed_by(previous.entry)
        may_be_undo = event == "voided" or (event is None and is_a_result)
        if may_be_undo and not changed_nothing and as_resolve == inf:
            last = previous.entry.seq
            undo = entries.Voided(at=at, entry=last, reason="Undone.", undo=True)
            if self._mismatch_score([replace(undo)], following) < inf:
                step = self._new.add(replace(undo, origins=scrap.hashes))
                lost = f"the entry that undid entry {last} was lost"
                yield f"Check: {lost}, and entry {step.entry.seq} does that again."
                return
        # In a turn, a forced pass can't be told from a move that came to nothing.
        game = self._history.replay.game
        may_guess = event is None and not (game.is_in_turns() and game.waiting_for())
        was_resolve = event == "resolved" or (may_guess and as_resolve < as_nothing)
        if was_resolve and not self._turn_is_lost:
            with suppress(Refusal):
                is_dated = "at" in scrap.legible
                closed = at if is_dated else self._latest_closing(at, following)
                yield self._resolve_again(closed, scrap.hashes)
                return
        self._turn_is_lost |= game.is_in_turns() and not changed_nothing
        place = Lost(at=at, text=str(scrap.legible.get("text", "")), origins=scrap.hashes)
        if event in (None, "submitted"):
            place.player = self._history.replay.roster.senders.get(str(scrap.legible.get("player")))
        cause = f"Lost: entry {scrap.seq}, as {scrap.problem.rstrip('.')}."
        yield self._how_to_repair(cause, self._new.add(place), event)

    def _lost_handover(
        self, at: datetime, following: list[SalvagedEntry]
    ) -> entries.Substituted | None:
        """Return the substitution that the entries up to the next gap take for granted, if any."""
        roster = self._history.replay.roster
        handed_over = set()
        for scrap in takewhile(lambda each: each.entry, following):
            entry = scrap.entry
            if isinstance(entry, entries.Revision):  # It may name a seat as it was held earlier.
                return None
            seat = getattr(entry, "seat", None)
            name = getattr(entry, "to", None) or getattr(entry, "player", None)
            is_known = seat in roster.mentions.spellings and seat not in handed_over
            if scrap.sound and is_known and name and not roster.mentions.exactly(name):
                return entries.Substituted(at=at, player=roster.name(Seat(seat)), by=name)
            if isinstance(entry, entries.Substituted):
                handed_over.add(seat)
        return None

    def _mismatch_score(self, guess: list[Entry], following: list[SalvagedEntry]) -> float:
        """Return how badly the following entries play with this guess in the gap. Lower is better.

        It is 0 if they reproduce their next pin. It is infinite if they miss it, are refused, or
        land in another round. With no pin to go by, it is the number of moves that get replaced.
        """
        trial = History(self._history.rules, self._history.entries)
        played = [scrap.entry for scrap in following if scrap.entry and scrap.entry.is_play]
        with suppress(Refusal):
            for entry in guess:
                enter(trial, entry)
            for entry in played:
                step = enter(trial, copy_to_readmit(entry, sound=False))
                if entry.round not in (None, step.round):
                    return inf
                if entry.pin or entry.result:
                    return 0 if gives_its_pin(step, entry) else inf
            # Format 1 stores no round. With no pin either, second moves suggest a second round.
            return len(trial.superseded())
        return inf

    def _latest_closing(self, earliest: datetime, following: list[SalvagedEntry]) -> datetime:
        """Return the latest time at which a lost resolve is likely to have been made.

        A message from before that is then held as one of the closed round. With an earlier guess it
        would count in the next, and nobody would be asked.
        """
        later = (scrap.entry for scrap in following if scrap.entry)
        # Other messages may have been sent in one round and logged in the next.
        times = [
            each.at
            for each in later
            if not isinstance(each, entries.FromPlayer)
            or (isinstance(each, Submitted) and not each.anyway)
        ]
        deadline = self._history.replay.clock.deadline
        return max(earliest, min([*times, *filter(None, [deadline])] if times else [earliest]))

    def _resolve_again(self, at: datetime, origins: tuple[str, ...] = ()) -> str:
        """Log a forced resolve in place of one that was lost, and return the finding."""
        step = self._new.add(Resolved(at=at, force=True, origins=origins))
        lost = f"the entry that moved round {step.round} on was lost"
        return f"Check: {lost}, and entry {step.entry.seq} does that again."

    def _time_of(self, scrap: SalvagedEntry) -> datetime:
        """Return an unreadable entry's time if that is legible, or else the last played entry's."""
        with suppress(ValueError):
            if (at := datetime.fromisoformat(str(scrap.legible.get("at")))).tzinfo:
                return at
        played = self._history.replay.steps[-1]
        return played.entry.at

    def _how_to_repair(self, cause: str, place: Step, event: object) -> str:
        """Return a finding about a lost entry, with what the dealer can do about it."""
        if event not in (None, "submitted") or self._history.opening.is_season:
            return f"{cause} Merge a copy that has it, or log it again with its true time."
        assert isinstance(place.entry, Lost)
        resend = remedies.RESEND.about(
            ledger=self._new.file.path, entry=place.entry.seq, player=place.entry.player or "PLAYER"
        )
        if event is None:
            cause += " If it was one of your own entries, log that again with its true time."
        return Remark(cause, resend)
