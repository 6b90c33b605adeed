"""Payback as a gamble: the exact chance that a set has repaid its cost after each round.

One opponent's rent is followed roll by roll, or on a long board from landing to landing. Only the
totals below the cost that the rents can add up to are kept, which are few. The opponents are
independent, so the rent from all of them is a convolution. The set has paid for itself once that
total is no longer below the cost.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import pairwise
from math import ceil, sqrt
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.fft import irfft, rfft
from scipy.sparse import csc_array, csr_array, eye_array
from scipy.sparse.linalg import splu
from threadpoolctl import ThreadpoolController

from monocalc.markov.chain import COUNTS, Chain, Floats, Ints
from monocalc.markov.long_run import closed_class
from monocalc.markov.model import Model
from monocalc.money.income import charges
from monocalc.money.payback import set_cost
from monocalc.rules.board import UTILITY_CARD_FACTOR, Group, Kind, rent, rolls

MOST_TOTALS = 500
MOST_ROUNDS = 500
MOST_ENTRIES = 5_000_000  # totals times moves: the work of one roll
_MOST_STEPPED = 50  # squares; on a longer board it is quicker to go from landing to landing
_MOST_RENEWED = 40  # streets in a set; the memory for that grows as their square
_BATCH = 64  # rounds that are added up at once

# The totals below a set's cost; and one opponent's chance of each, in batches of rounds.
Paid = tuple[Ints, Iterable[Floats]]
_NEGLIGIBLE = 1e-17  # ends a turn whose doubles can go on for ever
_STRIDE = 16  # turns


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
        totals = _totals_below(set_cost(chain.edition, group, level), by_rent)
        if self._moves * len(totals) > MOST_ENTRIES:
            raise TooManyTotals
        return totals, paid_by_rolls(chain, self._start, by_rent, totals)

    def by_landings(self, group: Group, level: str, opponents: int) -> Paid:
        """The same for a colour set, skipping the rolls that miss it."""
        rents = {deed.number: rent(deed, level) for deed in group.squares}
        cost = set_cost(self._chain.edition, group, level)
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
    def _renewal(self) -> "Renewal":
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
                by_card = UTILITY_CARD_FACTOR * chain.edition.scale * roll.total
                by_rent[amount + by_card] += made * roll.ways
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


def paid_by_rolls(
    chain: Chain, start: Floats, by_rent: Mapping[int, Floats], totals: Ints
) -> Iterator[Floats]:
    """The chance of having paid each total by the end of turn 1, 2, ..., each as one column.

    This is a larger chain, whose state is the token's state and the rent paid so far. Its chances
    are a matrix, with a row for each state of the token and a column for each total.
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


class _Kernel(NamedTuple):
    places: Ints  # of each kind of landing
    first: Floats  # by turn and kind: the chance of the first landing of all
    spectrum: NDArray[np.complex128]  # of F: by frequency, this kind and the next


class Renewal:
    """The rent that one opponent has paid on a colour set, followed from landing to landing.

    On a long board a set takes hundreds of rounds to repay, and nearly every roll misses it. What
    follows a landing depends only on the state in which it leaves the token, so the landings are a
    Markov renewal process. Its kernel F[n] is the chance that the next landing, of each kind, comes
    n turns later. The times of successive landings are then convolutions with F.

    Let T be the matrix of a turn, H the chance of a turn's first landing, and V where the turn ends
    after a landing. The turns without a landing are Q = T − HV, and F[n] needs Qⁿ⁻¹H. Every such
    power is a product of a long stride and a short one, so that few need working out.
    """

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
