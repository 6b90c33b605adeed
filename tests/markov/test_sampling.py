import numpy as np
import pytest

import monocalc
from monocalc.markov.chain import COUNTS
from monocalc.markov.model import Model
from monocalc.markov.settling import Podium, variances
from tests.markov.boards import board


@pytest.mark.parametrize("jail", ["short", "long"])
def test_the_variance_is_the_sum_of_the_covariances_at_every_lag(jail):
    model = monocalc.solve(jail=jail)
    scores = np.random.default_rng(0).normal(size=(len(model.landing), 4))
    score = scores.repeat(COUNTS, axis=0)
    score -= model.stationary @ score
    expected, later = model.stationary @ score**2, score
    for _ in range(400):
        later = model.state_matrix @ later
        expected += 2 * model.stationary @ (score * later)
    assert variances(model, scores) == pytest.approx(expected, rel=1e-9)


def test_independent_rolls_have_the_binomial_variance():
    """On a ring of six, one die alone makes every square equally likely."""
    model = Model(board(["free"] * 5, three_doubles=False))
    assert variances(model, np.eye(6)) == pytest.approx([1 / 6 * 5 / 6] * 6)


def test_no_number_of_rolls_settles_a_tie():
    assert Podium(Model(board(["free"] * 9, three_doubles=False))).rolls_for(0.05) is None


def test_the_rolls_needed_find_the_top_three_95_times_in_100(full):
    model, runs = monocalc.solve(convention="euler", sides=4 if full else 2), 1000
    podium, random = Podium(model), np.random.default_rng(84)
    # Every chance is a whole number of these lots, so one draw picks the next state.
    lots = model.edition.rules.sides**2 * 16**2
    states = np.arange(model.chain.size)
    drawn = np.array([states.repeat(np.rint(row * lots).astype(int)) for row in model.state_matrix])
    square = np.where(states // COUNTS == 40, 10, states // COUNTS)

    rolls, every_run = podium.rolls_for(0.05), np.arange(runs)
    state, visits, right = np.zeros(runs, dtype=int), np.zeros((runs, 40), dtype=int), {}
    for roll in range(1, rolls + 1):
        state = drawn[state, random.integers(lots, size=runs)]
        visits[every_run, square[state]] += 1
        if roll in (rolls // 4, rolls):
            right[roll] = (np.argsort(-visits)[:, :3] == podium.order[:3]).all(axis=1).mean()

    assert right[rolls] == pytest.approx(0.95, abs=3 * (0.95 * 0.05 / runs) ** 0.5)
    assert 1 - podium.risk(rolls // 4) - 0.04 < right[rolls // 4] < 0.9
    lead = visits[:, podium.order[2]] - visits[:, podium.order[3]]
    assert lead.var() / rolls == pytest.approx(podium.variances[2], rel=3 * (2 / runs) ** 0.5)
