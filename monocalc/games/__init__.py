"""Whole games from Python. This package is Python's host of the engine."""

from monocalc.games.game import Game
from monocalc.games.lineup import BotError
from monocalc.games.moves import Deal, Move
from monocalc.games.saving import replay
from monocalc.games.simulation import simulate
from monocalc.games.view import View

__all__ = ["BotError", "Deal", "Game", "Move", "View", "replay", "simulate"]
