"""Pins, the digests of what happened, in terms that outlive any change to how it is told."""

import hashlib
import json
from collections.abc import Collection, Iterable, Iterator
from decimal import Decimal

from dealer.engine.contest import AnyContest
from dealer.engine.facts import DEALER, EVERYONE, Notice, Receipt
from dealer.engine.shared_facts import is_shared
from dealer.engine.step import Step
from dealer.parsing.names import Seat

_PARTS = ("the round, who is out or who has won", "the holdings", "who was told")
_DIGITS = 10


def results_in(notices: Iterable[Notice]) -> list[Notice]:
    """Return the notices that the game's own rules gave to players, without the receipts."""
    return [
        notice
        for notice in notices
        if not (
            isinstance(notice.fact, Receipt) or is_shared(notice.fact) or notice.audience is DEALER
        )
    ]


def pin_of(game: AnyContest, results: Iterable[Notice], accounts: Collection[str] = ()) -> str:
    """Return a step's pin: one short digest for each of `_PARTS`, so a difference can be named.

    `accounts` names the holdings that began at a private balance.
    """
    standing = [game.round, game.over, sorted(game.out), game.winners]
    holdings = [_pinned_holdings(game, seat, accounts) for seat in game.seats]
    told = sorted({"" if each.audience is EVERYONE else str(each.audience) for each in results})
    return "-".join(map(_digest, (standing, holdings, told)))


def _pinned_holdings(game: AnyContest, seat: Seat, accounts: Collection[str]) -> object:
    """Return the numbers to pin for a seat.

    Private accounts are left out, since anyone could try each balance against the digest.
    """
    if not accounts:
        return game.pinned_holdings(seat)
    return [held for name, held in game.adjustable(seat).items() if name not in accounts]


def pin_of_all(steps: Iterable[Step]) -> str:
    """Return a revision's pin, in which each part covers that part of every step so far."""
    pins = [step.pin.split("-") for step in steps if step.pin]
    return "-".join(map(_digest, zip(*pins, strict=True)))


def parts_that_differ(pinned: str | None, today: str | None) -> Iterator[str]:
    """Yield, in words, each part in which two pins differ."""
    if pinned is None or today is None:
        yield _PARTS[-1]
        return
    for part, then, now in zip(_PARTS, pinned.split("-"), today.split("-"), strict=False):
        if then != now:
            yield part


def _digest(value: object) -> str:
    return hashlib.sha256(_encode(value).encode()).hexdigest()[:_DIGITS]


def _pinnable(value: object) -> object:
    if isinstance(value, Decimal):
        return int(value) if value == int(value) else f"{value.normalize():f}"
    return sorted(value) if isinstance(value, set | frozenset) else str(value)


_encode = json.JSONEncoder(
    separators=(",", ":"), ensure_ascii=False, check_circular=False, default=_pinnable
).encode
