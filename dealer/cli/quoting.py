"""Arguments as they should be typed, for the commands that we suggest."""

import re


def quoted(argument: object) -> str:
    text = str(argument)
    return text if re.fullmatch(r"[\w./-]+", text) else f'"{text}"'
