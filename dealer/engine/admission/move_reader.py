"""The reading of a player's text in the light of the game so far. Only admission does this."""

import re
from contextlib import suppress
from typing import Any

from dealer import limits
from dealer.engine.changed_holdings import holdings_changed_by
from dealer.engine.facts import Move, renamed
from dealer.engine.replay import Replay
from dealer.english import list_of
from dealer.errors import Paused, Refusal, Unsure
from dealer.ledger.entries import Submitted
from dealer.parsing.names import Seat
from dealer.reader import common_requests
from dealer.reader.amount_lists import Amendment
from dealer.reader.later_rounds import (
    names_a_round,
    names_the_final_round,
    parts_by_round,
    without_heading,
    without_next_round,
)
from dealer.reader.list_changes import may_leave_the_rest
from dealer.reader.questions import sentences_of

_MENDING = r"(?i)\W*(?:oops|whoops|make|sorry|actually|correction|typo|i meant)\b"
_ROUND_A_CHANGE = r"(?i)^.*\bshould (?:be|say)\b|,? not \d+\w?\W*$|, (?:the )?rest\b.*\bsame\W*$"


def read_move(replay: Replay, seat: Seat, text: str, *, in_advance: bool = False) -> Move:
    """Return the one move that a text means. A refusal has a `suggestion` if one is likely.

    Unless it is sent `in_advance`, a text that is for another round is refused.
    """
    if len(text) > limits.MESSAGE_CHARACTERS:
        limit = f"{limits.MESSAGE_CHARACTERS:,} characters"
        raise Refusal(f"The message is over {limit}. Send just the move.")
    replay.game.names = replay.roster.mentions
    if replay.game.takes_any_text():
        verbatim: Move = replay.match.read(seat, without_heading(text) if in_advance else text)
        return verbatim
    if in_advance:
        return _read_signed(replay, seat, without_next_round(text))
    _refuse_if_for_several_rounds(replay, seat, text)
    _refuse_if_for_the_final_round(replay, text)
    try:
        move = _read_signed(replay, seat, text)
    except Unsure as unsure:
        _refuse_if_for_another_round(replay, text, unsure.plain)
        with suppress(Refusal):
            unsure.suggestion = suggestion_of(
                replay, seat, _move_suggested_by(replay, seat, unsure)
            )
        raise
    except Refusal:
        if common_requests.is_repetition(_unsigned(replay, seat, text)):
            _refuse_if_for_another_round(replay, text, "")
            raise _repetition(replay, seat) from None
        if (change := re.sub(_ROUND_A_CHANGE, " ", text)) != text and (
            new := likely_move(replay, seat, change)
        ):
            _refuse_if_it_mends_a_list(replay, seat, text, new)
        raise
    _refuse_if_for_another_round(replay, text, str(move))
    _refuse_if_it_mends_a_list(replay, seat, text, move)
    return move


def _refuse_if_it_mends_a_list(replay: Replay, seat: Seat, text: str, move: Move) -> None:
    """Refuse "oops, Cleo 12m" or "PS Cleo 12m", which may not be meant to replace a whole list."""
    pending = replay.game.pending_move(seat)
    if pending is None:
        return
    is_mending = bool(re.match(_MENDING, text)) and "," not in str(move)
    leaves_the_rest = may_leave_the_rest(text, str(move))
    if not (is_mending or leaves_the_rest):
        return
    # A move's own wording may fill each row that was left out with its default.
    additions = (likely_move(replay, seat, f"also {each}") for each in (move, *sentences_of(text)))
    lists = (each for each in additions if each and each != move and "," in str(each))
    mended = next(lists, None)
    is_on_the_list = str(mended).count(",") == str(pending).count(",") > 0
    if mended and (leaves_the_rest or is_on_the_list):
        unsure = Unsure("That may change one bid, but each list replaces the last.", str(mended))
        with suppress(Refusal):
            unsure.suggestion = suggestion_of(replay, seat, mended)
        raise unsure


def suggestion_of(replay: Replay, seat: Seat, move: Move) -> dict[str, Any]:
    """Return a move as a suggestion. Refuse an illegal one, since to confirm it would be no use."""
    with suppress(Paused):
        replay.match.admit_move(seat, move)
    return as_suggestion(replay, move)


def as_suggestion(replay: Replay, move: Move) -> dict[str, Any]:
    """Return a move's plain `text` and its data, with each seat named by its present holder."""
    shown = renamed(move, replay.roster.holders)
    return {"text": str(shown), "move": replay.rules.dump_move(shown)}


def objection_to(replay: Replay, seat: Seat, text: str) -> Refusal | None:
    """Return why a text can't be read as a move for any round, or None if it can."""
    try:
        read_move(replay, seat, text, in_advance=True)
    except Refusal as refusal:
        return refusal
    return None


def likely_move(replay: Replay, seat: Seat, text: str) -> Move | None:
    """Return the move that a text means or probably means, whether or not it is legal now."""
    with suppress(Refusal):
        try:
            return read_move(replay, seat, text, in_advance=True)
        except Unsure as unsure:
            return _move_suggested_by(replay, seat, unsure)
    return None


def likely_meaning(replay: Replay, seat: Seat, text: str) -> dict[str, Any] | None:
    """Return the suggestion for a text, whether or not it can be read for sure, if it has one."""
    try:
        return suggestion_of(replay, seat, read_move(replay, seat, text))
    except Refusal as refusal:
        return refusal.suggestion


def moves_by_round(replay: Replay, seat: Seat, text: str, present: int) -> dict[int, Move]:
    """Return the likely move in each part of a text that names rounds, where a part has one."""
    parts = parts_by_round(text, present, replay.roster.mentions.spellings)
    return {n: move for n, words in parts.items() if (move := likely_move(replay, seat, words))}


def builds_on_an_earlier_move(replay: Replay, seat: Seat, text: str) -> bool:
    """Return whether a text is like "change Boris to 8m" or "same again"."""
    if replay.game.takes_any_text():
        return False
    try:
        _read_signed(replay, seat, text)
    except Refusal as refusal:
        is_repetition = common_requests.is_repetition(_unsigned(replay, seat, text))
        return is_repetition or isinstance(refusal, Amendment)
    return False


def depends_on_play(replay: Replay, seat: Seat, text: str) -> bool:
    """Return whether a text is like "all in" or "also Boris 3m", whose move changes with play."""
    if seat not in replay.game.seats or replay.game.over or replay.opening.is_season:
        return False
    return common_requests.names_an_open_sum(text) or builds_on_an_earlier_move(replay, seat, text)


def is_sum_in_doubt(replay: Replay, seat: Seat, message: Submitted) -> bool:
    """Return whether a message is like "all in", and its sender's holdings have changed since."""
    text = message.meaning or message.text
    if message.ordered or replay.game.takes_any_text() or not _is_all_in(replay, seat, text):
        return False
    later = (step.entry for step in replay.steps if step.entry.at > message.at)
    return any(holder == seat for entry in later for holder, _ in holdings_changed_by(entry))


def has_another_sum(replay: Replay, seat: Seat, logged: Submitted) -> bool:
    """Return whether a logged move is like "all in", and would now be read as another sum."""
    text = logged.meaning or logged.text
    if logged.move is None or not _is_all_in(replay, seat, text):
        return False
    return likely_move(replay, seat, text) != replay.load_move(logged.move)


def _is_all_in(replay: Replay, seat: Seat, text: str) -> bool:
    """Return whether a text has words such as "all in", and its move has a sum that it does not."""
    is_open = common_requests.names_an_open_sum(text) and depends_on_play(replay, seat, text)
    move = likely_move(replay, seat, text) if is_open else None
    written = set(re.findall(r"\d+", text.replace(",", "")))
    return move is not None and not written.issuperset(
        re.findall(r"\d+", str(move).replace(",", ""))
    )


def _read_signed(replay: Replay, seat: Seat, text: str) -> Move:
    """Read a move. The sender's name is dropped as a signature only if it can't be read with it."""
    try:
        move: Move = replay.match.read(seat, text)
    except Refusal:
        unsigned = _unsigned(replay, seat, text)
        if unsigned == text:
            raise
        move = replay.match.read(seat, unsigned)
    return move


def _unsigned(replay: Replay, seat: Seat, text: str) -> str:
    senders = replay.roster.senders
    own = [name for name, its in senders.spellings.items() if its == seat]
    others = {
        word for name, its in senders.spellings.items() if its != seat for word in name.split()
    }
    parts = [word for word in replay.roster.name(seat).split()[1:] if word not in others]
    return common_requests.without_sender(text, [*own, *parts])


def _move_suggested_by(replay: Replay, seat: Seat, unsure: Unsure) -> Move:
    plain = unsure.plain
    if isinstance(unsure, Amendment) and (pending := replay.game.pending_move(seat)):
        plain = unsure.applied_to(str(pending))
    move: Move = replay.match.read(seat, plain)
    return move


def _refuse_if_for_several_rounds(replay: Replay, seat: Seat, text: str) -> None:
    """Refuse a text with a move for each of several rounds, which might be read as one list."""
    moves = moves_by_round(replay, seat, text, replay.game.round) if replay.game.has_rounds else {}
    if len(moves) > 1:
        raise Refusal(
            f"That has moves for rounds {list_of(moves)}. Send each in a message of its own."
        )


def has_a_round_in_it(replay: Replay, plain: str) -> bool:
    """Return whether a move itself names a round, as a peek at round 7 does."""
    return "round" in plain.lower() or names_a_round(plain, replay.roster.mentions.spellings)


def _refuse_if_for_the_final_round(replay: Replay, text: str) -> None:
    game = replay.match
    if game.simultaneous and names_the_final_round(text) and game.round != game.fixed_round_limit():
        raise Refusal(
            f"That speaks of the final round, and this is round {game.round}. "
            "Give the move alone, or with the number of the round that it is for."
        )


def _refuse_if_for_another_round(replay: Replay, text: str, plain: str) -> None:
    """Refuse a text that says it is for another round, unless that is part of its move."""
    now = replay.game.round
    try:
        named = common_requests.rounds_named(text, but_for=replay.roster.mentions.spellings)
        is_headed = common_requests.is_headed_for_another_round(text)
    except Refusal:
        return  # A game with a reader of its own may take what these can't.
    if not (named or is_headed) or has_a_round_in_it(replay, plain):
        return
    if named and now not in named:
        raise Refusal(f"The message says round {named[0]}, but this is round {now}.")
    if is_headed:
        raise Refusal(f"The message is for another round, and this is round {now}.")


def last_move_in(replay: Replay, seat: Seat, number: int) -> Move | None:
    """Return a seat's move of some round, or None if it made none or took several turns."""
    own = [
        step
        for step in replay.steps
        if step.seat == seat and step.round == number and step.move is not None
    ]
    if not own or (len(own) > 1 and not replay.game.simultaneous):
        return None
    return max(own, key=lambda step: (step.counts_from, step.entry.seq)).move


def _repetition(replay: Replay, seat: Seat) -> Refusal:
    """Return the refusal for "same again", which suggests last round's move if there was one."""
    game = replay.match
    move = last_move_in(replay, seat, game.round - 1)
    if move is None:
        return Refusal("There is no one move of last round to repeat. Send the move itself.")
    unsure = Unsure("That asks for last round's move again, without saying it.", str(move))
    with suppress(Refusal):
        unsure.suggestion = suggestion_of(replay, seat, game.read(seat, unsure.plain))
    return unsure


def may_be_a_faulty_turn(replay: Replay, seat: Seat, text: str) -> bool:
    """Return whether a text has a number, and comes from the one seat that a table waits for."""
    game = replay.game
    is_on_turn = not (game.simultaneous or game.over) and list(game.to_move()) == [seat]
    return is_on_turn and any(map(str.isdigit, text))
