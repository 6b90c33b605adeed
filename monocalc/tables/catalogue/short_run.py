"""Where a token lands soon: in its next turns, on its first lap, and how long it waits."""

from itertools import islice
from typing import Any

import numpy as np

from monocalc.markov import short_run
from monocalc.markov.chain import State
from monocalc.markov.model import Model
from monocalc.markov.short_run import FirstLap
from monocalc.markov.waiting import waits
from monocalc.rules import values
from monocalc.rules.board import Square, rent
from monocalc.rules.edition import GO, Edition
from monocalc.rules.errors import InputError
from monocalc.tables.catalogue.money import shortage
from monocalc.tables.column import GROUP, NAME, SQUARE, Column
from monocalc.tables.registry import Contents, Option, catalogued

MOST_ROWS = 1_000  # of a table with one for each turn
LONGEST_LAP = 30  # rolls or turns listed, unless the average lap is long


def _write_place(edition: Edition, place: int) -> str:
    """Its name, unless that would read back as something else."""
    label = edition.labels[place]
    try:
        return label if edition.place(label) == place else str(place)
    except InputError:
        return str(place)


def _turns(default: int, most: int) -> Option:
    def read(_: Edition, given: Any) -> int:
        return values.whole(given, 1, most)

    def say(_: Edition, turns: int) -> str:
        return f"up to {turns:,} turn{'s' * (turns > 1)} ahead"

    help = "How many turns to look ahead."
    return Option("turns", "N", help, read, lambda _, start: default, say)


START = Option(
    "start",
    "SQUARE",
    "Where the token starts its turn: a name, a number or 'In Jail'.  [default: Go]",
    read=Edition.place,
    default=lambda _: GO,
    say=lambda edition, place: f"from {edition.labels[place]}",
    write=_write_place,
)
WAITS = [
    Column("turns", "Turns", "number", "average wait for the first landing, in turns", 1),
    Column("rolls", "Rolls", "number", "the same wait in rolls", 1),
    Column("between", "Turns between", "number", "average turns from one landing to the next", 1),
]


@catalogued(
    "next-turns",
    "The odds for the next few turns",
    options=[START, _turns(5, values.LARGEST_AMOUNT)],
)
def next_turns(model: Model, start: int, turns: int) -> Contents:
    """The odds of each square for a token about to start a turn. A landing is a roll that ends
    there, after any card. Doubles earn another roll, so one turn can have several landings. Each
    chance is the chance of landing there at least once.
    """
    chain, state = model.chain, State(start)
    roll = Column("roll", "Next roll", "probability", "chance that the next roll ends here")
    columns, figures = [SQUARE, NAME, roll], [short_run.next_roll(chain, state)]
    spans = [("turn_", "Next turn", 1), ("", f"{turns:,} turn{'s' * (turns > 1)}", turns)]
    for key, span, count in spans:
        during = f"in the next {span}" if count > 1 else "in the next turn"
        columns += [
            Column(f"{key}chance", span, "probability", f"chance of landing here {during}"),
            Column(
                f"{key}landings", f"{span}, landings", "number", f"average landings {during}", 4
            ),
        ]
        figures.append(short_run.at_least_once(chain, state, count))
        figures.append(short_run.landings(chain, state, count))
    if model.edition.rules.speed_die:
        unit = f"chance of a stop {during}, counting both of Mr. Monopoly's moves"
        columns.append(Column("stop_chance", f"{span}, stop", "probability", unit))
        on_the_way = np.where(chain.legs[0].moved, chain.legs[0].place, chain.place)
        stops = ((chain.place == place) | (on_the_way == place) for place in model.landing)
        figures.append(np.array([short_run.chance_of(chain, state, turns, s) for s in stops]))
    return Contents(columns, zip(model.landing, model.edition.names, *figures, strict=True))


@catalogued("next-house", "What a first house earns soon", options=[START, _turns(20, MOST_ROWS)])
def next_house(model: Model, start: int, turns: int) -> Contents:
    """The extra rent that a first house on each street can expect from one opponent, compared with
    the full set and no houses. Each row gives the total so far, after that many of their turns.
    """
    edition, streets = model.edition, model.edition.streets
    counted = Column("turn", "Turn", "integer")
    if streets and not edition.houses:
        return Contents([counted], [], notice=shortage(edition))
    landings = np.cumsum(list(islice(short_run.stops_by_turn(model.chain, State(start)), turns)), 0)
    earned = landings[:, [street.number for street in streets]] * list(map(first_house, streets))
    columns = [Column(str(s.number), edition.labels[s.number], "money") for s in streets]
    rows = ((turn, *row) for turn, row in enumerate(earned.tolist(), start=1))
    return Contents([counted, *columns], rows)


@catalogued("first-lap", "The odds on the first lap")
def first_lap(model: Model) -> Contents:
    """The odds of each square from the start of the game until the token reaches or passes Go. The
    roll that completes the lap counts only if it ends on Go. There are no figures for a board on
    which the lap may never end.
    """
    lap, names = FirstLap(model.chain), model.edition.names
    figures: Any = (
        (lap.at_least_once, lap.landings) if lap.always_ends else [[None] * len(names)] * 2
    )
    columns = [
        Column("chance", "At least once", "probability", "chance of landing here on this lap", 1),
        Column("landings", "Landings", "number", "average landings here on this lap", 4),
    ]
    return Contents([SQUARE, NAME, *columns], zip(model.landing, names, *figures, strict=True))


@catalogued("lap-length", "How long the first lap takes")
def lap_length(model: Model) -> Contents:
    """The chance that the first lap takes exactly this many rolls, or turns, counting the one that
    reaches or passes Go. A lap can last longer than the last row.
    """
    lap = FirstLap(model.chain)
    most = int(np.clip(3 * lap.rolls, LONGEST_LAP, MOST_ROWS)) if lap.always_ends else LONGEST_LAP
    columns = [
        Column("count", "Length", "integer"),
        Column("rolls", "In rolls", "probability", "chance that the lap takes this many rolls"),
        Column("turns", "In turns", "probability", "chance that the lap takes this many turns"),
    ]
    return Contents(columns, zip(range(1, most + 1), *lap.lengths(most), strict=True))


@catalogued("lap-average", "How long a lap takes on average")
def lap_average(model: Model) -> Contents:
    """The first lap includes the whole of the turn that completes it. For the long run, all rolls
    and turns are divided by the number of laps. A dash means that the lap may never end.
    """
    lap, per_roll = FirstLap(model.chain), float(model.flow @ model.chain.laps)
    first = (lap.rolls, lap.turns) if lap.always_ends else (None, None)
    later = (1 / per_roll, 1 / per_roll / model.rolls_per_turn) if per_roll else (None, None)
    columns = [
        Column("lap", "Lap"),
        Column("rolls", "Rolls", "number"),
        Column("turns", "Turns", "number"),
    ]
    return Contents(columns, [("The first", *first), ("In the long run", *later)])


@catalogued("waiting", "The average wait to land on each square", options=[START])
def waiting(model: Model, start: int) -> Contents:
    """How long until a roll first ends on each square. A dash means that a token is not sure to
    keep coming back to that square.
    """
    figures = _waits(model, start, [[place] for place in model.landing])
    rows = ((place, name, *figures[place]) for place, name in enumerate(model.edition.names))
    return Contents([SQUARE, NAME, *WAITS], rows)


@catalogued("waiting-by-set", "The average wait to land on each set", options=[START])
def waiting_by_set(model: Model, start: int) -> Contents:
    """How long until a roll first ends on any square of each set. A dash means that a token is not
    sure to keep coming back to that set.
    """
    groups = model.edition.groups
    figures = _waits(model, start, [[d.number for d in group.squares] for group in groups.values()])
    return Contents([GROUP, *WAITS], ((g, *row) for g, row in zip(groups, figures, strict=True)))


def first_house(street: Square) -> int:
    """What it adds to the rent of the bare set."""
    return rent(street, "house1") - rent(street, "set")


def _waits(model: Model, start: int, targets: list[list[int]]) -> list[tuple[float | None, ...]]:
    return [
        (wait.turns, wait.rolls, 1 / model.per_turn.array[places].sum()) if wait else (None,) * 3
        for places, wait in zip(targets, waits(model, State(start), targets), strict=True)
    ]
