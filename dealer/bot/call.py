"""`Call`: one use of a slash command, a button or a form, and the private way to answer it."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any

import discord

from dealer.bot.controls import ControlId, typed_in
from dealer.bot.discord_errors import TRANSIENT_ERRORS
from dealer.bot.discord_text import fitted
from dealer.bot.hosted_game import HostedGame
from dealer.bot.pages import Page
from dealer.bot.services import Services
from dealer.errors import Refusal

_DEFER_AFTER = 1.2  # Seconds. Discord gives up on an interaction after three.


class Call:
    """An interaction. Only its user sees a reply, and Discord is asked to wait if one is slow."""

    def __init__(self, interaction: discord.Interaction, services: Services) -> None:
        self.interaction = interaction
        self.services = services
        self.user = interaction.user.id
        self.data: dict[str, Any] = dict(interaction.data or {})
        self.control = ControlId.read(str(self.data.get("custom_id", "")))
        self._answering = asyncio.Lock()
        self._deferring = asyncio.create_task(self._defer())

    @property
    def is_from_a_host(self) -> bool:
        """Whether its user may give a host's commands."""
        return self.user in self.services.messenger.hosts

    @property
    def game(self) -> HostedGame:
        """The game that its control names. It refuses if that is not being dealt."""
        if game := self.services.games.with_key(self.control.game_key):
            return game
        raise Refusal("That game is not being dealt now, so that did nothing.")

    @property
    def picked(self) -> list[str]:
        """The values that were picked from a menu."""
        return list(self.data.get("values", []))

    @property
    def typed(self) -> str:
        """The text that was typed into a form."""
        return typed_in(self.data.get("components")).strip()

    def is_in_a_channel_of(self, game: HostedGame) -> bool:
        """Return whether it was made in a game's public channel, or in one of its private ones."""
        channel = self.interaction.channel_id
        private = self.services.bookmarks.get("own channel", channel, {})
        head = self.services.games.season_of(game)
        return channel is not None and (channel == game.channel or private.get("game") == head.key)

    async def reply(self, shown: str | Page, view: discord.ui.View | None = None) -> None:
        """Show something to the user alone. If that fails, what was done still stands."""
        page = Page(shown) if isinstance(shown, str) else shown
        extras: dict[str, Any] = {} if view is None else {"view": view}
        extras |= {"files": page.attachments()} if page.files else {}
        response = self.interaction.response
        async with self._answering:
            self._deferring.cancel()
            send = self.interaction.followup.send if response.is_done() else response.send_message
            with suppress(*TRANSIENT_ERRORS):
                await send(fitted(page.text), ephemeral=True, **extras)

    async def reply_with_all(self, pages: Iterable[str | Page]) -> None:
        """Show several texts or pages in order."""
        for page in pages:
            await self.reply(page)

    async def open_form(self, form: discord.ui.Modal) -> None:
        """Show a form, which Discord allows only as the first answer."""
        async with self._answering:
            self._deferring.cancel()
            if self.interaction.response.is_done():
                raise Refusal("I was too slow to open the form. Press that again.")
            await self.interaction.response.send_modal(form)

    async def _defer(self) -> None:
        await asyncio.sleep(_DEFER_AFTER)
        async with self._answering:
            with suppress(*TRANSIENT_ERRORS):
                await self.interaction.response.defer(ephemeral=True, thinking=True)


Action = Callable[[Call], Awaitable[None]]  # What a control does.
