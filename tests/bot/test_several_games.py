"""With several games at once, a message or a command goes to the one that is meant, or asks."""

import asyncio
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from dealer import Dealer
from tests.bot.fake_server import CHANNEL, HOST
from tests.bot.rig import (
    ADA,
    BORIS,
    STRANGER,
    events,
    in_a_loop,
    linked,
    linked_season,
    moves,
    running,
    until,
)
from tests.inbox.test_order_of_events import SHOP

ELSEWHERE = CHANNEL + 50


def two_games(*, in_a_season=False):
    then = datetime.now(UTC) - timedelta(minutes=5)
    if not in_a_season:
        return [linked("numfield", name=e, at=then, deadline_hours=99) for e in ("one", "two")]
    season = linked_season(("Ada", "Boris", "Cleo"), at=then)
    return [Dealer.new(name, "numfield", season=season, at=then) for name in ("one", "two")]


@pytest.mark.parametrize("in_a_season", [False, True])
@in_a_loop
async def test_a_move_just_after_one_game_has_ended_counts_in_another_only_if_its_sender_says_so(
    in_a_season,
):
    one, two = two_games(in_a_season=in_a_season)
    async with running() as rig:
        one.finish()
        await rig.write(ADA, "bet 5")
        await rig.write(BORIS, "pass")
        await rig.hears(ADA, "Is that for Numfield (two)?")
        await rig.answer(rig.press(BORIS, await rig.control(BORIS, "No")), "does not count")
        assert moves(two) == []
        await rig.answer(rig.press(ADA, await rig.control(ADA, "Yes")), "bet 5")
    made = [(row["player"], row["move"]) for row in events(two, "submitted")]
    assert made == [("Ada", {"bet": 5})] and two.held() == []


@in_a_loop
async def test_nobody_is_asked_about_what_the_game_that_has_ended_would_not_have_taken():
    then = datetime.now(UTC) - timedelta(minutes=5)
    ended = Dealer.new("one", "numfield", season=linked_season(at=then), at=then)
    auction = linked("human-auction", 4, at=then)
    async with running() as rig:
        ended.finish()
        await rig.write(ADA, "Boris 12m, Cleo 3m")
        await rig.hears(ADA, "Received")
        await rig.write(ADA, "give Boris 2 garnets")
        await rig.hears(ADA, "I have your terms")
    assert moves(auction) == [("Ada", "Boris 12m, Cleo 3m")]


@in_a_loop
async def test_a_game_that_ended_long_ago_casts_no_doubt():
    then = datetime.now(UTC) - timedelta(days=3)
    one = linked("numfield", at=then, deadline_hours=24)
    two = linked("numfield", at=then, deadline_hours=99)
    one.finish(at=then + timedelta(hours=1))
    async with running() as rig:
        await rig.write(ADA, "bet 5")
        await rig.hears(ADA, "Received")
    assert moves(two) == [("Ada", "bet 5")]


@in_a_loop
async def test_a_question_is_kept_in_a_game_that_its_asker_has_chosen_or_is_told_of():
    one, two = linked("numfield", name="one"), linked("numfield", name="two")
    async with running() as rig:
        await rig.answer(rig.use(ADA, "ask", text="Zebras?"), 'Give "game" as one or two')
        await rig.answer(rig.use(ADA, "ask", text="Zebras?", game="one"), "passed your")
        await rig.write(BORIS, "What happens in a tie?")
        await rig.hears(BORIS, "to the dealer of Numfield (two)")
    asked = [[each["text"] for each in game.waiting().questions] for game in (one, two)]
    assert asked == [["Zebras?"], ["What happens in a tie?"]]


@in_a_loop
async def test_the_channel_says_which_game_a_command_is_for():
    one, two = linked("numfield", name="one"), linked("numfield", discord_channel=ELSEWHERE)
    async with running(started=False) as rig:
        rig.server.add_channel(ELSEWHERE, "elsewhere")
        await rig.start_bot()
        await rig.answer(rig.use(ADA, "move", channel=CHANNEL, text="bet 5"), "Numfield (one)")
        await rig.answer(rig.use(ADA, "ask", channel=ELSEWHERE, text="Zebras?"), "passed your")
        await rig.host("host pause", "of one")
        await rig.answer(rig.use(HOST, "host status"), 'Give "game" as')
    assert (moves(one), moves(two)) == ([("Ada", "bet 5")], [])
    assert len(two.waiting().questions) == 1


@in_a_loop
async def test_a_command_does_not_ask_for_a_game_when_only_one_can_be_meant():
    season = linked_season()
    match = Dealer.new("cup", "numfield", season=season)
    async with running() as rig:
        await rig.write(ADA, "What happens in a tie?")
        (question,) = await until(lambda: match.waiting().questions)
        await rig.host("host reply", "of cup", entry=question["seq"], text="Nothing.")
        await rig.host("host status", "Numfield")
        await rig.host_confirms("host resolve", force=True)
        match.finish()
        await rig.host("host status", "The Season")
        await rig.host("host explain", "Numfield")
        await rig.host("host note", "of spring", text="Zebras.")
        await rig.host("correct undo", 'Give "game" as')


@in_a_loop
async def test_small_talk_between_matches_is_not_taken_for_a_transfer():
    season = linked_season()
    async with running() as rig:
        await rig.write(ADA, "gg wp")
        await rig.hears(ADA, "I see no move")
        await rig.write(BORIS, "nice one Ada")
        await rig.hears(BORIS, "kept it for the dealer")
        assert "give NAME" not in rig.all_seen_by(ADA) + rig.all_seen_by(BORIS)
    assert [each["text"] for each in season.held()] == ["nice one Ada"]


@pytest.mark.parametrize("channels", [False, True])
@in_a_loop
async def test_a_substitution_is_posted_once_and_both_players_hear_of_it(channels):
    one, _ = two_games(in_a_season=True)
    async with running(channels=channels) as rig:
        await rig.hears(ADA, "Your move")
        handover = {"player": "Ada", "newcomer": "Zed"}
        await rig.host("host substitute", "Discord id", account="zed", **handover)
        await rig.host("host substitute", "Boris", account=str(BORIS), **handover)
        await rig.host_confirms("host substitute", account=f"<@{STRANGER}>", **handover)
        await rig.hears(STRANGER, "Your move")
        await until(lambda: "no longer playing" in rig.all_seen_by(ADA))
        await rig.has_sent_everything()
        assert len(await rig.hears(CHANNEL, "takes over from Ada")) == 1
        assert rig.all_seen_by(ADA).count("no longer playing") == 1
        assert "press Join" not in rig.all_seen_by(BORIS)
    assert one.to_relay() == [] and len(events(one, "substituted")) == 1


@in_a_loop
async def test_a_substitution_is_posted_in_each_channel_that_it_concerns():
    season = linked_season()
    Dealer.new("cup", "numfield", season=season, settings={"discord_channel": ELSEWHERE})
    async with running(started=False) as rig:
        rig.server.add_channel(ELSEWHERE, "elsewhere")
        await rig.start_bot()
        season.substitute("Ada", "Zed")
        posts = [await rig.hears(each, "takes over from Ada") for each in (CHANNEL, ELSEWHERE)]
    assert list(map(len, posts)) == [1, 1]


@in_a_loop
async def test_a_player_who_is_removed_from_a_match_is_told():
    one, _ = two_games(in_a_season=True)
    async with running() as rig:
        await rig.hears(ADA, "I deal")
        await rig.hears(ADA, "Your move in Numfield (one)")
        one.remove("Ada", "Gone.")
        assert len(await rig.hears(ADA, "no longer playing in Numfield (one) as Ada")) == 1


@in_a_loop
async def test_terms_that_are_sent_again_while_the_bot_is_off_are_paid_once():
    season = linked_season(garnets=5)
    both_sides = [(BORIS, "give ada 1 garnet"), (ADA, "accept 1 garnet from boris")]
    async with running(season) as rig:
        await rig.has_sent_everything()
        await rig.kill_bot()
        for user, text in both_sides * 2:
            await rig.write(user, text)
        await rig.start_bot()
        await until(lambda: len(season.held()) == 2)
        await rig.has_sent_everything()
        assert season.status()["players"]["Ada"]["garnets"] == 6
        season.dismiss([each["seq"] for each in season.held()])
        for user, text in both_sides:
            await rig.write(user, text)
        await until(lambda: season.status()["players"]["Ada"]["garnets"] == 7)


@pytest.mark.parametrize(
    ("game", "text", "settings"),
    [("shop.yaml", "buy", {}), ("rat-king", "buy peek", {"garnets": {"Ada": 5}})],
)
@in_a_loop
async def test_an_action_that_is_sent_again_while_the_bot_is_off_counts_once(game, text, settings):
    Path("shop.yaml").write_text(SHOP, encoding="utf-8")
    shop = linked(game, 4, **settings)
    async with running(shop) as rig:
        await rig.has_sent_everything()
        await rig.kill_bot()
        await rig.write(ADA, text)
        await rig.write(ADA, text)
        await asyncio.sleep(1)  # A ledger notes only the second in which an entry was logged.
        await rig.start_bot()
        await rig.hears(ADA, "To do it twice, send it again")
        assert len(moves(shop)) == 1
        await rig.write(ADA, text)
        await until(lambda: len(moves(shop)) == 2)
