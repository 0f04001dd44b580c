"""From a season to its matches and back, among the ledgers of the served folder alone.

Nothing here takes another ledger's `lock`, or a match's page and its season's could deadlock.
"""

from contextlib import suppress
from typing import NamedTuple

from flask import g

from dealer.errors import DealerError, Refusal
from dealer.front.season_board import Fixture, Progress
from dealer.web.folder import Folder
from dealer.web.glance import Glance
from dealer.web.ledger import OpenLedger
from dealer.web.page import Page


class Match(NamedTuple):
    fixture: Fixture
    progress: Progress
    ledger: OpenLedger | None = None  # None if it is missing.
    tip: str = ""
    first_page: str = "log"


def season_page(name: str) -> Page[OpenLedger]:
    """A game's page that may call the functions below."""
    return Page(name, f"/games/<name>/{name}", _find)


def _find(folder: Folder, name: str) -> OpenLedger:
    g.folder = folder
    return folder.ledger(name)


def _folder() -> Folder:
    folder: Folder = g.folder
    return folder


def match_of(season: OpenLedger, fixture: Fixture) -> Match:
    try:
        ledger = _folder().ledger(fixture.ledger)
    except Refusal:
        return Match(fixture, "missing")
    try:
        tip = ledger.tip()
        progress = season.dealer.progress_of(fixture, ledger.dealer)
        if progress == "missing":
            return Match(fixture, progress)
        if progress == "broken":
            return Match(fixture, progress, ledger)
        first_page = Glance(ledger.name, ledger.dealer.situation()).first_page
    except DealerError:
        return Match(fixture, "broken", ledger)
    return Match(fixture, progress, ledger, tip, first_page)


def season_of(match: OpenLedger) -> OpenLedger | None:
    for ledger in _folder().ledgers():
        with suppress(DealerError):
            if ledger.dealer.is_season() and ledger.dealer.is_season_of(match.dealer):
                return ledger
    return None
