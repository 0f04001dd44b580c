"""The admission of transfers: read a player's terms, match them, and see that each side can pay."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from decimal import Decimal

from dealer.engine.admission.move_reader import read_move
from dealer.engine.contest import AnyContest
from dealer.engine.replay import Replay
from dealer.engine.settings import Settings
from dealer.engine.transfer_terms import DEPARTURES, Agreement, Terms, parties_to
from dealer.errors import Refusal, Unaffordable, Unsure
from dealer.ledger.entries import (
    Configured,
    Payment,
    Proposed,
    Submitted,
    Substituted,
    Taken,
    Transferred,
)
from dealer.ledger.fields import Json
from dealer.parsing.amounts import Amount
from dealer.parsing.names import Names, Seat
from dealer.parsing.text import fold
from dealer.reader import transfers
from dealer.reader.transfer_grammar import read_terms, without_own_name


def payment(game: AnyContest, giver: Seat, taker: Seat, holding: str, amount: Amount) -> Payment:
    """Return one payment of a transfer, in the holding's own name and unit, or refuse."""
    if not game.tradable():
        raise Refusal(f"{game.title} allows no transfers between players.")
    holding = Names(game.tradable(), "holding to transfer").find(holding)
    value = amount.counted_in(game.unit_of(holding))
    return Payment(giver=str(giver), taker=str(taker), holding=holding, amount=value)


def read_transfer(replay: Replay, seat: Seat, message: Submitted) -> Proposed | Transferred | None:
    """Return the entry for a message about a transfer, or None if it may be a move instead."""
    payments = payments_in(replay, seat, message.meaning or message.text)
    if payments is None:
        return None
    lapses = lapsing_time(replay, message.at) if payments else None
    terms = Proposed(**message.as_sent(), payments=payments, lapses=lapses)
    if not payments:
        _refuse_if_nothing_to_cancel(replay, seat, terms)
        return terms
    parties = parties_to(payments)
    if len(parties) != 2 or not replay.terms.agreement_made_by(seat, terms):
        return terms
    (other,) = (party for party in parties if party != seat)
    if fails := _objection(replay, other, payments):
        return replace(terms, fails=fails)
    return Transferred(**message.as_sent(), payments=payments, lapses=lapses)


def lapsing_time(replay: Replay, sent: datetime) -> datetime | None:
    """Return when terms or a contract that were sent at this time stop waiting, if ever."""
    hours = _settings_when(replay, sent).terms_hours
    return None if hours is None else sent + timedelta(hours=hours)


def _refuse_if_nothing_to_cancel(replay: Replay, seat: Seat, cancellation: Proposed) -> None:
    """Refuse a cancellation from someone with no terms, now or when they sent it."""
    book = replay.terms
    senders = [sender for sender, _ in book.waiting]
    has_terms = seat in (*senders, *(side.seat for each in book.unpaid for side in each))
    has_dealt_since = any(
        step.entry.at > cancellation.at and step.told(seat)
        for step in replay.steps
        if isinstance(step.entry, Terms)
    )
    if not (has_terms or has_dealt_since):
        raise Refusal(f"{cancellation.player} has no terms waiting, so there are none to cancel.")


def _settings_when(replay: Replay, at: datetime) -> Settings:
    """Return the settings that held at some time, for a message that is logged after a change."""
    changes = [step.entry for step in replay.steps if isinstance(step.entry, Configured)]
    if all(each.at <= at for each in changes):
        return replay.settings
    then = {k: v for each in changes if each.at <= at for k, v in each.all_settings.items()}
    return replay.rules.stored_settings(replay.opening, then)


def outcome_of(replay: Replay, agreement: Agreement) -> Terms:
    """Return the entry that pays an agreement of two earlier entries, or says that it fails."""
    payments = agreement.offer.entry.payments

    def from_seat(seat: Seat) -> Json:
        name = replay.roster.name(seat)
        return Taken(at=agreement.answer.at, player=name, text="", anyway=True).as_sent()

    # The reason for a failure is told to the other side than its sender.
    for payer, other in (agreement, agreement[::-1]):
        if fails := _objection(replay, payer.seat, payments):
            return Proposed(**from_seat(other.seat), payments=payments, fails=fails)
    return Transferred(**from_seat(agreement.answer.seat), payments=payments, agreed=True)


def admit_transfer(replay: Replay, seat: Seat, entry: Proposed | Transferred) -> None:
    """Refuse terms or a transfer that can't be made.

    The sender's own side comes first, so that a refusal tells them nothing of the other's.
    """
    if not entry.payments:
        return
    parties = parties_to(entry.payments)
    if len(parties) != 2:
        raise Refusal("A transfer is between two different players.")
    for party in parties:
        if party not in replay.game.seats or party in replay.removed:
            raise Refusal(f"{replay.roster.name(party)} is not in the game.")
    if entry.text and not entry.formerly:
        _refuse_if_lapsed(replay, entry, parties)
    if isinstance(entry, Proposed) and not entry.text:
        return  # It only tells of a failure.
    others = [party for party in parties if party != seat and isinstance(entry, Transferred)]
    for party in (seat, *others):
        _check_side(replay.game, party, entry.payments)


def _refuse_if_lapsed(replay: Replay, entry: Proposed | Transferred, parties: list[Seat]) -> None:
    """Refuse terms that were sent before a party left, even if they are logged after."""
    for step in reversed(replay.steps):
        if not isinstance(step.entry, DEPARTURES) or step.entry.at <= entry.at:
            continue
        for seat in {step.seat, *getattr(step.entry, "others", ())}.intersection(parties):
            leaver = step.entry.player if seat == step.seat else step.name(Seat(seat))
            left = "gave up their seat" if isinstance(step.entry, Substituted) else "went out"
            raise Refusal(
                f"These terms were sent before {leaver} {left}, so have lapsed. If they "
                "were agreed in time, the dealer can enter the transfer."
            )


def payments_in(replay: Replay, seat: Seat, text: str) -> tuple[Payment, ...] | None:
    """Return the payments that a text asks for: none to cancel, or None if it is no transfer."""
    game = replay.game
    if game.over or not game.tradable():
        return None
    if transfers.cancels_an_offer(text):
        return ()
    # Where any text is a move, a text that is nothing but terms is still a transfer.
    is_sure = transfers.is_surely_a_transfer(text) or game.takes_any_text()
    is_plain = transfers.speaks_of_a_transfer(text)
    takes_moves = not replay.opening.is_season
    # Among moves, "5m to Boris" is one of them. Looser terms have to name what they pay.
    names_a_holding = any(transfers.names_holding(text, each) for each in game.tradable())
    if takes_moves and not is_plain and (game.takes_any_text() or not names_a_holding):
        return None
    try:
        is_a_move = read_move(replay, seat, text) is not None
    except Refusal as refusal:
        # A likely move that leaves the other player out is a worse reading than terms are.
        likely = fold(refusal.suggestion["text"]) if refusal.suggestion else ""
        is_a_move = not is_plain and bool(replay.roster.mentions.pattern.search(likely))
    if is_a_move and not is_plain:
        return None
    try:
        mentions = replay.roster.mentions
        unsigned = without_own_name(text, mentions, seat)
        # In a match, a sum that names no holding may be a bid.
        units = {} if takes_moves else {each: game.unit_of(each) for each in game.tradable()}
        sides = read_terms(
            unsigned, mentions, game.tradable(), amid_chat=not takes_moves, units=units
        )
    except Refusal as refusal:
        if isinstance(refusal, Unsure):
            refusal.suggestion = {"text": refusal.plain, "move": None}
        if game.waiting_for() or is_a_move or (takes_moves and not is_plain):
            return None
        raise
    if is_a_move and not is_sure:
        raise Refusal('That could be your move or a transfer. Start it with "transfer" if it is.')
    return tuple(
        payment(game, *((seat, other) if gives else (other, seat)), holding, amount)
        for other, gives, holding, amount in sides
    )


def _objection(replay: Replay, seat: Seat, payments: Iterable[Payment]) -> str | None:
    """Return why a seat can't pay its side, or None if it can."""
    try:
        _check_side(replay.game, seat, payments)
    except Refusal as refusal:
        return reason_to_store(refusal)
    return None


def reason_to_store(refusal: Refusal) -> str:
    """Return why terms can't be paid, for a message that may be sent after a correction.

    It has no balance in it, since that might by then be one that was undone.
    """
    is_short = isinstance(refusal, Unaffordable)
    short = (
        "You can't pay that with what you have free. What is bid or lent to a match is not free."
    )
    return short if is_short else refusal.cause


def _check_side(game: AnyContest, seat: Seat, payments: Iterable[Payment]) -> None:
    """Refuse payments unless the seat can make its part of them."""
    owed: dict[tuple[Seat, str], Decimal] = {}
    for each in payments:
        if each.holding not in game.tradable():
            raise Refusal(f"{each.holding} can't be transferred at that point.")
        if each.giver == seat:
            key = (Seat(each.taker), each.holding)
            owed[key] = owed.get(key, Decimal(0)) + each.amount
    for (taker, holding), amount in owed.items():
        game.admit_payment(seat, taker, holding, amount)


def could_be_paid(replay: Replay, terms: Proposed | Transferred) -> bool:
    """Return False if a game could not pay these, as when a match has borrowed the coins."""
    try:
        for each in terms.payments:
            replay.game.admit_payment(Seat(each.giver), Seat(each.taker), each.holding, each.amount)
    except Refusal:
        return False
    return True
