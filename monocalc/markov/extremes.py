"""How far a player's choices with the Speed Die can move the odds of a square.

Choosing a move after each Bus and each three of a kind makes the chain a Markov decision process.
The best that any way of choosing can average in the long run is found by relative value iteration
(Puterman, *Markov Decision Processes*, section 8.5): look one roll further ahead, again and again,
until every state gains the same from it.
"""

import numpy as np
from scipy.sparse import csr_array

from monocalc.markov.chain import Chain, Floats
from monocalc.markov.long_run import closed_class
from monocalc.markov.throws import throws

_SETTLED, _MOST_STEPS = 1e-11, 10_000
_DAMPING = 0.8  # so that the values settle even where a token goes round in step


def most_stops(chain: Chain, scores: Floats) -> Floats:
    """The highest average that a roll can score, for each column of scores for a stop by place."""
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
