"""No transfer is paid past a message that may cancel its terms, wherever that message lands."""

import pytest

from dealer import Dealer, Refusal
from tests import one_inbox
from tests.helpers import field
from tests.tables import START, a_pot, a_season, copy_of, day, discord_export, gold, imported

OFFER = (day(2, 10, 10), "Ada", "give Boris 3 gold")
ANSWER = (day(2, 10, 40), "Boris", "accept 3 gold from Ada")


def held_texts(dealer):
    return [row["text"] for row in dealer.held()]


@pytest.mark.parametrize("words", ["wait, cancel that", "hmm, no", "maybe cancel that transfer?"])
def test_a_later_move_does_not_overtake_a_held_cancellation(words):
    match = a_pot(a_season())
    imported(match, OFFER, (day(2, 10, 20), "Ada", words), (day(2, 10, 30), "Ada", "bid 5"), ANSWER)
    assert held_texts(match) == [words, ANSWER[2]]
    assert gold(match) == [100, 100]


def test_cancel_that_after_an_offer_is_held_and_leaves_the_move():
    match = a_pot(a_season())
    imported(match, (day(2), "Ada", "bid 5"), OFFER, (day(2, 10, 11), "Ada", "cancel that"), ANSWER)
    assert match.status()["waiting_for"] == ["Boris"]
    cancel, answer = (row["seq"] for row in match.held())
    match.settle(cancel, "cancel my offer")
    match.settle(answer)
    assert gold(match) == [100, 100]


@pytest.mark.parametrize("words", ["cancel that", "cancel my bid"])
def test_a_cancellation_straight_after_a_move_takes_back_the_move(words):
    match = a_pot(a_season())
    imported(match, OFFER, (day(2, 10, 20), "Ada", "bid 5"), (day(2, 10, 30), "Ada", words), ANSWER)
    assert match.status()["waiting_for"] == ["Ada", "Boris"]
    assert gold(match) == [97, 103]


@pytest.mark.parametrize("words", ["cancel my transfer to Boris", "cancel that"])
def test_a_season_pays_nothing_past_a_cancellation_that_was_sent_to_its_match(words):
    season = a_season(("Ada", "Boris", "Cleo", "Dmitri"), gold=100, bank=100)
    match = Dealer.new("heat", "human-auction", (), season=season, at=START)
    match.submit("Ada", "Boris 5m", at=day(2))
    imported(season, OFFER)
    imported(match, (day(2, 10, 30), "Ada", words))
    assert held_texts(match) == [words]
    assert "Ada" not in match.status()["waiting_for"]
    with pytest.raises(Refusal, match="reviewed in a match of this season"):
        season.submit(ANSWER[1], ANSWER[2], at=ANSWER[0])


@pytest.mark.parametrize(
    "words",
    ["please cancel my offer to Boris", "cancel the 3 gold to Boris", "Cancel my offer, he lied"],
)
def test_where_any_text_is_a_move_a_cancellation_is_not_one(words):
    settings = {"holdings": {"gold": 0}}
    match = Dealer.new("m", "manual", (), settings=settings, season=a_season(), at=START)
    move = (day(2, 10, 20), "Ada", "Open the red door")
    imported(match, OFFER, move, (day(2, 10, 30), "Ada", words), ANSWER)
    assert held_texts(match) == [words, ANSWER[2]]
    assert gold(match) == [100, 100]


def test_cancel_my_offer_in_a_match_is_held_before_the_seasons_inbox_is_imported():
    season = a_season(("Ada", "Boris", "Cleo", "Dmitri"), gold=100, bank=100)
    match = Dealer.new("heat", "human-auction", (), season=season, at=START)
    imported(match, (day(2), "Ada", "Boris 5m"), (day(2, 10, 30), "Ada", "cancel my offer"))
    imported(season, OFFER, ANSWER)
    assert "Ada" not in match.status()["waiting_for"]
    assert gold(season)[0] == 100


def test_an_offer_that_is_edited_to_another_player_is_not_paid_to_both():
    season = a_season(("Ada", "Boris", "Cleo"))
    sent = "2026-03-02T10:00:00"
    season.import_files([discord_export((1, "Ada", sent, "give Boris 2 gold"))])
    later = discord_export(
        (1, "Ada", sent, "give Cleo 2 gold", "2026-03-02T10:05:00"),
        (2, "Boris", "2026-03-02T10:10:00", "accept 2 gold from Ada"),
        (3, "Cleo", "2026-03-02T10:11:00", "accept 2 gold from Ada"),
    )
    season.import_files([later])
    edit, answer = (row["seq"] for row in season.held())
    season.void(2, "She edited it.")
    season.settle(edit)
    season.settle(answer)
    assert gold(season) == [98, 100, 102]


@pytest.mark.parametrize("words", ["give Cleo 3 gold", "accept three gold from Cleo"])
def test_terms_for_a_member_who_is_not_in_the_match_are_no_move(words):
    match = Dealer.new("m", "manual", ["Ada", "Boris"], season=a_season(("Ada", "Boris", "Cleo")))
    assert match.submit("Ada", words).ledger.stem == "s"
    assert match.status()["players"]["Ada"]["move"] is None


BEFORE_EDIT = (1, "Ada", "2026-03-02T10:00:00", "give Boris 2 gold")
AFTER_EDIT = (*BEFORE_EDIT[:3], "give Cleo 2 gold", "2026-03-02T10:30:00")
ANSWERS = [
    (2, "Boris", "2026-03-02T11:00:00", "accept 2 gold from Ada"),
    (3, "Cleo", "2026-03-02T11:10:00", "accept 2 gold from Ada"),
]


def test_an_older_export_does_not_pay_an_offer_that_was_edited_away():
    season = a_season(("Ada", "Boris", "Cleo"))
    season.import_files([discord_export(AFTER_EDIT, *ANSWERS)])
    season.import_files([discord_export(BEFORE_EDIT)])
    assert gold(season) == [98, 100, 102]
    assert held_texts(season) == [BEFORE_EDIT[3]]


def test_a_merge_does_not_pay_an_offer_that_was_edited_away():
    ours = a_season(("Ada", "Boris", "Cleo"))
    theirs = copy_of(ours)
    ours.import_files([discord_export(BEFORE_EDIT)])
    theirs.import_files([discord_export(AFTER_EDIT, *ANSWERS)])
    with pytest.raises(Refusal, match="before and after an edit"):
        ours.merge(theirs.path)
    ours.void(2, "She edited it.")
    ours.merge(theirs.path)
    assert gold(ours) == [98, 100, 102]


def test_a_pasted_offer_and_its_edit_are_not_both_paid():
    season = a_season(("Ada", "Boris", "Cleo"))
    season.submit("Ada", BEFORE_EDIT[3], at=day(2))
    season.import_files([discord_export(AFTER_EDIT, *ANSWERS)])
    assert gold(season) == [100, 100, 100]
    assert held_texts(season) == [AFTER_EDIT[3], ANSWERS[0][3]]


@pytest.mark.parametrize("is_paid", [True, False])
def test_an_edit_of_the_sum_replaces_waiting_terms_and_is_held_once_they_are_paid(is_paid):
    season = a_season()
    first = [BEFORE_EDIT, ANSWERS[0]]
    season.import_files([discord_export(*first[: 1 + is_paid])])
    edits = [(*each[:3], each[3].replace("2", "3"), "2026-03-02T12:00:00") for each in first]
    season.import_files([discord_export(*edits)])
    assert gold(season) == ([98, 102] if is_paid else [97, 103])


def a_manual_match_in_round_2():
    settings = {"holdings": {"gold": 10}}
    match = Dealer.new("cup", "manual", ["Ada", "Boris"], settings=settings, at=START)
    first = match.submit("Ada", "I pick red", at=day(2, 10)).seq
    match.submit("Boris", "I pick blue", at=day(2, 11))
    match.resolve(at=day(2, 12))
    return match, first


@pytest.mark.parametrize("is_over", [False, True])
@pytest.mark.parametrize("words", ["give Boris 3 gold", "cancel my offer", "cancel my move"])
def test_a_move_is_not_amended_into_words_that_are_no_move(words, is_over):
    match, first = a_manual_match_in_round_2()
    if is_over:
        match.finish(winners=["Ada"], at=day(3))
    before = match.path.read_bytes()
    with pytest.raises(Refusal, match=r"about a transfer|takes back a move"):
        match.amend(first, words, "I pasted the wrong one.")
    assert match.path.read_bytes() == before


def test_terms_that_are_inserted_after_the_end_do_not_become_a_move():
    match, _ = a_manual_match_in_round_2()
    match.finish(winners=["Ada"], at=day(3))
    with pytest.raises(Refusal, match=r"about a transfer.*while the game is open"):
        match.insert("Ada", "give Boris 3 gold", day(2, 10, 30), "It was in my spam.")


def test_an_overlooked_withdrawal_names_the_move_to_void():
    match, first = a_manual_match_in_round_2()
    with pytest.raises(Refusal, match=f"void what they had sent: entry {first}"):
        match.insert("Ada", "cancel my move", day(2, 10, 30), "It was in my spam.")


@pytest.mark.parametrize("words", ["sorry, I meant 5", "actually make that 5", "*5"])
def test_a_correction_of_terms_is_no_bid_and_stops_the_payment(words):
    match = a_pot(a_season())
    imported(match, (day(2), "Ada", "bid 30"), OFFER, (day(2, 10, 11), "Ada", words), ANSWER)
    assert held_texts(match) == [words, ANSWER[2]]
    assert gold(match) == [100, 100]


def test_a_season_pays_nothing_past_a_held_correction():
    season = a_season()
    imported(season, OFFER, (day(2, 10, 11), "Ada", "sorry, I meant 1 gold"), ANSWER)
    assert gold(season) == [100, 100]


@pytest.mark.parametrize("words", ["ok I'll take the 3", "I accept Ada's offer"])
def test_a_loose_acceptance_does_not_replace_a_bid(words):
    match = a_pot(a_season())
    imported(match, (day(2), "Boris", "bid 10"), OFFER, (day(2, 10, 30), "Boris", words))
    assert held_texts(match) == [words]


@pytest.mark.parametrize("in_a_season", [False, True])
@pytest.mark.parametrize("second", ["Contract with Boris: We split it.", "Boris 4m or 5m"])
def test_cancel_that_after_another_message_does_not_withdraw_the_move(in_a_season, second):
    season = one_inbox.spring() if in_a_season else None
    match = one_inbox.match_of(season, players=["Ada", "Boris", "Cleo", "Dmitri"])
    texts = ["Ada 3m", second, "cancel that"]
    rows = [(f"01 19:0{minute}", "Cleo", text) for minute, text in enumerate(texts)]
    assert one_inbox.imported(season or match, *rows)[-1]["held"]
    assert "Cleo" not in match.status()["waiting_for"]


def test_cancel_that_after_a_move_in_a_match_that_has_since_moved_on_is_held():
    season = one_inbox.spring()
    auction = one_inbox.match_of(season)
    rooms = one_inbox.match_of(season, "rooms", "room-swap")
    one_inbox.imported(season, ("01 19:00", "Ada", "Cleo 9m"), ("01 19:30", "Ada", "Cellar"))
    rooms.resolve(force=True, at="2026-03-01 20:00")
    assert one_inbox.imported(season, ("01 19:32", "Ada", "cancel that"))[0]["held"]
    assert "Ada" not in auction.status()["waiting_for"]


@pytest.mark.parametrize(
    ("text", "outcome", "suggested"),
    [
        ("Sorry about last time! Cleo 4m", "logged", None),
        ("wait no, Cleo 11m instead", "needs your eye", "Cleo 11m"),
    ],
)
def test_a_list_after_terms_is_read_or_suggested(text, outcome, suggested):
    season = one_inbox.spring()
    one_inbox.match_of(season)
    rows = [("01 19:00", "Ada", "give Boris 1 garnet"), ("01 19:30", "Ada", text)]
    row = one_inbox.imported(season, *rows)[-1]
    assert (row["outcome"], (row["suggestion"] or {}).get("text")) == (outcome, suggested)


def test_a_late_list_with_an_apology_is_known_to_be_late_though_its_sender_has_terms():
    season = one_inbox.spring()
    one_inbox.match_of(season)
    late = ("03 18:07", "Ada", "sorry sorry, stuck on the train!! Cleo 8m")
    rows = one_inbox.imported(season, ("01 19:00", "Ada", "give Boris 1 garnet"), late)
    assert (rows[-1]["outcome"], rows[-1]["ledger"]) == ("late", "auction")


def test_a_question_about_a_deal_no_longer_holds_the_round_up_once_it_is_answered():
    season = one_inbox.spring()
    match = one_inbox.match_of(season)
    rows = [
        ("01 19:00", "Ada", "give Boris 1 garnet"),
        ("01 19:30", "Boris", "did my swap with Ada go through?"),
    ]
    asked = one_inbox.imported(season, *rows)[-1]
    with season.beside(asked["ledger"]) as there:
        there.reply(asked["seq"], "Not yet.")
    assert season.waiting().items == []
    match.resolve(force=True, at="2026-03-01 20:00")


def test_word_of_why_terms_were_not_taken_is_still_sent_once_they_are_dismissed():
    season = one_inbox.spring()
    [row] = one_inbox.imported(season, ("01 19:00", "Ada", "give Boris 900 garnets"))
    season.ask(row["seq"])
    season.dismiss([row["seq"]])
    assert "give Boris 900 garnets" in one_inbox.unsent_for(season, "Ada")


def test_an_apology_for_a_question_is_a_question_and_cancels_nothing():
    match = Dealer.new(
        "heat", "human-auction", (), season=a_season(("Ada", "Boris", "Cleo", "Dmitri")), at=START
    )
    imported(match, (day(2), "Ada", "Sorry if dumb question but does the loan have interest"))
    assert held_texts(match) == [] and len(match.waiting().questions) == 1


def test_both_sides_are_sent_the_hosts_reading_of_their_terms_wherever_those_were_held():
    season = a_season(("Ada", "Boris", "Cleo", "Dmitri"), gold=100, bank=100)
    match = Dealer.new("heat", "human-auction", (), season=season, at=START)
    match.submit("Ada", "the usual for him", at=day(2), keep=True)
    season.submit("Boris", "what she said", at=day(2, 11), keep=True)
    for held, meaning in zip(match.held(), (OFFER[2], ANSWER[2]), strict=True):
        match.settle(held["seq"], meaning)
    assert gold(season)[:2] == [97, 103]
    told = [each.to for each in season.unsent(joined=True) if "my reading of your" in each.text]
    assert sorted(told) == ["Ada", "Boris"]


@pytest.mark.parametrize(
    "words", ["changed my mind about the garnets, keep my bid tho", "never mind the garnets"]
)
def test_second_thoughts_that_name_an_account_stop_a_transfer_of_the_same_import(words):
    season = one_inbox.spring()
    one_inbox.match_of(season)
    one_inbox.imported(
        season,
        ("01 19:00", "Ada", "give Boris 2 garnets"),
        ("01 19:05", "Ada", "Cleo 3m"),
        ("01 19:10", "Ada", words),
        ("01 19:15", "Boris", "accept 2 garnets from Ada"),
    )
    assert field(season, "garnets") == [5, 5, 5, 5]
