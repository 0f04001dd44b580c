"""Decide which of a player's games a message is for, when they are in several that are unrelated.

Between a season and its own matches the importer decides, as it does for a file.
"""

import re
from datetime import timedelta
from typing import NamedTuple

from dealer.api.text import fold
from dealer.api.types import ChatMessage
from dealer.bot.hosted_game import HostedGame, in_thread
from dealer.bot.hosted_games import HostedGames
from dealer.bot.incoming import Incoming

_PRECISION = timedelta(seconds=1)  # Of the time at which a game opened.


class Choice(NamedTuple):
    """The ledgers to hand a message to. If it is in doubt, each holds it until one is chosen."""

    games: list[HostedGame]
    message: ChatMessage


async def choose(games: HostedGames, own: list[HostedGame], incoming: Incoming) -> Choice:
    """Return where a message goes, of the games that its sender is in."""
    message = incoming.message
    if len(own) > 1 and (incoming.was_missed or message.first_sent):
        holder = await in_thread(game_that_has, own, message)
        own = [game for game in own if not holder or game in games.family_of(holder)]
    label, _, rest = message.text.partition(":")
    named = [g for g in own if fold(label) in (fold(g.name), fold(games.label_of(g)))]
    if rest.strip() and len(named) == 1:
        return Choice(named, message._replace(text=rest.strip()))
    if len(own) == 1:
        return Choice(own, message)
    await games.refresh()  # The host may just have ended one from the terminal.
    running = [game for game in own if (game.seating.ended or message.at) >= message.at] or own
    if len(heads := _heads(games, running)) > 1:
        heads = _heads(games, await in_thread(_likely, running, message))
    ended = [game for game in own if game not in running]
    is_in_doubt = len(heads) > 1 or (
        bool(ended) and await in_thread(_may_be_too_late, ended, running, message)
    )
    return Choice(heads, message._replace(is_in_doubt=is_in_doubt))


def _heads(games: HostedGames, some: list[HostedGame]) -> list[HostedGame]:
    return list(dict.fromkeys(map(games.season_of, some)))


def game_that_has(own: list[HostedGame], message: ChatMessage) -> HostedGame | None:
    """Return the game in which a message counts already, in any edit."""
    return next((game for game in own if game.dealer.has_taken(message.source)), None)


def _likely(running: list[HostedGame], message: ChatMessage) -> list[HostedGame]:
    """Return the games that could make something of a message. Any one can keep a question."""
    may_be_a_faulty_move = re.search(r"\d", message.text)
    able = [
        game
        for game in running  # One may have ended since the message was sent.
        if game.dealer.may_be_for(message.user, message.text)
        or game.dealer.may_have_been_for(message)
        or (game.now.over and may_be_a_faulty_move)
    ]
    return able or (running if may_be_a_faulty_move else running[-1:])


def _may_be_too_late(
    ended: list[HostedGame], running: list[HostedGame], message: ChatMessage
) -> bool:
    """Return whether a move that a running game would take may be for one that ran beside it."""
    user = message.user
    able = [game for game in running if game.dealer.may_be_for(user, message.text)]
    if not able or any(game.now.is_season for game in able):  # A season takes only deals.
        return False
    began = min(game.seating.linked_at[user] for game in able) + _PRECISION
    return any(
        game.dealer.may_have_been_for(message)
        for game in ended
        if (end := game.seating.ended) and end >= began
        if not any(each.dealer.has_moved_on(user, end) for each in able)
    )
