"""Measure dealer beside its peers, and print the ratios. A missing peer is left out."""

import compileall
import json
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from subprocess import PIPE, Popen

from tabulate import tabulate

from benchmarks.ledgers import a_legal_move, write_journal, write_ledger
from benchmarks.timing import Command, program, run_once, side_by_side
from dealer.resources import PACKAGE

Row = tuple[str, str, str, str]

DEALER = program("dealer") or "dealer"
BASELINE = "import typer, pydantic\nclass Model(pydantic.BaseModel):\n    number: int\n"


def commands(folder: Path) -> Iterator[Row]:
    for game, players in [
        ("human-auction", 8),
        ("numfield", 8),
        ("modern-art", 4),
        ("rat-king", 8),
    ]:
        master = folder / f"{game}.yaml"
        ledger = folder / "work.yaml"
        write_ledger(master, game, 200, players)
        move = a_legal_move(master)
        timed: dict[str, Command] = {
            "baseline": [sys.executable, "-c", BASELINE],
            "submit": [DEALER, "submit", ledger, *move],
            "resolve": [DEALER, "resolve", ledger, "--force"],
            "status": [DEALER, "status", ledger],
        }
        if game == "human-auction" and (bean_check := program("bean-check")):
            write_journal(folder / "small.beancount", 200)
            timed["bean-check"] = [bean_check, folder / "small.beancount"]
        costs = side_by_side(timed, 11, lambda: shutil.copy(master, ledger))  # noqa: B023
        baseline = costs.pop("baseline").seconds
        for name, cost in costs.items():
            work = f"{name}, 200 entries" + f" of {game}" * (name != "bean-check")
            yield (
                work,
                f"{cost.seconds:.3f} s",
                f"typer and one model, {baseline:.3f} s",
                f"{cost.seconds / baseline:.2f}",
            )


def shell(folder: Path) -> Iterator[Row]:
    with ExitStack() as stack:
        shells = []
        for entries in (10, 10_000):
            write_ledger(ledger := folder / f"shell-{entries}.yaml", "numfield", entries, 8)
            command: Command = [DEALER, "shell", ledger, "--json"]
            shells.append(
                stack.enter_context(Popen(command, stdin=PIPE, stdout=PIPE, text=True, bufsize=1))
            )
        turns = [[time_a_move(process, bet) for process in shells] for bet in range(99)]
    early, late = (median(times) * 1000 for times in zip(*turns, strict=True))
    yield (
        "a move in shell at entry 10,000",
        f"{late:.1f} ms",
        f"at entry 10, {early:.1f} ms",
        f"{late / early:.2f}",
    )


def time_a_move(process: "Popen[str]", bet: int) -> float:
    assert process.stdin and process.stdout
    start = time.perf_counter()
    process.stdin.write(json.dumps(["submit", "Ada", f"bet {bet}"]) + "\n")
    assert json.loads(process.stdout.readline())["ok"]
    return time.perf_counter() - start


def verify(folder: Path) -> Iterator[Row]:
    for game in ("numfield", "human-auction"):
        seconds = {}
        for entries in (10_000, 100_000):
            write_ledger(ledger := folder / f"{game}-{entries}.yaml", game, entries, 8)
            write_journal(journal := folder / "peer.journal", entries)
            timed: dict[str, Command] = {"verify": [DEALER, "verify", ledger]}
            if hledger := program("hledger"):
                timed["hledger"] = [hledger, "check", "-f", journal]
            costs = side_by_side(timed, 7 if entries == 10_000 else 3)
            ours = costs["verify"]
            peer = costs.get("hledger")
            seconds[entries] = ours.seconds
            against = (
                (f"hledger check, {peer.seconds:.2f} s", f"{ours.seconds / peer.seconds:.2f}")
                if peer
                else ("", "")
            )
            yield (
                f"verify, {entries:,} entries of {game}",
                f"{ours.seconds:.2f} s, {ours.megabytes:.0f} MB",
                *against,
            )
        status = run_once([DEALER, "status", ledger])
        yield (
            f"status, 100,000 entries of {game}",
            f"{status.seconds:.2f} s, {status.megabytes:.0f} MB",
            "",
            "",
        )
        yield (
            f"verify, ten times the entries of {game}",
            "",
            "",
            f"{seconds[100_000] / seconds[10_000]:.1f}",
        )


def corrections(folder: Path) -> Iterator[Row]:
    for game in ("numfield", "human-auction"):
        timed: dict[str, Command] = {}
        for undos in (0, 50):
            write_ledger(ledger := folder / f"{game}-{undos}-undos.yaml", game, 3000, 8, undos)
            timed[str(undos)] = [DEALER, "status", ledger]
        none, many = (cost.seconds for cost in side_by_side(timed, 11).values())
        work = f"status, 3,000 entries of {game} with 50 corrections"
        yield work, f"{many:.2f} s", f"with none, {none:.2f} s", f"{many / none:.2f}"


def players(folder: Path) -> Iterator[Row]:
    timed: dict[str, Command] = {}
    for count in (100, 1000):
        write_ledger(
            ledger := folder / f"players-{count}.yaml", "numfield", 30 * (count + 1), count
        )
        timed[str(count)] = [DEALER, "verify", ledger]
    few, many = (cost.seconds for cost in side_by_side(timed, 3).values())
    yield (
        "verify, 30 rounds of 1,000 players",
        f"{many:.2f} s",
        f"100 players, {few:.2f} s",
        f"{many / few:.1f}",
    )


def main() -> None:
    for code in (str(PACKAGE), *(each for each in sys.path if each.endswith("site-packages"))):
        compileall.compile_dir(code, quiet=2)  # As pip does. A slower baseline would flatter us.
    parts = {part.__name__: part for part in (commands, shell, verify, corrections, players)}
    with tempfile.TemporaryDirectory() as folder:
        rows = [row for name in sys.argv[1:] or parts for row in parts[name](Path(folder))]
    print(tabulate(rows, ["Work", "dealer", "Beside", "Ratio"], "github", disable_numparse=True))


if __name__ == "__main__":
    main()
