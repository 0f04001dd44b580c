"""Simulated moves a second on one core, beside goofspiel and beside an earlier commit.

uv run --with open_spiel python -m benchmarks.simulation [COMMIT]
"""

import importlib.util
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from operator import truediv
from pathlib import Path
from statistics import median

from tabulate import tabulate

from benchmarks import goofspiel

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "13316e3"
TURNS = 9
SECONDS_A_TURN = 0.3

SIMPLE = "random pass fixed:2 fixed:5 follower outbidder cooperator scavenger"
# With no strategies named, a game is seated as `dealer simulate GAME` seats it.
TOURNAMENTS = {
    "Numfield, eight simple strategies": ["numfield", *SIMPLE.split()],
    "Numfield": ["numfield"],
    "Human Auction": ["human-auction"],
    "Modern Art": ["modern-art"],
    "Rat King's Auction": ["rat-king"],
    "points-auction.yaml": [str(ROOT / "games" / "matches" / "points-auction.yaml")],
}

Turn = Callable[[], float]  # Plays for a moment, and gives the moves a second.


def unpack(commit: str, folder: Path) -> None:
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)


@contextmanager
def playing(checkout: Path, tournament: Sequence[str]) -> Iterator[Turn | None]:
    """A process that runs this checkout's code, or None if the checkout lacks the game."""
    script = Path(__file__).with_name("simulation_turns.py")
    with subprocess.Popen(
        [sys.executable, "-P", script, *tournament],
        env={**os.environ, "PYTHONPATH": str(checkout)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        assert process.stdin and process.stdout
        questions = process.stdin
        answers = process.stdout

        def take_turn() -> float:
            print(SECONDS_A_TURN, file=questions, flush=True)
            return float(answers.readline())

        yield take_turn if answers.readline() else None


def goofspiel_turn() -> Turn | None:
    if importlib.util.find_spec("pyspiel") is None:
        return None
    return partial(goofspiel.moves_a_second, SECONDS_A_TURN)


def taking_turns(turns: Sequence[Turn | None]) -> list[list[float]]:
    """The rates of each, turn by turn, so that a slow spell hits all alike."""
    rates: list[list[float]] = [[] for _ in turns]
    for _ in range(TURNS):
        for own, turn in zip(rates, turns, strict=True):
            own += [turn()] if turn else []
    return rates


def beside(ours: list[float], theirs: list[float]) -> tuple[str, str]:
    """The peer's rate, and the median of the ratios of neighbouring turns."""
    if not theirs:
        return "", ""
    return f"{median(theirs):,.0f}", f"{median(map(truediv, ours, theirs)):.3g}"


def measure(tournament: Sequence[str], earlier: Path) -> list[str]:
    with playing(ROOT, tournament) as now, playing(earlier, tournament) as then:
        ours, *peers = taking_turns([now, then, goofspiel_turn()])
    return [f"{median(ours):,.0f}", *(cell for peer in peers for cell in beside(ours, peer))]


def keep_to_one_core() -> None:
    """Cores may differ in speed. The processes that this one starts inherit the choice."""
    with suppress(AttributeError):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def main(commit: str = RELEASE) -> None:
    keep_to_one_core()
    with tempfile.TemporaryDirectory() as folder:
        unpack(commit, Path(folder))
        rows = [[name, *measure(each, Path(folder))] for name, each in TOURNAMENTS.items()]
    head = ["Moves a second", "dealer", commit, "Ratio", "goofspiel", "Ratio"]
    print(tabulate(rows, head, "github", disable_numparse=True))


if __name__ == "__main__":
    main(*sys.argv[1:])
