"""Starting the bot: its token, its server, its channel, its folder and its players' accounts."""

import asyncio
import shutil

import discord
import pytest
import yarl

from dealer import Dealer, Refusal
from dealer.bot.controls import ControlId
from dealer.bot.setup_checks import invitation_url
from tests.bot import fake_server
from tests.bot.fake import controls_in
from tests.bot.fake_server import CHANNEL, HOST, SERVER
from tests.bot.rig import ADA, BORIS, STRANGER, in_a_loop, linked, moves, running, until

ELSEWHERE = CHANNEL + 100


def unlinked(players=("Ada", "Boris")):
    return Dealer.new("cup", "numfield", players, settings={"discord_channel": CHANNEL})


async def asks_for_a_seat(rig, person, name):
    join = await rig.control(CHANNEL, "Join")
    seats = await rig.answer(rig.press(person, join, channel=CHANNEL), "Pick your seat")
    menu = controls_in(seats.replies)["Who are you?"]
    (value,) = (each["value"] for each in menu["options"] if each["label"] == name)
    await rig.answer(rig.press(person, menu, value, channel=CHANNEL), "asked the host")


@in_a_loop
async def test_a_wrong_token_is_refused_and_not_shown(cli, monkeypatch):
    dealer = linked("numfield")
    async with running(started=False):
        monkeypatch.setenv("DEALER_DISCORD_TOKEN", "hush")
        ran = await asyncio.to_thread(cli, "discord", dealer.path, status=1)
    assert "does not know that token" in ran.err
    assert "hush" not in ran.err + ran.out


@in_a_loop
async def test_a_first_connection_that_fails_is_no_bug(monkeypatch):
    async with running(started=False) as rig:
        nowhere = yarl.URL(rig.gateway.replace("gateway", "nothing"))
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", nowhere)
        with pytest.raises(Refusal, match="Check the network"):
            await rig.start_bot()
        rig.task = None


@in_a_loop
async def test_channels_say_which_intent_they_need():
    async with running(started=False, channels=True) as rig:
        rig.allows_message_content = False
        with pytest.raises(Refusal, match="Message Content"):
            await rig.start_bot()
        rig.task = None


@in_a_loop
async def test_join_is_posted_once_the_bot_has_been_invited():
    async with running(unlinked(), started=False) as rig:
        rig.server.has_the_bot = False
        await rig.start_bot()
        await until(lambda: any("in no server yet. Open" in line for line in rig.log))
        await rig.invite_the_bot()
        await rig.control(CHANNEL, "Join")
        await rig.hears(CHANNEL, "Everyone starts with")
        await rig.stop_bot()
        await rig.start_bot()
        await rig.hears(HOST, "")
        await rig.host("host status", "Numfield")
        assert len(await rig.hears(CHANNEL, "press Join")) == 1


@in_a_loop
async def test_permissions_are_checked_when_a_slow_server_has_come():
    async with running(linked("numfield"), started=False) as rig:
        rig.sends_servers = False
        rig.server.roles[SERVER] &= ~fake_server.HISTORY
        await rig.start_bot()
        await rig.hears(ADA, "Your move")
        await rig.dispatch("GUILD_CREATE", rig.server.described())
        await rig.hears(HOST, "Give me these permissions: Read Message History.")


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("thread", "Send Messages In Threads"),
        ("forum", "takes no messages"),
        ("none", "Check its id"),
    ],
)
@in_a_loop
async def test_a_channel_that_will_not_do_is_named(kind, words):
    async with running(linked("numfield", discord_channel=ELSEWHERE), started=False) as rig:
        if kind == "thread":
            rig.server.add_thread(ELSEWHERE)
        elif kind == "forum":
            rig.server.add_channel(ELSEWHERE, "games", fake_server.FORUM)
        await rig.start_bot()
        await rig.hears(HOST, words)
        assert rig.messages[ELSEWHERE] == []


@in_a_loop
async def test_the_invitation_gives_all_that_a_thread_and_private_channels_need():
    dealer = linked("numfield", discord_channel=ELSEWHERE)
    async with running(dealer, started=False, channels=True) as rig:
        link = yarl.URL(invitation_url(fake_server.BOT, channels=True))
        rig.server.roles = {SERVER: 0, fake_server.BOTS_ROLE: int(link.query["permissions"])}
        rig.server.add_thread(ELSEWHERE)
        await rig.start_bot()
        await rig.hears(ELSEWHERE, "Everyone starts with")
        await rig.say(ADA, "bet 5")
        await rig.hears(ADA, "bet 5")


@in_a_loop
async def test_a_folder_has_its_new_ledgers_picked_up_and_a_second_copy_left():
    async with running() as rig:
        dealer = linked("numfield", name="late")
        await rig.hears(ADA, "Your move")
        shutil.copy(dealer.path, dealer.path.with_name("late (conflicted copy).yaml"))
        await rig.hears(HOST, "another copy of late")
        await rig.write(ADA, "bet 5")
        assert len(await rig.hears(ADA, "bet 5")) == 1
    assert moves(dealer) == [("Ada", "bet 5")]


@in_a_loop
async def test_a_player_joins_with_the_hosts_approval_and_is_told_either_way():
    dealer = unlinked()
    async with running(dealer) as rig:
        await rig.write(ADA, "bet 5")
        await asks_for_a_seat(rig, STRANGER, "Ada")
        decline = await rig.control(HOST, "Decline")
        for _ in range(2):
            await rig.answer(rig.press(HOST, decline), "told them")
        assert len(await rig.hears(STRANGER, "declined")) == 1
        await asks_for_a_seat(rig, ADA, "Ada")
        approve = await rig.control(HOST, "Approve")
        await rig.answer(rig.press(ADA, approve), "Only a host")
        assert dealer.seating().users == {}
        await rig.press(HOST, approve)
        await rig.hears(ADA, "you are Ada")
        await rig.hears(ADA, "Your move in Numfield")
    assert dealer.seating().users == {"Ada": ADA} and moves(dealer) == []


@in_a_loop
async def test_any_of_thirty_seats_can_be_picked():
    dealer = unlinked([f"Player {chr(65 + at % 26)}{at}" for at in range(30)])
    async with running(dealer) as rig:
        join = await rig.control(CHANNEL, "Join")
        seats = await rig.answer(rig.press(BORIS, join, channel=CHANNEL))
    menus = [row["components"][0] for row in seats.replies[0]["components"]]
    assert [each["label"] for menu in menus for each in menu["options"]] == dealer.players()


@in_a_loop
async def test_a_newcomer_to_a_lobby_cannot_take_a_seat_by_its_name():
    dealer = Dealer.new("cup", "modern-art", settings={"discord_channel": CHANNEL})
    dealer.submit("Ada", "join")
    dealer.alias("Ada", str(ADA))
    async with running(dealer) as rig:
        for name, answer in [("ada", "no free seat"), ("zed", "is linked")]:
            approve = ControlId("approve", dealer.seating().key, str(STRANGER), f"+{name}")
            await rig.answer(rig.press(HOST, {"custom_id": str(approve)}), answer)
    assert dealer.seating().users == {"Ada": ADA, "zed": STRANGER}
