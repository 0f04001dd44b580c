"""Warnings about what an import did that is right, but that a host may not expect."""

from collections.abc import Iterator

from dealer.bookkeeping.importing.rows import EYE, Row
from dealer.engine import queue
from dealer.engine.history import History
from dealer.errors import excerpt
from dealer.intake.names import Seat
from dealer.intake.times import show_time
from dealer.ledger.identity import is_same_as_shown, logged_messages, words_of
from dealer.schemas.entries import Submitted


def cautions_about(history: History, rows: list[Row]) -> Iterator[str]:
    yield from _earlier_moves_that_stand(history, rows)
    yield from _pastes_that_outrank(history, rows)
    yield from _times_that_stay(history, rows)


def _earlier_moves_that_stand(history: History, rows: list[Row]) -> Iterator[str]:
    replay = history.replay
    imported = {row.seq for row in rows if row.verdict == EYE}
    held = (each for each in queue.waiting_in_this_round(history) if each.seq in imported)
    moves = (each for each in held if not each.chat and each.transfer != "surely")
    for seat, last in {each.seat: each for each in moves}.items():
        pending = replay.pending_step(Seat(seat or ""))
        if pending and isinstance(old := pending.entry, Submitted) and old.at <= last.at:
            yield (
                f'CHECK {last.player}: their latest message, "{excerpt(last.text)}", is held, so '
                f'an earlier one still counts: "{excerpt(old.text)}", '
                f"sent {show_time(old.at, replay.clock.zone)}."
            )


def _pastes_that_outrank(history: History, rows: list[Row]) -> Iterator[str]:
    """A message with no time counts from when it was logged, which may be long after it came."""
    replaced = history.superseded()
    outranked = [row for row in rows if row.verdict == "logged" and row.seq in replaced]
    logged = logged_messages(history.entries, history.voided) if outranked else {}
    for row in outranked:
        paste = logged.get(replaced[row.seq or 0])
        if paste and paste.is_undated and not row.is_undated:
            yield (
                f'CHECK {paste.first.player}: "{excerpt(row.letter.text)}" does not count, since '
                f"entry {paste.seq} has no time and so counts as later. If it was earlier, void it."
            )
        elif paste and not paste.sources and words_of(row.letter.text) in paste.wordings:
            yield (
                f"CHECK {paste.first.player}: entry {paste.seq} has the words of entry {row.seq} "
                "and a later time, given by hand. If they are one message, void the later."
            )


def _times_that_stay(history: History, rows: list[Row]) -> Iterator[str]:
    """Importing again in another zone changes no time, which a host may not expect."""
    dated = [row for row in rows if row.seq and row.at and not row.is_undated]
    logged = logged_messages(history.entries, history.voided) if dated else {}
    differing = [
        str(row.seq)
        for row in dated
        if (message := logged.get(row.seq or 0)) and row.at and not message.is_undated
        if not is_same_as_shown(row.at, message.at)
    ]
    if differing:
        yield (
            f"These entries keep another time than this import gives them: {', '.join(differing)}. "
            "If the time in the ledger is wrong, amend it, or correct it when you settle it."
        )
