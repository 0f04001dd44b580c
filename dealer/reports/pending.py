"""What is pending in a ledger, for the dealer's status: terms, contracts and orders in advance."""

from datetime import datetime
from typing import Any

from dealer.engine.history import History
from dealer.engine.signatures import drafts
from dealer.engine.transfer_terms import payments_in_words
from dealer.engine.waiting_orders import waiting_orders
from dealer.english import list_of
from dealer.ledger.entries import Expiring
from dealer.messages.document import Block, Table
from dealer.parsing.names import Seat
from dealer.parsing.times import show_time, stamp

Row = dict[str, Any]


def waiting_terms(history: History, now: datetime) -> list[Row]:
    """Return each transfer and contract that waits for another player, and has not lapsed."""
    replay = history.replay
    name = replay.roster.name

    def row(entry: Expiring, others: list[Seat], text: str, *, differs: bool) -> Row:
        return {
            "seq": entry.seq,
            "at": stamp(entry.at),
            "player": entry.player,
            "waiting_for": list(map(name, others)),
            "differs": differs,
            "text": text,
            "lapses": entry.lapses and stamp(entry.lapses),
        }

    offers = {pair: each for pair, each in replay.terms.waiting.items() if not each.has_lapsed(now)}
    rows = []
    for (seat, other), terms in offers.items():
        text = payments_in_words(terms.payments, name, replay.game.unit_of)
        rows.append(row(terms, [other], text, differs=(other, seat) in offers))
    unfinished = [draft for draft in drafts(replay, now) if draft.missing]
    for draft in unfinished:
        first = draft.signatures[0]
        rivals = (each for each in unfinished if set(each.signers) == set(draft.signers))
        differs = any(sent.seat in draft.missing for each in rivals for sent in each.signatures)
        rows.append(row(first, draft.missing, f"Contract: {first.terms}", differs=differs))
    return sorted(rows, key=lambda each: each["seq"])


def orders_in_advance(history: History) -> list[Row]:
    """Return each order that waits for its round."""
    return [
        {
            "seq": order.seq,
            "at": stamp(order.at),
            "player": order.player,
            "round": order.for_round,
            "text": order.reading or order.meaning or order.text,
        }
        for order in waiting_orders(history)
    ]


def pending_page(history: History, now: datetime, contracts: list[Row]) -> list[Block]:
    """Return a table of each kind that there is any of. `contracts` are those in force."""
    zone = history.replay.clock.zone
    terms = [
        (
            each["text"],
            each["player"],
            list_of(each["waiting_for"]) + ", who sent something else" * each["differs"],
            show_time(datetime.fromisoformat(each["lapses"]), zone) if each["lapses"] else "",
        )
        for each in waiting_terms(history, now)
    ]
    orders = [
        (each["text"], each["player"], str(each["round"])) for each in orders_in_advance(history)
    ]
    tables = [
        Table(("Waiting terms", "From", "Waiting for", "Lapses"), tuple(terms)),
        Table(("Order in advance", "From", "Round"), tuple(orders)),
        contracts_table(contracts),
    ]
    return [table for table in tables if table.rows]


def contracts_table(contracts: list[Row]) -> Table:
    """Return a table of contracts that are in force."""
    rows = ((each["code"], list_of(each["signers"]), each["text"]) for each in contracts)
    return Table(("Contract in force", "Between", "Text"), tuple(rows))
