"""What players send reaches the right ledger once, in order of time, whenever the bot hears it."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from dealer import Dealer
from dealer.bot.controls import for_offers
from dealer.bot.player_conversation import AT_ONCE
from tests.bot.fake import controls_in
from tests.bot.fake_server import CHANNEL, HOST
from tests.bot.rig import (
    ADA,
    BORIS,
    CLEO,
    STRANGER,
    bring_the_deadline_near,
    events,
    in_a_loop,
    linked,
    linked_season,
    moves,
    running,
    until,
)
from tests.helpers import field


@pytest.mark.parametrize("channels", [False, True])
@in_a_loop
async def test_a_move_is_logged_and_its_receipt_goes_to_its_sender_alone(channels):
    dealer = linked("numfield")
    async with running(dealer, channels=channels) as rig:
        await rig.say(ADA, "bet 57")
        await rig.hears(ADA, "bet 57")
        await rig.answer(rig.use(BORIS, "move", channel=CHANNEL, text="bet 58"), "Logged: **bet 58")
        await rig.hears(BORIS, "bet 58")
        assert "bet 5" not in rig.all_seen_by(CLEO) and "bet 58" not in rig.all_seen_by(ADA)
        assert bool(rig.intents & (1 << 1 | 1 << 8 | 1 << 15)) == channels  # The privileged ones.
    assert moves(dealer) == [("Ada", "bet 57"), ("Boris", "bet 58")]


@in_a_loop
async def test_what_was_missed_is_played_in_order_of_time_across_players():
    dealer = linked("rat-king")
    dealer.resolve(force=True)
    copy = Dealer.new("copy", "rat-king", dealer.players(), seed="test")
    copy.resolve(force=True)
    sent = []
    for text in ("1", "2", "5", "pass", "pass"):
        sent.append((copy.situation().to_move[0], text))
        copy.submit(*sent[-1])
    async with running(dealer, started=False) as rig:
        for name, text in sent:
            await rig.write(dealer.seating().users[name], text)
        await rig.start_bot()
        await until(lambda: len(moves(dealer)) == len(sent))
    assert moves(dealer) == sent and dealer.status()["players"] == copy.status()["players"]


@in_a_loop
async def test_more_than_a_page_of_history_is_read():
    dealer = linked("numfield")
    async with running(dealer, started=False) as rig:
        for _ in range(120):
            await rig.write(ADA, "", type=6)
        await rig.write(ADA, "bet 5")
        await rig.start_bot()
        await rig.hears(ADA, "bet 5")
    assert moves(dealer) == [("Ada", "bet 5")]


@in_a_loop
async def test_a_new_match_does_not_take_the_last_ones_moves():
    season = linked_season()
    first = Dealer.new("one", "numfield", season=season)
    async with running(resolving="all-in") as rig:
        await rig.write(ADA, "bet 5")
        await rig.write(BORIS, "bet 6")
        await rig.hears(CHANNEL, "Round 1 results")
        await rig.kill_bot()
        first.finish()
        season.settle_match(first)
        second = Dealer.new("two", "numfield", season=season)
        rig.bot.services.bookmarks.file.unlink(missing_ok=True)
        await rig.start_bot()
        await rig.write(BORIS, "bet 9")
        await rig.hears(BORIS, "bet 9")
    assert moves(second) == [("Boris", "bet 9")] and len(moves(first)) == 2
    assert second.held() == season.held() == []


@in_a_loop
async def test_a_move_for_one_of_two_games_is_held_from_its_time_until_its_sender_says_which():
    one = linked(
        "numfield", name="one", at=datetime.now(UTC) - timedelta(days=1), deadline_hours=99
    )
    two = linked("numfield", name="two")
    async with running(one, two, resolving="deadline") as rig:
        await rig.write(ADA, "bet 5")
        chosen = await rig.control(ADA, "Numfield (one)")
        bring_the_deadline_near(one)
        await rig.hears(HOST, "waiting for you to settle")
        await rig.answer(rig.press(ADA, chosen), "bet 5")
        await rig.hears(CHANNEL, "Round 1 results")
        await rig.answer(rig.press(ADA, await rig.control(ADA, "Numfield (two)")), "closed")
        await rig.write(ADA, "two: bet 7")
        await rig.hears(ADA, "bet 7")
        await rig.hears(ADA, "Your move in Numfield (two)")
    made = [[row["move"] for row in events(each, "submitted")] for each in (one, two)]
    assert made == [[{"bet": 5}], [{"bet": 7}]]
    assert two.held() == []


@in_a_loop
async def test_a_season_takes_transfers_beside_its_match_and_a_faulty_one_is_no_bet():
    season = linked_season()
    match = Dealer.new("cup", "numfield", season=season)
    async with running(season, match) as rig:
        await rig.write(ADA, "give Boris 9 garnets")
        await rig.write(ADA, "give Boris 2 garnets")
        await rig.hears(ADA, "I have your terms")
        await rig.write(BORIS, "accept 2 garnets from Ada")
        await rig.write(BORIS, "bet 5")
        await rig.hears(BORIS, "bet 5")
        assert "Did you mean" not in rig.all_seen_by(ADA)
    assert field(season, "garnets") == [1, 5] and moves(match) == [("Boris", "bet 5")]


@in_a_loop
async def test_an_edit_counts_in_its_own_round_and_a_deletion_not_at_all():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        first = await rig.write(ADA, "bet 5")
        await rig.hears(ADA, "bet 5")
        await rig.edit(first, "bet 6")
        await rig.hears(ADA, "bet 6")
        dealer.resolve(force=True)
        await rig.edit(first, "bet 7")
        await rig.hears(ADA, "an earlier turn")
        await rig.delete(first)
        await rig.hears(ADA, "takes nothing back")
    assert moves(dealer) == [("Ada", "bet 5"), ("Ada", "bet 6")]


@in_a_loop
async def test_an_edit_and_a_deletion_while_the_bot_is_off_are_seen():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        edited, deleted = await rig.write(ADA, "bet 5"), await rig.write(BORIS, "bet 8")
        await rig.hears(ADA, "bet 5")
        await rig.hears(BORIS, "bet 8")
        await rig.stop_bot()
        await rig.edit(edited, "bet 50")
        await rig.delete(deleted)
        await rig.start_bot()
        await rig.hears(ADA, "bet 50")
        await rig.hears(BORIS, "takes nothing back")
    assert moves(dealer)[-1] == ("Ada", "bet 50")


@in_a_loop
async def test_a_timely_move_that_was_edited_late_and_unseen_waits_for_the_host():
    dealer = linked("numfield", at=datetime.now(UTC) - timedelta(days=1), deadline_hours=99)
    async with running(dealer, resolving="deadline", started=False) as rig:
        message = await rig.write(ADA, "bet 5")
        bring_the_deadline_near(dealer)
        await asyncio.sleep(0.1)
        await rig.edit(message, "bet 50")
        await rig.start_bot()
        await rig.hears(HOST, "waiting for you to settle")
    assert [held["text"] for held in dealer.held()] == ["bet 50"] and not events(dealer, "resolved")


@in_a_loop
async def test_what_was_sent_in_time_is_read_before_a_deadline_is_acted_on():
    dealer = linked("numfield", at=datetime.now(UTC) - timedelta(days=9), deadline_hours=1)
    async with running(dealer, resolving="deadline", started=False) as rig:
        await rig.write(ADA, "bet 5")
        bring_the_deadline_near(dealer)
        await asyncio.sleep(0.1)
        await rig.write(BORIS, "bet 9")
        await rig.start_bot()
        await rig.hears(CHANNEL, "Round 1 results")
        await rig.hears(BORIS, "after the deadline")
        await rig.hears(HOST, "bet 9")
    assert field(dealer, "points") == [201, 200, 200]


@in_a_loop
async def test_chat_neither_blocks_nor_displaces_a_move():
    dealer = linked("numfield", 2)
    async with running(dealer, resolving="all-in") as rig:
        await rig.write(ADA, "bet 5")
        await rig.write(ADA, "https://tenor.com/view/cat-gif-12345678")
        await rig.write(ADA, "bet 77", type=6)
        await rig.write(ADA, "", sticker_items=[{"id": "1", "name": "7", "format_type": 1}])
        for _ in range(AT_ONCE + 3):
            await rig.write(BORIS, "lol")
        await rig.write(BORIS, "bet 4")
        await rig.hears(CHANNEL, "Round 1 results")
    assert moves(dealer) == [("Ada", "bet 5"), ("Boris", "bet 4")]


@in_a_loop
async def test_a_flood_is_cut_off():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        for number in range(60):
            await rig.write(ADA, f"bet {number}")
            await rig.write(STRANGER, "hello")
        await rig.write(CLEO, "bet 4")
        await rig.hears(CLEO, "bet 4")
        assert len(await rig.hears(ADA, "I did not read it")) == 1
        assert len(await rig.hears(STRANGER, "no seat")) == 1
    assert len(moves(dealer)) == AT_ONCE + AT_ONCE // 4 + 1


@in_a_loop
async def test_a_suggestion_counts_once_it_is_confirmed_and_holds_the_round_up():
    dealer = linked("numfield", 2)
    async with running(dealer, resolving="all-in") as rig:
        await rig.write(ADA, "3")
        await rig.write(ADA, "60 i think")
        yes = await rig.control(ADA, "Yes")
        await rig.write(BORIS, "4")
        await rig.hears(HOST, "waiting for you to settle")
        await rig.answer(rig.press(BORIS, yes), "That question is closed")
        await rig.answer(rig.press(ADA, await rig.control(HOST, "Accept")), "Only a host")
        await rig.press(ADA, yes)
        await rig.hears(CHANNEL, "Round 1 results")
    assert events(dealer, "submitted")[-1]["move"] == {"bet": 60}


@in_a_loop
async def test_a_control_moves_in_its_own_turn_only():
    dealer = linked("contraband", 4)
    async with running(dealer) as rig:
        menu = await rig.control(ADA, "case:")
        passing = await rig.control(BORIS, "pass")
        await rig.press(ADA, menu, menu["options"][1]["value"])
        await rig.hears(ADA, "50m**")
        await rig.host_confirms("host resolve", force=True)
        await rig.answer(rig.press(BORIS, passing), "earlier turn")
    assert [row["player"] for row in events(dealer, "submitted")] == ["Ada"]


@in_a_loop
async def test_a_form_is_read_as_a_message_is():
    dealer = linked("how-much-is-enough")
    async with running(dealer) as rig:
        form = await rig.form(rig.press(ADA, await rig.control(ADA, "request:…")))
        await rig.fill_in(form, "request: 700")
        await rig.hears(ADA, "request: 700")
    assert moves(dealer) == [("Ada", "request: 700")]


@pytest.mark.parametrize(
    ("game", "button", "label"),
    [
        ("numfield", "bet…", "bet from 1 to 99"),
        ("human-auction", "bid…", "bid up to 3 times: target and amount"),
        ("rat-king", "peek…", "peek round from 1 to 8 and item from 1 to 4"),
    ],
)
@in_a_loop
async def test_a_form_says_what_to_type(game, button, label):
    dealer = linked(game, 4)
    async with running(dealer) as rig:
        view = for_offers(dealer.offers("Ada"), *rig.bot.games)
        control = controls_in([{"components": view.to_components()}])[button]
        opened = await rig.form(rig.press(ADA, control))
    assert opened.form["components"][0]["components"][0]["label"] == label


@in_a_loop
async def test_what_a_stranger_sent_is_no_move_once_they_have_a_seat():
    dealer = linked("numfield")
    async with running(dealer, started=False) as rig:
        await rig.write(STRANGER, "bet 5")
        await asyncio.sleep(0.01)
        dealer.substitute("Ada", "Zed")
        dealer.alias("Zed", str(STRANGER), at=datetime.now(UTC))
        await rig.start_bot()
        await rig.hears(STRANGER, "Your move")
        await rig.write(STRANGER, "status")
        await rig.hears(STRANGER, "200")
    assert moves(dealer) == [] and dealer.held() == []


@in_a_loop
async def test_players_ask_for_their_own_and_only_hosts_command():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        await rig.write(BORIS, "bet 77")
        for command in ("host resolve", "host status", "correct undo", "season signups"):
            await rig.answer(rig.use(ADA, command), "Only a host")
        for command, words in {"status": "200", "rules": "Numfield", "help": "/move"}.items():
            await rig.answer(rig.use(ADA, command, channel=CHANNEL), words)
        await rig.answer(rig.use(ADA, "ask", text="help @everyone"), "passed that")
        await rig.answer(rig.use(STRANGER, "status"), "no seat")
        await rig.hears(HOST, "Ada asks")
        await rig.host("host status", "For the dealer only")
        offered = await rig.use(ADA, "host remove", typing="player", player="")
        await until(lambda: offered.choices is not None)
        assert offered.choices == []
        assert "bet 77" not in rig.all_seen_by(ADA) and "dealer only" not in rig.all_seen_by(ADA)
        assert not any(each.get("pings") for own in rig.messages.values() for each in own)
    assert events(dealer, "resolved") == []


@in_a_loop
async def test_an_edit_stays_with_its_own_game_once_that_has_ended():
    one, two = linked("numfield", name="one"), linked("numfield", name="two")
    async with running(one, two) as rig:
        first = await rig.write(ADA, "one: bet 5")
        await rig.write(ADA, "two: bet 30")
        await rig.hears(ADA, "bet 30")
        one.finish()
        await rig.edit(first, "bet 6")
        await rig.write(ADA, "status")
        await rig.hears(ADA, "200")
    assert moves(two) == [("Ada", "bet 30")]


@in_a_loop
async def test_a_message_for_one_of_two_games_counts_in_only_one_whoever_settles_it():
    one, two = linked("numfield", name="one"), linked("numfield", name="two")
    async with running(one, two) as rig:
        await rig.write(ADA, "bet 5")
        await rig.hears(ADA, "Which game")
        await rig.host("host means", "Logged", game="one", entry=one.held()[0]["seq"])
    assert len(moves(one)) == 1 and moves(two) == two.held() == []


@in_a_loop
async def test_an_account_that_is_linked_in_the_season_gets_the_matchs_secrets():
    season = linked_season()
    match = Dealer.new("cup", "numfield", season=season)
    async with running() as rig:
        await rig.host("host alias", "Logged", player="Ada", alias=str(STRANGER))
        await rig.write(STRANGER, "bet 57")
        await rig.hears(STRANGER, "bet 57")
        assert "bet 57" not in rig.all_seen_by(ADA)
    assert moves(match) == [("Ada", "bet 57")]


@in_a_loop
async def test_a_host_who_plays_is_not_shown_a_rivals_words_unasked():
    async with running(linked("numfield"), hosts=(BORIS,)) as rig:
        await rig.write(ADA, "bet 3")
        await rig.write(ADA, "61 i think")
        await rig.hears(BORIS, "you are playing")
        assert "61 i think" not in rig.all_seen_by(BORIS)


@in_a_loop
async def test_what_was_sent_before_a_game_opened_is_no_move_in_it():
    first = linked("numfield", name="first")
    async with running(started=False) as rig:
        await rig.write(ADA, "bet 5")
        first.finish()
        await asyncio.sleep(0.01)
        second = Dealer.new("second", "numfield", ["Ada", "Boris"])
        second.alias("Ada", str(ADA), at=datetime.now(UTC))
        await rig.start_bot()
        await rig.write(ADA, "bet 9")
        await rig.hears(ADA, "bet 9")
    assert moves(second) == [("Ada", "bet 9")]


@in_a_loop
async def test_a_leavers_old_move_is_not_played_in_another_game_of_theirs():
    one, two = linked("numfield", name="one"), linked("numfield", name="two")
    async with running() as rig:
        await rig.write(ADA, "one: bet 7")
        await rig.write(ADA, "two: bet 30")
        await rig.hears(ADA, "bet 30")
        one.substitute("Ada", "Zed", at=datetime.now(UTC))
        await rig.host_confirms("host resolve", game="two", force=True)
    assert moves(two) == [("Ada", "bet 30")] and two.held() == []


@in_a_loop
async def test_an_edit_that_names_another_game_does_not_count_in_both():
    one, two = linked("numfield", name="one"), linked("numfield", name="two")
    async with running() as rig:
        message = await rig.write(ADA, "one: bet 9")
        await rig.hears(ADA, "bet 9")
        await rig.edit(message, "two: bet 9")
        await rig.host("host review")
    assert moves(one) and moves(two) == []


@in_a_loop
async def test_a_faulty_bid_at_a_live_table_is_not_taken_for_a_bet_elsewhere():
    bets, live = linked("numfield"), linked("rat-king")
    live.resolve(force=True)
    bidder = live.seating().users[live.situation().to_move[0]]
    async with running() as rig:
        await rig.write(bidder, "bid 7")
        await rig.hears(bidder, "Which game")
    assert moves(bets) == []


@in_a_loop
async def test_sending_a_move_again_with_its_games_name_answers_the_question():
    one, two = linked("numfield", name="one"), linked("numfield", name="two")
    async with running() as rig:
        await rig.write(ADA, "bet 5")
        await rig.hears(ADA, "Which game")
        await rig.write(ADA, "one: bet 5")
        await rig.host("host review", "Nothing waits")
    assert (moves(one), moves(two)) == ([("Ada", "bet 5")], [])


@in_a_loop
async def test_a_missed_message_is_not_moved_to_another_game_when_its_own_has_ended():
    one, two = linked("numfield", name="one"), linked("numfield", name="two")
    async with running(started=False) as rig:
        await rig.write(ADA, "bet 5")
        await asyncio.sleep(0.01)
        one.finish(at=datetime.now(UTC))
        await rig.start_bot()
        await rig.hears(ADA, "kept it")
    assert moves(two) == [] and len(two.held()) == 1


@in_a_loop
async def test_a_round_that_the_host_reopens_is_not_closed_again_at_once():
    dealer = linked("numfield", 2)
    async with running(dealer, resolving="all-in") as rig:
        await rig.write(ADA, "bet 5")
        await rig.write(BORIS, "bet 6")
        await rig.hears(CHANNEL, "Round 1 results")
        await rig.host_confirms("correct undo")
        await rig.hears(HOST, "has all its moves in")
    assert dealer.status()["round"] == 1


@in_a_loop
async def test_no_round_closes_on_an_order_whose_edit_is_held():
    dealer = linked("numfield")
    async with running(dealer) as rig:
        order = await rig.write(ADA, "round 2: bet 9")
        await rig.hears(ADA, "your order for round 2")
        await rig.edit(order, "round 3: bet 9")
        await rig.hears(ADA, "kept it")
        await rig.host("host resolve", "held", force=True)
    assert dealer.held()[0]["may_be_a_move"]


@pytest.mark.parametrize("edited", ["never mind", "lol", "bet 500"])
@in_a_loop
async def test_an_edit_that_is_not_taken_is_answered_with_the_move_that_stands(edited):
    dealer = linked("numfield")
    async with running(dealer) as rig:
        message = await rig.write(ADA, "bet 5")
        await rig.hears(ADA, "read as: **bet 5**")
        await rig.edit(message, edited)
        await rig.hears(ADA, "Your move still stands: bet 5.")
    assert moves(dealer) == [("Ada", "bet 5")]


@pytest.mark.parametrize("edited", ["give Boris 2 garnets", "never mind"])
@pytest.mark.parametrize("is_first", [True, False])
@in_a_loop
async def test_an_edit_of_a_paid_transfer_is_told_that_it_stays_paid(edited, is_first):
    season = linked_season()
    async with running(season) as rig:
        sides = [(ADA, "give Boris 1 garnet"), (BORIS, "receive 1 garnet from Ada")]
        sent = {who: await rig.write(who, text) for who, text in sides[:: 1 if is_first else -1]}
        await rig.hears(ADA, "This transfer is done")
        await rig.edit(sent[ADA], edited)
        (answer,) = await rig.hears(ADA, "has been paid, and stays paid: Ada gives Boris 1 garnet.")
    assert "It does not count" not in answer and len(events(season, "transferred")) == 1


@in_a_loop
async def test_nobody_is_asked_for_a_sealed_move_that_they_sent_while_the_bot_was_off():
    async with running(linked("numfield"), started=False) as rig:
        await rig.write(ADA, "bet 5")
        await rig.start_bot()
        await rig.hears(ADA, "read as: **bet 5**")
        await rig.hears(BORIS, "Your move")
        await asyncio.sleep(0.3)
        assert not any("Your move" in text for text in rig.texts(ADA))
