"""Train the shipped model again, and measure each generation."""

import numpy as np

from monocalc.games.models import shipped
from monocalc.games.roster import EXPERT, expert_bot, new_bot
from monocalc.games.training.fitting import untrained
from monocalc.games.training.self_play import generations
from monocalc.results.stored import Stored
from recipes._bots import measured, open_arena

SEED, GAMES = 0, 1_000


def run() -> Stored:
    random = np.random.default_rng(SEED)
    start = untrained(random)
    rivals = {"untrained": expert_bot(EXPERT, start), "set-trader": new_bot("set-trader")}
    with open_arena() as arena:
        figures = [
            [generation.games, name, GAMES, generation.wins(arena, rival, GAMES)]
            for generation in generations(arena, start, shipped().games, random, True)
            for name, rival in rivals.items()
        ]
    return measured(figures, SEED, "scripts/regenerate bot-learning")
