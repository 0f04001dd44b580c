"""The links between a season and its matches, among the ledgers of the served folder alone.

Nothing here takes another ledger's `lock`, or a match's page and its season's could deadlock.
"""

from contextlib import suppress
from typing import NamedTuple

from dealer.api.season_board import Fixture, Progress
from dealer.errors import DealerError
from dealer.web.folder import OpenLedger
from dealer.web.ledger_summary import Summary


class Match(NamedTuple):
    """A match as its season's page lists it, with its ledger if that is in the folder."""

    fixture: Fixture
    progress: Progress
    ledger: OpenLedger | None = None  # None if it is missing.
    page_token: str = ""
    first_page: str = "log"


def match_of(season: OpenLedger, fixture: Fixture) -> Match:
    """Find the ledger of one of a season's matches, and say how far it has got."""
    ledgers = season.folder.ledgers()
    ledger = next((each for each in ledgers if each.name == fixture.ledger), None)
    if ledger is None:
        return Match(fixture, "missing")
    match = _as_match(season, fixture, ledger)
    if match.progress != "broken":
        return match
    # Once it has been recovered, the match goes on in a file of another name.
    others = (_as_match(season, fixture, each) for each in ledgers if each not in (ledger, season))
    return next((each for each in others if each.progress not in ("broken", "missing")), match)


def _as_match(season: OpenLedger, fixture: Fixture, ledger: OpenLedger) -> Match:
    try:
        page_token = ledger.page_token()
        progress = season.dealer.progress_of(fixture, ledger.dealer)
        if progress == "missing":
            return Match(fixture, progress)
        if progress == "broken":
            return Match(fixture, progress, ledger)
        first_page = Summary(ledger.name, ledger.dealer.situation()).first_page
    except DealerError:
        return Match(fixture, "broken", ledger)
    return Match(fixture, progress, ledger, page_token, first_page)


def progress_in(season: OpenLedger, match: OpenLedger) -> Progress:
    """Return how far a match has got, as its season's page has it."""
    with suppress(DealerError):
        for fixture in reversed(season.dealer.season_board().fixtures):
            if fixture.ledger == match.name:
                return match_of(season, fixture).progress
    return "missing"


def season_of(match: OpenLedger) -> OpenLedger | None:
    """Return a match's season, or None if it has none in the folder."""
    for ledger in match.folder.ledgers() if match.dealer.is_in_a_season() else ():
        with suppress(DealerError):
            if ledger.dealer.is_season() and ledger.dealer.is_season_of(match.dealer):
                return ledger
    return None
