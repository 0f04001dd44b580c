"""What one player holds. Money is in millions of yen."""

from dataclasses import dataclass, field
from decimal import Decimal

from dealer.kit import Seat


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
