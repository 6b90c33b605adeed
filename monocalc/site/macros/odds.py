"""Facts about the chain that the pages explain it with."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from monocalc.markov import long_run
from monocalc.markov.chain import COUNTS, State
from monocalc.markov.model import Model
from monocalc.markov.short_run import landings
from monocalc.rules.board import Do, Square
from monocalc.site.context import STAYS, Context
from monocalc.site.macros import macro
from monocalc.site.macros.money import rows_by, sets_of
from monocalc.tables.catalogue.short_run import first_house

_ROUNDING = 1e-12
RACE_TURNS = 240
_CENT = 0.01  # a smaller lead would be printed as nothing


class Structure:
    """The shape of a chain."""

    def __init__(self, model: Model) -> None:
        chain, edition = model.chain, model.edition
        states, jailed = long_run.reachable(chain), State(edition.in_jail).number
        self.pairs = len(edition.squares) * COUNTS  # of a square and a count of doubles
        self.reachable, self.closed = len(states), len(long_run.closed_class(chain))
        self.on_board = int((states < self.pairs).sum())  # of the reachable states
        self.in_jail = self.reachable - self.on_board
        self.period = long_run.period(chain)
        # The squares on which no roll ends in the long run.
        self.never = [s.number for s in edition.squares if not model.landing[s.number]]
        # The chance of going from a first turn in jail straight back to one.
        self.jail_loop = 0 if edition.jail is None else chain.matrix[jailed, jailed]


@macro
def structure(model: Model) -> Structure:
    return Structure(model)


@macro
def most_landed_on(context: Context, model: Model, deeds: bool = False) -> list[dict[str, Any]]:
    """The rows of the landing table for the squares, or for the deeds alone, best first."""
    squares = model.edition.deeds if deeds else model.edition.squares
    return rows_by(context, "landing", model, "rank", square=[square.number for square in squares])


@macro
def colour_sets(context: Context, model: Model) -> list[dict[str, Any]]:
    """The rows of the table of sets for the streets alone, most landed on first."""
    return rows_by(context, "landing-by-set", model, "rank", group=sets_of(context, "street"))


@macro
def by_card(model: Model, place: int) -> float:
    """The chance that a roll ends in a place because a card led there."""
    led = model.chain.by_outcome(lambda outcome: outcome.led_by is not None)
    return float(model.flow[led & (model.chain.place == place)].sum())


@macro
def moving_cards(context: Context) -> list[dict[str, Any]]:
    """For each deck in play, most restless first: its name, size, and cards that move the token."""
    edition = context.edition
    drawn_on = {square.deck: square.number for square in edition.squares if square.deck}
    decks: list[dict[str, Any]] = [
        {
            "name": edition.deck_name(key),
            "cards": len(cards := edition.decks[key]),
            "moving": sum(edition.destination(card, square) is not None for card in cards),
        }
        for key, square in drawn_on.items()
        if edition.rules.cards
    ]
    return sorted(decks, key=lambda deck: -deck["moving"] / deck["cards"])


@macro
def rule_effect(context: Context, column: str) -> dict[str, Any] | None:
    """What a column of the table of rules changes from the one before, if anything: the share of
    all rolls that move, and the squares that gain most and lose most.
    """
    table = context.table("rule-by-rule")
    if column not in table.header:
        return None
    before, after = table[table.header[table.header.index(column) - 1]], table[column]
    if None in before + after or (change := np.subtract(after, before)).max() < _ROUNDING:
        return None

    def figures(place: int) -> dict[str, Any]:
        return {"place": place, "before": before[place], "after": after[place]}

    squares = change[: len(context.edition.squares)]
    return {
        "moved": change[change > 0].sum(),
        "winner": figures(int(squares.argmax())) if squares.max() > _ROUNDING else None,
        "loser": figures(int(squares.argmin())) if squares.min() < -_ROUNDING else None,
        "jail": figures(len(squares)) if change[len(squares) :].sum() > _ROUNDING else None,
    }


@macro
def shift_without_jail_cards(model: Model) -> float:
    """The most that any place's odds change if the jail cards leave their decks for good."""
    decks = {
        key: tuple(card for card in cards if card.do is not Do.JAIL_FREE)
        for key, cards in model.edition.decks.items()
    }
    without = Model(replace(model.edition, decks=decks))
    return float(abs(without.landing.array - model.landing.array).max())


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
