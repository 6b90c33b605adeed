"""Fair dice: one or two white ones, and the Speed Die."""

from typing import NamedTuple

FEWEST_SIDES, MOST_SIDES = 2, 100

# The Speed Die's faces. Those below BUS are numbers.
NOT_ROLLED, BUS, MR_MONOPOLY = 0, 4, 5
SPEED_DIE = (1, 2, 3, BUS, MR_MONOPOLY, MR_MONOPOLY)
SPEED_DIE_CASH = 1_000  # what each player starts with on top of the usual


class Roll(NamedTuple):
    """All that the usual rules can see of a roll, and the ways of `sides ** dice` to throw it."""

    total: int
    double: bool
    ways: int


def rolls(sides: int, dice: int = 2) -> list[Roll]:
    """Every distinct roll of the white dice, by rising total."""
    if dice == 1:
        return [Roll(total, False, 1) for total in range(1, sides + 1)]
    found = []
    for total in range(2, 2 * sides + 1):
        ways = sides - abs(total - sides - 1)
        doubles = 1 - total % 2
        found += [Roll(total, True, doubles), Roll(total, False, ways - doubles)]
    return [roll for roll in found if roll.ways]


def mean_roll(sides: int, dice: int = 2) -> float:
    """The expected total of a fresh roll, which is of the white dice alone."""
    return dice * (sides + 1) / 2
