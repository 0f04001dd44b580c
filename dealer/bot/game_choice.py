"""Decide which of a player's games a message is for, when they are in several that are unrelated.

Between a season and its own matches the importer decides, as it does for a file.
"""

import re
from typing import NamedTuple

from dealer.api.text import fold
from dealer.api.types import ChatMessage
from dealer.bot.hosted_game import HostedGame, in_thread
from dealer.bot.hosted_games import HostedGames
from dealer.bot.incoming import Incoming


class Choice(NamedTuple):
    """The ledgers to hand a message to. If there are several, each holds it until one is chosen."""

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
    running = [game for game in own if (game.seating.ended or message.at) >= message.at] or own
    if len(heads := _heads(games, running)) > 1:
        heads = _heads(games, await in_thread(_likely, running, message))
    return Choice(heads, message._replace(is_in_doubt=len(heads) > 1))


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
        for game in running  # One that has ended since can no longer say what it would have read.
        if (game.now.over and may_be_a_faulty_move)
        or game.dealer.may_be_for(message.user, message.text)
    ]
    return able or (running if may_be_a_faulty_move else running[-1:])
