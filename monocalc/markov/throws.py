"""Every way in which the dice can move a token, the Speed Die's included."""

from collections import Counter
from itertools import combinations_with_replacement
from typing import NamedTuple

from monocalc.rules.board import BUS, MR_MONOPOLY, SPEED_DIE, rolls
from monocalc.rules.edition import Edition


class Throw(NamedTuple):
    """One move. Those with the same `fall` of the dice are the player's to choose among."""

    fall: int
    ways: int  # for the dice to fall so, of `all_ways`
    total: int  # what a utility charges on
    double: bool
    steps: int
    has_speed_die: bool = False
    goes_on: bool = False  # Mr. Monopoly takes the token on, once it has settled its square


def all_ways(edition: Edition) -> int:
    rules = edition.rules
    white: int = rules.sides**rules.dice
    return white * _faces(edition)


def throws(edition: Edition) -> list[Throw]:
    """With the white dice alone, and then with the Speed Die if the rules have it."""
    rules = edition.rules
    found = [
        Throw(fall, ways * _faces(edition), total, double, total)
        for fall, (total, double, ways) in enumerate(rolls(rules.sides, rules.dice))
    ]
    for fall, (moves, ways) in enumerate(_with_speed_die(edition).items(), start=len(found)):
        total, double, choices, goes_on = moves
        found += [Throw(fall, ways, total, double, steps, True, goes_on) for steps in choices]
    return found


def _faces(edition: Edition) -> int:
    return len(SPEED_DIE) if edition.rules.speed_die else 1


def _with_speed_die(edition: Edition) -> Counter[tuple[int, bool, tuple[int, ...], bool]]:
    """The ways of each total, double, choice of steps, and whether the token then goes on."""
    ways: Counter[tuple[int, bool, tuple[int, ...], bool]] = Counter()
    white = range(1, edition.rules.sides + 1) if edition.rules.speed_die else ()
    for first, second in combinations_with_replacement(white, 2):
        for face in SPEED_DIE:
            total, double = first + second + face * (face < BUS), first == second
            choices: tuple[int, ...] = (total,)
            if face == BUS:
                choices = (first, second, total)
            elif face < BUS and first == second == face:  # to any square, and the turn ends
                choices, double = tuple(range(1, len(edition.squares) + 1)), False
            ways[total, double, choices, face == MR_MONOPOLY] += 1 + (first != second)
    return ways
