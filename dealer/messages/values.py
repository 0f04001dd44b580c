"""How the fields of a fact read as words and tables."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime, tzinfo
from decimal import Decimal
from typing import Any

from dealer.engine.facts import Arrow, Move, fields_of, grouped
from dealer.intake.names import Seat
from dealer.intake.times import show_time
from dealer.messages.document import Table

_LABELS = re.compile(r"(?:.*[_ ])?(?:ids?|year|code|pin|serial|seq|entry)|by", re.IGNORECASE)


def as_named(name: object, value: Any) -> Any:
    """A number in a field such as `ticket_id` is a label, and so gets no separators."""
    if not _LABELS.fullmatch(str(name)):
        return value
    if type(value) in (list, tuple):
        return [as_named(name, item) for item in value]
    return str(value) if type(value) is int and abs(value) >= 10**4 else value


def words(value: Any, zone: tzinfo, *, last_joint: str = " and ") -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if type(value) is Decimal:
        return format(value.normalize() + 0, ",f" if abs(value) >= 10**4 else "f")
    if type(value) is int:
        return grouped(value)
    if isinstance(value, float):
        return f"{value:.10g}"
    if isinstance(value, datetime):
        return show_time(value, zone)
    if isinstance(value, str | int) or _words_itself(value):
        return str(value)
    if isinstance(value, Mapping):
        return ", ".join(
            f"{_label(key)} {words(as_named(key, item), zone)}" for key, item in value.items()
        )
    if (fields := fields_of(value)) is not None:
        return " ".join(words(as_named(key, item), zone) for key, item in fields.items())
    ordered = sorted(value) if isinstance(value, set | frozenset) else value
    items = [words(item, zone) for item in ordered]
    return last_joint.join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def _words_itself(value: object) -> bool:
    return any("__str__" in vars(kind) for kind in type(value).__mro__[:-1])


def _label(key: object) -> str:
    """A colon keeps `Lot 2` from running into the number after it."""
    return f"{key}:" if str(key)[-1:].isdigit() else f"{key}"


def table(name: str, value: Any, zone: tzinfo) -> Table | None:
    """Rows, or a mapping, as a table; None for anything else."""
    if isinstance(value, Mapping) and value:
        first = "player" if all(isinstance(key, Seat) for key in value) else ""
        value = [{first: key, name: item} for key, item in value.items()]
    if not isinstance(value, Sequence) or not value or isinstance(value[0], Move):
        return None
    rows = [fields for row in value if (fields := fields_of(row)) is not None]
    if len(rows) < len(value):
        return None
    columns = list(dict.fromkeys(column for row in rows for column in row))
    cells = tuple(tuple(_cell(row, column, zone) for column in columns) for row in rows)
    if isinstance(value[0], Arrow):
        return Table(("From", "To", ""), cells, arrows=True)
    return Table(tuple(title(str(column)) for column in columns), cells)


def _cell(row: Mapping[Any, Any], column: object, zone: tzinfo) -> str:
    return words(as_named(column, row.get(column)), zone, last_joint=", ")


def title(name: str) -> str:
    return name[:1].upper() + name[1:].replace("_", " ")
