"""The shape of an item catalogue. docs/items.md describes each effect."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from dealer.kit import Model

Bill = Literal[1, 2, 5]
Gift = Literal["pop", "cheese"]
Trigger = Literal["now", "after_win", "after_loss", "after_pass", "after_lot", "after_round"]
Do = Literal[
    "gain_bills", "lose_bills", "give_bills", "take_bills", "swap_bills",
    "add_gift", "drop_gift", "move_gift", "revalue_gift",
    "change_cap", "change_worth", "hide_count", "fake_count",
    "see_bid", "see_wallet", "see_item",
    "open_next", "take_lot", "destroy_lot", "redirect_lot",
    "steal_item", "copy_item", "block_item", "shield", "manual",
]  # fmt: skip

ON_A_BID = {"change_cap", "change_worth", "hide_count", "fake_count", "see_bid"}
ON_A_LOT = {"open_next", "take_lot", "destroy_lot", "redirect_lot"}
ON_AN_ITEM = {"steal_item", "copy_item", "block_item"}
LASTING = ON_A_BID | {"revalue_gift", "shield"}

_GIVING = {"give_bills", "move_gift"}
_TAKING = {"take_bills"}
_PICKING_BILLS = {"lose_bills", "give_bills", "take_bills", "swap_bills"}
_MOVING_GIFTS = {"add_gift", "drop_gift", "move_gift"}
_ON_ANOTHER = _GIVING | _TAKING | {"swap_bills", "see_bid", "see_wallet"}
_ON_ONE = {"open_next", "take_lot", "redirect_lot", "swap_bills"}
_ON_NOBODY = ON_AN_ITEM | {"see_item", "destroy_lot", "manual"}
_CAN_BE_QUIET = ON_A_BID | _PICKING_BILLS | {"gain_bills", "see_wallet", "see_item", "shield"}

# The fields that each effect needs, and those that it may also have.
_NEEDS = {
    "gain_bills": {"bills"},
    "revalue_gift": {"gift", "by"},
    "manual": {"text"},
    **{do: {"gift"} for do in _MOVING_GIFTS},
    **{do: {"by"} for do in ("change_cap", "change_worth", "fake_count")},
}
_MAY_HAVE = {
    "see_item": {"count"},
    **{do: {"count", "pick"} for do in _PICKING_BILLS},
    **{do: {"count"} for do in _MOVING_GIFTS},
    **{do: {"lots"} for do in LASTING},
}


# A docstring on these models would be published in schemas/, so they have comments.
# One thing that an item does: what, to whom, and when.
class Effect(Model):
    do: Do
    who: Literal["self", "chosen", "left", "right", "others", "everyone"] = "self"
    when: Trigger = "now"
    bills: Annotated[tuple[Bill, ...], Field(max_length=50)] = ()
    count: Annotated[int, Field(ge=1, le=1000)] = 1
    pick: Literal["largest", "smallest"] = "largest"
    gift: Gift | None = None
    by: Annotated[int, Field(ge=-100, le=100)] = 0
    lots: Annotated[int, Field(ge=1, le=1000)] | None = None
    text: Annotated[str, Field(max_length=1000)] = ""

    @property
    def is_handover(self) -> bool:
        """Whether it passes something one way between the owner and another player."""
        return self.do in _GIVING or self.do in _TAKING

    @property
    def is_price(self) -> bool:
        """Whether it only hinders the owner, and so is not what an item is used for."""
        if self.who != "self":
            return False
        if self.do in ("change_cap", "change_worth"):
            return self.by < 0
        return self.do in ("gain_bills", "add_gift")

    @model_validator(mode="after")
    def _has_the_right_fields(self) -> Self:
        fields = Effect.model_fields
        given = {name for name, field in fields.items() if getattr(self, name) != field.default}
        needs = _NEEDS.get(self.do, set())
        allowed = {"do", "when"} | needs | _MAY_HAVE.get(self.do, set())
        if self.do not in _ON_NOBODY:
            allowed.add("who")
        if missing := needs - given:
            raise ValueError(f'{self.do} needs "{min(missing)}". Add it')
        if surplus := given - allowed:
            raise ValueError(f'{self.do} takes no "{min(surplus)}". Remove it')
        if self.do in _ON_ANOTHER and self.who in ("self", "everyone"):
            raise ValueError(f'{self.do} needs another player. Set "who" to chosen, left or right')
        if self.do in _ON_ONE and self.who in ("others", "everyone"):
            raise ValueError(
                f'{self.do} needs one player. Set "who" to self, chosen, left or right'
            )
        return self


# One lot's prize: its kind, the text that players read, and its effects.
class Item(Model):
    name: Annotated[str, Field(pattern=r"^\S(.{0,58}\S)?$")]
    kind: Literal["passive", "instant", "usable", "plain"]
    text: Annotated[str, Field(max_length=1000)] = ""
    effects: Annotated[tuple[Effect, ...], Field(max_length=20)] = ()
    uses: Annotated[int, Field(ge=1, le=100)] = 1
    quiet: bool = False

    @property
    def needs_player(self) -> bool:
        """Whether its owner must choose a player."""
        return any(effect.who == "chosen" for effect in self.effects)

    @property
    def needs_item(self) -> bool:
        """Whether its owner must choose another player's item."""
        return any(effect.do in ON_AN_ITEM for effect in self.effects)

    def effects_at(self, moment: Trigger) -> list[Effect]:
        """Return the effects that happen at this moment, in the order written."""
        return [effect for effect in self.effects if effect.when == moment]

    def duration(self, effect: Effect) -> int | None:
        """Return how many lots one of its lasting effects lasts, or None if it is for good."""
        if effect.lots:
            return effect.lots
        is_standing = self.kind == "passive" and effect.when == "now"
        return None if is_standing or effect.do == "revalue_gift" else 1

    def is_in_return(self, effect: Effect) -> bool:
        """Return whether an effect takes after an earlier one gave, or gives after one took."""
        if not effect.is_handover:
            return False
        handovers = [
            other
            for other in self.effects_at(effect.when)
            if other.is_handover and other.who == effect.who
        ]
        return (effect.do in _GIVING) != (handovers[0].do in _GIVING)

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        is_whole = not self.effects if self.kind == "plain" else self.effects and self.text
        if not is_whole:
            raise ValueError(
                'an item needs "text" and "effects", unless its kind is plain, which has no effects'
            )
        if self.kind != "passive" and any(effect.when != "now" for effect in self.effects):
            raise ValueError('only a passive item\'s effects can have a "when"')
        if self.kind == "passive" and self.needs_item:
            raise ValueError("a passive item can't steal, copy or block. Make it instant or usable")
        if self.kind != "usable" and (self.uses > 1 or self.quiet):
            raise ValueError('only a usable item can have "uses" or be "quiet"')
        if self.quiet and (seen := {effect.do for effect in self.effects} - _CAN_BE_QUIET):
            raise ValueError(f"everyone would see {min(seen)} happen, so this item can't be quiet")
        return self


class ItemCatalogue(Model):
    """The items of a match."""

    order: Literal["shuffled", "fixed"] = "shuffled"
    items: Annotated[tuple[Item, ...], Field(max_length=500)]

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        names = [item.name.casefold() for item in self.items]
        for item, name in zip(self.items, names, strict=True):
            if names.count(name) > 1:
                raise ValueError(f'two items are called "{item.name}". Rename one')
        return self
