"""A season's standings and history, as files or for a download."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from dealer.api.queries import Looking
from dealer.api.session import Location
from dealer.engine.facts import DEALER, EVERYONE, Audience
from dealer.errors import DealerError, Misuse, Refusal
from dealer.safe_files import refuse_to_overwrite_ledger, replace_whole

_SUFFIXES = (".csv", ".html", ".htm")


class Export(NamedTuple):
    holds: str
    reports: list[Path]


class Exporting(Looking):
    def export_season(
        self, out: Location, *, as_player: str | None = None, everything: bool = False
    ) -> Export:
        """CSV or a page, by the suffix. A page gets its matches' reports beside it."""
        path = Path(out)
        refuse_to_overwrite_ledger(path)
        if path.suffix.lower() not in _SUFFIXES:
            raise Refusal(f"I can't export to {path}. End the name with .csv or .html.")
        with self._reading():
            reader, holds = self._reader(as_player, everything=everything)
            self._warn_of_stale_settlements()
            is_private = reader is not EVERYONE
            if path.suffix.lower() == ".csv":
                sheet = self.season_sheet(as_player=as_player, everything=everything)
                replace_whole(path, sheet, private=is_private)
                return Export(holds, [])
            matches = self._settled_matches(path.parent)
            files = self.season_site(path.name, matches, as_player=as_player, everything=everything)
        for name, text in files.items():
            replace_whole(path.parent / name, text, private=is_private and name == path.name)
        return Export(holds, [path.parent / name for name in files if name != path.name])

    def season_sheet(self, *, as_player: str | None = None, everything: bool = False) -> bytes:
        from dealer.seasons.export import season_sheet
        from dealer.seasons.standings import story_of

        with self._reading() as history:
            reader, _ = self._reader(as_player, everything=everything)
            return season_sheet(story_of(history, reader))

    def season_site(
        self,
        page: str,
        matches: Mapping[str, Looking],
        *,
        as_player: str | None = None,
        everything: bool = False,
    ) -> dict[str, str]:
        """By file name: a report of each of the matches, which are by their opening; then `page`.

        They are always the players' reports, so that a private export never spoils a posted one.
        """
        from dealer.seasons.export import season_page
        from dealer.seasons.standings import story_of

        with self._reading() as history:
            reader, holds = self._reader(as_player, everything=everything)
            files: dict[str, str] = {}
            reported = []
            for opening, played in matches.items():
                match = self._season().matches[opening]
                name = f"{match.name}.html"
                with self._or_no_report(match.name):
                    if name.casefold() in map(str.casefold, [page, *files]):
                        raise Refusal(f"Another page of this export is called {name}.")
                    files[name] = self._report_of(played, opening)
                    reported.append(opening)
            story = story_of(history, reader)
            files[page] = season_page(story, history.replay, self.path.stem, holds, reported)
            return files

    def _settled_matches(self, out: Path) -> dict[str, Looking]:
        from dealer.seasons.lending import find_match

        found = {}
        for opening, match in self._season().matches.items():
            if match.settlement is not None:
                with self._or_no_report(match.name):
                    refuse_to_overwrite_ledger(out / f"{match.name}.html")
                    file = find_match(self._book, opening) or self.path.parent / match.latest_file
                    found[opening] = Looking(file, games=self._book.catalogue.paths)
        return found

    @contextmanager
    def _or_no_report(self, match: str) -> Iterator[None]:
        try:
            yield
        except DealerError as error:
            self._book.warnings.append(f"{match} gets no report. {error.cause}")

    def _report_of(self, played: Looking, opening: str) -> str:
        from dealer.seasons.lending import key_of

        with self._book_of(played).reading() as loaded:
            if key_of(self._book.history, loaded.history) != opening:
                raise Refusal(f"{played.path} is not the match that was settled.")
            loaded.refuse_if_results_differ()
            return played.report()

    def _reader(self, as_player: str | None, *, everything: bool) -> tuple[Audience, str]:
        """Whom an export is for, and what it then holds."""
        self._season()
        if as_player is not None and everything:
            raise Misuse("An export is for one player or of everything. Pick one.")
        if everything:
            return DEALER, "everyone's private accounts"
        if as_player is None:
            return EVERYONE, "only public facts"
        roster = self._book.history.replay.roster
        seat = roster.find(as_player)
        return seat, f"public facts and {roster.name(seat)}'s private accounts"
