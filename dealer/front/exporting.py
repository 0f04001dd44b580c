"""Writing a season's standings and history, to a file or for a download."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from dealer.engine.facts import DEALER, EVERYONE, Audience
from dealer.engine.roster import Roster
from dealer.errors import DealerError, Misuse, Refusal
from dealer.front.door import Location
from dealer.front.looking import Looking
from dealer.output_files import refuse_to_overwrite_ledger, replace_whole

if TYPE_CHECKING:
    from dealer.seasons.game import Season

_SUFFIXES = (".csv", ".html", ".htm")


@dataclass(frozen=True)
class Export:
    holds: str
    reports: list[Path]


class Exporting(Looking):
    def export_season(
        self, out: Location, *, as_player: str | None = None, everything: bool = False
    ) -> Export:
        """CSV or a page, by the suffix. A page gets its matches' reports beside it."""
        from dealer.audit.season_page import season_page
        from dealer.audit.season_sheet import season_sheet
        from dealer.audit.season_story import story_of
        from dealer.bookkeeping.lending import season_in

        path = Path(out)
        refuse_to_overwrite_ledger(path)
        if path.suffix.lower() not in _SUFFIXES:
            raise Refusal(f"I can't export to {path}. End the name with .csv or .html.")
        with self._reading() as history:
            season = season_in(self._book)
            reader, holds = _reader(history.replay.roster, as_player, everything=everything)
            story = story_of(history, reader)
            reports: dict[str, Path] = {}
            content: str | bytes
            if path.suffix.lower() == ".csv":
                content = season_sheet(story)
            else:
                reports = self._write_reports(season, path)
                content = season_page(story, history.replay, self.path.stem, holds, reports)
            replace_whole(path, content, private=reader is not EVERYONE)
            return Export(holds, list(reports.values()))

    def season_sheet(self, *, as_player: str | None = None, everything: bool = False) -> bytes:
        """What `export_season` would write as CSV."""
        from dealer.audit.season_sheet import season_sheet
        from dealer.audit.season_story import story_of
        from dealer.bookkeeping.lending import season_in

        with self._reading() as history:
            season_in(self._book)
            reader, _ = _reader(history.replay.roster, as_player, everything=everything)
            return season_sheet(story_of(history, reader))

    def season_site(
        self,
        page: str,
        matches: Mapping[str, Looking],
        *,
        as_player: str | None = None,
        everything: bool = False,
    ) -> dict[str, str]:
        """By file name: the season's `page`, and the players' report of each of these matches.

        `matches` are by the hash of their opening. No other ledger is read, and nothing is written.
        """
        from dealer.audit.season_page import season_page
        from dealer.audit.season_story import story_of
        from dealer.bookkeeping.lending import season_in

        with self._reading() as history:
            season = season_in(self._book)
            reader, holds = _reader(history.replay.roster, as_player, everything=everything)
            files = {page: ""}
            reported = []
            for opening, played in matches.items():
                name = f"{season.matches[opening].name}.html"
                if name.casefold() not in map(str.casefold, files):
                    files[name] = self._report_of(played, opening)
                    reported.append(opening)
            story = story_of(history, reader)
            files[page] = season_page(story, history.replay, self.path.stem, holds, reported)
            return files

    def _write_reports(self, season: "Season", page: Path) -> dict[str, Path]:
        """Always the players' reports, so that a private export never spoils a posted one."""
        reports: dict[str, Path] = {}
        for opening, match in season.matches.items():
            if match.settlement is None:
                continue
            path = page.parent / f"{match.name}.html"
            taken = [each.name.casefold() for each in (page, *reports.values())]
            try:
                if path.name.casefold() in taken:
                    raise Refusal(f"Another page of this export is called {path.name}.")
                refuse_to_overwrite_ledger(path)
                file = self.path.parent / match.latest_file
                played = Looking(file, games=self._book.catalogue.paths)
                replace_whole(path, self._report_of(played, opening))
            except DealerError as error:
                self._book.warnings.append(f"{match.name} gets no report. {error.cause}")
            else:
                reports[opening] = path
        return reports

    def _report_of(self, played: Looking, opening: str) -> str:
        with self._book_of(played).reading() as loaded:
            if loaded.opening.hash != opening:
                raise Refusal(f"{played.path} is not the match that was settled.")
            loaded.refuse_if_results_differ()
            return played.report()


def _reader(roster: Roster, as_player: str | None, *, everything: bool) -> tuple[Audience, str]:
    """Whom an export is for, and what it then holds."""
    if as_player is not None and everything:
        raise Misuse("An export is for one player or of everything. Pick one.")
    if everything:
        return DEALER, "everyone's private accounts"
    if as_player is None:
        return EVERYONE, "only public facts"
    seat = roster.find(as_player)
    return seat, f"public facts and {roster.name(seat)}'s private accounts"
