"""Typed moves in game files: each is read, suggested or refused."""

import re
from collections.abc import Callable
from pathlib import Path
from random import Random

import pytest

from dealer import Dealer
from dealer.checking.conformance import random_move_from
from dealer.errors import Chat, Refusal, Unsure

GAME = """
title: Trial
players: 4
rounds: 2
tables:
  lots: {rows: 1 to 12}
  rooms: {rows: [A, B, C, I]}
  fronts: {rows: [North, South, top]}
round:
  - ask: Attack, smuggle or inspect.
    for: {%s}
finish:
  - win: seat = 1
"""
FIELDS = {
    "number": "request: {number: -10 to 5m, step: 0.5}",
    "guess": "guess: {number: 0 to 10}",
    "pass": "pass: {number: 0 to 10}",
    "case": "case: {choice: [0, 50m, 75m]}",
    "odd": "call: {choice: [yes, no, 007, pass, take it all, call, -2, 1.125, 'this, that']}",
    "vote": "vote: {player: TRUE}",
    "room": "go: {choice: rooms}",
    "fronts": "gold: {number: 0 to 9, each: fronts}",
    "lots": "bid: {number: 0 to 2000, each: lots}",
    "picks": "packs: {choice: rooms, pick: 0 to 3}",
    "ranked": "best: {player: TRUE, pick: 0 to 3}",
    "mixed": "bid: {number: 0 to 50}, target: {player: TRUE}",
    "spy": "gold: {number: 0 to 9, each: fronts}, spy: {number: 0 to 9}",
    "two": "gold: {number: 0 to 9}, max: {number: 0 to 9}",
    "text": "note: {text: TRUE}",
}
READ = {
    "number": {
        "request: 500": ["500", "request 500", "Hi! **500** thanks", "> 9\n500 points"],
        "request: 1000": ["I'll take 1,000"],
        "request: -3": ["-3", "minus three"],
        "request: 2.5": ["2.5"],
        "pass": ["pass", "skip", "nothing", "I'll pass, thanks"],
    },
    "guess": {"guess: 7": ["I guess 7", "my guess is seven", "guess=7"]},
    "pass": {"pass: 3": ["pass 3", "Pass: 3"], "pass": ["I pass"]},
    "case": {"case: 50m": ["50m", "50 million", "smuggle 50m", "I'll inspect 50,000,000"]},
    "odd": {
        "call: pass": ["pass", "I pass"],
        "call: 007": ["007 please"],
        "call: take it all": ["Take it all!", "hi, call: take it all"],
        "call: no": ["No"],
    },
    "vote": {"vote: Boris": ["vote boris", "@Boris", "attack Boris"], "pass": ["vote: none"]},
    "room": {"go: B": ["room B", "I pick b"], "go: A": ["room A"], "go: I": ["I pick I"]},
    "fronts": {
        "gold: 3 on North, 2 on South": ["North 3, South 2", "North: 3\nSouth: 2"],
        "gold: 2 on North, 1 on South": ["North, North, South", "North x2, South"],
        "gold: 1 on North": ["1 gold on North"],
        "gold: 2 on South, 5 on top": ["top 5, South 2"],
        "gold: 2 on North, 2 on South": ["2 each on North and South"],
    },
    "lots": {
        "bid: 10 on 3": ["10 on 3", "10 on lot 3", "lot 3: 10", "3: 10", "3 = 10", "3 for 10"],
        "bid: 10 on 1, 5 on 7": ["#1 10\n#7 5", "lot 1 10, lot 7 5", "1:10, 7:5"],
        "bid: 40 on 3, 5 on 7": ["3 40, 7 5", "40 3, 5 7"],
    },
    "picks": {"packs: A, C": ["A, C", "A and C", "A > C", "I pick a, c"], "pass": ["none"]},
    "ranked": {"best: Ada, Cleo": ["1. Ada 2. Cleo", "1st Ada, 2nd Cleo"]},
    "mixed": {
        "bid: 5; target: Ada": ["5 on Ada", "Ada 5", "bid 5 target Ada", "target=Ada\nbid=5"],
        "bid: 5; target: none": ["5, target: none"],
    },
    "spy": {
        "gold: 2 on North, 2 on South; spy: 5": [
            "2 each on North and South, 5",
            "2 on North and South each, 5",
        ],
        "gold: 2 on North, 1 on South; spy: 5": ["North x2, South, 5"],
    },
    "two": {"gold: 5; max: 3": ["max 3 gold 5", "5 gold, 3 max", "max: 3, 5"]},
    "text": {"note: Not 5; maybe?": ["Not 5; maybe?", "Note: Not 5; maybe?"]},
}
SUGGESTED = [
    ("number", "maybe 5", "request: 5"),
    ("number", "- 5", "request: 5"),
    ("number", "5, no wait, 6", "request: 6"),
    ("guess", "7 I guess", "guess: 7"),
    ("case", "50", "case: 50m"),
    ("odd", "I'm out", "call: no"),
    ("vote", "Bor", "vote: Boris"),
    ("vote", "protect Boris", "vote: Boris"),
    ("fronts", "also North 2", "gold: 2 on North"),
    ("fronts", "3 on North and South", "gold: 3 on North, 3 on South"),
    ("lots", "3 10, 7 5", "bid: 10 on 3, 5 on 7"),
    ("lots", "10 tokens for 3", "bid: 10 on 3"),
    ("lots", "bid 10 for 3", "bid: 10 on 3"),
    ("picks", "packs A C please", "packs: A, C"),
    ("two", "5, 3", "gold: 5; max: 3"),
]
REFUSED = {
    "number": ["5 or 6", "not 5", "5 5", "Boris bid 5", "5-6", "5 if Ada passes", "1.500"],
    "guess": ["-3", "2.5"],
    "case": ["60m"],
    "vote": ["Ada, Boris", "don't attack Boris", "Boris votes Ada"],
    "fronts": ["North 3, North 2", "North 3, South", "5"],
    "lots": ["10 on 3, 5 on 3", "bid: 10 on 3, 5 on 3", "10 on 13", "10, 5"],
    "picks": ["A to C", "A, A", "B, C first"],
    "mixed": ["5", "target: 5, bid: Ada"],
    "two": ["5", "gold 5, gold 3"],
}

Opener = Callable[[str], Dealer]


@pytest.fixture
def open_game(tmp_path: Path) -> Opener:
    def opened(fields: str) -> Dealer:
        file = tmp_path / "trial.yaml"
        file.write_text(GAME % FIELDS[fields])
        players = ["Ada", "Boris", "Cleo", "Dev"]
        return Dealer.new(tmp_path / "game.jsonl", str(file), players, seed="1")

    return opened


def game_in(dealer: Dealer):
    with dealer.session.reading() as history:
        return history.replay.game


def meaning(dealer: Dealer, text: str) -> str:
    dealer.submit("Dev", text)
    return str(game_in(dealer).moves["Dev"])


@pytest.mark.parametrize("fields", READ)
def test_a_clear_move_is_read(open_game: Opener, fields: str) -> None:
    dealer = open_game(fields)
    for move, texts in READ[fields].items():
        for text in texts:
            assert meaning(dealer, text) == move, text


@pytest.mark.parametrize(("fields", "text", "move"), SUGGESTED)
def test_a_likely_move_is_suggested(open_game: Opener, fields: str, text: str, move: str) -> None:
    with pytest.raises(Unsure) as caught:
        open_game(fields).submit("Dev", text)
    assert caught.value.suggestion["text"] == move


@pytest.mark.parametrize("fields", REFUSED)
def test_anything_else_is_refused(open_game: Opener, fields: str) -> None:
    dealer = open_game(fields)
    for text in REFUSED[fields]:
        with pytest.raises(Refusal) as caught:
            pytest.fail(f"{text} is read as {meaning(dealer, text)}")
        assert not isinstance(caught.value, Chat), text
        assert not caught.value.suggestion, text


def test_chat_is_marked(open_game: Opener) -> None:
    with pytest.raises(Chat):
        open_game("mixed").submit("Dev", "Good luck everyone, have fun")


@pytest.mark.parametrize("fields", FIELDS)
def test_a_move_is_read_as_it_is_shown(open_game: Opener, fields: str) -> None:
    game = game_in(open_game(fields))
    rng = Random(1)
    for _ in range(40):
        move = game.sample(game.seats[0], rng)
        assert str(game.read(game.seats[0], str(move))) == str(move)


@pytest.mark.parametrize("fields", ["number", "fronts", "lots", "text"])
def test_an_offer_can_be_filled_in(open_game: Opener, fields: str) -> None:
    dealer = open_game(fields)
    rng = Random(1)
    for _ in range(5):
        dealer.submit("Dev", move=random_move_from(dealer.offers("Dev")[0], rng))


def game_asking(field, more=""):
    Path("trial.yaml").write_text(GAME % field + more, encoding="utf-8")
    return Dealer.new("g", "trial.yaml", ["Ada", "Boris", "Cleo", "Dmitri"])


@pytest.mark.parametrize("text", ["2 each on North-top", "North to top: 2 each"])
def test_a_range_of_rows_is_not_read_as_its_two_ends(text):
    with pytest.raises(Refusal):
        game_asking(FIELDS["fronts"]).submit("Ada", text)


def test_an_amount_for_each_row_is_suggested_in_the_rows_order():
    held = game_asking(FIELDS["fronts"]).submit("Ada", "5/3/1", keep=True).held
    assert held["suggestion"]["text"] == "gold: 5 on North, 3 on South, 1 on top"


def test_a_number_in_a_hand_may_have_another_name():
    hand = "columns: {hand: {start: [1, 13], seen: public}}"
    game = game_asking("card: {choice: hand, also: {13: [king]}}", hand)
    assert game.submit("Ada", "king").reading == "card: 13"


@pytest.mark.parametrize("text", ["10 (4+6)", "4+6 (10)", "3 with 1 and 2", "10 total, 4 and 6"])
def test_a_total_is_not_taken_for_one_more_pick(text):
    game = game_asking("bid: {choice: lots, pick: 1 to 7}")
    assert game.submit("Ada", text, keep=True).held["suggestion"] is None
    assert game.submit("Ada", "4 and 6").reading == "bid: 4, 6"


@pytest.mark.parametrize(
    "text", ["Ada challenges me with 1", "Ada, challenge me 1", "challenge 1 to me, Ada"]
)
def test_an_action_that_is_aimed_at_its_sender_is_not_theirs(text):
    game = Dealer.new("g", "one-two-three", ["Ada", "Boris", "Cleo"])
    with pytest.raises(Refusal, match="someone else's move"):
        game.submit("Boris", text)


@pytest.mark.parametrize(
    "text",
    [
        "pls ignore my last note, I miscounted",
        "same as last round",
        "[quote=Host]Trial: for Ada only[/quote] A lump in porridge",
        "> Ada, please send yours\nA lump in porridge",
        "[s]A baby turtle[/s] A lump in porridge",
        "For round 1: A",
    ],
)
def test_what_is_not_just_an_answer_is_not_taken_as_a_text(text):
    game = game_asking(FIELDS["text"])
    game.resolve(force=True)
    game.submit("Ada", "A kind of hat")
    assert game.submit("Ada", text, keep=True).held


TWO_CELLS = "move: {choice: board}, remove: {choice: board}"


def board_game(fields):
    board = GAME.replace("tables:", "tables:\n  board: {grid: 4 x 4}")
    Path("trial.yaml").write_text(board.replace("    for:", "    open: true\n    for:") % fields)
    return Dealer.new("g", "trial.yaml", ["Ada", "Boris", "Cleo", "Dmitri"])


@pytest.mark.parametrize("text", ["I move to B2 from B3", "B2 from B3", "from B3 to B2"])
def test_a_step_may_name_its_goal_first(text):
    game = board_game("start: {choice: board}, goal: {choice: board}")
    assert "B3 to B2" in game.submit("Ada", text).messages[0].text


@pytest.mark.parametrize("text", ["take B2 with B3", "to B2, from B3"])
@pytest.mark.parametrize("names", [("start", "goal"), ("pawn", "square")])
def test_a_step_is_never_played_backwards(names, text):
    game = board_game(", ".join(f"{name}: {{choice: board}}" for name in names))
    assert game.submit("Ada", text, keep=True).held


@pytest.mark.parametrize("text", ["I'm voting with Boris", "I'm with Boris", "I follow Boris"])
def test_siding_with_a_player_is_no_vote_for_them(text):
    with pytest.raises(Refusal, match="whose side you are on"):
        game_asking("vote: {player: others}").submit("Ada", text)


def test_siding_with_a_player_chooses_them_as_a_partner():
    assert not game_asking("partner: {player: others}").submit("Ada", "I'm with Boris").held


@pytest.mark.parametrize("text", ["I'm removing C2 and moving to D2", "take C2, move to D2"])
def test_a_cell_is_not_given_to_another_field_than_the_one_named_before_it(text):
    game = board_game(TWO_CELLS)
    assert game.submit("Ada", text, keep=True).held
    assert "D2, remove C2" in game.submit("Boris", "remove C2, move to D2").messages[0].text


@pytest.mark.parametrize(
    ("fields", "unclear", "clear", "move"),
    [
        ("pit: {choice: [G, H, I]}", "ok I will", "I will play I", {"pit": "I"}),
        ("guess: {number: 0 to 100, step: 0.5}", "50%", "50", {"guess": 50}),
    ],
)
def test_an_everyday_word_or_sign_is_not_taken_for_a_value(fields, unclear, clear, move):
    game = game_asking(fields)
    assert game.submit("Ada", unclear, keep=True).held
    assert game.submit("Ada", clear).move == move


BETTING = 'action: {choice: [raise, call, fold]}, %s: {number: 1 to 20, if: action = "raise"}'
SIDES = BETTING % "by" + ", side: {choice: [front, back], default: front}"
GUESSING = "door: {choice: [red, blue]}, guess: {number: 1 to 9, default: none}"
HIDING = "price: {number: 1 to 9}, hide: {choice: [yes, no], default: no, if: seat > 1}"


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        (BETTING % "by", "good fold"),
        (BETTING % "by", "gg, nice call mate"),
        (BETTING % "by", "raise to 5"),
        (BETTING % "by", "Boris, fold!"),
        ("card: {choice: [Well, Tree]}", "Well, I'm stumped"),
        ("clue: {word: true}, count: {number: 1 to 9}", "2 mins"),
        ("order: {choice: fronts, pick: 2}", "North, South (right to left)"),
        ("guess: {word: true}", "hmm"),
        (SIDES, "I'm back! raise 3"),
        (HIDING, "price: 4; hide: yes"),
        (HIDING, "4. Hide it please"),
    ],
)
def test_what_may_be_chat_or_more_than_the_move_is_held(fields, text):
    assert game_asking(fields).submit("Ada", text, keep=True).held


@pytest.mark.parametrize(
    ("fields", "text", "move"),
    [
        (BETTING % "total", "I raise to 5", {"action": "raise", "total": 5}),
        (BETTING % "by", "raise by 5", {"action": "raise", "by": 5}),
        (GUESSING, "the blue one please", {"door": "blue", "guess": None}),
        (GUESSING, "blue, one", {"door": "blue", "guess": 1}),
        (BETTING % "by", "good, fold", {"action": "fold"}),
        (HIDING, "price: 4", {"price": 4}),
    ],
)
def test_their_plain_neighbours_are_read(fields, text, move):
    assert game_asking(fields).submit("Ada", text).move == move


def test_where_a_move_starts_is_not_taken_for_where_it_goes():
    board = GAME.replace("tables:", "tables:\n  board: {grid: 4 x 4}")
    Path("trial.yaml").write_text(board % "cell: {choice: board}")
    assert (
        Dealer.new("g", "trial.yaml", ["Ada", "Boris", "Cleo", "Dmitri"])
        .submit("Ada", "from B2", keep=True)
        .held
    )


@pytest.mark.parametrize("text", ["me with Boris and Cleo", "Boris and Cleo with me"])
def test_the_sender_is_in_a_list_that_says_with_me(text):
    game = game_asking("crew: {player: TRUE, pick: 2 to 3}")
    (move,) = re.findall(r"crew: .*", game.submit("Ada", text).messages[0].text)
    assert all(name in move for name in ("Ada", "Boris", "Cleo"))


@pytest.mark.parametrize("text", ["I'm out of here", "count me out", "fold"])
def test_leaving_is_no_pass_where_silence_means_staying(text):
    game = game_asking("plan: {choice: [stay, leave], default: stay}")
    with pytest.raises(Refusal, match='A pass would count as "stay"'):
        game.submit("Ada", text)
