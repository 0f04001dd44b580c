"""Check that a game can be dealt on its server, and tell the host what to put right."""

import time

import discord

from dealer.bot.discord_errors import describe_error
from dealer.bot.hosted_game import HostedGame
from dealer.bot.membership import Membership
from dealer.bot.services import Services

_CHECK_AGAIN_AFTER = 30  # Seconds, while something is wrong.
_FOR_PRIVATE_CHANNELS = ("manage_channels", "manage_roles")
_TAKING_MESSAGES = (discord.TextChannel, discord.Thread, discord.VoiceChannel)


def invitation_url(application: int, *, channels: bool) -> str:
    """Return the link that adds the bot to a server, with the permissions that it needs."""
    names = [*_needed(in_a_thread=True), "send_messages", "attach_files"]
    names += _FOR_PRIVATE_CHANNELS * channels
    permissions = discord.Permissions(**dict.fromkeys(names, True))
    return discord.utils.oauth_url(application, permissions=permissions, scopes=["bot"])


def _needed(*, in_a_thread: bool) -> list[str]:
    sending = "send_messages_in_threads" if in_a_thread else "send_messages"
    return ["view_channel", "read_message_history", sending]


class SetupChecks:
    """One game's checks. They run until they pass, and again whenever its server changes."""

    def __init__(self, game: HostedGame, services: Services) -> None:
        self._game = game
        self._services = services
        self._messenger = services.messenger
        self._checked: int | None = None  # The channel that was last found fit.
        self._not_before = 0.0
        self._membership = Membership(game, services)

    def check_again(self) -> None:
        """Have the channel checked afresh, as when the bot has joined a server."""
        self._checked = None
        self._not_before = 0

    async def run(self) -> None:
        """Do whatever is still to be done."""
        game = self._game
        await game.refresh()
        is_waiting = time.monotonic() < self._not_before
        is_waiting |= self._are_servers_to_come()
        if not (game.now.over or is_waiting) and (self._checked or 0) != game.channel:
            self._not_before = time.monotonic() + _CHECK_AGAIN_AFTER
            if trouble := await self._trouble_with_the_channel():
                self._messenger.report(f"{game.name}: {trouble}")
            else:
                self._checked = game.channel
        await self._membership.update(can_post=self._checked is not None)

    def _are_servers_to_come(self) -> bool:
        """Return whether the channel may be in a server that Discord has yet to describe."""
        client = self._messenger.client
        is_known = client.get_channel(self._game.channel or 0) is not None
        return not is_known and any(server.unavailable for server in client.guilds)

    async def _trouble_with_the_channel(self) -> str | None:
        """Return what the host has to fix about the public channel, if anything."""
        client = self._messenger.client
        if self._game.channel is None:
            return "It has no public channel, so its posts stay unsent. Set its discord_channel."
        head = self._services.games.season_of(self._game)
        made = self._services.bookmarks.all("own channel").values()
        if not self._messenger.channels and any(each["game"] == head.key for each in made):
            self._messenger.report(
                f"{head.name}: its players have private channels, which I am not reading. "
                "Start me again with private channels on, or tell them to DM me."
            )
        if not client.guilds:
            return "I am in no server yet. Open the link that I printed, to invite me to yours."
        try:
            channel = await client.fetch_channel(self._game.channel)
        except (discord.Forbidden, discord.NotFound) as refused:
            remedy = "Check its id, and let me view it."
            return f"I can't see its channel ({describe_error(refused)}). {remedy}"
        if not isinstance(channel, _TAKING_MESSAGES):
            return (
                "Its channel takes no messages. Give the id of a text channel or a thread. "
                "For a forum, give that of one post in it."
            )
        given = channel.permissions_for(channel.guild.me)
        needed = _needed(in_a_thread=isinstance(channel, discord.Thread))
        lacking = [name for name in needed if not getattr(given, name)]
        for name in _FOR_PRIVATE_CHANNELS if self._messenger.channels else ():
            lacking += [] if getattr(channel.guild.me.guild_permissions, name) else [name]
        names = ", ".join(name.replace("_", " ").title() for name in lacking)
        return f"Give me these permissions: {names}." if lacking else None
