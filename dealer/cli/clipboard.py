"""The system's clipboard, where there is one."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

from dealer.errors import Refusal


def paste() -> str:
    import pyperclip

    try:
        text = pyperclip.paste()
    except (pyperclip.PyperclipException, OSError, UnicodeError):
        raise Refusal(
            "I can't reach a clipboard here (on Linux, install xclip or wl-clipboard). "
            "Give the text another way."
        ) from None
    if not text.strip():
        raise Refusal("The clipboard holds no text. Copy the message first.")
    return text


def copy(text: str) -> bool:
    """Says whether it is really there, or the last player's PM would be pasted to the next."""
    import pyperclip

    try:
        with _own_output():
            pyperclip.copy(text)
        # On Linux a helper program takes the clipboard over a moment later.
        for _ in range(10):
            if pyperclip.paste().split() == text.split():
                return True
            time.sleep(0.02)
    except (pyperclip.PyperclipException, OSError, UnicodeError):
        pass
    return False


@contextmanager
def _own_output() -> Iterator[None]:
    """That helper outlives us, and would hold open any pipe that it inherited."""
    saved = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}
    nowhere = os.open(os.devnull, os.O_WRONLY)
    try:
        for descriptor in saved:
            os.dup2(nowhere, descriptor)
        yield
    finally:
        for descriptor, original in saved.items():
            os.dup2(original, descriptor)
            os.close(original)
        os.close(nowhere)
