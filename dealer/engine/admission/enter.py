"""The entry points of admission, for an entry of any kind, new or from another ledger."""

from collections.abc import Callable

from dealer.engine.admission.action_order import refuse_if_a_held_message_matters
from dealer.engine.admission.checks import admit, admit_again, sender
from dealer.engine.admission.corrections import admit_acceptance, admit_correction
from dealer.engine.history import History, source_of
from dealer.engine.replay import Replay
from dealer.engine.review_queue import came_late, with_seats_passed_over
from dealer.engine.step import Step
from dealer.errors import Repeated
from dealer.ledger.entries import (
    Accepted,
    Correction,
    Entry,
    Finished,
    Held,
    Resolved,
    Revision,
    Sent,
    Submitted,
)
from dealer.parsing.names import Seat


def enter(history: History, entry: Entry) -> Step:
    """Admit an entry as the history's next. A refusal leaves the history as it was."""
    entry.seq = len(history.entries) + 1
    if (source := source_of(entry)) and source in history.sources:
        raise Repeated("That message has been taken already, so it is not logged again.")
    if isinstance(entry, Correction):
        return admit_correction(history, entry)
    if isinstance(entry, Accepted):
        return admit_acceptance(history, entry)
    if entry.is_only_recorded or entry.in_place_of:
        return _only_record(history, entry)
    if isinstance(entry, Resolved | Finished) and not (entry.formerly or entry.origins):
        entry.uncounted = with_seats_passed_over(history, entry.uncounted)
        if isinstance(entry, Resolved):
            entry.late = tuple(dict.fromkeys(str(each.seat) for each in came_late(history)))
    if isinstance(entry, Submitted):
        refuse_if_a_held_message_matters(history, entry)
    step = admit(history.replay, entry)
    history.append(entry)
    return step


def enter_as_stored(history: History, entry: Entry) -> Step:
    """Add an entry that another ledger admitted. It is checked, but its text is not read again."""
    is_unplayed = entry.is_only_recorded or entry.in_place_of
    if entry.is_format_1 or is_unplayed or isinstance(entry, Revision):
        return enter(history, entry)
    return _enter_by(admit_again, history, entry)


def enter_unchecked(history: History, entry: Entry) -> Step:
    """Play an entry that another ledger admitted, though the rules would now refuse it."""
    return _enter_by(Replay.apply, history, entry)


def _enter_by(play: Callable[[Replay, Entry], Step], history: History, entry: Entry) -> Step:
    entry.seq = len(history.entries) + 1
    entry.round = history.replay.game.round
    step = play(history.replay, entry)
    entry.pin = step.pin
    history.append(entry)
    return step


def _only_record(history: History, entry: Entry) -> Step:
    """Add an entry that is never played, storing the seat that it is about."""
    if isinstance(entry, Held) and not _is_from_a_leaver(history.replay, entry):
        seat = sender(history.replay, entry.player)
        entry.seat = str(seat)
        entry.player = history.replay.roster.name(seat)
    if isinstance(entry, Sent):
        history.entry(entry.entry)
        if entry.to is not None and entry.seat is None:
            entry.seat = str(history.replay.roster.mentions.find(entry.to))
    entry.round = entry.round if entry.in_place_of else history.replay.game.round
    history.append(entry)
    return history.bare_step(entry)


def _is_from_a_leaver(replay: Replay, held: Held) -> bool:
    """Return whether a held message was sent by someone who has since given up its seat."""
    seat = Seat(held.seat or "")
    has_changed_hands = seat in replay.roster.holders and replay.roster.name(seat) != held.player
    return has_changed_hands and replay.holder_when(seat, held.at) == held.player
