"""Fill in message templates from the fields of a fact. See docs/wording.md."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass, field
from datetime import UTC, datetime, tzinfo
from decimal import Decimal
from itertools import dropwhile, groupby
from typing import Any, Literal

from dealer.engine.facts import (
    Arrow,
    Fact,
    HostsWords,
    Money,
    Move,
    Phrase,
    Picture,
    fields_of,
    grouped,
)
from dealer.english import list_of, plural, with_unit
from dealer.messages.document import Block, Cell, Diagram, Line, Span, Table, Text
from dealer.messages.formats import one_line
from dealer.messages.markup import marked_up
from dealer.parsing.names import Seat
from dealer.parsing.text import printable
from dealer.parsing.times import show_to_players

FIELD = re.compile(r"\{(\w+)(?::([^{}|]{1,40}))?(?:\|([^{}]{0,80}))?\}")
_Kind = Literal["heading", "paragraph", "bullets"]
_LABELS = re.compile(r"(?:.*[_ ])?(?:ids?|year|code|pin|serial|seq|entry)|by", re.IGNORECASE)


@dataclass(frozen=True)
class Wording:
    """The templates in use: each fact's own, unless `overrides` has one under the fact's name.

    `units` has what each holding is counted in, so that a table shows a cash of 12 as "12m".
    """

    zone: tzinfo = UTC
    overrides: Mapping[str, str] = field(default_factory=dict)
    units: Mapping[str, int] = field(default_factory=dict)

    def blocks(self, facts: Iterable[Fact]) -> list[Block]:
        """Word facts as a document. Bullets that follow one another make one list."""
        blocks: list[Block] = []
        for fact in facts:
            for block in self.fill(self._template(fact), self._fields_of(fact)):
                _append(blocks, block, joins="bullets")
        return blocks

    def _fields_of(self, fact: Fact) -> Mapping[str, Any]:
        """Return a fact's fields, with a unit on each holding in a list or a table.

        A lone number is left for its template, which may write "{cash}m" or "{cash} thousand".
        """
        fields = vars(fact)
        return {name: self._with_units(fields[name]) for name in fields} if self.units else fields

    def _with_units(self, value: Any) -> Any:
        row = None if isinstance(value, Fact | Move | Arrow) else fields_of(value)
        if row is None:
            return list(map(self._with_units, value)) if type(value) in (list, tuple) else value
        counted = {
            name: with_unit(words(row[name], self.zone), self.units[name])
            for name in self.units.keys() & row.keys()
            if type(row[name]) in (int, Decimal, Money)
        }
        return (
            {**row, **counted} if counted and (row is value or not _has_own_str(value)) else value
        )

    def _template(self, fact: Fact) -> str:
        """Return the host's template for a fact, or else the fact's own.

        The host's is passed over if a field that it uses has since been renamed.
        """
        own = self.overrides.get(type(fact).__name__)
        fits = own is not None and all(found[1] in vars(fact) for found in FIELD.finditer(own))
        return own if own is not None and fits else fact.says

    def fill(self, template: str, fields: Mapping[str, Any]) -> list[Block]:
        """Fill in one template. A blank line in it starts a new block."""
        blocks: list[Block] = []
        for stanza in re.split(r"\n\s*\n", template.strip()):
            its: list[Block] = []
            for line in stanza.split("\n"):
                own = self._line(line.strip(), fields)
                for block in own[:1]:
                    _append(its, block, joins="bullets paragraph")
                its += own[1:]
            blocks += its
        return blocks

    def _line(self, line: str, fields: Mapping[str, Any]) -> list[Block]:
        """Fill in one line of a template. A field alone on its line may become a table."""
        if any(_hides_line(found, fields[found[1]]) for found in FIELD.finditer(line)):
            return []
        if alone := FIELD.fullmatch(line):
            value = fields[alone[1]]
            if isinstance(value, tuple | list) and value and isinstance(value[0], Fact):
                return self.blocks(value)
            if rows := table(alone[1], value, self.zone):
                return [_as_sentence(alone[1], rows) if rows.head == ("Player",) else rows]
        kind: _Kind = "paragraph"
        if marker := re.match("(#+|-) ", line):
            kind = "bullets" if marker[1] == "-" else "heading"
            line = line[marker.end() :]
        return _round_insets(kind, list(marked_up(self._pieces(line, fields)))) if line else []

    def _pieces(self, line: str, fields: Mapping[str, Any]) -> Iterator[str | Span]:
        """Yield a line's own markup, and between it the finished spans of each field."""
        position = 0
        for found in FIELD.finditer(line):
            yield line[position : found.start()]
            position = found.end()
            value = as_named(found[1], fields[found[1]])
            if _is_empty(value):
                yield Span(found[3] or "")
            elif isinstance(value, HostsWords | Phrase) and not found[2]:
                pieces = value.pieces if isinstance(value, Phrase) else [value]
                yield from marked_up(map(_piece, pieces))
            else:
                moment = value if isinstance(value, datetime) else None
                yield Span(self._words(value, found[2]), moment=moment)
        yield line[position:]

    def _words(self, value: Any, manner: str | None) -> str:
        """Word a field's value. `manner` is what follows the colon, as in `{change:+}`."""
        if value is True or manner == "if":
            return ""
        text = words(
            value, self.zone, last_joint={"or": " or ", ",": ", "}.get(manner or "", " and ")
        )
        if manner == "+":
            return text if text.startswith("-") else f"+{text}"
        if manner in (None, "or", ","):
            return text
        assert manner is not None
        one, _, many = manner.partition("/")
        count = len(value) if isinstance(value, tuple | list) else value
        return f"{text} {plural(count, one, many)}"


def hosts_paragraphs(text: str) -> list[Block]:
    """Return a text that the host wrote as a document, with its links and emphasis."""
    return Wording().fill("{text}", {"text": HostsWords(text)})


def picture_block(picture: Picture) -> Diagram | Table:
    """Return a board as a block. A map has no layout, so it is a table of its places."""
    spots = [(spot, one_line(str(spot.mark))) for spot in picture.spots]
    if picture.shape == "map":
        rows = tuple((spot.name, mark, ", ".join(spot.links)) for spot, mark in spots)
        return Table(("Place", "Here", "Next to"), rows)
    cells = tuple(Cell(spot.name, mark, spot.row, spot.column) for spot, mark in spots)
    return Diagram(picture.shape, cells)


def _piece(piece: str | Picture) -> str | Span:
    """Return a piece of a phrase as markup if it is the host's own, or else as a finished span."""
    if isinstance(piece, Picture):
        return Span("", inset=picture_block(piece))
    return piece if isinstance(piece, HostsWords) else Span(str(piece))


def _round_insets(kind: _Kind, spans: list[Span]) -> list[Block]:
    """Return a line's spans as one block, or as its pictures and the text between them."""
    if not any(span.inset for span in spans):
        return [Text(kind, tuple(_lines(spans)))]
    blocks: list[Block] = []
    for is_inset, run in groupby(spans, key=lambda span: span.inset is not None):
        if is_inset:
            blocks += (span.inset for span in run if span.inset)
        elif lines := _trimmed(list(_lines(run))):
            blocks.append(Text(kind, lines))
    return blocks


def _trimmed(lines: list[Line]) -> tuple[Line, ...]:
    """Return the lines beside a picture, without blank ones or a full stop at either end."""

    def is_blank(line: Line) -> bool:
        return not "".join(span.text for span in line).strip(" .")

    lines = list(dropwhile(is_blank, reversed(list(dropwhile(is_blank, lines)))))[::-1]
    if not lines:
        return ()
    (first, *rest), *others = lines
    return (first._replace(text=re.sub(r"^\.? +", "", first.text)), *rest), *others


def _hides_line(field: re.Match[str], value: Any) -> bool:
    """Return whether a field drops its line: it is a false `:if`, or empty with no fallback."""
    return not value if field[2] == "if" else _is_empty(value) and field[3] is None


def _is_empty(value: Any) -> bool:
    return value is None or value is False or (isinstance(value, Sized) and not len(value))


def _lines(spans: Iterable[Span]) -> Iterator[Line]:
    """Split spans where a field's own text has line breaks, and join neighbours of one style."""
    line: list[Span] = []
    for span in spans:
        for index, text in enumerate(_printable_lines(span.text)):
            if index:
                yield tuple(line)
                line = []
            if line and line[-1][1:] == span[1:] and not span.moment:
                line[-1] = span._replace(text=line[-1].text + text)
            elif text:
                line.append(span if text == span.text else span._replace(text=text))
    yield tuple(line)


def _printable_lines(text: str) -> list[str]:
    if text.isprintable():
        return [text]
    # The dot keeps `splitlines` from dropping a line break at the end.
    return printable("\n".join(f"{text}.".splitlines())[:-1]).split("\n")


def _append(blocks: list[Block], block: Block, joins: str) -> None:
    """Add a block, or extend the last one if both are of one kind that `joins` names."""
    last = blocks[-1] if blocks else None
    if (
        isinstance(last, Text)
        and isinstance(block, Text)
        and last.kind == block.kind
        and block.kind in joins
    ):
        blocks[-1] = Text(block.kind, last.lines + block.lines)
    else:
        blocks.append(block)


def as_named(name: object, value: Any) -> Any:
    """Return a value with its numbers as text, if the field's name shows that they are labels.

    So a `ticket_id` of 12345 is shown as 12345, and not as 12,345.
    """
    if not _LABELS.fullmatch(str(name)):
        return value
    if type(value) in (list, tuple):
        return [as_named(name, item) for item in value]
    return str(value) if type(value) is int and abs(value) >= 10**4 else value


def words(value: Any, zone: tzinfo, *, last_joint: str = " and ") -> str:
    """Return any field's value as text. `last_joint` goes before the last item of a list."""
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
        return show_to_players(value, zone)
    if isinstance(value, str | int) or _has_own_str(value):
        return str(value)
    if isinstance(value, Mapping):
        pairs = [f"{_label(key)} {words(as_named(key, item), zone)}" for key, item in value.items()]
        return ("; " if any(", " in each for each in pairs) else ", ").join(pairs)
    if (fields := fields_of(value)) is not None:
        return " ".join(words(as_named(key, item), zone) for key, item in fields.items())
    ordered = sorted(value) if isinstance(value, set | frozenset) else value
    items = [words(item, zone) for item in ordered]
    return last_joint.join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def _has_own_str(value: object) -> bool:
    """Return whether a value's class defines its own `__str__`."""
    return any("__str__" in vars(kind) for kind in type(value).__mro__[:-1])


def _label(key: object) -> str:
    """Return a mapping's key as text. A colon keeps `Lot 2` from running into its number."""
    return f"{key}:" if str(key)[-1:].isdigit() else f"{key}"


def table(name: str, value: Any, zone: tzinfo) -> Table | None:
    """Return a list of rows, or a mapping, as a table. Return None for anything else."""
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


def _as_sentence(name: str, names: Table) -> Text:
    """Return a table that has only players' names as a line: "Still in: Ada and Boris."."""
    label = "Players" if name == "rows" else title(name)
    line = Span(f"{label}: {list_of(row[0] for row in names.rows)}.")
    return Text("paragraph", tuple(_lines([line])))


def _cell(row: Mapping[Any, Any], column: object, zone: tzinfo) -> str:
    return words(as_named(column, row.get(column)), zone, last_joint=", ")


def title(name: str) -> str:
    """Return a field's name as a heading: "Cash in hand" for `cash_in_hand`."""
    return name[:1].upper() + name[1:].replace("_", " ")
