"""A bot, its ledgers and a fake Discord, running together."""

import asyncio
import functools
import itertools
import os
from contextlib import ExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import patch

import discord

from dealer import Dealer
from dealer.bot import client
from dealer.bot.discord_text import NOTICE
from dealer.bot.hosted_game import in_thread
from dealer.bot.hosted_games import HostedGames
from dealer.bot.services import Options
from dealer.catalogue.listing import example_players
from tests.bot.fake import Discord, controls_in
from tests.bot.fake_api import TOKEN
from tests.bot.fake_server import BOT, CHANNEL, HOST

IDS = {name: 800_000_000_000_000_000 + at for at, name in enumerate(example_players(30))}
ADA, BORIS, CLEO = (IDS[name] for name in ("Ada", "Boris", "Cleo"))
STRANGER = 700_000_000_000_000_000
PATIENCE = 60  # Seconds. A wait is only a guard against hanging.
_numbers = itertools.count()

_SHORTER_WAITS = {
    "outbox_delivery._FIRST_WAIT": 0.01,
    "scheduler._LOOK_EVERY": 0.05,
    "scheduler._WAIT_AFTER_TROUBLE": 0.05,
    "messenger._BETWEEN_OPENINGS": 0.002,
    "messenger._AFTER_A_FAILURE": 0.02,
    "inbox._BETWEEN_TRIES": 0.02,
    "inbox._LOOK_AGAIN": 0.2,
}


def in_a_loop(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def linked(game, players=3, *, name=None, at=None, **settings):
    settings = {"format": "discord", "discord_channel": CHANNEL} | settings
    names = example_players(players) if isinstance(players, int) else players
    name = name or f"cup{next(_numbers)}"
    dealer = Dealer.new(name, game, names, settings=settings, seed="test", at=at)
    for each in names:
        dealer.alias(each, str(IDS[each]), at=at)
    return dealer


def linked_season(players=("Ada", "Boris"), *, at=None, **accounts):
    season = Dealer("spring")
    season.open_season(players, accounts or {"garnets": 3}, at=at)
    season.run("set", f"format=discord discord_channel={CHANNEL}", at=at)
    for name in players:
        season.alias(name, str(IDS[name]), at=at)
    return season


def bring_the_deadline_near(dealer):
    now = datetime.now(UTC)
    dealer.extend(now + timedelta(milliseconds=50), at=now)


def events(dealer, kind):
    return [row for row in dealer.log() if row["event"] == kind]


def moves(dealer):
    return [(row["player"], row["text"]) for row in events(dealer, "submitted")]


async def until(test):
    async with asyncio.timeout(PATIENCE):
        while not (found := test()):
            await asyncio.sleep(0.005)
    return found


class Rig(Discord):
    """`who` is a person, for the place where the bot writes to them, or else a channel."""

    def __init__(self, targets, options):
        super().__init__()
        self.targets = targets
        self.options = options
        self.log = []
        self.task = None

    # The bot

    async def start_bot(self):
        self.bot = client.Bot(HostedGames(self.targets), self.options, self.log.append)
        self.task = asyncio.create_task(client.serve(self.bot, TOKEN, lambda: None))
        await until(lambda: self.task.done() or self.bot.is_ready())
        assert not self.task.done(), self.task.result()

    def strike(self):
        """As a kill would: nothing more is recorded, and no bookmark is saved."""
        for scheduler in self.bot.schedulers.values():
            scheduler.sender.stop()
        if hasattr(self.bot, "services"):
            self.bot.services.bookmarks.save = lambda: None
        self.task.cancel()

    async def kill_bot(self):
        self.strike()
        await self.stop_bot()

    async def stop_bot(self):
        # The library can swallow a cancellation that comes just as it reconnects.
        while self.task.cancel():
            await asyncio.wait([self.task], timeout=1)
        with suppress(asyncio.CancelledError):
            await self.task
        self._socket = None
        for task in asyncio.all_tasks():
            if task.get_name().startswith("discord.py:"):
                task.cancel()
        await in_thread(lambda: None)
        await asyncio.sleep(0.02)
        self.api.nonces.clear()

    async def has_sent_everything(self):
        def is_idle():
            return len(self.bot.schedulers) == len(list(self.bot.games)) and all(
                each.sender.is_up_to_date and not each.sender.pending_readers
                for each in self.bot.schedulers.values()
            )

        await until(is_idle)

    # What people see

    def channels_of(self, person):
        """Their private channels on the server."""
        return [
            number
            for number, channel in self.server.channels.items()
            if channel["permission_overwrites"] and self.can_read(person, number)
        ]

    def line_of(self, who):
        if who in self.server.channels:
            return who
        own = [] if who == HOST else self.channels_of(who)
        own = [each for each in own if not self.server.channels[each]["name"].startswith("team")]
        return own[-1] if own else self.dm(who)

    def received(self, who):
        return [e for e in self.messages[self.line_of(who)] if e["author"]["id"] == str(BOT)]

    def texts(self, who):
        return [each["content"] for each in self.received(who)]

    def from_the_ledger(self, who):
        return [text for text in self.texts(who) if not text.startswith(NOTICE)]

    def all_seen_by(self, person):
        readable = (own for channel, own in self.messages.items() if self.can_read(person, channel))
        replies = (each.text for each in self.interactions.values() if each.user == person)
        return "\n".join([*(each["content"] for own in readable for each in own), *replies])

    async def hears(self, who, words):
        return await until(lambda: [text for text in self.texts(who) if words in text])

    async def control(self, who, label):
        return await until(lambda: controls_in(self.received(who)).get(label))

    # What people do

    async def say(self, person, text, **more):
        """Write where the bot writes to them."""
        if self.options.channels:
            await until(lambda: self.line_of(person) in self.server.channels)
            more["channel"] = self.line_of(person)
        return await self.write(person, text, **more)

    async def answer(self, sending, words=""):
        """Return an interaction, once it has had a reply with these words."""
        interaction = await sending
        try:
            await until(lambda: interaction.replies and words in interaction.text)
        except TimeoutError:
            raise AssertionError(f"No {words!r} in {interaction.text!r}. {self.log}") from None
        return interaction

    async def form(self, sending):
        interaction = await sending
        await until(lambda: interaction.form or interaction.replies)
        assert interaction.form, interaction.text
        return interaction

    async def host(self, command, words="", /, **values):
        return await self.answer(self.use(HOST, command, channel=CHANNEL, **values), words)

    async def confirm(self, preview, words="Logged as"):
        go_ahead = controls_in(preview.replies)["Go ahead"]
        return await self.answer(self.press(HOST, go_ahead, channel=CHANNEL), words)

    async def host_confirms(self, command, words="Logged as", /, **values):
        return await self.confirm(await self.host(command, "Nothing is logged", **values), words)


@asynccontextmanager
async def running(*dealers, started=True, **options):
    """With no dealers, the bot deals the whole folder of ledgers."""
    Path("ledgers").mkdir(exist_ok=True)
    rig = Rig([each.path for each in dealers] or ["ledgers"], Options(**options))
    await rig.start()
    addresses = {"DEALER_DISCORD_API": rig.address, "DEALER_DISCORD_GATEWAY": rig.gateway}
    with ExitStack() as patches:
        patches.enter_context(patch.dict(os.environ, addresses))
        patches.enter_context(patch.object(discord.http.Route, "BASE", rig.address))
        for name, seconds in _SHORTER_WAITS.items():
            patches.enter_context(patch(f"dealer.bot.{name}", seconds))
        client.use_addresses_from_environment()
        try:
            if started:
                await rig.start_bot()
            yield rig
        except TimeoutError:
            said = [each["content"][:110] for own in rig.messages.values() for each in own[-3:]]
            raise AssertionError(f"It never came. {rig.log} {rig.api.mistakes} {said}") from None
        finally:
            if rig.task:
                await rig.kill_bot()
            await rig.stop()
    assert not [line for line in rig.log if "bug" in line or TOKEN in line], rig.log
    assert not rig.api.mistakes
