"""The next few turns of a token that starts a turn in a known state.

A transition either ends the turn or earns another roll, so the matrix splits as P = E + A. A turn
is any number of steps of A and then one of E, and each step on the way is a landing. For the
chance of landing somewhere *at least once*, a token is taken off the board when it gets there.
"""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import islice

import numpy as np
from scipy.sparse import diags_array, eye_array
from scipy.sparse.linalg import SuperLU, splu

from monocalc.markov.chain import COUNTS, Chain, Flags, Floats, State, build_chain
from monocalc.markov.long_run import closed_class, reached_from
from monocalc.rules.edition import GO
from monocalc.rules.errors import InputError

MOST_STEPPED = 100  # turns; more are reached by squaring the matrix of a turn
MOST_SQUARED = 100  # squares
_NEGLIGIBLE = 1e-18  # without the three-doubles rule a turn has no longest run of rolls
_START = State(GO)


class Turn:
    """One turn, played on rows of chances by state."""

    def __init__(self, chain: Chain, counted: Flags | bool = True) -> None:
        """Tokens that make a transition which is not `counted` leave the board."""
        chance = chain.chance * counted
        self._ends = chain.matrix_of(chance * chain.ends_turn).T
        self._again = chain.matrix_of(chance * ~chain.ends_turn).T

    def play(self, rolling: Floats, stays: Flags | bool = True) -> tuple[Floats, Floats]:
        """Where the turn ends, and its landings. Tokens go on only from the states in `stays`."""
        ended, landed = np.zeros_like(rolling), np.zeros_like(rolling)
        while rolling.max() > _NEGLIGIBLE:
            ends, again = (self._ends @ rolling.T).T, (self._again @ rolling.T).T
            landed += ends + again
            ended += ends * stays
            rolling = again * stays
        return ended, landed


_whole_turn = lru_cache(4)(Turn)


def certainly(chain: Chain, state: State) -> Floats:
    """The chances by state of a token that is known to be in this one."""
    return np.eye(1, chain.size, state.number).ravel()


def by_place(by_state: Floats) -> Floats:
    places: Floats = by_state.reshape(*by_state.shape[:-1], -1, COUNTS).sum(axis=-1)
    return places


def next_roll(chain: Chain, start: State) -> Floats:
    """The chance that the next roll ends in each place."""
    return by_place(certainly(chain, start) @ chain.matrix)


def stops_by_turn(chain: Chain, start: State, stopovers: bool = True) -> Iterator[Floats]:
    """The expected stops in each place during the next turn, the one after, and so on.

    They are the landings, and unless `stopovers` is false, Mr. Monopoly's stops on the way.
    """
    turn, token = _whole_turn(chain), certainly(chain, start)
    on_the_way = [leg.matrix_of(leg.chance * leg.moved) for leg in chain.legs[:-1] if stopovers]
    while True:
        ended, landed = turn.play(token)
        rolled_from, token = token + landed - ended, ended
        yield by_place(sum((rolled_from @ step for step in on_the_way), landed))


def chance_of(chain: Chain, start: State, turns: int, transitions: Flags) -> float:
    """The chance that the next turns make at least one of some transitions."""
    missed, _ = Turn(chain, ~transitions).play(_every_start(chain))
    return max(1 - float(np.linalg.matrix_power(missed, turns)[start.number].sum()), 0.0)


def landings(chain: Chain, start: State, turns: int) -> Floats:
    """The expected number of rolls that end in each place during the next turns."""
    if turns <= MOST_STEPPED:
        by_turn = stops_by_turn(chain, start, stopovers=False)
        total: Floats = np.sum(list(islice(by_turn, turns)), axis=0)
        return total
    ended, landed = _whole_turn(chain).play(_every_start(chain))
    return _summed(ended, by_place(landed), turns)[start.number, :]


def at_least_once(chain: Chain, start: State, turns: int) -> Floats:
    """The chance that some roll of the next turns ends in each place."""
    turn = _whole_turn(chain)
    there = np.eye(len(chain.edition.names), dtype=bool).repeat(COUNTS, axis=1)
    chance = np.zeros(len(there))
    if turns <= MOST_STEPPED:
        # One token for each place in reach. Stored by state, they move without being copied.
        places = np.flatnonzero(landings(chain, start, turns))
        elsewhere = np.asfortranarray(~there[places])
        waiting = np.asfortranarray(np.tile(certainly(chain, start), (len(places), 1)))
        own = np.arange(len(places))[:, None], places[:, None] * COUNTS + np.arange(COUNTS)
        for _ in range(turns):
            waiting, landed = turn.play(waiting, stays=elsewhere)
            chance[places] += landed[own].sum(axis=1)
    else:
        for place, states in enumerate(there):
            ended, landed = turn.play(_every_start(chain), stays=~states)
            chance[place] = _summed(ended, landed @ states[:, None], turns)[start.number, 0]
    return np.minimum(chance, 1)


def _every_start(chain: Chain) -> Floats:
    if (squares := len(chain.edition.squares)) > MOST_SQUARED:
        raise InputError(
            f"turns: the limit is {MOST_STEPPED} on a board of more than {MOST_SQUARED} squares, "
            f"and this one has {squares:,}."
        )
    return np.eye(chain.size)


def _summed(step: Floats, gain: Floats, steps: int) -> Floats:
    """(I + T + ... + Tⁿ⁻¹)G, which is the top right of the nth power of [[T, G], [0, I]]."""
    states, gains = gain.shape
    whole = np.block([[step, gain], [np.zeros((gains, states)), np.eye(gains)]])
    return np.linalg.matrix_power(whole, steps)[:states, states:]


class FirstLap:
    """A token's first lap: from the start of the game until it reaches or passes Go.

    Leaving out the transitions that pass Go gives a matrix Q that loses every token in the end.
    Entry (i, j) of N = (I − Q)⁻¹ is the number of times that a token in state i can expect to be in
    state j before then (Kemeny and Snell, *Finite Markov Chains*, chapter 3).

    The roll that completes the lap counts as a landing only if it ends on Go.
    """

    def __init__(self, chain: Chain) -> None:
        if chain.edition.rules.speed_die:  # which is not rolled on the first lap
            chain = build_chain(chain.edition.under(speed_die=False))
        self._chain, self._within = chain, chain.laps == 0
        self._step = chain.matrix_of(chain.chance * self._within)
        self._states = reached_from(self._step, _START.number)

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
        by_roll, by_turn = np.zeros(most), np.zeros(most)
        after_rolls = after_turns = certainly(chain, _START)
        for count in range(most):
            ended, landed = turn.play(after_turns)
            rolled_from = after_turns + (landed - ended)
            by_roll[count], by_turn[count] = after_rolls @ finishes, rolled_from @ finishes
            after_rolls, after_turns = after_rolls @ self._step, ended
        return by_roll, by_turn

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
        visits: Floats = self._factors.solve(certainly(self._chain, _START), trans="T")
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
