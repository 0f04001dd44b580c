"""Take DMs in: each sender's in order, once, within a rate limit, and with none missed."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

import discord

from dealer.bot.controls import Press, buttons
from dealer.bot.hosted_game import Table
from dealer.bot.players import Letter, Player
from dealer.bot.post import Post, described
from dealer.errors import Refusal

AT_ONCE = 20
SECONDS_EACH = 60
_MOST_SENDERS = 10_000
_WILL_NOT_PASS = (400, 403, 404)
_TOO_FAST = 40003
_TOO_MANY = (
    f"That is over {AT_ONCE} messages, so I did not read it. "
    "I will read one more each minute: wait, then send your move again."
)
_STRANGER = "You have no seat in a game that I deal. Press Join in its channel, or ask its host."
_DELETED = 'Deleting a message takes nothing back. To do that, send "cancel my move".'


@dataclass
class _Allowance:
    turn: str
    left: float
    at: datetime
    is_warned: bool = False


class Flood:
    """Each may send `at_once` in a turn, and one more for each `seconds_each` that pass."""

    def __init__(self, at_once: int = AT_ONCE, seconds_each: int = SECONDS_EACH) -> None:
        self._at_once = at_once
        self._seconds_each = seconds_each
        self._allowances: dict[object, _Allowance] = {}

    def allows(self, sender: object, at: datetime, turn: str = "") -> bool:
        own = self._allowances.get(sender)
        if own is None or own.turn != turn:
            if len(self._allowances) >= _MOST_SENDERS:
                self._allowances.clear()
            own = self._allowances[sender] = _Allowance(turn, self._at_once, at)
        earned = max(0, (at - own.at).total_seconds()) / self._seconds_each
        own.left = min(self._at_once, own.left + earned)
        own.at = max(own.at, at)
        if own.left < 1:
            return False
        own.left -= 1
        own.is_warned = False
        return True

    def needs_warning(self, sender: object) -> bool:
        """Once, each time that they run out."""
        own = self._allowances[sender]
        was_warned = own.is_warned
        own.is_warned = True
        return not was_warned


def letter_of(message: discord.Message) -> Letter:
    letter = Letter(message.author.id, message.content, message.created_at, f"discord:{message.id}")
    if edited := message.edited_at:
        source = f"{letter.source}:{round(edited.timestamp() * 1000)}"
        return replace(letter, at=edited, source=source, first_sent=message.created_at)
    return letter


class Inbox:
    def __init__(self, tables: Sequence[Table], post: Post) -> None:
        self.flood = Flood()
        self._tables = tables
        self._post = post
        self.locks: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._caught_up: set[int] = set()
        self._outages = 0
        self._strangers = Flood(at_once=1, seconds_each=600)
        self._all_strangers = Flood(at_once=10, seconds_each=10)

    def tables_of(self, user: int) -> list[Table]:
        return [table for table in self._tables if table.seating.player(user)]

    def lost_touch(self) -> None:
        self._caught_up.clear()
        self._outages += 1

    async def receive(self, message: discord.Message) -> None:
        user = message.author.id
        if not self.tables_of(user):
            await self._answer_stranger(message)
            return
        async with self.locks[user]:
            if user not in self._caught_up:
                await self._catch_up(user)
            if message.id > self._last_read(user):
                await self._read(message)

    async def receive_edit(self, message: discord.Message) -> None:
        """An update with no time of editing is only Discord adding a link's preview."""
        if message.edited_at and self.tables_of(message.author.id):
            async with self.locks[message.author.id]:
                await self._route(letter_of(message), message.id)

    async def receive_deletion(self, channel: int, message: int) -> None:
        user = self._post.user_in.get(channel)
        for table in self.tables_of(user) if user else ():
            if user and await table.do(table.dealer.has_taken, f"discord:{message}"):
                await self._post.say(user, _DELETED, once=("deleted", message))

    async def catch_up(self, table: Table, *, afresh: bool = True) -> None:
        """Read every player's DMs. This raises if one can't be read just now."""

        async def one(user: int) -> None:
            async with self.locks[user]:
                await self._catch_up(user)

        users = table.seating.users.values()
        await asyncio.gather(
            *(one(user) for user in users if afresh or user not in self._caught_up)
        )

    async def _catch_up(self, user: int) -> None:
        outages = self._outages
        self._caught_up.discard(user)
        for message in await self._missed(user):
            # A host's command that was missed may no longer be what they want.
            is_command = user in self._post.hosts and message.content.startswith("!")
            if message.author.id == user and not is_command:
                await self._read(message)
        if outages == self._outages:
            self._caught_up.add(user)

    async def _missed(self, user: int) -> list[discord.Message]:
        starts = (table.seating.since(user) for table in self.tables_of(user))
        start = discord.utils.time_snowflake(min(starts, default=discord.utils.utcnow())) - 1
        since = discord.Object(max(start, self._last_read(user)))
        try:
            channel = await self._post.dm(user)
            return [message async for message in channel.history(limit=None, after=since)]
        except discord.HTTPException as refused:
            if refused.status not in _WILL_NOT_PASS or refused.code == _TOO_FAST:
                raise
            await self._post.report(f"I can't read the DMs of {user} ({described(refused)}).")
            return []

    def _last_read(self, user: int) -> int:
        return max((table.mark(f"read:{user}") or 0 for table in self.tables_of(user)), default=0)

    async def _read(self, message: discord.Message) -> None:
        """If this fails, the bookmark stays, and the next catching up meets the message again."""
        user = message.author.id
        try:
            await self._route(letter_of(message), message.id)
        except BaseException:
            self._caught_up.discard(user)
            raise
        for table in self.tables_of(user):
            table.set_mark(f"read:{user}", message.id)

    async def _route(self, letter: Letter, message: int) -> None:
        user = letter.user
        tables = self.tables_of(user)
        if not await self.allows(letter):
            return
        meant, letter = await self._tables_meant(letter, tables, message)
        if len(meant) == 1:
            await self.hand_to(meant[0], letter)
        elif meant:
            presses = {each.name: Press("game", each.seating.key, str(message)) for each in meant}
            question = "Which game is that for? It does not count until you say."
            await self._post.say(user, question, buttons(presses), once=(letter.source, "which"))

    async def allows(self, letter: Letter) -> bool:
        user = letter.user
        turn = "".join(table.seating.turn for table in self.tables_of(user))
        if self.flood.allows(user, letter.at, turn):
            return True
        if self.flood.needs_warning(user):
            await self._post.say(user, _TOO_MANY)
        return False

    async def hand_to(self, table: Table, letter: Letter) -> None:
        if name := table.seating.player(letter.user):
            await Player(table, name, self._post).answer(letter)
            await table.look()

    async def _tables_meant(
        self, letter: Letter, tables: list[Table], message: int
    ) -> tuple[list[Table], Letter]:
        if len(tables) == 1:
            return tables, letter
        label, _, rest = letter.text.partition(":")
        for table in tables:
            if rest and label.strip().casefold() == table.name.casefold():
                return [table], replace(letter, text=rest.strip())
            if await table.do(table.dealer.has_taken, f"discord:{message}"):
                return [table], letter
        running = [table for table in tables if not table.seating.over] or tables
        matches = [table for table in running if not table.seating.is_season]
        seasons = [table for table in running if table.seating.is_season]
        if matches:  # A season takes only transfers.
            seasons = [each for each in seasons if await each.do(_would_take, each, letter)]
        if seasons:
            matches = [each for each in matches if await each.do(_would_take, each, letter)]
        return [*matches, *seasons], letter

    async def _answer_stranger(self, message: discord.Message) -> None:
        user = message.author.id
        at = message.created_at
        if self._strangers.allows(user, at) and self._all_strangers.allows(None, at):
            await self._post.say(user, _STRANGER)
            for table in self._tables:  # So that it is no move if they are given a seat later.
                table.set_mark(f"read:{user}", message.id)


def _would_take(table: Table, letter: Letter) -> bool:
    try:
        table.dealer.using(dry_run=True).submit(str(letter.user), letter.text, at=letter.at)
    except Refusal:
        return False
    return True
