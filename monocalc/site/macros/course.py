"""What the course says of the whole chain, and what its scripts play with."""

from cmath import phase
from functools import cached_property
from math import log, tau
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np

from monocalc.game.board import STREET_LEVELS, Kind, rent
from monocalc.markov.chain import COUNTS
from monocalc.markov.model import Model
from monocalc.markov.outcomes import outcomes
from monocalc.markov.ranking import by_square, modal_string
from monocalc.markov.sampling import Podium
from monocalc.markov.settling import roll_by_roll, second_eigenvalue
from monocalc.site.charts.style import rounded
from monocalc.site.context import STAYS, Context
from monocalc.site.registry import macro
from monocalc.tables.catalogue.course import TOP
from monocalc.tables.column import level_name

_FIGURES = 8  # sent to scripts: enough that their sums agree with every printed digit


class Fading(NamedTuple):
    """The second eigenvalue, and what it means in rolls."""

    value: complex
    size: float
    circuit: float  # rolls in which its pattern goes once round the board

    def rolls_to(self, share: float) -> float:
        """The rolls in which its pattern fades to this share of itself."""
        return log(share) / log(self.size)


@macro
def fading(_: Context, model: Model) -> Fading:
    value = second_eigenvalue(model.chain)
    return Fading(value, abs(value), tau / phase(value))


@macro
def settled_within(context: Context, model: Model, share: float) -> int:
    """The roll from which no more than this share of tokens is out of place."""
    table = context.table("settling", model.edition.rules.jail)
    last = max(row["roll"] for row in table if row["misplaced"] > share)
    return int(table.row(roll=last + 1)["roll"])


@macro
def chains_for_script(context: Context) -> dict[str, Any]:
    """What `learn/chain.js` reads: for each stay, the matrix row by row and the long run."""

    def written(model: Model) -> dict[str, Any]:
        return {
            "targets": [np.flatnonzero(row) for row in model.state_matrix],
            "chances": [rounded(row[row > 0], _FIGURES) for row in model.state_matrix],
            "longRun": rounded(model.landing.array, _FIGURES),
        }

    return {"counts": COUNTS, "stays": {stay: written(context.model(stay)) for stay in STAYS}}


@macro
def streets_for_script(context: Context) -> dict[str, Any]:
    """What `learn/rent.js` reads: each street's rents, and its odds under each stay."""
    edition = context.edition
    streets = [
        {
            "colour": edition.groups[deed.group].colour,
            "rents": [rent(deed, level) for level in STREET_LEVELS],
            "chance": {stay: round(context.model(stay).landing[deed.number], 12) for stay in STAYS},
        }
        for deed in edition.deeds
        if deed.kind is Kind.STREET
    ]
    levels = list(map(level_name, STREET_LEVELS))
    return {"currency": edition.currency, "levels": levels, "streets": streets}


@macro
def normal_below(_: Context, deviations: float) -> float:
    return NormalDist().cdf(deviations)


@macro
def normal_quantile(_: Context, share: float) -> float:
    return NormalDist().inv_cdf(share)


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
                (edition.jail if end.place == edition.in_jail else end.place, 1 / end.one_in)
                for end in outcomes(edition, square.number)
            ]
            for square in edition.squares
        ]


@macro
def euler_84(context: Context, sides: int, convention: str = "euler", **switches: bool) -> Euler:
    return Euler(context.build.model(context.edition.under(convention, sides=sides, **switches)))
