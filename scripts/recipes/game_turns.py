"""How many turns a game takes. A round gets shorter as players drop out."""

import numpy as np

from monocalc.bots import series
from monocalc.bots.roster import VARIED, new_bot
from monocalc.game.position import Position
from monocalc.play.engine.codes import NONE
from monocalc.play.engine.setup import new_game
from monocalc.play.intervals import quantile
from monocalc.play.stored import Stored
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
