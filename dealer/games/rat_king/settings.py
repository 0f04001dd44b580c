"""Rat King's settings, and every difference between the versions of its rules."""

from typing import Annotated, Literal, NamedTuple, Self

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

    # The rulebook's lines are conditional on these.

    @property
    def has_breaks(self) -> bool:
        """Whether any break falls between two rounds."""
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


class RulesVersion(NamedTuple):
    """The rulings that are in force under one version of the rules."""

    # What a passive item set up for the coming lot moves with the item, and ends with it.
    effects_follow_item: bool
    # A shield guards a lot that its holder wins, only suspends what lasts, and can be kept quiet.
    thorough_shields: bool
    # Nothing passes between two players in return for nothing.
    fair_trades: bool
    # An item is refused, and kept, when its user can tell that it would do nothing.
    refuses_futile_uses: bool
    # A look ahead skips a round that is about to be announced.
    looks_past_announcement: bool
    # Players are told why an effect came to nothing.
    explains: bool
    # Play goes by the items that the table knows of, whatever the dealer gave or took in private.
    guards_private_items: bool


VERSIONS = {
    1: RulesVersion(
        effects_follow_item=False,
        thorough_shields=False,
        fair_trades=False,
        refuses_futile_uses=False,
        looks_past_announcement=False,
        explains=False,
        guards_private_items=False,
    ),
    2: RulesVersion(
        effects_follow_item=True,
        thorough_shields=True,
        fair_trades=True,
        refuses_futile_uses=True,
        looks_past_announcement=True,
        explains=True,
        guards_private_items=False,
    ),
    3: RulesVersion(
        effects_follow_item=True,
        thorough_shields=True,
        fair_trades=True,
        refuses_futile_uses=True,
        looks_past_announcement=True,
        explains=True,
        guards_private_items=True,
    ),
}
