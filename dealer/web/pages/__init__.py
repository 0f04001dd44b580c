"""One module for each page: what it shows, and what each of its forms does."""

from typing import Any

from dealer.web.page import Page
from dealer.web.pages import (
    deals,
    editor,
    entry,
    exports,
    files,
    live,
    log,
    look,
    manage,
    new,
    new_season,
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
    exports.reminders,
    exports.rules,
    exports.report,
    season.page,
    season_papers.statements,
    season_papers.export,
    deals.page,
]
