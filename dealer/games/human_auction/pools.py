"""Pools: the connected groups of a round's Victors and Targets."""

from collections.abc import Mapping, Sequence

from dealer.games.human_auction import facts as say
from dealer.games.human_auction.table import Table
from dealer.kit import Arrow, Sale, Seat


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
