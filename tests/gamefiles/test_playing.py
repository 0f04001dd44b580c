"""A game file gets all that a built-in game does."""

import re
from pathlib import Path

import pytest

from dealer import Dealer, Refusal
from tests.gamefiles.pages import BID, dealt, page, written
from tests.helpers import ROOT, SOON, deal, field, play, told, who_can_tell
from tests.one_inbox import imported

PAYS = (
    BID + "- private:\n    won: PLACE(bid, -sent) = 1\n- set:\n    cash: cash - IF(won, bid, 0)\n"
)


def test_the_ledger_opens_without_the_file():
    file = page(PAYS)
    game = deal(file, 3)
    Path(file).unlink()
    play(game, "Ada: 3", "Boris: 3", "force")
    assert field(Dealer(game.path), "cash") == [7, 10, 10]
    assert Dealer(game.path).verify()["entries"] == 4


def test_a_receipt_names_the_phase():
    game = deal("contraband")
    assert "round 1 (case)" in told(play(game, "Ada: 50m"), "Ada")
    assert "round 1, phase 2 (call)" in told(play(game, "force", "Ada: 50m"), "Ada")


def test_explain_shows_formulas_only_to_the_dealer():
    text = (ROOT / "games/matches/contraband.yaml").read_text(encoding="utf-8")
    game = deal(written(re.sub(r"    rule: You are caught.*\n", "", text)), proofs=False)
    play(game, "Ada: 50m", "Boris: 75m", "Cleo: 75m", "Dmitri: 75m", "resolve", "force")
    assert "AND(50m > 0, 0 >= 50m) gives no" in game.explain(round=1)[0]
    (own,) = game.explain(round=1, as_player="Ada")
    assert "AND(" not in own and "rival." not in own
    assert "225m" not in own


def test_a_correction_and_a_substitute():
    game = dealt(PAYS + "- public: {buyer: WHO(players.won)}\n- post: '{buyer} buys.'\n")
    play(game, "Ada: 3", "Boris: 2", "force")
    assert "Boris buys." in told(game.amend(3, "5", "A slip."))
    game.substitute("Boris", "Zed", at=SOON)
    assert "Zed buys." in told(play(game, "Zed: 1", "force"))
    assert field(game, "cash") == [10, 4, 10]


def test_an_edited_file_holds_from_now_on():
    game = dealt(PAYS)
    play(game, "Ada: 3", "force", "Ada: 2")
    columns = "{cash: {start: 10, seen: private}, wins: {start: 0, seen: public}}"
    edited = page(PAYS.replace("bid, 0)", "bid * 2, 0)") + "- set: {wins: 1}", columns=columns)
    post = told(game.revise(edited, at=SOON))
    assert "Now: Your wins becomes 1." in post and "rulebook leaves out is changed" in post
    play(game, "force")
    again = Dealer(game.path)
    assert (field(again, "cash"), field(again, "wins")) == ([3, 10, 10], [1, 1, 1])
    assert "Your wins becomes 1." in again.handbook().rules()[0]


@pytest.mark.parametrize(
    ("steps", "words"),
    [(PAYS + "- post: '{bid}'", "is a leak"), (PAYS.replace("bid", "offer"), "Moves are in")],
)
def test_an_edited_file_must_be_sound_and_fit(steps, words):
    game = dealt(PAYS)
    play(game, "Ada: 3")
    with pytest.raises(Refusal, match=words):
        game.revise(page(steps))


def test_an_open_ask_posts_each_move_and_goes_on():
    steps = BID + "  open: true\n  require: {bid >= MAX(players.bid): Beat it.}\n"
    game = dealt(steps, 2)
    assert "Ada: 3" in told(play(game, "Ada: 3"))
    for line, words in [("Ada: 4", "final"), ("Boris: 2", "Beat it")]:
        with pytest.raises(Refusal, match=words):
            play(game, line)
    play(game, "Boris: 4")
    assert game.status()["round"] == 2


def test_no_player_can_send_the_dealers_judgement():
    game = dealt(BID + "  who: dealer\n- set: {cash: bid}\n", 2)
    with pytest.raises(Refusal, match="judging"):
        game.submit("Ada", "9", source="discord:1", at=SOON)
    play(game, "Ada: 3", "Boris: 1", "resolve")
    assert field(game, "cash") == [3, 1]


def test_adjusting_a_secret_column_does_not_show_it():
    game = dealt(BID, columns="{cash: {start: 1, seen: public}, fate: {start: 77, seen: secret}}")
    assert (
        "77"
        not in told(game.adjust("Ada", "fate +1", "A ruling.", at=SOON), "Ada").split("code")[0]
    )
    assert field(game, "fate") == [78, 77, 77]


def test_nobody_else_learns_whether_a_secret_ask_found_anyone():
    steps = BID + "- ask: Again.\n  who: bid > 5\n  for: {more: {choice: [yes, no, 007]}}\n"
    file = page(steps, head="deadline_hours: 24")
    pair = [deal(file, 3, proofs=False) for _ in range(2)]
    for game, bid in zip(pair, (1, 9), strict=True):
        play(game, f"Ada: {bid}", "force")
    assert who_can_tell(pair) == ["Ada"]
    assert play(pair[1], "Ada: 007").move == {"more": "007"}


def test_a_team_sees_its_own_columns():
    columns = "{cash: {start: seat, seen: team}, side: {start: seat > 2, seen: public}}"
    players = dealt(BID, columns=columns, head="teams: side").status(as_player="Ada")["players"]
    assert [own.get("cash") for own in players.values()] == [1, 2, None]


def test_a_transfer_is_told_to_two_and_spares_a_pending_bid():
    game = dealt(BID, head="trades: [cash]")
    play(game, "Ada: 8")
    with pytest.raises(Refusal, match="pending move relies on"):
        game.transfer("Ada", "Boris", "cash", 3, at=SOON)
    outcome = play(game, "Ada: give Boris 2 cash", "Boris: accept 2 cash from Ada")
    assert [message.to for message in outcome.messages] == ["Ada", "Boris"]
    assert field(game, "cash") == [8, 12, 10]
    with pytest.raises(Refusal, match="allows no transfers"):
        deal("numfield").transfer("Ada", "Boris", "points", 1)


SHARES = """- ask: Go.
  for:
    stake: {number: 0 to 10, default: 0}
    claim: {number: 0 to 1, step: 5%, default: 50%}
"""


def test_a_share_is_a_percentage_and_never_two_numbers():
    game = dealt(SHARES)
    assert play(game, "Ada: stake 7, claim 35%").move == {"stake": 7, "claim": 0.35}
    for text in ("claim: 1/2", "claim: 1 2", "stake 3/4"):
        with pytest.raises(Refusal):
            play(game, f"Ada: {text}")


def test_a_player_may_name_themselves():
    game = dealt("- ask: Whom do you protect?\n  for: {ward: {player: TRUE}}")
    assert play(game, "Boris: I protect myself").move == {"ward": "Boris"}


def test_picks_are_looked_up_one_by_one():
    head = "tables: {relics: {rows: [Axe, Bow, Cup], columns: {owner: {seen: public}}}}"
    steps = (
        '- set:\n    owner: IF(row = "Axe", "Zed", "")\n'
        "- ask: Wish.\n  for: {wish: {choice: relics, pick: 1 to 3}}\n"
        "- tell: 'Yours: {INDEX(FILTER(wish, ISBLANK(wish.owner)), 1)|none}.'"
    )
    outcome = play(dealt(steps, head=head), "Ada: Axe, Cup, Bow", "force")
    assert "Yours: Cup." in told(outcome, "Ada")
    assert "Yours: none." in told(outcome, "Boris")


def test_a_value_may_come_again_for_more_rows():
    game = dealt(BID + "- public: {x: 1}\n- public: {x: x + seat}\n- set: {cash: x}")
    play(game, "force")
    assert field(game, "cash") == [2, 3, 4]


def test_a_move_in_json_maps_each_field_to_its_value(cli):
    game = dealt(SHARES)
    play(game, "Ada: stake 7, claim 35%")
    assert cli("log", game.path, "--json").json["entries"][1]["move"] == {"stake": 7, "claim": 0.35}


def test_row_is_of_the_table_that_the_rest_of_the_post_is_about():
    lots = "lots: {rows: [Lamp, Rug], columns: {price: {start: 5, seen: public}}}"
    game = dealt(
        '- post: "{row} costs {price}."\n' + BID,
        head=f"tables: {{rooms: {{rows: [Hall]}}, {lots}}}",
    )
    assert "Lamp costs 5.\n\nRug costs 5." in game.messages()[0].text


def test_one_of_two_allocations_may_be_left_out():
    fields = "{gold: {number: 0 to 3, each: lots}, silver: {number: 0 to 3, each: lots}}"
    game = dealt(f"- ask: Bid.\n  for: {fields}", head="tables: {lots: {rows: [Lamp, Rug]}}")
    assert play(game, "Ada: 1 gold on Lamp").move == {"gold": {"Lamp": 1}, "silver": {}}


def test_check_fails_an_ask_that_nobody_can_answer(cli):
    file = page("- ask: Name someone.\n  for: {target: {player: seat > 99}}")
    assert "it had no choice" in cli("check", file, status=1).err


@pytest.mark.parametrize(
    ("test", "offered"),
    [("bid >= 4", {"least": 4, "most": 10}), ("MOD(bid, 9) = 1", {"kind": "choice"})],
)
def test_an_offer_leaves_out_what_a_require_would_refuse(test, offered):
    game = dealt(f"{BID}  require:\n    {test}: No.")
    (ask,) = game.view("Ada").status["offers"][0]["asks"]
    assert {key: ask[key] for key in offered} == offered


def test_an_import_never_plays_a_later_turn_in_place_of_a_held_one():
    game = deal("order-and-chaos", 2)
    rows = [("Ada", "X on B2 or maybe B3"), ("Boris", "O on A1"), ("Ada", "X on C3")]
    imported(game, *((f"01 19:0{n}", *row) for n, row in enumerate(rows)))
    assert len(game.held()) == 3
    game.settle(game.held()[0]["seq"], meaning="X on B2")
    imported(game, *((f"01 19:0{n}", *row) for n, row in enumerate(rows)))
    assert game.status()["tables"]["board"]["mark"] == {"A1": "O", "B2": "X", "C3": "X"}


def test_a_setting_that_could_not_take_the_files_deadline_away_is_refused():
    file = page(BID, head="deadline_hours: 24")
    with pytest.raises(Refusal, match="take that line out"):
        deal(file, 3, deadline_hours=None)


@pytest.mark.parametrize("key", ["default", "if silent"])
@pytest.mark.parametrize("lines", [["force"], ["Boris: pass", "force"], ["Boris: Big", "force"]])
def test_a_field_whose_if_is_false_is_blank(key, lines):
    fields = f"village: {{choice: [Big, Small]}}, steal: {{number: 1 to 3, if: seat = 1, {key}: 1}}"
    steps = f"- ask: Where?\n  for: {{{fields}}}\n- set: {{gold: gold + steal}}"
    game = dealt(steps, columns="{gold: {start: 0, seen: private}}")
    play(game, *lines)
    assert field(game, "gold") == [1, 0, 0]


def test_a_win_under_finish_does_not_overrule_one_that_ended_the_game():
    finish = "finish: [{set: {cash: cash + 1}}, {win: seat = 1}]"
    game = dealt(f"{BID}- public: {{hit: bid = 7}}\n- win: hit", head=finish)
    play(game, "Boris: 7", "force")
    assert (game.status()["winners"], field(game, "cash")) == (["Boris"], [11, 11, 11])


ROLES = "{role: {start: seat, seen: private}, cash: {start: 10, seen: public}}"
COUNTER = "shared: {count: {start: 0, seen: secret}}"


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ("- each: x\n  do: [{set: {count: 1}}]\n  until: x.role = 2\n- post: '{x}'", "leak"),
        ("- each: one\n  do: [{deal: {one.role: [1, 2]}}]", "fills every cell"),
    ],
)
def test_a_loops_name_is_not_used_where_it_would_mislead(steps, words):
    with pytest.raises(Refusal, match=words):
        dealt(BID + steps, columns=ROLES, head=COUNTER)


@pytest.mark.parametrize(
    ("steps", "cash", "is_over"),
    [
        (
            "- each: ghost\n  in: WHO(everyone.out)\n  do: [{set: {ghost.cash: 0}}]",
            [0, 10, 10],
            False,
        ),
        ("- do: [{set: {cash: 1}}]\n  if: out", [10, 1, 1], False),
        ("- end: AND(out, seat = 1)", [10, 10, 10], True),
    ],
)
def test_a_step_that_mentions_out_reaches_those_who_are_out(steps, cash, is_over):
    game = dealt(f"{BID}- out: seat = 1\n{steps}", columns=ROLES)
    play(game, "force")
    assert (field(game, "cash"), game.status()["over"]) == (cash, is_over)


def test_an_adjustment_drops_another_players_move_that_rested_on_it():
    ask = """- ask: Rob.
  for: {target: {player: others}, sum: {number: 1 to 10}}
  require: {sum <= target.cash: They have less.}"""
    game = dealt(ask, columns=ROLES)
    play(game, "Ada: Boris 9", "Cleo: Boris 1")
    game.adjust("Boris", "cash -8", "A fine.", at=SOON)
    assert game.status()["waiting_for"] == ["Ada", "Boris"]


def test_a_field_that_is_not_needed_is_blank_for_the_if_of_the_next():
    ask = """- ask: Well?
  for:
    act: {choice: [raise, fold]}
    sum: {number: 1 to 9, default: 5, if: act = "raise"}
    target: {player: others, if: sum > 3}"""
    assert play(dealt(ask), "Ada: fold").move == {"act": "fold"}


def test_a_long_inner_loop_is_not_taken_for_a_stuck_turn():
    turns = """- repeat:
    - {ask: Go., who: seat = turn, for: {sum: {number: 1 to 5}}}
    - {repeat: [{set: {count: count + 1}}], until: "MOD(count, 12) = 0"}
  until: turn = 2"""
    game = dealt(turns, head=COUNTER)
    game.remove("Cleo", "She quit.", at=SOON)
    play(game, "Ada: 1", "resolve")
    assert game.status()["waiting_for"] == ["Boris"]


PILES = "tables: {board: {grid: 3 x 1, columns: {pile: {start: [1, 2], seen: public}}}}"
CARDS = "{hand: {start: 'LIST(seat, 4)', seen: public}, cash: {start: 9, seen: public}}"


@pytest.mark.parametrize(
    ("gap", "words"),
    [
        ('COUNTIF(players.hand, ">2")', "=4="),
        ("SUMIF(players.hand, 4)", "=12="),
        ('NEXTTO(FILTER(board.row, board.row <> "C1"))', "=C1="),
        ("GRID(board.pile)", "1, 2"),
        ('GRID(IF(round > 1, board.pile, "?"))', "?"),
    ],
)
def test_everyones_lists_and_a_boards_lists(gap, words):
    game = dealt(f"{BID}- post: '={{{gap}}}='", columns=CARDS, head=PILES)
    assert words in told(play(game, "force"))


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ("- set: {board.cash: 0}", "does not pick a cell"),
        ("- ask: Who?\n  for: {card: {choice: [A, B], once: true}}", "once goes on a part"),
        ("- {each: x, do: [{post: '{x}'}]}\n- {each: x, do: [{secret: {y: 1}}]}", "public above"),
    ],
)
def test_what_would_be_ignored_or_give_a_secret_away_is_refused(steps, words):
    with pytest.raises(Refusal, match=words):
        dealt(BID + steps, columns=CARDS, head=PILES)
