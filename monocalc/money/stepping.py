"""The rent that one opponent has paid on a set, followed roll by roll.

This is a larger chain, whose state is the token's state and the rent paid so far. Its chances are
held as a matrix, with a row for each state that the token can be in and a column for each total.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from monocalc.markov.chain import Chain, Floats, Ints

_NEGLIGIBLE = 1e-17  # ends a turn whose doubles can go on for ever


def paid_by_rolls(
    chain: Chain, start: Floats, by_rent: Mapping[int, Floats], totals: Ints
) -> Iterator[Floats]:
    """The chance of having paid each total by the end of turn 1, 2, ..., each as one column.

    `by_rent` has, for each rent, the chance of making each transition and paying just that.
    """
    rests = np.unique(chain.target[chain.ends_turn])
    first = _Roll(chain, by_rent, totals, rests, rests)
    owing = np.outer(start[rests], totals == 0)
    while True:
        roll, (owing, rolling) = first, first.play(owing)
        while rolling.sum() > _NEGLIGIBLE:
            roll = roll.following
            ended, rolling = roll.play(rolling)
            owing += ended
        yield owing.sum(axis=0)[:, None]


class _Roll:
    """One roll of a turn, from the states in `sources`. Turns end in the states in `rests`."""

    def __init__(
        self, chain: Chain, by_rent: Mapping[int, Floats], totals: Ints, rests: Ints, sources: Ints
    ) -> None:
        self._game, self._sources = (chain, by_rent, totals, rests), sources
        kept = np.flatnonzero(np.isin(chain.source, sources))
        targets, ends = chain.target[kept], chain.ends_turn[kept]
        self._again, self._rests = np.unique(targets[~ends]), len(rests)
        rows = np.where(
            ends, rests.searchsorted(targets), len(rests) + self._again.searchsorted(targets)
        )
        self._shape = len(rests) + len(self._again), len(totals)

        # First move the token, keeping each rent apart; then add that rent to the total.
        chances = np.array([chance[kept] for chance in by_rent.values()])
        rent, made = np.nonzero(chances)
        moves, move = np.unique(rows[made] * len(by_rent) + rent, return_inverse=True)
        self._move = csr_array(
            (chances[rent, made], (move, sources.searchsorted(chain.source[kept][made]))),
            shape=(len(moves), len(sources)),
        )
        row, paid = np.divmod(moves, len(by_rent))
        after = totals.searchsorted(np.add.outer(list(by_rent), totals))[paid]
        before = np.flatnonzero(after < len(totals))
        to = (row[:, None] * len(totals) + after).ravel()[before]
        self._pay = csr_array(
            (np.ones(len(before)), (to, before)), shape=(np.prod(self._shape), after.size)
        )

    def play(self, rolling: Floats) -> tuple[Floats, Floats]:
        """The tokens whose turn has ended, and those that roll again."""
        after = (self._pay @ (self._move @ rolling).ravel()).reshape(self._shape)
        return after[: self._rests], after[self._rests :]

    @cached_property
    def following(self) -> "_Roll":
        alike = np.array_equal(self._again, self._sources)
        return self if alike else _Roll(*self._game, self._again)
