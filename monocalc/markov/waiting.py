"""How long a token waits: to land somewhere, and to get out of jail.

The wait h for a set of states S obeys h = c + Pg, where c is the cost of one roll and g is h
with zeros on S. One inverse serves every S. With Z = (I − P + 1π)⁻¹ and r = h − g, which is zero
off S, the solutions are g = Z(c − r) + k for a constant k, provided that π(c − r) = 0. That and
g = 0 on S are a system of |S| + 1 equations for r and k.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from scipy import linalg, sparse

from monocalc.markov.chain import COUNTS, Chain, Floats, State
from monocalc.markov.long_run import reached_from
from monocalc.markov.model import Model
from monocalc.rules.switches import MOST_JAIL_TURNS


class Wait(NamedTuple):
    """Expected counts, which include the roll and the turn that end the wait."""

    rolls: float
    turns: float


class Stay(NamedTuple):
    """One stay in jail."""

    leaves: Floats  # the chance of moving out on the first turn, the second and the third
    pays_fine: float

    @property
    def turns(self) -> float:
        """The expected turns that begin in jail."""
        return float(self.leaves @ np.arange(1, len(self.leaves) + 1))


def waits(model: Model, start: State, targets: Iterable[Iterable[int]]) -> list[Wait | None]:
    """The wait for a roll to end on any place of each target.

    It is None unless a token from `start` is sure to keep coming back to the target.
    """
    chain = model.chain
    states = reached_from(chain.matrix, start.number)
    if not np.isin(states, reached_from(chain.matrix.T, int(model.stationary.argmax()))).all():
        return [None for _ in targets]  # Go does not lead to this start, and it can be trapped
    shares = model.stationary[states]
    ends = chain.matrix_of(chain.chance * chain.ends_turn)[states][:, states]
    identity = sparse.eye_array(len(states))
    inverse = linalg.inv((identity - chain.matrix[states][:, states]).toarray() + shares)
    first = int(np.searchsorted(states, start.number))

    def wait(places: Iterable[int]) -> Wait | None:
        there = np.isin(states // COUNTS, list(places))
        if not shares[there].any():
            return None
        costs = np.column_stack([np.ones(len(states)), ends @ ~there])
        rows = np.vstack([inverse[there], shares])
        system = np.column_stack([rows[:, there], np.append(-np.ones(there.sum()), 0)])
        solved = np.linalg.solve(system, rows @ costs)
        on_target = np.zeros_like(costs)
        on_target[there] = solved[:-1]
        rolls, ended = inverse[first] @ (costs - on_target) + solved[-1] + on_target[first]
        return Wait(float(rolls), float(ended + 1))

    return [wait(places) for places in targets]


def stay_in_jail(chain: Chain) -> Stay:
    """What becomes of a token that has just been sent to jail, on a board that has one."""
    still_there, leaves, pays_fine = 1.0, np.zeros(MOST_JAIL_TURNS), 0.0
    for spent in range(MOST_JAIL_TURNS):
        chance = still_there * chain.chance
        chance *= chain.source == State(chain.edition.in_jail, spent).number
        leaves[spent], still_there = chance[chain.moved].sum(), chance[~chain.moved].sum()
        pays_fine += chance[chain.pays_fine].sum()
    return Stay(leaves, float(pays_fine))
