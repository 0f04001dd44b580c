"""Pools: the connected groups of a round's Victors and Targets."""

from collections.abc import Mapping, Sequence

from dealer.kit import Seat


def connected_groups(wins: Mapping[Seat, Seat], seats: Sequence[Seat]) -> list[list[Seat]]:
    """Each Pool in seat order; largest first, and then by first seat."""
    group: dict[Seat, set[Seat]] = {}
    for victor, target in wins.items():
        joined = group.get(victor, {victor}) | group.get(target, {target})
        group |= dict.fromkeys(joined, joined)
    pools: dict[int, list[Seat]] = {}
    for seat in filter(group.__contains__, seats):
        pools.setdefault(id(group[seat]), []).append(seat)
    return sorted(pools.values(), key=len, reverse=True)
