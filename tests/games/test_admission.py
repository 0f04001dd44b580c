"""Moves given as data get the same checks as typed ones, and `play` leaves the checking out."""

import runpy

import pytest

from dealer import Refusal
from dealer.games.human_auction import moves as human
from dealer.games.human_auction.game import HumanAuction
from dealer.games.human_auction.settings import HumanAuctionSettings
from dealer.games.modern_art import moves as art
from dealer.games.modern_art.game import ModernArt
from dealer.games.modern_art.settings import ModernArtSettings
from dealer.games.numfield.game import Bet, Numfield
from dealer.games.numfield.settings import NumfieldSettings
from tests.games.bare import ADA, BORIS, CLEO, HUGE, begin, make, refusal
from tests.games.test_modern_art import deck
from tests.helpers import ROOT, deal, play

ART_PHASES = {
    "selling": [],
    "open": ["Ada: play a"],
    "sealed": ["Ada: play b"],
    "lone double": ["Ada: play c"],
    "once around": ["Ada: play d"],
    "pricing": ["Ada: play e"],
    "priced": ["Ada: play e", "Ada: bid 5"],
}
NEVER_ART = {
    "negative bid": (art.Bid(-100), "below 0"),
    "negative maximum": (art.Maximum(-HUGE), "below 0"),
    "huge bid": (art.Bid(HUGE), "far more"),
    "huge maximum": (art.Maximum(HUGE), "far more"),
    "no cards": (art.Play(()), "Play one card"),
    "three cards": (art.Play(("a", "b", "d")), "Play one card"),
    "one card twice": (art.Play(("c", "c")), "Play one card"),
    "no letter": (art.Play(("x" * 9000,)), "not a card"),
    "no colour": (art.Join("mauve"), "no such colour"),
}


def modern_art(*lines):
    return make(begin(ModernArt, ModernArtSettings, 3, lone_double=True, **deck()), *lines)


@pytest.mark.parametrize("case", NEVER_ART)
def test_modern_art_refuses_a_malformed_move_at_any_point(case):
    move, words = NEVER_ART[case]
    games = [begin(ModernArt, ModernArtSettings, 0)]
    games += [modern_art(*lines) for lines in ART_PHASES.values()]
    for game in games:
        assert words in refusal(game, ADA, move)
        assert words in refusal(game, BORIS, move)


@pytest.mark.parametrize("phase", ART_PHASES)
def test_modern_art_refuses_a_move_that_does_not_fit(phase):
    game = modern_art(*ART_PHASES[phase])
    for move in (art.Join("red"), art.START, art.Bid(101), art.Play(("z",))):
        for seat in game.seats:
            refusal(game, seat, move)
    assert "no seat" in refusal(game, "Zed", art.PASS)


def test_modern_art_refuses_a_player_who_resigned():
    assert "out of the game" in refusal(modern_art("Cleo: resign"), CLEO, art.FINISH)


def bid_list(*bids):
    return human.BidList(tuple(human.Bid(*bid) for bid in bids))


HUMAN = {
    "negative bid": (0, bid_list((BORIS, 5), (CLEO, -100)), "below 0"),
    "huge bid": (0, bid_list((BORIS, HUGE)), "far more"),
    "empty list": (0, bid_list(), "no passing"),
    "endless list": (0, bid_list(*[(BORIS, 1)] * 1001), "over 1,000 names"),
    "stranger": (0, bid_list(("Zed", 1)), "not in this game"),
    "early order": (0, human.Order(100), "bidding period"),
    "late list": (1, bid_list((BORIS, 1)), "buying period"),
    "negative order": (1, human.Order(-100), "below 0"),
    "huge order": (1, human.Order(HUGE), "far more"),
}


@pytest.mark.parametrize("case", HUMAN)
def test_human_auction_refuses(case):
    resolves, move, words = HUMAN[case]
    game = make(begin(HumanAuction, HumanAuctionSettings, 4, rounds=1), *["resolve"] * resolves)
    assert words in refusal(game, ADA, move)


def test_a_typed_pass_is_no_bid_list():
    with pytest.raises(Refusal, match="no passing"):
        play(deal("human-auction"), "Ada: pass")


@pytest.mark.parametrize("bet", [-100, 51, 100, HUGE, -HUGE], ids=range(5))
def test_numfield_refuses(bet):
    game = begin(Numfield, NumfieldSettings, 3, start=50)
    assert "Bet from 1 to 50" in refusal(game, ADA, Bet(bet))


def test_numfield_refuses_even_a_pass_from_the_extinct():
    game = begin(Numfield, NumfieldSettings, 3)
    game.adjust(ADA, {"points": 0})
    assert "out of the game" in refusal(game, ADA, Bet(0))


@pytest.mark.parametrize(
    ("folder", "game", "move", "value", "words"),
    [
        ("examples/duel", "Duel", "Bid", -100, "from 0"),
        ("examples/duel", "Duel", "Bid", 100, "99 points left"),
        ("examples/five_lots", "FiveLots", "Bids", {"Amber": -100, "Coral": 120}, "below 0"),
        ("examples/five_lots", "FiveLots", "Bids", {"Onyx": 1}, "no such lot"),
        ("examples/five_lots", "FiveLots", "Bids", {"Amber": HUGE}, "30 at most"),
        ("examples/minority_rule", "MinorityRule", "Vote", "maybe", '"yes" or "no"'),
        ("scaffold", "MyGame", "Bid", -100, "below 0"),
        ("scaffold", "MyGame", "Bid", 21, "20 coins"),
    ],
)
def test_the_examples_refuse(folder, game, move, value, words):
    names = runpy.run_path(str(ROOT / "games" / folder / "game.py"))
    begun = begin(names[game], names["Options"], names[game].players[0])
    assert words in refusal(begun, ADA, names[move](value))


def test_a_move_that_was_once_admitted_still_plays():
    game = begin(HumanAuction, HumanAuctionSettings, 4)
    game.play(ADA, bid_list((BORIS, -100)))
    game.resolve()
    assert game.player_status(ADA)["cash"] == 250


@pytest.mark.parametrize(
    ("game", "lines", "change", "words"),
    [
        ("modern-art", [], "cash -101", "below 0"),
        ("modern-art", ["Ada: play a", "Boris: bid 9"], "cash =8", "has bid more"),
        ("human-auction", [], "points +0.05", "tenths"),
        ("human-auction", [], "bank -1", "below 0"),
        ("human-auction", [], "inactivity =3", "can't remove"),
        ("numfield", ["Boris: 9"], "points =8", "has bet more"),
    ],
)
def test_an_adjustment_is_checked(game, lines, change, words):
    dealer = deal(game, **(deck() if game == "modern-art" else {}))
    for line in lines:
        play(dealer, line)
    with pytest.raises(Refusal, match=words):
        dealer.adjust("Boris", change, "A ruling.")
