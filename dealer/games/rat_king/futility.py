"""Whether using an item would do nothing, as far as its user can tell.

The answer is a refusal, so it must rest on nothing secret: only on who has bid or passed, on gifts,
on items won and used in the open, and on the user's own bills and items.
"""

from dataclasses import dataclass

from dealer.games.rat_king.block import Block, Claim
from dealer.games.rat_king.items import LASTING, ON_A_BID, ON_A_LOT, ON_AN_ITEM, Do, Effect
from dealer.games.rat_king.state import Held, Lasting, Table
from dealer.kit import Seat

_NO_LOT_LEFT = "no lot is left for it"


@dataclass
class Outlook:
    """What the owner of an item can see."""

    held: Held
    table: Table
    block: Block
    lots_left: int
    items_in_sight: int

    def why_futile(self, chosen: Seat | None, prey: Held | None) -> str | None:
        """Why the item would do nothing but take its price; None if it might do more."""
        item = self.held.item
        aims = [each for each in item.effects if not each.is_price and not item.is_in_return(each)]
        obstacles = [
            self._obstacle(effect, seat)
            for effect in aims
            for seat in self._targets(effect, chosen, prey)
        ]
        return obstacles[0] if obstacles and all(obstacles) else None

    def _targets(self, effect: Effect, chosen: Seat | None, prey: Held | None) -> list[Seat]:
        if prey and effect.do in ON_AN_ITEM:
            return [prey.owner]
        return self.table.targets(effect, self.held.owner, chosen)

    def _obstacle(self, effect: Effect, seat: Seat) -> str | None:
        shields = self.table.shields_against(self.held, seat)
        if effect.do != "open_next" and self._outlasting(shields, effect):
            return f"{seat} is shielded"
        if effect.do in ON_A_BID:
            return self._obstacle_to_bid(effect, seat)
        if effect.do in ON_A_LOT:
            return self._obstacle_to_claim(Claim(effect.do, seat, self.held))
        if effect.do == "see_item" and not self.items_in_sight:
            return "no item is left to see"
        return self._nothing_to_give(effect, seat)

    def _obstacle_to_bid(self, effect: Effect, seat: Seat) -> str | None:
        if not self.lots_left:
            return _NO_LOT_LEFT
        if effect.do in ("fake_count", "hide_count"):
            hiding = self._outlasting(self.table.on(seat, "hide_count"), effect)
            if hiding:
                return f"{hiding[0].source.item.name} hides the count"
        if effect.do == "see_bid":
            watching = self._outlasting(self.table.on(seat, "see_bid"), effect)
            if any(each.source.owner == self.held.owner for each in watching):
                return f"you see {seat}'s bid already"
        return self._too_late(effect.do, seat) if self._reach(effect) == 1 else None

    def _too_late(self, do: Do, seat: Seat) -> str | None:
        if self.block.is_seized:
            return "there will be no bidding on this lot"
        if seat in self.block.passers:
            return f"{seat} has passed on this lot"
        # A bid can still be seen or revalued once it is made.
        if seat in self.block.turns.bids and do not in ("see_bid", "change_worth"):
            return f"{seat} has already bid on this lot"
        return None

    def _obstacle_to_claim(self, claim: Claim) -> str | None:
        if claim.do == "open_next":
            needed = 2 if self.block.is_open else 1
            return _NO_LOT_LEFT if self.lots_left < needed else None
        if not self.lots_left:
            return _NO_LOT_LEFT
        fate = self.block.fate
        if fate and claim.agrees_with(fate):
            return f"{fate.source.item.name} has seen to that already"
        if claim.do == "redirect_lot" and not fate and not self._rivals_in_reach(claim.seat):
            return "everyone else has passed or is shielded"
        return None

    def _rivals_in_reach(self, receiver: Seat) -> list[Seat]:
        out = [receiver, *self.block.passers]
        rivals = [seat for seat in self.table.present if seat not in out]
        return [seat for seat in rivals if not self.table.shields_against(self.held, seat)]

    def _nothing_to_give(self, effect: Effect, seat: Seat) -> str | None:
        owner = self.held.owner
        giver = owner if effect.do in ("move_gift", "give_bills") else seat
        guest = self.table.guests[giver]
        if effect.do in ("move_gift", "drop_gift") and effect.gift and not guest.gifts[effect.gift]:
            return f"{giver} has no {effect.gift.title()}"
        # Nobody else's bills may be looked at.
        if effect.do in ("give_bills", "lose_bills") and giver == owner and not guest.bills.total():
            return "you have no bills in hand"
        return None

    def _reach(self, effect: Effect) -> int:
        """How many lots the effect would bear on."""
        lots = self.held.item.duration(effect) if effect.do in LASTING else 1
        return min(lots or self.lots_left, self.lots_left)

    def _outlasting(self, others: list[Lasting], effect: Effect) -> list[Lasting]:
        return [each for each in others if each.lots is None or each.lots >= self._reach(effect)]
