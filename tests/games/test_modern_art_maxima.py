"""Secret maxima in open auctions, under each rules version."""

from random import Random

import pytest

from dealer import Dealer, Refusal
from dealer.games.modern_art.game import ModernArt
from dealer.games.modern_art.moves import RESIGN, Bid, Maximum
from dealer.games.modern_art.settings import ModernArtSettings
from tests.games.bare import SEATS, begin, make
from tests.games.test_modern_art import can_tell, deck
from tests.helpers import deal, field, how_many, play, told


def auction(*lines):
    """A line like `Boris has 30` is the dealer's adjustment."""
    dealer = deal("modern-art", 4, **deck())
    play(dealer, "Ada: play a")
    for line in lines:
        name, _, cash = line.partition(" has ")
        if cash:
            dealer.adjust(name, f"cash ={cash}", "A ruling.")
        else:
            play(dealer, line)
    return dealer


def sale(dealer):
    """Who gets the lot if it is closed now, and for how much."""
    play(dealer, "force")
    players = dealer.status()["players"]
    (buyer,) = (name for name in players if players[name]["paintings"])
    return f"{buyer} {abs(players['Ada']['cash'] - 100)}"


TIE = "Boris: max 30; Cleo: bid 30"
CASES = {
    TIE: ("Cleo 30", "Boris 30"),
    "Boris: max 30; Ada: bid 30": ("Ada 30", "Boris 30"),
    "Boris: max 30; Boris: bid 30": ("Boris 30", "Boris 30"),
    "Boris: max 30; Cleo: bid 29": ("Boris 30", "Boris 30"),
    f"{TIE}; Cleo: bid 31": ("Cleo 31", "Cleo 31"),
    f"{TIE}; Dmitri: max 50": ("Dmitri 31", "Dmitri 31"),
    # Equal maxima
    "Boris: max 30; Cleo: max 30": ("Boris 30", "Boris 30"),
    "Boris: max 30; Cleo: max 30; Boris: max 40": ("Boris 30", "Boris 30"),
    "Boris: max 30; Cleo: max 30; Boris: max 40; Boris: max 30": ("Boris 30", "Boris 30"),
    # A maximum that was changed
    "Boris: max 20; Boris: max 30; Cleo: bid 30": ("Cleo 30", "Boris 30"),
    "Boris: max 50; Boris: max 30; Cleo: bid 30": ("Cleo 30", "Boris 30"),
    "Boris: max 20; Cleo: max 30; Boris: max 30": ("Cleo 30", "Cleo 30"),
    f"{TIE}; Boris: max 40": ("Boris 31", "Boris 30"),
    # Cut down by cash
    "Boris: max 50; Boris has 30; Cleo: bid 30": ("Cleo 30", "Boris 30"),
    "Boris: max 50; Boris has 30; Cleo: max 30": ("Boris 30", "Boris 30"),
    "Boris: max 50; Boris has 30; Cleo: bid 31": ("Cleo 31", "Cleo 31"),
    "Boris: max 50; Boris has 20; Cleo: bid 30; Boris has 30": ("Cleo 30", "Boris 30"),
    "Boris: max 50; Boris has 20; Cleo: bid 30; Boris has 99": ("Cleo 30", "Boris 31"),
    "Cleo: max 60; Boris: max 50; Boris has 0; Cleo: resign": ("Ada 0", "Ada 0"),
    # The lead falls back
    f"{TIE}; Boris: resign": ("Cleo 30", "Cleo 30"),
    f"{TIE}; Cleo: resign": ("Boris 1", "Boris 30"),
    f"{TIE}; Dmitri: bid 40; Dmitri: resign": ("Cleo 30", "Boris 30"),
    "Dmitri: max 60; Boris: max 30; Dmitri: resign; Cleo: bid 30": ("Cleo 30", "Boris 30"),
    "Boris: max 30; Cleo: max 30; Dmitri: bid 40; Dmitri: resign": ("Boris 30", "Boris 30"),
}


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("lines", CASES)
def test_who_gets_the_lot(lines, version, monkeypatch):
    monkeypatch.setattr(ModernArt, "version", version)
    assert sale(auction(*lines.split("; "))) == CASES[lines][version - 1]


def test_a_game_begun_under_version_1_plays_on_under_it(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(ModernArt, "version", 1)
        path = auction("Boris: max 30").path
    dealer = Dealer(path)
    play(dealer, "Cleo: bid 30", "Ada: close")
    assert field(dealer, "cash") == [130, 100, 70, 100]


def test_the_post_explains_a_tie_with_a_bid():
    post = told(play(auction("Boris: max 30"), "Cleo: bid 30"))
    assert "Cleo bids 30." in post
    assert "Boris leads at 30: an earlier maximum beats a bid that only equals it." in post
    assert "Lead: 30 by Boris" in post


def test_the_post_does_not_show_a_maximum_that_cash_cut_down():
    post = told(play(auction("Boris: max 77", "Boris has 30"), "Cleo: bid 30"))
    said = post.partition("Anyone may")[0]
    assert "Boris leads at 30" in said
    assert "77" not in said


def test_a_tie_between_maxima_looks_like_any_other_raise():
    tied = ["Ada: play a", "Boris: max 30", "Cleo: max 30"]
    beaten = ["Ada: play a", "Boris: max 60", "Cleo: max 29"]
    assert can_tell(tied, beaten) == ["Boris", "Cleo"]


def test_raising_a_maximum_after_a_tie_is_secret():
    tie = ["Ada: play a", "Boris: max 30", "Cleo: bid 30"]
    assert can_tell(tie, [*tie, "Boris: max 60"]) == ["Boris"]


def test_the_lead_is_always_with_whoever_first_went_highest():
    rng = Random(0)
    for _ in range(how_many(80, 300)):
        game = make(begin(ModernArt, ModernArtSettings, 4, **deck()), "Ada: play a")
        promises = []
        for _ in range(6):
            seat = rng.choice(game.living)
            highest = max((amount for who, amount in promises if who == seat), default=0)
            amount = max(highest, game.auction.lead) + rng.randint(1, 3)
            move = rng.choice([Bid, Maximum])(amount)
            if seat != SEATS[0] and len(game.living) > 2 and rng.random() < 0.1:
                move = RESIGN
            game.admit_move(seat, move)
            game.play(seat, move)
            promises = [row for row in [*promises, (seat, amount)] if row[0] in game.living]
            first, most = max(promises, key=lambda row: row[1], default=(None, 0))
            assert game.auction.leader == first
            assert game.auction.lead <= most


def test_an_older_maximum_that_is_logged_later_replaces_nothing():
    dealer = auction()
    dealer.submit("Boris", "max 30", at="2026-03-01 19:20")
    with pytest.raises(Refusal, match="that one still counts"):
        dealer.submit("Boris", "max 10", at="2026-03-01 19:15")
    dealer.submit("Cleo", "bid 20", at="2026-03-01 19:25")
    assert sale(dealer) == "Boris 21"


def test_a_held_bid_is_not_overtaken_by_its_senders_sale_of_the_next_lot():
    dealer = auction("Cleo: bid 5")
    held = dealer.submit("Boris", "bid 30 or maybe 31", keep=True, at="2026-03-01 19:10").seq
    dealer.submit("Ada", "close", at="2026-03-01 19:15")
    dealer.submit("Boris", "play a", at="2026-03-01 19:20")
    assert [each["seq"] for each in dealer.held()] == [held]
