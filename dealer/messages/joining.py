"""Join all that waits for one reader into one paste, or as few as fit the site's limit."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby, islice

from dealer.engine.facts import EVERYONE, Audience
from dealer.engine.history import History
from dealer.messages import outbox
from dealer.messages.compose import Composer, Message
from dealer.messages.formats import format_named
from dealer.messages.outbox import UnsentMessage
from dealer.messages.pastes import length

_MOST_JOINED = 60
_BETWEEN_IDS = "."


def joined(
    history: History, format_name: str | None, waiting: Iterable[UnsentMessage]
) -> Iterator[Message]:
    """Yield the public posts as one paste, and then one for each player, in the order listed.

    A message that is in several parts by itself keeps its place among its reader's pastes.
    """
    by_reader: dict[Audience, list[UnsentMessage]] = {}
    for due in waiting:
        by_reader.setdefault(due.audience, []).append(due)
    for reader in sorted(by_reader, key=lambda reader: reader is not EVERYONE):
        worded = (
            message
            for due in sorted(by_reader[reader], key=lambda due: due.entry.seq)
            for message in outbox.messages_of(history, format_name, due)
        )
        for is_whole, run in groupby(worded, key=lambda message: message.parts == 1):
            if is_whole:
                yield from _in_fewest_pastes(history, format_name, reader, run)
            else:
                yield from run


def ids_in(paste_id: str) -> list[str]:
    """Return the id of each message in a paste.

    A paste's id lists them, so it means the same whatever has been logged since it was listed.
    """
    return paste_id.strip().split(_BETWEEN_IDS)


def with_more(paste: Message, more: Message, format_name: str) -> Message | None:
    """Return a paste together with one from another ledger of the season, or None if too long."""
    first, second = sorted([paste, more], key=lambda each: not each.is_urgent)
    text = f"{first.text}\n\n{second.text}"
    limit = format_named(format_name).limit
    if paste.parts > 1 or more.parts > 1 or (limit and length(text) > limit):
        return None
    return replace(
        paste,
        text=text,
        receipt=paste.receipt and more.receipt,
        id=_BETWEEN_IDS.join([paste.id, more.id]),
        joins=(*paste.members, *more.members),
        subject=second.subject if first.receipt and not second.receipt else first.subject,
        blocks=(*first.blocks, *second.blocks),
        is_urgent=first.is_urgent,
    )


def _in_fewest_pastes(
    history: History, format_name: str | None, reader: Audience, run: Iterator[Message]
) -> Iterator[Message]:
    """Yield a run's pastes, wording no more of a long backlog than the next paste could hold."""
    worded: list[Message] = []
    while worded := [*worded, *islice(run, _MOST_JOINED - len(worded))]:
        paste = _longest_that_fits(history, format_name, reader, worded)
        yield paste
        worded = worded[len(paste.members) :]


def _longest_that_fits(
    history: History, format_name: str | None, reader: Audience, run: list[Message]
) -> Message:
    """Join as many messages from the start of a run as fit into one paste."""

    @cache
    def first(count: int) -> Message | None:
        return _join(history, format_name, reader, run[:count]) if count > 1 else run[0]

    count = len(run)
    if first(count) is None:
        count = bisect_left(range(1, count), True, key=lambda fewer: first(fewer) is None)
    return first(count) or run[0]


def _join(
    history: History, format_name: str | None, reader: Audience, messages: Sequence[Message]
) -> Message | None:
    """Return the messages as one paste, or None if that is over the format's limit."""
    steps = [outbox.step_to_send(history, history.entry(each.entry)) for each in messages]
    parts = Composer(history.replay, format_name, as_of_now=True).joined(steps, reader)
    if len(parts) != 1:
        return None
    paste_id = _BETWEEN_IDS.join(each.id for each in messages)
    return replace(parts[0], entry=messages[0].entry, id=paste_id, joins=tuple(messages))
