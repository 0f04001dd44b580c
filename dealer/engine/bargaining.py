"""Admitting transfers: reading a player's terms, matching them, and seeing that each can pay."""

from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal

from dealer.engine.deals import parties_to
from dealer.engine.game import AnyGame
from dealer.engine.reading import read_move
from dealer.engine.replay import Replay
from dealer.errors import Refusal
from dealer.intake.names import Names, Seat
from dealer.intake.typed import terms
from dealer.parsing.amounts import Amount
from dealer.schemas.entries import Payment, Proposed, Submitted, Transferred, same_payments


def payment(game: AnyGame, giver: Seat, taker: Seat, holding: str, amount: Amount) -> Payment:
    if not game.tradable():
        raise Refusal(f"{game.title} allows no transfers between players.")
    holding = Names(game.tradable(), "holding to transfer").find(holding)
    value = amount.counted_in(game.unit_of(holding))
    return Payment(giver=str(giver), taker=str(taker), holding=holding, amount=value)


def as_bargain(replay: Replay, seat: Seat, message: Submitted) -> Proposed | Transferred | None:
    """None if the message is not about a transfer, so may be a move."""
    payments = _payments_in(replay, seat, message.meaning or message.text)
    if payments is None:
        return None
    other = next((party for party in parties_to(payments) if party != seat), seat)
    is_agreed = bool(payments) and same_payments(replay.terms.get((other, seat), ()), payments)
    fails = _objection(replay, other, payments) if is_agreed else None
    entry = (Transferred if is_agreed and not fails else Proposed)(
        at=message.at,
        player=message.player,
        text=message.text,
        anyway=message.anyway,
        source=message.source,
        settles=message.settles,
        payments=payments,
    )
    if isinstance(entry, Proposed):
        entry.fails = fails
    return entry


def check_bargain(replay: Replay, seat: Seat, entry: Proposed | Transferred) -> None:
    """The sender's own side comes first, so that a refusal tells them nothing of the other's."""
    if not entry.payments:
        if not any(sender == seat for sender, _ in replay.terms):
            raise Refusal(f"{entry.player} has no terms waiting, so there are none to cancel.")
        return
    parties = parties_to(entry.payments)
    if len(parties) != 2:
        raise Refusal("A transfer is between two different players.")
    for party in parties:
        if party not in replay.game.seats or party in replay.removed:
            raise Refusal(f"{replay.roster.name(party)} is not in the game.")
    others = [party for party in parties if party != seat and isinstance(entry, Transferred)]
    for party in (seat, *others):
        _check_side(replay.game, party, entry.payments)


def _payments_in(replay: Replay, seat: Seat, text: str) -> tuple[Payment, ...] | None:
    game = replay.game
    if game.over or not game.tradable():
        return None
    if terms.is_cancellation(text):
        return ()
    is_sure = terms.is_surely_a_transfer(text)
    if not terms.speaks_of_a_transfer(text) or (game.takes_any_text() and not is_sure):
        return None
    is_a_move = False
    with suppress(Refusal):
        is_a_move = read_move(replay, seat, text) is not None
    try:
        sides = terms.read_terms(text, replay.roster.mentions, game.tradable())
    except Refusal:
        if game.waiting_for() or is_a_move:
            return None
        raise
    if is_a_move and not is_sure:
        raise Refusal('That could be your move or a transfer. Start it with "transfer" if it is.')
    return tuple(
        payment(game, *((seat, other) if gives else (other, seat)), holding, amount)
        for other, gives, holding, amount in sides
    )


def _objection(replay: Replay, seat: Seat, payments: Iterable[Payment]) -> str | None:
    try:
        _check_side(replay.game, seat, payments)
    except Refusal as refusal:
        return refusal.cause
    return None


def _check_side(game: AnyGame, seat: Seat, payments: Iterable[Payment]) -> None:
    owed: dict[tuple[Seat, str], Decimal] = {}
    for each in payments:
        if each.holding not in game.tradable():
            raise Refusal(f"{each.holding} can't be transferred at that point.")
        if each.giver == seat:
            key = (Seat(each.taker), each.holding)
            owed[key] = owed.get(key, Decimal(0)) + each.amount
    for (taker, holding), amount in owed.items():
        game.admit_payment(seat, taker, holding, amount)
