"""Stored walks beside the chain."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from monocalc.markov.model import Model
from monocalc.results import stored
from monocalc.rules.errors import InputError
from monocalc.tables.column import NAME, SQUARE, Column
from monocalc.tables.registry import Contents, catalogued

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
