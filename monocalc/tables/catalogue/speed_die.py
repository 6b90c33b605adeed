"""What the Speed Die changes: the odds, the sets, and whole games."""

from dataclasses import replace
from functools import cache

import numpy as np

from monocalc.markov.chain import Floats
from monocalc.markov.long_run import most_stops
from monocalc.markov.model import Model
from monocalc.money.income import Income
from monocalc.money.payback import whole_set
from monocalc.results import stored
from monocalc.rules.edition_file import load_edition
from monocalc.tables.catalogue.games import COUNT, length_and_edge
from monocalc.tables.catalogue.odds import PER_ROLL, STOPS
from monocalc.tables.column import GROUP, NAME, SQUARE, Column
from monocalc.tables.registry import (
    PLAYERS,
    STORED,
    Contents,
    catalogued,
)
from monocalc.tables.runs import Case, runs_of

USUAL = Column("usual", "Without Speed Die", "probability", "stops per roll")
CHANGE = Column("change", "Change", "probability", "extra stops per roll with the Speed Die")
LEAST = Column("least", "If avoided", "probability", "stops per roll, if you always avoid it")
MOST = Column("most", "If aimed for", "probability", "stops per roll, if you always aim for it")


@catalogued("speed-die", "The odds of each square with the Speed Die", standard=True)
def speed_die(usual: Model) -> Contents:
    """The long-run odds without the Speed Die and with it.

    The player chooses at random after a bus or three matching dice, and Mr. Monopoly goes to the
    next property. The last two columns are the lowest and highest odds that other choices can give.
    """
    model, places = _with_speed_die(usual.edition.rules.jail), range(len(usual.landing))
    before, stops = usual.landing.array, model.stops.array
    limits = _limits(model, tuple((place,) for place in places))
    figures = before, model.landing.array, stops, stops - before, *limits
    rows = zip(places, usual.edition.names, *figures, strict=True)
    return Contents([SQUARE, NAME, USUAL, PER_ROLL, STOPS, CHANGE, LEAST, MOST], rows)


@catalogued("speed-die-sets", "The sets with the Speed Die", standard=True)
def speed_die_sets(usual: Model) -> Contents:
    """How often players stop on each set, and how soon it pays for itself, with and without the
    Speed Die. The cost includes three houses on each street, and there are three opponents.
    """
    model, groups = _with_speed_die(usual.edition.rules.jail), usual.edition.groups.values()
    places = tuple(tuple(deed.number for deed in group.squares) for group in groups)
    odds = [[each.stops.array[[*some]].sum() for some in places] for each in (usual, model)]
    figures = *odds, *_limits(model, places), _paybacks(usual), _paybacks(model)
    rounds = Column("rounds", "Payback", "number", "rounds for the set to pay for itself", 1)
    before = replace(
        rounds,
        key="usual_rounds",
        label="Payback without Speed Die",
    )
    rows = zip(usual.edition.groups, *figures, strict=True)
    return Contents([GROUP, USUAL, STOPS, LEAST, MOST, before, rounds], rows)


@catalogued("speed-die-games", "Whole games with the Speed Die", **STORED)
def speed_die_games(model: Model) -> Contents:
    """Games at varied tables, without the Speed Die and with it."""
    sped = stored.load("speed-die-games").figures
    cases: list[Case] = [(run["bot"], run["players"], {}) for run in sped]
    runs = sorted(runs_of(model.edition, cases, None) + sped, key=lambda run: run["players"])
    columns, figures, how = length_and_edge(runs)
    rows = (
        (run["players"], "Speed Die" if run["rules"] else "Usual", *row)
        for run, row in zip(runs, figures, strict=True)
    )
    return Contents([COUNT, Column("dice", "Dice"), *columns], rows, *how)


@cache
def _with_speed_die(jail: str) -> Model:
    """Of the standard game, so that editions which differ only in their names share the work."""
    return Model(load_edition().under(jail=jail, speed_die=True))


@cache
def _limits(model: Model, places: tuple[tuple[int, ...], ...]) -> tuple[Floats, Floats]:
    """The fewest and the most stops that choices can bring to each list of places."""
    scores = np.zeros((len(model.landing), len(places)))
    for column, some in enumerate(places):
        scores[some, column] = 1
    most, avoided = np.split(most_stops(model.chain, np.hstack([scores, -scores])), 2)
    return np.where(avoided < -1e-9, -avoided, 0.0), most


def _paybacks(model: Model) -> list[float]:
    income, rolls = Income(model), model.rolls_per_turn * (PLAYERS - 1)
    outlays = (
        whole_set(income, group, "house3" if "house3" in group.levels else group.levels[-1])
        for group in model.edition.groups.values()
    )
    return [cost / (gain * rolls) for cost, gain in outlays]
