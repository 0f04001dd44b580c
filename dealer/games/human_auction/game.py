"""The rules of Human Auction. Money is in millions of yen."""

from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime
from itertools import takewhile
from random import Random
from typing import Any, ClassVar

from dealer.games.human_auction import facts as say
from dealer.games.human_auction.adjustments import admit_holdings, holdings_of, set_holdings
from dealer.games.human_auction.lists import Vetted, vet
from dealer.games.human_auction.moves import (
    MOST_MONEY,
    AnyMove,
    Bid,
    BidList,
    Order,
    refuse_if_malformed,
)
from dealer.games.human_auction.player import Player
from dealer.games.human_auction.pools import connected_groups
from dealer.games.human_auction.reading import MILLION, read_bid_list, read_order
from dealer.games.human_auction.settings import HumanAuctionSettings
from dealer.games.human_auction.standings import Standings
from dealer.games.human_auction.strategies import collector
from dealer.kit import (
    Arrow,
    Ask,
    Number,
    Offer,
    Prompt,
    Refusal,
    Sale,
    SealedGame,
    Seat,
    sealed_auctions,
)


class HumanAuction(SealedGame[HumanAuctionSettings, AnyMove]):
    """Bid on the other players in secret, and collect their Certificates."""

    name = "human-auction"
    title = "Human Auction"
    credit = "From the Liar Game forum tournament of 2016."
    players = range(4, 31)
    usual_players = 6
    holdings = ("points", "cash")
    holding_units: ClassVar = {"cash": MILLION, "bank": MILLION}
    borrows = ("bank",)
    freezes_accounts = True
    strategies: ClassVar = {"collector": collector}

    # The course of play

    def start(self) -> None:
        settings = self.settings
        self.phase = "bidding"
        self.player_at = {
            seat: Player(settings.cash, self._banks.get(seat, 0)) for seat in self.seats
        }
        self.wins: dict[Seat, Seat] = {}  # Last round's Victors and their Targets.
        self.pools: list[list[Seat]] = []
        self.waiver = False
        self.cut_short: set[Seat] = set()  # A removal this round struck a name from their lists.
        self.yen_outside = 0  # Confiscated, spent or repaid, less what the dealer handed out.
        terms = say.Terms(settings.rounds, settings.cash, settings.loan, settings.winners)
        self.announce(terms, "Setting up")

    def settle(self, moves: dict[Seat, AnyMove]) -> None:
        lists = {seat: move for seat, move in moves.items() if isinstance(move, BidList)}
        orders = {seat: move for seat, move in moves.items() if isinstance(move, Order)}
        if self.phase == "bidding":
            self.settle_round(lists)
        else:
            self.sell_points(orders)
            self.finish()

    def settle_round(self, lists: Mapping[Seat, BidList]) -> None:
        bids = self.assign_targets(lists)
        inactive = self.find_inactive(bids)
        sales = self.auction(bids)
        self.pay_and_award(sales)
        self.penalise(inactive)
        self.tell_results(lists, bids, inactive, sales)
        self.trade_full_sets()
        self.form_pools(sales)
        self.see_off_removed(inactive)
        self.cut_short = set()

    def next_round(self) -> None:
        buying = self.round >= self.settings.rounds or len(self.living) < 2
        if buying:
            self.phase = "buying"
        else:
            self.round += 1
        self._announce_pools()
        self.prompt()

    def finish(self) -> None:
        self.repay_loans()
        standings = Standings(self.player_at, self.living, cut=self.settings.winners)
        self.announce(standings.results(), "Winning")
        self.end(standings.winners())

    def deadline_hours(self) -> float | None:
        if self.phase == "buying":
            return self.settings.buying_hours
        return self.settings.deadline_hours

    # What a player may do. Nothing here looks at who is in which Pool.

    def offers_to(self, seat: Seat) -> list[Offer]:
        if self.over or seat not in self.living:
            return []
        return self._offer_orders(seat) if self.phase == "buying" else self._offer_list(seat)

    def _offer_list(self, seat: Seat) -> list[Offer]:
        names = self.legal_names(seat)
        if not names:
            return []
        most = min(self.player_at[seat].spendable, MOST_MONEY)
        row = [Ask.choice("target", names), Ask.number("amount", 0, most, unit="m")]
        return [Offer("bid", (Ask.rows("bids", row, 1, len(names)),))]

    def _offer_orders(self, seat: Seat) -> list[Offer]:
        price = self.settings.unit_price
        most = self._largest_order(seat)
        buy = Offer("buy", (Ask.number("buy", price, most, step=price, unit="m"),))
        decline = Offer.of(Order(0))
        return [buy, decline] if most else [decline]

    def read(self, seat: Seat, text: str) -> AnyMove:
        if self.phase == "buying":
            return read_order(text, self.settings)
        return read_bid_list(text, self.names, seat)

    def admit_move(self, seat: Seat, move: AnyMove) -> None:
        self.refuse_if_out(seat)
        if not isinstance(move, Order if self.phase == "buying" else BidList):
            raise Refusal(f"That is not a move for the {self.phase} period.")
        refuse_if_malformed(move, self.seats)

    def check(self, seat: Seat, move: AnyMove) -> None:
        """Add remarks to the receipt. Refusing is left to `admit_move`."""
        if isinstance(move, Order):
            self._remark_on_order(seat, move)
        else:
            self._remark_on_list(seat, move)

    # Bid lists

    def legal_names(self, seat: Seat) -> list[Seat]:
        barred = (seat, self.wins.get(seat))
        return [other for other in self.living if other not in barred]

    def _vet(self, seat: Seat, move: BidList) -> Vetted:
        cash = self.player_at[seat].spendable
        return vet(move, bidder=seat, cash=cash, last_target=self.wins.get(seat), removed=self.out)

    def _remark_on_list(self, seat: Seat, move: BidList) -> None:
        legal, remarks = self._vet(seat, move)
        if legal and not any(bid.amount for bid in move.bids):
            remarks.append(say.AllZero())
        advised = self.advised(seat)
        if len(legal) < advised:
            remarks.append(say.ShortList(len(legal), advised) if legal else say.NothingLeft())
        for remark in remarks:
            self.tell(seat, remark, "Bid lists")

    # List sizes

    def advised(self, seat: Seat) -> int:
        """How many legal names are sure to reach a Target, going by the Pools' public sizes."""
        if seat in self.out:
            return 0
        if self.waiver:
            size = 1
        elif seat in self.wins:
            size = len(self.pools[0]) - 1
        elif seat in self.wins.values():
            size = len(self.pools[0])
        else:
            size = 1
        return min(size, len(self.legal_names(seat)))

    # Finding your Target

    def assign_targets(self, lists: Mapping[Seat, BidList]) -> dict[Seat, Bid]:
        """The one real bid of each bidder who has one, in the order sent."""
        bids = {}
        for seat, move in lists.items():
            if bid := self._first_outside_pool(seat, move):
                bids[seat] = bid
        return bids

    def _first_outside_pool(self, seat: Seat, move: BidList) -> Bid | None:
        legal = self._vet(seat, move).legal
        pool = self._barred_pool(seat)
        passed_over = tuple(takewhile(pool.__contains__, legal))
        target = next((name for name in legal if name not in pool), None)
        amount = legal[target] if target else None
        sent, entry = self.sent[seat]
        when = datetime.fromtimestamp(sent, UTC)
        aimed = say.Aimed(seat, entry, when, passed_over, target, amount)
        self.record(aimed, "Finding your Target")
        return Bid(target, legal[target]) if target else None

    def _barred_pool(self, seat: Seat) -> list[Seat]:
        if self.waiver:
            return []
        return next((pool for pool in self.pools if seat in pool), [])

    # Winning a Target, Payment and Points

    def auction(self, bids: Mapping[Seat, Bid]) -> dict[Seat, Sale]:
        """The sale of each Target, in seat order."""
        wanted = {bid.target for bid in bids.values()}
        targets = [seat for seat in self.seats if seat in wanted]
        amounts = {seat: {bid.target: bid.amount} for seat, bid in bids.items()}
        return sealed_auctions(amounts, targets, pays="second price")

    def pay_and_award(self, sales: Mapping[Seat, Sale]) -> None:
        self.wins = {sale.winners[0]: target for target, sale in sales.items()}
        for victor, target in self.wins.items():
            sale = sales[target]
            self.record(sale, "Winning a Target")
            self._pay(victor, target, sale)
            self._award(victor, target, sale)

    def _pay(self, victor: Seat, target: Seat, sale: Sale) -> None:
        self.player_at[victor].cash -= sale.price
        self.player_at[target].cash += self._received(sale)
        self.yen_outside += sale.price - self._received(sale)

    def _received(self, sale: Sale) -> int:
        return min(sale.price, self.settings.income_cap)

    def _award(self, victor: Seat, target: Seat, sale: Sale) -> None:
        settings = self.settings
        player = self.player_at[victor]
        is_new = target not in player.certificates
        beaten = len(sale.bids) - 1
        for_certificate = settings.certificate_points if is_new else settings.repeat_points
        for_rivals = beaten * settings.beaten_points
        earned = for_certificate + for_rivals
        player.points += earned
        player.certificates.add(target)
        working = say.Payment(
            victor=victor,
            target=target,
            price=sale.price,
            received=self._received(sale),
            confiscated=sale.price - self._received(sale),
            for_certificate=for_certificate,
            for_rivals=for_rivals,
            beaten=beaten,
        )
        self.record(working, "Points")
        self.tell(victor, say.Won(target, sale.price, earned, is_new), "Points")

    def trade_full_sets(self) -> None:
        for seat in self.living:
            player = self.player_at[seat]
            others = set(self.living) - {seat}
            if others and others <= player.certificates:
                player.points += self.settings.set_points
                player.certificates.clear()
                self.tell(seat, say.FullSet(self.settings.set_points), "Points")

    # Pools

    def form_pools(self, sales: Mapping[Seat, Sale]) -> None:
        self.pools = connected_groups(self.wins, self.seats)
        self.waiver = any(map(self._earns_waiver, self.pools))
        arrows = {
            victor: Arrow(victor, target, f"{sales[target].price}m")
            for victor, target in self.wins.items()
        }
        for pool in self.pools:
            wins = tuple(arrows[seat] for seat in pool if seat in arrows)
            self.record(say.NewPool(tuple(pool), wins), "Pools")

    def _earns_waiver(self, pool: list[Seat]) -> bool:
        return len(pool) >= self.settings.waiver_size or set(self.living) <= set(pool)

    def _announce_pools(self) -> None:
        sizes = tuple(map(len, self.pools))
        self.announce(say.PoolSizes(sizes, self.waiver and self.phase == "bidding"), "Pools")

    # Inactivity

    def find_inactive(self, bidders: Collection[Seat]) -> list[Seat]:
        """Asked before the awards, while last round's Targets are still the ones struck."""
        without_a_bid = [seat for seat in self.living if seat not in bidders]
        return [seat for seat in without_a_bid if self.legal_names(seat) and not self._spared(seat)]

    def _spared(self, seat: Seat) -> bool:
        return seat in self.cut_short and seat in self.moves

    def penalise(self, inactive: Sequence[Seat]) -> None:
        for seat in inactive:
            player = self.player_at[seat]
            player.points -= self.settings.inactivity_points
            player.inactivity += 1
            if player.inactivity >= self.settings.inactivity_limit:
                self.out.add(seat)

    def see_off_removed(self, inactive: Sequence[Seat]) -> None:
        for seat in self._removed(inactive):
            self._tell_holdings(seat)
            self.tell(seat, say.Removed(), "Inactivity")

    def _removed(self, inactive: Sequence[Seat]) -> tuple[Seat, ...]:
        return tuple(seat for seat in inactive if seat in self.out)

    # Leaving the game

    def on_removal(self, seat: Seat) -> None:
        requests = {other: self._request_to(other) for other in self.living}
        bidders = self._bidders_on(seat)
        self.out.add(seat)
        self.moves.pop(seat, None)
        self.tell(seat, say.Removed(), "Leaving the game")
        if not self.living:
            self.finish()
        elif self.phase == "bidding" and len(self.living) < 2:
            self._abandon_round()
        elif self.phase == "bidding":
            self._waive_if_one_pool_remains()
            self._strike_from_lists(seat, bidders)
            self._repeat_changed_requests(requests)

    def _bidders_on(self, target: Seat) -> list[Seat]:
        return [
            seat
            for seat, move in self.moves.items()
            if isinstance(move, BidList) and target in self._vet(seat, move).legal
        ]

    def _abandon_round(self) -> None:
        self.moves = {}
        self.sent = {}
        self.phase = "buying"
        if self.waiver:
            self._announce_pools()  # The last post said that the test was waived.
        self.prompt()

    def _waive_if_one_pool_remains(self) -> None:
        if not self.waiver and any(map(self._earns_waiver, self.pools)):
            self.waiver = True
            self._announce_pools()

    def _strike_from_lists(self, target: Seat, bidders: Sequence[Seat]) -> None:
        self.cut_short.update(bidders)
        for seat in bidders:
            self.tell(seat, say.NameRemoved(target), "Leaving the game")

    def _repeat_changed_requests(self, before: Mapping[Seat, Prompt]) -> None:
        for seat in self.living:
            if self._request_to(seat) != before[seat]:
                self._ask_for_list(seat)

    # What you are told

    def tell_results(
        self,
        senders: Collection[Seat],
        bidders: Collection[Seat],
        inactive: Sequence[Seat],
        sales: Mapping[Seat, Sale],
    ) -> None:
        """All but the wins, which are told as they are awarded."""
        for seat in self.seats:
            if seat in inactive:
                self._tell_inactive(seat, silent=seat not in senders)
            elif seat in bidders and seat not in self.wins:
                self.tell(seat, say.Lost(), "Winning a Target")
            elif seat not in bidders and self._spared(seat):
                self.tell(seat, say.Spared(), "Leaving the game")
            elif seat not in bidders and seat not in self.out:
                self.tell(seat, say.Excused(), "Inactivity")
            if seat in sales:
                self.tell(seat, say.Paid(self._received(sales[seat])), "Payment")
        ended = say.RoundEnded(
            round=self.round,
            inactive=tuple(inactive),
            all_active=not inactive,
            penalty=self.settings.inactivity_points,
            removed=self._removed(inactive),
        )
        self.announce(ended, "Inactivity")

    def _tell_inactive(self, seat: Seat, *, silent: bool) -> None:
        inactive = say.Inactive(
            silent=silent,
            no_target=not silent,
            penalty=self.settings.inactivity_points,
            count=self.player_at[seat].inactivity,
            limit=self.settings.inactivity_limit,
        )
        self.tell(seat, inactive, "Inactivity")

    def prompt(self) -> None:
        if self.phase == "buying":
            self._ask_for_orders()
        else:
            self._ask_for_lists()

    def _ask_for_lists(self) -> None:
        self.announce(say.BiddingOpen(self.round, self.settings.rounds), "Bid lists")
        for seat in self.living:
            self._tell_holdings(seat)
            self._ask_for_list(seat)

    def _ask_for_list(self, seat: Seat) -> None:
        rule = "List sizes" if self.advised(seat) else "Inactivity"
        self.tell(seat, self._request_to(seat), rule)

    def _request_to(self, seat: Seat) -> Prompt:
        if advised := self.advised(seat):
            return say.SendList(self.round, advised, barred=self.wins.get(seat))
        return say.SitOut(self.round)

    def _ask_for_orders(self) -> None:
        settings = self.settings
        terms = say.BuyingOpen(settings.unit_price, settings.unit_points, settings.buying_limit)
        self.announce(terms, "Buying points")
        for seat in self.living:
            self._tell_holdings(seat)
            if most := self._largest_order(seat):
                self.tell(seat, say.SendOrder(most), "Buying points")
            else:
                self.tell(seat, say.CannotBuy(settings.unit_price), "Buying points")

    def _tell_holdings(self, seat: Seat) -> None:
        player = self.player_at[seat]
        holdings = say.Holdings(
            cash=player.cash,
            points=player.points,
            certificates=tuple(self._certificates(seat)),
            bank=player.bank,
            inactivity=player.inactivity,
        )
        self.tell(seat, holdings, "What you are told")

    def _certificates(self, seat: Seat) -> list[Seat]:
        held = self.player_at[seat].certificates
        return [other for other in self.seats if other in held]

    # Buying points

    def sell_points(self, orders: Mapping[Seat, Order]) -> None:
        for seat in self.seats:
            if seat in orders:
                self._fill(seat, orders[seat])

    def _fill(self, seat: Seat, order: Order) -> None:
        player = self.player_at[seat]
        units = self._units(seat, order.buy)
        cost = units * self.settings.unit_price
        from_bank = min(cost, player.bank)
        player.bank -= from_bank
        player.cash -= cost - from_bank
        self.yen_outside += cost
        player.bought = units * self.settings.unit_points
        player.points += player.bought
        if units:
            self.tell(seat, say.Bought(player.bought, cost, from_bank), "Buying points")

    def _units(self, seat: Seat, ordered: int) -> int:
        """The whole units that an order comes to, within the limit and the player's means."""
        player = self.player_at[seat]
        spend = min(ordered, self.settings.buying_limit, player.spendable + player.bank)
        return spend // self.settings.unit_price

    def _largest_order(self, seat: Seat) -> int:
        return self._units(seat, self.settings.buying_limit) * self.settings.unit_price

    def _remark_on_order(self, seat: Seat, order: Order) -> None:
        units = self._units(seat, order.buy)
        cost = units * self.settings.unit_price
        taken = say.OrderTaken(units * self.settings.unit_points, cost, cut=cost < order.buy)
        self.tell(seat, taken, "Buying points")

    # Winning

    def repay_loans(self) -> None:
        for seat, player in self.player_at.items():
            player.cash -= self.settings.loan
            self.yen_outside += self.settings.loan
            self.tell(seat, say.LoanRepaid(self.settings.loan), "Winning")
            self._tell_holdings(seat)

    # For the dealer

    def status(self) -> dict[str, Any]:
        return {"pools": self.pools, "waiver": self.waiver}

    def player_status(self, seat: Seat) -> dict[str, Any]:
        player = self.player_at[seat]
        return {
            "points": player.points,
            "cash": player.cash,
            "bank": player.bank,
            "certificates": self._certificates(seat),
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
        self._tell_holdings(seat)

    # For a season

    @property
    def _banks(self) -> Mapping[Seat, int]:
        return self.brought.get("bank", self.settings.bank)

    def paid_back(self, seat: Seat) -> dict[str, Number]:
        """The final cash goes into the bank, even if it is a debt."""
        return {"bank": self.player_at[seat].yen}

    def facing_elimination(self) -> list[Seat]:
        return [seat for seat in self.seats if seat not in self.winners]

    # For the ledger and the conformance suite

    def pinned_holdings(self, seat: Seat) -> Sequence[object]:
        player = self.player_at[seat]
        certificates = self._certificates(seat)
        return [player.points, player.cash, player.bank, player.inactivity, certificates]

    def sample(self, seat: Seat, rng: Random) -> AnyMove:
        if self.phase == "buying":
            return Order(rng.choice([0, 100, 250, 500, 700]))
        targets = rng.sample(self.seats, rng.randint(1, len(self.seats)))
        amounts = [0, 2, 5, 5, 12, 21, 45, 200]
        return BidList(tuple(Bid(target, rng.choice(amounts)) for target in targets))

    def check_invariants(self) -> None:
        at_first = self.settings.cash * len(self.seats) + sum(self._banks.values())
        held = sum(player.yen for player in self.player_at.values())
        assert held + self.yen_outside == at_first, "yen is not conserved"
