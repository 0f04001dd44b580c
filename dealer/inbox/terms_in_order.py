"""The checks that terms for a transfer are taken in the order in which they were sent.

Terms are played when they are logged. One that was overlooked, or is held, might have changed what
later ones did.
"""

from datetime import datetime

from dealer import remedies
from dealer.engine import review_queue
from dealer.engine.deals import parties_to
from dealer.engine.history import History
from dealer.errors import InDoubt, Refusal
from dealer.ledger.entries import Held, Proposed, Transferred, same_payments
from dealer.reader import transfers

Terms = Proposed | Transferred


def refuse_if_out_of_order(history: History, terms: Terms) -> None:
    """Refuse a player's terms if they would have had another effect at their own time."""
    if terms.anyway or not terms.text:
        return
    refuse_if_old_terms_were_paid(history, terms)
    if isinstance(terms, Transferred):
        offer = offer_met_by(history, terms)
        if offer and held_against(history, offer, terms.at):
            # The bot shows this to the sender, so it says nothing of the other side.
            cause = "These terms must wait until an earlier held message has been reviewed."
            raise InDoubt(cause, remedies.REVIEW, remedies.KEEP)
    elif terms.payments:
        _refuse_if_it_agreed_in_time(history, terms)


def refuse_if_old_terms_were_paid(history: History, terms: Terms) -> None:
    """Refuse terms that would have replaced or cancelled an offer before it was accepted."""
    seat = history.replay.roster.find(terms.player)
    offer = None
    for each in _terms_played(history):
        if each.seat == seat and isinstance(each, Proposed) and _is_about(terms, each):
            offer = each if each.at < terms.at else None
        elif offer and same_payments(each.payments, offer.payments):
            is_changed = not same_payments(terms.payments, offer.payments)
            if is_changed and isinstance(each, Transferred) and each.text and terms.at < each.at:
                raise Refusal(
                    f"It takes back terms that entry {each.seq} paid later. Void that entry, log "
                    "this, and then log that message again."
                )
            offer = None


def _refuse_if_it_agreed_in_time(history: History, terms: Proposed) -> None:
    """Refuse an agreement to an offer that stood when it was sent, and has been taken back."""
    seat = history.replay.roster.find(terms.player)
    offer = None
    for each in _terms_played(history):
        if same_payments(each.payments, terms.payments):
            is_open = isinstance(each, Proposed) and each.seat != seat and each.at <= terms.at
            offer = each if is_open else None
        elif offer and each.seat == offer.seat and each.text and _is_about(each, offer):
            if terms.at < each.at:
                raise Refusal(
                    f"It agreed in time to entry {offer.seq}, which entry {each.seq} has since "
                    "taken back. If it should be paid, log that transfer yourself."
                )
            offer = None


def offer_met_by(history: History, agreement: Transferred) -> Proposed | None:
    """Return the other side's waiting terms, to which a player's message agrees."""
    seat = history.replay.roster.find(agreement.player)
    offers = (history.replay.terms.get((other, seat)) for other in parties_to(agreement.payments))
    return next(filter(None, offers), None)


def held_against(history: History, offer: Proposed, agreed: datetime) -> Held | None:
    """Return a held message that may have taken an offer back before it was agreed to."""
    for held in review_queue.waiting(history):
        is_between = (offer.at, offer.seq) < (held.at, held.seq) and held.at <= agreed
        if held.seat == offer.seat and is_between and transfers.may_take_back(held.text):
            return held
    return None


def _terms_played(history: History) -> list[Terms]:
    return [step.entry for step in history.replay.steps if isinstance(step.entry, Terms)]


def _is_about(terms: Terms, offer: Terms) -> bool:
    """Return whether terms are to the same player as an offer, or cancel all their sender's."""
    return set(parties_to(terms.payments)) <= set(parties_to(offer.payments))
