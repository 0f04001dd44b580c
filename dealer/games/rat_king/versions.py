"""Every difference between the rules versions. A ledger keeps the version that it began with."""

from typing import NamedTuple


class Version(NamedTuple):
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
    1: Version(
        effects_follow_item=False,
        thorough_shields=False,
        fair_trades=False,
        refuses_futile_uses=False,
        looks_past_announcement=False,
        explains=False,
        guards_private_items=False,
    ),
    2: Version(
        effects_follow_item=True,
        thorough_shields=True,
        fair_trades=True,
        refuses_futile_uses=True,
        looks_past_announcement=True,
        explains=True,
        guards_private_items=False,
    ),
    3: Version(
        effects_follow_item=True,
        thorough_shields=True,
        fair_trades=True,
        refuses_futile_uses=True,
        looks_past_announcement=True,
        explains=True,
        guards_private_items=True,
    ),
}
