"""Time one round of a game file with 100 players, who each bid on 100 lots."""

import tempfile
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from dealer import Dealer

GAME = """title: A Big Sale
players: 100
columns:
  cash: {start: 10000, seen: private}
tables:
  lots: {rows: 1 to 100, columns: {owner: {seen: public}}}
round:
  - ask: Bid on any lots.
    for:
      bid: {number: 0 to cash, each: lots}
    require:
      SUM(lots.bid) <= cash: You have only {cash}.
  - secret:
      won: PLACE(ALONE(bid), -sent) = 1
  - public:
      buyer: WHO(players.won)
      price: LARGE(players.bid, 2)
  - set:
      owner: buyer
      cash: cash - SUMIF(lots.buyer, me, lots.price)
  - tell: You own {WHICH(lots.owner = me)|nothing}.
"""
RUNS = 5


def one_round(folder: Path, run: int) -> tuple[float, float]:
    """Seconds for the resolve in an open ledger, and for opening the ledger afterwards."""
    rng = Random(run)
    players = [f"Player{number}" for number in range(100)]
    game = Dealer.new(folder / f"{run}.yaml", str(folder / "sale.yaml"), players)
    for player in players:
        game.submit(player, move={"bid": {str(lot): rng.randrange(99) for lot in range(1, 101)}})
    start = perf_counter()
    game.resolve()
    resolved = perf_counter()
    Dealer(game.path).status()
    return resolved - start, perf_counter() - resolved


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        Path(name, "sale.yaml").write_text(GAME, encoding="utf-8")
        resolves, openings = zip(*(one_round(Path(name), run) for run in range(RUNS)), strict=True)
    print(f"Median of {RUNS}: resolve {median(resolves):.2f} s, opening {median(openings):.2f} s")


if __name__ == "__main__":
    main()
