"""The slash commands that post what is no message of a ledger, such as the reveal."""

from collections.abc import Callable

import discord

from dealer.api.types import Message
from dealer.bot.bookmarks import digest_of
from dealer.bot.call import Call
from dealer.bot.discord_text import NOTICE, escaped
from dealer.bot.hosted_game import HostedGame, in_thread
from dealer.bot.pages import Page
from dealer.bot.previews import ask_to_confirm
from dealer.bot.services import Services
from dealer.bot.slash_commands import Finished, Season, SlashCommand, slash
from dealer.english import count_of
from dealer.errors import Refusal

COMMANDS: list[SlashCommand] = []


@slash("host reveal", COMMANDS)
async def reveal(call: Call, game: Finished) -> None:
    """Post the story of a finished match, with all its secrets."""
    await _post_after_a_preview(call, game, "the reveal", lambda: _pages(game.dealer.reveal()))


@slash("host publish", COMMANDS)
async def publish(call: Call, game: Finished) -> None:
    """Post a finished match's report, and the copy of its ledger that players can check."""

    def write() -> list[Page]:
        files = {
            f"{game.name}-for-players.yaml": game.dealer.players_copy(),
            f"{game.name}-report.html": game.dealer.report().encode(),
        }
        # A post is known by its text, and two matches may have one title.
        title = f"**{escaped(game.now.title)}** ({escaped(game.name)})"
        text = f"{title}: the report, and a copy of the ledger to check."
        return [Page(text, files)]

    await _post_after_a_preview(call, game, "the record of the match", write)


@slash("season standings", COMMANDS)
async def standings(call: Call, game: Season) -> None:
    """Post a season's standings."""
    await in_thread(game.dealer.check_is_season)

    def public() -> list[Page]:
        return _pages(game.dealer.statements(private=False))

    await _post_after_a_preview(call, game, "the table of standings", public)


def _pages(posts: list[Message]) -> list[Page]:
    return [Page(post.text) for post in posts]


async def _post_after_a_preview(
    call: Call, game: HostedGame, what: str, write: Callable[[], list[Page]]
) -> None:
    """Post what is in no ledger. Given again, the command sends only what the channel lacks."""

    def draft() -> tuple[list[Page], str]:
        """Return the posts, and what tells them from another version."""
        pages = write()
        # A file has the records of sending too, so its bytes change when nothing else has.
        token = game.dealer.page_token() if any(page.files for page in pages) else ""
        return pages, digest_of(([page.text for page in pages], token))

    posts, version = await in_thread(draft)
    warnings = await in_thread(game.dealer.warnings)
    if game.channel is None:
        raise Refusal(f"{game.name} has no public channel to post {what} in.")
    channel = call.services.messenger.channel(game.channel)

    async def post(press: Call) -> None:
        if version != (await in_thread(draft))[1]:
            raise Refusal("That has changed since the preview. Give the command again.")
        async with press.services.posting:
            sent = await _post_what_is_missing(press, channel, game, what, posts, version)
        subject = f"the rest of {what}" if 0 < sent < len(posts) else what
        await press.reply(f"{subject.capitalize()} is posted{' already' * (not sent)}.")

    question = f"{game.name}: post {what}, in {count_of(len(posts), 'part')}?"
    await ask_to_confirm(call, [*posts[:1], *map(escaped, warnings)], question, post)


async def _post_what_is_missing(
    press: Call,
    channel: discord.PartialMessageable,
    game: HostedGame,
    what: str,
    pages: list[Page],
    version: str,
) -> int:
    """Send the pages that have not come since this version was first asked for, and count them."""
    bookmarks = press.services.bookmarks
    attempt = press.interaction.id  # It also marks this moment, by Discord's clock.
    key = f"{game.key}:{what}"
    earlier, since = bookmarks.get("posted", key, (None, attempt))
    since = since if earlier == version else attempt
    missing = await _missing_from(channel, pages, since, press.services.messenger.client.user)
    bookmarks.set("posted", key, (version, since))
    bookmarks.set("unfinished", key, (attempt, game.name, what))
    bookmarks.save()  # Before the first page, since a crash leaves no chance to.
    try:
        for page in missing:
            await _send(channel, page, digest_of((attempt, page.text)))
    except Refusal:  # The host is told why in the reply.
        bookmarks.set("unfinished", key, None)
        raise
    bookmarks.set("unfinished", key, None)
    bookmarks.save()
    return len(missing)


async def _missing_from(
    channel: discord.PartialMessageable, pages: list[Page], since: int, me: object
) -> list[Page]:
    """Return the pages that the bot has no message for in a channel, after the id `since`."""
    missing = {page.text.strip(): page for page in pages}
    async for message in channel.history(limit=None, after=discord.Object(since)):
        if message.author == me:
            missing.pop(message.content.strip(), None)
        if not missing:
            break
    return list(missing.values())


async def tell_of_unfinished_posts(services: Services) -> None:
    """Tell the hosts, once, of each post that a restart or a failure has cut short."""
    async with services.posting:  # So none of these is still under way.
        unfinished = list(services.bookmarks.all("unfinished").values())
    for attempt, name, what in unfinished:
        text = (
            f"{NOTICE} {escaped(name)}: I was cut short while posting {what}. "
            "Give the command again, and I will post only what is missing."
        )
        await services.messenger.tell_hosts(("cut short", attempt), text)


async def _send(channel: discord.PartialMessageable, page: Page, nonce: str) -> None:
    try:
        await channel.send(page.text, files=page.attachments(), nonce=nonce)
    except discord.Forbidden:
        needed = "Send Messages and Attach Files" if page.files else "Send Messages"
        raise Refusal(f"I may not post that. Give me {needed} in the channel.") from None
