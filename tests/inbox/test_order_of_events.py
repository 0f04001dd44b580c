"""A message means what it did when it was sent, in whatever order the host logs things."""

from pathlib import Path

import pytest

from dealer import Dealer, Refusal
from tests.helpers import START, field
from tests.one_inbox import imported
from tests.tables import POT, copy_of, day, send_all

NEXT = "for next round: 7"


@pytest.fixture
def game():
    return Dealer.new("m", "numfield", ["Ada", "Boris", "Cleo"], at=START)


def test_next_round_is_in_doubt_after_a_result_that_was_undone(game):
    game.resolve(force=True, at=day(2, 12))
    send_all(game)
    game.undo(at=day(2, 14))
    assert imported(game, ("02 13:00", "Ada", NEXT))[0]["held"]


def test_merge_does_not_play_a_co_hosts_order_for_next_round_a_round_early(game):
    theirs = copy_of(game)
    game.resolve(force=True, at=day(2, 12))
    imported(theirs, ("02 13:00", "Ada", NEXT))
    with pytest.raises(Refusal, match="round 2 had opened here when it was sent"):
        game.merge(theirs.path)


def test_a_resolve_is_not_dated_before_an_order_for_next_round(game):
    imported(game, ("02 13:00", "Ada", NEXT))
    with pytest.raises(Refusal, match='says "next round", and was sent after that time'):
        game.resolve(force=True, at=day(2, 12))
    game.resolve(force=True, at=day(2, 14))
    assert game.status()["waiting_for"] == ["Boris", "Cleo"]


def test_a_move_is_not_amended_to_a_time_after_its_round(game):
    seq = game.submit("Ada", "5", at=day(2, 11)).seq
    game.resolve(force=True, at=day(2, 12))
    with pytest.raises(Refusal, match="Play had moved on by that time"):
        game.amend(seq, None, "It came later.", sent=day(2, 12, 30))


def test_a_round_is_not_reopened_under_an_adjustment_that_made_up_for_it(game):
    seq = game.submit("Ada", "5", at=day(2, 11)).seq
    result = game.resolve(force=True, at=day(2, 12)).seq
    game.adjust("Ada", "points +3", "She bet 2.", stands=seq, at=day(2, 13))
    with pytest.raises(Refusal, match="would be put right twice"):
        game.void(result, "To play it again.")


def test_an_overlooked_bid_does_not_spend_what_came_after_it():
    Path("pot.yaml").write_text(POT, encoding="utf-8")
    game = Dealer.new("m", "pot.yaml", ["Ada", "Boris"], at=START)
    game.transfer("Ada", "Boris", "gold", 2, at=day(2, 12))
    late, within = imported(game, ("02 11:00", "Boris", "12"), ("02 11:00", "Ada", "8"))
    assert late["held"] and "not allowed when it was sent" in late["detail"]
    assert not within["held"] and field(game, "gold") == [8, 12]
