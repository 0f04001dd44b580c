"""The clues by which `routing` picks a season's match: what each would make of a message."""

import re
from datetime import datetime

from dealer.engine.admission.move_reader import objection_to
from dealer.errors import Chat, Refusal, Unsure
from dealer.parsing.names import Seat
from dealer.parsing.text import fold
from dealer.reader import intentions
from dealer.reader.common_requests import is_repetition, is_withdrawal
from dealer.reader.questions import is_an_open_question, is_courtesy, is_only_a_question
from dealer.seasons.links import LinkedMatch


def had_opened(match: LinkedMatch, at: datetime) -> bool:
    """Return whether a match had opened by a time, which may show no seconds."""
    return at >= match.replay.opening.at.replace(second=0, microsecond=0)


def is_in_play(match: LinkedMatch, member: Seat, at: datetime) -> bool:
    """Return whether a member is still in a match, or it has ended only since that time."""
    replay = match.replay
    seat = match.seats[member]
    if replay.game.over:
        return replay.occasion_at(at) < replay.occasion_number
    return replay.game.takes_moves_from(seat) and seat not in replay.removed


def _objection_to(match: LinkedMatch, member: Seat, text: str) -> Refusal | None:
    """Return why a match can't read a text as a move, or None if it can."""
    return objection_to(match.replay, match.seats[member], text)


def reads_as_a_move(match: LinkedMatch, member: Seat, text: str) -> bool:
    """Return whether a match reads a text, unless it is one that takes any text at all."""
    game = match.replay.game
    return not (game.over or game.takes_any_text()) and _objection_to(match, member, text) is None


def is_suggested_by(match: LinkedMatch, member: Seat, text: str) -> bool:
    """Return whether a running match can't read a text, but has a guess at the move."""
    is_over = match.replay.game.over
    return not is_over and isinstance(_objection_to(match, member, text), Unsure)


def has_a_meaning(match: LinkedMatch, member: Seat, text: str) -> bool:
    """Return whether a match can read a text or suggest a move for it, or might have once."""
    game = match.replay.game
    if game.over:
        return True
    if is_withdrawal(text):
        return game.pending_move(match.seats[member]) is not None
    return isinstance(_objection_to(match, member, text), Unsure | None)


def takes_a_yes(match: LinkedMatch, member: Seat, text: str) -> bool:
    """Return whether a bare yes may be a move: any text is, or an offer in the game waits."""
    game = match.replay.game
    may_accept = game.has_side_actions() and has_a_meaning(match, member, text)
    return game.takes_any_text() or may_accept


def may_be_a_move(match: LinkedMatch, member: Seat, text: str) -> bool:
    """Return False if a match would take a text for chat or a question."""
    if match.replay.game.over:
        return not is_only_a_question(text)
    if is_an_open_question(text) and not has_a_move([match], member, text):
        return False
    return not isinstance(_objection_to(match, member, text), Chat)


def has_a_move(matches: list[LinkedMatch], member: Seat, text: str) -> bool:
    """Return whether a text has a number, or a meaning in some match."""
    has_a_number = bool(matches and re.search(r"\d", text))
    return has_a_number or any(has_a_meaning(match, member, text) for match in matches)


def speaks_of_a_move(match: LinkedMatch, member: Seat, text: str) -> bool:
    """Return whether a clause has a meaning in a match, or is like "my bet is the same"."""
    is_about_one = intentions.subject_of(text) == "move" or is_repetition(text)
    return is_about_one or has_a_meaning(match, member, text)


def parts_read_by(match: LinkedMatch, member: Seat, text: str) -> list[str]:
    """Return the sentences, if a text has several, in which a running match finds a meaning."""
    game = match.replay.game
    sentences = [each for each in re.split(r"(?<=[.!;])\s+|\n|, (?=\D+$)", text) if each.strip()]
    if game.over or game.takes_any_text() or len(sentences) < 2:
        return []
    said = (each for each in sentences if not is_courtesy(each))
    return [each for each in said if has_a_meaning(match, member, each)]


def is_named_in(text: str, match: LinkedMatch, rival: LinkedMatch) -> bool:
    """Return whether a text has a match's own title, or starts with its ledger's name."""
    words = fold(text)
    title = fold(match.replay.title)
    has_title = re.search(rf"(?<!\w){re.escape(title)}(?!\w)", words)
    is_its_own = title not in fold(rival.replay.title)
    return bool(has_title and is_its_own) or words.startswith(f"{fold(match.name)}:")
