"""The Markov chain of one token, with one step for each roll of the dice.

A state is a place and a count. On a square, the count is the doubles so far this turn. In jail
it is the turns already spent there (or, where doubles survive jail, the doubles again).

The chain is held as a list of transitions, each of which knows how it happened. The transition
matrix adds up their chances, and any other average is a weighted sum over the same list.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from monocalc.game.dice import rolls
from monocalc.game.edition import Edition
from monocalc.game.rules import DOUBLES_TO_JAIL, MOST_JAIL_TURNS
from monocalc.markov.outcomes import Outcome, outcomes

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

COUNTS = max(DOUBLES_TO_JAIL, MOST_JAIL_TURNS)


class State(NamedTuple):
    place: int
    so_far: int = 0  # doubles, or turns in jail

    @classmethod
    def numbered(cls, number: int) -> "State":
        return cls(*divmod(int(number), COUNTS))

    @property
    def number(self) -> int:
        return self.place * COUNTS + self.so_far


@dataclass(frozen=True, eq=False)
class Chain:
    """Each array has one entry for each transition."""

    edition: Edition
    outcomes: tuple[Outcome, ...]
    source: Ints  # a state's number
    target: Ints
    total: Ints  # of the dice
    double: Flags
    ways: Ints  # to throw those dice
    outcome: Ints  # an index into `outcomes`
    laps: Ints  # times onto or past Go, by dice and by cards: each pays the salary
    ends_turn: Flags
    pays_fine: Flags

    @property
    def size(self) -> int:
        """The number of states, reachable or not."""
        return len(self.edition.names) * COUNTS

    @cached_property
    def place(self) -> Ints:
        """Where each transition's roll ends."""
        return self.target // COUNTS

    @cached_property
    def chance(self) -> Floats:
        """The chance of each transition, given its source."""
        by_cards: Floats = self.by_outcome(lambda outcome: 1 / outcome.one_in)
        return self.ways / self.edition.rules.sides**2 * by_cards

    @cached_property
    def matrix(self) -> csr_array:
        """The transition matrix, from state to state."""
        return self.matrix_of(self.chance)

    def matrix_of(self, weights: Floats) -> csr_array:
        """Weights summed from state to state: `matrix_of(chance * ends_turn)`."""
        matrix = csr_array((weights, (self.source, self.target)), shape=(self.size, self.size))
        matrix.eliminate_zeros()
        return matrix

    def by_outcome(self, value: Callable[[Outcome], Any]) -> NDArray[Any]:
        """A value for each transition that depends on how its roll finished."""
        return np.array([value(outcome) for outcome in self.outcomes])[self.outcome]


def build_chain(edition: Edition) -> Chain:
    """Apply the rules to every state and roll at once, then follow the cards from there."""
    rules, squares, places = edition.rules, len(edition.squares), len(edition.names)
    dice = np.array(rolls(rules.sides))
    source, roll = np.divmod(np.arange(places * COUNTS * len(dice)), len(dice))
    total, double, ways = dice[roll, 0], dice[roll, 1] == 1, dice[roll, 2]
    place, so_far = np.divmod(source, COUNTS)

    jailed = place == edition.in_jail
    trying = jailed & (so_far < rules.jail_tries)
    doubles = np.where(jailed & (not rules.doubles_survive_jail), 0, so_far) + double
    speeding = (doubles == DOUBLES_TO_JAIL) & rules.three_doubles
    held = trying & ~double & (so_far + 1 < MOST_JAIL_TURNS)
    moves = ~(speeding | held)
    again = moves & double & (~trying | rules.jail_doubles_roll_again)
    pays_fine = jailed & moves & ~(trying & double)
    laps, reached = np.divmod(np.where(jailed, edition.jail or 0, place) + total, squares)

    # A token that does not move ends in jail, or where it stands on a board without one.
    halt = place if edition.jail is None else edition.in_jail
    endings = [outcomes(edition, square) for square in range(squares)]
    endings += [[Outcome(stop, moved=False)] for stop in range(places)]
    throw, outcome = _pair(np.where(moves, reached, squares + halt), endings)
    every_outcome = tuple(end for ends in endings for end in ends)
    end = np.array([end.place for end in every_outcome])[outcome]
    card_laps = np.array([end.laps for end in every_outcome])[outcome]

    free = end != edition.in_jail
    counted = (again & rules.three_doubles)[throw] & (free | rules.doubles_survive_jail)
    next_so_far = np.where(counted, doubles[throw], (held * (so_far + 1))[throw])
    return Chain(
        edition,
        every_outcome,
        source=source[throw],
        target=end * COUNTS + next_so_far,
        total=total[throw],
        double=double[throw],
        ways=ways[throw],
        outcome=outcome,
        laps=(laps * moves)[throw] + card_laps,
        ends_turn=~(again[throw] & free),
        pays_fine=pays_fine[throw],
    )


def _pair(stops: Ints, endings: list[list[Outcome]]) -> tuple[Ints, Ints]:
    """Pair each throw with each outcome of the place where it stops, as two lists of indices."""
    sizes = np.array([len(ends) for ends in endings])
    first_outcome, repeats = (sizes.cumsum() - sizes)[stops], sizes[stops]
    throw = np.repeat(np.arange(len(stops)), repeats)
    nth = np.arange(len(throw)) - (repeats.cumsum() - repeats)[throw]
    return throw, first_outcome[throw] + nth
