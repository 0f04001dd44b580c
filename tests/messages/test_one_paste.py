"""All that waits for a player goes as one PM, which is current when it is sent."""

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
    assert paste.subject == "Human Auction: please say what you meant"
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
