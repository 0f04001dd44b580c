"""The rules of Human Auction."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from decimal import Decimal
from random import Random
from typing import Any, ClassVar

from dealer.games.human_auction import facts as say
from dealer.games.human_auction.moves import Bid, BidList, Order, read_bid_list, read_order
from dealer.games.human_auction.pools import form_pools
from dealer.games.human_auction.settings import HumanAuctionSettings
from dealer.games.human_auction.strategies import collector
from dealer.kit import (
    Arrow,
    Number,
    Receipt,
    Refusal,
    Sale,
    SealedGame,
    Seat,
    ranks,
    sealed_auctions,
)


@dataclass
class Player:
    cash: int
    bank: int
    points: Decimal = Decimal(0)
    bought: Decimal = Decimal(0)
    certificates: set[Seat] = field(default_factory=set)
    inactivity: int = 0


class HumanAuction(SealedGame[HumanAuctionSettings, BidList | Order]):
    """Bid on the other players in secret, and collect their Certificates."""

    name = "human-auction"
    title = "Human Auction"
    credit = "From the Liar Game forum tournament of 2016."
    players = range(4, 31)
    usual_players = 6
    holdings = ("points", "cash")
    strategies: ClassVar = {"collector": collector}

    def start(self) -> None:
        settings = self.settings
        self.phase = "bidding"
        self.at = {seat: Player(settings.cash, settings.bank.get(seat, 0)) for seat in self.seats}
        self.wins: dict[Seat, Seat] = {}  # Last round's Victors and their Targets.
        self.pools: list[list[Seat]] = []
        self.waiver = False
        self.yen_outside = (
            0  # Confiscated, spent on points or repaid, less what the dealer handed out.
        )
        self.announce(
            say.Terms(settings.rounds, settings.cash, settings.loan, settings.winners), "Setting up"
        )

    # Taking lists and orders

    def read(self, seat: Seat, text: str) -> BidList | Order:
        return (
            read_order(text, self.settings)
            if self.phase == "buying"
            else read_bid_list(text, self.names, seat)
        )

    def check(self, seat: Seat, move: BidList | Order) -> None:
        if isinstance(move, Order) != (self.phase == "buying"):
            raise Refusal(f"That is not a move for the {self.phase} period.")
        if isinstance(move, Order):
            units = self._units(seat, move)
            cost = units * self.settings.unit_price
            self.tell(
                seat,
                say.OrderTaken(units * self.settings.unit_points, cost, cost < move.buy),
                "Buying points",
            )
            return
        if any(bid.target not in self.at for bid in move.bids):
            raise Refusal("The list names someone who is not in this game.")
        legal, remarks = self._vet(seat, move)
        if legal and not any(bid.amount for bid in move.bids):
            remarks.append(say.AllZero())
        if len(legal) < (advised := self.advised(seat)):
            remarks.append(say.ShortList(len(legal), advised) if legal else say.NothingLeft())
        for remark in remarks:
            self.tell(seat, remark, "Bid lists")

    def _vet(self, seat: Seat, move: BidList) -> tuple[dict[Seat, int], list[Receipt]]:
        """The legal bids in order, and why any changed. This uses only what the bidder knows."""
        cash = max(0, self.at[seat].cash)
        legal: dict[Seat, int] = {}
        remarks: list[Receipt] = []
        for bid in move.bids:
            if bid.target == seat:
                remarks.append(say.StruckSelf())
            elif bid.target in self.out:
                remarks.append(say.StruckRemoved(bid.target))
            elif bid.target == self.wins.get(seat):
                remarks.append(say.StruckLastTarget(bid.target))
            elif bid.target in legal:
                remarks.append(say.StruckRepeat(bid.target))
            else:
                legal[bid.target] = min(bid.amount, cash)
                if bid.amount > cash:
                    remarks.append(say.Capped(bid.target, cash))
        return legal, remarks

    def _legal_names(self, seat: Seat) -> int:
        barred = seat in self.wins and self.wins[seat] not in self.out
        return len(self.seats) - len(self.out) - 1 - barred

    def advised(self, seat: Seat) -> int:
        if seat in self.out:
            return 0
        size = 1
        if self.pools and not self.waiver:
            largest = len(self.pools[0])
            size = (
                largest - 1 if seat in self.wins else largest if seat in self.wins.values() else 1
            )
        return min(size, self._legal_names(seat))

    # Resolving a round

    def settle(self, moves: dict[Seat, BidList | Order]) -> None:
        if self.phase == "buying":
            self._buy({seat: move for seat, move in moves.items() if isinstance(move, Order)})
            self.finish()
            return
        bids = self._aim({seat: move for seat, move in moves.items() if isinstance(move, BidList)})
        idle = [seat for seat in self.living if seat not in bids]
        inactive = [seat for seat in idle if self._legal_names(seat)]
        targets = {target for bid in bids.values() for target in bid}
        sales = sealed_auctions(
            bids, [seat for seat in self.seats if seat in targets], pays="second price"
        )
        self.wins = {self._award(target, sale): target for target, sale in sales.items()}
        for seat in self.seats:
            if seat in bids and seat not in self.wins:
                self.tell(seat, say.Lost(), "Winning a Target")
            elif seat in inactive:
                self._mark_inactive(seat, silent=seat not in moves)
            elif seat in idle:
                self.tell(seat, say.Excused(), "Inactivity")
            if seat in sales:
                self.tell(
                    seat, say.Paid(min(sales[seat].price, self.settings.income_cap)), "Payment"
                )
        removed = tuple(seat for seat in inactive if seat in self.out)
        ended = say.RoundEnded(
            self.round, tuple(inactive), not inactive, self.settings.inactivity_points, removed
        )
        self.announce(ended, "Inactivity")
        self._trade_full_sets()
        self._form_pools(sales)
        for seat in removed:
            self._tell_holdings(seat)
            self.tell(seat, say.Removed(), "Inactivity")

    def _aim(self, lists: Mapping[Seat, BidList]) -> dict[Seat, dict[Seat, int]]:
        """Each bidder's one real bid: the first legal name outside their Pool."""
        pool_of = {} if self.waiver else {seat: pool for pool in self.pools for seat in pool}
        bids = {}
        for seat, move in lists.items():
            legal, _ = self._vet(seat, move)
            target = next((name for name in legal if name not in pool_of.get(seat, ())), None)
            pooled = tuple(legal)[: list(legal).index(target) if target else None]
            sent, entry = self.sent[seat]
            amount = legal[target] if target else None
            aimed = say.Aimed(
                seat, entry, datetime.fromtimestamp(sent, UTC), pooled, target, amount
            )
            self.record(aimed, "Finding your Target")
            if target:
                bids[seat] = {target: legal[target]}
        return bids

    def _award(self, target: Seat, sale: Sale) -> Seat:
        settings, victor, beaten = self.settings, sale.winners[0], len(sale.bids) - 1
        received = min(sale.price, settings.income_cap)
        new = target not in self.at[victor].certificates
        earned = (
            settings.certificate_points if new else settings.repeat_points,
            beaten * settings.beaten_points,
        )
        self.at[victor].cash -= sale.price
        self.at[victor].points += sum(earned)
        self.at[victor].certificates.add(target)
        self.at[target].cash += received
        self.yen_outside += sale.price - received
        self.record(sale, "Winning a Target")
        self.record(
            say.Payment(
                victor, target, sale.price, received, sale.price - received, *earned, beaten
            ),
            "Points",
        )
        self.tell(victor, say.Won(target, sale.price, earned[0] + earned[1], new), "Points")
        return victor

    def _mark_inactive(self, seat: Seat, *, silent: bool) -> None:
        player, penalty, limit = (
            self.at[seat],
            self.settings.inactivity_points,
            self.settings.inactivity_limit,
        )
        player.points -= penalty
        player.inactivity += 1
        self.tell(
            seat, say.Inactive(silent, not silent, penalty, player.inactivity, limit), "Inactivity"
        )
        if player.inactivity >= limit:
            self.out.add(seat)

    def _trade_full_sets(self) -> None:
        living = set(self.living)
        for seat in self.living:
            player = self.at[seat]
            if len(living) > 1 and living - {seat} <= player.certificates:
                player.points += self.settings.set_points
                player.certificates.clear()
                self.tell(seat, say.FullSet(self.settings.set_points), "Points")

    def _form_pools(self, sales: Mapping[Seat, Sale]) -> None:
        self.pools, living = form_pools(self.wins, self.seats), set(self.living)
        self.waiver = any(
            len(pool) >= self.settings.waiver_size or living.issubset(pool) for pool in self.pools
        )
        for pool in self.pools:
            victors = (seat for seat in pool if seat in self.wins)
            wins = tuple(
                Arrow(seat, self.wins[seat], f"{sales[self.wins[seat]].price}m") for seat in victors
            )
            self.record(say.NewPool(tuple(pool), wins), "Pools")

    def next_round(self) -> None:
        buying = self.round >= self.settings.rounds or len(self.living) < 2
        self.announce(
            say.PoolSizes(tuple(map(len, self.pools)), self.waiver and not buying), "Pools"
        )
        if buying:
            self.phase = "buying"
        else:
            self.round += 1
        self.prompt()

    def prompt(self) -> None:
        settings = self.settings
        if self.phase == "buying":
            self.announce(
                say.BuyingOpen(settings.unit_price, settings.unit_points, settings.buying_limit),
                "Buying points",
            )
        else:
            self.announce(say.BiddingOpen(self.round, settings.rounds), "Bid lists")
        for seat in self.living:
            self._tell_holdings(seat)
            if self.phase == "buying":
                most = self._units(seat, Order(settings.buying_limit)) * settings.unit_price
                self.tell(
                    seat,
                    say.SendOrder(most) if most else say.CannotBuy(settings.unit_price),
                    "Buying points",
                )
            elif advised := self.advised(seat):
                self.tell(
                    seat, say.SendList(self.round, advised, self.wins.get(seat)), "List sizes"
                )
            else:
                self.tell(seat, say.SitOut(self.round), "Inactivity")

    def _tell_holdings(self, seat: Seat) -> None:
        player = self.at[seat]
        holdings = say.Holdings(
            player.cash,
            player.points,
            tuple(self._certificates(seat)),
            player.bank,
            player.inactivity,
        )
        self.tell(seat, holdings, "What you are told")

    def _certificates(self, seat: Seat) -> list[Seat]:
        return [other for other in self.seats if other in self.at[seat].certificates]

    # The endgame

    def deadline_hours(self) -> float | None:
        return (
            self.settings.buying_hours if self.phase == "buying" else self.settings.deadline_hours
        )

    def _units(self, seat: Seat, order: Order) -> int:
        funds = max(0, self.at[seat].cash) + self.at[seat].bank
        return min(order.buy, self.settings.buying_limit, funds) // self.settings.unit_price

    def _buy(self, orders: Mapping[Seat, Order]) -> None:
        for seat in filter(orders.__contains__, self.seats):
            player, units = self.at[seat], self._units(seat, orders[seat])
            cost = units * self.settings.unit_price
            from_bank = min(cost, player.bank)
            player.bank -= from_bank
            player.cash -= cost - from_bank
            player.bought = units * self.settings.unit_points
            player.points += player.bought
            self.yen_outside += cost
            if units:
                self.tell(seat, say.Bought(player.bought, cost, from_bank), "Buying points")

    def finish(self) -> None:
        for seat, player in self.at.items():
            player.cash -= self.settings.loan
            self.yen_outside += self.settings.loan
            self.tell(seat, say.LoanRepaid(self.settings.loan), "Winning")
            self._tell_holdings(seat)
        standing = {seat: (self.at[seat].points, self.at[seat].cash) for seat in self.living}
        points = {seat: self.at[seat].points for seat in self.living}
        deadlocked = self._straddling(standing)
        top = [seat for seat, rank in ranks(standing).items() if rank <= self.settings.winners]
        self.end(seat for seat in top if seat not in deadlocked)
        # Ranked on points alone: cash stays private except where it decides who wins.
        places = {**ranks(points), **{seat: None for seat in self.seats if seat in self.out}}
        rows = tuple(
            say.Placing(rank, s, self.at[s].points, self.at[s].bought) for s, rank in places.items()
        )
        removed = tuple(seat for seat in self.seats if seat in self.out)
        self.announce(
            say.FinalResults(rows, removed, self._straddling(points), deadlocked), "Winning"
        )

    def _straddling(self, scores: Mapping[Seat, Any]) -> tuple[Seat, ...]:
        """Those who are level across the line between winners and losers."""
        best, cut = sorted(scores.values(), reverse=True), self.settings.winners
        level = len(best) > cut and best[cut - 1] == best[cut]
        return tuple(seat for seat, score in scores.items() if level and score == best[cut])

    # For the dealer

    def status(self) -> dict[str, Any]:
        return {"pools": self.pools, "waiver": self.waiver}

    def player_status(self, seat: Seat) -> dict[str, Any]:
        player = self.at[seat]
        return {
            "points": player.points,
            "cash": player.cash,
            "bank": player.bank,
            "certificates": self._certificates(seat),
            "inactivity": player.inactivity,
            "removed": seat in self.out,
            "advised": self.advised(seat),
        }

    def adjustable(self, seat: Seat) -> dict[str, Number]:
        player = self.at[seat]
        return {
            "points": player.points,
            "cash": player.cash,
            "bank": player.bank,
            "inactivity": player.inactivity,
        }

    def adjust(self, seat: Seat, values: Mapping[str, Number]) -> None:
        player = self.at[seat]
        if values.get("points", 0) * 10 % 1:
            raise Refusal("Points go in tenths. Round the change to one decimal place.")
        if min(values.get("bank", 0), values.get("inactivity", 0)) < 0:
            raise Refusal("Neither a bank account nor inactivity can go below 0.")
        if (values.get("inactivity", player.inactivity) >= self.settings.inactivity_limit) != (
            seat in self.out
        ):
            raise Refusal(
                "An adjustment can't remove a player or bring one back. Amend the round in question instead."
            )
        self.yen_outside += player.cash + player.bank
        vars(player).update(values)
        self.yen_outside -= player.cash + player.bank
        self._tell_holdings(seat)

    def sample(self, seat: Seat, rng: Random) -> BidList | Order:
        if self.phase == "buying":
            return Order(rng.choice([0, 100, 250, 500, 700]))
        targets = rng.sample(self.seats, rng.randint(1, len(self.seats)))
        return BidList(
            tuple(Bid(target, rng.choice([0, 2, 5, 5, 12, 21, 45, 200])) for target in targets)
        )

    def check_invariants(self) -> None:
        yen = sum(player.cash + player.bank for player in self.at.values()) + self.yen_outside
        assert yen == self.settings.cash * len(self.seats) + sum(self.settings.bank.values()), (
            "yen is not conserved"
        )
