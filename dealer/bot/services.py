"""The parts of a running bot that its commands, buttons and schedulers share."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from dealer.bot.bookmarks import Bookmarks
from dealer.bot.hosted_games import HostedGames
from dealer.bot.inbox import Inbox
from dealer.bot.messenger import Messenger
from dealer.bot.rate_limiter import RateLimiter

Resolving = Literal["command", "deadline", "all-in"]


class Options(NamedTuple):
    """What the host chose on the command line."""

    hosts: tuple[int, ...] = ()  # By default, the owner of the bot's application.
    resolving: Resolving = "command"
    channels: bool = False  # Each player has a private channel, in place of DMs.
    timer: int | None = None  # The seconds for each turn of a game that has no timer of its own.


@dataclass
class Services:
    """One bot's games, with its ways to hear from people and to reach them."""

    options: Options
    games: HostedGames
    bookmarks: Bookmarks
    messenger: Messenger
    inbox: Inbox
    is_connected: bool = False  # While it is not, no button works, so no timer runs out.
    # What each preview's button does. They are not saved, so a restart closes them.
    previews: dict[str, Callable[[Any], Awaitable[None]]] = field(default_factory=dict)
    # Held while a post that is in no ledger goes out.
    posting: asyncio.Lock = field(default_factory=asyncio.Lock)
    join_requests: RateLimiter = field(default_factory=lambda: RateLimiter(3, seconds_each=600))
