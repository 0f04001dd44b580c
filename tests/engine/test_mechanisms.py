import pytest

from dealer.kit import (
    Chance,
    Refusal,
    Turns,
    clockwise,
    ranks,
    sealed_auction,
    sealed_auctions,
    tally,
)

BIDS = {"a": 5, "b": 9, "c": 9, "d": 7, "e": 2, "f": 2}


@pytest.mark.parametrize(
    ("options", "payments"),
    [
        ({}, {"b": 9}),
        ({"ties": list("fedcba")}, {"c": 9}),
        ({"ties": "cancel"}, {}),
        ({"wins": "highest unique"}, {"d": 7}),
        ({"wins": "lowest unique"}, {"a": 5}),
        ({"wins": "lowest"}, {"e": 2}),
        ({"wins": "lowest", "reserve": 3}, {"a": 5}),
        ({"place": 3}, {"d": 7}),
        ({"place": 2, "ties": "cancel"}, {}),
        ({"top": 2, "ties": "cancel", "pays": "second price"}, {"b": 7, "c": 7}),
        ({"top": 5, "ties": "cancel"}, {"b": 9, "c": 9, "d": 7, "a": 5}),
        ({"top": 2, "pays": "second price", "reserve": 8}, {"b": 8, "c": 8}),
        ({"pays": "everyone"}, BIDS),
    ],
)
def test_sealed_auctions(options, payments):
    assert sealed_auction(BIDS, **options).payments == payments


def test_chance_breaks_ties_both_ways_and_repeatably():
    def winners():
        return [sealed_auction(BIDS, ties=Chance(f"{n:064x}")).winner for n in range(20)]

    assert set(winners()) == {"b", "c"}
    assert winners() == winners()


def test_many_lots():
    bids = {"a": {"x": 3, "y": 1}, "b": {"x": 4}}
    sales = sealed_auctions(bids, ["x", "y", "z"], pays="second price")
    assert [(sale.winner, sale.price) for sale in sales.values()] == [("b", 3), ("a", 1), (None, 0)]


def test_tallies():
    votes = {"a": "red", "b": "blue", "c": "red", "d": "green"}
    assert tally(votes).backers == ("a", "c")
    minority = tally(votes, wins="minority")
    assert minority.winner is None
    assert minority.tied == ("blue", "green")
    assert tally(votes, wins="minority", ties="earliest").winner == "blue"
    assert tally({"a": "red"}, ["red", "blue"], wins="minority").winner is None


def test_turns_and_ranks():
    turns = Turns(clockwise("abc", "b")).after("b", 3).after("c", None)
    with pytest.raises(Refusal, match="a's turn"):
        turns.after("b", 1)
    assert turns.bids == {"b": 3}
    assert turns.after("a", 0).done
    assert ranks({"a": 1, "b": 5, "c": 5}) == {"b": 1, "c": 1, "a": 3}
