"""Replaying a finished match without the private balances that its players brought to it.

Each balance gives way to a stand-in: what the seat would have drawn on an account without limit.
That follows from the moves alone, so it says nothing of what the account held.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from math import ceil
from typing import NamedTuple

from dealer.engine.contest import Number
from dealer.engine.facts import EVERYONE, Audience, Fact, Notice, Receipt
from dealer.engine.history import History
from dealer.engine.knowledge import by_player
from dealer.engine.recaps import standings
from dealer.engine.replay import Replay
from dealer.engine.shared_facts import is_shared
from dealer.errors import Refusal
from dealer.ledger.entries import Adjusted, Entry
from dealer.ledger.fields import Sums
from dealer.parsing.names import Seat

_WITHOUT_LIMIT = Decimal(10**9)


class StandIns(NamedTuple):
    balances: Sums  # By account, then by seat. A public account keeps its true balances.
    private: frozenset[str]
    true_until: int | None = None  # From this entry on, the private results are not the real ones.
    played_until: int | None = None  # From this one on, nor are the posts.


class _Outcome(NamedTuple):
    """What one entry did."""

    posts: list[Notice]
    changes: dict[tuple[str, str], Number]  # To each seat's holdings.
    told: list[tuple[Audience, type[Fact]]]  # Such as that a move can no longer be afforded.


def balances_brought(history: History) -> Sums:
    """Return what each seat began with, from a season or from a setting that stands for one."""
    opening = history.opening
    given = {name: opening.all_settings.get(name) for name in history.rules.game.borrows}
    from_settings = {
        name: {seat: Decimal(own.get(seat, 0)) for seat in opening.players}
        for name, own in given.items()
        if own and isinstance(own, dict)
    }
    return from_settings | (opening.borrowed or {})


def stand_ins_for(history: History) -> StandIns:
    opening = history.opening
    if opening.stand_in is not None:  # This is a players' copy already.
        return StandIns(opening.stand_in, frozenset(), opening.played_until, opening.played_until)
    unlent = _accounts_set_by_hand(history)
    brought = unlent | balances_brought(history)
    posted = by_player(standings(history.replay.steps).fields(EVERYONE)).values()
    private = frozenset(name for name in brought if not any(name in row for row in posted))
    if not private:
        return StandIns(balances_brought(history), private)

    def every(balance: Decimal) -> Sums:
        return brought | {name: dict.fromkeys(brought[name], balance) for name in private}

    played = [step.entry for step in history.replay.steps[1:]]
    real = _outcomes(history, brought, played)
    played = [without_set_balances(entry, private) for entry in played]
    # Two trials with huge balances show what each seat spends when money is no object.
    rich, richer = (_outcomes(history, every(_WITHOUT_LIMIT * n), played) for n in (1, 2))
    drawn = _drawn_on(rich, richer, every(Decimal(0)), private)
    trials = []
    for balances in (drawn, every(Decimal(0))):  # Empty accounts suit a table of poor players.
        outcomes = _outcomes(history, balances, played)
        differing = [seq for seq in real if outcomes.get(seq) != real[seq]]
        misposted = (
            s for s in differing if s not in outcomes or outcomes[s].posts != real[s].posts
        )
        # Where the game's own start will do, a stand-in would only change the pins.
        needed = {name: own for name, own in balances.items() if own != unlent.get(name)}
        trials.append(StandIns(needed, private, next(iter(differing), None), next(misposted, None)))
    return next((each for each in trials if each.played_until is None), trials[0])


def _accounts_set_by_hand(history: History) -> Sums:
    """Return the start of each account that the game was not brought, but the dealer later set."""
    adjustments = (each for each in history.entries if isinstance(each, Adjusted))
    changes = (change for each in adjustments for change in each.changes)
    names = {change.holding for change in changes if change.to is not None}
    names &= set(history.rules.game.borrows) - balances_brought(history).keys()
    starts: Sums = {}
    for (seat, name), held in _holdings(Replay(history.rules, history.opening)).items():
        if name in names:
            starts.setdefault(name, {})[seat] = Decimal(held)
    return starts


def without_set_balances(entry: Entry, private: frozenset[str], *, stands: bool = True) -> Entry:
    """Drop any part of an adjustment that sets a private balance outright, unless it was posted.

    `stands` is False for one that was voided before its post went out.
    """
    if not isinstance(entry, Adjusted) or (entry.public and stands):
        return entry
    kept = tuple(each for each in entry.changes if each.to is None or each.holding not in private)
    return entry if len(kept) == len(entry.changes) else replace(entry, changes=kept, change="")


def drop_untrue_pms(copy: History, private: frozenset[str]) -> None:
    """Take out of a copy's replay each PM that may have read otherwise with the true balances.

    Only the stand-ins decide which, so that a gap says nothing of what anyone had.
    """
    balances = copy.opening.stand_in or {}
    if private.isdisjoint(balances):
        return
    rich = {name: dict.fromkeys(own, _WITHOUT_LIMIT) for name, own in balances.items()}
    stand_in = balances | {name: own for name, own in rich.items() if name in private}
    other = Replay(copy.rules, replace(copy.opening, stand_in=stand_in))
    with suppress(Refusal):
        for step in copy.replay.steps[1:]:
            other.apply(step.entry)
    for step in copy.replay.steps:
        twin = other.step_of.get(step.entry.seq)
        step.notices = [
            notice
            for notice in step.notices
            if not isinstance(notice.audience, Seat)
            or (twin and notice in twin.notices and not _may_weigh_a_balance(notice.fact))
        ]


def _may_weigh_a_balance(fact: Fact) -> bool:
    """A game's own remark on a receipt may say how much of the move its sender can afford."""
    return isinstance(fact, Receipt) and not is_shared(fact)


def _outcomes(history: History, balances: Sums, played: Sequence[Entry]) -> dict[int, _Outcome]:
    """Play the match from these balances, for as long as its rules allow."""
    outcomes: dict[int, _Outcome] = {}
    try:
        replay = Replay(history.rules, replace(history.opening, stand_in=balances))
        held = {(seat, name): own[seat] for name, own in balances.items() for seat in own}
        before: dict[tuple[str, str], Number] = dict(held)
        for entry in (None, *played):
            step = replay.steps[0] if entry is None else replay.apply(entry)
            after = _holdings(replay)
            changes = {key: value - before.get(key, 0) for key, value in after.items()}
            if isinstance(entry, Adjusted) and entry.public:
                # Everyone knows the new balance, and the size of the change is only the old one.
                for change in (each for each in entry.changes if each.to is not None):
                    changes.pop((str(step.seat), change.holding), None)
            posts = [notice for notice in step.notices if notice.audience is EVERYONE]
            told = [(notice.audience, type(notice.fact)) for notice in step.notices]
            outcomes[step.entry.seq] = _Outcome(posts, changes, told)
            before = after
    except Refusal:
        pass
    return outcomes


def _holdings(replay: Replay) -> dict[tuple[str, str], Number]:
    game = replay.game
    return {
        (str(seat), name): held
        for seat in game.seats
        for name, held in game.adjustable(Seat(seat)).items()
    }


def _drawn_on(
    rich: dict[int, _Outcome], richer: dict[int, _Outcome], empty: Sums, private: frozenset[str]
) -> Sums:
    """Return the least balance with which each private account would never have gone below 0.

    Counting stops at a change that depends on the balance itself, as when it is emptied or halved.
    The outcomes from two different balances show which those are.
    """
    drawn = {name: dict(own) for name, own in empty.items()}
    for name in private:
        for seat in drawn[name]:
            balance = Decimal(0)
            for one, other in zip(rich.values(), richer.values(), strict=False):
                change = one.changes.get((seat, name))
                if change is None or change != other.changes.get((seat, name)):
                    break
                balance += change
                drawn[name][seat] = max(drawn[name][seat], Decimal(ceil(-balance)))
    return drawn
