"""Reaching people on Discord. Nothing that the bot sends can ping anyone."""

import asyncio
import hashlib
import secrets
from collections.abc import Callable, Collection
from typing import Any

import aiohttp
import discord

# What may pass if it is tried again later.
TROUBLE = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)

_LONGEST = 1_900
_TRIES = 3


def as_text(words: str) -> str:
    """Words that may be a player's, kept from being markup and cut to fit one message."""
    escaped = discord.utils.escape_markdown(words, ignore_links=False).replace("<", "\\<")
    return discord.utils.escape_mentions(escaped)[:_LONGEST]


def described(trouble: BaseException) -> str:
    """Never its own words, which may hold an address or a token."""
    if isinstance(trouble, discord.HTTPException):
        return f"error {trouble.status}, code {trouble.code}"
    return type(trouble).__name__


class Post:
    def __init__(self, client: discord.Client, hosts: Collection[int], log: Callable[[str], None]):
        self.client = client
        self.hosts = set(hosts)
        self.log = log
        self.user_in: dict[int, int] = {}  # By the id of a DM channel.
        self._channels: dict[int, discord.DMChannel] = {}
        self._told: set[str] = set()

    def remember(self, user: int, channel: discord.DMChannel) -> None:
        self._channels[user] = channel
        self.user_in[channel.id] = user

    async def dm(self, user: int) -> discord.DMChannel:
        if user not in self._channels:
            self.remember(user, await self.client.create_dm(discord.Object(user)))
        return self._channels[user]

    async def say(
        self, user: int, text: str, view: discord.ui.View | None = None, *, once: object = None
    ) -> bool:
        """For words that are no part of the ledger. Says whether they got there."""
        if self.client.is_closed():
            return False
        extras: dict[str, Any] = {} if view is None else {"view": view}
        occasion = secrets.token_hex() if once is None else f"{user}:{once}"
        extras["nonce"] = hashlib.sha256(occasion.encode()).hexdigest()[:24]
        for attempt in range(_TRIES):
            try:
                await (await self.dm(user)).send(text, **extras)
            except (discord.Forbidden, discord.NotFound):
                return False
            except TROUBLE:
                await asyncio.sleep(attempt)
            else:
                return True
        return False

    async def tell_hosts(self, text: str, view: discord.ui.View | None = None) -> bool:
        return any([await self.say(host, text, view) for host in self.hosts])

    async def report(self, trouble: str) -> None:
        """Each trouble is told once, on the terminal and to the hosts."""
        if trouble not in self._told and not self.client.is_closed():
            self._told.add(trouble)
            self.log(trouble)
            await self.tell_hosts(as_text(trouble))
