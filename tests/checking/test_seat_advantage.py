"""Seats and ties in `simulate`, on games whose answers are known."""

from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from dealer.checking.simulation.seat_advantage import SeatStudy
from tests.helpers import GAMES, how_many

GAME = """
from dealer import kit

class Pick(kit.Move):
    number: int

class Known(kit.SealedGame[kit.Settings, Pick]):
    name = "known"
    title = "Known"
    holdings = ("points",)
    strategies = {"high": lambda view, rng: "9", "low": lambda view, rng: "1"}

    def start(self):
        self.points = dict.fromkeys(self.seats, 0)

    def read(self, seat, text):
        return Pick(kit.read_amount(text))

    def sample(self, seat, rng):
        return Pick(rng.randint(1, 2))

    def settle(self, moves):
        self.points |= {seat: move.number for seat, move in moves.items()}
        RULE
"""
HIGHEST_WINS = "self.finish()"


@pytest.fixture
def simulate(cli):
    def run(rule, strategies, games=120, *flags, moving=("--move-round",)):
        Path("known").mkdir(exist_ok=True)
        Path("known/game.py").write_text(GAME.replace("RULE", rule))
        return cli(
            "simulate", "./known", "--strategies", strategies, "--games", games, *flags, *moving
        )

    return run


def column(reply, name):
    return [seat[name] for seat in reply["seat_advantage"]["seats"]]


def tie_rates(reply):
    return [reply["ties"][name]["rate"] for name in ("tie_for_first", "shared_win", "no_winner")]


@pytest.mark.parametrize(
    ("strategies", "games", "extra_games"),
    [("high,low,low,low", 120, 90), ("high,low,high,low", 120, 60), ("high,low,low,low", 7, 3)],
)
def test_a_strong_strategy_is_not_taken_for_a_good_seat(simulate, strategies, games, extra_games):
    reply = simulate(HIGHEST_WINS, strategies, games, "--json").json
    assert reply["games"] == games
    assert reply["results"][0]["seat"] == 1
    assert reply["results"][0]["win_rate"] >= 0.5
    assert reply["seat_advantage"]["extra_games"] == extra_games
    assert column(reply, "advantage") == [0] * 4
    assert column(reply, "verdict") == [None] * 4


def test_a_good_seat_shows_though_the_weak_strategy_loses_from_it(simulate):
    last_seat_wins_ties = "self.end(self.leaders()[-1:])"
    reply = simulate(last_seat_wins_ties, "high,high,low", 120, "--json").json
    assert reply["results"][0]["seat"] == 2
    assert column(reply, "win_rate") == [0, 0.3333, 0.6667]
    assert column(reply, "verdict") == ["handicapped", None, "favoured"]
    text = simulate(last_seat_wins_ties, "high,high,low").out
    assert "+33.3%" in text
    assert "favoured" in text


def test_by_default_a_seat_is_compared_with_those_that_play_alike(simulate):
    last_seat_wins_ties = "self.end(self.leaders()[-1:])"
    reply = simulate(last_seat_wins_ties, "high,high,low", 120, "--json", moving=()).json
    assert reply["seat_advantage"]["extra_games"] == 0
    assert column(reply, "advantage") == [-0.5, 0.5, None]
    ran = simulate(HIGHEST_WINS, "high,low,low", moving=())
    assert "no other seat plays alike" in ran.out and "--move-round" in ran.err


def test_one_strategy_in_every_seat_needs_no_more_games(simulate):
    reply = simulate("self.end(self.seats[:1])", "low,low", 50, "--json").json
    assert reply["seat_advantage"]["extra_games"] == 0
    assert column(reply, "advantage") == [0.5, -0.5]


def test_games_that_nobody_wins_handicap_no_seat(simulate):
    reply = simulate("self.end([])", "low,low", 50, "--json").json
    assert column(reply, "verdict") == [None, None]


@pytest.mark.parametrize(
    ("seats", "games"), [(2, 200), (5, 200), (12, 30), (how_many(20, 100), 20)]
)
def test_noise_is_seldom_taken_for_advantage(seats, games):
    rng = Random(0)

    def has_a_verdict():
        winners = rng.choices(range(seats), k=games)
        rates = tuple(Fraction(winners.count(seat), games) for seat in range(seats))
        return any(row["verdict"] for row in SeatStudy(rates, games).rows())

    assert sum(has_a_verdict() for _ in range(400)) <= 400 * 0.07


def test_the_figures_do_not_depend_on_the_workers(simulate):
    one, three = (
        simulate(HIGHEST_WINS, "random,random,low", 30, "--workers", workers, "--json").json
        for workers in (1, 3)
    )
    assert one == three


def test_too_few_games_measure_nothing(simulate):
    assert "it takes 3 games" in simulate(HIGHEST_WINS, "high,low,low", 2).out


def test_a_foul_in_another_seat_leaves_the_ranking(simulate):
    Path("mine.py").write_text("def fussy(view, rng):\n    return 9 // (view.me == 'Ada')\n")
    reply = simulate(HIGHEST_WINS, "mine.py:fussy,low", 10, "--json").json
    assert reply["results"][0]["win_rate"] == 1
    assert not reply["results"][0]["disqualified"]
    assert "in seat 2, mine.py:fussy threw" in reply["seat_advantage"]["not_measured"]
    assert column(reply, "seat") == []


def test_a_disqualified_strategy_is_silent_in_every_seat(simulate):
    Path("mine.py").write_text("def broken(view, rng):\n    return 1 / 0\n")
    reply = simulate(HIGHEST_WINS, "mine.py:broken,low,low", 12, "--json").json
    assert column(reply, "advantage") == [0, 0, 0]


@pytest.mark.parametrize(
    ("rule", "strategies", "rates"),
    [
        (HIGHEST_WINS, "high,low,low", [0, 0, 0]),
        (HIGHEST_WINS, "high,high,low", [1, 1, 0]),
        ("self.end(self.seats[:2])", "high,low,low", [0, 1, 0]),
        ("self.teams = {'Ada': 1, 'Boris': 1}; self.finish()", "high,high,low", [0, 1, 0]),
        ("self.end([])", "high,low,low", [0, 0, 1]),
    ],
)
def test_each_ending_is_counted(simulate, rule, strategies, rates):
    assert tie_rates(simulate(rule, strategies, 6, "--json").json) == rates


def test_two_coins_tie_half_the_time(simulate):
    ties = simulate(HIGHEST_WINS, "random,random", 1000, "--json").json["ties"]["tie_for_first"]
    assert 0.43 < ties["low"] < 0.5 < ties["high"] < 0.57


@pytest.mark.parametrize("game", [*GAMES, "points-auction"])
def test_every_game_shows_its_seats_and_ties(cli, game):
    text = cli("simulate", game, "--games", 6, "--max-rounds", 10).out
    assert "Advantage" in text
    assert "A tie for first" in text
