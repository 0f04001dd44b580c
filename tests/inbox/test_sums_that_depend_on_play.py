"""Words such as "all in" and "also", which mean what they did in their own round."""

from pathlib import Path

import pytest

from dealer import Dealer, Refusal
from tests.helpers import START
from tests.inbox.test_where_a_message_counts import PLAYERS, TRADING, at, force, moves_of
from tests.one_inbox import imported, match_of, spring, unsent_for


def auction():
    return Dealer.new("game", "human-auction", PLAYERS, at=START)


@pytest.mark.parametrize("heading", ["For round 2:", "Next round:", "my list for next round:"])
def test_an_order_for_all_in_stakes_what_its_sender_has_by_then(heading):
    match = auction()
    imported(match, ("01 19:00", "Ada", f"{heading} all in on Cleo"))
    match.submit("Boris", "Ada 20m", at=at("01 19:01"))
    force(match, 1, 20)
    assert moves_of(match)[-1] == {"bids": [{"target": "Cleo", "amount": 170}]}


@pytest.mark.parametrize(
    ("text", "suggested"),
    [("all in on Cleo", "Cleo 150m"), ("also Cleo 3m", "Boris 100m, Cleo 3m")],
)
def test_an_overlooked_message_is_suggested_as_of_its_own_round(text, suggested):
    match = auction()
    match.submit("Ada", "Boris 100m", at=at("01 19:00"))
    force(match, 1, 20)
    match.submit("Ada", "Dmitri 17m", at=at("01 21:00"))
    [row] = imported(match, ("01 19:30", "Ada", text))
    assert row["suggestion"]["text"] == suggested


def test_also_adds_to_a_game_files_list():
    match = Dealer.new("game", "grunkle-match", PLAYERS, seed="11", at=START)
    rows = imported(match, ("01 19:00", "Ada", "3 on Lamp"), ("01 19:01", "Ada", "also 2 on Rug"))
    assert rows[1]["suggestion"]["text"] == "bid: 3 on Lamp, 2 on Rug"


@pytest.mark.parametrize("how", ["fined", "fined and bid again", "amended"])
def test_a_whole_balance_that_never_counted_is_not_published(how):
    Path("market.yaml").write_text(TRADING.replace("0 to 9", "0 to garnets"))
    match = match_of(spring(garnets=7919), "heat", "market.yaml")
    bid = match.submit("Ada", "7919" if how == "amended" else "all in", at=at("01 19:00"))
    if how == "amended":
        match.amend(bid.seq, "2", "A typo.")
    else:
        match.adjust("Ada", "garnets -5", "Late.", at=at("01 19:01"))
    if how == "fined and bid again":
        match.submit("Ada", "3", at=at("01 19:02"))
    force(match, 1, 20)
    copy = match.publish("copy.yaml")
    assert '"bid": 7919' not in copy.read_text(encoding="utf-8")
    assert Dealer(copy).verify()["entries"] == len(match.log())


def test_a_correction_plays_an_order_for_all_in_afresh():
    match = auction()
    paid = match.submit("Boris", "Dmitri 20m", at=at("01 19:00"))
    match.submit("Ada", "all in on Cleo", round=2, at=at("01 19:01"))
    force(match, 1, 20)
    match.amend(paid.seq, "Ada 20m", "A typo.")
    assert {"bids": [{"target": "Cleo", "amount": 170}]} in moves_of(match)


def test_a_correction_does_not_leave_all_in_at_its_old_sum():
    match = auction()
    paid = match.submit("Boris", "Dmitri 20m", at=at("01 19:00"))
    force(match, 1, 20)
    match.submit("Ada", "all in on Cleo", at=at("01 21:00"))
    with pytest.raises(Refusal, match="entry 4: It names no sum"):
        match.amend(paid.seq, "Ada 20m", "A typo.")


def test_all_in_that_is_logged_after_a_later_change_waits_for_its_sum():
    match = auction()
    match.adjust("Ada", "cash +5m", "A prize.", at=at("01 19:30"))
    [row] = imported(match, ("01 19:00", "Ada", "all in on Cleo"))
    assert (row["outcome"], row["suggestion"]) == ("needs your eye", None)
    match.settle(row["seq"], "Cleo 150m")
    assert moves_of(match) == [{"bids": [{"target": "Cleo", "amount": 150}]}]


def test_a_meaning_that_built_on_one_players_list_is_not_given_to_another():
    match = auction()
    match.submit("Ada", "Dmitri 17m", at=at("01 19:00"))
    also = match.submit("Ada", "also Cleo 3m", meaning="Dmitri 17m, Cleo 3m", at=at("01 19:01"))
    with pytest.raises(Refusal, match="change to a list"):
        match.amend(also.seq, None, "Boris sent it.", player="Boris")
    match.amend(also.seq, None, "Boris sent it.", player="Boris", meaning="Cleo 3m")
    assert "17m" not in unsent_for(match, "Boris")
