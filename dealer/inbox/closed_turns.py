"""Doubt a message in a game of turns that may be about a lot or a phase which has just closed."""

from dealer import remedies
from dealer.engine.history import History
from dealer.errors import InDoubt
from dealer.inbox.unanswered_messages import came_before_it_was_logged, is_before_the_bot_told
from dealer.ledger.entries import FromPlayer
from dealer.ledger.identity import words_of
from dealer.parsing.names import Seat
from dealer.reader.intentions import corrects_something

_CAUSE = (
    "That may be about your last move, which stands, and play has moved on since. "
    "If it is a new move, send just that move."
)


def doubt_about_the_turn(history: History, seat: Seat, message: FromPlayer) -> InDoubt | None:
    """Return a refusal if a message may mend or repeat its sender's move in a lot that has closed.

    It may if it is like "sorry, I meant 5", and follows that move. Where the bot posts each result
    at once, it also may if it was sent before that post went up, and repeats that move or goes on
    from a message about it.
    """
    replay = history.replay
    if not (replay.occasion_number and replay.game.is_in_turns()) or replay.game.over:
        return None
    moves = [step for step in reversed(replay.steps) if step.move]
    own = next((step for step in moves if step.seat == seat), None)
    if own is None or own.occasion == replay.game.occasion():
        return None
    closed = replay.steps_of_occasion(replay.occasion_number - 1)
    since = history.entries[own.entry.seq :]
    said = [e for e in since if isinstance(e, FromPlayer) and e.seat == seat and e.at < message.at]
    mends_it = corrects_something(message.text)
    repeats_it = words_of(message.text) == words_of(getattr(own.entry, "text", ""))
    closing = closed[-1]
    # A post is recorded a moment after it is up, and in that moment play may well go on.
    is_near = closing is own is moves[0] or came_before_it_was_logged(message, closing)
    is_unseen = is_near and is_before_the_bot_told(history, message, None, closing.entry.seq)
    follows_it = own in closed and not said
    if (mends_it and follows_it) or (is_unseen and (mends_it or repeats_it or said)):
        return InDoubt(_CAUSE, remedies.GIVE_MEANING, remedies.KEEP)
    return None
