"""A suggestion that builds on an earlier move follows that move when it changes."""

import pytest

from dealer import Dealer, Refusal
from tests import one_inbox
from tests.helpers import ROOT, SOON, deal
from tests.tables import START, a_season, day, imported


def an_auction():
    return Dealer.new("cup", "human-auction", ["Ada", "Boris", "Cleo", "Dan"], at=START)


def with_a_misfiled_list():
    game = an_auction()
    game.submit("Cleo", "Ada 3m", at=day(2, 9))
    misfiled = game.submit("Cleo", "Dan 47m, Boris 13m", at=day(2, 10)).seq
    held = game.submit("Cleo", "change Boris to 8m", at=day(2, 11), keep=True).seq
    return game, misfiled, held


@pytest.mark.parametrize("is_asked_first", [False, True])
def test_a_question_never_quotes_a_list_that_was_misfiled(is_asked_first):
    game, misfiled, held = with_a_misfiled_list()
    if is_asked_first:
        game.ask(held)
    game.amend(misfiled, None, "It was Ada's.", player="Ada")
    game.ask(held)
    to_cleo = [message.text for message in game.unsent() if message.to == "Cleo"]
    assert any("does not count yet" in text for text in to_cleo)
    assert not any("47m" in text for text in to_cleo)


def test_a_change_that_was_accepted_does_not_outlive_the_list_that_it_changed():
    game, misfiled, held = with_a_misfiled_list()
    game.settle(held)
    with pytest.raises(Refusal, match="changed or repeated an earlier move"):
        game.amend(misfiled, None, "It was Ada's.", player="Ada")


def test_a_second_change_builds_on_the_first():
    game = an_auction()
    texts = ["Dan 3m", "change Dan to 30m", "also Boris 1m"]
    imported(game, *((day(2, 10, minute), "Cleo", text) for minute, text in enumerate(texts)))
    first, second = (row["seq"] for row in game.held())
    game.settle(first)
    assert game.settle(second).reading == "Dan 30m, Boris 1m"


def test_same_again_follows_a_correction_of_the_last_round():
    game = an_auction()
    first = game.submit("Ada", "Boris 12m", at=day(2)).seq
    game.resolve(force=True, at=day(3))
    game.submit("Ada", "same as last round", at=day(4), keep=True)
    game.amend(first, "Boris 21m", "A typo.")
    assert game.held()[0]["suggestion"]["text"] == "Boris 21m"


@pytest.mark.parametrize(
    "words",
    [
        "transfer 5m to Ada",
        "3 garnets to Ada please",
        "Ada can have 3 of my garnets",
        "I confirm the trade with Ada",
        "I agree to Ada's offer of 3 garnets",
        "deal, 3 garnets from Ada",
        "I'll take the 3 garnets from Ada",
    ],
)
def test_where_any_text_is_a_move_a_loose_transfer_does_not_replace_it(words):
    match = Dealer.new("heat", "manual", (), season=a_season(garnets=9, bank=9), at=START)
    imported(match, (day(2, 10), "Boris", "blue door"), (day(2, 11), "Boris", words))
    assert match.status()["players"]["Boris"]["move"] == "blue door"


@pytest.mark.parametrize("words", ["I'll take 5m from Boris", "8m from Boris"])
def test_taking_a_sum_from_a_player_is_no_bid_on_them(words):
    season = a_season(("Ada", "Boris", "Cleo", "Dan"), bank=100)
    match = Dealer.new("heat", "human-auction", (), season=season, at=START)
    imported(match, (day(2, 10), "Ada", "Cleo 20m"), (day(2, 11), "Ada", words))
    assert match.seat_statuses()[0].move == "Cleo 20m"


@pytest.mark.parametrize(
    ("text", "suggested"),
    [
        ("Nice, 4 points! Cleo 3m, Boris 2m", "Cleo 3m, Boris 2m"),
        ("I'm away, so for round 2 put me down for Cleo 4m", "For round 2: Cleo 4m"),
    ],
)
def test_a_list_amid_chat_is_suggested(text, suggested):
    [row] = one_inbox.imported(deal("human-auction", 4), ("01 19:00", "Ada", text))
    assert row["suggestion"]["text"] == suggested


@pytest.mark.parametrize(
    "text",
    [
        "Cleo 3m. any chance of an extension next round",
        "can garnets be used to buy points at the end",
        "do ties go to the earlier list",
        "Ugh, 7 minutes. Any chance you could let me off the point",
    ],
)
def test_a_question_needs_no_question_mark(text):
    [row] = one_inbox.imported(deal("human-auction", 4), ("01 19:00", "Ada", text))
    assert row["question"]


def test_a_list_may_be_signed_with_one_word_of_its_senders_name():
    game = Dealer.new("game", "human-auction", ["Ada", "Boris", "Cleo", "Mr Fox"], at=START)
    text = "1) Cleo - 4m\n2) Ada - 1m\nCheers, Fox"
    assert one_inbox.imported(game, ("01 19:00", "Mr Fox", text))[0]["outcome"] == "logged"


def in_a_season(*rows):
    season = a_season(("Ada", "Boris", "Cleo", "Dmitri"), garnets=10, bank=100)
    match = Dealer.new("heat", "human-auction", (), season=season, at=START)
    imported(season, *rows)
    return match


def test_a_complaint_about_a_transfer_is_a_question_and_no_part_of_the_suggestion():
    match = in_a_season((day(2), "Dmitri", "Boris 3m. I never got the garnet Ada promised me btw"))
    (held,), (question,), _ = match.waiting()
    assert held["suggestion"]["text"] == "Boris 3m" and question["seq"] == held["seq"]


def test_no_suggestion_leaves_out_the_first_choice_of_a_list_that_is_swapped():
    match = in_a_season((day(2), "Ada", "got wifi! swap my list to Boris 11m, Cleo 4m"))
    (held,) = match.held()
    assert held["suggestion"] is None or held["suggestion"]["text"] == "Boris 11m, Cleo 4m"


def test_the_hosts_reading_of_an_order_stands_beside_that_order_once_it_is_played():
    match = in_a_season((day(2), "Cleo", "Boris 9m"), (day(2, 11), "Cleo", "round 2 maybe Ada 4m"))
    match.settle(match.held()[0]["seq"], "for round 2: Ada 4m", at=day(2, 12))
    match.resolve(force=True, at=day(2, 13))
    (text,) = (each.text for each in match.unsent(joined=True) if each.to == "Cleo")
    assert text.index("read as: Ada 4m") < text.index("my reading of your words")


def test_a_yes_to_a_contract_is_suggested_though_a_transfer_waits_too():
    pact = "Contract with Boris: we never bid on each other"
    offers = [(day(2), "Ada", pact), (day(2, 11), "Cleo", "give Boris 2 garnets")]
    match = in_a_season(*offers, (day(2, 12), "Boris", "Yes I agree to Ada's contract"))
    (held,) = match.waiting().held
    assert held["suggestion"]["text"] == pact.replace("Boris", "Ada")


def test_chat_that_promises_a_move_for_later_replaces_none():
    game = deal("room-swap")
    game.submit("Ada", "Cellar", at=SOON)
    chat = "heading to the library, will send my move tonight"
    assert game.submit("Ada", chat, keep=True, at=SOON).held


def test_a_player_called_will_can_be_the_subject_of_terms():
    season = Dealer("spring")
    season.open_season(["Ada", "Will"], {"garnets": 3})
    season.submit("Will", "give Ada 1 garnet")
    season.submit("Ada", "Will gives me 1 garnet")
    assert season.status()["players"]["Ada"]["garnets"] == 4
    assert season.status()["questions"] == 0


def test_a_round_waits_for_a_remark_that_disowns_a_move():
    game = an_auction()
    game.submit("Boris", "Ada 7m", at=day(2, 9))
    imported(game, (day(2, 10), "Boris", "sorry that last PM was meant for Cleo, not you"))
    with pytest.raises(Refusal, match="is held, and may be a move"):
        game.resolve(force=True, at=day(2, 11))


def test_a_question_that_starts_with_if_is_only_a_question():
    game = deal("numfield")
    game.submit("Ada", "If two of us bet the same who gets it?", keep=True)
    assert game.held() == [] and game.status()["questions"] == 1


LISTS = {
    "human-auction": ("Boris 12m, Cleo 3m", "Dmitri 2m", "Boris 12m, Cleo 3m, Dmitri 2m"),
    "five-lots": ("Emerald 20, Coral 3", "Amber 1", "Coral 3, Emerald 20, Amber 1"),
}


@pytest.mark.parametrize("game", LISTS)
@pytest.mark.parametrize(
    "words", ["P.S. {}", "Hit send too early. {}", "{}. Others unchanged", "(cont.) {}"]
)
def test_what_may_add_to_a_list_does_not_replace_it(game, words):
    first, more, both = LISTS[game]
    dealer = deal(game)
    assert not dealer.submit("Boris", words.format(more), keep=True, at=SOON).held
    dealer.submit("Ada", first, at=SOON)
    held = dealer.submit("Ada", words.format(more), keep=True, at=SOON).held
    assert held["suggestion"]["text"] == both


@pytest.mark.parametrize("game", LISTS)
@pytest.mark.parametrize("words", ["{}", "hi, {} thanks!", "new list: {}", "{} instead"])
def test_a_plain_new_list_replaces_the_last(game, words):
    first, new, _ = LISTS[game]
    dealer = deal(game)
    dealer.submit("Ada", first, at=SOON)
    assert dealer.submit("Ada", words.format(new), at=SOON).reading == new


@pytest.mark.parametrize("asked", ["let me know if thats enough", "wondering whether ties split"])
def test_a_question_after_a_move_needs_no_question_mark(asked):
    game = an_auction()
    imported(game, (day(2, 10), "Ada", f"Boris 5m\n{asked}"))
    assert game.status()["questions"] == 1


A_CONTRACT = "Contract with Boris: Neither of us bids on Cleo."


@pytest.mark.parametrize(
    "more",
    [
        "\n\nAlso give Cleo 2 garnets",
        " Actually no, forget it, I don't trust him",
        " Oh and I'm away so can you extend the deadline",
        "\n\nlovely weather today",
    ],
)
def test_what_follows_a_contract_is_not_signed_as_part_of_it(more):
    [row] = one_inbox.imported(one_inbox.spring(), ("01 19:00", "Ada", A_CONTRACT + more))
    assert row["held"]


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [("\n\nthanks for hosting btw!", ""), ("\n\nIf either does, we pay 2 garnets.",) * 2],
)
def test_thanks_are_no_part_of_a_contract_but_a_second_clause_is(ours, theirs):
    season = one_inbox.spring()
    season.submit("Ada", A_CONTRACT + ours)
    season.submit("Boris", A_CONTRACT.replace("Boris", "Ada") + theirs)
    assert len(season.waiting().contracts) == 1


@pytest.mark.parametrize(
    "words", ["Library for this round and the next", "Library, this round and the next one too"]
)
def test_a_move_for_this_round_and_the_next_is_suggested_for_both(words):
    [row] = one_inbox.imported(deal("room-swap"), ("01 19:00", "Ada", words))
    assert row["suggestion"]["text"] == "room: Library // For round 2: room: Library"


@pytest.mark.parametrize(
    "words", ["wait no take that back", "hold on, dont take that one", "ok wait, not that"]
)
def test_second_thoughts_with_a_word_of_assent_in_them_hold_up_their_match(words):
    season = one_inbox.spring()
    match = one_inbox.match_of(season, game="numfield")
    one_inbox.imported(season, ("01 19:00", "Ada", "bet 5"), ("01 19:01", "Ada", words))
    assert season.held() == []
    with pytest.raises(Refusal, match="is held, and may be a move"):
        match.resolve(force=True, at="2026-03-01 20:00")


def test_a_new_vote_amid_chat_is_no_change_to_a_list():
    dealer = deal(str(ROOT / "tests/messages/games/council-vote.yaml"), 6)
    dealer.submit("Ada", "vote: Boris", at=SOON)
    text = "Boris is fine. Dmitri on the other hand lied to me. **Vote: Dmitri**"
    assert dealer.submit("Ada", text, at=SOON).reading == "vote: Dmitri"


@pytest.mark.parametrize(
    "text",
    [
        "1st round: Boris 5m\n2nd round: Cleo 3m",
        "first round Boris 5m, second round Cleo 3m",
        "round 1 Boris 5m, round 2 Cleo 3m",
    ],
)
def test_rounds_are_told_apart_however_they_are_numbered(text):
    held = an_auction().submit("Ada", text, keep=True, at=day(2)).held
    assert held["suggestion"]["text"] == "Boris 5m // For round 2: Cleo 3m"


def test_an_order_may_be_headed_with_an_ordinal():
    game = an_auction()
    texts = {"Ada": "2nd round: Cleo 3m", "Boris": "first round nerves! Ada 2m"}
    imported(game, *((day(2), *each) for each in texts.items()))
    assert [row["event"] for row in game.log()[1:]] == ["queued", "submitted"]
