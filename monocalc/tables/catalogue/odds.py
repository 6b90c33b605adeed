"""Where a token lands in the long run, and what each rule and the jail do to that."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from monocalc.markov.chain import State
from monocalc.markov.long_run import reachable
from monocalc.markov.model import LongRun, Model, ranks
from monocalc.markov.waiting import stay_in_jail
from monocalc.messages import caption
from monocalc.rules.board import Kind
from monocalc.rules.edition import Edition
from monocalc.rules.errors import InputError
from monocalc.rules.switches import MOST_JAIL_TURNS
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
ADDED = {"go_to_jail": "Go To Jail", "cards": "Cards", "three_doubles": "Three doubles"}
STAYS = {"short": "Pay at once", "1": "Try once", "2": "Try twice", "long": "Stay the longest"}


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
    names = [State.numbered(number).names(model.edition) for number in numbers]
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


def _rank(count: int, among: str) -> Column:
    return Column("rank", f"Rank (of {count})", "integer", f"by the chance per roll, among {among}")


def _totals(model: Model, places: list[int]) -> tuple[int, float, float, float]:
    per_roll = model.landing.array[places].sum()
    return len(places), per_roll, model.per_turn.array[places].sum(), per_roll / len(places)


@catalogued("rule-by-rule", "What each rule does", by_stay=False)
def rule_by_rule(model: Model) -> Contents:
    """The chance that a roll ends on each square, over a long game. The first column is for the
    dice alone, and each later one adds a rule. Players leave jail at once until "+ Long stay".
    """
    edition = model.edition
    step = edition.under(None, jail="short", speed_die=False, **dict.fromkeys(ADDED, False))
    columns, steps = [Column("dice", "Dice alone", "probability")], [step]
    for switch, label in ADDED.items():
        columns.append(Column(switch, f"+ {label}", "probability"))
        steps.append(steps[-1].under(**{switch: getattr(edition.rules, switch)}))
    columns.append(Column("long_stay", "+ Long stay", "probability"))
    steps.append(staying_for(edition, "long").under(speed_die=False))
    if edition.rules.speed_die:
        columns.append(Column("speed_die", "+ Speed Die", "probability"))
        steps.append(staying_for(edition, "long"))
    rows = zip(model.landing, edition.names, *map(_landing, steps), strict=True)
    return Contents([SQUARE, NAME, *columns], rows)


def staying_for(edition: Edition, jail: str) -> Edition:
    """Doubles can survive jail only if the token leaves at once."""
    return edition.under(jail=jail, doubles_survive_jail=None if jail == "short" else False)


def _landing(edition: Edition) -> Sequence[float | None]:
    try:
        return list(Model(edition).landing.array)
    except InputError:  # without a later rule, the board may have no one long run
        return [None] * len(edition.names)


@catalogued("cards", "The cards", by_stay=False)
def cards(model: Model) -> Contents:
    """What the cards of each deck do, in our own words, and how many there are of each."""
    edition = model.edition
    drawn = dict.fromkeys(square.deck for square in edition.squares if square.kind is Kind.CARD)
    rows = (
        (edition.deck_name(key), caption(edition, card), edition.decks[key].count(card))
        for key in drawn
        for card in dict.fromkeys(edition.decks[key])
    )
    columns = [
        Column("deck", "Deck"),
        Column("card", "Card"),
        Column("copies", "Copies", "integer"),
    ]
    return Contents(columns, rows)


@catalogued("jail-stay", "Turns spent in jail", by_stay=False)
def jail_stay(model: Model) -> Contents:
    """How one stay in jail goes, by how long the player tries for doubles before paying. No jail
    card is used.
    """
    columns = [
        Column("jail", "Stay"),
        Column("plan", "Plan"),
        *(
            Column(f"turn{turn}", f"Out on turn {turn}", "probability", digits=1)
            for turn in range(1, MOST_JAIL_TURNS + 1)
        ),
        Column("turns", "Turns", "number", "average length of a stay, counting the turn you leave"),
        Column("fine", "Pays the fine", "probability", "the share of stays that end that way", 1),
        Column("share", "Time in jail", "probability", "share of all turns that begin in jail", 1),
    ]
    rows = []
    for jail, plan in STAYS.items() if model.edition.jail is not None else ():
        staying = Model(staying_for(model.edition, jail))
        stay, share = stay_in_jail(staying.chain), staying.turn_end[model.edition.in_jail]
        rows.append((jail, plan, *stay.leaves, stay.turns, stay.pays_fine, share))
    return Contents(columns, rows)


@catalogued("ways-into-jail", "The three ways into jail")
def ways_into_jail(model: Model) -> Contents:
    """What sends a token to jail, in the long run. A failed try for doubles keeps a token there but
    does not send it, so it is not counted.
    """
    chain = model.chain
    moved = chain.moved
    led = chain.by_outcome(lambda outcome: outcome.led_by is not None)
    ways = [
        ("square", "The Go To Jail square", moved & ~led),
        ("card", "A card", led),
        ("doubles", "Three doubles", ~moved & chain.double),
    ]
    jailed = chain.place == model.edition.in_jail
    sent = [model.flow[jailed & taken].sum() for *_, taken in ways]
    columns = [
        Column("way", "Way"),
        Column("name", "Sent by"),
        Column("per_roll", "Per roll", "probability", "share of all rolls that send you this way"),
        Column("share", "Share", "probability", "of all trips to jail", 1),
    ]
    rows = (
        (key, name, chance, chance / sum(sent) if sum(sent) else None)
        for (key, name, _), chance in zip(ways, sent, strict=True)
    )
    return Contents(columns, rows if model.edition.jail is not None else [])


@catalogued("past-jail", "The squares one roll past jail, under each stay", by_stay=False)
def past_jail(model: Model) -> Contents:
    """How the long stay changes the odds of the squares that a roll from jail can reach."""
    edition = model.edition
    short, long = (Model(edition.under(jail=stay)).landing for stay in ("short", "long"))
    rows = []
    if edition.jail is not None:
        for steps in range(
            edition.rules.dice,
            min(edition.rules.dice * edition.rules.sides + 1, len(edition.squares)),
        ):
            to = (edition.jail + steps) % len(edition.squares)
            change = long[to] / short[to] - 1 if short[to] else None
            rows.append((to, edition.names[to], steps, short[to], long[to], change))
    columns = [
        Column("steps", "Steps", "integer", "squares past the jail"),
        replace(PER_ROLL, key="short", label="Short stay"),
        replace(PER_ROLL, key="long", label="Long stay"),
        Column("change", "Change", "probability", "long stay against short, per roll", 1),
    ]
    return Contents([SQUARE, NAME, *columns], rows)
