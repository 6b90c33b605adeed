"""How far the model's chance is, on a single position, from what playing it out gives."""

from itertools import islice

import numpy as np

from monocalc.games.trades import Valuer
from monocalc.intervals import Z95
from monocalc.results.stored import Stored
from monocalc.rules.position import Position
from recipes._bots import measured, open_arena
from recipes._positions import position_in, stopped_games
from recipes._rollouts import played_out

SEED, POSITIONS, ROLLOUTS, ROUNDS = 75, 300, 60, range(5, 31)
TABLES = (("varied", 4), ("holder", 4), ("varied", 2))


def run() -> Stored:
    sources = []
    for bot, players in TABLES:
        games = islice(stopped_games([bot] * players, ROUNDS, SEED), POSITIONS)
        with open_arena() as arena:
            seeds = range(SEED + 1, SEED + 1 + POSITIONS)
            squares = list(arena.workers.map(_squared_error, map(position_in, games), seeds))
        spread = Z95 * np.std(squares, ddof=1) / np.sqrt(POSITIONS)
        sources.append([bot, players, *np.sqrt(np.mean(squares) + np.array([0, -spread, spread]))])
    figures = {"positions": POSITIONS, "rollouts": ROLLOUTS, "sources": sources}
    return measured(figures, SEED, "scripts/regenerate bot-errors")


def _squared_error(position: Position, seed: int) -> float:
    """The mean over the players, less the part that is only the luck of the rollouts."""
    won = played_out(position, ROLLOUTS, seed)
    luck = won * (1 - won) / (ROLLOUTS - 1)
    return float(np.mean((won - Valuer(position).chances) ** 2 - luck))
