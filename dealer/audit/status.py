"""The state of play: everything for the dealer, or just what one player has been told."""

from typing import Any

from dealer.engine.facts import EVERYONE, Fact, Receipt, Standing, plain, renamed
from dealer.engine.knowledge import by_player
from dealer.engine.recaps import standings
from dealer.engine.replay import Replay
from dealer.engine.table_facts import GameOver, PrivateHeading
from dealer.intake.names import Seat
from dealer.intake.times import show_time
from dealer.messages import values
from dealer.messages.compose import Composer
from dealer.messages.document import Block, heading, paragraph


def dealers_status(replay: Replay) -> dict[str, Any]:
    game = replay.game
    players = {seat: game.player_status(seat) for seat in game.seats}
    return _status(replay, game.status(), game.waiting_for(), players)


def players_status(replay: Replay, seat: Seat) -> dict[str, Any]:
    """Built from notices. Only the round, the phase and, where turns are public, whose it is come from the game."""
    game, known = replay.game, standings(replay.steps)
    table = known.fields(EVERYONE)
    players = by_player(table)
    players[seat] = {**players.get(seat, {}), **known.fields(seat)}
    waiting = [
        awaited for awaited in game.waiting_for() if awaited == seat or not game.simultaneous
    ]
    table = {name: value for name, value in table.items() if not by_player({name: value})}
    return _status(replay, table, waiting, {other: players.get(other, {}) for other in game.seats})


def _status(
    replay: Replay, own: dict[str, Any], waiting: list[Seat], players: dict[Seat, Any]
) -> dict[str, Any]:
    game = replay.game
    common = {
        "game": game.name,
        "round": game.round,
        "phase": game.phase,
        "over": game.over,
        "waiting_for": [] if game.over else waiting,
        "winners": game.winners,
        "deadline": replay.clock.deadline,
        "players": players,
    }
    status: dict[str, Any] = plain(renamed({**common, **own, **common}, replay.roster.holders))
    return status


def dealers_page(replay: Replay) -> list[Block]:
    game, zone, holders = replay.game, replay.clock.zone, replay.roster.holders
    rows = renamed([{"player": seat, **game.player_status(seat)} for seat in game.seats], holders)
    facts = {
        **game.status(),
        "aliases": replay.roster.aliases() or None,
        "waiting for": None if game.over else game.waiting_for(),
        "deadline": replay.clock.deadline and show_time(replay.clock.deadline, zone),
        "winners": game.winners if game.over else None,
    }
    lines = [
        f"{values.title(k)}: {_words(v, replay) or 'none'}"
        for k, v in renamed(facts, holders).items()
        if v is not None
    ]
    title = heading(f"{game.title}, round {game.round}: {game.phase}. For the dealer only")
    return [title, *filter(None, [values.table("players", rows, zone)]), paragraph(*lines)]


def _words(value: Any, replay: Replay) -> str:
    if isinstance(value, list) and value and isinstance(value[0], list):
        return "; ".join(_words(group, replay) for group in value)
    return values.words(value, replay.clock.zone, last_joint=", ")


def players_page(replay: Replay, seat: Seat) -> list[Block]:
    """Safe to paste to that player."""
    game = replay.game
    known = [
        (step, notice.fact)
        for step in replay.steps
        for notice in step.notices
        if notice.reaches(seat)
    ]
    news = [(step, fact) for step, fact in known if not isinstance(fact, Receipt)]
    latest: list[Fact] = [
        fact for step, fact in news if step is news[-1][0] and not isinstance(fact, Standing)
    ]
    receipts = [fact for step, fact in known if step.entry.seq > news[-1][0].entry.seq]
    ending = [fact for _, fact in news if isinstance(fact, GameOver) and fact not in latest]
    facts = [
        PrivateHeading(game.title, game.round, seat),
        *latest,
        *standings(replay.steps).known(seat),
        *receipts,
        *ending,
    ]
    return Composer(replay).blocks(facts)
