"""`Auction`, the base of every kind of auction, and the `Saleroom` that it is given."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, NoReturn

from dealer.games.modern_art import facts as say
from dealer.games.modern_art.hands import Hand
from dealer.games.modern_art.moves import MOST_MONEY, PASS, AnyMove, Maximum
from dealer.games.modern_art.settings import Card
from dealer.kit import Ask, Fact, Offer, Prompt, Refusal, Seat, Stamp, Turns, clockwise


@dataclass(frozen=True)
class Saleroom:
    """All that an auction may see of the game, and its ways to speak. It moves no money or card."""

    cash: Mapping[Seat, int]
    hands: Mapping[Seat, Hand]
    seller_must_bid: bool
    early_buy: bool
    announce: Callable[[Fact, str], None]
    tell: Callable[[Seat, Fact, str], None]
    record: Callable[[Fact, str], None]
    is_latest: Callable[[Seat, dict[Seat, Stamp]], bool]
    now: Callable[[], Stamp]
    is_replaying: Callable[[], bool]  # The move in hand was admitted earlier, so must stand.


class Outcome(NamedTuple):
    """The buyer of a lot, and what they pay."""

    buyer: Seat
    price: int


class ForcedMove(NamedTuple):
    """A move that the dealer makes for a player who has no choice."""

    seat: Seat
    move: AnyMove


class Auction(ABC):
    """One lot on the block. Unless a kind says otherwise, turns go from the seller's left."""

    rule: ClassVar[str]

    def __init__(
        self, room: Saleroom, bidders: list[Seat], seller: Seat, cards: list[Card]
    ) -> None:
        self.room = room
        self.bidders = bidders  # In seat order, with the seller.
        self.seller = seller
        self.cards = cards
        self.lot = say.Lot(len(cards), cards[0].artist)
        self.turns = Turns(clockwise(bidders, seller, skip=1))
        self.outcome: Outcome | None = None
        self.sent: dict[Seat, Stamp] = {}  # Each seat's latest secret move or withdrawal.
        self.start()

    def start(self) -> None:  # noqa: B027
        """Set up whatever else this kind keeps track of."""

    @abstractmethod
    def offers_to(self, seat: Seat) -> list[Offer]:
        """Return what the seat may do in this auction now."""

    @abstractmethod
    def admit(self, seat: Seat, move: AnyMove) -> None:
        """Refuse a move that is not allowed, changing nothing."""

    @abstractmethod
    def receive(self, seat: Seat, move: AnyMove) -> None:
        """Act on a move that a player sent and that was admitted. It may be early, or outdated."""

    @abstractmethod
    def take(self, seat: Seat, move: AnyMove) -> None:
        """Make a legal move now, whether it was sent or is made for the player."""

    @abstractmethod
    def prompt(self) -> Prompt:
        """Return the public request for the next move."""

    @abstractmethod
    def forced_move(self) -> ForcedMove | None:
        """Return the only move open to someone who is holding the lot up, if there is one."""

    @abstractmethod
    def pending_move(self, seat: Seat) -> AnyMove | None:
        """Return the seat's secret move that has yet to take effect."""

    def keeps_secret(self, seat: Seat, move: AnyMove) -> bool:
        """Return whether the others must not hear of this move."""
        return isinstance(move, Maximum)

    def withdraw(self, seat: Seat) -> None:
        """Forget the seat's pending move."""
        self.sent[seat] = self.room.now()  # A move sent before this, but logged later, is outdated.

    def play_early_answers(self) -> None:  # noqa: B027
        """Play each early answer whose turn has come."""

    def force(self) -> None:
        """Make the default move."""
        self.take(self.turns.current, PASS)

    def drop(self, seat: Seat) -> None:
        """Go on without a bidder who resigned or was removed."""
        self.bidders.remove(seat)
        self.turns = self.turns.without(seat)

    def follow_cash(self) -> None:  # noqa: B027
        """React to the dealer's adjustment of someone's cash."""

    def waiting_for(self) -> list[Seat]:
        """Return who is holding the lot up."""
        return [self.turns.current]

    def to_move(self) -> list[Seat]:
        """Return whose move would help the auction along."""
        return self.waiting_for()

    def promised(self, seat: Seat) -> int:
        """Return what the seat would pay if the auction went its way as things stand."""
        return self.turns.bids.get(seat, 0)

    def _is_outdated(self, seat: Seat) -> bool:
        """Return whether the move in hand was sent before the seat's latest, and tell it if so."""
        now = self.room.now()
        return now < self.sent.get(seat, now) and not self.room.is_latest(seat, self.sent)

    def _announce(self, fact: Fact) -> None:
        self.room.announce(fact, self.rule)

    def _offer_amount(self, seat: Seat, verb: str, least: int) -> list[Offer]:
        """Return the offer of a `bid` or a `max`, if the seat can afford the least."""
        most = min(self.room.cash[seat], MOST_MONEY)
        if most < least:
            return []
        return [Offer(verb, (Ask.number(verb, least, most, unit="thousand"),))]

    def _admit_amount(self, seat: Seat, amount: int, least: int) -> None:
        cash = self.room.cash[seat]
        if least <= amount <= cash:
            return
        problem = f"The least bid is {least}" if amount < least else f"You have only {cash}"
        legal = f"Bid from {least} to {cash}." if least <= cash else "All you can do is pass."
        raise Refusal(f"{problem}, so you can't bid {amount}. {legal}")

    def _refuse(self, move: AnyMove, legal: str) -> NoReturn:
        raise Refusal(f'"{move}" is not a move now: the lot is {self.lot}. {legal}')
