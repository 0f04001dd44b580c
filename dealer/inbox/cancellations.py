"""Notice a message that may cancel its sender's terms or order, though it is not read so.

A player writes to one inbox, but their terms may wait in the match or in its season. "Cancel that"
may then mean their move or their terms. Such a message is held, and no transfer is paid past it.
"""

from collections.abc import Iterator
from datetime import datetime

from dealer.engine import review_queue
from dealer.engine.history import History
from dealer.engine.transfer_terms import Agreement, Terms, parties_to
from dealer.engine.waiting_orders import waiting_orders
from dealer.inbox.linked_seats import ledgers_of
from dealer.inbox.waiting_deals import deals_before
from dealer.ledger.entries import FromPlayer, Held, Proposed
from dealer.ledger.identity import is_an_edits_id, key_of_message
from dealer.parsing.names import Seat
from dealer.reader import intentions, transfers
from dealer.reader.common_requests import is_withdrawal
from dealer.reader.contracts import is_about_a_contract
from dealer.reader.later_rounds import names_a_round
from dealer.store.ledger_store import LedgerStore


def may_cancel_terms(store: LedgerStore, seat: Seat, message: FromPlayer) -> bool:
    """Return whether a message with second thoughts in it may be about its sender's terms.

    It may if it names a deal or a holding. If it names nothing, it may if the terms were the last
    thing that they sent. In a season's match, the terms may not have been logged yet.
    """
    if not intentions.may_take_back(message.text):
        return False
    replay = store.history.replay
    subject = intentions.subject_of(message.text)
    kept = (name for name in replay.opening.accounts if name not in replay.game.holdings)
    if replay.opening.season and (
        subject == "deal" or any(transfers.names_holding(message.text, name) for name in kept)
    ):
        return True
    if subject == "move":
        return False
    offered = [
        at for history, own in ledgers_of(store, seat) for at in _offers(history, own, message.at)
    ]
    moves = (step.entry.at for step in replay.steps if step.seat == seat and step.move is not None)
    moved = max((at for at in moves if at < message.at), default=None)
    if not offered or subject or moved is None or moved <= max(offered):
        return bool(offered)
    holdings = (*replay.opening.accounts, *replay.game.tradable())
    return any(transfers.names_holding(message.text, name) for name in holdings)


def may_cancel_an_order(history: History, seat: Seat, message: FromPlayer) -> bool:
    """Return whether a message such as "cancel that" may be about an order in advance.

    It may if it names no round, and its sender has sent no move since an order that still waits.
    """
    text = message.text
    is_a_second_thought = intentions.calls_something_off(text) or intentions.corrects_something(
        text
    )
    if not history.replay.orders or not (is_a_second_thought or is_withdrawal(text)):
        return False
    ordered = [
        each.at for each in waiting_orders(history) if each.seat == seat and each.at <= message.at
    ]
    replay = history.replay
    if not ordered or names_a_round(text, replay.roster.mentions.spellings):
        return False
    moves = (step.entry.at for step in replay.steps if step.seat == seat and step.move is not None)
    return not any(max(ordered) < at <= message.at for at in moves)


def is_a_loose_withdrawal(text: str) -> bool:
    """Return whether a text takes something back without saying what, as "cancel that" does."""
    return is_withdrawal(text) and intentions.subject_of(text) is None


def last_message(history: History, seat: Seat, before: datetime) -> FromPlayer | None:
    """Return a seat's latest message up to a time, unless that was only chat or a question."""
    held = (each for each in review_queue.waiting(history) if not each.chat)
    played = (step.entry for step in history.replay.steps)
    own = [
        each
        for each in (*played, *held)
        if isinstance(each, FromPlayer) and each.seat == seat and each.text
        if each.counts_from <= before and not is_a_loose_withdrawal(each.text)
    ]
    return max(own, key=lambda each: (each.counts_from, each.seq), default=None)


def may_accept_terms(store: LedgerStore, seat: Seat, message: FromPlayer) -> bool:
    """Return whether a message such as "ok, deal" may answer a deal that waits for its sender."""
    text = message.text
    game = store.history.replay.game
    # Where any text is a move, a plain "yes" would take the place of the real one.
    is_a_yes = game.takes_any_text() and intentions.is_bare_assent(text)
    if intentions.subject_of(text) == "move" or game.names_an_action(text, or_an_answer=False):
        return False
    if not (is_a_yes or intentions.agrees_to_something(text)):
        return False
    return any(deals_before(store, seat, message.at))


def held_against(history: History, agreement: Agreement) -> Held | None:
    """Return a held message that may have taken an offer back before it was agreed to."""
    offer = agreement.offer
    for held in _second_thoughts(history, offer.seat, agreement):
        is_after = held.unplaced or (offer.at, offer.entry.seq) < (held.at, held.seq)
        if is_after and held.seq != offer.entry.settles:
            return held
    return None


def is_held_elsewhere(store: LedgerStore, agreement: Agreement) -> bool:
    """Return whether a match's season, or a season's match, holds such a message."""
    _, *others = ledgers_of(store, agreement.offer.seat)
    return any(
        held.transfer
        for history, seat in others
        for held in _second_thoughts(history, seat, agreement)
    )


def is_replaced_in_a_match(store: LedgerStore, agreement: Agreement) -> bool:
    """Return whether the sender of a season's offer has since sent like terms to a match.

    Terms go to a match while it has borrowed the coins, so those may have taken the offer's place.
    """
    if not store.history.opening.is_season:
        return False
    from dealer.seasons.links import season_ledgers

    offer = agreement.offer
    holdings = {each.holding for each in offer.entry.payments}
    ledgers = season_ledgers(store)
    for match in ledgers.matches if ledgers else ():
        pair = {match.seats.get(member) for member in parties_to(offer.entry.payments)}
        for step in match.store.history.replay.steps:
            later = step.entry
            if isinstance(later, Terms) and later.text and step.seat == match.seats.get(offer.seat):
                is_between = offer.at < later.at < agreement.answer.at
                is_alike = any(each.holding in holdings for each in later.payments)
                if is_between and is_alike and set(parties_to(later.payments)) == pair:
                    return True
    return False


def _second_thoughts(history: History, seat: Seat, agreement: Agreement) -> Iterator[Held]:
    """Yield a seat's held messages, from an offer until its answer, that may call it off."""
    source = agreement.offer.entry.source or ""
    for held in review_queue.waiting(history):
        is_between = (
            held.unplaced or agreement.offer.at <= held.at
        ) and held.at <= agreement.answer.at
        is_an_edit = held.source != source and is_an_edits_id(held.source or "")
        if agreement.offer.entry.part_of == key_of_message(held.text, held.at):
            continue  # The offer is one part of this very message.
        may_end_it = (
            is_an_edit
            or intentions.may_take_back(held.text)
            or _may_replace(history, held, agreement)
        )
        if held.seat == seat and is_between and may_end_it:
            yield held


def _may_replace(history: History, held: Held, agreement: Agreement) -> bool:
    """Return whether a held message may be newer terms between the same two players."""
    names = history.replay.roster.mentions
    other = names.get(agreement.answer.entry.player)
    named = names.named_in(held.text)
    is_newer = held.transfer and held.at > agreement.offer.at
    return bool(is_newer and other and other in named and not is_about_a_contract(held.text))


def _offers(history: History, seat: Seat, then: datetime) -> Iterator[datetime]:
    """Yield when a seat sent each of its offers that may have been waiting at some time."""
    replay = history.replay
    own = [s.entry for s in replay.steps if isinstance(s.entry, Terms) and s.told(seat)]
    has_dealt_since = any(each.at >= then for each in own)
    waiting = {each.seq for each in replay.terms.waiting.values()}
    for each in own:
        is_offer = isinstance(each, Proposed) and each.seat == seat and each.payments
        if is_offer and each.at <= then and (has_dealt_since or each.seq in waiting):
            yield each.at
    for held in review_queue.waiting(history):
        if held.seat == seat and held.transfer and held.at <= then:
            yield held.at
