"""A season's standings and history, cut down to what one reader may know."""

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple, cast

from dealer.engine.facts import DEALER, Audience
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.ledger.entries import Eliminated, Entry, Revived
from dealer.parsing.names import Seat
from dealer.seasons.season_rules import Season


@dataclass
class PlayerSummary:
    """One player's standing. An account that the reader may not see is in none of the mappings."""

    name: str
    out: bool
    balances: dict[str, Decimal]
    gains: dict[str, dict[str, Decimal]]  # By the match's opening, then by account.
    past: dict[str, dict[int, float]] = field(default_factory=dict)  # By matches settled.


class MatchSummary(NamedTuple):
    """One match of a season. `opening` is the hash that the season knows it by."""

    opening: str
    name: str  # Its file's, with a number if an earlier match had that too.
    title: str  # What its players know it by.
    game: str
    settled: bool
    winners: list[str]


class RosterChange(NamedTuple):
    """An elimination, or a revival if `out` is False."""

    at: datetime
    player: str
    out: bool
    reason: str


class SeasonSummary(NamedTuple):
    """A season's standings and history, as one reader may know them."""

    accounts: list[str]
    players: list[PlayerSummary]  # Best first.
    matches: list[MatchSummary]
    changes: list[RosterChange]


def summary_of(history: History, reader: Audience) -> SeasonSummary:
    """Return the summary of a season for the dealer, for one seat or for the public."""
    replay = history.replay
    season = cast(Season, replay.game)
    players = {seat: _player_summary(replay, seat, reader) for seat in _best_first(season)}
    accounts = [
        name for name in season.accounts if any(name in each.balances for each in players.values())
    ]
    matches = [_match_summary(replay, *each) for each in season.page_names().items()]
    return SeasonSummary(
        accounts, list(players.values()), matches, _replay_history(history, players)
    )


def _best_first(season: Season) -> list[Seat]:
    """Return the seats, ranked by public accounts alone: even an order would leak the others."""
    still_in = [row["player"] for row in season.standings().still_in]
    return [*still_in, *(seat for seat in season.seats if seat in season.out)]


def _player_summary(replay: Replay, seat: Seat, reader: Audience) -> PlayerSummary:
    season = cast(Season, replay.game)
    sees_all = reader is DEALER or reader == seat
    shown = [name for name, account in season.accounts.items() if sees_all or account.public]
    gains = {
        opening: {name: match.settlement.gains[seat].get(name, Decimal(0)) for name in shown}
        for opening, match in season.matches.items()
        if match.settlement and seat in match.settlement.gains
    }
    balances = {name: Decimal(season.balances[seat][name]) for name in shown}
    return PlayerSummary(replay.roster.name(seat), seat in season.out, balances, gains)


def _match_summary(replay: Replay, opening: str, name: str) -> MatchSummary:
    season = cast(Season, replay.game)
    match = season.matches[opening]
    seats = match.settlement.winners if match.settlement else ()
    winners = [replay.roster.name(Seat(seat)) for seat in seats]
    is_settled = match.settlement is not None
    return MatchSummary(opening, name, season.title_of(match), match.title, is_settled, winners)


def _replay_history(history: History, players: dict[Seat, PlayerSummary]) -> list[RosterChange]:
    """Replay the season to fill in each player's `past`, and return who went out or came back."""
    replay = Replay(history.rules, history.opening)
    season = cast(Season, replay.game)
    changes = []
    for step in history.replay.steps:
        were_out = set(season.out)
        if step.round:
            replay.apply(step.entry)
        for seat in sorted(were_out ^ season.out):
            name = replay.roster.name(seat)
            changes.append(RosterChange(step.entry.at, name, seat in season.out, _why(step.entry)))
        settled = sum(match.settlement is not None for match in season.matches.values())
        for seat, held in season.balances.items():
            player = players[seat]
            for account in player.balances:
                player.past.setdefault(account, {})[settled] = float(held.get(account, 0))
    return changes


def _why(entry: Entry) -> str:
    """Return the reason for a change to the roster, but only one that was posted."""
    return entry.reason if isinstance(entry, Eliminated | Revived) else ""
