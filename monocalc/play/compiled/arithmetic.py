"""`exp` and `log`. Libraries differ in their last bit, and a seed must give one game everywhere."""

import math

from monocalc.play.compiled.marks import kernel

_LOG_2, _ROOT_2 = 0.6931471805599453, 1.4142135623730951
_WIDEST_SHIFT = 62


@kernel
def exp(x: float) -> float:
    """A power of two, times Padé's approximant of degree 6 for what is left."""
    twos = math.floor(x * (1 / _LOG_2) + 0.5)
    rest = x - twos * _LOG_2
    square = rest * rest
    even = 1 + square * (5 / 44 + square * (1 / 792 + square * (1 / 665_280)))
    odd = rest * (1 / 2 + square * (1 / 66 + square * (1 / 15_840)))
    power, left = 1.0, min(abs(twos), 1_100)
    while left > _WIDEST_SHIFT:
        power, left = power * (1 << _WIDEST_SHIFT), left - _WIDEST_SHIFT
    power *= 1 << left
    return (
        (even + odd) * power / (even - odd) if twos > 0 else (even + odd) / ((even - odd) * power)
    )


@kernel
def log(x: float) -> float:
    """Of a positive number: halve or double it to near 1, then sum the series of artanh."""
    twos = 0
    while x > _ROOT_2 and twos < 1_100:
        x, twos = x / 2, twos + 1
    while x < 1 / _ROOT_2 and twos > -1_100:
        x, twos = x * 2, twos - 1
    ratio, total = (x - 1) / (x + 1), 0.0
    for odd in range(19, 0, -2):
        total = total * (ratio * ratio) + 1 / odd
    return twos * _LOG_2 + 2 * ratio * total
