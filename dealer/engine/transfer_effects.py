"""What transfers do in a replay: the sums that they move, and the lapsing of waiting terms."""

from collections.abc import Iterable, Set
from datetime import datetime
from decimal import Decimal

from dealer.engine import shared_facts as facts
from dealer.engine.contest import Number
from dealer.engine.facts import Money
from dealer.engine.replay_state import ReplayState
from dealer.engine.step import Step
from dealer.english import sum_in_words
from dealer.errors import Refusal
from dealer.ledger import entries
from dealer.parsing.names import Seat


def as_number(amount: Number) -> Number:
    """Return an amount as it is told: as `Money` if it is whole, and otherwise unchanged."""
    return Money(amount) if amount == int(amount) else amount


def as_facts(state: ReplayState, payments: Iterable[entries.Payment]) -> tuple[facts.Payment, ...]:
    """Return payments as the facts that tell them."""
    return tuple(
        facts.Payment(
            Seat(each.giver),
            Seat(each.taker),
            *sum_in_words(as_number(each.amount), each.holding, state.game.unit_of(each.holding)),
        )
        for each in payments
    )


def holdings_after(
    state: ReplayState, seat: Seat, payments: Iterable[entries.Payment]
) -> dict[str, Number]:
    """Return the new value of each of a seat's holdings that these payments change."""
    if seat not in state.game.seats:
        raise Refusal(f"{seat} has no seat at that point.")
    before = state.game.adjustable(seat)
    values: dict[str, Number] = {}
    for payment in payments:
        if payment.holding not in before:
            raise Refusal(f"There is no {payment.holding} to transfer at that point.")
        change = -payment.amount if payment.giver == seat else payment.amount
        after = Decimal(values.get(payment.holding, before[payment.holding])) + change
        values[payment.holding] = int(after) if after == int(after) else after
    return values


def lapse_terms(state: ReplayState, step: Step, were_out: Set[Seat]) -> None:
    """Drop the waiting terms of anyone who has just gone out or given up their seat."""
    game = state.game
    gone = game.out - were_out
    for pair, offer in state.terms.waiting.items():
        if game.over:
            why = "play is over"
        elif isinstance(step.entry, entries.Substituted) and step.seat in pair:
            why = "a seat has changed hands"
        elif not gone.isdisjoint(pair):
            why = "one side is out"
        else:
            continue
        state.terms = state.terms.after_lapse(*pair, step.entry.at)
        if offer.has_lapsed(step.entry.at):
            continue
        # Older entries told nobody.
        if not step.entry.is_before_format_3 or state.opening.format > 2:
            sender, other = pair
            game.tell(sender, facts.TermsLapsed(why, as_facts(state, offer.payments)), "Transfers")
            if not game.over:  # The sums could show what the sender has.
                game.tell(other, facts.OfferLapsed(offer.player, why), "Transfers")


def lapse_untradable(state: ReplayState, at: datetime) -> None:
    """Drop the waiting terms for a holding that may no longer be transferred."""
    for pair, offer in state.terms.waiting.items():
        terms = offer.payments
        if barred := [each.holding for each in terms if each.holding not in state.game.tradable()]:
            state.terms = state.terms.after_lapse(*pair, at)
            why = f"The rules have changed, and {barred[0]} can no longer be transferred."
            state.game.tell(pair[0], facts.TransferFailed(as_facts(state, terms), why), "Transfers")
