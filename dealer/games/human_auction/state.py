"""The state of a game of Human Auction. Money is in millions of yen."""

from abc import ABC
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from dealer.games.human_auction.moves import AnyMove
from dealer.games.human_auction.settings import HumanAuctionSettings
from dealer.kit import SealedGame, Seat


class Table(SealedGame[HumanAuctionSettings, AnyMove], ABC):
    def set_up(self) -> None:
        self.phase = "bidding"
        self.player_at = {
            seat: Player(self.settings.cash, self.banks.get(seat, 0)) for seat in self.seats
        }
        self.wins: dict[Seat, Seat] = {}  # Last round's Victors and their Targets.
        self.pools: list[list[Seat]] = []
        self.waiver = False
        self.cut_short: set[Seat] = set()  # A removal this round struck a name from their lists.
        self.yen_outside = 0  # Confiscated, spent or repaid, less what the dealer handed out.

    @property
    def banks(self) -> Mapping[Seat, int]:
        """What each player had in the bank at first."""
        return self.brought.get("bank", self.settings.bank)

    def certificates(self, seat: Seat) -> list[Seat]:
        held = self.player_at[seat].certificates
        return [other for other in self.seats if other in held]

    def legal_names(self, seat: Seat) -> list[Seat]:
        barred = self.barred(seat)
        return [other for other in self.seats if other not in barred]

    def barred(self, seat: Seat) -> set[Seat]:
        """Their own name, last round's Target and the removed."""
        return {seat, self.wins.get(seat, seat), *self.out}

    def advised(self, seat: Seat) -> int:
        """How many legal names are sure to reach a Target, going by the Pools' public sizes."""
        if seat in self.out:
            return 0
        if self.waiver:
            size = 1
        elif seat in self.wins:
            size = len(self.pools[0]) - 1
        elif seat in self.wins.values():
            size = len(self.pools[0])
        else:
            size = 1
        return min(size, len(self.seats) - len(self.barred(seat)))

    def is_spared(self, seat: Seat) -> bool:
        """A list that a removal cut short can't make its sender inactive."""
        return seat in self.cut_short and seat in self.moves


@dataclass
class Player:
    cash: int
    bank: int
    points: Decimal = Decimal(0)
    bought: Decimal = Decimal(0)  # The part of `points` that came from the buying period.
    certificates: set[Seat] = field(default_factory=set)
    inactivity: int = 0

    @property
    def spendable(self) -> int:
        """Cash, which a fine may have taken below 0."""
        return max(0, self.cash)

    @property
    def yen(self) -> int:
        return self.cash + self.bank
