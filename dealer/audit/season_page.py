"""A season as one self-contained page."""

from collections.abc import Collection, Iterator
from datetime import tzinfo
from typing import cast
from urllib.parse import quote

from dealer.audit.page import page
from dealer.audit.season_story import Fixture, Story
from dealer.engine.replay import Replay
from dealer.messages import values
from dealer.messages.charts import Chart
from dealer.messages.document import Table
from dealer.messages.html import Html
from dealer.seasons.game import Season

_MILLION = 10**6
_html = Html()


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
    matches = "".join(_match(match, match.opening in reported, zone) for match in story.matches)
    body = f"""<header><h1>{text(title)}</h1><p class="lead">{text(_outcome(story, replay))}</p>
<p class="aside">This page holds {text(holds)}.</p></header>
<main><h2>Standings</h2>{_standings(story, labels, zone)}<div class="charts">{charts}</div>
<h2>Matches</h2>{f"<ol>{matches}</ol>" if matches else "<p>None yet.</p>"}
<h2>Eliminations</h2>{_eliminations(story, zone)}</main>"""
    return page(title, body)


def account_label(account: str, unit: int) -> str:
    counted_in = {1: "", _MILLION: " (millions)"}.get(unit, f" (in {unit:,}s)")
    return values.title(account) + counted_in


def _outcome(story: Story, replay: Replay) -> str:
    still_in = [player.name for player in story.players if not player.out]
    if not replay.game.over:
        return f"In progress: {len(still_in)} of {len(story.players)} still in."
    return f"Won by {values.words(still_in, replay.clock.zone)}." if still_in else "Nobody won."


def _standings(story: Story, labels: dict[str, str], zone: tzinfo) -> str:
    rows = tuple(
        (
            player.name,
            *(values.words(player.balances.get(account), zone) for account in labels),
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


def _match(match: Fixture, has_report: bool, zone: tzinfo) -> str:
    name = _html.escape(match.name)
    if has_report:
        address = quote(f"{match.name}.html", safe="", errors="replace")
        name = f'<a href="{address}">{name}</a>'
    result = f"Won by {values.words(match.winners, zone)}." if match.winners else "Nobody won."
    about = f"{match.title}. {result if match.settled else 'Not settled yet.'}"
    return f"<li><b>{name}</b>: {_html.escape(about)}</li>"


def _eliminations(story: Story, zone: tzinfo) -> str:
    rows = tuple(
        (
            change.player,
            "Eliminated" if change.out else "Revived",
            values.words(change.at, zone),
            change.reason,
        )
        for change in story.changes
    )
    if not rows:
        return "<p>None yet.</p>"
    return _html.table(Table(("Player", "What", "When", "Why"), rows))
