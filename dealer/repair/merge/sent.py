"""Which of the copy's records of sent messages hold here too."""

from dataclasses import replace

from dealer.engine.history import History
from dealer.engine.step import Step
from dealer.messages.compose import is_receipt
from dealer.schemas.entries import Sent


def says_the_same(ours: History, theirs: History, record: Sent, here: int) -> bool:
    """Whether what the co-host sent is what this ledger would send now.

    Facts are compared, since the text ends in a code that differs from one file to the other.
    """
    if not ours.still_tells(ours.entry(here)):
        return False
    audience = theirs.audience_sent_to(record)
    told = _as_sent(theirs, record)
    sent = told.told(audience)
    step = ours.as_it_stands(ours.entry(here))
    due = step.told(audience)
    # The receipts of one move that two hosts logged differ only in its time.
    return bool(due) and (due == sent or (is_receipt([*due, *sent]) and step.move == told.move))


def is_only_a_receipt(theirs: History, record: Sent) -> bool:
    return is_receipt(_as_sent(theirs, record).told(theirs.audience_sent_to(record)))


def _as_sent(history: History, record: Sent) -> Step:
    entry = history.entry(record.entry)
    is_corrected = any(entry.seq < each.seq < record.seq for each in history.revisions)
    if is_corrected or isinstance(entry, Sent):
        then = history.until(record.seq)
        if then.still_tells(entry):
            return then.as_it_stands(then.entry(entry.seq))
    return history.as_first_told(entry.seq)


def earlier_parts(record: Sent) -> list[Sent]:
    """In format 1, a part stands for those before it too."""
    parts = range(1, record.part) if record.is_format_1 else ()
    return [replace(record, part=part, formerly=()) for part in parts]
