"""Waiting for an editor, a sync tool or a virus scanner to let go of a file, as Windows demands."""

import os
from collections.abc import Callable
from time import sleep
from typing import TypeVar

T = TypeVar("T")

_ON_WINDOWS = os.name == "nt"
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.7)
_MAPPED_BY_ANOTHER = 1224  # ERROR_USER_MAPPED_FILE


def patiently(action: Callable[[], T]) -> T:
    """The action must change nothing when it fails."""
    for pause in _PAUSES:
        try:
            return action()
        except OSError as error:
            if not may_be_held(error):
                raise
        sleep(pause)
    return action()


def may_be_held(error: OSError) -> bool:
    """Windows gives the same error for a file that is in use as for one that is forbidden."""
    is_mapped = getattr(error, "winerror", None) == _MAPPED_BY_ANOTHER
    return _ON_WINDOWS and (isinstance(error, PermissionError) or is_mapped)
