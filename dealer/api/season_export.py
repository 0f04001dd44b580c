"""Export a season's standings and history, as files or for a download."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from dealer.api import queries
from dealer.api.seasons import season_rules
from dealer.api.session import Location, OtherLedger, Session
from dealer.engine.facts import DEALER, EVERYONE, Audience
from dealer.errors import DealerError, Misuse, Refusal
from dealer.safe_files import refuse_to_overwrite_ledger, replace_whole

_SUFFIXES = (".csv", ".html", ".htm")


class Export(NamedTuple):
    """What an export holds, in a few words, and the match reports that were written with it."""

    holds: str
    reports: list[Path]


def export_season(
    session: Session, out: Location, *, as_player: str | None = None, everything: bool = False
) -> Export:
    """Write the season as CSV or as a page, by the suffix of `out`.

    A page gets its matches' reports beside it.
    """
    path = Path(out)
    refuse_to_overwrite_ledger(path)
    if path.suffix.lower() not in _SUFFIXES:
        raise Refusal(f"I can't export to {path}. End the name with .csv or .html.")
    with session.reading():
        reader, holds = _reader(session, as_player, everything=everything)
        is_private = reader is not EVERYONE
        if path.suffix.lower() == ".csv":
            sheet = season_sheet(session, as_player=as_player, everything=everything)
            replace_whole(path, sheet, private=is_private)
            return Export(holds, [])
        matches = _settled_matches(session, path.parent)
        files = _site(session, path.name, matches, as_player, everything=everything)
    for name, text in files.items():
        replace_whole(path.parent / name, text, private=is_private and name == path.name)
    return Export(holds, [path.parent / name for name in files if name != path.name])


def season_sheet(
    session: Session, *, as_player: str | None = None, everything: bool = False
) -> bytes:
    """Return the season as the bytes of a CSV file."""
    from dealer.seasons.export import season_sheet
    from dealer.seasons.standings import summary_of

    with session.reading() as history:
        reader, _ = _reader(session, as_player, everything=everything)
        return season_sheet(summary_of(history, reader))


def season_site(
    session: Session,
    page: str,
    matches: Mapping[str, OtherLedger],
    *,
    as_player: str | None = None,
    everything: bool = False,
) -> dict[str, str]:
    """Return a season's page and a report of each match, by file name.

    `matches` are by the hash of their opening. Their reports are always the players' ones, so that
    a private export never spoils a posted one.
    """
    sessions = {opening: match.session for opening, match in matches.items()}
    return _site(session, page, sessions, as_player, everything=everything)


def _site(
    session: Session,
    page: str,
    matches: Mapping[str, Session],
    as_player: str | None,
    *,
    everything: bool,
) -> dict[str, str]:
    from dealer.seasons.export import season_page
    from dealer.seasons.standings import summary_of

    with session.reading() as history:
        reader, holds = _reader(session, as_player, everything=everything)
        files: dict[str, str] = {}
        reported = []
        names = season_rules(session).page_names()
        for opening, played in matches.items():
            name = f"{names[opening]}.html"
            with _or_no_report(session, names[opening]):
                if name.casefold() in map(str.casefold, [page, *files]):
                    raise Refusal(f"Another page of this export is called {name}.")
                files[name] = _report_of(session, played, opening)
                reported.append(opening)
        story = summary_of(history, reader)
        files[page] = season_page(story, history.replay, history.replay.title, holds, reported)
        return files


def _settled_matches(session: Session, out: Path) -> dict[str, Session]:
    from dealer.seasons.links import find_match

    found = {}
    season = season_rules(session)
    for opening, name in season.page_names().items():
        match = season.matches[opening]
        if match.settlement is not None:
            with _or_no_report(session, name):
                refuse_to_overwrite_ledger(out / f"{name}.html")
                file = find_match(session.store, opening) or session.path.parent / match.latest_file
                found[opening] = Session(session.store.beside(file))
    return found


@contextmanager
def _or_no_report(session: Session, match: str) -> Iterator[None]:
    try:
        yield
    except DealerError as error:
        session.store.warnings.append(f"{match} gets no report. {error.cause}")


def _report_of(session: Session, played: Session, opening: str) -> str:
    from dealer.seasons.links import match_key

    with played.store.reading() as loaded:
        if match_key(session.store.history, loaded.history) != opening:
            raise Refusal(f"{played.path} is not the match that was settled.")
        loaded.refuse_if_results_differ()
        return queries.report(played)


def _reader(session: Session, as_player: str | None, *, everything: bool) -> tuple[Audience, str]:
    """Return whom an export is for, and a few words that say what it then holds."""
    season_rules(session)
    if as_player is not None and everything:
        raise Misuse("An export is for one player or of everything. Pick one.")
    if everything:
        session.warn_of_stale_settlements()
        return DEALER, "everyone's private accounts"
    session.refuse_if_held_back(as_player)
    if as_player is None:
        return EVERYONE, "only public facts"
    roster = session.store.history.replay.roster
    seat = roster.find(as_player)
    return seat, f"public facts and {roster.name(seat)}'s private accounts"
