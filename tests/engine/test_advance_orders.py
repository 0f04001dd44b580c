"""An order in advance is secret and replaceable, and is played when its round opens."""

import shutil

import pytest

from dealer import Dealer, Refusal
from tests.gamefiles.pages import BID, dealt
from tests.helpers import SOON, deal, everything_seen_by, field, play, told, twins, who_can_tell
from tests.one_inbox import imported, match_of, send_everything, spring, unsent_for
from tests.repair.test_recovery import damage, recovered, removed

LATER = "2026-03-01T20:00:00Z"


@pytest.fixture
def dealer():
    return deal("numfield", rounds=3)


def order(dealer, player="Ada", text="bet 17", number=2, at=SOON):
    return dealer.submit(player, text, round=number, at=at)


def next_round(dealer):
    """Everyone who is awaited bets a little."""
    for bet, name in enumerate(dealer.status()["waiting_for"], 1):
        dealer.submit(name, str(bet), at=LATER)
    return dealer.resolve(at=LATER)


def waiting(dealer):
    orders = Dealer(dealer.path).status()["orders_in_advance"]
    return [(each["player"], each["round"], each["text"]) for each in orders]


def moves_in(dealer, number):
    rows = Dealer(dealer.path).log(round=number, kind="submitted")
    return [(row["player"], row["move"]) for row in rows if not row["mark"]]


def test_an_order_waits_for_its_round_and_is_then_played(cli, dealer):
    cli("submit", dealer.path, "Ada", "bet 17", "--round", 3, "--at", SOON)
    assert "Ada" in dealer.status()["waiting_for"]
    next_round(dealer)
    assert waiting(dealer) == [("Ada", 3, "bet 17")] and moves_in(dealer, 2) == []
    assert "17" in told(next_round(dealer), "Ada")
    assert waiting(dealer) == [] and moves_in(dealer, 3) == [("Ada", {"bet": 17})]


def test_an_imported_list_for_the_next_round_leaves_this_rounds_alone():
    dealer = deal("human-auction")
    rows = [("01 19:00", "Ada", "Cleo 5m"), ("01 19:30", "Ada", "My list for round 2: Boris 7m")]
    imported(dealer, *rows)
    dealer.resolve(force=True, at=LATER)
    imported(dealer, *rows)
    assert field(dealer, "cash") == [145, 150, 155, 150]
    assert moves_in(dealer, 2) == [("Ada", {"bids": [{"target": "Boris", "amount": 7}]})]


def test_a_held_order_that_is_settled_in_its_own_round_does_not_rewrite_the_last():
    dealer = deal("human-auction")
    play(dealer, "Ada: Cleo 5m")
    (row,) = imported(dealer, ("01 19:30", "Ada", "For round 2: Boris 7m or 8m"))
    dealer.resolve(force=True, anyway=True, at=LATER)
    assert not dealer.settle(row["seq"], "Boris 7m").changes
    assert field(dealer, "cash") == [145, 150, 155, 150]
    assert moves_in(dealer, 2) == [("Ada", {"bids": [{"target": "Boris", "amount": 7}]})]


def test_a_held_order_stops_the_round_that_it_is_for_from_being_resolved():
    dealer = deal("human-auction")
    imported(dealer, ("01 19:30", "Ada", "For round 2: Boris 7m or 8m"))
    dealer.resolve(force=True, anyway=True, at=LATER)
    with pytest.raises(Refusal, match="A message from Ada is held"):
        dealer.resolve(force=True, at=LATER)
    assert "I had no list" not in told(dealer.resolve(force=True, anyway=True, at=LATER), "Ada")
    assert dealer.resolve(force=True, at=LATER)


def test_nobody_else_can_tell_that_an_order_waits():
    pair = twins("numfield", [], [])
    order(pair[0])
    assert who_can_tell(pair) == ["Ada"]
    assert "bet 17" not in str(pair[0].status(as_player="Boris"))


def test_the_order_that_was_sent_last_counts_whichever_was_logged_last(dealer):
    order(dealer, text="bet 18", at="2026-03-01T19:10:00Z")
    order(dealer, text="bet 19", at="2026-03-01T19:30:00Z")
    order(dealer, text="bet 17", at="2026-03-01T19:20:00Z")
    next_round(dealer)
    assert moves_in(dealer, 2) == [("Ada", {"bet": 19})]


@pytest.mark.parametrize("in_words", [False, True])
def test_an_order_can_be_withdrawn_without_this_rounds_move(dealer, in_words):
    play(dealer, "Ada: 5")
    order(dealer)
    if in_words:
        imported(dealer, ("01 19:30", "Ada", "cancel my bet for round 2"))
    else:
        dealer.withdraw("Ada", round=2, at=LATER)
    assert waiting(dealer) == [] and "Ada" not in dealer.status()["waiting_for"]
    next_round(dealer)
    assert moves_in(dealer, 2) == []


def test_a_move_in_the_round_itself_replaces_the_order(dealer):
    order(dealer)
    next_round(dealer)
    dealer.submit("Ada", "bet 23", at="2026-03-01T21:00:00Z")
    for name in ("Boris", "Cleo", "Dmitri"):
        dealer.submit(name, "1", at="2026-03-01T21:00:00Z")
    post = told(dealer.resolve()).partition("Fingerprint")[0].partition("Deadline")[0]
    assert "23" in post and "17" not in post


def test_the_order_that_was_sent_first_wins_a_tie():
    dealer = deal("human-auction")
    order(dealer, "Ada", "Cleo 6m", at="2026-03-01T19:30:00Z")
    order(dealer, "Boris", "Cleo 6m", at="2026-03-01T19:10:00Z")
    dealer.resolve(force=True, at=LATER)
    assert [name for name, _ in moves_in(dealer, 2)] == ["Boris", "Ada"]
    dealer.resolve(force=True, at=LATER)
    assert field(dealer, "certificates") == [[], ["Cleo"], [], []]


@pytest.mark.parametrize(("number", "why"), [(1, "was over"), (4, "round 3 is the last")])
def test_an_order_for_a_round_that_will_not_open_is_refused(dealer, number, why):
    next_round(dealer)
    with pytest.raises(Refusal, match=why):
        order(dealer, number=number, at=LATER)


def test_an_order_that_has_become_illegal_is_declined_to_its_sender_alone():
    dealer = dealt(BID + "- set: {cash: cash - bid}\nfinish:\n- win: seat = 1", head="rounds: 2")
    order(dealer, text="9")
    outcome = play(dealer, "Ada: 6", "Boris: 1", "Cleo: 1", "resolve")
    assert [each.to for each in outcome.messages if "order" in each.text] == ["Ada"]
    assert "order for round 2" in unsent_for(dealer, "Ada")
    assert waiting(dealer) == [] and "Ada" in dealer.status()["waiting_for"]


def test_an_order_in_a_game_file_may_spend_what_is_won_meanwhile():
    dealer = dealt(BID + "- set: {cash: cash + 10}\nfinish:\n- win: seat = 1", head="rounds: 2")
    order(dealer, text="15")
    play(dealer, "Ada: 1", "Boris: 1", "Cleo: 1", "resolve")
    assert dealer.status()["waiting_for"] == ["Boris", "Cleo"]
    assert [row["text"].split()[0] for row in dealer.log(round=2, kind="submitted")] == ["15"]


@pytest.mark.parametrize("how", ["undo", "void"])
def test_taking_back_a_resolve_makes_the_order_wait_again(dealer, how):
    order(dealer)
    next_round(dealer)
    if how == "undo":
        dealer.undo()
    else:
        dealer.void(dealer.log(kind="resolved")[0]["seq"], "Too early.", void_later=True)
    assert dealer.status()["round"] == 1 and waiting(dealer) == [("Ada", 2, "bet 17")]
    dealer.resolve(at=LATER)
    assert moves_in(dealer, 2) == [("Ada", {"bet": 17})]


def test_undoing_a_resolve_takes_back_the_refusal_of_an_order_too(dealer):
    order(dealer, text="bet 900")
    assert "was not played" in told(next_round(dealer), "Ada")
    dealer.undo()
    assert dealer.status()["round"] == 1 and waiting(dealer) == [("Ada", 2, "bet 900")]
    assert "was not played" not in unsent_for(dealer, "Ada")


def test_a_removed_players_order_lapses(dealer):
    order(dealer)
    dealer.remove("Ada", "She quit.", at=SOON)
    next_round(dealer)
    assert waiting(dealer) == moves_in(dealer, 2) == []


def test_a_played_order_that_is_voided_is_not_played_again(dealer):
    order(dealer)
    next_round(dealer)
    dealer.void(dealer.log(round=2, kind="submitted")[0]["seq"], "She is back.")
    dealer.submit("Boris", "4", at=LATER)
    assert moves_in(dealer, 2) == [("Boris", {"bet": 4})]


def test_a_leavers_order_is_neither_played_for_nor_shown_to_their_substitute(dealer):
    dealer.submit("Ada", "zebras", meaning="bet 17", round=2, at=SOON)
    dealer.substitute("Ada", "Zed", at=SOON)
    next_round(dealer)
    assert moves_in(dealer, 2) == []
    assert "zebras" not in "\n".join(map(str, everything_seen_by(dealer, "Zed")))


def test_an_order_that_a_cohost_took_is_played_after_a_merge(dealer):
    theirs = Dealer(shutil.copy(dealer.path, "theirs.yaml"))
    order(theirs)
    play(dealer, "Boris: 4")
    dealer.merge(theirs.path)
    next_round(dealer)
    assert moves_in(dealer, 2) == [("Ada", {"bet": 17})]


def test_an_order_that_is_merged_after_its_round_opened_is_played_at_once(dealer):
    theirs = Dealer(shutil.copy(dealer.path, "theirs.yaml"))
    order(theirs)
    next_round(dealer)
    dealer.merge(theirs.path)
    assert moves_in(dealer, 2) == [("Ada", {"bet": 17})]


def test_an_order_that_both_hosts_played_counts_once(dealer):
    order(dealer)
    theirs = Dealer(shutil.copy(dealer.path, "theirs.yaml"))
    next_round(dealer)
    next_round(theirs)
    dealer.merge(theirs.path)
    assert moves_in(dealer, 2) == [("Ada", {"bet": 17})] and waiting(dealer) == []


def test_an_order_outlives_a_recovery(dealer):
    lost = dealer.note("To be lost.", at=SOON).seq
    order(dealer)
    order(dealer, text="bet 18", number=3)
    next_round(dealer)
    damage(dealer, lost, removed)
    again, _ = recovered(dealer)
    assert moves_in(again, 2) == [("Ada", {"bet": 17})]
    assert waiting(again) == [("Ada", 3, "bet 18")]


def test_the_players_copy_has_an_order_only_as_the_move_that_it_became(dealer):
    dealer.submit("Ada", "zebras", meaning="bet 17", round=2, at=SOON)
    dealer.submit("Boris", "okapis", meaning="bet 19", round=3, at=SOON)
    next_round(dealer)
    send_everything(dealer)
    dealer.finish()
    copy = Dealer(dealer.publish("public"))
    shown = copy.path.read_text(encoding="utf-8") + dealer.report()
    assert [word for word in ("zebras", "okapis", "bet 19") if word in shown] == []
    assert moves_in(copy, 2) == [("Ada", {"bet": 17})]
    assert copy.verify()["fingerprint"] == dealer.verify()["fingerprint"]


def test_undoing_a_resolve_tells_an_orders_sender_that_it_is_kept():
    season = spring(4)
    match = match_of(season)
    imported(season, ("01 19:00", "Ada", "For round 2: Cleo 6m"))
    match.resolve(force=True, at="2026-03-02 10:00")
    match.undo(at="2026-03-02 10:05")
    assert "Your order for it is kept" in unsent_for(match, "Ada")
    assert "no longer counts" not in unsent_for(match, "Ada")


def test_an_order_that_was_taken_back_stays_so_when_its_round_is_closed_again(dealer):
    order(dealer)
    resolved = next_round(dealer)
    dealer.withdraw("Ada", at=LATER)
    dealer.void(resolved.seq, "Too soon.", void_later=True)
    assert waiting(dealer) == []
    dealer.resolve(at=LATER)
    assert moves_in(dealer, 2) == []


def test_a_pasted_cancellation_of_an_order_needs_no_flag(dealer):
    order(dealer)
    dealer.submit("Ada", "cancel my round 2 order", at=LATER)
    assert waiting(dealer) == []


def test_an_order_and_its_cancellation_may_both_be_imported_once_the_round_is_open(dealer):
    next_round(dealer)
    rows = [("01 19:10", "Ada", "For round 2: 9"), ("01 19:20", "Ada", "cancel my round 2 order")]
    assert not any(row["held"] for row in imported(dealer, *rows))
    assert moves_in(dealer, 2) == []
