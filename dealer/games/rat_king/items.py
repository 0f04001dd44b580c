"""The shape of an item catalogue. docs/items.md describes each effect."""

from typing import Annotated, Literal, Self, get_args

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

LASTING = {
    "revalue_gift",
    "change_cap",
    "change_worth",
    "hide_count",
    "fake_count",
    "see_bid",
    "shield",
}
ON_AN_ITEM = {"steal_item", "copy_item", "block_item"}
_ON_ANOTHER = {"give_bills", "take_bills", "swap_bills", "move_gift", "see_bid", "see_wallet"}
_ON_ONE = {"open_next", "take_lot", "redirect_lot", "swap_bills"}
_ON_NOBODY = ON_AN_ITEM | {"see_item", "destroy_lot", "manual"}
_CAN_BE_QUIET = {do for do in get_args(Do) if "bills" in do or "see" in do} | LASTING - {
    "revalue_gift"
}

# The fields that each effect needs, and those that it may also have.
_NEEDS = {"gain_bills": {"bills"}, "revalue_gift": {"gift", "by"}, "manual": {"text"}}
_NEEDS |= {do: {"gift"} for do in ("add_gift", "drop_gift", "move_gift")}
_NEEDS |= {do: {"by"} for do in ("change_cap", "change_worth", "fake_count")}
_MAY_HAVE = {
    do: {"count", "pick"} for do in ("lose_bills", "give_bills", "take_bills", "swap_bills")
}
_MAY_HAVE |= {do: {"count"} for do in ("add_gift", "drop_gift", "move_gift", "see_item")}
_MAY_HAVE |= {do: {"lots"} for do in LASTING}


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

    @model_validator(mode="after")
    def _has_the_right_fields(self) -> Self:
        given = {
            name
            for name, field in Effect.model_fields.items()
            if getattr(self, name) != field.default
        }
        needs = _NEEDS.get(self.do, set())
        allowed = (
            {"do", "when"}
            | needs
            | _MAY_HAVE.get(self.do, set())
            | (set() if self.do in _ON_NOBODY else {"who"})
        )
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


class Item(Model):
    name: Annotated[str, Field(pattern=r"^\S(.{0,58}\S)?$")]
    kind: Literal["passive", "instant", "usable", "plain"]
    text: Annotated[str, Field(max_length=1000)] = ""
    effects: Annotated[tuple[Effect, ...], Field(max_length=20)] = ()
    uses: Annotated[int, Field(ge=1, le=100)] = 1
    quiet: bool = False

    @property
    def needs_player(self) -> bool:
        return any(effect.who == "chosen" for effect in self.effects)

    @property
    def needs_item(self) -> bool:
        return any(effect.do in ON_AN_ITEM for effect in self.effects)

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if (self.kind == "plain") == bool(self.effects) or (self.effects and not self.text):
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


class Catalogue(Model):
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
