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
from dealer.seasons.season_rules import Season
from dealer.seasons.standings import MatchSummary, SeasonSummary

_MILLION = 10**6
_html = Html()
# An apostrophe of the name's own gets another, so that reading the sheet back can take one off.
_LIKE_A_FORMULA = re.compile(r"\s*[-=+@－＝＋＠]|'+[-=+@－＝＋＠\d]")


def season_page(
    summary: SeasonSummary, replay: Replay, title: str, holds: str, reported: Collection[str]
) -> str:
    """Return a season's standings, charts, matches and eliminations as a web page.

    `holds` says in words how much the page reveals. `reported` has the opening of each match whose
    report lies beside the page.
    """
    text = _html.escape
    zone = replay.clock.zone
    season = cast(Season, replay.game)
    labels = {name: account_label(name, season.unit_of(name)) for name in summary.accounts}
    charts = "".join(
        f"<figure>{chart.drawing().svg()}</figure>" for chart in _charts(summary, labels)
    )
    matches = "".join(_match(match, match.opening in reported) for match in summary.matches)
    body = f"""<header><h1>{text(title)}</h1><p class="lead">{text(_outcome(summary, replay))}</p>
<p class="aside">This page holds {text(holds)}.</p></header>
<main><h2>Standings</h2>{_standings(summary, labels, zone)}<div class="charts">{charts}</div>
<h2>Matches</h2>{f"<ol>{matches}</ol>" if matches else "<p>None yet.</p>"}
<h2>Eliminations</h2>{_eliminations(summary, zone)}</main>"""
    return page(title, body)


def account_label(account: str, unit: int) -> str:
    """Return an account's heading with its unit, such as "Cash (millions)"."""
    counted_in = {1: "", _MILLION: " (millions)"}.get(unit, f" (in {unit:,}s)")
    return templates.title(account) + counted_in


def _outcome(summary: SeasonSummary, replay: Replay) -> str:
    still_in = [player.name for player in summary.players if not player.out]
    if not replay.game.over:
        return f"In progress: {len(still_in)} of {len(summary.players)} still in."
    return f"Won by {list_of(still_in)}." if still_in else "Nobody won."


def _standings(summary: SeasonSummary, labels: dict[str, str], zone: tzinfo) -> str:
    rows = tuple(
        (
            player.name,
            *(templates.words(player.balances.get(account), zone) for account in labels),
            "Out" if player.out else "In",
        )
        for player in summary.players
    )
    return _html.table(Table(("Player", *labels.values(), "Status"), rows))


def _charts(summary: SeasonSummary, labels: dict[str, str]) -> Iterator[Chart]:
    for account, label in labels.items():
        lines = {
            player.name: list(player.past[account].items())
            for player in summary.players
            if account in player.past
        }
        if any(len(line) > 1 for line in lines.values()):
            yield Chart(label, lines, across="matches settled")


def _match(match: MatchSummary, has_report: bool) -> str:
    name = _html.escape(match.title)
    if has_report:
        address = quote(f"{match.name}.html", safe="", errors="replace")
        name = f'<a href="{address}">{name}</a>'
    result = f"Won by {list_of(match.winners)}." if match.winners else "Nobody won."
    game = "" if match.game in match.title else f"{match.game}. "
    about = game + (result if match.settled else "Not settled yet.")
    return f"<li><b>{name}</b>: {_html.escape(about)}</li>"


def _eliminations(summary: SeasonSummary, zone: tzinfo) -> str:
    rows = tuple(
        (
            change.player,
            "Eliminated" if change.out else "Revived",
            templates.words(change.at, zone),
            change.reason,
        )
        for change in summary.changes
    )
    if not rows:
        return "<p>None yet.</p>"
    return _html.table(Table(("Player", "What", "When", "Why"), rows))


def season_sheet(summary: SeasonSummary) -> bytes:
    """Return each player's balances, and their gains from each settled match, as CSV.

    It starts with a byte order mark, without which Excel misreads accents.
    """
    history = [
        (match, name) for match in summary.matches if match.settled for name in summary.accounts
    ]
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    headings = [f"{account} (from {_in_one_cell(match.name)})" for match, account in history]
    writer.writerow(["player", "out", *summary.accounts, *headings])
    for player in summary.players:
        sums = [player.balances.get(account) for account in summary.accounts]
        sums += [player.gains.get(match.opening, {}).get(account) for match, account in history]
        writer.writerow(
            [_not_a_formula(player.name), "yes" if player.out else "no", *map(_number, sums)]
        )
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _not_a_formula(name: str) -> str:
    """Return a name with an apostrophe before it, if a spreadsheet would run it as a formula."""
    return f"'{name}" if _LIKE_A_FORMULA.match(name) else name


def _in_one_cell(name: str) -> str:
    """Return a name without semicolons or line breaks.

    A spreadsheet that splits at semicolons takes no notice of quotes in mid-line.
    """
    return re.sub(r"[;\s]+", " ", name)


def _number(amount: Decimal | None) -> Decimal | None:
    """Return an amount in plain digits that can be read back in only one way."""
    if amount is None:
        return None
    digits = f"{amount.normalize() + 0:f}"
    # Read back, 1.125 could be a number over a thousand. 1.1250 can't.
    return Decimal(f"{digits}0" if re.search(r"\.\d{3}$", digits) else digits)
