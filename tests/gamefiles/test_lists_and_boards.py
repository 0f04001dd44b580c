"""The functions on lists, words and boards, and the steps that draw and go through things."""

from contextlib import suppress

import pytest

from dealer import Dealer, Refusal
from tests.gamefiles.pages import dealt, page
from tests.helpers import field, play, told

BOARDS = """tables:
  board:
    grid: 4 x 4
    columns:
      mark:
        seen: public
        start: |
          X X O .
          . X O .
          O . X .
          . . . .
  comb: {hex: 3}
  map: {links: {Hall: [Attic, Cellar], Cellar: [Well], Moon: [Star]}}
"""
GO = "- ask: Go.\n  for: {go: {choice: [yes]}}\n"


def posted(formula, head=""):
    game = dealt(f"{GO}- public:\n    it: >-\n      {formula}\n- post: '[{{it}}]'", 2, head=head)
    return told(play(game, "force")).split("[")[1].split("]")[0]


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("IFS(1 > 2, 1, 2 > 1, 2, 3)", "2"),
        ("IFS(1 > 2, 1 / 0, 3)", "3"),
        ('SWITCH("b", "A", 1, "B", 2)', "2"),
        ('"a" & 1 + 2', "a3"),
        ("2 ^ 10 + 2 ^ -1", "1,024.5"),
        ("INT(-3 / 2)", "-2"),
        ("MEDIAN(1, 9, 4, 2)", "3"),
        ("PRODUCT(SEQUENCE(5))", "120"),
        ('COUNTIF(SEQUENCE(9), ">6")', "3"),
        ('COUNTIF(SEQUENCE(9), "<=" & 2)', "2"),
        ('COUNTIFS(SEQUENCE(9), ">2", SEQUENCE(9), "<>5")', "6"),
        ("WITHOUT(LIST(1, 2, 2, 3), 2, 7)", "1, 2, 3"),
        ("UNIQUE(LIST(2, 1, 2))", "2, 1"),
        ("COUNT(LIST())", "0"),
        ("SORT(UNIQUE(ROLL(200, 3)))", "3, 2, 1"),
        ("FILTER(SEQUENCE(9), SEQUENCE(9) > 2, SEQUENCE(9) < 5)", "3, 4"),
        ('LIST("a", "b") & SEQUENCE(2)', "a1, b2"),
        ("SUM(COUNTIF(LIST(1, 2, 3), LIST(3, 1)))", "2"),
        ('ISNUMBER(3) & ISNUMBER("+")', "yesno"),
        ("LIST(TAKE(SEQUENCE(5), -2), DROP(SEQUENCE(3), 2))", "4, 5, 3"),
        ("REVERSE(SEQUENCE(3, 7))", "9, 8, 7"),
        ("SORT(SHUFFLE(SEQUENCE(4)))", "4, 3, 2, 1"),
        ("SUM(LIST(1, 2, 3) * 2)", "12"),
        ("SUM(IF(LIST(1, 5, 2) > 1, LIST(1, 5, 2), 0))", "7"),
        ("SUM(IFS(LIST(1, 5) > 1, 0, LIST(1, 5)))", "1"),
        ('TEXTJOIN("", IF(COUNTIF(LIST("e"), LETTERS("pet")) > 0, LETTERS("pet"), "_"))', "_e_"),
        ("ISBLANK(FILTER(SEQUENCE(3), SEQUENCE(3) > 9))", "yes"),
        ("FILTER(SEQUENCE(3), SEQUENCE(3) > 1) <> 2", "no"),
        ("ISBLANK(FILTER(players.seat, players.seat > 9))", "yes"),
        ('COUNTIF(LIST(1 / 3, 2 / 3), ">" & 1 / 3)', "1"),
        ('COUNTIF(LIST(0, 2), ">" & INDEX(LIST(), 1))', "1"),
        ("VALUE(1.23456) * 100000", "123,456"),
        ("INDEX(SORT(players.me), 1)", "Ada"),
        ("SUM(IF(1 > 0, LIST(1, 5), 0))", "6"),
        ('LEN(1000.5) & " " & VALUE(1000.5) & " " & VALUE("-007")', "6 1000.5 -7"),
        ('LEN("raven") & MID("raven", 2, 2) & RIGHT("raven") & UPPER(LEFT("raven"))', "5avnR"),
        ('FIND("V", "raven") + ISBLANK(FIND("z", "raven"))', "4"),
        ('SUBSTITUTE("Banana", "A", "o") & REPT("!", 2)', "Bonono!!"),
        ('SUM(LETTERS("4071")) + VALUE("007")', "19"),
        ('TEXTJOIN("-", SPLIT("a, b,c", ","))', "a-b-c"),
        ('SUM(MID("crane", SEQUENCE(5), 1) = MID("trace", SEQUENCE(5), 1)) + 1', "4"),
    ],
)
def test_lists_and_words(formula, expected):
    assert posted(formula) == expected


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ('NEXTTO("A1", board)', "B1, A2"),
        ('COUNT(AROUND("B2", board))', "8"),
        ('NEXTTO("A1", "B2", board) + 2 * AROUND("A1", "B2", board)', "2"),
        ('COUNTIF(NEXTTO("B2", board).mark, "X")', "1"),
        ('DISTANCE("A1", "D4", board)', "6"),
        ('DISTANCE("D1", "B3", ISBLANK(board.mark), board)', "6"),
        ('ISBLANK(DISTANCE("D1", "A2", ISBLANK(board.mark), board))', "yes"),
        ('ROW("C2", board) & COLUMN("C2", board) & ADDRESS(4, 1, board)', "23A4"),
        ('LIST(OFFSET("B2", 1, -1, board), OFFSET("A1", 0, -1, board))', "A3"),
        ('RAY("A1", 1, 1, board)', "B2, C3, D4"),
        ('LIST(PATH("D1", "A1", board), PATH("A1", "B3", board))', "C1, B1, A1"),
        ("MAX(LINE(board.mark))", "3"),
        ('NEXTTO("C3", comb)', "C2, D2, B3, D3, B4, C4"),
        ('COUNT(comb.row) & DISTANCE("C1", "C5", comb) & DISTANCE("A3", "E1", comb)', "1944"),
        ('DISTANCE("Attic", "Well", map) & ISBLANK(DISTANCE("Hall", "Moon", map))', "3yes"),
    ],
)
def test_boards(formula, expected):
    assert posted(formula, BOARDS) == expected


def test_a_group_with_no_liberty_is_found_on_a_full_sized_board():
    head = "tables: {board: {grid: 19 x 19, columns: {stone: {seen: public}}}}"
    steps = """- ask: Where?
  for: {cells: {choice: board, pick: 0 to 9}}
- secret: {at: 'COUNTIF(players.cells, row) > 0'}
- public: {owner: WHO(players.cells = row)}
- set: {stone: owner}
- public: {dead: 'AND(stone, COUNTIF(NEXTTO(GROUP(stone)).stone, "") = 0)'}
- post: "Taken: {WHICH(board.dead)}."
"""
    game = dealt(steps, 2, head=head)
    taken = play(game, "Ada: A1, B1, S19", "Boris: C1, A2, B2, S18", "resolve")
    assert "Taken: A1, B1." in told(taken)


def test_each_player_is_drawn_only_their_own_board():
    head = "tables: {sea: {grid: 3 x 3, columns: {ship: {seen: private}}}}"
    steps = "- ask: Where?\n  for: {cell: {choice: sea}}\n- set: {cell.ship: '\"S\"'}"
    result = play(dealt(steps, 2, proofs=False, head=head), "Ada: b2", "force")
    assert ". S ." in told(result, "Ada")
    assert ". S ." not in told(result) + told(result, "Boris")


def test_a_draw_gives_what_is_left_in_seat_order():
    head = "shared: {deck: {start: [1, 2, 3, 4, 5], seen: secret}}"
    columns = "{hand: {start: [], seen: private}}"
    game = dealt("- {draw: up to 2, from: deck, to: hand}\n" + GO, head=head, columns=columns)
    assert field(game, "hand") == [[1, 2], [3, 4], [5]]


def test_changes_to_one_named_cell_add_up():
    steps = """- ask: Whom?
  for: {target: {player: others}}
- public: {victim: target}
- set: {victim.fame: victim.fame - 1}
"""
    game = dealt(steps, columns="{fame: {start: 5, seen: public}}")
    play(game, "Ada: Cleo", "Boris: Cleo", "Cleo: Ada", "resolve")
    assert field(game, "fame") == [4, 5, 3]


def test_each_goes_by_its_keys_and_skips_who_has_gone_out():
    steps = f"""{GO}- each: mover
  by: seat
  do:
    - post: "Then {{mover}}."
    - out: seat = mover.seat - 1
"""
    said = told(play(dealt(steps, 4), "force"))
    assert [line for line in said.splitlines() if "Then" in line] == ["Then Dmitri.", "Then Boris."]


def test_a_ranked_list_of_bids_is_one_field():
    steps = """- ask: Bid.
  for:
    bids: {lines: 1 to 3, of: {target: {player: others, once: true}, sum: {number: 1 to cash}}}
- tell: "First {INDEX(bids.target, 1)}, and {SUM(bids.sum)} in all."
"""
    game = dealt(steps)
    with pytest.raises(Refusal, match="Boris"):
        play(game, "Ada: Boris 2, Boris 3")
    assert play(game, "Ada: Cleo 7, Boris 3").move == {"bids": [["Cleo", 7], ["Boris", 3]]}
    assert "First Cleo, and 10 in all." in told(play(game, "force"), "Ada")


@pytest.mark.parametrize(
    ("steps", "head", "limit"),
    [
        (GO, "tables: {board: {grid: 27 x 2}}", "26"),
        (GO, "tables: {board: {grid: 26 x 999}}", "1,000"),
        (GO, "shared: {deck: {cards: 1 to 999, copies: 999, seen: secret}}", "1,000"),
        (GO + "- public: {x: SEQUENCE(1001)}", "", "1,000"),
        (GO + "- public: {x: 'REPT(\"ab\", 1001)'}", "", "2,000"),
        ("- ask: Go.\n  for: {x: {lines: 1 to 51, of: {y: {number: 1 to 2}}}}", "", "50"),
    ],
)
def test_a_size_past_its_limit_is_refused(steps, head, limit):
    with pytest.raises(Refusal, match=f"limit of {limit}"):
        dealt(steps, head=head)


MOVE = """- ask: Move.
  for:
    deed: {choice: [move, place], default: move}
    start: {choice: board, where: mark = "X", if: deed = "move"}
    goal: {choice: board, where: mark <> "X"}
"""


@pytest.mark.parametrize(
    "text", ["B2 to B3", "b2b3", "B2xB3", "b2-b3", "B-2 -> B-3", "B2 takes B3", "move B2 B3"]
)
def test_a_move_from_cell_to_cell_is_read(text):
    move = play(dealt(MOVE, head=BOARDS), f"Ada: {text}").move
    assert move == {"deed": "move", "start": "B2", "goal": "B3"}


@pytest.mark.parametrize("text", ["B3 to B2", "b3-b2", "to B3 from B2 or so", "B2 to K3"])
def test_a_move_is_never_turned_round_to_make_it_legal(text):
    with pytest.raises(Refusal):
        play(dealt(MOVE, head=BOARDS), f"Ada: {text}")


def test_a_pass_needs_none_of_the_fields_that_a_default_would():
    assert play(dealt(MOVE, head=BOARDS), "Ada: pass").seq


@pytest.mark.parametrize("text", ["a i k", "A I K", "A, I and K", "A-I-K", "AIK"])
def test_letters_that_are_also_words_are_picked(text):
    game = dealt("- ask: Pick.\n  for: {boxes: {choice: [A, B, I, K], pick: 3}}")
    assert play(game, f"Ada: {text}").move == {"boxes": ["A", "I", "K"]}


@pytest.mark.parametrize("text", ["boxes a b please", "ok B I K", "my picks: I B"])
def test_such_a_letter_is_never_dropped_from_a_list(text):
    game = dealt("- ask: Pick.\n  for: {boxes: {choice: [A, B, I, K], pick: 1 to 3}}")
    with suppress(Refusal):
        letters = [word.upper() for word in text.split() if len(word) == 1]
        assert play(game, f"Ada: {text}").move == {"boxes": letters}


def test_a_silent_player_has_the_lines_that_the_file_gives_and_a_rival_can_count_them():
    head = "tables: {sea: {grid: 3 x 3, columns: {ship: {seen: private}}}}"
    steps = """- ask: Where?
  for:
    fleet:
      lines: 2
      of: {bow: {choice: sea}, stern: {choice: sea}}
      if silent: [[a1, A3], [C1, C2]]
  require:
    COUNT(UNIQUE(LIST(fleet.bow, PATH(fleet.bow, fleet.stern)))) = 5: No overlaps.
- set:
    ship: LIST(fleet.bow, PATH(fleet.bow, fleet.stern)) = row
- public: {rival: PAIR(), first: 'INDEX(WHICH(rival.sea.ship), 1)', all: SUM(rival.sea.ship)}
- post: "{me} faces {all} from {first}."
"""
    game = dealt(steps, 2, head=head)
    with pytest.raises(Refusal, match="No overlaps"):
        play(game, "Ada: B1 to B3, A2 to B2")
    said = told(play(game, "Ada: B1 to B3, C2 to C3", "force"))
    assert "Ada faces 5 from A1." in said and "Boris faces 5 from B1." in said


def test_everyone_takes_in_the_players_who_are_out():
    steps = f"- out: seat = 1\n{GO}- post: '{{SUM(players.seat)}} of {{SUM(everyone.seat)}}.'"
    assert "5 of 6." in told(play(dealt(steps), "force"))


def test_a_deal_takes_counts():
    steps = "- deal: {role: {Wolf: 1, Sheep: 2}}\n" + GO
    roles = field(dealt(steps, columns="{role: {seen: private}}"), "role")
    assert sorted(roles) == ["Sheep", "Sheep", "Wolf"]


def test_check_says_when_no_random_move_met_the_requirements(cli):
    file = page("- ask: Go.\n  for: {x: {number: 1 to 9}}\n  require: {x > 9: No.}")
    said = cli("check", file).out
    assert "no random move met" in said and "every ask can be answered" not in said


def test_everyones_lines_are_searched_line_by_line():
    steps = """- ask: Give.
  for: {gifts: {lines: 0 to 2, of: {friend: {player: others}, sum: {number: 1 to 9}}}}
- public:
    got: SUMIF(players.gifts.friend, me, players.gifts.sum)
    givers: WHO(players.gifts.friend = me)
- post: "{me} gets {got} from {givers|nobody}."
"""
    said = told(play(dealt(steps), "Ada: Boris 6, Cleo 4", "Boris: 5 to Cleo", "force"))
    assert "Boris gets 6 from Ada." in said and "Cleo gets 9 from Ada, Boris." in said


def test_next_goes_round_the_table_past_those_who_are_out():
    steps = f"- out: seat = 1\n{GO}- post: '{{me}} to {{NEXT(me)}}.'"
    assert "Boris to Cleo.\n\nCleo to Boris." in told(play(dealt(steps), "force"))


def test_a_player_who_is_out_may_face_elimination():
    steps = f"- out: seat = 1\n{GO}- at risk: seat < 3"
    assert "Ada and Boris" in told(play(dealt(steps), "force"))


def test_a_track_is_drawn_on_one_line_and_a_sets_if_may_read_its_row():
    head = "tables:\n  lots: {rows: 1 to 2}\n  track:\n    grid: 3 x 1\n    columns:\n"
    head += "      pawn:\n        seen: public\n        start: |\n          . W .\n"
    game = dealt('- set: {pawn: 1}\n  if: row = "C1"\n' + GO, head=head)
    assert game.status()["tables"]["track"]["pawn"] == {"B1": "W", "C1": 1}


@pytest.mark.parametrize("text", ["3-2-4", "3,2,4", "324", "3.2.4", "3 2 4"])
def test_a_code_of_digits_is_read(text):
    game = dealt("- ask: Guess.\n  for: {code: {choice: 1 to 4, pick: 3}}")
    assert play(game, f"Ada: {text}").move == {"code": [3, 2, 4]}


SALE = """- ask: Sell.
  for: {cards: {choice: hand, pick: 0 to 4}, price: {number: 0 to 100, default: 0}}
"""


def test_a_count_of_cards_is_not_taken_for_the_price():
    game = dealt(SALE, columns="{hand: {start: [Rock, Rock, Paper], seen: private}}")
    assert play(game, "Ada: rock x2").move == {"cards": ["Rock", "Rock"], "price": 0}
    with pytest.raises(Refusal) as refused:
        play(game, "Ada: 2 rocks")
    assert refused.value.suggestion["move"] == {"cards": ["Rock", "Rock"], "price": 0}


def test_naming_the_default_choice_does_not_excuse_its_fields():
    steps = """- ask: Go.
  for:
    deed: {choice: [bid, fold], default: bid}
    count: {number: 1 to 9, if: deed = "bid"}
"""
    with pytest.raises(Refusal, match="nothing for count"):
        play(dealt(steps), "Ada: bid")


NIGHT = """- ask: Night.
  for:
    kill: {player: others, if: seat = 1, default: none}
    block: {player: others, if: seat < 3, called: [RB]}
"""


def test_each_role_is_asked_only_for_its_own_fields():
    game = dealt(NIGHT)
    assert "kill" not in "".join(each.text for each in game.messages() if each.to == "Boris")
    assert play(game, "Boris: Cleo").move == {"block": "Cleo"}
    assert play(game, "Ada: RB Cleo").move == {"kill": None, "block": "Cleo"}
    with pytest.raises(Refusal):
        play(game, "Cleo: block Ada")


MARCH = """- ask: March.
  for: {moves: {lines: 0 to 2, of: {start: {choice: map}, goal: {choice: map, default: none}}}}
"""


@pytest.mark.parametrize("text", ["move to Attic from Hall", "goal: Attic, start: Hall"])
def test_the_parts_of_a_line_are_never_taken_backwards(text):
    with pytest.raises(Refusal, match="start, then goal"):
        play(dealt(MARCH, head=BOARDS), f"Ada: {text}")


@pytest.mark.parametrize("text", ["from Hall to Attic, Well", "moves: Hall Attic, Well none"])
def test_a_part_with_a_blank_default_may_be_left_out(text):
    game = dealt(MARCH, head=BOARDS)
    assert play(game, f"Ada: {text}").move == {"moves": [["Hall", "Attic"], ["Well", None]]}
    assert Dealer(game.path).resolve(force=True).seq


@pytest.mark.parametrize(
    ("text", "answer"), [("swap", "yes"), ("I'll swap", "yes"), ("I won't swap", "no")]
)
def test_a_fields_own_name_answers_yes_or_no(text, answer):
    game = dealt("- ask: Well?\n  for: {swap: {choice: [yes, no]}}")
    assert play(game, f"Ada: {text}").move == {"swap": answer}


def test_a_correction_that_cancels_a_win_says_so():
    game = dealt(GO + "  open: true\n  who: seat = 1\n- win: go", proofs=False)
    won = play(game, "Ada: yes")
    game.mark_sent(game.unsent())
    assert "not over after all" in told(game.amend(won.seq, "pass", "A slip."))


def test_a_piece_slides_only_along_a_clear_line():
    steps = """- ask: Move.
  for: {start: {choice: board}, goal: {choice: board}}
  require:
    PATH(start, goal) = goal: Not straight.
    COUNT(DROP(PATH(start, goal), -1).mark) = 0: Blocked.
"""
    game = dealt(steps, head=BOARDS)
    for text, why in [("A3 to B1", "Not straight"), ("A3 to D3", "Blocked")]:
        with pytest.raises(Refusal, match=why):
            play(game, f"Ada: {text}")
    assert play(game, "Ada: A3 to C3").move == {"start": "A3", "goal": "C3"}


def test_a_choice_that_two_fields_share_goes_to_the_one_that_is_needed():
    steps = """- ask: Play.
  for:
    card: {choice: [Guard, Priest]}
    guess: {choice: [Priest, Baron], if: card = "Guard"}
"""
    assert play(dealt(steps), "Ada: Priest").move == {"card": "Priest"}


def _after_ada_draws():
    head = "shared: {deck: {cards: 1 to 9, seen: secret}}"
    steps = """- ask: Draw?
  for: {wants: {number: 0 to 1, default: 0}}
- {draw: wants, from: deck, to: hand}
"""
    game = dealt(steps, head=head, columns="{hand: {start: [], seen: private}}")
    play(game, "Ada: 1", "Boris: 1", "Cleo: 0", "resolve")
    return game


def test_a_correction_does_not_make_a_card_that_was_sent_anothers_secret():
    game = _after_ada_draws()
    first = field(game, "hand")[0]
    game.using(dry_run=True).amend(2, "0", "Nobody has been sent a card yet.")
    game.mark_sent(game.unsent())
    with pytest.raises(Refusal, match="A card that was shown to Ada would be someone else's"):
        game.amend(2, "0", "A slip.")
    game.using(dry_run=True).amend(4, "1", "Nobody else's card changes.")
    game.amend(2, "0", "A slip.", anyway=True)
    assert field(game, "hand") == [None, first, None]


def test_the_host_is_told_who_knows_a_card_that_goes_back_on_its_pile():
    game = _after_ada_draws()
    game.mark_sent(game.unsent())
    game.undo()
    assert "A card that was shown to Ada and Boris goes back on its pile." in game.warnings()


def test_an_equality_goes_card_by_card_beside_a_test_that_does():
    head = "shared: {pile: {start: [54, 55, 60], seen: public}}"
    steps = """- post: "{SUM(IFS(pile = 55, 7, MOD(pile, 10) = 0, 3, 1))}, {IF(pile = 55, 7, 1)}."
- post: 'Sorted {SORT(LIST("skull", "Rose"))}.'
"""
    said = told(play(dealt(GO + steps, head=head), "force"))
    assert "11, 7." in said and "Sorted Rose, skull." in said


def test_a_move_that_was_asked_for_in_turn_is_not_read_after_its_each():
    steps = """- each: mover
  do:
    - {ask: Which tile?, who: mover, for: {tile: {number: 1 to 9}}}
- public: {won: tile > MIN(players.tile)}
"""
    with pytest.raises(Refusal, match="after the each, tile holds only the last player's move"):
        dealt(steps)


def test_a_turn_that_is_stuck_with_a_removed_player_stops_play():
    head = "shared: {mover: {seen: public, holds: players}}"
    steps = """- set: {mover: "INDEX(players.me, 1)"}
  if: round = 1
- repeat:
    - {ask: Take it?, who: mover, open: true, for: {move: {choice: [take, pay]}}}
    - set: {mover: NEXT(mover)}
      if: COUNTIF(players.move, "pay") > 0
  until: move = "take"
"""
    game = dealt(steps, head=head)
    game.remove("Ada", "She quit.")
    with pytest.raises(Refusal, match="the turn is stuck with a player who was removed"):
        game.resolve()


CREW = "- {ask: Who goes?, open: true, for: {crew: {player: TRUE, pick: 1 to 3}}}"
PILE = "- {ask: Which pile?, open: true, for: {pile: {choice: [A, B]}}}"
VOTE = "- {ask: Agreed?, open: true, for: {vote: {choice: [yes, no]}}}"
WORDS = "- {ask: Your question?, open: true, for: {question: {text: 200}}}"
TAKE = """- {ask: Go on?, open: true, for: {move: {choice: [take, pay], if silent: '"take"'}}}"""


@pytest.mark.parametrize(
    ("steps", "text", "reading"),
    [
        (CREW, "Boris, Cleo and me", "crew: Boris, Cleo, Ada"),
        (CREW, "Boris and I", "crew: Boris, Ada"),
        (CREW, "me, Boris", "crew: Ada, Boris"),
        (CREW, "Boris + me", "crew: Boris, Ada"),
        (CREW, "I pick Boris and Cleo", "crew: Boris, Cleo"),
        (PILE, "I take pile a", "pile: A"),
        (PILE, "I take a pile", None),
        (TAKE, "pass", None),
        (VOTE, "no vote", None),
        (VOTE, "I vote no", "vote: no"),
        (WORDS, "Dealer, privately: can I tell Boris how I will vote?", None),
        (WORDS, "For round 2: Do you like dogs?", None),
        (WORDS, "Do you like dogs?", "question: Do you like dogs?"),
    ],
)
def test_an_open_move_is_read_as_meant_or_not_at_all(steps, text, reading):
    outcome = dealt(steps).submit("Ada", text, keep=True)
    assert (None if outcome.held else outcome.reading) == reading


def test_a_silent_players_word_may_come_from_a_formula():
    steps = """- ask: Your clue?
  for:
    clue: {word: 3, if silent: 'LEFT("abcdef", 3)'}
    note: {text: 50, if silent: No comment (sorry).}
- tell: "{clue}, {note}"
"""
    assert "abc, No comment (sorry)." in told(play(dealt(steps), "force"), "Ada")
