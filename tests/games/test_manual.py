"""The game with no rules, and notes to one player."""

import pytest

from dealer import Dealer, Refusal
from tests.helpers import SOON, deal, everything_seen_by, field, play, told


@pytest.mark.parametrize(
    "text",
    ["also 5 on red", "same as last round", "round 3: wait", "Ada: left?\n> right", "scratch that"],
)
def test_any_text_is_the_move(text):
    dealer = deal("manual")
    assert dealer.submit("Ada", text, at=SOON).move == {"text": text}
    assert Dealer(dealer.path).status()["players"]["Ada"]["move"] == text


def test_the_last_counts_and_may_be_withdrawn():
    dealer = deal("manual", 2)
    play(dealer, "Ada: one", "Ada: two", "Boris: three", "Boris: cancel my move")
    assert field(dealer, "move") == ["two", None]
    with pytest.raises(Refusal, match="empty"):
        dealer.submit("Ada", " ", at=SOON)


def test_only_the_dealer_sees_the_table():
    dealer = deal("manual", 2)
    outcome = play(dealer, "Ada: the crimson door", "force")
    assert "the crimson door" in outcome.briefing
    assert "Nothing came from Boris" in outcome.briefing
    assert "crimson" not in str(outcome.messages)
    assert "crimson" not in str(everything_seen_by(dealer, "Boris"))
    assert "What was sent in round 1" in "".join(dealer.explain(round=1))
    assert dealer.status()["round"] == 2


def test_holdings_are_private_and_decide_the_winner():
    dealer = deal("manual", 2, holdings={"cash": 100})
    outcome = dealer.adjust("Ada", "cash +1m", "A prize.", at=SOON)
    assert [message.to for message in outcome.messages] == ["Ada"]
    assert "cash from 100 to 1,000,100" in told(outcome, "Ada")
    assert field(dealer, "cash") == [1_000_100, 100]
    assert dealer.status(as_player="Boris")["players"] == {"Ada": {}, "Boris": {"cash": 100}}
    assert "Congratulations to Ada" in told(dealer.finish(at=SOON))
    assert dealer.report()


def test_with_no_score_the_dealer_gives_the_result():
    post = told(deal("manual").finish(at=SOON))
    assert "Congratulations" not in post
    assert "Nobody wins" not in post


@pytest.mark.parametrize("settings", [{"holdings": {"move": 1}}, {"score": "cash"}])
def test_settings_that_make_no_sense_are_refused(settings):
    with pytest.raises(Refusal):
        deal("manual", **settings)


@pytest.mark.parametrize("game", ["manual", "numfield"])
def test_a_note_goes_to_one_seat(game):
    dealer = deal(game)
    dealer.mark_sent(dealer.unsent(), at=SOON)
    dealer.note("You found a lantern.", to="boris", at=SOON)
    assert [message.to for message in Dealer(dealer.path).unsent()] == ["Boris"]
    assert "lantern" not in str(everything_seen_by(dealer, "Ada"))
    assert "lantern" in told(dealer.substitute("Boris", "Zed", at=SOON), "Zed")
    assert any("what you wrote to Boris in entry" in each for each in dealer.warnings())
    dealer.void(next(row["seq"] for row in dealer.log(kind="noted")), "It was personal.", at=SOON)
    assert "lantern" not in "".join(each.text for each in dealer.unsent())
    for mistake in ({"to": "Nobody"}, {"to": "Ada", "public": True}):
        with pytest.raises(Refusal):
            dealer.note("Hello.", **mistake)


def test_the_default_demo_is_a_game_with_rules(cli):
    ledger = cli("demo", "--json").json["ledger"]
    assert Dealer(ledger).status()["game"] == "human-auction"


@pytest.mark.parametrize("terms", ["give Boris 2 cash", "pay Boris 2 cash", "give 2 cash to Boris"])
def test_terms_are_a_transfer_and_leave_the_senders_move_alone(terms):
    dealer = deal("manual", holdings={"cash": 10})
    play(dealer, "Ada: give Boris the red key", "Boris: accept 2 cash from Ada", f"Ada: {terms}")
    assert field(dealer, "cash")[:2] == [8, 12]
    assert [row["mark"] for row in dealer.log(kind="submitted")] == [None]
