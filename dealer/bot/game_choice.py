"""Decide which of a player's games a message is for, when they are in several that are unrelated.

Between a season and its own matches the importer decides, as it does for a file.
"""

import re
from typing import NamedTuple

from dealer.api.text import fold
from dealer.api.types import ChatMessage
from dealer.bot.hosted_game import HostedGame, in_thread
from dealer.bot.hosted_games import HostedGames

_DOUBT = "It could be for another game of theirs. They have been asked which."


class Choice(NamedTuple):
    """The ledgers to hand a message to. If there are several, each holds it until one is chosen."""

    games: list[HostedGame]
    message: ChatMessage


async def choose(games: HostedGames, own: list[HostedGame], message: ChatMessage) -> Choice:
    """Return where a message goes, of the games that its sender is in."""
    label, _, rest = message.text.partition(":")
    named = [g for g in own if fold(label) in (fold(g.name), fold(games.label_of(g)))]
    if rest.strip() and len(named) == 1:
        return Choice(named, message._replace(text=rest.strip()))
    if len(own) == 1:
        return Choice(own, message)
    if message.first_sent and (holder := await in_thread(_game_that_has, own, message)):
        return Choice(_heads(games, [holder]), message)
    running = [game for game in own if not game.now.over] or own
    if len(heads := _heads(games, running)) > 1:
        heads = _heads(games, await in_thread(_likely, own, running, message))
    return Choice(heads, message._replace(doubt=_DOUBT) if len(heads) > 1 else message)


def _heads(games: HostedGames, some: list[HostedGame]) -> list[HostedGame]:
    return list(dict.fromkeys(map(games.season_of, some)))


def _game_that_has(own: list[HostedGame], message: ChatMessage) -> HostedGame | None:
    return next((game for game in own if game.dealer.has_taken(message.source)), None)


def _likely(
    own: list[HostedGame], running: list[HostedGame], message: ChatMessage
) -> list[HostedGame]:
    """Return the games that could make something of a message. Any one can keep a question."""
    if holder := _game_that_has(own, message):
        return [holder]
    open_then = [g for g in running if g.seating.linked_at[message.user] <= message.at] or running
    able = [game for game in open_then if game.dealer.may_be_for(message.user, message.text)]
    may_be_a_faulty_move = re.search(r"\d", message.text)
    return able or (open_then if may_be_a_faulty_move else open_then[-1:])
