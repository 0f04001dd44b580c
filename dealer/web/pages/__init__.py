"""One module for each page: what it shows, and what each of its forms does."""

from typing import Any

from dealer.web.page import Page
from dealer.web.pages import (
    deals,
    editor,
    entry,
    files,
    live,
    log,
    look,
    manage,
    new,
    new_season,
    papers,
    round,
    season,
    season_papers,
    send,
    start,
)

EVERY: list[Page[Any]] = [
    start.page,
    new.page,
    new_season.page,
    files.page,
    editor.page,
    round.page,
    live.page,
    send.page,
    log.page,
    entry.page,
    look.page,
    manage.page,
    papers.reminders,
    papers.rules,
    papers.report,
    season.page,
    season_papers.statements,
    season_papers.export,
    deals.page,
]
