"""Logging a whole inbox: what is clear goes in, the rest is held, and nothing is guessed."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from dealer import limits
from dealer.bookkeeping.book import Book
from dealer.bookkeeping.doubts import other_round
from dealer.bookkeeping.importing.repeats import find_logged, merged_by_time
from dealer.bookkeeping.importing.rows import EARLIER, EYE, Imported, Row, Verdict, rows_of
from dealer.bookkeeping.importing.senders import find_senders
from dealer.bookkeeping.importing.undated import date_rows
from dealer.bookkeeping.taking import as_meant, to_hold
from dealer.engine import queue
from dealer.engine.admission import refuse_if_judged
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.engine.table_facts import Outdated, Replaces
from dealer.errors import Late, Refusal, excerpt
from dealer.intake.inbox.letter import Inbox
from dealer.intake.names import Seat
from dealer.intake.times import TimeReader, now, show_time
from dealer.schemas.entries import Submitted


def import_inboxes(
    book: Book, inboxes: Sequence[tuple[Inbox, TimeReader]], at: datetime | None = None
) -> Imported:
    """Call inside `book.writing`. `at` is the time of any message that shows none."""
    history = book.history
    replay = history.replay
    warnings = [warning for inbox, _ in inboxes for warning in inbox.warnings]
    files = [rows_of(inbox, times) for inbox, times in inboxes]
    for rows in files:
        warnings += date_rows(rows, replay, at)
    find_senders(book, [row for rows in files for row in rows])
    rows = merged_by_time(files)
    find_logged(history, rows)
    _mark_overtaken(replay, rows)
    imported = Imported(rows, warnings, replay.clock.zone, replay.roster.holders)
    for row in rows:
        if step := _take(book, row):
            imported.steps.append(step)
        elif row.seat and row.seq is None and _is_worth_holding(replay, row):
            _hold(book, row)
    still_held = {held.seq for held in queue.waiting(history)}
    for row in rows:
        row.held = row.seq in still_held
    imported.warnings += _earlier_moves_that_stand(history, rows)
    return imported


def _mark_overtaken(replay: Replay, rows: list[Row]) -> None:
    """Out of its turn a move means something else, so none older than what is logged is played."""
    if replay.game.simultaneous:
        return
    logged = (index for index, row in enumerate(rows) if row.verdict == "already in the ledger")
    last_of_seat = {rows[index].seat: index for index in logged}
    last_of_all = max(last_of_seat.values(), default=-1)
    for index, row in enumerate(rows):
        last = last_of_all if row.at == replay.clock.turn_opened else last_of_seat.get(row.seat, -1)
        if row.verdict is None and index < last:
            row.judge(EARLIER, "Play has moved on since it was sent.")


def _take(book: Book, row: Row) -> Step | None:
    replay = book.history.replay
    if row.verdict is None and (objection := _objection(replay, row)):
        row.judge(*objection)
    if row.verdict is not None or row.at is None:
        return None
    name = replay.roster.name(row.seat) if row.seat else row.letter.sender
    move = Submitted(at=row.at, player=name, text=row.letter.text, settles=row.seq)
    move.source = None if row.seq else row.source  # A held entry has taken it already.
    try:
        entry = as_meant(replay, move)
        if isinstance(entry, Submitted):
            refuse_if_judged(replay)
        step = book.add(entry)
    except Refusal as refusal:
        row.judge(EYE, refusal.cause)
        return None
    _record(row, step)
    if row.at < replay.opening.at:
        dated = "Some messages that were logged are dated before the game opened."
        book.warnings.append(f"{dated} Check the dates.")
    return step


def _objection(replay: Replay, row: Row) -> tuple[Verdict, str] | None:
    """Why a message can't count as it is, whatever its words."""
    letter = row.letter
    clock = replay.clock
    in_turn = not replay.game.simultaneous
    if row.at is None:
        return EYE, row.detail
    if replay.game.over:
        is_after = replay.occasion_at(row.at) == replay.occasion_number
        return "late" if is_after else EARLIER, "The game is over."
    if untimely := clock.objection_to_new(row.at):
        return "late" if isinstance(untimely, Late) else EARLIER, untimely.cause
    if in_turn and clock.turn_opened and row.at < clock.turn_opened:
        return EARLIER, "Play has moved on since it was sent."
    if row.first_sent and replay.occasion_at(row.first_sent) != replay.occasion_number:
        first = show_time(row.first_sent, clock.zone)
        return EYE, f"It is an edit of a message from an earlier round, first sent {first}."
    if letter.edited and in_turn:
        return EYE, "It was edited afterwards."
    if doubt := letter.doubt or other_round(letter.text, replay):
        return EYE, doubt
    return None if letter.text else (EYE, "It has no text.")


def _record(row: Row, step: Step) -> None:
    told = step.told(step.seat) if step.seat else []
    row.seat = step.seat
    row.seq = step.entry.seq
    detail = f"read as {step.move}" if step.move else "takes back the pending move"
    if Outdated() in told:
        detail += "; but a later one counts"
    row.judge("replaced an earlier one" if Replaces() in told else "logged", detail)


def _is_worth_holding(replay: Replay, row: Row) -> bool:
    """What is said after the end is no part of the game."""
    is_after_the_end = replay.game.over and row.verdict == "late"
    return row.verdict in (EYE, EARLIER, "late") and not is_after_the_end


def _hold(book: Book, row: Row) -> None:
    replay = book.history.replay
    assert row.seat is not None
    name = replay.roster.name(row.seat)
    why = getattr(row.detail, "cause", row.detail)
    # With no time that can be read, it is kept in this round until the dealer gives one.
    at = row.at or min(now(), replay.clock.deadline or now())
    held = to_hold(replay, name, row.letter.text[: limits.MESSAGE_CHARACTERS], at, why, row.source)
    row.seq = book.add(held).entry.seq
    row.suggestion = held.suggestion


def _earlier_moves_that_stand(history: History, rows: list[Row]) -> Iterator[str]:
    replay = history.replay
    imported = {row.seq for row in rows if row.verdict == EYE}
    held = (each for each in queue.waiting_in_this_round(history) if each.seq in imported)
    for seat, last in {each.seat: each for each in held if not each.chat}.items():
        if (pending := replay.pending_step(Seat(seat or ""))) and isinstance(
            pending.entry, Submitted
        ):
            old = pending.entry
            yield (
                f'CHECK {last.player}: their latest message, "{excerpt(last.text)}", is held, so '
                f'an earlier one still counts: "{excerpt(old.text)}", '
                f"sent {show_time(old.at, replay.clock.zone)}."
            )
