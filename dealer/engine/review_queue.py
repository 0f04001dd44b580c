"""The review queue: the held messages and the questions that still wait for the dealer."""

import inspect
import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from functools import cache, partial

from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.ledger.entries import (
    Asked,
    Dated,
    Dismissed,
    FromPlayer,
    Held,
    Noted,
    Queued,
    Resolved,
    Submitted,
    Withdrawn,
)
from dealer.ledger.identity import words_of
from dealer.parsing.names import Seat
from dealer.reader.later_rounds import later_round_in, may_be_for_another_time

ANSWERED_AS_LATE = "answered as late, and its round is over"
_PLEASE = r"(?i)\b(?:please|pls|plz)\b"
_WORDS_OF_PROSE = 5
_WORDS_BESIDE_A_MOVE = 8


def waiting(history: History) -> list[Held]:
    """Return the held messages that still wait, in the order sent."""
    gone = settled(history).keys() | history.voided.keys()
    held = (each for each in _held(history) if not each.is_only_a_question)
    return sorted((each for each in held if each.seq not in gone), key=lambda each: each.at)


def questions(history: History) -> list[FromPlayer]:
    """Return the messages that ask something and have had no reply, in the order sent.

    A later move answers no question, and nor does settling the move that came with it.
    """
    closed: set[int | None] = set(history.voided)
    asking = []
    for entry in history.entries:
        if isinstance(entry, FromPlayer) and entry.question:
            played = history.replay.step_of.get(entry.seq)
            amended = played.entry if played else entry
            if isinstance(amended, FromPlayer) and amended.text == entry.text:
                asking.append(amended)
        elif isinstance(entry, Noted | Dismissed) and entry.seq not in history.voided:
            closed.update([entry.answers] if isinstance(entry, Noted) else entry.questions)
    return sorted((each for each in asking if each.seq not in closed), key=lambda each: each.at)


def uncounted(history: History) -> list[Held]:
    """Return the held messages that may have been moves, and that no entry has taken as such."""
    taken: set[int | None] = {*history.voided, *_logged_again(history)}
    for entry in history.entries[history.held[0].seq :] if history.held else ():
        if entry.seq not in history.voided:
            taken.add(getattr(entry, "settles", None))
            taken.update(entry.held if isinstance(entry, Dismissed) and entry.passed_to else ())
    moves = (held for held in _held(history) if not held.chat and held.transfer != "surely")
    return [held for held in moves if held.seq not in taken]


def came_late(history: History) -> list[Held]:
    """Return the messages that missed the present deadline, and were not taken as moves for it."""
    replay = history.replay
    deadline = replay.clock.deadline
    if deadline is None:
        return []
    placed = (held for held in uncounted(history) if not held.unplaced)
    return [
        held
        for held in (*placed, *_taken_without_their_moves(history))
        if held.at > deadline and held.player == sender_of(history, held)
        if held.seat not in replay.removed
    ]


def _taken_without_their_moves(history: History) -> list[Held]:
    """Return the late messages of which the dealer kept nothing but an order or a deal."""
    played = [step.entry for step in history.replay.steps] if history.held else []
    ordered = {each.settles for each in played if isinstance(each, Queued)}
    moved = {(each.seat, each.at) for each in played if isinstance(each, Submitted)}
    return [
        held
        for held in _held(history)
        if held.untimely and held.seq not in history.voided and (held.seat, held.at) not in moved
        if held.seq in ordered or (held.transfer and held.suggestion and held.suggestion["move"])
    ]


def _held(history: History) -> list[Held]:
    """Return every held message, at its true time if that has since come."""
    times = _true_times(history)
    return [
        replace(each, at=times[each.seq]) if each.seq in times else each for each in history.held
    ]


def _true_times(history: History) -> dict[int, datetime]:
    """Return when each message that was pasted with no time turned out to have been sent."""
    return {
        each.entry: each.sent
        for each in history.revisions
        if isinstance(each, Dated) and each.seq not in history.voided
    }


def sender_of(history: History, held: FromPlayer) -> str:
    """Return the name of whoever now holds the seat that a held message came from."""
    return history.replay.roster.name(Seat(held.seat or held.player))


def possible_moves(history: History) -> list[Held]:
    """Return the waiting messages that may be moves of this round: not chat, nor a transfer."""
    game = history.replay.game
    if game.over or history.opening.is_season:
        return []
    told = told_they_were_late(history)
    return [
        held
        for held in waiting_in_this_round(history)
        if not held.chat and held.transfer != "surely" and held.seat not in history.replay.removed
        if held.seq not in told
    ]


def with_seats_passed_over(history: History, seats: Iterable[str]) -> tuple[str, ...]:
    """Add to some seats each that must be told, if play moves on, that a message did not count."""
    # A leaver's message is nothing that the newcomer should be told of.
    own = (each for each in possible_moves(history) if each.player == sender_of(history, each))
    untold = (str(each.seat) for each in own if not told_it_was_not_counted(history, each))
    return tuple(dict.fromkeys([*seats, *untold]))


def told_it_was_not_counted(history: History, held: Held) -> bool:
    """Return whether the dealer moved play on past a held message, and its sender was told so."""
    return held.transfer != "surely" and any(
        isinstance(step.entry, Resolved) and held.seat in step.entry.uncounted
        for step in history.replay.steps
        if step.entry.seq > held.seq and step.round >= (held.for_round or 0)
    )


def told_they_were_late(history: History) -> set[int]:
    """Return the held messages that missed their deadline, and whose senders have been told so.

    One is left out if the deadline has since moved past it.
    """
    late = {held.seq: held for held in history.held if held.untimely and not held.unplaced}
    replay = history.replay
    deadline = replay.clock.deadline
    told = (step.entry for step in (replay.steps if late else ()))
    return {
        each.entry
        for each in told
        if isinstance(each, Asked) and each.untimely and (held := late.get(each.entry))
        if not is_for_now(replay, held) or (deadline and held.at > deadline)
    }


def waiting_in_this_round(history: History) -> list[Held]:
    """Return the waiting messages that were sent for the present round, phase or lot."""
    replay = history.replay
    return [held for held in waiting(history) if is_for_now(replay, held)]


def is_for_now(replay: Replay, held: Held) -> bool:
    """Return whether a held message was sent in the present occasion, or ahead for this round."""
    if held.for_round:
        return held.for_round == replay.game.round
    if replay.occasion_at(held.at) == replay.occasion_number:
        return True
    names = replay.roster.mentions.spellings
    is_an_order = replay.game.has_rounds and not held.chat
    return (
        is_an_order
        and later_round_in(held.text, replay.round_at(held.at), names) == replay.game.round
    )


def settled(history: History) -> dict[int, str]:
    """Return what became of each held message that waits no more, such as "settled by 12"."""
    if not history.held:
        return {}
    fates = {}
    times = _true_times(history)
    moves_in = cache(partial(_moves_by_seat, history.replay))
    for held in _held(history):
        if _may_be_overtaken(held):
            own = moves_in(history.replay.occasion_at(held.at)).get(held.seat, [])
            own = [each for each in own if _could_replace(history.replay, each, held)]
            if later := _later_message(held, own, times):
                fates[held.seq] = f"overtaken by {later}"
    for seq in told_they_were_late(history):
        if history.replay.occasion_at(history.entries[seq - 1].at) < history.replay.occasion_number:
            fates.setdefault(seq, ANSWERED_AS_LATE)
    for entry in history.entries[history.held[0].seq :]:
        if entry.seq in history.voided:
            continue
        if isinstance(entry, Dismissed):
            fate = f"passed to {entry.passed_to}" if entry.passed_to else "dismissed"
            fates |= dict.fromkeys(entry.held, f"{fate} by {entry.seq}")
        elif (settles := getattr(entry, "settles", None)) and isinstance(
            history.entry(settles), Held
        ):
            fates[settles] = f"settled by {entry.seq}"
    return {seq: f"settled by {by}" for seq, by in _logged_again(history).items()} | fates


def _logged_again(history: History) -> dict[int, int]:
    """Return each held message that has since been logged by another way, with that entry.

    A host may have inserted it, or a co-host's copy may have brought it.
    """
    held = {(each.seat, each.at, words_of(each.text)): each for each in _held(history)}
    times = {at for _, at, _ in held}
    found = {}
    for step in history.replay.steps:
        move = step.entry
        if isinstance(move, Submitted) and move.at in times and not (move.settles or move.undated):
            twin = held.get((step.seat, move.at, words_of(move.text)))
            if twin and twin.seq < move.seq and not (twin.source and move.source):
                found[twin.seq] = move.seq
    return found


def _may_be_overtaken(held: Held) -> bool:
    """Return whether a later move can settle a message, which may then be about nothing else."""
    if held.transfer or held.unplaced or held.is_only_a_question or _is_prose(held):
        return False
    return held.chat or not may_be_for_another_time(held.text)


def _is_prose(held: Held) -> bool:
    """Return whether a message may be for the dealer, since it is long or asks for something."""
    has_a_sign_of_a_move = held.suggestion or re.search(r"\d", held.text)
    words = re.findall(r"(?<![\w'’])[^\W\d][\w'’]*", held.text)
    if has_a_sign_of_a_move:
        return len(words) >= _WORDS_BESIDE_A_MOVE
    return len(words) >= _WORDS_OF_PROSE or bool(re.search(_PLEASE, held.text))


def _moves_by_seat(replay: Replay, occasion: int) -> dict[str | None, list[Submitted | Withdrawn]]:
    """Return each seat's moves and withdrawals in one occasion."""
    moves: dict[str | None, list[Submitted | Withdrawn]] = {}
    for step in replay.steps_of_occasion(occasion):
        if isinstance(step.entry, Submitted | Withdrawn):
            moves.setdefault(step.seat, []).append(step.entry)
    return moves


def _could_replace(replay: Replay, later: Submitted | Withdrawn, held: Held) -> bool:
    """Return whether a move answers what a held message did, and not another lot or another need.

    A bid says nothing of its sender's held request for a Peek, nor a sale of their held bid.
    """
    step = replay.step_of[later.seq]
    if replay.game.simultaneous:
        # At any time means that a held message may be an action, which no later move replaces.
        return not (step.is_side_action or replay.game.has_side_actions())
    steps = replay.steps_of_occasion(replay.occasion_at(held.at))
    phase = next((each.phase for each in steps if each.entry.at >= held.at), step.phase)
    if held.suggestion:
        is_alike = _words_in(held.suggestion["text"]) == _words_in(str(step.move))
        return phase == step.phase and is_alike
    said = _words_in(held.text)
    if not (held.chat or re.search(r"\d", held.text)):
        return False  # It may name an item or a card.
    others = {
        word
        for kind in replay.rules.move_kinds
        if kind is not type(step.move)
        for word in _words_for(kind)
    }
    return phase == step.phase and said.isdisjoint(others - _words_for(type(step.move)))


def _words_for(kind: type) -> set[str]:
    """Return the words in the names of a kind of move and its fields, such as "buy" and "peeks"."""
    names = [*re.findall("[A-Z][a-z]+", kind.__name__), *inspect.get_annotations(kind)]
    return _words_in(" ".join(names))


def _words_in(text: str) -> set[str]:
    return set(re.findall(r"[a-z]+", text.lower()))


def _later_message(
    held: Held, moves: list[Submitted | Withdrawn], times: dict[int, datetime]
) -> int | None:
    """Return the entry of the first of its sender's moves that came after a held message."""
    for entry in moves:
        # A paste that was already here may have been sent long before it was logged.
        may_be_earlier = getattr(entry, "undated", False) and entry.seq < held.seq
        if may_be_earlier and entry.seq not in times:
            continue
        if (times.get(entry.seq, entry.counts_from), entry.seq) > (held.at, held.seq):
            return entry.seq
    return None
