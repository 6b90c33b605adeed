"""Payback as a gamble: the exact chance that a set has repaid its cost after each round.

One opponent's rent is followed roll by roll, or on a long board from landing to landing. Only the
totals below the cost that the rents can add up to are kept, which are few. The opponents are
independent, so the rent from all of them is a convolution. The set has paid for itself once that
total is no longer below the cost.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from math import ceil, sqrt
from statistics import fmean

import numpy as np
from scipy.sparse import csr_array
from threadpoolctl import ThreadpoolController

from monocalc.markov.chain import Floats, Ints
from monocalc.markov.model import Model
from monocalc.money.income import charges
from monocalc.money.payback import set_cost
from monocalc.money.renewal import Renewal
from monocalc.money.stepping import paid_by_rolls
from monocalc.rules.board import UTILITY_CARD_FACTOR, Group, Kind, rent, rolls

MOST_TOTALS = 500
MOST_ROUNDS = 500
MOST_ENTRIES = 5_000_000  # totals times moves: the work of one roll
_MOST_STEPPED = 50  # squares; on a longer board it is quicker to go from landing to landing
_MOST_RENEWED = 40  # streets in a set; the memory for that grows as their square
_BATCH = 64  # rounds that are added up at once

# The totals below a set's cost; and one opponent's chance of each, in batches of rounds.
Paid = tuple[Ints, Iterable[Floats]]


class TooManyTotals(Exception):
    """The rents are so small beside the cost that their totals cannot all be followed."""


class Gamble:
    """Opponents start their first turn where turns end in the long run, and never go bankrupt."""

    def __init__(self, model: Model) -> None:
        self._chain = chain = model.chain
        self._charges = [(leg.place, *charges(leg)) for leg in chain.legs]
        start = np.bincount(chain.target, model.flow * chain.ends_turn, chain.size)
        self._start = start / start.sum()
        self._landings = model.per_turn.array
        self._moves = chain.matrix_of(chain.chance * chain.ends_turn).nnz

    def chances(self, group: Group, level: str, opponents: int) -> Iterator[float]:
        """The chance that a whole set has repaid its deeds and buildings by round 1, 2, ...

        There are at least `MOST_ROUNDS` of them.
        """
        is_long = len(self._chain.edition.squares) > _MOST_STEPPED and len(self._chain.legs) == 1
        renews = is_long and group.kind is Kind.STREET and len(group.squares) <= _MOST_RENEWED
        totals, batches = (
            self.by_landings(group, level, opponents) if renews else self.by_rolls(group, level)
        )
        sums = np.searchsorted(totals, totals[:, None] + totals)
        left, right = np.nonzero(sums < len(totals))
        pairs = np.arange(len(left))
        add = csr_array(
            (np.ones(len(pairs)), (sums[left, right], pairs)), (len(totals), len(pairs))
        )
        for one in batches:
            together = one
            for _ in range(opponents - 1):
                together = add @ (together[left] * one[right])
            # Beyond these digits is rounding noise.
            yield from np.clip(np.round(1 - together.sum(axis=0), 13), 0, 1).tolist()

    def by_rolls(self, group: Group, level: str) -> Paid:
        """One opponent's rent on a set, roll by roll."""
        chain, by_rent = self._chain, self._chances_by_rent(group, level)
        totals = _totals_below(set_cost(group, level), by_rent)
        if self._moves * len(totals) > MOST_ENTRIES:
            raise TooManyTotals
        return totals, paid_by_rolls(chain, self._start, by_rent, totals)

    def by_landings(self, group: Group, level: str, opponents: int) -> Paid:
        """The same for a colour set, skipping the rolls that miss it."""
        rents = {deed.number: rent(deed, level) for deed in group.squares}
        cost = set_cost(group, level)
        totals = _totals_below(cost, set(rents.values()))
        # The horizon is set beforehand, so first try one by which the set has nearly always repaid.
        needed = 1 + cost / max(fmean(rents.values()), 1)  # landings
        rate = max(opponents * self._landings[list(rents)].sum(), 1 / MOST_ROUNDS)
        likely = min(_BATCH * ceil((needed + 2 * sqrt(needed)) / rate / _BATCH) - 1, MOST_ROUNDS)

        def batches() -> Iterator[Floats]:
            for done, turns in pairwise(sorted({0, likely, MOST_ROUNDS})):
                # On a busy machine, threads would wait for one another at every small product.
                with self._threads.limit(limits=1):
                    paid = self._renewal.paid(rents, totals, turns)
                yield from (paid[:, n : n + _BATCH] for n in range(done, turns, _BATCH))

        return totals, batches()

    @cached_property
    def _threads(self) -> ThreadpoolController:
        return ThreadpoolController()

    @cached_property
    def _renewal(self) -> Renewal:
        return Renewal(self._chain, self._start)

    def _chances_by_rent(self, group: Group, level: str) -> dict[int, Floats]:
        """For each rent, the chance of making each transition and paying just that."""
        chain, rules = self._chain, self._chain.edition.rules
        on_deed = np.zeros(len(chain.edition.names), dtype=np.int64)
        for deed in group.squares:
            on_deed[deed.number] = rent(deed, level)
        paid, fresh = np.zeros_like(chain.place), np.zeros_like(chain.ends_turn)
        for place, multiple, fresh_roll in self._charges:
            paid += on_deed[place] * multiple
            fresh |= fresh_roll & np.isin(place, [deed.number for deed in group.squares])
        by_rent: dict[int, Floats] = defaultdict(lambda: np.zeros_like(chain.chance))
        for amount in np.unique(paid).tolist():
            by_rent[amount] += chain.chance * ((paid == amount) & ~fresh)
        for amount in np.unique(paid[fresh]).tolist():
            made = chain.chance * (fresh & (paid == amount)) / rules.sides**rules.dice
            for roll in rolls(rules.sides, rules.dice):
                by_rent[amount + UTILITY_CARD_FACTOR * roll.total] += made * roll.ways
        return by_rent


def _totals_below(cost: int, rents: Iterable[int]) -> Ints:
    """Every sum of these rents that is less than the cost, in order."""
    totals = newest = {0} if cost else set()
    while newest:
        newest = {total + r for total in newest for r in rents if total + r < cost} - totals
        totals = totals | newest
        if len(totals) > MOST_TOTALS:
            raise TooManyTotals
    return np.array(sorted(totals), dtype=np.int64)
