"""What the model says that deeds are worth, in positions from games before any trade."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

import numpy as np

from monocalc.intervals import quantile
from monocalc.results.stored import Stored
from recipes._bots import measured
from recipes._positions import EDITION
from recipes._sales import (
    COLOURS,
    PLAYERS,
    ROUNDS,
    SAMPLE,
    SEED,
    Case,
    limits_of,
    sales_in,
    sample,
    swaps_in,
)

SMALL_SAMPLE = 100


def run() -> Stored:
    every = [(key, held) for key, g in EDITION.groups.items() for held in range(len(g.squares))]
    worth = sample(sales_in, every, SAMPLE, PLAYERS, ROUNDS)
    swaps = sample(swaps_in, list(combinations(COLOURS, 2)), SMALL_SAMPLE, PLAYERS, ROUNDS)
    figures = {
        "players": PLAYERS,
        "rounds": [ROUNDS[0], ROUNDS[-1]],
        "worth": [{"group": g, "held": n, **_priced(cases)} for (g, n), cases in worth.items()],
        "swaps": [{"group": a, "against": b, **_priced(cases)} for (a, b), cases in swaps.items()],
    }
    return measured(figures, SEED, "scripts/regenerate trade-prices")


def _priced(cases: Sequence[Case]) -> dict[str, Any]:
    least, most = np.array([limits_of(*case) for case in cases]).T
    fair = (least + most) // 2
    cash = np.array([[p.players[seat].cash for seat in (t.proposer, t.partner)] for p, t in cases])
    return {
        "positions": len(cases),
        "cash": _median(cash[:, 0])[0],
        "per_cash_lead": round(float(np.polyfit(cash[:, 0] - cash[:, 1], fair, 1)[0]), 3),
        "least": _median(least),
        "most": _median(most),
        "fair": _median(fair),
        "both_gain": float(np.mean(least <= most)),
    }


def _median(amounts: Any) -> list[int]:
    """With its 95% interval."""
    lowest = int(amounts.min())
    return [lowest + end for end in quantile(np.bincount(amounts - lowest).tolist(), 0.5)]
