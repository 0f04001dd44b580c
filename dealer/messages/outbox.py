"""The outbox: list the messages that have not been sent, and record those that have.

No queue is stored. A message is unsent if replay gives it and no `sent` entry covers it.
"""

import hashlib
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import dropwhile, takewhile
from math import inf
from typing import NamedTuple

from dealer import remedies
from dealer.engine import review_queue
from dealer.engine.effective_entries import first_changed
from dealer.engine.facts import EVERYONE, Audience, Notice, stored_name
from dealer.engine.history import History
from dealer.engine.recaps import later_holdings, unstated_holdings
from dealer.engine.shared_facts import Interpreted, Replacement
from dealer.engine.signatures import drafts
from dealer.engine.step import Step
from dealer.engine.waiting_orders import waiting_orders
from dealer.errors import Refusal, excerpt
from dealer.ledger.entries import (
    Amended,
    Asked,
    Entry,
    Proposed,
    Queued,
    Revision,
    Sent,
    Settled,
    Signed,
    Submitted,
    Withdrawn,
)
from dealer.messages.compose import Composer, Message, entry_tag, version_of
from dealer.messages.formats import FORMATS
from dealer.parsing.names import Seat


class UnsentMessage(NamedTuple):
    """A message to one reader, of which some part has not been sent. It is not yet worded."""

    entry: Entry
    audience: Audience
    sent_parts: set[tuple[int, int]]  # Each part that has gone, with how many parts there were.


# What has not been sent


def unsent(
    history: History, *, stale_receipts: bool = False, among: Container[int] | None = None
) -> Iterator[UnsentMessage]:
    """Yield each unsent message, oldest first. Nothing is worded, so counting them is quick.

    Messages to bots and questions that have lapsed are left out. So are stale receipts, unless
    `stale_receipts` asks for them. `among` has the only entries to look at.
    """
    bots = history.bot_seats()
    sent_parts = _parts_sent_by_message(history, among)
    answered = set(_lapsed_questions(history))
    stale = {} if stale_receipts else dict(_stale_receipts(history, among))
    for entry in history.entries_with_messages():
        seq = entry.seq
        for audience in history.audiences_of(entry) if among is None or seq in among else ():
            if audience == stale.get(seq) or audience in bots or (seq, audience) in answered:
                continue
            parts = sent_parts.get((seq, audience), set())
            if not parts or not _is_complete(parts):
                yield UnsentMessage(entry, audience, parts)


def with_their_receipts(history: History, waiting: list[UnsentMessage]) -> list[UnsentMessage]:
    """Add to a sealed round's unsent PMs the stale receipt for each reader's move in that round.

    It is not worth a paste by itself, but its code lets the player check the move afterwards. If
    they took their move back and sent no other, they get the receipt for that.
    Terms that the dealer read for a player likewise go with the news that follows them.
    """
    waiting = [*waiting, *_readings_of_terms(history, waiting)]
    if not history.replay.game.simultaneous:
        return waiting
    steps = history.replay.step_of
    rounds = {
        (due.audience, steps[due.entry.seq].round) for due in waiting if due.entry.seq in steps
    }
    listed = {(due.entry.seq, due.audience) for due in waiting}
    own = [step for step in steps.values() if (step.seat, step.round) in rounds]
    moves = {step.entry.seq for step in own if isinstance(history.entry(step.entry.seq), Submitted)}
    last = {(s.seat, s.round): s.entry for s in own if isinstance(s.entry, Submitted | Withdrawn)}
    moves.update(entry.seq for entry in last.values() if isinstance(entry, Withdrawn))
    replaced = _replaced_since(history, min(moves, default=inf))
    receipts = (
        due
        for due in unsent(history, stale_receipts=True, among=moves)
        if due.entry.seq not in replaced and (due.entry.seq, due.audience) not in listed
        if (due.audience, steps[due.entry.seq].round) in rounds
    )
    return [*waiting, *receipts]


def _readings_of_terms(history: History, waiting: list[UnsentMessage]) -> list[UnsentMessage]:
    listed = {(due.entry.seq, due.audience) for due in waiting}
    latest: dict[Audience | None, int] = {due.audience: due.entry.seq for due in waiting}
    read = {
        step.entry.seq: step.seat
        for step in history.replay.steps
        if isinstance(step.entry, Proposed) and _has_the_dealers_reading(step)
        if step.entry.seq < latest.get(step.seat, 0) and (step.entry.seq, step.seat) not in listed
    }
    every = unsent(history, stale_receipts=True, among=read) if read else ()
    return [due for due in every if due.audience == read[due.entry.seq]]


def _parts_sent_by_message(
    history: History, among: Container[int] | None = None
) -> dict[tuple[int, Audience], set[tuple[int, int]]]:
    """Return the (part, parts) pairs that were sent, by entry number and reader."""
    sent_parts: dict[tuple[int, Audience], set[tuple[int, int]]] = {}
    for entry in [each for each in history.entries if isinstance(each, Sent)]:
        if (among is None or entry.entry in among) and not _missed_its_reader(history, entry):
            parts = sent_parts.setdefault((entry.entry, history.audience_sent_to(entry)), set())
            if entry.stale:  # What went out was wrong, so the whole message is due again.
                parts.clear()
                continue
            parts.add((entry.part, entry.parts))
            if entry.is_format_1:  # It sent parts only in order.
                parts.update((part, entry.parts) for part in range(1, entry.part))
    return sent_parts


def _missed_its_reader(history: History, record: Sent) -> bool:
    """Return whether a PM went to someone who does not hold its seat, and was not retold.

    That follows a voided substitution, or a merge with a copy that lacked one. The seat's real
    holder is still owed the PM, unless the catch-up from a later substitution has covered it.
    """
    if record.seat is None:
        return False
    seat = Seat(record.seat)
    replay = history.replay
    return record.to != replay.roster.name(seat) and not any(
        step.seat == seat and step.entry.seq > record.entry for step in replay.handovers
    )


def _is_complete(sent_parts: set[tuple[int, int]]) -> bool:
    """Return whether every part was sent, in one way of cutting the message.

    Formats cut it differently, so part 1 of 2 and part 2 of 3 do not make a whole.
    """
    return (1, 1) in sent_parts or any(
        all((part, parts) in sent_parts for part in range(1, parts + 1)) for _, parts in sent_parts
    )


def _lapsed_questions(history: History) -> Iterator[tuple[int, Audience]]:
    """Yield each question that has lapsed: its held message is settled, or its sender has left."""
    if not history.held:
        return
    fates = review_queue.settled(history).items()
    # Word that a message was late is itself what settles it, so that still has to go. So does word
    # of why a deal was not taken, which no round's result will bring.
    deals = {each.seq for each in history.held if each.transfer == "surely"}
    settled = {
        seq
        for seq, fate in fates
        if fate != review_queue.ANSWERED_AS_LATE
        if not (seq in deals and fate.startswith("dismissed"))
    }
    for step in history.replay.steps:
        if isinstance(step.entry, Asked) and step.seat:
            has_left = step.player != history.replay.roster.name(step.seat)
            if step.entry.entry in settled or has_left:
                yield step.entry.seq, step.seat


def _stale_receipts(
    history: History, among: Container[int] | None
) -> Iterator[tuple[int, Audience]]:
    """Yield the entry and seat of each receipt that is no longer worth sending.

    A receipt goes stale once its move is replaced, or a later entry has had results. In live play,
    where turns have no deadline, the post about the move does as well. That for terms, an order in
    advance or a contract is worth sending for just as long as those wait.
    One with the dealer's own reading of a held message is worth sending until it is replaced.
    """
    steps = history.replay.steps
    game = history.replay.game
    last_post = max(step.entry.seq for step in steps if step.has_results or not step.round)
    replaced = _replaced_since(history, last_post)  # Earlier receipts are stale anyway.
    waiting = _waiting_entries(history)
    orders = history.replay.orders.values()
    for step in steps if among is None else (each for each in steps if each.entry.seq in among):
        seq = step.entry.seq
        is_spoken = step.has_results and step.deadline is None and not game.simultaneous
        is_overtaken = seq < last_post or seq in replaced or is_spoken
        if seq in waiting or (isinstance(step.entry, Signed) and step.entry.signers):
            is_overtaken = seq not in waiting
        elif _has_the_dealers_reading(step) and not isinstance(step.entry, Proposed):
            is_an_old_order = isinstance(step.entry, Queued) and step.entry not in orders
            is_overtaken = is_an_old_order or seq in history.superseded()
        corrected = getattr(history.entry(seq), "corrects", None) or ()  # By an inserted move.
        if is_overtaken and step.seat and step.is_only_receipt() and step.seat not in corrected:
            yield seq, step.seat


def _replaced_since(history: History, first: float) -> set[int]:
    """Return the moves that were replaced, by an entry from number `first` on."""
    recent = dropwhile(lambda step: step.entry.seq < first, history.replay.steps)
    return {seq for step in recent for seq, _ in step.superseded()}


def _has_the_dealers_reading(step: Step) -> bool:
    """Return whether a held message has the dealer's reading, which its sender may dispute."""
    entry = step.entry
    was_held = isinstance(entry, Submitted | Queued) and entry.settles
    if not ((was_held or isinstance(entry, Proposed)) and entry.private):
        return False
    return any(isinstance(each.fact, Interpreted) for each in step.notices)


def _waiting_entries(history: History) -> set[int]:
    """Return the terms, the orders in advance and the signatures that have had no answer."""
    replay = history.replay
    unconfirmed = drafts(replay, history.opening.at)  # As of then, none has lapsed.
    signatures = (each for draft in unconfirmed for each in draft.signatures)
    # Terms from a release in which none lapsed keep its rule, so that no old receipt comes due.
    is_limited = replay.settings.terms_hours is not None
    terms = (each for each in replay.terms.waiting.values() if each.lapses or not is_limited)
    cancelled = (
        order
        for (_, number), order in replay.orders.items()
        if order.cancels and number >= replay.game.round
    )
    return {each.seq for each in (*terms, *waiting_orders(history), *cancelled, *signatures)}


# Settlements that a reader has not seen


def untold_readers(history: History, settlement: Settled) -> tuple[str, ...]:
    """Return who was never sent an earlier settlement that this new one changes for them.

    They get the new one as if it were the first, since the difference would give away the result
    that was undone. Each is a seat's name, or "" for the public.
    """
    untold = {}
    for entry, audience in unaware_of_settlements(history):
        if entry.opening == settlement.opening:
            name = stored_name(audience)
            untold[name] = not name or entry.gains.get(name) != settlement.gains.get(name)
    return tuple(name for name, is_changed in untold.items() if is_changed)


def unaware_of_settlements(history: History) -> Iterator[tuple[Settled, Audience]]:
    """Yield each settlement with each reader who was sent neither it nor anything after it.

    A later message shows balances that include the settlement, which then need correcting.
    """
    latest = {
        audience: seq
        for seq, audience in sorted(_parts_sent_by_message(history), key=lambda key: key[0])
    }
    for entry, audience, _ in unsent(history):
        if isinstance(entry, Settled) and latest.get(audience, 0) < entry.seq:
            yield entry, audience


# Wording what has not been sent


def unsent_messages(history: History, format_name: str | None, entry: int) -> Iterator[Message]:
    """Yield one entry's unsent pastes, worded, with its receipt even if that is stale."""
    for due in unsent(history, stale_receipts=True, among={entry}):
        yield from messages_of(history, format_name, due)


def messages_of(
    history: History, format_name: str | None, due: UnsentMessage, *, as_of_now: bool = True
) -> Iterator[Message]:
    """Word one unsent message, and yield those of its parts that have not been sent."""
    composer = Composer(history.replay, format_name, as_of_now=as_of_now)
    for message in composer.messages([step_to_send(history, due.entry)], due.audience):
        if (message.part, message.parts) not in due.sent_parts:
            yield message


def step_to_send(history: History, entry: Entry) -> Step:
    """Return what an entry says now, marked wherever its reader may have seen another version.

    The mark is a `Replacement` line, for a host who pasted the old version without recording it. It
    goes on every result that a correction could have changed, whether it did or not, so that the
    mark itself says nothing of the result that was undone.

    A PM that is known to have gone out wrong also gets the holdings that it does not state. The
    wrong one may have changed them. If later PMs have gone before it, it ends with what they said.
    """
    step = history.current_step(entry)
    later = [each for each in (*history.revisions, *history.stale) if each.seq > entry.seq]
    marked = {
        history.audience_sent_to(each)
        for each in later
        if isinstance(each, Sent) and each.stale and each.entry == entry.seq
    }
    holdings = []
    for seat in (each for each in step.by_audience() if isinstance(each, Seat) and each in marked):
        steps = history.replay.steps
        holdings += unstated_holdings(steps, step, seat) if step.pin else []
        holdings += later_holdings(steps, step, _last_sent_before(history, entry, seat), seat)
    revisions = [each for each in later if isinstance(each, Revision)]
    if not isinstance(entry, Revision | Sent) and changed_by(history, revisions, [step]):
        marked.update(step.by_audience())
    marked -= {each.audience for each in step.notices if isinstance(each.fact, Replacement)}
    lines = [
        Notice(each, Replacement(), "Corrections") for each in step.by_audience() if each in marked
    ]
    return replace(step, notices=[*step.notices, *holdings, *lines]) if lines else step


def _last_sent_before(history: History, entry: Entry, seat: Seat) -> int:
    """Return the last entry whose PM a seat has had, before this entry's goes out again."""
    records = [each for each in history.entries if isinstance(each, Sent)]
    own = [each for each in records if history.audience_sent_to(each) == seat]
    wrong = max(each.seq for each in own if each.stale and each.entry == entry.seq)
    earlier = takewhile(lambda each: each.seq <= wrong or each.entry != entry.seq, own)
    return max((each.entry for each in earlier if not each.stale), default=0)


def changed_by(
    history: History, revisions: Iterable[Revision], steps: Sequence[Step] | None = None
) -> set[int]:
    """Return the moves that some revisions amend, and the results that may follow from them.

    `steps` are the only ones to look at.
    """
    changed: set[int] = set()
    for revision in revisions:
        first = first_changed(history.entries, revision) or inf
        amended = revision.entry if isinstance(revision, Amended) else None
        later = (step for step in steps or history.replay.steps if step.entry.seq >= first)
        changed.update(s.entry.seq for s in later if s.pin is not None or s.entry.seq == amended)
    return changed


# Recording what was sent


def message_with_id(history: History, format_name: str | None, wanted: str) -> Message:
    """Return the message with this id, or refuse.

    Every format and every earlier version is searched. The host may have listed the message in
    another format, or before a correction, and sent it all the same.
    """
    for entry in reversed(history.entries):
        for step in _versions(history, entry) if wanted.startswith(entry_tag(entry)) else ():
            for name in (format_name, *FORMATS):
                for message in Composer(history.replay, name, as_of_now=True).messages([step]):
                    if message.id == wanted:
                        return message
    raise Refusal(f'No message has the id "{excerpt(wanted)}".', remedies.SEE_UNSENT)


def _versions(history: History, entry: Entry) -> Iterator[Step]:
    """Yield each version of an entry's step, latest first, with and without replacement marks."""
    ends = [each.seq - 1 for each in history.revisions if each.seq > entry.seq]
    for end in (len(history.entries), *reversed(ends)):
        then = history.until(end)
        if then.has_current_step(entry):
            yield step_to_send(then, entry)
            yield then.current_step(entry)


def is_recorded(history: History, wanted: str) -> bool:
    """Return whether the message with this id was sent, with nothing out of date sent after it."""
    overtaken: set[tuple[int, Audience]] = set()
    for record in reversed(history.entries):
        if isinstance(record, Sent) and not _missed_its_reader(history, record):
            key = record.entry, history.audience_sent_to(record)
            if record.message == wanted and not record.stale:
                return key not in overtaken
            if record.stale:
                overtaken.add(key)
    return False


def record_of(history: History, message: Message, at: datetime) -> Sent | None:
    """Return the `sent` entry that records a message, or None if it needs no second one.

    The record is marked `stale` if a correction has changed the message since it was worded.
    """
    entry = history.entry(message.entry)
    audience = EVERYONE if message.to is None else history.replay.roster.mentions.get(message.to)
    is_stale = False
    if any(revision.seq > entry.seq for revision in history.revisions):
        is_stale = audience is None or message.version not in _right_versions(
            history, entry, audience
        )
    if is_stale and any(each.message == message.id for each in history.stale):
        return None
    return Sent(
        at=at,
        entry=message.entry,
        to=message.to,
        part=message.part,
        parts=message.parts,
        message=message.id,
        digest=digest_of(message.text),
        stale=is_stale,
    )


def _right_versions(history: History, entry: Entry, audience: Audience) -> set[str]:
    """Return the versions of a message that are right now: as it is first sent, and sent again."""
    if not history.has_current_step(entry):
        return set()
    steps = (history.current_step(entry), step_to_send(history, entry))
    return {version_of(step.by_audience().get(audience, ())) for step in steps}


def digest_of(text: str) -> str:
    """Return the digest of a message that its `sent` entry stores."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]
