"""Where a token lands in the long run."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from monocalc.markov.chain import State
from monocalc.markov.long_run import reachable
from monocalc.markov.model import LongRun, Model
from monocalc.markov.ranking import ranks
from monocalc.rules.edition import Edition
from monocalc.tables.column import GROUP, NAME, SQUARE, Column
from monocalc.tables.registry import Contents, catalogued

PER_ROLL = Column("per_roll", "Per roll", "probability", "chance that a roll ends here")
PER_TURN = Column("per_turn", "Per turn", "number", "average landings here in one turn", 4)
TURN_END = Column("turn_end", "End of turn", "probability", "chance that a turn ends here")
STOPS = Column(
    "stops", "Stops", "probability", "stops per roll, counting both of Mr. Monopoly's moves"
)
PER_SQUARE = Column(
    "per_square",
    "Per square",
    "probability",
    "the chance per roll, divided by the number of squares",
)


@catalogued("landing", "Where a token lands", exact=True)
def landing(model: LongRun[Any]) -> Contents:
    """The chance of landing on each square over a long game. In Jail has a row of its own."""
    figures = model.landing.array, model.per_turn.array, model.turn_end.array
    rows = zip(model.landing, model.edition.names, *figures, ranks(figures[0]), strict=True)
    among = "all the squares" if model.edition.jail is None else "all the squares and In Jail"
    rank = _rank(len(model.landing), among)
    contents = Contents([SQUARE, NAME, PER_ROLL, PER_TURN, TURN_END, rank], rows)
    return with_stops(model, contents, ([place] for place in model.landing))


@catalogued("landing-by-set", "Landing odds by set")
def landing_by_set(model: Model) -> Contents:
    """The chance of landing on any square of each set, over a long game."""
    groups = model.edition.groups.values()
    totals = [_totals(model, [deed.number for deed in group.squares]) for group in groups]
    order = ranks([per_roll for _, per_roll, *_ in totals])
    rows = ((g.key, *total, rank) for g, total, rank in zip(groups, totals, order, strict=True))
    squares, rank = Column("squares", "Squares", "integer"), _rank(len(groups), "all the sets")
    contents = Contents([GROUP, squares, PER_ROLL, PER_TURN, PER_SQUARE, rank], rows)
    return with_stops(model, contents, ([deed.number for deed in g.squares] for g in groups))


@catalogued("landing-by-side", "Landing odds by side of the board")
def landing_by_side(model: Model) -> Contents:
    """The chance of landing on each side of the board, over a long game.

    A side includes the corner at its start. In Jail belongs to no side.
    """
    edition = model.edition
    rows = [
        (f"{edition.names[side[0]]} to {edition.names[side[-1]]}", *_totals(model, list(side)))
        for side in edition.board_sides
    ]
    if edition.jail is not None:
        rows.append((edition.names[edition.in_jail], *_totals(model, [edition.in_jail])))
    squares = Column("squares", "Squares", "integer")
    return Contents([Column("side", "Side"), squares, PER_ROLL, PER_TURN, PER_SQUARE], rows)


@catalogued("matrix", "One roll, from square to square", exact=True)
def matrix(model: LongRun[Any]) -> Contents:
    """The chance that a roll from the row's square ends on the column's.

    That chance also depends on the doubles so far and the turns spent in jail, so each row averages
    over those as they occur in a long game. A row is blank if no roll ends on its square.
    """
    labels = model.edition.labels
    columns = [Column(str(to), label, "probability", digits=3) for to, label in enumerate(labels)]
    rows = (
        (start, *(row.tolist() if row.any() else [None] * len(row)))
        for start, row in enumerate(model.matrix)
    )
    return Contents([Column("from", "From", "square"), *columns], rows)


@catalogued("state-matrix", "One roll, from state to state", exact=True)
def state_matrix(model: LongRun[Any]) -> Contents:
    """The chance that one roll leads from each state to each other, for the states in reach.

    State 24d1 is square 24 with one double so far, and j2 is In Jail with two turns spent there.
    """
    numbers = reachable(model.chain)
    names = [state_names(model.edition, State.numbered(number)) for number in numbers]
    columns = [Column(key, label, "probability", digits=3) for key, label in names]
    chances = model.state_matrix[np.ix_(numbers, numbers)].tolist()
    rows = ((key, *row) for (key, _), row in zip(names, chances, strict=True))
    return Contents([Column("from", "From"), *columns], rows)


def with_stops(model: LongRun[Any], contents: Contents, places: Iterable[list[int]]) -> Contents:
    """With the Speed Die, a table gains a last column: the stops on the places of each row."""
    if not model.edition.rules.speed_die:
        return contents
    stops = (model.stops.array[some].sum() for some in places)
    rows = ((*row, figure) for row, figure in zip(contents.rows, stops, strict=True))
    return contents._replace(columns=[*contents.columns, STOPS], rows=rows)


def state_names(edition: Edition, state: State) -> tuple[str, str]:
    """A state's key, and its name in words."""
    place, count = state
    if place == edition.in_jail and not edition.rules.doubles_survive_jail:
        key, counted = f"j{count}", "turn"
    else:
        key, counted = f"{place}d{count}", "double"
    return key, f"{edition.labels[place]}, {count} {counted}{'' if count == 1 else 's'}"


def _rank(count: int, among: str) -> Column:
    return Column("rank", f"Rank (of {count})", "integer", f"by the chance per roll, among {among}")


def _totals(model: Model, places: list[int]) -> tuple[int, float, float, float]:
    per_roll = model.landing.array[places].sum()
    return len(places), per_roll, model.per_turn.array[places].sum(), per_roll / len(places)
