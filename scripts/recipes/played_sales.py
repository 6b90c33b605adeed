"""What selling the last deed of a set really does, at list price and at the model's fair price.

Experts play each position to the end, with and without the sale, and with the same dice.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from monocalc.bots.training.rollouts import played_out
from monocalc.money.plans import most_to_raise
from monocalc.play.compiled.records import Array
from monocalc.play.stored import Stored
from recipes._bots import measured, open_arena
from recipes._positions import EDITION
from recipes._sales import (
    COLOURS,
    PLAYERS,
    ROUNDS,
    SAMPLE,
    SEED,
    Case,
    last_of,
    limits_of,
    sales_in,
    sample,
)

ROLLOUTS, RESAMPLES = 24, 2_000


def run() -> Stored:
    found = sample(sales_in, list(map(last_of, COLOURS)), SAMPLE, PLAYERS, ROUNDS)
    with open_arena() as arena:
        sets = list(arena.workers.map(_played, COLOURS, found.values()))
    return measured({"rollouts": ROLLOUTS, "sets": sets}, SEED, "scripts/regenerate played-sales")


def _played(group: str, cases: Sequence[Case]) -> dict[str, Any]:
    """Each side's mean gain at list price, with its standard error; and the price that is even."""
    sales = np.array([_sales(case, SEED + index) for index, case in enumerate(cases)])
    gains = sales[:, 0, 1:]
    errors = gains.std(axis=0, ddof=1) / np.sqrt(len(cases))
    listed = np.column_stack([gains.mean(axis=0), errors]).round(5)
    resamples = np.random.default_rng(SEED).choice(sales, (RESAMPLES, len(cases)))
    ends = np.quantile(list(map(_even_price, resamples)), [0.025, 0.975])
    even = [round(price) for price in (_even_price(sales), *ends)]
    return {"group": group, "positions": len(cases), "list": listed, "even": even}


def _sales(case: Case, seed: int) -> Sequence[Sequence[float]]:
    """Each price, with the gain in wins of the seller, the buyer and each onlooker."""
    position, trade = case
    buyer = position.players[trade.proposer]
    before, sales = played_out(position, ROLLOUTS, seed), []
    for price in (EDITION.squares[trade.deeds[0]].price, sum(limits_of(*case)) // 2):
        paid = min(price, buyer.cash + most_to_raise(buyer.holdings))
        gain = played_out(position, ROLLOUTS, seed, replace(trade, pay=paid)) - before
        sides = gain[trade.partner], gain[trade.proposer]
        sales.append((paid, *sides, (gain.sum() - sum(sides)) / (PLAYERS - 2)))
    return sales


def _even_price(sales: Array) -> float:
    """Where both sides gain alike, on the straight line through the means at the two prices."""
    (low, high), sellers, buyers, _ = sales.mean(axis=0).T
    lead_at_low, lead_at_high = buyers - sellers
    return float(low + (high - low) * lead_at_low / (lead_at_low - lead_at_high))
