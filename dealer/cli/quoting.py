"""Arguments as they should be typed, for the commands that we suggest."""

import os
import re
import shlex

_NEEDS_NONE = re.compile(r"[\w./-]+")
_SAFE_IN_DOUBLE_QUOTES = re.compile(r"""[^"$`\\!%“”„\n]*""")


def quoted(argument: object, *, windows: bool = os.name == "nt") -> str:
    """Safe to paste: no shell expands any of it, or runs it."""
    text = str(argument)
    plain = text.replace("\\", "/") if windows and not text.endswith("\\") else text
    if _NEEDS_NONE.fullmatch(plain):
        return text
    if _SAFE_IN_DOUBLE_QUOTES.fullmatch(plain):
        return f'"{text}"'
    if not windows:
        return shlex.quote(text)
    # Nothing quotes these for both cmd and PowerShell. This is PowerShell's way, and cmd's own
    # operators are left out, since it takes no notice of single quotes.
    harmless = re.sub(r'[&|<>^%"\n]', " ", text)
    return "'{}'".format(re.sub("['‘’‚‛]", r"\g<0>\g<0>", harmless))
