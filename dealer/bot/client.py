"""The Discord client. It connects outwards only, and checks at the start that it can be heard."""

import asyncio
import logging
import os
import sys
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import ExitStack, suppress
from typing import Any

import discord
import filelock
import yarl

from dealer.bot import credentials, host_commands
from dealer.bot.host_commands import Hosts
from dealer.bot.hosted_game import Table
from dealer.bot.inbox import Inbox
from dealer.bot.players import HELP
from dealer.bot.post import TROUBLE, Post, as_text, described
from dealer.bot.presses import Presses
from dealer.bot.scheduler import NOTICE, Resolving, Steward
from dealer.errors import DealerError, Refusal, describe_bug

_NEEDED = discord.Permissions(view_channel=True, send_messages=True, read_message_history=True)


class Bot(discord.Client):
    """With no hosts listed, the owner of the bot's application is the host."""

    def __init__(
        self,
        tables: Sequence[Table],
        hosts: Collection[int],
        resolving: Resolving,
        log: Callable[[str], None],
    ) -> None:
        super().__init__(
            intents=discord.Intents(dm_messages=True, guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            guild_ready_timeout=0.1,
        )
        self.post = Post(self, hosts, log)
        self.inbox = Inbox(tables, self.post)
        self.stewards = [Steward(table, self.post, self.inbox, resolving) for table in tables]
        self._tables = tables
        self._hosts = Hosts(tables, self.post, self.inbox)
        self._presses = Presses(tables, self.post, self.inbox)
        self._tasks: list[asyncio.Task[None]] = []

    async def on_ready(self) -> None:
        self.inbox.lost_touch()
        if self._tasks:
            return
        if not self.post.hosts and (application := self.application):
            owner = application.team.owner_id if application.team else application.owner.id
            self.post.hosts = {owner} if owner else set()
        self._tasks = [asyncio.create_task(steward.run()) for steward in self.stewards]
        self.post.log(f"Dealing {', '.join(table.name for table in self._tables)} as {self.user}.")
        if not self.guilds and self.application_id:
            link = invitation(self.application_id)
            self.post.log(f"The bot is in no server yet. Invite it to yours: {link}")
        for table in self._tables:
            async for trouble in things_to_fix(table, self.post):
                await self.post.report(f"{table.name}: {trouble}")

    async def on_connect(self) -> None:
        self.inbox.lost_touch()

    async def on_resumed(self) -> None:
        self.inbox.lost_touch()

    async def on_disconnect(self) -> None:
        self.inbox.lost_touch()

    async def on_message(self, message: discord.Message) -> None:
        if not _is_a_dm(message):
            return
        user = message.author.id
        if isinstance(message.channel, discord.DMChannel):
            self.post.remember(user, message.channel)
        is_player = bool(self.inbox.tables_of(user))
        if user in self.post.hosts and (message.content.startswith("!") or not is_player):
            await self._hosts.obey(user, message.content if message.content[:1] == "!" else "")
            return
        for steward in self.stewards:
            if name := steward.table.seating.player(user):
                steward.courier.try_again(name)
        await self.inbox.receive(message)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        message = event.message
        is_command = message.author.id in self.post.hosts and message.content.startswith("!")
        if _is_a_dm(message) and not is_command:
            await self.inbox.receive_edit(message)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.inbox.receive_deletion(event.channel_id, event.message_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self._presses.answer(interaction)

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        error = None if self.is_closed() else sys.exception()
        if isinstance(error, DealerError):
            await self.post.report(str(error))
        elif isinstance(error, TROUBLE):
            self.post.log(f"Trouble with Discord ({described(error)}).")
        elif error:
            await self.post.report(f"There is a bug at {describe_bug(error)}")

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        for steward in self.stewards:
            steward.courier.stop()
        await super().close()


def _is_a_dm(message: discord.Message) -> bool:
    is_in_server = message.guild is not None or not isinstance(message.channel, discord.DMChannel)
    return not is_in_server and not message.author.bot and not message.is_system()


def use_addresses_from_environment() -> None:
    if api := os.environ.get("DEALER_DISCORD_API"):
        discord.http.Route.BASE = api.rstrip("/")
    if gateway := os.environ.get("DEALER_DISCORD_GATEWAY"):
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)


async def serve(bot: Bot, token: str, logged_in: Callable[[], None]) -> None:
    """Until it is interrupted. The library's own log stays off, since it can hold secrets."""
    logging.getLogger("discord").addHandler(logging.NullHandler())
    logging.getLogger("discord").propagate = False
    with ExitStack() as locks:
        for steward in bot.stewards:
            _claim(steward.table, locks)
        try:
            async with bot:
                await bot.login(token)
                logged_in()
                await bot.connect()
        except discord.LoginFailure:
            where = f"{credentials.TOKEN} or {credentials.file_of(credentials.TOKEN)}"
            raise Refusal(f"Discord does not know that token. Put a new one in {where}.") from None
        except (*TROUBLE, discord.DiscordException) as trouble:
            cause = f"I can't stay connected to Discord ({described(trouble)})."
            raise Refusal(f"{cause} Check the network, and start me again.") from None


def _claim(table: Table, locks: ExitStack) -> None:
    with suppress(filelock.Timeout):
        locks.enter_context(filelock.FileLock(f"{table.file}.lock", timeout=0))
        return
    raise Refusal(f"A bot is dealing {table.name} already, and two would send everything twice.")


def invitation(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=_NEEDED, scopes=["bot"])


async def things_to_fix(table: Table, post: Post) -> AsyncIterator[str]:
    seating = table.seating
    if table.channel is None:
        yield "It has no public channel, so its posts stay unsent. Name one when you start me."
    elif lacking := _permissions_lacking(post.client.get_channel(table.channel)):
        yield f"In its channel, give me these permissions: {', '.join(lacking)}."
    else:
        try:
            channel = post.client.get_partial_messageable(table.channel)
            async for _ in channel.history(limit=1):
                break
        except (discord.Forbidden, discord.NotFound) as refused:
            remedy = "Check its id, and let me view it, read its history and send in it."
            yield f"I can't read its channel ({described(refused)}). {remedy}"
    if seating.unlinked:
        yield f"These players have yet to join, so their PMs wait: {', '.join(seating.unlinked)}."
    now = await table.do(table.dealer.situation)
    if (seating.unlinked or now.takes_newcomers) and table.channel and not table.mark("invited"):
        with suppress(*TROUBLE):
            await host_commands.invite(table, post)
            table.set_mark("invited", True)
    # Only a message shows whether a DM is open.
    for name, user in seating.users.items():
        if not table.mark(f"greeted:{user}"):
            greeting = f"{NOTICE} I deal {as_text(seating.title)}, and you are {as_text(name)}."
            if await post.say(user, f"{greeting} {HELP}", once=(seating.key, "hello")):
                table.set_mark(f"greeted:{user}", True)
            else:
                yield f"I can't DM {name}. Ask them to allow DMs from your server, and to DM me."


def _permissions_lacking(channel: object) -> list[str]:
    if not isinstance(channel, discord.abc.GuildChannel) or channel.guild.me is None:
        return []
    given = channel.permissions_for(channel.guild.me)
    return [name for name, is_needed in _NEEDED if is_needed and not getattr(given, name)]
