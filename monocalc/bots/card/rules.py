"""The card's numbers. The site prints them and the bot plays by them, so the two cannot part."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil
from statistics import fmean, linear_regression, median
from typing import Any

from monocalc.game.files.edition_file import load_edition
from monocalc.play import stored

VERSION = 2  # of the card and its bot: raising it makes their stored matches stale

_NEAREST = 50  # prices are rounded, to be remembered
Rows = Sequence[Mapping[str, Any]]


@dataclass(frozen=True)
class Card:
    last_deed: Mapping[str, int]  # by colour: what the deed that completes it proved worth in play
    usual_cash: int  # the buyer's, at which those prices hold
    per_hundred: int  # added to a price for each 100 of cash beyond that
    swap_value: Mapping[str, int]
    swap_per_hundred: int  # paid in a swap by the richer side, for each 100 of its lead
    room: int  # how far to give way in a swap
    markup: float  # times list price, for any other deed that changes hands
    jail_houses: int  # of rivals, a hotel as five: from so many, stay in jail

    # Chosen, not derived.
    opening_share: float = 0.5  # of the price: the first offer for a deed
    opening_gap: int = 500  # below the limit: the first offer in a swap
    offers: int = 4  # from the opening to the limit
    wait: int = 5  # rounds, before asking again
    first_goal: int = 3  # these three are how `holder` builds, which the bot leaves to it
    reserve: int = 50
    wary_reserve: int = 150


@cache
def the_card() -> Card:
    prices, edition = stored.load("trade-prices").figures, load_edition()
    values, played = swap_values(prices["swaps"]), stored.load("played-sales").figures["sets"]
    colours = [row for row in prices["worth"] if row["group"] in values]
    last = [row for row in colours if row["held"] + 1 == len(edition.groups[row["group"]].squares)]
    by_cash = [
        (row["value"], row["fair"][0]) for row in prices["factors"] if row["factor"] == "cash"
    ]
    slope = linear_regression([cash for cash, _ in by_cash], [fair for _, fair in by_cash]).slope
    markups = (
        row["least"][0] / fmean(deed.price for deed in edition.groups[row["group"]].squares)
        for row in colours
        if row not in last
    )
    return Card(
        last_deed={row["group"]: _rounded(row["even"][0]) for row in played},
        usual_cash=_rounded(median(row["cash"] for row in last), 100),
        per_hundred=_rounded(100 * slope, 10),
        swap_value={key: _rounded(value) for key, value in values.items()},
        swap_per_hundred=_rounded(100 * median(s["per_cash_lead"] for s in prices["swaps"]), 10),
        # Half-way from the fair price to the one at which nothing is gained.
        room=_rounded(median(row["most"][0] - row["least"][0] for row in prices["swaps"]) / 4),
        markup=ceil(2 * median(markups)) / 2,
        jail_houses=_best_threshold(stored.load("jail-by-houses").figures["counts"]),
    )


def swap_values(swaps: Rows) -> dict[str, float]:
    """A value for each set, the weakest at 0, whose differences fit every pair's price best.

    With every pair priced, least squares gives each set the mean of its prices against all.
    """
    totals: dict[str, float] = {}
    for row in swaps:
        for key, way in ((row["group"], 1), (row["against"], -1)):
            totals[key] = totals.get(key, 0) + way * row["fair"][0]
    return {key: (total - min(totals.values())) / len(totals) for key, total in totals.items()}


def _best_threshold(counts: Rows) -> int:
    def gain(least: int) -> float:
        return float(sum(row["total_gain"] for row in counts if row["houses"] >= least))

    return max((int(row["houses"]) for row in counts), key=gain)


def _rounded(amount: float, step: int = _NEAREST) -> int:
    return step * round(amount / step)
