"""A position's true chances at a varied table, found by playing it out again and again."""

import numpy as np

from monocalc.engine.game.codes import Ask
from monocalc.engine.game.deals import close_deal
from monocalc.games.game import Game
from monocalc.games.roster import VARIED
from monocalc.games.trades import Trade
from monocalc.rules.position import Position
from monocalc.runtime.records import Array


def played_out(position: Position, games: int, seed: int, trade: Trade | None = None) -> Array:
    """Each player's share of the games, after a trade if one is given. The seed fixes the dice."""
    game = Game(position=position)
    if trade:
        close_deal(game.state, game.board, trade.offer())
        game.state.asked = Ask.NOTHING  # its payments come before anyone manages
    return np.array([chance for chance, _ in game.rollout(games, seed, bot=VARIED)])
