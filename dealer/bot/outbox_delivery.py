"""The delivery of a ledger's unsent messages: each once, in order, and only to its own reader."""

import asyncio
import time
from collections import defaultdict
from datetime import datetime, timedelta
from io import BytesIO
from itertools import groupby
from typing import NamedTuple

import discord
from discord.utils import utcnow

from dealer.api.text import as_pictures
from dealer.api.types import Message, Relay
from dealer.bot.discord_errors import (
    MISSING_PERMISSIONS,
    OPENING_DMS_TOO_FAST,
    TRANSIENT_ERRORS,
    describe_error,
    is_lasting,
)
from dealer.bot.hosted_game import HostedGame, in_thread
from dealer.bot.hosted_games import HostedGames
from dealer.bot.live_board import LiveBoard
from dealer.bot.messenger import Messenger
from dealer.errors import DealerError, describe_bug, excerpt

_FIRST_WAIT = 1
_LONGEST_WAIT = 600
_SLOW = 3  # Seconds. The library itself tries a failing request for longer than this.
_LATEST_CLAIMS = 10
_RECORD_AFTER = 0.05  # Seconds in which to gather the records of many sends into one write.
_MOST_FILES = 10
_LONGEST_DESCRIPTION = 500  # Discord takes 1,024, and may count an emoji as two.
_CLOCKS_DIFFER_BY = timedelta(minutes=10)

Reader = str | None  # A player's name, or None for the public channel.
Channel = discord.PartialMessageable


class _Delivery(NamedTuple):
    """A message that has arrived. Its exact time shows which replies can have followed it."""

    channel: Channel
    message: Message
    at: datetime


class Sender:
    """One game's deliveries. Each reader has a task, so that a slow DM holds up nobody else's.

    A channel's bookmark has the last message that went to it, and the ids of any that the ledger
    has yet to record.
    """

    def __init__(self, game: HostedGame, games: HostedGames, messenger: Messenger) -> None:
        self._game = game
        self._games = games
        self._messenger = messenger
        self._bookmarks = messenger.bookmarks
        self._board = LiveBoard(game, messenger)
        self._tasks: dict[Reader, asyncio.Task[None]] = {}
        self._began: dict[Reader, float] = {}
        self._reconciled: set[int] = set()  # Channels where no send can have gone unrecorded.
        self._waits: dict[Reader, tuple[float, float]] = {}  # How long, and until when.
        self._unrecorded: list[_Delivery] = []
        self._recording = asyncio.Lock()
        self._listed: object = None  # The ledger's version and the timer, when all was listed.
        self._put_off: set[Reader] = set()

    @property
    def pending_readers(self) -> set[Reader]:
        """The readers who may still be owed a message."""
        return self._put_off | {reader for reader, task in self._tasks.items() if not task.done()}

    @property
    def is_up_to_date(self) -> bool:
        """Whether `pending_readers` allows for all that is in the ledger."""
        return self._listed == (self._game.dealer.version(), self._game.turn_ends)

    async def start_sending(self) -> None:
        """Start a task for each reader who has unsent messages and is not busy or backing off."""
        game = self._game
        # Whatever is listed while a reader's task runs may be sent by that task meanwhile.
        busy = {reader for reader, task in self._tasks.items() if not task.done()}
        busy |= {reader for reader, (_, until) in self._waits.items() if time.monotonic() < until}
        if self.is_up_to_date and self._put_off <= busy:
            return
        version, relays, lot = await in_thread(
            lambda: (game.dealer.version(), game.dealer.to_relay(busy), game.dealer.present_lot())
        )
        await game.refresh()
        by_reader: dict[Reader, list[Relay]] = defaultdict(list)
        for relay in relays:
            by_reader[relay.message.to].append(relay)
        if (lot or self._board.is_open) and None not in busy:
            by_reader.setdefault(None, [])
        self._listed = version, game.turn_ends
        self._put_off = busy
        for reader, own in by_reader.items():
            self._began[reader] = time.monotonic()
            self._tasks[reader] = asyncio.create_task(self._deliver(reader, own, version, lot))

    def stop(self) -> None:
        """Cancel every delivery that is under way."""
        for task in self._tasks.values():
            task.cancel()

    def is_failing(self, reader: Reader) -> bool:
        """Return whether the last try to reach a reader failed, or is taking long."""
        is_busy = reader in self._tasks and not self._tasks[reader].done()
        return reader in self._waits or (is_busy and time.monotonic() > self._began[reader] + _SLOW)

    def try_again(self, reader: Reader) -> None:
        """End a reader's back-off, since whatever was in the way may have gone."""
        self._waits.pop(reader, None)

    async def _deliver(
        self, reader: Reader, relays: list[Relay], version: object, lot: str | None
    ) -> None:
        """Send one reader's messages in order, and back off at the first that fails."""
        game = self._game
        try:
            try:
                is_sent = await self._send_all(reader, relays, version)
                if is_sent and reader is None and game.channel:
                    await self._board.show(self._messenger.channel(game.channel), lot)
            except Exception:
                await self._record()
                raise
            await self._record()
        except Exception as trouble:  # A bug must not stop other readers' messages, or go unseen.
            self._back_off(reader, trouble)
        else:
            if is_sent:
                self._waits.pop(reader, None)
            else:
                self._wait(reader, longest=_FIRST_WAIT)
            asyncio.get_running_loop().call_soon(game.changed.set)

    def _back_off(self, reader: Reader, trouble: Exception) -> None:
        name = self._game.name
        whom = reader or "the public channel"
        report = self._messenger.report
        if is_lasting(trouble):
            self._wait(reader, least=_LONGEST_WAIT / 10)
            remedy = "Ask them to allow DMs from your server, and to DM the bot."
            if reader is None or self._messenger.channels:
                remedy = (
                    "Check my permissions there."
                    if reader is None
                    else "Check that they are on the server, and that I may manage its channels."
                )
            cause = f"{name}: I can't write to {whom} ({describe_error(trouble)})."
            report(f"{cause} Their messages stay unsent. {remedy}")
        elif isinstance(trouble, TRANSIENT_ERRORS):
            is_explained = getattr(trouble, "code", None) == OPENING_DMS_TOO_FAST
            if self._wait(reader) > _LONGEST_WAIT / 60 and not is_explained:
                cause = f"{name}: sending to {whom} keeps failing ({describe_error(trouble)})."
                report(f"{cause} I will go on trying.")
        else:
            self._wait(reader, longest=_LONGEST_WAIT / 20)
            is_known = isinstance(trouble, DealerError)
            report(
                f"{name}: {trouble if is_known else f'there is a bug at {describe_bug(trouble)}'}"
            )

    def _wait(self, reader: Reader, least: float = 0, longest: float = _LONGEST_WAIT) -> float:
        """Double a reader's back-off, within bounds, and return it in seconds."""
        wait = min(max(least, _FIRST_WAIT, 2 * self._waits.get(reader, (0, 0))[0]), longest)
        self._waits[reader] = wait, time.monotonic() + wait
        self._put_off.add(reader)
        return wait

    # Sending

    async def _send_all(self, reader: Reader, relays: list[Relay], version: object) -> bool:
        """Return False if a message has nowhere to go, or a correction has changed it."""
        for lot, run in groupby(relays, key=lambda relay: relay.lot):
            if lot is None:
                for relay in run:
                    if not await self._send(relay, version):
                        return False
                continue
            channel = await self._channel_for(reader, None)
            if channel is None or not await self._board.show(channel, lot):
                return False
            self._unrecorded += [_Delivery(channel, relay.message, utcnow()) for relay in run]
        return True

    async def _send(self, relay: Relay, version: object) -> bool:
        """Send a message unless it has arrived already, and have it recorded as sent."""
        message = relay.message
        user = self._game.seating.users.get(message.to or "")
        channel = await self._channel_for(message.to, user)
        if channel is None:
            return False
        last, unrecorded = self._bookmark(channel)
        if message.id not in unrecorded and not self._is_posted_by_another(relay):
            arrived = await self._find(relay, channel, last)
            if arrived is None:
                # Drawing takes time, so it comes before the last look at the ledger.
                pictures = await in_thread(as_pictures, message.blocks)
                if not await self._is_still_to_relay(message, user, version):
                    return False
                self._reconciled.discard(channel.id)
                nonce = f"{message.id[-20:]}{last % 10_000}"  # It may come due a second time.
                arrived = await _post(channel, message.text, pictures, nonce)
                self._reconciled.add(channel.id)
            claims = [*self._claims_in(channel).items(), (arrived, self._game.key)]
            self._bookmarks.set("claims", channel.id, claims[-_LATEST_CLAIMS:])
            self._set_bookmark(channel, arrived, [*self._bookmark(channel)[1], message.id])
        self._unrecorded.append(_Delivery(channel, message, utcnow()))
        return True

    def _is_posted_by_another(self, relay: Relay) -> bool:
        """Return whether another ledger of the season has the same post for the same channel."""
        family = self._games.family_of(self._game) if relay.also_in else []
        return any(e.name in relay.also_in and e.channel == self._game.channel for e in family)

    async def _channel_for(self, reader: Reader, user: int | None) -> Channel | None:
        if reader is None:
            return self._messenger.channel(self._game.channel) if self._game.channel else None
        return None if user is None else await self._messenger.line_to(user, self._game)

    async def _is_still_to_relay(self, message: Message, user: int | None, version: object) -> bool:
        """Return whether a message is still current, and its seat still this user's."""
        game = self._game
        if game.dealer.version() == version:
            return True
        is_current = await in_thread(game.dealer.is_still_to_relay, message)
        await game.refresh()
        return is_current and game.seating.users.get(message.to or "") == user

    async def _find(self, relay: Relay, channel: Channel, last: int) -> int | None:
        """Return Discord's id for a message that arrived but was not recorded, or None.

        A nonce lasts only minutes, so after a restart or a failure the channel is read.
        """
        if channel.id in self._reconciled:
            return None
        since = max(last, discord.utils.time_snowflake(relay.logged - _CLOCKS_DIFFER_BY))
        me = self._messenger.client.user
        async for earlier in channel.history(limit=None, after=discord.Object(since)):
            is_ours = self._claims_in(channel).get(earlier.id, self._game.key) == self._game.key
            if (
                is_ours
                and earlier.author == me
                and earlier.content.strip() == relay.message.text.strip()
            ):
                return earlier.id
        return None

    def _claims_in(self, channel: Channel) -> dict[int, str]:
        """Return which game sent each of a channel's latest messages. Two may have one text."""
        return dict(self._bookmarks.get("claims", channel.id, ()))

    # Recording

    async def _record(self) -> None:
        """Record in the ledger all that has been sent, to any reader, in one write."""
        async with self._recording:
            if self._unrecorded:
                await asyncio.sleep(_RECORD_AFTER)
                sent = self._unrecorded
                self._unrecorded = []
                self._bookmarks.save()  # Or a crash could leave it pointing at an older, like text.
                messages = [each.message for each in sent]
                await in_thread(self._game.dealer.mark_sent, messages, at=sent[0].at)
                for channel, message, _ in sent:
                    last, unrecorded = self._bookmark(channel)
                    self._set_bookmark(channel, last, [e for e in unrecorded if e != message.id])

    def _bookmark(self, channel: Channel) -> tuple[int, list[str]]:
        last, unrecorded = self._bookmarks.get("sent", f"{self._game.key}:{channel.id}", (0, []))
        return last, unrecorded

    def _set_bookmark(self, channel: Channel, last: int, unrecorded: list[str]) -> None:
        self._bookmarks.set("sent", f"{self._game.key}:{channel.id}", (last, unrecorded))


async def _post(channel: Channel, text: str, pictures: list[tuple[bytes, str]], nonce: str) -> int:
    """Send a text with its pictures as one message, and return Discord's id for it.

    The text has each board too, so it goes by itself where the bot may not attach files.
    """
    files = [
        discord.File(
            BytesIO(png), f"board{n}.png", description=excerpt(words, _LONGEST_DESCRIPTION)
        )
        for n, (png, words) in enumerate(pictures[:_MOST_FILES], 1)
    ]
    if files:
        try:
            return (await channel.send(text, files=files, nonce=nonce)).id
        except discord.Forbidden as refusal:
            if refusal.code != MISSING_PERMISSIONS:
                raise
    return (await channel.send(text, nonce=nonce)).id
