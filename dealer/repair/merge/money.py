"""Pair the copy's transfers and adjustments with those here, so that each is paid once.

Two that only look alike are never guessed at. If each host fined Ada 5 on Monday, that may be one
fine or two, so the host is asked about all such pairs at once.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import astuple
from typing import NamedTuple

from dealer import remedies
from dealer.engine.changed_holdings import holdings_changed_by
from dealer.engine.contest import Number
from dealer.engine.history import History
from dealer.engine.transfer_terms import parties_to, payments_in_words
from dealer.english import list_of
from dealer.errors import Alike, Refusal, excerpt
from dealer.inbox.repeated_payments import like_act_elsewhere
from dealer.ledger.entries import Adjusted, Entry, Proposed, Transferred
from dealer.ledger.identity import (
    Likeness,
    compare_acts,
    compare_messages,
    is_one_unless_timed_apart,
    logged_messages,
    words_of,
)
from dealer.parsing.times import show_time
from dealer.store.ledger_store import LedgerStore


class Answers(NamedTuple):
    """What the host has said of the copy's entries, by their numbers there."""

    same: Collection[int] = ()
    separate: Collection[int] = ()


def refuse_if_unanswered(asked: Mapping[int, str], answers: Answers) -> None:
    """Raise `Alike` for the pairs that have no answer. `asked` has each one's lines, by entry."""
    if unanswered := sorted(asked.keys() - {*answers.same, *answers.separate}):
        heading = "Nothing was merged. Each pair may be one thing that you both logged, or two:"
        cause = "\n".join([heading, *(asked[seq] for seq in unanswered)])
        raise Alike(cause, unanswered, remedies.SAY_IF_SAME.about(entry=unanswered[0]))


class _Deal(NamedTuple):
    """An adjustment, an offer that came to nothing, or a transfer with the offers that it met."""

    entry: Adjusted | Proposed | Transferred
    offers: tuple[Proposed, ...] = ()

    @property
    def messages(self) -> list[Proposed | Transferred]:
        """The entries that hold a player's own message about it."""
        own = [] if isinstance(self.entry, Adjusted) or not self.entry.text else [self.entry]
        return [*self.offers, *own]

    @property
    def is_by_hand(self) -> bool:
        """Whether it is a host's own transfer. An offer that it met need not be its reason."""
        return isinstance(self.entry, Transferred) and self.entry.is_by_hand

    @property
    def effect(self) -> object:
        """What it pays or changes, in a form that can be compared with another deal's."""
        entry = self.entry
        if isinstance(entry, Adjusted):
            changes = sorted(entry.changes, key=lambda change: change.holding)
            return {entry.seat or entry.player, *entry.others}, list(
                map(astuple, changes)
            ) or entry.change
        return sorted(map(astuple, entry.payments))


class MoneyPairs:
    """The pairing of the copy's deals with those here. Making one raises `Alike` if in doubt.

    `numbers` has the number here of each entry that both ledgers are known to hold.
    """

    def __init__(
        self, store: LedgerStore, theirs: History, numbers: Mapping[int, int], answers: Answers
    ) -> None:
        self._store = store
        self._ours = ours = store.history
        self._theirs = theirs
        self._numbers = numbers
        self._own_messages = logged_messages(ours.entries, ours.voided)
        self._their_messages = logged_messages(theirs.entries, theirs.voided)
        self.duplicates: dict[int, int] = {}  # From a number in the copy to its duplicate's here.
        self.paid_elsewhere: set[int] = set()  # Those that another ledger has, or other entries.
        self._paired: dict[int, set[object]] = {}  # The parts of each here that have a pair.
        # If an earlier merge paired a transfer here with only an offer in the copy, the transfer
        # stays open for pairing: the copy may have gone on to log the other side's agreement.
        shared = {
            here
            for seq, here in numbers.items()
            if not isinstance(theirs.entry(seq), Proposed) or isinstance(ours.entry(here), Proposed)
        }
        self._here = [deal for deal in _deals_in(ours) if deal.entry.seq not in shared]
        there = [deal for deal in _deals_in(theirs) if deal.entry.seq not in numbers]
        # Payments are paired before offers, and what is certain before what is only alike.
        there.sort(key=lambda deal: isinstance(deal.entry, Proposed))
        unpaired = [deal for deal in there if not self._pair(deal, Likeness.SAME)]
        self._pair_as_answered(unpaired, answers)
        self._pair_offers_paid_only_there(unpaired)

    def _pair_offers_paid_only_there(self, deals: list[_Deal]) -> None:
        """Pair each offer that the copy paid with the same one here, which was never paid.

        Added a second time, it might undo a cancellation that only this ledger has.
        """
        for offer in (offer for deal in deals for offer in deal.offers):
            own = self._find(_Deal(offer), Likeness.SAME) or self._find(
                _Deal(offer), Likeness.ALIKE
            )
            is_new = offer.seq not in self.duplicates and offer.seq not in self._numbers
            if not (is_new and own and isinstance(own.entry, Proposed)):
                continue
            messages = self._own_messages[own.entry.seq], self._their_messages[offer.seq]
            if is_one_unless_timed_apart(*messages) or self._are_interchangeable(own.entry, offer):
                self.duplicates[offer.seq] = own.entry.seq
                self._here.remove(own)

    def _pair_as_answered(self, unpaired: list[_Deal], answers: Answers) -> None:
        """Pair the deals that only look alike as the host has answered, or raise `Alike` to ask.

        Two like offers are paired without asking, if nothing could turn on which time is right.
        """
        asked: dict[int, str] = {}
        for deal in (each for each in unpaired if each.entry.seq not in self._theirs.voided):
            seq = deal.entry.seq
            like = self._find(deal, Likeness.ALIKE)
            if like is None and (struck := self._voided_here_like(deal)):
                asked[seq] = (
                    f"  entry {seq} there: {self._in_words(deal)}\n"
                    f"    and entry {struck.entry.seq} here, now void: {self._in_words(struck)}"
                )
                if seq not in answers.separate:
                    self._pair_with(deal, struck)
                continue
            if like is None:
                where = like_act_elsewhere(self._store, deal.entry)
                if where := where or self._like_in_halves(deal, unpaired):
                    asked[seq] = f"  entry {seq} there: {self._in_words(deal)}\n    and {where}"
                    self.paid_elsewhere.update([seq] if seq in answers.same else [])
                continue
            is_harmless = self._are_interchangeable(like.entry, deal.entry)
            if not is_harmless:
                asked[seq] = (
                    f"  entry {seq} there: {self._in_words(deal)}\n"
                    f"    and entry {like.entry.seq} here: {self._in_words(like)}"
                )
            if seq in answers.same and not _covers(like.entry, deal.entry):
                raise Refusal(
                    f"The copy's entry {seq} does more than entry {like.entry.seq} here. "
                    "Void the one here, and merge again. Nothing was merged."
                )
            if is_harmless or seq not in answers.separate:
                self._pair(deal, Likeness.ALIKE)
        self._pair_what_the_copy_voided(unpaired)
        # `VoidedDuplicates` and `LikeActions` ask about these.
        voids = set(self._theirs.voided.values())
        actions = {s.entry.seq for s in self._theirs.replay.steps if s.is_side_action}
        for seq in sorted({*answers.same, *answers.separate}):
            is_both = seq in answers.same and seq in answers.separate
            if is_both or not (seq in asked or seq in self._numbers or seq in voids | actions):
                why = (
                    "can't be both the same and separate"
                    if is_both
                    else "is like none here, so needs no answer"
                )
                raise Refusal(f"The copy's entry {seq} {why}. Nothing was merged.")
        refuse_if_unanswered(asked, answers)

    def _voided_here_like(self, deal: _Deal) -> _Deal | None:
        """Return a payment that was struck out here, and that the copy's may bring back."""
        voided = (own for own in self._here if own.entry.seq in self._ours.voided)
        return next((own for own in voided if self._may_be_one_payment(own, deal)), None)

    def _pair_what_the_copy_voided(self, unpaired: list[_Deal]) -> None:
        """Pair each with a like payment here, so that the host is asked if that is void too.

        One that was logged here only after the void has been put in its place.
        """
        for deal in (each for each in unpaired if each.entry.seq in self._theirs.voided):
            void = self._theirs.entry(self._theirs.voided[deal.entry.seq])
            for own in (each for each in self._here if each.entry.seq not in self._ours.voided):
                came_first = (own.entry.logged or own.entry.at) <= (void.logged or void.at)
                if came_first and own.entry.at < void.at and self._may_be_one_payment(own, deal):
                    self._pair_with(deal, own)
                    break

    def _may_be_one_payment(self, own: _Deal, deal: _Deal) -> bool:
        are_paid = not any(isinstance(each.entry, Proposed) for each in (own, deal))
        return are_paid and own.effect == deal.effect and self._compare(own, deal) is Likeness.ALIKE

    def _like_in_halves(self, deal: _Deal, unpaired: list[_Deal]) -> str | None:
        """Name what may be a deal here, if one host logged a transfer as two adjustments."""

        def near(deals: list[_Deal], history: History) -> list[Entry]:
            standing = (each.entry for each in deals if each.entry.seq not in history.voided)
            return [e for e in standing if compare_acts(e, deal.entry) is not Likeness.DIFFERENT]

        ours = near(self._here, self._ours)
        if halves := _halves_of(deal.entry, ours):
            return f"entries {list_of(halves)} here, which together do the same"
        theirs = near(unpaired, self._theirs)
        whole = (own for own in ours if deal.entry.seq in _halves_of(own, theirs))
        return next((f"entry {own.seq} here, of which it may be half" for own in whole), None)

    def _are_interchangeable(self, own: Entry, other: Entry) -> bool:
        """Return whether two entries are offers, with no other terms sent between them."""
        if not (isinstance(own, Proposed) and isinstance(other, Proposed)):
            return False
        first, last = sorted([own.at, other.at])
        parties = set(parties_to(own.payments))
        return not any(
            first < step.entry.at < last and parties.issuperset(parties_to(step.entry.payments))
            for history in (self._ours, self._theirs)
            for step in history.replay.steps
            if isinstance(step.entry, Proposed | Transferred) and step.seat in parties
        )

    def _pair(self, deal: _Deal, likeness: Likeness) -> bool:
        """Pair a deal with the one that `_find` gives, and return whether there was one."""
        own = self._find(deal, likeness)
        if own:
            self._pair_with(deal, own)
        return own is not None

    def _pair_with(self, deal: _Deal, own: _Deal) -> None:
        self.duplicates[deal.entry.seq] = own.entry.seq
        by_seat = {offer.seat: offer for offer in own.offers}
        for terms in (*deal.offers, deal.entry):
            if isinstance(terms, Proposed):
                self.duplicates[terms.seq] = by_seat.get(terms.seat, own.entry).seq
        # The other side's offer may be another deal of the copy's, and belong to this one too.
        if not isinstance(deal.entry, Proposed) and self._is_used_up(own.entry, deal.entry):
            self._here.remove(own)

    def _is_used_up(self, own: Entry, other: Entry) -> bool:
        """Note a pairing, and return False if `own` has parts left for other entries to match."""
        paired = self._paired.setdefault(own.seq, set())
        paired.update(_parts_of(other))
        return paired >= _parts_of(own)

    def _find(self, deal: _Deal, likeness: Likeness) -> _Deal | None:
        """Return the unpaired deal here, nearest in time, with this effect and likeness."""

        def fits(own: _Deal) -> bool:
            # An offer that waits here is met by the copy's transfer, which is then still to pay.
            can_be = not isinstance(own.entry, Proposed) or isinstance(deal.entry, Proposed)
            counts = likeness is Likeness.SAME or own.entry.seq not in self._ours.voided
            is_open = likeness is Likeness.ALIKE and counts
            if is_open and self._may_be_one_ruling(own.entry, deal.entry):
                return True
            if is_open and self._may_be_a_half(own, deal):
                return True
            return (
                can_be
                and counts
                and own.effect == deal.effect
                and self._compare(own, deal) is likeness
            )

        return min(
            filter(fits, self._here),
            key=lambda own: abs(own.entry.at - deal.entry.at),
            default=None,
        )

    def _compare(self, own: _Deal, deal: _Deal) -> Likeness:
        """Return how sure it is that two deals with the same effect are one.

        Where both have a message from one seat, the surest match of those decides. Otherwise their
        times and reasons do.
        """
        verdicts = {
            Likeness.SAME
            if self._numbers.get(theirs.seq) == ours.seq
            else compare_messages(self._own_messages[ours.seq], self._their_messages[theirs.seq])
            for ours in own.messages
            for theirs in deal.messages
            if ours.seat == theirs.seat
        }
        if any(self._numbers.get(offer.seq) == own.entry.seq for offer in deal.offers):
            verdicts.add(Likeness.SAME)
        if self._may_replace_lost(own, deal):
            verdicts.add(Likeness.ALIKE)
        if verdicts and not (own.is_by_hand and deal.is_by_hand):
            return next(
                each
                for each in (Likeness.SAME, Likeness.ALIKE, Likeness.DIFFERENT)
                if each in verdicts
            )
        if isinstance(own.entry, Proposed) or (isinstance(deal.entry, Proposed) and own.messages):
            return Likeness.DIFFERENT
        in_same_words = getattr(own.entry, "reason", "") == getattr(deal.entry, "reason", "")
        likeness = compare_acts(own.entry, deal.entry, in_same_words=in_same_words)
        # Two that answer one offer, or make up for one mistake, may be one however far apart.
        mistake = self._numbers.get(getattr(deal.entry, "stands", None) or 0)
        mends_the_same = mistake and mistake == getattr(own.entry, "stands", 0)
        if likeness is Likeness.DIFFERENT and (mends_the_same or verdicts - {Likeness.DIFFERENT}):
            return Likeness.ALIKE
        return likeness

    def _may_be_one_ruling(self, own: Entry, other: Entry) -> bool:
        """Return whether two adjustments may be one ruling, though they differ.

        It may be written as "=8" here and as "-2" there, or be in parts in only one ledger.
        """
        if not (isinstance(own, Adjusted) and isinstance(other, Adjusted)):
            return False
        ours = holdings_changed_by(own)
        theirs = holdings_changed_by(other)
        if compare_acts(own, other) is Likeness.DIFFERENT:
            return False
        if ours.keys() != theirs.keys():
            unpaired = ours.keys() - self._paired.get(own.seq, set())
            in_both = set(map(astuple, own.changes)) & set(map(astuple, other.changes))
            alike = {each.holding for each in own.changes if astuple(each) in in_both}
            return any(holding in alike for _, holding in unpaired & theirs.keys())
        if ours == theirs:
            return False
        has_same_reason = words_of(own.reason) == words_of(other.reason)
        return has_same_reason or _gains(self._ours, own) == _gains(self._theirs, other)

    def _may_be_a_half(self, own: _Deal, deal: _Deal) -> bool:
        """Return whether a host's transfer may be one side of a swap that the other ledger has."""
        are_paid = isinstance(own.entry, Transferred) and isinstance(deal.entry, Transferred)
        if not are_paid or (own.messages and deal.messages) or own.effect == deal.effect:
            return False
        unpaired = _parts_of(own.entry) - self._paired.get(own.entry.seq, set())
        is_close = compare_acts(own.entry, deal.entry) is not Likeness.DIFFERENT
        return is_close and not unpaired.isdisjoint(_parts_of(deal.entry))

    def _may_replace_lost(self, own: _Deal, deal: _Deal) -> bool:
        """Return whether recovery lost the copy's entry here, and `own` may be its replacement."""
        gaps = {gap.seq for gap in self._ours.gaps}
        return deal.entry.seq in gaps and own.entry.seq > deal.entry.seq

    def _in_words(self, deal: _Deal) -> str:
        entry = deal.entry
        if isinstance(entry, Adjusted):
            what = f"{list_of([entry.player, *entry.others])}: {excerpt(entry.change)}"
        else:
            what = payments_in_words(entry.payments, str, self._ours.replay.game.unit_of)
        why = excerpt(getattr(entry, "reason", "") or getattr(entry, "text", ""))
        when = show_time(entry.at, self._ours.replay.clock.zone)
        return ", ".join(filter(None, [what, why and f'"{why}"', when]))


def _parts_of(entry: Entry) -> set[object]:
    """Return a transfer's payments, or the holdings that an adjustment changes."""
    if isinstance(entry, Proposed | Transferred):
        return set(map(astuple, entry.payments))
    return set(holdings_changed_by(entry))


def _halves_of(transfer: Entry, others: list[Entry]) -> list[int]:
    """Return the adjustments among some entries that together make a transfer, if any do."""
    if not isinstance(transfer, Transferred):
        return []
    adjustments = {
        (each.seat, each.changes[0].holding, each.changes[0].by): each.seq
        for each in others
        if isinstance(each, Adjusted) and len(each.changes) == 1 and not each.others
    }
    wanted = [
        (seat, each.holding, sign * each.amount)
        for each in transfer.payments
        for seat, sign in ((each.giver, -1), (each.taker, 1))
    ]
    return [adjustments[each] for each in wanted] if adjustments.keys() >= set(wanted) else []


def _covers(own: Entry, other: Entry) -> bool:
    """Return False if to keep only our entry would leave out a part of the other."""
    return _parts_of(other) <= _parts_of(own)


def _gains(history: History, adjustment: Adjusted) -> dict[str, Number]:
    """Return by how much an adjustment changed each holding, when it was logged."""
    replay = history.until(adjustment.seq - 1).replay
    before = replay.game.adjustable(replay.seat_of(adjustment))
    return {name: value - before[name] for name, value in replay.values_after(adjustment).items()}


def _deals_in(history: History) -> Iterator[_Deal]:
    """Yield each adjustment and each transfer with its offers, then the offers never met."""
    met: set[int] = set()
    for entry in history.entries:
        if isinstance(entry, Adjusted):
            yield _Deal(entry)
        elif isinstance(entry, Transferred):
            offers = history.replay.terms.offers_met_by(entry)
            met.update(offer.seq for offer in offers)
            yield _Deal(entry, tuple(offers))
    for entry in history.entries:
        if isinstance(entry, Proposed) and entry.payments and entry.seq not in met:
            yield _Deal(entry)
