"""Cutting text into rows of cells."""

import csv
import io

from dealer import limits
from dealer.errors import Refusal

Row = list[str]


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
