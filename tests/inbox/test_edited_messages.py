"""A message that is edited into another kind of thing counts in only one of its versions."""

import pytest

from dealer import Dealer, Refusal
from tests.helpers import START
from tests.tables import a_season, day, discord_export

SENT = "2026-03-02T10:00:00"
EDITED = "2026-03-02T11:00:00"


def edit(dealer, before, after):
    dealer.import_files([discord_export((1, "Ada", SENT, before))])
    dealer.import_files([discord_export((1, "Ada", SENT, after, EDITED))])
    [held] = dealer.held()
    assert "both would count" in held["why"]
    return held["seq"]


def numfield():
    return Dealer.new("game", "numfield", ["Ada", "Boris"], at=START)


def test_a_move_that_becomes_an_order_holds_its_round_up():
    game = numfield()
    seq = edit(game, "bet 5", "For round 2: bet 5")
    with pytest.raises(Refusal, match="is held"):
        game.resolve(force=True, at=day(2, 12))
    with pytest.raises(Refusal, match="both would count"):
        game.settle(seq)
    game.void(2, "It was edited.")
    game.settle(seq)
    status = game.status()
    assert status["waiting_for"] == ["Ada", "Boris"]
    assert [each["round"] for each in status["orders_in_advance"]] == [2]


def test_an_order_that_is_moved_to_another_round_is_not_kept_for_both():
    game = numfield()
    with pytest.raises(Refusal, match="both would count"):
        game.settle(edit(game, "For round 2: bet 5", "For round 3: bet 5"))


def test_a_contract_that_names_another_signer_does_not_bind_twice():
    season = a_season(["Ada", "Boris", "Cleo"])
    seq = edit(season, "Contract with Cleo: We split it.", "Contract with Boris: We split it.")
    with pytest.raises(Refusal, match="both would count"):
        season.settle(seq)
