"""Showing a match without the private accounts that it borrowed.

Each balance gives way to a stand-in: the least with which the match goes the same way.
"""

from dataclasses import replace
from decimal import Decimal

from dealer.engine.facts import EVERYONE, Notice
from dealer.engine.history import History
from dealer.engine.knowledge import by_player
from dealer.engine.recaps import standings
from dealer.engine.replay import Replay
from dealer.intake.names import Seat

Balances = dict[str, dict[str, Decimal]]  # By account, then by seat.


def balances_brought(history: History) -> Balances:
    """From a season, or from a setting that stands for one."""
    opening = history.opening
    if opening.borrowed is not None:
        return opening.borrowed
    given = {name: opening.settings.get(name) for name in history.rules.game.borrows}
    return {
        name: {seat: Decimal(own.get(seat, 0)) for seat in opening.players}
        for name, own in given.items()
        if own
    }


def discreet(history: History) -> History | None:
    """None if what was posted depends on how much someone had."""
    brought = balances_brought(history)
    if not brought or history.opening.stand_in is not None:
        return history
    public = by_player(standings(history.replay.steps).fields(EVERYONE)).values()
    private = {name: own for name, own in brought.items() if not any(name in row for row in public)}
    opening = replace(history.opening, stand_in=brought | _drawn_on(history, private))
    twin = History(history.rules, [opening, *history.entries[1:]])
    is_alike = _outward(twin.replay, brought) == _outward(history.replay, brought)
    return twin if is_alike else None


def _drawn_on(history: History, brought: Balances) -> Balances:
    replay = Replay(history.rules, history.opening)
    lowest = {name: dict(own) for name, own in brought.items()}
    for step in history.replay.steps:
        if step.round:
            replay.apply(step.entry)
        for name, own in lowest.items():
            for seat, least in own.items():
                own[seat] = min(least, Decimal(replay.game.adjustable(Seat(seat)).get(name, least)))
    return {
        name: {seat: had - lowest[name][seat] for seat, had in own.items()}
        for name, own in brought.items()
    }


def _outward(replay: Replay, brought: Balances) -> tuple[list[Notice], list[object]]:
    game = replay.game
    posts = [each for step in replay.steps for each in step.notices if each.audience is EVERYONE]
    others: list[object] = [
        {name: held for name, held in game.adjustable(seat).items() if name not in brought}
        for seat in game.seats
    ]
    return posts, others
