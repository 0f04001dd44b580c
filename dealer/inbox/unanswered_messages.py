"""Notice a player who wrote before the bot had answered, and may only be repeating themselves."""

from dealer import remedies
from dealer.engine.history import History
from dealer.engine.step import Step
from dealer.errors import InDoubt
from dealer.ledger.entries import FromPlayer, Sent
from dealer.ledger.identity import words_of
from dealer.parsing.names import Seat


def is_before_the_bot_told(history: History, message: FromPlayer, to: str | None, seq: int) -> bool:
    """Return whether a message on Discord came before a reader was told of entry `seq` or later.

    `to` is a player's name, or None for the public. That happens while the bot is off.
    """
    if not (message.account and history.replay.settings.discord_channel):
        return False
    records = (each for each in history.entries[seq:] if isinstance(each, Sent))
    return not any(
        each.to == to and each.entry >= seq and each.at <= message.at for each in records
    )


def came_before_it_was_logged(message: FromPlayer, step: Step) -> bool:
    """Return whether a message was sent while an earlier one still waited to be read."""
    return step.entry.logged is not None and message.at < step.entry.logged


def doubt_about_an_action(history: History, seat: Seat, message: FromPlayer) -> InDoubt | None:
    """Return a refusal if a message repeats an action of which the bot had given no sign.

    In a game of turns, a player's latest move is such an action, since it took effect at once.
    """
    replay = history.replay
    game = replay.game
    if not (message.account and (game.has_side_actions() or game.is_in_turns())):
        return None
    steps = replay.steps_of_occasion(replay.occasion_number)
    own = [step for step in steps if step.seat == seat and step.move]
    for step in own:
        if (
            (step.is_side_action or (step is own[-1] and game.is_in_turns()))
            and came_before_it_was_logged(message, step)
            and words_of(message.text) == words_of(getattr(step.entry, "text", ""))
            and is_before_the_bot_told(history, message, step.player, step.entry.seq)
        ):
            cause = "You had sent the same already, and that counts. To do it twice, send it again."
            return InDoubt(cause, remedies.GIVE_MEANING, remedies.KEEP)
    return None
