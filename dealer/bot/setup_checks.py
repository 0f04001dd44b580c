"""Check that a game can be dealt on its server, and invite, greet and see off its players."""

import time

import discord

from dealer.bot import joining
from dealer.bot.discord_errors import describe_error
from dealer.bot.discord_text import NOTICE, escaped
from dealer.bot.hosted_game import HostedGame
from dealer.bot.player_conversation import HELP
from dealer.bot.shared_parts import Services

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
        self._followed: object = None  # The seats, when the private channels last matched them.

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
        await self._follow_seats()
        await self._see_off_leavers()
        if not game.now.over:
            await self._invite()
            await self._greet()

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

    async def _follow_seats(self) -> None:
        channels = self._messenger.channels
        seating = self._game.seating
        seats = seating.users, seating.removed, seating.teams
        if channels and seats != self._followed and self._messenger.client.guilds:
            await channels.follow_seats(self._game)
            self._followed = seats

    async def _see_off_leavers(self) -> None:
        """DM each user who has lost their seat, since the ledger has nothing more for them.

        The bookmark has each seated user's name, and when the bot first saw them there.
        """
        game = self._game
        games = self._services.games
        bookmarks = self._services.bookmarks
        before = bookmarks.get("seated", game.key, {})
        seated = {
            user: before.get(user, [name, time.time()]) for user, name in _seated_in(game).items()
        }
        for user in before.keys() - seated.keys():
            head = games.season_of(game)
            await head.refresh()
            if game is not head and user not in _seated_in(head):
                continue  # The season tells them.
            name, since = before[user]
            label = escaped(games.label_of(game))
            text = f"{NOTICE} You are no longer playing in {label} as {escaped(name)}."
            is_told = await self._messenger.say_once(("left", game.key, since), int(user), text)
            if not (is_told or self._messenger.is_refusing(int(user))):
                seated[user] = before[user]
        if seated != before:
            bookmarks.set("seated", game.key, seated)

    async def _invite(self) -> None:
        """Post the Join button, once for each set of players who are new to the bot."""
        game = self._game
        head = self._services.games.season_of(game)
        unlinked = game.seating.unlinked
        if self._checked is None or not (unlinked or game.now.takes_newcomers):
            return
        bookmarks = self._services.bookmarks
        invited = bookmarks.get("invited", head.key)
        if invited is None or not set(invited).issuperset(unlinked):
            bookmarks.set("invited", head.key, [*(invited or ()), *unlinked])
            try:
                await joining.invite(game, self._messenger, occasion=(head.key, unlinked))
            except BaseException:
                bookmarks.set("invited", head.key, invited)
                raise
            if unlinked:
                waiting = (
                    f"These players have yet to join, so their PMs wait: {', '.join(unlinked)}."
                )
                self._messenger.report(f"{game.name}: {waiting}")

    async def _greet(self) -> None:
        """Greet each player once. Only a message shows whether a DM is open."""
        game = self._game
        head = self._services.games.season_of(game)
        for name, user in game.seating.users.items():
            text = f"{NOTICE} I deal {escaped(head.now.title)}, and you are {escaped(name)}. {HELP}"
            is_told = await self._messenger.say_once(("hello", head.key), user, text, game=game)
            if not (is_told or self._messenger.channels) and self._messenger.is_refusing(user):
                remedy = "Ask them to allow DMs from your server, and to DM me."
                self._messenger.report(f"{head.name}: I can't DM {name}. {remedy}")


def _seated_in(game: HostedGame) -> dict[str, str]:
    """Return the name of each linked player who has not been removed, by their id as text."""
    seating = game.seating
    return {str(user): name for name, user in seating.users.items() if name not in seating.removed}
