"""Payback as a gamble: the exact chance that a set has repaid its cost after each round.

One opponent is followed on a larger chain, whose state is the token's state and the rent paid so
far. Only the totals below the cost that the rents can add up to are kept, which are few. The
opponents are independent, so the rent from all of them is a convolution. The set has paid for
itself once that total is no longer below the cost.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np
from scipy.sparse import csr_array

from monocalc.game.board import Group, rent
from monocalc.game.cards import UTILITY_CARD_FACTOR
from monocalc.game.dice import rolls
from monocalc.markov.chain import Chain, Flags, Floats, Ints
from monocalc.markov.model import Model
from monocalc.money.income import charges
from monocalc.money.payback import set_cost

MOST_TOTALS = 500
MOST_ENTRIES = 5_000_000  # of the larger chain's matrix
_NEGLIGIBLE = 1e-17  # ends a turn whose doubles can go on for ever


class TooManyTotals(Exception):
    """The rents are so small beside the cost that their totals cannot all be followed."""


class Gamble:
    """Opponents start their first turn where turns end in the long run, and never go bankrupt."""

    def __init__(self, model: Model) -> None:
        self._chain = chain = model.chain
        self._multiple, self._fresh_roll = charges(chain)
        start = np.bincount(chain.target, model.flow * chain.ends_turn, chain.size)
        self._start = start / start.sum()

    def chances(self, group: Group, level: str, opponents: int) -> Iterator[float]:
        """The chance that a whole set has repaid its deeds and buildings by round 1, 2, ..."""
        cost, by_rent = set_cost(group, level), self._chances_by_rent(group, level)
        totals = _totals_below(cost, by_rent)
        ending = _one_roll(self._chain, by_rent, totals, self._chain.ends_turn)
        going_on = _one_roll(self._chain, by_rent, totals, ~self._chain.ends_turn)
        added = _positions(totals, totals[:, None] + totals).ravel()
        owing = np.outer(totals == 0, self._start).ravel()
        while True:
            rolling, owing = owing, np.zeros_like(owing)
            while rolling.sum() > _NEGLIGIBLE:
                owing += ending @ rolling
                rolling = going_on @ rolling
            together = one = owing.reshape(len(totals), self._chain.size).sum(axis=1)
            for _ in range(opponents - 1):
                together = np.bincount(added, np.outer(together, one).ravel())[: len(totals)]
            yield max(round(1 - float(together.sum()), 13), 0.0)  # beyond that is rounding noise

    def _chances_by_rent(self, group: Group, level: str) -> dict[int, Floats]:
        """For each rent, the chance of making each transition and paying just that."""
        chain, sides = self._chain, self._chain.edition.rules.sides
        on_deed = np.zeros(len(chain.edition.names), dtype=np.int64)
        for deed in group.squares:
            on_deed[deed.number] = rent(deed, level)
        paid = on_deed[chain.place] * self._multiple
        fresh = self._fresh_roll & np.isin(chain.place, [deed.number for deed in group.squares])
        by_rent: dict[int, Floats] = defaultdict(lambda: np.zeros_like(chain.chance))
        for amount in np.unique(paid).tolist():
            by_rent[amount] += chain.chance * ((paid == amount) & ~fresh)
        for roll in rolls(sides) if fresh.any() else []:
            by_rent[UTILITY_CARD_FACTOR * roll.total] += chain.chance * fresh * roll.ways / sides**2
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


def _positions(totals: Ints, sums: Ints) -> Ints:
    """Where each sum is among the totals; one past the end for a sum that covers the cost."""
    return np.searchsorted(totals, sums).astype(np.int64)


def _one_roll(chain: Chain, by_rent: dict[int, Floats], totals: Ints, kept: Flags) -> csr_array:
    """Some of the transitions, on the larger chain, as a matrix that acts on a column."""
    moves, move = np.unique((chain.target * chain.size + chain.source)[kept], return_inverse=True)
    targets, sources = np.divmod(moves, chain.size)
    if len(moves) * len(totals) > MOST_ENTRIES:
        raise TooManyTotals
    entries = []
    for amount, by_transition in by_rent.items():
        by_move = np.bincount(move, by_transition[kept], len(moves))
        made = np.flatnonzero(by_move)
        after = _positions(totals, totals + amount)
        before = np.flatnonzero(after < len(totals))
        rows = np.add.outer(after[before] * chain.size, targets[made]).ravel()
        columns = np.add.outer(before * chain.size, sources[made]).ravel()
        entries.append((np.tile(by_move[made], len(before)), rows, columns))
    chances, rows, columns = map(np.concatenate, zip(*entries, strict=True))
    return csr_array((chances, (rows, columns)), shape=(len(totals) * chain.size,) * 2)
