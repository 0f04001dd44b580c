"""The admission of a correction, after which the later entries are checked again."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from itertools import takewhile

from dealer import remedies
from dealer.engine import review_queue
from dealer.engine.admission.action_order import (
    actions_logged_late,
    actions_since,
    place_by_its_true_time,
)
from dealer.engine.admission.checks import OF_NO_ROUND, admit, admit_again, check_ready, sender
from dealer.engine.admission.message_kinds import refuse_unless_a_move
from dealer.engine.admission.move_reader import (
    builds_on_an_earlier_move,
    has_another_sum,
    likely_meaning,
)
from dealer.engine.correction_notices import CorrectionNotices
from dealer.engine.effective_entries import entries_to_play, first_changed, struck_by
from dealer.engine.facts import Notice
from dealer.engine.history import History, addressed_by
from dealer.engine.old_formats import format_1
from dealer.engine.pins import pin_of_all
from dealer.engine.recaps import acceptance_notices
from dealer.engine.replay import Replay
from dealer.engine.step import Step
from dealer.engine.transfer_terms import Terms
from dealer.errors import Refusal
from dealer.ledger import entries
from dealer.ledger.codec import as_waiting
from dealer.ledger.entries import (
    Amended,
    Correction,
    Entry,
    Inserted,
    Lost,
    Resolved,
    Restored,
    Submitted,
)
from dealer.parsing.names import Seat

# Recovery gives this to a waiting entry whose result a correction may have changed since.
OUTDATED_PIN = "corrected"
_MOST_LISTED = 10


class BreaksLaterEntries(Refusal):
    """The refusal of a correction that would make later entries illegal. `reasons` says why."""

    kind = "stranded"

    def __init__(self, reasons: dict[int, str]) -> None:
        lines = [f"  entry {seq}: {reason}" for seq, reason in reasons.items()]
        if unlisted := list(reasons)[_MOST_LISTED:]:
            lines[_MOST_LISTED:] = [f"  and {len(unlisted)} more: {', '.join(map(str, unlisted))}"]
        heading = "Nothing was changed, as that would make later entries illegal:"
        super().__init__("\n".join([heading, *lines]), remedies.VOID_LATER, remedies.LET_STAND)
        self.reasons = reasons


def admit_correction(history: History, correction: Correction) -> Step:
    """Check a correction, replay the game with it, and add it to the history."""
    _check_target(history, correction)
    if isinstance(correction, Amended | Restored) and isinstance(
        history.entry(correction.entry), Lost
    ):
        correction.also_restore = tuple(_restorable(history, correction))
    if isinstance(correction, entries.Voided) or _names_another_sender(history, correction):
        correction.also_void += tuple(_questions_about(history, correction))
    if isinstance(correction, Inserted) and (place := history.replay.step_of.get(correction.entry)):
        late = actions_logged_late(history.replay, place, correction.sent)
        correction.also_move = tuple(step.entry.seq for step in late)
    if isinstance(correction, entries.Dated):
        correction.ahead_of = place_by_its_true_time(history.replay, correction)
    replay = _replay_with(history, correction)
    messages = CorrectionNotices(history, correction, replay)
    messages.address(history.replay)
    notices = messages.notices(addressed_by(correction), with_changes=True)
    return _pin_and_add(history, correction, replay, notices)


def _names_another_sender(history: History, correction: Correction) -> bool:
    step = history.replay.step_of.get(correction.entry)
    if not (isinstance(correction, Amended) and correction.player and step and step.seat):
        return False
    return correction.player != step.name(step.seat)


def _questions_about(history: History, voiding: Correction) -> Iterator[int]:
    """Yield the `asked` entries and the private replies about a message that its sender loses.

    They quote that message, which may have been logged under the wrong player.
    """
    about = {voiding.entry}
    if isinstance(voiding, Amended):  # The held message that it settled is no longer theirs either.
        about.add(getattr(history.entry(voiding.entry), "settles", None) or voiding.entry)
    for entry in (step.entry for step in history.replay.steps):
        is_about_it = isinstance(entry, entries.Asked) and entry.entry in about
        if isinstance(entry, entries.Noted) and not entry.public:
            is_about_it = entry.answers in about
        if is_about_it and entry.seq not in voiding.also_void:
            yield entry.seq


def place_for(replay: Replay, sent: datetime) -> Step:
    """Return the step just before which a message sent in a closed round, or lot, is played."""
    *steps, closing = replay.steps_of_occasion(replay.occasion_at(sent))
    if replay.game.simultaneous:
        return next(iter(actions_since(replay, sent)), closing)
    later = (step for step in steps if step.entry.is_play and step.entry.at > sent)
    return next(later, closing)


def as_insertion(replay: Replay, move: Submitted, reason: str, at: datetime) -> Inserted:
    """Return the correction, made `at` some time, that plays a move in its own closed round."""
    place = place_for(replay, move.at)
    return Inserted(
        at=at,
        entry=place.entry.seq,
        reason=reason,
        player=place.name(replay.roster.find(move.player)),
        text=move.text,
        meaning=move.meaning,
        sent=move.at,
        ordered=move.ordered,
        anyway=move.anyway,
        settles=move.settles,
        part_of=move.part_of,
    )


def admit_acceptance(history: History, acceptance: entries.Accepted) -> Step:
    """Void whatever today's rules refuse, and pin the rest as it now comes out."""
    if not history.mismatches and not any(history.earlier_mismatches()):
        raise Refusal("Every result replays as it was pinned, so there is nothing to accept.")
    refused = (mismatch.entry for mismatch in history.mismatches if mismatch.refused)
    acceptance.also_void = tuple(refused)
    notices = acceptance_notices(history.replay.steps)
    seats = (notice.audience for notice in notices if isinstance(notice.audience, Seat))
    acceptance.tells = tuple(map(str, dict.fromkeys(seats)))
    return _pin_and_add(history, acceptance, history.replay, notices)


def _pin_and_add(
    history: History, revision: entries.Revision, replay: Replay, notices: list[Notice]
) -> Step:
    revision.round = replay.game.round
    revision.pin = pin_of_all(replay.steps)
    return history.revise(revision, replay, notices)


def _check_target(history: History, correction: Correction) -> None:
    """Refuse a correction of an entry that can't be corrected."""
    targets = () if isinstance(correction, Inserted) else (correction.entry,)
    for seq in (*targets, *correction.also_void):
        entry = history.entry(seq)
        if isinstance(entry, entries.Opened):
            raise Refusal("The opening entry can't be corrected. Open a new game instead.")
        if isinstance(entry, entries.Accepted):
            raise Refusal(f"Entry {seq} accepted today's results, and the old ones are gone.")
        if isinstance(entry, Lost) and entry.was_correction:
            raise Refusal(
                f"Entry {seq} was a correction, and recovery has made it part of what it "
                "corrected. To take it back, amend that entry, or log its move again.",
                remedies.SEE_LOG,
            )
        if isinstance(entry, entries.Sent):
            again = remedies.SEE_MESSAGES.about(entry=entry.entry)
            raise Refusal(f"Entry {seq} only records a paste.", again)
        if (by := history.voided.get(seq)) and not isinstance(correction, entries.Dated):
            raise Refusal(f"Entry {seq} is already void. To bring it back, void entry {by}.")
    if isinstance(correction, Amended):
        _check_amendable(history, correction)


def _check_amendable(history: History, amendment: Amended) -> None:
    played = history.replay.step_of.get(amendment.entry)
    target = played.entry if played else history.entry(amendment.entry)
    if not isinstance(target, Submitted | Lost):
        steps = history.replay.steps
        taken = (
            s.entry.seq for s in steps if s.move and getattr(s.entry, "settles", 0) == target.seq
        )
        move = target.entry if isinstance(target, Amended) else next(taken, None)
        instead = f"Amend entry {move}" if move else "Void it"
        raise Refusal(f"Entry {target.seq} is not a player's move. {instead} instead.")
    replay = history.replay
    sent = None if amendment.anyway or amendment.formerly else amendment.sent
    if played and sent and replay.occasion_at(sent) > replay.occasion_of(played):
        raise Refusal(
            "Play had moved on by the time that you give as when the move was sent. If it was "
            "sent then, void this entry, and log it with that time. If not, give no time.",
            remedies.ACCEPT_ANYWAY,
        )
    if not (target.player or amendment.player):
        raise Refusal(f"Nothing shows who sent entry {target.seq}.", remedies.GIVE_AMENDMENT)


def _replay_with(history: History, correction: Correction) -> Replay:
    """Return the game as it is with a correction, or raise `BreaksLaterEntries`."""
    first = first_changed(history.entries, correction) or correction.seq
    to_play = list(entries_to_play(history.entries, [*history.revisions, correction]))
    replay = history.replay.start_from_bookmark(
        list(takewhile(lambda each: each.seq < first, to_play))
    )
    stranded: dict[int, str] = {}
    for entry in to_play[len(replay.steps) - 1 :]:
        if entry.seq < first:
            replay.apply(entry)
        elif isinstance(correction, Amended | Inserted) and entry.seq == _seq_of_move(correction):
            _refuse_new_words_of_no_move(history, replay, entry, correction)
            _admit_afresh(replay, entry, correction)
        elif isinstance(correction, Restored) and correction.formerly:
            replay.apply(entry)  # A recovery carries it over, and may have kept this unchecked.
        elif (
            _is_made_needless(history, replay, entry, correction)
            or _asks_about_another_move(history, replay, entry)
            or _is_to_try_again(history, replay, entry)
        ):
            correction.also_void += (entry.seq,)
        elif _was_kept_unchecked(history, entry):
            try:
                replay.apply(entry)
            except Refusal as refusal:
                stranded[entry.seq] = refusal.cause
        else:
            try:
                _check_still_fits(history, replay, entry)
                _check_same_parties(history, replay, entry)
                _check_still_agreed(history, replay, entry)
                _check_not_made_up_for(history, replay, entry)
                _check_same_basis(history, replay, entry)
                admit_again(replay, entry)
            except Refusal as refusal:
                stranded[entry.seq] = refusal.cause
    stranded |= _held_from_strangers(history, replay, correction)
    if stranded:
        raise BreaksLaterEntries(stranded)
    return replay


def _was_kept_unchecked(history: History, entry: Entry) -> bool:
    """Return whether a recovered season holds an entry that needs a lost one, and so is refused.

    A correction is then not what makes it illegal.
    """
    if not (history.opening.is_season and entry.formerly and entry.seq in history.replay.step_of):
        return False
    if not any(isinstance(each, Lost) for each in history.entries[: entry.seq]):
        return False
    try:
        admit_again(history.replay.before(entry.seq), replace(entry))
    except Refusal:
        return True
    return False


def _held_from_strangers(
    history: History, replay: Replay, correction: Correction
) -> dict[int, str]:
    """Return the held messages whose sender would no longer have held their seat, with why.

    To settle one would play it for someone else, and send them its receipt.
    """
    reasons = {}
    for held in review_queue.waiting(history):
        seat = Seat(held.seat)
        before, now = (each.holders_at(held.seq).get(seat) for each in (history.replay, replay))
        if before != now and held.seq not in struck_by(correction):
            reasons[held.seq] = f"{held.player} would not hold that seat then."
    return reasons


def _seq_of_move(correction: Amended | Inserted) -> int:
    return correction.seq if isinstance(correction, Inserted) else correction.entry


def _refuse_new_words_of_no_move(
    history: History, replay: Replay, entry: Entry, correction: Amended | Inserted
) -> None:
    """Refuse to insert a transfer or a withdrawal as a move, or to amend a move into one."""
    assert isinstance(entry, Submitted)
    before = history.replay.step_of.get(entry.seq)
    is_reworded = before is None or getattr(before.entry, "text", None) != entry.text
    if is_reworded and not correction.formerly:
        refuse_unless_a_move(replay, sender(replay, entry.player), entry)


def _admit_afresh(replay: Replay, entry: Entry, correction: Amended | Inserted) -> None:
    """Read a corrected move where it is played, and store that reading in the correction."""
    assert isinstance(entry, Submitted)
    if not correction.formerly:  # One from another ledger was read there.
        entry.move = None
    admit(replay, entry)
    correction.move = entry.move
    correction.seat = entry.seat
    correction.untimely = entry.untimely
    correction.player = entry.player


def _is_made_needless(
    history: History, replay: Replay, entry: Entry, correction: Correction
) -> bool:
    """Return whether this entry forced the very turn that an overlooked move has now taken."""
    game = replay.game
    if not isinstance(correction, Inserted) or not isinstance(entry, Resolved) or game.simultaneous:
        return False
    before = history.replay.step_of[entry.seq]
    has_moved_on = game.phase != before.phase or game.occasion() != before.occasion
    is_still_awaited = not has_moved_on and not set(before.awaited).isdisjoint(game.waiting_for())
    return correction.seat in before.awaited and not is_still_awaited and not correction.also_void


def _is_to_try_again(history: History, replay: Replay, entry: Entry) -> bool:
    """Return whether this played or declined an order in advance, on grounds that have gone.

    Without it the order waits again, unless that is void too.
    """
    before = history.replay.step_of.get(entry.seq)
    order = history.replay.order_behind(entry)
    if before is None or order is None:
        return False
    latest = replay.orders.get((Seat(order.seat), order.for_round))
    if latest is None or latest.seq != order.seq or replay.game.occasion() != before.occasion:
        return True
    if isinstance(entry, Submitted) and entry.ordered not in (None, latest.at):
        return replay.game.simultaneous  # The order was a paste, and now has its true time.
    if isinstance(entry, Submitted) and has_another_sum(replay, Seat(order.seat), entry):
        return replay.game.simultaneous
    # Its reason may quote a balance that the correction changes.
    earlier = takewhile(lambda step: step is not before, history.replay.steps)
    return isinstance(entry, entries.Declined) and pin_of_all(earlier) != pin_of_all(replay.steps)


def _check_still_fits(history: History, replay: Replay, entry: Entry) -> None:
    """Refuse a move or a resolve that would slide into a round or lot that it was not meant for."""
    game = replay.game
    if not isinstance(entry, entries.FromPlayer | Resolved) or game.over:
        return
    if isinstance(entry, OF_NO_ROUND):
        return
    before = history.replay.step_of.get(entry.seq)
    if before is None and (entry.in_place_of or isinstance(history.entry(entry.seq), Lost)):
        return
    before = before or history.original_step(entry.seq)
    if game.occasion() != before.occasion:
        where = f"round {before.round}, at a point that would not be reached then"
        raise Refusal(f"It belongs to {where}.")
    if (
        before.private
        and before.move
        and before.seat
        and not replay.match.keeps_secret(before.seat, before.move)
    ):
        raise Refusal("It was sent in secret, and would now be announced.")
    if isinstance(entry, Resolved) and entry.seq in history.voided:
        for move in (step.entry for step in replay.steps_of_occasion(replay.occasion_number)):
            if move.at > entry.at and not getattr(move, "undated", True):
                raise Refusal(f"It would close the round before entry {move.seq} was sent.")
    # A closed round stays closed without a voided move, but a turn is never forced unasked.
    if isinstance(entry, Resolved) and not game.simultaneous:
        check_ready(replay, entry)


def _check_same_parties(history: History, replay: Replay, entry: Entry) -> None:
    """Refuse a deal or a note that would change hands, or a contract that loses a signature."""
    before = history.replay.step_of.get(entry.seq)
    if before is None:
        return
    for seq in getattr(entry, "signatures", ()):
        if seq in history.replay.step_of and seq not in replay.step_of:
            raise Refusal(f"It confirmed the contract that entry {seq} signed.")
    for seat in before.parties:
        if before.name(seat) != replay.roster.name(seat):
            raise Refusal(f"{before.name(seat)} would not hold that seat then.")


def _check_still_agreed(history: History, replay: Replay, entry: Entry) -> None:
    """Refuse terms, or a transfer, that would leave a payment without both players' word."""
    if not isinstance(entry, Terms):
        return
    known = {each.seq for each in history.replay.terms.unfounded}
    for undone in replay.terms.payments_undone_by(replay.seat_of(entry), entry):
        if undone.seq not in known and isinstance(undone, entries.Transferred):
            which = "this transfer" if undone is entry else f"the transfer in entry {undone.seq}"
            raise Refusal(f"The other side would not have agreed to {which}.")


def _check_same_basis(history: History, replay: Replay, entry: Entry) -> None:
    """Refuse a move that was worked out from an earlier one or a balance, if that would differ."""
    if isinstance(entry, Submitted) and has_another_sum(replay, replay.seat_of(entry), entry):
        raise Refusal("It names no sum, and would come to another one now.")
    if isinstance(entry, Submitted) and entry.meaning and _has_new_basis(history, replay, entry):
        raise Refusal("It changed or repeated an earlier move, which would be another now.")


def _asks_about_another_move(history: History, replay: Replay, entry: Entry) -> bool:
    """Return whether this is a "Did you mean...?" that quotes a move which is being corrected."""
    is_a_guess = isinstance(entry, entries.Asked) and entry.meaning is not None
    return is_a_guess and _has_new_basis(history, replay, entry)


def _has_new_basis(history: History, replay: Replay, entry: Entry) -> bool:
    """Return whether an entry's words build on its seat's earlier moves, and those have changed."""
    assert isinstance(entry, Submitted | entries.Asked)
    before = history.replay.step_of.get(entry.seq)
    if before is None or before.seat is None or replay.game.over:
        return False
    old_steps = takewhile(lambda step: step is not before, history.replay.steps)
    old, new = (
        [step.move for step in steps if step.seat == before.seat and step.move is not None]
        for steps in (old_steps, replay.steps)
    )
    if old == new or not builds_on_an_earlier_move(replay, before.seat, entry.text):
        return False
    return (likely_meaning(replay, before.seat, entry.text) or {}).get("text") != entry.meaning


def _check_not_made_up_for(history: History, replay: Replay, entry: Entry) -> None:
    """Refuse an adjustment that made up for the very mistake that is now being corrected."""
    if not isinstance(entry, entries.Adjusted) or entry.stands is None:
        return
    before, now = (each.step_of.get(entry.stands) for each in (history.replay, replay))
    if before is None or now is None or entry.seq not in history.replay.step_of:
        return
    if isinstance(before.entry, Resolved):
        is_corrected = before.pin != now.pin
    else:
        is_corrected = _moves_beside(before, history.replay) != _moves_beside(now, replay)
    was_closed = history.replay.step_of[entry.seq].occasion != before.occasion
    if is_corrected or (was_closed and now.occasion == replay.game.occasion()):
        raise Refusal(f"It made up for entry {entry.stands}, which would be put right twice.")


def _moves_beside(step: Step, replay: Replay) -> list[object]:
    """Return a step's seat, and each move of theirs in its round with its time.

    A later move replaces an earlier one, and a time may decide a tie.
    """
    own = (each for each in replay.steps if each.seat == step.seat and each.move)
    return [
        step.seat,
        *((each.move, each.counts_from) for each in own if each.occasion == step.occasion),
    ]


def _restorable(history: History, correction: Amended | Restored) -> Iterator[int]:
    """Yield the entries that waited on a lost one, for as long as they give what they first did."""
    waiting = {
        entry.seq: as_waiting(entry)
        for entry in history.entries[correction.entry :]
        if isinstance(entry, Lost) and entry.waiting and entry.seq not in history.replay.step_of
    }
    trial = replace(correction, also_restore=tuple(waiting))
    replay = Replay(history.rules, history.opening)
    for entry in entries_to_play(history.entries, [*history.revisions, trial]):
        if entry.seq == trial.entry and isinstance(trial, Amended):
            _admit_afresh(replay, entry, trial)
            continue
        try:
            step = admit_again(replay, entry) if entry.seq in waiting else replay.apply(entry)
        except Refusal:
            if replay.game.is_in_turns():
                return
            continue
        if entry.seq in waiting:
            if not (history.opening.is_season or gives_its_pin(step, entry)):
                return
            yield entry.seq


def gives_its_pin(step: Step, original: Entry) -> bool:
    """Return whether a step has the result that its entry pinned when it was first logged."""
    if original.is_format_1:
        return format_1.result_of(step.notices) == original.result
    return original.pin in (step.pin, OUTDATED_PIN)
