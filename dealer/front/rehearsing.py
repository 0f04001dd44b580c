"""What a front end needs to play the demonstration season."""

from itertools import chain, count
from pathlib import Path

from dealer.catalogue.programme import Programme, Stage, demo_programme
from dealer.front.dealer import Dealer
from dealer.ledger.file import LedgerFile, ledger_path

__all__ = ["Programme", "Stage", "demo_programme", "free_ledgers", "play_out"]


def free_ledgers(programme: Programme, ledger: str | None) -> list[Path]:
    """The season's, then each match's. All are checked first, so that none is left half made."""

    def beside(season: Path) -> list[Path]:
        names = (f"{season.stem}-{stage.name}.yaml" for stage in programme.matches)
        return [season, *map(season.with_name, names)]

    if ledger:
        paths = beside(ledger_path(ledger))
        for path in paths:
            LedgerFile(path).check_new()
        return paths
    suffixes = chain([""], (f"-{number}" for number in count(2)))
    choices = (beside(ledger_path(f"demo-season{suffix}")) for suffix in suffixes)
    return next(paths for paths in choices if not any(map(Path.exists, paths)))


def play_out(match: Dealer, strategy: str) -> None:
    while not (status := match.status())["over"]:
        if status["waiting_for"]:
            match.submit_for(status["waiting_for"][0], strategy)
        else:
            match.resolve()
