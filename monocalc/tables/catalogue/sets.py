"""Whole sets: what they cost and earn, and how soon that repays them on average."""

from collections.abc import Iterator
from itertools import pairwise

from monocalc.markov.model import Model
from monocalc.money.income import Income
from monocalc.money.levels import set_levels
from monocalc.money.payback import Outlay, whole_set
from monocalc.rules import values
from monocalc.rules.board import Group
from monocalc.rules.edition import Edition
from monocalc.rules.position import MOST_PLAYERS
from monocalc.tables.catalogue.money import (
    COST,
    ROLLS,
    TURNS,
    per_roll_and_turn,
    rolls_and_turns,
    shortage,
)
from monocalc.tables.column import GROUP, LEVEL, Cell, Column
from monocalc.tables.registry import Contents, Option, catalogued

USUAL_OPPONENTS, MOST_OPPONENTS = 3, MOST_PLAYERS - 1

OPPONENTS = Option(
    "opponents",
    "N",
    f"How many opponents pay rent, 1 to {MOST_OPPONENTS}.  [default: {USUAL_OPPONENTS}]",
    read=lambda _, given: values.whole(given, 1, MOST_OPPONENTS),
    default=lambda _: USUAL_OPPONENTS,
    say=lambda _, count: f"{count} opponent{'s' * (count > 1)}",
)
PER_ROLL = Column("per_roll", "Per roll", "money", "the set's rent per opponent roll")
PER_TURN = Column("per_turn", "Per turn", "money", "the set's rent per opponent turn")
ROUNDS = Column("rounds", "Rounds", "number", "rounds for the set to pay for itself", 1)


@catalogued("sets", "What each whole set costs and earns", options=[OPPONENTS])
def sets(model: Model, opponents: int) -> Contents:
    """What a set costs in all, at list price with its buildings, and the rent that it earns.

    In a round, each opponent takes one turn. A row for part of a set, such as "2 owned", is the
    average over which ones you own.
    """
    income, rows = Income(model), []
    for group, level in every_set_level(model.edition):
        outlay = whole_set(income, group, level)
        per_roll, per_turn = per_roll_and_turn(model, outlay.gain)
        rolls, turns = rolls_and_turns(model, outlay)
        by_round = per_turn * opponents, per_opponent(turns, opponents)
        rows.append((group.key, level, outlay.cost, per_roll, per_turn, rolls, turns, *by_round))
    per_round = Column("per_round", "Per round", "money", "rent from all opponents in a round")
    columns = [GROUP, LEVEL, COST, PER_ROLL, PER_TURN, ROLLS, TURNS, per_round, ROUNDS]
    return Contents(columns, rows, notice=shortage(model.edition))


@catalogued("sets-by-opponents", "Rounds for a set to pay for itself, by the number of opponents")
def sets_by_opponents(model: Model) -> Contents:
    """The rounds in which a set's average rent pays for its properties and buildings.

    In a round, each opponent takes one turn.
    """
    income, counts, rows = Income(model), range(1, MOST_OPPONENTS + 1), []
    for group, level in every_set_level(model.edition):
        outlay = whole_set(income, group, level)
        _, turns = rolls_and_turns(model, outlay)
        rows.append((group.key, level, outlay.cost, *(per_opponent(turns, n) for n in counts)))
    columns = [
        Column(f"rounds{n}", f"{n} opponent{'s' * (n > 1)}", "number", digits=1) for n in counts
    ]
    return Contents([GROUP, LEVEL, COST, *columns], rows, notice=shortage(model.edition))


@catalogued("sets-by-outlay", "The set that earns most for your money")
def sets_by_outlay(model: Model) -> Contents:
    """For each amount of money, the set and level that earns the most rent.

    The cost includes the properties at list price. Every street of a set has the same buildings.
    """
    income, rows, most = Income(model), [], 0.0
    outlays = {pair: whole_set(income, *pair) for pair in every_set_level(model.edition)}
    for group, level in sorted(outlays, key=lambda pair: (outlays[pair].cost, -outlays[pair].gain)):
        cost, gain = outlays[group, level]
        if gain > most:
            most = gain
            rows.append((group.key, level, cost, *per_roll_and_turn(model, gain)))
    return Contents([GROUP, LEVEL, COST, PER_ROLL, PER_TURN], rows, notice=shortage(model.edition))


@catalogued("houses-or-hotels", "Three houses, and then hotels: how soon each pays for itself")
def houses_or_hotels(model: Model) -> Contents:
    """Two steps on a colour set that you own: from no houses to three on every street, and from
    there to hotels. Each step's cost is set against the rent that it adds.

    In a round, each of your three opponents takes one turn.
    """
    income, rows = Income(model), []
    for group in model.edition.colours:
        if "hotel" not in set_levels(model.edition, group):
            continue
        row: list[Cell] = [group.key]
        stages = (whole_set(income, group, level) for level in ("set", "house3", "hotel"))
        for before, after in pairwise(stages):
            step = Outlay(after.cost - before.cost, after.gain - before.gain)
            rent = step.gain * model.rolls_per_turn * USUAL_OPPONENTS
            row += step.cost, rent, per_opponent(rolls_and_turns(model, step)[1], USUAL_OPPONENTS)
        rows.append(row)
    columns = [GROUP]
    for key, name in ("houses", "three houses"), ("hotels", "going on to hotels"):
        columns += [
            Column(f"{key}_cost", f"Cost of {name}", "money", digits=0),
            Column(f"{key}_rent", f"Rent from {name}", "money", "extra rent a round", 0),
            Column(f"{key}_rounds", f"Payback of {name}", "number", "rounds to pay for itself", 1),
        ]
    return Contents(columns, rows, notice=shortage(model.edition))


def every_set_level(edition: Edition) -> Iterator[tuple[Group, str]]:
    groups = edition.groups.values()
    return ((group, level) for group in groups for level in set_levels(edition, group))


def per_opponent(turns: float | None, opponents: int) -> float | None:
    return None if turns is None else turns / opponents
