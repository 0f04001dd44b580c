"""The course of a game of Human Auction. Money is in millions of yen.

Each part of games/human-auction/rulebook.md has a module:

    bid_lists   Bid lists
    bidding     Finding your Target, Winning a Target, Payment, Points, Pools, Inactivity
    rulings     Leaving the game, and the dealer's adjustments
    notices     What you are told
    ending      Buying points, Winning
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from dealer.games.human_auction import bid_lists, bidding, ending, notices, rulings
from dealer.games.human_auction import facts as say
from dealer.games.human_auction.ending import Standings
from dealer.games.human_auction.moves import (
    AnyMove,
    Bid,
    BidList,
    Order,
    read_bid_list,
    read_order,
    refuse_if_malformed,
)
from dealer.games.human_auction.rulings import admit_holdings, holdings_of, set_holdings
from dealer.games.human_auction.settings import MILLION, HumanAuctionSettings
from dealer.games.human_auction.state import HumanAuctionState
from dealer.games.human_auction.strategies import collector
from dealer.kit import Number, Offer, Refusal, Seat


class HumanAuction(HumanAuctionState):
    """Bid on the other players in secret, and collect their Certificates."""

    name = "human-auction"
    title = "Human Auction"
    credit = "From the Liar Game forum tournament of 2016."
    version = 2  # In 1, a list was spared by a removal only if it was logged before that.
    older_versions = (1,)
    players = range(4, 31)
    usual_players = 6
    holdings = ("points", "cash")
    holding_units: ClassVar = {"cash": MILLION, "bank": MILLION}
    borrows = ("bank",)
    freezes_accounts = True
    phases_outside_rounds = ("buying",)
    strike_holding = "inactivity"
    changeable_settings = ("rounds", "buying_hours")
    strategies: ClassVar = {"collector": collector}

    # The course of play

    def start(self) -> None:
        self.set_up()
        settings = self.settings
        terms = say.Terms(settings.rounds, settings.cash, settings.loan, settings.winners)
        self.announce(terms, "Setting up")

    def prompt(self) -> None:
        if self.phase == "buying":
            ending.ask_for_orders(self)
        else:
            notices.ask_for_lists(self)

    def settle(self, moves: dict[Seat, AnyMove]) -> None:
        if self.phase == "bidding":
            sent = {seat: move for seat, move in moves.items() if isinstance(move, BidList)}
            bidding.settle_round(self, sent)
        else:
            orders = {seat: move for seat, move in moves.items() if isinstance(move, Order)}
            ending.sell_points(self, orders)
            self.finish()

    def next_round(self) -> None:
        if self.round >= self.settings.rounds or len(self.living) < 2:
            self.phase = "buying"
        else:
            self.round += 1
        bidding.announce_pool_sizes(self)
        self.prompt()

    def on_removal(self, seat: Seat) -> None:
        rulings.remove(self, seat)

    def finish(self) -> None:
        self.repay_loans()
        standings = Standings(self.player_at, self.living, cut=self.settings.winners)
        self.announce(standings.results(), "Winning")
        self.end(standings.winners())

    def finish_with(self, winners: Sequence[Seat]) -> None:
        self.repay_loans()
        uncut = Standings(self.player_at, self.living, cut=len(self.living))
        self.announce(uncut.results(), "Winning")
        self.end(winners)

    def repay_loans(self) -> None:
        """Take the loan back from everyone's cash, which may go below 0."""
        for seat, player in self.player_at.items():
            player.cash -= self.settings.loan
            self.yen_outside += self.settings.loan
            self.tell(seat, say.LoanRepaid(self.settings.loan), "Winning")
            notices.tell_holdings(self, seat)

    def admit_settings(self, settings: HumanAuctionSettings) -> None:
        if self.phase == "buying" and settings.rounds != self.settings.rounds:
            raise Refusal("The bidding is over, so the number of rounds can't change.")
        super().admit_settings(settings)

    def deadline_hours(self) -> float | None:
        if self.phase == "buying":
            return self.settings.buying_hours
        return self.settings.deadline_hours

    # What a player may do. Nothing here looks at who is in which Pool.

    def offers_to(self, seat: Seat) -> list[Offer]:
        if self.over or seat not in self.living:
            return []
        if self.phase == "buying":
            return ending.offer_orders(self, seat)
        return bid_lists.offer_list(self, seat)

    def read(self, seat: Seat, text: str) -> AnyMove:
        if self.phase == "buying":
            return read_order(text, self.settings)
        cash = max(self.player_at[seat].cash, 0) * MILLION
        return read_bid_list(text, self.names, seat, cash)

    def admit_move(self, seat: Seat, move: AnyMove) -> None:
        self.refuse_if_out(seat)
        if not isinstance(move, Order if self.phase == "buying" else BidList):
            raise Refusal(f"That is not a move for the {self.phase} period.")
        refuse_if_malformed(move, self.seats)

    def play(self, seat: Seat, move: AnyMove) -> None:
        super().play(seat, move)
        if self.removed_at and isinstance(move, BidList) and self.rules_version > 1:
            rulings.spare_if_sent_before_a_removal(self, seat, move)

    def check(self, seat: Seat, move: AnyMove) -> None:
        """Add remarks to the receipt. Refusing is left to `admit_move`."""
        if self.only_results:
            return
        if isinstance(move, Order):
            ending.remark_on_order(self, seat, move)
        else:
            bid_lists.remark_on_list(self, seat, move)

    # For the dealer

    def status(self) -> dict[str, Any]:
        return {"pools": self.pools, "waiver": self.waiver}

    def player_status(self, seat: Seat) -> dict[str, Any]:
        player = self.player_at[seat]
        return {
            "points": player.points,
            "cash": player.cash,
            "bank": player.bank,
            "certificates": self.certificates(seat),
            "inactivity": player.inactivity,
            "removed": seat in self.out,
            "advised": self.advised(seat),
        }

    def score(self, seat: Seat) -> Number:
        return self.player_at[seat].points

    def adjustable(self, seat: Seat) -> dict[str, Number]:
        return holdings_of(self.player_at[seat], self.seats)

    def admit_adjustment(self, seat: Seat, values: Mapping[str, Number]) -> None:
        admit_holdings(seat, self.player_at[seat], values, self.settings.inactivity_limit)

    def adjust(self, seat: Seat, values: Mapping[str, Number]) -> None:
        player = self.player_at[seat]
        yen_before = player.yen
        set_holdings(player, values)
        self.yen_outside -= player.yen - yen_before
        notices.tell_holdings(self, seat)

    # For a season

    def paid_back(self, seat: Seat) -> dict[str, Number]:
        """Return the player's bank with their final cash added, even if that is a debt."""
        return {"bank": self.player_at[seat].yen}

    def facing_elimination(self) -> list[Seat]:
        return [seat for seat in self.seats if seat not in self.winners]

    # For the ledger and the conformance suite

    def pinned_holdings(self, seat: Seat) -> Sequence[object]:
        player = self.player_at[seat]
        certificates = self.certificates(seat)
        return [player.points, player.cash, player.bank, player.inactivity, certificates]

    def sample(self, seat: Seat, rng: Random) -> AnyMove:
        if self.phase == "buying":
            return Order(rng.choice([0, 100, 250, 500, 700]))
        targets = rng.sample(self.seats, rng.randint(1, len(self.seats)))
        amounts = [0, 2, 5, 5, 12, 21, 45, 200]
        return BidList(tuple(Bid(target, rng.choice(amounts)) for target in targets))

    def check_invariants(self) -> None:
        at_first = self.settings.cash * len(self.seats) + sum(self.banks.values())
        held = sum(player.yen for player in self.player_at.values())
        assert held + self.yen_outside == at_first, "yen is not conserved"
