"""Read CSV and other delimited text into rows of cells."""

import csv
import io
import re
from collections.abc import Iterable

from dealer import limits
from dealer.errors import Refusal, excerpt

Row = list[str]
_MOST_ALIKE = 5
_MOST_NAMED = 200


def cut(text: str, delimiter: str, *, strict: bool) -> list[Row]:
    csv.field_size_limit(limits.INBOX_BYTES)
    tabs = delimiter == "\t"
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=not tabs, strict=strict
    )
    rows: list[Row] = []
    try:
        rows.extend(reader)
    except csv.Error as error:
        if "expected after" in str(error):  # Stray space after a closing quote loses nothing.
            lenient = cut(text, delimiter, strict=False)
            if not any("\n" in cell and '"' in cell for row in lenient for cell in row):
                return lenient
        if strict:
            raise Refusal(
                f"a quotation mark is left open in row {len(rows) + 1}. Close it, or export again."
            ) from None
    return rows


def cell_at(row: Row, index: int) -> str:
    return row[index] if index < len(row) else ""


def count_filled(row: Row) -> int:
    return sum(map(bool, row))


def without_blanks(rows: list[Row]) -> list[Row]:
    return [[cell.strip() for cell in row] for row in rows if any(map(str.strip, row))]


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
