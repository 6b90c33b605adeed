"""The rent that one opponent has paid on a colour set, followed from landing to landing.

On a long board a set takes hundreds of rounds to repay, and nearly every roll misses it. What
follows a landing depends only on the state in which it leaves the token, so the landings are a
Markov renewal process. Its kernel F[n] is the chance that the next landing, of each kind, comes
n turns later. The times of successive landings are then convolutions with F.

Let T be the matrix of a turn, H the chance of a turn's first landing, and V where the turn ends
after a landing. The turns without a landing are Q = T − HV, and F[n] needs Qⁿ⁻¹H. Every such
power is a product of a long stride and a short one, so that few need working out.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.fft import irfft, rfft
from scipy.sparse import csc_array, eye_array
from scipy.sparse.linalg import splu

from monocalc.markov.chain import COUNTS, Chain, Floats, Ints
from monocalc.markov.long_run import closed_class

_STRIDE = 16  # turns


class _Kernel(NamedTuple):
    places: Ints  # of each kind of landing
    first: Floats  # by turn and kind: the chance of the first landing of all
    spectrum: NDArray[np.complex128]  # of F: by frequency, this kind and the next


class Renewal:
    def __init__(self, chain: Chain, start: Floats) -> None:
        """`start` has the chance of each state, which must be one that the long run visits."""
        self._chain = chain
        self._made = np.isin(chain.source, closed_class(chain))
        self._rests = np.unique(chain.target[self._made & chain.ends_turn])  # between turns
        self._start = start[self._rests]
        self._moved = self._made & chain.moved
        again = chain.matrix_of(chain.chance * ~chain.ends_turn)
        self._whole_turn = splu((eye_array(chain.size) - again).tocsc()).solve
        ending = chain.matrix_of(chain.chance * chain.ends_turn)[:, self._rests]
        self._ends = self._whole_turn(ending.toarray())  # from any state that is about to roll
        self._turn = self._ends[self._rests]
        self._stride = np.linalg.matrix_power(self._turn, _STRIDE)
        self._kernel = lru_cache(1)(self._kernel_of)  # a set's levels share it

    def paid(self, rents: Mapping[int, int], totals: Ints, turns: int) -> Floats:
        """The chance of having paid each total by the end of turn 1, 2, ... `turns`.

        `rents` goes by square. `totals` holds, in order, every sum of them up to its last.
        """
        rents = {place: rent for place, rent in rents.items() if rent}
        places, first, spectrum = self._kernel(tuple(rents), turns // _STRIDE + 1)
        horizon = len(first)
        due = np.array([rents[place] for place in places.tolist()], dtype=np.int64)
        before = totals[:, None] - due
        earlier = np.where(np.isin(before, totals), np.searchsorted(totals, before), -1)

        # By total, kind and turn: the chance of the landing that ends that total. Row −1 stays 0.
        leaving = np.zeros((len(totals) + 1, len(due), horizon))
        leaving[0] = first.T
        change = np.zeros((len(totals), horizon))
        change[:1, 0] = 1
        # Totals that are closer than the least rent cannot lead to one another.
        bands = totals // min(rents.values(), default=1)
        for band in np.unique(bands)[1:]:
            rows = bands == band
            reaching = leaving[earlier[rows], np.arange(len(due))]
            by_frequency = rfft(reaching, 2 * horizon).transpose(2, 0, 1)
            following = np.ascontiguousarray(by_frequency) @ spectrum
            leaving[:-1][rows] = irfft(following.transpose(1, 2, 0))[..., :horizon]
            change[rows] = reaching.sum(axis=1)
        chances: Floats = (change - leaving[:-1].sum(axis=1)).cumsum(axis=1)
        return chances[:, 1 : turns + 1]

    def _kernel_of(self, places: tuple[int, ...], strides: int) -> _Kernel:
        """A kind of landing is the state that it leads to, and whether it ends the turn."""
        chain = self._chain
        lands = np.flatnonzero(self._moved & np.isin(chain.place, places))
        kinds, kind = np.unique(
            2 * chain.target[lands] + chain.ends_turn[lands], return_inverse=True
        )
        states, is_over = kinds // 2, (kinds % 2 == 1)[:, None]
        by_roll = csc_array(
            (chain.chance[lands], (chain.source[lands], kind)), shape=(chain.size, len(kinds))
        )
        landings = self._whole_turn(by_roll.toarray())  # expected, in what is left of a turn
        # All the landings of a turn are its first, times those that follow from it.
        same = np.eye(len(kinds))
        to_first = np.linalg.inv(same + landings[states] * ~is_over)
        h = landings[self._rests] @ to_first
        v = np.where(is_over, states[:, None] == self._rests, self._ends[states])

        short = np.hstack([step.T for step in _powers(h.T, (self._turn - h @ v).T, _STRIDE)])
        # A stride without a landing is any stride, less those whose first landing is in each turn.
        stride = self._stride - short @ np.vstack(_powers(v, self._turn, _STRIDE)[::-1])
        long = np.vstack(_powers(np.vstack([self._start, to_first @ v]), stride, strides))
        later = (long @ short).reshape(strides, 1 + len(kinds), _STRIDE, len(kinds)).swapaxes(1, 2)
        later = later.reshape(strides * _STRIDE, 1 + len(kinds), len(kinds))[:-1]
        first = np.vstack([np.zeros(len(kinds)), later[:, 0]])
        kernel = np.concatenate([[same - to_first], later[:, 1:]])
        padded = 2 * len(kernel)  # so that a convolution does not wrap round
        return _Kernel(states // COUNTS, first, rfft(kernel, padded, axis=0))


def _powers(rows: Floats, matrix: Floats, count: int) -> list[Floats]:
    """The rows times the matrix to the power 0, 1, ... `count` − 1."""
    found = [rows]
    while len(found) < count:
        found.append(found[-1] @ matrix)
    return found
