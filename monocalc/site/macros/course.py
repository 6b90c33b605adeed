"""What the course says of how the chain settles."""

from cmath import phase
from math import log, tau
from typing import NamedTuple

from monocalc.markov.model import Model
from monocalc.markov.settling import second_eigenvalue
from monocalc.site.context import Context
from monocalc.site.registry import macro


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
