"""Arithmetic that gives the same last bit everywhere, so that a seed gives the same game."""

from collections.abc import Callable
from typing import cast

import numpy as np

from monocalc.play.compiled.marks import kernel

# A number in single precision. What is worked out from two of them has that precision too.
single = cast(Callable[[float], float], np.float32)

_SQUARINGS = 9


@kernel
def exp(x: float) -> float:
    """Padé's approximant of degree 6 for a small part of x, squared again and again.

    It takes no branch, and is right to 12 digits up to ±400, which no network's score exceeds.
    """
    part = x / (1 << _SQUARINGS)
    square = part * part
    even = 1 + square * (5 / 44 + square * (1 / 792 + square * (1 / 665_280)))
    odd = part * (1 / 2 + square * (1 / 66 + square * (1 / 15_840)))
    power = (even + odd) / (even - odd)
    for _ in range(_SQUARINGS):
        power *= power
    return power
