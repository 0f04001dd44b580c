"""One side of `benchmarks.simulation`, run on whichever `dealer` is first on the path.

It prints a line when it is ready. Then, for each number of seconds that it reads, it plays for that
long and prints its moves a second.
"""

import gc
import sys
from importlib import import_module
from itertools import count
from pathlib import Path
from time import process_time
from typing import Any

import dealer


def referee_for(game: str, strategies: list[str]) -> Any:
    # Going by the folder, since an editable install would lend an old checkout today's modules.
    if Path(dealer.__file__).with_name("shelf").is_dir():  # As the packages were once named.
        arrange = import_module("dealer.desk.tournaments").arrange
        catalogue = import_module("dealer.shelf.finding").Shelf()
        setup = import_module("dealer.shelf.setup").Setup()
    else:
        arrange = import_module("dealer.checking.simulation.ledgers").arrange
        catalogue = import_module("dealer.catalogue.search").Catalogue()
        setup = import_module("dealer.catalogue.setup").Setup()
    tournament = arrange(catalogue, game, strategies, setup, games=1, seed="0", most_rounds=200)
    return import_module("dealer.checking.simulation.tournament").Referee(tournament)


def main(game: str, *strategies: str) -> None:
    if game.endswith(".yaml") and not Path(dealer.__file__).with_name("gamefiles").is_dir():
        return
    referee = referee_for(game, list(strategies))
    numbers = count()
    referee.play(next(numbers))  # The first game builds what is put off until first use.
    gc.freeze()  # As a tournament's worker does.
    print("ready", flush=True)
    for seconds in map(float, sys.stdin):
        before = referee.totals.moves
        start = process_time()
        while process_time() - start < seconds:
            referee.play(next(numbers))
        print((referee.totals.moves - before) / (process_time() - start), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
