"""One message that holds several things: moves for two rounds, or a move and a transfer."""

from functools import partial

import pytest

from dealer import Dealer, Refusal
from tests.one_inbox import imported, match_of, send_everything, spring, unsent_for


@pytest.fixture
def season():
    return spring(4)


@pytest.fixture
def match(season):
    return match_of(season)


def orders(match):
    return [(each["round"], each["text"]) for each in match.status()["orders_in_advance"]]


def moves(match):
    return [row["move"] for row in match.log(kind="submitted")]


def bid(target, amount):
    return {"bids": [{"target": target, "amount": amount}]}


@pytest.mark.parametrize(
    "text",
    [
        "Boris 5m. For round 2: Cleo 6m",
        "Boris 5m, for round 2: Cleo 6m",
        "Boris 5m this round, and Cleo 6m for round 2",
        "Boris 5m this round, Cleo 6m next round",
        "Round 1: Boris 5m\nRound 2: Cleo 6m",
        "R1: Boris 5m\nR2: Cleo 6m",
        "Boris 5m. And for round 2, Cleo 6m",
        "Hi! Boris 5m\nNext round: Cleo 6m\nThanks",
    ],
)
def test_moves_for_two_rounds_are_never_one_list_and_one_key_takes_both(season, match, text):
    imported(season, ("01 19:00", "Ada", text))
    assert (moves(match), orders(match)) == ([], [])
    [held] = match.held()
    assert held["suggestion"]["text"] == "Boris 5m // For round 2: Cleo 6m"
    match.settle(held["seq"])
    assert (moves(match), orders(match)) == ([bid("Boris", 5)], [(2, "Cleo 6m")])
    [again] = imported(season, ("01 19:00", "Ada", text))
    assert again["outcome"] == "already in the ledger"


def test_two_later_rounds_make_two_orders(season, match):
    imported(season, ("01 19:00", "Ada", "For round 3: Boris 3m. For round 4: Cleo 2m"))
    match.settle(match.held()[0]["seq"])
    assert sorted(orders(match)) == [(3, "Boris 3m"), (4, "Cleo 2m")]
    assert moves(match) == []


def test_a_running_list_of_rounds_suggests_only_the_open_one(match):
    match.resolve(force=True, at="2026-03-02 10:00")
    with pytest.raises(Refusal) as refused:
        match.submit("Ada", "R1: Boris 5m\nR2: Cleo 6m", at="2026-03-02 11:00")
    assert refused.value.suggestion["text"] == "Cleo 6m"


def test_chat_before_an_order_leaves_it_an_order(season, match):
    imported(season, ("01 19:00", "Ada", "I'm away next week. For round 2: Cleo 6m"))
    assert orders(match) == [(2, "Cleo 6m")]


def test_a_plain_meaning_is_for_the_present_round_if_the_message_has_a_move_for_it(season, match):
    imported(season, ("01 19:00", "Ada", "Boris 5m or 6m. For round 2: Cleo 6m"))
    match.settle(match.held()[0]["seq"], "Boris 5m")
    assert (moves(match), orders(match)) == ([bid("Boris", 5)], [])


def test_a_move_and_a_transfer_go_each_to_its_ledger(season, match):
    before = season.status()["players"]["Cleo"]["garnets"]
    imported(
        season,
        ("01 19:00", "Ada", "Boris 5m. Also please send Cleo 1 garnet"),
        ("01 19:30", "Cleo", "accept 1 garnet from Ada"),
    )
    match.settle(match.held()[0]["seq"])
    assert moves(match) == [bid("Boris", 5)]
    assert season.status()["players"]["Cleo"]["garnets"] == before + 1


def test_nothing_is_logged_if_any_part_is_refused(season, match):
    imported(season, ("01 19:00", "Ada", "Boris 5m. Also please send Cleo 1 garnet"))
    before = season.path.read_bytes(), match.path.read_bytes()
    with pytest.raises(Refusal):
        match.settle(match.held()[0]["seq"], "Nobody 5m // give Cleo 1 garnet")
    assert (season.path.read_bytes(), match.path.read_bytes()) == before


def test_a_pasted_message_takes_a_meaning_in_parts(match):
    text = "Boris 5m. For round 2: Cleo 6m"
    match.submit("Ada", text, meaning="Boris 5m // For round 2: Cleo 6m", at="2026-03-01 19:00")
    assert (moves(match), orders(match)) == ([bid("Boris", 5)], [(2, "Cleo 6m")])


def test_a_question_after_a_contract_is_no_part_of_it(season, match):
    imported(
        season,
        ("01 19:00", "Ada", "Hi host, contract with Cleo: We split it. Is it allowed btw? Thanks!"),
        ("01 19:30", "Cleo", "Contract with Ada: we split it"),
    )
    waiting = season.waiting()
    assert [each["text"] for each in waiting.contracts] == ["We split it."]
    assert [each["player"] for each in waiting.questions] == ["Ada"]


def test_an_order_is_taken_back_in_words_and_its_receipt_outlasts_a_round(season, match):
    imported(season, ("01 19:00", "Ada", "For round 3: Cleo 6m"))
    send_everything(match)
    imported(season, ("01 20:00", "Ada", "cancel my round 3 order"))
    match.resolve(force=True, at="2026-03-02 10:00")
    assert orders(match) == []
    assert "taken back your order" in unsent_for(match, "Ada")


@pytest.mark.parametrize(
    "text",
    [
        "accept 1 garnet from Cleo, and my room is Ballroom",
        "give Cleo 1 garnet and I pick Ballroom",
    ],
)
def test_a_move_in_one_sentence_with_terms_stops_the_round_until_it_is_taken(season, text):
    match = match_of(season, game="room-swap")
    imported(season, ("01 19:00", "Ada", text))
    with pytest.raises(Refusal, match="held"):
        match.resolve(force=True, at="2026-03-02 10:00")
    match.settle(match.held()[0]["seq"])
    assert moves(match) == [{"room": "Ballroom"}]
    assert [row["player"] for row in season.log(kind="proposed")] == ["Ada"]


@pytest.mark.parametrize("in_a_season", [True, False])
def test_an_order_after_a_contract_is_not_taken_for_its_text(season, in_a_season):
    players = ["Ada", "Boris", "Cleo", "Dmitri"]
    alone = partial(Dealer.new, "alone", "human-auction", players, at="2026-03-01 18:00")
    match = match_of(season) if in_a_season else alone()
    inbox = season if in_a_season else match
    contract = "Contract with Cleo: Cleo pays if she wins."
    [row] = imported(inbox, ("01 19:00", "Ada", f"{contract} And for round 3: Boris 2m"))
    inbox.settle(row["seq"], f"{contract} // For round 3: Boris 2m")
    assert orders(match) == [(3, "Boris 2m")]
    assert len(inbox.log(kind="signed")) == 1


def test_a_part_for_the_season_joins_a_write_that_is_under_way_there(season, match):
    [row] = imported(season, ("01 19:00", "Ada", "Boris 5m; also give Cleo 1 garnet"))
    with season.transaction(), season.beside(row["ledger"]) as there:
        there.settle(row["seq"])
    assert moves(match) == [bid("Boris", 5)]
    assert len(Dealer(season.path).log(kind="proposed")) == 1


def test_a_sentence_for_the_host_outlasts_its_senders_next_move(season, match):
    text = "Boris keeps posting my messages in the thread"
    imported(season, ("01 19:00", "Ada", text), ("01 19:30", "Ada", "Cleo 5m"))
    assert [each["text"] for each in season.waiting().items] == [text]


@pytest.mark.parametrize(
    "text",
    [
        "[b]Cleo 5m[/b]. Boris broke our contract, I want him fined",
        "[b]Cleo 5m[/b]. You got my points wrong last round, please check",
        "That's unfair, it was only 3 minutes. Anyway Cleo 5m",
        "I never got my opening PM",
        "Cleo 3m. I'd like to know how many rounds there are",
        "Hello?? you never answered about the overcharge",
        "Boris 5m. I think you overcharged me last round",
        "Cleo 3m. Please send me the rules again.",
        "Please replace me, I have exams",
    ],
)
def test_a_complaint_waits_for_an_answer(season, match, text):
    imported(season, ("01 19:00", "Ada", text))
    assert [each["text"] for each in season.waiting().questions] == [text]


@pytest.mark.parametrize("move", ["Boris 3m", "[b]Boris 3m[/b]"])
def test_a_contract_after_a_move_is_kept_word_for_word(season, match, move):
    imported(season, ("01 19:00", "Ada", f"{move}\nContract with Cleo: We split it, 50/50."))
    match.settle(match.held()[0]["seq"])
    imported(season, ("01 19:30", "Cleo", "Contract with Ada: We split it, 50/50."))
    assert moves(match) == [bid("Boris", 3)]
    assert [each["text"] for each in season.waiting().contracts] == ["We split it, 50/50."]


def test_a_question_about_bidding_stops_no_round(season, match):
    imported(season, ("01 19:00", "Ada", "can I bid on someone twice?"))
    assert (match.held(), len(season.waiting().questions)) == ([], 1)


def test_an_orders_receipt_has_the_time_at_which_it_was_sent(season, match):
    imported(season, ("01 19:00", "Ada", "For round 2: Cleo 6m"))
    match.resolve(force=True, at="2026-03-02 10:00")
    assert "Sent Sun 1 Mar, 19:00" in unsent_for(match, "Ada")


def test_a_message_does_not_hold_up_its_own_transfer(season, match):
    imported(
        season,
        ("01 18:30", "Ada", "For round 3: Boris 2m"),
        ("01 19:00", "Ada", "cancel my round 3 order, and give Cleo 1 garnet"),
        ("01 19:30", "Cleo", "accept 1 garnet from Ada"),
    )
    match.settle(match.held()[0]["seq"], "cancel my round 3 order // give Cleo 1 garnet")
    assert (orders(match), season.status()["players"]["Cleo"]["garnets"]) == ([], 6)


def test_the_number_after_next_round_is_no_round(season):
    match = match_of(season, game="numfield")
    imported(season, ("01 19:00", "Ada", "bet 10, and next round 14"))
    assert match.held()[0]["suggestion"]["text"] == "bet 10 // For round 2: bet 14"


@pytest.mark.parametrize(
    "meaning",
    [
        "give Cleo 2 garnets // accept 1 garnet from cleo",
        "Boris 5m // Cleo 3m",
        "For round 2: Boris 5m // For round 2: Cleo 3m",
    ],
)
def test_two_parts_of_which_only_one_would_stand_are_refused(season, match, meaning):
    [row] = imported(season, ("01 19:00", "Ada", "Boris 5m or 6m"))
    before = season.path.read_bytes(), match.path.read_bytes()
    with pytest.raises(Refusal, match="one would replace the other"):
        match.settle(row["seq"], meaning)
    assert (season.path.read_bytes(), match.path.read_bytes()) == before


def test_a_bid_after_a_contract_stops_the_round_until_it_is_settled(season, match):
    contract = "Contract with Cleo: No bids on each other."
    [row] = imported(season, ("01 19:00", "Ada", f"{contract} Thanks! Oh and my bid is Boris 6m"))
    with pytest.raises(Refusal, match="held"):
        match.resolve(force=True, at="2026-03-02 10:00")
    season.settle(row["seq"], f"Boris 6m // {contract}", into=match.path.stem)
    assert (moves(match), len(season.log(kind="signed"))) == ([bid("Boris", 6)], 1)


def test_a_contracts_own_question_mark_cuts_nothing_from_it(season):
    text = "We don't split it. No backstabbing, ok?"
    imported(
        season,
        ("01 19:00", "Ada", f"Contract with Cleo: {text}"),
        (
            "01 19:30",
            "Cleo",
            f"Contract with Ada: {text}".replace("'", "\N{RIGHT SINGLE QUOTATION MARK}"),
        ),
    )
    assert [each["text"] for each in season.waiting().items] == [text]


def test_a_question_about_a_transfer_is_no_part_of_the_suggestion(season, match):
    [row] = imported(season, ("01 19:00", "Ada", "Boris 4m, Cleo 3m. Did Cleo get my garnets?"))
    assert match.settle(row["seq"]).reading == "Boris 4m, Cleo 3m"
    assert len(season.waiting().questions) == 1


PACT = "Contract with Cleo: No bids on each other."


@pytest.mark.parametrize(
    ("text", "suggested"),
    [
        (f"{PACT} Oh and my bid is Boris 6m", f"Boris 6m // {PACT}"),
        ("give Cleo 1 garnet and Boris 2 garnets", "give Cleo 1 garnet // give Boris 2 garnets"),
        (
            "Send Cleo 1 garnet. For round 3: Boris 2m",
            "For round 3: Boris 2m // Send Cleo 1 garnet",
        ),
        (
            "Boris 5m. Also give Cleo 1 garnet. For round 2: Cleo 6m",
            "Boris 5m // For round 2: Cleo 6m // give Cleo 1 garnet",
        ),
    ],
)
def test_any_mix_of_things_is_suggested_in_parts_and_taken_by_one_key(
    season, match, text, suggested
):
    [row] = imported(season, ("01 19:00", "Ada", text))
    assert row["suggestion"]["text"] == suggested
    before = len(season.log()) + len(match.log())
    with season.beside(row["ledger"]) as there:
        there.settle(row["seq"])
    assert len(season.log()) + len(match.log()) - before >= len(suggested.split(" // "))
    assert season.waiting().held == []


def test_a_held_order_for_a_later_round_does_not_stop_this_one(season, match):
    imported(season, ("01 19:00", "Ada", "For round 2: Boris 5m or 6m"))
    match.resolve(force=True, at="2026-03-02 10:00")
    with pytest.raises(Refusal, match="held"):
        match.resolve(force=True, at="2026-03-02 11:00")


def test_the_receipt_with_the_hosts_reading_outlasts_the_round(season, match):
    [row] = imported(season, ("01 19:00", "Ada", "Boris 5m or 6m"))
    match.settle(row["seq"], "Boris 6m")
    match.resolve(force=True, at="2026-03-02 10:00")
    assert "That is my reading of your words" in unsent_for(match, "Ada")


def test_a_late_move_that_is_imported_after_its_round_is_known_to_be_late(season, match):
    match.resolve(at="2026-03-03 19:00")
    [row] = imported(season, ("03 18:03", "Ada", "Boris 5m"))
    assert "after the deadline" in row["detail"]
    assert match.held()[0]["late"]
    match.settle(row["seq"])
    assert len(match.log(kind="inserted")) == 1
