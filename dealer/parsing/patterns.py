"""Patterns that are compiled on first use, since most commands read no text."""

import re
from typing import cast


def on_first_use(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Use its own methods: the functions of `re` won't take it."""
    return cast(re.Pattern[str], _Uncompiled(pattern, flags))


class _Uncompiled:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern = pattern
        self._flags = flags

    def __getattr__(self, name: str) -> object:
        method = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, method)
        return method
