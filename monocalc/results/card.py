"""The card's numbers. The site prints them and the bot plays by them, so the two cannot part."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean, linear_regression
from typing import Any

import numpy as np
from scipy.optimize import least_squares

from monocalc.markov.chain import Floats
from monocalc.results import stored
from monocalc.rules.edition_file import load_edition

_NEAREST = 10  # prices are rounded, to be remembered
_NEAR_SHARE, _NEAR_SUM = 0.15, 50  # a price is near enough if it is within either
Rows = Sequence[Mapping[str, Any]]


@dataclass(frozen=True)
class Card:
    price: Mapping[str, int]  # by colour: of the deed that completes it, in a sale or a swap
    railroad: int
    usual_cash: int  # the buyer's, at which those prices hold
    per_hundred: int  # added to a price for each 100 of cash beyond that
    swap_per_hundred: int  # paid in a swap by the richer side, for each 100 of its lead
    other_share: float  # of its set's price: what any other street is worth
    jail_houses: int  # of rivals, a hotel as five: from so many, stay in jail

    # Chosen, not derived.
    room: int = 100  # how far to give way in a swap
    opening_gap: int = 400  # from the limit: where to start haggling
    offers: int = 5  # from the opening to the limit
    wait: int = 3  # rounds, before asking again
    houses_kept: int = 2  # a street: what it keeps the money for, when it pays for a set
    first_goal: int = 3  # houses a street, before any gets more
    cash_kept: int = 500  # for houses, when it spends on spare properties
    reserve: int = 150  # in cash and loans, within one roll of a rival's `first_goal` houses
    few_houses: int = 4  # in the bank: with no more than these, it buys no hotel


@cache
def the_card() -> Card:
    played = stored.load("played-sales").figures
    last = {row["group"]: row["even"][0] for row in played["sets"]}
    cash, prices = zip(*((row["cash"], row["even"][0]) for row in played["cash"]), strict=True)
    groups = load_edition().groups
    long_sets = fmean(price for key, price in last.items() if len(groups[key].squares) > 2)
    return Card(
        price=one_price(last, swap_values(played["swaps"])),
        railroad=_rounded(fmean(row["even"][0] for row in played["railroads"])),
        usual_cash=_rounded(fmean(row["cash"] for row in played["sets"]), 100),
        per_hundred=_rounded(100 * linear_regression(cash, prices).slope, 10),
        swap_per_hundred=_rounded(100 * fmean(row["per_cash_lead"] for row in played["swaps"]), 5),
        other_share=round(fmean(row["even"][0] for row in played["others"]) / long_sets, 1),
        jail_houses=_best_threshold(stored.load("jail-by-houses").figures["counts"]),
    )


def swap_values(swaps: Rows) -> dict[str, float]:
    """A value for each set, 0 on average, whose differences fit every pair's price best.

    With every pair priced, least squares gives each set the mean of its prices against all.
    """
    totals: dict[str, float] = {}
    for row in swaps:
        for key, way in ((row["group"], 1), (row["against"], -1)):
            totals[key] = totals.get(key, 0) + way * row["even"][0]
    return {key: total / len(totals) for key, total in totals.items()}


def one_price(last: Mapping[str, float], swaps: Mapping[str, float]) -> dict[str, int]:
    """For each set, between what it fetched in sales and in swaps, so that there is one ranking.

    Swaps give only each set's lead over the others. The fit keeps the worst misses small.
    """
    sold, others = np.array(list(last.values()), float), len(last) / (len(last) - 1)
    played = np.concatenate([sold, [swaps[key] * others for key in last]])
    near = np.maximum(_NEAR_SHARE * abs(played), _NEAR_SUM)

    def misses(prices: Floats) -> Floats:
        given = np.concatenate([prices, (prices - prices.mean()) * others])
        return np.asarray(((given - played) / near) ** 3)

    return dict(zip(last, map(_rounded, least_squares(misses, sold).x), strict=True))


def _best_threshold(counts: Rows) -> int:
    def gain(least: int) -> float:
        return float(sum(row["total_gain"] for row in counts if row["houses"] >= least))

    return max((int(row["houses"]) for row in counts), key=gain)


def _rounded(amount: float, step: int = _NEAREST) -> int:
    return step * round(amount / step)
