"""What a guest may send."""

from dealer.kit import Move, Seat

BILLS = (5, 2, 1)


class Bid(Move):
    bills: tuple[int, ...]

    def __post_init__(self) -> None:
        self.bills = tuple(sorted(self.bills, reverse=True))

    def __str__(self) -> str:
        return " + ".join(f"${bill}" for bill in self.bills) or "pass"


class Peek(Move):
    round: int
    item: int

    def __str__(self) -> str:
        return f"peek round {self.round} item {self.item}"


class BuyPeeks(Move):
    peeks: int

    def __str__(self) -> str:
        return "buy peek" if self.peeks == 1 else f"buy {self.peeks} peeks"


class Use(Move):
    use: str
    player: Seat | None = None
    item: str | None = None

    def __str__(self) -> str:
        targets = " ".join(filter(None, [self.player, self.item]))
        return f"use {self.use} on {targets}" if targets else f"use {self.use}"


class Choose(Move):
    choose: Seat

    def __str__(self) -> str:
        return f"choose {self.choose}"


AnyMove = Bid | Peek | BuyPeeks | Use | Choose
PASS = Bid(())
