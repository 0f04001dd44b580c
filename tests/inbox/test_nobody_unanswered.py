"""Whatever else comes with a move reaches the host, and so does a move under a near name."""

import pytest

from dealer import Dealer, Refusal
from tests.helpers import START, everything_seen_by, field, told
from tests.one_inbox import imported, match_of, send_everything, spring

SENT = "01 19:00"


@pytest.fixture
def season():
    season = spring()
    match_of(season, "heat")
    return season


@pytest.mark.parametrize(
    ("request_", "rounds"),
    [
        ("use this for the next two rounds as I'm on holiday", [2, 3]),
        ("same next round too", [2]),
        ("and same again for round 3 please, I'm away", [3]),
    ],
)
@pytest.mark.parametrize("move", ["[b]Cleo 3m[/b]", "Cleo 3m"])
def test_a_move_that_is_also_for_later_rounds_is_suggested_for_each(season, move, request_, rounds):
    [row] = imported(season, (SENT, "Ada", f"{move}\n{request_}"))
    assert row["held"]
    heat = Dealer("heat")
    heat.settle(row["seq"])
    assert [each["text"][:11] for each in heat.log(kind="queued")] == [
        f"for round {number}" for number in rounds
    ]
    assert heat.status()["waiting_for"].count("Ada") == 0


@pytest.mark.parametrize(
    "remark",
    [
        "Boris keeps PMing me threats, can you have a word with him",
        "I'm going to have to drop out after this round, sorry",
        "my cash should be 160 not 150",
        "Why didn't my garnets from Boris arrive",
        "I think I should have had 2 points last round",
        "can u bid on yourself",
        "Not sure if the pools get posted, let me know",
    ],
)
def test_a_request_beside_a_move_waits_for_a_reply(season, remark):
    [row] = imported(season, (SENT, "Ada", f"[b]Cleo 5m[/b]\n{remark}"))
    assert row["question"] and len(season.waiting().questions) == 1


@pytest.mark.parametrize("name", ["Dimitri", "dmitri."])
def test_a_move_under_a_near_name_is_held_and_stops_the_round(season, name):
    [row] = imported(season, (SENT, name, "Ada 2m"))
    assert (row["player"], row["held"]) == ("Dmitri", True)
    with pytest.raises(Refusal, match="A message from Dmitri is held"):
        Dealer("heat").resolve(force=True)
    assert imported(season, (SENT, name, "Ada 2m"))[0]["seq"] == row["seq"]
    assert Dealer("heat").settle(row["seq"]).reading == "Ada 2m"


def test_a_player_is_never_shown_what_came_under_a_name_near_theirs(season):
    [row] = imported(season, (SENT, "Adam", "Cleo 77m"))
    heat = Dealer("heat")
    heat.dismiss([row["seq"]])
    heat.resolve(force=True)
    assert "77m" not in str([heat.explain(as_player="Ada"), everything_seen_by(heat, "Ada")])


def test_a_question_on_the_rules_is_no_answer_to_a_deal(season):
    text = "Is the loan paid back before or after we buy points? Not sure I get it"
    [row] = imported(season, (SENT, "Ada", text))
    assert (row["ledger"], row["question"]) == ("heat", True)


def test_a_contract_after_a_few_words_is_suggested(season):
    text = "Hi, Cleo said to send you this\n\nContract with Cleo: neither bids on the other"
    [row] = imported(season, (SENT, "Ada", text))
    Dealer(row["ledger"]).settle(row["seq"])
    assert [each["player"] for each in season.log(kind="signed")] == ["Ada"]


def test_a_seasons_ruling_joins_the_rulebook_of_its_running_match(season):
    season.note("Loans are repaid first.", ruling=True)
    assert "Loans are repaid first." in Dealer("heat").handbook().rules()[-1]


def test_a_seasons_new_deadlines_are_said_to_be_for_new_matches(season):
    outcome = season.run("set", "deadline_hours=24")
    assert "24 hours in each new match" in outcome.messages[0].text
    assert any("Set it in heat too" in each for each in season.warnings())


def test_a_matchs_post_goes_before_the_pms_that_its_season_takes_along(season):
    heat = Dealer("heat")
    send_everything(season, heat)
    imported(season, (SENT, "Ada", "Cleo 5m"), (SENT, "Ada", "give Boris 1 garnet"))
    heat.resolve(force=True)
    pastes = season.unsent(joined=True, linked=True)
    assert [each.to for each in pastes] == [None, "Ada"]
    season.mark_sent(pastes)
    assert None not in heat.unsent_to() and "Ada" not in heat.unsent_to()


def test_a_seasons_post_shares_a_paste_with_its_matchs(season):
    heat = Dealer("heat")
    send_everything(season, heat)
    season.substitute("Cleo", "Zed")
    heat.resolve(force=True)
    pastes = heat.unsent(joined=True, linked=True)
    assert [each.to for each in pastes].count(None) == 1
    heat.mark_sent(pastes)
    assert None not in [*heat.unsent_to(), *season.unsent_to()]


@pytest.mark.parametrize("move", ["[b]Library[/b]", "Library"])
def test_another_move_for_the_next_rounds_is_suggested_too(move):
    game = Dealer.new("rooms", "room-swap", ["Ada", "Boris", "Cleo", "Dmitri"], at=START)
    text = f"{move}. I'm away after tonight so Cellar for the next two rounds"
    [row] = imported(game, (SENT, "Ada", text))
    game.settle(row["seq"])
    orders = game.status()["orders_in_advance"]
    assert [(each["round"], each["text"]) for each in orders] == [
        (2, "room: Cellar"),
        (3, "room: Cellar"),
    ]


def test_loose_words_for_a_waiting_deal_beside_a_move_are_taken_as_that_deal(season):
    imported(season, (SENT, "Boris", "give Ada 1 garnet"))
    text = "[b]Cleo 5m[/b]\n\nBoris is paying me a garnet, I accept"
    [row] = imported(season, ("01 19:05", "Ada", text))
    Dealer(row["ledger"]).settle(row["seq"])
    assert field(season, "garnets")[:2] == [6, 4]


def test_whoever_asked_is_told_of_a_public_answer_and_nobody_else_sees_the_question(season):
    [row] = imported(season, (SENT, "Ada", "can the target see who bought them?"))
    outcome = Dealer("heat").reply(row["seq"], "No, never.", public=True)
    assert "who bought them" in told(outcome, "Ada") and "for everyone" in told(outcome, "Ada")
    assert "No, never." in told(outcome) and "bought" not in told(outcome)
    assert {each.to for each in outcome.messages} == {None, "Ada"}


def test_terms_with_no_verb_beside_a_move_are_suggested_so_that_they_can_be_taken():
    season = spring(6)
    game = match_of(season, "points", "points-auction")
    imported(season, (SENT, "Cleo", "give Ada 2 garnets"))
    [row] = imported(season, ("01 19:05", "Ada", "2 garnets from Cleo, confirmed. Boris 7"))
    Dealer(row["ledger"]).settle(row["seq"])
    assert field(season, "garnets")[:3] == [7, 5, 3] and "Ada" not in game.status()["waiting_for"]


def test_a_bid_after_the_words_this_round_is_no_rounds_number():
    game = match_of(spring(6), "points", "points-auction")
    [row] = imported(game, (SENT, "Ada", "this round 2 on Boris, 5 on Cleo"))
    assert row["detail"] == "read as bid: 2 on Boris, 5 on Cleo"


@pytest.mark.parametrize(
    "terms",
    [
        "Boris is paying me a garnet",
        "and 1 garnet to Boris for the tip",
        "2 garnets from Boris, confirmed",
        "I owe Boris some garnets, sort that out",
        "also give Boris 1 garnet",
        "trade my garnets with Boris",
    ],
)
def test_whatever_review_suggests_for_a_move_with_terms_can_be_taken(season, terms):
    [row] = imported(season, (SENT, "Ada", f"[b]Cleo 5m[/b]\n\n{terms}"))
    [held] = season.waiting().held
    meaning = None if held["suggestion"] else "Cleo 5m"
    assert Dealer(row["ledger"]).settle(row["seq"], meaning).reading.startswith("Cleo 5m")


@pytest.mark.parametrize("game", ["human-auction", "points-auction"])
def test_a_bid_that_was_forgotten_is_suggested_with_the_others(game):
    match = match_of(spring(6), "m", game)
    rows = [(SENT, "Ada", "Boris 4, Cleo 4"), ("01 19:01", "Ada", "forgot Esme 2")]
    suggested = imported(match, *rows)[1]["suggestion"]["text"]
    assert all(name in suggested for name in ("Boris", "Cleo", "Esme"))
