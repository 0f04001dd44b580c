"""Arguments as they should be typed, for the commands that we suggest."""

import os
import re
import shlex

PLACEHOLDER = '"TYPE IT HERE"'

_NEEDS_NONE = re.compile(r"[\w./-]+")
_SAFE_IN_DOUBLE_QUOTES = re.compile(r"""[^"$`\\!%“”„\n]*""")
# PowerShell splits a bare -a.b in two.
_NEEDS_NONE_ON_WINDOWS = re.compile(r"(?!-.*\.)(?!--$)[\w./\\-]+")
# cmd expands % and !, PowerShell $ and `, and a last backslash would escape the closing quote.
_BREAKS_QUOTES_ON_WINDOWS = re.compile(r"""["“”„$`%!]|\\$""")
_OPERATOR_OF_CMD = re.compile("[&|<>^]")


def quoted(argument: object, *, windows: bool = os.name == "nt") -> str:
    """Safe to paste: no shell expands any of it, or runs it."""
    text = str(argument)
    return _for_cmd_and_powershell(text) if windows else _for_sh(text)


def _for_sh(text: str) -> str:
    if _NEEDS_NONE.fullmatch(text):
        return text
    return f'"{text}"' if _SAFE_IN_DOUBLE_QUOTES.fullmatch(text) else shlex.quote(text)


def _for_cmd_and_powershell(text: str) -> str:
    """Double quotes are all that the two share. What those can't hold is left for the host."""
    if _NEEDS_NONE_ON_WINDOWS.fullmatch(text):
        return text
    if not text or not text.isprintable() or _BREAKS_QUOTES_ON_WINDOWS.search(text):
        return PLACEHOLDER
    # PowerShell passes one word on without its quotes, and `dealer` may be a batch file.
    if " " not in text and _OPERATOR_OF_CMD.search(text):
        return PLACEHOLDER
    return f'"{text}"'
