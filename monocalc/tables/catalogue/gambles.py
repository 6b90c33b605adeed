"""How surely a whole set repays its cost, round by round."""

from contextlib import suppress
from functools import lru_cache
from itertools import islice

from monocalc.markov.model import Model
from monocalc.money.gamble import MOST_ROUNDS, Gamble, TooManyTotals
from monocalc.money.income import Income
from monocalc.money.levels import set_levels
from monocalc.money.payback import whole_set
from monocalc.rules.board import Group
from monocalc.tables.catalogue.money import COST, rolls_and_turns, shortage
from monocalc.tables.catalogue.sets import OPPONENTS, ROUNDS, per_opponent
from monocalc.tables.column import GROUP, LEVEL, Column
from monocalc.tables.registry import Contents, catalogued

MILESTONES = (5, 10, 20, 30)


@catalogued("payback-odds", "How surely a set pays for itself", options=[OPPONENTS])
def payback_odds(model: Model, opponents: int) -> Contents:
    """The chance that a whole set has paid for itself within so many rounds.

    In a round, each opponent takes one turn. They start on random squares, by the long-run odds,
    and can always pay. A figure is blank if the wait is over 500 rounds. We track every total that
    the rent could add up to, and give no figure if there are over 500. On a very long board, or
    with large dice, we stop sooner.
    """
    income, rows = Income(model), []
    for (group, level), curve in _curves(model, opponents).items():
        outlay = whole_set(income, group, level)
        average = per_opponent(rolls_and_turns(model, outlay)[1], opponents)
        waits = (_first_round(curve, chance) for chance in (0.5, 0.9))
        within = (curve[n - 1] if curve else None for n in MILESTONES)
        rows.append((group.key, level, outlay.cost, average, *waits, *within))
    columns = [
        *(GROUP, LEVEL, COST, ROUNDS),
        Column("median", "50% sure by round", "integer", "in half of games, it has paid by then"),
        Column("p90", "90% sure by round", "integer", "in nine games of ten, it has paid by then"),
        *(
            Column(f"within{n}", f"By round {n}", "probability", f"chance within {n} rounds", 1)
            for n in MILESTONES
        ),
    ]
    return Contents(columns, rows, notice=shortage(model.edition))


@catalogued(
    "payback-curve", "The chance that a set has paid for itself, by round", options=[OPPONENTS]
)
def payback_curve(model: Model, opponents: int) -> Contents:
    """The chance that a whole set has paid for itself by the end of each round.

    We show 30 rounds for each set, or more if it takes longer to reach a chance of 90%.
    """
    rows = (
        (group.key, level, number, chance)
        for (group, level), curve in _curves(model, opponents).items()
        for number, chance in enumerate(curve, start=1)
    )
    paid = Column("chance", "Paid", "probability", "chance of having paid for itself by this round")
    columns = [GROUP, LEVEL, Column("round", "Round", "integer"), paid]
    return Contents(columns, rows, notice=shortage(model.edition))


@lru_cache(maxsize=2)  # two tables read these, for each of a site's two stays
def _curves(model: Model, opponents: int) -> dict[tuple[Group, str], list[float]]:
    gamble = Gamble(model)
    curves: dict[tuple[Group, str], list[float]] = {}
    for group in model.edition.groups.values():
        levels = set_levels(model.edition, group)
        for level in (level for level in levels if level in ("house3", levels[-1])):
            curve = curves[group, level] = []
            with suppress(TooManyTotals):
                for chance in islice(gamble.chances(group, level, opponents), MOST_ROUNDS):
                    curve.append(chance)
                    if len(curve) >= MILESTONES[-1] and chance >= 0.9:
                        break
    return curves


def _first_round(curve: list[float], wanted: float) -> int | None:
    return next((number for number, chance in enumerate(curve, start=1) if chance >= wanted), None)
