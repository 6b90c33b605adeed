"""Whole games from Python."""

from monocalc.bots.game import Game
from monocalc.bots.python_bots import BotError
from monocalc.bots.replay import replay
from monocalc.bots.running import simulate
from monocalc.play.moves import Deal, Move
from monocalc.play.view import View

__all__ = ["BotError", "Deal", "Game", "Move", "View", "replay", "simulate"]
