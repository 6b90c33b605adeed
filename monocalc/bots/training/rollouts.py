"""A position's true chances at a varied table, found by playing it out again and again."""

import numpy as np

from monocalc.bots.game import Game
from monocalc.bots.roster import VARIED
from monocalc.bots.valuation.valuer import Trade
from monocalc.game.position import Position
from monocalc.play.compiled.records import Array
from monocalc.play.engine.codes import Ask
from monocalc.play.engine.deals import close_deal


def played_out(position: Position, games: int, seed: int, trade: Trade | None = None) -> Array:
    """Each player's share of the games, after a trade if one is given. The seed fixes the dice."""
    game = Game(position=position)
    if trade:
        close_deal(game.state, game.board, trade.offer())
        game.state.asked = Ask.NOTHING  # its payments come before anyone manages
    return np.array([chance for chance, _ in game.rollout(games, seed, bot=VARIED)])
