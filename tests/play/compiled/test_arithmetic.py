import math

import numpy as np
import pytest

from monocalc.play.compiled.arithmetic import exp, log


@pytest.mark.parametrize("reach, error", [(1e-9, 1e-15), (1, 1e-15), (40, 1e-14), (700, 2e-13)])
def test_exp(reach, error):
    """The error grows with the argument, as the effect of the argument's own last bit does."""
    for x in np.linspace(-reach, reach, 2_001).tolist():
        assert exp(x) == pytest.approx(math.exp(x), rel=error, abs=0)


def test_log():
    for x in [*np.geomspace(1e-300, 1e300, 2_001).tolist(), *np.linspace(0.5, 2, 2_001).tolist()]:
        assert log(x) == pytest.approx(math.log(x), rel=1e-15, abs=0)


def test_the_ends():
    assert (exp(0), exp(-1e9), exp(1e9), log(1)) == (1, 0, math.inf, 0)
    assert log(0) < log(5e-324) == pytest.approx(math.log(5e-324))
