"""Private channels on a server: one for each player in place of DMs, and one for each team.

A player has one channel for a season and all its matches. It belongs to their account and not to
their seat, so a substitute gets a new one and never sees the leaver's words.
"""

import asyncio
import re
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from typing import Any

import discord

from dealer.bot.bookmarks import Bookmarks, digest_of
from dealer.bot.hosted_game import HostedGame
from dealer.bot.hosted_games import HostedGames
from dealer.errors import Refusal

TO_TAKE_PART = discord.Permissions(view_channel=True, send_messages=True, read_message_history=True)

_VIEW = discord.Permissions(view_channel=True).value
_ROLE = 0  # The kinds of permission overwrite.
_MEMBER = 1


class NotPrivate(Refusal):
    """The refusal to put a secret into a channel whose readers are not the intended ones."""


class PrivateChannels:
    """The maker and guard of the private channels. `hosts` may read them all."""

    def __init__(
        self, client: discord.Client, games: HostedGames, bookmarks: Bookmarks, hosts: set[int]
    ) -> None:
        self._client = client
        self._games = games
        self._bookmarks = bookmarks
        self._hosts = hosts
        self._servers: dict[int, int] = {}  # By the id of a public channel.
        self._locks: dict[object, asyncio.Lock] = defaultdict(asyncio.Lock)

    # A player's own

    def owned_by(self, user: int) -> dict[int, str]:
        """Return the channels that a user may write in, each with the key of its game or season."""
        return {
            int(channel): record["game"]
            for channel, record in self._bookmarks.all("own channel").items()
            if record["user"] == user and not record["left"]
        }

    async def checked_channel(self, game: HostedGame, user: int) -> int | None:
        """Return a player's channel, made if need be, once its readers have been checked afresh.

        It is None for someone who has been removed, and so has lost theirs.
        """
        head = self._games.season_of(game)
        if user not in self._members(head):
            return None
        name = game.seating.player(user) or "player"
        async with self._locks[head.key, user]:
            for channel, record in list(self._bookmarks.all("own channel").items()):
                if (record["game"], record["user"]) == (head.key, user):
                    with suppress(discord.NotFound):
                        if record["left"]:
                            await self._let_in(int(channel), user)
                            self._bookmarks.set("own channel", channel, record | {"left": False})
                        self._check(await self._client.http.get_channel(channel), {user}, name)
                        return int(channel)
                    self._bookmarks.set("own channel", channel, None)  # Someone has deleted it.
            made = await self._find_or_make(head, name, (head.key, user), {user})
            self._bookmarks.set(
                "own channel", made["id"], {"game": head.key, "user": user, "left": False}
            )
            self._check(made, {user}, name)
            return int(made["id"])

    def _members(self, head: HostedGame) -> set[int]:
        """Return the accounts that have a seat in a season or a game, and were not removed."""
        return {
            user
            for game in self._games.family_of(head)
            if game is head or not game.now.over
            for name, user in game.seating.users.items()
            if name not in game.seating.removed
        }

    def _check(self, channel: Any, players: set[int], name: str) -> None:
        """Refuse a channel unless just these players, the hosts and the bot are let into it."""
        overwrites = channel.get("permission_overwrites", [])
        readers = _readers_of(channel)
        shut_out = {int(each["id"]) for each in overwrites if int(each["deny"]) & _VIEW}
        if int(channel["guild_id"]) not in shut_out or not readers <= players | self._staff:
            raise NotPrivate(
                f"Others can now read #{channel['name']}, so I send nothing to {name} there. Let "
                "only them, the hosts and me view it, or delete it, and I will make another."
            )
        if not players <= readers:
            raise NotPrivate(f"{name} can no longer read #{channel['name']}. Let them view it.")

    @property
    def _staff(self) -> set[int]:
        assert self._client.user is not None
        return {*self._hosts, self._client.user.id}

    # Keeping them up to date

    async def follow_seats(self, game: HostedGame) -> None:
        """Shut out whoever has left a game, and give each of its teams a channel."""
        head = self._games.season_of(game)
        members = self._members(head)
        for channel, record in list(self._bookmarks.all("own channel").items()):
            if record["game"] == head.key and not (record["left"] or record["user"] in members):
                await self._shut_out(int(channel), record["user"])
                self._bookmarks.set("own channel", channel, record | {"left": True})
        await self._follow_teams(game)

    async def _follow_teams(self, game: HostedGame) -> None:
        """A team that gains a member gets a new channel, since the old one has others' words."""
        seating = game.seating
        teams = {
            team: [name for name in names if name not in seating.removed]
            for team, names in seating.teams.items()
        }
        linked = {
            team: {seating.users[name] for name in names if name in seating.users}
            for team, names in teams.items()
        }
        served = set()
        for channel, record in list(self._bookmarks.all("team channel").items()):
            if record["game"] == game.key:
                staying = set(record["users"]) & linked.get(record["team"], set())
                for user in set(record["users"]) - staying:
                    await self._shut_out(int(channel), user)
                self._bookmarks.set("team channel", channel, record | {"users": sorted(staying)})
                served.add((record["team"], frozenset(staying)))
        for team, users in linked.items():
            is_whole = len(users) > 1 and set(teams[team]).isdisjoint(seating.unlinked)
            if is_whole and not game.now.over and (team, frozenset(users)) not in served:
                identity = game.key, team, sorted(users)
                made = await self._find_or_make(game, f"team {team}", identity, users)
                for user in users - _readers_of(made):  # As after a substitution is undone.
                    await self._let_in(int(made["id"]), user)
                record = {"game": game.key, "team": team, "users": sorted(users)}
                self._bookmarks.set("team channel", made["id"], record)

    # Discord

    async def _find_or_make(
        self, game: HostedGame, whose: str, identity: object, players: Collection[int]
    ) -> Any:
        """Return a channel as Discord describes it. After a crash it is found by its topic."""
        server = await self._server_of(game)
        tag = digest_of(identity)[:12]
        for channel in await self._client.http.get_all_guild_channels(server):
            if str(channel.get("topic")).endswith(tag):
                return channel
        shut = {"id": server, "type": _ROLE, "allow": "0", "deny": str(_VIEW)}
        allowed = {"type": _MEMBER, "allow": str(TO_TAKE_PART.value), "deny": "0"}
        return await self._client.http.create_channel(
            server,
            discord.ChannelType.text.value,
            name=re.sub(r"\W+", "-", f"{whose} {game.now.title}".lower())[:100],
            topic=f"Only you, the hosts and this server's administrators can read this. {tag}",
            permission_overwrites=[shut, *({"id": e, **allowed} for e in {*players, *self._staff})],
        )

    async def _server_of(self, game: HostedGame) -> int:
        public = next((each.channel for each in self._games.family_of(game) if each.channel), None)
        if public is None:
            raise NotPrivate("It has no public channel, so I know no server for private ones.")
        if public not in self._servers:
            channel: Any = await self._client.http.get_channel(public)
            self._servers[public] = int(channel["guild_id"])
        return self._servers[public]

    async def _let_in(self, channel: int, user: int) -> None:
        allow = str(TO_TAKE_PART.value)
        await self._client.http.edit_channel_permissions(channel, user, allow, "0", 1)

    async def _shut_out(self, channel: int, user: int) -> None:
        if user not in self._hosts:
            with suppress(discord.NotFound):
                await self._client.http.delete_channel_permissions(channel, user)


def _readers_of(channel: Any) -> set[int]:
    """Return the members and the roles that are let into a channel."""
    overwrites = channel.get("permission_overwrites", [])
    return {int(each["id"]) for each in overwrites if int(each["allow"]) & _VIEW}
