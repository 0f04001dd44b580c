"""Match players' terms for a transfer in the order in which they were sent.

A ledger may get terms out of order, from an import, a merge or a held message. `TermsBook` answers
as if each had been logged at its own time: which terms wait, which pairs have agreed and are not
yet paid, and which payments rest on no agreement.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple, Self

from dealer.english import name_for, with_unit
from dealer.ledger.entries import (
    Eliminated,
    Payment,
    Proposed,
    Removed,
    Substituted,
    Transferred,
    same_payments,
)
from dealer.parsing.names import Seat

Terms = Proposed | Transferred
DEPARTURES = (Eliminated, Removed, Substituted)  # Terms from or to the seat lapse at these.


def parties_to(payments: Iterable[Payment]) -> list[Seat]:
    """Return the seats that give or take in these payments, in order of first mention."""
    names = (name for payment in payments for name in (payment.giver, payment.taker))
    return list(map(Seat, dict.fromkeys(names)))


def payments_in_words(
    payments: Iterable[Payment], name_of: Callable[[Seat], str], unit_of: Callable[[str], int]
) -> str:
    """Return a text such as "Ada gives Boris 1 garnet", for the dealer."""
    return "; ".join(
        f"{name_of(Seat(each.giver))} gives {name_of(Seat(each.taker))} "
        f"{with_unit(str(each.amount), unit_of(each.holding))} "
        f"{name_for(each.amount, each.holding)}"
        for each in payments
    )


@dataclass(frozen=True, eq=False)
class Side:
    """One player's message with terms."""

    at: datetime
    seat: Seat
    entry: Terms

    def is_for(self, payments: Iterable[Payment]) -> bool:
        """Return whether the terms are for exactly these payments."""
        return same_payments(self.entry.payments, payments)


class Agreement(NamedTuple):
    """An offer, and the other player's message with the same terms."""

    offer: Side
    answer: Side


class _Expiry(NamedTuple):
    """The time at which a seat's waiting terms end: any, or only those for some `payments`."""

    at: datetime
    seat: Seat
    payments: tuple[Payment, ...] | None = None
    is_departure: bool = False  # Then the terms that were offered to the seat end too.

    def ends(self, terms: Side) -> bool:
        is_theirs = self.is_departure or terms.seat == self.seat
        return is_theirs and (self.payments is None or terms.is_for(self.payments))


@dataclass(frozen=True)
class _Pair:
    """All that two players have sent about transfers between them."""

    events: tuple[Side | _Expiry, ...] = ()  # In the order logged.
    outcomes: tuple[Terms, ...] = ()  # Each entry that paid an agreement, or said that it failed.
    # Terms that the dealer's own transfer has met, and that transfer.
    paid_by_hand: Mapping[Side, Terms] = field(default_factory=dict)

    @cached_property
    def matched(self) -> tuple[list[Side], list[Agreement]]:
        """The terms that wait, and every agreement, when the events are taken in order of time."""
        waiting: dict[Seat, Side] = {}
        agreements = []
        for event in sorted(self.events, key=attrgetter("at")):
            if isinstance(event, _Expiry):
                waiting = {seat: each for seat, each in waiting.items() if not event.ends(each)}
                continue
            offer = next((each for each in waiting.values() if each.seat != event.seat), None)
            if (
                offer
                and offer.is_for(event.entry.payments)
                and not offer.entry.has_lapsed(event.at)
            ):
                agreements.append(Agreement(offer, event))
                del waiting[offer.seat]
                if not event.entry.is_before_format_3:  # Until then, the sender's old ones stood.
                    waiting.pop(event.seat, None)
            else:
                waiting[event.seat] = event
        return list(waiting.values()), agreements

    @cached_property
    def _paired(self) -> tuple[dict[Agreement, Terms], list[Agreement], list[Terms]]:
        """The agreements with their outcomes, then the agreements and outcomes that are left."""
        unpaid = [each for each in self.matched[1] if self.paid_by_hand.keys().isdisjoint(each)]
        settled: dict[Agreement, Terms] = {}
        left = list(self.outcomes)
        # An overlooked message may have taken the place of the one that an outcome came from.
        for find in (_made_by, _like):
            outcomes = left
            left = []
            for outcome in outcomes:
                if agreement := next(find(outcome, unpaid), None):
                    unpaid.remove(agreement)
                    settled[agreement] = outcome
                else:
                    left.append(outcome)
        return settled, unpaid, left

    @property
    def unpaid(self) -> list[Agreement]:
        """The agreements that have no outcome."""
        return self._paired[1]

    @property
    def unfounded(self) -> list[Terms]:
        """The outcomes that have no agreement."""
        return self._paired[2]

    def met(self) -> Iterator[tuple[Side, Terms]]:
        """Yield each message that a transfer has used up, with that transfer."""
        for agreement, outcome in self._paired[0].items():
            yield from ((side, outcome) for side in agreement)
        for met, transfer in self.paid_by_hand.items():
            sides = next((each for each in self.matched[1] if met in each), (met,))
            yield from ((side, transfer) for side in sides)

    def with_event(self, event: Side | _Expiry) -> Self:
        return replace(self, events=(*self.events, event))

    def with_outcome(self, entry: Terms) -> Self:
        return replace(self, outcomes=(*self.outcomes, entry))

    def without(self, entry: Terms) -> Self:
        return replace(
            self,
            events=tuple(e for e in self.events if getattr(e, "entry", None) is not entry),
            outcomes=tuple(each for each in self.outcomes if each is not entry),
        )

    def with_hand_payment(self, entry: Terms) -> Self:
        """Add a payment that needs no agreement. It uses up any terms that are for the same."""
        waiting = (each for each in self.matched[0] if each.is_for(entry.payments))
        agreed = (each.answer for each in _like(entry, self.unpaid))
        met = next(waiting, None) or next(agreed, None)
        if met is None:
            return self
        paid = replace(self, paid_by_hand={**self.paid_by_hand, met: entry})
        return paid.with_event(_Expiry(max(entry.at, met.at), met.seat, entry.payments))


def _made_by(outcome: Terms, agreements: Iterable[Agreement]) -> Iterator[Agreement]:
    return (each for each in agreements if any(side.entry is outcome for side in each))


def _like(outcome: Terms, agreements: Iterable[Agreement]) -> Iterator[Agreement]:
    return (each for each in agreements if each.offer.is_for(outcome.payments))


@dataclass(frozen=True)
class TermsBook:
    """Every player's terms in a game. It never changes: `after` returns a new one.

    `unfounded` has the entries that were paid on an agreement which, in order of time, was never
    made. Admission refuses to add to them, but a recovered or an older ledger may have some.
    """

    unfounded: tuple[Terms, ...] = ()
    _pairs: Mapping[frozenset[Seat], _Pair] = field(default_factory=dict)
    _expiries: tuple[_Expiry, ...] = ()  # Those that apply to every pair that a seat is in.

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @cached_property
    def waiting(self) -> Mapping[tuple[Seat, Seat], Terms]:
        """The terms that wait for an answer, by their sender and the other player."""
        return {
            (side.seat, other): side.entry
            for seats, pair in self._pairs.items()
            for side in pair.matched[0]
            for other in seats - {side.seat}
        }

    @cached_property
    def unpaid(self) -> list[Agreement]:
        """The agreements that no entry has paid, or has said can't be paid, earliest first."""
        found = (each for pair in self._pairs.values() for each in pair.unpaid)
        return sorted(found, key=lambda each: each.answer.at)

    def offers_met_by(self, transfer: Transferred) -> list[Proposed]:
        """Return the offers that a transfer has used up. One that no longer waited is not one."""
        pair = self._pairs.get(frozenset(parties_to(transfer.payments)), _Pair())
        met = (side.entry for side, by in pair.met() if by.seq == transfer.seq)
        return [each for each in met if isinstance(each, Proposed)]

    def agreement_made_by(self, seat: Seat, terms: Terms) -> Agreement | None:
        """Return the agreement that a player's new terms would complete, if there is one."""
        if not terms.payments:
            return None
        as_offer = Proposed(**terms.as_sent(), payments=terms.payments, lapses=terms.lapses)
        before = list(_like(terms, self.unpaid))
        now = list(_like(terms, self.after(seat, as_offer).unpaid))
        return next(each for each in now if each not in before) if len(now) > len(before) else None

    def payments_undone_by(self, seat: Seat, terms: Terms) -> tuple[Terms, ...]:
        """Return the entries that would become `unfounded` with these terms."""
        return self.after(seat, terms).unfounded[len(self.unfounded) :]

    def is_overtaken(self, seat: Seat, terms: Terms) -> bool:
        """Return whether terms in the book, or a cancellation, have given way to later ones."""
        own = [each for (sender, _), each in self.waiting.items() if sender == seat]
        if not terms.payments:
            return bool(own)
        agreements = self._pairs[frozenset(parties_to(terms.payments))].matched[1]
        return not any(each is terms for each in own) and not any(_made_by(terms, agreements))

    def after(self, seat: Seat, entry: Terms) -> Self:
        """Return the book with one more entry: terms, a cancellation, a transfer or its failure."""
        if not entry.payments:
            return self._with_expiry(_Expiry(entry.at, seat))
        seats = frozenset(parties_to(entry.payments))
        earlier = (each for each in self._expiries if each.seat in seats)
        pair = self._pairs.get(seats) or _Pair(tuple(earlier))
        if isinstance(entry, Transferred) and entry.is_by_hand:
            return self._with_pairs({seats: pair.with_hand_payment(entry)})
        is_outcome = isinstance(entry, Transferred) or entry.fails is not None
        if entry.text or not is_outcome:
            pair = pair.with_event(Side(entry.at, seat, entry))
        return self._with_pairs({seats: pair.with_outcome(entry) if is_outcome else pair})

    def after_lapse(self, sender: Seat, other: Seat, at: datetime) -> Self:
        """Return the book without the terms that wait from one seat to another."""
        seats = frozenset((sender, other))
        expiry = _Expiry(max(at, self.waiting[sender, other].at), sender)
        return self._with_pairs({seats: self._pairs[seats].with_event(expiry)})

    def after_departure(self, seat: Seat, at: datetime) -> Self:
        """Return the book once a player has gone. Older terms lapse, even if logged later."""
        return self._with_expiry(_Expiry(at, seat, is_departure=True))

    def _with_expiry(self, expiry: _Expiry) -> Self:
        own = (each for each in self._pairs.items() if expiry.seat in each[0])
        book = self._with_pairs({seats: pair.with_event(expiry) for seats, pair in own})
        return replace(book, _expiries=(*self._expiries, expiry))

    def _with_pairs(self, changed: Mapping[frozenset[Seat], _Pair]) -> Self:
        pairs = {**self._pairs, **changed}
        unfounded = self.unfounded
        for seats in changed:
            # Such a payment stands. It is taken as the dealer's, so that it answers no later offer.
            while lacking := pairs[seats].unfounded:
                unfounded += (lacking[-1],)
                pairs[seats] = pairs[seats].without(lacking[-1]).with_hand_payment(lacking[-1])
        return replace(self, unfounded=unfounded, _pairs=pairs)
