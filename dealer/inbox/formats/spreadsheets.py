"""Read an inbox from CSV or TSV: any spreadsheet or form, DiscordChatExporter's and phpBB's."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from dealer.errors import excerpt
from dealer.inbox import columns as headings
from dealer.inbox.columns import SAMPLE, Layout, find_layout, named_layout
from dealer.inbox.formats.copied_posts import count_posts
from dealer.inbox.formats.discord import NO_EDIT_TIMES
from dealer.inbox.formats.phpbb import read_phpbb_rows, starts_pm
from dealer.inbox.letters import HAS_ATTACHMENT, Inbox, IsPlayer, Letter, check_count
from dealer.parsing.tables import Row, cell_at, count_filled, cut, skipped_lines, without_blanks
from dealer.parsing.times import looks_like_time

_DELIMITERS = "\t;,|"
_SAMPLE_CHARACTERS = 200_000
_EXCEL_HINT = re.compile(r'\A"?sep=."?\n')


def read_sheet(text: str, is_player: IsPlayer, columns: Sequence[str]) -> Inbox | None:
    """None if the text is no table of three columns or more."""
    text = _EXCEL_HINT.sub("", text)
    scores = {mark: _score(_sample(text, mark)) for mark in _DELIMITERS}
    delimiter = max(scores, key=scores.__getitem__)
    if not scores[delimiter]:
        return None
    sample = _sample(text, delimiter)
    posts = 0 if _is_header(sample[0]) else count_posts(text[:_SAMPLE_CHARACTERS], is_player)
    if posts and posts >= sum(map(_is_record, sample)):
        return None  # It is copied posts, one of which has commas and a time in it.
    rows = cut(text, delimiter, strict=True)
    if starts_pm(next(row for row in rows if any(row))):
        return read_phpbb_rows(rows)
    rows = without_blanks(rows)
    return _read_table(rows, _find_header(rows, is_player), is_player, columns)


def read_undated_sheet(text: str, is_player: IsPlayer, columns: Sequence[str]) -> Inbox | None:
    """With no times to know it by, a table needs its headings, or a player on most rows."""
    text = _EXCEL_HINT.sub("", text)
    for delimiter in _DELIMITERS:
        sample = without_blanks(_sample(text, delimiter))[:SAMPLE]
        named = [len(row) > 1 and is_player(row[0]) for row in sample]
        above = sample[: named.index(True)] if any(named) else sample
        header_at = next((at for at, row in enumerate(above[:20]) if _is_header(row, 2)), None)
        if header_at is not None or (2 * sum(named) > len(named) and len(sample[0]) > 1):
            rows = without_blanks(cut(text, delimiter, strict=True))
            return _read_table(rows, header_at, is_player, columns)
    return None


# Finding the table


def _sample(text: str, delimiter: str) -> list[Row]:
    return cut(text[:_SAMPLE_CHARACTERS], delimiter, strict=False)


def _score(rows: list[Row]) -> int:
    """How much like an inbox the text looks when cut this way."""
    headed = any(map(_is_header, rows[:20]))
    records = sum(map(_is_record, rows[:SAMPLE]))
    alone = len([row for row in rows if row]) == 1
    if records or (headed and (alone or len(rows[0]) == len(rows[-1]))):
        return records + headed
    return 0


def _is_record(row: Row) -> bool:
    return count_filled(row) >= 3 and any(map(looks_like_time, row[:30]))


def _is_header(row: Row, least_width: int = 3) -> bool:
    if count_filled(row) < least_width:
        return False
    names = list(map(headings.plain, row[:30]))
    roles = (headings.TIME, headings.PLAYER, headings.MESSAGE)
    matches = [set(filter(role.search, names)) for role in roles]
    return sum(map(bool, matches)) >= 2 and len(set().union(*matches)) >= 2


def _find_header(rows: list[Row], is_player: IsPlayer) -> int | None:
    top = rows[:SAMPLE]
    starts = (at for at, row in enumerate(top) if _is_record(row) or any(map(is_player, row)))
    first = next(starts, len(top))
    for index in reversed(range(min(first, 50))):
        if _is_header(rows[index]):
            return index
    if first < len(top) and _is_header(top[first]) and not _is_record(top[first]):
        return first  # A heading is also a player's name.
    return first - 1 if first and count_filled(rows[first - 1]) >= 3 else None


# Reading it


def _read_table(
    rows: list[Row], header_at: int | None, is_player: IsPlayer, columns: Sequence[str]
) -> Inbox:
    if header_at is None:
        header = []
        below = rows
        skipped = [row for row in rows if _is_loose(row, is_player)]
        body = [row for row in rows if not _is_loose(row, is_player)]
    else:
        header = rows[header_at]
        below = rows[header_at + 1 :]
        body = [row for row in below if row != header]
        skipped = rows[:header_at]
        if len(body) < len(below) or not _is_header(header, 2):  # Then it may have been a message.
            skipped.append(header)
    check_count(len(body))
    if columns:
        width = _width(header) or max(map(len, body))
        layout = named_layout(columns, header, width)
    else:
        layout = find_layout(header, body, is_player)
    table = _Table(header, layout)
    cut_short = {
        id(row) for row, after in pairwise(below) if _may_continue_a_move(after, is_player)
    }
    letters = [table.letter(row, is_cut_short=id(row) in cut_short) for row in body]
    warnings = [
        *table.warnings(body),
        *skipped_lines(", ".join(filter(None, row)) for row in skipped),
    ]
    return Inbox("spreadsheet" if table.account is None else "Discord CSV", letters, warnings)


def _is_loose(row: Row, is_player: IsPlayer) -> bool:
    return count_filled(row) == 1 and not any(map(is_player, row))


def _may_continue_a_move(row: Row, is_player: IsPlayer) -> bool:
    """A message's second line becomes a row of its own if its quotation marks were lost."""
    if len(row) > 1 or is_player(row[0]):
        return False
    return row[0][:1].isdigit() or any(map(is_player, row[0].split()[:20]))


def _width(row: Row) -> int:
    return max((index + 1 for index, cell in enumerate(row) if cell), default=0)


class _Table:
    """Every filled cell is read, or named in a warning, or makes its row doubtful."""

    def __init__(self, header: Row, layout: Layout) -> None:
        self.header = header
        self.layout = layout
        self.names = list(map(headings.plain, header))
        accounts = (at for at, name in enumerate(self.names) if headings.ACCOUNT.fullmatch(name))
        self.account = next(accounts, None)
        self.read = layout.columns_read() | ({self.account} if self.account is not None else set())
        self.width = _width(header) or max(self.read) + 1

    def letter(self, row: Row, *, is_cut_short: bool) -> Letter:
        doubts = [*self._unread(row), *self._half_filled(row)]
        if is_cut_short:
            doubts.append("The line below it may be part of it.")
        layout = self.layout
        lines = (_joined(row, line) for line in layout.message)
        text = "\n".join(filter(None, lines))
        if text and layout.round is not None and (number := cell_at(row, layout.round)):
            text = f"Round {number}: {text}" if number.isdecimal() else f"{number}: {text}"
        return Letter(
            sender=cell_at(row, layout.player),
            when=_joined(row, layout.time),
            text=text,
            account="" if self.account is None else cell_at(row, self.account),
            doubt=" ".join(dict.fromkeys(doubts)),
        )

    def warnings(self, body: list[Row]) -> Iterator[str]:
        unread = sorted(self.layout.aside - self.read)
        if filled := [each for each in unread if any(cell_at(row, each) for row in body)]:
            yield f"Not read as part of a move: {', '.join(map(self._title, filled))}."
        if self.account is not None:
            yield NO_EDIT_TIMES.format(form="CSV")

    def _unread(self, row: Row) -> Iterator[str]:
        spilt = []
        for column, cell in enumerate(row):
            if not cell or column in self.read:
                continue
            if headings.ATTACHMENT.search(cell_at(self.names, column)):
                yield HAS_ATTACHMENT
            elif column in self.layout.aside or cell == cell_at(row, self.layout.player):
                continue
            elif column >= self.width:
                spilt.append(cell)
            else:
                yield f'I did not read {self._title(column)}, which says "{excerpt(cell, 200)}".'
        if spilt:
            rest = excerpt(", ".join(spilt), 200)
            yield f'The row goes on beyond the table, perhaps cut at a comma: "{rest}".'

    def _half_filled(self, row: Row) -> Iterator[str]:
        """A name alone would bid nothing, and an amount alone would go to the name before."""
        for choice, amount in (line for line in self.layout.message if len(line) == 2):
            has_choice = bool(cell_at(row, choice))
            if has_choice == bool(cell_at(row, amount)):
                continue
            if not has_choice or not headings.ACTION.search(self.names[choice]):
                yield f"Only one of {self._title(choice)} and {self._title(amount)} is filled."

    def _title(self, column: int) -> str:
        heading = cell_at(self.header, column)
        return f'"{excerpt(heading, 40)}"' if heading else f"column {column + 1}"


def _joined(row: Row, columns: Sequence[int]) -> str:
    return " ".join(cell_at(row, column) for column in columns).strip()
