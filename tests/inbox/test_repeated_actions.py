"""An action counts each time that it is played, so one message must never be played twice."""

from pathlib import Path

import pytest

from dealer import Dealer, Refusal
from tests.helpers import field
from tests.one_inbox import imported, match_of, spring
from tests.tables import copy_of

MARKET = """title: Market
players: 2
rounds: 2
columns:
  gold: {start: 20, seen: private}
anytime:
  - action: buy
    seen: private
    for: {sum: {number: 1 to gold}}
    do: [{set: {actor.gold: gold - sum}}]
round:
  - wait: Buy what you like.
"""
ORDER = "For round 2: buy 3"
UNCLEAR = "buy 3 or maybe 4"


def at(time):
    return f"2026-03-01 {time}"


def opened(game):
    settings = {"deadline_hours": None}
    return Dealer.new("game", game, ["Ada", "Boris"], settings=settings, at=at("18:00"))


@pytest.fixture
def game():
    Path("market.yaml").write_text(MARKET, encoding="utf-8")
    return opened("market.yaml")


def gold(game):
    return field(game, "gold")[0]


@pytest.mark.parametrize("row", [("01 19:00", ORDER), ("01 19:30", "For round 2: buy 4")])
def test_an_order_that_was_carried_out_is_not_joined_by_another(game, row):
    game.submit("Ada", "buy 3", round=2, at=at("19:00"))
    game.resolve(force=True, at=at("20:00"))
    imported(game, (row[0], "Ada", row[1]))
    assert (gold(game), len(game.held())) == (17, 1)


def test_an_imported_order_is_known_when_it_is_pasted(game):
    imported(game, ("01 19:00", "Ada", ORDER))
    game.resolve(force=True, at=at("20:00"))
    with pytest.raises(Refusal, match="Entry 2"):
        game.submit("Ada", ORDER)
    assert gold(game) == 17


def test_a_pasted_order_is_known_when_it_is_imported(game):
    game.resolve(force=True, at=at("20:00"))
    game.submit("Ada", ORDER)
    imported(game, ("01 19:00", "Ada", ORDER))
    assert (gold(game), len(game.held())) == (17, 1)


def test_a_merge_does_not_add_an_order_to_one_that_was_carried_out(game):
    theirs = copy_of(game)
    imported(game, ("01 19:00", "Ada", ORDER))
    theirs.submit("Ada", "buy 3", round=2, at=at("19:05"))
    game.resolve(force=True, at=at("20:00"))
    with pytest.raises(Refusal, match="has been carried out"):
        game.merge(theirs.path)
    assert gold(game) == 17


def test_a_meaning_does_not_make_the_same_words_a_new_message(game):
    game.submit("Ada", UNCLEAR, meaning="buy 3")
    with pytest.raises(Refusal, match="same action"):
        game.submit("Ada", UNCLEAR, meaning="buy 3")
    game.submit("Ada", UNCLEAR, meaning="buy 3", anyway=True)
    assert gold(game) == 14


@pytest.mark.parametrize("is_resolved", [False, True])
def test_a_held_message_that_was_pasted_since_is_not_settled_too(game, is_resolved):
    imported(game, ("01 19:00", "Ada", UNCLEAR))
    game.submit("Ada", UNCLEAR, meaning="buy 3")
    if is_resolved:
        game.resolve(force=True, anyway=True)
    with pytest.raises(Refusal, match="same action"):
        game.settle(2, "buy 3")
    assert gold(game) == 17


def test_the_same_action_at_the_same_time_in_other_words_is_held(game):
    game.submit("Ada", "buy 3", at=at("19:00"))
    imported(game, ("01 19:00", "Ada", "Hi! buy 3, thanks"))
    assert gold(game) == 17
    game.settle(3)
    assert gold(game) == 14


def test_two_like_rows_of_one_file_are_two_actions(game):
    imported(game, ("01 19:00", "Ada", "buy 3"), ("01 19:00", "Ada", "buy 3"))
    assert gold(game) == 14


@pytest.mark.parametrize("options", [{}, {"round": 2}, {"meaning": "bet 3"}])
def test_an_order_that_was_replaced_does_not_come_back_by_a_paste(options):
    game = opened("numfield")
    game.submit("Ada", "For round 2: bet 3", round=2)
    game.resolve(force=True)
    game.submit("Ada", "bet 9")
    with pytest.raises(Refusal, match="has replaced it"):
        game.submit("Ada", "For round 2: bet 3", **options)


def test_an_order_is_not_played_again_from_an_export_in_another_zone(game):
    imported(game, ("01 19:07", "Ada", ORDER))
    game.resolve(force=True, at=at("20:00"))
    imported(game, ("02 00:07", "Ada", ORDER))
    assert (gold(game), len(game.held())) == (17, 1)


def test_an_action_that_was_undone_does_not_come_back_in_another_zone(game):
    imported(game, ("01 19:07", "Ada", "buy 3"))
    game.undo(at=at("20:00"))
    imported(game, ("02 00:07", "Ada", "buy 3"))
    assert (gold(game), len(game.held())) == (20, 1)


def test_an_order_that_the_host_has_played_by_hand_is_not_added(game):
    theirs = copy_of(game)
    theirs.submit("Ada", "buy 3", round=2, at=at("19:00"))
    game.resolve(force=True, at=at("20:00"))
    game.submit("Ada", "buy 3", at=at("20:01"))
    with pytest.raises(Refusal, match="same action"):
        game.merge(theirs.path)
    imported(game, ("01 19:00", "Ada", ORDER))
    assert (gold(game), len(game.held())) == (17, 1)


@pytest.mark.parametrize(
    ("first", "again"),
    [
        (
            "time,player,text\n2026-03-01 19:07,Ada,buy 3",
            "time,player,text\n2026-03-02 00:07,Ada,buy 3",
        ),
        ["Ada: buy 3\nBoris: buy 2\nAda: buy 1"] * 2,
    ],
)
def test_a_finished_matchs_actions_are_not_played_again_in_the_next(game, first, again):
    season = spring(2)
    earlier = match_of(season, "earlier", "market.yaml")
    season.import_files([], pasted=first, at=at("19:30"))
    earlier.finish(at=at("20:00"))
    season.settle_match(earlier, at=at("20:05"))
    later = match_of(season, "later", "market.yaml", at=at("20:10"))
    season.import_files([], pasted=again, at="2026-03-02 01:00")
    assert field(later, "gold") == [20, 20]
    assert season.waiting().held


@pytest.mark.parametrize(("player", "text"), [("Boris", "buy 3"), ("Ada", "buy 4")])
@pytest.mark.parametrize("time", [at("19:00"), None])
def test_a_slip_is_not_amended_into_an_action_that_counts_already(game, player, text, time):
    imported(game, ("01 19:00", "Ada", "buy 3"))
    slip = game.submit(player, text, at=time)
    with pytest.raises(Refusal, match="same action"):
        game.amend(slip.seq, "buy 3", "A slip.", player="Ada")


def test_a_row_does_not_count_for_both_players_whom_an_alias_has_meant(game):
    wrong = game.alias("Boris", "fox", at=at("18:30"))
    imported(game, ("01 19:00", "fox", "buy 3"))
    game.void(wrong.seq, "It is Ada's.")
    game.alias("Ada", "fox")
    imported(game, ("01 19:00", "fox", "buy 3"))
    assert (field(game, "gold"), len(game.held())) == ([20, 17], 1)


@pytest.mark.parametrize("time", [None, at("19:07")])
def test_an_action_that_the_host_has_typed_is_known_in_its_senders_words(game, time):
    game.submit("Ada", "buy 3", at=time)
    imported(game, ("01 19:00", "Ada", "Buy three, please."))
    assert (gold(game), len(game.held())) == (17, 1)


def test_an_imported_action_is_known_in_the_hosts_words(game):
    imported(game, ("01 19:00", "Ada", "Buy three, please."))
    with pytest.raises(Refusal, match="same action"):
        game.submit("Ada", "buy 3")


def test_an_action_that_a_merge_took_for_ours_is_not_imported_afterwards(game):
    theirs = copy_of(game)
    game.submit("Ada", "buy 3", at=at("19:40"))
    imported(theirs, ("01 19:00", "Ada", "buy 3"))
    game.merge(theirs.path, same=[2])
    theirs.merge(game.path)
    for each in (game, theirs):
        imported(each, ("01 19:00", "Ada", "buy 3"))
        assert (gold(each), each.held()) == (17, [])


@pytest.mark.parametrize("is_ours", [True, False])
def test_a_merge_refuses_an_action_that_one_host_amended_and_the_other_imported(game, is_ours):
    slip = game.submit("Boris", "buy 3", at=at("19:00"))
    theirs = copy_of(game)
    amending, importing = (game, theirs) if is_ours else (theirs, game)
    amending.amend(slip.seq, None, "It was Ada's.", player="Ada")
    imported(importing, ("01 19:00", "Ada", "buy 3"))
    with pytest.raises(Refusal, match="would count twice"):
        game.merge(theirs.path)


def test_an_order_that_is_brought_back_is_not_played_beside_the_hosts_own_entry(game):
    order = game.submit("Ada", "buy 3", round=2, at=at("19:00"))
    voiding = game.void(order.seq, "A slip.", at=at("19:30"))
    game.resolve(force=True, at=at("20:00"))
    game.submit("Ada", "buy 3", at=at("20:01"))
    game.void(voiding.seq, "It was no slip.")
    assert gold(game) == 17
