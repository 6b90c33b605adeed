"""How far the adviser's chances are from what playing out gives, and whether its margins hold."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random

import numpy as np

from monocalc.bots.adviser.adviser import Adviser
from monocalc.bots.training.rollouts import played_out
from monocalc.bots.valuation.valuer import Trade
from monocalc.game.position import Position
from monocalc.play.compiled.records import Array
from monocalc.play.cores import cores
from monocalc.play.intervals import Z95
from monocalc.play.stored import Stored
from recipes._bots import measured
from recipes._positions import position_in, stopped_games

SEED, POSITIONS, ROLLOUTS, ROUNDS = 1_400, 40, 800, range(5, 31)
Case = tuple[Position, Trade | None]


def run() -> Stored:
    kinds = {
        "Four experts": _positions(["expert"] * 4),
        "Four who have not traded": _positions(["holder"] * 4),
        "Two experts": _positions(["expert"] * 2),
        "Six experts": _positions(["expert"] * 6),
        "Four, after a deal": _deals(),
    }
    rows = []
    with ThreadPoolExecutor(cores()) as workers:
        for kind, found in kinds.items():
            cases = list(islice(found, POSITIONS))
            truths = list(workers.map(_truth, cases, range(SEED, SEED + POSITIONS)))
            for trials in (0, None):
                scores = np.array(list(map(partial(_score, trials), cases, truths)))
                spread = Z95 * np.std(scores[:, 0], ddof=1) / np.sqrt(POSITIONS)
                squares = np.maximum(scores[:, 0].mean() + np.array([0, -spread, spread]), 0)
                used = Adviser(cases[0][0], trials=trials).trials
                rows.append([kind, used, *np.sqrt(squares), *scores[:, 1:].mean(axis=0)])
    figures = {"positions": POSITIONS, "rollouts": ROLLOUTS, "rows": rows}
    return measured(figures, SEED, "scripts/regenerate advice-errors", has_trials=True)


def _positions(bots: list[str]) -> Iterator[Case]:
    return ((position_in(game), None) for game in stopped_games(bots, ROUNDS, SEED))


def _deals() -> Iterator[Case]:
    """The first player's best deal, at up to $150 from the model's price if both have the cash."""
    random = Random(SEED)
    for position, _ in _positions(["holder"] * 4):
        for offer in Adviser(position, trials=0).offers(0)[:1]:
            trade = replace(offer.trade, pay=offer.trade.pay + random.randint(-150, 150))
            if -position.players[trade.partner].cash <= trade.pay <= position.players[0].cash:
                yield position, trade


def _truth(case: Case, seed: int) -> Array:
    return played_out(case[0], ROLLOUTS, seed, case[1])


def _score(trials: int | None, case: Case, won: Array) -> tuple[float, float, float]:
    """Over the players: the squared error, the margin, and how often that holds the result.

    The result has luck of its own, which is taken out of the error and added to the margin.
    """
    position, trade = case
    adviser = Adviser(position, trials=trials)
    chance, margin = np.transpose(adviser.judge(trade).after if trade else adviser.chances)
    gap, luck = won - chance, won * (1 - won) / (ROLLOUTS - 1)
    return np.mean(gap**2 - luck), margin.mean(), np.mean(gap**2 <= margin**2 + Z95**2 * luck)
