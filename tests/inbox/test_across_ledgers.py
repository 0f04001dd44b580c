"""A message counts once and is never lost, though a season and its matches share it."""

import json
import shutil
from pathlib import Path

import pytest

from dealer import Dealer, Refusal
from tests.helpers import ROOT, deal, field, told
from tests.one_inbox import export, imported, match_of, spring, texts_of
from tests.season_simulation.games import ALMS
from tests.tables import a_season, day
from tests.tables import imported as import_rows

FINAL = str(ROOT / "games/season/final.yaml")
IDS = {name: str(10**17 + place) for place, name in enumerate(["Ada", "Boris", "Cleo", "Dmitri"])}
LATER = "2026-03-02 12:00"


def from_discord(dealer, *messages):
    """Each message is its id, its sender, its text and whether it was edited."""
    rows = [
        {
            "id": str(14 * 10**17 + number),
            "type": "Default",
            "timestamp": f"2026-03-01T19:0{number}:00+00:00",
            "timestampEdited": "2026-03-01T19:05:00+00:00" if is_edited else None,
            "content": text,
            "author": {"id": IDS.get(sender, "199999999999999999"), "name": sender.strip("?")},
        }
        for number, sender, text, is_edited in messages
    ]
    Path("dms.json").write_text(json.dumps({"guild": {}, "channel": {}, "messages": rows}))
    return [row["outcome"] for row in dealer.import_files(["dms.json"])[0].as_json()]


@pytest.mark.parametrize(
    "text",
    [
        "next round 7 or 8",
        "7 tomorrow",
        "bet 7 the round after this",
        "For the final round: bet 70",
        "bet 70 in the third round",
        "I was fined 2 points but I never posted there.",
        "I may have to drop out after this round. Family stuff.",
        "I need an extension, exams until Sunday",
        "deadline in EST pls",
    ],
)
def test_a_later_move_settles_nothing_that_is_about_something_else(text):
    dealer = deal("numfield", rounds=5)
    imported(dealer, ("01 19:00", "Ada", text), ("01 20:00", "Ada", "bet 4"))
    assert text in [each["text"] for each in dealer.waiting().items]
    assert texts_of(dealer, "submitted") == ["bet 4"]


def test_the_final_round_may_be_named_in_the_final_round():
    assert deal("numfield", rounds=1).submit("Ada", "Final round! bet 70", at=LATER).move


def test_a_subject_holds_a_move_only_if_it_names_a_round_to_come():
    dealer = deal("numfield")
    dealer.resolve(force=True, at="2026-03-01 18:30")
    Path("pms.csv").write_text(
        "Time,Player,Subject,Message\n"
        "2026-03-01 19:00,Ada,Re: your round 1 result,bet 4\n"
        "2026-03-01 19:30,Ada,Round 3 bet (I'm away),bet 9\n"
    )
    dealer.import_files(["pms.csv"])
    assert texts_of(dealer, "submitted") == ["bet 4"]
    assert [each["text"] for each in dealer.held()] == ["bet 9"]


@pytest.mark.parametrize("undone_in", ["spring", "north"])
def test_undo_takes_a_placed_message_back_to_the_seasons_queue(undone_in):
    season = spring()
    north, south = (match_of(season, name, "numfield") for name in ("north", "south"))
    (row,) = imported(season, ("01 19:00", "Ada", "bet 5"))
    season.settle(row["seq"], into="north")
    (season if undone_in == "spring" else north).undo()
    season.settle(row["seq"], into="south")
    assert (texts_of(north, "submitted"), texts_of(south, "submitted")) == ([], ["bet 5"])


def test_a_message_that_counts_in_one_match_is_not_placed_in_another():
    season = spring()
    for name in ("north", "south"):
        match_of(season, name, "numfield")
    (row,) = imported(season, ("01 19:00", "Ada", "bet 5"))
    season.settle(row["seq"], into="north")
    season.void(len(season.log()), "The wrong match.")
    with pytest.raises(Refusal, match="entry 2 of north"):
        season.settle(row["seq"], into="south")


def test_moves_for_two_matches_in_one_message_are_held_and_settled_together():
    season = spring()
    auction, rooms = match_of(season), match_of(season, "rooms", "room-swap")
    (row,) = imported(season, ("01 19:00", "Ada", "Cleo 3m. Room: Cellar"))
    with pytest.raises(Refusal, match="held"):
        rooms.resolve(force=True, at=LATER)
    season.settle(row["seq"], "Cleo 3m // Cellar")
    assert "Ada" not in auction.status()["waiting_for"] + rooms.status()["waiting_for"]


def test_a_move_beside_unclear_terms_stops_the_resolve():
    season = spring()
    match = match_of(season, game="numfield")
    imported(season, ("01 19:00", "Ada", "give Boris 2 garnets. My bet is the same as last round."))
    with pytest.raises(Refusal, match="held"):
        match.resolve(force=True, at=LATER)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("For round 2: bet 8", "bet 8"),
        ("give Boris 3 garnets", "bet 3"),
        ("bet 9", "give Boris 3 garnets"),
    ],
)
def test_an_edit_into_another_kind_of_message_is_held_and_holds_up_both(before, after):
    season = spring()
    match = match_of(season, game="numfield")
    from_discord(season, (1, "Ada", before, False))
    accepted = (9, "Boris", "accept 3 garnets from Ada", False)
    assert from_discord(season, (1, "Ada", after, True), accepted)[0] == "needs your eye"
    assert field(season, "garnets") == [5] * 4
    with pytest.raises(Refusal, match="held"):
        match.resolve(force=True, at=LATER)


def test_an_id_that_only_the_season_has_guards_its_matches():
    season = spring()
    match = match_of(season, game="numfield")
    season.alias("Ada", IDS["Ada"])
    assert from_discord(match, (1, "Ada?", "bet 80", False)) == ["not a player"]


def test_terms_that_were_replaced_in_a_match_are_not_paid_afterwards():
    season = spring(garnets=10)
    imported(season, ("01 18:30", "Ada", "give Boris 5 garnets"))
    match = match_of(season, "final", FINAL, rounds=1, at="2026-03-01 19:00")
    terms = [
        ("01 20:00", "Ada", "give Boris 3 garnets"),
        ("01 20:20", "Boris", "accept 3 garnets from Ada"),
    ]
    imported(season, *terms)
    match.resolve(force=True, at="2026-03-01 21:00")
    season.settle_match(match, at="2026-03-01 22:00")
    (row,) = imported(season, ("01 23:00", "Boris", "accept 5 garnets from Ada"))
    assert row["outcome"] == "needs your eye" and field(season, "garnets") == [7, 13, 10, 10]


@pytest.mark.parametrize(
    "again",
    [
        "did it go through? give Boris 1 garnet",
        "Resending in case: give Boris 1 garnet",
        "just to confirm, I'm sending Boris 1 garnet",
        "No receipt yet. give Boris 1 garnet",
    ],
)
def test_terms_that_are_sent_again_to_be_sure_are_paid_once(again):
    season = spring()
    accept = "accept 1 garnet from Ada"
    first = [("01 19:00", "Ada", "give Boris 1 garnet"), ("01 19:05", "Boris", accept)]
    imported(season, *first, ("01 19:25", "Ada", again), ("01 19:35", "Boris", accept))
    assert field(season, "garnets")[:2] == [4, 6]


def test_the_same_rows_an_hour_later_to_the_second_are_held():
    season = spring()
    for hour in (19, 20):
        terms = (f"01 {hour}:00:17", "Ada", "give Boris 2 garnets")
        answer = (f"01 {hour}:05:43", "Boris", "accept 2 garnets from Ada")
        season.import_files([export(terms, answer)])
    assert field(season, "garnets")[:2] == [3, 7]


@pytest.mark.parametrize("is_over", [False, True])
def test_an_order_that_a_slip_made_illegal_is_played_once_that_is_amended(is_over):
    match = match_of(spring(garnets=10), "final", FINAL, rounds=2)
    slip = match.submit("Ada", "8", at="2026-03-01 19:00")
    match.submit("Ada", "5", round=2, at="2026-03-01 19:01")
    assert "was not played" in told(match.resolve(force=True, at="2026-03-01 20:00"), "Ada")
    match.submit("Boris", "2", at="2026-03-01 21:00")
    if is_over:
        match.resolve(force=True, at=LATER)
    match.amend(slip.seq, "3", "I typed 8 for 3.")
    if not is_over:
        match.resolve(force=True, at=LATER)
    assert field(match, "crowns") == [2, 0, 0, 0] and field(match, "garnets")[0] == 2


def test_eliminating_someone_in_a_running_match_says_so():
    season = spring()
    match_of(season)
    season.eliminate("Ada")
    assert "auction goes on with Ada, unless you remove them." in season.warnings()


def test_an_export_in_another_zone_is_held_though_two_ledgers_share_its_rows():
    season = spring()
    match = match_of(season, game="numfield")
    rows = [
        ("19:00", "Ada", "give Boris 2 garnets"),
        ("19:10", "Boris", "accept 2 garnets from Ada"),
        ("19:21", "Cleo", "bet 5"),
    ]
    imported(season, *((f"01 {at}", *rest) for at, *rest in rows))
    match.resolve(force=True, at="2026-03-01 19:50")
    before = field(season, "garnets")
    later = ((f"01 20{at[2:]}", *rest) for at, *rest in rows)
    imported(season, *later, ("01 20:40", "Dmitri", "bet 7"))
    assert [each["text"] for each in season.waiting().held] == [text for *_, text in rows]
    assert field(season, "garnets") == before
    assert texts_of(match, "submitted") == ["bet 5", "bet 7"]


def test_terms_that_a_loan_has_come_between_are_answered_to_both_sides():
    season = spring(garnets=10)
    season.submit("Ada", "give Boris 7 garnets", at="2026-03-01 18:10")
    match = match_of(season, game=FINAL, at="2026-03-01 18:20")
    imported(season, ("01 19:00", "Boris", "accept 7 garnets from Ada"))
    failed = [each.to for each in season.unsent() if "did not go through" in each.text]
    assert failed == ["Ada", "Boris"]
    assert texts_of(match, "proposed") == []


@pytest.mark.parametrize("answer", ["Confirmed, thanks", "I agree to Ada's contract", "ok"])
@pytest.mark.parametrize("offer", ["give Boris 2 garnets", "Contract with Boris: no bids on me"])
def test_a_yes_to_a_waiting_deal_is_no_chat_and_is_taken_with_one_key(offer, answer):
    season = spring()
    match_of(season)
    before = field(season, "garnets")
    imported(season, ("01 19:00", "Ada", offer), ("01 19:01", "Boris", answer))
    (held,) = season.waiting().held
    assert not held["chat"]
    with season.beside(held["ledger"]) as there:
        there.settle(held["seq"], at=LATER)
    is_paid = field(season, "garnets") != before
    assert (is_paid, len(season.waiting().contracts)) == (
        (True, 0) if "give" in offer else (False, 1)
    )


@pytest.mark.parametrize("leaves", ["substitute", "remove"])
def test_a_signer_hears_that_a_contract_lapsed_when_the_other_left(leaves):
    season = spring()
    signed = [("01 19:00", "Cleo", "Contract with Ada: peace")]
    imported(season, *signed, ("01 19:01", "Ada", "Contract with Cleo: peace"))
    getattr(season, leaves)("Cleo", "Zed" if leaves == "substitute" else "She quit.", at=LATER)
    assert season.waiting().contracts == []
    assert [each.to for each in season.unsent() if "peace" in each.text] == ["Ada"]
    assert "has lapsed" in next(each.text for each in season.unsent() if "peace" in each.text)


def two_sealed_matches():
    season = spring()
    wrong = match_of(season, "wrong", "numfield", rounds=1)
    return wrong, match_of(season, "right", "numfield", rounds=1)


def test_a_move_that_was_undone_in_the_wrong_match_is_held_by_the_right_one():
    wrong, right = two_sealed_matches()
    imported(wrong, ("01 19:00", "Ada", "bet 73"))
    wrong.undo()
    for _ in range(2):
        imported(right, ("01 19:00", "Ada", "bet 73"))
    (held,) = right.held()
    assert right.settle(held["seq"], at=LATER).move == {"bet": 73}


@pytest.mark.parametrize("is_amended", [False, True])
def test_a_struck_move_is_withheld_while_its_player_is_in_a_running_match(is_amended):
    wrong, right = two_sealed_matches()
    slip = wrong.submit("Ada", "bet 73", at="2026-03-01 19:00")
    wrong.amend(slip.seq, "bet 2", "A slip.") if is_amended else wrong.undo()
    wrong.resolve(force=True, at=LATER)
    assert b'"bet": 73' not in wrong.players_copy() and "bet 73" not in wrong.report()
    assert Dealer(wrong.publish("copy.yaml")).verify()["unproven"] == [slip.seq]
    right.resolve(force=True, at=LATER)
    assert b'"bet": 73' in wrong.players_copy()


SWAP = (
    ("01 19:00", "Ada", "give Boris 2 garnets for 1 tokens"),
    ("01 19:10", "Boris", "give Ada 1 tokens for 2 garnets"),
)
HALVES = ("Ada", "Boris", "garnets", 2), ("Boris", "Ada", "tokens", 1)


def test_a_swap_is_not_paid_again_after_the_host_entered_its_halves():
    season = spring(garnets=5, tokens=5)
    for half in HALVES:
        season.transfer(*half, at="2026-03-01 20:00")
    imported(season, *SWAP)
    assert (field(season, "garnets")[0], field(season, "tokens")[0]) == (3, 6)
    assert len(season.held()) == 2


def test_half_of_a_swap_that_the_players_made_is_refused_and_asked_about_in_a_merge():
    season = spring(garnets=5, tokens=5)
    copy = Dealer(shutil.copy(season.path, "copy.yaml"))
    imported(season, *SWAP)
    with pytest.raises(Refusal, match="have made that transfer"):
        season.transfer(*HALVES[0], at="2026-03-01 20:00")
    halves = [copy.transfer(*half, at="2026-03-01 20:00").seq for half in HALVES]
    with pytest.raises(Refusal, match="may be one thing"):
        season.merge("copy.yaml")
    season.merge("copy.yaml", same=halves)
    assert (field(season, "garnets")[0], field(season, "tokens")[0]) == (3, 6)


def test_a_merge_asks_about_a_fine_that_one_host_logged_in_parts():
    dealer = deal("human-auction")
    copy = Dealer(shutil.copy(dealer.path, "copy.yaml"))
    dealer.adjust("Ada", "cash -5, points -1", "Late.", at=LATER)
    parts = [copy.adjust("Ada", each, "Late.", at=LATER).seq for each in ("cash -5", "points -1")]
    with pytest.raises(Refusal, match="may be one thing"):
        dealer.merge("copy.yaml")
    dealer.merge("copy.yaml", same=parts)
    assert (field(dealer, "cash")[0], field(dealer, "points")[0]) == (145, -1)


def settle_as_suggested(season):
    while held := next((each for each in season.waiting().held if each["suggestion"]), None):
        with season.beside(held["ledger"]) as there:
            there.settle(held["seq"], at=LATER)


@pytest.mark.parametrize("yes", ["ok deal", "ok"])
def test_a_loose_agreement_is_not_overtaken_by_a_bid_even_while_its_offer_is_held(yes):
    season = spring()
    match_of(season)
    imported(
        season,
        ("01 19:00", "Ada", "Contract with Boris: no bids on each other"),
        ("01 19:10", "Boris", "why not"),
        ("01 19:20", "Boris", "Cleo 2m"),
        ("01 20:00", "Cleo", "Ada 2m. also give Dmitri 1 garnet"),
        ("01 20:10", "Dmitri", yes),
        ("01 20:20", "Dmitri", "Ada 1m"),
    )
    assert not any(each["chat"] for each in season.waiting().held)
    settle_as_suggested(season)
    assert field(season, "garnets") == [5, 5, 4, 6]
    (left,) = season.waiting().held
    assert left["deals"] == ["Contract with Ada: no bids on each other"]


@pytest.mark.parametrize(
    "answer",
    ["Ada 2m. And yes to Cleo's contract", "Ada 2m. I agree", "Ada 2m. I'm in on Cleo's pact too"],
)
def test_an_agreement_beside_a_bid_is_in_the_suggestion(answer):
    season = spring()
    match = match_of(season)
    imported(season, ("01 19:00", "Cleo", "Contract with Boris: peace"))
    imported(season, ("01 19:10", "Boris", answer))
    settle_as_suggested(season)
    assert len(season.waiting().contracts) == 1 and "Boris" not in match.status()["waiting_for"]


def test_a_meaning_that_cancels_an_offer_never_takes_back_a_bid():
    season = spring()
    match = match_of(season)
    offer = ("01 19:05", "Ada", "give Cleo 2 garnets")
    imported(season, ("01 19:00", "Cleo", "Boris 9m"), offer, ("01 19:10", "Cleo", "yeah fine"))
    (held,) = season.held()
    with pytest.raises(Refusal, match="no terms waiting"):
        season.settle(held["seq"], "cancel my offer")
    assert "Cleo" not in match.status()["waiting_for"]


def test_asking_what_a_yes_meant_does_not_show_the_offer():
    season = spring()
    imported(season, ("01 19:00", "Ada", "give Boris 3 garnets"), ("01 19:10", "Boris", "ok"))
    (held,) = season.held()
    assert "3 garnets" in held["suggestion"]["text"]
    assert "3 garnets" not in told(season.ask(held["seq"], at=LATER), "Boris")


def test_a_sender_who_confirms_their_bid_signs_nothing_by_that():
    season = spring()
    match = match_of(season)
    imported(season, ("01 19:00", "Cleo", "Contract with Boris: peace"))
    held = match.submit("Boris", "Ada 2m. I agree", keep=True, at="2026-03-01 19:10")
    match.settle(held.seq, at=LATER, by_its_sender=True)
    assert season.waiting().contracts == [] and "Boris" not in match.status()["waiting_for"]


@pytest.mark.parametrize("is_paid_in_a_match", [False, True])
def test_a_late_acceptance_is_held_once_the_host_has_paid_its_offer(is_paid_in_a_match):
    season = spring(garnets=10)
    season.submit("Ada", "give Boris 2 garnets", at="2026-03-01 18:10")
    payer = match_of(season, game=FINAL, at="2026-03-01 18:20") if is_paid_in_a_match else season
    payer.transfer("Ada", "Boris", "garnets", 2, at="2026-03-01 18:30")
    if is_paid_in_a_match:
        payer.finish(at="2026-03-01 18:40")
        season.settle_match(payer, at="2026-03-01 18:50")
    imported(season, ("01 22:00", "Boris", "accept 2 garnets from Ada"))
    assert "has been paid" in season.held()[0]["why"]
    assert field(season, "garnets") == [8, 12, 10, 10]


def test_an_early_finish_names_the_orders_that_it_drops():
    dealer = deal("numfield")
    dealer.submit("Ada", "bet 5", round=3, at=LATER)
    dealer.finish(at=LATER)
    assert "Orders in advance are not played: those of Ada." in dealer.warnings()


def test_the_order_that_came_with_a_late_list_can_be_kept_without_it():
    dealer = deal("human-auction")
    imported(dealer, ("03 19:00", "Ada", "oops. Cleo 9m. For round 2: Boris 3m"))
    dealer.settle(dealer.held()[0]["seq"], "For round 2: Boris 3m", at="2026-03-03 20:00")
    assert "Ada" in dealer.status()["waiting_for"]
    assert "came after the deadline" in told(
        dealer.resolve(force=True, at="2026-03-03 20:01"), "Ada"
    )
    assert "Ada" not in dealer.status()["waiting_for"]


def test_a_question_about_a_player_is_kept_though_it_has_no_mark():
    season = spring()
    match_of(season)
    imported(season, ("01 19:00", "Ada", "Cleo 4m. did Boris ever accept my garnet"))
    waiting = season.waiting()
    assert len(waiting.questions) == 1
    assert [each["suggestion"]["text"] for each in waiting.held] in ([], ["Cleo 4m"])


def test_terms_that_complete_a_transfer_replace_their_senders_old_ones():
    season = spring(garnets=9)
    imported(
        season,
        ("01 19:00", "Ada", "accept 5 garnets from Boris"),
        ("01 19:01", "Boris", "give Ada 2 garnets"),
        ("01 19:02", "Ada", "accept 2 garnets from Boris"),
        ("01 19:03", "Boris", "give Ada 5 garnets"),
    )
    assert field(season, "garnets") == [11, 7, 9, 9]


def test_terms_do_not_wait_in_a_trading_match_for_an_answer_that_the_season_has():
    season = spring(garnets=10)
    season.submit("Ada", "give Boris 7 garnets", at="2026-03-01 18:10")
    match = match_of(season, game=FINAL, at="2026-03-01 18:20")
    with pytest.raises(Refusal, match="It answers entry 2 of spring"):
        match.submit("Boris", "accept 7 garnets from Ada", at="2026-03-01 19:00")
    match.submit("Ada", "give Boris 7 garnets", at="2026-03-01 18:50")
    match.submit("Boris", "accept 7 garnets from Ada", at="2026-03-01 19:00")
    assert len(texts_of(match, "transferred")) == 1 and texts_of(season, "transferred") == []


def test_a_question_from_someone_in_two_matches_of_turns_is_no_move():
    Path("alms.yaml").write_text(ALMS)
    season = Dealer("spring")
    season.open_season(["Ada", "Boris", "Cleo"], {"gold": 10})
    for name in ("heat", "duel"):
        Dealer.new(name, "alms.yaml", ["Ada", "Boris"], season=season)
    season.submit("Boris", "what does alms mean?", keep=True)
    assert season.held() == [] and len(season.waiting().questions) == 1


def test_a_contract_with_someone_who_has_left_since_does_not_bind_the_newcomer():
    season = a_season(("Ada", "Boris", "Cleo"))
    season.substitute("Ada", "Zed", at=day(2, 12))
    import_rows(season, (day(2, 11), "Boris", "Contract with Ada: we never bid on each other"))
    (held,) = season.held()
    assert "names Ada, who has given up their seat" in held["why"]


def test_a_newcomer_is_sent_no_empty_receipt_for_the_leavers_order():
    match = deal("numfield")
    match.submit("Ada", "bet 3", round=2)
    match.substitute("Ada", "Zed")
    (catch_up,) = (each for each in match.unsent(joined=True) if each.to == "Zed")
    assert "Welcome to the game" in catch_up.text


def test_an_overlooked_transfer_does_not_spend_what_came_after_it():
    season = spring()
    later = (
        ("01 20:00", "Cleo", "give Ada 5 garnets"),
        ("01 20:01", "Ada", "accept 5 garnets from Cleo"),
    )
    earlier = (
        ("01 19:00", "Ada", "give Boris 8 garnets"),
        ("01 19:01", "Boris", "accept 8 garnets from Ada"),
    )
    imported(season, *later)
    imported(season, *earlier, *later)
    assert field(season, "garnets")[:3] == [10, 5, 0]
    assert "the order may matter" in season.held()[0]["why"]


def test_a_request_beside_terms_reaches_the_host():
    season = spring()
    texts = [
        "give Boris 1 garnet. I also need a sub",
        "give Ada 1 garnet. The thread is a mess these days",
    ]
    asked, told = imported(season, ("01 19:00", "Ada", texts[0]), ("01 19:01", "Boris", texts[1]))
    assert asked["question"] and told["remark"]
