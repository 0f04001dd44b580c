"""A limit on time, for work on a draft that someone is waiting for. Play and replay have none."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic, thread_time
from typing import NamedTuple

from dealer.errors import DealerError


class TooSlow(DealerError):
    """The error for work that passed its time limit.

    It is no `Refusal`, so that nothing takes it for a mistake and carries on.
    """


class _Limit(NamedTuple):
    by_the_clock: float  # Quick to read.
    of_own_work: float  # So that a busy machine is not blamed on the file.


_limit: ContextVar[_Limit | None] = ContextVar("limit", default=None)


@contextmanager
def within(seconds: float) -> Iterator[None]:
    """Limit the block to some seconds of this thread's work. `check_time` enforces the limit."""
    token = _limit.set(_Limit(monotonic() + seconds, thread_time() + seconds))
    try:
        yield
    finally:
        _limit.reset(token)


def check_time() -> None:
    """Raise `TooSlow` if the limit has passed. Call it in any loop that a file can make long."""
    limit = _limit.get()
    if limit and monotonic() > limit.by_the_clock and thread_time() > limit.of_own_work:
        raise TooSlow("This file takes too long to work through. Make it smaller.")
