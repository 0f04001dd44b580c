"""Which of the copy's records of sent messages hold here too."""

from dataclasses import replace

from dealer.engine.facts import EVERYONE
from dealer.engine.history import History
from dealer.messages.compose import is_receipt
from dealer.schemas.entries import Revision, Sent


def says_the_same(ours: History, theirs: History, record: Sent, here: int) -> bool:
    """Facts are compared, since the text ends in a code that differs from one file to the other."""
    audience = theirs.seat_sent_to(record) or EVERYONE
    told = theirs.as_first_told(record.entry)
    if any(record.entry < revision.seq < record.seq for revision in theirs.revisions):
        then = theirs.until(record.seq)
        if _still_tells(then, record.entry):
            told = then.as_it_stands(then.entry(record.entry))
    sent = told.told(audience)
    steps = [ours.as_first_told(here)]
    if _still_tells(ours, here):
        steps.append(ours.as_it_stands(ours.entry(here)))
    for step in steps:
        due = step.told(audience)
        # The receipts of one move that two hosts logged differ only in its time.
        if due and (due == sent or (is_receipt([*due, *sent]) and step.move == told.move)):
            return True
    return False


def _still_tells(history: History, seq: int) -> bool:
    return seq in history.replay.step_of or isinstance(history.entry(seq), Revision)


def earlier_parts(record: Sent) -> list[Sent]:
    """In format 1, a part stands for those before it too."""
    parts = range(1, record.part) if record.is_format_1 else ()
    return [replace(record, part=part, formerly=()) for part in parts]
