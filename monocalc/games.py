"""Whole games from Python. Importing this loads the compiler, which `import monocalc` does not."""

from monocalc.bots.python_bots import BotError
from monocalc.bots.running import simulate
from monocalc.play.logs.replay import replay
from monocalc.play.moves import Deal, Move
from monocalc.play.view import View

__all__ = ["BotError", "Deal", "Move", "View", "replay", "simulate"]
