"""Timing whole processes side by side."""

import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

Command = Sequence[str | Path]


class Cost(NamedTuple):
    """The time and the peak memory of one process."""

    seconds: float
    megabytes: float


def run_once(command: Command) -> Cost:
    """Run a command, and return what it cost."""
    # Through a small middleman, since a child's peak memory starts from its parent's.
    probe = (
        "import resource, subprocess as s, sys, time; start = time.perf_counter();"
        "s.run(sys.argv[1:], check=True, stdout=s.DEVNULL, stderr=s.DEVNULL);"
        "peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss;"
        "print(time.perf_counter() - start, peak / 1024)"
    )
    return Cost(
        *map(float, subprocess.check_output([sys.executable, "-c", probe, *command]).split())
    )


def side_by_side(
    commands: Mapping[str, Command], runs: int, before: Callable[[], object] = time.time
) -> dict[str, Cost]:
    """Return each command's median cost. They take turns, so that a slow spell hits all alike."""
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    for _ in range(runs):
        for name, command in commands.items():
            before()
            costs[name].append(run_once(command))
    return {name: Cost(*map(median, zip(*each, strict=True))) for name, each in costs.items()}
