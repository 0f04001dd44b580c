"""Replaying transfers and contracts, in a match or in a season."""

from collections.abc import Iterable, Set
from decimal import Decimal

from dealer.engine import deal_facts as facts
from dealer.engine.contest import Number
from dealer.engine.facts import Money
from dealer.engine.step import Step
from dealer.engine.table import Table
from dealer.english import name_for
from dealer.errors import Refusal
from dealer.ledger import entries
from dealer.parsing.names import Seat

TRANSFERS = "Transfers"
CONTRACTS = "Contracts"


def as_number(amount: Number) -> Number:
    return Money(amount) if amount == int(amount) else amount


def parties_to(payments: Iterable[entries.Payment]) -> list[Seat]:
    names = (name for payment in payments for name in (payment.giver, payment.taker))
    return list(map(Seat, dict.fromkeys(names)))


def propose(table: Table, entry: entries.Proposed, step: Step) -> None:
    """Terms wait for the other side's. New ones for the same player replace them."""
    game = table.game
    seat = step.seat
    assert seat is not None
    step.private = True
    if not entry.payments:
        table.terms = {pair: terms for pair, terms in table.terms.items() if pair[0] != seat}
        game.tell(seat, facts.TermsCancelled(), TRANSFERS)
        return
    (other,) = (party for party in parties_to(entry.payments) if party != seat)
    payments = _told(entry.payments)
    if entry.fails is None:
        table.terms[seat, other] = entry
        game.tell(seat, facts.TermsNoted(other, payments), TRANSFERS)
        return
    _forget_terms(table, entry.payments)
    game.tell(seat, facts.TransferFailed(payments, ""), TRANSFERS)
    game.tell(other, facts.TransferFailed(payments, entry.fails), TRANSFERS)


def transfer(table: Table, entry: entries.Transferred, step: Step) -> None:
    game = table.game
    parties = parties_to(entry.payments)
    values = {seat: _after(table, seat, entry.payments) for seat in parties}
    _forget_terms(table, entry.payments)
    for seat in parties:
        game.tell(seat, facts.TransferMade(_told(entry.payments), entry.reason), TRANSFERS)
    for seat in parties:
        game.adjust(seat, values[seat])


def lapse_untradable(table: Table) -> None:
    """Drop the waiting terms for a holding that may no longer be transferred."""
    for pair, offer in list(table.terms.items()):
        terms = offer.payments
        if barred := [each.holding for each in terms if each.holding not in table.game.tradable()]:
            del table.terms[pair]
            why = f"The rules have changed, and {barred[0]} can no longer be transferred."
            table.game.tell(pair[0], facts.TransferFailed(_told(terms), why), TRANSFERS)


def _after(table: Table, seat: Seat, payments: Iterable[entries.Payment]) -> dict[str, Number]:
    if seat not in table.game.seats:
        raise Refusal(f"{seat} has no seat at that point.")
    before = table.game.adjustable(seat)
    values: dict[str, Number] = {}
    for payment in payments:
        if payment.holding not in before:
            raise Refusal(f"There is no {payment.holding} to transfer at that point.")
        change = -payment.amount if payment.giver == seat else payment.amount
        after = Decimal(values.get(payment.holding, before[payment.holding])) + change
        values[payment.holding] = int(after) if after == int(after) else after
    return values


def _forget_terms(table: Table, payments: tuple[entries.Payment, ...]) -> None:
    first, second = parties_to(payments)
    for pair in ((first, second), (second, first)):
        if pair in table.terms and entries.same_payments(table.terms[pair].payments, payments):
            del table.terms[pair]


def lapse_terms(table: Table, step: Step, were_out: Set[Seat]) -> None:
    """Drop the waiting terms of anyone who has just gone out or given up their seat."""
    game = table.game
    gone = game.out - were_out
    for pair, offer in list(table.terms.items()):
        if game.over:
            why = "play is over"
        elif isinstance(step.entry, entries.Substituted) and step.seat in pair:
            why = "a seat has changed hands"
        elif not gone.isdisjoint(pair):
            why = "one side is out"
        else:
            continue
        del table.terms[pair]
        if step.entry.private is not None or table.opening.format > 2:  # Older entries told nobody.
            sender, other = pair
            game.tell(sender, facts.TermsLapsed(why, _told(offer.payments)), TRANSFERS)
            if not game.over:  # The sums could show what the sender has.
                game.tell(other, facts.OfferLapsed(offer.player, why), TRANSFERS)


def _told(payments: Iterable[entries.Payment]) -> tuple[facts.Payment, ...]:
    return tuple(
        facts.Payment(
            Seat(each.giver),
            Seat(each.taker),
            as_number(each.amount),
            name_for(each.amount, each.holding),
        )
        for each in payments
    )


def sign(table: Table, entry: entries.Contracted, step: Step) -> None:
    table.contracts[entry.code] = entry
    signers = tuple(map(Seat, entry.signers))
    for signer in signers:
        table.game.tell(signer, facts.ContractConfirmed(entry.code, signers, entry.text), CONTRACTS)


def discharge(table: Table, entry: entries.Discharged, step: Step) -> None:
    if entry.code not in table.contracts or entry.code in table.discharges:
        raise Refusal(f"Contract {entry.code} is not in force at that point.")
    table.discharges[entry.code] = entry
    for signer in table.contracts[entry.code].signers:
        table.game.tell(Seat(signer), facts.ContractEnded(entry.code, entry.how), CONTRACTS)
