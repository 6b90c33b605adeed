"""A token's first lap: from the start of the game until it reaches or passes Go.

Leaving out the transitions that pass Go gives a matrix Q that loses every token in the end.
Entry (i, j) of N = (I − Q)⁻¹ is the number of times that a token in state i can expect to be in
state j before then (Kemeny and Snell, *Finite Markov Chains*, chapter 3).
"""

from collections.abc import Callable
from functools import cached_property

import numpy as np
from scipy.sparse import diags_array, eye_array
from scipy.sparse.linalg import SuperLU, splu

from monocalc.markov.chain import COUNTS, Chain, Floats, State, build_chain
from monocalc.markov.long_run import closed_class, reached_from
from monocalc.markov.short_run import Turn, by_place, certainly
from monocalc.rules.edition import GO

START = State(GO)


class FirstLap:
    """The roll that completes the lap counts as a landing only if it ends on Go."""

    def __init__(self, chain: Chain) -> None:
        if chain.edition.rules.speed_die:  # which is not rolled on the first lap
            chain = build_chain(chain.edition.under(speed_die=False))
        self._chain, self._within = chain, chain.laps == 0
        self._step = chain.matrix_of(chain.chance * self._within)
        self._states = reached_from(self._step, START.number)

    @cached_property
    def always_ends(self) -> bool:
        """False where cards can hold a token short of Go for ever. Only `lengths` then exist."""
        chain, recurrent = self._chain, closed_class(self._chain)
        laps_for_ever = chain.laps[np.isin(chain.source, recurrent)].any()
        return bool(laps_for_ever or not np.isin(self._states, recurrent).any())

    @cached_property
    def landings(self) -> Floats:
        """The expected number of rolls that end in each place."""
        landings = by_place(self._arrivals)
        landings[GO] += self._flow[~self._within & (self._chain.place == GO)].sum()
        return landings

    @cached_property
    def at_least_once(self) -> Floats:
        """The chance that some roll ends in each place."""
        chain = self._chain
        places = np.arange(len(chain.edition.names))
        visits = self._factors.solve(np.eye(chain.size))
        # All arrivals in a place are the first arrival, times the visits that follow from it.
        own = visits.reshape(len(places), COUNTS, len(places), COUNTS)[places, :, places]
        first = np.linalg.solve(own.swapaxes(1, 2), self._arrivals.reshape(-1, COUNTS, 1))[..., 0]
        chance: Floats = first.sum(axis=1)
        before = self._visits - first[GO] @ visits[GO * COUNTS : (GO + 1) * COUNTS]
        chance[GO] += before[chain.source] @ (chain.chance * (~self._within & (chain.place == GO)))
        return np.clip(chance, 0, 1)

    @property
    def rolls(self) -> float:
        """The expected rolls, the one that completes the lap included."""
        return float(self._flow.sum())

    @property
    def turns(self) -> float:
        """The expected turns, the one that completes the lap included."""
        return float(1 + self._flow @ (self._chain.ends_turn & self._within))

    def lengths(self, most: int) -> tuple[Floats, Floats]:
        """The chances that the lap takes 1, 2, ... `most` rolls, and that many turns."""
        chain, turn = self._chain, Turn(self._chain, counted=self._within)
        finishes = np.bincount(chain.source, chain.chance * ~self._within, chain.size)

        def by_roll(token: Floats) -> tuple[Floats, Floats]:
            return token @ self._step, token

        def by_turn(token: Floats) -> tuple[Floats, Floats]:
            ended, landed = turn.play(token)
            return ended, token + (landed - ended)

        def chances(play: Callable[[Floats], tuple[Floats, Floats]]) -> Floats:
            """`play` gives where tokens are after a step, and where they rolled from during it."""
            token, found = certainly(chain, START), np.zeros(most)
            for count in range(most):
                token, rolled_from = play(token)
                found[count] = rolled_from @ finishes
            return found

        return chances(by_roll), chances(by_turn)

    @cached_property
    def _factors(self) -> SuperLU:
        """Of I − Q. A state that the lap cannot reach is given no way out."""
        size = self._chain.size
        step = diags_array(np.isin(np.arange(size), self._states) * 1.0) @ self._step
        # In board order Q is nearly triangular, since few moves go back.
        return splu((eye_array(size) - step).tocsc(), permc_spec="NATURAL")

    @cached_property
    def _visits(self) -> Floats:
        """The row of N for the start."""
        visits: Floats = self._factors.solve(certainly(self._chain, START), trans="T")
        return visits

    @cached_property
    def _arrivals(self) -> Floats:
        arrivals: Floats = self._visits @ self._step
        return arrivals

    @cached_property
    def _flow(self) -> Floats:
        """The times that each transition is expected to be made."""
        flow: Floats = self._visits[self._chain.source] * self._chain.chance
        return flow
