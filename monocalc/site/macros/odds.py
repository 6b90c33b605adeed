"""Facts about the long run that the pages explain it with."""

from dataclasses import dataclass
from typing import Any

from monocalc.markov import long_run
from monocalc.markov.chain import COUNTS, State
from monocalc.markov.model import Model
from monocalc.rules.captions import deck_name
from monocalc.site.context import Context
from monocalc.site.registry import macro
from monocalc.site.views import ordered


@dataclass(frozen=True)
class Structure:
    """The shape of a chain."""

    pairs: int  # of a square and a count of doubles
    on_board: int  # the states that a token can reach outside jail
    in_jail: int
    closed: int
    period: int
    never: list[int]  # the squares on which no roll ends in the long run
    jail_loop: float  # the chance of going from a first turn in jail straight back to one

    @property
    def reachable(self) -> int:
        return self.on_board + self.in_jail


@macro
def structure(_: Context, model: Model) -> Structure:
    chain, edition = model.chain, model.edition
    jailed = State(edition.in_jail).number
    pairs, reachable = len(edition.squares) * COUNTS, long_run.reachable(chain)
    return Structure(
        pairs=pairs,
        on_board=int((reachable < pairs).sum()),
        in_jail=int((reachable >= pairs).sum()),
        closed=len(long_run.closed_class(chain)),
        period=long_run.period(chain),
        never=[square.number for square in edition.squares if not model.landing[square.number]],
        jail_loop=0 if edition.jail is None else chain.matrix[jailed, jailed],
    )


@macro
def most_landed_on(context: Context, model: Model, deeds: bool = False) -> list[dict[str, Any]]:
    """The rows of the landing table for the squares, or for the deeds alone, best first."""
    squares = model.edition.deeds if deeds else model.edition.squares
    table = context.table("landing", model.edition.rules.jail)
    return list(ordered(table.where(square=[square.number for square in squares]), "rank"))


@macro
def colour_sets(context: Context, model: Model) -> list[dict[str, Any]]:
    """The rows of the table of sets for the streets alone, most landed on first."""
    keys = [group.key for group in model.edition.colours]
    table = context.table("landing-by-set", model.edition.rules.jail)
    return list(ordered(table.where(group=keys), "rank"))


@macro
def by_card(_: Context, model: Model, place: int) -> float:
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
            "name": deck_name(edition, key),
            "cards": len(cards := edition.decks[key]),
            "moving": sum(edition.destination(card, square) is not None for card in cards),
        }
        for key, square in drawn_on.items()
        if edition.rules.cards
    ]
    return sorted(decks, key=lambda deck: -deck["moving"] / deck["cards"])
