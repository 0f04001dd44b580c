"""A merge or a correction is refused for whatever the command that it stands for would be."""

import shutil
from pathlib import Path

import pytest

from dealer import Dealer, Refusal
from tests.helpers import deal, field
from tests.one_inbox import match_of, send_everything, spring


def at(minute):
    return f"2026-03-01 19:{minute:02}"


def cohosts(dealer):
    """Return a copy in a folder of its own, where it finds none of the host's other ledgers."""
    Path("far/away").mkdir(parents=True, exist_ok=True)
    return Dealer(Path(shutil.copy(dealer.path, "far/away")))


@pytest.fixture
def season():
    return spring(garnets=10)


@pytest.fixture
def match(season):
    return match_of(season, "heat", "manual", holdings={"garnets": 0})


def settle(season, match):
    finish = match.finish(at=at(5))
    season.settle_match(match, at=at(6))
    send_everything(season)
    return finish.seq


def test_a_merge_does_not_spend_what_a_reopened_match_has(season, match):
    finish = settle(season, match)
    theirs = cohosts(season)
    theirs.transfer("Ada", "Cleo", "garnets", 10, at=at(10))
    match.void(finish, "Too soon.")
    with pytest.raises(Refusal, match="has been reopened"):
        season.merge(theirs.path)


def test_a_restored_transfer_does_not_spend_what_a_reopened_match_has(season, match):
    finish = settle(season, match)
    voiding = season.void(season.transfer("Ada", "Cleo", "garnets", 10, at=at(10)).seq, "A slip.")
    match.void(finish, "Too soon.")
    with pytest.raises(Refusal, match="has been reopened"):
        season.void(voiding.seq, "It was no slip.")


def test_a_merge_does_not_drop_the_loan_to_a_running_match(season, match):
    theirs = cohosts(season)
    theirs.void(2, "I have no such match.")
    with pytest.raises(Refusal, match="would void the loan"):
        season.merge(theirs.path)


def test_a_merged_substitution_does_not_give_away_a_later_move(season, match):
    theirs = cohosts(season)
    theirs.substitute("Ada", "Zed", at=at(10))
    match.submit("Ada", "I hide.", at=at(20))
    with pytest.raises(Refusal, match="would count for the newcomer"):
        season.merge(theirs.path)


def test_a_merge_does_not_reopen_a_game_whose_shuffle_is_out():
    game = deal("modern-art", 3)
    finish = game.finish()
    theirs = cohosts(game)
    send_everything(game)
    theirs.void(finish.seq, "Too soon.")
    with pytest.raises(Refusal, match="closing post has given away"):
        game.merge(theirs.path)


def test_an_adjustment_is_not_restored_beside_the_one_that_replaced_it(season):
    voiding = season.void(season.adjust("Ada", "garnets +5", "A prize.", at=at(1)).seq, "A slip.")
    season.adjust("Ada", "garnets +5", "A prize.", at=at(2))
    with pytest.raises(Refusal, match="has since made the same change"):
        season.void(voiding.seq, "It was no slip.")


@pytest.mark.parametrize("is_merged", [False, True])
def test_a_cohosts_match_is_not_settled_if_the_season_has_paid_its_transfer(season, is_merged):
    theirs = cohosts(season)
    season.adjust("Ada", "garnets +3", "A prize.", at=at(0))
    match = match_of(theirs, "far/away/heat.yaml", "manual", holdings={"garnets": 0})
    for each in (season, match):
        each.submit("Ada", "give Boris 3 garnets", at=at(1), source="id:1")
        each.submit("Boris", "accept 3 garnets from Ada", at=at(2), source="id:2")
    match.finish(at=at(5))
    here = Dealer(Path(shutil.copy(match.path, season.path.parent)))
    theirs.settle_match(match)
    with pytest.raises(Refusal, match="have both paid one transfer"):
        season.merge(theirs.path) if is_merged else season.settle_match(here)


def test_a_cohosts_prize_for_everyone_does_not_reach_a_player_who_is_out_here(season):
    theirs = cohosts(season)
    season.eliminate("Dmitri", at=at(1))
    theirs.adjust("all", "garnets +1", "A stipend.", at=at(2))
    with pytest.raises(Refusal, match="It is for everyone, and entry 2 here changed who is in"):
        season.merge(theirs.path)


@pytest.mark.parametrize("is_voided_here", [False, True])
def test_a_transfer_that_one_host_called_off_is_not_paid_through_the_other(season, is_voided_here):
    theirs = cohosts(season)
    season.transfer("Ada", "Boris", "garnets", 3, at=at(0))
    theirs.transfer("Ada", "Boris", "garnets", 3, at=at(6))
    (season if is_voided_here else theirs).void(2, "It was called off.", at=at(30))
    with pytest.raises(Refusal, match="Nothing was merged"):
        season.merge(theirs.path)
    season.merge(theirs.path, same=[2 if is_voided_here else 3])
    assert field(season, "garnets") == [10, 10, 10, 10]


def test_the_host_learns_of_a_cohosts_terms_that_have_lapsed_here(season):
    theirs = cohosts(season)
    theirs.submit("Ada", "give Boris 3 garnets", at=at(1))
    season.eliminate("Boris", at=at(2))
    season.merge(theirs.path)
    assert any("Ada's terms in entry 3 lapsed" in each for each in season.warnings())
