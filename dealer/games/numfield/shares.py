"""Dividing the pot."""

from bisect import bisect_right
from collections.abc import Sequence


def count_parts(bets: Sequence[int], *, count_self: bool) -> list[int]:
    """For each bet, the number of bettors whose bet is no higher. A pass has no part and is not counted."""
    placed = sorted(filter(None, bets))
    own = 0 if count_self else 1
    return [bet and bisect_right(placed, bet) - own for bet in bets]


def pay(pot: int, parts: Sequence[int]) -> list[int]:
    all_parts = sum(parts) or 1
    return [pot * part // all_parts for part in parts]
