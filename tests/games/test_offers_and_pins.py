"""What each game offers a seat, and which holdings it pins."""

from decimal import Decimal

import pytest

from dealer.games.human_auction.game import HumanAuction
from dealer.games.human_auction.settings import HumanAuctionSettings
from dealer.games.modern_art.game import ModernArt
from dealer.games.modern_art.settings import ModernArtSettings
from dealer.games.numfield.game import Numfield
from dealer.games.numfield.settings import NumfieldSettings
from tests.games.bare import ADA, BORIS, CLEO, begin, make, offered
from tests.games.test_admission import modern_art


def choices(ask):
    return [choice.value for choice in ask.choices]


def human_auction(*lines, **settings):
    return make(begin(HumanAuction, HumanAuctionSettings, 4, **settings), *lines)


@pytest.mark.parametrize(
    ("lines", "seat", "offers"),
    [
        ([], ADA, ["play"]),
        ([], BORIS, []),
        (["Ada: play a"], ADA, ["bid 1-100", "max 1-100", "pass"]),
        (["Ada: play a", "Boris: bid 5"], ADA, ["close", "bid 6-100", "max 6-100", "pass"]),
        (["Ada: play a", "Boris: bid 5"], BORIS, ["bid 6-100", "max 5-100", "pass"]),
        (["Ada: play a", "Boris: bid 100"], CLEO, ["pass"]),
        (["Ada: play b", "Boris: bid 5"], BORIS, ["bid 0-100", "pass"]),
        (["Ada: play c"], BORIS, ["play", "pass"]),
        (["Ada: play c"], CLEO, ["pass"]),
        (["Ada: play d"], CLEO, ["max 1-100", "pass"]),
        (["Ada: play d", "Boris: bid 5"], BORIS, []),
        (["Ada: play e", "Ada: bid 5"], CLEO, ["max 5-100", "pass"]),
        (["Ada: play d"], BORIS, ["bid 1-100", "pass"]),
        (["Ada: play d", "Boris: pass", "Cleo: pass"], ADA, ["bid 1-100"]),
        (["Ada: play e"], ADA, ["bid 0-100"]),
        (["Ada: play e", "Ada: bid 5"], BORIS, ["buy", "pass"]),
    ],
)
def test_modern_art_offers(lines, seat, offers):
    assert offered(modern_art(*lines), seat) == [*offers, "finish game", "resign"]


def test_a_seller_is_offered_singles_and_pairs():
    plays = choices(modern_art().offers_to(ADA)[0].asks[0])
    assert plays[:5] == [("a",), ("b",), ("c",), ("c", "a"), ("c", "b")]


def test_offers_do_not_show_another_players_maximum():
    one, other = (modern_art("Ada: play a", f"Boris: max {most}") for most in (5, 90))
    assert one.offers_to(CLEO) == other.offers_to(CLEO)


def test_the_lobby_offers_a_newcomer_the_free_colours():
    game = make(begin(ModernArt, ModernArtSettings, 0), "Ada: join game as blue")
    assert choices(game.offers_to(BORIS)[0].asks[0]) == ["red", "yellow", "green", "magenta"]
    assert offered(game, ADA) == ["resign"]
    make(game, "Boris: join game", "Cleo: join game")
    assert offered(game, ADA) == ["start new game", "resign"]
    make(game, "Dmitri: join game", "Esme: join game")
    assert offered(game, "Zed") == []
    make(game, "Ada: start new game")
    assert not game.takes_newcomers()
    assert offered(game, "Zed") == []


def test_a_list_is_offered_with_every_legal_name_whatever_the_pools():
    game = human_auction("Ada: Boris 9m", "Cleo: Ada 2m", "resolve")
    (rows,) = game.offers_to(ADA)[0].asks
    target, amount = rows.each
    assert game.pools == [["Ada", "Boris", "Cleo"]]
    assert choices(target) == ["Cleo", "Dmitri"]
    assert (rows.least, rows.most, amount.least, amount.most) == (1, 2, 0, 143)


def test_orders_are_offered_in_whole_units():
    game = human_auction("resolve", rounds=1, cash=50, bank={"Ada": 270})
    assert offered(game, ADA) == ["buy 100-300", "pass"]
    assert offered(game, BORIS) == ["pass"]


def test_numfield_offers():
    game = begin(Numfield, NumfieldSettings, 3)
    game.adjust(BORIS, {"points": 7})
    game.adjust(CLEO, {"points": 0})
    offers = [offered(game, seat) for seat in game.seats]
    assert offers == [["bet 1-99", "pass"], ["bet 1-7", "pass"], []]


def test_nothing_is_offered_once_the_game_is_over():
    for game in (modern_art(), human_auction(), begin(Numfield, NumfieldSettings, 3)):
        game.finish()
        assert game.offers_to(ADA) == []


def test_pinned_holdings_keep_their_shape():
    """Ledgers hold digests of these, so a change here needs a new rules version."""
    cash, paintings, hand = modern_art("Ada: play a", "Ada: bid 4", "resolve").pinned_holdings(ADA)
    assert (cash, paintings, hand[:2]) == (96, ["Flurf"], ["Flurf/S", "Flurf/D"])
    game = human_auction("Ada: Dmitri 9m", "resolve", "Ada: Boris 1m", "resolve", bank={"Ada": 7})
    assert game.pinned_holdings(ADA) == [Decimal(2), 140, 7, 0, ["Boris", "Dmitri"]]
    assert begin(Numfield, NumfieldSettings, 3).pinned_holdings(ADA) == [200]
