"""What a player gets from the bank per roll of their own.

Payments are negative. A player is taken to pay a tax's fixed amount, a card's fine where it offers
a draw instead, and the jail fine although they might hold a card.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from monocalc.markov.chain import Outcome
from monocalc.markov.model import Model
from monocalc.rules.board import Card, Do, Kind, Square
from monocalc.rules.edition import GO


class Bank(NamedTuple):
    salary: float
    decks: dict[str, float]  # the cards that pay or charge a fixed sum
    taxes: dict[Square, float]
    jail_fine: float
    prizes: dict[str, float]  # of the house rules that are on

    # These depend on the game in hand, and are not in the net.
    per_house: float
    per_hotel: float
    per_opponent: float  # the each-player cards that this player draws

    @property
    def net(self) -> float:
        fixed = self.salary + sum(self.decks.values()) + sum(self.taxes.values()) + self.jail_fine
        return fixed + sum(self.prizes.values())


def bank(model: Model) -> Bank:
    edition, chain = model.edition, model.chain

    def average(amounts: ArrayLike) -> float:
        return float(model.flow @ np.asarray(amounts))

    def drawn(amount: Callable[[Card], int], deck: str | None = None) -> float:
        def total(end: Outcome) -> int:
            cards = (card for at, card in end.draws if deck in (None, edition.squares[at].deck))
            return sum(map(amount, cards))

        return average(chain.by_outcome(total))

    def stops_on(square: Square) -> float:
        return sum(average(leg.moved & (leg.place == square.number)) for leg in chain.legs)

    on_go = sum(leg.by_outcome(_advances_to_go) for leg in chain.legs)
    bonus = on_go * edition.rules.double_salary_on_go
    rules, parkings = edition.rules, (s for s in edition.squares if s.kind is Kind.FREE)
    prizes = {
        "Two ones": rules.snake_eyes / rules.sides**2,
        "Free Parking": rules.pot_start * sum(map(stops_on, parkings)),
    }
    in_use = {square.deck for square in edition.squares}
    return Bank(
        salary=average((chain.laps + bonus) * edition.salary),
        decks={deck: drawn(_fixed_cash, deck) for deck in edition.decks if deck in in_use},
        taxes={tax: stops_on(tax) * -tax.amount for tax in edition.squares if tax.kind is Kind.TAX},
        jail_fine=average(chain.pays_fine * -edition.jail_fine),
        prizes={name: cash for name, cash in prizes.items() if cash},
        per_house=drawn(lambda card: -card.house),
        per_hotel=drawn(lambda card: -card.hotel),
        per_opponent=drawn(lambda card: card.amount * (card.do is Do.EACH_PLAYER)),
    )


def _fixed_cash(card: Card) -> int:
    return {Do.CASH: card.amount, Do.FINE_OR_DRAW: -card.amount}.get(card.do, 0)


def _advances_to_go(end: Outcome) -> bool:
    return end.place == GO and end.moved and (end.led_by is None or end.led_by.moves_forward)
