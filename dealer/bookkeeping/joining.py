"""Joining public posts that follow one another, so that they take one paste."""

import hashlib
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby

from dealer.bookkeeping.outbox import step_to_send, unsent_messages
from dealer.engine.history import History
from dealer.messages.compose import Composer, Message, entry_tag

_MOST_POSTS = 40
_MARK = "j"  # No hex digit, so it tells a joined id from a single one.


def joined(
    history: History, format_name: str | None, messages: Iterable[Message]
) -> Iterator[Message]:
    for may_join, group in groupby(messages, key=_may_join):
        run = list(group)
        while run:
            paste = _longest_that_fits(history, format_name, run) if may_join else run[0]
            yield paste
            del run[: len(paste.joins) or 1]


def with_id(history: History, format_name: str | None, wanted: str) -> Message | None:
    """The joined paste with this id, though more posts may have followed it since."""
    if _MARK not in wanted:
        return None
    unsent = unsent_messages(history, format_name, stale_receipts=False)
    posts = list(filter(_may_join, unsent))
    for first, post in enumerate(posts):
        if wanted.startswith(entry_tag(history.entry(post.entry))):
            for length in range(2, _MOST_POSTS + 1):
                if _id(history, run := posts[first : first + length]) == wanted:
                    return _as_one(history, format_name, run)[0]
    return None


def _may_join(message: Message) -> bool:
    return message.to is None and message.parts == 1


def _longest_that_fits(history: History, format_name: str | None, run: list[Message]) -> Message:
    @cache
    def first(length: int) -> tuple[Message, bool]:
        return _as_one(history, format_name, run[:length]) if length > 1 else (run[0], True)

    length = min(len(run), _MOST_POSTS)
    if not first(length)[1]:
        length = bisect_left(range(1, length), True, key=lambda fewer: not first(fewer)[1])
    return first(length)[0]


def _as_one(
    history: History, format_name: str | None, posts: Sequence[Message]
) -> tuple[Message, bool]:
    """The paste, and whether it is within the format's limit."""
    steps = [step_to_send(history, history.entry(post.entry)) for post in posts]
    parts = Composer(history.replay, format_name).joined(steps)
    paste = Message(
        None,
        "\n\n".join(part.text for part in parts),
        posts[0].entry,
        id=_id(history, posts),
        joins=tuple(posts),
        subject=posts[-1].subject,
        blocks=parts[0].blocks,
    )
    return paste, len(parts) == 1


def _id(history: History, posts: Sequence[Message]) -> str:
    digest = hashlib.sha256(" ".join(post.id for post in posts).encode()).hexdigest()
    return f"{entry_tag(history.entry(posts[0].entry))}{_MARK}{digest[:7]}"
