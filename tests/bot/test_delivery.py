"""Each message is sent once, to its own reader, and one reader's trouble is nobody else's."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from dealer.bot.webhook import post_unsent
from dealer.errors import Refusal
from tests.bot.fake_server import CHANNEL, HOST
from tests.bot.rig import (
    ADA,
    BORIS,
    CLEO,
    IDS,
    STRANGER,
    bring_the_deadline_near,
    in_a_loop,
    linked,
    moves,
    running,
    until,
)


@in_a_loop
async def test_a_kill_between_the_send_and_its_record_sends_nothing_twice():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        await rig.has_sent_everything()
        rig.on_kept = lambda message: "Received" in message["content"] and rig.strike()
        await rig.write(ADA, "bet 5")
        await rig.hears(ADA, "Received")
        await rig.kill_bot()
        assert dealer.to_relay()
        await rig.start_bot()
        await until(lambda: not dealer.to_relay())
        assert len(await rig.hears(ADA, "Received")) == 1


@in_a_loop
async def test_a_closed_dm_stays_unsent_and_a_leaver_gets_nothing_more():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        await rig.has_sent_everything()
        rig.api.closed_dms.add(ADA)
        dealer.note("Zebras.", to="Ada")
        await rig.hears(HOST, "I can't write to Ada")
        assert [relay.message.to for relay in dealer.to_relay()] == ["Ada"]
        await rig.host_confirms("host substitute", player="Ada", newcomer="Zed")
        rig.api.closed_dms.clear()
        await rig.host("host alias", "Logged", player="Zed", alias=f"<@{STRANGER}>")
        await rig.hears(STRANGER, "Zebras.")
        await rig.write(ADA, "bet 5")
        await rig.hears(ADA, "You have no seat")
        assert "Zebras" not in rig.all_seen_by(ADA)
    assert moves(dealer) == []


@in_a_loop
async def test_dms_are_opened_slowly_and_only_once():
    dealer = linked("numfield", 8)
    async with running(dealer, started=False) as rig:
        rig.api.between_openings = 0.001
        await rig.start_bot()
        for name in dealer.players():
            await rig.hears(IDS[name], "Your move")
        await rig.stop_bot()
        await rig.start_bot()
        await rig.write(ADA, "bet 5")
        await rig.hears(ADA, "bet 5")
    opened = [person for _, person in rig.api.openings]
    assert len(opened) == len(set(opened))


@in_a_loop
async def test_a_dm_that_cannot_be_opened_yet_holds_nobody_else_up_and_is_not_blamed_on_them():
    dealer = linked("numfield", at=datetime.now(UTC) - timedelta(days=1), deadline_hours=99)
    async with running(dealer, resolving="deadline", started=False) as rig:
        rig.api.too_fast_for.add(ADA)
        await rig.start_bot()
        await rig.hears(HOST, "opening DMs too fast")
        await rig.hears(BORIS, "Your move")
        await rig.write(BORIS, "bet 5")
        await rig.hears(BORIS, "bet 5")
        bring_the_deadline_near(dealer)
        await rig.hears(CHANNEL, "Round 1 results")
        assert "allow DMs" not in rig.all_seen_by(HOST)
        rig.api.too_fast_for.clear()
        await rig.hears(ADA, "Your move in Numfield, round 2")


@in_a_loop
async def test_a_reminder_outlasts_an_outage_and_is_sent_once():
    dealer = linked("numfield", at=datetime.now(UTC) - timedelta(hours=23), deadline_hours=24)
    dealer.submit("Cleo", "bet 1")
    reminder = "A friendly reminder"
    async with running(dealer, started=False) as rig:
        failures = ["503"] * 30
        rig.api.fault = lambda: failures.pop() if failures else None
        await rig.start_bot()
        await rig.hears(ADA, reminder)
        await rig.hears(BORIS, reminder)
        await rig.host("host status")
        await rig.stop_bot()
        await rig.start_bot()
        await rig.write(ADA, "status")
        await rig.hears(ADA, "200")
        assert len(await rig.hears(ADA, reminder)) == 1 and reminder not in rig.all_seen_by(CLEO)


@in_a_loop
async def test_a_round_that_is_open_again_is_announced_again():
    dealer = linked("numfield", 2)
    async with running(dealer) as rig:
        await rig.hears(ADA, "Your move in Numfield, round 1")
        await rig.host_confirms("host resolve", force=True)
        await rig.hears(ADA, "Your move in Numfield, round 2")
        preview = await rig.host("correct undo", "Nothing is logged")
        assert "What changes" in preview.text and dealer.status()["round"] == 2
        await rig.confirm(preview)
        await until(lambda: sum("Your move in Numfield, round 1" in t for t in rig.texts(ADA)) == 2)


@in_a_loop
async def test_the_host_hears_once_that_all_are_in_and_once_of_the_deadline():
    dealer = linked("numfield", 2, at=datetime.now(UTC) - timedelta(days=1), deadline_hours=99)
    async with running(dealer) as rig:
        await rig.write(ADA, "bet 5")
        await rig.write(BORIS, "bet 6")
        await rig.hears(HOST, "has all its moves in")
        bring_the_deadline_near(dealer)
        await rig.hears(HOST, "is past its deadline")
        await rig.host("host status")
        await rig.stop_bot()
        await rig.start_bot()
        button = await rig.control(HOST, "Resolve…")
        await rig.confirm(await rig.answer(rig.press(HOST, button), "Nothing is logged"))
        await rig.hears(CHANNEL, "Round 1 results")
        await rig.answer(rig.press(HOST, button), "earlier turn")
        assert len(await rig.hears(HOST, "is past its deadline")) == 1


@in_a_loop
async def test_a_webhook_gets_only_posts_and_is_never_shown(monkeypatch):
    dealer = linked("human-auction", 4)
    async with running(started=False) as rig:
        monkeypatch.setenv("DEALER_DISCORD_WEBHOOK", f"{rig.address}/webhooks/hook/hush")
        faults = ["503", "429"]
        rig.api.fault = lambda: faults.pop(0) if faults else None
        with pytest.raises(Refusal, match="may or may not") as refused:
            await asyncio.to_thread(post_unsent, dealer)
        assert [await asyncio.to_thread(post_unsent, dealer) for _ in range(2)] == [1, 0]
    assert rig.texts(CHANNEL) == [each.text for each in dealer.messages(public=True)]
    assert "hush" not in str(refused.value) + dealer.path.read_text()


@in_a_loop
async def test_two_games_each_send_a_pm_that_has_the_same_text():
    one, two = (linked("numfield", proofs=False) for _ in range(2))
    async with running() as rig:
        one.note("Zebras.", to="Ada")
        await rig.hears(ADA, "Zebras")
        await rig.has_sent_everything()
        two.note("Zebras.", to="Ada")
        await until(lambda: not two.to_relay())
        assert len(await rig.hears(ADA, "Zebras")) == 2
