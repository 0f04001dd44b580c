"""All that waits for a player goes as one PM, which is current when it is sent."""

import shutil
from urllib.parse import parse_qs, urlsplit

import pytest

from dealer import Dealer, Refusal
from tests.helpers import SOON, deal, play, told
from tests.one_inbox import A_DAY, imported, match_of, send_everything, spring, ten_players

LISTS = ("Ada: Boris 5m", "Boris: Cleo 2m", "Cleo: Boris 7m", "Dmitri: Ada 1m")
LINK = "https://forum.example/index.php?action=pm;sa=send;u={name}&s={subject}&m={text}"


def pm_for(dealer, name, **options):
    (paste,) = (each for each in dealer.unsent(joined=True, **options) if each.to == name)
    return paste


@pytest.fixture
def auction():
    dealer = deal("human-auction")
    send_everything(dealer)
    return dealer


def test_a_round_of_ten_with_a_seasons_deals_is_eleven_pastes():
    season, match = ten_players()
    imported(season, *A_DAY)
    match.resolve(force=True, anyway=True, at="2026-03-03 18:30")
    pastes = match.unsent(joined=True, linked=True)
    assert [each.to for each in pastes] == [None, *match.players()]
    assert "Dmitri gives Esme 2 garnets" in pm_for(match, "Esme", linked=True).text
    assert match.mark_sent([each.id for each in pastes]) == 11
    assert match.unsent() == season.unsent() == []


def test_a_result_brings_the_receipt_and_code_of_the_move_that_counted(auction):
    play(auction, "Ada: Dmitri 9m", *LISTS, "force")
    paste = pm_for(auction, "Ada")
    assert paste.subject == "Human Auction: your round 1 result"
    assert paste.text.index("did not win") < paste.text.index("read as: Boris 5m")
    assert "Dmitri 9m" not in paste.text
    assert auction.verify(paste.text.split()[-1])["text"] == "Boris 5m"


def test_the_urgent_comes_first_and_only_the_latest_standing_is_given(auction):
    play(auction, *LISTS, "force")
    auction.adjust("Ada", "cash -5", "A fine.", at=SOON)
    held = auction.submit("Ada", "Cleo 3m or 4m", keep=True, at=SOON)
    auction.ask(held.seq, at=SOON)
    paste = pm_for(auction, "Ada")
    assert paste.subject == "Human Auction: please say what you meant, and your round 1 result"
    assert paste.text.count("for Ada only") == paste.text.count("You have 1") == 1
    assert paste.text.index("could not take") < paste.text.index("did not win")
    assert "cash from 151m to 146m" in paste.text and "You have 146m" in paste.text


def test_a_pastes_id_means_the_same_after_more_has_come(auction):
    play(auction, *LISTS, "force")
    paste = pm_for(auction, "Ada")
    auction.note("A later word.", to="Ada")
    assert [auction.mark_sent([paste.id]) for _ in range(2)] == [1, 0]
    assert "later word" in (left := pm_for(auction, "Ada").text) and "did not win" not in left


def test_a_paste_that_a_correction_overtook_is_followed_by_the_right_one(auction):
    play(auction, *LISTS, "force")
    paste = pm_for(auction, "Ada")
    auction.amend(auction.log(kind="submitted")[0]["seq"], "Boris 9m", "A slip.")
    assert not auction.is_unsent(paste)
    auction.mark_sent([paste.id])
    assert "You won Boris" in pm_for(auction, "Ada").text


def test_joined_pms_stay_within_the_limit_and_in_order(auction):
    for number in range(6):
        auction.note(f"Note {number}. " + "word " * 150, to="Ada")
    pastes = auction.using(format="discord").unsent(joined=True)
    assert [len(each.members) for each in pastes] == [2, 2, 2]
    assert all(len(each.text) <= 2000 for each in pastes) and "Note 5" in pastes[-1].text


def test_an_unsent_pm_has_the_present_deadline_and_names(auction):
    auction.submit("Ada", "Boris 5m", at=SOON)
    auction.substitute("Boris", "Zed", at=SOON)
    auction.extend("24h", at=SOON)
    assert "read as: Zed 5m" in pm_for(auction, "Ada").text
    assert "Wed 4 Mar, 18:00" in pm_for(auction, "Zed").text
    assert "Tue 3 Mar" not in pm_for(auction, "Zed").text
    auction.pause(at=SOON)
    assert "no deadline" in pm_for(auction, "Zed").text


def test_a_zone_holds_for_one_player_in_the_season_and_its_matches():
    season = spring()
    before = match_of(season, "before", timezone="Europe/London")
    season.alias("Ada", timezone="America/New_York")
    for match in (before, match_of(season, "after", timezone="Europe/London")):
        assert "Deadline: Tue 3 Mar, 13:00 EST." in pm_for(match, "Ada").text
        assert "Deadline: Tue 3 Mar, 18:00 GMT." in pm_for(match, "Boris").text
    before.substitute("Ada", "Zed", at=SOON)
    assert "EST" not in pm_for(before, "Zed").text
    before.finish()
    assert "New_York" not in before.publish("copy").read_text() + before.report()


@pytest.mark.parametrize("zone", ["EST", "Mars/Olympus", " "])
def test_a_zone_that_is_not_sure_is_refused(auction, zone):
    with pytest.raises(Refusal, match=r"zone|summer time"):
        auction.alias("Ada", timezone=zone)


def test_a_roster_may_give_zones(tmp_path):
    roster = tmp_path / "roster.csv"
    roster.write_text("Player,Time zone,Garnets\nAda,Asia/Kolkata,1\nBoris,BST,2\nCleo,,3\n")
    season = Dealer("spring")
    season.open_season(roster=roster, at=SOON)
    assert "Boris (BST)" in season.warnings()[0]
    receipt = told(season.submit("Ada", "give Cleo 1 garnet", at=SOON), "Ada")
    assert "00:30 IST (UTC+5:30)" in receipt


def test_each_pm_has_a_link_to_its_own_reader(cli):
    name = "Zoë & Co=1"
    cli(
        "new",
        "cup",
        "--game",
        "human-auction",
        "--players",
        f"{name},Zsa,Zuri,Zyl",
        "--set",
        "title=Cup #3: Bids",
    )
    cli("set", "cup", f"pm_link={LINK}")
    post, pm, *_ = cli("send", "cup", "--json").json["messages"]
    fields = parse_qs(urlsplit(pm["link"]).query.replace(";", "&"))
    assert (fields["u"], fields["m"]) == ([name], [pm["text"]])
    assert fields["s"] == [pm["subject"]] == ["Cup #3: Bids: your opening position"]
    assert "link" not in post and "forum.example" not in post["text"]


@pytest.mark.parametrize(
    "link", ["javascript:alert(1)//{name}", "https://{name}/pm", "https://f.example/pm"]
)
def test_a_link_that_is_no_pm_form_is_refused(auction, link):
    with pytest.raises(Refusal, match="address of a new PM"):
        auction.run("set", f"pm_link={link}")


def test_a_files_name_is_never_posted():
    season = spring()
    for name, title in (("secret-one", None), ("secret-two", None), ("secret-three", "The Final")):
        match = match_of(season, name, "numfield", title=title)
        match.finish()
        season.settle_match(match)
    posted = "\n".join(each.text for each in season.unsent())
    assert "secret-" not in posted
    assert all(f"{t} is settled" in posted for t in ("Numfield", "Numfield (match 2)", "The Final"))


def test_live_play_queues_no_bare_receipt_and_an_undo_is_two_lines():
    dealer = deal("rat-king", 3)
    dealer.resolve(at=SOON)
    send_everything(dealer)
    (bidder,) = dealer.status()["waiting_for"]
    dealer.submit(bidder, "$5", at=SOON)
    assert [each.to for each in dealer.unsent()] == [None]
    dealer.undo(at=SOON)
    first, second = dealer.to_read_aloud(1)[0].text.split("\n\n")
    assert first.startswith(f"{bidder}'s last move is taken back")
    assert second.endswith(f"{bidder}, your bid.")


def test_one_word_in_the_shell_hands_out_a_peeks_answer(cli):
    dealer = deal("rat-king", 3)
    send_everything(dealer)
    said = cli("shell", dealer.path, stdin="Cleo peek round 2 item 1\npm\n\n").out
    assert "\nIn round 2:" in said and "Subject: Rat King's Auction: your Peek" in said
    assert "Fingerprint" not in said and dealer.unsent() == []


def test_a_substitute_gets_no_reply_that_waited_for_the_leaver(auction):
    imported(auction, ("01 19:00", "Ada", "Is Boris cheating?"))
    (question,) = auction.waiting().questions
    auction.reply(question["seq"], "Thanks for reporting Boris.", at="2026-03-01 19:30")
    auction.substitute("Ada", "Zed", at="2026-03-01 20:00")
    assert "reporting" not in "".join(each.text for each in auction.unsent())
    assert pm_for(auction, "Zed").subject.endswith("welcome")


def test_a_substitute_gets_nothing_that_a_co_host_wrote_to_the_leaver(auction):
    rows = ("01 19:00", "Ada", "Is Boris cheating?"), ("01 19:05", "Ada", "Boris 5m or 6m, sigh")
    imported(auction, *rows)
    copy = Dealer(shutil.copy(auction.path, "copy.yaml"))
    waiting = copy.waiting()
    copy.reply(waiting.questions[0]["seq"], "I will watch him.", at="2026-03-01 19:30")
    copy.ask(waiting.held[0]["seq"], at="2026-03-01 19:30")
    auction.substitute("Ada", "Zed", at="2026-03-01 20:00")
    auction.merge("copy.yaml")
    unsent = "".join(each.text for each in auction.unsent())
    assert not any(word in unsent for word in ("cheating", "watch", "sigh"))


def test_word_that_a_list_was_late_is_sent_though_its_round_has_closed(auction):
    auction.resolve(force=True, at="2026-03-04 11:00")
    imported(auction, ("04 10:30", "Ada", "Boris 5m"))
    (held,) = auction.held()
    auction.ask(held["seq"], at="2026-03-04 12:00")
    assert "did not come in time" in pm_for(auction, "Ada").text


def test_a_result_names_the_pm_and_brings_no_advice_on_the_closed_round(auction):
    imported(auction, ("01 18:05", "Ada", "When are results out?"))
    auction.reply(auction.waiting().questions[0]["seq"], "At eight.", at="2026-03-01 18:06")
    auction.submit("Ada", "Boris 0m", at="2026-03-01 18:07")
    assert "send a new list" in pm_for(auction, "Ada").text
    auction.resolve(force=True, at="2026-03-01 18:08")
    paste = pm_for(auction, "Ada")
    assert paste.subject.endswith("your round 1 result")
    assert "read as: Boris 0m" in paste.text and "send a new list" not in paste.text


def test_a_joined_post_keeps_the_time_that_a_deadline_moved_to(auction):
    auction.extend("2026-03-09 20:00", at="2026-03-01 19:00")
    auction.resolve(force=True, at="2026-03-02 19:00")
    assert "9 Mar, 20:00" in pm_for(auction, None).text


def test_an_order_for_a_round_that_is_cut_is_refused_at_once_and_waits_again_if_that_is_undone():
    dealer = deal("human-auction", rounds=3)
    dealer.submit("Ada", "Boris 33m", round=3, at="2026-03-01 19:00")
    cut = dealer.run("set", "rounds=2", at="2026-03-01 20:00")
    assert "Round 2 is now the last." in pm_for(dealer, "Ada").text
    dealer.void(cut.seq, "A slip.")
    assert [each["round"] for each in dealer.status()["orders_in_advance"]] == [3]


def test_an_order_can_be_cancelled_by_its_round_once_that_round_has_opened(auction):
    auction.submit("Ada", "Boris 33m", round=2, at="2026-03-01 19:00")
    auction.resolve(force=True, at="2026-03-01 20:00")
    imported(auction, ("01 21:00", "Ada", "Cancel my round 2 order"))
    assert "Ada" in auction.status()["waiting_for"] and not auction.held()


def test_once_the_game_is_over_no_paste_asks_for_a_move():
    dealer = deal("human-auction", rounds=1)
    play(dealer, *LISTS, "force")
    assert "You can spend" in pm_for(dealer, "Ada").text
    play(dealer, "force")
    pastes = "".join(each.text for each in dealer.unsent(joined=True))
    assert "The game is over" in pastes
    assert not any(words in pastes for words in ("You can spend", "is open", "Deadline"))


def test_the_bot_words_a_pm_alike_whenever_it_does(auction):
    """After a restart it looks for that text in the channel, so as not to send it twice."""
    play(auction, *LISTS, "force")
    first = [each.message.text for each in auction.to_relay()]
    play(auction, "force")
    assert [each.message.text for each in auction.to_relay()][: len(first)] == first


def test_terms_that_have_since_been_paid_are_not_said_to_wait():
    season = Dealer("spring")
    season.open_season(["Ada", "Boris"], {"garnets": 3})
    held = season.submit("Ada", "give Boris 2 garnets or maybe 1", keep=True)
    season.settle(held.seq, "give Boris 2 garnets")
    season.submit("Boris", "accept 2 garnets from Ada")
    (paste,) = season.unsent(joined=True, to="Ada")
    assert "This transfer is done" in paste.text
    assert "or maybe 1" in paste.text
    assert "I have your terms" not in paste.text
    assert "This lapses" not in paste.text


def test_a_result_brings_word_of_a_move_that_was_taken_back(auction):
    play(auction, "Ada: Dmitri 9m", "Ada: cancel my list", "force")
    assert "Dmitri 9m" in pm_for(auction, "Ada").text
    assert "I have your" not in pm_for(auction, "Ada").text
