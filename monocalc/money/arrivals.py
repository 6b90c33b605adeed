"""How tokens come to end a roll on a deed."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from monocalc.markov.chain import COUNTS
from monocalc.markov.model import Model
from monocalc.rules.board import Card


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
