"""How many turns a game takes. A round gets shorter as players drop out."""

import numpy as np

from monocalc.engine.game.codes import NONE
from monocalc.games import series
from monocalc.games.roster import VARIED, new_bot
from monocalc.games.setup import new_game
from monocalc.intervals import quantile
from monocalc.results.stored import Stored
from monocalc.rules.position import Position
from recipes._bots import measured
from recipes._positions import EDITION

SEED, GAMES = 7_500, 4_000


def run() -> Stored:
    figures = [
        lengths(bot, players, GAMES, SEED) for bot in (VARIED, "expert") for players in range(2, 7)
    ]
    return measured(figures, SEED, "scripts/regenerate game-turns")


def lengths(bot: str, players: int, games: int, seed: int) -> dict[str, object]:
    opening, bots = new_game(Position.opening(EDITION, players)), [new_bot(bot)] * players
    outcomes = series.play(EDITION, opening, bots, seed, range(games)).outcomes
    counts = np.bincount(outcomes["turns"][outcomes["winner"] != NONE]).tolist()
    median, most = quantile(counts, 0.5), quantile(counts, 0.9)
    return {"bot": bot, "players": players, "games": games, "median": median, "most": most}
