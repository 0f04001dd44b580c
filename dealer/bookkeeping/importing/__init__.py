"""Logging a whole inbox: what is clear goes in, and nothing is guessed."""

from collections.abc import Sequence

from dealer.bookkeeping.book import Book
from dealer.bookkeeping.doubts import other_round
from dealer.bookkeeping.importing.repeats import find_logged, merged_by_time
from dealer.bookkeeping.importing.rows import EYE, Imported, Row, rows_of
from dealer.bookkeeping.importing.senders import find_senders
from dealer.engine.step import Step
from dealer.engine.table_facts import Outdated, Replaces
from dealer.errors import Late, Refusal, excerpt
from dealer.intake.inbox.letter import Inbox
from dealer.intake.names import Seat
from dealer.intake.times import TimeReader, show_time
from dealer.schemas.entries import Submitted

_COUNTED = ("logged", "replaced an earlier one", "already in the ledger")


def import_inboxes(book: Book, inboxes: Sequence[tuple[Inbox, TimeReader]]) -> Imported:
    """Call inside `book.writing`."""
    files = [rows_of(inbox, times) for inbox, times in inboxes]
    find_senders(book, [row for rows in files for row in rows])
    rows = merged_by_time(files)
    warnings = [warning for inbox, _ in inboxes for warning in inbox.warnings]
    replay = book.history.replay
    imported = Imported(rows, warnings, replay.clock.zone, replay.roster.holders)
    find_logged(book, rows)
    # Out of its turn a move means something else, so nothing older than what is logged is played.
    in_turn = not book.history.replay.game.simultaneous
    last_logged = {row.seat: index for index, row in enumerate(rows) if row.seq and in_turn}
    last_of_all = max(last_logged.values(), default=-1)
    turn_opened = replay.clock.turn_opened
    for index, row in enumerate(rows):
        overtaken = index < (
            last_of_all if row.at == turn_opened else last_logged.get(row.seat, -1)
        )
        if row.verdict is None and (step := _log(book, row, overtaken=overtaken)):
            imported.steps.append(step)
    imported.warnings += _unreadable_last_words(book, rows)
    return imported


def _log(book: Book, row: Row, *, overtaken: bool) -> Step | None:
    replay = book.history.replay
    letter = row.letter
    in_turn = not replay.game.simultaneous
    turn_opened = replay.clock.turn_opened
    if row.at is None:
        row.judge(EYE, row.detail)
    elif overtaken or (in_turn and turn_opened and row.at < turn_opened):
        row.judge("from an earlier round", "Play has moved on since it was sent.")
    elif objection := replay.clock.objection(row.at):
        row.judge("late" if isinstance(objection, Late) else "from an earlier round")
    elif replay.game.over:
        row.judge(
            "late" if row.at > replay.steps[-1].entry.at else "from an earlier round",
            "The game is over.",
        )
    elif (
        (doubt := letter.doubt or other_round(letter.text, replay))
        or not letter.text
        or (letter.edited and in_turn)
    ):
        row.judge(EYE, doubt or ("It was edited afterwards." if letter.text else "It has no text."))
    else:
        try:
            name = replay.roster.name(row.seat) if row.seat else letter.sender
            step = book.add(Submitted(at=row.at, player=name, text=letter.text))
        except Refusal as refusal:
            row.judge(EYE, refusal.remark)
            return None
        told = step.told(step.seat) if step.seat else []
        row.seat = step.seat
        row.seq = step.entry.seq
        row.judge(
            "replaced an earlier one" if Replaces() in told else "logged", f"read as {step.move}"
        )
        row.detail += "; but a later one counts" * (Outdated() in told)
        if row.at < replay.opening.at:
            book.warnings.append(
                "Some messages that were logged are dated before the game opened. Check the dates."
            )
        return step
    return None


def _unreadable_last_words(book: Book, rows: list[Row]) -> list[str]:
    replay = book.history.replay
    game = replay.game
    opened = replay.clock.turn_opened
    counting: dict[Seat | None, Submitted] = {}
    for step in reversed(replay.steps):
        if step.round != game.round or step.phase != game.phase:
            break
        entry = step.entry
        later = counting.get(step.seat)
        if (
            isinstance(entry, Submitted)
            and (not later or entry.at > later.at)
            and (game.simultaneous or not opened or entry.at > opened)
        ):
            counting[step.seat] = entry
    last = {row.seat: row for row in rows if row.seat and row.verdict in (EYE, *_COUNTED)}
    return [
        f"CHECK {replay.roster.name(seat)}: their latest message, "
        f'"{excerpt(row.letter.text)}", was NOT logged, so an earlier one still counts: '
        f'"{excerpt(old.text)}", sent {show_time(old.at, replay.clock.zone)}.'
        for seat, row in last.items()
        if row.verdict == EYE
        and (old := counting.get(seat))
        and (row.at is None or row.at >= old.at)
    ]
