import csv
from pathlib import Path

import pytest

from dealer import Dealer
from tests.helpers import GAMES, SOON, START, deal, play

FOULS = """
import os

def greedy(view, rng):
    return 100 if view.round == 3 else 1

def clumsy(view, rng):
    print("thinking")
    return 1 / 0

def endless(view, rng):
    while True:
        pass

def fatal(view, rng):
    os._exit(1)

def meddler(view, rng):
    view.points[0] = 0

class Counter:
    def __init__(self):
        self.calls = 0

    def __call__(self, view, rng):
        self.calls += 1
        assert self.calls == view.round == len(view.history) + 1
        return rng.randint(0, min(9, view.most))
"""


def simulate(cli, strategies, *flags, game="numfield"):
    Path("mine.py").write_text(FOULS)
    return cli(
        "simulate", game, "--strategies", strategies, "--games", 6, "--max-rounds", 20, *flags
    )


def test_results_depend_on_the_seed_and_not_on_the_workers(cli):
    runs = [(1, "a"), (3, "a"), (3, "b")]
    one, three, other = (
        simulate(cli, "random,copycat,mine.py:Counter", "--workers", n, "--seed", s, "--json").json[
            "results"
        ]
        for n, s in runs
    )
    assert one == three != other
    assert sum(row["win_rate"] for row in one) == pytest.approx(1, abs=0.001)
    assert all(
        row["mean_score_low"] <= row["mean_score"] <= row["mean_score_high"]
        and not row["disqualified"]
        for row in one
    )


def test_fouls_disqualify_and_the_tournament_goes_on(cli):
    fouls = {
        "greedy": "can't bet 100",
        "clumsy": "line 9: ZeroDivisionError",
        "endless": "did not return",
        "fatal": "process",
        "meddler": "TypeError",
    }
    strategies = "follower,pass," + ",".join(f"mine.py:{name}" for name in fouls)
    reply = simulate(cli, strategies, "--timeout", 1, "--ledger", "first", "--json").json
    reasons = {row["strategy"]: row["disqualified"] for row in reply["results"]}
    assert all(words in reasons[f"mine.py:{name}"] for name, words in fouls.items())
    assert (reply["games"], reply["results"][0]["strategy"], reply["results"][0]["win_rate"]) == (
        6,
        "follower",
        1,
    )
    assert Dealer("first").status()["winners"] == ["Ada"]


@pytest.mark.parametrize("game", [*GAMES, "duel"])
def test_every_game_simulates_and_its_ledger_is_the_game_that_was_played(cli, game):
    reply = cli(
        "simulate", game, "--games", 1, "--max-rounds", 20, "--ledger", "first", "--json"
    ).json
    cli("verify", "first")
    assert {row["player"] for row in reply["results"] if row["win_rate"]} == set(
        Dealer("first").status()["winners"]
    )
    assert not any(row["disqualified"] for row in reply["results"])


def test_every_numfield_strategy_plays_legally(cli):
    names = next(
        game["strategies"]
        for game in cli("games", "--json").json["games"]
        if game["name"] == "numfield"
    )
    rows = list(
        csv.DictReader(
            simulate(cli, ",".join(names), "--csv", "--set", "start=20").out.splitlines()
        )
    )
    assert len(rows) == len(names) >= 8 and not any(row["disqualified"] for row in rows)


@pytest.mark.parametrize(("name", "start"), [("plot.svg", b"<svg"), ("plot.png", b"\x89PNG")])
def test_plots(cli, name, start):
    simulate(cli, "random,pass", "--plot", name)
    assert Path(name).read_bytes().startswith(start)


def test_a_strategy_fills_a_seat_and_replay_never_runs_it(cli):
    dealer = deal("numfield")
    Path("mine.py").write_text(FOULS)
    cli("submit", dealer.path, "Ada", "--strategy", "mine.py:greedy", "--at", SOON)
    assert (
        "ZeroDivisionError"
        in cli("submit", dealer.path, "Boris", "--strategy", "mine.py:clumsy", status=1).err
    )
    Path("mine.py").unlink()
    assert Dealer(dealer.path).log()[-1]["move"] == {"bet": 1}


def test_bots_take_their_turns_and_are_undone_with_the_move_before():
    bots = {"Boris": "spender", "Cleo": "random"}
    dealer = Dealer.new(
        "g",
        "rat-king",
        ["Ada", *bots],
        bots=bots,
        settings={"turn_order": "listed"},
        seed="a",
        at=START,
    )
    outcome = play(dealer, "resolve", "Ada: 5 5")
    assert dealer.status()["waiting_for"] == ["Ada"] and {
        message.to for message in outcome.messages
    } == {None, "Ada"}
    dealer.undo()
    assert (dealer.status()["lot"], dealer.status()["players"]["Ada"]["total"]) == (1, 50)
