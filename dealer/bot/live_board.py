"""The one message in the public channel that shows a lot's bidding, and takes its moves."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import discord

from dealer.api.types import Board
from dealer.bot import controls
from dealer.bot.bookmarks import digest_of
from dealer.bot.discord_text import LONGEST_MESSAGE, escaped, fitted
from dealer.bot.hosted_game import HostedGame, in_thread
from dealer.bot.messenger import Messenger

BOARD = "🔨"  # Starts each board.

_ROOM_TO_SPARE = 100
# Discord's errors for a deleted message, too many edits of an old one, and an archived thread.
_CANNOT_BE_CHANGED = (10008, 30046, 50083)


class LiveBoard:
    """One game's board. Its bookmark has the lot, the heading and the message's id."""

    def __init__(self, game: HostedGame, messenger: Messenger) -> None:
        self._game = game
        self._messenger = messenger
        self._bookmarks = messenger.bookmarks
        self._shown: object = None
        self._may_have_an_orphan = True  # A board that was posted, but has no bookmark.

    @property
    def is_open(self) -> bool:
        """Whether a board is up that has yet to be closed."""
        return bool(self._state["lot"])

    @property
    def _state(self) -> dict[str, Any]:
        blank = {"lot": None, "heading": "", "message": 0}
        state: dict[str, Any] = self._bookmarks.get("board", self._game.key, blank)
        return state

    async def show(self, channel: discord.PartialMessageable, lot: str | None) -> bool:
        """Bring a lot's board up to date, after closing any other. With no lot, only do that.

        Return False if a correction has just replaced that lot's board.
        """
        game = self._game
        if self._state["lot"] not in (None, lot):
            await self._close(channel)
        board = await in_thread(game.dealer.board, lot) if lot else None
        if board is None or not (board.lines or board.prompt):
            return board is not None or lot is None
        await game.refresh()
        heading = self._state["heading"] if self.is_open else ""
        if board.prompt:
            heading = f"{game.now.title}, {game.now.headline}"
        text = self._text(heading or game.now.title, board)
        view = controls.for_a_board(game) if board.prompt else None
        if (lot, text) != self._shown:
            message = await self._put(channel, text, view)
            self._bookmarks.set(
                "board", game.key, {"lot": lot, "heading": heading, "message": message}
            )
            self._shown = lot, text
        return True

    def _text(self, heading: str, board: Board) -> str:
        """Return a board's text. Of a very long lot, it has only the latest lines."""
        ends = self._game.turn_ends if board.prompt else None
        timer = f"Time is up {discord.utils.format_dt(ends, 'R')}." if ends else ""
        top = f"{BOARD} **{escaped(heading)}**"
        lines = list(board.lines)
        room = LONGEST_MESSAGE - _ROOM_TO_SPARE - len(top + board.prompt + timer)
        while len(lines) > 1 and len("\n".join(lines)) > room:
            lines[:2] = ["…"]
        parts = (top, "\n".join(lines), board.prompt, timer)
        return fitted("\n\n".join(filter(None, parts)))

    async def _put(
        self, channel: discord.PartialMessageable, text: str, view: discord.ui.View | None
    ) -> int:
        """Edit the lot's message, or post it if there is none. Return its id."""
        last = self._state["message"]
        own = last if self.is_open else await self._orphan(channel, text)
        if own:
            with _unless_it_cannot_be_changed():
                await channel.get_partial_message(own).edit(content=text, view=view)
                return own
        self._may_have_an_orphan = True
        extras: dict[str, Any] = {"view": view} if view else {}
        sent = await channel.send(text, nonce=digest_of((self._game.key, last)), **extras)
        if (
            sent.content != text
        ):  # Discord has answered with the one from a try that seemed to fail.
            await sent.edit(content=text, view=view)
        self._may_have_an_orphan = False
        return sent.id

    async def _orphan(self, channel: discord.PartialMessageable, text: str) -> int | None:
        if not self._may_have_an_orphan:
            return None
        last = self._state["message"]
        since = discord.Object(last) if last else self._game.seating.opened
        async for message in channel.history(limit=None, after=since):
            is_a_board = (
                message.author == self._messenger.client.user and BOARD in message.content[:2]
            )
            if is_a_board and (message.content == text or self._game.key in _ids_in(message)):
                return message.id
        return None

    async def _close(self, channel: discord.PartialMessageable) -> None:
        """Take the prompt and the buttons off the last board, or delete it if it has no more."""
        state = self._state
        board = await in_thread(self._game.dealer.board, state["lot"])
        message = channel.get_partial_message(state["message"])
        with _unless_it_cannot_be_changed():
            if board is None:
                await message.edit(content=f"{BOARD} This has been corrected, below.", view=None)
            elif board.lines:
                heading = state["heading"] or self._game.now.title
                await message.edit(content=self._text(heading, Board(board.lines)), view=None)
            else:
                await message.delete()
        self._bookmarks.set("board", self._game.key, state | {"lot": None})
        self._shown = None


@contextmanager
def _unless_it_cannot_be_changed() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as refusal:
        if refusal.code not in _CANNOT_BE_CHANGED:
            raise


def _ids_in(message: discord.Message) -> str:
    items = (item for row in message.components for item in getattr(row, "children", ()))
    return " ".join(item.custom_id or "" for item in items)
