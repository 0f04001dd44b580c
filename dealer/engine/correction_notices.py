"""Decide who is told of a correction, and what they are told.

Saying what changed gives away the result that was undone. So a correction's message has two parts:

- An apology with what changed, only for a reader whose wrong message is recorded as sent. A later
  correction takes this part over if it is still unsent.
- A plain word that an entry no longer counts, for its own parties and for the public. It depends on
  the entry alone and never on what came of it, and it serves if the host pasted from the screen.

Any other unsent message simply goes out as it now stands.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from dealer.engine import shared_facts as facts
from dealer.engine.changed_messages import (
    Difference,
    ending_in,
    has_standing,
    news_by_audience,
    restated,
    worth_restating,
)
from dealer.engine.effective_entries import first_changed, struck_by
from dealer.engine.facts import (
    EVERYONE,
    Audience,
    Fact,
    Notice,
    Prompt,
    as_held_by,
    grouped,
    stored_name,
)
from dealer.engine.old_formats import corrections as old_corrections
from dealer.engine.player_view import StandingFacts, by_player
from dealer.engine.recaps import standing_facts
from dealer.engine.replay import Replay
from dealer.engine.sent_messages import Deliveries, HistoryView
from dealer.engine.transfer_terms import parties_to
from dealer.english import with_unit
from dealer.ledger import entries
from dealer.ledger.entries import Entry, Revision
from dealer.parsing.names import Seat

_RULE = "Corrections"
_MOVES = (entries.Submitted, entries.Inserted)


class CorrectionNotices:
    """The messages of one revision. `replay` is the corrected game, and may have played on."""

    def __init__(self, history: HistoryView, revision: Revision, replay: Replay) -> None:
        self._history = history
        self._revision = revision
        self._replay = replay
        self._steps = [step for step in replay.steps if step.entry.seq <= revision.seq]
        self._step_of = {step.entry.seq: step for step in self._steps}
        self._holders = replay.holders_at(revision.seq)
        self._deliveries = Deliveries(history, revision, self._holders)

    def address(self, before: Replay) -> None:
        """Store in a new revision who gets which part. `before` is the game without it."""
        revision = self._revision
        if old_corrections.was_typed_before_format_3(revision, self._history.entries):
            revision.tells = old_corrections.seats_told(before.steps, self._steps)
            return
        struck = [before.step_of[seq] for seq in self._struck() if seq in before.step_of]
        unsent = [
            (step, audience)
            for step in struck
            for audience in step.by_audience()
            if not self._deliveries.was_sent(step.entry.seq, audience)
        ]
        seats = [each for step, each in unsent if each in self._parties(step.entry)]
        # What a restored entry tells is out of date, so its readers also hear how things stand.
        inserted = self._step_of.get(revision.seq - isinstance(revision, entries.Restored))
        told = list(inserted.by_audience()) if inserted else []
        told += self._deliveries.with_passing_standings()
        revision.tells = tuple(map(stored_name, dict.fromkeys([*seats, *told])))
        revision.retracts = tuple(step.entry.seq for step, each in unsent if each is EVERYONE)
        revision.corrects = tuple(
            stored_name(audience)
            for audience in self._deliveries.audiences()
            if self._wrong_messages(audience)
            or (audience is EVERYONE and self._needs_public_apology())
        )

    def notices(self, audiences: Sequence[Audience], *, with_changes: bool) -> list[Notice]:
        """Return the revision's notices. Without `with_changes`, none says what changed."""
        current = standing_facts(self._steps)
        return [
            Notice(audience, fact, _RULE)
            for audience in audiences
            for fact in self._message(audience, current, with_changes=with_changes)
        ]

    def _message(
        self, audience: Audience, current: StandingFacts, *, with_changes: bool
    ) -> list[Fact]:
        wrong = self._wrong_messages(audience) if with_changes else []
        if audience is EVERYONE and (brief := self._brief_undo(wrong, current)):
            return brief
        is_apology = audience is EVERYONE and with_changes and self._needs_public_apology()
        told: list[Fact] = []
        if isinstance(audience, Seat) and wrong:
            told = [facts.PrivateCorrection(), *self._changed_holdings(audience, current)]
        elif wrong or is_apology:
            told = [facts.PublicCorrection(not wrong)]
        was_ended = any(isinstance(f, facts.GameOver) for each in wrong for f in each.before)
        told += [facts.NotOverAfterAll()] if was_ended and not self._replay.game.over else []
        told += restated(worth_restating(wrong, current.told(audience)), current.told(audience))
        told += self._seats_returned(audience)
        told += self._new_reading(audience, wrong)
        retractions = list(self._retractions(audience, {each.step.entry.seq for each in wrong}))
        inserted = self._step_of.get(self._revision.seq)
        told += [*retractions, *(inserted.by_audience().get(audience, []) if inserted else [])]
        is_restoring = isinstance(self._revision, entries.Restored)
        needs_standing = not told or retractions or has_standing(wrong) or is_restoring
        standing = tuple(current.told(audience)) if needs_standing else ()
        as_it_stands = [facts.AsItStands(as_held_by(self._holders, standing))] if standing else []
        return [*(told or [facts.Overtaken()]), *as_it_stands, *ending_in(wrong)]

    # For those who were sent something that is now wrong

    def _wrong_messages(self, audience: Audience) -> list[Difference]:
        """Return the messages that an audience was sent, and that are now wrong."""
        # What a removed player should have been told may be a secret of their old team.
        has_left_a_team = audience in self._replay.removed and self._replay.game.teams
        if isinstance(self._revision, entries.Accepted) or has_left_a_team:
            return []
        wrong = []
        for seq, then in self._deliveries.held_by(audience, self._step_of).items():
            now = self._step_of.get(seq)
            if then is now:
                continue
            said, right = (news_by_audience(step).get(audience, []) for step in (then, now))
            if (step := now or then) and self._facts_that_matter(said) != self._facts_that_matter(
                right
            ):
                wrong.append(Difference(audience, step, said, right))
        return wrong

    def _facts_that_matter(self, told: list[Fact]) -> list[Fact]:
        """Return the facts whose change is a mistake, unlike a receipt gaining its true time."""
        is_dating = isinstance(self._revision, entries.Dated)
        return [fact for fact in told if not (is_dating and isinstance(fact, facts.Received))]

    def _new_reading(self, audience: Audience, wrong: Sequence[Difference]) -> list[Fact]:
        """Return how an amended move now reads, for a sender who got its result but no receipt."""
        revision = self._revision
        step = self._step_of.get(revision.entry) if isinstance(revision, entries.Amended) else None
        if not wrong or not step or any(each.step.entry.seq == step.entry.seq for each in wrong):
            return []
        return [fact for fact in step.told(audience) if isinstance(fact, facts.Received)]

    def _needs_public_apology(self) -> bool:
        """Return whether a posted result rested on the mistake, even if the post is still right."""
        first = first_changed(self._history.entries, self._revision)
        if first is None or isinstance(self._revision, entries.Dated | entries.Accepted):
            return False
        # Whether a late action needs a correction may hang on a secret, so no word of it is posted.
        results = (s.entry.seq for s in self._steps if s.has_results and not s.is_side_action)
        return any(seq >= first and self._deliveries.was_sent(seq, EVERYONE) for seq in results)

    def _changed_holdings(self, seat: Seat, current: StandingFacts) -> Iterator[Fact]:
        """Yield each change to a seat's holdings. Old values come only from what it was sent."""
        as_held = StandingFacts()
        as_corrected = StandingFacts()
        for audience in (EVERYONE, seat):
            for seq, then in self._deliveries.held_by(audience, self._step_of).items():
                for known, step in ((as_held, then), (as_corrected, self._step_of.get(seq))):
                    known.see(n for n in (step.notices if step else ()) if n.audience == audience)
        held = _holdings(as_held, seat)
        corrected = _holdings(as_corrected, seat)
        for name, value in _holdings(current, seat).items():
            if name in held and held[name] not in (value, corrected.get(name)):
                what = re.sub("^in_", "worth in ", name).replace("_", " ")
                now, was = (self._with_unit(name, each) for each in (value, held[name]))
                # If later results have moved it since, the old value is no longer its rival.
                is_direct = corrected.get(name, value) == value
                yield facts.ChangedFrom(what, now, was) if is_direct else facts.Changed(what, now)

    def _with_unit(self, holding: str, value: Any) -> Any:
        unit = self._replay.units.get(holding)
        return with_unit(grouped(value), unit) if unit and type(value) in (int, Decimal) else value

    # An undo in a game of turns

    def _brief_undo(self, wrong: Sequence[Difference], current: StandingFacts) -> list[Fact]:
        """Return a post that can be read aloud, or nothing if this revision needs the whole one."""
        revision = self._revision
        is_undo = isinstance(revision, entries.Voided) and revision.undo
        if not is_undo or self._replay.game.simultaneous:
            return []
        assert isinstance(revision, entries.Voided)
        undone = self._history.until(revision.seq - 1).replay.step_of.get(revision.entry)
        if undone is None or not isinstance(undone.entry, entries.Submitted | entries.Resolved):
            return []
        if any(each.step.entry.seq < revision.entry for each in wrong):
            return []  # They have yet to hear of an earlier correction.
        named = (value for fact in undone.told(EVERYONE) for value in vars(fact).values())
        is_named = undone.seat is not None and (not undone.private or undone.seat in named)
        posted = {type(fact) for each in wrong for fact in each.before}
        standing = (
            fact
            for fact in current.told(EVERYONE)
            if isinstance(fact, Prompt | facts.Deadline) or type(fact) in posted
        )
        return [facts.TurnUndone(undone.seat if is_named else None, not is_named), *standing]

    # For those who may or may not have seen an entry that no longer counts

    def _struck(self) -> list[int]:
        """Return the entries that the revision voids, and a move that it gives to someone else."""
        revision = self._revision
        struck = struck_by(revision)
        if isinstance(revision, entries.Amended) and revision.seat is not None:
            first_sender = self._history.bare_step(self._history.entries[revision.entry - 1]).seat
            if first_sender not in (None, revision.seat):
                struck.append(revision.entry)
        return struck

    def _seats_returned(self, audience: Audience) -> Iterator[Fact]:
        """Yield a fact for each substitution that the revision undoes."""
        for entry in (self._history.entries[seq - 1] for seq in struck_by(self._revision)):
            if isinstance(entry, entries.Substituted) and audience in (EVERYONE, entry.seat):
                yield facts.SeatReturned(entry.player, entry.by)

    def _retractions(self, audience: Audience, corrected: set[int]) -> Iterator[Fact]:
        """Yield word of each entry that no longer counts, unless it is among the `corrected`."""
        for seq in sorted(set(self._struck()) - corrected):
            entry = self._history.entries[seq - 1]
            now = self._step_of.get(seq)
            number = self._history.bare_step(entry).round
            at = entry.sent if isinstance(entry, entries.Inserted) else entry.at
            if audience is EVERYONE and seq in self._revision.retracts and now is None:
                is_round = isinstance(entry, entries.Resolved) and self._replay.game.simultaneous
                yield facts.NotResolved(number) if is_round else facts.Disregard(at)
            elif audience in self._parties(entry) and self._order_waits_again(entry):
                yield facts.OrderWaitsAgain(number)
            elif audience in self._parties(entry) and (now is None or now.seat != audience):
                is_move = isinstance(entry, _MOVES)
                yield facts.MoveStruck(number, at) if is_move else facts.Disregard(at)

    def _order_waits_again(self, entry: Entry) -> bool:
        """Return whether an entry played or declined an order, whose round is no longer open."""
        order = self._step_of.get(getattr(entry, "settles", None) or 0)
        if order is None or not isinstance(order.entry, entries.Queued):
            return False
        resolves = (self._history.entries[seq - 1] for seq in self._struck())
        return any(isinstance(each, entries.Resolved) and each.seq < entry.seq for each in resolves)

    def _parties(self, entry: Entry) -> Sequence[Seat]:
        """Return whose entry it is. Anyone else that its result reached must not learn of that."""
        if isinstance(entry, entries.Transferred):
            return parties_to(entry.payments)
        if isinstance(entry, entries.Contracted | entries.Discharged):
            contracts = (
                each for each in self._history.entries if isinstance(each, entries.Contracted)
            )
            return [
                Seat(name) for each in contracts if each.code == entry.code for name in each.signers
            ]
        is_seated = isinstance(entry, entries.Seated | entries.Noted | entries.Inserted)
        seat = self._history.bare_step(entry).seat if is_seated else None
        return [] if seat is None else [seat, *map(Seat, getattr(entry, "others", ()))]


def _holdings(known: StandingFacts, seat: Seat) -> Mapping[str, Any]:
    """Return the numbers and lists of names that a seat has been told about itself."""
    own = by_player(known.fields(EVERYONE)).get(seat, {})
    for fact in known.told(seat):
        if not isinstance(fact, Prompt):
            own |= vars(fact)
    return {name: value for name, value in own.items() if _is_simple(value)}


def _is_simple(value: object) -> bool:
    if type(value) in (list, tuple):
        assert isinstance(value, list | tuple)
        return all(isinstance(item, str) for item in value)
    return type(value) in (int, Decimal)
