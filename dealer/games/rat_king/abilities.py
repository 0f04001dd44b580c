"""What items do. Whether an item may be used never depends on anything secret."""

from typing import TYPE_CHECKING, NamedTuple

from dealer.games.rat_king import facts as say
from dealer.games.rat_king.items import LASTING, ON_AN_ITEM, Effect, Item, Trigger
from dealer.games.rat_king.moves import Use
from dealer.games.rat_king.table import Held, Lasting
from dealer.kit import Fact, Refusal, Seat, clockwise

if TYPE_CHECKING:
    from dealer.games.rat_king.game import RatKing

RULE = "Items"


class Pending(NamedTuple):
    """Play waits: for the owner's choice, or for the dealer if there is `manual` text."""

    held: Held
    manual: str = ""


class Fate(NamedTuple):
    """What an item will do to the lot on the block, or to the next one."""

    do: str
    seat: Seat
    item: str

    @property
    def ends_bidding(self) -> bool:
        return self.do != "redirect_lot"


class Abilities:
    def __init__(self, game: "RatKing") -> None:
        self.game, self.table = game, game.table
        self.pending: list[Pending] = []

    # Gaining and using

    def receive(self, seat: Seat, item: Item) -> None:
        if item.kind == "plain":
            return
        held = Held(item, seat, item.uses)
        self.table.held.append(held)
        if item.kind == "usable":
            return
        if item.needs_player or item.needs_item:
            self.pending.append(Pending(held))
        else:
            self._fire(held, None)

    def choices(self, held: Held) -> list[Use]:
        """Every way to use an item."""
        item = held.item
        players = (
            [seat for seat in self.game.seats if seat != held.owner]
            if item.needs_player
            else [None]
        )
        if not item.needs_item:
            return [Use(item.name, player) for player in players]
        return [
            Use(item.name, player or other.owner, other.item.name)
            for player in players
            for other in self._prey(held)
        ]

    def _prey(self, held: Held) -> list[Held]:
        """The items that this one could steal, copy or block. Their own kind is safe, so that it ends."""
        busy = [pending.held for pending in self.pending]
        others = (
            other for other in self.table.held if other.owner != held.owner and other not in busy
        )
        return [other for other in others if not other.item.needs_item]

    def use(self, seat: Seat, move: Use) -> None:
        awaited = [
            each.held for each in self.pending[:1] if not each.manual and each.held.owner == seat
        ]
        usable = [
            held for held in self.table.items_of(seat) if held.item.kind == "usable" and held.uses
        ]
        held = next((held for held in awaited + usable if held.item.name == move.use), None)
        if held is None:
            names = ", ".join(held.item.name for held in awaited + usable)
            raise Refusal(
                f"You have no {move.use} to use. "
                + (f"You can use: {names}." if names else "You can use nothing.")
            )
        prey = self._checked_prey(held, move)
        if held in awaited:
            del self.pending[0]
        held.chosen = move.player if held.item.needs_player else None
        held.uses -= held.item.kind == "usable"
        self._report(held, say.Used(seat, held.item.name, held.chosen, move.item, held.item.text))
        self._fire(held, prey)

    def _checked_prey(self, held: Held, move: Use) -> Held | None:
        item = held.item
        fitting = [other for other in self._prey(held) if other.item.name == move.item]
        fitting = [
            other for other in fitting if item.needs_player or move.player in (None, other.owner)
        ]
        if item.needs_item and not fitting:
            names = ", ".join(f"{other.owner}'s {other.item.name}" for other in self._prey(held))
            raise Refusal(
                f'Name another player\'s item: "use {item.name} on ITEM". In reach: {names or "none yet"}.'
            )
        if item.needs_player and (
            move.player == held.owner or move.player not in self.table.guests
        ):
            raise Refusal(f'Name another player: "use {item.name} on PLAYER".')
        if not item.needs_item and (move.item or (move.player and not item.needs_player)):
            raise Refusal(f'{item.name} takes no such target. Send "{self.choices(held)[0]}".')
        return min(fitting, key=lambda other: other.owner != move.player, default=None)

    def drop_impossible_choices(self) -> None:
        while (
            self.pending
            and not self.pending[0].manual
            and not self.choices(held := self.pending[0].held)
        ):
            del self.pending[0]
            self.table.remove(held)
            self.game.announce(say.Fizzled(held.item.name), RULE)

    def trigger(self, when: Trigger, seats: list[Seat]) -> None:
        for held in [
            held for held in self.table.held if held.owner in seats and held.item.kind == "passive"
        ]:
            for effect in held.item.effects:
                if effect.when == when and Pending(held) not in self.pending:
                    self._apply(held, effect, None)

    def _fire(self, held: Held, prey: Held | None) -> None:
        item = held.item
        if item.kind == "instant" or not (held.uses or item.quiet):
            self.table.remove(held)
        for effect in item.effects:
            if effect.when == "now":
                self._apply(held, effect, prey)

    def _report(self, held: Held, fact: Fact) -> None:
        if held.item.quiet:
            self.game.tell(held.owner, fact, RULE)
        else:
            self.game.announce(fact, RULE)

    # Effects

    def _apply(self, held: Held, effect: Effect, prey: Held | None) -> None:
        on_item = prey is not None and effect.do in ON_AN_ITEM
        for seat in [prey.owner] if prey and on_item else self._who(held, effect):
            if seat != held.owner and effect.do != "open_next" and self.table.on(seat, "shield"):
                self._report(held, say.Shielded(seat, held.item.name))
            elif prey and on_item:
                self._affect_item(held, effect, prey)
            elif effect.do in LASTING:
                self._begin(held, effect, seat)
            elif effect.do.endswith("_bills"):
                self._move_bills(held, effect, seat)
            elif effect.do.endswith("_gift"):
                self._move_gifts(held, effect, seat)
            else:
                self._affect_play(held, effect, seat)

    def _who(self, held: Held, effect: Effect) -> list[Seat]:
        others = clockwise(self.game.order, held.owner)[1:]
        chosen = [seat for seat in others if seat == held.chosen]
        groups = {
            "self": [held.owner],
            "chosen": chosen,
            "left": others[:1],
            "right": others[-1:],
            "others": others,
        }
        return groups.get(effect.who, [held.owner, *others])

    def _begin(self, held: Held, effect: Effect, seat: Seat) -> None:
        for_good = (
            held.item.kind == "passive" and effect.when == "now"
        ) or effect.do == "revalue_gift"
        self.table.lasting.append(
            Lasting(effect, held, held.owner, seat, effect.lots or (None if for_good else 1))
        )
        if effect.do == "see_bid" and (bid := self.table.guests[seat].bid):
            self.game.tell(held.owner, say.BidSeen(seat, say.Bills.of(bid)), RULE)

    def _move_bills(self, held: Held, effect: Effect, seat: Seat) -> None:
        owner, other = self.table.guests[held.owner], self.table.guests[seat]
        gained: list[int] = list(effect.bills)
        lost: list[int] = []
        if effect.do in ("give_bills", "swap_bills"):
            gained = owner.remove_bills(effect.count, largest=effect.pick == "largest")
        if effect.do in ("lose_bills", "take_bills", "swap_bills"):
            lost = other.remove_bills(
                effect.count, largest=(effect.pick == "largest") != (effect.do == "swap_bills")
            )
        if effect.do not in ("gain_bills", "lose_bills"):
            self._bills_moved(held, held.owner, lost, gained)
        self._bills_moved(held, seat, gained, lost)

    def _bills_moved(self, held: Held, seat: Seat, gained: list[int], lost: list[int]) -> None:
        self.table.guests[seat].bills.update(gained)
        self.table.dollars_gone += sum(lost) - sum(gained)
        if gained or lost:
            self.game.tell(
                seat, say.BillsMoved(held.item.name, say.Bills.of(gained), say.Bills.of(lost)), RULE
            )

    def _move_gifts(self, held: Held, effect: Effect, seat: Seat) -> None:
        assert effect.gift
        giver = {"drop_gift": seat, "move_gift": held.owner}.get(effect.do)
        count = (
            min(effect.count, self.table.guests[giver].gifts[effect.gift])
            if giver
            else effect.count
        )
        for who, change in [(giver, -count), (None if effect.do == "drop_gift" else seat, count)]:
            if who and change:
                self.table.guests[who].gifts[effect.gift] += change
                self.game.announce(
                    say.GiftsMoved(held.item.name, who, change, effect.gift.title()), RULE
                )

    def _affect_item(self, held: Held, effect: Effect, prey: Held) -> None:
        if prey not in self.table.held:  # An earlier effect of the same item got there first.
            return
        if effect.do != "copy_item":
            self.table.remove(prey)
        if effect.do != "block_item":
            gained = Held(
                prey.item, held.owner, prey.item.uses if effect.do == "copy_item" else prey.uses
            )
            gained.chosen = prey.owner if prey.chosen == held.owner else prey.chosen
            self.table.held.append(gained)
            for lasting in prey.item.effects if prey.item.kind == "passive" else ():
                if lasting.when == "now" and lasting.do in LASTING:
                    self._apply(gained, lasting, None)

    def _affect_play(self, held: Held, effect: Effect, seat: Seat) -> None:
        game = self.game
        match effect.do:
            case "see_wallet":
                game.tell(
                    held.owner,
                    say.WalletSeen(
                        seat, say.Bills.of(self.table.guests[seat].all_bills.elements())
                    ),
                    RULE,
                )
            case "see_item":
                for index in range(
                    game.announced, min(game.announced + effect.count, len(game.items))
                ):
                    game.show_item(held.owner, index, RULE)
            case "open_next":
                game.bidding.named_opener = seat
            case "take_lot" | "destroy_lot" | "redirect_lot":
                game.bidding.fate = Fate(effect.do, seat, held.item.name)
            case "manual":
                self.pending.append(Pending(held, effect.text))
