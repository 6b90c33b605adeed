"""Whole sets: what they cost and earn, how surely they repay, and what jail saves from them."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice

from monocalc.game import values
from monocalc.game.board import Group, Kind
from monocalc.game.edition import Edition
from monocalc.game.position import MOST_PLAYERS
from monocalc.markov.model import Model
from monocalc.money.gamble import Gamble, TooManyTotals
from monocalc.money.income import Income
from monocalc.money.jail import JailChoice
from monocalc.money.payback import set_levels, whole_set
from monocalc.tables.catalogue.money import (
    COST,
    ROLLS,
    TURNS,
    per_roll_and_turn,
    rolls_and_turns,
)
from monocalc.tables.column import GROUP, LEVEL, Column
from monocalc.tables.registry import Contents, Option, catalogued

MOST_OPPONENTS = MOST_PLAYERS - 1
GAMBLES = ("house3", "hotel")
MILESTONES = (5, 10, 20, 30)
MOST_ROUNDS = 500

OPPONENTS = Option(
    "opponents",
    "N",
    f"How many opponents pay rent, 1 to {MOST_OPPONENTS}.  [default: 3]",
    read=lambda _, given: values.whole(given, 1, MOST_OPPONENTS),
    default=lambda _: 3,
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
    for group, level in _set_levels(model.edition):
        outlay = whole_set(income, group, level)
        per_roll, per_turn = per_roll_and_turn(model, outlay.gain)
        rolls, turns = rolls_and_turns(model, outlay)
        by_round = per_turn * opponents, _shared(turns, opponents)
        rows.append((group.key, level, outlay.cost, per_roll, per_turn, rolls, turns, *by_round))
    per_round = Column("per_round", "Per round", "money", "rent from all opponents in a round")
    columns = [GROUP, LEVEL, COST, PER_ROLL, PER_TURN, ROLLS, TURNS, per_round, ROUNDS]
    return Contents(columns, rows)


@catalogued("sets-by-opponents", "Rounds for a set to repay, by the number of opponents")
def sets_by_opponents(model: Model) -> Contents:
    """The rounds in which a set's average rent repays its deeds and buildings.

    A round is one turn for each opponent.
    """
    income, counts, rows = Income(model), range(1, MOST_OPPONENTS + 1), []
    for group, level in _set_levels(model.edition):
        outlay = whole_set(income, group, level)
        _, turns = rolls_and_turns(model, outlay)
        rows.append((group.key, level, outlay.cost, *(_shared(turns, n) for n in counts)))
    columns = [Column(f"rounds{n}", f"vs {n}", "number", digits=1) for n in counts]
    return Contents([GROUP, LEVEL, COST, *columns], rows)


@catalogued("sets-by-outlay", "The set that earns most for your money")
def sets_by_outlay(model: Model) -> Contents:
    """The sets and levels that earn more than every other that costs as much or less.

    The cost is the deeds at list price and the buildings, with as many on every street.
    """
    income, rows, most = Income(model), [], 0.0
    outlays = {pair: whole_set(income, *pair) for pair in _set_levels(model.edition)}
    for group, level in sorted(outlays, key=lambda pair: (outlays[pair].cost, -outlays[pair].gain)):
        cost, gain = outlays[group, level]
        if gain > most:
            most = gain
            rows.append((group.key, level, cost, *per_roll_and_turn(model, gain)))
    return Contents([GROUP, LEVEL, COST, PER_ROLL, PER_TURN], rows)


@catalogued("payback-odds", "How surely a set pays for itself", options=[OPPONENTS])
def payback_odds(model: Model, opponents: int) -> Contents:
    """The chance that a whole set has repaid its deeds and buildings within so many rounds.

    A round is one turn for each opponent. They move independently, start from the long-run odds
    and can always pay. A wait of over 500 rounds has no figure, nor has a set whose rents make
    over 500 different totals below its cost.
    """
    income, rows = Income(model), []
    for (group, level), curve in _curves(model, opponents).items():
        outlay = whole_set(income, group, level)
        average = _shared(rolls_and_turns(model, outlay)[1], opponents)
        waits = (_first_round(curve, chance) for chance in (0.5, 0.9))
        within = (curve[n - 1] if curve else None for n in MILESTONES)
        rows.append((group.key, level, outlay.cost, average, *waits, *within))
    columns = [
        *(GROUP, LEVEL, COST, ROUNDS),
        Column("median", "Median", "integer", "the first round by which the chance is a half"),
        Column("p90", "9 in 10", "integer", "the first round by which the chance is 90%"),
        *(
            Column(f"within{n}", f"By round {n}", "probability", f"chance within {n} rounds", 1)
            for n in MILESTONES
        ),
    ]
    return Contents(columns, rows)


@catalogued("payback-curve", "The chance that a set has repaid, by round", options=[OPPONENTS])
def payback_curve(model: Model, opponents: int) -> Contents:
    """The chance that a whole set has repaid its deeds and buildings by the end of each round.

    Each set is followed for 30 rounds, or on until the chance is 90%, as in payback-odds.
    """
    rows = (
        (group.key, level, number, chance)
        for (group, level), curve in _curves(model, opponents).items()
        for number, chance in enumerate(curve, start=1)
    )
    paid = Column("chance", "Repaid", "probability", "chance of having repaid by this round")
    return Contents([GROUP, LEVEL, Column("round", "Round", "integer"), paid], rows)


@catalogued("jail-choice", "What staying in jail saves", by_stay=False)
def jail_choice(model: Model) -> Contents:
    """The rent that a rival's set costs you a turn, if you always leave jail at once or stay.

    Add up the rent saved on all your rivals' sets: staying pays once that passes what it loses
    from the bank. The chance to buy deeds is given no worth, and your own rents are taken to come
    in full while you are in jail.
    """
    edition, rows = model.edition, []
    if edition.jail is not None:
        choice = JailChoice(edition)
        for group, level in _set_levels(edition):
            if group.kind is Kind.STREET or level == group.levels[-1]:
                short, long = choice.rent_paid((deed, level) for deed in group.squares)
                rows.append((group.key, level, short, long, short - long, choice.bank_lost))
    columns = [
        *(GROUP, LEVEL),
        Column("short", "Leaving", "money", "rent paid per turn with the short stay"),
        Column("long", "Staying", "money", "rent paid per turn with the long stay"),
        Column("saved", "Rent saved", "money", "per turn, by staying"),
        Column("bank_lost", "Lost from the bank", "money", "per turn, by staying; counted once"),
    ]
    return Contents(columns, rows)


def _set_levels(edition: Edition) -> Iterator[tuple[Group, str]]:
    return ((group, level) for group in edition.groups.values() for level in set_levels(group))


def _shared(turns: float | None, opponents: int) -> float | None:
    return None if turns is None else turns / opponents


@lru_cache(maxsize=2)  # two tables read these, for each of a site's two stays
def _curves(model: Model, opponents: int) -> dict[tuple[Group, str], list[float]]:
    gamble = Gamble(model)
    curves: dict[tuple[Group, str], list[float]] = {}
    for group in model.edition.groups.values():
        for level in GAMBLES if group.kind is Kind.STREET else group.levels[-1:]:
            curve = curves[group, level] = []
            with suppress(TooManyTotals):
                for chance in islice(gamble.chances(group, level, opponents), MOST_ROUNDS):
                    curve.append(chance)
                    if len(curve) >= MILESTONES[-1] and chance >= 0.9:
                        break
    return curves


def _first_round(curve: list[float], wanted: float) -> int | None:
    return next((number for number, chance in enumerate(curve, start=1) if chance >= wanted), None)
