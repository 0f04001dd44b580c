"""A game of turns is played on one message a lot, and a player hears only of their own turn."""

import asyncio
import re
from datetime import UTC, datetime, timedelta

import pytest

from dealer.bot.inbox import Inbox
from dealer.bot.live_board import BOARD
from tests.bot.fake import controls_in
from tests.bot.fake_server import BOT, CHANNEL, HOST, SEND
from tests.bot.rig import ADA, IDS, events, in_a_loop, linked, moves, running, until
from tests.helpers import playthrough


def an_open_lot(players=3):
    dealer = linked("rat-king", players)
    dealer.resolve(force=True)
    return dealer


def boards(rig):
    return [each for each in rig.received(CHANNEL) if each["content"].startswith(BOARD)]


async def board_with(rig, words):
    return (await until(lambda: [each for each in boards(rig) if words in each["content"]]))[-1]


def on_turn(dealer):
    return dealer.situation().to_move[0]


@in_a_loop
async def test_a_lot_has_one_message_with_its_bids_and_the_turn():
    dealer = an_open_lot(5)
    async with running(dealer) as rig:
        board = await board_with(rig, f"**{on_turn(dealer)}**, your bid")
        await rig.has_sent_everything()
        posts, bidders = len(rig.received(CHANNEL)), []
        for bills in ("1", "2", "5"):
            bidders.append(on_turn(dealer))
            button = controls_in([board])["Bid or move…"]
            form = await rig.form(rig.press(IDS[bidders[-1]], button, channel=CHANNEL))
            await rig.answer(rig.fill_in(form, bills), "Logged")
            await board_with(rig, f"**{on_turn(dealer)}**, your bid")
        await rig.hears(IDS[on_turn(dealer)], "Your move")
        assert boards(rig) == [board] and len(rig.received(CHANNEL)) == posts
        assert all(f"{name} bids **1 bill**" in board["content"] for name in bidders)
        (idle,) = set(dealer.players()) - {*bidders, on_turn(dealer)}
        assert not any("Your move" in text for text in rig.texts(IDS[idle]))
        await rig.answer(rig.press(IDS[idle], controls_in([board])["Pass"], channel=CHANNEL), "not")
    assert moves(dealer) == list(zip(bidders, ("1", "2", "5"), strict=True))


@in_a_loop
async def test_a_second_press_does_not_pass_on_the_next_lot():
    dealer = an_open_lot()
    for text in ("1", "pass"):
        dealer.submit(on_turn(dealer), text)
    last = on_turn(dealer)
    async with running(dealer) as rig:
        button = await rig.control(CHANNEL, "Pass")
        presses = [await rig.press(IDS[last], button, channel=CHANNEL) for _ in range(2)]
        await until(lambda: all(each.replies for each in presses))
        assert sorted("earlier turn" in each.text for each in presses) == [False, True]
        await until(lambda: [bool(each["components"]) for each in boards(rig)] == [False, True])
    assert len(moves(dealer)) == 3


@in_a_loop
async def test_a_restart_goes_on_with_the_same_board():
    dealer = an_open_lot()
    async with running(dealer) as rig:
        await board_with(rig, "your bid")
        await rig.kill_bot()
        await rig.write(IDS[on_turn(dealer)], "5")
        await rig.start_bot()
        await board_with(rig, "1 bill")
        assert len(boards(rig)) == 1


@in_a_loop
async def test_a_timer_plays_a_whole_game_with_the_host_typing_nothing(monkeypatch):
    monkeypatch.setattr("dealer.games.rat_king.facts.Break.talk_time", timedelta(milliseconds=1))
    dealer = linked("rat-king", rounds=1)
    async with running(dealer, timer=0.05) as rig:
        await until(lambda: all(game.now.over for game in rig.bot.games))
        await rig.has_sent_everything()
        await rig.hears(ADA, "Your time ran out")
    assert dealer.status()["over"] and events(dealer, "resolved") and not rig.interactions


@in_a_loop
async def test_the_host_sets_a_timer_and_the_board_shows_it():
    async with running(an_open_lot()) as rig:
        await rig.host("host timer", "Give 5 to", seconds=1)
        await rig.host("host timer", "each turn has 600 seconds", seconds=600)
        assert await board_with(rig, "Time is up <t:")


@in_a_loop
async def test_resigning_is_confirmed_and_a_call_to_finish_reaches_the_host():
    dealer = linked("modern-art")
    async with running(dealer) as rig:
        options = await rig.answer(
            rig.press(ADA, await rig.control(CHANNEL, "My options"), channel=CHANNEL)
        )
        resign = controls_in(options.replies)["resign…"]
        asked = await rig.answer(rig.press(ADA, resign, channel=CHANNEL), "Are you sure?")
        assert resign["style"] == 4 and moves(dealer) == []
        await rig.write(IDS["Boris"], "finish game")
        await rig.hears(HOST, "finish game")
        await rig.answer(
            rig.press(ADA, controls_in(asked.replies)["Yes, resign"], channel=CHANNEL), "Logged"
        )
    assert events(dealer, "submitted")[-1]["player"] == "Ada"


@in_a_loop
async def test_a_secret_bid_comes_by_a_private_form_and_is_on_no_board():
    script = playthrough("modern-art", "test", 3).play()
    dealer = linked("modern-art")
    for entry in script.entries[1:]:
        dealer.submit(entry.player, entry.text)
        if "sealed" in dealer.situation().headline.lower():
            break
    bidder, *others = dealer.situation().to_move
    async with running(dealer) as rig:
        button = await rig.control(CHANNEL, "Bid or move…")
        form = await rig.form(rig.press(IDS[bidder], button, channel=CHANNEL))
        await rig.answer(rig.fill_in(form, "bid 37"), "Logged")
        await rig.hears(IDS[bidder], "bid 37")
        await rig.has_sent_everything()
        assert others and not any("bid 37" in rig.all_seen_by(IDS[name]) for name in others)
        assert "37" not in boards(rig)[-1]["content"].partition("<t:")[0]


@in_a_loop
async def test_a_board_in_a_thread_that_has_been_archived_is_posted_afresh():
    dealer = an_open_lot()
    async with running(dealer) as rig:
        await board_with(rig, "your bid")
        rig.api.archived.add(CHANNEL)
        await rig.write(IDS[on_turn(dealer)], "5")
        assert await board_with(rig, "1 bill")


@in_a_loop
async def test_a_typo_that_is_never_confirmed_does_not_stop_the_timer():
    dealer = an_open_lot()
    slow = IDS[on_turn(dealer)]
    async with running(dealer, started=False, timer=0.5) as rig:
        await rig.write(slow, "pas")
        await rig.start_bot()
        await rig.hears(slow, "Did you mean")
        await rig.hears(slow, "Your time ran out")


@in_a_loop
async def test_the_timer_waits_while_the_board_cannot_be_posted():
    dealer = an_open_lot()
    async with running(dealer, started=False, timer=0.3) as rig:
        rig.server.overwrite(CHANNEL, BOT, deny=SEND)
        await rig.start_bot()
        await rig.hears(HOST, "I can't write to the public channel")
        before = len(events(dealer, "resolved"))
        await asyncio.sleep(1)
        assert len(events(dealer, "resolved")) <= before + 1


@in_a_loop
async def test_a_typo_is_let_go_once_its_sender_has_taken_the_turn():
    dealer = an_open_lot()
    bidder = IDS[on_turn(dealer)]
    async with running(dealer) as rig:
        await rig.write(bidder, "pas")
        await rig.hears(bidder, "Did you mean")
        await rig.write(bidder, "1")
        await board_with(rig, "1 bill")
        await rig.host("host review", "Nothing waits")
    assert len(moves(dealer)) == 1


def test_a_command_may_follow_a_message_from_the_same_second():
    dealer = an_open_lot()
    dealer.submit(on_turn(dealer), "1", at=datetime.now(UTC))
    dealer.submit(on_turn(dealer), "2")
    assert len(moves(dealer)) == 2


@in_a_loop
async def test_undo_takes_back_the_last_move_and_not_a_refused_one():
    dealer = an_open_lot()
    first = on_turn(dealer)
    async with running(dealer) as rig:
        await rig.write(IDS[first], "pass")
        await board_with(rig, f"{first} passes")
        await rig.write(IDS[first], "pass")
        await rig.hears(IDS[first], "That does not count")
        await rig.host_confirms("correct undo")
    assert on_turn(dealer) == first and dealer.held() == []


@in_a_loop
async def test_taking_a_turn_lets_go_of_no_order_in_advance_and_no_request_for_a_peek():
    dealer = an_open_lot()
    bidder = IDS[on_turn(dealer)]
    async with running(dealer) as rig:
        for text in ("round 2: pas", "peak 2 1", "pas", "1"):
            await rig.write(bidder, text)
        await board_with(rig, "1 bill")
        await rig.host("host review", "sent")
    assert [each["text"] for each in dealer.held()] == ["round 2: pas", "peak 2 1"]


@pytest.mark.parametrize("text", ["5 1 1", "pass", "2x5", "pas"])
@in_a_loop
async def test_a_bid_in_a_break_is_refused_at_once_and_holds_nothing_up(text):
    dealer = linked("rat-king")
    async with running(dealer) as rig:
        await rig.write(ADA, text)
        await rig.hears(ADA, "That does not count. Nobody bids during a break.")
        assert dealer.held() == []
        await rig.host_confirms("host resolve")
        assert not any("Ada sent" in each for each in rig.texts(HOST))
    assert moves(dealer) == []


@in_a_loop
async def test_a_message_that_was_declared_not_counted_cannot_be_confirmed():
    dealer = an_open_lot()
    slow = IDS[on_turn(dealer)]
    async with running(dealer) as rig:
        await rig.write(slow, "peak 2 1")
        yes = await rig.control(slow, "Yes")
        await rig.host_confirms("host resolve", force=True, anyway=True)
        await rig.hears(slow, "it was not counted")
        await rig.answer(rig.press(slow, yes), "Play moved on without that message")
    assert moves(dealer) == []


@in_a_loop
async def test_no_turn_notice_comes_for_a_turn_that_was_taken_while_the_bot_was_off(monkeypatch):
    dealer = an_open_lot()
    bidder = IDS[on_turn(dealer)]
    read = Inbox._read_channel

    async def read_slowly(*args):
        await asyncio.sleep(0.5)
        await read(*args)

    monkeypatch.setattr(Inbox, "_read_channel", read_slowly)
    async with running(dealer, started=False) as rig:
        await rig.write(bidder, "5")
        await rig.start_bot()
        await rig.hears(bidder, "read as: **$5**")
        await rig.hears(IDS[on_turn(dealer)], "Your move")
        assert not any("Your move" in text for text in rig.texts(bidder))


def a_lot_with_items(*gifts):
    """Ada is to bid, and Cleo's seat has gone to Esme K."""
    dealer = linked("rat-king", turn_order="listed", rounds=1, lots=32)
    dealer.substitute("Cleo", "Esme K")
    dealer.resolve(force=True)
    for player, item in gifts:
        dealer.adjust(player, f"{item} +1", reason="A gift", public=True)
    return dealer


@in_a_loop
async def test_an_items_menu_and_its_receipt_name_the_substitute():
    gifts = ("Ada", "Funhouse Mirror"), ("Esme K", "Tin Crown"), ("Esme K", "Opera Glasses")
    dealer = a_lot_with_items(*gifts)
    words = "use Funhouse Mirror on Esme K (Tin Crown)"
    assert dealer.using(dry_run=True).submit("Ada", words).reading == words
    async with running(dealer) as rig:
        menu = await rig.control(ADA, "use Funhouse Mirror on Esme K")
        await rig.answer(rig.press(ADA, menu, menu["options"][0]["value"]), f"**{words}**")
        assert await rig.hears(ADA, f"read as: **{words}**")


@pytest.mark.parametrize(
    ("item", "text", "meant"),
    [
        ("Regifting Box", "Boris", "use Regifting Box on Boris"),
        ("Regifting Box", "esme", "use Regifting Box on Esme K"),
        ("Funhouse Mirror", "tin crown", "use Funhouse Mirror on Tin Crown"),
    ],
)
@in_a_loop
async def test_a_bare_name_is_suggested_as_the_aim_of_an_item(item, text, meant):
    dealer = a_lot_with_items(("Ada", item), ("Boris", "Tin Crown"))
    dealer.adjust("Ada", "pops +1", reason="A gift")
    async with running(dealer) as rig:
        await rig.write(ADA, text)
        await rig.hears(ADA, f"Did you mean **{meant}**?")
        assert moves(dealer) == []
        await rig.answer(rig.press(ADA, await rig.control(ADA, "Yes")), f"Logged: **{meant}**")


@pytest.mark.parametrize("text", ["Esme K.", "on esme k please", "esme"])
@in_a_loop
async def test_a_bare_name_answers_an_item_that_asks_for_one(text):
    dealer = a_lot_with_items()
    while "Hot Potato" not in dealer.situation().headline:
        dealer.resolve(force=True)
    for _ in dealer.players():
        dealer.submit(on_turn(dealer), "1" if on_turn(dealer) == "Ada" else "pass")
    async with running(dealer) as rig:
        await rig.write(ADA, text)
        if text == "esme":
            await rig.hears(ADA, "Did you mean **choose Esme K**?")
            await rig.press(ADA, await rig.control(ADA, "Yes"))
        assert await rig.hears(CHANNEL, "The chosen player is Esme K.")


def about_to_close_a_lot():
    dealer = linked("rat-king", turn_order="listed", abilities=False)
    dealer.resolve(force=True)
    for _ in range(len(dealer.players()) - 1):
        dealer.submit(on_turn(dealer), "pass")
    return dealer, on_turn(dealer)


@in_a_loop
async def test_a_bid_sent_twice_while_the_bot_is_off_is_no_bid_on_the_next_lot():
    dealer, last = about_to_close_a_lot()
    async with running(dealer) as rig:
        await rig.has_sent_everything()
        await rig.kill_bot()
        await rig.write(IDS[last], "5 5")
        await rig.write(IDS[last], "5 5")
        await rig.start_bot()
        await rig.hears(IDS[last], "may be about your last move")
    assert [player for player, _ in moves(dealer)].count(last) == 1 and dealer.held() == []


@pytest.mark.parametrize("again", ["5 5", "sorry, I meant 5"])
@in_a_loop
async def test_a_winner_who_has_not_seen_the_result_makes_no_bid_on_the_next_lot(again):
    dealer = linked("rat-king", turn_order="listed", abilities=False)
    dealer.resolve(force=True)
    async with running(dealer) as rig:
        await rig.has_sent_everything()
        await rig.kill_bot()
        for name, text in zip(("Ada", "Boris", "Cleo"), ("5 5", "1", "pass"), strict=True):
            await rig.write(IDS[name], text)
        await rig.write(ADA, again)
        await asyncio.sleep(1)  # A ledger notes only the second in which an entry was logged.
        await rig.start_bot()
        await rig.hears(ADA, "may be about your last move")
    assert [player for player, _ in moves(dealer)] == ["Ada", "Boris", "Cleo"]


def test_a_pause_does_not_make_second_thoughts_a_bid_on_the_next_lot():
    dealer, last = about_to_close_a_lot()
    dealer.submit(last, "5 2")
    dealer.pause()
    assert dealer.submit(last, "sorry, I meant 5", keep=True).held


@pytest.mark.parametrize("text", ["sorry I meant 5 2 1", "no wait, change that to 2 2"])
@in_a_loop
async def test_second_thoughts_about_a_closed_lot_are_no_bid_on_the_next(text):
    dealer, last = about_to_close_a_lot()
    async with running(dealer) as rig:
        await rig.write(IDS[last], "5 2")
        await rig.has_sent_everything()
        await rig.write(IDS[last], text)
        await rig.hears(IDS[last], "may be about your last move")
        await rig.write(IDS[last], "2 2")
        await until(lambda: [player for player, _ in moves(dealer)].count(last) == 2)


def test_a_held_message_is_said_not_to_count_only_once():
    dealer = an_open_lot(4)
    first = on_turn(dealer)
    dealer.submit(first, "maybe 5 2", keep=True)
    for _ in range(3):
        dealer.resolve(force=True, anyway=True)
    told = "".join(each.text for each in dealer.unsent() if each.to == first)
    assert told.count("it was not counted") == 1


def an_open_auction():
    dealer = linked("modern-art")
    hand = dealer.messages(to="Ada", everything=True)[0].text
    dealer.submit("Ada", "play " + re.search(r"^(\w) +\w+ +open$", hand, re.MULTILINE)[1])
    dealer.submit("Boris", "bid 10")
    return dealer


@in_a_loop
async def test_only_the_host_changes_a_posted_sale_and_that_is_posted():
    dealer = an_open_auction()
    async with running(dealer) as rig:
        await rig.write(IDS["Cleo"], "20 shh")
        yes = await rig.control(IDS["Cleo"], "Yes")
        await rig.write(ADA, "close")
        await rig.hears(CHANNEL, "Boris buys")
        await rig.has_sent_everything()
        await rig.answer(rig.press(IDS["Cleo"], yes), "the dealer will decide")
        await asyncio.to_thread(dealer.settle, dealer.held()[0]["seq"])
        assert "Cleo buys" in (await rig.hears(CHANNEL, "Correction"))[0]


@in_a_loop
async def test_a_typed_yes_is_pointed_to_the_button():
    dealer = an_open_auction()
    async with running(dealer) as rig:
        await rig.write(IDS["Cleo"], "20 shh")
        await rig.hears(IDS["Cleo"], "Did you mean")
        await rig.write(IDS["Cleo"], "yes")
        await rig.hears(IDS["Cleo"], "press Yes under my question")
    assert [each["text"] for each in dealer.held()] == ["20 shh"]
