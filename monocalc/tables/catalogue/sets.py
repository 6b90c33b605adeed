"""Whole sets: what they cost and earn, and how soon that repays them on average."""

from collections.abc import Iterator

from monocalc.game import values
from monocalc.game.board import Group
from monocalc.game.edition import Edition
from monocalc.game.position import MOST_PLAYERS
from monocalc.markov.model import Model
from monocalc.money.income import Income
from monocalc.money.levels import set_levels
from monocalc.money.payback import whole_set
from monocalc.tables.catalogue.money import (
    COST,
    ROLLS,
    TURNS,
    per_roll_and_turn,
    rolls_and_turns,
    shortage,
)
from monocalc.tables.column import GROUP, LEVEL, Column
from monocalc.tables.registry import Contents, Option, catalogued

MOST_OPPONENTS = MOST_PLAYERS - 1

OPPONENTS = Option(
    "opponents",
    "N",
    f"How many opponents pay rent, 1 to {MOST_OPPONENTS}.  [default: 3]",
    read=lambda _, given: values.whole(given, 1, MOST_OPPONENTS),
    default=lambda _: 3,
    say=lambda _, count: f"{count} opponent{'s' * (count > 1)}",
)
PER_ROLL = Column("per_roll", "Per roll", "money", "the set's rent per opponent roll")
PER_TURN = Column("per_turn", "Per turn", "money", "the set's rent per opponent turn")
ROUNDS = Column("rounds", "Rounds", "number", "rounds for the average rent to repay the cost", 1)


@catalogued("sets", "What each whole set costs and earns", options=[OPPONENTS])
def sets(model: Model, opponents: int) -> Contents:
    """Each set from nothing: its deeds at list price and its buildings, against all its rent.

    A round is one turn for each opponent. Fewer than all the railroads or utilities are an
    average choice of them.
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


@catalogued("sets-by-opponents", "Rounds for a set to repay, by the number of opponents")
def sets_by_opponents(model: Model) -> Contents:
    """The rounds in which a set's average rent repays its deeds and buildings.

    A round is one turn for each opponent.
    """
    income, counts, rows = Income(model), range(1, MOST_OPPONENTS + 1), []
    for group, level in every_set_level(model.edition):
        outlay = whole_set(income, group, level)
        _, turns = rolls_and_turns(model, outlay)
        rows.append((group.key, level, outlay.cost, *(per_opponent(turns, n) for n in counts)))
    columns = [Column(f"rounds{n}", f"vs {n}", "number", digits=1) for n in counts]
    return Contents([GROUP, LEVEL, COST, *columns], rows, notice=shortage(model.edition))


@catalogued("sets-by-outlay", "The set that earns most for your money")
def sets_by_outlay(model: Model) -> Contents:
    """The sets and levels that earn more than every other that costs as much or less.

    The cost is the deeds at list price and the buildings, with as many on every street.
    """
    income, rows, most = Income(model), [], 0.0
    outlays = {pair: whole_set(income, *pair) for pair in every_set_level(model.edition)}
    for group, level in sorted(outlays, key=lambda pair: (outlays[pair].cost, -outlays[pair].gain)):
        cost, gain = outlays[group, level]
        if gain > most:
            most = gain
            rows.append((group.key, level, cost, *per_roll_and_turn(model, gain)))
    return Contents([GROUP, LEVEL, COST, PER_ROLL, PER_TURN], rows, notice=shortage(model.edition))


def every_set_level(edition: Edition) -> Iterator[tuple[Group, str]]:
    groups = edition.groups.values()
    return ((group, level) for group in groups for level in set_levels(edition, group))


def per_opponent(turns: float | None, opponents: int) -> float | None:
    return None if turns is None else turns / opponents
