"""What the course works out. Sums that a reader can follow with a pencil are in fractions."""

import re
from cmath import phase
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import permutations
from math import log, tau
from typing import Any, NamedTuple

import numpy as np
from flint import fmpz_mat
from markupsafe import Markup

from monocalc.charts.style import rounded
from monocalc.markov.chain import COUNTS, State, outcomes
from monocalc.markov.model import Model, by_square, modal_string
from monocalc.markov.settling import Podium, roll_by_roll, second_eigenvalue
from monocalc.rules.board import Square, rolls
from monocalc.site.context import Context
from monocalc.site.macros import macro, text_filter
from monocalc.tables.catalogue.course import TOP


@text_filter
def frac(value: Fraction | int, over: int | None = None) -> Markup:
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
def rounding_upset(model: Model, decimals: int) -> tuple[Square, Square]:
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
def tiny_chain(stops: Sequence[str], moves: int = 6) -> TinyChain:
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


class Fading(NamedTuple):
    """The second eigenvalue, and what it means in rolls."""

    value: complex
    size: float
    circuit: float  # rolls in which its pattern goes once round the board

    def rolls_to(self, share: float) -> float:
        """The rolls in which its pattern fades to this share of itself."""
        return log(share) / log(self.size)


@macro
def fading(model: Model) -> Fading:
    value = second_eigenvalue(model.chain)
    return Fading(value, abs(value), tau / phase(value))


@macro
def settled_within(context: Context, model: Model, share: float) -> int:
    """The roll from which no more than this share of tokens is out of place."""
    table = context.table("settling", model.edition.rules.jail)
    last = max(row["roll"] for row in table if row["misplaced"] > share)
    return int(table.row(roll=last + 1)["roll"])


class Euler:
    """Project Euler 84 for one pair of dice. It counts In Jail as the jail's own square."""

    def __init__(self, model: Model) -> None:
        self.model, self.string = model, modal_string(model, TOP)
        self.shares = by_square(model, model.landing.array)
        self.states = len(self.shares) * COUNTS

    @cached_property
    def podium(self) -> Podium:
        return Podium(self.model, TOP)

    @cached_property
    def entries(self) -> int:
        """How many of the matrix's entries are not zero."""
        rows = self.model.state_matrix[: self.states].reshape(self.states, -1, COUNTS)
        return int(np.count_nonzero(by_square(self.model, rows.swapaxes(0, 1))))

    def steps_to(self, error: float) -> int:
        """Steps of power iteration from Go until every square is first within this error."""
        steps = (by_square(self.model, chances) for chances in roll_by_roll(self.model.chain))
        return next(n for n, shares in enumerate(steps) if abs(shares - self.shares).max() < error)

    def theory(self, lengths: list[int]) -> dict[str, Any]:
        """The right string, and the risk that a simulation of each length misses it."""
        return {"string": self.string, "risks": rounded(map(self.podium.risk, lengths))}

    @property
    def endings(self) -> list[list[tuple[int | None, float]]]:
        """For each square that the dice reach: where the roll can end, and with what chance."""
        edition = self.model.edition
        return [
            [
                (edition.jail if end.place == edition.in_jail else end.place, float(1 / end.one_in))
                for end in outcomes(edition, square.number)
            ]
            for square in edition.squares
        ]


@macro
def euler_84(context: Context, sides: int, convention: str = "euler", **switches: bool) -> Euler:
    return Euler(context.build.model(context.edition.under(convention, sides=sides, **switches)))


@text_filter
def without_answers(exercises: str) -> Markup:
    """Their Markdown, for a worksheet."""
    return Markup(re.sub(r"(?m)^    \?\?\? solution.*\n(?:        .*\n?)*", "", exercises))


@text_filter
def with_answers(exercises: str) -> Markup:
    """The same with each answer unfolded, for its key."""
    return Markup(str(exercises).replace("??? solution", "!!! solution"))
