"""Settle a round of bids in the rulebook's order, and form the Pools of its Victors and Targets."""

from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime
from itertools import takewhile

from dealer.games.human_auction import facts as say
from dealer.games.human_auction import news
from dealer.games.human_auction.bid_lists import legal_bids
from dealer.games.human_auction.moves import BidList
from dealer.games.human_auction.state import Table
from dealer.kit import Arrow, Sale, Seat, sealed_auction

Bids = dict[Seat, dict[Seat, int]]  # By Target, then by bidder in the order sent.


def settle_round(table: Table, lists: Mapping[Seat, BidList]) -> None:
    bids = assign_targets(table, lists)
    bidders = {bidder for rivals in bids.values() for bidder in rivals}
    inactive = find_inactive(table, bidders)
    sales = auction(table, bids)
    received = pay_and_award(table, sales)
    penalise(table, inactive)
    news.tell_results(table, lists, bidders, inactive, received)
    trade_full_sets(table)
    form(table, sales)
    news.see_off_removed(table, inactive)
    table.cut_short = set()


# Finding your Target


def assign_targets(table: Table, lists: Mapping[Seat, BidList]) -> Bids:
    """The one real bid of each bidder who has one: their first legal bid outside their Pool."""
    bids: Bids = {}
    for seat, move in lists.items():
        legal = legal_bids(table, seat, move)
        target = _first_outside(barred_to(table, seat), legal)
        if target is not None:
            bids.setdefault(target, {})[seat] = legal[target]
        if not table.only_results:
            _record_aim(table, seat, legal, target)
    return bids


def _first_outside(pool: Collection[Seat], names: Collection[Seat]) -> Seat | None:
    for name in names:
        if name not in pool:
            return name
    return None


def _record_aim(table: Table, seat: Seat, legal: dict[Seat, int], target: Seat | None) -> None:
    sent, entry = table.sent[seat]
    aimed = say.Aimed(
        bidder=seat,
        entry=entry,
        sent=datetime.fromtimestamp(sent, UTC),
        pooled=tuple(takewhile(lambda name: name != target, legal)),
        target=target,
        amount=None if target is None else legal[target],
    )
    table.record(aimed, "Finding your Target")


# Winning a Target, Payment and Points


def auction(table: Table, bids: Bids) -> dict[Seat, Sale]:
    """The sale of each Target, in seat order."""
    return {
        target: sealed_auction(bids[target], lot=target, pays="second price")
        for target in table.seats
        if target in bids
    }


def pay_and_award(table: Table, sales: Mapping[Seat, Sale]) -> dict[Seat, int]:
    """Gives what each Target received."""
    table.wins = {sale.winners[0]: target for target, sale in sales.items()}
    received = {}
    for victor, target in table.wins.items():
        sale = sales[target]
        received[target] = _pay(table, victor, target, sale.price)
        _award(table, victor, target, sale, received[target])
    return received


def _pay(table: Table, victor: Seat, target: Seat, price: int) -> int:
    received = min(price, table.settings.income_cap)
    table.player_at[victor].cash -= price
    table.player_at[target].cash += received
    table.yen_outside += price - received
    return received


def _award(table: Table, victor: Seat, target: Seat, sale: Sale, received: int) -> None:
    settings = table.settings
    player = table.player_at[victor]
    is_new = target not in player.certificates
    beaten = len(sale.bids) - 1
    for_certificate = settings.certificate_points if is_new else settings.repeat_points
    for_rivals = beaten * settings.beaten_points
    earned = for_certificate + for_rivals
    player.points += earned
    player.certificates.add(target)
    if not table.only_results:
        working = say.Payment(
            victor=victor,
            target=target,
            price=sale.price,
            received=received,
            confiscated=sale.price - received,
            for_certificate=for_certificate,
            for_rivals=for_rivals,
            beaten=beaten,
        )
        table.record(sale, "Winning a Target")
        table.record(working, "Points")
    table.tell(victor, say.Won(target, sale.price, earned, is_new), "Points")


def trade_full_sets(table: Table) -> None:
    living = table.living
    everyone = set(living)
    for seat in living if len(living) > 1 else ():
        player = table.player_at[seat]
        if everyone - player.certificates <= {seat}:
            player.points += table.settings.set_points
            player.certificates.clear()
            table.tell(seat, say.FullSet(table.settings.set_points), "Points")


# Inactivity


def find_inactive(table: Table, bidders: Collection[Seat]) -> list[Seat]:
    """Asked before the awards, while last round's Targets are still the ones struck."""
    without_a_bid = [seat for seat in table.living if seat not in bidders]
    return [seat for seat in without_a_bid if table.legal_names(seat) and not table.is_spared(seat)]


def penalise(table: Table, inactive: Sequence[Seat]) -> None:
    for seat in inactive:
        player = table.player_at[seat]
        player.points -= table.settings.inactivity_points
        player.inactivity += 1
        if player.inactivity >= table.settings.inactivity_limit:
            table.out.add(seat)


def form(table: Table, sales: Mapping[Seat, Sale]) -> None:
    table.pools = connected_groups(table.wins, table.seats)
    table.waiver = earn_waiver(table)
    if not table.only_results:
        _record(table, sales)


def connected_groups(wins: Mapping[Seat, Seat], seats: Sequence[Seat]) -> list[list[Seat]]:
    """Each Pool in seat order; largest first, and then by first seat."""
    group: dict[Seat, set[Seat]] = {}
    for victor, target in wins.items():
        joined = group.get(victor, {victor}) | group.get(target, {target})
        for member in joined:
            group[member] = joined
    pools: dict[int, list[Seat]] = {}
    for seat in filter(group.__contains__, seats):
        pools.setdefault(id(group[seat]), []).append(seat)
    return sorted(pools.values(), key=len, reverse=True)


def earn_waiver(table: Table) -> bool:
    """Whether a Pool is large enough, or holds everyone who is left."""
    living = set(table.living)
    size = table.settings.waiver_size
    return any(len(pool) >= size or living.issubset(pool) for pool in table.pools)


def barred_to(table: Table, seat: Seat) -> list[Seat]:
    """The seat's own Pool, unless the test is waived."""
    if not table.waiver:
        for pool in table.pools:
            if seat in pool:
                return pool
    return []


def announce_sizes(table: Table) -> None:
    sizes = tuple(map(len, table.pools))
    table.announce(say.PoolSizes(sizes, table.waiver and table.phase == "bidding"), "Pools")


def _record(table: Table, sales: Mapping[Seat, Sale]) -> None:
    arrows = {
        victor: Arrow(victor, target, f"{sales[target].price}m")
        for victor, target in table.wins.items()
    }
    for pool in table.pools:
        wins = tuple(arrows[seat] for seat in pool if seat in arrows)
        table.record(say.NewPool(tuple(pool), wins), "Pools")
