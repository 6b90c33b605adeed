"""How far a simulated figure can be trusted."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist

import numpy as np

Z95 = NormalDist().inv_cdf(0.975)


def estimate(count: int, total: int) -> tuple[float, float, float]:
    """A share and the ends of Wilson's 95% interval for it, which holds even near 0 and 1."""
    centre = count + Z95**2 / 2
    spread = Z95 * sqrt(count * (total - count) / total + Z95**2 / 4)
    low, high = (centre - spread) / (total + Z95**2), (centre + spread) / (total + Z95**2)
    return count / total, (low if count else 0.0), (high if count < total else 1.0)


def quantile(counts: Sequence[int], share: float) -> tuple[int, int, int]:
    """The value that a share of a sample does not exceed, and its 95% interval, from ranks.

    `counts[v]` is how often the value v was seen.
    """
    reached = np.cumsum(counts)
    total = int(reached[-1])
    spread = Z95 * sqrt(total * share * (1 - share))
    middle = total * share
    ranks = np.clip([middle, round(middle - spread), round(middle + spread + 1)], 1, total)
    value, low, high = np.searchsorted(reached, ranks).tolist()
    return value, low, high
