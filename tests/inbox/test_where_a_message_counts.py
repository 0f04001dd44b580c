"""A message counts in one ledger, at one turn, and in one way, however it reaches the host."""

import re
import shutil
from pathlib import Path

import pytest

from dealer import Dealer, Refusal
from tests.helpers import START, field
from tests.one_inbox import export, imported, match_of, send_everything, spring, unsent_for
from tests.season_simulation.games import HANDSHAKE

PLAYERS = ["Ada", "Boris", "Cleo", "Dmitri"]
TRADING = """\
title: Market
players: 2 to 8
rounds: 1
carry: [garnets]
trades: [garnets]
columns:
  garnets: {start: 0, seen: private}
round:
  - ask: What do you bid?
    for:
      bid: {number: 0 to 9}
"""


def at(when):
    return f"2026-03-{when}"


def market(season):
    Path("market.yaml").write_text(TRADING)
    return match_of(season, "heat", "market.yaml")


def cohosts_copy(name):
    if not Path("cohost").exists():
        shutil.copytree("ledgers", "cohost")
    return Dealer(Path("cohost", f"{name}.yaml"))


def force(match, times, hour):
    for minute in range(times):
        match.resolve(force=True, at=at(f"01 {hour}:{minute:02}"))


def moves_of(match):
    return [row["move"] for row in match.log() if row["move"] and not row["mark"]]


# Which ledger


@pytest.mark.parametrize("text", ["Cleo 37m, Eric 3m", "Cleo 37m or 38m", "Cleo 5m if he bids"])
def test_a_match_that_takes_any_text_never_takes_anothers_faulty_bid(text):
    season = spring()
    match_of(season)
    free = match_of(season, "free", "manual")
    [row] = imported(season, ("01 19:00", "Ada", text))
    assert (row["ledger"], row["held"]) == ("spring", True)
    assert moves_of(free) == []


@pytest.mark.parametrize(("sent", "ledger"), [("01 20:05", "spring"), ("09 20:05", "pool")])
def test_a_move_just_after_one_match_ends_does_not_count_in_the_other_unasked(sent, ledger):
    season = spring()
    for name in ("heat", "pool"):
        Path("bids.yaml").write_text(re.sub(r"carry.*\ntrades.*\n", "", TRADING))
        match_of(season, name, "bids.yaml")
    Dealer("heat").resolve(force=True, at=at("01 20:00"))
    [row] = imported(season, (sent, "Ada", "5"))
    assert (row["ledger"], row["held"]) == (ledger, ledger == "spring")


@pytest.mark.parametrize("into", ["spring", "heat"])
def test_a_cancellation_is_held_if_its_sender_has_terms_in_two_ledgers(into):
    season = spring(garnets=10, bank=300)
    market(season)
    rows = imported(
        Dealer(into),
        ("01 19:00", "Ada", "give Cleo 5m bank"),
        ("01 19:01", "Ada", "give Boris 2 garnets"),
        ("01 19:02", "Ada", "cancel my offer"),
        ("01 19:04", "Cleo", "accept 5m bank from Ada"),
    )
    assert rows[2]["held"]
    assert field(season, "bank") == [300] * 4


def test_the_hosts_own_words_cancel_terms_in_the_ledger_that_gets_them():
    season = spring(garnets=10, bank=300)
    match = market(season)
    season.submit("Ada", "give Cleo 5m bank", at=at("01 19:00"))
    match.submit("Ada", "give Boris 2 garnets", at=at("01 19:01"))
    with pytest.raises(Refusal, match="could be about terms"):
        match.submit("Ada", "cancel my offer", at=at("01 19:02"))
    for each in (match, season):
        each.submit("Ada", "cancel my offer", meaning="cancel my offer", at=at("01 19:02"))
    match.submit("Boris", "accept 2 garnets from Ada", at=at("01 19:03"))
    season.submit("Cleo", "accept 5m bank from Ada", at=at("01 19:04"))
    assert (field(match, "garnets"), field(season, "bank")) == ([10] * 4, [300] * 4)


def test_an_apology_for_lateness_takes_no_terms_back():
    season = spring()
    match_of(season)
    rows = imported(
        season,
        ("01 19:00", "Ada", "give Cleo 2 garnets"),
        ("03 18:03", "Ada", "Sorry I'm late! Boris 8m"),
    )
    assert (rows[1]["ledger"], rows[1]["outcome"]) == ("auction", "late")


# Which turn


def test_an_order_that_is_logged_after_its_question_is_held_and_then_corrects_the_round():
    match = Dealer.new("game", "contraband", PLAYERS, seed="a", at=START)
    force(match, 3, 20)
    [row] = imported(match, ("01 19:30", "Ada", "For round 2: 75m"))
    assert row["held"]
    match.settle(row["seq"])
    assert moves_of(match) == [{"case": 75_000_000}]
    assert match.status()["phase"] == "asking for call"


def test_an_order_that_a_correction_brings_back_is_played_at_its_own_question():
    match = Dealer.new("game", "contraband", PLAYERS, seed="a", at=START)
    match.submit("Ada", "75m", round=2, at=at("01 19:00"))
    later = match.submit("Ada", "50m", round=2, at=at("01 19:10"))
    force(match, 3, 20)
    match.void(later.seq, "Not hers.", void_later=True, at=at("01 21:00"))
    assert moves_of(match) == [{"case": 75_000_000}]


def test_an_order_that_is_logged_after_its_lot_never_buys_the_next():
    settings = {"turn_order": "listed", "abilities": False, "rounds": 3, "lots": 2}
    match = Dealer.new("game", "rat-king", PLAYERS[:3], settings=settings, seed="a", at=START)
    force(match, 10, 20)
    [row] = imported(match, ("01 19:30", "Ada", "For round 2: 5 2"))
    assert row["held"]
    assert moves_of(match) == []


@pytest.mark.parametrize("text", ["call: 75m", "For round 2: call: 75m", "I call 50m"])
def test_a_move_for_another_question_is_not_read_as_this_ones(text):
    match = Dealer.new("game", "contraband", PLAYERS, seed="a", at=START)
    [row] = imported(match, ("01 19:30", "Ada", text))
    assert row["held"]


def test_an_order_that_names_a_player_who_is_then_removed_costs_no_strike():
    match = Dealer.new("game", "human-auction", PLAYERS, at=START)
    match.submit("Dmitri", "Cleo 5m", at=at("01 19:00"))
    match.submit("Dmitri", "Boris 5m", round=2, at=at("01 19:10"))
    match.remove("Boris", "He quit.", at=at("01 19:20"))
    force(match, 2, 20)
    assert field(match, "inactivity")[3] == 0


def test_the_last_sealed_bid_waits_for_a_held_change_to_another():
    match = Dealer.new("game", "modern-art", PLAYERS, seed="11", at=START)
    rows = imported(
        match,
        ("01 19:00", "Ada", "play b"),
        ("01 19:01", "Ada", "bid 5"),
        ("01 19:02", "Boris", "bid 10"),
        ("01 19:03", "Cleo", "bid 12"),
        ("01 19:04", "Boris", "make that 20 or maybe 21"),
        ("01 19:05", "Dmitri", "bid 11"),
    )
    assert [row["held"] for row in rows[4:]] == [True, True]
    match.settle(rows[4]["seq"], "bid 20")
    match.settle(rows[5]["seq"])
    assert field(match, "cash") == [120, 80, 100, 100]


# Two hosts


def test_a_match_that_was_opened_without_a_substitution_gets_it_in_the_merge():
    season = spring()
    copy = cohosts_copy("spring")
    season.substitute("Ada", "Zed", at=at("01 18:30"))
    Dealer.new(Path("cohost/heat.yaml"), "human-auction", season=copy, at=at("01 19:00"))
    shutil.copy("cohost/heat.yaml", "ledgers")
    season.merge(copy.path, at=at("01 19:30"))
    match = Dealer("heat")
    send_everything(match)
    imported(season, ("01 20:00", "Zed", "Boris 37m"))
    assert "Boris 37m" in unsent_for(match, "Zed")
    assert unsent_for(match, "Ada") == ""


def test_a_cohosts_transfer_that_a_match_has_paid_is_a_conflict():
    season = spring(garnets=10)
    copy = cohosts_copy("spring")
    copy.transfer("Ada", "Boris", "garnets", 2, at=at("01 19:30"))
    match = market(season)
    imported(
        season,
        ("01 19:00", "Ada", "give Boris 2 garnets"),
        ("01 19:05", "Boris", "accept 2 garnets from Ada"),
    )
    force(match, 1, 20)
    season.settle_match(match, at=at("01 21:00"))
    with pytest.raises(Refusal, match="own messages have made that transfer"):
        season.merge(copy.path)
    assert field(season, "garnets") == [8, 12, 10, 10]


@pytest.mark.parametrize(
    ("text", "ours", "theirs"),
    [
        ("give 2 garnets to Boris or Cleo", "give Boris 2 garnets", "give Cleo 2 garnets"),
        ("give Boris 2 or 3 garnets", "give Boris 2 garnets", "give Boris 3 garnets"),
    ],
)
def test_terms_that_two_hosts_read_differently_are_a_conflict(text, ours, theirs):
    season = spring()
    [row] = imported(season, ("01 19:00", "Ada", text))
    copy = cohosts_copy("spring")
    season.settle(row["seq"], ours)
    copy.settle(row["seq"], theirs)
    with pytest.raises(Refusal, match="same held message in another way"):
        season.merge(copy.path)


def test_a_move_that_two_hosts_put_in_different_rounds_is_a_conflict():
    match = Dealer.new("game", "numfield", PLAYERS, at=START)
    [row] = imported(match, ("01 19:00", "Ada", "bet 5 tomorrow"))
    copy = cohosts_copy("game")
    match.settle(row["seq"], "bet 5")
    copy.settle(row["seq"], "bet 5", round=2)
    with pytest.raises(Refusal, match="same held message in another way"):
        match.merge(copy.path)


@pytest.mark.parametrize("merged", ["spring", "two"])
def test_a_move_that_two_hosts_put_in_different_matches_is_a_conflict(merged):
    season = spring()
    for name in ("one", "two"):
        match_of(season, name, "numfield")
    [row] = imported(season, ("01 19:00", "Ada", "bet 5"))
    copy = cohosts_copy("spring")
    season.settle(row["seq"], into="one")
    copy.settle(row["seq"], into="two")
    with pytest.raises(Refusal, match="conflicts"):
        Dealer(merged).merge(cohosts_copy(merged).path)


# What review shows, and what the sender is told


def test_a_late_move_can_be_dropped_while_its_order_is_kept():
    season = spring()
    match = match_of(season)
    imported(season, ("03 18:03", "Ada", "Boris 8m. For round 2: Cleo 3m"))
    [held] = match.held()
    assert held["in_time"] == "For round 2: Cleo 3m"
    match.settle(held["seq"], held["in_time"])
    match.resolve(at=at("03 19:00"))
    assert moves_of(match) == [{"bids": [{"target": "Cleo", "amount": 3}]}]
    assert "after the deadline" in unsent_for(match, "Ada")


def test_a_late_sender_is_told_once_and_in_their_own_zone():
    season = spring()
    match = match_of(season)
    match.alias("Ada", timezone="America/New_York", at=START)
    send_everything(season, match)
    [row] = imported(season, ("03 18:03", "Ada", "Boris 8m"))
    match.ask(row["seq"], at=at("03 18:30"))
    match.resolve(at=at("03 19:00"))
    [paste] = [each.text for each in match.unsent(joined=True) if each.to == "Ada"]
    assert "It came 3 minutes after the deadline of Tue 3 Mar, 13:00 EST." in paste
    assert "was not counted" not in paste


def test_held_terms_come_with_what_their_sender_has_sent_since():
    season = spring()
    imported(
        season,
        ("01 19:00", "Ada", "give Boris 1 or 2 garnets"),
        ("01 19:05", "Ada", "give Boris 2 garnets"),
    )
    assert season.held()[0]["terms_since"] == ["Ada gives Boris 2 garnets"]


def test_clear_terms_that_wait_behind_a_held_message_are_suggested():
    season = spring()
    rows = imported(
        season,
        ("01 19:00", "Ada", "give Boris 1 garnet"),
        ("01 19:01", "Ada", "hmm wait, not sure about that"),
        ("01 19:05", "Boris", "accept 1 garnet from Ada"),
    )
    assert rows[2]["suggestion"]["text"] == "Ada gives Boris 1 garnet"
    season.dismiss([rows[1]["seq"]])
    season.settle(rows[2]["seq"])
    assert field(season, "garnets") == [4, 6, 5, 5]


def test_a_voided_transfer_does_not_come_back_beside_its_replacement():
    season = spring(garnets=10)
    first = season.transfer("Ada", "Boris", "garnets", 2, at=at("01 19:00"))
    voided = season.void(first.seq, "A mistake.", at=at("01 19:10"))
    season.transfer("Ada", "Boris", "garnets", 2, at=at("01 19:20"))
    with pytest.raises(Refusal, match="has since paid the same"):
        season.void(voided.seq, "It was right.", at=at("01 19:30"))
    assert field(season, "garnets") == [8, 12, 10, 10]


# Where any text is a move


@pytest.mark.parametrize(
    "text",
    [
        "Round 1: pear\nRound 2: okapi",
        "For round 2: walrus. For round 3: lemur",
        "apple. For round 2: zebra",
    ],
)
def test_free_text_for_two_rounds_is_held(text):
    match = Dealer.new("game", "manual", PLAYERS, at=START)
    [row] = imported(match, ("01 19:00", "Ada", text))
    assert row["held"]
    match.settle(row["seq"], "pear")
    assert match.status()["waiting_for"] == PLAYERS[1:]


@pytest.mark.parametrize("text", ["Hi! For round 2: zebra", "I attack, and will rest in round 2"])
def test_free_text_for_one_round_is_logged(text):
    match = Dealer.new("game", "manual", PLAYERS, at=START)
    assert imported(match, ("01 19:00", "Ada", text))[0]["outcome"] == "logged"


@pytest.mark.parametrize("in_one_import", [True, False])
def test_a_yes_to_a_deal_never_replaces_a_free_text_move(in_one_import):
    season = spring()
    match = match_of(season, "free", "manual", holdings={"points": 0})
    rows = [
        ("01 19:00", "Boris", "pear"),
        ("01 19:05", "Ada", "give Boris 2 garnets"),
        ("01 19:10", "Boris", "count me in"),
    ]
    if not in_one_import:
        imported(season, *rows[:2])
    assert imported(season, *rows)[2]["held"]
    assert len(moves_of(match)) == 1


@pytest.mark.parametrize(
    ("held", "stays"), [("max thrity", True), ("maybe max 30", True), ("maybe bid 6", False)]
)
def test_a_bid_overtakes_only_a_held_bid(held, stays):
    match = Dealer.new("game", "modern-art", PLAYERS, seed="x", at=START)
    imported(
        match,
        ("01 19:00", "Ada", "play a"),
        ("01 19:01", "Boris", held),
        ("01 19:02", "Boris", "bid 5"),
    )
    assert bool(match.held()) == stays


# A message with two things in it


@pytest.mark.parametrize(
    "text",
    [
        "Cancel my bet. Give Cleo 2 garnets.",
        "Cancel my bet. For round 2: 9",
        "Cancel my bet. Cancel my round 2 order.",
        "Contract with Cleo: peace.\ncancel my bet",
    ],
)
def test_a_cancellation_beside_something_else_stops_the_round(text):
    season = spring()
    match = match_of(season, "heat", "numfield")
    rows = imported(
        season,
        ("01 19:00", "Boris", "bet 50"),
        ("01 19:01", "Boris", "For round 2: 5"),
        ("01 19:02", "Boris", text),
    )
    assert rows[2]["held"]
    with pytest.raises(Refusal, match="held"):
        force(match, 1, 20)


def test_an_import_into_one_match_holds_a_move_for_another():
    season = spring()
    auction = match_of(season)
    match_of(season, "rooms", "room-swap")
    rows = imported(
        auction, ("01 19:00", "Boris", "Cellar. Cleo 3m"), ("01 19:01", "Ada", "Hello! Cleo 4m")
    )
    assert [row["held"] for row in rows] == [True, False]


@pytest.mark.parametrize("offer", ["give Boris 2 garnets", "2 garnets to Boris please"])
def test_loose_terms_go_to_the_match_that_has_borrowed_the_coins(offer):
    season = spring(garnets=10)
    match = market(season)
    imported(season, ("01 19:00", "Ada", offer), ("01 19:05", "Boris", "deal, 2 garnets from Ada"))
    assert field(match, "garnets") == [8, 12, 10, 10]


def test_a_price_in_millions_is_not_taken_for_the_only_holding():
    match = market(spring(garnets=10))
    with pytest.raises(Refusal):
        match.submit("Ada", "selling 1 garnet to Cleo for 6m", at=at("01 19:00"))
    assert match.status()["waiting_terms"] == []


@pytest.mark.parametrize(
    "text",
    [
        "2 garnets to Boris. He has to vote with me",
        "For round 2: Contract with Dmitri: we split the pot",
        "For round 2: hello. For round 3: bye",
    ],
)
def test_a_deal_or_an_order_is_never_this_rounds_free_text(text):
    season = spring()
    match_of(season, "free", "manual", holdings={"points": 0})
    assert imported(season, ("01 19:00", "Ada", text))[0]["held"]


def test_a_withdrawn_move_is_not_published_while_its_sender_plays_another_match():
    season = spring()
    one, _ = (match_of(season, name, "numfield") for name in ("one", "two"))
    one.submit("Ada", "bet 37", at=at("01 19:00"))
    one.withdraw("Ada", at=at("01 19:01"))
    force(one, 1, 20)
    one.finish(at=at("01 21:00"))
    copy = one.publish("copy.yaml")
    assert '"bet": 37' not in copy.read_text(encoding="utf-8")
    assert Dealer(copy).verify()["entries"] == len(one.log())


def test_the_hosts_reading_of_an_order_or_of_terms_comes_with_the_players_words():
    season = spring()
    match = match_of(season)
    rows = imported(
        season,
        ("01 19:00", "Ada", "For round 2: Boris 5m or 6m"),
        ("01 19:01", "Cleo", "give Boris 1 garnet"),
        ("01 19:02", "Boris", "accept 1 or 2 garnets from Cleo"),
    )
    match.settle(rows[0]["seq"], "Boris 6m")
    season.settle(rows[2]["seq"], "accept 1 garnet from Cleo")
    force(match, 1, 20)
    assert 'You wrote: "For round 2: Boris 5m or 6m' in unsent_for(match, "Ada")
    assert 'You wrote: "accept 1 or 2 garnets' in unsent_for(season, "Boris")
    assert "You wrote" not in unsent_for(season, "Cleo")


def test_review_shows_the_move_that_a_message_builds_on():
    match = Dealer.new("game", "human-auction", PLAYERS, at=START)
    match.submit("Ada", "Boris 4m, Cleo 3m", at=at("01 19:00"))
    force(match, 1, 20)
    imported(match, ("01 21:00", "Ada", "same as last round but drop Boris"))
    assert match.held()[0]["last_round"] == "Boris 4m, Cleo 3m"


def test_a_move_that_the_season_held_during_a_mistaken_ending_stops_the_round():
    season = spring()
    match = match_of(season)
    match.finish(at=at("01 19:00"))
    imported(season, ("01 19:30", "Ada", "Cleo 5m"))
    match.undo(at=at("01 19:45"))
    with pytest.raises(Refusal, match="held in the season"):
        force(match, 1, 20)


def test_a_substitution_is_not_dated_before_the_leavers_pending_move():
    season = spring()
    match_of(season).submit("Ada", "Cleo 99m", at=at("01 19:30"))
    with pytest.raises(Refusal, match="would count for the newcomer"):
        season.substitute("Ada", "Zed", at=at("01 19:00"))


def test_a_move_that_may_be_for_a_running_match_is_not_published_under_any_name():
    season = spring(6)
    one = match_of(season, "one", "numfield", PLAYERS[:3])
    match_of(season, "two", "numfield", ["Dmitri", "Esme", "Farid"])
    one.submit("Boris", "bet 37", at=at("01 19:00"))
    one.undo(at=at("01 19:01"))
    one.submit("Ada", "bet 38", at=at("01 19:02"))
    one.submit("Ada", "bet 4", at=at("01 19:03"))
    force(one, 1, 20)
    one.finish(at=at("01 21:00"))
    shown = one.publish("copy.yaml").read_text(encoding="utf-8")
    assert [f'"bet": {bet}' in shown for bet in (37, 38, 4)] == [False, False, True]


def test_a_replaced_all_in_does_not_show_a_borrowed_balance():
    Path("market.yaml").write_text(TRADING.replace("0 to 9", "0 to garnets"))
    match = match_of(spring(garnets=733), "heat", "market.yaml")
    match.submit("Ada", "all in", at=at("01 19:00"))
    match.submit("Ada", "3", at=at("01 19:01"))
    force(match, 1, 20)
    assert '"bid": 733' not in match.publish("copy.yaml").read_text(encoding="utf-8")


def test_a_move_that_only_another_match_reads_is_not_overtaken_in_this_one():
    season = spring()
    numfield = match_of(season, "heat", "numfield")
    auction = match_of(season)
    imported(numfield, ("01 19:00", "Ada", "Cleo 3m"), ("01 19:05", "Ada", "bet 5"))
    with pytest.raises(Refusal, match="held in the season"):
        force(auction, 1, 20)


# Paid once


def test_a_message_that_was_imported_is_not_logged_again_by_hand():
    season = spring(garnets=10)
    imported(season, ("01 20:00", "Boris", "accept 2 garnets from Ada"))
    season.submit("Boris", "accept 2 garnets from Ada", at=at("01 20:00"))
    assert len(season.log(kind="proposed")) == 1


def test_an_inbox_in_another_zone_is_known_whatever_its_first_row():
    season = spring(garnets=10)
    texts = [
        ("Admin", "Welcome to the forum"),
        ("Ada", "give Boris 2 garnets"),
        ("Boris", "accept 2 garnets from Ada"),
        ("Cleo", "give Dmitri 3 garnets"),
        ("Dmitri", "accept 3 garnets from Cleo"),
    ]
    for hour in (19, 20):
        imported(season, *((f"01 {hour}:0{n}", *row) for n, row in enumerate(texts)))
    assert field(season, "garnets") == [8, 12, 7, 13]


def test_old_terms_are_not_paid_past_held_ones_for_the_same_player():
    season = spring(garnets=10)
    imported(
        season,
        ("01 19:00", "Ada", "give Boris 5 garnets"),
        ("01 19:01", "Ada", "give Boris 1 or 2 garnets"),
        ("01 19:02", "Boris", "accept 5 garnets from Ada"),
    )
    assert (field(season, "garnets"), len(season.held())) == ([10] * 4, 2)


def test_a_time_that_was_made_up_for_is_not_corrected_too():
    match = Dealer.new("game", "human-auction", PLAYERS, at=START)
    match.submit("Boris", "Cleo 12m", at=at("01 19:30"))
    late = match.submit("Ada", "Cleo 12m", at=at("01 19:45"))
    force(match, 1, 20)
    match.adjust("Ada", "points +2", "Yours came first.", stands=late.seq, at=at("01 21:00"))
    with pytest.raises(Refusal, match="put right twice"):
        match.amend(late.seq, None, "Its true time.", sent=at("01 19:00"))


@pytest.mark.parametrize(
    "text", ["Pear. Also cancel my contract with Boris", "Green door. Is Boris allowed to do that?"]
)
def test_words_for_the_dealer_never_become_free_text(text):
    match = Dealer.new("game", "manual", PLAYERS, at=START)
    assert imported(match, ("01 19:00", "Ada", text))[0]["held"]


def test_a_long_apology_takes_no_terms_back():
    season = spring()
    match_of(season)
    rows = imported(
        season,
        ("03 11:00", "Ada", "give Cleo 2 garnets"),
        ("03 18:03", "Ada", "Argh, sorry! Boris 5m, Cleo 4m. For round 2: Cleo 7m, Dmitri 3m"),
    )
    assert (rows[1]["ledger"], rows[1]["outcome"]) == ("auction", "late")


def test_a_late_sender_is_told_so_when_only_their_transfer_is_kept():
    season = spring()
    match = match_of(season)
    imported(season, ("03 18:03", "Ada", "Boris 8m. Also give Cleo 1 garnet"))
    [held] = match.held()
    match.settle(held["seq"], held["in_time"])
    match.resolve(at=at("03 19:00"))
    assert "after the deadline" in unsent_for(match, "Ada")
    assert "no list" not in unsent_for(match, "Ada")


def test_a_played_order_is_not_amended_to_another_sender():
    match = Dealer.new("game", "numfield", PLAYERS, at=START)
    match.submit("Ada", "bet 47", round=2, at=at("01 19:00"))
    force(match, 1, 20)
    with pytest.raises(Refusal, match="plays the order in entry 2"):
        match.amend(4, None, "It was his.", player="Boris")


def test_a_message_from_a_player_who_was_away_is_held_when_they_return():
    match = Dealer.new("game", "numfield", PLAYERS, at=START)
    match.substitute("Ada", "Zed", at=at("01 19:00"))
    match.submit("Zed", "7", at=at("01 19:10"))
    match.substitute("Zed", "Ada", at=at("01 19:30"))
    assert imported(match, ("01 19:20", "Ada", "60"))[0]["held"]


def test_held_terms_are_not_paid_by_a_later_import_once_others_have_replaced_them():
    season = spring(garnets=10)
    rows = [
        ("01 19:00", "Ada", "give Boris 12 garnets"),
        ("01 19:01", "Boris", "accept 12 garnets from Ada"),
    ]
    imported(season, *rows)
    rows.append(("01 19:02", "Ada", "cancel my offer"))
    season.adjust("Ada", "garnets +10", "A prize.", at=at("01 20:00"))
    imported(season, *rows)
    assert field(season, "garnets") == [20, 10, 10, 10]


def test_a_late_list_with_an_acceptance_is_known_to_be_late():
    season = spring()
    match = match_of(season)
    imported(
        season,
        ("03 17:00", "Ada", "give Boris 1 garnet"),
        ("03 18:03", "Boris", "Cleo 9m, Dmitri 8m. And I accept 1 garnet from Ada"),
    )
    [held] = match.held()
    match.settle(held["seq"], held["in_time"])
    match.resolve(at=at("03 19:00"))
    assert field(season, "garnets") == [4, 6, 5, 5]
    assert "after the deadline" in unsent_for(match, "Boris")


@pytest.mark.parametrize(
    "text", ["oops make Cleo 12m", "make Cleo 12m", "make that Cleo 12m", "oops, Cleo 12m"]
)
def test_a_change_to_one_bid_is_suggested_with_the_rest_of_the_list(text):
    match = Dealer.new("game", "human-auction", PLAYERS, at=START)
    rows = imported(match, ("01 19:00", "Ada", "Cleo 10m, Boris 4m"), ("01 19:03", "Ada", text))
    assert rows[1]["suggestion"]["text"] == "Cleo 12m, Boris 4m"


def test_a_move_that_followed_an_undone_result_is_held():
    match = Dealer.new("game", "numfield", PLAYERS, at=START)
    match.submit("Ada", "bet 5", at=at("01 19:00"))
    force(match, 1, 20)
    send_everything(match)
    match.undo(at=at("01 21:00"))
    assert imported(match, ("01 20:30", "Ada", "bet 20"))[0]["held"]


def test_a_newer_move_does_not_lose_to_an_older_one_by_a_change_of_zone():
    match = Dealer.new("game", "numfield", PLAYERS, at=START)
    rows = [("01 21:00", "Ada", "bet 1"), ("01 21:20", "Cleo", "bet 5")]
    imported(match, *rows)
    match.import_files([export(*rows, ("01 22:00", "Cleo", "bet 7"))], timezone="Europe/Berlin")
    assert [each["text"] for each in match.held()] == ["bet 7"]


def test_a_receipt_for_terms_tells_nothing_of_the_other_sides():
    season = spring(garnets=900)
    send_everything(season)
    imported(
        season,
        ("01 19:00", "Ada", "give Boris 271 garnets"),
        ("01 19:01", "Boris", "accept 3 garnets from Ada"),
        ("01 19:01", "Cleo", "accept 3 garnets from Ada"),
    )
    to_boris, to_cleo = (
        unsent_for(season, name).replace(name, "X").split("Receipt code")[0].replace("-", "")
        for name in ("Boris", "Cleo")
    )
    assert to_boris == to_cleo
    assert "271" not in unsent_for(season, "Boris")


def test_a_settled_matchs_held_move_stays_in_the_seasons_review():
    season = spring()
    match = match_of(season)
    imported(season, ("01 19:00", "Ada", "Boris 3m or 4m"), ("01 19:01", "Cleo", "good luck all"))
    match.finish("Out of time.", at=at("01 20:00"))
    season.settle_match(match, at=at("01 20:01"))
    assert [each["text"] for each in season.waiting().held] == ["Boris 3m or 4m"]


def test_a_row_from_a_parallel_matchs_player_says_where_they_play():
    season = spring()
    north = match_of(season, "north", "numfield", ["Ada", "Boris"])
    match_of(season, "south", "numfield", ["Cleo", "Dmitri"])
    [row] = imported(north, ("01 19:00", "Cleo", "bet 7"))
    assert row["outcome"] == "not a player" and "They play in south" in row["detail"]


def test_a_resolve_is_not_dated_between_two_imported_moves():
    match = Dealer.new("game", "numfield", PLAYERS, at=START)
    imported(match, ("01 19:00", "Ada", "5"), ("01 21:00", "Boris", "6"))
    with pytest.raises(Refusal, match="Entry 3 is a move that was sent after that time"):
        force(match, 1, 20)
    force(match, 1, 21)
    assert match.status()["round"] == 2


GIFT = [
    ("01 19:30", "Ada", "give Cleo 2 garnets"),
    ("01 19:40", "Cleo", "accept 2 garnets from Ada"),
]


def test_terms_that_a_settled_match_paid_from_pastes_are_not_paid_by_its_season():
    season = spring(garnets=10)
    match = market(season)
    for _, player, text in GIFT:
        match.submit(player, text, at=at("01 20:00"))
    force(match, 1, 21)
    season.settle_match(match, at=at("01 22:00"))
    assert all(row["held"] for row in imported(season, *GIFT))
    assert field(season, "garnets") == [8, 10, 12, 10]


def test_an_overlapping_export_does_not_part_an_offer_from_its_answer():
    season = spring(garnets=10)
    imported(season, GIFT[0])
    Path("market.yaml").write_text(TRADING)
    match_of(season, "heat", "market.yaml", at=at("01 19:35"))
    rows = imported(season, *GIFT)
    assert [row["ledger"] for row in rows] == ["spring", "spring"]
    assert rows[1]["detail"].startswith("can't be paid")


def test_a_message_that_was_passed_on_and_undone_stays_held_through_another_import():
    season = spring()
    match_of(season)
    wrong = match_of(season, "field", "numfield")
    row = ("01 19:00", "Ada", "Boris 5m")
    [held] = imported(season, row)
    season.settle(held["seq"], "5", into="field")
    wrong.undo()
    imported(season, row)
    assert [each["text"] for each in season.waiting().held] == ["Boris 5m"]


@pytest.mark.parametrize("order", [("field", "heat"), ("heat", "field")])
def test_a_move_that_one_match_can_guess_at_stops_it_wherever_the_inbox_is_imported(order):
    season = spring()
    match_of(season, "heat")
    numfield = match_of(season, "field", "numfield")
    for name in order:
        imported(Dealer(name), ("01 19:00", "Ada", "bet 5 I think"))
    with pytest.raises(Refusal, match="A message from Ada is held"):
        numfield.resolve(force=True, at=at("01 20:00"))


def renamed_beside_a_backup(name):
    path = Dealer(name).path
    backup = Path(shutil.copy(path, path.with_stem("a-backup")))
    path.rename(path.with_stem("new"))
    return backup


def test_a_backup_is_not_taken_for_a_match_that_was_renamed():
    season = spring()
    match_of(season, "heat")
    backup = renamed_beside_a_backup("heat")
    with pytest.raises(Refusal, match=r"a-backup\.yaml and new\.yaml are copies of one ledger"):
        imported(season, ("01 19:00", "Ada", "Boris 5m"))
    backup.unlink()
    assert imported(season, ("01 19:00", "Ada", "Boris 5m"))[0]["ledger"] == "new"


def test_a_backup_is_not_taken_for_a_season_that_was_renamed():
    heat = match_of(spring(), "heat")
    backup = renamed_beside_a_backup("spring")
    before = backup.read_bytes()
    assert imported(heat, ("01 19:05", "Ada", "give Boris 1 garnet"))[0]["held"]
    with pytest.raises(Refusal, match="are copies of one ledger"):
        heat.substitute("Cleo", "Zed")
    assert backup.read_bytes() == before


def test_overlooked_terms_are_not_paid_on_top_of_a_later_reset():
    season = spring(garnets=10)
    season.adjust("Cleo", "garnets =10", "A new stage.", at=at("02 11:00"))
    rows = imported(
        season,
        ("01 19:00", "Dmitri", "give Cleo 3 garnets"),
        ("01 19:10", "Cleo", "accept 3 garnets from Dmitri"),
    )
    assert rows[1]["held"] and set(field(season, "garnets")) == {10}


def test_an_imported_purchase_that_is_pasted_too_is_not_made_twice_unasked():
    game = Dealer.new("m", "rat-king", PLAYERS, settings={"garnets": {"Ada": 5}}, at=START)
    imported(game, ("01 19:00", "Ada", "buy peek"))
    with pytest.raises(Refusal, match="has the same words"):
        game.submit("Ada", "buy peek")
    game.submit("Ada", "buy peek", anyway=True)
    assert field(game, "garnets")[0] == 3


@pytest.mark.parametrize("into", ["spring", "heat"])
@pytest.mark.parametrize(
    ("text", "meant"),
    [("yes, fine", None), ("accept", None), ("I accept the contract", "Contract with Ada: peace")],
)
def test_a_yes_is_not_taken_for_an_offer_in_the_game_while_a_contract_waits(into, text, meant):
    season = spring(gold=9)
    Path("deals.yaml").write_text(HANDSHAKE)
    heat = match_of(season, "heat", "deals.yaml")
    imported(season, ("01 19:00", "Ada", "bribe Boris 2"))
    imported(season, ("01 19:05", "Ada", "Contract with Boris: peace"))
    imported(Dealer(into), ("01 19:10", "Boris", text))
    [held] = season.waiting().held
    assert (held["suggestion"] or {}).get("text") == meant
    season.dismiss([held["seq"]])
    imported(Dealer(into), ("01 19:20", "Boris", "accept bribe from Ada"))
    assert field(heat, "gold")[:2] == [7, 11]


@pytest.fixture
def two_matches():
    season = spring()
    return match_of(season, "field", "numfield"), match_of(season, "rooms", "room-swap")


@pytest.mark.parametrize("text", ["Numfield: bet 5", "put me down for either 5 or 6"])
@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_held_move_still_stops_its_match_after_an_import_into_another(two_matches, order, text):
    for place in order:
        imported(two_matches[place], ("01 19:00", "Boris", text))
    with pytest.raises(Refusal, match="A message from Boris is held"):
        two_matches[0].resolve(force=True, at=at("01 20:00"))
    assert len(Dealer("spring").waiting().held) == 1


def test_cancel_my_bet_does_not_take_back_a_move_in_the_other_match(two_matches):
    numfield, rooms = two_matches
    imported(rooms, ("01 19:00", "Boris", "Ballroom"))
    imported(numfield, ("01 19:05", "Boris", "bet 6"))
    assert imported(rooms, ("01 19:07", "Boris", "cancel my bet"))[0]["held"]
    for match in two_matches:
        with pytest.raises(Refusal, match="A message from Boris is held"):
            match.resolve(force=True, at=at("01 20:00"))


def test_an_import_into_a_match_of_any_text_does_not_take_anothers_plain_move():
    season = spring()
    match_of(season, "field", "numfield")
    free = match_of(season, "free", "manual")
    bet, words = imported(free, ("01 19:00", "Ada", "bet 9"), ("01 19:05", "Boris", "I open it"))
    assert (bet["held"], words["outcome"]) == (True, "logged")


def test_an_import_tells_of_a_move_that_was_voided_with_the_round_before_it():
    game = Dealer.new("m", "numfield", PLAYERS, at=START)
    result = game.resolve(force=True, at=at("01 19:00")).seq
    imported(game, row := ("01 20:00", "Ada", "5"))
    game.void(result, "A prize was forgotten.", void_later=True)
    game.resolve(force=True, at=at("01 19:00"))
    assert imported(game, row)[0]["detail"].endswith("which is void")
    assert any("CHECK Ada" in each for each in game.warnings())


@pytest.mark.parametrize("into", ["spring", "doors", "heat"])
def test_a_message_for_two_matches_by_name_is_held_for_both_with_no_half_suggested(into):
    season = spring()
    doors = match_of(season, "doors", "manual", title="Doors")
    match_of(season, "heat")
    imported(Dealer(into), ("01 19:00", "Ada", "Doors: red\nHuman Auction: Boris 17m"))
    [held] = season.waiting().held
    assert (sorted(held["matches"]), held["suggestion"]) == (["doors", "heat"], None)
    assert moves_of(doors) == []


@pytest.mark.parametrize("has_ended", [False, True])
@pytest.mark.parametrize("text", ["This is for the Side Pot. 5", "Side Pot: 5", "side: 5"])
def test_a_move_that_names_the_other_match_does_not_count_in_this_one(text, has_ended):
    season = spring()
    main = match_of(season, "main", "numfield", title="Garnet Game")
    side = match_of(season, "side", "numfield", title="Side Pot")
    if has_ended:
        side.finish(at=at("01 19:00"))
    assert imported(season if has_ended else main, ("03 17:00", "Ada", text))[0]["held"]
    assert moves_of(main) == []
