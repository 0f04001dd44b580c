"""A message means what it did when it was sent, in whatever order the host logs things."""

import shutil
from pathlib import Path

import pytest

from dealer import Dealer, Refusal
from tests.helpers import START, field, told
from tests.one_inbox import imported, match_of, spring
from tests.tables import POT, copy_of, day, recovered_after, send_all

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
    with pytest.raises(Refusal, match="Play had moved on by the time"):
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


def test_a_leavers_overlooked_move_is_held_and_their_logged_ones_are_known(game):
    logged = ("02 10:00", "Cleo", "5")
    imported(game, logged)
    game.resolve(force=True, at=day(2, 12))
    game.resolve(force=True, at=day(3, 12))
    game.substitute("Cleo", "Zed", at=day(3, 13))
    known, overlooked = imported(game, logged, ("03 10:00", "Cleo", "7"))
    assert (known["outcome"], overlooked["held"]) == ("already in the ledger", True)


SHOP = """\
title: Shop
players: 2 to 8
rounds: 3
columns:
  cash: {start: 10, seen: private}
anytime:
  - {action: buy, seen: private, do: [set: {actor.cash: cash - 2}]}
round:
  - wait: Buy if you like.
"""


@pytest.fixture
def shop():
    Path("shop.yaml").write_text(SHOP, encoding="utf-8")
    Path("dear.yaml").write_text(SHOP.replace("- 2", "- 5"), encoding="utf-8")
    return Dealer.new("m", "shop.yaml", ["Ada", "Boris"], at=START)


def test_an_overlooked_action_is_played_by_the_rules_of_its_time(shop):
    theirs = copy_of(shop)
    imported(theirs, ("02 11:00", "Ada", "buy"))
    shop.revise("dear.yaml", at=day(2, 12))
    with pytest.raises(Refusal, match="their order makes a difference"):
        shop.merge(theirs.path)
    [row] = imported(shop, ("02 11:00", "Ada", "buy"))
    shop.settle(row["seq"])
    assert field(shop, "cash") == [8, 10]


@pytest.fixture
def duels():
    return Dealer.new("d", "one-two-three", ["Ada", "Boris", "Cleo"], at=START)


def test_an_overlooked_offer_does_not_replace_a_later_one(duels):
    theirs = copy_of(duels)
    older = ("02 11:00", "Cleo", "challenge Boris 3")
    imported(theirs, older)
    imported(duels, ("02 12:00", "Cleo", "challenge Boris 1"))
    with pytest.raises(Refusal, match="their order makes a difference"):
        duels.merge(theirs.path)
    [row] = imported(duels, older)
    duels.settle(row["seq"])
    duel = duels.submit("Boris", "accept Cleo 2", at=day(2, 13))
    assert "Cleo plays 1, and Boris plays 2" in told(duel)


@pytest.fixture
def withdrawn(duels):
    """A game in which Boris had two challenges at half past eleven, and has only Cleo's now."""
    imported(
        duels,
        ("02 11:00", "Ada", "challenge Boris 3"),
        ("02 11:10", "Cleo", "challenge Boris 1"),
        ("02 12:00", "Ada", "decline Boris"),
    )
    return duels


@pytest.mark.parametrize("text", ["accept 2", "decline"])
def test_an_overlooked_answer_is_not_given_to_the_one_offer_that_is_left(withdrawn, text):
    [row] = imported(withdrawn, ("02 11:30", "Boris", text))
    assert row["held"] and not row["suggestion"]
    with pytest.raises(Refusal):
        withdrawn.settle(row["seq"])
    assert field(withdrawn, "points") == [0, 0, 0]


def test_an_overlooked_answer_reaches_the_offer_that_it_names(withdrawn):
    [row] = imported(withdrawn, ("02 11:30", "Boris", "accept Ada 2"))
    assert "their order makes a difference" in row["detail"]
    assert "from Ada" in row["suggestion"]["text"]
    withdrawn.settle(row["seq"], void_later=True)
    assert field(withdrawn, "points") == [1, 0, 0]


def test_an_overlooked_offer_and_its_answer_count_if_nothing_rests_on_them(duels):
    imported(duels, ("02 12:00", "Cleo", "hand over Ada 1"))
    rows = imported(
        duels, ("02 11:00", "Ada", "challenge Boris 3"), ("02 11:30", "Boris", "accept 2")
    )
    assert not any(row["held"] for row in rows)
    assert field(duels, "points") == [1, 0, 0]


def test_a_co_hosts_earlier_revision_is_not_merged_under_an_action_at_the_old_price(shop):
    theirs = copy_of(shop)
    theirs.revise("dear.yaml", at=day(2, 10))
    shop.submit("Ada", "buy", at=day(2, 11))
    with pytest.raises(Refusal, match="was played by the old rules"):
        shop.merge(theirs.path)


def test_a_lost_action_that_was_typed_in_again_is_not_merged_in_as_well(shop):
    shop.submit("Ada", "buy", at=day(2, 11))
    shop.note("Later.", at=day(2, 12))
    backup = copy_of(shop, "backup")
    recovered = recovered_after(shop, r"(?s)---\nseq: 2\n.*?(?=---\n)", "")
    recovered.amend(2, "buy", "It was lost.", player="Ada")
    recovered.merge(backup.path)
    assert field(recovered, "cash") == [8, 10]


def test_a_paste_in_one_match_is_not_imported_into_another_as_well(time_machine):
    time_machine.move_to("2026-03-01T20:00:00Z")
    season = spring()
    one, other = (match_of(season, name, "numfield") for name in ("one", "other"))
    one.submit("Ada", "bet 5")
    [row] = imported(other, ("01 19:00", "Ada", "bet 5"))
    assert row["held"] and "may be entry 2 of one" in row["detail"]


@pytest.mark.parametrize(("answer", "cash"), [("same", 8), ("separate", 6)])
@pytest.mark.parametrize("how", ["in another zone", "timed by hand"])
def test_a_merge_asks_about_an_action_that_both_hosts_may_have_logged(shop, how, answer, cash):
    theirs = copy_of(shop)
    imported(shop, ("02 11:04", "Ada", "buy"))
    if how == "timed by hand":
        theirs.submit("Ada", "buy", at=day(2, 11, 10))
    else:
        imported(theirs, ("02 12:04", "Ada", "buy"))
    with pytest.raises(Refusal, match="one thing that you both logged, or two"):
        shop.merge(theirs.path)
    shop.merge(theirs.path, **{answer: [2]})
    shop.merge(theirs.path)
    assert shop.status()["players"]["Ada"]["cash"] == cash


@pytest.mark.parametrize(("again", "are_held"), [("02 17", True), ("03 15", False)])
def test_an_inbox_of_equal_words_is_known_in_another_zone(game, again, are_held):
    sent = {"Ada": "04", "Boris": "13", "Cleo": "27"}
    imported(game, *((f"02 15:{minute}", name, "bet 5") for name, minute in sent.items()))
    game.resolve(at=day(2, 16))
    rows = imported(game, *((f"{again}:{minute}", name, "bet 5") for name, minute in sent.items()))
    assert [row["held"] for row in rows] == [are_held] * 3


def cash_of_ada(shop):
    return shop.status()["players"]["Ada"]["cash"]


def test_an_action_that_counts_is_not_inserted_as_well(shop):
    imported(shop, ("02 11:00", "Ada", "buy"))
    shop.resolve(force=True, at=day(2, 12))
    with pytest.raises(Refusal, match=r"Entry 2.* is the same action"):
        shop.insert("Ada", "buy", day(2, 11), "It was in my spam.")
    shop.insert("Ada", "buy", day(2, 11, 30), "So was this.")
    assert cash_of_ada(shop) == 6


@pytest.mark.parametrize("way", ["inserted", "merged"])
def test_a_held_action_that_is_logged_by_another_way_is_held_no_more(shop, way):
    theirs = copy_of(shop)
    [row] = imported(shop, ("02 11:00", "Ada", "maybe buy"))
    if way == "merged":
        theirs.submit("Ada", "maybe buy", meaning="buy", at=day(2, 11))
        shop.merge(theirs.path)
    else:
        shop.resolve(force=True, anyway=True, at=day(2, 12))
        shop.insert("Ada", "maybe buy", day(2, 11), "I missed it.", meaning="buy")
    with pytest.raises(Refusal, match="was settled by"):
        shop.settle(row["seq"], "buy")
    assert shop.held() == [] and cash_of_ada(shop) == 8


def test_an_action_that_was_logged_again_is_not_brought_back_as_well(shop):
    voiding = shop.void(shop.submit("Ada", "buy", at=day(2, 11)).seq, "A slip.").seq
    shop.submit("Ada", "buy", at=day(2, 11))
    with pytest.raises(Refusal, match="is the same action"):
        shop.void(voiding, "It was none.")
    assert cash_of_ada(shop) == 8


def test_a_merge_does_not_announce_what_was_private_in_the_copy(shop):
    theirs = copy_of(shop)
    Path("open.yaml").write_text(SHOP.replace("buy, seen: private", "buy, seen: public"))
    shop.revise("open.yaml", at=day(2, 10))
    theirs.submit("Ada", "buy", at=day(2, 11))
    with pytest.raises(Refusal, match="sent in secret, and would be announced here"):
        shop.merge(theirs.path)


def test_recovery_does_not_announce_an_action_that_a_lost_revision_made_private(shop):
    Path("open.yaml").write_text(SHOP.replace("buy, seen: private", "buy, seen: public"))
    game = Dealer.new("n", "open.yaml", ["Ada", "Boris"], at=START)
    game.revise("shop.yaml", at=day(2, 10))
    game.submit("Ada", "buy", at=day(2, 11))
    recovered = recovered_after(game, r"(?s)---\nseq: 2\n.*?(?=---\nseq: 3)", "")
    assert not any("Ada: buy" in each.text for each in recovered.unsent())
    recovered.revise("shop.yaml", at=day(2, 10))
    assert cash_of_ada(recovered) == 8


def test_a_backup_brings_back_a_void_that_recovery_could_not_play(duels):
    duels.submit("Ada", "challenge Boris 1", at=day(2, 10))
    again = duels.submit("Ada", "challenge Boris 1", at=day(2, 11)).seq
    duels.submit("Boris", "accept Ada 2", at=day(2, 12))
    duels.void(again, "A repeat.", at=day(2, 13))
    backup = copy_of(duels)
    recovered = recovered_after(duels, r"(?s)---\nseq: 2\n.*?(?=---\nseq: 3)", "")
    recovered.merge(backup.path)
    assert "void" in recovered.log()[again - 1]["mark"]


@pytest.fixture
def season():
    Path("pot.yaml").write_text(POT, encoding="utf-8")
    return spring(2, gold=100)


A_DEAL = [("02 10:00", "Ada", "give Boris 2 gold"), ("02 10:30", "Boris", "accept 2 gold from Ada")]


def test_terms_that_were_pasted_into_the_season_are_not_logged_in_a_match(season, time_machine):
    time_machine.move_to("2026-03-02 12:00Z")
    match = match_of(season, game="pot.yaml")
    season.submit("Boris", "accept 2 gold from Ada")
    [row] = imported(season, A_DEAL[1])
    assert row["ledger"] == "spring" and len(match.log()) == 1


def test_a_match_is_not_settled_while_the_season_has_paid_its_transfer_too(season):
    Path("theirs").mkdir()
    theirs = Dealer(shutil.copy(season.path, "theirs"))
    their_match = match_of(theirs, name="theirs/m.yaml", game="pot.yaml")
    imported(their_match, *A_DEAL)
    season.adjust("Ada", "gold +5", "A prize.", at=day(2, 9))
    paid = imported(season, *A_DEAL)[1]["seq"]
    match = Dealer(shutil.copy(their_match.path, season.path.parent))
    season.merge(theirs.path)
    match.finish()
    with pytest.raises(Refusal, match="have both paid one transfer"):
        season.settle_match(match)
    season.void(paid, "The match has it.")
    season.settle_match(match)
    assert field(season, "gold") == [103, 102]


def test_terms_that_a_missing_match_may_have_paid_stay_held_in_another_zone(season):
    match = match_of(season, game="pot.yaml")
    imported(match, *A_DEAL)
    match.finish(at=day(2, 10, 40))
    season.settle_match(match, at=day(2, 10, 45))
    match.path.unlink()
    imported(season, *A_DEAL)
    season.import_files(["inbox.csv"], timezone="UTC-1")
    assert field(season, "gold") == [98, 102]
