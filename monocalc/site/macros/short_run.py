"""The case with which a page shows that the next turns differ from the long run."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from monocalc.markov.chain import State
from monocalc.markov.model import Model
from monocalc.markov.short_run import landings
from monocalc.rules.board import Square
from monocalc.site.context import STAYS, Context
from monocalc.site.registry import macro
from monocalc.tables.catalogue.short_run import first_house

RACE_TURNS = 240
_CENT = 0.01  # a smaller lead would be printed as nothing


@dataclass(frozen=True)
class Race:
    """The busiest street, with an opponent just behind it, where no roll can reach it."""

    start: int
    favourite: Square
    rival: Square | None  # a roll away; its house costs the same, earns more now and less later
    turns: int = RACE_TURNS


@macro
def house_race(context: Context) -> Race | None:
    """The same case for both stays, on a board that has streets."""
    edition, models = context.edition, [context.model(stay) for stay in STAYS]
    if not (streets := edition.streets):
        return None
    favourite = max(streets, key=lambda street: models[0].landing[street.number])
    start, squares = favourite.number - 1, len(edition.squares)
    if edition.rules.dice == 1 or edition.rules.speed_die:  # a roll can then move one square
        return Race(start, favourite, None)
    longest_roll = 2 * edition.rules.sides  # on a shorter board, a roll can reach the favourite
    soon = landings(models[0].chain, State(start), 1)

    def lead(street: Square, odds: Any) -> float:
        earned = [odds[deed.number] * first_house(deed) for deed in (street, favourite)]
        return float(earned[0] - earned[1])

    rivals = [
        street
        for street in streets
        if edition.houses
        and street.house == favourite.house
        and 1 < (street.number - start) % squares <= longest_roll <= squares
        and lead(street, soon) > _CENT
        and all(lead(street, model.per_turn) < -_CENT for model in models)
    ]
    return Race(start, favourite, max(rivals, key=lambda street: lead(street, soon), default=None))


@macro
def race_result(context: Context, race: Race, model: Model) -> dict[str, Any]:
    """Each house's extra rent, next turn and per turn in the long run, and the turn from which
    the favourite stays ahead, if that comes.
    """
    assert race.rival
    stay, pair = model.edition.rules.jail, (race.favourite, race.rival)
    table = context.table("next-house", stay, start=race.start, turns=race.turns)
    favourite, rival = (np.array(table[str(street.number)]) for street in pair)
    last_behind = int(np.flatnonzero(favourite <= rival)[-1]) + 1
    return {
        "extra": list(map(first_house, pair)),
        "next_turn": [favourite[0], rival[0]],
        "long_run": [model.per_turn[street.number] * first_house(street) for street in pair],
        "caught_up": last_behind + 1 if last_behind < race.turns else None,
    }
