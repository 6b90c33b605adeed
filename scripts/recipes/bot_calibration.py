"""Predicted against actual wins, in games of four experts."""

from monocalc.results.stored import Stored
from recipes._audit import calibration
from recipes._bots import measured, open_arena

SEED, GAMES = 73, 12_000


def run() -> Stored:
    with open_arena() as arena:
        figures = {"games": GAMES, "tenths": calibration(arena, 4, GAMES, SEED)}
    return measured(figures, SEED, "scripts/regenerate bot-calibration")
