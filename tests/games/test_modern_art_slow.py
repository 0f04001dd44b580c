"""Early answers, forced moves and withdrawals in Modern Art."""

import pytest

from dealer import Refusal
from dealer.checking import conformance
from dealer.checking.conformance import check_offers
from dealer.games.modern_art.game import ModernArt
from dealer.games.modern_art.moves import PASS, Bid, Maximum
from dealer.games.modern_art.settings import ModernArtSettings
from tests.games.bare import ADA, BORIS, CLEO, begin, make, news, offered
from tests.games.test_modern_art import can_tell, deck, game
from tests.helpers import play, playthrough, told, twins, who_can_tell

OPEN = "Ada: play a"
SEALED = "Ada: play b"
DOUBLE = "Ada: play c"
AROUND = "Ada: play d"
FIXED = "Ada: play e"


def table(*lines, purses=None, **settings):
    bare = begin(ModernArt, ModernArtSettings, 3, lone_double=True, **deck(), **settings)
    for seat, cash in (purses or {}).items():
        bare.adjust(seat, {"cash": cash})
    return make(bare, *lines)


def sent_long_ago(bare, seat, move):
    bare.notices.clear()
    bare.now = (-1, bare.now[1] + 1)
    bare.admit_move(seat, move)
    bare.play(seat, move)
    return [(audience, type(fact).__name__) for audience, fact, _ in bare.notices][1:]


# Early answers


@pytest.mark.parametrize(
    ("lines", "cash"),
    [
        ([AROUND, "Cleo: max 20", "Ada: pass", "Boris: bid 9"], [110, 100, 90]),
        ([AROUND, "Cleo: max 9", "Ada: pass", "Boris: bid 9"], [109, 91, 100]),
        ([AROUND, "Cleo: max 20", "Ada: max 11", "Boris: bid 9"], [89, 100, 100]),
        ([AROUND, "Cleo: max 20", "Cleo: pass", "Ada: pass", "Boris: bid 9"], [109, 91, 100]),
        ([AROUND, "Ada: pass", "Boris: bid 9", "Cleo: max 20"], [110, 100, 90]),
        ([AROUND, "Cleo: max 20", "Ada: pass", "resolve"], [101, 100, 99]),
        ([FIXED, "Boris: max 7", "Cleo: max 8", "Ada: bid 8"], [108, 100, 92]),
        ([FIXED, "Ada: bid 8", "Cleo: bid 8", "Boris: pass"], [108, 100, 92]),
        ([FIXED, "Ada: bid 8", "Cleo: max 8", "Boris: buy"], [108, 92, 100]),
        ([FIXED, "Ada: bid 0", "Cleo: pass", "Boris: pass"], [100, 100, 100]),
        ([DOUBLE, "Cleo: pass", "Boris: pass"], [100, 100, 100]),
    ],
)
def test_early_answers_settle_the_lot(lines, cash):
    bare = table(*lines)
    assert (bare.phase, list(bare.cash.values())) == ("playing", cash)


def test_a_bare_early_buy_needs_its_setting():
    lines = [FIXED, "Ada: bid 8", "Cleo: buy"]
    with pytest.raises(Refusal, match='"max 8" to buy'):
        table(*lines)
    assert offered(table(*lines, early_buy=True), CLEO)[:3] == ["buy", "max 8-100", "pass"]
    assert table(*lines, "Boris: pass", early_buy=True).cash[CLEO] == 92


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ([FIXED, "Cleo: buy"], "the most that you would pay"),
        ([FIXED, "Ada: max 5"], "Set its price"),
        ([AROUND, "Cleo: bid 5"], "answer early"),
        ([AROUND, "Cleo: max 101"], "only 100"),
        ([AROUND, "Boris: pass", "Boris: max 5"], "you have had yours"),
        ([DOUBLE, "Boris: max 5"], "Add a card"),
    ],
)
def test_what_is_no_early_answer(lines, words):
    with pytest.raises(Refusal, match=words):
        table(*lines, early_buy=True)


def test_an_answer_is_void_once_the_lot_goes():
    bare = table(DOUBLE, "Cleo: pass", "Boris: play a")
    assert bare.pending_move(CLEO) is None
    assert not bare.auction.passed


def test_a_limit_goes_no_higher_than_the_cash():
    bare = table(FIXED, "Ada: bid 8", "Cleo: max 8")
    bare.adjust(CLEO, {"cash": 7})
    assert make(bare, "Boris: pass").cash == {ADA: 92, BORIS: 100, CLEO: 7}


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ([AROUND, "Cleo: pass"], "I will pass for you on a painting by Flurf"),
        ([AROUND, "Cleo: max 20"], "or pass if that is more than 20"),
        ([FIXED, "Cleo: max 20"], "or pass if the price is more than 20"),
    ],
)
def test_an_early_answer_gets_a_receipt_and_changes_nothing_else(lines, words):
    dealer = game(lines[0], deadline_hours=24)
    deadline = dealer.status()["deadline"]
    outcome = play(dealer, lines[1])
    assert [message.to for message in outcome.messages] == ["Cleo"]
    assert words in told(outcome, "Cleo")
    assert dealer.status()["deadline"] == deadline
    assert can_tell(lines, lines[:1]) == ["Cleo"]


def test_an_answer_that_is_not_played_is_never_revealed():
    sale = [FIXED, "Ada: bid 8", "Boris: buy"]
    assert can_tell([*sale[:2], "Cleo: max 30", sale[2]], sale) == ["Cleo"]


def test_a_limit_that_is_played_stays_secret():
    one, other = ([AROUND, f"Cleo: max {most}", "Boris: bid 9", "Ada: pass"] for most in (10, 60))
    assert can_tell(one, other) == ["Cleo"]


def test_only_the_seller_learns_that_their_early_pass_lapsed():
    passes = ["Boris: pass", "Cleo: pass"]
    assert news(table(AROUND, "Ada: pass"), *passes, to=ADA) == ["AnswerLapsed"]
    assert can_tell([AROUND, "Ada: pass", *passes], [AROUND, *passes]) == ["Ada"]


# Withdrawals


@pytest.mark.parametrize("lot", [OPEN, AROUND, FIXED])
def test_a_limit_is_taken_back_in_silence_and_for_good(lot):
    bare = table(lot, "Cleo: max 30")
    assert bare.pending_move(CLEO) == Maximum(30)
    assert news(bare, "withdraw Cleo") == []
    assert sent_long_ago(bare, CLEO, Maximum(40)) == [(CLEO, "Outdated")]
    assert bare.pending_move(CLEO) is None
    assert make(bare, "Cleo: max 50").pending_move(CLEO) == Maximum(50)


def test_a_pass_from_before_a_withdrawal_is_outdated_even_on_turn():
    bare = table(AROUND, "Cleo: pass", "withdraw Cleo", "Boris: pass")
    assert sent_long_ago(bare, CLEO, PASS) == [(CLEO, "Outdated")]
    assert bare.waiting_for() == [CLEO]


def test_the_bids_of_a_withdrawn_maximum_stand():
    bare = table(OPEN, "Boris: max 30", "Cleo: bid 9", "withdraw Boris")
    assert (bare.auction.leader, bare.auction.lead) == (BORIS, 10)
    assert make(bare, "Cleo: bid 11").auction.leader == CLEO


def test_everyone_hears_that_a_sealed_bidder_is_awaited_again():
    bare = table(SEALED, "Boris: bid 30", "Cleo: bid 2")
    assert news(bare, "withdraw Boris") == ["BidTakenBack", "SealedBidding"]
    assert sent_long_ago(bare, BORIS, Bid(40)) == [(BORIS, "Outdated")]
    assert bare.waiting_for() == [ADA, BORIS]
    assert make(bare, "resolve").cash[CLEO] == 98


# Forced moves


@pytest.mark.parametrize(
    ("lines", "purses", "awaited"),
    [
        ([FIXED, "Ada: bid 8"], {BORIS: 7}, [CLEO]),
        ([FIXED], {ADA: 0}, [BORIS]),
        ([AROUND, "Boris: bid 8"], {CLEO: 8}, [ADA]),
        ([AROUND, "Boris: pass", "Cleo: pass"], {ADA: 1}, [BORIS]),
        ([SEALED], {BORIS: 0}, [ADA, CLEO]),
        ([OPEN, "Ada: bid 8", "Cleo: pass"], {BORIS: 8}, [ADA]),
        ([DOUBLE, "Boris: pass"], {}, [BORIS]),
    ],
)
def test_a_forced_move_is_made_only_with_the_setting(lines, purses, awaited):
    assert table(*lines, purses=purses, forced_moves=True).to_move() == awaited
    assert table(*lines, purses=purses).to_move() != awaited


def test_an_only_play_is_made():
    deals = [{"players": count, "cards": [1]} for count in (3, 4, 5)]
    assert table(deals=deals, forced_moves=True).status()["on_the_block"] == ["Flurf/O"]


def test_a_forced_move_looks_like_any_other():
    settings = (deck() | {"forced_moves": True},) * 2
    pair = twins("modern-art", [], [], 3, settings)
    pair[0].adjust("Boris", "cash =7", "A fine.", at="2026-03-01T19:00:00Z")
    assert "You had no choice" in told(play(pair[0], FIXED, "Ada: bid 8"), "Boris")
    play(pair[1], FIXED, "Boris: pass", "Ada: bid 8")
    assert who_can_tell(pair) == ["Boris"]


@pytest.mark.parametrize("preset", [None, "knizia"])
@pytest.mark.parametrize("cash", [3, 30])
def test_random_slow_games_hold_together(preset, cash):
    settings = {"preset": preset, "cash": cash, "forced_moves": True, "early_buy": True}
    random_game = playthrough("modern-art", cash, **settings)
    conformance.check_citations(random_game.listing, random_game.play())
    check_offers(playthrough("modern-art", cash, **settings))


def test_a_fixed_price_may_come_with_its_card():
    dealer = game()
    for text, why in (("play a for 20", "fixed-price"), ("play e for 101", "only 100")):
        with pytest.raises(Refusal, match=why):
            play(dealer, f"Ada: {text}")
    assert "is 20. Boris may" in told(play(dealer, "Ada: play e for 20k"))
