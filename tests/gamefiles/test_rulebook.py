"""A rulebook in plain words, and the lines that need the host's own."""

import pytest

from tests.gamefiles.pages import BID, dealt, page
from tests.helpers import deal


def book(steps, **parts):
    return " ".join(" ".join(dealt(steps, **parts).handbook().rules()).split())


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("- set: {cash: cash - bid}", "Your cash becomes your cash minus your bid."),
        ("- public: {broke: cash = 0}\n- out: broke\n  rule: Be thrifty.", "Be thrifty."),
        ("", 'In secret, send "bid" (a number from 0 to your cash).'),
    ],
)
def test_a_simple_step_is_put_into_words(step, words):
    assert words in book(BID + step)


def test_a_step_without_words_shows_no_formula_and_check_names_its_line(cli):
    steps = BID + "- public: {zq_top: PLACE(bid) = 1}\n- set: {cash: 'cash - IF(zq_top, bid, 0)'}"
    text = book(steps)
    assert "Cash may change." in text and "zq" not in text and "IF(" not in text
    assert "Line 9: the rulebook has no words for how cash changes" in cli("check", page(steps)).out


def test_a_secret_deck_is_not_listed():
    assert "Zqx" not in book(BID, head="shared: {deck: {cards: [Zqx, Two], seen: secret}}")


def test_a_working_column_is_never_named():
    columns = "{cash: {start: 9, seen: private}, zq_last: {seen: private, shown: false}}"
    game = dealt(BID + "- set: {zq_last: bid}", columns=columns)
    game.submit("Ada", "3")
    game.resolve(force=True)
    seen = [each.text for each in game.messages(everything=True)]
    seen += [*game.handbook().rules(), *game.explain(round=1, as_player="Ada")]
    assert "zq" not in " ".join([*seen, game.report(as_player="Ada")]).lower()


def test_a_players_letter_has_no_value_and_no_working_column():
    columns = "{cash: {start: 9, seen: private}, zq: {seen: private, shown: false}}"
    steps = BID + "- private: {x: 888}\n  rule: One.\n- set: {zq: 777, cash: 5}\n  rule: Two."
    game = dealt(steps, proofs=False, columns=columns)
    game.resolve(force=True)
    (letter,) = game.explain(round=1, as_player="Ada")
    assert "Two." in letter and "One." in letter and "Cash: 5" in letter
    assert "777" not in letter and "888" not in letter


def test_a_board_that_is_drawn_at_the_start_is_in_the_rulebook():
    assert "Town, at the start: A B C D E 1 . . 1 . ." in " ".join(
        " ".join(deal("fog-of-war").handbook().rules()).split()
    )


RUNNING = "{running: {start: TRUE, seen: public}, cash: {start: 1, seen: public}}"


def test_a_name_alone_is_not_worded_as_a_test(cli):
    steps = BID + "- out: AND(running, cash = 0)"
    assert "The dealer works out who goes out." in book(steps, columns=RUNNING)
    assert "no words for who goes out" in cli("check", page(steps, columns=RUNNING)).out


def test_what_a_working_column_carries_is_among_what_is_revealed():
    columns = "{cash: {start: 9, seen: public}, kept: {start: 0, seen: private, shown: false}}"
    steps = "- public: {was_big: kept > 5}\n" + BID + "- set: {kept: bid}"
    assert "can give away something about: bid" in book(steps, columns=columns)


def test_check_says_when_a_list_is_revealed_with_its_names(cli):
    for formula, is_named in [
        ("FILTER(players.bid, players.bid > 5)", True),
        ("SORT(players.bid)", False),
    ]:
        said = cli("check", page(f"{BID}- public: {{big: '{formula}'}}")).out
        assert ("whose each is" in " ".join(said.split())) == is_named
