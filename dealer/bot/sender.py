"""Sending what a ledger has unsent: each message once, in order, and only to its own reader."""

import asyncio
import time
from collections import defaultdict

import discord

from dealer.api.types import Message
from dealer.bot.hosted_game import Table
from dealer.bot.post import TROUBLE, Post, described
from dealer.errors import DealerError, describe_bug

_FIRST_WAIT = 1
_LONGEST_WAIT = 600

Channel = discord.DMChannel | discord.PartialMessageable


class Courier:
    """Each reader has a task, so that a slow or closed DM holds up nobody else's."""

    def __init__(self, table: Table, post: Post) -> None:
        self._table = table
        self._post = post
        self._tasks: dict[str | None, asyncio.Task[None]] = {}
        self._in_step: set[int] = set()  # Channels where no send can have gone unrecorded.
        self._waits: dict[str | None, tuple[float, float]] = {}  # How long, and until when.
        self.owed: set[str | None] = set()

    async def set_out(self) -> None:
        # Whatever is listed while a reader's task runs may be sent by that task meanwhile.
        busy = {reader for reader, task in self._tasks.items() if not task.done()}
        busy |= {reader for reader, (_, until) in self._waits.items() if time.monotonic() < until}
        by_reader: dict[str | None, list[Message]] = defaultdict(list)
        for message in await self._table.do(self._table.dealer.to_relay, busy):
            by_reader[message.to].append(message)
        self.owed = {*by_reader, *busy}
        for reader, messages in by_reader.items():
            self._tasks[reader] = asyncio.create_task(self._deliver(reader, messages))

    def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    def try_again(self, reader: str) -> None:
        """They have just written, so their DMs may be open now."""
        self._waits.pop(reader, None)

    async def _deliver(self, reader: str | None, messages: list[Message]) -> None:
        table = self._table
        whom = reader or "the public channel"
        try:
            for message in messages:
                if not await self._send(message):
                    self._wait(reader, longest=_FIRST_WAIT)
                    return
                self._waits.pop(reader, None)
        except (discord.Forbidden, discord.NotFound) as refused:
            self._wait(reader, least=_LONGEST_WAIT / 10)
            remedy = "Let the bot view it and send in it."
            if reader:
                remedy = "Ask them to allow DMs from your server, and to DM the bot."
            cause = f"{table.name}: I can't write to {whom} ({described(refused)})."
            await self._post.report(f"{cause} Their messages stay unsent. {remedy}")
        except TROUBLE as trouble:
            if self._wait(reader) > _LONGEST_WAIT / 60:
                cause = f"{table.name}: sending to {whom} keeps failing ({described(trouble)})."
                await self._post.report(f"{cause} I will go on trying.")
        except DealerError as error:
            self._wait(reader)
            await self._post.report(f"{table.name}: {error}")
        except Exception as bug:  # It must not stop the other readers' messages, or go unseen.
            self._wait(reader)
            await self._post.report(f"{table.name}: there is a bug at {describe_bug(bug)}")
        else:
            asyncio.get_running_loop().call_soon(table.changed.set)

    def _wait(self, reader: str | None, least: float = 0, longest: float = _LONGEST_WAIT) -> float:
        wait = min(max(least, _FIRST_WAIT, 2 * self._waits.get(reader, (0, 0))[0]), longest)
        self._waits[reader] = wait, time.monotonic() + wait
        return wait

    async def _send(self, message: Message) -> bool:
        """False if it has nowhere to go, or a correction has changed it since it was listed."""
        table = self._table
        channel = await self._channel_for(message)
        if channel is None:
            return False
        mark = f"sent:{channel.id}"
        last_there, last_id = table.mark(mark) or (None, None)
        if last_id != message.id:
            arrived = await self._find(message, channel, last_there)
            if arrived is None:
                if not await self._is_still_to_relay(message, channel):
                    return False
                self._in_step.discard(channel.id)
                arrived = (await channel.send(message.text, nonce=message.id)).id
            table.set_mark(mark, [arrived, message.id])
        self._in_step.add(channel.id)
        await table.do(table.dealer.mark_sent, [message])
        return True

    async def _channel_for(self, message: Message) -> Channel | None:
        """A PM goes to its seat's user, or nowhere."""
        if message.to is None:
            channel = self._table.channel
            return None if channel is None else self._post.client.get_partial_messageable(channel)
        user = self._table.seating.users.get(message.to)
        return None if user is None else await self._post.dm(user)

    async def _is_still_to_relay(self, message: Message, channel: Channel) -> bool:
        table = self._table
        if not await table.do(table.dealer.is_still_to_relay, message):
            return False
        users = (await table.look()).users
        return message.to is None or users.get(message.to) == self._post.user_in.get(channel.id)

    async def _find(self, message: Message, channel: Channel, after: int | None) -> int | None:
        """A nonce lasts only minutes, so after a restart or a failure the channel is read."""
        if channel.id in self._in_step:
            return None
        since = discord.Object(after) if after else self._table.seating.opened
        me = self._post.client.user
        async for earlier in channel.history(limit=None, after=since):
            if earlier.author == me and earlier.content.strip() == message.text.strip():
                return earlier.id
        return None
