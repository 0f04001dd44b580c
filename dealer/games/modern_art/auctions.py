"""The kinds of auction. Each takes moves until it has an outcome, and knows its own default move."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar, NamedTuple, NoReturn

from dealer.games.modern_art import facts as say
from dealer.games.modern_art.moves import AnyMove, Bid, Maximum, Say
from dealer.games.modern_art.settings import Card
from dealer.kit import Prompt, Refusal, Seat, Stamp, Turns, clockwise, sealed_auction

if TYPE_CHECKING:
    from dealer.games.modern_art.game import ModernArt

PASS = Say("pass")


class Outcome(NamedTuple):
    buyer: Seat
    price: int


class Auction(ABC):
    rule: ClassVar[str]

    def __init__(self, game: "ModernArt", seller: Seat, cards: list[Card]) -> None:
        self.game, self.seller, self.cards = game, seller, cards
        self.lot = say.Lot(len(cards), cards[0].artist)
        self.turns = Turns(clockwise(game.living, seller, skip=1))
        self.outcome: Outcome | None = None

    @abstractmethod
    def take(self, seat: Seat, move: AnyMove) -> None: ...

    @abstractmethod
    def prompt(self) -> Prompt: ...

    def waiting_for(self) -> list[Seat]:
        return [self.turns.current]

    def to_move(self) -> list[Seat]:
        return self.waiting_for()

    def force(self) -> None:
        self.take(self.turns.current, PASS)

    def promised(self, seat: Seat) -> int:
        """What the seat would pay if the auction went its way as things stand."""
        return self.turns.bids.get(seat, 0)

    def drop(self, seat: Seat) -> None:
        """A bidder resigned."""
        self.turns = self.turns.without(seat)

    def _check_bid(self, seat: Seat, amount: int, least: int) -> None:
        cash = self.game.cash[seat]
        if not least <= amount <= cash:
            legal = f"Bid from {least} to {cash}." if least <= cash else "All you can do is pass."
            problem = f"The least bid is {least}" if amount < least else f"You have only {cash}"
            raise Refusal(f"{problem}, so you can't bid {amount}. {legal}")

    def _refuse(self, move: AnyMove, legal: str) -> NoReturn:
        raise Refusal(f'"{move}" is not a move now: the lot is {self.lot}. {legal}')


class Open(Auction):
    rule = "Open auctions"

    def __init__(self, game: "ModernArt", seller: Seat, cards: list[Card]) -> None:
        super().__init__(game, seller, cards)
        self.bids: dict[
            Seat, int
        ] = {}  # Each bidder's best, so that the lead can fall back on a resignation.
        self.maxima: dict[Seat, int] = {}  # In the order placed.
        self.passed: set[Seat] = set()

    @property
    def leader(self) -> Seat | None:
        return max(self.bids, key=self.bids.__getitem__, default=None)

    @property
    def lead(self) -> int:
        return max(self.bids.values(), default=0)

    def take(self, seat: Seat, move: AnyMove) -> None:
        if isinstance(move, Bid):
            self._check_bid(seat, move.bid, self.lead + 1)
            self._raise(seat, move.bid)
        elif isinstance(move, Maximum):
            self._check_bid(seat, move.max, self.lead + (seat != self.leader))
            if self.maxima.get(seat) != move.max:
                self.maxima.pop(seat, None)
                self.maxima[seat] = move.max
        elif move == PASS:
            self.passed.add(seat)
            self.game.announce(say.Passes(seat), self.rule)
        elif move == Say("close"):
            self._close(seat)
        else:
            self._refuse(move, f'Send "bid {self.lead + 1}" or more, a secret "max", or "pass".')
        self._bid_for_the_absent()

    def _raise(self, seat: Seat, amount: int) -> None:
        self.bids[seat] = amount
        self.passed.clear()
        self.game.announce(say.Bids(seat, amount), self.rule)

    def _bid_for_the_absent(self) -> None:
        """Go straight to where the maxima would stop, so that no step on the way gives one away."""
        leader, lead = self.leader, self.lead
        affordable = {seat: min(most, self.game.cash[seat]) for seat, most in self.maxima.items()}
        reach = {seat: most for seat, most in affordable.items() if most > lead}
        if set(reach) <= {leader}:
            return
        winner = max(reach, key=reach.__getitem__)
        rival = max([lead, *(most for seat, most in reach.items() if seat != winner)])
        self._raise(winner, min(reach[winner], rival + 1))
        self.game.record(say.ProxyBid(winner, self.maxima[winner]), self.rule)

    def _close(self, seat: Seat) -> None:
        if seat != self.seller:
            raise Refusal(f"Only the seller, {self.seller}, can close. You may bid or pass.")
        if self.leader in (None, self.seller) and (undecided := self._undecided()):
            raise Refusal(
                f"You would get the lot, so all the others must pass first. Still to: {', '.join(undecided)}."
            )
        self.force()

    def _undecided(self) -> list[Seat]:
        return [
            seat
            for seat in self.turns.waiting[:-1]
            if seat not in self.passed and seat != self.leader
        ]

    def force(self) -> None:
        self.outcome = Outcome(self.leader or self.seller, self.lead)

    def drop(self, seat: Seat) -> None:
        super().drop(seat)
        if seat == self.leader:
            self.passed.clear()
        self.bids.pop(seat, None)
        self.maxima.pop(seat, None)
        self._bid_for_the_absent()

    def promised(self, seat: Seat) -> int:
        return self.bids.get(seat, 0)

    def waiting_for(self) -> list[Seat]:
        return [self.seller]

    def to_move(self) -> list[Seat]:
        return self._undecided() or [self.seller]

    def prompt(self) -> Prompt:
        passed = tuple(seat for seat in self.game.living if seat in self.passed)
        return say.OpenBidding(
            self.lot, self.seller, self.leader, self.lead, not self.bids, self.lead + 1, passed
        )


class OnceAround(Auction):
    rule = "Once around"

    @property
    def lead(self) -> int:
        return max(self.turns.bids.values(), default=0)

    @property
    def _seller_is_bound(self) -> bool:
        return (
            self.turns.current == self.seller
            and not self.lead
            and self.game.settings.seller_must_bid
        )

    def take(self, seat: Seat, move: AnyMove) -> None:
        self.turns.check(seat)
        if isinstance(move, Bid):
            self._check_bid(seat, move.bid, self.lead + 1)
            self.turns = self.turns.after(seat, move.bid)
            self.game.announce(say.Bids(seat, move.bid), self.rule)
        elif move != PASS:
            self._refuse(move, f'Send "bid {self.lead + 1}" or more, or "pass".')
        elif self._seller_is_bound and self.game.cash[seat]:
            raise Refusal(
                f"Nobody has bid, so as the seller you must. Bid from 1 to {self.game.cash[seat]}."
            )
        else:
            self.turns = self.turns.after(seat, None)
            self.game.announce(say.Passes(seat), self.rule)
        if self.turns.done:
            sale = sealed_auction(self.turns.bids)
            self.outcome = Outcome(sale.winner or self.seller, sale.price)

    def force(self) -> None:
        self.take(
            self.turns.current,
            Bid(1) if self._seller_is_bound and self.game.cash[self.seller] else PASS,
        )

    def prompt(self) -> Prompt:
        leader, bound = next(reversed(self.turns.bids), None), self._seller_is_bound
        return say.OnceAroundTurn(
            self.lot,
            self.turns.current,
            leader,
            self.lead,
            not leader,
            self.lead + 1,
            not bound,
            bound,
        )


class Sealed(Auction):
    rule = "Sealed auctions"

    def __init__(self, game: "ModernArt", seller: Seat, cards: list[Card]) -> None:
        super().__init__(game, seller, cards)
        self.bids: dict[Seat, int] = {}
        self.sent: dict[Seat, Stamp] = {}

    def take(self, seat: Seat, move: AnyMove) -> None:
        if not isinstance(move, Bid) and move != PASS:
            self._refuse(move, 'Send "bid" and an amount in private, or "pass".')
        amount = move.bid if isinstance(move, Bid) else 0
        self._check_bid(seat, amount, 0)
        if seat not in self.bids:
            self.game.announce(say.HasBid(seat), self.rule)
        if self.game.is_latest(seat, self.sent):
            self.bids[seat] = amount
        self._unseal_if_complete()

    def _unseal_if_complete(self) -> None:
        if self.waiting_for():
            return
        order = clockwise(self.game.living, self.seller)
        sale = sealed_auction(self.bids, ties=order)
        self.game.announce(
            say.Unsealed({seat: self.bids[seat] for seat in order}, bool(sale.tie)), self.rule
        )
        self.outcome = Outcome(sale.winners[0], sale.price)

    def force(self) -> None:
        for seat in self.waiting_for():
            self.take(seat, PASS)

    def drop(self, seat: Seat) -> None:
        self.bids.pop(seat, None)
        self._unseal_if_complete()

    def promised(self, seat: Seat) -> int:
        return self.bids.get(seat, 0)

    def waiting_for(self) -> list[Seat]:
        return [seat for seat in self.game.living if seat not in self.bids]

    def prompt(self) -> Prompt:
        return say.SealedBidding(self.lot, tuple(self.waiting_for()))


class Fixed(Auction):
    rule = "Fixed price"

    def __init__(self, game: "ModernArt", seller: Seat, cards: list[Card]) -> None:
        super().__init__(game, seller, cards)
        self.price: int | None = None
        self.turns = Turns(clockwise(game.living, seller))

    def take(self, seat: Seat, move: AnyMove) -> None:
        self.turns.check(seat)
        if self.price is None:
            if not isinstance(move, Bid):
                self._refuse(move, f'Set its price with "bid", from 0 to {self.game.cash[seat]}.')
            self._check_bid(seat, move.bid, 0)
            self.price = move.bid
        elif move in (Say("buy"), Bid(self.price)):
            if self.price > self.game.cash[seat]:
                raise Refusal(
                    f"The price is {self.price} and you have {self.game.cash[seat]}. You can only pass."
                )
            self.outcome = Outcome(seat, self.price)
        elif move == PASS:
            self.game.announce(say.Passes(seat), self.rule)
        else:
            self._refuse(move, f'The price is fixed at {self.price}. Send "buy" or "pass".')
        self.turns = self.turns.after(seat, self.price if seat == self.seller else None)
        self._fall_to_seller_if_unsold()

    def _fall_to_seller_if_unsold(self) -> None:
        if self.turns.done and self.outcome is None:
            self.outcome = Outcome(self.seller, self.price or 0)

    def force(self) -> None:
        self.take(self.turns.current, Bid(0) if self.price is None else PASS)

    def drop(self, seat: Seat) -> None:
        super().drop(seat)
        self._fall_to_seller_if_unsold()

    def prompt(self) -> Prompt:
        if self.price is None:
            return say.NameYourPrice(self.lot, self.seller)
        return say.BuyOrPass(self.lot, self.price, self.turns.current)


class LoneDouble(Auction):
    """A double played alone, going round for a partner. Adding one is a play, which the game handles."""

    rule = "Doubles"

    def __init__(self, game: "ModernArt", seller: Seat, cards: list[Card]) -> None:
        super().__init__(game, seller, cards)
        self.turns = self.turns.without(seller)

    def take(self, seat: Seat, move: AnyMove) -> None:
        self.turns.check(seat)
        if move != PASS:
            self._refuse(move, f'Add a card by {self.cards[0].artist} with "play", or "pass".')
        self.game.announce(say.Passes(seat), self.rule)
        self.drop(seat)

    def drop(self, seat: Seat) -> None:
        super().drop(seat)
        if self.turns.done:
            self.outcome = Outcome(self.seller, 0)

    def prompt(self) -> Prompt:
        return say.DoubleOffered(self.turns.current, self.cards[0].artist)


BY_KIND: dict[str, type[Auction]] = {
    "O": Open,
    "A": OnceAround,
    "S": Sealed,
    "F": Fixed,
    "D": LoneDouble,
}
