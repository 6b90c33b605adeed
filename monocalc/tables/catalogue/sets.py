"""Whole sets: what they cost and earn, and how soon and how surely that repays them."""

from contextlib import suppress
from functools import lru_cache
from itertools import islice, pairwise

from monocalc.markov.model import Model
from monocalc.money.bank import bank
from monocalc.money.gamble import MOST_ROUNDS, Gamble, TooManyTotals
from monocalc.money.income import Income
from monocalc.money.payback import Outlay, set_levels, whole_set
from monocalc.rules import values
from monocalc.rules.board import Group, Kind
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
SET_PER_ROLL = Column("per_roll", "Per roll", "money", "the set's rent per opponent roll")
SET_PER_TURN = Column("per_turn", "Per turn", "money", "the set's rent per opponent turn")
ROUNDS = Column("rounds", "Rounds", "number", "rounds for the set to pay for itself", 1)
MILESTONES = (5, 10, 20, 30)


@catalogued("sets", "What each whole set costs and earns", options=[OPPONENTS])
def sets(model: Model, opponents: int) -> Contents:
    """What a set costs in all, at list price with its buildings, and the rent that it earns.

    In a round, each opponent takes one turn. A row for part of a set, such as “2 owned”, is the
    average over which ones you own.
    """
    rows = []
    for (group, level), outlay in _outlays(model).items():
        per_roll, per_turn = per_roll_and_turn(model, outlay.gain)
        rolls, turns = rolls_and_turns(model, outlay)
        by_round = per_turn * opponents, _rounds(model, outlay, opponents)
        rows.append((group.key, level, outlay.cost, per_roll, per_turn, rolls, turns, *by_round))
    per_round = Column("per_round", "Per round", "money", "rent from all opponents in a round")
    columns = [GROUP, LEVEL, COST, SET_PER_ROLL, SET_PER_TURN, ROLLS, TURNS, per_round, ROUNDS]
    return Contents(columns, rows, notice=shortage(model.edition))


@catalogued("sets-by-opponents", "Rounds for a set to pay for itself, by the number of opponents")
def sets_by_opponents(model: Model) -> Contents:
    """The rounds in which a set's average rent pays for its properties and buildings.

    In a round, each opponent takes one turn.
    """
    counts = range(1, MOST_OPPONENTS + 1)
    rows = (
        (group.key, level, outlay.cost, *(_rounds(model, outlay, n) for n in counts))
        for (group, level), outlay in _outlays(model).items()
    )
    columns = [
        Column(f"rounds{n}", f"{n} opponent{'s' * (n > 1)}", "number", digits=1) for n in counts
    ]
    return Contents([GROUP, LEVEL, COST, *columns], rows, notice=shortage(model.edition))


@catalogued("sets-by-outlay", "The set that earns most for your money")
def sets_by_outlay(model: Model) -> Contents:
    """For each amount of money, the set and level that earns the most rent.

    The cost includes the properties at list price. Every street of a set has the same buildings.
    """
    outlays, rows, most = _outlays(model), [], 0.0
    for group, level in sorted(outlays, key=lambda pair: (outlays[pair].cost, -outlays[pair].gain)):
        cost, gain = outlays[group, level]
        if gain > most:
            most = gain
            rows.append((group.key, level, cost, *per_roll_and_turn(model, gain)))
    return Contents(
        [GROUP, LEVEL, COST, SET_PER_ROLL, SET_PER_TURN], rows, notice=shortage(model.edition)
    )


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
            row += step.cost, rent, _rounds(model, step, USUAL_OPPONENTS)
        rows.append(row)
    columns = [GROUP]
    for key, name in ("houses", "three houses"), ("hotels", "going on to hotels"):
        columns += [
            Column(f"{key}_cost", f"Cost of {name}", "money", digits=0),
            Column(f"{key}_rent", f"Rent from {name}", "money", "extra rent a round", 0),
            Column(f"{key}_rounds", f"Payback of {name}", "number", "rounds to pay for itself", 1),
        ]
    return Contents(columns, rows, notice=shortage(model.edition))


def _outlays(model: Model, is_in_full: bool = False) -> dict[tuple[Group, str], Outlay]:
    """Every set, at every level that it can reach."""
    income, edition = Income(model, is_in_full), model.edition
    pairs = ((g, level) for g in edition.groups.values() for level in set_levels(edition, g))
    return {pair: whole_set(income, *pair) for pair in pairs}


def _rounds(model: Model, outlay: Outlay, opponents: int) -> float | None:
    """In which an outlay pays for itself."""
    _, turns = rolls_and_turns(model, outlay)
    return None if turns is None else turns / opponents


@catalogued("payback-odds", "How surely a set pays for itself", options=[OPPONENTS])
def payback_odds(model: Model, opponents: int) -> Contents:
    """The chance that a whole set has paid for itself within so many rounds.

    In a round, each opponent takes one turn. They start on random squares, by the long-run odds,
    and can always pay. A figure is blank if the wait is over 500 rounds. We track every total that
    the rent could add up to, and give no figure if there are over 500. On a very long board, or
    with large dice, we stop sooner.
    """
    outlays, rows = _outlays(model, is_in_full=True), []
    for (group, level), curve in _curves(model, opponents).items():
        outlay = outlays[group, level]
        average = _rounds(model, outlay, opponents)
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
    return Contents(columns, rows, notice=_left_out(model.edition))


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
    return Contents(columns, rows, notice=_left_out(model.edition))


def _left_out(edition: Edition) -> str:
    """Of the chances, which take the opponents as independent. A jailed owner would tie them."""
    in_full = "These chances are for an owner who collects in full, even in jail."
    return f"{shortage(edition)} {in_full * (edition.rules.jail_rent_share < 1)}".strip()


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


@catalogued("jail-choice", "What staying in jail saves", by_stay=False)
def jail_choice(model: Model) -> Contents:
    """The rent that you pay per turn on an opponent's set, if you leave jail at once or stay.

    Add up the rent saved on all your opponents' sets. Staying in jail is better once that total is
    more than the income that you miss from the bank, such as salary. This ignores the chance to buy
    properties, and assumes that you collect your full rent in jail.
    """
    edition, rows = model.edition, []
    if edition.jail is not None:
        models = (Model(edition.under(jail=stay)) for stay in ("short", "long"))
        stays = [Income(each, is_in_full=True) for each in models]
        paying, staying = (bank(stay.model).net * stay.model.rolls_per_turn for stay in stays)
        for group, level in _outlays(model):
            if group.kind is Kind.STREET or level == group.levels[-1]:
                short, long = (s.of_set(group, level) * s.model.rolls_per_turn for s in stays)
                rows.append((group.key, level, short, long, short - long, paying - staying))
    columns = [
        *(GROUP, LEVEL),
        Column("short", "Leaving", "money", "rent per turn, if you always pay to leave"),
        Column("long", "Staying", "money", "rent per turn, if you always stay in"),
        Column("saved", "Rent saved", "money", "per turn, by staying"),
        Column("bank_lost", "Lost from the bank", "money", "per turn, by staying; counted once"),
    ]
    return Contents(columns, rows, notice=shortage(edition))
