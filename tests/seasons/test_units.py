"""An amount means the same sum in a match as in the season that lent the account."""

import pytest

from dealer import Dealer, Refusal
from tests.helpers import SOON, START, field, history_of, play
from tests.tables import POT, a_pot, a_season

BANK = POT.replace("gold", "bank")


def a_manual_match(season):
    return Dealer.new("m", "manual", season=season, settings={"holdings": {"bank": 0}}, at=START)


@pytest.mark.parametrize("is_a_file", [False, True])
def test_adjustments_and_transfers_are_in_the_seasons_unit(is_a_file):
    season = a_season(bank=100)
    match = a_pot(season, text=BANK) if is_a_file else a_manual_match(season)
    match.adjust("Ada", "bank +5m", "A prize.")
    match.transfer("Boris", "Ada", "bank", "2m", at=SOON)
    assert field(Dealer(match.path), "bank") == [107, 98]


@pytest.mark.parametrize("limit", ["bank", "MIN(50, bank / 2)"])
@pytest.mark.parametrize("text", ["5", "5m", "bid: 5m", "5,000,000", "I bid 5 million"])
def test_so_is_a_number_that_the_account_bounds(limit, text):
    bounds = f'"0 to {limit}"'
    match = a_pot(a_season(bank=100), text=BANK.replace("0 to bank", bounds))
    assert play(match, f"Ada: {text}").move == {"bid": 5}


def test_a_limit_that_is_scaled_up_is_in_plain_numbers():
    match = a_pot(a_season(bank=100), text=BANK.replace("0 to bank", "0 to bank * 1m"))
    assert play(match, "Ada: 5m").move == {"bid": 5_000_000}


@pytest.mark.parametrize("change", ["bank +5m", "bank +5,000,000"])
def test_a_match_that_recorded_no_unit_does_not_guess(monkeypatch, change):
    match = a_manual_match(a_season(bank=100))
    monkeypatch.setattr(history_of(match).replay.game, "brought_units", {})
    with pytest.raises(Refusal, match="two sums"):
        match.adjust("Ada", change, "A prize.")
