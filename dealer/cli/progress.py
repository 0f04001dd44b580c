"""Show at a terminal that a slow command is still at work."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle

_QUIET_SECONDS = 1.0  # Most commands are over by then, and show nothing.
_SECONDS_A_FRAME = 0.2
_WIDTH = 60


class _Spinner(threading.Thread):
    """Redraws one line of standard error until it is stopped, and then clears it."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.label = "Working"
        self.stopped = threading.Event()

    def run(self) -> None:
        start = time.monotonic()
        if self.stopped.wait(_QUIET_SECONDS):
            return
        for frame in cycle("|/-\\"):
            _draw(f"{frame} {self.label} ({time.monotonic() - start:.0f} s)")
            if self.stopped.wait(_SECONDS_A_FRAME):
                break
        _draw("")


_running: list[_Spinner] = []


@contextmanager
def showing(*, is_wanted: bool) -> Iterator[None]:
    """Show a spinner if the work inside is slow, until it ends or first prints or asks anything."""
    if is_wanted:
        _running.append(_Spinner())
        _running[-1].start()
    try:
        yield
    finally:
        stop()


def say(label: str) -> None:
    """Say how far the work has got, such as "120 of 200 games"."""
    for spinner in _running:
        spinner.label = label


def stop() -> None:
    """Clear the spinner, so that the terminal is free for something else."""
    while _running:
        spinner = _running.pop()
        spinner.stopped.set()
        spinner.join()


def _draw(line: str) -> None:
    with suppress(OSError, ValueError):
        print(f"\r{line:{_WIDTH}}\r", end="", file=sys.stderr, flush=True)
