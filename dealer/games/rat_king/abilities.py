"""When items act: on arriving, on being used, and in reaction to play."""

from dataclasses import dataclass

from dealer.games.rat_king import facts as say
from dealer.games.rat_king.auctioneer import Auctioneer
from dealer.games.rat_king.block import Block
from dealer.games.rat_king.effects import Effects
from dealer.games.rat_king.futility import Outlook
from dealer.games.rat_king.items import Item, Trigger
from dealer.games.rat_king.moves import Use
from dealer.games.rat_king.settings import Version
from dealer.games.rat_king.state import Held, Pending, Programme, Table
from dealer.kit import Ask, Offer, Refusal, Seat


@dataclass
class Abilities:
    table: Table
    block: Block
    programme: Programme
    auctioneer: Auctioneer
    version: Version

    def __post_init__(self) -> None:
        self._effects = Effects(
            self.table, self.block, self.programme, self.auctioneer, self.version
        )

    # Coming and going

    def receive(self, seat: Seat, item: Item, *, hidden: bool = False) -> None:
        if item.kind == "plain":
            return
        held = Held(item, seat, item.uses, hidden=hidden)
        self.table.held.append(held)
        if item.kind == "usable":
            return
        if item.needs_player or item.needs_item:
            self.table.pending.append(Pending(held))
        else:
            self._fire(held, None)

    def confiscate(self, held: Held) -> None:
        if held.gone:
            self.table.forget(held)
            return
        self._effects.remove(held)
        self._effects.reconsider_opener(held.item)
        self.table.pending = [each for each in self.table.pending if each.held is not held]

    def confiscate_in_private(self, held: Held) -> None:
        """Take an item, but leave it and its effects in place as far as the others can tell."""
        table = self.table
        place = table.held.index(held)
        if held.item.kind == "passive" and not held.hidden:
            table.supposed += [each for each in table.lasting if each.source is held]
        self.confiscate(held)
        if not held.hidden:
            held.uses = 0
            held.gone = True
            table.held.insert(place, held)

    def confiscate_all(self, seat: Seat) -> None:
        for held in [held for held in self.table.held if held.owner == seat]:
            self.confiscate(held)
        # An instant item is gone once it fires, but may still be waiting for the dealer.
        self.table.pending = [each for each in self.table.pending if each.held.owner != seat]

    def _fire(self, held: Held, prey: Held | None) -> None:
        item = held.item
        if item.kind == "instant" or not (held.uses or item.quiet):
            self._effects.remove(held)
        self._effects.apply(held, item.effects_at("now"), prey)
        if item.kind == "passive":
            self._effects.catch_up(held)
            self._effects.reconsider_opener(item)

    # Passive items

    def end_one_lot_effects(self) -> None:
        self.table.count_off_a_lot()
        self._effects.moments_passed.clear()

    def react(self, moment: Trigger, seats: list[Seat]) -> None:
        for held in self.table.held:
            if held.owner in seats and held.item.kind == "passive" and not held.gone:
                effects = held.item.effects_at(moment)
                if effects and Pending(held) not in self.table.pending:
                    self._effects.apply(held, effects)

    def all_react(self, moment: Trigger) -> None:
        self._effects.moments_passed.append(moment)
        self.react(moment, self.table.order)

    # Choices that play waits for

    def awaited_from(self, seat: Seat) -> Held | None:
        if self.table.pending:
            held, manual = self.table.pending[0]
            if held.owner == seat and not manual:
                return held
        return None

    def make_default_choice(self) -> None:
        held, manual = self.table.pending[0]
        if manual:
            del self.table.pending[0]
        else:
            self.use(held.owner, self._default_choices(held)[0])

    def drop_impossible_choices(self) -> None:
        while self.table.pending:
            held, manual = self.table.pending[0]
            if manual or self._default_choices(held):
                return
            del self.table.pending[0]
            self._effects.remove(held)
            self.auctioneer.announce(say.Fizzled(held.item.name), "Items")

    def _default_choices(self, held: Held) -> list[Use]:
        if self.version.guards_private_items:
            return self.ways_to_use(held)
        return self._ways_among(held, self._really_in_reach(held))

    # Using an item

    def use(self, seat: Seat, move: Use) -> None:
        held = self._named(seat, move.use)
        assert held, "the move was not admitted"
        item = held.item
        prey = self._prey_when_played(held, move)
        if item.kind == "usable":
            held.uses -= 1
        else:
            del self.table.pending[0]
        held.chosen = move.player if item.needs_player else None
        self.auctioneer.report(say.Used(seat, item.name, held.chosen, move.item, item.text), held)
        self._fire(held, prey)

    def ready_items(self, seat: Seat) -> list[Held]:
        """The item that waits for the seat's choice, if any, and then its usable ones."""
        usable = [held for held in self.table.items_of(seat) if held.item.kind == "usable"]
        if self.version.guards_private_items:
            # Of two of a kind, the known one is used first, as the others will suppose.
            usable.sort(key=lambda held: held.hidden)
        awaited = self.awaited_from(seat)
        return [awaited, *usable] if awaited else usable

    def ways_to_use(self, held: Held) -> list[Use]:
        return self._ways_among(held, self._in_reach(held) if held.item.needs_item else [])

    def _ways_among(self, held: Held, in_reach: list[Held]) -> list[Use]:
        item = held.item
        others = [seat for seat in self.table.present if seat != held.owner]
        if item.needs_item and item.needs_player:
            return [Use(item.name, seat, prey.item.name) for seat in others for prey in in_reach]
        if item.needs_item:
            return [Use(item.name, prey.owner, prey.item.name) for prey in in_reach]
        if item.needs_player:
            return [Use(item.name, seat) for seat in others]
        return [Use(item.name)]

    def _named(self, seat: Seat, name: str) -> Held | None:
        return next((held for held in self.ready_items(seat) if held.item.name == name), None)

    def _in_reach(self, held: Held) -> list[Held]:
        """The items that this one's owner may name, going by what the table has been told."""
        return [other for other in self._prey_for(held) if not other.hidden]

    def _prey_when_played(self, held: Held, move: Use) -> Held | None:
        # Before version 3, an item that is really held comes first, even if it is hidden.
        real = [] if self.version.guards_private_items else self._really_in_reach(held)
        return _prey_named(held, move, real) or _prey_named(held, move, self._in_reach(held))

    def _really_in_reach(self, held: Held) -> list[Held]:
        return [other for other in self._prey_for(held) if not other.gone]

    def _prey_for(self, held: Held) -> list[Held]:
        """The items that this one could steal, copy or block. Its own kind is safe, so it ends."""
        busy = [each.held for each in self.table.pending]
        return [
            other
            for other in self.table.held
            if other.owner != held.owner and other not in busy and not other.item.needs_item
        ]

    # What a player may use

    def admit(self, seat: Seat, move: Use) -> None:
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

    def _admit_targets(self, held: Held, move: Use) -> None:
        item = held.item
        if move.player in self.table.out:
            raise Refusal(f"{move.player} has been removed from the game. Name another player.")
        if item.needs_item and not _prey_named(held, move, self._in_reach(held)):
            names = [f"{other.owner}'s {other.item.name}" for other in self._in_reach(held)]
            raise Refusal(
                f'Name another player\'s item: "use {item.name} on ITEM". '
                f"In reach: {', '.join(names) or 'none yet'}."
            )
        names_another = move.player != held.owner and move.player in self.table.present
        if item.needs_player and not names_another:
            raise Refusal(f'Name another player: "use {item.name} on PLAYER".')
        if not item.needs_item and (move.item or (move.player and not item.needs_player)):
            raise Refusal(f'{item.name} takes no such target. Send "{self.ways_to_use(held)[0]}".')

    def _why_futile(self, held: Held, move: Use) -> str | None:
        # An item that play waits for must be used, even to no effect.
        if held.item.kind != "usable" or not self.version.refuses_futile_uses:
            return None
        outlook = Outlook(
            held,
            self.table.as_known_to(held.owner),
            self.block.as_known_to(held.owner),
            self.programme.lots_left,
            len(self._effects.items_in_sight()),
        )
        return outlook.why_futile(move.player, _prey_named(held, move, self._in_reach(held)))

    def offers_to(self, seat: Seat) -> list[Offer]:
        offers: list[Offer] = []
        for held in self.ready_items(seat):
            if held is self._named(seat, held.item.name):  # Two of a kind make one offer.
                uses = [use for use in self.ways_to_use(held) if not self._why_futile(held, use)]
                offers += _as_offers(held.item, uses)
        return offers


def _prey_named(held: Held, move: Use, in_reach: list[Held]) -> Held | None:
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
    """One offer for each player, since not every item goes with every player."""
    names = list(dict.fromkeys(use.item for use in uses if use.player == player))
    move = {"use": item.name, "player": player}
    return Offer(f"use {item.name} on {player}", (Ask.choice("item", names),), move)
