"""Write a season's standings and history as one web page, or as CSV."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from datetime import tzinfo
from decimal import Decimal
from typing import cast
from urllib.parse import quote

from dealer.engine.replay import Replay
from dealer.english import list_of
from dealer.messages import templates
from dealer.messages.charts import Chart
from dealer.messages.document import Table
from dealer.messages.html import Html, page
from dealer.seasons.accounts import Season
from dealer.seasons.standings import Fixture, Story

_MILLION = 10**6
_html = Html()
# An apostrophe of the name's own gets another, so that reading the sheet back can take one off.
_LIKE_A_FORMULA = re.compile(r"\s*[-=+@－＝＋＠]|'+[-=+@－＝＋＠\d]")


def season_page(
    story: Story, replay: Replay, title: str, holds: str, reported: Collection[str]
) -> str:
    """`reported` has the opening of each match whose report lies beside the page."""
    text = _html.escape
    zone = replay.clock.zone
    season = cast(Season, replay.game)
    labels = {name: account_label(name, season.unit_of(name)) for name in story.accounts}
    charts = "".join(
        f"<figure>{chart.drawing().svg()}</figure>" for chart in _charts(story, labels)
    )
    matches = "".join(_match(match, match.opening in reported) for match in story.matches)
    body = f"""<header><h1>{text(title)}</h1><p class="lead">{text(_outcome(story, replay))}</p>
<p class="aside">This page holds {text(holds)}.</p></header>
<main><h2>Standings</h2>{_standings(story, labels, zone)}<div class="charts">{charts}</div>
<h2>Matches</h2>{f"<ol>{matches}</ol>" if matches else "<p>None yet.</p>"}
<h2>Eliminations</h2>{_eliminations(story, zone)}</main>"""
    return page(title, body)


def account_label(account: str, unit: int) -> str:
    counted_in = {1: "", _MILLION: " (millions)"}.get(unit, f" (in {unit:,}s)")
    return templates.title(account) + counted_in


def _outcome(story: Story, replay: Replay) -> str:
    still_in = [player.name for player in story.players if not player.out]
    if not replay.game.over:
        return f"In progress: {len(still_in)} of {len(story.players)} still in."
    return f"Won by {list_of(still_in)}." if still_in else "Nobody won."


def _standings(story: Story, labels: dict[str, str], zone: tzinfo) -> str:
    rows = tuple(
        (
            player.name,
            *(templates.words(player.balances.get(account), zone) for account in labels),
            "Out" if player.out else "In",
        )
        for player in story.players
    )
    return _html.table(Table(("Player", *labels.values(), "Status"), rows))


def _charts(story: Story, labels: dict[str, str]) -> Iterator[Chart]:
    for account, label in labels.items():
        lines = {
            player.name: list(player.past[account].items())
            for player in story.players
            if account in player.past
        }
        if any(len(line) > 1 for line in lines.values()):
            yield Chart(label, lines, across="matches settled")


def _match(match: Fixture, has_report: bool) -> str:
    name = _html.escape(match.name)
    if has_report:
        address = quote(f"{match.name}.html", safe="", errors="replace")
        name = f'<a href="{address}">{name}</a>'
    result = f"Won by {list_of(match.winners)}." if match.winners else "Nobody won."
    about = f"{match.title}. {result if match.settled else 'Not settled yet.'}"
    return f"<li><b>{name}</b>: {_html.escape(about)}</li>"


def _eliminations(story: Story, zone: tzinfo) -> str:
    rows = tuple(
        (
            change.player,
            "Eliminated" if change.out else "Revived",
            templates.words(change.at, zone),
            change.reason,
        )
        for change in story.changes
    )
    if not rows:
        return "<p>None yet.</p>"
    return _html.table(Table(("Player", "What", "When", "Why"), rows))


def season_sheet(story: Story) -> bytes:
    """With a byte order mark, without which Excel misreads accents."""
    history = [(match, name) for match in story.matches if match.settled for name in story.accounts]
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    headings = [f"{account} (from {_in_one_cell(match.name)})" for match, account in history]
    writer.writerow(["player", "out", *story.accounts, *headings])
    for player in story.players:
        sums = [player.balances.get(account) for account in story.accounts]
        sums += [player.gains.get(match.opening, {}).get(account) for match, account in history]
        writer.writerow([_inert(player.name), "yes" if player.out else "no", *map(_number, sums)])
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _inert(name: str) -> str:
    return f"'{name}" if _LIKE_A_FORMULA.match(name) else name


def _in_one_cell(name: str) -> str:
    """A spreadsheet that splits at semicolons takes no notice of quotes in mid-line."""
    return re.sub(r"[;\s]+", " ", name)


def _number(amount: Decimal | None) -> Decimal | None:
    if amount is None:
        return None
    digits = f"{amount.normalize() + 0:f}"
    # Read back, 1.125 could be a number over a thousand. 1.1250 can't.
    return Decimal(f"{digits}0" if re.search(r"\.\d{3}$", digits) else digits)
