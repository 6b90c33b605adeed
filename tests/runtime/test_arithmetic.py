import math

import numpy as np
import pytest

from monocalc.engine.valuation.appraisal import exp
from monocalc.engine.valuation.records import HIDDEN
from monocalc.games.models import LARGEST_WEIGHT


@pytest.mark.parametrize("reach", [1e-9, 1, 40, HIDDEN * LARGEST_WEIGHT])
def test_exp_is_right_to_12_digits_for_any_score_of_a_network(reach):
    for x in np.linspace(-reach, reach, 2_001).tolist():
        assert exp(x) == pytest.approx(math.exp(x), rel=1e-12, abs=0)


def test_exp_of_nothing_is_exactly_one():
    assert exp(0) == 1
