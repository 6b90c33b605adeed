"""What a deed earns from one opponent in the long run.

Every transition that moves a token onto a deed pays some multiple of the rent on its card: once
for a street, twice for a railroad reached by the nearest-railroad card, and the dice total for a
utility. The nearest-utility card charges on a fresh roll instead, whatever the level. Weighting
these by the share of rolls that make each transition gives the income per opponent roll.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from monocalc.markov.chain import COUNTS, Chain, Flags, Ints
from monocalc.markov.model import Model
from monocalc.rules.board import (
    RAILROAD_CARD_FACTOR,
    UTILITY_CARD_FACTOR,
    Card,
    Do,
    Group,
    Kind,
    Square,
    mean_roll,
    rent,
)


class Income:
    """Expected rents per opponent roll. Times `model.rolls_per_turn`, they are per turn.

    A house rule may cut the rent of an owner who is in jail, unless `is_in_full`.
    """

    def __init__(self, model: Model, is_in_full: bool = False) -> None:
        self.model, self.edition = model, model.edition
        paid = np.zeros((2, len(self.edition.names)))
        for leg in model.chain.legs:
            multiple, fresh_roll = charges(leg)
            for row, amounts in zip(paid, (multiple, fresh_roll * card_rent(leg)), strict=True):
                row += np.bincount(leg.place, model.flow * amounts, len(row))
        if (cut := 1 - self.edition.rules.jail_rent_share) and not is_in_full:
            # While an opponent moves, the owner is where their last turn ended.
            paid *= 1 - cut * model.turn_end.array[len(self.edition.squares) :].sum()
        self._rents_paid: list[float] = paid[0].tolist()
        self._card_rent: list[float] = paid[1].tolist()

    def of(self, deed: Square, level: str | None) -> float:
        """One deed at a level. None stands for mortgaged, as in `Holdings.level`."""
        if level is None:
            return 0.0
        return self._rents_paid[deed.number] * rent(deed, level) + self._card_rent[deed.number]

    def of_set(self, group: Group, level: str) -> float:
        """Every deed of a set at one level."""
        return sum(self.of(deed, level) for deed in group.squares)


def card_rent(chain: Chain) -> float:
    """What the nearest-utility card charges on an average fresh roll."""
    rules = chain.edition.rules
    return UTILITY_CARD_FACTOR * chain.edition.scale * mean_roll(rules.sides, rules.dice)


def charges(chain: Chain) -> tuple[Ints, Flags]:
    """For each transition: how many times it pays the deed's rent, and if a fresh roll sets it."""
    edition = chain.edition

    def ends_on(kind: Kind) -> Flags:
        return np.isin(chain.place, [deed.number for deed in edition.deeds if deed.kind is kind])

    by_card = chain.by_outcome(lambda end: bool(end.led_by and end.led_by.do is Do.NEAREST))
    fresh_roll = by_card & ends_on(Kind.UTILITY) & edition.rules.utility_card_fresh_roll
    multiple = np.select(
        [fresh_roll, ends_on(Kind.UTILITY), by_card & ends_on(Kind.RAILROAD)],
        [0, chain.total, RAILROAD_CARD_FACTOR],
        default=1,
    )
    return multiple * chain.moved, fresh_roll


class Way(NamedTuple):
    """By the dice alone, from jail or not; by a card of a deck; or by Mr. Monopoly."""

    from_jail: bool = False
    deck: str = ""
    card: Card | None = None
    mr_monopoly: bool = False


def arrivals(model: Model) -> dict[int, dict[Way, float]]:
    """For each deed's square, the share of all rolls that end there in each way."""
    chain, edition = model.chain, model.edition
    jailed = chain.source // COUNTS == edition.in_jail
    found: dict[int, dict[Way, float]] = {d.number: defaultdict(float) for d in edition.deeds}
    for from_jail in (False, True):
        flow = model.flow * (jailed == from_jail)
        shares = np.bincount(chain.outcome, flow, len(chain.outcomes)).tolist()
        for end, share in zip(chain.outcomes, shares, strict=True):
            if share and end.stopover:
                found[end.place][Way(mr_monopoly=True)] += share
            elif share and end.place in found:
                deck = edition.squares[end.draws[-1].square].deck if end.draws else ""
                found[end.place][Way(from_jail and not deck, deck, end.led_by)] += share
    return found
