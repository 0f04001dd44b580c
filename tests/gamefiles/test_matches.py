"""A worked game of each ready match. The expected numbers follow from its rules."""

import itertools
import re

import pytest

from dealer import Refusal
from dealer.gamefiles.parsing.game_file import read_plan
from dealer.gamefiles.rulebook import sentences, unworded
from dealer.resources import MATCHES
from tests.helpers import SOON, deal, field, play, told

FILES = sorted(MATCHES.glob("*.yaml"))
each_match = pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)


def plan_of(file):
    return read_plan(file.read_text(encoding="utf-8"), file.name)


def start(match, players, **settings):
    return deal(match, players.split(), **settings)


def winners(game):
    assert game.status()["over"]
    return game.status()["winners"]


def team(game, side):
    return [name for name, own in game.status()["players"].items() if own["side"] == side]


def holding(game, column, names):
    return [game.status()["players"][name][column] for name in names]


def rows_where(game, table, column, value):
    cells = game.status()["tables"][table][column]
    return [row for row, cell in cells.items() if cell == value]


def test_there_are_eighteen():
    assert len(FILES) == 18


@each_match
def test_it_is_short_and_introduces_itself(cli, file):
    plan = plan_of(file)
    assert len(plan.text.splitlines()) < 100
    assert plan.summary and plan.credit and plan.deadline_hours
    listed = cli("games").out
    assert f"{file.stem}: {plan.title}" in listed
    assert plan.summary in listed


@each_match
def test_it_can_be_watched_and_simulated(cli, file):
    assert "The game is over." in cli("demo", file.stem).out
    strategies = ",".join(["random"] * plan_of(file).players[0])
    cli("simulate", file.stem, "--strategies", strategies, "--games", 3, "--workers", 1)


def test_contraband():
    game = start("contraband", "Ada Boris Cleo Dmitri", rounds=1)
    north = team(game, "North")
    south = team(game, "South")
    # In round 1, each faces the other team's player at the same desk.
    play(game, f"{north[0]}: 100m", f"{south[0]}: 50m", f"{north[1]}: 75m", "force")
    play(game, f"{south[0]}: 75m", f"{north[0]}: 50m", f"{south[1]}: 100m", "force")
    # The first gets 100m through, is paid half of 75m, and seizes 50m. The second is caught.
    assert holding(game, "swiss", north) == [287_500_000, 100_000_000]
    assert holding(game, "swiss", south) == [62_500_000, 175_000_000]
    assert holding(game, "vault", north) == [200_000_000, 225_000_000]
    assert winners(game) == north


def test_how_much_is_enough():
    game = start("how-much-is-enough", "Ada Boris Cleo")
    first = play(game, "Ada: 1000", "Boris: 900", "Cleo: 200", "resolve")
    assert "without names: 900, 200" in told(first)
    play(game, "Ada: 1500", "Boris: 2000", "Cleo: 2000", "resolve")
    play(game, "Ada: 100", "Boris: 3000", "force")
    play(game, "Ada: 4000", "Boris: 300", "Cleo: 500", "resolve")
    # Ada has 1,600, Boris 1,200 and Cleo 700. Only the middle request of round 5 is paid.
    last = play(game, "Ada: 10", "Boris: 5000", "Cleo: 1000", "resolve")
    assert field(game, "points") == [1600, 1200, 1700]
    assert "Final scores" in told(last)
    assert winners(game) == ["Cleo"]


def test_number_auction():
    game = start("number-auction", "Ada Boris Cleo Dmitri", rounds=1)
    low, middle, _, tied, high = sorted(map(int, rows_where(game, "lots", "day", 1)))
    play(
        game,
        f"Ada: 30 on {high}, 10 on {tied}, 5 on {middle}",
        f"Boris: 20 on {high}, 10 on {tied}",
        f"Cleo: 7 on {low}",
        "force",
    )
    # Ada pays Boris's 20, a lone bid costs nothing, and everyone is given 40.
    assert field(game, "tokens") == [120, 140, 140, 140]
    assert sorted(map(int, rows_where(game, "lots", "owner", "Ada"))) == [middle, high]
    assert winners(game) == ["Ada"]


def test_grunkle_match():
    game = start("grunkle-match", "Ada Boris Cleo")
    first = play(
        game, "Ada: 15 on Lamp, 12 on Rug", "Boris: 15 on Lamp", "Cleo: 4 on Lamp", "resolve"
    )
    assert field(game, "cash") == [88, 110, 96]
    assert "Lamp goes to Cleo for 4." in told(first)
    assert "buying nothing: Boris." in told(first)
    play(game, "Ada: 20 on Lamp, 20 on Rug, 20 on Vase", "force")
    with pytest.raises(Refusal, match="only 28"):
        play(game, "Ada: 25 on Lamp, 4 on Rug")
    # Spending the last of it ends the game two rounds early.
    play(game, "Ada: 25 on Lamp, 3 on Rug", "Cleo: 6 on Vase", "force")
    assert field(game, "cash") == [0, 130, 100]
    assert winners(game) == ["Ada"]


def test_expression_auction():
    game = start("expression-auction", "Ada Boris")
    one, two, *_ = rows_where(game, "tiles", "day", 1)
    first = play(game, f"Boris: 10 on {one}, 3 on {two}", f"Ada: 10 on {one}, 8 on {two}", "force")
    assert field(game, "coins") == [52, 50]
    assert rows_where(game, "tiles", "owner", "Boris") == [one]
    assert f"You paid 8 for {two}." in told(first, "Ada")
    assert "paid" not in told(first)
    shown = play(game, "force", "force", "Ada: 9 * 8", "force")
    assert "Ada: 9 * 8" in told(shown)
    assert "Boris: no expression" in told(shown)
    play(game, "Ada: 28", "Boris: 28", "resolve")
    assert winners(game) == ["Ada"]


def test_the_mvp():
    game = start("the-mvp", "Ada Boris Cleo Dmitri", rounds=3)
    red = team(game, "Red")
    blue = team(game, "Blue")
    # The highest bid of all is on the losing team.
    first = play(game, f"{red[0]}: 20", f"{red[1]}: 15", f"{blue[0]}: 30", "force")
    assert f"MVP: {red[0]}." in told(first)
    assert "Your team bid 30 in all, and did not take the round." in told(first, blue[1])
    level = play(game, f"{red[1]}: 10", f"{blue[1]}: 10", "force")
    assert "MVP: nobody" in told(level)
    play(game, f"{blue[0]}: 5", f"{blue[1]}: 5", "force")
    assert holding(game, "stars", red + blue) == [1, 0, 1, 1]
    assert holding(game, "chips", red + blue) == [80, 75, 65, 85]
    assert winners(game) == [blue[1]]


def test_open_pass():
    game = start("open-pass", "Ada Boris Cleo Dmitri", rounds=2)
    # Three chose A, two chose B, and one chose C.
    play(game, "Ada: A, B", "Boris: A, C", "Cleo: B, A", "Dmitri: pass", "resolve")
    assert field(game, "points") == [8, 11, 8, 0]
    play(game, "Ada: A, B", "Boris: A, E", "Dmitri: D", "force")
    assert field(game, "points") == [13, 12, 8, 2]
    assert winners(game) == ["Ada"]


def test_draft_auction_poker():
    game = start("draft-auction-poker", "Ada Boris", rounds=4)
    play(game, "Ada: 3", "Boris: 5")
    with pytest.raises(Refusal):
        play(game, "Ada: 5")
    play(game, "Ada: 8", "Boris: pass")
    assert field(game, "chips") == [22, 30]
    # Boris opens round 2. Passing first leaves him free to answer a bid.
    play(game, "Boris: pass", "Ada: 1", "Boris: 2", "Ada: pass")
    assert field(game, "chips") == [22, 28]
    assert "Nobody buys" in told(play(game, "Ada: pass", "Boris: pass"))
    # Ada can't beat 22, so she is not asked.
    play(game, "Boris: 22")
    assert field(game, "chips") == [22, 6]
    assert len(rows_where(game, "cards", "owner", "Ada")) == 4
    assert len(rows_where(game, "cards", "owner", "Boris")) == 8
    play(game, "Ada: 0", "Boris: 1", "resolve")
    assert winners(game) == ["Boris"]


def test_room_swap():
    game = start("room-swap", "Ada Boris Cleo Dmitri")
    play(game, "Ada: Ballroom", "Boris: Ballroom", "Cleo: Library", "Dmitri: Cellar", "resolve")
    play(game, "Ada: Ballroom", "Boris: Library", "Cleo: Library", "force")
    play(game, "Ada: Cellar", "Boris: Cellar", "Cleo: Cellar", "Dmitri: Cellar", "resolve")
    assert field(game, "points") == [96, 54, 60, 30]
    assert field(game, "out") == [False, False, False, True]
    # Boris and Cleo tie for last on 84, so both stay.
    play(game, "Ada: Ballroom", "Boris: Ballroom", "Cleo: Cellar", "resolve")
    play(game, "Ada: Library", "Boris: Library", "Cleo: Ballroom", "resolve")
    assert field(game, "points") == [144, 102, 144, 30]
    assert winners(game) == ["Ada", "Cleo"]


def test_points_auction():
    game = start("points-auction", "Ada Boris Cleo Dmitri Eve Femi", rounds=1)
    with pytest.raises(Refusal):
        play(game, "Ada: 5 on Ada")
    last = play(
        game,
        "Ada: 7 on Boris",
        "Boris: 20 on Ada, 1 on Cleo",
        "Cleo: 15 on Ada, 2 on Boris",
        "Dmitri: 10 on Ada",
        "Femi: 5 on Ada",
        "Eve: 5 on Ada",
        "resolve",
    )
    # Femi takes Ada's fourth point, being earlier than Eve.
    assert field(game, "points") == [1, 2, 2, 1, 0, 1]
    assert field(game, "cash") == [143, 88, 84, 90, 100, 95]
    assert "You spent 7 and earned 50." in told(last, "Ada")
    assert winners(game) == ["Boris"]


@each_match
def test_its_rulebook_has_words_for_everything_and_no_formula(file):
    plan = plan_of(file)
    assert unworded(plan) == []
    book = " ".join(sentences(plan))
    assert not re.search(r"[A-Z]{2,}\(|\w\.\w|<>|[{}]", book.replace("...", ""))


def test_order_and_chaos():
    game = start("order-and-chaos", "Ada Boris")
    play(game, "Ada: X on B2", "Boris: O on A1", "Ada: x c3", "Boris: O at F1", "Ada: D4 X")
    with pytest.raises(Refusal, match="C3"):
        play(game, "Boris: O on C3")
    play(game, "Boris: O on A6", "Ada: X on E5")
    assert not game.status()["over"]
    # Order wins even when Chaos makes the line.
    play(game, "Boris: X on F6")
    assert rows_where(game, "board", "mark", "X") == ["B2", "C3", "D4", "E5", "F6"]
    assert winners(game) == ["Ada"]


def test_chaos_wins_a_full_grid():
    game = start("order-and-chaos", "Ada Boris")
    cells = itertools.product(range(6), range(6))
    for (row, column), name in zip(cells, itertools.cycle(["Ada", "Boris"])):
        piece = "XO"[(column // 2 + row) % 2]
        play(game, f"{name}: {piece} on {'ABCDEF'[column]}{row + 1}")
    assert winners(game) == ["Boris"]


def test_one_two_three():
    game = start("one-two-three", "Ada Boris Cleo")
    offer = play(game, "Ada: challenge Boris with 3")
    assert "3" not in told(offer).split("Fingerprint")[0]
    assert "Ada plays 3, and Boris plays 1." in told(play(game, "Boris: accept 1"))
    for ours, theirs in [(3, 1), (3, 1), (1, 2), (1, 2), (1, 2), (2, 3), (2, 3)]:
        game.submit("Ada", f"challenge Boris with {ours}", at=SOON, anyway=True)
        game.submit("Boris", f"accept {theirs}", at=SOON, anyway=True)
    assert field(game, "points") == [3, 5, 0]
    play(game, "Ada: hand over 2 to Cleo", "Cleo: accept")
    play(game, "force")
    # Boris and Cleo still hold cards, and score nothing.
    assert field(game, "points") == [3, 0, 0]
    assert winners(game) == ["Ada"]


def test_zombie_game():
    game = start("zombie-game", "Ada Boris Cleo Dmitri Esme")
    assert field(game, "origin") == ["Human", "Zombie", "Human", "Zombie", "Human"]
    play(game, "Ada: touch Cleo", "Cleo: touch Ada", "Esme: touch Boris", "Boris: accept")
    with pytest.raises(Refusal):
        play(game, "Ada: touch Cleo")
    assert not told(play(game, "Esme: antidote"))
    assert "Humans: 3. Zombies: 2." in told(play(game, "force"))
    # Cleo is infected by Dmitri, and passes it to Esme, whose antidote is gone. Ada is idle.
    play(game, "Cleo: touch Dmitri", "Dmitri: accept", "Cleo: touch Esme", "Esme: accept")
    play(game, "Cleo: cure")
    assert "Humans: 1. Zombies: 4." in told(play(game, "force"))
    play(game, "force")
    assert field(game, "points") == [1, 0, 1, 0, 0]
    assert winners(game) == ["Boris", "Dmitri"]


def test_indian_poker():
    game = start("indian-poker", "Ada Boris", rounds=2)
    assert field(game, "card") == [1, 4]
    assert "Boris holds a 4." in "".join(m.text for m in game.messages() if m.to == "Ada")
    play(game, "Ada: raise 3", "Boris: raise by 2", "Ada: call")
    assert (field(game, "card"), field(game, "chips")) == ([6, 10], [13, 25])
    # Boris folds a 10, and pays 10 as well as his ante.
    play(game, "Boris: fold")
    assert field(game, "chips") == [25, 15]
    assert winners(game) == ["Ada"]


def test_ghost_leg():
    game = start("ghost-leg", "Ada Boris Cleo Dmitri", rounds=1)
    assert field(game, "line") == [4, 1, 3, 2]
    # A5 and B5 stand side by side, and fall off. Two rungs on A1 are one.
    play(game, "Ada: A1, B2", "Boris: a1 c3", "Cleo: A5", "Dmitri: B5", "resolve")
    assert rows_where(game, "ladder", "rung", True) == ["A1", "B2", "C3"]
    assert field(game, "points") == [3, 4, 2, 1]
    assert winners(game) == ["Boris"]


def test_coup():
    game = start("coup", "Ada Boris")
    assert field(game, "hand") == [["Contessa", "Assassin"], ["Captain", "Assassin"]]
    play(game, "Ada: tax", "Boris: allow")
    # Boris does hold the Captain, so Ada loses a card as well as two coins.
    play(game, "Boris: steal", "Ada: challenge", "Ada: Assassin", "resolve")
    assert (field(game, "coins"), field(game, "lives")) == ([2, 4], [1, 2])
    play(game, "Ada: income", "Boris: assassinate", "Ada: block", "Boris: believe")
    assert (field(game, "coins"), field(game, "lives")) == ([3, 1], [1, 2])
    play(game, "Ada: tax", "Boris: challenge")
    assert winners(game) == ["Boris"]


def test_fog_of_war():
    game = start("fog-of-war", "Ada Boris", rounds=4)
    with pytest.raises(Refusal, match="can't reach C1"):
        play(game, "Ada: Foot to C1")
    for ada, boris in [("B1", "E4"), ("C1", "E3"), ("C2", "D3")]:
        play(game, f"Ada: Foot to {ada}, Horse to {ada}", f"Boris: Guns {boris}", "resolve")
    assert game.status()["players"]["Ada"]["view"]["D3"] == "?"
    last = play(game, "Ada: Foot C3, Horse C3", "Boris: guns to c3", "resolve")
    assert "Beaten and sent home: Guns." in told(last, "Boris")
    assert field(game, "points") == [4, 1]
    assert winners(game) == ["Ada"]


def test_just_one():
    game = start("just-one", "Ada Boris Cleo Dmitri")
    assert "needle" not in "".join(m.text for m in game.messages() if m.to in (None, "Ada"))
    with pytest.raises(Refusal, match="may not have the word"):
        play(game, "Boris: needlework")
    clues = play(game, "Boris: thread", "Cleo: Thread", "Dmitri: haystack", "resolve")
    assert "your clues are: haystack." in told(clues)
    play(game, "Ada: Needle", "force", "Boris: rain")
    shared = game.status()["tables"]["shared"]
    assert (shared["score"], shared["cards"]) == (1, 4)
