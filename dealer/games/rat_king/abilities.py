"""Items in play: when they act, how they are used, and which uses are refused.

What each effect does is in `effects`.
"""

from dataclasses import dataclass

from dealer.games.rat_king import facts as say
from dealer.games.rat_king.effects import Effects
from dealer.games.rat_king.items import (
    LASTING,
    ON_A_BID,
    ON_A_LOT,
    ON_AN_ITEM,
    Do,
    Effect,
    Item,
    Trigger,
)
from dealer.games.rat_king.moves import Use
from dealer.games.rat_king.notices import Auctioneer
from dealer.games.rat_king.settings import RulesVersion
from dealer.games.rat_king.state import (
    Block,
    Claim,
    HeldItem,
    LastingEffect,
    PendingItem,
    Programme,
    RatKingState,
)
from dealer.kit import Ask, Offer, Refusal, Seat

_NO_LOT_LEFT = "no lot is left for it"


@dataclass
class Abilities:
    """The rules for gaining, losing and using items, and for their reactions to play."""

    state: RatKingState
    block: Block
    programme: Programme
    auctioneer: Auctioneer
    version: RulesVersion

    def __post_init__(self) -> None:
        self._effects = Effects(
            self.state, self.block, self.programme, self.auctioneer, self.version
        )

    # Coming and going

    def receive(self, seat: Seat, item: Item, *, hidden: bool = False) -> None:
        """Give a guest an item. Unless it is usable, it fires now or waits for their choice."""
        if item.kind == "plain":
            return
        held = HeldItem(item, seat, item.uses, hidden=hidden)
        self.state.held.append(held)
        if item.kind == "usable":
            return
        if item.needs_player or item.needs_item:
            self.state.pending.append(PendingItem(held))
        else:
            self._fire(held, None)

    def confiscate(self, held: HeldItem) -> None:
        """Take an item out of play, with any choice that it was waiting for."""
        if held.gone:
            self.state.forget(held)
            return
        self._effects.remove(held)
        self._effects.reconsider_opener(held.item)
        self.state.pending = [each for each in self.state.pending if each.held is not held]

    def confiscate_in_private(self, held: HeldItem) -> None:
        """Take an item, but leave it and its effects in place as far as the others can tell."""
        state = self.state
        place = state.held.index(held)
        if held.item.kind == "passive" and not held.hidden:
            state.supposed += [each for each in state.lasting if each.source is held]
        self.confiscate(held)
        if not held.hidden:
            held.uses = 0
            held.gone = True
            state.held.insert(place, held)

    def confiscate_all(self, seat: Seat) -> None:
        """Take every item of a guest who is removed."""
        for held in [held for held in self.state.held if held.owner == seat]:
            self.confiscate(held)
        # An instant item is gone once it fires, but may still be waiting for the dealer.
        self.state.pending = [each for each in self.state.pending if each.held.owner != seat]

    def _fire(self, held: HeldItem, prey: HeldItem | None) -> None:
        """Apply an item's immediate effects, and discard it if it is spent."""
        item = held.item
        if item.kind == "instant" or not (held.uses or item.quiet):
            self._effects.remove(held)
        self._effects.apply(held, item.effects_at("now"), prey)
        if item.kind == "passive":
            self._effects.catch_up(held)
            self._effects.reconsider_opener(item)

    # Passive items

    def end_one_lot_effects(self) -> None:
        """Count a lot off every lasting effect, and end those that have run out."""
        self.state.count_off_a_lot()
        self._effects.moments_passed.clear()

    def react(self, moment: Trigger, seats: list[Seat]) -> None:
        """Apply what these guests' passive items do at this moment, oldest item first."""
        for held in self.state.held:
            if held.owner in seats and held.item.kind == "passive" and not held.gone:
                effects = held.item.effects_at(moment)
                if effects and PendingItem(held) not in self.state.pending:
                    self._effects.apply(held, effects)

    def all_react(self, moment: Trigger) -> None:
        """Have everyone's passive items react, and note the moment for items that come late."""
        self._effects.moments_passed.append(moment)
        self.react(moment, self.state.order)

    # Choices that play waits for

    def awaited_from(self, seat: Seat) -> HeldItem | None:
        """Return the item that is waiting for this seat's choice, if play is waiting on one."""
        if self.state.pending:
            held, manual = self.state.pending[0]
            if held.owner == seat and not manual:
                return held
        return None

    def make_default_choice(self) -> None:
        """Settle the waiting item: take its first choice, or mark it as applied by hand."""
        held, manual = self.state.pending[0]
        if manual:
            del self.state.pending[0]
        else:
            self.use(held.owner, self._default_choices(held)[0])

    def drop_impossible_choices(self) -> None:
        """Discard each waiting item that has nothing to choose from, and announce that."""
        while self.state.pending:
            held, manual = self.state.pending[0]
            if manual or self._default_choices(held):
                return
            del self.state.pending[0]
            self._effects.remove(held)
            self.auctioneer.announce(say.Fizzled(held.item.name), "Items")

    def _default_choices(self, held: HeldItem) -> list[Use]:
        if self.version.guards_private_items:
            return self.ways_to_use(held)
        return self._ways_among(held, self._really_in_reach(held))

    # Using an item

    def use(self, seat: Seat, move: Use) -> None:
        """Play an admitted use of an item."""
        held = self._named(seat, move.use)
        assert held, "the move was not admitted"
        item = held.item
        prey = self._prey_when_played(held, move)
        if item.kind == "usable":
            held.uses -= 1
        else:
            del self.state.pending[0]
        held.chosen = move.player if item.needs_player else None
        self.auctioneer.report(say.Used(seat, item.name, held.chosen, move.item, item.text), held)
        self._record_use(held, prey)
        self._fire(held, prey)

    def _record_use(self, held: HeldItem, prey: HeldItem | None) -> None:
        """Record, for the reveal and the dealer, the other guests and the item that a use is on."""
        item = held.item
        reached = dict.fromkeys(
            seat
            for effect in item.effects
            if effect.do not in ON_AN_ITEM
            for seat in self.state.targets(effect, held.owner, held.chosen)
            if seat != held.owner
        )
        on = (*([say.OwnedItem(prey.owner, prey.item.name)] if prey else ()), *reached)
        is_everyone = len(on) == len(reached) == len(self.state.present) - 1 > 1
        shown = "everyone else" if is_everyone else on
        self.auctioneer.reveal(item.name, held.owner, "used", used_on=shown)
        if on not in ((), (held.chosen,)):  # `Used` names a chosen player.
            self.auctioneer.record(say.UsedOn(held.owner, item.name, on), "Items")

    def ready_items(self, seat: Seat) -> list[HeldItem]:
        """Return the item that waits for the seat's choice, if any, and then its usable ones."""
        usable = [held for held in self.state.items_of(seat) if held.item.kind == "usable"]
        if self.version.guards_private_items:
            # Of two of a kind, the known one is used first, as the others will suppose.
            usable.sort(key=lambda held: held.hidden)
        awaited = self.awaited_from(seat)
        return [awaited, *usable] if awaited else usable

    def only_item_to_aim(self, seat: Seat, *, at_a_player: bool) -> str | None:
        """Return the seat's one item that needs just a player's name, or else just an item's.

        If play is waiting for one of its items, no other is considered.
        """
        awaited = self.awaited_from(seat)
        names = {
            held.item.name
            for held in ([awaited] if awaited else self.ready_items(seat))
            if (held.item.needs_player, held.item.needs_item) == (at_a_player, not at_a_player)
        }
        return names.pop() if len(names) == 1 else None

    def ways_to_use(self, held: HeldItem) -> list[Use]:
        """Return a move for each target that the item's owner may name."""
        return self._ways_among(held, self._in_reach(held) if held.item.needs_item else [])

    def _ways_among(self, held: HeldItem, in_reach: list[HeldItem]) -> list[Use]:
        item = held.item
        others = [seat for seat in self.state.present if seat != held.owner]
        if item.needs_item and item.needs_player:
            return [Use(item.name, seat, prey.item.name) for seat in others for prey in in_reach]
        if item.needs_item:
            return [Use(item.name, prey.owner, prey.item.name) for prey in in_reach]
        if item.needs_player:
            return [Use(item.name, seat) for seat in others]
        return [Use(item.name)]

    def _named(self, seat: Seat, name: str) -> HeldItem | None:
        return next((held for held in self.ready_items(seat) if held.item.name == name), None)

    def _in_reach(self, held: HeldItem) -> list[HeldItem]:
        """Return the items that this one's owner may name, going by what is publicly known."""
        return [other for other in self._prey_for(held) if not other.hidden]

    def _prey_when_played(self, held: HeldItem, move: Use) -> HeldItem | None:
        # Before version 3, an item that is really held comes first, even if it is hidden.
        real = [] if self.version.guards_private_items else self._really_in_reach(held)
        return _prey_named(held, move, real) or _prey_named(held, move, self._in_reach(held))

    def _really_in_reach(self, held: HeldItem) -> list[HeldItem]:
        return [other for other in self._prey_for(held) if not other.gone]

    def _prey_for(self, held: HeldItem) -> list[HeldItem]:
        """Return the items that this one could steal, copy or block.

        Items that do those things are safe themselves, so that no chain of them is endless.
        """
        busy = [each.held for each in self.state.pending]
        return [
            other
            for other in self.state.held
            if other.owner != held.owner and other not in busy and not other.item.needs_item
        ]

    # What a player may use

    def admit(self, seat: Seat, move: Use) -> None:
        """Refuse the use of an item that is not held, is wrongly aimed, or would do nothing."""
        held = self._named(seat, move.use)
        if held is None:
            raise Refusal(self._why_not_held(seat, move.use))
        self._admit_targets(held, move)
        if reason := self._why_futile(held, move):
            raise Refusal(f"{held.item.name} would do nothing now: {reason}. You keep it.")

    def _why_not_held(self, seat: Seat, name: str) -> str:
        is_known = any(item.name == name for item in self.programme.announced_items)
        ready = ", ".join(held.item.name for held in self.ready_items(seat))
        advice = f"You can use: {ready}." if ready else "You can use nothing."
        return f"You have no {name if is_known else 'such item'} to use. {advice}"

    def _admit_targets(self, held: HeldItem, move: Use) -> None:
        item = held.item
        if move.player in self.state.out:
            raise Refusal(f"{move.player} has been removed from the game. Name another player.")
        if item.needs_item and not _prey_named(held, move, self._in_reach(held)):
            names = [f"{other.owner}'s {other.item.name}" for other in self._in_reach(held)]
            raise Refusal(
                f'Name another player\'s item: "use {item.name} on ITEM". '
                f"In reach: {', '.join(names) or 'none yet'}."
            )
        names_another = move.player != held.owner and move.player in self.state.present
        if item.needs_player and not names_another:
            raise Refusal(f'Name another player: "use {item.name} on PLAYER".')
        if not item.needs_item and (move.item or (move.player and not item.needs_player)):
            raise Refusal(f'{item.name} takes no such target. Send "{self.ways_to_use(held)[0]}".')

    def _why_futile(self, held: HeldItem, move: Use) -> str | None:
        # An item that play waits for must be used, even to no effect.
        if held.item.kind != "usable" or not self.version.refuses_futile_uses:
            return None
        check = FutilityCheck(
            held,
            self.state.as_known_to(held.owner),
            self.block.as_known_to(held.owner),
            self.programme.lots_left,
            len(self._effects.items_in_sight()),
        )
        return check.why_futile(move.player, _prey_named(held, move, self._in_reach(held)))

    def offers_to(self, seat: Seat) -> list[Offer]:
        """Return an offer for each item that the seat can use to some effect."""
        offers: list[Offer] = []
        for held in self.ready_items(seat):
            if held is self._named(seat, held.item.name):  # Two of a kind make one offer.
                uses = [use for use in self.ways_to_use(held) if not self._why_futile(held, use)]
                offers += _as_offers(held.item, uses)
        return offers


def _prey_named(held: HeldItem, move: Use, in_reach: list[HeldItem]) -> HeldItem | None:
    """Return the item in reach that the move is aimed at, if there is one."""
    if not held.item.needs_item:
        return None
    fitting = [other for other in in_reach if other.item.name == move.item]
    theirs = [other for other in fitting if other.owner == move.player]
    # The player named is the prey's owner, unless the item needs a player for another effect.
    if theirs or (move.player and not held.item.needs_player):
        fitting = theirs
    return fitting[0] if fitting else None


def _as_offers(item: Item, uses: list[Use]) -> list[Offer]:
    players = list(dict.fromkeys(use.player for use in uses))
    if item.needs_item:
        return [_offer_on_items_of(player, item, uses) for player in players]
    if item.needs_player and uses:
        return [Offer(f"use {item.name} on", (Ask.choice("player", players),), {"use": item.name})]
    return [Offer.of(use) for use in uses]


def _offer_on_items_of(player: Seat | None, item: Item, uses: list[Use]) -> Offer:
    """Return the offer to use an item on one player. Not every item goes with every player."""
    names = list(dict.fromkeys(use.item for use in uses if use.player == player))
    move = {"use": item.name, "player": player}
    return Offer(f"use {item.name} on {player}", (Ask.choice("item", names),), move)


@dataclass
class FutilityCheck:
    """The test of whether using an item would do nothing, as far as its user can tell.

    The answer is a refusal, so it must rest on nothing secret: only on who has bid or passed, on
    gifts, on items won and used in the open, and on the user's own bills and items.
    """

    held: HeldItem
    state: RatKingState
    block: Block
    lots_left: int
    items_in_sight: int

    def why_futile(self, chosen: Seat | None, prey: HeldItem | None) -> str | None:
        """Return why the item would do nothing but take its price, or None if it might do more."""
        item = self.held.item
        aims = [each for each in item.effects if not each.is_price and not item.is_in_return(each)]
        obstacles = [
            self._obstacle(effect, seat)
            for effect in aims
            for seat in self._targets(effect, chosen, prey)
        ]
        return obstacles[0] if obstacles and all(obstacles) else None

    def _targets(self, effect: Effect, chosen: Seat | None, prey: HeldItem | None) -> list[Seat]:
        if prey and effect.do in ON_AN_ITEM:
            return [prey.owner]
        return self.state.targets(effect, self.held.owner, chosen)

    def _obstacle(self, effect: Effect, seat: Seat) -> str | None:
        """Return what would stop this effect on this seat, or None."""
        shields = self.state.shields_against(self.held, seat)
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
            hiding = self._outlasting(self.state.effects_on(seat, "hide_count"), effect)
            if hiding:
                return f"{hiding[0].source.item.name} hides the count"
        if effect.do == "see_bid":
            watching = self._outlasting(self.state.effects_on(seat, "see_bid"), effect)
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
        rivals = [seat for seat in self.state.present if seat not in out]
        return [seat for seat in rivals if not self.state.shields_against(self.held, seat)]

    def _nothing_to_give(self, effect: Effect, seat: Seat) -> str | None:
        owner = self.held.owner
        giver = owner if effect.do in ("move_gift", "give_bills") else seat
        guest = self.state.guests[giver]
        if effect.do in ("move_gift", "drop_gift") and effect.gift and not guest.gifts[effect.gift]:
            return f"{giver} has no {effect.gift.title()}"
        # Nobody else's bills may be looked at.
        if effect.do in ("give_bills", "lose_bills") and giver == owner and not guest.bills.total():
            return "you have no bills in hand"
        return None

    def _reach(self, effect: Effect) -> int:
        """Return how many lots the effect would bear on."""
        lots = self.held.item.duration(effect) if effect.do in LASTING else 1
        return min(lots or self.lots_left, self.lots_left)

    def _outlasting(self, others: list[LastingEffect], effect: Effect) -> list[LastingEffect]:
        """Return those of the others that last at least as long as the effect would."""
        return [each for each in others if each.lots is None or each.lots >= self._reach(effect)]
