"""The arithmetic of sharing the pot, which the rules and the strategies both use."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import repeat


def count_parts(bets: Sequence[int], *, count_self: bool) -> list[int]:
    """Return each bet's parts: the number of bettors whose bet is no higher.

    A pass is not a bet. Bets of 5, 1, 0 and 5 earn 3, 1, 0 and 3 parts with `count_self`.
    """
    placed = sorted(filter(None, bets))
    at_or_below = list(map(bisect_right, repeat(placed), bets))
    return at_or_below if count_self else [count - 1 if count else 0 for count in at_or_below]


def pay(pot: int, parts: Sequence[int]) -> list[int]:
    """Return each player's share of the pot, in proportion to their parts and rounded down."""
    all_parts = sum(parts) or 1
    return [pot * part // all_parts for part in parts]
