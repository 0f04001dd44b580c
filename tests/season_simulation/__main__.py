"""Play many seasons and group their failures, or replay one."""

import argparse
import gc
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.season_simulation.operations import OPERATIONS
from tests.season_simulation.runner import describe, play, shrink


def arguments():
    def listed(text):
        return text.split(",")

    parser = argparse.ArgumentParser(prog="python -m tests.season_simulation", description=__doc__)
    add = parser.add_argument
    add("--seasons", type=int, default=1, help="how many to play")
    add("--seed", type=int, default=0, help="the first season's; the next has the next number")
    add("--workers", type=int, default=1, help="how many processes to use")
    add("--steps", type=lambda text: list(map(int, listed(text))), help="play only these steps")
    add("--only", type=listed, help="use only these operations, beside the basic ones")
    options = parser.parse_args()
    if unknown := set(options.only or ()) - OPERATIONS.keys():
        parser.error(f"{', '.join(unknown)}: choose from {', '.join(OPERATIONS)}")
    return options


def replay(options):
    result = play(options.seed, options.steps, options.only)
    print(*result.story, sep="\n")
    for failure in result.failures.values():
        print(f"\n{failure.kind}, after {failure.operation}\n  {failure.detail}")
    return bool(result.failures)


def shrunk(kind, result, only):
    return describe(shrink(result, kind, only), kind, only)


def _collect_rarely():
    gc.set_threshold(50_000)


def play_many(options):
    started = time.monotonic()
    ran = Counter()
    refused = Counter()
    failed = 0
    causes = defaultdict(Counter)  # By kind of failure: the operations that it followed.
    examples = {}  # By kind of failure: the shortest season that has it.
    seeds = range(options.seed, options.seed + options.seasons)
    with ProcessPoolExecutor(options.workers, initializer=_collect_rarely) as pool:
        for result in pool.map(partial(play, only=options.only), seeds, chunksize=10):
            ran += result.ran
            refused += result.refused
            failed += bool(result.failures)
            for kind, failure in result.failures.items():
                causes[kind][failure.operation] += 1
                if len(result.steps) <= len(examples.get(kind, result).steps):
                    examples[kind] = result
        seconds = time.monotonic() - started
        for text in pool.map(partial(shrunk, only=options.only), examples, examples.values()):
            print(text, end="\n\n")

    print(f"{'Operation':28}{'Ran':>8}{'Refused':>9}")
    for name in OPERATIONS:
        print(f"{name:28}{ran[name]:8}{refused[name]:9}")
    print(f"\n{failed} of {options.seasons} seasons failed, in {seconds:.0f} s.")
    for kind, after in sorted(causes.items()):
        commonest = ", ".join(f"{name} {count}" for name, count in after.most_common(6))
        print(f"{after.total():6}  {kind} (after {commonest})")
    return bool(failed)


if __name__ == "__main__":
    options = arguments()
    sys.exit(replay(options) if options.seasons == 1 else play_many(options))
