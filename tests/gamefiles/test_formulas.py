from decimal import Decimal

import pytest

from dealer import Refusal
from tests.gamefiles.pages import BID, dealt
from tests.helpers import field, play, told

TABLE = """tables:
  lots:
    rows: |
      lot,price,note
      Red,5,"big, old"
      Blue,7,
    columns: {price: {seen: public}, note: {seen: public}}
"""


def values_of(formula):
    """For Ada, Boris and Cleo, who bid 4, 7 and 4 with Cleo first; and Dmitri, who is silent."""
    steps = f"{BID}- secret:\n    result: >-\n      {formula}\n- set: {{kept: result}}\n"
    columns = "{cash: {start: 10, seen: private}, kept: {seen: secret}}"
    game = dealt(steps, 4, columns=columns, head=TABLE)
    play(game, "Cleo: 4", "Ada: 4", "Boris: 7", "force")
    return field(game, "kept")


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("PLACE(bid)", [2, 1, 2, None]),
        ("PLACE(bid, -sent)", [3, 1, 2, None]),
        ("PLACE(bid + 0, -sent)", [3, 1, 2, 4]),
        ("PLACE(bid) <= 4", [True, True, True, False]),
        ("PLACE(ALONE(bid)) = 1", [False, True, False, False]),
        ("COUNTIF(players.bid, bid)", [2, 1, 2, 0]),
        ("bid = MIN(players.bid)", [True, False, True, False]),
        ('bid = ""', [False, False, False, True]),
        ("bid = 0", [False, False, False, False]),
        ("ROUNDDOWN(100 * bid / MAX(1, SUM(players.bid)))", [26, 46, 26, 0]),
        ("IF(bid, 28 / bid, -1)", [7, 4, 7, -1]),
        ("SUM(players.bid > bid)", [1, 0, 1, 3]),
        ("PAIR(bid, -sent)", [None, "Cleo", "Boris", None]),
    ],
)
def test_a_formula_is_worked_out_for_each_row(formula, expected):
    assert values_of(formula) == expected


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("1 + 2 * 3 - -4 / 2", 9),
        ("=1/3 * 3 = 1", True),
        ("0.1 + 0.2 = 0.3", True),
        ("10% * 5m + 450k + TRUE", 950_001),
        ("ROUND(2.5) + ROUND(-2.5) * 10", -27),
        ("ROUND(1250, -2) + ROUNDDOWN(-1.99, 1)", 1298.1),
        ("MOD(-1, 3) + ABS(-2) + ROUNDUP(0.01)", 5),
        ("COUNT(players.bid)", 3),
        ('COUNTIF(players.bid, "")', 1),
        ('COUNTIF(lots.note, "")', 1),
        ('COUNTIF(players.bid, "4")', 2),
        ('SUMIF(players.bid, "", players.seat)', 4),
        ('MATCH("", players.bid)', 4),
        ('XLOOKUP("", lots.note, lots.price)', 7),
        ("AVERAGE(players.bid)", 5),
        ("LARGE(players.bid, 2) * 10 + SMALL(players.bid, 3)", 47),
        ("LARGE(players.bid, 4)", None),
        ("SUM(IF(players.bid > 0, 28 / players.bid, 0))", 18),
        ("SORT(players.bid)", [7, 4, 4]),
        ("SORT(players.me, players.bid, -players.sent)", ["Boris", "Cleo", "Ada"]),
        ("SUM(FILTER(players.seat, players.bid = 4))", 4),
        ("SUMIF(players.bid, 4, players.seat)", 4),
        ("WHO(players.bid = 7)", "Boris"),
        ("WHO(bid = 4)", ["Ada", "Cleo"]),
        ("WHO(players.bid > 9)", None),
        ("AND(players.seat > 0)", True),
        ("WHICH(lots.price > 5)", "Blue"),
        ('XLOOKUP("red", lots.row, lots.note)', "big, old"),
        ('XLOOKUP("green", lots.row, lots.price, 99)', 99),
        ("INDEX(lots.price, 2) + MATCH(7, players.bid)", 9),
    ],
)
def test_a_formula_gives_what_a_spreadsheet_would(formula, expected):
    assert values_of(formula) == [expected] * 4


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("10 / (bid - 4)", ["for Ada, this divides by zero", "With its values: 10 / (4 - 4)"]),
        ("MOD(1, 0)", ["divides by zero"]),
        ("SUM(1 / players.bid)", ["divides by zero", "[4, 7, 4, blank]"]),
        ("me + 1", ['has the text "Ada"']),
        ("WHO(bid = 4) + 1", ["has a list"]),
        (" * ".join(["999m"] * 4), ["limit of 30 digits"]),
        ("ROUND(1, 999m)", ["limit of 30 digits"]),
    ],
)
def test_a_formula_that_fails_names_its_values(formula, words, unrehearsed):
    with pytest.raises(Refusal) as refused:
        values_of(formula)
    assert [each for each in words if each not in str(refused.value)] == []


def test_a_failed_resolve_changes_nothing_and_can_be_mended(unrehearsed):
    steps = BID + "- private:\n    share: 12 / SUM(players.bid)\n- set: {cash: cash + share}\n"
    game = dealt(steps)
    play(game, "Ada: 0")
    before = game.path.read_bytes()
    with pytest.raises(Refusal, match="divides by zero"):
        play(game, "force")
    assert game.path.read_bytes() == before
    play(game, "Ada: 9", "force")
    assert field(game, "cash") == [pytest.approx(10 + 4 / 3)] * 3


def test_an_adjustment_keeps_a_third_exact():
    game = dealt(BID + "- set: {cash: cash / 3}\n- tell: '{cash * 9}'\n")
    play(game, "force")
    game.adjust("Ada", "cash +1", "A prize.")
    assert "\n13\n" in told(play(game, "force"), "Ada")


def test_luck_follows_the_secret_and_differs_where_it_is_compared():
    steps = (
        BID + "- public: {die: RANDOM(), luck: RANDOM()}\n"
        "- set:\n    cash: PLACE(luck)\n    kept: die\n"
    )
    columns = "{cash: {start: 10, seen: private}, kept: {seen: public}}"
    games = [dealt(steps, columns=columns) for _ in range(2)]
    for game in games:
        play(game, "force")
    assert sorted(field(games[0], "cash")) == [1, 2, 3]
    assert len(set(field(games[0], "kept"))) == 1
    assert 0 <= Decimal(field(games[0], "kept")[0]) < 1
    assert games[0].status()["players"] == games[1].status()["players"]


@pytest.mark.parametrize("count", [4, 5])
def test_pairing_meets_everyone_once(count):
    columns = "{cash: {start: 1, seen: public}, rival: {seen: public}}"
    game = dealt("- set: {rival: PAIR()}\n" + BID, count, columns=columns)
    met = []
    for _ in range(count - 1 + count % 2):
        rivals = dict(zip(game.status()["players"], field(game, "rival"), strict=True))
        assert all(rivals[rival] == name for name, rival in rivals.items() if rival)
        met += [pair for pair in rivals.items() if pair[1]]
        play(game, "force")
    assert len(met) == len(set(met)) == count * (count - 1)
