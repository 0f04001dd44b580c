"""Knowing which messages have not been sent."""

import hashlib
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from dealer import remedies
from dealer.bookkeeping.bots import bot_seats
from dealer.engine import queue
from dealer.engine.facts import EVERYONE, Audience
from dealer.engine.history import History
from dealer.errors import Refusal, excerpt
from dealer.messages.compose import Composer, Message, entry_tag
from dealer.messages.formats import FORMATS
from dealer.schemas.entries import Asked, Entry, Revision, Sent


class Due(NamedTuple):
    """A message of which some part has yet to go out."""

    entry: Entry
    audience: Audience
    gone: set[tuple[int, int]]  # Each part that has gone, with how many parts there were.


def unsent(history: History, *, stale_receipts: bool = False) -> Iterator[Due]:
    """Oldest first. Nothing is worded, so counting them is quick."""
    bots = bot_seats(history)
    gone = _gone(history)
    answered = set(_answered_questions(history))
    stale = {} if stale_receipts else dict(_stale_receipts(history))
    for entry in history.telling():
        seq = entry.seq
        for audience in history.audiences_of(entry):
            if audience == stale.get(seq) or audience in bots or (seq, audience) in answered:
                continue
            parts = gone.get((seq, audience), set())
            if not parts or not _is_whole(parts):
                yield Due(entry, audience, parts)


def _gone(history: History) -> dict[tuple[int, Audience], set[tuple[int, int]]]:
    gone: dict[tuple[int, Audience], set[tuple[int, int]]] = {}
    for entry in history.entries:
        if isinstance(entry, Sent):
            parts = gone.setdefault((entry.entry, history.seat_sent_to(entry) or EVERYONE), set())
            first = 1 if entry.is_format_1 else entry.part  # Format 1 sent parts only in order.
            parts.update((part, entry.parts) for part in range(first, entry.part + 1))
    return gone


def _is_whole(gone: set[tuple[int, int]]) -> bool:
    return any(all((part, parts) in gone for part in range(1, parts + 1)) for _, parts in gone)


def _answered_questions(history: History) -> Iterator[tuple[int, Audience]]:
    settled = queue.settled(history)
    for step in history.replay.steps if settled else ():
        if isinstance(step.entry, Asked) and step.entry.entry in settled and step.seat:
            yield step.entry.seq, step.seat


def _stale_receipts(history: History) -> Iterator[tuple[int, Audience]]:
    """A receipt goes stale once its move is replaced or the turn has moved on."""
    steps = history.replay.steps
    replaced = history.superseded()
    last_post = max(step.entry.seq for step in steps if step.has_results or not step.round)
    for step in steps:
        seq = step.entry.seq
        is_overtaken = seq < last_post or seq in replaced
        if is_overtaken and step.seat and step.gist().is_only_receipt:
            yield seq, step.seat


def unsent_messages(
    history: History, format_name: str | None, *, stale_receipts: bool, entry: int | None = None
) -> Iterator[Message]:
    """With `entry`, only that entry's messages are worded."""
    for due in unsent(history, stale_receipts=stale_receipts):
        if entry in (None, due.entry.seq):
            yield from messages_of(history, format_name, due)


def messages_of(history: History, format_name: str | None, due: Due) -> Iterator[Message]:
    composer = Composer(history.replay, format_name)
    for message in composer.messages([history.as_it_stands(due.entry)], due.audience):
        if (message.part, message.parts) not in due.gone:
            yield message


def message_with_id(history: History, format_name: str | None, wanted: str) -> Message:
    """It may have been listed in another format, or overtaken since, and gone out all the same."""
    for entry in reversed(history.entries):
        if not wanted.startswith(entry_tag(entry)):
            continue
        still_tells = isinstance(entry, Revision) or entry.seq in history.replay.step_of
        steps = [history.as_it_stands(entry)] if still_tells else []
        steps.append(history.as_first_told(entry.seq))
        for name in (format_name, *FORMATS):
            for message in Composer(history.replay, name).messages(steps):
                if message.id == wanted:
                    return message
    raise Refusal(f'No message has the id "{excerpt(wanted)}".', remedies.SEE_UNSENT)


def records_of(message: Message, at: datetime) -> Iterator[Sent]:
    """One for each post in a joined paste."""
    digest = hashlib.sha256(message.text.encode(errors="replace")).hexdigest()[:32]
    for each in message.joins or [message]:
        yield Sent(
            at=at,
            entry=each.entry,
            to=each.to,
            part=each.part,
            parts=each.parts,
            message=message.id,
            digest=digest,
        )
