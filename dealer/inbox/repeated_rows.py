"""The checks for an imported row that is in another file too, or already in the ledger."""

import hashlib
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import combinations, product
from typing import Any

from dealer import remedies
from dealer.engine import review_queue
from dealer.engine.history import History, source_of
from dealer.engine.replay import Replay
from dealer.inbox.held_messages import suggestion_for
from dealer.inbox.import_rows import NEEDS_REVIEW, ImportRow, Place
from dealer.inbox.repeated_messages import Repeats
from dealer.ledger.entries import Aliased, Held
from dealer.ledger.identity import (
    DATED_ROW,
    UNDATED_ROW,
    WINDOW,
    LoggedMessage,
    has_own_id,
    is_same_as_shown,
    may_differ_by_zone,
    words_of,
)
from dealer.parsing.times import show_time
from dealer.reader.transfers import speaks_of_a_transfer
from dealer.remedies import Remark

SURELY_THE_SAME_FILE = 3  # So many rows in a row that match logged ones are no coincidence.
_TWO_ROWS_WITHIN = timedelta(hours=20)
IN_ANOTHER_ZONE = (
    "This file repeats logged messages, all the same hours out, so it may be in another time zone. "
    "Dismiss this if it is, and give the zone when you import."
)


def merged_by_time(files: Iterable[list[ImportRow]], replay: Replay) -> list[ImportRow]:
    """Return all the rows by time, counting once those that overlapping files share."""
    merged: list[ImportRow] = []
    places: dict[tuple[Any, ...], list[int]] = {}  # Where the rows with these words are.
    for number, rows in enumerate(files):
        seen: Counter[tuple[Any, ...]] = Counter()
        unmatched = {key: own.copy() for key, own in places.items()}
        for place, row in enumerate(rows):
            key = (row.seat or row.raw.sender, row.verdict, words_of(row.raw.text))
            seen[key, row.at] += 1
            row.places = frozenset([(number, place)])
            row.repeat = seen[key, row.at]
            same = (at for at in unmatched.get(key, ()) if _is_same_row(merged[at], row, replay))
            if (twin := next(same, None)) is None:
                places.setdefault(key, []).append(len(merged))
                merged.append(row)
            else:
                unmatched[key].remove(twin)
                in_both = merged[twin].places | row.places
                merged[twin] = max(merged[twin], row, key=_precision)
                merged[twin].places = in_both
    timed = [row for row in merged if row.at]
    timed.sort(key=lambda row: row.at or datetime.min)
    return timed + [row for row in merged if not row.at]


def _is_same_row(one: ImportRow, other: ImportRow, replay: Replay) -> bool:
    """Compare two files' rows that have the same sender and words."""
    if one.raw.source and other.raw.source:
        return one.raw.source == other.raw.source
    if one.at is None or other.at is None:
        return one.at == other.at
    if one.is_undated == other.is_undated:
        return is_same_as_shown(one.at, other.at)
    is_recent = replay.game.has_rounds or abs(one.at - other.at) < WINDOW
    return is_recent and replay.occasion_at(one.at) == replay.occasion_at(other.at)


def _precision(row: ImportRow) -> tuple[bool, ...]:
    """Rank two copies of a row: one with an id is best, then one with a time, then with seconds."""
    has_seconds = row.at is not None and bool(row.at.second or row.at.microsecond)
    return bool(row.raw.source), not row.is_undated, has_seconds


def find_logged(history: History, rows: list[ImportRow], *, is_time_given: bool) -> None:
    """Give each row that the ledger has its `seq`. One that is still held is left to try again.

    Voided and amended entries count too, so that importing again never brings one back.
    """
    _find_by_source(history, rows)
    _doubt_old_lines(history, [row for row in rows if row.is_undated], is_time_given)
    repeats = Repeats(history, but_for={row.seq for row in rows})
    dated = [row for row in rows if row.seq is None and not row.is_undated]
    _find_by_time(history, repeats, dated)
    _doubt_rows_of_an_alias(history, rows)
    _doubt_shifted_rows(rows)
    shifted = places_in_another_zone([(history, rows)])
    for row in (row for row in rows if row.verdict is None and row.places & shifted):
        row.hold_as_unplaced(IN_ANOTHER_ZONE)
    dated = [row for row in dated if row.seq is None and row.at and row.seat and not row.verdict]
    # When rows share their words, the order decides which one a paste is matched with. A host
    # pastes a player's latest secret move, but pastes turns from the first on.
    in_turns = not history.replay.game.simultaneous
    ordered = dated if in_turns else dated[::-1]
    # A paste that was amended is looked for by its present words before its first ones.
    for row in sorted(ordered, key=lambda row: _has_only_amended_words(repeats, row)):
        _doubt_the_time(history, repeats, row)
        if row.verdict is None:
            _find_paste(repeats, row, earliest=in_turns)
    for row in reversed(rows):
        if row.leavers_seat and row.seq is None and not row.is_undated:
            _find_paste(repeats, row, earliest=in_turns)
    still_held = {held.seq: held for held in review_queue.waiting(history)}
    for row in rows:
        if held := still_held.get(row.seq or 0):
            row.suggestion = suggestion_for(history, held)
            is_in_doubt = held.unplaced or held.elsewhere
            if is_in_doubt and row.paste is None:  # To import it again answers nothing.
                row.judge(NEEDS_REVIEW, held.why)
        elif row.seq is not None and row.paste is None:
            row.judge("already in the ledger", _where(history, repeats, row))


def _where(history: History, repeats: Repeats, row: ImportRow) -> str:
    if row.seq in history.voided:
        return f"entry {row.seq}, which is void"
    logged = repeats.by_entry.get(row.seq or 0)
    if logged is None or row.at is None or row.is_undated or is_same_as_shown(row.at, logged.at):
        return f"entry {row.seq}"
    kept = show_time(logged.at, history.replay.clock.zone)
    return f"entry {row.seq}, which keeps its time of {kept}"


# By an id


def _row_id(row: ImportRow, wall_clock: datetime) -> str:
    """Return an id made of the time as the file writes it, so that it is the same in any zone."""
    shown = (str(row.seat or row.raw.sender), words_of(row.raw.text), wall_clock.isoformat())
    return f"{DATED_ROW}{hashlib.sha256(ascii(shown).encode()).hexdigest()[:16]}:{row.repeat}"


def _find_by_source(history: History, rows: list[ImportRow]) -> None:
    """Give each row a source id, and the `seq` of any entry that has that id."""
    taken = set()
    for row in rows:
        row_ids = [] if row.source else [_row_id(row, each) for each in row.wall_clocks]
        row.source = row.source or next(iter(row_ids), None)
        if row.source in taken:
            row.source = None
        taken.add(row.source)
        found = (history.sources.get(source or "") for source in (row.source, *row_ids[1:]))
        row.seq = next(filter(None, found), None)


def _doubt_rows_of_an_alias(history: History, rows: list[ImportRow]) -> None:
    """Hold a row that counts for another player, whom its sender's alias may have meant then."""
    replay = history.replay
    if not any(isinstance(history.entry(seq), Aliased) for seq in history.voided):
        return
    spoken_for = {*history.voided, *(row.seq for row in rows)}
    for row in (row for row in rows if row.seat and row.seq is None and row.verdict is None):
        for seat, wall_clock in product(replay.game.seats, row.wall_clocks):
            seq = history.sources.get(_row_id(replace(row, seat=seat), wall_clock))
            if seq and seq not in spoken_for:
                row.hold_as_unplaced(
                    f"Entry {seq} has the same words and time, under {replay.roster.name(seat)}. "
                    "If it is this message, void that entry before you settle this."
                )


def _doubt_old_lines(history: History, undated: list[ImportRow], is_time_given: bool) -> None:
    """Hold undated lines that look like ones that were replaced, or logged in an earlier round.

    A player may have sent the same words again. The lines are surely the old ones only if this is
    that whole file once more, perhaps with more after it.
    """
    repeated = [(row, history.entry(row.seq)) for row in undated if row.seq]
    if not repeated:
        return
    last = max((entry for _, entry in repeated), key=lambda entry: entry.seq)
    went_on_otherwise = any(
        entry.at == last.at and (source_of(entry) or "").startswith(UNDATED_ROW)
        for entry in history.entries[last.seq : last.seq + 1]
    )
    is_sent_anew = is_time_given and len(repeated) == len(undated)
    if len(repeated) >= SURELY_THE_SAME_FILE and not went_on_otherwise and not is_sent_anew:
        return
    replay = history.replay
    number = replay.occasion_number
    closed_by = replay.steps_of_occasion(number - 1)[-1].entry.seq if number else 0
    in_file = {entry.seq for _, entry in repeated}
    replaced = {seq for seq, by in history.superseded().items() if by not in in_file}
    for row, entry in repeated:
        assert row.at is not None
        is_days_old = not replay.game.has_rounds and row.at - entry.at >= WINDOW
        is_given_again = is_time_given and row.at == entry.at
        if entry.seq in replaced and entry.seq > closed_by and not is_given_again:
            row.hold_as_unplaced(
                f"It shows no time, and may be entry {entry.seq}, which a later move has replaced."
            )
            row.source = f"{row.source}:after-{history.superseded()[entry.seq]}"
            row.seq = history.sources.get(row.source)
        elif (entry.seq <= closed_by and not is_given_again) or is_days_old:
            row.judge(NEEDS_REVIEW, f"It shows no time, and entry {row.seq} has the same words.")
            row.source = f"{row.source}:{row.at:%F}" if is_days_old else f"{row.source}:{number}"
            row.seq = history.sources.get(row.source)


# By its words and time


def _find_by_time(history: History, repeats: Repeats, rows: list[ImportRow]) -> None:
    """Give each row the `seq` of an entry with the same seat, words and time."""
    mentions = history.replay.roster.mentions
    times = sorted(repeats.times())

    def is_exact(at: datetime, duplicate: LoggedMessage) -> bool:
        return at == duplicate.at or (
            at == duplicate.first.counts_from and not duplicate.is_undated
        )

    def is_as_shown(at: datetime, duplicate: LoggedMessage) -> bool:
        # If finer times were logged in between, the entry's own was exact.
        is_next = bisect_left(times, at) <= bisect_right(times, duplicate.at)
        return is_same_as_shown(at, duplicate.at) and is_next and not duplicate.is_undated

    # An entry that was amended to another seat is that seat's row, if the file has one.
    finders = (repeats.like, repeats.first_logged_as)
    for logged_as, fits in product(finders, (is_exact, is_as_shown)):
        for row in (row for row in rows if row.seq is None):
            seat = row.seat or mentions.exactly(row.raw.sender)
            duplicates = logged_as(seat, row.raw.text)
            if has_own_id(filter(None, [row.raw.source])):  # Two ids are two messages.
                duplicates = [each for each in duplicates if not has_own_id(each.sources)]
            if row.at is None:  # It can only have been held.
                same = [duplicate for duplicate in duplicates if isinstance(duplicate.first, Held)]
            else:
                same = [duplicate for duplicate in duplicates if fits(row.at, duplicate)]
            if same:
                repeats.claim(same[0])
                row.seq = same[0].first.seq


def _has_only_amended_words(repeats: Repeats, row: ImportRow) -> bool:
    """Return whether the logged messages with a row's words have all been amended to others."""
    like = repeats.like(row.seat, row.raw.text)
    return bool(like) and not any(each.says(row.raw.text) for each in like)


def _find_paste(repeats: Repeats, row: ImportRow, *, earliest: bool) -> None:
    """Match a row to a message that was logged with no time, or hold it if that is in doubt."""
    assert row.at is not None
    pastes = repeats.pastes_of(row.seat or row.leavers_seat, row.raw.text, row.at)
    if earliest:
        pastes.reverse()
    doubts = [repeats.doubt_about(paste, row.raw.text, row.at) for paste in pastes]
    if None in doubts:
        row.paste = pastes[doubts.index(None)]
        row.seq = row.paste.first.seq
        repeats.claim(row.paste)
    elif pastes:
        row.hold_as_unplaced(f"{doubts[0]} Dismiss this if it is that message.")
        repeats.claim(pastes[0])


def _doubt_the_time(history: History, repeats: Repeats, row: ImportRow) -> None:
    """Hold a row that may be a logged message, read on another day or in another zone."""
    for duplicate in repeats.first_logged_as(row.seat, row.raw.text):
        if duplicate.is_undated:
            continue
        if _may_be_on_another_day(row, duplicate.at):
            cause = "The same words are logged at the same time on another day."
            row.hold_as_unplaced(Remark(cause, remedies.GIVE_DAY))
        elif _may_be_in_another_zone(history, row, duplicate):
            row.hold_as_unplaced(
                f"Entry {duplicate.seq} has the same words, and may be this message in another "
                "time zone. Dismiss this if it is, and amend that entry if its time is wrong."
            )


def _doubt_shifted_rows(rows: list[ImportRow]) -> None:
    """Hold a row that another kind of file in this import may have too, in another zone or day."""
    by_words: dict[tuple[Any, ...], list[ImportRow]] = {}
    for row in rows:
        if row.at and row.seat and not row.is_undated:
            by_words.setdefault((row.seat, words_of(row.raw.text)), []).append(row)
    for like in by_words.values() if len({row.inbox for row in rows}) > 1 else ():
        # Of two, the one to keep is the one that is logged already, or else the more exact.
        like.sort(key=lambda row: (row.seq is not None, _precision(row), not row.wall_clocks))
        for row, other in combinations(like, 2):
            assert row.at is not None and other.at is not None
            is_apart = row.inbox != other.inbox and row.files.isdisjoint(other.files)
            is_shifted = may_differ_by_zone(row.at, other.at) or _may_be_on_another_day(
                row, other.at
            )
            if is_apart and is_shifted and row.seq is None and row.verdict is None:
                row.hold_as_unplaced(
                    "Another file has the same words, and may have this message in another time "
                    "zone or on another day. Dismiss this if it has."
                )


def places_in_another_zone(ledgers: Sequence[tuple[History, list[ImportRow]]]) -> set[Place]:
    """Return the logged rows of a file whose first such rows are all the same hours out.

    That is one inbox exported again in another time zone, which the file does not name. Each
    ledger that may have some of the rows comes with all of them, as it sees them.
    """
    dated = [row for row in ledgers[0][1] if row.at and not row.is_undated]
    if any(row.seq for _, rows in ledgers for row in rows):
        return set()
    shifts: dict[Place, set[timedelta]] = {min(row.places): set() for row in dated}
    for history, rows in ledgers:
        repeats = Repeats(history)
        for row in (row for row in rows if row.seat and min(row.places) in shifts):
            shifts[min(row.places)] |= _shifts_of(repeats, row)
    first = [row for row in dated if shifts[min(row.places)]][:SURELY_THE_SAME_FILE]
    are_varied = len({words_of(row.raw.text) for row in first}) > 1
    # One alone may be a coincidence, and so may two with the same words, such as "pass".
    distinct = min(len({row.at for row in first}), len({row.raw.sender for row in first}))
    if not are_varied and distinct < SURELY_THE_SAME_FILE:
        return set()
    shared = set.intersection(*(shifts[min(row.places)] for row in first))
    if len(first) < SURELY_THE_SAME_FILE or not are_varied:  # They may keep their hours next day.
        shared = {shift for shift in shared if abs(shift) < _TWO_ROWS_WITHIN}
    repeated = [row for row in dated if shifts[min(row.places)] & shared]
    # At its shifted time, an older move could take the place of the one that replaced it.
    last_of = {row.raw.sender: dated.index(row) for row in repeated}
    older = [
        row
        for index, row in enumerate(dated)
        if index < last_of.get(row.raw.sender, 0) and not speaks_of_a_transfer(row.raw.text)
    ]
    return {min(row.places) for row in repeated + older}


def _shifts_of(repeats: Repeats, row: ImportRow) -> set[timedelta]:
    """Return how far a row is from each logged message that it may be, in another zone."""
    if row.at is None:
        return set()
    like = repeats.like(row.seat, row.raw.text)
    logged = (each.at for each in like if not (each.is_undated or has_own_id(each.sources)))
    return {row.at - at for at in logged if may_differ_by_zone(row.at, at)}


def _may_be_on_another_day(row: ImportRow, other: datetime) -> bool:
    """Return whether a row that says only "Today" is whole days away from another time."""
    assert row.at is not None
    gap = abs(row.at - other.replace(second=0, microsecond=0))
    shows_no_date = not re.search(r"\d{4}|\d/\d", row.raw.when)
    return shows_no_date and bool(gap) and not gap % timedelta(days=1)


def _may_be_in_another_zone(history: History, row: ImportRow, duplicate: LoggedMessage) -> bool:
    assert row.at is not None
    zone = history.replay.clock.zone
    if not any(
        may_differ_by_zone(row.at, at) for at in (duplicate.at, duplicate.first.counts_from)
    ):
        return False
    if has_own_id(duplicate.sources):
        return bool(row.wall_clocks) and not row.raw.source
    if row.at.second and row.at.second == duplicate.at.second:  # Two messages seldom agree so.
        return True
    # A second action would count as well, and a voided message would be back.
    if row.wall_clocks and (
        history.replay.game.has_side_actions() or duplicate.seq in history.voided
    ):
        return True
    is_another_kind = getattr(duplicate.first, "inbox", None) not in (None, row.inbox)
    if is_another_kind or duplicate.at.astimezone(zone).replace(tzinfo=None) in row.wall_clocks:
        return True
    row_ids = {
        source.rpartition(":")[0] for source in duplicate.sources if source.startswith(DATED_ROW)
    }
    if not row_ids:  # Its time was given by hand, or it is from before format 3.
        return bool(row.wall_clocks) or (
            duplicate.first.is_before_format_3
            and not duplicate.sources
            and duplicate.first.logged is not None
        )
    # Work out the id that the logged message would have in this row's zone. If it has that id,
    # both files used one zone, and the different times mean two separate messages.
    as_read = _row_id(row, duplicate.at.astimezone(row.zone).replace(tzinfo=None))
    return not (row.wall_clocks and as_read.rpartition(":")[0] in row_ids)
