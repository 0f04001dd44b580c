"""What a host can change. games/rat-king/settings.yaml explains each setting."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from dealer.games.rat_king.items import ItemCatalogue
from dealer.kit import Count, FromFile, PerPlayer, Positive, Settings

Stack = Annotated[int, Field(ge=0, le=1000)]


class RatKingSettings(Settings):
    rounds: Positive = 8
    lots: Positive = 4
    break_every: Positive = 2
    pregame_minutes: Count = 10
    break_minutes: Count = 8
    ones: Stack = 10
    twos: Stack = 10
    fives: Stack = 4
    cap: Positive = 10
    pop: Count = 5
    cheese: Count = 20
    peeks: Count = 1
    garnets: PerPlayer
    prize_tokens: Count = 2
    prize_garnets: Count = 5
    tie_tokens: Literal["shared", "each"] = "shared"
    turn_order: Literal["shuffled", "listed"] = "shuffled"
    abilities: bool = True
    items: Annotated[ItemCatalogue, FromFile()]

    @property
    def has_breaks(self) -> bool:
        return self.break_every < self.rounds

    @property
    def tokens_shared(self) -> bool:
        return self.tie_tokens == "shared"

    @property
    def tokens_each(self) -> bool:
        return self.tie_tokens == "each"

    @model_validator(mode="after")
    def _enough_items(self) -> Self:
        needed = self.rounds * self.lots
        listed = len(self.items.items)
        if needed > listed:
            raise ValueError(
                f"{self.rounds} rounds of {self.lots} lots need {needed} items, and the catalogue "
                f"has {listed}. Add items (kind: plain will do), or set fewer rounds or lots"
            )
        return self
