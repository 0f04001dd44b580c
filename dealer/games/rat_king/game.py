"""The course of Rat King's Auction: breaks, lots, Peeks and the end."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar, Literal

from dealer.games.rat_king import facts as say
from dealer.games.rat_king.abilities import Abilities
from dealer.games.rat_king.bidding import Bidding
from dealer.games.rat_king.holdings import holdings_of, set_holdings
from dealer.games.rat_king.items import Item
from dealer.games.rat_king.moves import BILLS, AnyMove, Bid, BuyPeeks, Choose, Peek, Use, read_move
from dealer.games.rat_king.settings import RatKingSettings
from dealer.games.rat_king.strategies import spender
from dealer.games.rat_king.table import Table
from dealer.kit import Fact, Game, Number, Prompt, Refusal, Seat, ranks

# Between "settled" and "round over" play moves on by itself, unless an item is waiting on someone.
Stage = Literal["break", "bidding", "settled", "round over", "candidate"]


class RatKing(Game[RatKingSettings, AnyMove]):
    """Spend every bill at a live auction where the highest unique bid wins and losers get costly gifts."""

    name = "rat-king"
    title = "Rat King's Auction"
    credit = "A Main Match by MarcerMercer, from The Genius: Cosmic Banquet. The standard items are dealer's own."
    players = range(3, 13)
    holdings = ("total", "in_bills", "in_gifts")
    low_wins = True
    strategies: ClassVar = {"spender": spender}

    def start(self) -> None:
        settings, catalogue = self.settings, self.settings.items
        self.order = (
            self.seats
            if settings.turn_order == "listed"
            else self.chance.shuffled(self.seats, "turn order")
        )
        items = (
            self.chance.shuffled(catalogue.items, "items")
            if catalogue.order == "shuffled"
            else catalogue.items
        )
        self.items = [
            item if settings.abilities else Item(name=item.name, kind="plain")
            for item in items[: settings.rounds * settings.lots]
        ]
        self.table = Table(self.seats, settings)
        self.abilities = Abilities(self)
        self.stage: Stage = "break"
        self.lot = 1
        self.announced = 0  # How many of the items everyone has heard.
        self.bidding = Bidding(self)
        self.won_this_round: set[Seat] = set()
        self.last_place: list[Seat] = []
        self.candidate: Seat | None = None
        self._last_told: dict[Seat | type[Fact], Fact] = {}
        self.announce(say.TurnOrder(tuple(self.order), settings.cap), "Bidding")
        self._carry_on()

    @property
    def item(self) -> Item:
        return self.items[(self.round - 1) * self.settings.lots + self.lot - 1]

    def read(self, seat: Seat, text: str) -> AnyMove:
        return read_move(text, self.names, [item.name for item in self.items[: self.announced]])

    def is_public(self, move: AnyMove) -> bool:
        return isinstance(move, Choose) or move == Bid(())

    def play(self, seat: Seat, move: AnyMove) -> None:
        match move:
            case Bid():
                self.bidding.bid(seat, move.bills)
                if not self.bidding.finished:  # Most turns change nobody's holdings.
                    self._tell_prompt()
                    return
            case Peek():
                self._peek(seat, move)
            case BuyPeeks():
                self._buy_peeks(seat, move.peeks)
            case _ if self.stage == "candidate":
                self._choose_candidate(seat, move)
            case Use():
                self.abilities.use(seat, move)
            case Choose() if self.abilities.pending and self.waiting_for() == [seat]:
                self.abilities.use(seat, Use(self.abilities.pending[0].held.item.name, move.choose))
            case Choose():
                raise Refusal("You have nothing to choose now. Bid or pass on your turn.")
        self._carry_on()

    def resolve(self) -> None:
        pending = self.abilities.pending
        if pending and pending[0].manual:
            del pending[0]
        elif pending:
            self.abilities.use(pending[0].held.owner, self.abilities.choices(pending[0].held)[0])
        elif self.stage == "break":
            self._open_round()
        elif self.stage == "candidate":
            self._choose_candidate(self.winners[0], Choose(self.last_place[0]))
        else:
            self.bidding.bid(self.bidding.turns.current, ())
        self._last_told.pop(Prompt, None)
        self._carry_on()

    def waiting_for(self) -> list[Seat]:
        if self.over:
            return []
        if pending := self.abilities.pending:
            return [] if pending[0].manual else [pending[0].held.owner]
        return {"bidding": [*self.bidding.turns.waiting[:1]], "candidate": self.winners}.get(
            self.stage, []
        )

    def _carry_on(self) -> None:
        """Go on until someone has to act, then say whatever has changed."""
        while not self.over:
            self.abilities.drop_impossible_choices()
            if self.abilities.pending:
                break
            if self.stage == "bidding" and self.bidding.finished:
                self._settle_lot()
            elif self.stage == "settled":
                self._next_lot()
            elif self.stage == "round over":
                self._next_round()
            else:
                break
        if not self.over:
            self.phase = (
                "choosing" if self.abilities.pending or self.stage == "candidate" else self.stage
            )
        self._tell_changes()

    def _tell_changes(self) -> None:
        table = self.table
        rows = [
            say.GiftRow(s, g.gifts["pop"], g.gifts["cheese"], table.in_gifts(s))
            for s, g in table.guests.items()
        ]
        gifts = say.Gifts({row.player: row.in_gifts for row in rows if row.in_gifts}, tuple(rows))
        if not self.winners and self._is_news(say.Gifts, gifts):
            self.announce(gifts, "Gifts")
        self._tell_prompt()
        for seat in self.seats:
            if self._is_news(seat, wallet := self._wallet(seat)):
                self.tell(seat, wallet, "Bills")

    def _tell_prompt(self) -> None:
        if not self.over and self._is_news(Prompt, prompt := self._prompt()):
            self.announce(prompt, "Bidding" if self.phase == "bidding" else "Rounds and breaks")

    def _is_news(self, topic: Seat | type[Fact], fact: Fact) -> bool:
        before, self._last_told[topic] = self._last_told.get(topic), fact
        return fact != before

    def _prompt(self) -> Prompt:
        if pending := self.abilities.pending:
            held, manual = pending[0]
            if manual:
                return say.DealerApplies(held.owner, held.item.name, manual)
            return say.MakeAChoice(
                held.owner, held.item.name, held.item.needs_player, held.item.needs_item
            )
        if self.stage == "break":
            return say.Break(
                self.round,
                self.settings.break_minutes if self.announced else self.settings.pregame_minutes,
            )
        if self.stage == "candidate":
            return say.ChooseCandidate(tuple(self.last_place), tuple(self.winners))
        return say.YourTurn(self.lot, self.item.name, self.bidding.turns.current)

    def _wallet(self, seat: Seat) -> say.Wallet:
        guest, cap = self.table.guests[seat], self.table.cap(seat)
        bills = guest.all_bills
        items = tuple(held.item.name for held in self.table.items_of(seat) if held.uses)
        counts = {str(value): bills[value] for value in reversed(BILLS)}
        unusual_cap = None if cap == self.settings.cap else cap
        return say.Wallet(
            counts,
            say.Bills.of(bills.elements()),
            guest.in_bills,
            guest.peeks,
            guest.garnets,
            unusual_cap,
            items,
            guest.extra,
        )

    # Lots

    def _open_round(self) -> None:
        first, self.announced = self.announced, self.announced + self.settings.lots
        lots = tuple(map(self._describe, range(first, self.announced)))
        self.announce(say.RoundOpened(self.round, self.settings.rounds, lots), "Rounds and breaks")
        self._open_lot()

    def _describe(self, index: int) -> say.Lot:
        item = self.items[index]
        return say.Lot(
            index % self.settings.lots + 1, item.name, item.kind, item.text, not item.text
        )

    def _open_lot(self) -> None:
        self.stage = "bidding"
        self.bidding.open()

    def _settle_lot(self) -> None:
        self.stage = "settled"
        if winner := self.bidding.settle(self.item):
            self.won_this_round.add(winner)

    def _next_lot(self) -> None:
        if self.lot < self.settings.lots:
            self.lot += 1
            self._open_lot()
            return
        hungry = tuple(seat for seat in self.seats if seat not in self.won_this_round)
        for seat in hungry:
            self.table.guests[seat].gifts["cheese"] += 1
        self.announce(say.RoundEnded(self.round, hungry), "Gifts")
        self.stage, self.won_this_round = "round over", set()
        self.abilities.trigger("after_round", self.seats)

    def _next_round(self) -> None:
        if self.round == self.settings.rounds:
            self._count_up()
            return
        self.stage = "break"
        self.round, self.lot = self.round + 1, 1
        if (self.round - 1) % self.settings.break_every:
            self._open_round()

    # Peeks

    def _peek(self, seat: Seat, move: Peek) -> None:
        settings, guest = self.settings, self.table.guests[seat]
        if not (1 <= move.round <= settings.rounds and 1 <= move.item <= settings.lots):
            raise Refusal(
                f"There are {settings.rounds} rounds of {settings.lots} items. Peek at one of those."
            )
        index = (move.round - 1) * settings.lots + move.item - 1
        if index < self.announced:
            raise Refusal(
                f"Round {move.round}'s items have been announced. Peek at a later round; you lose nothing."
            )
        if not guest.peeks:
            raise Refusal(
                f'You have no Peek left. "buy peek" costs one garnet, and you have {guest.garnets}.'
            )
        guest.peeks -= 1
        self.show_item(seat, index, "Peeks")

    def show_item(self, seat: Seat, index: int, rule: str) -> None:
        self.tell(seat, say.Peeked(index // self.settings.lots + 1, (self._describe(index),)), rule)

    def _buy_peeks(self, seat: Seat, count: int) -> None:
        guest = self.table.guests[seat]
        if not 1 <= count <= guest.garnets:
            raise Refusal(
                f"You can't buy {count}: each Peek costs one garnet, and you have {guest.garnets}."
            )
        guest.garnets -= count
        guest.peeks += count

    # The end

    def _count_up(self) -> None:
        settings, table = self.settings, self.table
        places = ranks({seat: self.score(seat) for seat in self.seats}, low_wins=True)
        self.winners = self.leaders()
        self.last_place = [seat for seat in self.seats if places[seat] == max(places.values())]
        tokens = settings.prize_tokens // (len(self.winners) if settings.tokens_shared else 1)
        for seat in self.winners:
            table.guests[seat].tokens += tokens
            table.guests[seat].garnets += settings.prize_garnets
        rows = tuple(
            say.Placing(rank, s, table.guests[s].in_bills, table.in_gifts(s), table.total(s))
            for s, rank in places.items()
        )
        self.announce(
            say.FinalResults(rows, tuple(self.winners), tokens, settings.prize_garnets), "The end"
        )
        self.stage = "candidate"
        if len(self.last_place) == 1:
            self._end_with(self.last_place[0])

    def _choose_candidate(self, seat: Seat, move: AnyMove) -> None:
        if (
            seat not in self.winners
            or not isinstance(move, Choose)
            or move.choose not in self.last_place
        ):
            winners, tied = " or ".join(self.winners), ", ".join(self.last_place)
            raise Refusal(
                f'All that is left is for {winners} to send "choose" with one of: {tied}.'
            )
        self._end_with(move.choose)

    def _end_with(self, candidate: Seat | None) -> None:
        self.candidate = candidate
        self.announce(
            say.Candidate(candidate, () if candidate else tuple(self.last_place)), "The end"
        )
        self.end(self.winners)

    def finish(self) -> None:
        if self.stage != "candidate":
            self._count_up()
        if not self.over:
            self._end_with(None)
        self._tell_changes()

    # For the dealer

    def score(self, seat: Seat) -> int:
        return abs(self.table.total(seat))

    def headline(self) -> str:
        if self.abilities.pending and self.abilities.pending[0].manual:
            return f"adjust for {self.abilities.pending[0].held.item.name}, then resolve"
        if self.stage == "break":
            return f"break before round {self.round}"
        return f"round {self.round}, lot {self.lot}: {self.item.name}"

    def occasion(self) -> object:
        return self.round, self.lot

    def vocabulary(self) -> list[str]:
        return [
            "pass",
            "peek round",
            "buy peek",
            "use",
            "choose",
            *(item.name for item in self.items[: self.announced]),
        ]

    def status(self) -> dict[str, Any]:
        bids = {seat: sum(guest.bid) for seat, guest in self.table.guests.items() if guest.bid}
        return {
            "lot": self.lot,
            "bids": bids,
            "turn_order": self.order,
            "elimination_candidate": self.candidate,
        }

    def player_status(self, seat: Seat) -> dict[str, Any]:
        guest, wallet = self.table.guests[seat], self._wallet(seat)
        return {
            "total": self.table.total(seat),
            "bills": wallet.bills,
            "in_bills": guest.in_bills,
            "pops": guest.gifts["pop"],
            "cheeses": guest.gifts["cheese"],
            "in_gifts": self.table.in_gifts(seat),
            "peeks": guest.peeks,
            "garnets": guest.garnets,
            "tokens": guest.tokens,
            "items": wallet.items,
        }

    def adjustable(self, seat: Seat) -> dict[str, Number]:
        return dict(holdings_of(self, seat))

    def adjust(self, seat: Seat, values: Mapping[str, Number]) -> None:
        if self.stage == "candidate":
            raise Refusal(
                "The totals have been announced. Undo the last turn first if one must change."
            )
        set_holdings(self, seat, {name: int(value) for name, value in values.items()})
        self._carry_on()

    def sample(self, seat: Seat, rng: Random) -> AnyMove:
        held = [held for held in self.table.items_of(seat) if held.item.kind == "usable"]
        held += [
            pending.held for pending in self.abilities.pending if pending.held.owner == seat
        ] * 5
        if self.stage == "candidate":
            return Choose(rng.choice(self.seats))
        if held and rng.random() < (0.15 if self.phase == "bidding" else 0.9):
            return rng.choice(self.abilities.choices(rng.choice(held)) or [Use(held[0].item.name)])
        if rng.random() < 0.03:
            return (
                Peek(rng.randint(1, self.settings.rounds), rng.randint(1, 4))
                if rng.random() < 0.7
                else BuyPeeks(1)
            )
        return Bid(
            tuple(sorted(rng.choices(BILLS, k=rng.choice([0, 0, 1, 2, 3, 4])), reverse=True))
        )

    def check_invariants(self) -> None:
        settings, guests = self.settings, self.table.guests.values()
        dealt = (settings.ones + 2 * settings.twos + 5 * settings.fives) * len(self.seats)
        assert sum(guest.in_bills for guest in guests) + self.table.dollars_gone == dealt, (
            "dollars are not conserved"
        )
        for guest in guests:
            assert (
                min(*guest.bills.values(), *guest.gifts.values(), guest.peeks, guest.garnets) >= 0
            ), "a count is negative"
