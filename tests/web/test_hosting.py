"""Live play, the practice game, kept typing, and refusals in the desk's own words."""

import re

import pytest

from dealer import Dealer
from dealer.api.workshop import Setup, Workshop
from dealer.catalogue.listing import example_players
from dealer.catalogue.search import Catalogue
from dealer.errors import Refusal
from tests.helpers import GAMES, a_share_of, deal, play
from tests.web.host import ORIGIN

JARGON = r"valid (integer|number|string|list|dict|tuple|boolean)|unable to parse|\{'|None\b|--[a-z]"


# Live


def test_the_answer_to_a_peek_comes_first_and_is_shown_alone_and_marked_sent(host):
    dealer = deal("rat-king", 3, turn_order="listed")
    (answer,) = (each for each in play(dealer, "Cleo: peek round 3 item 2").messages if each.to)
    play(dealer, "resolve", "Ada: 5")
    page = host.visit(dealer, "live")
    assert (
        page.form("pm-sent")["has"]["which"].endswith(answer.id) and 'class="sheet' not in page.html
    )
    shown = host.open(next(each for each in page.links if "pm=" in each))
    assert shown.html.count('class="sheet') == 1 and "Holdings are covered" in shown.text
    after = host.send("pm-sent")
    assert "The PM to Cleo is marked as sent" in after.text and 'class="sheet' not in after.html
    assert answer not in dealer.unsent()


def test_resigning_is_confirmed(host):
    dealer = deal("modern-art", 4)
    page = host.visit(dealer, "live", "show=1")
    which = [form["has"]["which"] for form in page.forms if form["has"].get("do") == "ending"][-1]
    assert "Ada: resign." in host.send("ending", which).text and len(dealer.log()) == 1
    host.press()
    assert dealer.log()[-1]["move"] == {"action": "resign"}


# The desk's own words


@pytest.mark.parametrize("game", a_share_of(GAMES, 4))
def test_no_setting_is_refused_in_pythons_words(game):
    listing = Catalogue().named(game)
    players = example_players(listing.usual_players)
    for setting in Workshop().handbook(game, Setup()).settings_form():
        for typed in ("", "1.5", "150m", "{a: 1}") if setting.kind != "file" else ():
            try:
                Setup(values={setting.name: setting.read(typed)}).settings(listing, players)
            except Refusal as refusal:
                assert not re.search(JARGON, refusal.cause), (setting.name, typed)


def test_no_hint_names_a_flag(host):
    page = host.open("/new?game=rat-king")
    assert "plays with plain items" in page.text and not re.search(r" --[a-z]", page.text)


def test_a_number_field_reads_amounts(host):
    host.open("/new?game=human-auction")
    host.send("open", name="cup", players="Ada,Boris,Cleo,Dmitri", **{"set-cash": "170m"})
    assert Dealer("cup").handbook().settings()["cash"] == 170
    dealer = deal("numfield", 2, deadline_hours=None)
    host.visit(dealer, "live", "show=1")
    assert host.send("offer", **{"ask-0": "20.5"}).problems == {"ask-0": "Give a whole number."}
    assert "is logged" in host.send("offer", **{"ask-0": "twenty"}).text


# Finding one's way


def test_the_practice_game_teaches_its_first_round(host):
    page = host.send("practise")
    for step in (1, 2):
        assert f"step {step} of 4" in page.text
        player, example = re.search(r"Say that (\w+) has sent (.+?) \.", page.text).groups()
        page = host.send("submit", player=player, text=example)
    assert "step 3 of 4" in page.text
    page = host.confirm("resolve")
    assert "step 4 of 4" in page.text and "Round 1 is over" in page.text.partition("Copy")[0]
    Dealer.new("practice-2", "human-auction", ["Ada", "Boris", "Cleo", "Dmitri"])
    assert "step 1" not in host.open("/games/practice-2/round").text


def test_the_log_folds_away_what_was_sent(host):
    dealer = deal("numfield", 2)
    dealer.mark_sent(dealer.unsent())
    assert "Entry 2" not in host.visit(dealer, "log").text
    assert "Entry 2" in host.send("search", kind="sent").text


def test_look_back_keeps_an_entrys_player_and_round_and_amend_takes_a_meaning(host):
    dealer = deal("human-auction", deadline_hours=None)
    play(dealer, "Cleo: Boris 5m", "force", "force")
    page = host.visit(dealer, "entry", "seq=2&show=1")
    asked = host.open(next(each for each in page.links if "do=state" in each)).form("explain")
    assert (asked["has"]["as"], asked["has"]["round"]) == ("Cleo", "1")
    host.visit(dealer, "entry", "seq=2")
    host.confirm("amend", meaning="Ada 5m", reason="Misread.")
    assert dealer.log()[-1]["move"] == {"bids": [{"target": "Ada", "amount": 5}]}


def test_two_copies_of_a_game_file_are_told_apart(host):
    for name in ("one", "two"):
        host.open("/files")
        host.send("start", name=name)
    page = host.open("/new")
    assert "Your file one.yaml" in page.text and "Your file two.yaml" in page.text


# What was typed


def test_typing_is_kept_out_of_the_page_until_its_form_is_acted_on(host):
    dealer = deal("numfield", 2, deadline_hours=None)
    page = host.visit(dealer, "round")
    key = f"/games/{dealer.path.stem}/round?"
    edit = {"page": key, "form": "submit", "typed": "Hush"}
    edit["ticket"] = page.form("submit")["has"]["ticket"]

    def kept_after(**changes):
        host.request("/typed", "POST", data=edit | changes, headers={"Origin": ORIGIN})
        return host.request("/typed", query_string={"page": key}).json

    assert kept_after(ticket="forged") == {}
    assert kept_after() == {"submit": "Hush"} and "Hush" not in host.visit(dealer, "round").html
    host.send("submit", on=page, player="Ada", text="5")
    assert kept_after() == {}  # Even if the last edit arrives late.
