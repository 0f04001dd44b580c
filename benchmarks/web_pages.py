"""Time each page of the desk on the server, for games of 3,000 entries that are open already."""

import shutil
import tempfile
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import median

from tabulate import tabulate

from benchmarks.ledgers import a_legal_move, write_ledger
from dealer import Dealer
from dealer.web.server import tune_collector
from tests.web.host import Host

ENTRIES = 3000
RUNS = 7
UNSENT = 30


def _send_all_but_the_latest(dealer: Dealer) -> None:
    """Leave about a round's messages to send, as a host who keeps up would."""
    dealer.mark_sent(dealer.unsent()[:-UNSENT])


def measure(folder: Path, game: str) -> dict[str, list[float]]:
    """Return the milliseconds of each run of each page, for a long ledger of one game."""
    write_ledger(ledger := folder / f"{game}.yaml", game, ENTRIES, 8)
    _send_all_but_the_latest(Dealer(ledger))
    player, text = a_legal_move(ledger)
    host = Host(folder)
    reworded = f"wording?message={next(iter(Dealer(ledger).templates()))}"
    earlier = count(ENTRIES - 10, -379)  # Never the same entry twice, so that no cache helps.

    def page(address: str) -> Callable[[], object]:
        return lambda: host.request(f"/games/{game}/{address.format(next(earlier) % ENTRIES)}")

    def form(on: str, do: str, **answers: str) -> Callable[[], object]:
        shown = host.open(f"/games/{game}/{on}")
        return lambda: host.request(**shown.filled(do, **answers))

    def after_a_move() -> Callable[[], object]:
        return form("round", "submit", player=player, text=text, anyway="yes")

    prepared: dict[str, Callable[[], Callable[[], object]]] = {
        "Games": lambda: lambda: host.request("/"),
        "Round": lambda: page("round?show=1"),
        "Round: reading while typing": lambda: form(
            "round", "submit", peek="reading", player=player, text=text
        ),
        "Round: logging a move, and the page after it": after_a_move,
        "Round: previewing the result": lambda: form("round", "resolve", force="yes"),
        "Live": lambda: page("live?show=1"),
        "Send": lambda: page("send"),
        "Reminders": lambda: page("reminders"),
        "Log": lambda: page("log?show=1"),
        "Log: a search that finds nothing": lambda: page("log?do=search&words=zebra&whose=Ada"),
        "An entry": lambda: page("entry?show=1&seq={}"),
        "Look back: a round explained": lambda: page("look?do=explain"),
        "Look back: an earlier entry, as a player": lambda: page("look?do=state&as=Ada&entry={}"),
        "Live, covered": lambda: page("live"),
        "Merge": lambda: page("merge"),
        "Recover": lambda: page("recover"),
        "Publish": lambda: page("publish"),
        "Wording: the list": lambda: page("wording"),
        "Wording: one message": lambda: page(f"{reworded}&show=1"),
        "Wording: the example while typing": lambda: form(
            f"{reworded}&show=1", "reword", peek="example", text="Ahoy"
        ),
        "Simulate": lambda: lambda: host.request(f"/simulate?game={game}"),
        "Manage": lambda: page("manage"),
        "Rules": lambda: page("rules"),
        "Previewing a correction": lambda: form("log", "undo"),
        "Live: a typed move, and the page after it": lambda: form(
            "live", "line", line=f"{player}: {text}", anyway="yes"
        ),
    }
    times = {
        name: [_milliseconds(prepare()) for _ in range(RUNS + 1)][1:]
        for name, prepare in prepared.items()
    }
    return times | _jobs(host, ledger, player, text)


def _jobs(host: Host, ledger: Path, player: str, text: str) -> dict[str, list[float]]:
    """Time, once each, the jobs that have to read or write a whole ledger."""
    address = f"/games/{ledger.stem}"
    theirs = Dealer(Path(shutil.copy(ledger, ledger.with_name(".theirs.yaml"))))
    theirs.submit(player, text, anyway=True)
    upload = ("theirs.yaml", theirs.path.read_bytes())
    merging = host.open(f"{address}/merge").filled("merge", upload=upload)
    times = {"Job: previewing a merge": [_milliseconds(lambda: host.request(**merging))]}
    Dealer(ledger).finish()
    host.open(f"{address}/publish")
    publishing = _milliseconds(lambda: host.request(f"{address}/publish?copy=as-it-is"))
    return times | {"Job: downloading the players' copy": [publishing]}


def _milliseconds(request: Callable[[], object]) -> float:
    start = time.perf_counter()
    answer = request()
    assert getattr(answer, "status_code", None) == 200, answer
    return (time.perf_counter() - start) * 1000


def main() -> None:
    """Print a table of the median and the slowest time of each page."""
    tune_collector()
    columns = {}
    for game in ("numfield", "human-auction"):
        with tempfile.TemporaryDirectory() as folder:
            columns[game] = measure(Path(folder), game)
    rows = [
        [name, *(f"{median(own[name]):.0f} ({max(own[name]):.0f})" for own in columns.values())]
        for name in columns["numfield"]
    ]
    print(tabulate(rows, ["Median ms (slowest)", *columns], "github", disable_numparse=True))


if __name__ == "__main__":
    main()
