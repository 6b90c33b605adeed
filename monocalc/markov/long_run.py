"""The long-run distribution: the π with πP = π that sums to 1.

A token that starts on Go ends up in a *closed class*, a set of states that all lead to one
another and to nothing else. If it can reach just one, π is unique and is zero outside it. That
needs no aperiodicity: π is the share of all rolls that end in each state.

Within the class, fixing one state's weight at 1 leaves (I − Q)ᵀx = p, where Q is P without that
state and p is its row. This is nonsingular, and as sparse as P.
"""

from typing import Any

import numpy as np
from flint import fmpq, fmpq_mat
from numpy.typing import NDArray
from scipy.sparse import csr_array, eye_array
from scipy.sparse.csgraph import breadth_first_order, connected_components, shortest_path
from scipy.sparse.linalg import spsolve

from monocalc.markov.chain import COUNTS, Chain, Floats, Ints, State, all_ways, throws
from monocalc.rules.edition import GO
from monocalc.rules.errors import InputError

_SETTLED, _MOST_STEPS = 1e-11, 10_000
_DAMPING = 0.8  # so that the values settle even where a token goes round in step


def reached_from(matrix: csr_array, state: int) -> Ints:
    """The states that this one leads to, itself included, in order."""
    return np.sort(breadth_first_order(matrix, state, return_predecessors=False)).astype(np.int64)


def reachable(chain: Chain) -> Ints:
    """The states that a token starting on Go can be in."""
    return reached_from(chain.matrix, State(GO).number)


def closed_class(chain: Chain) -> Ints:
    """The states that a token starting on Go returns to for ever, in order."""
    _, labels = connected_components(chain.matrix, connection="strong")
    sources, targets = labels[chain.source], labels[chain.target]
    closed = np.setdiff1d(labels[reachable(chain)], sources[sources != targets])
    if len(closed) > 1:
        places = [int(np.argmax(labels == label)) // COUNTS for label in closed]
        first, second, *_ = (chain.edition.labels[place] for place in sorted(places))
        raise InputError(
            f"{chain.edition.source}: the long run is not unique. A token can be trapped for ever "
            f"in any of {len(closed)} parts of the board, such as those around {first} and "
            f"{second}. Change the cards or the dice so that one leads to another."
        )
    return np.flatnonzero(labels == closed[0])


def stationary(chain: Chain) -> Floats:
    """π for every state, in floating point."""
    states = closed_class(chain)
    # Fixing a much-visited state keeps the system well conditioned.
    guess = np.bincount(states, minlength=chain.size).astype(float)
    for _ in range(8):
        guess += guess @ chain.matrix
    fixed = int(guess.argmax())
    rest = states[states != fixed]

    weights = np.zeros(chain.size)
    weights[fixed] = 1
    if len(rest):
        system = eye_array(len(rest), format="csr") - chain.matrix[rest][:, rest]
        weights[rest] = spsolve(
            system.T, (weights @ chain.matrix)[rest], permc_spec="MMD_AT_PLUS_A"
        )
    shares: Floats = weights / weights.sum()
    return shares


def exact_chances(chain: Chain) -> NDArray[Any]:
    """The chance of each transition as a fraction."""
    throws = all_ways(chain.edition)
    by_cards = chain.by_outcome(lambda end: 1 / fmpq(*end.one_in.as_integer_ratio()) / throws)
    chances: NDArray[Any] = by_cards * chain.ways.astype(object)
    if chain.edition.rules.speed_die:
        chances /= chain.choices.astype(object)
    return chances


def exact_stationary(chain: Chain, matrix: NDArray[Any]) -> NDArray[Any]:
    """π for every state in fractions, given the transition matrix in fractions."""
    states = closed_class(chain)
    fixed, rest = states[0], states[1:]
    system = np.eye(len(rest), dtype=int).astype(object) - matrix[np.ix_(rest, rest)]
    solved = fmpq_mat(len(rest), len(rest), system.T.ravel().tolist()).solve(
        fmpq_mat(len(rest), 1, matrix[fixed, rest].tolist())
    )
    weights = np.full(chain.size, fmpq(0), dtype=object)
    weights[states] = [fmpq(1), *solved.entries()]
    shares: NDArray[Any] = weights / weights.sum()
    return shares


def period(chain: Chain) -> int:
    """The greatest common divisor of the lengths of all loops in the closed class."""
    states = closed_class(chain)
    steps = shortest_path(chain.matrix, unweighted=True, indices=states[0])
    inside = np.isin(chain.source, states)
    slack = steps[chain.source[inside]] + 1 - steps[chain.target[inside]]
    return int(np.gcd.reduce(slack.astype(int)))


def most_stops(chain: Chain, scores: Floats) -> Floats:
    """The highest average that a roll can score, for each column of scores for a stop by place.

    Choosing a move after each Bus and each three of a kind makes the chain a Markov decision
    process. The best that any way of choosing can average in the long run is found by relative
    value iteration (Puterman, *Markov Decision Processes*, section 8.5): look one roll further
    ahead, again and again, until every state gains the same from it.
    """
    states = closed_class(chain)
    made = np.flatnonzero(np.isin(chain.source, states))
    falls = np.array([throw.fall for throw in throws(chain.edition)])
    # A row for each move from each state, weighted as if the player always took that move.
    moves, row = np.unique((chain.source * len(falls) + chain.move)[made], return_inverse=True)
    source, move = np.divmod(moves, len(falls))
    chance = (chain.chance * chain.choices)[made]
    to = states.searchsorted(chain.target[made])
    step = csr_array((chance, (row, to)), shape=(len(moves), len(states)))
    score = np.zeros((len(moves), scores.shape[1]))
    for leg in chain.legs:
        stops = chance * (leg.moved | (leg is chain))[made], (row, leg.place[made])
        score += csr_array(stops, shape=(len(moves), len(scores))) @ scores
    _, each_choice = np.unique(source * len(falls) + falls[move], return_index=True)
    _, each_state = np.unique(source[each_choice], return_index=True)

    # Choices among equally many moves form one block: `maximum.reduceat` is many times slower.
    sizes = np.diff(each_choice, append=len(moves))
    blocks = []
    for size in np.unique(sizes):
        rows = (np.arange(size)[:, None] + each_choice[sizes == size]).ravel()
        blocks.append((np.flatnonzero(sizes == size), score[rows], step[rows]))

    value = np.zeros((len(states), scores.shape[1]))
    best = np.empty((len(each_choice), scores.shape[1]))
    for _ in range(_MOST_STEPS):
        for choices, scored, onward in blocks:
            worth = scored + onward @ value
            best[choices] = worth.reshape(-1, len(choices), best.shape[1]).max(axis=0)
        gain: Floats = np.add.reduceat(best, each_state) - value
        if np.ptp(gain, axis=0).max() < _SETTLED:
            break
        value += _DAMPING * (gain - gain[0])
    highest: Floats = gain.max(axis=0)
    return highest
