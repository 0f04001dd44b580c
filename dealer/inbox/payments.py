"""Keeping a transfer from being paid twice, in one ledger or in a season and its matches.

A transfer is known by its terms, so a message counts once even if its words were edited, it comes
through another inbox, or the dealer has entered the transfer by hand.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from dealer import remedies
from dealer.engine.history import History
from dealer.errors import Repeated
from dealer.intake.names import Seat
from dealer.intake.times import now, show_time
from dealer.ledger.identity import (
    WINDOW,
    Likeness,
    LoggedMessage,
    compare_messages,
    has_own_id,
    is_same_as_shown,
    logged_messages,
    may_differ_by_zone,
)
from dealer.schemas.entries import Payment, Proposed, Transferred, same_payments

_CLOCKS_DIFFER_BY = timedelta(minutes=2)
_ROUGH_TIME = timedelta(minutes=15)  # How far out a time may be that a host gave by hand.


class Paid(NamedTuple):
    """A transfer that stands, with the seats that the ledger being written knows."""

    entry: Transferred
    payments: tuple[Payment, ...]
    messages: dict[Seat, LoggedMessage]  # Each side's own terms. The dealer's entry has none.
    ledger: str  # Empty for the ledger being written.


def paid_in(
    history: History, ledger: str = "", seats: Mapping[Seat, Seat] | None = None
) -> Iterator[Paid]:
    """Yield a ledger's transfers. For another ledger, `seats` gives each of its seats here."""

    def here(seat: str | None) -> Seat:
        return Seat(seat) if seats is None else seats.get(Seat(seat), Seat(""))

    played = [step.entry for step in history.replay.steps]
    if not any(isinstance(entry, Transferred) for entry in played):
        return
    logged = logged_messages(history.entries, history.voided)
    offers: list[Proposed] = []
    for entry in played:
        if isinstance(entry, Proposed) and entry.payments:
            offers.append(entry)
        elif isinstance(entry, Transferred):
            met = [offer for offer in offers if same_payments(offer.payments, entry.payments)]
            offers = [offer for offer in offers if offer not in met]
            sides = [*met, entry] if entry.text else met
            payments = tuple(
                replace(each, giver=here(each.giver), taker=here(each.taker))
                for each in entry.payments
            )
            messages = {here(side.seat): logged[side.seq] for side in sides if side.seq in logged}
            yield Paid(entry, payments, messages, ledger)


def refuse_if_paid(
    history: History, seat: Seat, terms: Proposed | Transferred, transfers: Iterable[Paid]
) -> None:
    """Refuse a player's terms that may be those of a transfer which has been paid."""
    new = logged_messages(
        [replace(terms, seq=0, settles=None, logged=terms.logged or now(), private=())], ()
    )[0]
    for paid in transfers:
        if not same_payments(paid.payments, terms.payments):
            continue
        earlier = paid.messages.get(seat)
        if _may_be(earlier, new) if earlier else _may_have_asked_for(paid.entry, new):
            when = show_time(paid.entry.at, history.replay.clock.zone)
            where = f" of {paid.ledger}" if paid.ledger else ""
            raise Repeated(
                f"Entry {paid.entry.seq}{where}, from {when}, has the same terms, "
                "and that transfer has been paid.",
                remedies.SENT_AGAIN,
            )


def _may_be(earlier: LoggedMessage, new: LoggedMessage) -> bool:
    likeness = compare_messages(earlier, new)
    if likeness is Likeness.SAME or _unedited(earlier.sources) & _unedited(new.sources):
        return True
    if has_own_id(earlier.sources) and has_own_id(new.sources):
        return False
    if new.is_undated:
        return now() - max(earlier.at, earlier.first.logged or earlier.at) < WINDOW
    if earlier.is_undated:
        return -_CLOCKS_DIFFER_BY <= earlier.latest_time - new.at < WINDOW
    if new.account is None:  # Its time was given by hand.
        return False
    if not earlier.sources and abs(earlier.at - new.at) < _ROUGH_TIME:
        return True
    # A site's ids, or seconds that only one of them shows, mean that they came by different ways.
    has_one_id = has_own_id(earlier.sources) or has_own_id(new.sources)
    differ_in_form = has_one_id or bool(earlier.at.second) != bool(new.at.second)
    return differ_in_form and may_differ_by_zone(earlier.at, new.at)


def _unedited(sources: set[str]) -> set[str]:
    """An edit's id is its message's, with the time of the edit after it."""
    return {":".join(each.split(":")[:2]) for each in sources if each.startswith("discord:")}


def _may_have_asked_for(transfer: Transferred, new: LoggedMessage) -> bool:
    """Whether a message may be the one on which the dealer acted, since it came shortly before."""
    if new.is_undated:
        return False
    is_same_moment = new.account is not None and is_same_as_shown(new.at, transfer.at)
    return is_same_moment or timedelta(0) < transfer.at - new.at < WINDOW
