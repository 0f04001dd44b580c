from pathlib import Path

import pytest

from dealer import Refusal
from dealer.seasons.rosters import read_roster


def roster_of(text):
    Path("roster.csv").write_text(text, encoding="utf-8")
    return read_roster(Path("roster.csv"))


@pytest.mark.parametrize(
    "rows",
    [
        "Total,12\nAverage,6",
        "Mean,6\nMedian,6\nCount,2",
        "Total gold (2 players):,12",
        "Max,10\nMin,2",
        "Max,10\nSum,12",
        "Total,12\nMax,10",
        "Average,6\nMax,10",
        "Max gold,10",
        "\nMAX,10",
        "Gesamt,12",
        "\nSaved on Monday",
        "Player,Gold",
    ],
)
def test_a_row_that_is_no_player_is_named_and_not_seated(rows):
    roster = roster_of(f"Player,Gold\nAda,10\nBoris,2\n{rows}\n")
    assert roster.players == ["Ada", "Boris"]
    assert all(f'"{row}' in roster.warnings[0] for row in rows.strip().split("\n"))


def test_a_title_and_summaries_above_the_players_are_named():
    roster = roster_of("Spring\nPlayer,Gold\nTotal,12\nMax,10\nAda,10\nBoris,2\n")
    assert roster.players == ["Ada", "Boris"]
    assert '"Spring", "Total,12", "Max,10"' in roster.warnings[0]


@pytest.mark.parametrize(
    "rows",
    [
        "Ada,10\nBoris,2\nMax,7",
        "Ada,10\nMax,10\nBoris,2",
        "Ada,10\nBoris,10\nMax,10",
        "Ada,10\nBoris,2\nMax,10\nTotal,22",
    ],
)
def test_a_player_called_max_is_seated(rows):
    assert sorted(roster_of(f"Player,Gold\n{rows}\n").players) == ["Ada", "Boris", "Max"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Player,Gold\nAda,10\nBoris,2\nMax,10", "a player or a summary"),
        ('Player,Bank\nAda,"500,000"\nBoris,"2,000,000"', 'line 2.*"0.5m" or "500000m"'),
        ("Player,Bank\nAda,500\nBoris,2000000", "line 2.*a sum in full.*500 or 500,000,000"),
        ("Player;Gold\nAda;1,500\nBoris;2", "1.5 or 1,500"),
        ('Player,Gold\nAda,"1,500"\nBoris,"2,5"', "1.5 or 1,500"),
        ('Player,Gold,Notes\nAda,1,"late\nBoris,2,\nCleo,3,', "line 2.*left open"),
        ("Player,Alias\nAda,fox\nBoris,fox", "line 3.*Ada's too"),
    ],
)
def test_what_is_unclear_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        roster_of(text)


@pytest.mark.parametrize(
    ("text", "balances"),
    [
        ("Player;Gold\nAda;14 800\nBoris;(2,5)\nCleo;1.234,5", ["14800", "-2.5", "1234.5"]),
        ("Player,Bank\nAda,0\nBoris,2000000\nCleo,3m", ["0", "2", "3"]),
        ("player,out,bank\nAda,no,2500\nTotal,no,80", ["2500", "80"]),
    ],
)
def test_balances_are_read_as_the_sheet_means_them(text, balances):
    found = roster_of(text).balances.values()
    assert [balance for own in found for balance in own.values()] == balances
