"""The warning that names the lines of an inbox or a roster which are in no row."""

import re
from collections.abc import Iterable

from dealer.errors import excerpt

_MOST_ALIKE = 5
_MOST_NAMED = 200


def skipped_lines(
    lines: Iterable[str], cause: str = "Skipped as no part of a message"
) -> list[str]:
    """Return one warning that quotes the lines, or none if all are blank.

    Many lines that differ only in their digits, such as post numbers, are counted.
    """
    by_shape: dict[str, dict[str, None]] = {}
    for line in filter(None, map(str.strip, lines)):
        by_shape.setdefault(re.sub(r"\d+", "0", line), {})[line] = None
    named = []
    for first, *others in by_shape.values():
        if len(others) < _MOST_ALIKE:
            named += [f'"{excerpt(line)}"' for line in (first, *others)]
        else:
            named.append(f'"{excerpt(first)}" and {len(others)} like it')
    more = f", and {len(named) - _MOST_NAMED} more" if len(named) > _MOST_NAMED else ""
    return [f"{cause}: {', '.join(named[:_MOST_NAMED])}{more}."] if named else []
