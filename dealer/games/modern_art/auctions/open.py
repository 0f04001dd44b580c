"""Open auctions: anyone bids at any time, or leaves a secret maximum, until the seller closes."""

from typing import NamedTuple

from dealer.games.modern_art import facts as say
from dealer.games.modern_art.auctions.base import Auction, ForcedMove, Outcome
from dealer.games.modern_art.moves import CLOSE, PASS, AnyMove, Bid, Maximum
from dealer.kit import Offer, Prompt, Refusal, Seat, Stamp


class Claim(NamedTuple):
    """A bid or a maximum. A bid made from a maximum counts as placed when the maximum was."""

    seat: Seat
    amount: int
    placed: int  # Which of this auction's moves it was.

    def strength(self) -> tuple[int, int]:
        """Return a sort key. The higher claim is the stronger, and of equal ones the earlier."""
        return self.amount, -self.placed


class Open(Auction):
    """An auction with no turns, in which each secret maximum bids for its owner."""

    rule = "Open auctions"

    def start(self) -> None:
        # Each bidder's best bid is kept, so that the lead can fall back on a resignation.
        self.bids: dict[Seat, Claim] = {}
        self.maxima: dict[Seat, Claim] = {}
        self.maximum_sent: dict[Seat, Stamp] = {}
        self.passed: set[Seat] = set()
        self.moves_taken = 0
        self.leader: Seat | None = None
        self.lead = 0

    # What is allowed

    def offers_to(self, seat: Seat) -> list[Offer]:
        may_close = seat == self.seller and not self._holding_up_the_close()
        # With nobody left to wait for, the seller's pass would only stall the lot.
        must_decide = may_close and not self._undecided()
        return [
            *([Offer.of(CLOSE)] if may_close else []),
            *self._offer_amount(seat, "bid", self.lead + 1),
            *self._offer_amount(seat, "max", self._least_maximum(seat)),
            *([] if must_decide else [Offer.of(PASS)]),
        ]

    def admit(self, seat: Seat, move: AnyMove) -> None:
        if isinstance(move, Bid):
            self._admit_amount(seat, move.bid, self.lead + 1)
        elif isinstance(move, Maximum):
            self._admit_amount(seat, move.max, self._least_maximum(seat))
        elif move == CLOSE:
            self._admit_close(seat)
        elif move != PASS:
            self._refuse(move, f'Send "bid {self.lead + 1}" or more, a secret "max", or "pass".')

    def _least_maximum(self, seat: Seat) -> int:
        """Return the lowest maximum that the seat may set.

        The leader may come down to their own bid, so that the maximum bids no more.
        """
        return self.lead if seat == self.leader else self.lead + 1

    def _admit_close(self, seat: Seat) -> None:
        if seat != self.seller:
            raise Refusal(f"Only the seller, {self.seller}, can close. You may bid or pass.")
        if undecided := self._holding_up_the_close():
            raise Refusal(
                "You would get the lot, so all the others must pass first. "
                f"Still to: {', '.join(undecided)}."
            )

    def _holding_up_the_close(self) -> list[Seat]:
        """Return who must pass before the seller may close on a lot that the seller would get."""
        return self._undecided() if self.leader in (None, self.seller) else []

    def _undecided(self) -> list[Seat]:
        decided = {self.seller, self.leader, *self.passed}
        return [seat for seat in self.turns.waiting if seat not in decided]

    def forced_move(self) -> ForcedMove | None:
        """Return a pass for someone who can't outbid, if the seller can't close without it.

        A pass binds nobody, so it is made nowhere else.
        """
        for seat in self._holding_up_the_close():
            if self.room.cash[seat] <= self.lead:
                return ForcedMove(seat, PASS)
        return None

    # What happens

    def receive(self, seat: Seat, move: AnyMove) -> None:
        if isinstance(move, Maximum):
            if self._is_outdated(seat):
                return
            self._note_time_of_maximum(seat)
        self.take(seat, move)

    def _note_time_of_maximum(self, seat: Seat) -> None:
        """Refuse a new maximum that is older than the seat's last. Old ledgers took such ones."""
        now = self.room.now()
        if now < self.maximum_sent.get(seat, now) and not self.room.is_replaying():
            raise Refusal("You sent another maximum after this one, and that one still counts.")
        self.maximum_sent[seat] = now

    def take(self, seat: Seat, move: AnyMove) -> None:
        self.moves_taken += 1
        if isinstance(move, Bid):
            self._place(Claim(seat, move.bid, self.moves_taken))
            self._announce(say.Bids(seat, move.bid))
        elif isinstance(move, Maximum):
            self._set_maximum(Claim(seat, move.max, self.moves_taken))
        elif move == CLOSE:
            self.force()
        else:
            self.passed.add(seat)
            self._announce(say.Passes(seat))
        self._bid_from_maxima()

    def force(self) -> None:
        self.outcome = Outcome(self.leader or self.seller, self.lead)

    def drop(self, seat: Seat) -> None:
        super().drop(seat)
        if seat == self.leader:
            self.passed.clear()
        self.bids.pop(seat, None)
        self._find_the_lead()
        self.maxima.pop(seat, None)
        self._bid_from_maxima()

    def withdraw(self, seat: Seat) -> None:
        """Forget the seat's maximum. The bids that it has made are public, and stand."""
        super().withdraw(seat)
        del self.maxima[seat]

    def follow_cash(self) -> None:
        self._bid_from_maxima()

    def _place(self, bid: Claim) -> None:
        self.bids[bid.seat] = bid
        self.passed.clear()
        self._find_the_lead()

    def _find_the_lead(self) -> None:
        best = max(self.bids.values(), key=Claim.strength, default=None)
        self.leader = best.seat if best else None
        self.lead = best.amount if best else 0

    def _set_maximum(self, maximum: Claim) -> None:
        """Keep a maximum. Sending the same one again does not cost it its place."""
        before = self.maxima.get(maximum.seat)
        if before is None or before.amount != maximum.amount:
            self.maxima[maximum.seat] = maximum

    def _bid_from_maxima(self) -> None:
        """Make the one bid at which the maxima would stop.

        No step on the way is shown, since it would give a maximum away. With maxima of 30 and 20,
        the owner of the 30 bids 21.
        """
        maxima = self.maxima and self._affordable_maxima()
        if not maxima:
            return
        claims = [*self.bids.values(), *maxima]
        best = max(claims, key=Claim.strength)
        rivals = [claim for claim in claims if claim.seat != best.seat]
        own_bid = self.bids.get(best.seat)
        if own_bid and all(own_bid.strength() > rival.strength() for rival in rivals):
            return
        to_beat = max((rival.amount for rival in rivals), default=0)
        self._bid_from(best, min(best.amount, to_beat + 1))

    def _affordable_maxima(self) -> list[Claim]:
        """Return each maximum, cut down to its owner's cash."""
        cash = self.room.cash
        return [
            maximum if maximum.amount <= cash[seat] else maximum._replace(amount=cash[seat])
            for seat, maximum in self.maxima.items()
            if cash[seat]
        ]

    def _bid_from(self, maximum: Claim, amount: int) -> None:
        seat = maximum.seat
        # Only a tie with a public bid is explained. One between maxima would give both away.
        told = say.HoldsLead if amount == self.lead else say.Bids
        self._place(maximum._replace(amount=amount))
        self._announce(told(seat, amount))
        self.room.record(say.ProxyBid(seat, self.maxima[seat].amount), self.rule)

    # Where it stands

    def promised(self, seat: Seat) -> int:
        return self.bids[seat].amount if seat in self.bids else 0

    def pending_move(self, seat: Seat) -> AnyMove | None:
        maximum = self.maxima.get(seat)
        return Maximum(maximum.amount) if maximum and maximum.amount > self.promised(seat) else None

    def waiting_for(self) -> list[Seat]:
        return [self.seller]

    def to_move(self) -> list[Seat]:
        return self._undecided() or [self.seller]

    def prompt(self) -> Prompt:
        return say.OpenBidding(
            lot=self.lot,
            seller=self.seller,
            leader=self.leader,
            lead=self.lead,
            no_bid=not self.bids,
            least=self.lead + 1,
            passed=tuple(filter(self.passed.__contains__, self.bidders)),
        )


class OpenInVersion1(Open):
    """The open auction of rules version 1: a maximum bids only above the lead, after a move."""

    def follow_cash(self) -> None:
        pass

    def _bid_from_maxima(self) -> None:
        live = [maximum for maximum in self._affordable_maxima() if maximum.amount > self.lead]
        if all(maximum.seat == self.leader for maximum in live):
            return
        best = max(live, key=Claim.strength)
        to_beat = max((rival.amount for rival in live if rival != best), default=self.lead)
        self._bid_from(best, min(best.amount, to_beat + 1))
