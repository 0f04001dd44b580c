"""The report: a whole game as one self-contained web page."""

from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from itertools import dropwhile, groupby
from typing import NamedTuple

from dealer.catalogue.listing import Listing
from dealer.catalogue.rulebook import rulebook
from dealer.engine.contest import score_parts
from dealer.engine.facts import DEALER, EVERYONE, Audience, Standing, renamed
from dealer.engine.history import History
from dealer.engine.player_view import by_player
from dealer.engine.recaps import standing_facts
from dealer.engine.shared_facts import Balances
from dealer.english import list_of
from dealer.errors import Refusal
from dealer.messages import templates
from dealer.messages.charts import Chart
from dealer.messages.compose import Composer, code_of
from dealer.messages.document import Table
from dealer.messages.html import Html, page
from dealer.parsing.names import Seat
from dealer.reports import checker
from dealer.reports.explain import DealersExplanation, ExplainedEntry, explain_for_player
from dealer.reports.known_steps import known_to, steps_open_to
from dealer.reports.players_copy import PlayersCopy
from dealer.reports.reveal import RoundTable, as_blocks, dealers_tables, public_tables
from dealer.reports.stand_in_balances import drop_untrue_pms

_html = Html()
_TO_THE_CHECKER = '<p><a href="#checker">Check your own moves against the record</a></p>'
_THE_REST = " From the point where a result depended on such an account, it shows only the posts."


class RevealedPart(NamedTuple):
    """The part of a match that a public page reveals: its players' copy, before entry `until`.

    From that entry on, the results depended on private balances, so only the posts are shown.
    """

    history: History
    until: int


def report(history: History, listing: Listing, reader: Audience) -> str:
    """Return the page for one reader, with standings, charts, every round and the rules."""
    tables = dealers_tables(history.replay) if reader is DEALER else []
    return _page(history, listing, reader, tables)


def finished_report(history: History, listing: Listing, copy: PlayersCopy) -> str:
    """Return the page for everyone once a match is over: the reveal, the checker, and the rest."""
    tables = public_tables(history, copy)
    has_codes = history.replay.settings.proofs and not history.mismatches
    form = checker.section(copy.as_ledger().decode(), _readings(copy.history)) if has_codes else ""
    drop_untrue_pms(copy.history, copy.stand_ins.private)
    if until := copy.stand_ins.true_until:
        return _page(history, listing, EVERYONE, tables, form, RevealedPart(copy.history, until))
    return _page(copy.history, listing, DEALER, tables, form)


def _readings(copy: History) -> dict[str, str]:
    """Return each move that a players' copy holds in the game's own words, by its entry's hash."""
    readings = {}
    for entry in copy.entries:
        if getattr(entry, "move", None) is not None:
            with suppress(Refusal):
                step = copy.bare_step(entry)
                readings[entry.hash] = str(renamed(step.move, step.holders) or "")
    return readings


def _page(
    history: History,
    listing: Listing,
    reader: Audience,
    tables: list[RoundTable],
    checker_form: str = "",
    partly: RevealedPart | None = None,
) -> str:
    replay = history.replay
    text = _html.escape
    revealed = _html.write(as_blocks(tables, replay))
    rounds = (
        _round(number, explained, unfolded=number == 1 and not revealed)
        for number, explained in enumerate(_explained_rounds(history, reader, partly), 1)
    )
    rules = _html.write(rulebook(listing, replay.settings))
    charts = "".join(
        f"<figure>{chart.drawing().svg()}</figure>" for chart in _charts(history, reader)
    )
    scope = _scope(partly.history, DEALER) + _THE_REST if partly else _scope(history, reader)
    about = f"{replay.game.title}. " * (replay.title != replay.game.title) + replay.game.credit
    body = f"""<header><h1>{text(replay.title)}</h1><p class="lead">{text(_outcome(history))}</p>
<p class="aside">{text(about)} {text(scope)}</p>{_TO_THE_CHECKER * bool(checker_form)}</header>
<main>{revealed and f"<h2>What everyone did</h2>{revealed}"}
<h2>Standings</h2>{_standings(history, reader)}<div class="charts">{charts}</div>
{checker_form}<h2>Round by round</h2>{"".join(rounds)}
<h2>Rules</h2><details><summary>The rulebook</summary>{rules}</details>
</main><footer class="aside">{text(_proof(history, reader))}</footer>"""
    return page(replay.title, body, script=checker.script() if checker_form else "")


def _explained_rounds(
    history: History, reader: Audience, partly: RevealedPart | None
) -> Iterator[list[ExplainedEntry]]:
    """Return each round's entries, explained as far as the reader may know them."""
    replay = history.replay
    numbers = range(1, replay.game.round + 1)
    if reader is DEALER:
        account = DealersExplanation(history)
        return (list(account.explain_round(number)) for number in numbers)
    steps = steps_open_to(reader, replay)
    explained: dict[int, list[ExplainedEntry]] = {number: [] for number in numbers}
    if partly:
        account = DealersExplanation(partly.history, until=partly.until)
        explained = {number: list(account.explain_round(number)) for number in numbers}
        steps = list(dropwhile(lambda step: step.entry.seq != partly.until, steps))
    wording = Composer(replay).wording
    for step in known_to(reader, steps, workings=True):
        explained[step.round or 1] += explain_for_player([step], wording)
    return iter(explained.values())


def _outcome(history: History) -> str:
    replay = history.replay
    if not replay.game.over:
        return f"In progress: round {replay.game.round}."
    winners = list_of(map(replay.roster.name, replay.game.winners))
    return f"Won by {winners}." if winners else "Nobody won."


def _scope(history: History, reader: Audience) -> str:
    """Return the sentences that say how much the page reveals."""
    if isinstance(reader, Seat):
        return f"This page holds only what {history.replay.roster.name(reader)} may know."
    if reader is not DEALER:
        return "This page holds only public facts."
    if not history.opening.is_redacted:
        return "This page holds every secret, and the dealer's own notes."
    kept = list_of(history.opening.stand_in or ())
    stand_in = (
        f" Where a table shows a private {kept} account, the figure is a stand-in that follows "
        "from the moves, and not what the player had. PMs that speak of one are left out."
    )
    return "This page reveals the match." + (stand_in if kept else "")


def _proof(history: History, reader: Audience) -> str:
    if reader is not DEALER or not history.replay.settings.proofs:
        return ""
    return f"{len(history.entries)} entries. Fingerprint: {code_of(history.entries[-1].hash)}"


def _standings(history: History, reader: Audience) -> str:
    replay = history.replay
    game = replay.game
    known = standing_facts(steps_open_to(reader, replay)).known(
        EVERYONE if reader is DEALER else reader
    )
    if reader is not DEALER:
        return _html.write(Composer(replay).blocks(known))
    sign = 1 if game.low_wins else -1
    order = sorted(
        game.seats,
        key=lambda seat: (
            seat not in game.winners,
            seat in game.out,
            [sign * part for part in score_parts(game, seat)],
        ),
    )
    statuses = ((seat, game.player_status(seat)) for seat in order)
    rows = tuple(
        {"player": seat, **{k: v for k, v in own.items() if k in game.holdings}}
        for seat, own in statuses
    )
    # The public tables too, such as a value board; but not the players over again.
    blocks = Composer(replay).blocks(
        [Balances(rows), *(fact for fact in known if not by_player(vars(fact)))]
    )
    return _html.write(block for block in blocks if isinstance(block, Table))


def _charts(history: History, reader: Audience) -> Iterator[Chart]:
    """Yield a chart of each holding over time, as far as the reader was told it."""
    replay = history.replay
    series: dict[str, dict[Seat, dict[int, float]]] = {
        holding: {} for holding in replay.game.holdings
    }
    for step in replay.steps:
        for notice in step.notices:
            if notice.reaches(reader) and isinstance(
                notice.fact, Balances if reader is DEALER else Standing
            ):
                fact = notice.fact
                fields = fact.as_status() if isinstance(fact, Standing) else vars(fact)
                players = (
                    {notice.audience: fields}
                    if isinstance(notice.audience, Seat)
                    else by_player(fields)
                )
                for holding, lines in series.items():
                    for seat, own in players.items():
                        if isinstance(own.get(holding), int | Decimal):
                            lines.setdefault(seat, {})[step.round] = float(own[holding])
    for holding, lines in series.items():
        named = {
            str(renamed(seat, replay.roster.holders)): list(line.items())
            for seat, line in lines.items()
        }
        if any(len(line) > 1 for line in named.values()):
            yield Chart(templates.title(holding), named)


def _round(number: int, explained: list[ExplainedEntry], *, unfolded: bool) -> str:
    """Return a round's last post and its pictures as HTML, with every step folded away beneath."""
    blocks = [block for entry in explained for group in entry.groups for block in group.blocks]
    pictures = _html.write(block for block in blocks if isinstance(block, Table) and block.arrows)
    posts = [
        [block for each in entry.groups if not each.secret for block in each.blocks]
        for entry in explained
    ]
    last_post = _html.write(next(filter(None, reversed(posts)), []))
    entries = "".join(map(_entry_html, explained))
    steps = f"<details><summary>Step by step</summary>{entries}</details>"
    body = (
        f'{last_post}<div class="charts">{pictures}</div>{steps}'
        if explained
        else "<p>Nothing yet.</p>"
    )
    return f"<details{' open' * unfolded}><summary>Round {number}</summary>{body}</details>"


def _entry_html(entry: ExplainedEntry) -> str:
    parts = [f'<p class="cause">{_html.escape(entry.cause)}</p>' if entry.cause else ""]
    for (told, secret), run in groupby(entry.groups, key=lambda group: (group.told, group.secret)):
        cited = list(run)
        label = _html.escape(f"{told} · {', '.join(dict.fromkeys(group.rule for group in cited))}")
        body = _html.write(block for group in cited for block in group.blocks)
        style = "secret" if secret else "public"
        parts.append(f'<section class="{style}"><p class="aside">{label}</p>{body}</section>')
    return "".join(parts)
