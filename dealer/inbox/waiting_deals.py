"""The deals that wait for a held message's sender, and the meaning that would agree to one."""

import re
from collections.abc import Iterator
from datetime import datetime

from dealer.engine import review_queue
from dealer.engine.history import History
from dealer.engine.signatures import drafts
from dealer.engine.transfer_terms import Terms, payments_in_words
from dealer.english import list_of
from dealer.inbox.linked_seats import ledgers_of
from dealer.inbox.message_splitter import BETWEEN_PARTS
from dealer.ledger.entries import FromPlayer, Held
from dealer.ledger.fields import Json
from dealer.parsing.names import Seat
from dealer.reader import intentions, transfers
from dealer.reader.questions import is_only_a_question
from dealer.store.ledger_store import LedgerStore


def deals_awaiting(history: History, seat: Seat, at: datetime) -> Iterator[str]:
    """Yield the words with which a seat would agree to each transfer or contract that awaits it."""
    replay = history.replay
    name = replay.roster.name
    for (_, other), offer in replay.terms.waiting.items():
        if other == seat and offer.at <= at and not offer.has_lapsed(at):
            yield payments_in_words(offer.payments, name, replay.game.unit_of)
    for draft in drafts(replay, at):
        first = draft.signatures[0]
        if seat in draft.missing and first.at <= at:
            others = list_of(name(each) for each in draft.signers if each != seat)
            yield f"Contract with {others}: {first.terms}"


def deals_before(store: LedgerStore, seat: Seat, at: datetime) -> list[str]:
    """Return the deals, in any ledger of the season, that a seat's message at a time may answer."""
    ledgers = ledgers_of(store, seat)
    return [deal for history, own in ledgers for deal in deals_awaiting(history, own, at)]


def terms_sent_since(store: LedgerStore, held: Held) -> list[str]:
    """Return the terms that a held message's sender has sent since, which may put it right."""
    return [
        payments_in_words(
            step.entry.payments, history.replay.roster.name, history.replay.game.unit_of
        )
        for history, seat in ledgers_of(store, Seat(held.seat or held.player))
        for step in history.replay.steps
        if step.seat == seat and isinstance(step.entry, Terms)
        if step.entry.text and step.entry.payments and step.entry.at > held.at
    ]


def is_a_deal_held(store: LedgerStore, seat: Seat, at: datetime) -> bool:
    """Return whether another player's earlier message, which may be an offer, is held anywhere."""
    return any(
        held.transfer and held.seat != own and held.at <= at
        for history, own in ledgers_of(store, seat)
        for held in review_queue.waiting(history)
    )


def with_agreement(suggestion: Json | None, message: FromPlayer, deals: list[str]) -> Json | None:
    """Return a message's likely meaning, with the one deal that awaits it if it seems to agree.

    It has another player's terms in it, so it is for the dealer's eyes alone.
    """
    text = message.text
    if transfers.names_holding(text, "contracts"):
        deals = [each for each in deals if each.startswith("Contract with ")] or deals
    if deals and suggestion and suggestion["move"] and _is_an_acceptance(suggestion, text):
        if not transfers.names_holding(text, "contracts"):
            return None  # It may accept an offer in the game, or the deal.
        suggestion = None
    if len(deals) != 1 or intentions.may_take_back(text):
        return suggestion
    if suggestion is None:
        agrees = intentions.is_bare_assent(text) and not message.question
        repeats_it = intentions.answers_a_deal(text) and _numbers(text) <= _numbers(deals[0])
        is_no_answer = intentions.subject_of(text) == "move" or is_only_a_question(text)
        is_an_answer = agrees or (repeats_it and not is_no_answer)
        return {"move": None, "text": deals[0]} if is_an_answer else None
    move, _, rest = suggestion["text"].partition(BETWEEN_PARTS)
    # Words such as "Will is paying me a garnet" are no terms, but may stand for the deal.
    has_terms = re.search(rf"\d|:|{BETWEEN_PARTS}|^(?i:give|send|pay|accept)\b", rest)
    agrees = intentions.answers_a_deal(text) and not message.question
    if suggestion["move"] and agrees and not has_terms:
        return suggestion | {"text": f"{move}{BETWEEN_PARTS}{deals[0]}"}
    return suggestion


def _is_an_acceptance(suggestion: Json, text: str) -> bool:
    """Return whether a bare yes is taken to accept an offer in the game, which it does not name."""
    said = suggestion["text"].lower().split()
    return said[0] == "accept" and not set(said[1:2]) & set(text.lower().split())


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"\d+", text))
