"""Twin games that differ only in a private adjustment look the same to every other player."""

import pytest

from dealer import Dealer, Refusal
from dealer.games.rat_king.game import RatKing
from tests.games.test_rat_king import STANDARD
from tests.games.test_rat_king_rulings import KNOWN, item
from tests.helpers import SOON, a_share_of, deal, everything_seen_by, history_of, play, told

HOME_MADE = [
    item("Armour", "passive", {"do": "shield"}),
    item("Lure", "passive", {"do": "redirect_lot"}),
    item("Magpie", "instant", {"do": "steal_item"}),
    item("Rumour", "usable", {"do": "fake_count", "who": "chosen", "by": 1}),
]
ITEMS = KNOWN | {each["name"]: each for each in HOME_MADE}
KEPT = [name for name, each in STANDARD.items() if each["kind"] in ("passive", "usable")]
PROBES = ["bet 199", "bid 99", "buy max", "Boris 999m", "use Rusty Padlock", "use Rusty Padlok"]


def seen_by(dealer, name, probes):
    answers = []
    for text in [*PROBES, *probes]:
        try:
            answers.append(dealer.submit(name, text, at=SOON, dry_run=True).move)
        except Refusal as refusal:
            answers.append(str(refusal))
    vocabulary = history_of(dealer).replay.game.vocabulary()
    return [*everything_seen_by(dealer, name), *answers, vocabulary]


def assert_only_boris_can_tell(pair, probes=()):
    for name in pair[0].status()["players"]:
        one, other = (seen_by(dealer, name, probes) for dealer in pair)
        if name == "Boris":
            assert one != other
        else:
            assert one == other, name


def adjust(dealer, change, **options):
    return dealer.adjust("Boris", change, "A ruling.", at=SOON, **options)


def play_both(pair, *lines):
    for dealer in pair:
        play(dealer, *lines)


# Numbers

AUCTION = ["points +3", "cash =0", "bank +500", "inactivity +2", "certificate of Ada +1"]
BANQUET = ["fives =0", "peeks +1", "garnets +2", "tokens +1", "extra -4", "cap =1", "worth +2"]
CASES = [
    *(("numfield", ["Ada: 5"], change, ["Cleo: 3"]) for change in ("points +9", "points =0")),
    ("numfield", ["Boris: 5", "force", "Boris: 2"], "points =0", ["Ada: 3"]),
    *(("human-auction", ["Ada: Boris 5m"], change, ["Cleo: Boris 3m"]) for change in AUCTION),
    ("human-auction", ["Ada: Boris 5m", "force"], "cash =0", ["Cleo: Boris 3m"]),
    *(("modern-art", [], change, ["force"]) for change in ("cash =0", "cash +50")),
    *(("modern-art", ["force"], change, ["Cleo: pass"]) for change in ("cash =0", "cash +50")),
    *(("rat-king", ["resolve"], change, ["force"]) for change in BANQUET),
]


@pytest.mark.parametrize(("game", "before", "change", "after"), a_share_of(CASES, 10), ids=str)
def test_nobody_else_can_tell_that_a_number_was_adjusted(game, before, change, after):
    pair = [deal(game, proofs=False) for _ in range(2)]
    if before:
        play_both(pair, *before)
    adjust(pair[0], change)
    assert_only_boris_can_tell(pair)
    play_both(pair, *after)
    assert_only_boris_can_tell(pair)


# Rat King's items


def banquet(*lots):
    """One round of these lots. `Ada: Tin Crown` is sold to Ada, and a bare name is still unsold."""
    names = [lot.rpartition(": ")[2] for lot in lots]
    fillers = [{"name": f"Thing {letter}", "kind": "plain"} for letter in "AB"]
    items = {"order": "fixed", "items": [*map(ITEMS.get, names), *fillers]}
    dealer = deal(
        "rat-king", 3, proofs=False, items=items, rounds=1, lots=len(lots) + 2, turn_order="listed"
    )
    play(dealer, "resolve")
    for lot in lots:
        if ": " in lot:
            sell(dealer, lot.partition(": ")[0])
    return dealer


def sell(dealer, buyer):
    for _ in range(3):
        [player] = dealer.status()["waiting_for"]
        outcome = play(dealer, f"{player}: {'1' if player == buyer else 'pass'}")
    return outcome


def twin_banquets(*lots):
    return [banquet(*lots), banquet(*lots)]


def aimed_at(name):
    return [f"use Rusty Padlock on {name}", f"use Rusty Padlock on Boris {name}"]


def items_of(dealer, name):
    return list(dealer.status()["players"][name]["items"])


def targets_for_ada(dealer):
    offers = [offer for offer in dealer.view("Ada").offers if offer["words"].startswith("use")]
    return [
        (offer["move"]["player"], choice["value"])
        for offer in offers
        for choice in offer["asks"][0]["choices"]
    ]


@pytest.fixture(params=[2, 3], ids="version {}".format)
def either_version(request, monkeypatch):
    monkeypatch.setattr(RatKing, "version", request.param)


SEEN_ON_ARRIVAL = ["Plague Mask", "Back-Row Seat", "Grudge Book"]


@pytest.mark.parametrize(
    "name", a_share_of(sorted(set(KEPT) - {*SEEN_ON_ARRIVAL, "Rusty Padlock"}), 9)
)
def test_nobody_else_can_tell_that_an_item_was_given(name):
    pair = twin_banquets("Ada: Rusty Padlock", name)
    adjust(pair[0], f"{name} +1")
    assert items_of(pair[0], "Boris") == [name]
    assert_only_boris_can_tell(pair, aimed_at(name))


@pytest.mark.parametrize("name", SEEN_ON_ARRIVAL)
def test_an_item_that_would_be_seen_at_once_is_given_only_in_public(name):
    dealer = banquet("Ada: Rusty Padlock", name)
    before = dealer.path.read_bytes()
    with pytest.raises(Refusal, match=f"effect of {name} .* Make the adjustment public"):
        adjust(dealer, f"{name} +1")
    assert dealer.path.read_bytes() == before
    assert name in told(adjust(dealer, f"{name} +1", public=True))


def test_an_item_that_would_be_missed_at_once_is_taken_only_in_public():
    dealer = banquet("Boris: Sweet Tooth")
    adjust(dealer, "pops +1")
    with pytest.raises(Refusal, match="Make the adjustment public"):
        adjust(dealer, "Sweet Tooth -1")


@pytest.mark.usefixtures("either_version")
@pytest.mark.parametrize(
    "name", a_share_of(["Tin Crown", "Plague Mask", "Loaded Coin", "Opera Glasses"], 4)
)
def test_nobody_else_can_tell_that_an_item_was_taken(name):
    pair = twin_banquets(f"Boris: {name}", "Boris: Gilded Purse", "Ada: Rusty Padlock")
    adjust(pair[0], f"{name} -1")
    assert items_of(pair[0], "Boris") == ["Gilded Purse"]
    assert_only_boris_can_tell(pair, aimed_at(name))


@pytest.mark.usefixtures("either_version")
@pytest.mark.parametrize(
    ("name", "own", "move"),
    a_share_of(
        [
            ("Curse", "Rusty Padlock", "use Rusty Padlock on Curse"),
            ("Armour", "Curse", "use Curse on Boris"),
            ("Velvet Glove", "Rumour", "use Rumour on Boris"),
            ("Lure", "Parcel", "use Parcel on Boris"),
        ],
        2,
    ),
)
def test_no_use_is_refused_because_of_an_item_given_in_private(name, own, move):
    pair = twin_banquets(f"Ada: {own}", name)
    adjust(pair[0], f"{name} +1")
    assert_only_boris_can_tell(pair, [move])


def test_an_item_stays_hidden_from_one_who_wins_a_padlock_later():
    pair = twin_banquets("Ada: Gilded Purse", "Cleo: Curse", "Rusty Padlock")
    adjust(pair[0], "Curse +1")
    for dealer in pair:
        sell(dealer, "Ada")
    assert_only_boris_can_tell(pair, aimed_at("Curse"))


def test_a_move_that_names_no_owner_means_the_item_that_everyone_knows_of():
    pair = twin_banquets("Ada: Rusty Padlock", "Curse")
    adjust(pair[0], "Curse +1")
    for dealer in pair:
        sell(dealer, "Cleo")
    play_both(pair, "Ada: use Rusty Padlock on Curse")
    assert (items_of(pair[0], "Boris"), items_of(pair[0], "Cleo")) == (["Curse"], [])
    assert_only_boris_can_tell(pair)


def test_of_two_like_items_the_known_one_is_spent_first():
    pair = twin_banquets("Ada: Rusty Padlock", "Curse")
    adjust(pair[0], "Curse +1")
    for dealer in pair:
        sell(dealer, "Boris")
    play_both(pair, "Boris: use Curse on Cleo")
    assert_only_boris_can_tell(pair, aimed_at("Curse"))


def test_play_does_not_wait_for_a_thief_who_knows_of_nothing_to_steal():
    pair = twin_banquets("Magpie", "Curse")
    adjust(pair[0], "Curse +1")
    for dealer in pair:
        assert "Magpie finds nothing" in told(sell(dealer, "Ada"))
    assert_only_boris_can_tell(pair)


@pytest.mark.parametrize(
    "changes", a_share_of([("+1", "-1"), ("-1", "+1"), ("+2", "-1")], 3), ids=str
)
def test_a_gain_and_a_loss_leave_the_known_item_in_reach(changes):
    pair = twin_banquets("Ada: Rusty Padlock", "Boris: Curse")
    for change in changes:
        adjust(pair[0], f"Curse {change}")
    play_both(pair, "Ada: use Rusty Padlock on Curse")
    assert len(items_of(pair[0], "Boris")) == sum(map(int, changes))
    assert_only_boris_can_tell(pair)


def test_an_item_is_in_reach_once_it_is_used_in_the_open():
    dealer = banquet("Ada: Rusty Padlock", "Regifting Box")
    adjust(dealer, "Regifting Box +1, pops +1")
    assert targets_for_ada(dealer) == []
    play(dealer, "Boris: use Regifting Box on Cleo")
    assert targets_for_ada(dealer) == [("Boris", "Regifting Box")]


def test_a_public_adjustment_makes_earlier_ones_known():
    dealer = banquet("Ada: Rusty Padlock", "Boris: Tin Crown", "Curse")
    adjust(dealer, "Tin Crown -1, Curse +1")
    assert targets_for_ada(dealer) == [("Boris", "Tin Crown")]
    adjust(dealer, "Tin Crown +0, Curse +0", public=True)
    assert targets_for_ada(dealer) == [("Boris", "Curse")]


@pytest.mark.usefixtures("either_version")
@pytest.mark.parametrize("thief", ["Sticky Fingers", "Funhouse Mirror", "Rusty Padlock"])
def test_an_item_taken_in_private_cannot_be_had(thief):
    dealer = banquet(f"Ada: {thief}", "Boris: Leaky Pocket")
    adjust(dealer, "Leaky Pocket -1")
    assert f"{thief} finds nothing" in told(play(dealer, f"Ada: use {thief} on Leaky Pocket"))
    assert items_of(dealer, "Ada") == []
    assert Dealer(dealer.path).status() == dealer.status()


def test_a_passive_item_taken_in_private_stops_reacting():
    dealer = banquet("Boris: Tin Crown")
    adjust(dealer, "Tin Crown -1")
    before = dealer.status()["players"]["Boris"]["in_bills"]
    play(dealer, "Boris: 1", "Cleo: 2", "Ada: pass")
    assert dealer.status()["players"]["Boris"]["in_bills"] == before
