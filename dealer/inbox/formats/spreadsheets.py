"""Inboxes that are tables: any spreadsheet, a form's responses, or DiscordChatExporter's CSV."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from dealer.errors import Refusal, excerpt
from dealer.inbox.columns import (
    ACCOUNT_HEADING,
    ACTION_HEADING,
    ATTACHMENT_HEADING,
    SAMPLE_ROWS,
    Layout,
    column_title,
    find_layout,
    is_header,
    named_layout,
    unclear_columns,
)
from dealer.inbox.formats import Format, Source
from dealer.inbox.formats.copied_posts import count_posts, read_header
from dealer.inbox.formats.discord import NO_EDIT_TIMES
from dealer.inbox.raw_messages import HAS_ATTACHMENT, Inbox, IsPlayer, RawMessage, check_count
from dealer.parsing.headings import is_a_forms_time, plain_heading
from dealer.parsing.tables import (
    Row,
    filled_rows,
    find_delimiter,
    is_error,
    is_rounded,
    read_rows,
    sample_rows,
    skipped_lines,
)
from dealer.parsing.times import looks_like_time

_ONLY_A_DATE = re.compile(r"\d{4}-\d\d-\d\d(?: 00:00:00)?")

# A table with times


def is_dated_sheet(source: Source) -> bool:
    """Return whether the text is a table of three columns or more."""
    return dated_delimiter(source) is not None


def read_dated_sheet(source: Source) -> Inbox:
    """Read a message from each row of a table of three columns or more."""
    delimiter = dated_delimiter(source)
    assert delimiter is not None
    rows = filled_rows(read_rows(source.text, delimiter))
    return _read_table(rows, _find_dated_header(rows, source.is_player), source)


def dated_delimiter(source: Source) -> str | None:
    """Return the delimiter of a table of three columns or more, or None for any other text."""
    delimiter = find_delimiter(source.text, _score_as_dated, source.delimiters)
    if delimiter is None:
        return None
    rows = filled_rows(sample_rows(source.text, delimiter))[:SAMPLE_ROWS]
    records = list(filter(_is_record, rows))
    if _fits_posts_better(rows, records, delimiter, source.is_player):
        return None
    is_stray = 2 * len(records) < len(rows) and not _count_players(records, source.is_player)
    is_headed = any(map(is_header, rows[:20]))
    return None if is_stray and not is_headed else delimiter


def _fits_posts_better(
    rows: list[Row], records: list[Row], delimiter: str, is_player: IsPlayer
) -> bool:
    """Return whether a text is copied posts, some of whose lines could pass for a table's records.

    What is inside a cell does not count, so a player can't turn a sheet into posts by typing one.
    """
    lines = [f"{delimiter} ".join(row.cells).partition("\n")[0] for row in rows]
    posts = count_posts("\n".join(lines), is_player)
    opening = read_header(lines[0], is_player) if posts else None
    if opening and opening.site != "other" and is_player(opening.name):
        return True
    has_headings = bool(records) and is_header(rows[0], least_width=2)
    return posts >= max(1, _count_players(records, is_player) + has_headings)


def _count_players(rows: list[Row], is_player: IsPlayer) -> int:
    return sum(any(map(is_player, row.cells[:30])) for row in rows)


def _score_as_dated(rows: list[Row]) -> int:
    """Return how much the rows look like an inbox: a point for each record, one for a header."""
    headed = any(map(is_header, rows[:20]))
    records = sum(map(_is_record, rows[:SAMPLE_ROWS]))
    alone = len([row for row in rows if row.cells]) == 1
    if records or (headed and (alone or len(rows[0].cells) == len(rows[-1].cells))):
        return records + headed
    return 0


def _is_record(row: Row) -> bool:
    """Return whether a row has a time and at least two more cells."""
    return row.count_filled() >= 3 and any(map(looks_like_time, row.cells[:30]))


def _find_dated_header(rows: list[Row], is_player: IsPlayer) -> int | None:
    top = rows[:SAMPLE_ROWS]
    starts = (at for at, row in enumerate(top) if _is_record(row) or any(map(is_player, row.cells)))
    first = next(starts, len(top))
    for index in reversed(range(min(first, 50))):
        if is_header(rows[index]):
            return index
    if first < len(top) and is_header(top[first]) and not _is_record(top[first]):
        return first  # A heading is also a player's name.
    return first - 1 if first and rows[first - 1].count_filled() >= 3 else None


# A table with no times


def is_headed_sheet(source: Source) -> bool:
    """Return whether the text is a table with headings, and fits that better than copied posts."""
    delimiter = _undated_delimiter(source)
    if delimiter is None:
        return False
    rows = filled_rows(sample_rows(source.text, delimiter))[:SAMPLE_ROWS]
    if _find_undated_header(rows, source.is_player) is None:
        return False
    if any(is_a_forms_time(plain_heading(cell)) for cell in rows[0].cells):
        return True
    records = [row for row in rows if row.count_filled() > 1]
    return bool(_count_players(records, source.is_player)) and not _fits_posts_better(
        rows, records, delimiter, source.is_player
    )


def is_undated_sheet(source: Source) -> bool:
    """Return whether the text is a table with headings, or with a player first on most rows."""
    return _undated_delimiter(source) is not None


def read_undated_sheet(source: Source) -> Inbox:
    """Read a message from each row of a table that may have only a player and a message."""
    delimiter = _undated_delimiter(source)
    assert delimiter is not None
    rows = filled_rows(read_rows(source.text, delimiter))
    return _read_table(rows, _find_undated_header(rows, source.is_player), source)


def _undated_delimiter(source: Source) -> str | None:
    score = partial(_looks_undated, is_player=source.is_player)
    return find_delimiter(source.text, score, source.delimiters)


def _looks_undated(rows: list[Row], is_player: IsPlayer) -> bool:
    top = filled_rows(rows)[:SAMPLE_ROWS]
    if _find_undated_header(top, is_player) is not None:
        return True
    named = sum(_starts_with_a_player(row, is_player) for row in top)
    return 2 * named > len(top) and len(top[0].cells) > 1


def _find_undated_header(rows: list[Row], is_player: IsPlayer) -> int | None:
    for index, row in enumerate(rows[:20]):
        if _starts_with_a_player(row, is_player):
            break
        if is_header(row, least_width=2):
            return index
    return None


def _starts_with_a_player(row: Row, is_player: IsPlayer) -> bool:
    return len(row.cells) > 1 and is_player(row.cells[0])


# Reading the rows


def _read_table(rows: list[Row], header_at: int | None, source: Source) -> Inbox:
    """Read a message from each row below the header, or from all if there is no header."""
    is_player = source.is_player
    if header_at is None:
        header = Row(0, [])
        below = rows
        skipped = [row for row in rows if _is_loose(row, is_player)]
        body = [row for row in rows if not _is_loose(row, is_player)]
    else:
        header = rows[header_at]
        below = rows[header_at + 1 :]
        body = [row for row in below if row.cells != header.cells]
        skipped = rows[:header_at]
        if len(body) < len(below) or not is_header(header, least_width=2):
            skipped.append(header)  # It may have been a message.
    check_count(len(body))
    if source.columns:
        width = _width(header) or max(len(row.cells) for row in body)
        layout = named_layout(source.columns, header, width)
    else:
        layout = find_layout(header, body, is_player)
    reader = _RowReader(header, layout)
    reader.refuse_if_unclear(body)
    cut_short = {
        row.line for row, after in pairwise(below) if _may_continue_a_move(after, is_player)
    }
    messages = [reader.read(row, is_cut_short=row.line in cut_short) for row in body]
    warnings = [
        *reader.warnings(body),
        *skipped_lines(", ".join(filter(None, row.cells)) for row in skipped),
    ]
    return Inbox(messages, warnings)


def _is_loose(row: Row, is_player: IsPlayer) -> bool:
    """Return whether a row is a title or a note: one filled cell, which names no player."""
    return row.count_filled() == 1 and not any(map(is_player, row.cells))


def _may_continue_a_move(row: Row, is_player: IsPlayer) -> bool:
    """Return whether a row may be the second line of a message that lost its quotation marks."""
    if len(row.cells) > 1 or is_player(row.cells[0]):
        return False
    return row.cells[0][:1].isdigit() or any(map(is_player, row.cells[0].split()[:20]))


def _width(row: Row) -> int:
    """Count the columns up to the last one that is filled."""
    return max((index + 1 for index, cell in enumerate(row.cells) if cell), default=0)


class _RowReader:
    """A reader of one table's rows.

    Every filled cell is read, or is named in a warning, or makes its row doubtful.
    """

    def __init__(self, header: Row, layout: Layout) -> None:
        self.header = header
        self.layout = layout
        self.names = list(map(plain_heading, header.cells))
        accounts = (at for at, name in enumerate(self.names) if ACCOUNT_HEADING.fullmatch(name))
        self.account = next(accounts, None)
        self.columns_read = layout.columns_read() | (
            {self.account} if self.account is not None else set()
        )
        self.width = _width(header) or max(self.columns_read) + 1
        self.attachments = {
            at for at, name in enumerate(self.names) if ATTACHMENT_HEADING.search(name)
        } - self.columns_read

    def refuse_if_unclear(self, body: list[Row]) -> None:
        """Refuse a table with a fault that would hold or lose row after row."""
        if self.account is not None and any(is_rounded(row.cell(self.account)) for row in body):
            raise Refusal(
                f"a spreadsheet has rounded the ids in {self._title(self.account)}. "
                "Import the export as it was downloaded, without saving it again."
            )
        affected = list(filter(None, map(self._unknown, body)))
        # One stray cell is a question about its own row.
        if len(affected) > 1 or len(affected) == len(body) == 1:
            unclear = sorted({column for columns in affected for column in columns})
            raise unclear_columns(self.layout, self.header, unclear)

    def read(self, row: Row, *, is_cut_short: bool) -> RawMessage:
        """Return a row's message. `is_cut_short` says that the row below may be part of it."""
        doubts = [*self._unread(row), *self._half_filled(row), *self._converted(row)]
        if is_cut_short:
            doubts.append("The line below it may be part of it.")
        layout = self.layout
        lines = (_joined(row, line) for line in layout.message)
        text = "\n".join(filter(None, lines))
        if text and layout.round is not None and (number := row.cell(layout.round)):
            text = f"Round {number}: {text}" if number.isdecimal() else f"{number}: {text}"
        sent = _joined(row, layout.time)
        changed = "" if layout.modified is None else row.cell(layout.modified)
        is_edited = changed not in ("", sent)
        return RawMessage(
            sender=row.cell(layout.player),
            when=changed or sent,
            edited=is_edited,
            first_when=sent if is_edited else "",
            text=text,
            account="" if self.account is None else row.cell(self.account),
            doubt=" ".join(dict.fromkeys(doubts)),
            subject=" ".join(
                row.cell(at)
                for at, name in enumerate(self.names)
                if name == "subject" and at in layout.aside
            ),
        )

    def warnings(self, body: list[Row]) -> Iterator[str]:
        """Yield the warnings that concern the whole table."""
        unread = sorted(self.layout.aside - self.columns_read)
        if filled := [each for each in unread if any(row.cell(each) for row in body)]:
            yield f"Not read as part of a move: {', '.join(map(self._title, filled))}."
        if self.account is not None:
            yield NO_EDIT_TIMES.format(form="CSV")

    def _left_over(self, row: Row) -> list[int]:
        """Return the filled columns that are neither read nor known to be no part of a move."""
        known = self.columns_read | self.layout.aside | self.attachments
        idle = ("", row.cell(self.layout.player))
        return [at for at, cell in enumerate(row.cells) if at not in known and cell not in idle]

    def _unknown(self, row: Row) -> list[int]:
        return [column for column in self._left_over(row) if column < self.width]

    def _unread(self, row: Row) -> Iterator[str]:
        """Yield a doubt for each filled cell that may be part of the move, but is not read."""
        if any(map(row.cell, self.attachments)):
            yield HAS_ATTACHMENT
        for column in self._unknown(row):
            words = excerpt(row.cell(column), 200)
            yield f'I did not read {self._title(column)}, which says "{words}".'
        if spilt := [row.cell(column) for column in self._left_over(row) if column >= self.width]:
            rest = excerpt(", ".join(spilt), 200)
            yield f'The row goes on beyond the table, perhaps cut at a comma: "{rest}".'

    def _converted(self, row: Row) -> Iterator[str]:
        """Yield a doubt if a spreadsheet took the move for a date or a formula, as with "3-5"."""
        for cell in (row.cell(column) for line in self.layout.message for column in line):
            if is_error(cell) or is_rounded(cell) or _ONLY_A_DATE.fullmatch(cell):
                yield f'The spreadsheet may have changed what they typed into "{cell}".'

    def _half_filled(self, row: Row) -> Iterator[str]:
        """Yield a doubt for each choice with no amount, and each amount with no choice.

        A name alone would bid nothing, and an amount alone would go to the name before.
        """
        for choice, amount in (line for line in self.layout.message if len(line) == 2):
            has_choice = bool(row.cell(choice))
            if has_choice == bool(row.cell(amount)):
                continue
            if not has_choice or not ACTION_HEADING.search(self.names[choice]):
                yield f"Only one of {self._title(choice)} and {self._title(amount)} is filled."

    def _title(self, column: int) -> str:
        return column_title(self.header, column)


def _joined(row: Row, columns: Sequence[int]) -> str:
    return " ".join(row.cell(column) for column in columns).strip()


_DESCRIPTION = "a table with a player and a message column"
FORMATS = [
    Format(60, _DESCRIPTION, is_dated_sheet, read_dated_sheet),
    Format(65, _DESCRIPTION, is_headed_sheet, read_undated_sheet),
    Format(80, _DESCRIPTION, is_undated_sheet, read_undated_sheet, is_a_last_resort=True),
]
