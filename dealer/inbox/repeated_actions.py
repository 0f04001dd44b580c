"""The checks that keep an action from being played twice. Unlike a sealed move, each one counts."""

import re
from collections.abc import Collection
from contextlib import suppress

from dealer import remedies
from dealer.engine.admission.move_reader import read_move
from dealer.engine.effective_entries import struck_by
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.errors import Refusal, Repeated
from dealer.ledger.entries import Held, Inserted, Queued, Submitted
from dealer.ledger.identity import (
    CLOCKS_DIFFER_BY,
    ROUGH_TIME,
    LoggedMessage,
    has_own_id,
    is_same_as_shown,
    logged_messages,
    words_of,
)
from dealer.parsing.names import Seat
from dealer.parsing.times import show_time


def refuse_if_action_was_played(
    history: History, entry: Submitted | Queued, but_for: Collection[int | None] = ()
) -> None:
    """Refuse a new move or order that may be a message which has been played as an action.

    `but_for` are entries that are known to hold other messages than this one.
    """
    replay = history.replay
    if entry.anyway or not (entry.text and replay.game.has_side_actions()):
        return
    seat = replay.roster.find(entry.player)
    since = range(replay.occasion_at(entry.at), replay.occasion_number + 1)
    steps = (step for occasion in since for step in replay.steps_of_occasion(occasion))
    actions = [step for step in steps if step.is_side_action and step.seat == seat]
    messages = logged_messages([*history.entries, entry], history.voided) if actions else {}
    held = history.entry(entry.settles) if entry.settles else None
    is_an_order_for_now = isinstance(entry, Queued) and entry.for_round == replay.game.round
    for step in actions:
        old = messages[step.entry.seq]
        new = messages[entry.seq]
        if old.first.seq in but_for or (has_own_id(old.sources) and has_own_id(new.sources)):
            continue
        # A host who knows of an order may have played it by hand when its round opened.
        may_be_retyped = _may_be_retyped(old, new) or (is_an_order_for_now and _is_by_hand(old))
        is_in_doubt = (words_of(entry.text) in old.wordings and _may_be_of_one_time(old, new)) or (
            may_be_retyped and _is_same_move(replay, seat, entry, step)
        )
        # If it was held for being like that entry, then to settle it is the dealer's answer.
        is_answered = isinstance(held, Held) and re.search(rf"\bEntry {old.seq}\b", held.why)
        if is_in_doubt and not is_answered:
            when = show_time(old.at, replay.clock.zone)
            cause = f"Entry {old.seq}, from {when}, is the same action, and may be this message."
            raise Repeated(cause, remedies.SENT_AGAIN)


def _may_be_of_one_time(old: LoggedMessage, new: LoggedMessage) -> bool:
    """Return whether two messages can have been sent at once. A paste is from any earlier time."""
    if not (old.is_undated or new.is_undated):
        return is_same_as_shown(old.at, new.at)
    paste, other = (old, new) if old.is_undated else (new, old)
    return other.is_undated or other.at <= paste.latest_time + CLOCKS_DIFFER_BY


def _may_be_retyped(old: LoggedMessage, new: LoggedMessage) -> bool:
    """Return whether one of two may be the host's own words, or rough time, for the other."""
    if old.is_undated and new.is_undated:
        return False
    is_close = _is_by_hand(old) != _is_by_hand(new) and abs(old.at - new.at) < ROUGH_TIME
    return is_close or _may_be_of_one_time(old, new)


def _is_by_hand(message: LoggedMessage) -> bool:
    return message.account is None and not message.sources


def _is_same_move(replay: Replay, seat: Seat, entry: Submitted | Queued, step: Step) -> bool:
    with suppress(Refusal):
        text = entry.meaning or entry.text
        return bool(
            read_move(replay, seat, text, in_advance=isinstance(entry, Queued)) == step.move
        )
    return False


def refuse_if_an_action_counts_twice(history: History, before: Replay) -> None:
    """Refuse an action that a correction brings in or amends, if a like one may be that message."""
    actions = [step for step in history.replay.steps if step.is_side_action]
    were = {step.entry.seq: (step.seat, step.move, step.entry.at) for step in before.steps}
    changed = [s for s in actions if were.get(s.entry.seq) != (s.seat, s.move, s.entry.at)]
    for new in changed:
        for old in (step for step in actions if step not in changed):
            is_alike = (old.seat, old.move, old.occasion) == (new.seat, new.move, new.occasion)
            if is_alike and _may_be_one_message(
                history, new, old, was_played=new.entry.seq in were
            ):
                cause = f"Entry {old.entry.seq} is the same action, and may be the same message."
                raise Repeated(cause, remedies.PAY_AGAIN)


def _may_be_one_message(history: History, new: Step, old: Step, *, was_played: bool) -> bool:
    """Return whether two may have one time, or `old` was logged while `new` was void or lost."""
    seq = new.entry.seq
    if was_played or isinstance(history.entry(seq), Inserted):
        messages = logged_messages(history.entries, history.voided)
        own = messages[seq]
        other = messages[old.entry.seq]
        are_two = has_own_id(own.sources) and has_own_id(other.sources)
        return not are_two and _may_be_of_one_time(other, own)
    struck_out = (each.seq for each in history.revisions if seq in struck_by(each))
    return old.entry.seq > max(struck_out, default=seq) and not old.entry.formerly
