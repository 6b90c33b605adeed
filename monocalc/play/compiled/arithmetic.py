"""`exp` and `log`. Libraries differ in their last bit, and a seed must give one game everywhere."""

from monocalc.play.compiled.marks import kernel

_LOG_2, _ROOT_2 = 0.6931471805599453, 1.4142135623730951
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
