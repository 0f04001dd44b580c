"""Each edit that a revision brings is played as the rulebook then says, or refused."""

from pathlib import Path

import pytest

from dealer import Dealer, Refusal
from tests.gamefiles.pages import written
from tests.helpers import SOON, START, deal, everything_seen_by, field, play, told

SHOP = """title: Shop
players: 2 to 8
rounds: 4
trades: [cash]
columns:
  cash: {start: 10, seen: private}
  bonus: {start: 1, seen: public}
tables:
  shelf:
    rows: |
      pack, worth
      A, 8
      B, 5
    columns:
      worth: {seen: public}
      owner: {seen: public}
setup:
  - public: {prize: 100}
round:
  - public: {cap: 3}
  - ask: Choose, and bid up to {cap}.
    for:
      item: {choice: shelf}
      bid: {number: 0 to cap, default: 0}
  - secret: {score: bid * 4711}
  - public:
      taker: WHO(players.item = row)
  - set:
      cash: cash + IF(item, item.worth + bonus + prize, 0) - bid
      owner: taker
"""
TWO_PHASES = """title: Twice
players: 2
rounds: 3
columns:
  cash: {start: 10, seen: private}
round:
  - ask: Bid.
    for: {bid: {number: 0 to 9}}
  - public: {won: PLACE(bid) = 1}
  - ask: Again.
    for: {more: {number: 0 to 9}}
  - set: {cash: cash + won}
"""


def edited(text, *changes):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return written(text)


def in_round_two(text=SHOP, **settings):
    game = deal(written(text), 2, **settings)
    play(game, "Boris: item: B; bid: 1", "force")
    return game


@pytest.mark.parametrize(
    ("changes", "move", "cash"),
    [
        (["A, 8", "A, 80"], "item: A", 191),
        (["B, 5\n", "B, 5\n      C, 2\n"], "item: C", 113),
        (["      B, 5\n", ""], "item: A", 119),
        (["start: 1,", "start: 3,"], "item: A", 121),
        (["prize: 100", "prize: 200"], "item: A", 219),
        (["cap: 3", "cap: 7"], "item: A; bid: 7", 112),
        (
            ["cap: 3", "cap: 3, tip: cap * 2", "- bid\n", "- bid + tip * (seat = 1)\n"],
            "item: A",
            125,
        ),
        (["bonus", "extra"], "item: A", 119),
        (["worth: {seen: public}", "worth: {seen: private}", "A, 8", "A, 9"], "item: A", 120),
    ],
)
def test_an_edit_is_played_at_once(changes, move, cash):
    game = in_round_two()
    game.revise(edited(SHOP, *changes), at=SOON)
    play(game, f"Ada: {move}", "force")
    assert field(Dealer(game.path), "cash") == [cash, 115]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (["start: 10", "start: 20"], "Play has changed cash"),
        (["cash", "coins"], "Keep the name cash"),
        (["B, 5", "C, 5"], "drops the row B"),
        (["owner: {seen: public}", "owner: {seen: private}"], "gives it other rows"),
        (["setup:\n", "setup:\n  - set: {bonus: 5}\n"], "setup has been played"),
        (["prize: 100", "prize: SUM(players.cash)"], "setup has been played"),
        (["trades:", "carry:"], "can't be carried now"),
        (["rounds: 4", "rounds: 1"], "Play is in round 2"),
        (["2 to 8", "3 to 8"], "not for 2 players"),
        (["    for:\n", "    if: round > 2\n    for:\n"], "would skip it"),
    ],
)
def test_an_edit_that_cannot_be_played_is_refused(changes, words):
    game = in_round_two()
    before = game.path.read_bytes()
    with pytest.raises(Refusal, match=words):
        game.revise(edited(SHOP, *changes), at=SOON)
    assert game.path.read_bytes() == before


def test_a_start_may_be_edited_until_play_changes_the_column():
    game = deal(written(SHOP), 2)
    game.revise(edited(SHOP, "start: 10", "start: 20"), at=SOON)
    assert field(game, "cash") == [20, 20]
    game.adjust("Ada", "cash +1", "A prize.", at=SOON)
    with pytest.raises(Refusal, match="Play has changed cash"):
        game.revise(written(SHOP), at=SOON)


def test_an_edited_table_value_is_posted():
    post = told(in_round_two().revise(edited(SHOP, "A, 8", "A, 4321"), at=SOON))
    assert "4321" in post


@pytest.mark.parametrize(
    ("setup", "changes", "words"),
    [
        ("deal: {owner: players}", ["B, 5\n", "B, 5\n      C, 2\n"], "new row of shelf"),
        ("set: {cash: SUM(shelf.worth)}", ["A, 8", "A, 9"], "with the old values"),
        ("deal: {bonus: [1, 2]}", ["[1, 2]", "[1, 3]"], "setup has been played"),
    ],
)
def test_what_the_setup_used_stays(setup, changes, words):
    text = SHOP.replace("setup:\n", f"setup:\n  - {setup}\n")
    with pytest.raises(Refusal, match=words):
        in_round_two(text).revise(edited(text, *changes), at=SOON)


def test_an_edit_that_a_setting_overrides_is_refused():
    with pytest.raises(Refusal, match="rounds=3, which overrides"):
        in_round_two(rounds=3).revise(edited(SHOP, "rounds: 4", "rounds: 9"), at=SOON)


def test_a_new_public_name_never_takes_a_secret_ones_values():
    game = in_round_two()
    column = "columns:\n  score: {start: 0, seen: public}\n  cash"
    file = edited(SHOP, "  - secret: {score: bid * 4711}\n", "", "columns:\n  cash", column)
    game.revise(file, at=SOON)
    assert field(game, "score") == [0, 0]
    game = in_round_two(proofs=False)
    moved_up = ["  - secret: {score: bid * 4711}\n", "", "cap: 3", "cap: 3, score: seat"]
    game.revise(edited(SHOP, *moved_up, "up to {cap}.", "up to {cap}, {score}."), at=SOON)
    assert "4711" not in str(everything_seen_by(game, "Boris"))


def test_a_sealed_move_is_not_opened_after_it_was_sent():
    game = deal(written(TWO_PHASES), 2)
    play(game, "Ada: 7", "force")
    changes = ["ask: Bid.", "ask: Bid.\n    open: true", "Again.", "Again, after {bid}."]
    with pytest.raises(Refusal, match="A later step reads bid"):
        game.revise(edited(TWO_PHASES, *changes), at=SOON)


def test_a_result_of_this_round_stands_and_the_post_says_so():
    game = deal(written(TWO_PHASES), 2)
    play(game, "Ada: 7", "Boris: 1", "force")
    post = told(game.revise(edited(TWO_PHASES, "PLACE(bid)", "PLACE(-bid)"), at=SOON))
    assert "For this round: won stays as it was worked out." in post
    play(game, "force", "Ada: 7", "Boris: 1", "force", "force")
    assert field(game, "cash") == [11, 11]


@pytest.mark.parametrize(
    "changes",
    [
        ["cap: 3", "cap: 2"],
        ["      A, 8\n", ""],
        ["    for:\n", "    who: seat = 2\n    for:\n"],
        ["    for:\n", "    require: {bid < 3: Too much.}\n    for:\n"],
    ],
)
def test_a_pending_move_that_the_new_rules_refuse_is_dropped(changes):
    game = in_round_two()
    play(game, "Ada: item: A; bid: 3", "Boris: item: B; bid: 1")
    outcome = game.revise(edited(SHOP, *changes), at=SOON)
    assert "no longer counts" in told(outcome, "Ada")
    assert "no longer counts" not in told(outcome, "Boris") + told(outcome)
    assert "Ada" in outcome.briefing
    play(game, "force")
    assert field(Dealer(game.path), "cash") == [10, 220]


def test_waiting_terms_lapse_when_their_holding_can_no_longer_be_traded():
    game = in_round_two()
    play(game, "Ada: give Boris 2 cash")
    outcome = game.revise(edited(SHOP, "trades: [cash]\n", ""), at=SOON)
    assert "can no longer be transferred" in told(outcome, "Ada")
    game.revise(written(SHOP), at=SOON)
    play(game, "Boris: accept 2 cash from Ada")
    assert field(game, "cash") == [10, 115]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (["cash", "coins"], "must pay it back"),
        (["carry: [cash]\n", ""], "must pay it back"),
        (["seen: private", "seen: public", "cash + won", "1"], "seen: private"),
        (["  - set:", "  - public: {rich: cash}\n  - set:"], "rich is worked out from cash"),
    ],
)
def test_what_a_season_lent_stays_carried_and_private(cli, changes, words):
    text = TWO_PHASES + "carry: [cash]\n"
    cli("season", "new", "s", "--players", "Ada,Boris", "--accounts", "cash=100", "--at", START)
    cli("new", "m", "--game", written(text), "--season", "s", "--at", START)
    assert words in " ".join(cli("revise", "m", edited(text, *changes), status=1).err.split())
    cli("revise", "m", edited(text, "start: 10", "start: 5"))
    assert field(Dealer(Path("ledgers/m.yaml")), "cash") == [100, 100]
