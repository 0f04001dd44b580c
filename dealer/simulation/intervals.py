"""How far a rate that was measured may lie from the true one."""

from math import sqrt
from statistics import NormalDist

Z = 1.96  # 95% confidence


def wilson(rate: float, games: int) -> tuple[float, float]:
    centre = (rate + Z**2 / (2 * games)) / (1 + Z**2 / games)
    reach = Z * sqrt(rate * (1 - rate) / games + Z**2 / (4 * games**2)) / (1 + Z**2 / games)
    return max(0, centre - reach), min(1, centre + reach)


def one_of_many(rate: float, games: int, rates: int) -> tuple[float, float]:
    """Wide enough that the intervals of all the rates hold together, 19 times in 20.

    It is Agresti and Coull's, since Wilson's is too narrow for the rare wins of a large table.
    """
    z = NormalDist().inv_cdf(1 - 0.025 / rates)
    padded = games + z**2
    centre = (rate * games + z**2 / 2) / padded
    reach = z * sqrt(centre * (1 - centre) / padded)
    return max(0, centre - reach), min(1, centre + reach)
