"""The tables that the course teaches from: the dice, settling, memory and simulation."""

from contextlib import suppress
from itertools import islice

import numpy as np

from monocalc.markov.chain import State
from monocalc.markov.model import Model
from monocalc.markov.ranking import modal_string
from monocalc.markov.sampling import Podium
from monocalc.markov.settling import misplaced, roll_by_roll, second_eigenvalue
from monocalc.rules.board import rolls
from monocalc.rules.errors import InputError
from monocalc.rules.switches import DOUBLES_TO_JAIL
from monocalc.tables.column import NAME, SQUARE, Cell, Column
from monocalc.tables.registry import Contents, catalogued

ROLLS_FOLLOWED = 60
DICE = (2, 3, 4, 5, 6, 7, 8, 10, 12, 20)  # by their sides
TOP, RISK = 3, 0.05
MOST_DENSE = 100  # squares, for the figures that need a dense matrix


@catalogued("dice", "The total of two dice", by_stay=False)
def dice(model: Model) -> Contents:
    """The chance of each total. The last column adds up to the expected total."""
    thrown = rolls(model.edition.rules.sides, model.edition.rules.dice)
    ways = np.bincount([roll.total for roll in thrown], [roll.ways for roll in thrown])
    columns = [
        Column("total", "Total", "integer"),
        Column(
            "ways", "Ways", "integer", f"of the {int(ways.sum()):,} ways that the dice can fall"
        ),
        Column("chance", "Chance", "probability"),
        Column("term", "Total × chance", "number", "these add up to the average total", 3),
    ]
    chances = ways / ways.sum()
    rows = ((t, int(ways[t]), chances[t], t * chances[t]) for t in np.flatnonzero(ways))
    return Contents(columns, rows)


@catalogued("settling", "How soon the odds settle")
def settling(model: Model) -> Contents:
    """How far the odds are from the long-run odds, after each roll from Go. The gap is the share of
    a crowd of tokens that would have to move to match them (the total variation distance). The last
    column is the size of the second eigenvalue, multiplied by itself once for each roll. It is
    given only for boards of up to 100 squares.
    """
    small = len(model.edition.squares) <= MOST_DENSE
    fading = abs(second_eigenvalue(model.chain)) if small else None
    rows = (
        (roll, misplaced(model, chances), None if fading is None else fading**roll)
        for roll, chances in enumerate(islice(roll_by_roll(model.chain), ROLLS_FOLLOWED + 1))
    )
    columns = [
        Column("roll", "Rolls", "integer"),
        Column("misplaced", "Out of place", "probability", "share of tokens", 3),
        Column("power", "Eigenvalue's power", "probability", "its size to the power of rolls", 3),
    ]
    return Contents(columns, rows)


@catalogued("last-roll", "The roll that brings a token to each square")
def last_roll(model: Model) -> Contents:
    """For the rolls that end on each square, the chance that the roll was the second double of its
    turn, and the roll's average total. That average leaves out tokens that a card brought there.
    """
    chain, edition = model.chain, model.edition
    by_dice = model.flow * chain.by_outcome(
        lambda end: end.moved and not (end.led_by or end.stopover)
    )
    brought = np.bincount(chain.place, by_dice, len(edition.names))
    totals = np.bincount(chain.place, by_dice * chain.total, len(edition.names))
    rows = []
    for place, name in enumerate(edition.names[: len(edition.squares)]):
        at_risk, landing = State(place, DOUBLES_TO_JAIL - 1), model.landing[place]
        two_doubles = model.stationary[at_risk.number] / landing if landing else None
        mean_roll = totals[place] / brought[place] if brought[place] else None
        rows.append((place, name, two_doubles, mean_roll))
    columns = [
        Column(
            "two_doubles", "Two doubles", "probability", "chance that a token here has rolled two"
        ),
        Column("mean_roll", "Average roll", "number", "average total that brings a token here"),
    ]
    return Contents([SQUARE, NAME, *columns], rows)


@catalogued("modal-strings", "The top three squares with other dice", by_stay=False)
def modal_strings(model: Model) -> Contents:
    """The numbers of the three most visited squares, side by side (Project Euler's modal string).
    Players leave jail at once, and In Jail counts as the jail's square. The rolls needed come from
    the normal approximation. A dash means that squares tie, that the board has no single set of
    long-run odds, or that it has more than 100 squares.
    """
    columns = [
        Column("sides", "Sides on each die", "integer"),
        Column("string", "Modal string"),
        Column("gap", "Closest gap", "probability", "between neighbours in the top four", 4),
        Column("rolls", "Rolls needed", "integer", "for a simulation to be right 95 times in 100"),
    ]
    edition, rows = model.edition, []
    for sides in DICE:
        figures: tuple[Cell, ...] = (None, None, None)
        if TOP < len(edition.squares) <= MOST_DENSE:
            with suppress(InputError):  # other dice may split the board in two
                figures = _top_three(Model(edition.under(jail="short", sides=sides)))
        rows.append((sides, *figures))
    return Contents(columns, rows)


def _top_three(model: Model) -> tuple[Cell, ...]:
    podium = Podium(model, TOP)
    needed = podium.rolls_for(RISK)
    # Two figures are all that the approximation deserves.
    return modal_string(model, TOP), podium.gaps.min(), needed and int(float(f"{needed:.2g}"))
