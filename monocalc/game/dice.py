"""Two fair dice."""

from typing import NamedTuple

FEWEST_SIDES, MOST_SIDES = 2, 100


class Roll(NamedTuple):
    """All that the rules can see of a roll, and the ways of `sides ** 2` to throw it."""

    total: int
    double: bool
    ways: int


def rolls(sides: int) -> list[Roll]:
    """Every distinct roll, by rising total."""
    found = []
    for total in range(2, 2 * sides + 1):
        ways = sides - abs(total - sides - 1)
        doubles = 1 - total % 2
        found += [Roll(total, True, doubles), Roll(total, False, ways - doubles)]
    return [roll for roll in found if roll.ways]


def mean_roll(sides: int) -> int:
    """The expected total of a fresh roll."""
    return sides + 1
