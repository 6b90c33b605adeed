"""What the page on Project Euler 84 works out."""

from functools import cached_property
from statistics import NormalDist
from typing import Any

import numpy as np

from monocalc.markov.chain import COUNTS
from monocalc.markov.model import Model
from monocalc.markov.outcomes import outcomes
from monocalc.markov.ranking import by_square, modal_string
from monocalc.markov.sampling import Podium
from monocalc.markov.settling import roll_by_roll
from monocalc.site.charts.style import rounded
from monocalc.site.context import Context
from monocalc.site.registry import macro
from monocalc.tables.catalogue.course import TOP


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
