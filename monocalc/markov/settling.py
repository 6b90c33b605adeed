"""How soon a token forgets that it started on Go.

After n rolls its chances are x₀Pⁿ. Written in P's eigenvectors, that is π plus terms that are each
multiplied by their eigenvalue at every roll. The last to fade has the largest eigenvalue after 1.
"""

from collections.abc import Iterator

import numpy as np

from monocalc.markov.chain import Chain, Floats, State
from monocalc.markov.long_run import reachable
from monocalc.markov.model import Model
from monocalc.markov.short_run import by_place, certainly
from monocalc.rules.edition import GO


def roll_by_roll(chain: Chain) -> Iterator[Floats]:
    """The chance of each place after no rolls, after one, and so on: power iteration from Go."""
    token, step = certainly(chain, State(GO)), chain.matrix.T
    while True:
        yield by_place(token)
        token = step @ token


def misplaced(model: Model, chances: Floats) -> float:
    """The share of tokens that would have to move to match the long run: total variation."""
    return float(np.abs(chances - model.landing.array).sum() / 2)


def second_eigenvalue(chain: Chain) -> complex:
    """The largest after the 1 that belongs to π. Of a conjugate pair, it is the upper one."""
    states = reachable(chain)
    values = np.linalg.eigvals(chain.matrix[states][:, states].toarray())
    second = max(np.delete(values, np.abs(values - 1).argmin()), key=abs, default=0j)
    return complex(second.real, abs(second.imag))
