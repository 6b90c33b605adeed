"""The tables of the course, and the chain beside other authors' figures and beside a walk."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from monocalc.markov.chain import State
from monocalc.markov.model import Model, by_square, modal_string, solve
from monocalc.markov.settling import Podium, misplaced, roll_by_roll, second_eigenvalue
from monocalc.results import stored
from monocalc.rules.board import rolls
from monocalc.rules.edition import IN_JAIL
from monocalc.rules.errors import InputError
from monocalc.rules.switches import DOUBLES_TO_JAIL
from monocalc.tables.column import NAME, SQUARE, Cell, Column
from monocalc.tables.registry import Contents, catalogued

ROLLS_FOLLOWED = 60
DICE = (2, 3, 4, 5, 6, 7, 8, 10, 12, 20)  # by their sides
TOP, RISK = 3, 0.05
MOST_DENSE = 100  # squares, for the figures that need a dense matrix
JAIL = "Jail, with visitors"
ILLINOIS, GO = "Illinois Avenue", "Go"
WALKED = Column("per_roll", "Simulated", "probability", "share of the rolls that ended here", 4)
_LUCK = "how far luck typically moves the simulation (one standard error), in percentage points"
ERROR = Column("error", "Error", "probability", _LUCK, 4)
_COLUMNS = [
    SQUARE,
    NAME,
    WALKED,
    ERROR,
    Column("chain", "Exact", "probability", "exact chance that a roll ends here", 4),
    Column("gap", "Gap", "probability", "simulated minus exact, in percentage points", 4),
    Column("gap_in_errors", "Gap ÷ error", "number", "luck alone rarely takes this beyond ±3", 1),
]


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


class Source(NamedTuple):
    name: str
    assumption: str
    model: dict[str, Any]  # keywords of `solve`
    printed: dict[str, str]


_COLLINS = {"edition": "us-classic", "convention": "collins"}
SOURCES = [
    Source(
        "Stewart, April 1996",
        "No cards and no jail",
        {"cards": False, "go_to_jail": False, "three_doubles": False},
        dict.fromkeys((JAIL, ILLINOIS, GO), "1/40"),
    ),
    Source(
        "Stewart, October 1996",
        "No three-doubles rule (second hand)",
        {"three_doubles": False},
        {JAIL: "5.89%", ILLINOIS: "3.18%", GO: "3.11%"},
    ),
    Source(
        "Bilisoly",
        "No three-doubles rule (second hand)",
        {"three_doubles": False},
        {JAIL: "0.05896", ILLINOIS: "0.03188", GO: "0.03114"},
    ),
    Source(
        "Project Euler",
        "The count of doubles survives jail (inferred)",
        {"convention": "euler"},
        {JAIL: "6.24%", ILLINOIS: "3.18%", GO: "3.09%"},
    ),
    Source(
        "Butler, short stay",
        "The rulebook",
        {},
        {JAIL: "0.06219515", ILLINOIS: "0.03185766", GO: "0.03096123"},
    ),
    Source(
        "Butler, long stay",
        "The rulebook",
        {"jail": "long"},
        {JAIL: "0.11527746", ILLINOIS: "0.02995492", GO: "0.02918262"},
    ),
    Source(
        "Collins, short stay",
        "The rulebook",
        _COLLINS,
        {IN_JAIL: "3.9499%", ILLINOIS: "3.1858%", GO: "3.0961%"},
    ),
    Source(
        "Collins, long stay",
        "Two tries, and doubles out of jail roll again",
        {**_COLLINS, "jail": "long"},
        {IN_JAIL: "9.4569%", ILLINOIS: "2.9929%", GO: "2.9143%"},
    ),
]


@catalogued("sources", "Published odds beside ours", by_stay=False, standard=True)
def sources(_: Model) -> Contents:
    """The chance that a roll ends on a square, as others have published it. We took each figure
    from someone else's copy or report, not from its author's own page.
    """
    rulebook = {jail: solve(jail=jail) for jail in ("short", "long")}
    rows = []
    for name, assumption, rules, printed in SOURCES:
        theirs = solve(**rules)
        models = theirs, rulebook[theirs.edition.rules.jail]
        for figure, value in printed.items():
            rows.append((name, figure, value, *(_odds(m, figure) for m in models), assumption))
    columns = [
        Column("source", "Source"),
        Column("figure", "Square"),
        Column("published", "Published", unit="chance per roll, written as its author wrote it"),
        Column(
            "their_rules", "Ours, their rules", "probability", "per roll, with their assumptions", 4
        ),
        Column("rulebook", "Ours, rulebook", "probability", "per roll, by the official rules", 4),
        Column("assumption", "What they assume"),
    ]
    return Contents(columns, rows)


def _odds(model: Model, figure: str) -> float:
    if figure == JAIL:
        return float(by_square(model, model.landing.array)[model.edition.jail])
    return model.landing[figure]


@catalogued("walk-check", "The exact odds beside a simulation", standard=True)
def walk_check(model: Model) -> Contents:
    """The exact odds beside those from a simulation, which has its own code for the same rules."""
    return _beside_the_chain(model, "walk-check")


@catalogued("real-decks", "What real decks change", standard=True)
def real_decks(model: Model) -> Contents:
    """The exact odds assume that each deck is shuffled before every draw. In this simulation it is
    shuffled once, and used cards go to the bottom. A jail card is kept until it saves a fine.
    """
    return _beside_the_chain(model, "real-decks")


def _beside_the_chain(model: Model, name: str) -> Contents:
    result, stay = stored.load(name), model.edition.rules.jail
    if stay not in result.figures:
        raise InputError(f"{name} is stored for --jail {' and '.join(result.figures)}, not {stay}.")
    run = result.figures[stay]
    gaps = np.array(run["per_roll"]) - model.landing.array
    scores = [gap / error if error else None for gap, error in zip(gaps, run["error"], strict=True)]
    figures: Iterable[Any] = run["per_roll"], run["error"], model.landing.array, gaps, scores
    rows = zip(model.landing, model.edition.names, *figures, strict=True)
    return Contents(_COLUMNS, rows, f"{run['rolls']:,} rolls", result.command.replace("STAY", stay))
