"""The Discord client and its event handlers. It connects outwards only."""

import asyncio
import logging
import os
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import discord
import yarl

from dealer.bot import credentials, interactions, slash_commands
from dealer.bot.bookmarks import Bookmarks
from dealer.bot.discord_errors import TRANSIENT_ERRORS, describe_error
from dealer.bot.hosted_game import HostedGame
from dealer.bot.hosted_games import HostedGames
from dealer.bot.inbox import Inbox
from dealer.bot.messenger import Messenger
from dealer.bot.posting_commands import tell_of_unfinished_posts
from dealer.bot.private_channels import PrivateChannels
from dealer.bot.scheduler import Scheduler, keep_doing
from dealer.bot.services import Options, Services
from dealer.bot.setup_checks import invitation_url
from dealer.errors import DealerError, Refusal, describe_bug

_NO_CONNECTION = "Check the network, and start me again."


class Bot(discord.Client):
    """A Discord client that deals some games, and tells the terminal what it does by `log`."""

    services: Services  # From the moment that it has logged in.

    def __init__(self, games: HostedGames, options: Options, log: Callable[[str], None]) -> None:
        in_channels = dict.fromkeys(("guild_messages", "message_content"), options.channels)
        super().__init__(
            intents=discord.Intents(dm_messages=True, guilds=True, **in_channels),
            allowed_mentions=discord.AllowedMentions.none(),
            guild_ready_timeout=0.1,  # `SetupChecks` waits for a server that is slower.
        )
        self.games = games
        self.schedulers: dict[HostedGame, Scheduler] = {}
        self._options = options
        self._log = log
        self._tasks: dict[object, asyncio.Task[None]] = {}

    async def setup_hook(self) -> None:
        """Put the bot's parts together, once its application is known."""
        application = self.application
        assert application is not None
        owner = application.team.owner_id if application.team else application.owner.id
        hosts = set(self._options.hosts or filter(None, [owner]))
        bookmarks = Bookmarks(self.games.folder, application.id)
        has_channels = self._options.channels
        channels = PrivateChannels(self, self.games, bookmarks, hosts) if has_channels else None
        messenger = Messenger(self, bookmarks, hosts, self._log, channels)
        inbox = Inbox(self.games, messenger)
        self.services = Services(self._options, self.games, bookmarks, messenger, inbox)
        await self.games.scan(messenger.report)
        commands: Any = slash_commands.described(interactions.all_commands().values())
        await self.http.bulk_upsert_global_commands(application.id, commands)

    # The connection

    async def on_ready(self) -> None:
        """Start the background work, on the first connection only."""
        self._note_connection(is_up=True)
        if self._tasks:
            return
        messenger = self.services.messenger
        names = ", ".join(game.name for game in self.games) or "nothing yet"
        self._log(f"Dealing {names} as {self.user}. Type /host in Discord to see your commands.")
        if not self.guilds and self.application_id:
            link = invitation_url(self.application_id, channels=self._options.channels)
            self._log(f"The bot is in no server yet. Invite it to yours: {link}")
        for about, job, pause in (
            ("The folder", self._follow_games, None),
            ("Players' messages", self.services.inbox.wait_and_take, 0),
            ("Unread messages", self.services.inbox.catch_up, None),
            ("Reports", messenger.send_reports, None),
            ("Unfinished posts", partial(tell_of_unfinished_posts, self.services), None),
        ):
            self._tasks[about] = asyncio.create_task(keep_doing(job, messenger, about, pause))

    async def on_connect(self) -> None:
        """Note that messages may have been missed before this connection."""
        self.services.inbox.note_outage()

    async def on_resumed(self) -> None:
        """Note that messages may have been missed while the connection was down."""
        self._note_connection(is_up=True)

    async def on_disconnect(self) -> None:
        """Note that messages may be missed from now on."""
        self._note_connection(is_up=False)

    def _note_connection(self, *, is_up: bool) -> None:
        self.services.inbox.note_outage()
        self.services.is_connected = is_up
        for game in self.games if is_up else ():
            game.restart_timer()

    async def _follow_games(self) -> None:
        """Keep one scheduler running for each game."""
        await self.games.scan(self.services.messenger.report)
        for game in set(self.schedulers) - set(self.games):
            del self.schedulers[game]
            self._tasks.pop(game).cancel()
        for game in self.games:
            if game not in self.schedulers:
                self.services.inbox.note_outage()  # Its players may have written already.
                self.schedulers[game] = Scheduler(game, self.services)
                self._tasks[game] = asyncio.create_task(self.schedulers[game].run())

    # Servers

    async def on_guild_join(self, _: discord.Guild) -> None:
        """Check every game's channel again, now that the bot has been invited."""
        self._check_again()

    async def on_guild_available(self, _: discord.Guild) -> None:
        """Check again, now that Discord has described a server."""
        self._check_again()

    async def on_guild_channel_update(self, *_: object) -> None:
        """Check again, since a host may have put a permission right."""
        self._check_again()

    def _check_again(self) -> None:
        for game, scheduler in self.schedulers.items():
            scheduler.setup.check_again()
            for reader in (None, *game.seating.users):
                scheduler.sender.try_again(reader)

    # What people do

    async def on_message(self, message: discord.Message) -> None:
        """Pass a message to the inbox. Its sender's DMs may have been opened again."""
        self.services.inbox.receive(message)
        for game, scheduler in self.schedulers.items():
            if message.guild is None and (name := game.seating.player(message.author.id)):
                scheduler.sender.try_again(name)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        """Pass an edit to the inbox. A link's preview also comes as one, but with no time."""
        if event.message.edited_at:
            self.services.inbox.receive(event.message)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        """Tell the inbox of a deleted message."""
        await self.services.inbox.receive_deletion(event.channel_id, event.message_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Answer a slash command, a button, a menu or a form."""
        await interactions.answer(interaction, self.services)

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        """Report an event handler's failure, without a traceback that might hold secrets."""
        error = None if self.is_closed() else sys.exception()
        if isinstance(error, DealerError):
            self.services.messenger.report(str(error))
        elif isinstance(error, TRANSIENT_ERRORS):
            self._log(f"Trouble with Discord ({describe_error(error)}).")
        elif error:
            self.services.messenger.report(f"There is a bug at {describe_bug(error)}")

    async def close(self) -> None:
        """Stop the background work, save the bookmarks, and disconnect."""
        for task in self._tasks.values():
            task.cancel()
        for scheduler in self.schedulers.values():
            scheduler.sender.stop()
        if hasattr(self, "services"):
            self.services.inbox.conversations.stop()
            self.services.bookmarks.close()
        await super().close()


def use_addresses_from_environment() -> None:
    """Point the library at another API or gateway, if the environment names one."""
    if api := os.environ.get("DEALER_DISCORD_API"):
        discord.http.Route.BASE = api.rstrip("/")
    if gateway := os.environ.get("DEALER_DISCORD_GATEWAY"):
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)


async def serve(bot: Bot, token: str, logged_in: Callable[[], None]) -> None:
    """Log in, call `logged_in`, and run the bot until it is interrupted.

    The library's own log stays off, since it can hold secrets.
    """
    logging.getLogger("discord").addHandler(logging.NullHandler())
    logging.getLogger("discord").propagate = False
    try:
        async with bot:
            await bot.games.open_named()
            await bot.login(token)
            logged_in()
            await _connect(bot)
    except discord.LoginFailure:
        where = f"{credentials.TOKEN} or {credentials.file_of(credentials.TOKEN)}"
        raise Refusal(f"Discord does not know that token. Put a new one in {where}.") from None
    except discord.PrivilegedIntentsRequired:
        raise Refusal(
            "To read private channels, I need the Message Content intent. Turn it on, on the Bot "
            "page of your application at https://discord.com/developers/applications."
        ) from None
    except (*TRANSIENT_ERRORS, discord.DiscordException) as trouble:
        cause = f"I can't stay connected to Discord ({describe_error(trouble)})."
        raise Refusal(f"{cause} {_NO_CONNECTION}") from None
    finally:
        bot.games.close()


async def _connect(bot: Bot) -> None:
    try:
        await bot.connect()
    except AttributeError:  # The library tries to resume a connection that it never had.
        if bot.ws is not None:
            raise
        raise Refusal(f"I can't connect to Discord. {_NO_CONNECTION}") from None
