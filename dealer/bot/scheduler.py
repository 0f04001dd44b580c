"""Keeping one game going: its messages, turn notices, reminders and resolves."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from typing import Literal

import discord

from dealer.api.types import Situation
from dealer.bot import controls, host_commands
from dealer.bot.hosted_game import Table
from dealer.bot.inbox import Inbox
from dealer.bot.post import TROUBLE, Post, as_text, described
from dealer.bot.sender import Courier
from dealer.errors import DealerError, StillHeld, describe_bug

Resolving = Literal["command", "deadline", "all-in"]

NOTICE = "🔔"

_LOOK_EVERY = 0.5  # Seconds, for what the command line has logged.
_WAIT_AFTER_TROUBLE = 2
_REMIND_WITH = 0.25  # Of the turn's time left.


class Steward:
    def __init__(self, table: Table, post: Post, inbox: Inbox, resolving: Resolving) -> None:
        self.table = table
        self.courier = Courier(table, post)
        self._post = post
        self._inbox = inbox
        self._resolving = resolving
        self._version_sent: object = None

    async def run(self) -> None:
        """Sending has a loop of its own, so that no notice or resolve holds up a receipt."""
        await asyncio.gather(self._keep_sending(), self._keep_tending())

    async def _keep_sending(self) -> None:
        table = self.table
        while True:
            table.changed.clear()
            await self._guarded(self._send())
            with suppress(TimeoutError):
                # Not wait_for, which can swallow the cancellation that stops the bot.
                async with asyncio.timeout(_LOOK_EVERY):
                    await table.changed.wait()

    async def _keep_tending(self) -> None:
        while True:
            await self._guarded(self._tend())
            await asyncio.sleep(_LOOK_EVERY / 2)

    async def _guarded(self, work: Awaitable[None]) -> None:
        try:
            await work
            return
        except DealerError as error:
            await self._post.report(f"{self.table.name}: {error}")
        except TROUBLE as trouble:
            self._post.log(f"{self.table.name}: trouble with Discord ({described(trouble)}).")
        except Exception as bug:  # One game's bug must not stop the others.
            await self._post.report(f"{self.table.name}: there is a bug at {describe_bug(bug)}")
        await asyncio.sleep(_WAIT_AFTER_TROUBLE)

    async def _send(self) -> None:
        version = self.table.dealer.version()
        if version != self._version_sent or self.courier.owed:
            await self.table.look()
            await self.courier.set_out()
            self._version_sent = version

    async def _tend(self) -> None:
        table = self.table
        await self._inbox.catch_up(table, afresh=False)
        now = await table.do(table.dealer.situation)
        await self._show_held(now)
        for warning in await table.do(table.dealer.warnings):
            await self._post.report(f"{table.name}: {warning}")
        if now.over or now.read_only:
            return
        if self._is_due(now):
            await self._resolve(now)
        elif table.seating.dealer_answers:
            await self._post.report(f"{table.name}: {now.headline} waits for you to judge it.")
        else:
            await asyncio.gather(*map(self._give_notice, now.to_move))
            await self._remind()

    async def _show_held(self, now: Situation) -> None:
        table = self.table
        for held in await table.do(table.dealer.held) if now.held else ():
            shown = table.mark("held") or []
            if held["seq"] not in shown:
                if not await self._post.tell_hosts(*host_commands.held_notice(table, held)):
                    self._post.log(
                        f"{table.name}: entry {held['seq']} is held, and no host can be told."
                    )
                table.set_mark("held", [*shown, held["seq"]])

    def _is_due(self, now: Situation) -> bool:
        if self._resolving == "command" or now.paused or self.table.seating.is_season:
            return False
        if self.table.seating.dealer_answers:
            return False
        # If few were asked in secret, going on early would tell the others so.
        may_go_early = self._resolving == "all-in" and not self.table.seating.hides_who_is_asked
        return now.deadline_has_passed or (
            may_go_early and now.simultaneous and not now.waiting_for
        )

    async def _resolve(self, now: Situation) -> None:
        table = self.table
        if now.is_held_up:
            waits = f"{table.name}: {now.headline} is due"
            await self._post.report(f"{waits}, but I am waiting for you to settle what is held.")
            return
        turn = (await table.look()).turn
        await self._inbox.catch_up(table)  # The gateway may have gone quiet without closing.
        await table.do(self._resolve_unless_changed, turn)
        table.changed.set()

    def _resolve_unless_changed(self, turn: str) -> None:
        dealer = self.table.dealer
        with dealer.transaction(), suppress(StillHeld):
            if dealer.seating().turn == turn and self._is_due(dealer.situation()):
                dealer.resolve(at=discord.utils.utcnow())

    async def _give_notice(self, name: str) -> None:
        """After the messages that it follows from."""
        table = self.table
        seating = table.seating
        user = seating.users.get(name)
        mark = f"turn:{user}"
        if user is None or table.mark(mark) == seating.turn or name in self.courier.owed:
            return
        offers = await table.do(table.dealer.offers, name)
        now = await table.do(table.dealer.situation)
        if (await table.look()).turn != seating.turn or name not in now.to_move:
            return
        when = (
            f" The deadline is {discord.utils.format_dt(seating.deadline, 'R')}."
            if seating.deadline
            else ""
        )
        text = f"{NOTICE} Your move in {as_text(f'{seating.title}, {now.headline}')}.{when}"
        view = controls.for_offers(offers, seating.key, seating.turn) if offers else None
        table.set_mark(mark, seating.turn)
        await self._post.say(user, text, view, once=(seating.key, seating.turn))

    async def _remind(self) -> None:
        table = self.table
        seating = table.seating
        deadline = seating.deadline
        if deadline is None or table.mark("reminded") == str(deadline):
            return
        left = deadline - discord.utils.utcnow()
        if left.total_seconds() <= 0 or left > (deadline - seating.turn_opened) * _REMIND_WITH:
            return
        table.set_mark("reminded", str(deadline))
        for message in await table.do(table.dealer.remind):
            if user := (await table.look()).users.get(message.to or ""):
                await self._post.say(
                    user, message.text, once=(seating.key, str(deadline), message.part)
                )
