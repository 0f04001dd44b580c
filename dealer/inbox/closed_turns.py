"""Doubt a player's next message when their own move has just closed a lot or a phase of turns."""

from dealer import remedies
from dealer.engine.history import History
from dealer.errors import InDoubt
from dealer.ledger.entries import FromPlayer, Sent
from dealer.ledger.identity import words_of
from dealer.parsing.names import Seat
from dealer.reader.transfers import corrects_something

_CAUSE = (
    "That may be about your last move, which stands, and play has moved on since. "
    "If it is a new move, send just that move."
)


def doubt_about_the_turn(history: History, seat: Seat, message: FromPlayer) -> InDoubt | None:
    """Return a refusal if a message may mend or repeat the move that moved play on.

    It may if it is like "sorry, I meant 5". Where the bot posts each result at once, it also may if
    it has the same words, and was sent before that post went up.
    """
    replay = history.replay
    if replay.game.simultaneous or replay.game.over or replay.opening.is_season:
        return None
    last = next((step for step in reversed(replay.steps) if step.entry.is_play), None)
    if not (last and last.move and last.seat == seat) or last.occasion == replay.game.occasion():
        return None
    since = history.entries[last.entry.seq :]
    if any(isinstance(e, FromPlayer) and e.seat == seat and e.at < message.at for e in since):
        return None
    posts = (e for e in since if isinstance(e, Sent) and e.entry == last.entry.seq and not e.to)
    is_unseen = replay.settings.discord_channel and not any(e.at <= message.at for e in posts)
    is_the_same = words_of(message.text) == words_of(getattr(last.entry, "text", ""))
    if corrects_something(message.text) or (is_unseen and is_the_same):
        return InDoubt(_CAUSE, remedies.GIVE_MEANING, remedies.KEEP)
    return None
