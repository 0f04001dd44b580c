"""Checking, at the start, what would keep a message from getting through."""

from collections.abc import AsyncIterator
from contextlib import suppress

import discord

from dealer.bot import hosts
from dealer.bot.players import HELP
from dealer.bot.post import TROUBLE, Post, as_text, described
from dealer.bot.steward import NOTICE
from dealer.bot.table import Table

_NEEDED = discord.Permissions(view_channel=True, send_messages=True, read_message_history=True)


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
            await hosts.invite(table, post)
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
