"""How far a simulated figure can be trusted."""

from collections.abc import Mapping, Sequence
from math import hypot, sqrt
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

Z95 = NormalDist().inv_cdf(0.975)
_RESAMPLES = 1_000

Paired = tuple[float, float, float, float, float]  # before, after, the change, and its interval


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


def paired_shares(table: NDArray[np.int64]) -> Paired:
    """From counts of pairs, by whether a thing happened before and whether it did after.

    The interval is Agresti and Min's (2005): Wald's, with half a pair added to each count.
    """
    total, lost, gained = int(table.sum()), table[1, 0] + 0.5, table[0, 1] + 0.5
    before, after = int(table[1].sum()) / total, int(table[:, 1].sum()) / total
    centre = float(gained - lost) / (total + 2)
    spread = Z95 * sqrt(((gained + lost) / (total + 2) - centre**2) / (total + 2))
    return before, after, after - before, max(centre - spread, -1.0), min(centre + spread, 1.0)


def unpaired_shares(before: Sequence[int], after: Sequence[int]) -> Paired:
    """From a count and its total on each side. The interval is Newcombe's (1998), from Wilson's."""
    (was, was_low, was_high), (now, low, high) = estimate(*before), estimate(*after)
    change = now - was
    return (
        was,
        now,
        change,
        change - hypot(now - low, was_high - was),
        change + hypot(high - now, was - was_low),
    )


def paired_medians(pairs: Mapping[tuple[int, int], int]) -> Paired | None:
    """From counts of pairs of whole numbers, where 0 is one that is missing.

    The interval is the bootstrap's. None if a side has no numbers.
    """
    ordered = sorted(pairs)
    sides, counts = np.array(ordered).T, np.array([pairs[pair] for pair in ordered])

    def medians(weights: NDArray[np.int64]) -> list[int]:
        seen = [np.bincount(side, weights * (side > 0)).astype(int).tolist() for side in sides]
        return [quantile(each, 0.5)[0] for each in seen] if all(map(sum, seen)) else []

    if not (found := medians(counts)):
        return None
    random, total = np.random.default_rng(0), counts.sum()
    again = (medians(random.multinomial(total, counts / total)) for _ in range(_RESAMPLES))
    changes = [after - before for before, after in filter(None, again)]
    low, high = np.quantile(changes, [0.025, 0.975], method="inverted_cdf").tolist()
    return found[0], found[1], found[1] - found[0], low, high
