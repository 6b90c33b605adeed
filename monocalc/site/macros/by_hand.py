"""Sums that a reader can follow with a pencil. They are fractions, so that pages can show them."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations
from typing import Any, NamedTuple

import numpy as np
from flint import fmpz_mat
from markupsafe import Markup

from monocalc.markov.chain import State
from monocalc.markov.model import Model
from monocalc.rules.board import Square, rolls
from monocalc.site.context import Context
from monocalc.site.registry import macro, text_filter


@text_filter
def frac(_: Context, value: Fraction | int, over: int | None = None) -> Markup:
    """A fraction for a formula: in its lowest terms, or over a chosen denominator."""
    bottom = over or value.denominator
    if (top := value * bottom).denominator != 1:
        raise ValueError(f"{value} cannot be written over {bottom}")
    written = abs(top) if bottom == 1 else rf"\frac{{{abs(top)}}}{{{bottom}}}"
    return Markup(f"{'-' * (top < 0)}{written}")


class Dice(NamedTuple):
    faces: range
    throws: int
    chance: dict[int, Fraction]  # of each total
    double: Fraction
    mean: Fraction


@macro
def two_dice(context: Context, sides: int | None = None) -> Dice:
    sides = sides or context.edition.rules.sides
    chance: dict[int, Fraction] = defaultdict(Fraction)
    for roll in rolls(sides):
        chance[roll.total] += Fraction(roll.ways, sides**2)
    double = Fraction(sum(roll.ways for roll in rolls(sides) if roll.double), sides**2)
    mean = sum((total * share for total, share in chance.items()), Fraction())
    return Dice(range(1, sides + 1), sides**2, dict(chance), double, mean)


@macro
def roll_from(
    context: Context, start: int, total: int | None = None, doubles: int = 0
) -> dict[int, Fraction]:
    """The chance that one roll from a square ends in each place, perhaps given its total."""
    chain = context.model().chain
    taken = chain.source == State(start, doubles).number
    ends: dict[int, Fraction] = defaultdict(Fraction)
    for index in np.flatnonzero(taken & (chain.total == total) if total else taken):
        end = chain.outcomes[chain.outcome[index]]
        ends[end.place] += Fraction(int(chain.ways[index]), end.one_in)
    whole = sum(ends.values())
    return {place: ways / whole for place, ways in sorted(ends.items())}


@macro
def rounding_upset(_: Context, model: Model, decimals: int) -> tuple[Square, Square]:
    """Of the hotels that rounded odds put in the wrong order, the two that are furthest apart."""
    streets = model.edition.streets
    true = {s: model.landing[s.number] * s.rents[-1] for s in streets}
    rough = {s: round(model.landing[s.number], decimals) * s.rents[-1] for s in streets}
    upsets = ((a, b) for a, b in permutations(streets, 2) if rough[a] < rough[b])
    return max(upsets, key=lambda pair: true[pair[0]] - true[pair[1]])


class TinyChain(NamedTuple):
    names: list[str]
    matrix: Any
    after: list[Any]  # the chances after no moves, one move, and so on
    long_run: list[Fraction]


@macro
def tiny_chain(_: Context, stops: Sequence[str], moves: int = 6) -> TinyChain:
    """A ring on which a coin moves a token one or two squares. `stops` names where it then rests.

    So a square that sends the token elsewhere is written as the name of that place.
    """
    names = list(dict.fromkeys(stops))
    ways = np.zeros((len(names), len(names)), dtype=object)
    for row, name in enumerate(names):
        for steps in (1, 2):
            ways[row, names.index(stops[(stops.index(name) + steps) % len(stops)])] += 1
    matrix, identity = ways * Fraction(1, 2), np.eye(len(names), dtype=int)
    after = [identity[0].astype(object)]
    for _move in range(moves):
        after.append(after[-1] @ matrix)
    solutions, _count = fmpz_mat((ways - 2 * identity).T.tolist()).nullspace()
    weights = [int(solutions[row, 0]) for row in range(len(names))]
    return TinyChain(names, matrix, after, [Fraction(w, sum(weights)) for w in weights])
