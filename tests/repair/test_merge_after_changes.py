"""Merges that meet a substitution, a decided contract, or a move that came too late."""

import shutil
from pathlib import Path

import pytest

from dealer import Dealer, Refusal
from tests.helpers import SOON, START, deal, field
from tests.one_inbox import imported, spring

PLAYERS = ["Ada", "Boris", "Cleo", "Dmitri"]


def at(minute):
    return f"2026-03-01 19:{minute:02}"


def copy_of(dealer):
    return Dealer(Path(shutil.copy(dealer.path, "copy.yaml")))


def auction():
    return Dealer.new("game", "human-auction", PLAYERS, at=START)


def with_a_losing_bid(text="Cleo 5m"):
    """Only the co-host has Boris's raise from 2m, which changes no winner and no price."""
    game = auction()
    game.submit("Ada", "Cleo 9m", at=at(1))
    game.submit("Dmitri", "Cleo 8m", at=at(1))
    game.submit("Boris", "Cleo 2m", at=at(2))
    copy = copy_of(game)
    imported(copy, ("01 19:03", "Boris", text))
    game.resolve(force=True, at=at(4))
    assert game.merge(copy.path).entries[0]["fate"] == "not played"
    return game


def test_a_move_that_a_merge_left_out_counts_once_a_correction_makes_it_matter():
    game = with_a_losing_bid()
    game.amend(2, "Cleo 1m", "A typo.")
    assert field(game, "cash")[3] == 150 - 5
    game.undo()
    assert field(game, "cash")[0] == 150 - 8
    game.amend(2, "Cleo 1m", "A typo.")
    assert field(game, "cash")[3] == 150 - 5


def test_it_is_pending_again_if_its_round_is_reopened():
    game = with_a_losing_bid()
    game.undo()
    game.withdraw("Ada", at=at(5))
    game.resolve(force=True, at=at(6))
    assert field(game, "cash")[3] == 150 - 5


def test_its_question_still_waits():
    game = with_a_losing_bid("Cleo 5m. When do results come out?")
    assert [each["player"] for each in game.waiting().questions] == ["Boris"]


@pytest.mark.parametrize(
    "act",
    [
        lambda copy: copy.remove("Ada", "She quit.", at=at(5)),
        lambda copy: copy.substitute("Ada", "Yan", at=at(5)),
        lambda copy: copy.eliminate(["Boris", "Ada"], at=at(5)),
    ],
    ids=["remove", "substitute", "eliminate"],
)
def test_what_the_cohost_did_to_a_leaver_is_not_done_to_the_newcomer(act):
    season = spring()
    copy = copy_of(season)
    season.substitute("Ada", "Zed", at=at(1))
    act(copy)
    with pytest.raises(Refusal, match="here Zed has that seat"):
        season.merge(copy.path)


def test_a_leavers_alias_does_not_speak_for_the_newcomer():
    game = auction()
    copy = copy_of(game)
    copy.alias("Ada", "ada_1815", at=at(1))
    game.substitute("Ada", "Zed", at=at(2))
    game.merge(copy.path)
    assert imported(game, ("01 19:05", "ada_1815", "Cleo 150m"))[0]["outcome"] == "not a player"


@pytest.mark.parametrize("we_confirm", [True, False])
def test_a_contract_that_one_host_refused_is_a_conflict(we_confirm):
    season = spring()
    season.submit("Ada", "Contract with Boris: peace", at=at(1))
    season.submit("Boris", "Contract with Ada: peace", at=at(2))
    copy = copy_of(season)
    confirming, refusing = (season, copy) if we_confirm else (copy, season)
    confirming.confirm_contract(3, at=at(3))
    refusing.decline_contract(3, at=at(3))
    with pytest.raises(Refusal, match="the other way"):
        season.merge(copy.path)


def test_a_leavers_held_message_does_not_make_a_conflict_of_the_cohosts_resolve():
    ours = deal("human-auction", 4)
    ours.submit("Ada", "Boris 5m or 6m", keep=True, at=SOON)
    ours.substitute("Ada", "Zed", at=SOON)
    theirs = Dealer(Path(shutil.copy(ours.path, "theirs.yaml")))
    theirs.resolve(force=True, anyway=True, at=SOON)
    ours.merge(theirs.path)
    assert ours.status()["round"] == 2


@pytest.mark.parametrize("is_ours", [True, False])
def test_a_merge_asks_about_a_transfer_that_the_other_host_logged_as_two_adjustments(is_ours):
    ours = spring()
    theirs = Dealer(Path(shutil.copy(ours.path, "theirs.yaml")))
    whole, in_halves = (ours, theirs) if is_ours else (theirs, ours)
    whole.transfer("Ada", "Boris", "garnets", 2, at=SOON)
    in_halves.adjust("Ada", "garnets -2", "A gift.", at=SOON)
    in_halves.adjust("Boris", "garnets +2", "A gift.", at=SOON)
    with pytest.raises(Refusal, match="one thing that you both logged"):
        ours.merge(theirs.path)
    ours.merge(theirs.path, same=[2, 3] if is_ours else [2])
    assert field(ours, "garnets")[:2] == [3, 7]


@pytest.mark.parametrize("is_ours", [True, False])
def test_a_merge_refuses_a_transfer_that_one_host_restored_and_the_other_logged_again(is_ours):
    ours = spring()
    paid = ours.transfer("Ada", "Boris", "garnets", 2, at=SOON)
    voiding = ours.void(paid.seq, "They may not have agreed.", at=SOON)
    theirs = Dealer(Path(shutil.copy(ours.path, "theirs.yaml")))
    restoring, logging = (ours, theirs) if is_ours else (theirs, ours)
    restoring.void(voiding.seq, "They did.", at=SOON)
    logging.transfer("Ada", "Boris", "garnets", 2, at=SOON)
    with pytest.raises(Refusal, match="would count twice"):
        ours.merge(theirs.path)
