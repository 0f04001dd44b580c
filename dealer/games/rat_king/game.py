"""The course of Rat King's Auction.

`RatKing._advance` takes play from lot to lot and from round to round. The other parts of
games/rat-king/rulebook.md each have a module:

    bidding     Bidding, Winning a lot
    peeks       Peeks
    abilities   Items, with `effects` for what each one does
    ending      The end
"""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from random import Random
from typing import Any, ClassVar, Literal

from dealer.games.rat_king import facts as say
from dealer.games.rat_king.abilities import Abilities
from dealer.games.rat_king.adjustments import Adjustments
from dealer.games.rat_king.bidding import Bidding
from dealer.games.rat_king.ending import Ending
from dealer.games.rat_king.items import Item
from dealer.games.rat_king.moves import PASS, AnyMove, Bid, BuyPeeks, Choose, Peek, Use
from dealer.games.rat_king.notices import Auctioneer, Updates
from dealer.games.rat_king.peeks import Peeks
from dealer.games.rat_king.reader import read_answer, read_move
from dealer.games.rat_king.settings import VERSIONS, RatKingSettings
from dealer.games.rat_king.state import Block, Programme, RatKingState
from dealer.games.rat_king.strategies import random_bid_or_peek, random_use, spender
from dealer.kit import Game, Number, Offer, Prompt, Refusal, Seat, Unsure

# Play passes through "settled" and "round over" by itself, unless an item is waiting on someone.
Stage = Literal["break", "bidding", "settled", "round over", "candidate"]


class RatKing(Game[RatKingSettings, AnyMove]):
    """Spend every bill at a live auction: the highest unique bid wins, and losers get gifts."""

    name = "rat-king"
    title = "Rat King's Auction"
    credit = (
        "A Main Match by MarcerMercer, from The Genius: Cosmic Banquet. "
        "The standard items are dealer's own."
    )
    version = 3
    older_versions = (1, 2)
    players = range(3, 13)
    holdings = ("total", "in_bills", "in_gifts")
    borrows = ("garnets",)
    low_wins = True
    strategies: ClassVar = {"spender": spender}

    # The course of the game

    def start(self) -> None:
        self._set_up()
        for seat, garnets in self.brought.get("garnets", {}).items():
            self.state.guests[seat].garnets = garnets
        self.stage: Stage = "break"
        self.lot = 1
        self.won_this_round: set[Seat] = set()
        self.announce(say.TurnOrder(tuple(self.state.order), self.settings.cap), "Bidding")
        self._advance()

    def _advance(self) -> None:
        """Go on until someone has to act, and then say whatever has changed."""
        while not self.over:
            self.abilities.drop_impossible_choices()
            if self.state.pending or self.stage == "candidate":
                self.phase = "choosing"
                break
            if self.stage == "bidding" and self.block.is_finished:
                self._settle_lot()
            elif self.stage == "settled":
                self._next_lot()
            elif self.stage == "round over":
                self._next_round()
            else:
                self.phase = self.stage
                break
        self._tell_updates()

    def _open_round(self) -> None:
        lots = self.programme.announce_round()
        self.announce(say.RoundOpened(self.round, self.settings.rounds, lots), "Rounds and breaks")
        self._open_lot()

    def _open_lot(self) -> None:
        self.stage = "bidding"
        self.block.open()

    def _settle_lot(self) -> None:
        """Decide the lot, and let items react in the rulebook's order."""
        result = self.bidding.decide(self.item)
        self.bidding.reveal(self.item, result)
        self._close_lot(result.winner)
        self.abilities.end_one_lot_effects()
        if result.winner:
            self.abilities.react("after_win", [result.winner])
        self.abilities.react("after_loss", result.losers)
        self.abilities.react("after_pass", result.passers)
        if result.receiver:
            self.abilities.receive(result.receiver, self.item)
        self.abilities.all_react("after_lot")

    def _next_lot(self) -> None:
        if self.lot < self.settings.lots:
            self.lot += 1
            self._open_lot()
        else:
            self._end_round()

    def _end_round(self) -> None:
        self.stage = "round over"
        self._give_cheeses()
        self.abilities.all_react("after_round")

    def _next_round(self) -> None:
        if self.round == self.settings.rounds:
            self._count_up()
            return
        self.round += 1
        self.lot = 1
        if self.programme.break_is_next:
            self.stage = "break"
        else:
            self._open_round()

    def _count_up(self) -> None:
        """Announce the totals, and end unless the winners must choose the Candidate."""
        self.stage = "candidate"
        self.ending.count_up()
        self.winners = self.ending.winners
        if len(self.ending.last_place) < 2:
            self._end_with(next(iter(self.ending.last_place), None))

    def _end_with(self, candidate: Seat | None) -> None:
        self.ending.name_candidate(candidate)
        self.end(self.winners)

    # The steps in detail

    def _set_up(self) -> None:
        order = self.seats
        if self.settings.turn_order == "shuffled":
            order = self.chance.shuffled(self.seats, "turn order")
        version = VERSIONS[self.rules_version]
        self.auctioneer = auctioneer = Auctioneer(
            self.announce, self.tell, self.record, self.add_to_reveal, version
        )
        self.programme = Programme(self.settings, self.chance)
        self.state = RatKingState(self.seats, order, self.settings, self.out)
        self.block = Block(order, self.out)
        self.bidding = Bidding(self.state, self.block, auctioneer, version)
        self.abilities = Abilities(self.state, self.block, self.programme, auctioneer, version)
        self.peeks = Peeks(self.state, self.programme, auctioneer)
        self.ending = Ending(self.state, auctioneer)
        self.adjustments = Adjustments(self.state, self.programme, self.abilities)
        self.updates = Updates(self.state, auctioneer)

    @property
    def items(self) -> list[Item]:
        """The game's items, in their order of sale."""
        return self.programme.items

    @property
    def item(self) -> Item:
        """The item of the present lot."""
        return self.items[self.programme.index(self.round, self.lot)]

    def _close_lot(self, winner: Seat | None) -> None:
        self.stage = "settled"
        self.programme.settled += 1
        self.bidding.return_bids()
        self.block.clear(winner)
        if winner:
            self.won_this_round.add(winner)

    def _give_cheeses(self) -> None:
        hungry = tuple(seat for seat in self.living if seat not in self.won_this_round)
        for seat in hungry:
            self.state.guests[seat].gifts["cheese"] += 1
        self.won_this_round = set()
        self.announce(say.RoundEnded(self.round, hungry), "Gifts")

    def _tell_updates(self) -> None:
        if not self.winners:
            self.updates.tell_gifts()
        if not self.over:
            self.updates.tell_prompt(self._prompt())
        self.updates.tell_wallets()

    def _prompt(self) -> Prompt:
        if self.state.pending:
            held, manual = self.state.pending[0]
            item = held.item
            if manual:
                return say.DealerApplies(held.owner, item.name, manual)
            return say.MakeAChoice(held.owner, item.name, item.needs_player, item.needs_item)
        if self.stage == "break" and self.round == 1:
            return say.Break(self.round, self.settings.pregame_minutes)
        if self.stage == "break":
            return say.Break(self.round, self.settings.break_minutes)
        if self.stage == "candidate":
            return say.ChooseCandidate(tuple(self.ending.last_place), tuple(self.winners))
        return say.YourTurn(self.lot, self.item.name, self.block.turns.current)

    # A player's move

    def read(self, seat: Seat, text: str) -> AnyMove:
        announced = [item.name for item in self.programme.announced_items]
        on_the_block = announced[self.programme.settled :][:1]
        try:
            move = read_move(text, self.names, announced, *on_the_block)
        except Unsure:
            raise
        except Refusal:
            if answer := self._read_as_an_answer(seat, text, announced):
                return answer
            raise
        is_a_choice = isinstance(move, Choose)
        return (self._read_as_an_answer(seat, text, announced) if is_a_choice else None) or move

    def _read_as_an_answer(self, seat: Seat, text: str, announced: list[str]) -> AnyMove | None:
        """Return the move that a bare name makes, if play or one of the seat's items wants a name.

        Unless play waits for it and the name is whole, the move is only suggested.
        """
        answer = read_answer(text, self.names, announced)
        if answer is None:
            return None
        named, is_whole = answer
        is_a_player = isinstance(named, Seat)
        is_ending = self.stage == "candidate"
        is_asked = seat in self.winners if is_ending else bool(self.abilities.awaited_from(seat))
        spelt = self.names.spelling_of(named) if isinstance(named, Seat) else named
        item = None if is_ending else self.abilities.only_item_to_aim(seat, at_a_player=is_a_player)
        if is_asked and is_a_player:
            move: AnyMove = Choose(Seat(named))
            plain = f"choose {spelt}"
        elif item:
            move = Use(item, Seat(named)) if is_a_player else Use(item, item=named)
            plain = f"use {item} on {spelt}"
        else:
            return None
        if is_asked and is_whole:
            return move
        raise Unsure(f'That names {spelt}, but does not say "{plain}".', plain)

    def admit_move(self, seat: Seat, move: AnyMove) -> None:
        self.refuse_if_out(seat)
        match move:
            case Bid() if self.stage != "candidate":
                self.bidding.admit(seat, move.bills)
            case Peek():
                self.peeks.admit_peek(seat, move)
            case BuyPeeks():
                self.peeks.admit_purchase(seat, move.peeks)
            case _ if self.stage == "candidate":
                self.ending.admit(seat, move)
            case Use():
                self.abilities.admit(seat, move)
            case Choose():
                if not self.abilities.awaited_from(seat):
                    raise Refusal("You have nothing to choose now. Bid or pass on your turn.")
                self.abilities.admit(seat, self._as_use(move))

    def play(self, seat: Seat, move: AnyMove) -> None:
        match move:
            case Bid():
                self.bidding.take_turn(seat, move.bills)
                if not self.block.is_finished:  # Most turns change nobody's holdings.
                    self.updates.tell_prompt(self._prompt())
                    return
            case Peek():
                self.auctioneer.reveal(self.peeks.peek(seat, move), seat, "Peeked")
            case BuyPeeks():
                self.peeks.buy(seat, move.peeks)
            case Use():
                self.abilities.use(seat, move)
            case Choose() if self.stage == "candidate":
                self._end_with(move.choose)
            case Choose():
                self.abilities.use(seat, self._as_use(move))
        self._advance()

    def _as_use(self, move: Choose) -> Use:
        return Use(self.state.pending[0].held.item.name, move.choose)

    def offers_to(self, seat: Seat) -> list[Offer]:
        if self.over or seat in self.out:
            return []
        if self.stage == "candidate":
            return self.ending.offers_to(seat) + self.peeks.offers_to(seat)
        parts = (self.bidding, self.abilities, self.peeks)
        return [offer for part in parts for offer in part.offers_to(seat)]

    def is_public(self, move: AnyMove) -> bool:
        return isinstance(move, Choose) or move == PASS

    def pending_move(self, seat: Seat) -> Bid | None:
        """Return the seat's bid on the open lot.

        It can't be taken back, since later bidders have heard its count.
        """
        bills = self.state.guests[seat].bid
        return Bid(bills) if bills and not self.over else None

    def waiting_for(self) -> list[Seat]:
        if self.over:
            return []
        if self.state.pending:
            held, manual = self.state.pending[0]
            return [] if manual else [held.owner]
        if self.stage == "candidate":
            return self.winners
        return list(self.block.turns.waiting[:1])

    def sample(self, seat: Seat, rng: Random) -> AnyMove:
        if self.stage == "candidate":
            return Choose(rng.choice(self.seats))
        return random_use(seat, self.abilities, rng) or random_bid_or_peek(self.settings, rng)

    # The dealer's moves

    def resolve(self) -> None:
        if self.state.pending:
            self.abilities.make_default_choice()
        elif self.stage == "break":
            self._open_round()
        elif self.stage == "candidate":
            self._end_with(self.ending.last_place[0])
        else:
            self.bidding.take_turn(self.block.turns.current, ())
        self.updates.last_prompt = None  # Said again even if it is the same: the dealer asked.
        self._advance()

    def on_removal(self, seat: Seat) -> None:
        self.out.add(seat)
        self.state.guests[seat].take_back_bid()
        self.block.drop(seat)
        self.abilities.confiscate_all(seat)
        self.state.drop_effects_of_guest(seat)
        self.ending.take_back_prize(seat)
        if self.stage == "candidate" or len(self.living) < 2:
            self._count_up()
        self.updates.last_prompt = (
            None  # The table needs telling who is next, even if it is the same.
        )
        self._advance()

    def finish(self) -> None:
        if self.stage != "candidate":
            self._count_up()
        if not self.over:
            self._end_with(None)
        self._tell_updates()

    def finish_with(self, winners: Sequence[Seat]) -> None:
        self.stage = "candidate"
        self.ending.count_up(winners)
        self.winners = self.ending.winners
        last = self.ending.last_place
        self._end_with(last[0] if len(last) == 1 else None)
        self._tell_updates()

    def adjustable(self, seat: Seat) -> dict[str, Number]:
        return dict(self.adjustments.current_values(seat))

    def admit_adjustment(self, seat: Seat, values: Mapping[str, Number]) -> None:
        if self.stage == "candidate":
            raise Refusal(
                "The totals have been announced. Undo the last turn first if one must change."
            )
        self.adjustments.admit(seat, values)

    def admit_private_adjustment(self, seat: Seat, values: Mapping[str, Number]) -> None:
        self.admit_adjustment(seat, values)
        items = self.adjustments.items_among(values)
        if items and self.abilities.version.guards_private_items and self._would_show(seat, items):
            raise Refusal(
                f"The other players would see the effect of {' or '.join(items)} change at once, "
                "so this can't be kept private. Make the adjustment public."
            )

    def _would_show(self, seat: Seat, values: Mapping[str, Number]) -> bool:
        """Return whether a private adjustment, tried on a copy, would tell anyone else a thing."""
        trial = deepcopy(self)
        trial.adjust_in_private(seat, values)
        return any(notice.audience != seat for notice in trial.notices[len(self.notices) :])

    def adjust(self, seat: Seat, values: Mapping[str, Number]) -> None:
        self.adjustments.apply(seat, values, public=True)
        self._advance()

    def adjust_in_private(self, seat: Seat, values: Mapping[str, Number]) -> None:
        self.adjustments.apply(seat, values, public=False)
        self._advance()

    # How things stand

    def score(self, seat: Seat) -> int:
        return abs(self.state.total(seat))

    def pinned_holdings(self, seat: Seat) -> list[int | str]:
        guest = self.state.guests[seat]
        return [
            guest.owned(1),
            guest.owned(2),
            guest.owned(5),
            guest.gifts["pop"],
            guest.gifts["cheese"],
            guest.peeks,
            guest.garnets,
            guest.tokens,
            guest.extra,
            1 if seat == self.ending.candidate else 0,
            *self.state.item_names(seat),
        ]

    def paid_back(self, seat: Seat) -> dict[str, Number]:
        guest = self.state.guests[seat]
        return {"garnets": guest.garnets, "tokens": guest.tokens}

    def facing_elimination(self) -> list[Seat]:
        return [seat for seat in self.seats if seat == self.ending.candidate or seat in self.out]

    def headline(self) -> str:
        pending = self.state.pending
        if pending and pending[0].manual:
            return f"adjust for {pending[0].held.item.name}, then resolve"
        if self.stage == "break":
            return f"break before round {self.round}"
        return f"round {self.round}, lot {self.lot}: {self.item.name}"

    def occasion(self) -> object:
        return self.round, self.lot

    def vocabulary(self) -> list[str]:
        names = [item.name for item in self.programme.announced_items]
        return ["pass", "peek round", "buy peek", "use", "choose", *names]

    def status(self) -> dict[str, Any]:
        bids = {seat: sum(guest.bid) for seat, guest in self.state.guests.items() if guest.bid}
        return {
            "lot": self.lot,
            "bids": bids,
            "turn_order": self.state.order,
            "elimination_candidate": self.ending.candidate,
        }

    def player_status(self, seat: Seat) -> dict[str, Any]:
        guest = self.state.guests[seat]
        wallet = self.updates.wallet(seat)
        return {
            "total": self.state.total(seat),
            "bills": wallet.bills,
            "in_bills": guest.in_bills,
            "pops": guest.gifts["pop"],
            "cheeses": guest.gifts["cheese"],
            "in_gifts": self.state.in_gifts(seat),
            "peeks": guest.peeks,
            "garnets": guest.garnets,
            "tokens": guest.tokens,
            "items": wallet.items,
            "removed": seat in self.out,
        }

    def check_invariants(self) -> None:
        self.state.check_invariants()
