"""How soon a token forgets that it started on Go, and how far a simulation strays.

After n rolls its chances are x₀Pⁿ. Written in P's eigenvectors, that is π plus terms that are each
multiplied by their eigenvalue at every roll. The last to fade has the largest eigenvalue after 1.

Give each state a score f, less its long-run mean. The average score of n rolls is close to normal,
with variance σ²/n. Rolls depend on one another, so σ² holds the covariances at every lag:

    σ² = π·f² + 2 Σₖ π·(f Pᵏf) = π·(2fg − f²),  where (I − P)g = f.

That fixes g only up to a constant, which cancels because π·f = 0. So one state's g is set to 0.
"""

from bisect import bisect_left
from collections.abc import Iterator
from math import erfc, sqrt

import numpy as np
from scipy.sparse import eye_array
from scipy.sparse.linalg import splu

from monocalc.markov.chain import COUNTS, Chain, Floats, State
from monocalc.markov.long_run import closed_class, reachable
from monocalc.markov.model import Model, by_square, ranks
from monocalc.markov.short_run import by_place, certainly
from monocalc.rules.edition import GO

_MOST_ROLLS = 10**18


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


def variances(model: Model, scores: Floats) -> Floats:
    """σ² for each column of scores, which has a row for each place."""
    states = closed_class(model.chain)
    shares, score = model.stationary[states], scores[states // COUNTS]
    score = score - shares @ score
    free = np.arange(len(states)) != shares.argmax()
    to_come = np.zeros_like(score)
    if len(rest := states[free]):
        system = eye_array(len(rest)) - model.chain.matrix[rest][:, rest]
        to_come[free] = splu(system.tocsc()).solve(score[free])
    found: Floats = np.maximum(shares @ (2 * score * to_come - score**2), 0)
    return found


class Podium:
    """The most visited squares, with In Jail merged, and how hard they are to find by simulation.

    A simulation gets them right if it wins every contest: each against the next, and the last of
    them against every other square.
    """

    def __init__(self, model: Model, top: int = 3) -> None:
        self.shares = by_square(model, model.landing.array)
        self.order = np.argsort(ranks(self.shares), kind="stable")
        ahead = self.order[np.minimum(np.arange(len(self.order) - 1), top - 1)]
        behind = self.order[1:]
        counted = by_square(model, np.eye(len(model.landing)))
        self.gaps = np.round(self.shares[ahead] - self.shares[behind], 12)
        self.variances = variances(model, (counted[ahead] - counted[behind]).T)

    def risk(self, rolls: int) -> float:
        """The chances of losing each contest, added up: a cap on the chance of a wrong answer."""
        contests = zip(self.gaps.tolist(), self.variances.tolist(), strict=True)
        lost = (erfc(gap * sqrt(rolls / 2 / noise)) / 2 for gap, noise in contests if noise)
        return min(1.0, sum(lost))

    def rolls_for(self, risk: float) -> int | None:
        """The fewest rolls that bring the risk this low. None if a tie leaves no right answer."""
        if not self.gaps.all():
            return None
        return bisect_left(range(_MOST_ROLLS), True, lo=1, key=lambda n: self.risk(n) <= risk)
