"""Refuse a correction that would play an action twice. Unlike a sealed move, each one counts."""

from dealer import remedies
from dealer.engine.effective_entries import struck_by
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.errors import Repeated
from dealer.ledger.entries import Inserted
from dealer.ledger.identity import is_same_as_shown


def refuse_if_an_action_counts_twice(history: History, before: Replay) -> None:
    """Refuse an action that a correction has brought in, if a like one may be the same message."""
    actions = [step for step in history.replay.steps if step.is_side_action]
    for new in (step for step in actions if step.entry.seq not in before.step_of):
        for old in (step for step in actions if step.entry.seq in before.step_of):
            is_alike = (old.seat, old.move, old.occasion) == (new.seat, new.move, new.occasion)
            if is_alike and _may_be_one_message(history, new, old):
                cause = f"Entry {old.entry.seq} is the same action, and may be the same message."
                raise Repeated(cause, remedies.PAY_AGAIN)


def _may_be_one_message(history: History, new: Step, old: Step) -> bool:
    """Return whether two have one time, or `old` was logged while `new` was void or lost."""
    seq = new.entry.seq
    if isinstance(history.entry(seq), Inserted):
        return is_same_as_shown(new.entry.at, old.entry.at)
    struck_out = (each.seq for each in history.revisions if seq in struck_by(each))
    return old.entry.seq > max(struck_out, default=seq) and not old.entry.formerly
